"""Alarms. Those that run down by themselves need `alarm_until` and `suspects` on the system, and `alarm_lasts`."""

from typing import Unpack

from netd.core.here import AnyHere
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell


def sound(here: AnyHere, words: str, cause: str, suspect: Runner | None = None, *, secret: bool = False) -> None:
    """Tells everyone here the `words`, and after them the cause, unless that is a `secret` for the GM."""
    truth = f"{words}: {cause}."
    text, gm = (f"{words}.", truth) if secret else (truth, "")
    told = here.tell(Events.alarm, text, here.runners, gm=gm, about=suspect, cause=cause)
    if len(told.to) > 1:  # the others are not told whom it is after
        told.seen.runner = ""


def add_suspect(here: AnyHere, cause: str, suspect: Runner) -> None:
    """For an alarm that is already on, and has noticed someone new."""
    here.echo(Events.alarm, f"The alarm of {here.name} turns on {suspect.name}: {cause}.", suspect, cause=cause)


def is_on(here: AnyHere) -> bool:
    return bool(here.system.alarm_until > here.turn)


def keep_on(here: AnyHere, words: str, cause: str, suspect: Runner | None = None) -> None:
    """Sounds a fort's alarm if it is off, and starts its time afresh. A suspect is named once in each of their runs."""
    if not here.is_fort:
        return
    system = here.system
    if not is_on(here):
        system.suspects.clear()
        sound(here, words, cause, suspect)
    elif suspect and system.suspects.get(suspect.id) != suspect.runs:
        add_suspect(here, cause, suspect)
    if suspect:
        system.suspects[suspect.id] = suspect.runs
    system.alarm_until = here.turn + here.settings.alarm_lasts


def end(here: AnyHere, text: str, by: Runner | None = None, **how: Unpack[Telling]) -> None:
    """Says that the alarm is over: by default, to everyone here."""
    tell(here, Events.alarm_cleared, text, by, {"to": here.runners, **how})
