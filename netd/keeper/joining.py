"""Requests for a seat.

The key in a party's code is no seat, so every other call turns it away. Whoever has it can ask, with a ticket of their
own choosing, and the ticket is later exchanged for the seat. Requests are not stored: after a restart, one asks again.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

import trio

from netd.campaign import newcomers
from netd.campaign.load import Campaign
from netd.core import limits
from netd.core.events import Events
from netd.core.imports import tidy
from netd.core.names import slug
from netd.core.shapes import dump
from netd.keeper import world_versions
from netd.keeper.keeper import Keeper
from netwire import rpcs
from netwire.v1.gm_pb2 import CodeRequest, Decision, Invitation, Nothing, SeatRequest, Text
from netwire.v1.internal_pb2 import WorldVersion
from netwire.v1.join_pb2 import Application, RunnerChoices, Verdict
from netwire.v1.play_pb2 import JoinCode, Seat
from netwire.wire import LONGEST_WAIT_S, Refused, Service

_TICKET_CHARS = range(16, 65)


@dataclass
class _Request:
    wish: Application
    shown: SeatRequest
    expires: float
    verdict: Verdict = field(default_factory=Verdict)
    decided: trio.Event = field(default_factory=trio.Event)


class Joining:
    def __init__(self, folder: Path, keeper: Keeper, read_prep: Callable[[], Campaign]) -> None:
        self._folder, self._keeper, self._read_prep = folder, keeper, read_prep
        self._game, self._seats = keeper.game, keeper.seats
        self._requests: dict[str, _Request] = {}  # by ticket
        self._numbers = count(int(keeper.game.wall()) % 9_000 + 1_000)  # so that one from before a restart is unknown
        self._asked_at: deque[float] = deque(maxlen=limits.SEAT_REQUESTS_PER_MINUTE)
        self._asking, self._deciding = trio.Lock(), trio.Lock()
        keeper.gm.requests = self._waiting

    def service(self) -> Service:
        return {
            rpcs.JOIN_CHOOSE: self._choose,
            rpcs.JOIN_ASK: self._ask,
            rpcs.JOIN_WAIT: self._wait,
            rpcs.JOIN_WITHDRAW: self._withdraw,
        }

    def for_gm(self) -> Service:
        return {rpcs.CODE: self._code, rpcs.DECIDE: self._decide}

    def _current(self) -> dict[str, _Request]:
        now = self._game.wall()
        self._requests = {ticket: each for ticket, each in self._requests.items() if each.expires > now}
        return self._requests

    def _waiting(self) -> list[SeatRequest]:
        return [each.shown for each in self._current().values() if not each.decided.is_set()]

    def _player_of(self, runner: str) -> str:
        seats = (seat for _, seat in self._seats.all() if seat.role == Seat.PLAYER)
        return next((seat.player for seat in seats if seat.runner == runner), "")

    def _ready(self, party: str) -> list[RunnerChoices.Ready]:
        members = (self._game.ledger.runners.get(name) for name in self._game.world.members(party))
        return [
            RunnerChoices.Ready(id=each.id, name=each.name, taken=bool(self._player_of(each.id)))
            for each in members
            if each and not each.dead
        ]

    # For whoever has the code.

    async def _choose(self, request: Nothing, key: str) -> RunnerChoices:
        party, rules = self._seats.applying_to(key), self._game.world.rules
        patterns = await trio.to_thread.run_sync(newcomers.patterns, rules)
        size = limits.SEAT_REQUEST_BYTES * newcomers.can_import(rules)
        return RunnerChoices(ready=self._ready(party), patterns=patterns, import_bytes=size)

    async def _ask(self, wish: Application, key: str) -> Verdict:
        self._seats.applying_to(key)
        if wish.ticket not in self._current():
            self._check(wish)
            async with self._asking:
                if wish.ticket not in self._current():  # a copy may have been ahead of it
                    await self._take(wish, key)
        return self._requests[wish.ticket].verdict

    def _check(self, wish: Application) -> None:
        if len(wish.ticket) not in _TICKET_CHARS:
            raise Refused("A ticket has from 16 to 64 random characters.")
        if not tidy(wish.player):
            raise Refused("Give your name, so that the GM knows who is asking.")
        if max(len(wish.player), len(wish.name)) > limits.NAME_CHARS:
            raise Refused(f"A name may have {limits.NAME_CHARS} characters at most.")
        if len(wish.file.content) > limits.SEAT_REQUEST_BYTES:
            raise Refused(f"The file may have {limits.SEAT_REQUEST_BYTES:,} bytes at most. The GM can import it.")
        if len(self._asked_at) == self._asked_at.maxlen and trio.current_time() < self._asked_at[0] + 60:
            raise Refused(f"The GM takes {limits.SEAT_REQUESTS_PER_MINUTE} requests a minute. Try again shortly.")
        self._asked_at.append(trio.current_time())

    async def _take(self, wish: Application, key: str) -> None:
        party, player = self._seats.applying_to(key), tidy(wish.player)
        if len(self._waiting()) >= limits.SEAT_REQUESTS:
            raise Refused(f"{limits.SEAT_REQUESTS} requests are waiting for the GM already. Try again later.")
        if wish.runner:
            ready = (each for each in self._ready(party) if slug(wish.runner) in (each.id, slug(each.name)))
            if not (picked := next(ready, None)):
                raise Refused(f"This party has no runner '{tidy(wish.runner)}'.")
            what, wish = picked.name, Application(ticket=wish.ticket, runner=picked.id)
            facts = [f"{self._player_of(picked.id)} has this seat already, and would keep it."] * picked.taken
        else:
            try:
                what, facts = await trio.to_thread.run_sync(newcomers.vet, self._game.world.rules, wish)
            except ValueError as error:
                raise Refused(str(error)) from None
        self._seats.applying_to(key)  # the code may have ended meanwhile
        text = f"{player} asks to play {what}{f', in the party {party}' if party else ''}."
        shown = SeatRequest(number=next(self._numbers), player=player, party=party, text=text, facts=facts)
        self._requests[wish.ticket] = _Request(wish, shown, self._game.wall() + limits.SEAT_REQUEST_S)
        self._keeper.clock.poke()

    async def _wait(self, ticket: Text, key: str) -> Verdict:
        self._seats.applying_to(key)
        if not (request := self._current().get(ticket.text)):
            raise Refused("The GM no longer has your request. Ask again.")
        with trio.move_on_after(LONGEST_WAIT_S):
            await request.decided.wait()
        return request.verdict

    async def _withdraw(self, ticket: Text, key: str) -> Nothing:
        self._seats.applying_to(key)
        async with self._deciding:
            if request := self._requests.pop(ticket.text, None):
                self._close(request, Verdict(state=Verdict.DECLINED))
        return Nothing()

    # For the GM.

    async def _code(self, request: CodeRequest, key: str) -> JoinCode:
        party = self._seats.party_named(request.party)
        if request.HasField("open"):
            async with self._deciding:
                self._seats.take_requests(request.open)
                for each in () if request.open else self._requests.values():
                    self._close(each, Verdict(state=Verdict.DECLINED))
            self._keeper.clock.poke()
        code = self._keeper.gm.join_code(party)
        self._game.commit()
        return code

    async def _decide(self, decision: Decision, key: str) -> Invitation:
        async with self._deciding:
            found = next((each for each in self._current().values() if each.shown.number == decision.number), None)
            if not found:
                raise Refused(f"There is no request {decision.number}. It may have been withdrawn.")
            if not found.decided.is_set():
                with trio.CancelScope(shield=True):  # or a runner could be written, and then written again
                    self._close(found, await self._seat(found) if decision.agree else Verdict(state=Verdict.DECLINED))
            if decision.agree != (found.verdict.state == Verdict.AGREED):
                raise Refused("That request has already been answered the other way.")
            return found.verdict.invitation

    def _close(self, request: _Request, verdict: Verdict) -> None:
        if not request.decided.is_set():
            request.verdict, request.wish = verdict, Application()
            request.decided.set()
            self._keeper.clock.poke()

    async def _seat(self, request: _Request) -> Verdict:
        game, wish, party = self._game, request.wish, request.shown.party
        if not wish.runner:
            homes = (
                game.ledger.runners[each].home for each in game.world.members(party) if each in game.ledger.runners
            )
            home = game.world.city(next(homes, next(each for each in game.world.ldls if each not in game.world.gone)))
            wish.runner = await trio.to_thread.run_sync(
                newcomers.write, self._folder, game.world.rules, wish, home, party
            )
        if wish.runner not in game.world_version.sheets:
            campaign = await trio.to_thread.run_sync(self._read_prep)
            if wish.runner not in campaign.sheets:
                raise Refused("That runner has left the campaign.")
            game.forget_undone()
            game.adopt(_with_runner(game.world_version, campaign, wish.runner))
            sheet = campaign.sheets[wish.runner]
            game.note(sheet.home, Events.gm, f"The GM adds {sheet.name} to the party.")
            await self._keeper.gm.settle()
        invitation = await self._keeper.gm.invite(Seat(runner=wish.runner, player=request.shown.player))
        return Verdict(state=Verdict.AGREED, invitation=invitation)


def _with_runner(last: WorldVersion, campaign: Campaign, name: str) -> WorldVersion:
    """The newcomer alone comes into play: the GM's other edits wait for `apply`."""
    rules, world, prepared = campaign.rules, world_versions.atlas_of(last).world, campaign.world
    party, names = [*world.party, name], world.names | {name: prepared.names[name]}
    parties = world.parties | {each: theirs for each, theirs in prepared.parties.items() if each == name}
    # In the folder's order, so that where nothing else has changed, `apply` finds nothing to do.
    world = replace(
        world,
        party=list(dict.fromkeys([*(each for each in prepared.party if each in party), *party])),
        names={each: names[each] for each in prepared.names if each in names} | names,
        parties={each: parties[each] for each in prepared.parties if each in parties} | parties,
        catalogue=prepared.catalogue | world.catalogue,
    )
    version = WorldVersion()
    version.CopyFrom(last)
    version.world, version.sheets[name] = dump(rules.world_shape, world), dump(rules.sheet_shape, campaign.sheets[name])
    return version
