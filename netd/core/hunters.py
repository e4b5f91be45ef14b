"""Hunters: programs that cross the Net after one runner, until they are beaten or their time is up.

A hunter makes for the node that holds its quarry, one public link a turn. There it fights them if they are jacked in,
and otherwise waits. Since it then shares a node with their sheet, it sees them jack in or leave, and needs no step of
its own meanwhile. With no way to them it makes for their home, and with no way there it waits for the links to change.

The rule set supplies the fight: see `RuleSet.hunter_attacks`.
"""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from netd.core import gm_orders, limits
from netd.core.events import Events, Kind
from netd.core.here import AnyHere
from netd.core.orders import FREE, Option, Verbs, choice
from netd.core.state import Hunter, Runner
from netwire.v1.gm_pb2 import Traffic
from netwire.v1.view_pb2 import Blank, Row, Section

Outcome = Literal["beaten", "gave-up", "called-off", "done", "needless"]

_ENDINGS: dict[Outcome, str] = {
    "beaten": "is beaten, and hunts {} no more",
    "gave-up": "gives up the hunt for {}",
    "called-off": "is called off the hunt for {}",
    "done": "has finished with {}",
    "needless": "finds enough hunters after {} already, and turns back",
}

verbs = Verbs()


@verbs.verb("hunt")
def hunt(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Send a hunter across the Net after a runner: hunt, or hunt from SYSTEM. `hunt off` calls off those here."""
    if runner:
        send, systems = partial(_send, here, runner), [*here.world.forts, *here.world.ldls]
        blank = choice("system", [each for each in systems if each not in here.world.gone], Blank.SYSTEM)
        yield Option("", "Send a hunter", send, takes=FREE)
        yield Option("from", "Send a hunter from a system", send, takes=FREE, blank=blank)
    if found := [each for each in here.site.hunters if not runner or each.quarry == runner.id]:
        yield Option("off", "Call off the hunt", partial(_call_off, here, found, runner), "hunters", FREE)


def _send(here: AnyHere, runner: Runner, sender: str = "") -> None:
    gm_orders.log(
        here, f"sends a hunter after {runner.name}{f' from {here.name_of(sender)}' if sender else ''}", runner
    )
    if runner.sheet.dead:
        here.tell(Events.no_effect, f"{runner.name} is dead, so no hunter sets out.", about=runner, order="hunt")
        return
    hunter = Hunter(
        id=here.new_id("hunter"),
        name=here.rules.hunter_name(here),
        quarry=runner.id,
        home=runner.sheet.home,
        sender=sender,
        until=here.turn + here.settings.hunt_lasts,
    )
    if (start := _start(here, sender)) == here.id:
        receive(here, hunter)
    else:
        here.mail(start, at_once=True).hunters.append(hunter)


def _start(here: AnyHere, sender: str) -> str:
    """One that nobody owns up to comes from the next city. One whose fort is offline sets out from that fort's city."""
    if sender:
        return here.world.city(sender) if sender in here.graph.offline else sender
    city = here.world.city(here.id)
    return next((each for each in here.graph.neighbours(city) if each in here.world.ldls), city)


def _call_off(here: AnyHere, found: list[Hunter], runner: Runner | None) -> None:
    gm_orders.log(here, f"calls off the hunters {f'after {runner.name}' if runner else f'in {here.name}'}", runner)
    for hunter in found:
        end(here, hunter.id, "called-off")


def _tell(here: AnyHere, hunter: Hunter, kind: Kind, what: str, **fields: object) -> None:
    """To the GM alone. The event is about the quarry, wherever they are."""
    fields |= {"hunter": hunter.id, "name": hunter.name, "sender": hunter.sender or None}
    here.tell(kind, f"{hunter.name} {what}.", (), gm="", about=None, loud=None, **fields).event.runner = hunter.quarry


def receive(here: AnyHere, hunter: Hunter) -> None:
    if hunter.trail:
        _tell(here, hunter, Events.hunter_hop, f"reaches {here.name}")
    else:
        _tell(here, hunter, Events.hunter_sent, f"sets out from {here.name} after {_quarry(here, hunter)}")
    hunter.trail = extended(hunter.trail, here.id)
    here.site.hunters.append(hunter)


def _quarry(here: AnyHere, hunter: Hunter) -> str:
    return here.world.runner_name(hunter.quarry)


def extended(trail: list[str], *systems: str) -> list[str]:
    """A program's trail after these further systems. Coming back to one cuts out the loop."""
    for system in systems:
        trail = [*trail[: trail.index(system) if system in trail else None], system]
    return trail


def next_hop(here: AnyHere, goal: str) -> str:
    """Over public LDLs, since no program can open a private one. Empty if there is no way, or this is the goal."""
    route = here.graph.packet_route(here.id, goal) or []
    return route[1] if len(route) > 1 else ""


def find(here: AnyHere, hunter_id: str) -> Hunter | None:
    return next((each for each in here.site.hunters if each.id == hunter_id), None)


def end(here: AnyHere, hunter_id: str, outcome: Outcome) -> None:
    """Ends the hunt of a hunter that is here. Any other id is ignored, so rules may pass that of any ICE that falls."""
    if hunter := find(here, hunter_id):
        _take_away(here, hunter)
        _tell(here, hunter, Events.hunter_ended, _ENDINGS[outcome].format(_quarry(here, hunter)), outcome=outcome)


def _take_away(here: AnyHere, hunter: Hunter) -> None:
    here.site.hunters.remove(hunter)
    _break_off(here, hunter)


def _break_off(here: AnyHere, hunter: Hunter) -> None:
    if hunter.state == "fighting":
        here.rules.hunter_leaves(here, hunter)


def act(here: AnyHere) -> None:
    """At the end of every step."""
    for hunter in list(here.site.hunters):
        _act(here, hunter)
    for hunter in [each for each in here.site.hunters if each.state == "fighting"]:
        if all(runner.id != hunter.quarry for runner in here.runners):  # a first blow has thrown them out
            _act(here, hunter)


def _act(here: AnyHere, hunter: Hunter) -> None:
    runner = here.site.runners.get(hunter.quarry)
    gone = hunter.quarry in here.retired or not (runner or hunter.quarry in here.beat.whereabouts)
    if gone or (runner and runner.sheet.dead):
        end(here, hunter.id, "done")
    elif hunter.until <= here.turn:
        end(here, hunter.id, "gave-up")
    elif runner:
        hunter.home = runner.sheet.home
        _stay(here, hunter, runner)
    elif (goal := _bound_for(here, hunter.quarry)) != here.id:  # otherwise they are about to arrive
        _follow(here, hunter, goal)


def _bound_for(here: AnyHere, runner: str) -> str:
    """Where a runner is, counting one who has left this node in this very step."""
    sent = (to for (to, _), mail in here.outbox.items() for each in mail.arrivals if each.runner.id == runner)
    return next(sent, here.whereabouts(runner))


def _follow(here: AnyHere, hunter: Hunter, goal: str) -> None:
    if not (to := next_hop(here, goal) or next_hop(here, hunter.home)):
        _stay(here, hunter, None)
        return
    _take_away(here, hunter)
    # Breaking off a fight costs it a turn, so a runner who keeps moving stays ahead.
    here.mail(to, urgent=True, delay=int(hunter.state == "fighting")).hunters.append(hunter)
    hunter.state = "travelling"


def _stay(here: AnyHere, hunter: Hunter, runner: Runner | None) -> None:
    """With no runner, it has no way to them."""
    others = sum(each.quarry == hunter.quarry and each.state != "travelling" for each in here.site.hunters)
    if hunter.state == "travelling" and others >= limits.HUNTERS:
        end(here, hunter.id, "needless")
    elif runner and runner.jacked_in:
        if hunter.state != "fighting":
            _tell(here, hunter, Events.hunter_found, f"finds {runner.name} in {here.name}")
        lay_in_wait, hunter.state = hunter.state == "waiting", "fighting"
        here.rules.hunter_attacks(here, hunter, runner, lay_in_wait)
    elif hunter.state != "waiting":
        _break_off(here, hunter)
        hunter.state = "waiting"
        what = "to jack in" if runner else "to come within its reach"
        text = f"waits at {here.name} for {_quarry(here, hunter)} {what}, until {here.world.date(hunter.until)}"
        _tell(here, hunter, Events.hunter_waiting, text)


def is_blocked(here: AnyHere) -> bool:
    """Whether a hunter here must look again when a link changes."""
    return any(each.quarry not in here.site.runners for each in here.site.hunters)


def traffic(here: AnyHere) -> Iterator[Traffic]:
    """Those that are here, that leave this node, or that are still crossing a slow link to it."""
    for hunter in (*here.site.hunters, *here.rules.ambushes(here)):
        yield _traffic(here, hunter, here.id, here.id)
    for (to, _), mail in here.outbox.items():
        yield from (_traffic(here, each, here.id, to) for each in mail.hunters if each.trail)
    for mail in here.site.mail:
        yield from (_traffic(here, each, each.trail[-1], here.id) for each in mail.hunters if each.trail)


def _traffic(here: AnyHere, hunter: Hunter, source: str, target: str) -> Traffic:
    shown = Traffic(id=hunter.id, kind="hunter", name=hunter.name, source=source, target=target, quarry=hunter.quarry)
    shown.state, shown.sender, shown.until = hunter.state, hunter.sender, _until(here, hunter)
    return shown


def _until(here: AnyHere, hunter: Hunter) -> str:
    return str(here.world.date(hunter.until)) if hunter.until else ""


def sections(here: AnyHere, runner: Runner | None) -> Iterator[Section]:
    """For the GM's view of a runner, or of the system."""
    found = (each for each in here.site.hunters if not runner or each.quarry == runner.id)
    rows = [
        Row(label=each.name, value=each.state, text=f"After {_quarry(here, each)}, until {_until(here, each)}.")
        for each in found
    ]
    if rows:
        rows[0].thing = "hunters"
        yield Section(title="Hunters", rows=rows)
