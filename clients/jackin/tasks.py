"""What a bot can be told to do, and the pursuit of one such task, an order at a time.

Each kind of task is an entry in KINDS, which says what the bot aims at and how it can tell that it is done. A Pursuit
does no I/O, and all that it remembers is in its fields, so it can be stored between any two orders.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from jackin.tactics import WAY_OUT, Aim, Attempts, Tactics, is_for_packet, purpose, temperament_named
from netwire.v1.view_pb2 import Event, Job, Offer, View

_MOST_ORDERS = 500  # towards one task
_IDLE_TURNS = 7  # in a row, that it waits for something helpful to come on offer
_WATCH_TURNS = 60  # of one order to wait, which ends early when something turns up


class GaveUp(Exception):
    """The bot cannot do what it was asked, with the reason."""


@dataclass(frozen=True)
class Task:
    kind: str  # a key of KINDS
    subject: str = ""  # the id of a system, file, remote or flow; if empty, any will do
    turns: int = 0  # for which the bot is content to wait
    needed: bool = True  # an errand fails with it
    job: str = ""  # the id of the job that it serves


class Progress(NamedTuple):
    """What a task is judged by."""

    subject: str
    view: View
    events: Sequence[Event]  # since the last order
    time_is_up: bool
    job: Job  # an empty one, if the task serves none


class Kind(NamedTuple):
    wording: str  # follows "could not", with {} for the subject
    aim: Callable[[str], Aim]  # given the subject
    done: Callable[[Progress], bool]
    anything: str = ""  # stands for a subject that is empty
    dials: bool = False  # it jacks in for this, and again if it is cut off


def own(events: Sequence[Event], view: View, *kinds: str) -> Iterator[Event]:
    """The events of these kinds that are not about somebody else."""
    return (each for each in events if each.kind in kinds and each.runner in ("", view.runner))


def as_id(name: str) -> str:
    return "-".join(name.casefold().replace("'", "").replace("’", "").split())


def _is_direct(offer: Offer, view: View) -> bool:
    return len(offer.route) <= 2 and not offer.HasField("blank")


def _is_for_file(offer: Offer, view: View) -> bool:
    return not is_for_packet(offer, view)


def _fresh_copy(file: str) -> Aim:
    """If any file will do, it looks for one that it lacks before it copies another again."""
    means = (Offer.EXPLORE, Offer.BREACH) if file else (Offer.EXPLORE, Offer.BREACH, Offer.RETAKE)
    return Aim(Offer.TAKE, file, means, _is_for_file, also=[Offer.RETAKE])


def _way_to(system: str, *, raids: bool = False) -> Aim:
    return Aim(Offer.TRAVEL, system, (Offer.LEAVE, Offer.EXPLORE, Offer.BREACH), raids=raids)


def _has_arrived(now: Progress) -> bool:
    return now.view.jacked_in and now.view.at == now.subject


def _copies(now: Progress) -> list[Event]:
    """Of the copies that the runner has just made, and still holds."""
    return [each for each in own(now.events, now.view, "file_copied") if each.data.get("copy") in now.view.files]


def _holds_file(now: Progress) -> bool:
    return now.subject in now.view.files if now.subject else bool(_copies(now))


def _has_copied_from_fort(now: Progress) -> bool:
    return any(each.data.get("source") == each.node and now.subject in ("", each.data["file"]) for each in _copies(now))


def _lacks(intent: Offer.Intent) -> Callable[[Progress], bool]:
    return lambda now: all(purpose(offer) != intent for offer in now.view.offers)


def _has_worked_remote(now: Progress) -> bool:
    return any(each.data.get("retaken") != "true" for each in own(now.events, now.view, "remote"))


def job_in(view: View, job: str) -> Job:
    return next((each for each in view.jobs if each.id == job), Job())


def _is_met(now: Progress) -> bool:
    return now.job.met


def forgery_is_on_its_way(job: Job) -> bool:
    return (job.kind, job.state, job.met) == ("forge", "accepted", True)


def _at_file(file: str) -> Aim:
    """The steps towards copying a file also lead to where it can be changed or erased."""
    return Aim(Offer.JOB, file, fits=_is_for_file, also=[Offer.TAKE, Offer.RETAKE])


def _at_any_file(planted: str) -> Aim:
    def fits(offer: Offer, view: View) -> bool:
        return offer.goal == planted if purpose(offer) == Offer.JOB else _is_for_file(offer, view)

    return Aim(Offer.JOB, fits=fits, also=[Offer.TAKE, Offer.RETAKE])


def _at_packet(intent: Offer.Intent, flow: str, also: Sequence[Offer.Intent] = ()) -> Aim:
    """In a fort, it must first find a way to where the packets pass."""
    return Aim(intent, flow, (Offer.WATCH,), is_for_packet, also, in_fort=(Offer.EXPLORE, Offer.BREACH))


def _is_equipped(now: Progress) -> bool:
    return all((purpose(offer), offer.goal) != (Offer.JOB, now.subject) for offer in now.view.offers)


_AWAIT = Kind(
    "see the forgery arrive",
    lambda _: Aim(Offer.NONE, means=()),
    lambda now: now.time_is_up or not forgery_is_on_its_way(now.job),
)

KINDS = {
    "prepare": Kind("get ready", lambda _: Aim(Offer.PREPARE, means=(), at_home=True), _lacks(Offer.PREPARE)),
    "recover": Kind("recover", lambda _: Aim(Offer.RECOVER, means=(), at_home=True), _lacks(Offer.RECOVER)),
    "restock": Kind("shop", lambda run: Aim(Offer.RESTOCK, means=(), at_home=True, value=run), _lacks(Offer.RESTOCK)),
    "outfit": Kind("load up", lambda run: Aim(Offer.OUTFIT, means=(), at_home=True, value=run), _lacks(Offer.OUTFIT)),
    "reach": Kind("reach {}", _way_to, _has_arrived, dials=True),
    "approach": Kind("reach {}", partial(_way_to, raids=True), _has_arrived, dials=True),
    "cross": Kind("cross to {}", lambda system: Aim(Offer.TRAVEL, system, fits=_is_direct), _has_arrived),
    "take": Kind("take {}", lambda file: Aim(Offer.TAKE, file, fits=_is_for_file), _holds_file, "a file"),
    "raid": Kind("take {}", _fresh_copy, _has_copied_from_fort, "a file"),
    "operate": Kind("operate {}", lambda remote: Aim(Offer.OPERATE, remote), _has_worked_remote, "a remote"),
    "catch": Kind(
        "catch {}",
        partial(_at_packet, Offer.TAKE, also=[Offer.JOB]),
        lambda now: bool(_copies(now)),
        "a packet",
    ),
    "patrol": Kind("patrol", lambda _: Aim(Offer.EXPLORE, means=()), lambda now: now.time_is_up),
    "quit": Kind("jack out", lambda _: WAY_OUT, lambda now: not now.view.jacked_in),
    # The parts of a job.
    "accept": Kind(
        "accept the job {}",
        lambda job: Aim(Offer.ACCEPT, job, (), at_home=True),
        lambda now: now.job.state in ("accepted", "ready"),
    ),
    "equip": Kind("get ready for the job", lambda thing: Aim(Offer.JOB, thing, (), at_home=True), _is_equipped),
    "bide": Kind("bide its time", lambda _: Aim(Offer.NONE, means=()), lambda now: now.time_is_up),
    "await": _AWAIT,
    "outwait": _AWAIT._replace(dials=True),
    "steal": Kind("take {}", _fresh_copy, _is_met),
    "erase": Kind("erase {}", _at_file, _is_met),
    "change": Kind("change {}", _at_file, _is_met),
    "plant": Kind("plant {}", _at_any_file, _is_met),
    "work": Kind("work {}", lambda remote: Aim(Offer.OPERATE, remote), _is_met),
    "waylay": Kind("get at a packet of {}", partial(_at_packet, Offer.JOB), _is_met),
    "collect": Kind(
        "deliver the job {}",
        lambda job: Aim(Offer.DELIVER, job, (), at_home=True),
        lambda now: now.job.state == "done",
    ),
}

QUIT = Task("quit", turns=_WATCH_TURNS)


@dataclass
class Pursuit:
    task: Task
    temperament: str
    began: int  # the turn
    orders: int = 0
    idle: int = 0  # turns in a row with nothing to do
    was_in: bool = False  # jacked in, at the last order
    cuts: int = 0  # how often it has been cut off
    last_cut: str = "not jacked in"  # in the game's words
    attempts: Attempts = field(default_factory=Attempts)

    def next_order(self, view: View, events: Sequence[Event]) -> str | None:
        """The line to send, or None if the task is done. Raises GaveUp. `events` are those since the last call."""
        task, kind = self.task, KINDS[self.task.kind]
        left = self.began + task.turns - view.turn
        job = job_in(view, task.job)
        if kind.done(Progress(task.subject, view, events, left <= 0, job)):
            return None
        self._note_cuts(view, events)
        aim = kind.aim(task.subject)
        if job.state == "failed":
            raise GaveUp(job.progress)
        if not (reason := self._reason_to_stop(view, aim)):
            if line := self._choose(view, aim, left):
                self.orders += 1
                return line
            reason = "ran out of time" if task.turns else "found no way"
        raise GaveUp(f"{view.name} could not {kind.wording.format(task.subject or kind.anything)}: {reason}.")

    def _note_cuts(self, view: View, events: Sequence[Event]) -> None:
        self.cuts += self.was_in and not view.jacked_in
        self.was_in = view.jacked_in
        for event in own(events, view, "jacked_out"):
            self.last_cut = event.text.removeprefix(f"{view.name} ").removeprefix("is ").rstrip(".")

    def _reason_to_stop(self, view: View, aim: Aim) -> str:
        temperament = temperament_named(self.temperament)
        if view.dead:
            return "dead"
        if self.orders >= _MOST_ORDERS:
            return "ran out of patience"
        if aim.at_home:
            return "still jacked in" if view.jacked_in else ""
        if not view.jacked_in and not (KINDS[self.task.kind].dials and self.cuts <= temperament.redials):
            return self.last_cut
        if view.peril >= temperament.nerve and aim.intent != Offer.JACK_OUT:
            return "too badly hurt"
        if view.threat and view.peril + view.threat >= temperament.dread and aim.intent != Offer.JACK_OUT:
            return "it was too dangerous to stay"
        return ""

    def _choose(self, view: View, aim: Aim, turns_left: int) -> str | None:
        late = self.task.turns > 0 and turns_left <= 0 and aim.intent in (Offer.TAKE, Offer.JOB)
        if line := Tactics(temperament_named(self.temperament), aim, self.attempts).choose(view, only_aim=late):
            self.idle = 0
            return line
        if view.jacked_in and turns_left > 0:
            return "wait" if aim.intent == Offer.JACK_OUT else f"wait {min(turns_left, _WATCH_TURNS)}"
        if view.jacked_in and not self.task.turns and self.idle < _IDLE_TURNS:
            self.idle += 1
            return "wait"
        return None
