"""Alarms. Those that run down by themselves need `alarm_until` on the system, and the setting `alarm_lasts`."""

from typing import Unpack

from netd.core.here import AnyHere
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell


def sound(here: AnyHere, words: str, cause: str, suspect: Runner | None = None, *, secret: bool = False) -> None:
    """Tells everyone here the `words`, and after them the cause, unless that is a `secret` for the GM."""
    truth = f"{words}: {cause}."
    text, gm = (f"{words}.", truth) if secret else (truth, "")
    here.tell(Events.alarm, text, here.runners, gm=gm, about=suspect, cause=cause)


def is_on(here: AnyHere) -> bool:
    return bool(here.system.alarm_until > here.turn)


def keep_on(here: AnyHere, words: str, cause: str) -> None:
    """Sounds a fort's alarm if it is off, and starts its time afresh."""
    if here.is_fort:
        if not is_on(here):
            sound(here, words, cause)
        here.system.alarm_until = here.turn + here.settings.alarm_lasts


def end(here: AnyHere, text: str, by: Runner | None = None, **how: Unpack[Telling]) -> None:
    """Says that the alarm is over: by default, to everyone here."""
    tell(here, Events.alarm_cleared, text, by, {"to": here.runners, **how})
