"""The events since a script began: for showing, and for checking what it expects."""

from collections import Counter

from jackin.gm import Gm
from jackin.seats import Player
from netwire import rpcs
from netwire.v1.gm_pb2 import LogPage, LogRequest
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Event


class Lookout:
    """Watches the runner's events, or with a GM's seat the GM's log, less what is about other runners."""

    def __init__(self, player: Player, gm: Gm | None) -> None:
        self._player = player
        self._gm = gm
        self._era, self._turn = player.view.era, player.view.turn  # when events were last shown
        self._shown = list(player.events)
        self._undone: list[Event] = []  # those that were shown, and then taken back
        self._first = len(self._shown)
        self._log_era, self._log_start, self._cursor = self._era, 0, 0
        self._used: set[int] = set()
        self.log: list[Event] = []  # the GM's

    async def begin(self) -> None:
        view = await self._player.look(until=LookRequest.SETTLED)
        self._era, self._log_era, self._turn = view.era, view.era, view.turn
        self._shown = list(self._player.events)
        self._first = len(self._shown)
        if self._gm:
            self._cursor = self._log_start = (await self._gm.status()).cursor

    async def read(self) -> None:
        """Catches up with the GM's log. After an undo it is read afresh, so that what was taken back does not count."""
        if not self._gm:
            return
        before = None
        if self._log_era != self._player.view.era:
            before, self.log, self._log_era = self._events(), [], self._player.view.era
            self._cursor = self._log_start = min(self._log_start, (await self._gm.status()).cursor)
        page = LogPage(more=True)
        while page.more:
            page = await self._gm.call(rpcs.LOG, LogRequest(after=self._cursor))
            self.log += page.events
            self._cursor = page.cursor
        if before is not None:
            self._used &= {*range(_common_length(before, self._events()))}

    def unshown(self) -> list[Event]:
        """The runner's events since this was last called."""
        view, events, notices = self._player.view, self._player.events, []
        if view.more:  # they are still being read
            return []
        if view.era != self._era or len(events) < len(self._shown):  # a restored backup shortens them too
            kept = _common_length(self._shown, events)
            notices.append(Event(turn=view.turn, kind="rewound", text=self._tell_change(kept)))
            self._undone = self._shown[kept:] + self._undone if self._shown[kept:] else []
            del self._shown[kept:]
            self._first = min(self._first, kept)
            if not self._gm:
                self._used &= {*range(kept - self._first)}
        self._era, self._turn = view.era, view.turn
        fresh = events[len(self._shown) :]
        self._shown += fresh
        return notices + fresh

    def _tell_change(self, kept: int) -> str:
        """`kept` is how many of the events that were shown still stand."""
        turn, lost = self._player.view.turn, self._shown[kept:]
        if not lost and (turn > self._turn or _common_length(self._undone, self._player.events[kept:])):
            return f"The GM restores what was taken back, up to turn {turn}."
        first = next((each.text for each in lost if not each.routine), "")
        return f"The GM rewinds the Net to turn {turn}.{first and f' This is taken back, with all after it: {first}'}"

    def _events(self) -> list[Event]:
        if self._gm:
            return [event for event in self.log if event.runner in ("", self._player.view.runner)]
        return self._player.events[self._first :]

    def find(self, kind: str, words: str) -> Event | None:
        return next((event for event in self._events() if _fits(event, kind, words)), None)

    def use(self, kind: str, words: str) -> bool:
        """Whether there is such an event that has not yet met an expectation. If so, it now has."""
        for number, event in enumerate(self._events()):
            if number not in self._used and _fits(event, kind, words):
                self._used.add(number)
                return True
        return False

    def summary(self) -> str:
        kinds = Counter(event.kind for event in self._events())
        return f"So far: {', '.join(f'{count} {kind}' for kind, count in kinds.items()) or 'none at all'}."


def _common_length(old: list[Event], new: list[Event]) -> int:
    """How many events both begin with."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(old), len(new)))


def _fits(event: Event, kind: str, words: str) -> bool:
    return event.kind == kind and words in " ".join(event.text.casefold().split())
