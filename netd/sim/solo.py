"""A Net in memory for one player, who is always waited for. It has no tasks, keys or history, and so is fast.

The keeper's own game state and pacing drive the same steps, so its log is that of a whole Net with the same dice.
"""

from collections import defaultdict
from typing import Any, cast

from netd.sim.rehearsal import Rehearsal
from netwire import rpcs
from netwire.v1.play_pb2 import Entrance, LookRequest, OrderRequest, Seat
from netwire.v1.view_pb2 import Event, View
from netwire.wire import Request, Response, Rpc, WireError

_MOST_BEATS = 10_000


class Stuck(WireError):
    """The runner will never be due again."""


class Solo:
    """A wire for one `jackin.Player`."""

    def __init__(self, rehearsal: Rehearsal, runner: str, salt: str) -> None:
        self.log: list[Event] = []  # the GM's, in the order of play
        self.faults: list[str] = []
        self._rehearsal, self._runner, self._salt = rehearsal, runner, salt
        self._pause = rehearsal.pauses.first
        self._seen: list[Event] = []
        self._sites: dict[str, bytes] = defaultdict(bytes)
        self._inboxes: dict[str, list[bytes]] = defaultdict(list)
        self._settle()

    def inspect(self, system: str) -> View:
        return self._rehearsal.view(system, self._pause, self._sites[system])

    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        answer: Any
        if rpc is rpcs.ENTER:
            answer = Entrance(seat=Seat(runner=self._runner), door=address)
        elif isinstance(request, LookRequest):
            answer = self._view(request.after)
        elif isinstance(request, OrderRequest):
            self._order(request.text)
            answer = self._view(request.look.after)
        else:
            raise WireError(f"A solo Net does not serve {rpc.method}.")
        return cast(Response, answer)

    def _order(self, text: str) -> None:
        at = self._pause.ledger.runners[self._runner].at
        free = self._rehearsal.is_free(at, self._pause, self._sites[at], self._runner, text)
        self._pause = self._rehearsal.pauses.order(self._pause, self._runner, text, free)
        self._settle()

    def _settle(self) -> None:
        while beats := self._pause.beats:
            if self._pause.ledger.beat > _MOST_BEATS:
                raise Stuck
            steps = {
                beat.node: self._rehearsal.step(
                    beat, gist, self._salt, self._sites[beat.node], self._inboxes.pop(beat.node, [])
                )
                for beat, gist in beats
            }
            for node, stepped in steps.items():
                self._sites[node] = stepped.site
                self.faults += filter(None, [stepped.fault])
                for to, mail in stepped.mail.items():
                    self._inboxes[to].append(mail)
                for entry in stepped.entries:
                    self.log.append(entry.event)
                    if self._runner in entry.to:
                        self._seen.append(entry.seen)
            self._pause = self._rehearsal.pauses.report(self._pause, [each.report for each in steps.values()])

    def _view(self, after: int) -> View:
        pause, status = self._pause, self._pause.ledger.runners[self._runner]
        if not status.due:
            raise Stuck
        seen = View()
        seen.CopyFrom(self._rehearsal.view(status.at, pause, self._sites[status.at], self._runner))
        seen.turn, seen.time, seen.cursor = pause.ledger.turn, pause.time, len(self._seen)
        seen.due = seen.settled = True
        seen.events.extend(self._seen[after:])
        return seen
