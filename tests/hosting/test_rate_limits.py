"""Slow, flooding and half-open gRPC clients. None of them may keep a player from playing."""

import socket
import threading
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import grpc
import pytest
import trio

import jackin
from netwire import rate_limits, rpcs
from netwire.bridge import GrpcWire, open_channel
from netwire.v1.play_pb2 import Bundle, Call, EnterRequest, LookRequest, OrderRequest
from tests.hosting.callers import SMALL, call, call_on_stream, key_of
from tests.processes import PATIENCE_S, Campaign, eventually

TUNING = {"rate_limits.PING_S": 1, "rate_limits.SILENCE_S": 2, "rate_limits.CALLS": 200, "rate_limits.CONNECTIONS": 100}
HTTP2_HELLO = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes.fromhex("000000040000000000 000000040100000000")


@pytest.fixture(scope="module")
def net(tmp_path_factory):
    async def seat():
        async with jackin.connect_gm(game.invite) as gm:
            await (await gm.player("edger")).order("jack in")
            return await gm.status(), await gm.invite("edger"), await gm.invite("vex")

    world = SMALL | {"ldls": {name: {} for name in ("home", "north", "south")}}
    with closing(Campaign(tmp_path_factory.mktemp("game"), world).tune(TUNING)) as game:
        game.up()
        status, edger, vex = trio.run(seat)
        nodes = {each.id: each.address for each in status.nodes}
        yield SimpleNamespace(keeper=status.keeper.address, nodes=nodes, edger=edger.invite, vex=key_of(vex))


async def play(net):
    """Takes a seat afresh and plays three turns, with no second try at any call."""
    async with jackin.connect(net.edger) as edger:
        edger.patience_s, turn = 0, edger.view.turn
        for _ in range(3):
            await edger.order("wait")
        assert edger.view.turn == turn + 3


def dial(address):
    host, _, port = address.rpartition(":")
    return socket.create_connection((host, int(port)), PATIENCE_S)


def test_connections_that_fall_silent_hold_nobody_up_and_are_closed(net):
    with ExitStack() as stack:
        silent = []
        for address in (net.keeper, net.nodes["home"]):
            for said in (b"", HTTP2_HELLO[:10], HTTP2_HELLO, b"GET / HTTP/1.1\r\n") * 10:
                silent.append(stack.enter_context(dial(address)))
                silent[-1].sendall(said)
        trio.run(play, net)
        for each in silent:
            with suppress(ConnectionResetError):
                while each.recv(4_096):  # which raises if it is left open
                    pass


def test_connections_past_the_limit_are_not_accepted_and_the_places_come_free_again(net):
    with ExitStack() as stack:
        connections, heard = [stack.enter_context(dial(net.keeper)) for _ in range(150)], []
        for each in connections:
            with suppress(ConnectionError):
                each.sendall(HTTP2_HELLO)
                heard += filter(None, [each.recv(1)])
        assert 0 < len(heard) <= TUNING["rate_limits.CONNECTIONS"]

    def admitted():
        with open_channel(net.keeper) as channel:
            return call(channel, rpcs.ENTER.path, b"", net.vex)[0] == grpc.StatusCode.OK

    eventually(admitted)


@pytest.mark.parametrize("seated", [False, True], ids=["stranger", "seat"])
def test_calls_that_never_send_their_request_cannot_take_every_thread(net, seated):
    over = threading.Event()

    def nothing():
        over.wait()
        yield from ()

    path, most = (
        (rpcs.ENTER.path, rate_limits.SEAT_CALLS)
        if seated
        else ("/grpc.health.v1.Health/Check", rate_limits.STRANGERS_CALLS)
    )
    with open_channel(net.keeper) as channel, ExitStack() as stack:
        stack.callback(over.set)
        assert call(channel, rpcs.ENTER.path, b"", net.vex)[0] == grpc.StatusCode.OK
        metadata = [("authorization", f"Bearer {net.vex}")] * seated
        calls = []

        def still_open():
            return sum(not each.done() for each in calls)

        for _ in range(TUNING["rate_limits.CALLS"] // 50 + 1):
            calls += [channel.stream_unary(path).future(nothing(), PATIENCE_S, metadata) for _ in range(50)]
            eventually(lambda: still_open() <= most)
        assert still_open() == most
        trio.run(play, net)


async def test_a_seat_that_waits_at_every_node_cannot_fill_the_keeper(net):
    refusals = []

    async def wait_at(address):
        try:
            await wire.call(address, rpcs.LOOK, LookRequest(until=LookRequest.CHANGED, stamp=seen.stamp), net.vex)
        except jackin.Unreachable as refusal:
            refusals.append(str(refusal))

    with GrpcWire() as wire:
        for address in net.nodes.values():
            seen = await wire.call(address, rpcs.LOOK, LookRequest(until=LookRequest.SETTLED), net.vex)
        async with trio.open_nursery() as nursery:
            for address in (addresses := [*net.nodes.values()] * 30):
                nursery.start_soon(wait_at, address)
            await trio.to_thread.run_sync(eventually, lambda: len(refusals) >= len(addresses) - rate_limits.SEAT_CALLS)
            assert set(refusals) == {"A seat may have 64 calls open at once."}
            await play(net)


async def test_a_flood_of_orders_and_of_wrong_keys_does_not_hold_the_turn(net):
    answers = set()

    async def flood(key):
        for _ in range(10_000):
            try:
                request = OrderRequest(text="say spam", look={"until": LookRequest.NOW, "after": 2**62})
                answers.add((await wire.call(net.nodes["home"], rpcs.ORDER, request, key)).runner)
            except jackin.WireError as error:
                answers.add(type(error))
        pytest.fail("The flood ended before the turns did.")

    with GrpcWire() as wire:
        async with trio.open_nursery() as nursery:
            for key in (net.vex, "wrong") * 4:
                nursery.start_soon(flood, key)
            await trio.to_thread.run_sync(eventually, lambda: {"vex", jackin.Denied} <= answers)
            await play(net)
            nursery.cancel_scope.cancel()


async def test_a_message_that_is_too_large_or_is_not_the_calls_own_is_refused(net):
    with open_channel(net.keeper) as channel:
        for sent, key, code, cause in [
            (bytes(rate_limits.SEAT_MESSAGE_BYTES + 1), net.vex, "INVALID_ARGUMENT", "4,194,304 bytes at most"),
            (bytes(rate_limits.MESSAGE_BYTES + 1), "wrong", "UNAUTHENTICATED", "opens no seat"),  # so it was never read
            (b"\xff\xff", net.vex, "INVALID_ARGUMENT", "takes one EnterRequest"),
        ]:
            answer = call(channel, rpcs.ENTER.path, sent, key)
            assert (answer[0].name, cause in answer[1]) == (code, True)
    with GrpcWire() as wire:
        with pytest.raises(jackin.Refused, match="33,554,432 bytes at most"):
            await wire.call(net.keeper, rpcs.WATCH, LookRequest(stamp="x" * rate_limits.MESSAGE_BYTES), net.vex)
        with pytest.raises(jackin.Denied, match="not a key"):
            await wire.call(net.keeper, rpcs.ENTER, EnterRequest(), "ключ")


def stream_of(channel, bundles, key):
    return channel.stream_stream(rpcs.CALLS.path)(bundles, PATIENCE_S, [("authorization", f"Bearer {key}")])


def bundle(rpc, request, calls=1):
    one = Call(method=rpc.path, message=request.SerializeToString())
    return Bundle(calls=[one] * calls).SerializeToString()


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (b"\xff\xff", "takes a stream of Bundles"),
        (bundle(rpcs.ENTER, EnterRequest(), 65), "64 calls at most"),
        (bundle(rpcs.WATCH, LookRequest(stamp="x" * rate_limits.SEAT_MESSAGE_BYTES)), "4,194,304 bytes at most"),
    ],
    ids=["garbage", "too many", "too large"],
)
def test_a_bad_bundle_ends_its_stream_with_the_cause(net, sent, cause):
    with open_channel(net.keeper) as channel:
        code, text = call(channel, rpcs.CALLS.path, sent, net.vex)
    assert (code.name, cause in text) == ("INVALID_ARGUMENT", True)


def test_a_seat_has_only_so_many_streams_and_their_places_come_free_again(net):
    over = threading.Event()

    def one_call():
        yield bundle(rpcs.ENTER, EnterRequest())
        over.wait()

    with open_channel(net.keeper) as channel, ExitStack() as stack:
        stack.callback(over.set)
        streams = [stream_of(channel, one_call(), net.vex) for _ in range(rate_limits.SEAT_CALLS)]
        assert all(map(next, streams))
        assert call_on_stream(channel, rpcs.ENTER.path, b"", net.vex)[1] == "A seat may have 64 streams open at once."
        streams[0].cancel()
        eventually(lambda: call_on_stream(channel, rpcs.ENTER.path, b"", net.vex)[0] == grpc.StatusCode.OK)


def test_a_stream_whose_answers_are_not_read_is_no_longer_read_itself(net):
    sent, most, padded = [], 5_000, LookRequest(until=LookRequest.NOW, chart=True, stamp="x" * 1_000)

    def flood():
        for number in range(most):
            sent.append(number)
            yield bundle(rpcs.WATCH, padded, 64)

    def stalled():
        before = len(sent)
        trio.run(play, net)
        return 0 < before == len(sent)

    with open_channel(net.keeper) as channel:
        stream = stream_of(channel, flood(), net.vex)
        eventually(stalled)
        assert len(sent) < most and not stream.done()


def test_a_seat_is_held_to_its_rate_and_is_heard_again_a_moment_later():
    now = 0
    meter = rate_limits.Meter(lambda: now)

    def heard():
        with suppress(jackin.Unreachable), meter.call():
            return True
        return False

    assert sum(heard() for _ in range(5_000)) == rate_limits.SEAT_CALLS_PER_S
    with pytest.raises(jackin.Unreachable, match="1,000 calls a second"), meter.call():
        pass
    now = 0.25
    assert sum(heard() for _ in range(5_000)) == rate_limits.SEAT_CALLS_PER_S // 4
    now = 3_600  # an hour's silence saves up no more than a second's does
    assert sum(heard() for _ in range(5_000)) == rate_limits.SEAT_CALLS_PER_S
