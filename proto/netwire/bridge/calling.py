"""Calling gRPC servers from trio."""

import threading
from collections.abc import Callable
from itertools import count
from typing import Any

import grpc
import outcome
import trio

from netwire import rate_limits, rpcs
from netwire.bridge.common import CODES, OPTIONS, SERVER_NAME, STATUS_BYTES, Outbox, bundles, soon
from netwire.v1.play_pb2 import Bundle, Call
from netwire.wire import Denied, Refused, Request, Response, Rpc, Unreachable, WireError

_OPTIONS = [
    *OPTIONS,
    ("grpc.enable_http_proxy", 0),
    ("grpc.enable_retries", 0),
    ("grpc.use_local_subchannel_pool", 1),  # so that a new channel does not inherit an old one's backoff
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
]
_ERRORS: dict[int, type[WireError]] = {code.value[0]: error for error, code in CODES.items()}
_ERRORS[grpc.StatusCode.UNIMPLEMENTED.value[0]] = WireError
_IDLE_S = 15  # grpcio wakes ten times a second for each open stream, so one that is not in use is closed


def open_channel(address: str, authority: str = "") -> grpc.Channel:
    if not authority:
        return grpc.insecure_channel(address, _OPTIONS)
    options = [*_OPTIONS, ("grpc.ssl_target_name_override", SERVER_NAME)]
    return grpc.secure_channel(address, grpc.ssl_channel_credentials(authority.encode()), options)


def _bearer(key: str) -> tuple[tuple[str, str]]:
    return (("authorization", f"Bearer {key}"),)


class _Stream:
    """The calls that one key makes to one server."""

    def __init__(self, channel: grpc.Channel, key: str, explain: Callable[[Any], WireError]) -> None:
        self.token = trio.lowlevel.current_trio_token()
        self.is_open = True
        self._outbox = Outbox()
        self._ids = count(1)
        self._waiting: dict[int, trio.lowlevel.Task] = {}
        self._used = True
        self._explain = explain
        method: Any = channel.stream_stream(rpcs.CALLS.path)
        self._replies = method(bundles(self._outbox), metadata=_bearer(key))
        threading.Thread(target=self._read, daemon=True).start()
        trio.lowlevel.spawn_system_task(self._close_when_idle)

    def _read(self) -> None:
        try:
            for bundle in self._replies:
                soon(self.token, self._take, bundle)
        except grpc.RpcError:
            pass  # its cause stays in `_replies`
        self._outbox.put(None)
        soon(self.token, self._end)

    def _take(self, bundle: bytes) -> None:
        for reply in Bundle.FromString(bundle).calls:
            if task := self._waiting.pop(reply.id, None):
                trio.lowlevel.reschedule(task, outcome.Value(reply))

    def _end(self) -> None:
        self.is_open = False
        error = self._explain(self._replies)
        while self._waiting:
            trio.lowlevel.reschedule(self._waiting.popitem()[1], outcome.Error(type(error)(*error.args)))

    async def _close_when_idle(self) -> None:
        try:
            while self.is_open and (self._used or self._waiting):
                self._used = False
                await trio.sleep(_IDLE_S)
        finally:
            self.is_open = False
            self._replies.cancel()

    async def call(self, path: str, sent: bytes, deadline_s: float) -> bytes:
        number, self._used = next(self._ids), True

        def give_up(_: object) -> trio.lowlevel.Abort:
            del self._waiting[number]
            self._outbox.put(Call(id=number))
            return trio.lowlevel.Abort.SUCCEEDED

        self._waiting[number] = trio.lowlevel.current_task()
        self._outbox.put(Call(id=number, method=path, message=sent))
        with trio.move_on_after(deadline_s):
            reply: Call = await trio.lowlevel.wait_task_rescheduled(give_up)
            if reply.code:
                raise _ERRORS.get(reply.code, Unreachable)(reply.error)
            return reply.message
        raise Unreachable("The deadline has passed.")


class GrpcWire:
    """Has one channel for each address.

    With an `authority`, as PEM, it uses TLS, and tells nothing to a server that the authority has not certified.
    """

    def __init__(self, authority: str = "") -> None:
        self._authority = authority
        self._channels: dict[str, grpc.Channel] = {}
        self._streams: dict[tuple[str, str], _Stream] = {}  # by address and key

    def __enter__(self) -> "GrpcWire":
        return self

    def __exit__(self, *_: object) -> None:
        self._streams.clear()
        while self._channels:
            self._channels.popitem()[1].close()

    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        if not (key.isascii() and key.isprintable()) or len(key) > STATUS_BYTES:
            raise Denied("That is not a key.")
        if len(sent := request.SerializeToString()) > rate_limits.MESSAGE_BYTES:
            raise Refused(f"A message may have {rate_limits.MESSAGE_BYTES:,} bytes at most.")
        if rpc.streamed:
            return rpc.response.FromString(await self._stream(address, key).call(rpc.path, sent, rpc.deadline_s))
        method: Any = self._channel(address).unary_unary(rpc.path)
        future = method.future(sent, rpc.deadline_s, _bearer(key))
        done, token = trio.Event(), trio.lowlevel.current_trio_token()
        future.add_done_callback(lambda _: soon(token, done.set))
        try:
            await done.wait()
        finally:
            future.cancel()
        if future.code() != grpc.StatusCode.OK:
            raise self._explain(address, future)
        return rpc.response.FromString(future.result())

    def _channel(self, address: str) -> grpc.Channel:
        if address not in self._channels:
            self._channels[address] = open_channel(address, self._authority)
        return self._channels[address]

    def _stream(self, address: str, key: str) -> _Stream:
        stream = self._streams.get((address, key))
        if not (stream and stream.is_open and stream.token is trio.lowlevel.current_trio_token()):
            self._streams = {place: each for place, each in self._streams.items() if each.is_open}
            stream = _Stream(self._channel(address), key, lambda ended: self._explain(address, ended))
            self._streams[address, key] = stream
        return stream

    def _explain(self, address: str, ended: Any) -> WireError:
        code = ended.code()
        if code == grpc.StatusCode.UNAVAILABLE and not dict(ended.trailing_metadata() or ()).get("answered"):
            self._channels.pop(address, None)  # the next call connects afresh; this one closes when it is collected
            if "handshake failed" in ended.details().casefold():
                return Unreachable(f"What answers at {address} cannot prove that it is this Net.")
            return Unreachable(f"Nothing answers at {address}.")
        return _ERRORS.get(code.value[0], Unreachable)(ended.details() or "The server is stopping.")
