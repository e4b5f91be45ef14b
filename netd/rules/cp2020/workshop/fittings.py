"""What a deck's options and its case are good for."""

from collections.abc import Iterator
from functools import partial

from netd.core.orders import FREE, Blank, Option
from netd.core.prep import File
from netd.core.shapes import Problem, unknown_name
from netd.core.times import MINUTE
from netd.rules.cp2020.actions import files
from netd.rules.cp2020.mechanics import body
from netd.rules.cp2020.mechanics.virtuals import short_text
from netd.rules.cp2020.model import Events, Hacker, Here, Sheet, World, conditions, hooks, takes, tell, when
from netd.rules.cp2020.workshop import bench, hardware
from netd.rules.cp2020.workshop.bench import HARDWARE
from netwire.v1.view_pb2 import Offer

_PLACES = {"home": "Plug in at home", "street": "Go out on battery", "vehicle": "Run from a moving vehicle"}


@hooks.equip
def _equip(sheet: Sheet, world: World) -> None:
    own = sheet.deck
    own.options += [own.link] * (own.link != "plugs" and own.link not in own.options)
    hardware.secure(own)


@hooks.check_sheet
def _check(sheet: Sheet, world: World) -> Iterator[Problem]:
    known = [*hardware.OPTIONS, *world.settings.deck_options]
    for index, name in enumerate(sheet.deck.options):
        yield from unknown_name(("deck", "options", index), "deck option", name, known)


@hooks.verb("connect", when=when.at_home, group=Offer.LOADOUT)
def connect(here: Here, runner: Hacker) -> Iterator[Option]:
    """Choose between plugs, trodes and a keyboard, if you have them."""
    bench.at_home(runner)
    own = runner.sheet.deck

    def use(link: str) -> None:
        setattr(own, "link", link)  # noqa: B010
        here.tell(Events.deck, f"{runner.name} connects by {link}.", runner)

    for link in ("plugs", "trodes", "keyboard"):
        if link != own.link and (link == "plugs" or hardware.has(runner, link)):
            yield Option(link, f"Connect by {link}", partial(use, link), HARDWARE, FREE)


@hooks.verb("print", group=Offer.FILES, steady=True)
def print_file(here: Here, runner: Hacker) -> Iterator[Option]:
    """Put a file of yours on paper, which nothing in the Net can erase."""
    conditions.require(runner, "menu", online=None)

    def put_on_paper(file: File) -> None:
        if files.spring(here, runner, file, "read"):
            tell(here, Events.printed, f"{runner.name} prints {file.name}: {file.text.strip()}", runner)

    for file in runner.sheet.files if hardware.has(runner, "printer") else ():
        if not file.lock:
            yield Option(file.id, f"Print {file.name}", partial(put_on_paper, file), file.id, takes(runner))


@hooks.verb("scan", prose=True, when=when.at_home, group=Offer.FILES)
def scan(here: Here, runner: Hacker) -> Iterator[Option]:
    """Turn a paper into a file: scan NAME: TEXT."""
    bench.at_home(runner)

    def take_in(file: File) -> None:
        files.make(here, runner, file, f"{runner.name} scans {file.name}.")

    if hardware.has(runner, "scanner"):
        blank = Blank("name: text", "Map: Third floor.", files.read_new)
        yield Option("", "Scan a paper", take_in, HARDWARE, FREE, blank)


@hooks.verb("announce", prose=True, steady=True)
def announce(here: Here, runner: Hacker) -> Iterator[Option]:
    """Speak through the vox box, to whoever is in the room with your body."""
    conditions.require(runner, "menu")

    def speak(words: str) -> None:
        tell(here, Events.vox, f"{runner.name}'s vox box says: {words}", runner)

    if hardware.has(runner, "vox-box"):
        yield Option("", "Speak aloud", speak, "deck", FREE, Blank("words", "Get the door.", short_text))


def _show(here: Here, runner: Hacker, what: str) -> None:
    watchers = [name for name in here.world.companions(runner.id) if name != runner.id]
    if watchers and hardware.has(runner, "videoboard") and not runner.sheet.npc:
        here.tell(Events.videoboard, f"{runner.name}'s videoboard shows {what}.", watchers, about=runner)


@hooks.arrived
def _show_place(here: Here, runner: Hacker, source: str) -> None:
    _show(here, runner, here.name)


@hooks.alarm_raised
def _show_alarm(here: Here, suspect: Hacker | None) -> None:
    for runner in here.runners:
        _show(here, runner, "an alarm going off")


@hooks.came_home
def _take_the_surge(here: Here, runner: Hacker) -> None:
    if hardware.has(runner, "hardened-circuitry") and conditions.count(runner.sheet, "burnt-out", "blind"):
        conditions.remove(runner.sheet, "burnt-out", "blind")
        text = f"{runner.name}'s hardened circuitry takes the surge, and the deck is unharmed."
        tell(here, Events.deck, text, runner)


@hooks.verb("carry", when=when.at_home, group=Offer.LOADOUT)
def carry(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take a portable deck out on its battery, or a cellular one into a moving vehicle, where the call may drop."""
    bench.at_home(runner)
    own = runner.sheet.deck
    small = own.case != "desktop" and own.cpus == 1
    places = ["home", *["street"] * small, *["vehicle"] * (small and own.case == "cellular")]

    def go(place: str) -> None:
        setattr(own, "place", place)  # noqa: B010
        own.drained *= place != "home"
        where = {"home": "at home, on the mains", "street": "out, on battery", "vehicle": "on the move, on battery"}
        here.tell(Events.deck, f"{runner.name} is {where[place]}.", runner, loud=True)

    for place in places:
        if place != own.place:
            yield Option(place, _PLACES[place], partial(go, place), HARDWARE, FREE)


def charge_left(here: Here, runner: Hacker) -> int:
    own = runner.sheet.deck
    online = here.turn - runner.sheet.run.began if runner.jacked_in else 0
    return max(0, here.settings.workshop.battery - own.drained - online)


@hooks.bars_jack_in
def _no_power(here: Here, runner: Hacker) -> str:
    own = runner.sheet.deck
    if own.place != "home" and own.cpus > 1:
        return "A deck with several CPUs is not portable. Take it back with 'carry home'."
    return "The battery is flat. Charge it with 'carry home'." * (own.place != "home" and not charge_left(here, runner))


@hooks.run_ending
def _drain(here: Here, runner: Hacker) -> None:
    if runner.sheet.deck.place != "home":
        runner.sheet.deck.drained += here.turn - runner.sheet.run.began


def _next_minute(here: Here, runner: Hacker) -> int:
    return here.turn + MINUTE - (here.turn - runner.sheet.run.began) % MINUTE


@hooks.next_turn
def _next_due(here: Here) -> Iterator[int]:
    for runner in here.runners:
        if (place := runner.sheet.deck.place) != "home":
            yield here.turn + charge_left(here, runner)
            yield from [_next_minute(here, runner)] * (place == "vehicle")


@hooks.turn_ends
def _pull_the_plug(here: Here) -> None:
    for runner in here.runners:
        sheet = runner.sheet
        _take_the_surge(here, runner)
        if hardware.has(runner, "dead-mans-handle") and conditions.count(sheet, "stunned", "seizing", "dying"):
            body.drop(here, runner, "lets go of the dead man's handle, and is jacked out")
        elif sheet.deck.place != "home" and not charge_left(here, runner):
            body.drop(here, runner, "drops out as the battery goes flat")
        elif sheet.deck.place == "vehicle" and _loses_the_call(here, runner):
            body.drop(here, runner, "loses the cellular call")


def _loses_the_call(here: Here, runner: Hacker) -> bool:
    online, needs = here.turn - runner.sheet.run.began, here.settings.workshop.vehicle_drop + 1
    if not online or online % MINUTE:
        return False
    if held := here.roll("1d100", "hold the cellular call", runner, at_least=needs).success:
        here.outcome(f"{runner.name}'s cellular call holds.")
    return not held
