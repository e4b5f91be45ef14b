"""The web port's connections. hypercorn speaks on each, but cannot count them, slow them, or hang up on one."""

import logging
import socket
import ssl
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import trio
from hypercorn.app_wrappers import ASGIWrapper
from hypercorn.config import Config
from hypercorn.events import Closed, RawData
from hypercorn.protocol.ws_stream import WebsocketBuffer
from hypercorn.trio.tcp_server import TCPServer
from hypercorn.trio.worker_context import WorkerContext
from hypercorn.typing import ConnectionState

from netd.core import limits
from netwire.rate_limits import Room

# Nothing else in the keeper runs while one read is parsed, and compressed bytes can grow a thousandfold.
_READ_BYTES = 2_048


class _Connection(TCPServer):
    """May send one message of the largest size at once, and after that only so many bytes a second.

    The GM, who may be uploading a backup, is not held back. The app says who that is by setting `state.trusted`.
    """

    async def _read_data(self) -> None:
        paid_at = trio.current_time()
        credit_s = limits.SOCKET_MESSAGE_BYTES / limits.WEB_BYTES_PER_S
        with suppress(trio.ClosedResourceError, trio.BrokenResourceError):
            while data := await self.stream.receive_some(_READ_BYTES):
                await self.protocol.handle(RawData(bytes(data)))
                if not self.state["trusted"].is_set():
                    paid_at = max(paid_at, trio.current_time()) + len(data) / limits.WEB_BYTES_PER_S
                await trio.sleep_until(paid_at - credit_s)
        await self.protocol.handle(Closed())


class _Inbox(WebsocketBuffer):
    """hypercorn's own asks the sender of too large a message to close, and stores the rest of it if they do not."""

    def extend(self, event: Any) -> None:
        if self.length > self.max_length:
            raise ConnectionAbortedError
        super().extend(event)


async def _with_inbox(app: Any, scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        send.__self__.buffer = _Inbox(limits.SOCKET_MESSAGE_BYTES)
    await app(scope, receive, send)


async def serve(
    app: Any,
    config: Config,
    sockets: Sequence[socket.socket],
    tls: ssl.SSLContext | None,
    task_status: trio.TaskStatus[Any],
) -> None:
    room, context = Room(limits.WEB_CONNECTIONS), WorkerContext(None)
    asgi = ASGIWrapper(partial(_with_inbox, app))

    async def speak(stream: trio.SocketStream, scope: trio.CancelScope) -> None:
        try:
            origin = stream.socket.getpeername()[0]
            wrapped: Any = trio.SSLStream(stream, tls, server_side=True, https_compatible=True) if tls else stream
            with room.stay(origin, scope.cancel):
                await _Connection(asgi, config, context, ConnectionState({"trusted": trio.Event()}), wrapped).run()
        except Exception:  # what one client sends must not end the Net
            logging.getLogger(__name__).debug("A connection failed.", exc_info=True)
        scope.cancel()

    async def attend(stream: trio.SocketStream) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(speak, stream, nursery.cancel_scope)
            try:
                await trio.sleep_forever()
            finally:
                stream.socket.close()  # hypercorn shields its writes, so only this ends one that nobody reads

    listeners = [trio.SocketListener(trio.socket.from_stdlib_socket(each.dup())) for each in sockets]
    await trio.serve_listeners(attend, listeners, task_status=task_status)
