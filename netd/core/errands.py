"""The runs that an NPC makes by themselves, as a GM writes them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from netd.core import limits
from netd.core.field_hints import Hint, Refers
from netd.core.names import slug, suggest
from netd.core.shapes import Cron, Date, Id, Seconds, SystemId, read_id, shape
from netd.core.timing import Schedule, read_zone

GOALS = ("file", "remote", "packet", "patrol")


def _read_goal(text: str) -> str:
    kind, _, subject = (slug(part) for part in text.partition(":"))
    if kind not in GOALS:
        hint = suggest(kind, GOALS) or f" Choose from {', '.join(GOALS)}. To name a file, write it like file:ledger."
        raise ValueError(f"There is no goal '{text[: limits.NAME_CHARS]}'.{hint}")
    if kind == "patrol" and subject:
        raise ValueError("The goal 'patrol' takes no name after it.")
    return f"{kind}:{read_id(subject)}".rstrip(":")


@shape
class Errand:
    """A whole run that the Net itself makes with an NPC."""

    target: Annotated[SystemId, Hint.ESSENTIAL, Field(description="The system that the NPC goes to.")] = ""
    goal: Annotated[
        str,
        AfterValidator(_read_goal),
        Refers("flow", open=True, after="packet:"),
        Hint.ESSENTIAL,
        Field(description="What they do there: file, remote, packet or patrol, with a name if any, as in file:ledger."),
    ] = "file"
    temperament: Annotated[
        Literal["cautious", "steady", "reckless"], Field(description="How much danger they put up with.")
    ] = "steady"
    stay: Annotated[
        Seconds,
        Field(ge=1, le=limits.WAIT_TURNS, alias="for", description="How long they patrol, or wait for a packet."),
    ] = 900
    job: Annotated[
        Id,
        Refers("job"),
        Hint.ESSENTIAL,
        Field(description="In place of a target and a goal, a job that the NPC accepts, does and delivers."),
    ] = ""

    def __post_init__(self) -> None:
        if bool(self.target) == bool(self.job):
            raise ValueError("An errand needs either a 'target' or a 'job', and not both.")
        if self.job and self.goal != "file":
            raise ValueError("An errand for a job takes no 'goal', since the job has its own.")

    @property
    def kind(self) -> str:
        return self.goal.partition(":")[0]

    @property
    def subject(self) -> str:
        """The file, remote or flow; empty if any will do."""
        return self.goal.partition(":")[2]


@shape
class ScheduledErrand(Errand):
    cron: Annotated[Cron, Field(description="On a schedule: The NPC sets out whenever this comes round.")] = ""
    at: Annotated[Date | None, Field(description="The NPC sets out once, on this date.")] = None
    zone: Annotated[
        Annotated[str, Refers("zone", open=True)],
        AfterValidator(read_zone),
        Field(description="Real time in: It goes by the wall clock there."),
    ] = ""

    def __post_init__(self) -> None:
        Errand.__post_init__(self)
        if bool(self.cron) == bool(self.at):
            raise ValueError("An errand needs either 'cron' or 'at' to say when, and not both.")

    @property
    def schedule(self) -> Schedule:
        return Schedule(cron=self.cron, at=self.at, zone=self.zone)

    @property
    def errand(self) -> Errand:
        return Errand(target=self.target, goal=self.goal, temperament=self.temperament, stay=self.stay, job=self.job)
