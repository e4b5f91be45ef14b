"""A player's seat: give orders, and see what the runner sees."""

import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

import trio

from netwire import rpcs
from netwire.bridge import GrpcWire
from netwire.invites import read_invite
from netwire.v1.play_pb2 import EnterRequest, Entrance, LookRequest, OrderRequest
from netwire.v1.view_pb2 import Event, View
from netwire.wire import Refused, Unreachable, Wire

T = TypeVar("T")

_FIRST_RETRY_S, _SLOWEST_RETRY_S = 0.02, 0.5


class Player:
    """Calls raise Refused, Denied, or after `patience_s` without an answer, Unreachable."""

    def __init__(self, wire: Wire, keeper: str, key: str, *, patience_s: float = 30) -> None:
        self.view = View()  # the latest
        self.events: list[Event] = []  # all so far; a rewind shortens it
        self.entrance = Entrance()
        self.patience_s = patience_s
        self._wire, self._keeper, self._key = wire, keeper, key
        self._entry_address = ""

    async def enter(self) -> View:
        """Takes the seat. Raises Unreachable at once if the Net is down."""
        await self._find_entry_address()
        return await self.look(LookRequest.NOW)

    async def look(
        self, until: LookRequest.Until = LookRequest.SETTLED, *, chart: bool = False, wait_s: float | None = None
    ) -> View:
        """Waits as `until` says: for as long as it takes, or with `wait_s` for that long at most."""
        return await self._send(OrderRequest(), until, chart, wait_s)

    async def order(
        self,
        text: str,
        *,
        dice: Sequence[int] = (),
        until: LookRequest.Until = LookRequest.DUE,
        chart: bool = False,
        wait_s: float | None = None,
    ) -> View:
        """Gives an order, exactly once however often it must be resent, and waits until the runner is due again."""
        if not text.strip():
            raise Refused("The order is empty.")
        return await self._send(OrderRequest(text=text, dice=dice, id=uuid.uuid4().hex), until, chart, wait_s)

    async def answer(self, text: str, *, until: LookRequest.Until = LookRequest.DUE) -> View:
        """Answers the question in the latest view."""
        if not self.view.HasField("question"):
            raise Refused("No question is open.")
        return await self._send(OrderRequest(text=text, question=self.view.question.id, id=uuid.uuid4().hex), until)

    async def _send(
        self, request: OrderRequest, until: LookRequest.Until, chart: bool = False, wait_s: float | None = None
    ) -> View:
        request.look.CopyFrom(LookRequest(until=until, stamp=self.view.stamp, chart=chart, wait_s=wait_s))
        while True:
            request.look.after, era = self.view.cursor, self.view.era
            seen = await persist(lambda: self._call(request), self.patience_s)
            complete = self._take(seen, request.look.after, era)
            if seen.refusal:
                raise Refused(seen.refusal)
            reached = wait_s is not None or _reached(seen, request.look)
            if reached and complete:
                return seen
            request.text = ""
            if reached:
                request.look.until = LookRequest.NOW

    def _take(self, seen: View, after: int, era: int) -> bool:
        """Makes it the latest view, and says whether every event has now been read. Calls may overlap."""
        if era != self.view.era or after > self.view.cursor:  # another call has already started the events afresh
            return False
        if seen.era != era or seen.cursor < after:  # a rewind, or a restored backup
            self.events.clear()
            self.view = View.FromString(seen.SerializeToString())
            self.view.cursor, self.view.more = 0, seen.cursor > 0
            return seen.cursor == 0
        if seen.cursor >= self.view.cursor:
            self.events += seen.events[self.view.cursor - after :]
            self.view, self._entry_address = seen, seen.door or self._entry_address
        return not seen.more

    async def _find_entry_address(self) -> None:
        self.entrance = await self._wire.call(self._keeper, rpcs.ENTER, EnterRequest(), self._key)
        self._entry_address = self.entrance.door
        if not self._entry_address:
            raise Refused("This seat has no runner.")

    async def _call(self, request: OrderRequest) -> View:
        try:
            if not self._entry_address:
                await self._find_entry_address()
            if request.text:
                return await self._wire.call(self._entry_address, rpcs.ORDER, request, self._key)
            return await self._wire.call(self._entry_address, rpcs.LOOK, request.look, self._key)
        except Unreachable:
            self._entry_address = ""
            raise


async def persist(call: Callable[[], Awaitable[T]], patience_s: float) -> T:
    """Repeats a call that gets no answer, until that long after its first failure."""
    give_up, delay_s = None, _FIRST_RETRY_S
    while True:
        try:
            return await call()
        except Unreachable:
            give_up = give_up or trio.current_time() + patience_s
            if trio.current_time() >= give_up:
                raise
        await trio.sleep(delay_s)
        delay_s = min(2 * delay_s, _SLOWEST_RETRY_S)


def _reached(seen: View, look: LookRequest) -> bool:
    if look.until == LookRequest.CHANGED:
        return seen.stamp != look.stamp
    if look.until == LookRequest.DUE:
        return seen.settled and (seen.due or seen.HasField("question"))
    return seen.settled or look.until == LookRequest.NOW


@asynccontextmanager
async def connect(invite: str) -> AsyncIterator[Player]:
    """Takes the seat that an invite is for. Leaving it changes nothing in the game."""
    keeper, key, authority = read_invite(invite)
    with GrpcWire(authority) as wire:
        player = Player(wire, keeper, key)
        await player.enter()
        yield player
