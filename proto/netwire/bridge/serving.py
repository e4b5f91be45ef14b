"""Serving gRPC from trio."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, nullcontext
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import grpc
import trio
from google.protobuf.message import DecodeError, Message
from grpc_health.v1 import health, health_pb2
from grpc_reflection.v1alpha import reflection, reflection_pb2

from netwire import rate_limits, rpcs
from netwire.bridge.common import CODES, OPTIONS, STATUS_BYTES, soon
from netwire.bridge.streams import Stream
from netwire.v1.internal_pb2 import Identity
from netwire.v1.play_pb2 import Call
from netwire.wire import Method, Refused, Request, Rpc, Service, Unreachable, WireError

T = TypeVar("T")

_OPTIONS = [
    *OPTIONS,
    ("grpc.so_reuseport", 0),  # or a stale process would share the port with its successor
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    ("grpc.keepalive_permit_without_calls", 1),  # or a client that vanished while idle would keep its place for ever
    ("grpc.server_handshake_timeout_ms", rate_limits.SILENCE_S * 1_000),
    ("grpc.max_allowed_incoming_connections", rate_limits.CONNECTIONS),
]
_GAP = b" ... "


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

    def keyed(self, rpc: Rpc[Any, Any], method: Method) -> Any:
        def in_thread(requests: Iterator[bytes], context: grpc.ServicerContext) -> Message:
            with self._admitted(rpc, context) as (key, meter), meter.call() if meter else nullcontext():
                request = _parse(rpc, _first(requests, _most_bytes(meter)))
                return self._in_trio(partial(method, request, key), context)

        return grpc.stream_unary_rpc_method_handler(in_thread, None, rpc.response.SerializeToString)

    def streamed(self, service: Service) -> Any:
        """The method that carries calls to the others. Each of them counts against its seat as if it came alone."""
        by_path = {rpc.path: (rpc, method) for rpc, method in service.items()}

        async def answer(key: str, meter: rate_limits.Meter | None, call: Call) -> Call:
            try:
                with meter.call() if meter else nullcontext():
                    if call.method not in by_path:
                        return Call(id=call.id, code=grpc.StatusCode.UNIMPLEMENTED.value[0], error="Method not found!")
                    rpc, method = by_path[call.method]
                    response = await method(_parse(rpc, call.message), key)
                return Call(id=call.id, message=response.SerializeToString())
            except Exception as error:
                code, text = self._status(call.method, error)
                return Call(id=call.id, code=code.value[0], error=text)

        def in_thread(requests: Iterator[bytes], context: grpc.ServicerContext) -> Iterator[bytes]:
            with self._admitted(rpcs.CALLS, context) as (key, meter), meter.stream() if meter else nullcontext():
                stream = Stream(partial(answer, key, meter), self._token)
                self._start(partial(stream.run, requests, _most_bytes(meter)), stream.end, stream.end, context)
                yield from stream.replies()

        return grpc.stream_stream_rpc_method_handler(in_thread)

    @contextmanager
    def _admitted(
        self, rpc: Rpc[Any, Any], context: grpc.ServicerContext
    ) -> Iterator[tuple[str, rate_limits.Meter | None]]:
        """Gives the caller's key, and their meter unless they are a node. An error in it ends the call."""
        key = str(dict(context.invocation_metadata()).get("authorization", "")).removeprefix("Bearer ")
        try:
            is_node = secrets.compare_digest(key.encode(), self._guard.node_key.encode())
            yield key, None if is_node else self._meter(key, context)
        except Exception as error:
            context.set_trailing_metadata((("answered", "yes"),))
            context.abort(*self._status(rpc.path, error))

    def _status(self, path: str, error: Exception) -> tuple[grpc.StatusCode, str]:
        if isinstance(error, WireError):
            return CODES[type(error)], _cut(str(error))
        self._report(path, error)
        return grpc.StatusCode.INTERNAL, "netd has hit a bug. Its logs in state/logs have the details."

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

        def ended() -> None:
            if not result.done():
                soon(self._token, scope.cancel)

        self._start(answer, ended, lambda: result.set_exception(Unreachable("The server is stopping.")), context)
        return result.result()

    def _start(
        self,
        task: Callable[[], Awaitable[None]],
        ended: Callable[[], None],
        too_late: Callable[[], None],
        context: grpc.ServicerContext,
    ) -> None:
        """Starts a task in trio, unless the server is stopping. `ended` is called when the gRPC call is over."""

        def start() -> None:
            if self.serving:
                self._nursery.start_soon(task)
            else:
                too_late()

        if not context.add_callback(ended):
            raise Unreachable("The call was cancelled.")
        if not soon(self._token, start):
            raise Unreachable("The server is stopping.")


def _cut(text: str) -> str:
    """Leaves out the middle, since the cause often follows a long quotation."""
    if len(whole := text.encode(errors="replace")) > STATUS_BYTES:
        whole = whole[: STATUS_BYTES * 3 // 4 - len(_GAP)] + _GAP + whole[-STATUS_BYTES // 4 :]
    return whole.decode(errors="ignore")


def _most_bytes(meter: rate_limits.Meter | None) -> int:
    return rate_limits.SEAT_MESSAGE_BYTES if meter else rate_limits.MESSAGE_BYTES


def _first(requests: Iterator[bytes], most_bytes: int) -> bytes:
    try:
        sent = next(requests)
    except grpc.RpcError:
        raise Unreachable("The call was cancelled.") from None
    except StopIteration:
        raise Refused("The call came with no request.") from None
    if len(sent) > most_bytes:
        raise Refused(f"A message may have {most_bytes:,} bytes at most.")
    return sent


def _parse(rpc: Rpc[Request, Any], sent: bytes) -> Request:
    try:
        return rpc.request.FromString(sent)
    except DecodeError:
        raise Refused(f"{rpc.method} takes one {rpc.request.DESCRIPTOR.name}.") from None


def _methods(service: Service, calls: _Calls) -> dict[str, dict[str, Any]]:
    """By the name of their service, with health and reflection."""
    methods: dict[str, dict[str, Any]] = {health.SERVICE_NAME: {}, reflection.SERVICE_NAME: {}}
    for rpc, method in service.items():
        methods.setdefault(rpc.service, {})[rpc.method] = calls.keyed(rpc, method)
    methods[rpcs.CALLS.service] = {rpcs.CALLS.method: calls.streamed(service)}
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
    server = grpc.server(threads, options=_OPTIONS, maximum_concurrent_rpcs=rate_limits.CALLS)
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
