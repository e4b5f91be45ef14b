"""Pushing changes to the screens that are open.

A screen shows one message: a View, a Party or a NetStatus. That is the merge of named *parts*, which change at their
own times. One task watches the clock, and wakes only the screens that have news. Those that have missed nothing but
the passing of time catch up together, every few seconds. So an order costs little more for screens that it does not
concern.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import islice
from typing import NamedTuple

import trio
from google.protobuf.message import Message

from netd.core import limits, privacy
from netd.keeper import news
from netd.keeper import status as statuses
from netd.keeper.clock import Clock
from netd.keeper.drawings import for_each, pooled
from netd.keeper.seats import Seats
from netd.keeper.store import GM, party_reader
from netwire import rate_limits
from netwire.v1.gm_pb2 import NetStatus
from netwire.v1.play_pb2 import JoinCode, LookRequest, Party, Seat
from netwire.v1.view_pb2 import Chart, Event, View
from netwire.wire import LONGEST_WAIT_S, Unreachable, WireError

_SETTLE = LookRequest(until=LookRequest.SETTLED, wait_s=0.1)  # a long advance is shown as it goes
_BREATH_S = 0.05  # between updates, so that a busy Net cannot swamp a phone
_INFORMANTS = 8  # a TV's jobs and news are those known to so many of a party, and to all who are jacked in

Parts = dict[str, Message | None]  # a part that is None has gone


class Update(NamedTuple):
    blank: Message  # of the kind that the parts are
    parts: Parts  # those that may have changed
    events: list[Event]
    cursor: int
    afresh: bool  # the earlier events no longer count


class _Screen(ABC):
    blank: Message
    reader: str  # whose feed it shows

    def __init__(self, clock: Clock, seat: Seat) -> None:
        self.clock, self.game, self.seat = clock, clock.game, seat
        self.woken = trio.Event()
        self.stamp = ""  # of the clock, when it was last updated
        self.leisurely = True  # the next update is to bring what can wait, too

    def has_news(self) -> bool:
        """Whether anything has changed that cannot wait. It is asked after every order, so it must be quick."""
        return True

    @abstractmethod
    async def parts(self) -> Parts: ...


class _PlayerScreen(_Screen):
    blank = View()

    def __init__(self, clock: Clock, seat: Seat) -> None:
        super().__init__(clock, seat)
        self.reader = seat.runner
        self._gist: object = None
        self._scene: View | None = None
        self._chart = b""

    def _look(self) -> tuple[object, str, bool]:
        """The gist of the clock's half of the view, where the runner is, and whether each turn matters to them."""
        clock, runner = self.clock, self.seat.runner
        status, ordered = statuses.status_of(self.game, self.seat), runner in self.game.ordered
        playing = ordered or (status.jacked_in and status.due)
        own = (
            ordered,
            self.game.store.cursor(runner),
            statuses.question_for(self.game, self.seat),
            status.SerializeToString(),
            status.in_transit and statuses.is_due(clock, self.seat),
        )
        shared = statuses.clock_view(clock, self.seat)
        # Whom else the turn waits for is news to one who has given their order, and can wait for one who has not.
        gist = (own, shared.pace, clock.drawings.outlook(), playing and shared.turn, ordered and [*shared.waiting_for])
        return gist, "" if status.in_transit else status.at, playing

    def has_news(self) -> bool:
        (gist, at, playing), seat = self._look(), self.seat
        stale = self.clock.drawings.is_stale
        return gist != self._gist or bool(at and stale(seat.runner, at, seat.program, self._scene, by_turn=playing))

    async def parts(self) -> Parts:
        clock, seat = self.clock, self.seat
        gist, at, _ = self._look()
        parts: Parts = {"clock": statuses.clock_view(clock, self.seat)}
        if gist != self._gist:
            parts["seat"] = statuses.seat_view(clock, seat)
        scene = await clock.drawings.view(seat.runner, at, seat.program) if at else None
        if scene is not self._scene:
            parts["scene"] = scene
        if at and (chart := await clock.drawings.chart(seat.runner, at)) != self._chart:
            parts["chart"], self._chart = View(chart=Chart.FromString(chart)), chart
        self._gist, self._scene = gist, scene
        return parts


class _TableScreen(_Screen):
    """It has the scenes of the runners who are jacked in, how the others are, and the party's jobs and boards."""

    blank = Party()

    def __init__(self, clock: Clock, seat: Seat, join_code: Callable[[str], JoinCode]) -> None:
        super().__init__(clock, seat)
        self.reader = party_reader(seat.party)
        self._join_code, self._code = join_code, JoinCode()
        self._outlook, self._count, self._turn = b"", 0, 0
        self._members: dict[str, None] = {}  # in order
        self._scenes: dict[str, View | None] = {}  # of those who are jacked in
        self._charts: dict[str, bytes] = {}

    async def parts(self) -> Parts:
        game, drawings = self.game, self.clock.drawings
        parts: Parts = {"clock": statuses.party_clock(self.clock, self.seat.party)}
        if (code := self._join_code(self.seat.party)) != self._code:
            parts["join"], self._code = Party(join=code) if code.link else None, code
        if self._outlook != drawings.outlook():
            parts |= {f"runner {name}": None for name in self._members}
            self._members, self._scenes, self._charts = dict.fromkeys(game.world.members(self.seat.party)), {}, {}
            changed = self._members
        elif (self._count, self._turn) == (drawings.count, game.ledger.turn):  # an order has come, and nothing more
            return parts
        else:
            changed = dict.fromkeys(name for name in drawings.changed_since(self._count) if name in self._members)
        self._outlook, self._count, self._turn = drawings.outlook(), drawings.count, game.ledger.turn
        redrawn, informants = False, set(islice(self._members, _INFORMANTS))

        async def show(name: str) -> None:
            nonlocal redrawn
            if not (status := game.ledger.runners.get(name)):
                self._scenes.pop(name, None)
                return
            card, at = statuses.card(status), "" if status.in_transit else status.at
            scene = await drawings.view(name, at) if at and (card.jacked_in or name in informants) else None
            if name in changed or scene is not self._scenes[name]:
                if scene:
                    card.MergeFrom(privacy.notices_for_the_table(scene))
                if scene and card.jacked_in:
                    card.MergeFrom(View(scene=privacy.scene_for_the_table(scene), in_transit=scene.in_transit))
                parts[f"runner {name}"] = Party(runners=[card])
            if card.jacked_in:
                self._scenes[name] = scene
            else:
                self._scenes.pop(name, None)
            if at and name in changed and (chart := await drawings.chart(name, at)) != self._charts.get(name):
                self._charts[name], redrawn = chart, True

        parts |= {f"runner {name}": None for name in changed}  # in the party's order, whichever is drawn first
        await for_each(show, {**changed, **self._scenes})
        if redrawn:
            parts["chart"] = Party(chart=pooled([self._charts.get(name, b"") for name in self._members]))
        return parts


class _GmScreen(_Screen):
    blank = NetStatus()
    reader = GM

    def __init__(self, clock: Clock, seat: Seat, about: Callable[[], NetStatus]) -> None:
        super().__init__(clock, seat)
        self._about = about
        self._outlook = b""

    async def parts(self) -> Parts:
        parts: Parts = {"status": statuses.net_status(self.clock), "keeper": self._about()}
        outlook = self.clock.drawings.outlook()
        if moved := self._outlook != outlook:
            parts["chart"], self._outlook = NetStatus(chart=statuses.whole_chart(self.game)), outlook
        if moved or self.leisurely:
            nodes = statuses.nodes(self.clock)
            parts["nodes"] = NetStatus(nodes=(each for each in nodes if each.state != "asleep" or each.crashes))
        return parts


class Followers:
    def __init__(
        self, clock: Clock, seats: Seats, about: Callable[[], NetStatus], join_code: Callable[[str], JoinCode]
    ) -> None:
        """`about` gives what the GM is told of the keeper itself."""
        self._clock, self._seats, self._about, self._join_code = clock, seats, about, join_code
        self._screens: dict[_Screen, str] = {}  # each with its key
        self._by_key: Counter[str] = Counter()
        self._wanted = trio.Event()

    async def run(self) -> None:
        clock, stamp, caught_up_at = self._clock, "", trio.current_time()
        while True:
            if not self._screens:
                self._wanted = trio.Event()
                await self._wanted.wait()
                caught_up_at = trio.current_time()
            behind = any(screen.stamp != stamp or not screen.leisurely for screen in self._screens)
            with trio.move_on_at(caught_up_at + (limits.IDLE_SCREEN_S if behind else LONGEST_WAIT_S)):
                await clock.changed(stamp)
            if not clock.settled:
                await clock.wait(_SETTLE)
            stamp = clock.stamp
            if leisurely := trio.current_time() >= caught_up_at + limits.IDLE_SCREEN_S:
                caught_up_at = trio.current_time()
            for screen, key in self._screens.items():
                if leisurely or (screen.stamp != stamp and self._has_news(screen, key)):
                    screen.leisurely = leisurely
                    screen.woken.set()
            await trio.sleep(_BREATH_S)

    def _has_news(self, screen: _Screen, key: str) -> bool:
        try:
            screen.seat = self._seats.whose(key)
            return screen.has_news()
        except WireError:  # its own task will be told the same
            return True

    async def follow(self, key: str, after: int, era: int, send: Callable[[Update], Awaitable[None]]) -> None:
        """Sends the whole screen of a seat, and then each change, and something at least every 20 seconds.

        It starts with the events after a cursor of that era, or else with the latest few. Raises WireError.
        """
        seat, game = self._seats.whose(key), self._clock.game
        if self._by_key[key] >= rate_limits.SEAT_CALLS:
            raise Unreachable(f"A seat may have {rate_limits.SEAT_CALLS:,} screens open at once.")
        screen = self._open(seat)
        self._screens[screen] = key
        self._by_key[key] += 1
        self._wanted.set()
        try:
            while True:
                screen.seat, screen.stamp, screen.woken = self._seats.whose(key), self._clock.stamp, trio.Event()
                if afresh := era != game.era or not 0 <= after <= game.store.cursor(screen.reader):
                    after, era = -1, game.era
                events, after = game.store.page(screen.reader, after)
                if afresh and screen.reader == GM:
                    events[:0] = news.before_the_latest(game.store)
                more = after < game.store.cursor(screen.reader)
                parts = await screen.parts()
                game.commit()
                self._seats.whose(key)  # it may have been revoked meanwhile
                await send(Update(screen.blank, parts, events, after, afresh))
                if not more:
                    await screen.woken.wait()
        finally:
            del self._screens[screen]
            self._by_key -= Counter([key])

    def _open(self, seat: Seat) -> _Screen:
        if seat.role == Seat.GM:
            return _GmScreen(self._clock, seat, self._about)
        return _PlayerScreen(self._clock, seat) if seat.runner else _TableScreen(self._clock, seat, self._join_code)
