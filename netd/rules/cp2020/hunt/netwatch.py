"""NetWatch after a wanted runner: an officer's trace and chase, and a trace on the GM's word."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from netd.core.gm_orders import logged
from netd.core.orders import FREE, Option
from netd.core.state import Parcel, Trace
from netd.rules.cp2020.hunt import leads
from netd.rules.cp2020.mechanics import Side, sight, tracing
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, tell
from netd.rules.cp2020.model.hunt_shapes import Inquiry
from netd.rules.cp2020.model.state import Officer, Presence
from netd.rules.cp2020.play import npcs

_OFFICERS_STRENGTH = 6  # of a trace that the GM has NetWatch run


@hooks.npc_acts
def _officer_traces(here: Here, person: Hacker, foe: Hacker) -> bool:
    """An officer who has a wanted runner in sight traces them before anything else."""
    mark = f"traced {foe.id}"
    if person.sheet.role != "netwatch" or mark in person.sheet.presence.revealed:
        return False
    sight.reveal(person, mark)
    leads.run_trace(here, person, leads.Subject(foe.id, foe.name, foe.id, foe.id, foe.line, foe))
    return True


@hooks.hopping
def _give_chase(here: Here, runner: Hacker, to: str) -> None:
    """An officer follows a wanted runner who is in sight, anywhere but through a private LDL."""
    for person in list(here.system.people) if not here.graph.atlas.private(here.id, to) else ():
        sheet = person.sheet
        keen = sheet.role == "netwatch" and runner.sheet.wanted and sheet.presence.hops < here.settings.patrol_chases
        sees = any(each is runner for each in sight.people_in_view(here, person))
        if keen and sees and not (conditions.barring(sheet, "move") or conditions.barring(sheet, "menu")):
            here.system.people = [each for each in here.system.people if each is not person]
            here.send(Officer(person=person, quarry=runner.id), to, name=person.name, urgent=True)


@hooks.parcel
def _catch_up(here: Here, parcel: Parcel[Any]) -> None:
    if not isinstance(officer := parcel.body, Officer):
        return
    if runner := next((each for each in here.runners if each.id == officer.quarry), None):
        sheet, old = officer.person.sheet, officer.person.sheet.presence
        sheet.presence = Presence(
            at=runner.sheet.presence.at, since=here.turn, hops=old.hops + 1, revealed=old.revealed
        )
        person = npcs.place(here, sheet)
        tell(here, Events.pursued, f"{person.name} follows {runner.name} to {here.name}.", runner)
        runner.noticed.append(person.id)  # so that a runner in flight keeps going


@hooks.trace_ended
def _officer_finds(here: Here, trace: Trace[Any]) -> None:
    if isinstance(trace.rider, Inquiry) and trace.rider.official and trace.outcome == "found":
        text = f"NetWatch has traced {trace.rider.subject} to {here.name}, and is sending people round."
        told = here.tell(Events.located, text, entry=here.id, quarry=trace.quarry)
        told.event.runner = "" if trace.trail else trace.quarry


@hooks.gm_verb("trace")
def gm_trace(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Have NetWatch trace the runner whom you have picked."""
    if runner and runner.jacked_in:
        side, rider = Side("NetWatch", _OFFICERS_STRENGTH), Inquiry(subject=runner.name, official=True)
        start = partial(tracing.start, here, runner, side, rider=rider)
        act = logged(here, f"has NetWatch trace {runner.name}", start, runner)
        yield Option("", "NetWatch traces them", act, takes=FREE)
