"""The GM's orders: playing ICE and operations by hand, and dealing with one runner."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core.gm_orders import log, logged
from netd.core.orders import FREE, Option, Refused, Verbs, choice, number
from netd.rules import kit
from netd.rules.cybermaster import harm, home, layers, loot, sentries, skills, subroutines, viruses
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import CORE, HARDWARE_KINDS, ICE_KINDS, INSIDE, OUTSIDE, PROGRAM_KINDS
from netd.rules.cybermaster.state import Here, Ice, Runner

verbs = Verbs()

_HARMS = {"net": harm.net_damage, "meat": harm.meat_damage}


def _picked(runner: Runner | None) -> Runner:
    if not runner or runner.sheet.dead:
        raise Refused("Pick a living runner first.")
    return runner


@verbs.verb("take")
def take(here: Here, _: Runner | None) -> Iterator[Option]:
    """Take over a piece of ICE. It then does nothing but what you order."""
    for ice in layers.standing(here):
        if not ice.held:
            yield replace(kit.gm.take_over(here, ice, ices.name(here, ice), ice.id), words=ice.id)


@verbs.verb("release")
def release(here: Here, _: Runner | None) -> Iterator[Option]:
    """Let ICE play itself again."""
    for ice in here.system.ice:
        if ice.held:
            yield replace(kit.gm.take_over(here, ice, ices.name(here, ice), ice.id), words=ice.id)


def hand_back(here: Here) -> None:
    for ice in here.system.ice:
        kit.gm.hand_back(here, ice, ices.name(here, ice))


@verbs.verb("move")
def move(here: Here, _: Runner | None) -> Iterator[Option]:
    """Move a sentry that you have taken over."""

    def put(ice: Ice, place: str) -> None:
        ices.release(here, ice)
        ice.at, ice.heading = place, ""
        here.tell(Events.gm, f"The GM moves {ices.name(here, ice)} to {layers.place_name(here, place)}.")

    for ice in layers.standing(here):
        if ice.held and not ice.way:
            blank = choice("place", layers.all_places(here))
            yield Option(ice.id, f"Move {ices.name(here, ice)}", partial(put, ice), ice.id, FREE, blank)


def _meetings(here: Here) -> Iterator[tuple[Ice, Runner]]:
    return ((ice, runner) for ice in layers.standing(here) if ice.held for runner in layers.beside(here, ice.at))


@verbs.verb("attack")
def attack(here: Here, _: Runner | None) -> Iterator[Option]:
    """Have your sentry close on a runner beside it; or, in a fight, have your ICE roll its subroutines."""
    for ice, runner in _meetings(here):
        words, name = f"{ice.id} {runner.id}", ices.name(here, ice)
        if fight := sentries.fight_with(runner, ice):
            act = logged(here, f"has {name} strike {runner.name}", partial(sentries.strike, here, ice, runner, fight))
            yield Option(words, f"{name} strikes {runner.name}", act, ice.id, FREE)
        elif not ice.way:
            act = logged(here, f"has {name} close on {runner.name}", partial(sentries.attack, here, ice, runner))
            yield Option(words, f"{name} closes on {runner.name}", act, ice.id, FREE)


@verbs.verb("ambush")
def ambush(here: Here, _: Runner | None) -> Iterator[Option]:
    """Have your sentry ambush a runner beside it, with no roll."""
    for ice, runner in _meetings(here):
        if not (ice.way or sentries.fight_with(runner, ice)):
            spring = partial(sentries.attack, here, ice, runner, ambush=True)
            act = logged(here, f"has {ices.name(here, ice)} ambush {runner.name}", spring)
            yield Option(f"{ice.id} {runner.id}", f"{ices.name(here, ice)} ambushes {runner.name}", act, ice.id, FREE)


@verbs.verb("rez")
def rez(here: Here, _: Runner | None) -> Iterator[Option]:
    """Lay down a card: a sentry at a place (rez inside zombie), or a wall or gate (rez before accounts keeper)."""

    def lay(place: str, way: str, program: str) -> None:
        kind = here.catalogue[program].kind
        way = "" if kind == "sentry" else way or kind
        here.tell(Events.gm, f"The GM lays down {ices.name(here, ices.rez(here, program, place, way))}.")

    if not here.is_fort:
        raise Refused("An area holds no ICE. Pick a runner in it to send NetWatch after.")
    stock = partial(kit.catalogue.of_kind, here.world)
    lawful = [name for name in stock(*ICE_KINDS) if not here.catalogue[name].black]
    posts = [(OUTSIDE, OUTSIDE, "", lawful), (INSIDE, INSIDE, "", stock("sentry"))]
    for name in here.system.data_forts:
        posts += [(f"before {name}", INSIDE, name, stock("wall", "gate")), (name, name, CORE, stock(*ICE_KINDS))]
    for words, place, way, cards in posts:
        thing = way if way != CORE and way else place
        yield Option(words, f"Lay down ICE: {words}", partial(lay, place, way), thing, FREE, choice("ICE", cards))


@verbs.verb("derez")
def derez(here: Here, _: Runner | None) -> Iterator[Option]:
    """Put a piece of ICE down until it restarts."""
    for ice in layers.standing(here):
        act = logged(here, f"derezzes {ices.name(here, ice)}", partial(ices.derez, here, ice, None))
        yield Option(ice.id, f"Derez {ices.name(here, ice)}", act, ice.id, FREE)


@verbs.verb("play")
def play(here: Here, _: Runner | None) -> Iterator[Option]:
    """Play one of this node's operation cards."""
    for name in dict.fromkeys(here.system.operations):
        if card := here.catalogue.get(name):
            yield Option(name, f"Play {card.name}", partial(_play, here, name), takes=FREE, facts=[card.text])


def _play(here: Here, name: str) -> None:
    card = here.catalogue[name]
    log(here, f"plays {card.name} in {here.name}")
    here.system.operations.remove(name)
    here.tell(Events.operation, f"{here.name} runs {card.name}.", here.runners)
    if "lockdown" in card.traits:
        for ice in here.system.ice:
            if ice.down_until:
                ices.restart(here, ice)
    if "purge" in card.traits:
        for infection in here.system.infections:
            viruses.purge(here, infection)
    if "alarm" in card.traits:
        sentries.raise_alarm(here, next((each.sheet.run.place for each in here.runners), INSIDE), card.name)
    for runner in here.runners:
        subroutines.fire(here, runner, name, card.power, card.subroutines)


@verbs.verb("give")
def give(here: Here, runner: Runner | None) -> Iterator[Option]:
    """Hand a runner a program or a piece of hardware."""
    runner = _picked(runner)
    for word, kinds in (("program", PROGRAM_KINDS), ("hardware", HARDWARE_KINDS)):
        stock = [name for name in kit.catalogue.of_kind(here.world, *kinds) if not home.owns(runner.sheet, name)]
        yield from kit.gm.give(here, runner, word, stock, partial(home.receive, here, runner.sheet))


@verbs.verb("hurt")
def hurt(here: Here, runner: Runner | None) -> Iterator[Option]:
    """Deal a runner net or meat damage (hurt meat 6), or a roll on the brain table (hurt brain)."""
    runner = _picked(runner)
    for word, deal in _HARMS.items():
        act = logged(here, f"deals {runner.name} {word} damage of", partial(deal, here, runner, by="the GM"), runner)
        yield Option(word, f"Deal {word} damage", act, takes=FREE, blank=number("points", 1, 1_000))
    act = logged(here, f"deals {runner.name} brain damage", partial(harm.brain_damage, here, runner, "the GM"), runner)
    yield Option("brain", "Deal brain damage", act, takes=FREE)


@verbs.verb("netwatch")
def netwatch(here: Here, runner: Runner | None) -> Iterator[Option]:
    """Send a NetWatch enforcer after a runner who is in an area."""
    if runner and not here.is_fort and runner in layers.beside(here, here.id):
        send = partial(sentries.netwatch, here, runner, sure=True)
        yield Option("", "Send NetWatch", logged(here, f"sends NetWatch after {runner.name}", send, runner), takes=FREE)


@verbs.verb("promote")
def promote(here: Here, runner: Runner | None) -> Iterator[Option]:
    """Raise a runner a level, with development points to spend on ranks."""
    runner = _picked(runner)

    def rise() -> None:
        log(here, f"raises {runner.name} a level", runner)
        sheet = runner.sheet
        sheet.level, sheet.trained = sheet.level + 1, {}
        sheet.development += here.settings.development_points
        text = f"{runner.name} is now level {sheet.level}, with {sheet.development} points to spend."
        here.tell(Events.promoted, text, runner)

    yield Option("", "Raise a level", rise, takes=FREE)


@verbs.verb("settle")
def settle(here: Here, runner: Runner | None) -> Iterator[Option]:
    """Settle a runner's go at a remote in one Manipulation roll, with no run played: settle DIFFICULTY."""
    runner = _picked(runner)

    def roll(difficulty: int) -> None:
        log(here, f"has {runner.name} roll to work a remote of difficulty {difficulty}", runner)
        if skills.succeeds(here, runner, "work a remote", loot.remote_parts(here, runner, difficulty)):
            kit.remotes.work(here, runner, "the-remote", f"{runner.name} works The Remote.")
        else:
            kit.remotes.fail(here, runner, f"{runner.name} cannot get hold of the remote.")

    yield Option("", "Settle a remote in one roll", roll, takes=FREE, blank=number("difficulty", 0, 10))
