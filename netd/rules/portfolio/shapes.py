"""What a portfolio campaign is made of: hacks and barriers, minds and the hosts they live in, and viruses."""

import zlib
from dataclasses import field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from netd.core import prep, state
from netd.core.here import Here as CoreHere
from netd.core.names import slug
from netd.core.shapes import Count, DiceText, Id, Seconds, shape
from netd.core.times import DAY, HOUR, MINUTE

ROUND = 6

Score = Annotated[int, Field(ge=1, le=100)]
Ranks = Annotated[int, Field(ge=-20, le=100)]
Ability = Literal["int", "wis"]
Tier = Literal["surface", "system", "core"]
Condition = Literal["scrambled", "jammed", "lulled", "stalled"]
Availability = Literal["open", "licensed", "illegal", "military"]
Connection = Literal["wired", "wireless"]
# The first five are checks: Use Computer to crack, to contest, to counter a back-hack and to program; and Hackcraft.
Bonus = Literal["crack", "contest", "counter", "program", "hackcraft", "footing", "slots", "regain"]
Effect = Literal[
    "", "scan", "decrypt", "tap", "catch", "scramble", "condition", "copy", "erase",
    "operate", "sweep", "implant", "wipe", "tunnel", "harm", "backdoor",
]  # fmt: skip
Function = Literal[
    "", "databank", "delay", "feat", "hyper", "modular", "pandora", "probe",
    "relay", "strike", "timer", "toy", "tracer", "trash",
]  # fmt: skip
Pace = Literal["roll", "take-10", "take-20"]


@shape
class Gear(prep.Gear):
    kind: Literal["hack", "barrier", "device", "tool", "feat", "virus", "function"]
    cost: Count = 0
    availability: Availability = "open"
    for_sale: bool = True
    dc: Count = 0
    tier: Tier = "system"
    effect: Effect = ""
    condition: Condition = "jammed"
    lasts: Seconds = 0
    damage: DiceText = ""
    ability: Ability = "int"
    drain: bool = False
    defence: Count = 0
    bonus: dict[Bonus, int] = field(default_factory=dict)
    dummy: Literal["", "wired", "wireless"] = ""
    keys: DiceText = ""
    uses: Count = 0
    weakens: DiceText = ""
    quickens: bool = False
    actions: Count = 0
    does: Function = ""
    spares: Count = 0


@shape
class Step:
    """One action of a virus."""

    hack: Id
    subject: Id = ""  # a file or a device; where empty, the first that it comes to


Steps = list[Annotated[Step, BeforeValidator(lambda step: {"hack": step} if isinstance(step, str) else step)]]


@shape
class Report:
    """What a virus has to tell its author."""

    lines: list[str] = field(default_factory=list)
    files: list[prep.File] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)  # by file, the system that it was taken from
    addresses: list[str] = field(default_factory=list)
    hackers: dict[str, str] = field(default_factory=dict)  # names by id


@shape
class Virus:
    name: Annotated[str, Field(min_length=1, max_length=40)]
    id: Id = ""
    type: Id = "basic"
    functions: list[Id] = field(default_factory=list)
    feats: list[Id] = field(default_factory=list)
    actions: Steps = field(default_factory=list)
    spares: Steps = field(default_factory=list)
    barrier: Id = ""
    author: Id = ""
    skill: int = 5
    roll: int = 20  # that made it, which a vaccine must beat
    disguise: int = 15
    seeks: str = ""
    cargo: prep.File | None = None
    timer: Count = 0  # the turn on which it wakes
    # Once it is let go:
    base: str = ""  # where its reports go
    stage: Literal["carried", "entering", "waiting", "lurking", "running", "done", "gone"] = "carried"
    inside: bool = False  # behind the surface barriers, whatever happens to them
    acts_at: Count = 0
    opens_at: Count = 0
    failures: Count = 0
    taken: Count = 0  # actions
    watched: list[str] = field(default_factory=list)  # runs that its Tracer has tried
    harm: dict[Ability, int] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)
    report: Report = field(default_factory=Report)

    def __post_init__(self) -> None:
        self.id = self.id or slug(self.name) or "virus"

    @property
    def strain(self) -> str:
        """What it goes by among those of other authors. It is the same in every copy."""
        return f"{self.id[:50]}-{zlib.crc32(f'{self.author}/{self.id}'.encode()) % 4096:03x}"


@shape
class Courier:
    """A message that crosses the Net link by link."""

    kind: Literal["virus", "probe", "command", "vaccine", "report"]
    goal: str
    runner: str = ""  # if set, it is for them and not for the system
    strain: str
    virus: Virus | None = None
    report: Report | None = None
    expires: int = 0


@shape
class Layer:
    """What one intruder has found out about one barrier, or done to it."""

    known: bool = False
    hours: Count = 0  # of analysis
    keyed: bool = False  # a Barrier Breaker has been run on it
    key_bonus: int = 0
    key_uses: Count = 0
    weakness: int = 0
    weak_until: Count = 0


@shape
class Breach:
    """One intruder's way into a host."""

    depth: Count = 0  # barriers broken
    mastered: bool = False  # all of them, at some time since the last reset
    backdoor: bool = False
    scanned: bool = False
    identified: bool = False
    layers: dict[int, Layer] = field(default_factory=dict)


@shape
class Barriers:
    surface: list[Id] = field(default_factory=list)
    core: list[Id] = field(default_factory=list)
    system_id: str = ""


@shape
class Host(Barriers):
    """What can be hacked: a system, or a hacker's cyberbrain."""

    conditions: dict[Condition, int] = field(default_factory=dict)  # until these turns
    breaches: dict[str, Breach] = field(default_factory=dict)
    infections: list[Virus] = field(default_factory=list)
    vaccines: list[str] = field(default_factory=list)  # strains

    @property
    def barriers(self) -> list[str]:
        return [*self.surface, *self.core]


@shape
class Mind:
    intelligence: Score = 14
    wisdom: Score = 10
    use_computer: Ranks = 4
    hackcraft: Ranks = 4
    feats: list[Id] = field(default_factory=list)
    damage: dict[Ability, Count] = field(default_factory=dict)
    drain: dict[Ability, Count] = field(default_factory=dict)
    heals_at: Count = 0


@shape
class Guardian(Mind):
    """The AI or the hacker who minds a system."""

    name: str = "The guardian"
    kind: Literal["ai", "hacker"] = "ai"
    hacks: list[Id] = field(default_factory=list)  # best first
    quarry: str = ""
    held: bool = False  # by the GM
    acts_at: Count = 0


@shape
class Pursuer(Guardian):
    """The mind of a hunter: a guardian that has no system to mind."""

    name: str = "The Collector"
    intelligence: Score = 16
    use_computer: Ranks = 6
    hackcraft: Ranks = 9
    hacks: list[Id] = field(default_factory=lambda: ["mind-spike", "jam"])


@shape
class Settings(prep.Settings):
    repertoire_margin: int = 15
    core_per_hack: bool = False
    notice_dc: Count = 10
    spot_dc: Count = 15
    edit_dc: Count = 16
    jam_penalty: Count = 2
    analysis_hours: Count = 4
    own_barriers: Count = 3
    alarm_lasts: Seconds = HOUR
    hours_per_function: Count = 1
    take_10_hours: Score = 10
    take_20_hours: Score = 20
    virus_tries: Score = 5
    opens_after: Seconds = 10 * MINUTE
    message_patience: Seconds = DAY
    harden_ice: list[Id] = field(default_factory=lambda: ["firewall", "nettle", "bulwark"])
    guard_lock: Annotated[int, Field(ge=0, le=100)] = 2
    guard_escort: Id = "razorwire"
    hunter: Pursuer = field(default_factory=Pursuer)
    hunter_tries: Score = 3  # how often it must be thrown out before it is beaten


@shape
class Job:
    """What a hacker is sitting through. It is broken off by whatever stops a wait."""

    due: int
    ends: int
    hacks: list[str] | None = None  # being readied; otherwise it is analysis
    target: str = ""
    layer: int = 0


@shape
class Run:
    target: str = ""  # another hacker; if empty, the system
    busy_until: Count = 0
    standard_at: Count = 0
    swift_at: Count = 0
    job: Job | None = None


@shape
class Project:
    kind: Literal["virus", "vaccine", "decompile"]
    virus: Virus
    pace: Pace = "roll"
    due: int
    passed: Count = 0  # rolls


@shape
class Sheet(prep.Sheet, Host, Mind):
    deception: Ranks = 0
    contractor: bool = False  # has no System ID
    credits: Count = 0
    access: list[Availability] = field(default_factory=lambda: ["licensed"])
    connection: Connection = "wired"
    gear: list[Id] = field(default_factory=list)
    using: list[Id] = field(default_factory=list)
    tripped: bool = False  # the dummy barrier needs resetting
    bed_rest: bool = False
    portfolio: list[Id] = field(default_factory=list)
    spent: list[Id] = field(default_factory=list)  # the first is regained first
    regains_at: Count = 0
    quickened: Id = ""
    viruses: list[Virus] = field(default_factory=list)
    sleepers: list[Courier] = field(default_factory=list)  # a command for each virus that awaits one
    draft: Virus | None = None
    project: Project | None = None
    samples: list[Virus] = field(default_factory=list)
    decompiled: list[str] = field(default_factory=list)  # strains
    profiles: dict[str, str] = field(default_factory=dict)  # names by pattern
    inspected: list[str] = field(default_factory=list)  # files
    located: dict[str, str] = field(default_factory=dict)  # other hackers' names by id
    run: Run = field(default_factory=Run)


@shape
class Device:
    name: str = ""
    at: Literal["system", "core"] = "system"
    effect: str = ""


@shape
class Fittings(Barriers):
    wireless: bool = False
    refresh: Annotated[Seconds, Field(ge=1)] = DAY  # from an intrusion to the reset that undoes it
    guardian: Guardian | None = None
    devices: dict[Id, Device] = field(default_factory=dict)
    hints: dict[Tier, str] = field(default_factory=dict)


@shape
class Fort(prep.Fort, Fittings):
    viruses: list[Virus] = field(default_factory=list)


@shape
class System(state.System, Fittings, Host):
    alarm_until: Count = 0
    suspects: dict[str, int] = field(default_factory=dict)  # the run in which this alarm noticed each
    hunters: dict[str, Pursuer] = field(default_factory=dict)  # those that are at work on a hacker here
    resets_at: Count = 0
    recoded_at: int | None = None  # a virus's key from before then is no use
    wanted: list[str] = field(default_factory=list)  # hackers whose System IDs it has
    parked: list[Courier] = field(default_factory=list)
    retries_at: Count = 0


Here = CoreHere[Sheet, System, Courier, Gear, Settings]
Hacker = state.Runner[Sheet]
World = prep.World[Gear, Settings]
