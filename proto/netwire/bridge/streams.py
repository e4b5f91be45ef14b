"""The server's end of a stream of calls."""

import threading
from collections.abc import Awaitable, Callable, Iterator

import grpc
import trio
from google.protobuf.message import DecodeError

from netwire import rate_limits
from netwire.bridge.common import Outbox, bundles, soon
from netwire.v1.play_pb2 import Bundle, Call
from netwire.wire import Refused, WireError

_BACKLOG_WAIT_S = 0.05


class Stream:
    """One thread reads the calls, trio answers each in a task of its own, and grpcio's thread sends the answers."""

    def __init__(self, answer: Callable[[Call], Awaitable[Call]], token: trio.lowlevel.TrioToken) -> None:
        self._answer = answer
        self._token = token
        self._outbox = Outbox()
        self._scopes: dict[int, trio.CancelScope] = {}  # by the id of the call
        self._failure: WireError | None = None
        self._ended = threading.Event()
        self._read_all, self._scope = trio.Event(), trio.CancelScope()
        self._handed = self._started = 0  # calls, each counted by one thread

    async def run(self, requests: Iterator[bytes], most_bytes: int) -> None:
        try:
            with self._scope:
                async with trio.open_nursery() as self._nursery:
                    threading.Thread(target=self._read, args=(requests, most_bytes), daemon=True).start()
                    await self._read_all.wait()
        finally:
            self._ended.set()
            self._outbox.put(None)

    def end(self) -> None:
        """For any thread."""
        self._outbox.put(None)
        soon(self._token, self._scope.cancel)

    def replies(self) -> Iterator[bytes]:
        yield from bundles(self._outbox)
        if self._failure:
            raise self._failure

    def _read(self, requests: Iterator[bytes], most_bytes: int) -> None:
        try:
            for sent in requests:
                if len(sent) > most_bytes:
                    raise Refused(f"A message may have {most_bytes:,} bytes at most.")
                if len(calls := Bundle.FromString(sent).calls) > rate_limits.SEAT_CALLS:
                    raise Refused(f"A bundle may have {rate_limits.SEAT_CALLS} calls at most.")
                self._handed += len(calls)
                soon(self._token, self._start, list(calls))
                # A caller who sends faster than they are answered, or who reads no answers, is not read either.
                while self._handed - self._started + self._outbox.qsize() > rate_limits.STREAM_BACKLOG:
                    if self._ended.wait(_BACKLOG_WAIT_S):
                        return
        except (grpc.RpcError, DecodeError, Refused) as error:
            self._failure = error if isinstance(error, Refused) else Refused("Calls takes a stream of Bundles.")
            self.end()
        else:
            soon(self._token, self._read_all.set)

    def _start(self, calls: list[Call]) -> None:
        self._started += len(calls)
        for call in () if self._ended.is_set() or self._scope.cancel_called else calls:
            if call.method:
                scope = self._scopes[call.id] = trio.CancelScope()
                self._nursery.start_soon(self._serve, call, scope)
            elif call.id in self._scopes:
                self._scopes[call.id].cancel()

    async def _serve(self, call: Call, scope: trio.CancelScope) -> None:
        with scope:
            self._outbox.put(await self._answer(call))
        self._scopes.pop(call.id, None)
