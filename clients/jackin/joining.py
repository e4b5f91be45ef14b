"""Asking the GM for a seat, with the invite in a party's code."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import trio

from netwire import rpcs
from netwire.bridge import GrpcWire
from netwire.invites import read_invite
from netwire.v1.gm_pb2 import Invitation, Nothing, Text
from netwire.v1.join_pb2 import Application, RunnerChoices, Verdict
from netwire.v1.prep_pb2 import Upload
from netwire.wire import Refused, Wire, WireError


class Applicant:
    """Calls raise Refused, Denied or Unreachable."""

    def __init__(self, wire: Wire, keeper: str, key: str) -> None:
        self._wire, self._keeper, self._key = wire, keeper, key

    async def choices(self) -> RunnerChoices:
        """The runners that can be picked, and the patterns that a new one can start as."""
        return await self._wire.call(self._keeper, rpcs.JOIN_CHOOSE, Nothing(), self._key)

    async def ask(
        self,
        player: str,
        *,
        runner: str = "",
        name: str = "",
        pattern: str = "",
        numbers: Mapping[str, int] | None = None,
        file: Path | None = None,
    ) -> Invitation:
        """Picks a `runner`, imports a `file`, or makes a runner of that `name`, and waits until the GM agrees.

        Cancelling the call withdraws the request.
        """
        ticket = Text(text=secrets.token_hex(16))
        wish = Application(
            ticket=ticket.text, player=player, runner=runner, name=name, pattern=pattern, numbers=numbers
        )
        if file:
            with file.open("rb") as opened:  # one byte too many is enough for the keeper to refuse it
                wish.file.CopyFrom(Upload(name=file.name, content=opened.read((await self.choices()).import_bytes + 1)))
        try:
            verdict = await self._wire.call(self._keeper, rpcs.JOIN_ASK, wish, self._key)
            while verdict.state == Verdict.WAITING:
                verdict = await self._wire.call(self._keeper, rpcs.JOIN_WAIT, ticket, self._key)
        except (trio.Cancelled, KeyboardInterrupt):
            with trio.move_on_after(2, shield=True), suppress(WireError):
                await self._wire.call(self._keeper, rpcs.JOIN_WITHDRAW, ticket, self._key)
            raise
        if verdict.state != Verdict.AGREED:
            raise Refused("The GM has turned the request down.")
        return verdict.invitation


@asynccontextmanager
async def connect_applicant(invite: str) -> AsyncIterator[Applicant]:
    keeper, key, authority = read_invite(invite)
    with GrpcWire(authority) as wire:
        yield Applicant(wire, keeper, key)
