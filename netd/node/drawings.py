"""A node's views of its runners. Each is drawn once, and comes with what it depends on."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from netd.core import views
from netd.core.here import AnyHere, Here
from netd.core.orders import NONE_STEADY, Steady
from netd.core.ruleset import RuleSet
from netd.core.shapes import dump
from netd.core.state import Runner, Site
from netwire.v1.internal_pb2 import Beat, Drawing, Moment, Report

_CHANGING = ("site", "system", "at_home", "turn")
_NOTED = (*_CHANGING, "beat", "closures")

T = TypeVar("T")


class _Noting(Here):
    """Notes which of the things that can change have been read: once read, each is in the instance's own dict."""

    def __init__(self, plain: AnyHere) -> None:
        self._plain = plain
        vars(self).update({name: value for name, value in vars(plain).items() if name not in _NOTED})
        self.answers = None  # one that was worked out before would hide what it had read

    @cached_property
    def beat(self) -> Beat:  # type: ignore[override]
        return self._plain.beat

    @cached_property
    def site(self) -> Site:  # type: ignore[override]
        return self._plain.site

    @cached_property
    def turn(self) -> int:  # type: ignore[override]
        return self._plain.turn

    @cached_property
    def at_home(self) -> list[Runner]:
        return self._plain.at_home

    @cached_property
    def system(self) -> Any:
        return self._plain.system

    def before(self, turn: int) -> bool:
        return self._plain.before(turn) and turn > self.turn  # a turn that is past stays past


class _Part(NamedTuple):
    basis: object
    since: int  # the turn from which it holds
    drawn: Any


def _belongings(here: AnyHere, runner: Runner) -> bytes:
    return views.belongings(here, runner).SerializeToString()


def _steady(here: AnyHere, runner: Runner) -> Steady:
    return here.rules.all_verbs.draw_steady(here, runner)


class Drawings:
    """What it gives is shared: do not change it."""

    def __init__(self, here: Callable[[], AnyHere]) -> None:
        self._here = here
        self._shared: AnyHere | None = None
        self._drawn: dict[tuple[str, str], Drawing] = {}
        self._charts: dict[str, tuple[object, bytes]] = {}  # by runner, with what each depends on
        self._parts: dict[tuple[object, str], _Part] = {}  # by what draws it, and the runner

    def forget(self) -> None:
        """Call it when the state or the moment has changed."""
        self._drawn.clear()
        self._shared = None

    def here(self) -> AnyHere:
        """The present state, for reading only. What is worked out for one runner in it serves the others too."""
        if not self._shared:
            self._shared = self._here()
            self._shared.answers = {}
        return self._shared

    def chart(self, runner: Runner) -> bytes:
        here = self._here()
        basis = here.graph, here.closures.opened, here.closures.cities, views.chart_basis(runner)
        if self._charts.get(runner.id, [None])[0] != basis:
            self._charts[runner.id] = basis, views.chart(here, runner).SerializeToString()
        return self._charts[runner.id][1]

    def _kept(self, draw: Callable[[AnyHere, Runner], T], here: AnyHere, runner: Runner, basis: object) -> T:
        """A part of the view that most moves leave as it was."""
        kept = self._parts.get((draw, runner.id))
        if not kept or kept.basis != basis or here.turn < kept.since:
            with (noting := _Noting(here)).unchanging():
                kept = _Part(basis, here.turn, draw(noting, runner))
            if vars(noting).keys().isdisjoint(_NOTED):
                self._parts[draw, runner.id] = kept
        drawn: T = kept.drawn
        return drawn

    def _draw(self, runner: Runner, program: str) -> Drawing:
        if runner.jacked_in:
            basis = views.sheet_basis(here := self.here(), runner)
            steady = NONE_STEADY if program else self._kept(_steady, here, runner, basis)
            seen = views.situation(here, runner, program=program, steady=steady).SerializeToString()
            return Drawing(view=seen + self._kept(_belongings, here, runner, basis), reads=["site", "turn"])
        noting = _Noting(self._here())
        seen = views.view(noting, runner, program=program).SerializeToString()
        return Drawing(view=seen, reads=[name for name in _CHANGING if name in vars(noting)])

    def view(self, runner: Runner, program: str) -> Drawing:
        if (runner.id, program) not in self._drawn:
            self._drawn[runner.id, program] = self._draw(runner, program)
        return self._drawn[runner.id, program]


def mark(rules: RuleSet, site: Site, report: Report) -> None:
    """Adds the hashes from which the keeper can tell whose views may have changed."""
    for runner in site.runners.values():
        report.charts[runner.id] = hash(views.chart_basis(runner))
        if not runner.jacked_in:
            report.homes[runner.id] = hash(dump(rules.runner_shape, runner))
    if report.homes:
        report.system = hash(dump(rules.system_shape, site.system))


def outlook(moment: Moment) -> bytes:
    """What a view or an order depends on of the whole Net, but for the turn."""
    timeless = Moment.FromString(moment.SerializeToString())
    timeless.turn = 0
    return timeless.SerializeToString()
