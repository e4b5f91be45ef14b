"""What the two ends of a connection must agree on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue

import grpc
import trio

from netwire import rate_limits
from netwire.v1.play_pb2 import Bundle, Call
from netwire.wire import Denied, Refused, Unreachable, UnreachableBeyond, WireError

# The name in every campaign's certificate. It is the authority that tells Nets apart, so addresses may change.
SERVER_NAME = "netd"

OPTIONS = [
    ("grpc.max_receive_message_length", rate_limits.MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", rate_limits.PING_S * 1_000),
    ("grpc.keepalive_timeout_ms", rate_limits.SILENCE_S * 1_000),
    ("grpc.http2.ping_timeout_ms", rate_limits.SILENCE_S * 1_000),
    ("grpc.http2.bdp_probe", 0),  # its pings would double the packets on a stream of small messages
]
CODES: dict[type[WireError], grpc.StatusCode] = {
    Denied: grpc.StatusCode.UNAUTHENTICATED,
    Refused: grpc.StatusCode.INVALID_ARGUMENT,
    WireError: grpc.StatusCode.INTERNAL,
    Unreachable: grpc.StatusCode.UNAVAILABLE,
    UnreachableBeyond: grpc.StatusCode.ABORTED,
}
# The most text, as UTF-8, in a call's metadata. gRPC may write a byte as three, and drops a call with over 8 kB of it.
STATUS_BYTES = 2_000
_BUNDLE_BYTES = 2**15  # which with the largest mail still fits in a message

Outbox = SimpleQueue[Call | None]  # None ends the stream


def bundles(outbox: Outbox) -> Iterator[bytes]:
    """The outbox as messages. It keeps no call while it waits, as a large one would tie up a burst's memory."""
    return iter(lambda: _next_bundle(outbox), None)


def _next_bundle(outbox: Outbox) -> bytes | None:
    """Waits for a call, and takes along whatever else is ready."""
    if (call := outbox.get()) is None:
        return None
    bundle, size = Bundle(calls=[call]), len(call.message)
    while size < _BUNDLE_BYTES and len(bundle.calls) < rate_limits.SEAT_CALLS and not outbox.empty():
        if (call := outbox.get()) is None:
            outbox.put(None)
            break
        bundle.calls.append(call)
        size += len(call.message)
    return bundle.SerializeToString()


def soon(token: trio.lowlevel.TrioToken, function: Callable[..., object], *args: object) -> bool:
    """Has trio's thread call a function, unless trio has finished."""
    with suppress(trio.RunFinishedError):
        token.run_sync_soon(function, *args)
        return True
    return False
