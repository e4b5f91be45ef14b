"""What a GM writes of a job. Forms are built from these shapes, so every field says what it means."""

from dataclasses import field
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator

from netd.core import limits
from netd.core.cards import GoalKind
from netd.core.field_hints import Hint, Prose, Refers
from netd.core.names import titled
from netd.core.prep import File, Secrets
from netd.core.shapes import Date, FlowId, FortId, Id, Seconds, Sum, means, seldom, shape
from netd.core.timing import Window

_File = Annotated[Id, Refers("file", open=True)]
_Fort = Annotated[FortId, Hint.ESSENTIAL]

GOAL_KINDS: tuple[GoalKind, ...] = get_args(GoalKind)
ABOUT_FILES = ("deliver", "erase", "change", "plant")
ABOUT_PACKETS = ("catch", "forge")


def _words(written: Any) -> Any:
    return written.replace(",", " ").split() if isinstance(written, str) else written


@shape
class Goal:
    """It has exactly one of the first seven keys."""

    deliver: Annotated[_File, means("Bring a copy of this file.")] = ""
    erase: Annotated[_File, means("Erase this file from its fort.")] = ""
    change: Annotated[_File, means("Change this file in its fort.")] = ""
    plant: Annotated[_File, means("Upload this file into a fort; unless 'from' has it, the patron gives it.")] = ""
    work: Annotated[Id, Refers("remote", open=True), means("Work this remote.")] = ""
    catch: Annotated[FlowId, Hint.ESSENTIAL, means("Take a packet of this flow off the Net.")] = ""
    forge: Annotated[FlowId, Hint.ESSENTIAL, means("Get its receiver to accept a forged packet of this flow.")] = ""
    from_: Annotated[_Fort, means("The fort that holds the file; not needed if only one does.", alias="from")] = ""
    in_: Annotated[_Fort, means("The fort in which the deed is done.", alias="in")] = ""
    says: Annotated[str, means("Words that the change must put into the file.", max_length=limits.LETTER_CHARS)] = ""
    window: Annotated[Window | None, means("The deed counts only during this window.")] = None
    without: Annotated[
        list[Literal["alarm", "trace"]],
        BeforeValidator(_words),
        means("The job fails if the party sets off an alarm there, or is found by a trace."),
    ] = field(default_factory=list)

    def __post_init__(self) -> None:
        if sum(bool(getattr(self, kind)) for kind in GOAL_KINDS) != 1:
            raise ValueError(f"A goal needs exactly one of: {', '.join(GOAL_KINDS)}.")
        if self.kind in ABOUT_PACKETS and (self.from_ or self.in_):
            raise ValueError("A packet can be touched anywhere on its way, so leave out 'from' and 'in'.")
        if self.kind in ("plant", "work") and not (self.in_ or (self.work and self.from_)):
            raise ValueError(f"Say in which fort, like this: {{{self.kind}: {self.subject}, in: FORT}}.")
        if self.from_ and self.in_ and not self.plant:
            raise ValueError("Give either 'from' or 'in', and not both.")
        if self.says and not self.change:
            raise ValueError("'says' goes with 'change'.")
        self.says = " ".join(self.says.split())

    @property
    def kind(self) -> GoalKind:
        return next(kind for kind in GOAL_KINDS if getattr(self, kind))

    @property
    def subject(self) -> str:
        found: str = getattr(self, self.kind)
        return found

    @property
    def system(self) -> str:
        """Where the deed is done; empty for a packet."""
        return self.in_ or self.from_


@shape
class Needs:
    flag: Annotated[list[Annotated[Id, Refers("flag", open=True)]], means("These flags must be set.")] = field(
        default_factory=list
    )
    job: Annotated[list[Annotated[Id, Refers("job")]], means("The same party must have done these jobs.")] = field(
        default_factory=list
    )


@shape
class Job:
    title: Annotated[str, seldom("What you and the players see it called.")] = ""
    patron: Annotated[str, means("Who offers it.", max_length=limits.NAME_CHARS)] = "Anonymous"
    text: Annotated[Prose, means("The patron's own words.", max_length=limits.LETTER_CHARS)] = ""
    goal: Annotated[Goal, means("What must be done; netd judges it.")]
    board: Annotated[_Fort, means("The fort on whose board it is offered; with none, it is offered by mail.")] = ""
    to: Annotated[
        list[Annotated[Id, Refers("runner", "party")]],
        Hint.ESSENTIAL,
        means("Only these runners or parties are offered it."),
    ] = field(default_factory=list)
    pays: Annotated[Sum, means, seldom("What it pays in all.")] = 0
    advance: Annotated[
        Sum, means, seldom("The part of the pay that comes on accepting, and is owed if the job fails.")
    ] = 0
    within: Annotated[Seconds, means("How long a party has, from accepting it.")] = 0
    until: Annotated[Date | None, means("The date by which it must be done, and on which the offer ends.")] = None
    needs: Annotated[Needs, means("What must be so before it is offered.")] = field(default_factory=Needs)
    open: Annotated[bool, means("If this is false, it is not offered until the line 'job open'.")] = True
    tells: Annotated[
        Secrets | None,
        means("What the party learns on accepting, besides the way to the goal. With {}, they are not told even that."),
    ] = None
    files: Annotated[list[File], means("The files that are handed over on accepting.", max_length=limits.JOB_FILES)] = (
        field(default_factory=list)
    )
    notes: Annotated[Prose, means("For you alone.")] = ""

    def __post_init__(self) -> None:
        if self.advance > self.pays:
            raise ValueError("The advance is a part of the pay, so it cannot be more than 'pays'.")

    def called(self, job_id: str) -> str:
        return self.title or titled(job_id)


@shape
class Prize:
    """A file that a side job may be about."""

    fort: str
    file: str
    difficulty: int  # of the fort's rating
