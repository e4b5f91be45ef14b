"""What takes a terminal time: loading a program, and downloading, uploading, reading or browsing data."""

from netd.core import secrets
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.palladium import grid, hacker, ice
from netd.rules.palladium.events import Events
from netd.rules.palladium.shapes import Hacker, Here, Transfer, TransferKind

DOING = {
    "load": "loading",
    "download": "downloading",
    "read": "reading",
    "browse": "browsing",
    "fetch": "downloading",
    "upload": "uploading",
}


def duration(here: Here, runner: Hacker, size: int) -> str:
    return show_duration(hacker.transfer_turns(here, runner, size))


def begin(here: Here, runner: Hacker, what: TransferKind, subject: str, name: str, size: int) -> None:
    """This turn is the transfer's first. The hacker rests through the others, so whatever stops a wait breaks it."""
    ends = here.turn + hacker.transfer_turns(here, runner, size) - 1
    runner.sheet.run.transfer = Transfer(what=what, subject=subject, name=name, ends=ends)
    runner.resting_until = ends + 1
    here.tell(Events.transfer, f"{runner.name} starts {DOING[what]} {name}: {duration(here, runner, size)}.", runner)
    advance(here, runner)


def under_way(runner: Hacker) -> Transfer | None:
    transfer = runner.sheet.run.transfer
    return transfer if transfer and runner.resting_until > transfer.ends else None


def advance(here: Here, runner: Hacker) -> None:
    run = runner.sheet.run
    if not (transfer := run.transfer):
        return
    if not under_way(runner):
        run.transfer = None
        here.tell(Events.transfer_broken, f"{runner.name} breaks off {DOING[transfer.what]} {transfer.name}.", runner)
    elif here.turn >= transfer.ends:
        run.transfer = None
        _finish(here, runner, transfer)


def load(here: Here, runner: Hacker, program: str) -> None:
    sheet = runner.sheet
    if program in sheet.programs and not hacker.why_not_load(here.world, sheet, program):
        sheet.loaded.append(program)
        here.tell(Events.loaded, f"{runner.name} loads {here.catalogue[program].name}.", runner)


def _fetch(here: Here, runner: Hacker, program: str) -> None:
    """Nobody pays for what anyone can have, or twice for the same stolen program."""
    sheet = runner.sheet
    if program not in sheet.programs:
        worthless = program in (*here.system.freeware, *sheet.downloaded)
        sheet.programs.append(program)
        sheet.downloaded += [program] * (program not in sheet.downloaded)
        sheet.unsaleable += [program] * (worthless and program not in sheet.unsaleable)


def _finish(here: Here, runner: Hacker, transfer: Transfer) -> None:
    match transfer.what:
        case "load":
            load(here, runner, transfer.subject)
        case "fetch":
            _fetch(here, runner, transfer.subject)
            text = f"{runner.name} now has {transfer.name}."
            here.tell(Events.program_gained, text, runner, program=transfer.subject)
        case "browse":
            files = [file for file in here.system.files if file.at == transfer.subject]
            grid.survey(here, runner).browsed.append(transfer.subject)
            grid.find(here, runner, files)
            names = ", ".join(file.name for file in files) or "nothing of interest"
            here.tell(Events.found, f"{runner.name} finds {names}.", runner)
        case "upload":
            for file in [each for each in runner.sheet.files if each.id == transfer.subject]:
                grid.find(here, runner, [kit.files.upload(here, runner, file, runner.sheet.run.place)])
        case _:
            _finish_file(here, runner, transfer)


def _finish_file(here: Here, runner: Hacker, transfer: Transfer) -> None:
    file = next((each for each in here.system.files if each.id == transfer.subject), None)
    if not file:
        here.tell(Events.transfer_broken, f"{transfer.name} is no longer there.", runner)
        return
    trap, file.trap = file.trap, ""
    if transfer.what == "read":
        secrets.read_file(here, runner, file)
    else:
        kit.files.copy(here, runner, file).lock = 0
    ice.let_loose(here, runner, trap)
