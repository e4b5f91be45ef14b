"""Players who are away: noticing it, getting their runners out of danger, and telling them when they are back."""

import math
from collections.abc import Iterable

import trio

from jackin.tactics import TEMPERAMENTS, WAY_OUT, Tactics, is_free
from netd.core import limits, privacy
from netd.core.events import Events
from netd.core.times import show_duration
from netd.keeper import pacing
from netd.keeper.drawings import Drawings
from netd.keeper.game_state import GameState
from netwire.v1.gm_pb2 import RunnerStatus
from netwire.v1.internal_pb2 import Input
from netwire.v1.view_pb2 import Event, View

_CAUTIOUS = TEMPERAMENTS["cautious"]
_ORDERS_RECALLED = 3 * _CAUTIOUS.patience  # so that what has kept failing is rested, and then tried again
_EVENTS_TOLD = 6


def mark_away(game: GameState, runner: str) -> None:
    if runner not in game.ledger.away and (status := game.ledger.runners.get(runner)):
        absence = game.ledger.away[runner]
        absence.turn, absence.cursor = game.ledger.turn, game.store.cursor(runner)
        if status.jacked_in:
            game.give(Input(runner=runner, halt=True))
            text = f"{status.name}'s player is away, and the clock no longer waits for them."
            game.give(Input(runner=runner, told=Event(kind=Events.away.name, text=text)))
        game.dirty = True


def mark_back(game: GameState, runner: str) -> None:
    if runner in game.ledger.away:
        text = f"{game.ledger.runners[runner].name}'s player is back. {missed(game, runner)}"
        if game.ledger.away[runner].orders:  # the autopilot's last may be waiting, or standing
            game.withdraw_order(runner)
            game.give(Input(runner=runner, halt=True))
        del game.ledger.away[runner]
        game.give(Input(runner=runner, told=Event(kind=Events.returned.name, text=text)))


def missed(game: GameState, runner: str) -> str:
    """What has happened to a runner since their player went away, in words."""
    absence, status = game.ledger.away[runner], game.ledger.runners[runner]
    words = [f"{show_duration(turns)} of game time went by."] if (turns := game.ledger.turn - absence.turn) else []
    if absence.orders:
        deed = "is getting {} out" if status.jacked_in else "could not save {}" if status.dead else "got {} out"
        words.append(f"The autopilot {deed.format(status.name)}.")
    events = [each for each in game.store.page(runner, absence.cursor)[0] if privacy.is_for_the_table(each)]
    news = [each for each in events if not each.routine and each.kind not in (Events.away.name, Events.chat.name)]
    foremost = sorted(range(len(news)), key=lambda place: (news[place].loud, place))[-_EVENTS_TOLD:]
    return " ".join([*words, *(news[place].text for place in sorted(foremost))]) or "Nothing has happened meanwhile."


class Absences:
    """The away timers are not stored, so after a restart each player has their whole time again."""

    def __init__(self, game: GameState, drawings: Drawings) -> None:
        self._game, self._drawings = game, drawings
        self._since: dict[str, float] = {}  # by runner, on trio's clock

    def heard_from(self, runner: str) -> None:
        self._since.pop(runner, None)
        mark_back(self._game, runner)

    def restart_timers(self) -> None:
        self._since.clear()

    def mark_idlers(self) -> float:
        """Marks those whose time is up, and says how long it is until the next one's is."""
        game, now = self._game, trio.current_time()
        if not (length_s := pacing.away_s(game)):
            return math.inf
        self._since = {
            name: self._since.get(name, now) for name in pacing.expected(game) if name in game.ledger.runners
        }
        left_s = {name: since + length_s - now for name, since in self._since.items()}
        for name in sorted(name for name in left_s if left_s[name] <= 0):
            mark_away(game, name)
        return max(0, min(left_s.values(), default=math.inf))

    def needing_orders(self) -> list[RunnerStatus]:
        """Those whom the autopilot must get out. In downtime that is all, as the calendar waits while they are in."""
        game, all_out = self._game, self._game.settings.tempo.pace == "downtime"
        return [
            status
            for name, absence in sorted(game.ledger.away.items())
            if (status := game.ready.get(name))
            and (all_out or absence.orders or game.exposed(status))
            and not (name in game.ordered or status.at in game.ledger.written_off or game.is_asking(name))
            and len(absence.orders) < limits.AUTOPILOT_ORDERS
        ]

    async def steer(self, status: RunnerStatus) -> None:
        """Gives one order, which follows from the view and the orders before it. Raises WireError."""
        game, era = self._game, self._game.era
        view = await self._drawings.view(status.id, status.at)
        if era != game.era or all(each.id != status.id for each in self.needing_orders()):
            return
        orders = game.ledger.away[status.id].orders
        line, free = _way_out(view, orders[-_ORDERS_RECALLED:])
        orders.append(line)
        game.give(Input(runner=status.id, order=Input.Order(text=line, free=free)))
        if len(orders) == limits.AUTOPILOT_ORDERS:
            game.note(status.at, Events.autopilot_gave_up, f"The autopilot finds no way out for {status.name}.")


def _way_out(view: View, recent: Iterable[str]) -> tuple[str, bool]:
    tried = [*recent]
    fresh = View(at=view.at, jacked_in=True, scene=view.scene)
    fresh.offers.extend(offer for offer in view.offers if tried.count(offer.line) < _CAUTIOUS.patience)
    line = Tactics(_CAUTIOUS, WAY_OUT).choose(fresh) or "wait"
    return line, is_free(line, view)
