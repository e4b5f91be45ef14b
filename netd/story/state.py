"""What the story stores. A new part is one more field of `StoryState`, with a default."""

from dataclasses import field

from netd.core.errands import Errand
from netd.core.shapes import shape
from netd.core.timing import Schedule
from netd.story.job_prep import Job

Facts = dict[str, str]  # what a happening is about, under the names of the filters


@shape
class Pending:
    """A trigger that has been set off, and has yet to fire."""

    trigger: str
    number: int
    due: int
    facts: Facts
    cause: str
    asking: bool = False
    forced: bool = False  # it fires whatever its conditions say
    allowed: bool = False  # the GM need not be asked

    @property
    def id(self) -> str:
        return f"{self.trigger}.{self.number}"


@shape
class Record:
    """What has become of one trigger."""

    fired: int = 0
    fired_at: int = 0
    cause: str = ""  # of its last firing
    done: bool = False  # it does not repeat, and has fired or been cancelled
    off: str = ""  # why it is switched off
    missed: str = ""  # why it did not fire when it was last set off
    missed_at: int = 0  # the first time in a row that it was for that reason


@shape
class Appointment:
    schedule: Schedule
    next: int | None


@shape
class Grudge:
    """The heat that one owner has on one runner."""

    heat: int = 0  # as it was in the turn `since`
    since: int = 0
    system: str = ""  # where they were last noticed
    reasons: list[str] = field(default_factory=list)


@shape
class Sending:
    """An errand that an NPC has been sent on."""

    errand: Errand
    number: int
    until: int = 0  # once it has begun, the turn by which it must be over
    called_off: bool = False


@shape
class Contract:
    """A job that a team has accepted."""

    number: int
    taker: str
    team: str
    deadline: int | None
    advance: int  # that was paid
    afresh: bool  # a copy that they had before will not do
    met: bool = False  # the deed is done
    got_away: bool = False  # and can no longer be spoilt
    exposed: list[str] = field(default_factory=list)  # those who have been at the scene, and have yet to jack out
    awaited: list[str] = field(default_factory=list)  # traces and forged packets that are on their way
    forgeries: list[str] = field(default_factory=list)  # the forged packets that are on their way, or were accepted


@shape
class Ending:
    """How a job ended for one team."""

    done: bool
    words: str
    turn: int
    runner: str


@shape
class JobRecord:
    opened: bool = False  # by a line, whatever it needs
    closed: str = ""  # "done", "withdrawn", or for a side job "failed"
    offered_to: list[str] = field(default_factory=list)
    contract: Contract | None = None
    endings: dict[str, Ending] = field(default_factory=dict)  # by team, since it was last opened
    done_by: list[str] = field(default_factory=list)  # the teams that have ever done it


@shape
class Moment:
    """A note that has come up, or an ending that has been reached."""

    kind: str  # "note" or "ending"
    id: str
    turn: int
    facts: Facts
    shown: bool = False  # to the players


@shape
class StoryState:
    flags: dict[str, int] = field(default_factory=dict)  # with the turn in which each was set
    flows: dict[str, bool] = field(default_factory=dict)  # whether each runs, of those that were started or stopped
    pending: list[Pending] = field(default_factory=list)  # in the order in which they were set off
    serial: int = 0  # numbers them
    records: dict[str, Record] = field(default_factory=dict)
    appointments: dict[str, Appointment] = field(default_factory=dict)  # of the triggers that have schedules
    streaks: dict[str, int] = field(default_factory=dict)  # each trigger's firings in a row
    errands: dict[str, list[Sending]] = field(default_factory=dict)  # by NPC; only the first can be under way
    errands_sent: int = 0  # numbers them
    rounds: dict[str, list[Appointment]] = field(default_factory=dict)  # by NPC, one for each errand of their prep
    excused: list[str] = field(default_factory=list)  # the NPCs of whom the GM has been told that they go no more
    grudges: dict[str, dict[str, Grudge]] = field(default_factory=dict)  # by owner, and then by runner
    noticed: dict[str, list[str]] = field(default_factory=dict)  # what has earned each runner heat in their last run
    jobs: dict[str, JobRecord] = field(default_factory=dict)
    contracts: int = 0  # numbers them
    review_at: int | None = None  # when all runners are to be dealt their cards again
    debts: dict[str, int] = field(default_factory=dict)  # of advances, by team
    fenced: dict[str, str] = field(default_factory=dict)  # who sold each secret, by its origin
    moves: dict[str, list[list[str]]] = field(default_factory=dict)  # by origin: each fort it went to, and its id there
    erased: list[str] = field(default_factory=list)  # the origins of the files that have gone from their own forts
    side_jobs: dict[str, Job] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)  # the latest last
    side_serial: int = 0
    side_rounds: dict[str, int] = field(default_factory=dict)  # the turn of each board's next round
    side_opened: list[str] = field(default_factory=list)  # what downtime left open when the boards were last filled
