"""Bots in all the players' seats, and dice in the GM's, for one whole campaign.

The crew takes one job at a time, chosen at random from those on offer, and rests between jobs. It stops at the first
ending, at a dead end, or when its days are up.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from jackin.errands import Errand
from jackin.planner import Run
from jackin.tactics import is_free, temperament_named
from jackin.tasks import forgery_is_on_its_way
from netd.core.times import DAY, HOUR
from netd.keeper import storytelling
from netd.sim.sandbox import Sandbox
from netd.story import job_cards, job_terms
from netd.story.job_prep import ABOUT_PACKETS
from netd.story.story import Story
from netwire import gm_lines
from netwire.v1.gm_pb2 import RunnerStatus
from netwire.v1.internal_pb2 import Input
from netwire.v1.view_pb2 import Event, Job

_TRIES = 3  # runs for one job, before it is given up
_RETRY_TURNS = (HOUR, 6 * HOUR)  # the least and the most between two of them
_PATIENCE_TURNS = 7 * DAY  # for a way in to open, and for anything new to come on offer
_MENDING_TURNS = 2 * DAY  # that a job waits for someone to be fit
_LAST_CALL_TURNS = 12 * HOUR  # before an offer or a job runs out, when nobody rests any longer
_PACKET_LEAD_TURNS, _WINDOW_LEAD_TURNS = 90, 10  # by which a runner sets out ahead of time
_FIT_SHARE = 0.5  # of the peril at which a bot runs for home
_FENCE_SHARE, _SIDE_JOB_SHARE = 0.5, 0.5  # of the files that are sold, and of the idle days that are worked


class Habits(NamedTuple):
    temperament: str
    rest: int  # the turns between two jobs, on average
    last_turn: int


class Attempt(NamedTuple):
    """One run for a job."""

    turn: int  # in which it ended
    job: str
    runner: str
    success: bool
    ending: str


class _Stranded(Exception):
    """The runner cannot be given another order."""


def _offers(story: Story) -> list[str]:
    return [name for name, record in story.state.jobs.items() if record.offered_to]


@dataclass
class Crew:
    net: Sandbox
    habits: Habits
    dice: Random
    attempts: list[Attempt] = field(default_factory=list)
    dead_end: str = ""
    _considered: set[tuple[str, str]] = field(
        default_factory=set
    )  # the orders about files that have been given or passed over

    def __post_init__(self) -> None:
        self._game, self._story, self._ledger = self.net.game, self.net.game.story, self.net.game.ledger

    # How things stand.

    @property
    def ending(self) -> str:
        return next((each.id for each in self._story.state.moments if each.kind == "ending"), "")

    def _living(self) -> list[RunnerStatus]:
        statuses = (self._ledger.runners[each] for each in self._game.world.party)
        return [each for each in statuses if not each.dead]

    def _is_over(self) -> bool:
        return bool(self.ending or not self._living() or self._ledger.turn >= self.habits.last_turn)

    def _cards(self, *states: str) -> dict[str, list[RunnerStatus]]:
        """The jobs in those states, each with the runners at home who can see it."""
        found: dict[str, list[RunnerStatus]] = {}
        for status in (each for each in self._living() if each.due):
            for job in self.net.jobs(status.id):
                if job.state in states:
                    found.setdefault(job.id, []).append(status)
        return found

    def _last_call(self, name: str) -> int:
        """The turn after which a job should wait no longer."""
        job, record = job_cards.all_jobs(self._story).get(name), self._story.state.jobs.get(name)
        end = job_terms.last_turn(self._game.world, job) if job else None
        end = record.contract.deadline if record and record.contract else end
        return self.habits.last_turn if end is None else end - _LAST_CALL_TURNS

    def _has_more_in_store(self) -> bool:
        """Whether anything is yet to come on a date."""
        state = self._story.state
        dated = (each.next for each in state.appointments.values() if each.schedule.at and not each.schedule.zone)
        return any(dated) or any(each.trigger in self._story.plot.prep.triggers for each in state.pending)

    # Time, and the GM's part.

    def _play(self, until: int = 0, stop: Callable[[], object] = lambda: False) -> None:
        def asking() -> Iterator[tuple[str, str]]:
            return ((each.trigger, each.id) for each in self._story.state.pending if each.asking)

        while True:
            self.net.play(until, lambda: any(asking()) or stop())
            if not (asked := next(asking(), None)):
                return
            agreed = self.dice.randrange(100) < self._story.plot.triggers[asked[0]].chance
            storytelling.do(self._game, gm_lines.parse(f"trigger {'fire' if agreed else 'decline'} {asked[1]}"))

    def _wait(self, until: int, stop: Callable[[], object] = lambda: False) -> None:
        self._play(min(until, self.habits.last_turn), lambda: self.ending or stop())

    def _wait_for_change(self, until: int, look: Callable[[], object]) -> None:
        before = look()
        self._wait(until, lambda: look() != before)

    def _rest(self) -> None:
        """It is cut short for an offer that is about to run out."""
        end = self._ledger.turn + round(self.habits.rest * self.dice.uniform(0.5, 1.5))
        while not self._is_over():
            offers = (name for name in self._cards("offered") if name in self._story.plot.prep.jobs)
            if (until := min([end, *map(self._last_call, offers)])) <= self._ledger.turn:
                return
            self._wait_for_change(until, lambda: self._story.recall(_offers))

    def _order(self, runner: str, line: str, free: bool) -> None:
        """Returns when they are due again. Raises _Stranded."""
        self._game.give(Input(runner=runner, order=Input.Order(text=line, free=free)))
        last = self._ledger.turn + (HOUR if self._ledger.runners[runner].jacked_in else _PATIENCE_TURNS)

        def is_due() -> bool:
            return runner not in self._game.ordered and self._ledger.runners[runner].due

        self._play(last, lambda: is_due() or self._ledger.turn >= last)
        if not is_due():
            raise _Stranded

    # The crew's part.

    def play(self) -> None:
        self._play()
        busy_at, latest = 0, ""
        while not self._is_over():
            offers = self._cards("offered", "accepted", "ready")
            own = [name for name in offers if name in self._story.plot.prep.jobs]
            if own:
                self._work(latest := self.dice.choice(own), offers[latest])
                busy_at = self._ledger.turn
            elif self._ledger.turn - busy_at >= _PATIENCE_TURNS and not self._has_more_in_store():
                self.dead_end = self._why_stuck(latest)
                return
            elif offers and self.dice.random() < _SIDE_JOB_SHARE:
                self._work(side_job := self.dice.choice([*offers]), offers[side_job])
            self._rest()
        if not self.ending:
            days = f"No ending had come after {self.habits.last_turn // DAY:,} days."
            self.dead_end = days if self._living() else "All the players' runners were dead."

    def _why_stuck(self, latest: str) -> str:
        """Empty for a campaign with no endings whose jobs are all done."""
        prep, records = self._story.plot.prep, self._story.state.jobs
        done = {name for name in prep.jobs if name in records and records[name].done_by}
        if not prep.endings and done == prep.jobs.keys():
            return ""
        if not latest:
            return "No job ever came on offer, and no ending came."
        return f"Nothing more was on offer after the job {latest} {'was done' if latest in done else 'failed'}."

    def _work(self, name: str, offered_to: list[RunnerStatus]) -> None:
        taker = self._fittest(offered_to).id
        self._ask(taker, f"accept {name}")

        def team() -> list[RunnerStatus]:
            return [*self._cards("accepted", "ready").get(name, ())]

        for tried in range(_TRIES):
            if tried:
                self._wait(min(self._ledger.turn + self.dice.randint(*_RETRY_TURNS), self._last_call(name)))
            mended = min(self._ledger.turn + _MENDING_TURNS, self._last_call(name))
            self._wait(mended, lambda: any(map(self._is_fit, offered_to)))
            if self._is_over() or not team():
                return
            runner = self._fittest(team()).id
            self._hand_on(name, taker, runner)
            self._await_chance(name, runner)
            if self._is_over() or not team():
                return
            self._run(name, runner)
            self._await_forgery(name, runner)
            self._tidy_up(runner)
            if not team():
                return
        self._ask(team()[0].id, f"give-up {name}")

    def _hand_on(self, name: str, taker: str, runner: str) -> None:
        """The patron's files go to whoever accepts a job, and another may make the run."""
        for file in job_terms.handed_over(self._game.world, job_cards.all_jobs(self._story)[name]):
            if runner != taker and self._ledger.runners[taker].due and file.id not in self.net.view(runner).files:
                self._ask(taker, f"give {runner} file {file.id}")

    def _ask(self, runner: str, line: str) -> None:
        """Gives a free order at home."""
        self._game.give(Input(runner=runner, order=Input.Order(text=line, free=True)))
        self._play()

    def _is_fit(self, status: RunnerStatus) -> bool:
        return not status.dead and status.peril < _FIT_SHARE * min(1, temperament_named(self.habits.temperament).nerve)

    def _fittest(self, among: list[RunnerStatus]) -> RunnerStatus:
        """Of those who are fit, one at random, and if possible not one who has just failed."""
        failed_at = {each.runner: each.turn for each in self.attempts if not each.success}
        recent = {runner: turn for runner, turn in failed_at.items() if turn > self._ledger.turn - _MENDING_TURNS}
        fit = [*filter(self._is_fit, among)] or [min(among, key=lambda each: each.peril)]
        return min(self.dice.sample(fit, len(fit)), key=lambda each: recent.get(each.id, -1))

    def _card(self, name: str, runner: str) -> Job:
        return next((each for each in self.net.jobs(runner) if each.id == name), Job())

    def _is_open(self, home: str, job: Job) -> bool:
        """By the public links, which are those that a bot takes."""
        return bool(self.net.graph.packet_route(home, job.source or job.system or home))

    def _await_chance(self, name: str, runner: str) -> None:
        """Waits at home until the way there is open, and the job's window or its packet is about to come."""
        last, home = self._ledger.turn + _PATIENCE_TURNS, self._ledger.runners[runner].home
        while (job := self._card(name, runner)).state == "accepted" and not self._is_over():
            lead = _PACKET_LEAD_TURNS if job.kind in ABOUT_PACKETS else _WINDOW_LEAD_TURNS
            if job.next_turn - lead > self._ledger.turn:
                self._wait(job.next_turn - lead)
            elif job.next_turn and job.kind not in ABOUT_PACKETS and not self._is_open(home, job):
                self._wait(job.next_turn)  # the way may open with the window
            elif self._ledger.turn < last and not self._is_open(home, job):
                self._wait_for_change(last, lambda: self.net.graph)
            else:
                return

    def _await_forgery(self, name: str, runner: str) -> None:
        """One may be held for hours, at a link that is down."""
        last = self._ledger.turn + _PATIENCE_TURNS
        while forgery_is_on_its_way(self._card(name, runner)) and self._ledger.turn < last and not self._is_over():
            self._wait(self._ledger.turn + HOUR)

    def _run(self, name: str, runner: str) -> None:
        store = self._game.store
        cursor, view = store.cursor(runner), self.net.view(runner)
        run = Run.begin(Errand("", job=name, temperament=self.habits.temperament), view)
        events: list[Event] = []
        try:
            while line := run.next_order(view, events):
                self._order(runner, line, is_free(line, view))
                view, (events, cursor) = self.net.view(runner), store.page(runner, cursor)
        except _Stranded:
            run.give_up(f"{view.name} was stranded.")
        if self._ledger.runners[runner].jacked_in:
            self._game.give(Input(runner=runner, gm="eject", if_possible=True))
        self._play(self._ledger.turn + HOUR, lambda: self._ledger.runners[runner].due)
        self._play()  # for a trace, or a letter, that is on its way
        self.attempts.append(Attempt(self._ledger.turn, name, runner, run.outcome.success, run.outcome.ending))

    def _tidy_up(self, runner: str) -> None:
        """What is ready is handed in. The runner reads what is new, and may sell it."""
        for name, team in self._cards("ready").items():
            for each in team:
                if self._card(name, each.id).state == "ready":
                    self._ask(each.id, f"deliver {name}")
        if not (status := self._ledger.runners[runner]).due or status.dead:
            return
        view = self.net.view(runner)
        for offer in (each for each in view.offers if each.thing in view.files and each.free):
            sells, reads = offer.line.startswith("fence "), offer.line.startswith("read ")
            if (sells or reads) and (choice := (runner, offer.line)) not in self._considered:
                self._considered.add(choice)
                if reads or self.dice.random() < _FENCE_SHARE:
                    self._ask(runner, offer.line)
