"""What a portfolio campaign is made of: hacks and barriers, minds and the hosts they live in, and viruses."""

import zlib
from dataclasses import field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from netd.core import prep, state
from netd.core.field_hints import InPlay, Only, Prose
from netd.core.here import Here as CoreHere
from netd.core.names import slug
from netd.core.shapes import Count, DiceText, Id, ProgramId, Seconds, shape
from netd.core.times import DAY, HOUR, MINUTE
from netd.rules.kit.meddling import Forger, Rulings
from netd.rules.kit.routes import Planner

ROUND = 6

Score = Annotated[int, Field(ge=1, le=100)]
Ranks = Annotated[int, Field(ge=-20, le=100)]
Barrier = Annotated[ProgramId, Only("barrier")]
Hack = Annotated[ProgramId, Only("hack")]
Feat = Annotated[ProgramId, Only("feat")]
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
    """What sort of thing it is."""
    cost: Count = 0
    """Its price, in credits."""
    availability: Availability = "open"
    """Who may buy it."""
    for_sale: bool = True
    """Hackers can buy it. A hack is open to all."""
    dc: Count = 0
    """DC: The difficulty of this hack, or what this part adds to that of a virus."""
    tier: Tier = "system"
    """How far in a hacker must be to use this hack."""
    effect: Effect = ""
    """What this hack does."""
    condition: Condition = "jammed"
    """The condition that it causes, if its effect is to cause one."""
    lasts: Seconds = 0
    """How long its effect lasts."""
    damage: DiceText = ""
    """The dice of ability damage that it does."""
    ability: Ability = "int"
    """The ability that its damage comes off."""
    drain: bool = False
    """Its damage is drain, which does not heal by itself."""
    defence: Count = 0
    """The DC to crack this barrier."""
    bonus: dict[Bonus, int] = field(default_factory=dict)
    """What it adds to each kind of roll."""
    dummy: Literal["", "wired", "wireless"] = ""
    """It is a dummy barrier, which takes a blow on this kind of connection."""
    keys: DiceText = ""
    """Dice for the bonus that this tool's keys give against a barrier."""
    uses: Count = 0
    """How many cracks those keys last for."""
    weakens: DiceText = ""
    """Dice for what this tool takes off a barrier's defence."""
    quickens: bool = False
    """This feat lets one hack be used as a swift action."""
    actions: Count = 0
    """How many actions a virus of this type holds."""
    does: Function = ""
    """What this function of a virus does."""
    spares: Count = 0
    """How many spare actions it gives a virus."""


@shape
class Step:
    """One action of a virus."""

    hack: Hack
    """What it does."""
    subject: Id = ""
    """The file or device that it does it to. If this is empty, it is the first that it comes to."""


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
    """What it is called."""
    id: Id = ""
    """What orders call it. It follows from the name."""
    type: Annotated[ProgramId, Only("virus")] = "basic"
    """Its type, which decides how many actions it holds."""
    functions: list[Annotated[ProgramId, Only("function")]] = field(default_factory=list)
    """The special things that it can do."""
    feats: list[Feat] = field(default_factory=list)
    """The feats that it was written with."""
    actions: Steps = field(default_factory=list)
    """The hacks that it carries out, in order."""
    spares: Steps = field(default_factory=list)
    """Spare actions: The hacks that it falls back on."""
    barrier: Barrier = ""
    """A barrier that protects it."""
    author: InPlay[Id] = ""
    skill: int = 5
    """Its Use Computer bonus, for cracking barriers."""
    roll: int = 20
    """The roll that made it, which a vaccine must beat."""
    disguise: int = 15
    """The DC to see that it is not an ordinary file."""
    seeks: str = ""
    """The name of the system or the hacker that it looks for."""
    cargo: prep.File | None = None
    """A file that it carries."""
    timer: InPlay[Count] = 0  # the turn on which it wakes
    # Once it is let go:
    called: InPlay[bool] = False  # a command waits for its host to come onto the Net
    base: InPlay[str] = ""  # where its reports go
    stage: InPlay[Literal["carried", "entering", "waiting", "lurking", "running", "done", "gone"]] = "carried"
    inside: InPlay[bool] = False  # behind the surface barriers, whatever happens to them
    acts_at: InPlay[Count] = 0
    opens_at: InPlay[Count] = 0
    failures: InPlay[Count] = 0
    taken: InPlay[Count] = 0  # actions
    watched: InPlay[list[str]] = field(default_factory=list)  # runs that its Tracer has tried
    harm: InPlay[dict[Ability, int]] = field(default_factory=dict)
    conditions: InPlay[list[Condition]] = field(default_factory=list)
    report: InPlay[Report] = field(default_factory=Report)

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
    surface: list[Barrier] = field(default_factory=list)
    """Surface barriers: What stands in the way in, the outermost first."""
    core: list[Barrier] = field(default_factory=list)
    """Core barriers: What stands before the core, the outermost first."""
    system_id: str = ""
    """System ID: What it is registered as. If this is empty, netd makes one."""


@shape
class Host(Barriers):
    """What can be hacked: a system, or a hacker's cyberbrain."""

    conditions: InPlay[dict[Condition, int]] = field(default_factory=dict)  # until these turns
    breaches: InPlay[dict[str, Breach]] = field(default_factory=dict)
    infections: InPlay[list[Virus]] = field(default_factory=list)
    vaccines: InPlay[list[str]] = field(default_factory=list)  # strains

    @property
    def barriers(self) -> list[str]:
        return [*self.surface, *self.core]


@shape
class Mind:
    intelligence: Score = 14
    """The ability score, which counts for hacking."""
    wisdom: Score = 10
    """The ability score, which counts for noticing things."""
    use_computer: Ranks = 4
    """Use Computer: The skill for cracking barriers."""
    hackcraft: Ranks = 4
    """The skill for hacks."""
    feats: list[Feat] = field(default_factory=list)
    """The feats that count in the Net."""
    damage: InPlay[dict[Ability, Count]] = field(default_factory=dict)
    drain: InPlay[dict[Ability, Count]] = field(default_factory=dict)
    heals_at: InPlay[Count] = 0


@shape
class Guardian(Mind):
    """The AI or the hacker who minds a system."""

    name: str = "The guardian"
    """What hackers see it called."""
    kind: Literal["ai", "hacker"] = "ai"
    """Whether it is an AI or a person."""
    maker: str = ""
    """Who made it, if it is an AI. A hacker learns this by looking up the System ID."""
    designation: str = ""
    """Its model and number, if it is an AI. If this is empty, it is its name."""
    hacks: list[Hack] = field(default_factory=list)
    """The hacks that it uses on an intruder, the best first."""
    quarry: InPlay[str] = ""
    held: InPlay[bool] = False  # by the GM
    used: InPlay[Count] = 0  # hacks
    used_at: InPlay[Count] = 0  # from when the minutes count in which it regains them
    acts_at: InPlay[Count] = 0


@shape
class Pursuer(Guardian):
    """The mind of a hunter: a guardian that has no system to mind."""

    name: str = "The Collector"
    intelligence: Score = 16
    use_computer: Ranks = 6
    hackcraft: Ranks = 9
    hacks: list[Hack] = field(default_factory=lambda: ["mind-spike", "jam"])


@shape
class Settings(prep.Settings, Rulings):
    repertoire_margin: int = 15
    """A hacker can ready hacks with a DC up to their Hackcraft bonus plus this."""
    core_per_hack: bool = True
    """Core closes each time: The core must be cracked again after each hack that needed it."""
    guardians_spend_hacks: bool = True
    """A guardian or a hunter has only so many hacks ready, and regains them as a hacker does."""
    offline_is_safe: bool = True
    """Jacked out is safe: No hacker, new virus or command can reach a cyberbrain that is not on the Net."""
    dummy_stops_viruses: bool = True
    """A dummy barrier trips when a virus comes in, and throws out every virus that is at work."""
    analysis_outlasts_reset: bool = False
    """The bonus for analysing a barrier stays when the barriers reset."""
    lookup_dc: Count = 15
    """DC to look up: The Knowledge (Technology) check to find out whose a System ID is."""
    lookup_retry: Seconds = DAY
    """The wait after failing to look up a System ID."""
    notice_dc: Count = 10
    """DC to notice: The Wisdom check to notice a failed crack."""
    spot_dc: Count = 15
    """DC to spot: The check to find a virus, or a packet. A packet's stealth is added."""
    edit_dc: Count = 16
    """DC to edit: The check for changing a file in a system."""
    retry_wait: Seconds = MINUTE
    """The wait after a failed edit."""
    search_stands: Seconds = HOUR
    """How long the result of inspecting one's own cyberbrain stands."""
    meddling_dc: Count = 18
    """DC to meddle: The Hackcraft check to forge a file, and to swap, corrupt or trace a packet."""
    notice_forgery: Count = 20
    """DC to notice a forgery: The DC of the receiving guardian's Use Computer check. With no guardian, it is a bare
    d20."""
    notice_garbling: Count = 10
    """DC to notice garbling: The same for a garbled packet."""
    sure_trace_hops: Count = 5
    """The systems that a trace crosses with no roll. At each further LDL, a d20 must beat the trace value."""
    detour: Annotated[int, Field(ge=0, le=10)] = 3
    """The most extra LDLs on the route that is hardest to trace."""
    jam_penalty: Count = 2
    """What being jammed takes off a roll."""
    analysis_hours: Count = 4
    """The most hours of analysing a barrier that count."""
    own_barriers: Count = 3
    """How many surface barriers a cyberbrain can hold, and how many core barriers."""
    alarm_lasts: Seconds = HOUR
    """How long an alarm goes on."""
    hours_per_function: Count = 1
    """What each function adds to the time that a virus takes to write."""
    take_10_hours: Score = 10
    """The hours that it takes to write a virus when taking 10."""
    take_20_hours: Score = 20
    """The hours that it takes to write a virus when taking 20."""
    virus_tries: Score = 5
    """The failed cracks after which a virus gives up."""
    opens_after: Seconds = 10 * MINUTE
    """The time until a system's staff open or delete a stray file. A guardian may see through a Toy Bomb."""
    message_patience: Seconds = DAY
    """How long a virus, a command or a report waits for a way through."""
    harden_ice: list[Barrier] = field(default_factory=lambda: ["firewall", "nettle", "bulwark"])
    guard_lock: Annotated[int, Field(ge=0, le=100)] = 2
    guard_escort: Annotated[ProgramId, Only("barrier", "hack")] = "razorwire"
    hunter: Pursuer = field(default_factory=Pursuer)
    """The mind that is sent to hunt a hacker."""
    hunter_tries: Score = 3
    """How often a hunter must be thrown out before it is beaten."""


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
class Registration:
    """A System ID that a hacker has read, and what looking it up would tell them."""

    system_id: str
    text: str
    address: str
    known: bool = False


@shape
class Sheet(prep.Sheet, Host, Mind, Forger, Planner):
    deception: Ranks = 0
    """The skill for disguising a Toy Bomb."""
    technology: Ranks = 0
    """Knowledge (Technology): The skill for looking up a System ID. It can also spot a virus."""
    contractor: bool = False
    """They have no System ID."""
    credits: Count = 0
    """What they have to spend."""
    access: list[Availability] = field(default_factory=lambda: ["licensed"])
    """The kinds of restricted goods that they can buy."""
    connection: Connection = "wired"
    """How they are joined to the Net."""
    gear: list[Annotated[ProgramId, Only("device", "tool")]] = field(default_factory=list)
    """The devices and tools that they own."""
    using: list[Annotated[ProgramId, Only("device")]] = field(default_factory=list)
    """The devices that they have in use."""
    tripped: InPlay[bool] = False  # the dummy barrier needs resetting
    bed_rest: InPlay[bool] = False
    portfolio: list[Hack] = field(default_factory=list)
    """The hacks that they have ready."""
    spent: InPlay[list[Id]] = field(default_factory=list)  # the first is regained first
    regains_at: InPlay[Count] = 0
    quickened: Hack = ""
    """The hack that the feat Quicken Hack makes a swift action."""
    viruses: list[Virus] = field(default_factory=list)
    """The viruses that they carry."""
    sleepers: InPlay[list[Courier]] = field(default_factory=list)  # a command for each virus that awaits one
    draft: InPlay[Virus | None] = None
    project: InPlay[Project | None] = None
    samples: InPlay[list[Virus]] = field(default_factory=list)
    decompiled: InPlay[list[str]] = field(default_factory=list)  # strains
    profiles: InPlay[dict[str, str]] = field(default_factory=dict)  # names by pattern
    inspected: InPlay[list[str]] = field(default_factory=list)  # files
    located: InPlay[dict[str, str]] = field(default_factory=dict)  # other hackers' names by id
    registrations: InPlay[dict[str, Registration]] = field(default_factory=dict)  # by the System ID, as an id
    run: InPlay[Run] = field(default_factory=Run)


@shape
class Device:
    name: str = ""
    """What hackers see it called."""
    at: Literal["system", "core"] = "system"
    """Depth: How far in a hacker must be to work it."""
    effect: Prose = ""
    """What working it does."""


@shape
class Fittings(Barriers):
    wireless: bool = False
    """The system is reached without a cable, so a Probe can find it."""
    refresh: Annotated[Seconds, Field(ge=1)] = DAY
    """The time from an intrusion to the reset that undoes it."""
    guardian: Guardian | None = None
    """The AI or the hacker who minds the system."""
    devices: dict[Id, Device] = field(default_factory=dict)
    """The machines that it controls."""
    hints: dict[Tier, Prose] = field(default_factory=dict)
    """What a hacker is told at each depth."""


@shape
class Fort(prep.Fort, Fittings):
    viruses: list[Virus] = field(default_factory=list)
    """The system's own viruses, which lie in wait for intruders."""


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
