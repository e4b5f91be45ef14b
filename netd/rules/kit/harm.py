"""Wounds and death. The game keeps the count of wounds, and says when they are too many."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack

from netd.core import lines, outcomes
from netd.core.here import AnyHere
from netd.core.state import Blow, Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell


def lands(here: AnyHere, runner: Runner, blow: Blow) -> bool:
    """Whether a blow that could kill lands. Ask before every one. If it does not, the runner has been told why.

    That includes the worst that a game can do to a runner, and a death that comes later, such as by bleeding.

    It is true unless the GM has chosen to be asked, which stops the turn for their answer, or to rule afterwards. In
    that case it is false, and the runner is thrown out of the Net to wait. If the GM then rules that the blow lands,
    it is given to the game's method `land`.
    """
    spare = here.beat.moment.spare
    if here.ruled or (spare and runner.sheet.npc) or here.is_rival(runner) or here.lethal(blow.text):
        return True
    if spare:
        runner.ruling = runner.ruling or blow
        text = f"{blow.text} It is held back, and {runner.name} stays out of the Net until the GM rules on it."
        here.tell(Events.ruling_awaited, text, runner, by=blow.by)
        lines.cut(here, runner, "is thrown out of the Net")
    else:
        here.tell(Events.near_miss, f"A near miss: {blow.by} all but finishes {runner.name}.", runner, by=blow.by)
        here.tell(Events.gm, f"The GM spares {runner.name} from {blow.by}.", about=runner)
    return False


def allowed(here: AnyHere, runner: Runner, blow: Blow, bearable: int) -> int | None:
    """The damage that lands, or None if the blow does nothing. The GM's no cuts it down to what is `bearable`."""
    if blow.damage <= max(0, bearable) or lands(here, runner, blow):
        return blow.damage
    return None if runner.ruling or bearable <= 0 else bearable


@contextmanager
def one_blow(here: AnyHere) -> Iterator[None]:
    """Goes round a damage roll and its wound. If the blow does not land, only the GM reads what led up to that."""
    first = len(here.entries)
    yield
    told = here.entries[first:]
    withheld = (Events.near_miss.name, Events.ruling_awaited.name)
    outcomes.withhold(told[: next((index for index, each in enumerate(told) if each.event.kind in withheld), 0)])


def wound(here: AnyHere, victim: Runner | None, text: str, by: str, damage: int, **how: Unpack[Telling]) -> None:
    """With no victim, it is someone who is not a runner."""
    tell(here, Events.wounded, text, victim, how, by=by, damage=damage)


def kill(here: AnyHere, runner: Runner, text: str, by: str, leaves: str) -> None:
    """Ends the runner's life, and their run. `leaves` follows their name: "is gone from the Net"."""
    runner.sheet.dead = True
    here.tell(Events.died, text, runner, by=by)
    lines.cut(here, runner, leaves)
