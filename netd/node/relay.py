"""A node's part in play: orders go down a line to the node that holds the runner, and views come back."""

from netd.core import limits, lines, orders
from netd.node.drawings import outlook
from netd.node.node import Node
from netwire import rpcs
from netwire.v1.gm_pb2 import Text
from netwire.v1.internal_pb2 import News, Submission
from netwire.v1.play_pb2 import LookRequest, OrderRequest, Seat
from netwire.v1.view_pb2 import View
from netwire.wire import Denied, Refused, Service, Unreachable, UnreachableBeyond


def service(node: Node) -> Service:
    relay = _Relay(node)
    return {
        rpcs.ORDER: relay.order,
        rpcs.LOOK: relay.look,
        rpcs.RELAY: relay.relay,
        rpcs.STEP: node.step,
        rpcs.PLAY_ON: node.play_on,
        rpcs.DELIVER: node.deliver,
        rpcs.PEEK: node.peek,
        rpcs.DRAW: node.draw,
        rpcs.COPY: node.copy,
    }


class _Relay:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._seats: dict[str, Seat] = {}  # a revoked one does no harm here: the keeper checks every submission

    async def _seat(self, key: str) -> Seat:
        if key not in self._seats:
            self._seats[key] = await self._node.peers.keeper(rpcs.WHOIS, Text(text=key))
        if not self._seats[key].runner:
            raise Denied("This seat has no runner.")
        return self._seats[key]

    async def order(self, request: OrderRequest, key: str) -> View:
        seat = await self._seat(key)
        if not request.text.strip():
            raise Refused("The order is empty.")
        if max(len(request.text), len(request.id)) > limits.ORDER_CHARS or len(request.dice) > limits.DICE_COUNT:
            raise Refused(f"An order may have {limits.ORDER_CHARS:,} characters and {limits.DICE_COUNT} dice at most.")
        return await self._set_out(seat, request)

    async def look(self, request: LookRequest, key: str) -> View:
        return await self._set_out(await self._seat(key), OrderRequest(look=request))

    async def _set_out(self, seat: Seat, order: OrderRequest) -> View:
        try:
            return await self._carry(Submission(seat=seat, order=order))
        except UnreachableBeyond as error:  # whose status code is not among those that clients are promised
            raise Unreachable(str(error)) from None

    async def relay(self, submission: Submission, key: str) -> View:
        self._node.admit(key, submission.node)
        return await self._carry(submission)

    async def _pass(self, submission: Submission, to: str) -> View:
        if len(submission.passed) > 2 * limits.LINE_HOPS:
            raise Unreachable("The runner is moving too fast to be found.")
        passed = [*submission.passed, self._node.id]
        onward = Submission(seat=submission.seat, order=submission.order, node=to, passed=passed)
        return await self._node.peers.node(to, rpcs.RELAY, onward)

    async def _carry(self, submission: Submission) -> View:
        node, seat = self._node, submission.seat
        # The line leads in a circle while its runner is on the way back to a node of it, or if a node has missed a
        # rewind. The keeper then knows better.
        onward = "" if seat.runner in node.site.runners else lines.next_hop(node.site, seat.runner)
        if onward and onward not in submission.passed:
            return await self._pass(submission, onward)
        news = await self._submit(submission)
        if news.view.refusal:  # it may have been judged by a Net that has moved on
            news = await self._submit(submission, final=True)
        seen = news.view
        is_done = news.taken or not submission.order.text
        if seen.in_transit or (submission.order.look.brief and (is_done or seen.refusal)):
            return seen
        if seen.at == node.id and (runner := node.site.runners.get(seat.runner)):
            seen.MergeFromString(node.drawings.view(runner, seat.program).view)
            if submission.order.look.chart:
                seen.chart.MergeFromString(node.drawings.chart(runner))
            return seen
        if seen.at == node.id:  # they have left in a beat that is not over
            seen.in_transit, seen.due = True, False
            return seen
        if is_done:  # only the view is still wanted
            submission.order.text = ""
            submission.order.look.until = LookRequest.NOW
        return await self._pass(submission, seen.at)

    async def _submit(self, given: Submission, *, final: bool = False) -> News:
        node, order = self._node, given.order
        runner = node.site.runners.get(given.seat.runner)
        submission = Submission(seat=given.seat, order=order, node=node.id, present=runner is not None, final=final)
        if runner and order.text:
            here, submission.outlook = node.drawings.here(), outlook(node.moment)
            try:
                matched = here.rules.all_verbs.match(here, runner, order.text, given.seat.program)
                submission.free = matched.takes == orders.FREE
                submission.label = "" if matched.has_blank or matched.rest else matched.label
            except orders.Refused as refusal:
                submission.refusal = str(refusal)
            if not final:
                node.log.info("order", turn=here.turn, runner=runner.id, refused=bool(submission.refusal))
        news = await node.peers.keeper(rpcs.SUBMIT, submission)
        await node.attend(news.moment)
        return news
