"""What a bot is sent to do in a whole run, the tasks that this comes to, and its report."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from jackin.tactics import temperament_named
from jackin.tasks import Task, as_id
from netwire.v1.view_pb2 import Event

STAY_TURNS = 900


@dataclass(frozen=True)
class Errand:
    target: str  # a system
    goal: str = "file"  # or "remote", "packet" or "patrol"
    name: str = ""  # of the file, remote or packet; if empty, the first that it finds
    temperament: str = "steady"
    turns: int = STAY_TURNS  # how long it patrols, or waits for a packet
    job: str = ""  # if set, it accepts this job, does it and collects, and needs no target or goal
    shops: bool = True  # it may spend the runner's money on gear before it sets out

    def __post_init__(self) -> None:
        if self.goal not in GOALS:
            raise ValueError(f"There is no goal '{self.goal}'. Choose from {', '.join(GOALS)}.")
        temperament_named(self.temperament)


def _at_target(kind: str, *, stays: bool = False) -> Callable[[Errand], list[Task]]:
    travel = "reach" if stays else "approach"
    return lambda errand: [Task(travel, as_id(errand.target)), Task(kind, as_id(errand.name), errand.turns * stays)]


# The tasks of each goal, in order.
GOALS: dict[str, Callable[[Errand], list[Task]]] = {
    "file": _at_target("raid"),
    "remote": _at_target("operate"),
    "packet": _at_target("catch", stays=True),
    "patrol": _at_target("patrol", stays=True),
}

RECOVER = Task("recover", needed=False)


def chores(errand: Errand, system: str, goal: str) -> list[Task]:
    """What it sees to at home before a run, in order. The run goes ahead even if one cannot be done."""
    run = f"{system} {goal if goal in ('remote', 'packet') else 'file'}"
    shopping = [Task("restock", run, needed=False)] * errand.shops
    prepare = Task("prepare", needed=False)
    return [prepare, RECOVER, *shopping, Task("outfit", run, needed=False), prepare]


class Spot(NamedTuple):
    system: str
    place: str  # a square's name or a place's id


@dataclass
class Outcome:
    """How a run has gone. It is small enough to store, since it leaves out the events."""

    runner: str
    success: bool = False  # it did what it was sent to do, and lived
    ending: str = ""
    turns: int = 0
    orders: int = 0
    files: list[str] = field(default_factory=list)  # that it has gained, or copied afresh
    met: list[str] = field(default_factory=list)  # the names of other runners that it saw
    dead: bool = False
    killer: str = ""
    trouble: list[Spot] = field(default_factory=list)  # where it was wounded, killed or stopped


@dataclass
class Report(Outcome):
    events: list[Event] = field(default_factory=list)
