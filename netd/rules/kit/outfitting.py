"""Getting ready for a run in one order: loading what suits it, and buying what it lacks. Bots use both.

A game says what parts its gear can play, and which parts a run calls for. The choice is made here, and is carried out
by the game's own orders. Of the target, it uses only the rating that the chart shows.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from netd.core.here import AnyHere
from netd.core.names import slug
from netd.core.orders import FREE, Blank, Option, Refused, Verbs
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netwire.v1.view_pb2 import Offer

_PURPOSES = ("file", "remote", "packet")
_UNRATED = 5
_NEED_SHARE = 0.5  # of the purse, that may go on something which a run cannot do without
_LUXURY_SHARE = 0.1  # and on anything else


class Mission(NamedTuple):
    system: str
    purpose: str
    difficulty: int  # 0 to 10


class Piece(NamedTuple):
    id: str
    merits: Mapping[str, float]  # for each part that it can play; higher is better
    size: int = 0
    loaded: bool = False
    price: int = 0
    order: str = ""  # that buys it


class Parts(NamedTuple):
    """What a run calls for, the most important first."""

    needed: Sequence[str]
    helpful: Sequence[str] = ()


def difficulty(here: AnyHere, system: str) -> int:
    """By its rating on the chart."""
    fort = here.world.forts.get(system)
    return here.rules.ratings.get(fort.rating, _UNRATED) if fort else 0


def _best(pieces: Iterable[Piece], part: str) -> Piece | None:
    able = (each for each in pieces if part in each.merits)
    return max(able, key=lambda each: (each.merits[part], each.loaded, -each.size, -each.price), default=None)


def loading(owned: Sequence[Piece], parts: Parts, room: int, *, spare: int = 0, one_each: bool = False) -> list[str]:
    """The orders that load the best piece for each part. What else is loaded stays, as far as there is room.

    Only the first part may take up the `spare` room. With `one_each`, two pieces cannot play the same part.
    """
    chosen: list[Piece] = []

    def fitting(pieces: Iterable[Piece], limit: int) -> list[Piece]:
        left = limit - sum(each.size for each in chosen)
        return [each for each in pieces if each in chosen or each.size <= left]

    def fill(part: str, pieces: Iterable[Piece], limit: int) -> None:
        if (best := _best(fitting(pieces, limit), part)) and best not in chosen:
            chosen.append(best)

    loaded = [each for each in owned if each.loaded]
    loose = max(room - spare, sum(each.size for each in loaded))
    for rank, part in enumerate(parts.needed):
        fill(part, owned, loose if rank else room)
    for part in parts.helpful:  # one that will do is not bettered at the cost of anything else
        fill(part, loaded if _best(loaded, part) and not one_each else owned, loose)
    for piece in (each for each in loaded if each not in chosen):
        if not (one_each and any(piece.merits.keys() & each.merits.keys() for each in chosen)):
            chosen += fitting([piece], loose)
    for part in () if one_each else parts.helpful:
        fill(part, owned, loose)
    unloads = [f"unload {each.id}" for each in owned if each.loaded and each not in chosen]
    return [*unloads, *(f"load {each.id}" for each in chosen if not each.loaded)]


def shopping(owned: Sequence[Piece], wares: Sequence[Piece], parts: Parts, purse: float) -> Iterator[str]:
    """The orders that buy what is lacking, and then one thing that is better than what they have."""
    held = list(owned)

    def pick(part: str, share: float) -> Piece | None:
        present = max((each.merits[part] for each in held if part in each.merits), default=None)
        best = _best((each for each in wares if each.price <= share * purse), part)
        return best if best and (present is None or best.merits[part] > present) else None

    for part in parts.needed:
        if not _best(held, part) and (ware := pick(part, _LUXURY_SHARE) or pick(part, _NEED_SHARE)):
            held.append(ware)
            purse -= ware.price
            yield ware.order
    if ware := next(filter(None, (pick(part, _LUXURY_SHARE) for part in (*parts.needed, *parts.helpful))), None):
        yield ware.order


Advice = Callable[[Any, Any, Mission], Iterable[str]]  # the orders for `(here, runner, mission)`


@dataclass(frozen=True)
class _Chore:
    label: str
    intent: Offer.Intent
    idle: str  # what is said if there is nothing to do
    confirm: str = ""

    def __call__(self, here: AnyHere, runner: Runner, advice: Advice) -> Iterator[Option]:
        if runner.jacked_in or runner.sheet.dead:
            raise Refused("That is for the living, between runs.")

        def read(text: str) -> Mission:
            name, _, last = text.strip().rpartition(" ")
            system, purpose = (slug(name), slug(last)) if name and slug(last) in _PURPOSES else (slug(text), "file")
            if not (here.world.has(system) and here.knows_of(runner, system)):
                raise Refused(f"You know of no system '{system}'.")
            return Mission(system, purpose, difficulty(here, system))

        def act(mission: Mission) -> None:
            if not (lines := list(advice(here, runner, mission))):
                here.tell(Events.outcome, self.idle.format(runner.name, here.name_of(mission.system)), runner)
            for line in lines:
                with suppress(Refused):  # the game knows of a reason against it
                    order = here.rules.all_verbs.match(here, runner, line)
                    if order.takes == FREE:
                        order.act()
                    else:
                        runner.then(line)

        blank = Blank("system", runner.sheet.home, read)
        yield Option(
            "", self.label, act, takes=FREE, blank=blank, intent=self.intent, group=Offer.TYPED, confirm=self.confirm
        )


outfit = _Chore("Load up for a run", Offer.OUTFIT, "{} has nothing better to load for {}.")
restock = _Chore("Shop for a run", Offer.RESTOCK, "{} buys nothing for {}.", "Spend money on what the run lacks?")


def verbs(to_load: Advice, to_buy: Advice) -> Verbs:
    """The orders `outfit` and `restock`, which follow a game's advice."""
    table = Verbs()

    @table.verb("outfit")
    def load_up(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Between runs, load what suits a run on a system: outfit kestrel-nc.

        Add 'remote' or 'packet' if it is for one.
        """
        return outfit(here, runner, to_load)

    @table.verb("restock")
    def shop(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Between runs, buy what a run on a system lacks, and one cheap improvement: restock kestrel-nc."""
        return restock(here, runner, to_buy)

    return table
