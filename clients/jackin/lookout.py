"""The events since a script began: for showing, and for checking what it expects."""

from collections import Counter

from jackin.gm import Gm
from jackin.seats import Player
from netwire import rpcs
from netwire.v1.gm_pb2 import LogRequest
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Event


class Lookout:
    """Watches the runner's events, or with a GM's seat the GM's log, less what is about other runners."""

    def __init__(self, player: Player, gm: Gm | None) -> None:
        self._player = player
        self._gm = gm
        self._era = player.view.era
        self._shown = list(player.events)
        self._first = len(self._shown)
        self._cursor = 0
        self._used: set[int] = set()
        self.log: list[Event] = []  # the GM's

    async def begin(self) -> None:
        await self._player.look(until=LookRequest.SETTLED)
        self._era = self._player.view.era
        self._shown = list(self._player.events)
        self._first = len(self._shown)
        if self._gm:
            self._cursor = (await self._gm.status()).cursor

    async def read(self) -> None:
        """Catches up with the GM's log."""
        while self._gm:
            page = await self._gm.call(rpcs.LOG, LogRequest(after=self._cursor))
            self.log += page.events
            self._cursor = page.cursor
            if not page.more:
                return

    def unshown(self) -> list[Event]:
        """The runner's events since this was last called."""
        view, notices = self._player.view, []
        if view.era != self._era:  # the events are read afresh, and those that still stand have been shown
            self._era = view.era
            self._shown = [event for event in self._shown if event.turn <= view.turn]
            self._first = min(self._first, len(self._shown))
            notices.append(Event(turn=view.turn, kind="rewound", text=f"The GM rewinds the Net to turn {view.turn}."))
        if view.cursor and not view.more:  # a restored backup shortens the events too
            del self._shown[len(self._player.events) :]
        fresh = self._player.events[len(self._shown) :]
        self._shown += fresh
        return notices + fresh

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


def _fits(event: Event, kind: str, words: str) -> bool:
    return event.kind == kind and words in " ".join(event.text.casefold().split())
