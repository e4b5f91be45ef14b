"""One import, from the files to the report."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import get_args

from netd.campaign.document import CampaignError
from netd.campaign.generating import ldl_named
from netd.campaign.importing import summaries, uploads
from netd.campaign.importing.staging import Stage, as_read
from netd.campaign.load import Campaign, load
from netd.campaign.packs import adventures, reading
from netd.campaign.packs.pack import mistakes, of_folder
from netd.campaign.packs.unpacking import Destination, Unpacking
from netd.core.imports import Intake, Prep, Remark, ids_for, tidy
from netd.core.names import plural
from netwire.v1.prep_pb2 import Adventure, Imported, ImportRequest, Upload

_FINDINGS_SHOWN = 10


def run(folder: Path, request: ImportRequest, today: Callable[[datetime], datetime] = lambda start: start) -> Imported:
    """Raises ValueError, having written nothing. `today` gives the game's date, from the date on which it began."""
    if not (request.files or request.adventure):
        raise ValueError("Give a file to import.")
    uploads.check_size(files := list(request.files))
    with _checking("The campaign has mistakes, which must be mended first:"):
        campaign = load(folder)
    at, stage, known = request.at and ldl_named(tidy(request.at), campaign.world), Stage(folder), set(campaign.warnings)
    before = campaign
    ours = [each for each in files if reading.is_ours(uploads.base_name(each.name), each.content)]
    files = [each for each in files if each not in ours]
    if request.places and not (ours or request.adventure):
        raise ValueError("Only a pack has cities to place one by one.")
    data, wanted = {}, {}
    for upload in files:
        with _reading(upload):
            data[id(upload)] = uploads.parse(upload.content)
            paths = campaign.rules.import_companions(data[id(upload)])
            wanted[id(upload)] = {path: found for path in paths if (found := uploads.companion(path, upload, files))}
    companions = {id(each) for found in wanted.values() for each in found.values()}
    report = Imported()
    for upload in [each for each in files if id(each) not in companions] or files[:1]:
        name = tidy(uploads.base_name(upload.name))
        intake = Intake(
            title=PurePosixPath(name).stem or "Imported",
            data=data[id(upload)],
            companions={path: data[id(each)] for path, each in wanted[id(upload)].items()},
            world=campaign.world,
            sheets=campaign.sheets,
            own_gear=campaign.sources["programs"],
            at=at,
            replace_stock=request.replace_stock,
        )
        with _reading(upload):
            campaign.rules.import_file(intake)
            made = _draw_up(intake, name, campaign, stage)
            with _checking("The campaign would not check with it:"):
                campaign = load(folder, stage.files)
        report.files.add(name=name, format=intake.format, made=made, remarks=_remarks(intake.remarks))
    date = today(campaign.world.start) if ours or request.adventure else campaign.world.start
    for ours_upload in [*[None] * bool(request.adventure), *ours]:
        to = Destination(campaign, of_folder(folder, edits=stage.files), stage, at, request.places, date)
        _unpack(ours_upload or adventures.find(request.adventure), to, report)
        try:
            campaign = load(folder, stage.files)
        except CampaignError as error:
            lead = f"{report.files[-1].name}: The campaign would not check with it. Nothing was written."
            raise ValueError("\n".join([lead, *mistakes(error)[:_FINDINGS_SHOWN]])) from None
    summaries.lead(report, before, campaign)
    report.written.extend(sorted(stage.files))
    seen = {(each.file, each.text) for each in known}
    report.warnings.extend(str(each) for each in campaign.warnings if (each.file, each.text) not in seen)
    if not request.dry_run:
        stage.write()
    return report


def _unpack(source: Upload | Adventure, to: Destination, report: Imported) -> None:
    remarks: dict[tuple[Remark, str], list[str]] = {}

    def remark(kind: Remark, text: str, about: str) -> None:
        remarks.setdefault((kind, text), []).extend(filter(None, [about]))

    name = tidy(uploads.base_name(source.name))
    with _reading(source):
        if isinstance(source, Upload):
            pack, found = reading.pack_in(name, source.content, to.campaign, to.at, remark)
        else:
            reading.require_game(source.rules, to.campaign)
            pack, found = adventures.pack_of(source), "an adventure"
        unpacking = Unpacking(pack, to, remark)
        made = unpacking.draw_up(name)
    report.files.add(name=name, format=found, made=made, remarks=_remarks(remarks))
    report.cities.extend(unpacking.cities)


@contextmanager
def _reading(upload: Upload | Adventure) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{tidy(uploads.base_name(upload.name))}: {error} Nothing was written.") from None


@contextmanager
def _checking(lead: str) -> Iterator[None]:
    try:
        yield
    except CampaignError as error:
        found = [str(each) for each in error.findings if not each.warning]
        raise ValueError("\n".join([lead, *found[:_FINDINGS_SHOWN]])) from None


def _draw_up(intake: Intake, source: str, campaign: Campaign, stage: Stage) -> list[str]:
    """Stages what the rule set has made, and counts it."""
    comment = f"Imported from {source}."
    if intake.ldls:
        stage.extend_main(("ldls",), intake.ldls)
    for name, changes in intake.ldl_changes.items():
        for key, value in changes.items():
            stage.change_main(("ldls", name, key), value)
    if intake.links:
        stage.extend_main(("links",), intake.links)
    for key, members in intake.settings.items():
        stage.extend_main(("settings", key), members)
    if intake.gear:
        stage.add(stage.free_file("programs", intake.title), comment, intake.gear)

    def shelve(kind: str, prep: Prep, taken: set[str]) -> bool:
        for index, name in enumerate(ids_for(prep["name"], kind.removesuffix("s"))):
            if name not in taken and stage.is_free(file := f"{kind}/{name}.yaml"):
                if index:
                    intake.remark("changed", "Its name is taken, so it has another id", name)
                taken.add(name)
                stage.add(file, comment, prep)
                return True
            if (there := campaign.sources[kind].get(name)) and there.data == as_read(prep):
                intake.remark("kept", "Already imported, and just the same", name)
                break
        return False

    systems, people = {*campaign.preps, *intake.ldls}, set(campaign.sheets)
    counts = {
        "LDL": len(intake.ldls),
        "link": len(intake.links),
        "fort": sum(shelve("forts", prep, systems) for prep in intake.forts),
        "runner": sum(shelve("runners", prep, people) for prep in intake.runners),
        "program": len(intake.gear),
    } | {key.removesuffix("s"): len(members) for key, members in intake.settings.items()}
    return [plural(count, noun) for noun, count in counts.items() if count]


def _remarks(made: Mapping[tuple[Remark, str], Iterable[str]]) -> list[Imported.Remark]:
    """What needs the GM's eye comes first."""
    remarks = (Imported.Remark(kind=kind, text=text, about=about) for (kind, text), about in made.items())
    return sorted(remarks, key=lambda each: get_args(Remark).index(each.kind))
