"""A whole Net in memory, with its story and its rivals, and with no tasks, keys, history or stores.

The keeper's own game state and pacing drive the same steps, so its log is that of a whole Net with the same dice. Its
wall clock follows the game's calendar, and every question that stops a step gets its default.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import UTC

from netd import rules as rule_sets
from netd.core import jobs, money, views
from netd.core.graph import Graph
from netd.core.here import AnyHere, Asked
from netd.core.shapes import load
from netd.core.state import Site
from netd.keeper import beats, pacing, rivals, world_versions
from netd.keeper.game_state import GameState
from netd.keeper.store import GM
from netd.node.stepper import Stepper, graph_of
from netd.sim.routine_traffic import RoutineTraffic
from netd.sim.scratch import Scratch
from netwire.v1.internal_pb2 import Beat, KeeperSettings, Ledger, Report, WorldVersion
from netwire.v1.view_pb2 import Event, Job, View


class _Feeds(Scratch):
    """It also keeps what each reader is told."""

    def __init__(self, world_version: WorldVersion) -> None:
        super().__init__(world_version, Ledger(), KeeperSettings())
        self.feeds: dict[str, list[Event]] = defaultdict(list)

    def publish(self, beat: int, events: Iterable[tuple[str, Event]]) -> None:
        for reader, event in events:
            self.feeds[reader].append(event)

    def cursor(self, reader: str) -> int:
        return len(self.feeds[reader])

    def page(self, reader: str, after: int, most: int | None = None) -> tuple[list[Event], int]:
        return self.feeds[reader][after:], self.cursor(reader)

    def add_story(self, state: bytes) -> int:
        return 1

    def add_deed(self, *deed: object) -> None:
        pass

    def holds_mail(self) -> bool:
        """So no beat gets a lease, and the timetable may change between any two."""
        return True


class _Node:
    def __init__(self, stepper: Stepper) -> None:
        self.stepper = stepper
        self.inbox: list[bytes] = []
        self._stored = b""
        self._site: Site | None = None  # which saves reading back what has just been stored

    @property
    def site(self) -> Site:
        self._site = self._site or self.stepper.read(self._stored)
        return self._site

    def _take_site(self) -> Site:
        site, self._site = self.site, None
        return site

    def step(self, beat: Beat) -> tuple[Report, dict[str, bytes]]:
        while True:
            try:
                here, self._stored, outcome = self.stepper.play(beat, self._take_site, self.inbox)
            except Asked as asked:
                beat.answers.append(asked.question.default)
            else:
                self._site, self.inbox = here.site, []
                return outcome.report, dict(outcome.mail)


class Sandbox:
    def __init__(self, world_version: WorldVersion, *, all_traffic: bool = False) -> None:
        """Unless `all_traffic` is asked for, packets that could change nothing are left out."""
        self._rules, store = rule_sets.find(world_version.rules), _Feeds(world_version)
        self._began = world_versions.atlas_of(world_version).world.start.replace(tzinfo=UTC).timestamp()
        ledger = store.present()[0]
        self.game = GameState(store, lambda: self._began + ledger.turn, world_version)
        self.log = store.feeds[GM]  # in the order of play
        self.faults: list[str] = []
        self._nodes: dict[str, _Node] = {}
        self._traffic = None if all_traffic else RoutineTraffic(self.game)

    @property
    def graph(self) -> Graph:
        return graph_of(self.game.atlas, tuple(self.game.ledger.offline), tuple(self.game.ledger.down))

    def _node(self, name: str) -> _Node:
        if name not in self._nodes:
            prep = load(self._rules.prep_shape(self.game.world, name), self.game.world_version.preps[name])
            self._nodes[name] = _Node(Stepper(self._rules, self.game.atlas, prep))
        return self._nodes[name]

    def _here(self, runner: str) -> AnyHere:
        node = self._node(at := self.game.ledger.runners[runner].at)
        return node.stepper.here(Beat(node=at, moment=self.game.moment()), node.site)

    def jobs(self, name: str) -> list[Job]:
        """As in the view of a runner who is due."""
        here = self._here(name)
        runner = here.site.runners[name]
        return [jobs.draw(here, runner, card) for card in jobs.known(here, runner)]

    def money(self, name: str) -> float:
        here = self._here(name)
        runner = here.site.runners[name]
        return money.balance(here, runner) if money.has_purse(here, runner) else 0

    def view(self, name: str) -> View:
        """Of a runner who is due. It has only what a bot reads."""
        here = self._here(name)
        with here.unchanging():
            seen = views.situation(here, here.site.runners[name], brief=True)
        seen.jobs.extend(self.jobs(name))
        seen.turn, seen.due, seen.settled = self.game.ledger.turn, True, True
        return seen

    def play(self, until: int = 0, stop: Callable[[], object] = lambda: False) -> None:
        """Plays all that is due, and lets time pass up to a turn. `stop` is asked at the end of each turn."""
        game, ledger = self.game, self.game.ledger
        while True:
            if pacing.finish_turn(game):
                self._play_beat()
            elif not (game.story.state.errands and self._play_rival()):
                if stop():
                    break
                wall = game.next_time(True)  # for which no advance would stop
                ledger.advance_to = until if wall is None else min(until, max(ledger.turn + 1, int(wall - self._began)))
                if not pacing.go_on(game):
                    break
        ledger.advance_to = 0

    def _play_rival(self) -> bool:
        if rivals.tend(self.game):
            return True
        for status in (due := rivals.needing_orders(self.game)[:1]):
            rivals.give_order(self.game, status, self.view(status.id))
        return bool(due)

    def _play_beat(self) -> None:
        steps = {beat.node: self._node(beat.node).step(beat) for beat in self.game.ledger.open}
        for report, outbox in steps.values():
            self.faults += filter(None, [report.fault])
            for to, mail in outbox.items():
                self._node(to).inbox.append(mail)
        heard = len(self.log)
        beats.close_beat(self.game, {node: report for node, (report, _) in steps.items()})
        if self._traffic:
            self._traffic.hear(graph := self.graph, self.log[heard:])
            self._traffic.review(graph)
