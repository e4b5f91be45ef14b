"""Saying what happened, and then how: which sentence each roll belongs beneath, and why a standing order stopped.

A roll belongs beneath the next sentence that its reader reads. If it was made in an action (`Here.action`), that
sentence must be in the same action. A roll that has none stands by itself, which is a fault in the rules' wording.
"""

from netd.core.events import Events
from netd.core.here import AnyHere
from netwire.v1.internal_pb2 import Entry

_NO_OUTCOME = {kind.name for kind in (Events.roll, Events.chat, Events.whisper, Events.refused, Events.stopped)}


def fold(here: AnyHere) -> None:
    """Marks each roll that a runner sees, and its sentence. The mark is the turn's, so it tells of nothing hidden."""
    entries, mark = here.entries, here.turn % 2**31 + 1
    for index, roll in enumerate(entries):
        if not (roll.to and roll.event.kind == Events.roll.name):
            continue
        end = min((action.stop for action in here.actions if index in action), default=len(entries))
        sentences = [_next_sentence(entries[index + 1 : end], reader) for reader in roll.to]
        for entry in filter(None, [roll, *sentences] if any(sentences) else []):
            entry.event.fold = entry.seen.fold = mark


def _next_sentence(entries: list[Entry], reader: str) -> Entry | None:
    return next((each for each in entries if reader in each.to and each.event.kind not in _NO_OUTCOME), None)


def withhold(entries: list[Entry]) -> None:
    """Leaves these events to the GM alone."""
    for entry in entries:
        entry.ClearField("to")
        entry.ClearField("seen")


def tell_stops(here: AnyHere) -> None:
    """It comes last in a step, after whatever caused the stop. One whose run has ended has been told so."""
    for runner in here.runners:
        if (why := here.stops.get(runner.id)) and not runner.queue:
            here.tell(Events.stopped, f"{runner.name} stops, because {why}.", runner)


def when_done(here: AnyHere, turn: int) -> str:
    """For work between runs: when it ends, and who moves the clock."""
    date = here.world.date(turn)
    return (
        f"That should take until {date:%H:%M} on {date.day} {date:%B %Y}. "
        "The GM moves the clock, except in downtime, when it runs by itself."
    )
