"""Wounds and death. The game keeps the count of wounds, and says when they are too many."""

from typing import Unpack

from netd.core import lines
from netd.core.here import AnyHere
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell


def allowed(here: AnyHere, damage: int, bearable: int, question: str) -> int:
    """The damage that lands. More than is `bearable` is cut down to that, if the GM is asked and says no."""
    return damage if damage <= bearable or here.lethal(question) else max(0, bearable)


def wound(here: AnyHere, victim: Runner | None, text: str, by: str, damage: int, **how: Unpack[Telling]) -> None:
    """With no victim, it is someone who is not a runner."""
    tell(here, Events.wounded, text, victim, how, by=by, damage=damage)


def kill(here: AnyHere, runner: Runner, text: str, by: str, leaves: str) -> None:
    """Ends the runner's life, and their run. `leaves` follows their name: "is gone from the Net"."""
    runner.sheet.dead = True
    here.tell(Events.died, text, runner, by=by)
    lines.cut(here, runner, leaves)
