"""Slow, flooding and half-open clients of the web port."""

import json
import secrets
import socket
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

import pytest
import trio
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from netd import web
from netd.core import limits
from netd.web.gateway import TOO_LARGE, TRY_LATER
from netwire.v1.gm_pb2 import Text
from netwire.v1.play_pb2 import LookRequest, OrderRequest
from tests.hosting.callers import SMALL, key_of, open_socket
from tests.processes import PATIENCE_S


@pytest.fixture
def net(open_net):
    net = open_net(SMALL)
    net.player("edger").order("jack in")
    return net


@pytest.fixture
def open_gateway(net, monkeypatch):
    """Serves the screens with some limits changed, and gives their address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def opened(**tuning):
            for name, value in tuning.items():
                monkeypatch.setattr(limits, name, value)
            net.run(
                net.nursery.start,
                partial(web.serve, [listener], net.net.wire, net.net.address, net.net.keeper.followers.follow),
            )
            return f"http://127.0.0.1:{listener.getsockname()[1]}/"

        yield opened


def dial(url, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE_S, (source, 0))


def until_closed(connection):
    """Raises if it is left open."""
    heard = b""
    with suppress(ConnectionResetError):
        while data := connection.recv(2**16):
            heard += data
    return heard


def plays(net, edger):
    turn = net.turn
    return int(edger.call("Play.Order", OrderRequest(text="wait"))["reply"]["turn"]) == turn + 1


def frame(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@contextmanager
def rude_socket(url, key):
    """A WebSocket whose client reads nothing unless the test does, and so obeys nothing."""
    host = urlsplit(url).netloc
    headers = {"Host": host, "Origin": f"http://{host}", "Connection": "Upgrade", "Upgrade": "websocket"}
    headers |= {"Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": "A" * 22 + "=="}
    with dial(url) as connection:
        lines = ["GET /socket HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        connection.sendall("\r\n".join(lines).encode())
        assert connection.recv(4_096).startswith(b"HTTP/1.1 101")
        connection.sendall(frame(Opcode.TEXT, json.dumps({"key": key}).encode()))
        while b"entrance" not in (heard := connection.recv(4_096)):  # a ping may come first
            assert heard
        yield connection


def test_a_connection_that_never_finishes_a_request_or_shows_a_key_is_closed(open_gateway):
    url = open_gateway(WEB_SILENCE_S=0.5, SOCKET_HELLO_S=0.1)
    with dial(url) as mute, dial(url) as slow:
        slow.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX-")
        assert b"200" not in until_closed(mute) + until_closed(slow)
    with open_socket(url) as keyless, pytest.raises(ConnectionClosed) as closed:
        keyless.connection.recv(PATIENCE_S)
    assert closed.value.rcvd.code == TRY_LATER


def test_many_connections_from_one_address_turn_out_only_their_own(net, open_gateway):
    url, key = open_gateway(WEB_CONNECTIONS=10, WEB_SILENCE_S=2 * PATIENCE_S), key_of(net.invite("edger"))
    with open_socket(url, key) as before, ExitStack() as stack:
        try:
            connections = [stack.enter_context(dial(url, "127.0.0.2")) for _ in range(30)]
        except OSError:
            pytest.skip("This system has only one loopback address.")
        assert [until_closed(each) for each in connections[:10]] == [b""] * 10
        with open_socket(url, key) as after:
            assert plays(net, before) and plays(net, after)


def test_a_message_has_a_largest_size_however_well_it_compresses(net, open_gateway):
    url = open_gateway()
    for key, most in (
        (key_of(net.invite("edger")), limits.SOCKET_PLAYER_CHARS),
        (net.net.gm_key, limits.SOCKET_MESSAGE_BYTES),
    ):
        with open_socket(url, key) as browser:
            call = '{"id": 1, "rpc": "Lobby.Enter"}'
            assert "reply" in browser.say(call.ljust(most))
            assert browser.say(call.ljust(most + 1)) == TOO_LARGE


def test_a_client_that_goes_on_with_too_large_a_message_is_hung_up_on(net, open_gateway):
    url = open_gateway(SOCKET_MESSAGE_BYTES=10_000)
    with rude_socket(url, key_of(net.invite("vex"))) as rude:
        rude.sendall(frame(Opcode.TEXT, b"x" * 20_000, fin=False))
        assert TOO_LARGE.to_bytes(2) in until_closed(rude)


def test_a_qr_code_has_a_longest_text(net, open_gateway):
    with open_socket(open_gateway(), net.net.gm_key) as gm:
        assert "reply" in gm.call("Gateway.Code", Text(text="x" * limits.QR_BYTES))
        assert "too long" in gm.call("Gateway.Code", Text(text="x" * (limits.QR_BYTES + 1)))["error"]


def test_a_browser_has_only_so_many_calls_open(net, open_gateway):
    with open_socket(open_gateway(), net.net.gm_key) as gm:
        wait = {"id": 0, "rpc": "Gm.Status", "request": {"until": "CHANGED", "stamp": net.status().stamp}}
        for _ in range(limits.SOCKET_OPEN_CALLS):
            gm.connection.send(json.dumps(wait))
        assert gm.call("Gm.Status", LookRequest(until=LookRequest.NOW))["error"] == "Too many calls at once."


def test_a_flood_is_read_no_faster_than_the_limit_while_others_play(net, open_gateway):
    url = open_gateway(SOCKET_MESSAGE_BYTES=10_000, WEB_BYTES_PER_S=10_000)
    ping = frame(Opcode.PING, b"x" * 94)
    with rude_socket(url, key_of(net.invite("vex"))) as rude, open_socket(url, key_of(net.invite("edger"))) as edger:
        began = net.run(now)
        rude.sendall(ping * 300)
        assert plays(net, edger)
        answered = b""
        while answered.count(b"x") < 94 * 200:
            answered += rude.recv(2**16)
        assert net.run(now) - began > 0.75  # 20,000 bytes, less what it may send at once and one read


def test_the_gm_is_not_held_to_that_rate(net, open_gateway):
    with open_socket(open_gateway(SOCKET_MESSAGE_BYTES=10_000, WEB_BYTES_PER_S=1), net.net.gm_key) as gm:
        for _ in range(5):
            assert "too long" in gm.call("Gateway.Code", Text(text=secrets.token_hex(4_000)))["error"]


async def now():
    return trio.current_time()


def test_a_client_that_never_reads_holds_up_neither_play_nor_the_nets_stopping(net, open_gateway):
    url = open_gateway()
    with dial(url) as deaf, open_socket(url, key_of(net.invite("edger"))) as edger:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1_024)
        deaf.sendall(b"GET /player/store.js HTTP/1.1\r\nHost: localhost\r\n\r\n" * 2_000)
        assert all(plays(net, edger) for _ in range(100))
        trio.from_thread.run_sync(net.nursery.cancel_scope.cancel, trio_token=net.token)
        with pytest.raises(ConnectionClosed):
            edger.connection.recv(PATIENCE_S)
        assert 0 < until_closed(deaf).count(b"HTTP/1.1 200") < 2_000
