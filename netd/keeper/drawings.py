"""The views that the keeper has had from the nodes. Each is kept until something that it depends on changes."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

import trio

from netd.keeper.game_state import GameState
from netwire import rpcs
from netwire.v1.internal_pb2 import Drawing, DrawRequest, Report
from netwire.v1.view_pb2 import Chart, View
from netwire.wire import Rpc, WireError

_AT_ONCE = 16

Call = Callable[[str, Rpc[Any, Any], Any], Awaitable[Any]]


class _Mark(NamedTuple):
    """What a node last said of a runner."""

    status: bytes = b""
    state: int | None = None
    chart: int | None = None


class _Basis(NamedTuple):
    """All that a view can depend on. It always depends on `own`, and on the others if it has read them."""

    own: object
    site: int
    system: int
    at_home: int
    turn: int


@dataclass
class _Kept:
    basis: _Basis
    drawing: Drawing

    @cached_property
    def view(self) -> View:
        return View.FromString(self.drawing.view)

    @cached_property
    def _reads(self) -> Callable[[_Basis], object]:
        return attrgetter("own", *self.drawing.reads)

    def stale(self, now: _Basis) -> bool:
        return self._reads(self.basis) != self._reads(now)


@dataclass
class _Runner:
    mark: _Mark = field(default_factory=_Mark)
    views: dict[str, _Kept] = field(default_factory=dict)  # by the program that is steered, if any
    chart: tuple[object, bytes] = (None, b"")  # with what it depends on
    drawing: trio.Lock = field(default_factory=trio.Lock)


class Drawings:
    """What it gives is shared: do not change it. The same object comes back for as long as nothing has changed."""

    def __init__(self, game: GameState, call: Call, outlook: Callable[[], bytes]) -> None:
        self.count = 0  # of the beats that it has heard of
        self.outlook = outlook
        self._game, self._call = game, call
        self._runners: dict[str, _Runner] = defaultdict(_Runner)
        self._by_change: dict[str, int] = {}  # the latest last
        self._steps: Counter[str] = Counter()  # by node
        self._systems: Counter[str] = Counter()  # by node: a hash
        self._homes: Counter[str] = Counter()  # by node: how often those who are at home there have changed

    def note(self, reports: Mapping[str, Report]) -> None:
        """Takes in a beat that has closed."""
        self.count += 1
        for node, report in reports.items():
            if report.HasField("question"):
                continue
            self._steps[node] += 1
            self._systems[node] = report.system
            self._homes[node] += bool(report.retired)
            for status in report.runners:
                runner = self._runners[name := status.id]
                mark = _Mark(status.SerializeToString(), report.homes.get(name), report.charts.get(name))
                if mark != runner.mark:
                    self._homes[node] += mark.state != runner.mark.state or not runner.mark.status
                    runner.mark = mark
                    self._by_change.pop(name, None)
                    self._by_change[name] = self.count

    def forget(self) -> None:
        """After a rewind, what the nodes last said no longer holds."""
        self._systems.clear()
        for runner in self._runners.values():
            runner.mark = _Mark()

    def changed_since(self, count: int) -> Iterator[str]:
        """The runners whose status, chart or state at home has changed, found without looking at the others."""
        return (name for name, _ in takewhile(lambda each: each[1] > count, reversed(self._by_change.items())))

    def _basis(self, runner: str, at: str) -> _Basis:
        own = (at, self.outlook(), self._runners[runner].mark)
        return _Basis(own, self._steps[at], self._systems[at], self._homes[at], self._game.ledger.turn)

    def is_stale(self, runner: str, at: str, program: str, view: View | None, *, by_turn: bool) -> bool:
        """Whether that view is out of date. Without `by_turn`, the mere passing of time does not count."""
        kept = self._runners[runner].views.get(program)
        if not kept or kept.view is not view:
            return True
        now = self._basis(runner, at)
        return kept.stale(now if by_turn else now._replace(turn=kept.basis.turn))

    async def view(self, runner: str, at: str, program: str = "") -> View:
        """The node's half of a player's view. Raises WireError."""
        known = self._runners[runner]
        if program not in known.views or known.views[program].stale(self._basis(runner, at)):
            async with known.drawing:  # a phone and the TV ask together
                kept, basis = known.views.get(program), self._basis(runner, at)
                if not kept or kept.stale(basis):
                    drawing = await self._draw(DrawRequest(node=at, runner=runner, program=program))
                    if kept and kept.drawing == drawing:
                        kept.basis = basis
                    else:
                        known.views[program] = _Kept(basis, drawing)
        return known.views[program].view

    async def chart(self, runner: str, at: str) -> bytes:
        """The world map as a runner knows it, serialized. In transit, they have the last that was drawn."""
        known = self._runners[runner]
        basis = self.outlook(), known.mark.chart
        if known.chart[0] != basis:
            drawn = (await self._draw(DrawRequest(node=at, runner=runner, chart=True))).chart
            known.chart = (basis, drawn) if drawn else known.chart
        return known.chart[1]

    async def _draw(self, request: DrawRequest) -> Drawing:
        self._game.commit()
        request.moment.CopyFrom(self._game.moment())
        drawing: Drawing = await self._call(request.node, rpcs.DRAW, request)
        return drawing


def pooled(charts: list[bytes]) -> Chart:
    """All that is on any of these charts, but for what a runner has not shared."""
    parts = [Chart.FromString(each) for each in dict.fromkeys(charts)]
    systems = {each.id: each for part in parts for each in part.systems if not each.private}
    links = {(each.a, each.b): each for part in parts for each in part.links if each.a in systems and each.b in systems}
    return Chart(systems=systems.values(), links=links.values())


async def for_each(draw: Callable[[str], Awaitable[None]], runners: Iterable[str]) -> None:
    """Draws a few at a time, so that their calls share bundles. Raises the first WireError."""
    waiting = list(runners)
    left = iter(waiting)

    async def work() -> None:
        for runner in left:
            await draw(runner)

    try:
        async with trio.open_nursery() as nursery:
            for _ in waiting[:_AT_ONCE]:
                nursery.start_soon(work)
    except* WireError as errors:
        raise errors.exceptions[0] from None
