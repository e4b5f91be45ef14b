"""The clock: it opens beats, has the nodes step, and rests when nothing more can happen.

It is always in one `State`. From DECIDING it goes to any of the others, and each of those leads back to it:

    STEPPING   a beat is open, until every node in it has reported or the GM rewinds
    HELD       a backup or a rewind has `hold`, and no beat may open
    RESTING    the game waits for an order, the GM or the wall clock, until `poke` or a time-out

While it is STEPPING, each node that has yet to report is a `_Step`. That is being played, or else it is stopped by a
question or by a node that does not answer. The clock is *settled* when it rests, or when only questions stop it.
"""

import math
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import trio

from netd.core import limits
from netd.core.names import slug
from netd.keeper import pacing
from netd.keeper.drawings import Drawings
from netd.keeper.game_state import GameState
from netd.keeper.hosts import Hosts
from netd.node.logs import Log
from netwire import rpcs
from netwire.v1.internal_pb2 import Baton, Beat, Moment, Report
from netwire.v1.play_pb2 import LookRequest, Seat
from netwire.v1.view_pb2 import Question
from netwire.wire import LONGEST_WAIT_S, Refused, Request, Response, Rpc, Wire, WireError

_FIRST_RETRY_S, _SLOWEST_RETRY_S = 0.01, 2.0
_WALL_CHECK_S = 30  # the wall clock can be set, and goes on while a laptop sleeps
_FAULTS_SHOWN = 20
_CHOICES_SHOWN = 12
_COMMIT_S = 0.02  # an order that nobody has been told of waits so long for others to share its commit

T = TypeVar("T")


class State(Enum):
    DECIDING = auto()
    STEPPING = auto()
    HELD = auto()
    RESTING = auto()


@dataclass
class _Step:
    beat: Beat
    question: Question | None = None
    holdup: str = ""  # why the node does not answer


class _Signal:
    """Wakes whoever is waiting, any number of times."""

    def __init__(self) -> None:
        self._lot = trio.lowlevel.ParkingLot()
        self.wait = self._lot.park
        self.send = self._lot.unpark_all


def _outlook(clock: "Clock") -> bytes:
    """What a view depends on of the whole Net, but for the turn."""
    moment = Moment.FromString(clock.game.moment().SerializeToString())
    moment.turn = 0
    return moment.SerializeToString()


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
        self._steps: dict[str, _Step] = {}  # by node
        self._standing: dict[str, str] = {}
        self._bugs: deque[str] = deque(maxlen=_FAULTS_SHOWN)
        self._arranged: tuple[int, list[str]] | None = None
        self._known: dict[object, Any] = {}
        self.drawings = Drawings(game, self.call, partial(self.recall, _outlook))
        self._live_since: tuple[float, int] | None = None  # a time on trio's clock, and the turn that it was then

    # What others see of it.

    @property
    def stamp(self) -> str:
        return f"{self._boot}.{self._changes}"

    @property
    def settled(self) -> bool:
        if self.state is State.STEPPING:
            return bool(self._steps) and all(step.question for step in self._steps.values())
        return self.state is State.RESTING

    @property
    def questions(self) -> list[Question]:
        return [step.question for step in self._steps.values() if step.question]

    @property
    def faults(self) -> list[str]:
        holdups = (step.holdup for step in self._steps.values())
        return [*filter(None, [*self.hosts.faults(), *holdups, *self._standing.values(), *self._bugs])]

    def recall(self, work_out: Callable[["Clock"], T]) -> T:
        """Works something out once for each stamp. The result is shared: do not change it."""
        if work_out not in self._known:
            self._known[work_out] = work_out(self)
        found: T = self._known[work_out]
        return found

    def question_for(self, seat: Seat) -> Question | None:
        return next((each for each in self.questions if each.runner == seat.runner and seat.role == Seat.PLAYER), None)

    def is_lost(self, node: str) -> bool:
        return self.hosts.describe(node).state == "lost" or (node in self._steps and bool(self._steps[node].holdup))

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

    def answer(self, question: str, text: str) -> None:
        step = next((each for each in self._steps.values() if each.question and each.question.id == question), None)
        if not (step and step.question):
            raise Refused("That question is no longer open.")
        choices = list(step.question.choices)
        if not (chosen := next((each for each in choices if slug(each) == slug(text)), None)):
            shown = choices if len(choices) <= _CHOICES_SHOWN else [*choices[:3], "…", *choices[-2:]]
            raise Refused(f"{step.question.text} Answer with one of: {', '.join(shown)}.")
        step.beat.answers.append(chosen)
        step.question = None
        self.game.settings.deadline = 0
        self.poke()

    def rewind(self, turns: int) -> None:
        self.game.rewind(turns)
        self.drawings.forget()
        self._beat_scope.cancel()
        self._steps.clear()
        self.retime()

    def retime(self) -> None:
        """Starts the live pace and the turn timer afresh."""
        self._live_since, self.game.settings.deadline = None, 0
        self.poke()

    def _announce(self) -> None:
        self._changes += 1
        self._known.clear()
        self._changed.send()
        if self.settled:
            self._rested.send()

    # The loop.

    async def run(self) -> None:
        game = self.game
        while True:
            self.state = State.DECIDING
            self._arrange()
            if self.hold.locked() and not game.ledger.open:
                self.state = State.HELD
                async with self.hold:
                    pass
            elif not pacing.go_on(game, self._live_turn):
                await self._rest()
            elif game.ledger.open:
                with trio.CancelScope() as self._beat_scope:
                    await self._play_beat()
            else:  # nothing happens in this turn, so it need not be stored until someone looks
                self._announce()
                await trio.lowlevel.checkpoint()

    def _live_turn(self) -> int:
        """The turn that the wall clock has reached, if the game is following it."""
        game = self.game
        ledger, tempo = game.ledger, game.settings.tempo
        if tempo.pace != "live" or pacing.ration_spent(game) or max(ledger.advance_to, ledger.jump_to) > ledger.turn:
            self._live_since = None
            return 0
        since, turn = self._live_since = self._live_since or (trio.current_time(), ledger.turn)
        return turn + int((trio.current_time() - since) / tempo.turn_s + 1e-6)

    def _timer_left_s(self, length_s: float) -> float:
        """Starts the turn timer unless it is running. It is stored, so that a restart does not reset it."""
        game = self.game
        if not length_s or game.settings.tempo.pace == "paused":
            return math.inf
        if not game.settings.deadline:
            game.settings.deadline, game.dirty = game.wall() + length_s, True
            game.commit()
        return game.settings.deadline - game.wall()

    async def _rest(self) -> None:
        game, waits = self.game, [math.inf]
        tempo = game.settings.tempo
        if tempo.timer_s and any(pacing.awaited(game)) and not pacing.ration_spent(game):
            waits.append(self._timer_left_s(tempo.timer_s))
        if (wall_time := game.timetable.next_time(True)) is not None:
            waits.append(min(wall_time - game.wall(), _WALL_CHECK_S))
        if self._live_since:
            since, turn = self._live_since
            waits.append(since + (game.ledger.turn + 1 - turn) * tempo.turn_s - trio.current_time())
        if game.store.database.in_transaction:
            waits.append(_COMMIT_S)
        self.state = State.RESTING
        self._rested.send()
        with trio.move_on_after(max(min(waits), 0.001)):
            await self._poked.wait()
            return
        if game.store.database.in_transaction:
            game.dirty = True
            game.commit()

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
        self.state, self._steps = State.STEPPING, {beat.node: _Step(beat) for beat in game.ledger.open}
        first = game.ledger.open[0]
        if first.number == first.lease.first_beat and not first.answers and await self._play_lease(first):
            return
        async with trio.open_nursery() as nursery:
            for index, step in enumerate(self._steps.values()):
                nursery.start_soon(self._step, index, step, reports)
        if not self._beat_scope.cancel_called:
            game.close_beat(reports)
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
            self.game.close_beat({node: report})
            self.hosts.used(node)
            latest.pop(node, None)
            latest[node] = report
            self.report(report.fault)
        self.drawings.note(latest)
        self._announce()
        return bool(latest)

    async def _step(self, index: int, step: _Step, reports: dict[str, Report]) -> None:
        beat = step.beat
        while (report := await self._call_until_answered(step)) and report.HasField("question"):
            report.question.id = f"{self.game.era}.{beat.number}.{index}.{len(beat.answers)}"
            await self._ask(step, report.question)
        if report:
            reports[beat.node] = report
            self.report(report.fault)
        self._steps.pop(beat.node, None)
        if self.settled:
            self._announce()

    async def _call_until_answered(self, step: _Step) -> Report | None:
        """Gives None if the GM writes the node off instead."""
        beat, store, delay_s = step.beat, self.game.store, _FIRST_RETRY_S
        while beat.node not in self.game.ledger.written_off:
            try:
                for batch in (held := store.held(beat.node)):
                    batch.rewinds.extend(beat.moment.rewinds)
                    await self.call(beat.node, rpcs.DELIVER, batch)
                if held:
                    store.release(beat.node)
                return await self.call(beat.node, rpcs.STEP, beat)
            except WireError as error:
                holdup = f"The clock waits for {beat.node}. {error}"
                if step.holdup != holdup:
                    step.holdup = holdup
                    self._log.warning("step failed", turn=beat.moment.turn, peer=beat.node, cause=str(error))
                    self._announce()
                with trio.move_on_after(delay_s):
                    await self._poked.wait()
                delay_s = min(2 * delay_s, _SLOWEST_RETRY_S)
        return None

    async def _ask(self, step: _Step, question: Question) -> None:
        await trio.lowlevel.checkpoint_if_cancelled()  # by a rewind, which has come with the report
        game, step.question, step.holdup = self.game, question, ""
        self._announce()
        while step.question:
            tempo = game.settings.tempo
            left_s = self._timer_left_s(tempo.timer_s or limits.LIVE_QUESTION_S * (tempo.pace == "live"))
            if left_s <= 0:
                self.answer(question.id, question.default)
                break
            with trio.move_on_after(left_s):
                await self._poked.wait()
        self._live_since = None
        game.commit()
