"""The clock: it opens beats, has the nodes step, and rests when nothing more can happen.

It is always in one `State`. From DECIDING it goes to any of the others, and each of those leads back to it:

    STEPPING   a beat is open, until every node in it has reported or the GM rewinds
    HELD       a backup or a rewind has `hold`, and no beat may open
    STEERING   an order is being chosen for a player who is away, or for an NPC on an errand
    RESTING    the game waits for an order, an answer, the GM or the wall clock, until `poke` or a time-out

The clock is *settled* when it rests.
"""

import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import trio

from netd.keeper import beats, pacing, questions, rivals
from netd.keeper.absences import Absences
from netd.keeper.drawings import Drawings
from netd.keeper.game_state import GameState
from netd.keeper.hosts import Hosts
from netd.node.drawings import outlook
from netd.node.logs import Log
from netwire import rpcs
from netwire.v1.internal_pb2 import Baton, Beat, Report
from netwire.v1.play_pb2 import LookRequest
from netwire.wire import LONGEST_WAIT_S, Request, Response, Rpc, Wire, WireError

_FIRST_RETRY_S, _SLOWEST_RETRY_S = 0.01, 2.0
_WALL_CHECK_S = 30  # the wall clock can be set, and goes on while a laptop sleeps
_FAULTS_SHOWN = 20
_STALL_S = 2  # behind the live pace by more than this, the missed turns are not played at a runner
_COMMIT_S = 0.02  # an order that nobody has been told of waits so long for others to share its commit

T = TypeVar("T")


class State(Enum):
    DECIDING = auto()
    STEPPING = auto()
    HELD = auto()
    STEERING = auto()
    RESTING = auto()


class _Signal:
    """Wakes whoever is waiting, any number of times."""

    def __init__(self) -> None:
        self._lot = trio.lowlevel.ParkingLot()
        self.wait = self._lot.park
        self.send = self._lot.unpark_all


def _outlook(clock: "Clock") -> bytes:
    return outlook(clock.game.moment())


class Clock:
    def __init__(self, game: GameState, hosts: Hosts, wire: Wire, log: Log) -> None:
        self.game = game
        self.hosts = hosts
        self._wire = wire
        self._log = log
        self._boot, self._changes = secrets.token_hex(4), 0
        self._changed, self._rested, self._poked = _Signal(), _Signal(), _Signal()
        self.state = State.DECIDING
        self.hold = trio.Lock()  # while it is held, no new beat opens and nothing is rewound
        self._beat_scope = trio.CancelScope()
        self._holdups: dict[str, str] = {}  # why each node that the clock waits for does not answer
        self._standing: dict[str, str] = {}
        self.fault_finders = [hosts.faults]  # each gives the faults of some other part of the keeper
        self._bugs: deque[str] = deque(maxlen=_FAULTS_SHOWN)
        self._arranged: tuple[int, list[str]] | None = None
        self._known: dict[object, Any] = {}
        self.drawings = Drawings(game, self.call, partial(self.recall, _outlook))
        self.absences = Absences(game, self.drawings)
        self._live_since: tuple[float, int] | None = None  # a time on trio's clock, and the turn that it was then

    # What others see of it.

    @property
    def stamp(self) -> str:
        return f"{self._boot}.{self._changes}"

    @property
    def settled(self) -> bool:
        return self.state is State.RESTING

    @property
    def faults(self) -> list[str]:
        found = (fault for find in self.fault_finders for fault in find())
        return [*filter(None, [*found, *self._holdups.values(), *self._standing.values(), *self._bugs])]

    def recall(self, work_out: Callable[..., T], *about: Hashable) -> T:
        """Works out `work_out(clock, *about)` once for each stamp. The result is shared: do not change it."""
        if (key := (work_out, about)) not in self._known:
            self._known[key] = work_out(self, *about)
        found: T = self._known[key]
        return found

    def is_lost(self, node: str) -> bool:
        return self.hosts.describe(node).state == "lost" or node in self._holdups

    async def wait(self, look: LookRequest, due: Callable[[], bool] = lambda: True) -> None:
        """Waits as the request says. What the game state then holds is durable, and so may be told."""
        wait_s = look.wait_s if look.HasField("wait_s") and 0 <= look.wait_s < LONGEST_WAIT_S else LONGEST_WAIT_S
        with trio.move_on_after(wait_s):
            if look.until == LookRequest.CHANGED:
                await self.changed(look.stamp)
            elif look.until != LookRequest.NOW:
                while not (self.settled and (look.until == LookRequest.SETTLED or due())):
                    await self._rested.wait()
        self.game.commit()

    async def changed(self, stamp: str) -> None:
        while stamp == self.stamp:
            await self._changed.wait()

    async def call(self, node: str, rpc: Rpc[Request, Response], request: Request) -> Response:
        response = await self._wire.call(await self.hosts.locate(node), rpc, request, self.game.settings.node_key)
        self.hosts.used(node)
        return response

    # What others do to it.

    def poke(self) -> None:
        """Call it after changing the game state."""
        self.game.dirty = True
        if self.state is State.RESTING:
            self.state = State.DECIDING
        self._poked.send()
        self._announce()

    def report(self, fault: str) -> None:
        """Shows the GM a fault that has been got past."""
        if fault and fault not in self._bugs:
            self._bugs.append(fault)

    def report_standing(self, subject: str, fault: str) -> None:
        """Shows the GM a fault for as long as it lasts. An empty one says that it is over."""
        self._standing[subject] = fault

    def leave_beat(self) -> None:
        """Call it after going back or forward in the history."""
        self.drawings.forget()
        self._beat_scope.cancel()
        self.retime()

    def retime(self) -> None:
        """Starts the live pace and every timer afresh."""
        self._live_since, self.game.settings.deadline = None, 0
        self.absences.restart_timers()
        for asking in self.game.ledger.asking:
            asking.asked_at = self.game.wall()
        self.poke()

    def _announce(self) -> None:
        self._changes += 1
        self._known.clear()
        self._changed.send()

    # The loop.

    async def run(self) -> None:
        game = self.game
        while True:
            self.state = State.DECIDING
            self._holdups.clear()
            self._arrange()
            if self.hold.locked() and not game.ledger.open:
                self.state = State.HELD
                async with self.hold:
                    pass
            elif game.ledger.away and not game.ledger.open and (absent := self.absences.needing_orders()):
                self.state = State.STEERING
                with trio.CancelScope() as self._beat_scope:
                    await self._until_answered(absent[0].at, partial(self.absences.steer, absent[0]))
                self._announce()
            elif game.story.state.errands and not pacing.finish_turn(game) and await self._play_rival():
                self._announce()
                await trio.lowlevel.checkpoint()
            elif not pacing.go_on(game, self._live_turn):
                if rivals.tend(game):  # whom the wall clock has just sent
                    self._announce()
                else:
                    await self._rest()
            elif game.ledger.open:
                with trio.CancelScope() as self._beat_scope:
                    await self._play_beat()
            else:  # nothing happens in this turn, so it need not be stored until someone looks
                self._announce()
                await trio.lowlevel.checkpoint()

    async def _play_rival(self) -> bool:
        """Says whether there was anything to do."""
        if rivals.tend(self.game):
            return True
        for status in (due := rivals.needing_orders(self.game)[:1]):
            self.state = State.STEERING
            with trio.CancelScope() as self._beat_scope:
                await self._until_answered(status.at, partial(rivals.steer, self.game, self.drawings, status))
        return bool(due)

    def _live_turn(self) -> int:
        """The turn that the wall clock has reached, if the game is following it."""
        game = self.game
        tempo, now = game.settings.tempo, trio.current_time()
        if (
            tempo.pace != "live"
            or pacing.is_stopped(game)
            or pacing.is_advancing(game)
            or game.settings.held
            or game.turn_is_asking
        ):
            self._live_since = None
            return 0
        since, turn = self._live_since = self._live_since or (now, game.ledger.turn)
        late_s = now - since - (game.ledger.turn + 1 - turn) * tempo.turn_s
        if late_s > min(_STALL_S, 2 * tempo.turn_s) and any(each.jacked_in for each in game.ledger.runners.values()):
            since, turn = self._live_since = now, game.ledger.turn
        return turn + int((now - since) / tempo.turn_s + 1e-6)

    def _next_alarm_s(self) -> float:
        """Acts on the timers that have run out, which gives 0. Otherwise gives the time until the next does."""
        game, tempo = self.game, self.game.settings.tempo
        if not (left_s := min(questions.take_defaults(game), self.absences.mark_idlers())):
            return 0
        waits = [left_s]
        if (
            tempo.timer_s
            and not (pacing.is_stopped(game) or game.settings.held or game.turn_is_asking)
            and pacing.awaited(game)
        ):
            if not game.settings.deadline:  # it is stored, so that a restart does not reset it
                game.settings.deadline, game.dirty = game.wall() + tempo.timer_s, True
                game.commit()
            waits.append(game.settings.deadline - game.wall())
        if (wall_time := game.next_time(True)) is not None and not game.turn_is_asking:
            waits.append(min(wall_time - game.wall(), _WALL_CHECK_S))
        if self._live_since:
            since, turn = self._live_since
            waits.append(since + (game.ledger.turn + 1 - turn) * tempo.turn_s - trio.current_time())
        if tempo.pace == "downtime":
            waits.append(1)
        if game.store.database.in_transaction:
            waits.append(_COMMIT_S)
        return max(min(waits), 0.001)

    async def _rest(self) -> None:
        if not (wait_s := self._next_alarm_s()):
            self._announce()
            await trio.lowlevel.checkpoint()
            return
        self.state = State.RESTING
        self._rested.send()
        with trio.move_on_after(wait_s):
            await self._poked.wait()
            return
        if self.game.store.database.in_transaction:
            self.game.dirty = True
            self.game.commit()

    def _arrange(self) -> None:
        ledger = self.game.ledger
        if not ledger.open and self._arranged != (state := (ledger.world, list(ledger.offline))):
            was_offline, offline = set(self._arranged[1] if self._arranged else ()), set(ledger.offline)
            self._arranged = state
            systems = (*self.game.world.ldls, *self.game.world.forts)
            self.hosts.arrange([name for name in systems if name not in offline], offline - was_offline)

    async def _play_beat(self) -> None:
        game = self.game
        self._known.clear()  # opening a beat changes the game state, and not the stamp
        game.commit()
        reports: dict[str, Report] = {}
        self.state, first = State.STEPPING, game.ledger.open[0]
        if first.number == first.lease.first_beat and await self._play_lease(first):
            return

        async def step(beat: Beat) -> None:
            reports[beat.node] = await self._step(beat)

        async with trio.open_nursery() as nursery:
            for beat in game.ledger.open:
                nursery.start_soon(self._until_answered, beat.node, partial(step, beat))
        if not self._beat_scope.cancel_called:
            beats.close_beat(game, reports)
            self.drawings.note(reports)
            self._announce()

    async def _play_lease(self, first: Beat) -> bool:
        """Says whether any beat was closed. Those that were not are played one by one, which shows what stops them."""
        try:
            played = await self.call(first.node, rpcs.PLAY_ON, Baton(beat=first))
        except WireError:
            return False
        await trio.lowlevel.checkpoint_if_cancelled()  # by a rewind, which has come with the reports
        latest: dict[str, Report] = {}
        for report in played.reports:
            node = self.game.ledger.open[0].node
            beats.close_beat(self.game, {node: report})
            self.hosts.used(node)
            latest.pop(node, None)
            latest[node] = report
            self.report(report.fault)
        self.drawings.note(latest)
        self._announce()
        return bool(latest)

    async def _step(self, beat: Beat) -> Report:
        for batch in (held := self.game.store.held(beat.node)):
            batch.rewinds.extend(beat.moment.rewinds)
            await self.call(beat.node, rpcs.DELIVER, batch)
        if held:
            self.game.store.release(beat.node)
        report = await self.call(beat.node, rpcs.STEP, beat)
        self.report(report.fault)
        return report

    async def _until_answered(self, node: str, attempt: Callable[[], Awaitable[None]]) -> None:
        """Repeats a call to a node until it works, or until the GM writes the node off."""
        delay_s = _FIRST_RETRY_S
        while node not in self.game.ledger.written_off:
            try:
                await attempt()
                break
            except WireError as error:
                if self._holdups.get(node) != (holdup := f"The clock waits for {node}. {error}"):
                    self._holdups[node] = holdup
                    self._log.warning("step failed", turn=self.game.ledger.turn, peer=node, cause=str(error))
                    self._announce()
                with trio.move_on_after(delay_s):
                    await self._poked.wait()
                delay_s = min(2 * delay_s, _SLOWEST_RETRY_S)
        self._holdups.pop(node, None)
