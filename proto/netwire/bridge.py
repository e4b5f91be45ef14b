"""The one place where grpcio's threads meet trio."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import grpc
import trio
from google.protobuf.message import DecodeError, Message
from grpc_health.v1 import health, health_pb2
from grpc_reflection.v1alpha import reflection, reflection_pb2

from netwire import rate_limits
from netwire.v1.internal_pb2 import Identity
from netwire.wire import Denied, Refused, Request, Response, Rpc, Service, Unreachable, WireError

T = TypeVar("T")

# The name in every campaign's certificate. It is the authority that tells Nets apart, so addresses may change.
SERVER_NAME = "netd"

_SHARED_OPTIONS = [
    ("grpc.max_receive_message_length", rate_limits.MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", rate_limits.PING_S * 1_000),
    ("grpc.keepalive_timeout_ms", rate_limits.SILENCE_S * 1_000),
    ("grpc.http2.ping_timeout_ms", rate_limits.SILENCE_S * 1_000),
]
_SERVER_OPTIONS = [
    *_SHARED_OPTIONS,
    ("grpc.so_reuseport", 0),  # or a stale process would share the port with its successor
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    ("grpc.keepalive_permit_without_calls", 1),  # or a client that vanished while idle would keep its place for ever
    ("grpc.server_handshake_timeout_ms", rate_limits.SILENCE_S * 1_000),
    ("grpc.max_allowed_incoming_connections", rate_limits.CONNECTIONS),
]
_CHANNEL_OPTIONS = [
    *_SHARED_OPTIONS,
    ("grpc.enable_http_proxy", 0),
    ("grpc.enable_retries", 0),
    ("grpc.use_local_subchannel_pool", 1),  # so that a new channel does not inherit an old one's backoff
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
]
_CODES: dict[type[WireError], grpc.StatusCode] = {
    Denied: grpc.StatusCode.UNAUTHENTICATED,
    Refused: grpc.StatusCode.INVALID_ARGUMENT,
    WireError: grpc.StatusCode.INTERNAL,
    Unreachable: grpc.StatusCode.UNAVAILABLE,
}
_ERRORS = {code: error for error, code in _CODES.items()} | {grpc.StatusCode.UNIMPLEMENTED: WireError}


class GrpcWire:
    """Calls gRPC servers from trio, over one channel for each address.

    With an `authority`, as PEM, it uses TLS, and tells nothing to a server that the authority has not certified.
    """

    def __init__(self, authority: str = "") -> None:
        self._authority = authority
        self._channels: dict[str, tuple[grpc.Channel, dict[str, Any]]] = {}

    def __enter__(self) -> "GrpcWire":
        return self

    def __exit__(self, *_: object) -> None:
        while self._channels:
            self._channels.popitem()[1][0].close()

    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        if not (key.isascii() and key.isprintable()):
            raise Denied("That is not a key.")
        if len(sent := request.SerializeToString()) > rate_limits.MESSAGE_BYTES:
            raise Refused(f"A message may have {rate_limits.MESSAGE_BYTES:,} bytes at most.")
        if address not in self._channels:
            self._channels[address] = open_channel(address, self._authority), {}
        channel, stubs = self._channels[address]
        if rpc.path not in stubs:
            stubs[rpc.path] = channel.unary_unary(rpc.path, None, rpc.response.FromString)
        future = stubs[rpc.path].future(sent, rpc.deadline_s, [("authorization", f"Bearer {key}")])
        done, token = trio.Event(), trio.lowlevel.current_trio_token()
        future.add_done_callback(lambda _: _soon(token, done.set))
        try:
            await done.wait()
        finally:
            future.cancel()
        code = future.code()
        if code == grpc.StatusCode.OK:
            response: Response = future.result()
            return response
        if code == grpc.StatusCode.UNAVAILABLE and not dict(future.trailing_metadata() or ()).get("answered"):
            self._channels.pop(address, None)  # the next call connects afresh; this one closes when it is collected
            if "handshake failed" in future.details().casefold():
                raise Unreachable(f"What answers at {address} cannot prove that it is this Net.")
            raise Unreachable(f"Nothing answers at {address}.")
        raise _ERRORS.get(code, Unreachable)(future.details())


def open_channel(address: str, authority: str = "") -> grpc.Channel:
    if not authority:
        return grpc.insecure_channel(address, _CHANNEL_OPTIONS)
    options = [*_CHANNEL_OPTIONS, ("grpc.ssl_target_name_override", SERVER_NAME)]
    return grpc.secure_channel(address, grpc.ssl_channel_credentials(authority.encode()), options)


def _soon(token: trio.lowlevel.TrioToken, function: Callable[..., object], *args: object) -> bool:
    with suppress(trio.RunFinishedError):
        token.run_sync_soon(function, *args)
        return True
    return False


class Guard(NamedTuple):
    """Who may be heard at all. Each method still checks that the key is good for it."""

    node_key: str  # has no limits
    find_seat: Callable[[str], Awaitable[object]]  # raises Denied for a key that opens none
    identity: Identity | None = None  # with one, the server speaks TLS only


class _Calls:
    """Takes calls in grpcio's threads, and answers them in trio's.

    To grpcio every method has a stream of requests. That looks the same on the wire, and lets this code run before a
    request is read: so a stranger's is never read, and a call that sends none counts against whoever made it.
    """

    def __init__(self, nursery: trio.Nursery, guard: Guard, report: Callable[[str, Exception], None]) -> None:
        self.serving = True
        self._nursery, self._guard, self._report = nursery, guard, report
        self._token = trio.lowlevel.current_trio_token()
        self._strangers = rate_limits.Room(rate_limits.STRANGERS_CALLS)
        self._meters: dict[str, rate_limits.Meter] = {}

    def keyed(self, rpc: Rpc[Any, Any], method: Callable[[Any, str], Awaitable[Message]]) -> Any:
        def in_thread(requests: Iterator[bytes], context: grpc.ServicerContext) -> Message:
            key = str(dict(context.invocation_metadata()).get("authorization", "")).removeprefix("Bearer ")
            try:
                is_node = secrets.compare_digest(key.encode(), self._guard.node_key.encode())
                with nullcontext() if is_node else self._meter(key, context).call():
                    request = _read(
                        rpc, requests, rate_limits.MESSAGE_BYTES if is_node else rate_limits.SEAT_MESSAGE_BYTES
                    )
                    return self._in_trio(partial(method, request, key), context)
            except WireError as error:
                context.set_trailing_metadata((("answered", "yes"),))
                context.abort(_CODES[type(error)], str(error)[:2_000])
            except Exception as error:
                self._report(rpc.path, error)
                context.abort(grpc.StatusCode.INTERNAL, "netd has hit a bug. Its logs in state/logs have the details.")

        return grpc.stream_unary_rpc_method_handler(in_thread, None, rpc.response.SerializeToString)

    def open(self, request: type[Message], method: Callable[[Iterator[Any], Any], Iterator[Any]]) -> Any:
        """A method that needs no key."""

        def in_thread(requests: Iterator[Message], context: grpc.ServicerContext) -> Iterator[Message]:
            with self._as_stranger(context):
                yield from method(requests, context)

        return grpc.stream_stream_rpc_method_handler(in_thread, request.FromString, lambda it: it.SerializeToString())

    def _as_stranger(self, context: grpc.ServicerContext) -> AbstractContextManager[None]:
        return self._strangers.stay(context.peer().rpartition(":")[0], context.cancel)

    def _meter(self, key: str, context: grpc.ServicerContext) -> rate_limits.Meter:
        if key not in self._meters:
            with self._as_stranger(context):
                self._in_trio(partial(self._guard.find_seat, key), context)
            self._meters.setdefault(key, rate_limits.Meter())
        return self._meters[key]

    def _in_trio(self, call: Callable[[], Awaitable[T]], context: grpc.ServicerContext) -> T:
        scope, result = trio.CancelScope(), Future[T]()

        async def answer() -> None:
            try:
                with scope:
                    result.set_result(await call())
            except Exception as error:
                result.set_exception(error)
            finally:
                if not result.done():
                    result.set_exception(Unreachable("The call was cancelled."))

        def start() -> None:
            if self.serving:
                self._nursery.start_soon(answer)
            else:
                result.set_exception(Unreachable("The server is stopping."))

        def ended() -> None:
            if not result.done():
                _soon(self._token, scope.cancel)

        if not context.add_callback(ended):
            raise Unreachable("The call was cancelled.")
        if not _soon(self._token, start):
            raise Unreachable("The server is stopping.")
        return result.result()


def _read(rpc: Rpc[Request, Any], requests: Iterator[bytes], most_bytes: int) -> Request:
    try:
        if len(sent := next(requests)) > most_bytes:
            raise Refused(f"A message may have {most_bytes:,} bytes at most.")
        return rpc.request.FromString(sent)
    except grpc.RpcError:
        raise Unreachable("The call was cancelled.") from None
    except (StopIteration, DecodeError):
        raise Refused(f"{rpc.method} takes one {rpc.request.DESCRIPTOR.name}.") from None


def _methods(service: Service, calls: _Calls) -> dict[str, dict[str, Any]]:
    """By the name of their service, with health and reflection."""
    methods: dict[str, dict[str, Any]] = {health.SERVICE_NAME: {}, reflection.SERVICE_NAME: {}}
    for rpc, method in service.items():
        methods.setdefault(rpc.service, {})[rpc.method] = calls.keyed(rpc, method)
    doctor: Any = health.HealthServicer()
    mirror = reflection.ReflectionServicer(sorted(methods))

    def check(requests: Iterator[Any], context: Any) -> Iterator[Any]:
        return (doctor.Check(request, context) for request in islice(requests, 1))

    def watch(requests: Iterator[Any], context: Any) -> Iterator[Any]:
        return (answer for request in islice(requests, 1) for answer in doctor.Watch(request, context))

    for name, answer in (("Check", check), ("Watch", watch)):
        methods[health.SERVICE_NAME][name] = calls.open(health_pb2.HealthCheckRequest, answer)
    reflect = calls.open(reflection_pb2.ServerReflectionRequest, mirror.ServerReflectionInfo)
    methods[reflection.SERVICE_NAME]["ServerReflectionInfo"] = reflect
    return methods


def _listen(server: grpc.Server, host: str, port: int, identity: Identity | None) -> int:
    try:
        if not identity:
            return server.add_insecure_port(f"{host}:{port}")
        credentials = grpc.ssl_server_credentials([(identity.key.encode(), identity.certificate.encode())])
        return server.add_secure_port(f"{host}:{port}", credentials)
    except RuntimeError:
        raise OSError(f"Port {port} is in use." if port else f"This machine has no address {host}.") from None


@asynccontextmanager
async def serve(
    service: Service, host: str, port: int, guard: Guard, report: Callable[[str, Exception], None]
) -> AsyncIterator[int]:
    """Serves, with health and reflection, and yields the port. Raises OSError if the port is taken.

    A bug in a method goes to `report`. Its text may hold secrets, so the caller gets none of it.
    """
    threads = ThreadPoolExecutor(rate_limits.CALLS)
    server = grpc.server(threads, options=_SERVER_OPTIONS, maximum_concurrent_rpcs=rate_limits.CALLS)
    port = _listen(server, host, port, guard.identity)
    async with trio.open_nursery() as nursery:
        calls = _Calls(nursery, guard, report)
        for name, methods in _methods(service, calls).items():
            server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, methods)])
        server.start()
        try:
            yield port
        finally:
            calls.serving = False
            nursery.cancel_scope.cancel()
            with trio.CancelScope(shield=True):
                await trio.to_thread.run_sync(lambda: server.stop(grace=1).wait())
            threads.shutdown(wait=False)
