"""A whole run by a bot, from jacking in to jacking out, an order at a time.

    run = Run.begin(errand, view)
    while line := run.next_order(view, events):
        ...  # give the order, and get the next view with the events since the last

A Run does no I/O, reads no clock and rolls no dice. It is a plain dataclass that holds all that the bot remembers, so
it can be stored as JSON between any two orders, and plays on as if it had not been.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from jackin import jobs
from jackin.errands import GOALS, RECOVER, Errand, Outcome, Spot, chores
from jackin.tactics import spot
from jackin.tasks import QUIT, GaveUp, Pursuit, Task, as_id, job_in, own
from netwire.v1.view_pb2 import Event, Thing, View

_DIED = " It ended in death."
_GET_OUT = replace(QUIT, needed=False)


@dataclass
class Run:
    errand: Errand
    outcome: Outcome  # so far; its `success` and `ending` are final once there is no next order
    plan: list[Task]  # those that it has yet to begin
    began: int  # the turn
    held: list[str]  # the files that it had then, and has not copied afresh
    last_seen: Spot
    pursuit: Pursuit | None = None

    @classmethod
    def begin(cls, errand: Errand, view: View) -> "Run":
        if errand.job:
            plan = jobs.first_tasks(errand)
        else:
            plan = [*chores(errand, as_id(errand.target), errand.goal), *GOALS[errand.goal](errand), _GET_OUT, RECOVER]
        return cls(errand, Outcome(view.runner), plan, view.turn, list(view.files), Spot(view.at, ""))

    def next_order(self, view: View, events: Sequence[Event]) -> str | None:
        """The line to send, or None when the run is over.

        The runner must be due in `view`, with no question open. `events` are all theirs since the last call. If an
        order is refused, call it again.
        """
        self._take_note(view, events)
        while self.pursuit or self.plan:
            if not self.pursuit:
                self._unfold(view)
                self.pursuit, events = Pursuit(self.plan.pop(0), self.errand.temperament, view.turn), ()
            try:
                if line := self.pursuit.next_order(view, events):
                    self.outcome.orders += 1
                    return line
            except GaveUp as reason:
                if self.pursuit.task.needed:
                    self.give_up(str(reason))
            self.pursuit = None
        if not self.outcome.ending:
            fate = "but died" if view.dead else "but is still jacked in" if view.jacked_in else "and got out"
            paid = job_in(view, as_id(self.errand.job)).progress if self.errand.job else ""
            self.outcome.success, self.outcome.ending = not view.dead, paid or f"{view.name} did the job, {fate}."
        elif view.dead and not self.outcome.ending.endswith((": dead.", "died.", _DIED)):
            self.outcome.ending += _DIED
        return None

    def _unfold(self, view: View) -> None:
        try:
            while not (tasks := jobs.unfold(self.plan.pop(0), self.errand, view)):
                pass  # there is no call for that task, and no plan ends with such a one
            self.plan[:0] = tasks
        except GaveUp as reason:
            self.give_up(str(reason))

    def give_up(self, ending: str) -> None:
        """Fails the run with these words. All that the bot still does is try to jack out, and recover."""
        self.outcome.ending, self.plan, self.pursuit = ending, [_GET_OUT, RECOVER], None
        self._note_trouble()

    def _take_note(self, view: View, events: Sequence[Event]) -> None:
        outcome = self.outcome
        if view.jacked_in:  # otherwise whatever happened, happened where the runner was last seen
            self.last_seen = Spot(view.at, spot(view))
        for event in own(events, view, "wounded", "died"):
            self._note_trouble()
            if event.kind == "died":
                outcome.killer = event.data.get("by", "")
        seen = (thing.name for thing in view.scene.things if thing.kind == Thing.RUNNER)
        outcome.met = list(dict.fromkeys([*outcome.met, *seen]))
        outcome.dead = view.dead
        if self.plan or not self.pursuit or self.pursuit.task != RECOVER:  # otherwise the run itself is over
            outcome.turns = view.turn - self.began
        copied = [event.data.get("copy") for event in own(events, view, "file_copied")]
        self.held = [file for file in self.held if file not in copied]
        outcome.files = [file for file in view.files if file not in self.held]

    def _note_trouble(self) -> None:
        if self.last_seen not in self.outcome.trouble:
            self.outcome.trouble.append(self.last_seen)
