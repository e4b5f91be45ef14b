"""What the keeper does for its nodes: it briefs them, finds their peers, and takes the orders that they bring."""

from collections import Counter, defaultdict

import trio

from netd.core import limits
from netd.core.names import slug
from netd.keeper import history, pacing, questions
from netd.keeper.clock import Clock
from netd.keeper.seats import Seats
from netd.keeper.status import CONTINUE, clock_view, is_due, question_for, seat_view, status_of
from netwire import rate_limits, rpcs
from netwire.v1.gm_pb2 import Nothing, Process, Text
from netwire.v1.internal_pb2 import Batch, Briefing, Greeting, Input, News, Submission
from netwire.v1.play_pb2 import LookRequest, Seat
from netwire.v1.view_pb2 import View
from netwire.wire import Refused, Service, Unreachable

_GIVE_WAY = LookRequest(until=LookRequest.SETTLED, wait_s=1)


class NodeService:
    def __init__(self, clock: Clock, seats: Seats, process: Process) -> None:
        self._process = process  # the keeper's own
        self._clock = clock
        self._game = clock.game
        self._seats = seats
        self._hasty: dict[str, trio.Lock] = defaultdict(trio.Lock)  # by runner
        self._submitting: Counter[str] = Counter()  # by seat

    def service(self) -> Service:
        return {
            rpcs.HELLO: self.hello,
            rpcs.LOCATE: self.locate,
            rpcs.WHOIS: self.whois,
            rpcs.SUBMIT: self.submit,
            rpcs.DELIVER: self.hold_mail,
            rpcs.RELAY: self.dead_end,
        }

    async def hello(self, greeting: Greeting, key: str) -> Briefing:
        self._seats.admit_node(key)
        game = self._game
        game.commit()
        if greeting.address:
            self._clock.hosts.greet(greeting)
            return Briefing()
        briefing = Briefing(moment=game.moment(), last_beat=game.store.last_step(greeting.node))
        briefing.moment.world = version = greeting.world or game.ledger.world
        current = version == game.ledger.world
        world_version = game.world_version if current else game.store.world_version(version, only=greeting.node)
        if not world_version or greeting.node not in world_version.preps:
            raise Refused(f"This campaign has no system '{greeting.node}'.")
        briefing.rules, briefing.world, briefing.prep = (
            world_version.rules,
            world_version.world,
            world_version.preps[greeting.node],
        )
        return briefing

    async def locate(self, node: Text, key: str) -> Text:
        self._seats.admit_node(key)
        if node.text in self._game.ledger.written_off:  # the keeper stands in for it
            return Text(text=self._process.address)
        return Text(text=await self._clock.hosts.locate(node.text))

    async def hold_mail(self, batch: Batch, key: str) -> Nothing:
        self._seats.admit_node(key)
        game = self._game
        if batch.node not in game.ledger.written_off or len(batch.rewinds) != game.era:
            raise Unreachable(f"The keeper no longer takes mail for {batch.node}.")
        game.store.hold(batch)
        game.dirty = True
        game.commit()
        return Nothing()

    async def dead_end(self, submission: Submission, key: str) -> View:
        self._seats.admit_node(key)
        raise Unreachable("A system on your line has stopped answering. Tell the GM.")

    async def whois(self, seat_key: Text, key: str) -> Seat:
        self._seats.admit_node(key)
        return self._seats.whose(seat_key.text)

    async def submit(self, submission: Submission, key: str) -> News:
        """Each node bounds a seat's calls to itself, but a seat could call at every node, and they all end here."""
        self._seats.admit_node(key)
        if self._submitting[submission.seat.id] >= rate_limits.SEAT_CALLS:
            raise Unreachable(f"A seat may have {rate_limits.SEAT_CALLS:,} calls open at once.")
        self._submitting[submission.seat.id] += 1
        try:
            return await self._submit(submission)
        finally:
            self._submitting[submission.seat.id] -= 1

    async def _submit(self, submission: Submission) -> News:
        clock = self._clock
        clock.hosts.used(submission.node)
        if submission.order.text:
            await self._give_way(submission.seat.runner)
        seat, order = self._seats.current(submission.seat.id), submission.order
        refusal, taken = "", False
        if order.text:
            try:
                taken = not self._game.is_new(seat.id, order.id) or self._take(seat, submission)
            except Refused as error:
                refusal = str(error)
                if submission.final:
                    self._game.refuse(seat.id, order.id, refusal)
        look = order.look if taken or not order.text else LookRequest(until=LookRequest.NOW)
        await clock.wait(look, lambda: is_due(clock, seat) or bool(question_for(clock.game, seat)))
        seen = self._view(self._seats.current(seat.id), order.look.after)
        seen.refusal = refusal
        return News(view=seen, moment=self._game.moment(), taken=taken)

    async def _give_way(self, runner: str) -> None:
        """Lets the clock settle between one runner's orders, or a stream of free ones would hold the turn for ever."""
        if self._hasty[runner].locked() or (not self._clock.settled and runner in self._game.ordered):
            async with self._hasty[runner]:
                await self._clock.wait(_GIVE_WAY)

    def _take(self, seat: Seat, submission: Submission) -> bool:
        """Stores the order or the answer, unless it should first be checked by the node that holds the runner."""
        game, order, status = self._game, submission.order, status_of(self._game, seat)
        if question := question_for(game, seat):
            if order.question not in ("", question.id):
                raise Refused("That question is no longer open.")
            questions.answer(game, question.id, order.text)
            self._clock.absences.heard_from(seat.runner)
        elif order.question:
            raise Refused("That question is no longer open.")
        elif order.dice and not seat.real_dice:
            raise Refused("The GM has not allowed this seat real dice.")
        elif status.in_transit and seat.role == Seat.PLAYER and slug(order.text) == CONTINUE.line:
            self._clock.absences.heard_from(seat.runner)
            self._end_hold(seat)
        elif status.at != submission.node and not status.in_transit:
            return False
        elif submission.present and not submission.final and submission.outlook != self._clock.drawings.outlook():
            raise Refused("The order must be checked again.")  # which the node does, having caught up
        elif submission.refusal:
            raise Refused(submission.refusal)
        elif seat.runner in game.ordered and self._waiting(seat.runner) >= limits.QUEUED_INPUTS:
            raise Refused(f"You have {limits.QUEUED_INPUTS} orders waiting already.")
        else:
            # Nobody can check an order for a runner in transit. As a free one, it is looked at as soon as they land.
            free = submission.free or not submission.present
            given = Input.Order(
                text=order.text, dice=order.dice, free=free, program=seat.program, label=submission.label
            )
            self._give(seat, Input(runner=seat.runner, order=given), timed=not submission.free)
        self._clock.poke()
        game.store.remember(seat.id, order.id)
        return True

    def _give(self, seat: Seat, given: Input, *, timed: bool) -> None:
        game = self._game
        if seat.role == Seat.PLAYER:
            self._clock.absences.heard_from(seat.runner)
        game.forget_undone()
        first, chained, rest = given.order.text.partition(";")
        if slug(first) == "back":  # it has done its work, and a node would now find that the player is not away
            given.order.text = rest.strip()
        if not given.order.text:
            return
        if slug(given.order.text.split()[0]) != "say":  # talk is nothing that a GM would undo
            history.record(game, given=given)
            if timed or chained:
                self._end_hold(seat)
        game.give(given)

    def _end_hold(self, seat: Seat) -> None:
        """An NPC's bot cannot end it while a player is in the Net."""
        game = self._game
        game.settings.held = game.settings.held and status_of(game, seat).npc and pacing.players_in(game)

    def _waiting(self, runner: str) -> int:
        return sum(given.runner == runner for given in self._game.ledger.inputs)

    def _view(self, seat: Seat, after: int) -> View:
        """The clock's half of a view. The node that holds the runner adds the rest."""
        game, clock, status = self._game, self._clock, status_of(self._game, seat)
        seen = seat_view(clock, seat)
        seen.MergeFrom(clock_view(clock, seat))
        events, seen.cursor = game.store.page(seat.runner, after)
        seen.events.extend(events)
        seen.more, seen.settled = seen.cursor < game.store.cursor(seat.runner), clock.settled
        seen.door = clock.hosts.describe(status.line[0] if status.line else status.home).address
        return seen
