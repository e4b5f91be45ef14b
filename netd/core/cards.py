"""What the story tells a runner's sheet about jobs. The story alone decides; a node shows it, and passes on orders."""

from dataclasses import field
from typing import Literal

from netd.core.prep import File, Secrets
from netd.core.shapes import shape
from netd.core.timing import Window

GoalKind = Literal["deliver", "erase", "change", "plant", "work", "catch", "forge"]


@shape
class Card:
    """One job, as one runner may know it. Only what `jobs.draw` takes from it is for players' eyes."""

    id: str
    state: Literal["offered", "accepted", "done", "failed"]
    title: str = ""
    patron: str
    text: str = ""
    goal: str
    progress: str = ""
    pays: int = 0
    advance: int = 0  # once the job is accepted, what was really paid
    deadline: str = ""
    board: str = ""
    taker: str = ""
    private: bool = False
    kind: GoalKind
    subject: str  # a file, a remote or a flow
    system: str  # that holds it, or where it must be planted, or that sends it
    source: str = ""  # the fort that holds the file to be planted
    origins: list[str] = field(default_factory=list)  # of the file to be delivered or planted
    says: str = ""
    window: Window | None = None
    met: bool = False  # the deed is done
    clear: bool = False  # it can be delivered: for a file, by whoever holds a copy


@shape
class Dealing:
    """One word from the story to a runner. All that is in it is done in one step, so none of it can be done twice."""

    cards: list[Card] | None = None  # in place of all that they have
    kind: str = ""  # of an event about them
    text: str = ""
    data: dict[str, str] = field(default_factory=dict)
    readers: list[str] = field(default_factory=list)  # of that event, besides the runner
    private: bool = False
    money: int = 0
    reason: str = ""  # for that money
    reclaim: int = 0  # an advance on the job in `data`, taken back as far as they have it
    tells: Secrets = field(default_factory=Secrets)
    files: list[File] = field(default_factory=list)
    fenced: list[str] = field(default_factory=list)  # origins that no fence will buy any more
