"""The GM's service. The keeper has checked the key before any of it runs."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from google.protobuf.message import Message

from netd.core import limits
from netd.keeper import controls, history, links, questions, storytelling, tempo, whispers
from netd.keeper import status as statuses
from netd.keeper.clock import Clock
from netd.keeper.seats import Seats
from netd.keeper.store import GM
from netd.story import status as story_status
from netwire import gm_lines, rpcs
from netwire.invites import Invite
from netwire.v1 import gm_pb2 as gm
from netwire.v1.internal_pb2 import Input, PeekRequest
from netwire.v1.play_pb2 import JoinCode, LookRequest, Seat
from netwire.v1.view_pb2 import View
from netwire.wire import Refused, Rpc

# For each RPC, a function of the request. It may raise ValueError to refuse.
GmCalls = dict[Rpc[Any, Any], Callable[[Any], Awaitable[Message]]]

R = TypeVar("R", gm.PopupRequest, gm.LinkRequest, gm.ClockRequest)

_NO_EVENTS = 2**62
_SETTLE = LookRequest(until=LookRequest.SETTLED, after=_NO_EVENTS, wait_s=10)


def _with_id(request: R, request_id: str) -> R:
    request.id = request_id
    return request


class Gm:
    def __init__(self, clock: Clock, seats: Seats) -> None:
        self._clock = clock
        self._game = clock.game
        self._seats = seats
        self.keeper = gm.Process(id="keeper", state="online")
        self.web = ""
        self.authority = ""  # set when the Net speaks TLS
        self.requests: Callable[[], list[gm.SeatRequest]] = list  # those that wait

    def calls(self) -> GmCalls:
        return {
            rpcs.STATUS: self.status,
            rpcs.CLOCK: self.clock,
            rpcs.POPUP: self.popup,
            rpcs.SET_LINK: self.set_link,
            rpcs.INSPECT: self.inspect,
            rpcs.GM_ORDER: self.order,
            rpcs.DO: self.do,
            rpcs.STORY: self.story,
            rpcs.WHY: self.why,
            rpcs.ANSWER: self.answer,
            rpcs.REWIND: self.rewind,
            rpcs.HISTORY: self.history,
            rpcs.UNDO: self.undo,
            rpcs.REDO: self.redo,
            rpcs.INVITE: self.invite,
            rpcs.REVOKE: self.revoke,
            rpcs.SEATS: self.seats,
        }

    async def status(self, look: LookRequest) -> gm.NetStatus:
        await self._clock.wait(look)
        status = statuses.net_status(self._clock)
        status.MergeFrom(self.about())
        status.nodes.extend(statuses.nodes(self._clock))
        events, status.cursor = self._game.store.page(GM, look.after)
        status.events.extend(events)
        if look.chart:
            status.chart.CopyFrom(statuses.whole_chart(self._game))
        return status

    def about(self) -> gm.NetStatus:
        return gm.NetStatus(keeper=self.keeper, web=self.web, requests=self.requests())

    async def settle(self) -> gm.NetStatus:
        self._clock.poke()
        return await self.status(_SETTLE)

    def _once(self, request_id: str, change: Callable[[], object]) -> None:
        if self._game.is_new(GM, request_id):
            try:
                change()
            except (ValueError, Refused) as refusal:
                self._game.refuse(GM, request_id, str(refusal))
                raise
            self._game.store.remember(GM, request_id)

    async def clock(self, request: gm.ClockRequest) -> gm.NetStatus:
        self._once(request.id, lambda: self._set_clock(request))
        return await self.settle()

    def _set_clock(self, request: gm.ClockRequest) -> None:
        tempo.set_clock(self._game, request, self._seats.runner_named(request.away) if request.away else "")
        self._clock.retime()

    async def popup(self, request: gm.PopupRequest) -> gm.NetStatus:
        warnings = controls.popup_warnings(self._game, request) if self._game.is_new(GM, request.id) else []
        if not request.dry_run:
            self._once(request.id, lambda: controls.set_popup(self._game, request, self._clock.is_lost))
        status = await self.settle()
        status.warnings.extend(warnings)
        return status

    async def set_link(self, request: gm.LinkRequest) -> gm.NetStatus:
        self._once(request.id, lambda: controls.set_link(self._game, request))
        return await self.settle()

    async def _peek(self, system: str, runner: str, request: PeekRequest) -> View:
        game = self._game
        game.commit()
        request.moment.CopyFrom(game.moment())
        if not runner:
            request.node = controls.system_named(game, system)
            return await self._clock.call(request.node, rpcs.PEEK, request)
        if not (status := game.ledger.runners.get(self._seats.runner_named(runner))):
            raise ValueError(f"{runner} has yet to join the Net.")
        request.node, request.runner = status.at, status.id
        seen = await self._clock.call(status.at, rpcs.PEEK, request)
        seen.name, seen.at = status.name, status.at
        return seen

    async def inspect(self, request: gm.InspectRequest) -> View:
        seen = await self._peek(request.system, request.runner, PeekRequest(as_player=request.as_player))
        game = self._game
        seen.turn, seen.time, seen.era = game.ledger.turn, str(game.world.date(game.ledger.turn)), game.era
        if request.runner and request.as_player:
            seen.chart.MergeFromString(await self._clock.drawings.chart(seen.runner, seen.at))
        elif seen.in_transit:
            seen.offers.append(whispers.OFFER)
        return seen

    async def order(self, request: gm.GmOrderRequest) -> View:
        if not request.text.strip():
            raise ValueError("The order is empty.")
        refusal = None
        if self._game.is_new(GM, request.id):
            try:
                await self._peek(request.system, request.runner, PeekRequest(gm_order=request.text))
            except (ValueError, Refused) as error:
                refusal = error
        self._once(request.id, lambda: self._give(request, refusal))  # a copy may have been dealt with meanwhile
        self._clock.poke()
        await self._clock.wait(_SETTLE)
        return await self.inspect(gm.InspectRequest(system=request.system, runner=request.runner))

    def _give(self, request: gm.GmOrderRequest, refusal: Exception | None) -> None:
        if refusal:
            raise refusal
        if request.runner:
            if whispers.send_in_transit(self._game, self._seats.runner_named(request.runner), request.text):
                return
            given = Input(runner=self._seats.runner_named(request.runner), gm=request.text)
        else:
            given = Input(node=controls.system_named(self._game, request.system), gm=request.text)
        history.record(self._game, given=given)
        self._game.give(given)

    async def do(self, request: gm.DoRequest) -> gm.NetStatus:
        """A line that has a call of its own is that call."""
        if len(request.line) > limits.ORDER_CHARS + 2 * limits.NAME_CHARS:  # with the words before the order
            raise ValueError(f"An order may have {limits.ORDER_CHARS:,} characters at most.")
        line, once, cursor = gm_lines.parse(request.line), request.id, self._game.store.cursor(GM)
        remarks: list[str] = []
        match line.form.name.split()[0]:
            case "system":
                await self.order(gm.GmOrderRequest(system=line.slots["SYSTEM"], text=line.order, id=once))
            case "runner":
                await self.order(gm.GmOrderRequest(runner=line.slots["RUNNER"], text=line.order, id=once))
            case "popup":
                await self.popup(_with_id(storytelling.popup_request(line), once))
            case "link":
                await self.set_link(_with_id(storytelling.link_request(line), once))
            case "clock":
                await self.clock(_with_id(tempo.request_in(line), once))
            case "undo":
                await self.undo(gm.UndoRequest(id=once))
            case "redo":
                await self.redo(gm.RedoRequest(id=once))
            case _:
                self._once(once, lambda: remarks.extend(storytelling.do(self._game, line)))
                await self.settle()
        status = await self.status(LookRequest(until=LookRequest.NOW, after=cursor))
        status.warnings.extend(remarks)
        return status

    async def story(self, request: gm.Nothing) -> gm.StoryStatus:
        self._game.commit()
        return story_status.of(self._game.story_now())

    async def why(self, trigger: gm.Text) -> gm.TriggerStatus:
        self._game.commit()
        log = (event for _, event in islice(self._game.store.backwards(GM), limits.WHY_EVENTS))
        return story_status.why(self._game.story_now(), trigger.text, log)

    async def answer(self, request: gm.AnswerRequest) -> gm.NetStatus:
        self._once(request.id, lambda: self._answer(request))
        return await self.settle()

    def _answer(self, request: gm.AnswerRequest) -> None:
        if not (asked := questions.all_open(self._game)):
            raise ValueError("No question is open.")
        first = min(questions.stopping(self._game) or asked, key=lambda each: bool(each.runner))
        questions.answer(self._game, request.question or first.id, request.text, by_gm=True)

    async def history(self, request: gm.Nothing) -> gm.Deeds:
        self._game.commit()
        return gm.Deeds(deeds=history.deeds(self._game, limits.DEEDS_SHOWN))

    async def rewind(self, request: gm.RewindRequest) -> gm.NetStatus:
        return await self._travel(request.id, partial(history.rewind, self._game, request.turns))

    async def undo(self, request: gm.UndoRequest) -> gm.NetStatus:
        return await self._travel(request.id, partial(history.undo, self._game, request.number))

    async def redo(self, request: gm.RedoRequest) -> gm.NetStatus:
        return await self._travel(request.id, partial(history.redo, self._game))

    async def _travel(self, request_id: str, go: Callable[[], None]) -> gm.NetStatus:
        def change() -> None:
            go()
            self._clock.leave_beat()

        async with self._clock.hold:
            self._once(request_id, change)
        return await self.settle()

    def invitation(self, key: str, seat: Seat) -> gm.Invitation:
        link = f"{self.web}#{key}" if self.web else ""
        invite = str(Invite(self.keeper.address, key, self.authority))
        return gm.Invitation(seat=seat, invite=invite, link=link, warning=links.warning(link))

    def join_code(self, party: str) -> JoinCode:
        if not (key := self._seats.join_key(party)):
            return JoinCode()
        made = self.invitation(key, Seat())
        return JoinCode(link=made.link, invite=made.invite, rows=links.qr_rows(made.link), warning=made.warning)

    async def invite(self, wanted: Seat) -> gm.Invitation:
        invitation = self.invitation(*self._seats.invite(wanted))
        self._clock.poke()
        self._game.commit()
        return invitation

    async def revoke(self, unwanted: Seat) -> gm.Invitations:
        self._seats.revoke(unwanted)
        self._clock.poke()
        return await self.seats(gm.Nothing())

    async def seats(self, request: gm.Nothing) -> gm.Invitations:
        self._game.commit()
        return gm.Invitations(seats=[self.invitation(key, seat) for key, seat in self._seats.all()])
