"""Finding things from the Menu: a trace on a runner, a program or a packet; the line that it shows; pop-ups."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from netd.core import packets, secrets, traces
from netd.core.orders import ACTION, FREE, Option, Refused
from netd.core.prep import Secrets
from netd.core.squares import street
from netd.core.state import Packet, Trace
from netd.core.times import show_duration
from netd.rules.cp2020.actions import approaching, dialling, routes
from netd.rules.cp2020.casting.launching import VERY_DIFFICULT
from netd.rules.cp2020.hunt import roaming, tapping, traffic
from netd.rules.cp2020.mechanics import Side, checks, deck, sight, tracing
from netd.rules.cp2020.model import Events, conditions, hooks, programs, when
from netd.rules.cp2020.model.hunt_shapes import Inquiry, Lead
from netd.rules.cp2020.model.state import Hacker, Here, has_option, player, program_name, tell
from netwire.v1.view_pb2 import Row, Section, Thing


class Subject(NamedTuple):
    word: str
    name: str  # as the tracer knows it
    thing: str
    id: str  # as the GM does
    trail: list[str]  # from its source to here
    person: Hacker | None = None
    packet: Packet | None = None


subjects: hooks.Hook[[Here, Hacker], Iterable[Subject]] = hooks.Hook()


@subjects
def _in_view(here: Here, runner: Hacker) -> Iterator[Subject]:
    for other in sight.people_in_view(here, runner):
        yield Subject(other.id, other.name, other.id, other.id, other.line, player(other))
    for ice in sight.ice_in_view(here, runner):
        roamer = roaming.roamer_of(here, ice)
        if ice.owner != runner.id and (roamer or not here.is_fort):
            trail = roamer.trail if roamer else [here.id]
            yield Subject(ice.id, sight.name_of(here, runner, ice), ice.id, ice.id, trail)
    for word, packet in traffic.named(here, runner):
        if f"traced by {runner.id}" not in packet.marks:
            name, tag = traffic.name_of(runner, packet), packets.tag(here, packet)
            yield Subject(word, name, tag, packet.id, packet.trail, packet=packet)


def _best_aid(here: Here, person: Hacker) -> dict[str, int]:
    """The strongest trace program in the deck, which adds its STR."""
    aids = [
        (programs.strength(here.catalogue, copy, carrier), program_name(here, copy))
        for copy, carrier in deck.runnable(here, person)
        if has_option(here, copy, "trace")
    ]
    return {name: strength for strength, name in sorted(aids)[-1:]}


def _local(here: Here, trail: list[str]) -> int:
    """What a signal that has made no long-distance call gets back of its one LDL's trace value."""
    return tracing.line_value(here, trail) if len({*tracing.public_part(here, trail)} & {*here.world.ldls}) < 2 else 0


def run_trace(here: Here, tracer: Hacker, subject: Subject) -> None:
    aid, official = _best_aid(here, tracer), not player(tracer)
    power = checks.of(here).menu_trace(here, tracer, f"trace {subject.name}", aid) + _local(here, subject.trail)
    here.outcome(f"{tracer.name} starts a trace on {subject.name}.")
    rider, asker = Inquiry(subject=subject.name, official=official), "" if official else tracer.id
    if subject.packet:
        subject.packet.marks[f"traced by {tracer.id}"] = 1
        tracer.sheet.hunt.spent += 1
    if not (quarry := subject.person):
        traces.trace_trail(here, subject.id, subject.trail, tracer.name, power, asker=asker, rider=rider)
    elif tracing.thrown_off(here, quarry, Side(f"{tracer.name}'s trace", sum(aid.values()), tracer)):
        here.tell(Events.trace_misled, f"{tracer.name} follows a false trail away from {quarry.name}.", about=quarry)
        _fades(here, tracer, subject.name)
    else:  # what the quarry's deck does to the total is not for the tracer's eyes
        power += sum(tracing.modifiers(here, quarry).values())
        traces.trace_runner(here, quarry, tracer.name, power, asker=asker, rider=rider, fort="")


@hooks.verb("trace")
def trace(here: Here, runner: Hacker) -> Iterator[Option]:
    """Trace a runner, a roaming program or a packet in sight. INT + Interface + d10 must beat its LDLs' total."""
    conditions.require(runner, "menu")
    spare = runner.sheet.hunt.spent < deck.actions(here, runner)
    for subject in (each for found in subjects.each(here, runner) for each in found):
        if spare or not subject.packet:
            act, takes = partial(run_trace, here, runner, subject), FREE if subject.packet else ACTION
            yield Option(subject.word, f"Trace: {subject.name}", act, subject.thing, takes)
    tapping.require_action(here, runner)


def _fades(here: Here, tracer: Hacker, subject: str) -> None:
    if player(tracer):
        tell(here, Events.trace_failed, f"{tracer.name}'s trace on {subject} fades out.", tracer)


def show(here: Here, runner: Hacker, subject: str, hops: list[str]) -> None:
    """Gives a runner a line to follow. One that ends at a private LDL looks like one that has found its source."""
    runner.sheet.hunt.lead = Lead(subject=subject, hops=list(hops))
    names = [here.name_of(each) for each in hops]
    by_way = f", by way of {', '.join(names[1:-1])}" * (len(names) > 2)
    tell(here, Events.trace_line, f"A green line runs from {subject} to {names[-1]}{by_way}.", runner, source=hops[-1])
    secrets.learn(here, runner, Secrets(addresses=[each for each in hops if not here.knows_of(runner, each)]))


@hooks.trace_reported
def _reported(here: Here, trace: Trace[Any], asker: Hacker | None) -> None:
    if isinstance(trace.rider, Inquiry) and asker:
        if trace.outcome in ("found", "shed"):
            show(here, asker, trace.rider.subject, trace.hops)
        else:
            _fades(here, asker, trace.rider.subject)
        if not asker.queue:
            asker.interrupt()


def _ahead(here: Here, runner: Hacker) -> list[str]:
    """The rest of the runner's lead from this system, if it passes here."""
    hops = runner.sheet.hunt.lead.hops if runner.sheet.hunt.lead else []
    return hops[len(hops) - 1 - hops[::-1].index(here.id) :] if here.id in hops else []


@hooks.verb("follow", when=_ahead)
def follow(here: Here, runner: Hacker) -> Iterator[Option]:
    """Follow the line that your last trace showed, from wherever you join it. Each LDL must be scammed as usual."""
    conditions.require(runner, "menu", "move")
    rest = _ahead(here, runner)
    if len(rest) < 2:
        raise Refused("No line of yours leads on from here.")
    if here.is_fort:
        approaching.way_out(here, runner)
    if not all(map(here.graph.up, rest, rest[1:])):
        raise Refused("The line is broken: a system or a link on it is down.")
    act, odds = partial(routes.follow, here, runner, rest), dialling.route_odds(here, runner, rest)
    yield Option("", f"Follow the line to {here.name_of(rest[-1])}", act, "lead", FREE, odds=odds, route=rest)


@hooks.things
def _things(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    if viewer and not here.is_fort and len(rest := _ahead(here, viewer)) > 1:
        way = street(viewer.sheet.presence.at, (here.world.forts.get(rest[1]) or here.prep).square)
        at = way[len(way) // 2]
        yield Thing(id="lead", name=f"A green line to {here.name_of(rest[-1])}", at=at, trail=way if way[1:] else ())


@hooks.sections
def _sections(here: Here, runner: Hacker) -> Iterator[Section]:
    if lead := runner.sheet.hunt.lead:
        row = Row(label=lead.subject, value=here.name_of(lead.hops[-1]), thing="lead")
        row.text = ", ".join(map(here.name_of, lead.hops))
        yield Section(title="Last trace", rows=[row])


# Pop-ups.


@hooks.verb("spot", when=when.in_a_city)
def spot(here: Here, runner: Hacker) -> Iterator[Option]:
    """Look for pop-ups that are on the Net just now, on this city grid or one link away. It is Very Difficult."""
    conditions.require(runner, "menu", "sight")
    hunt, bonus = runner.sheet.hunt, sum(hooks.search_bonus.each(here, runner))
    if here.is_fort:
        raise Refused("Pop-ups are spotted from a city grid.")
    if (wait := hunt.barred.get("spot", 0) - here.turn) > 0:
        raise Refused(f"You can look again in {show_duration(wait)}.")

    def look() -> None:
        hunt.barred["spot"] = here.turn + here.settings.spot_retry
        seen = checks.of(here).task(here, runner, "spot a pop-up", VERY_DIFFICULT, "int", "system_knowledge", map=bonus)
        open_now = (each for each in here.graph.neighbours(here.id) if here.world.listing(each).popup)
        if found := [each for each in open_now if seen and not here.knows_of(runner, each)]:
            secrets.learn(here, runner, Secrets(addresses=found))
        else:
            tell(here, Events.scan, f"{runner.name} sees no flicker of anything new.", runner)

    odds = checks.of(here).task_odds(runner, VERY_DIFFICULT, "int", "system_knowledge", bonus)
    yield Option("", "Look for pop-ups", look, thing="ldl", odds=odds)
