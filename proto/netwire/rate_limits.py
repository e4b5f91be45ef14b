"""What one caller may take of a server, so that it cannot shut out the others. Safe to use from any thread."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from netwire.wire import Unreachable

# gRPC connections

SEAT_CALLS_PER_S = 1_000
"""A seat can make {} calls a second to each process. Past that, it is told to try again."""
SEAT_CALLS = 64
"""A seat can have {} calls open, and as many streams and screens. Past that, it is told to try again."""
STREAM_BACKLOG = 128
"""When a caller has left {} answers on a stream unread, its further calls wait."""
STRANGERS_CALLS = 64
"""A process keeps {} calls open that have no known key. Past that, it ends the busiest address's oldest."""
CALLS = 1_000  # each holds a thread
"""A process keeps {} calls open in all. Past that, callers are told to try again."""
CONNECTIONS = 4_000
"""A process accepts {} connections."""
PING_S = 20
"""A connection is pinged every {}."""
SILENCE_S = 10
"""A connection is closed if it takes over {} to finish its handshake or to answer a ping."""
SEAT_MESSAGE_BYTES = 4 * 2**20
"""A seat's message can have {} bytes."""
MESSAGE_BYTES = 32 * 2**20
"""Any message can have {} bytes. An order that would send more between two systems is dropped, and the GM is told."""


class Room:
    """Has so many places. When they are full, the oldest guest from the busiest origin is turned out.

    Refusing the newcomer instead would let whoever came first, and then fell silent, keep everyone else out.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._guests: dict[object, tuple[str, Callable[[], object]]] = {}
        self._lock = threading.Lock()

    @contextmanager
    def stay(self, origin: str, turn_out: Callable[[], object]) -> Iterator[None]:
        guest = object()
        with self._lock:
            self._guests[guest] = origin, turn_out
            make_room = self._take_oldest() if len(self._guests) > self._places else None
        try:
            if make_room:
                make_room()
            yield
        finally:
            with self._lock:
                self._guests.pop(guest, None)

    def _take_oldest(self) -> Callable[[], object]:
        [(busiest, _)] = Counter(origin for origin, _ in self._guests.values()).most_common(1)
        return self._guests.pop(next(guest for guest, (origin, _) in self._guests.items() if origin == busiest))[1]


class Meter:
    """One seat's calls. Every order is a call, so this also bounds the rate of orders."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._open = 0
        self._streams = threading.Semaphore(SEAT_CALLS)
        self._credit: float = SEAT_CALLS_PER_S
        self._credited = clock()
        self._lock = threading.Lock()

    @contextmanager
    def call(self) -> Iterator[None]:
        """Raises Unreachable, which tells a client to try again."""
        with self._lock:
            now = self._clock()
            self._credit = min(self._credit + (now - self._credited) * SEAT_CALLS_PER_S, SEAT_CALLS_PER_S)
            self._credited = now
            if self._open >= SEAT_CALLS:
                raise Unreachable(f"A seat may have {SEAT_CALLS:,} calls open at once.")
            if self._credit < 1:
                raise Unreachable(f"A seat may make {SEAT_CALLS_PER_S:,} calls a second.")
            self._open += 1
            self._credit -= 1
        try:
            yield
        finally:
            with self._lock:
                self._open -= 1

    @contextmanager
    def stream(self) -> Iterator[None]:
        if not self._streams.acquire(blocking=False):
            raise Unreachable(f"A seat may have {SEAT_CALLS} streams open at once.")
        try:
            yield
        finally:
            self._streams.release()
