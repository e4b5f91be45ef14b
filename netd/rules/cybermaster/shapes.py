"""What a Cybermaster GM writes: gear, settings and network nodes."""

from dataclasses import field
from typing import Annotated, Literal, get_args

from pydantic import Field

from netd.core import prep
from netd.core.shapes import Count, DiceText, Id, Seconds, shape
from netd.core.times import DAY, HOUR

OUTSIDE, INSIDE = "outside", "inside"  # the places of layers 2 and 3
GATE, WALL, CORE = "gate", "wall", "core"  # the two ways into a node, and the way to a data fort's contents

Positive = Annotated[int, Field(ge=1, le=10_000)]
Period = Annotated[Seconds, Field(ge=1)]
Difficulty = Annotated[int, Field(ge=0, le=10)]
Steps = dict[int, int]  # from this score upwards: this value

Skill = Literal["navigation", "traversal", "manipulation", "perception", "walls", "combat", "gates"]
Stat = Literal["re", "me", "ag", "em", "sd", "qu", "in", "co", "pr", "st"]
Rest = Literal["bed", "light", "normal"]
Channel = Literal["management", "science"]
IceKind = Literal["wall", "gate", "sentry"]
ProgramKind = Literal["breaker", "detection", "daemon", "link", "stealth", "utility", "virus"]
HardwareKind = Literal["deck", "chip", "implant", "accessory", "drug"]
Subroutine = Literal[
    "net", "meat", "brain", "trash-program", "trash-hardware", "end-run", "trace",
    "stun", "knockout", "hellbolt", "nightmare", "dream",
]  # fmt: skip
Action = Literal[
    "view-fort", "echo", "invert", "scatter", "disintegrate", "immolate", "sharpen", "refresh", "wreck", "rearrange",
    "spy", "survey-nodes", "survey-forts", "salvage",
]  # fmt: skip
Trait = Literal[
    "shows-ice", "shows-upgrades", "warns", "mystery", "backup", "fast-reload", "quiet-only", "ends-run", "used-up",
    "free-entry", "highlights", "erodes", "maps", "incubates",
    "morphs", "grows", "walks", "dog", "alarm", "lockdown", "purge",
]  # fmt: skip
Blight = Literal[
    "fort", "node", "funds", "upkeep", "projects", "siphon", "business", "reputation", "hours", "delete", "shuffle"
]

STATS: tuple[Stat, ...] = get_args(Stat)
ICE_KINDS: tuple[IceKind, ...] = get_args(IceKind)
PROGRAM_KINDS: tuple[str, ...] = get_args(ProgramKind)
HARDWARE_KINDS: tuple[str, ...] = get_args(HardwareKind)


@shape
class Gear(prep.Gear):
    kind: Literal[ProgramKind, HardwareKind, IceKind, "upgrade", "operation"]
    cost: Count = 0  # the listed price; what has none is not for sale
    street: Count = 0
    for_sale: bool = True
    traits: list[Trait] = field(default_factory=list)
    # Programs and hardware.
    start: Count = 1  # RUN points to initialise a program
    use: Count = 0  # RUN points for each use, or for each subroutine that a breaker breaks
    does: Action | None = None
    memory: Count = 0
    holds: Count = 0
    run_points: Count = 0
    run_percent: Count = 0
    comedown: Count = 0  # brain damage when the run ends
    recovery_percent: Count = 0
    navigation: Count = 0
    stealth: Count = 0
    weakens_ice: Count = 0
    weakens_trace: Count = 0
    prevents: list[Subroutine] = field(default_factory=list)
    charges: Count = 0  # how often in a run it prevents or acts; 0 is without limit
    soaks_meat: Count = 0
    surcharge: Count = 0  # RUN points more for each subroutine broken
    hastens: list[IceKind] = field(default_factory=list)
    decodes: Channel | None = None
    amount: Count = 0  # how much of what it `does`
    daily: dict[Blight, Count] = field(default_factory=dict)
    obvious: Count = 0  # per cent more that a virus is found each day
    # Breakers.
    breaks: list[Literal[IceKind, "dog"]] = field(default_factory=list)
    jams: list[Subroutine] = field(default_factory=list)
    pump: Count = 1  # RUN points for each point of power added
    noisy: bool = False
    # Breakers, ICE, upgrades and operations.
    power: Count = 0
    random_power: DiceText = ""
    black: bool = False
    subroutines: list[Subroutine] = field(default_factory=list)
    random_subroutines: DiceText = ""  # how many copies of them it has
    draws_on_ice: Literal["power", "sentries", "barriers"] | None = None
    on_tag: list[Subroutine] = field(default_factory=list)
    toll: Count = 0  # RUN points more for each attempt on it


@shape
class SkillRow:
    name: str
    stats: Annotated[list[Stat], Field(min_length=1)]
    netrunner: list[Count]  # the price of each rank that one level allows
    others: list[Count]


@shape
class Route:
    name: str
    modifier: int


@shape
class Settings(prep.Settings):
    skills: Annotated[dict[Skill, SkillRow], Field(min_length=7)]
    routes: Annotated[list[Route], Field(min_length=1)]
    manoeuvres: Steps
    duel_damage: Steps
    stat_bonus: Steps
    rank_bonus: Steps  # from this rank upwards, each is worth this much
    brain_table: dict[int, Literal[Stat, "revelation", "nothing"]]
    difficulties: Annotated[list[str], Field(min_length=11, max_length=11)]
    recovery: Annotated[dict[Rest, Positive], Field(min_length=3)]
    round: Period = 10
    unskilled: int = -25
    level_bonus: Count = 2
    development_points: Count = 12
    roll_cost: Count = 2
    reflex_cost: Count = 0
    overdraft: Count = 2
    detour: Annotated[int, Field(ge=0, le=6)] = 2
    usual_route: Count = 2
    net_damage: DiceText = "1d12"
    meat_damage: DiceText = "1d8"
    brain_damage: DiceText = "1d4"
    hellbolt_damage: DiceText = "2d12"
    knockout_rounds: DiceText = "1d4"
    end_run_cost: Count = 20
    nightmares_last: Seconds = 7 * DAY
    cumulative_defence: bool = True
    tags_for_trouble: Positive = 3
    tag_fades: Period = 7 * DAY
    stat_returns: Period = 7 * DAY
    black_from: Difficulty = 5
    ice_restart: Period = HOUR
    reload_rounds: Count = 2
    install_cost: Count = 3
    remote_penalty: Count = 5
    packet_bonus: int = 30
    netwatch: Id = "netwatch-enforcer"
    netwatch_chance: Count = 5
    virus_watch: Count = 5
    trash_kept: Seconds = 7 * DAY
    street_duds: Count = 10
    resale_percent: Count = 50
    repair_percent: Count = 25
    harden_by: Count = 1  # power, for each piece of ICE
    harden_gate: Id = "filter"  # for a node that has none
    harden_wall: Id = "data-wall"
    harden_ice: list[Id] = field(default_factory=lambda: ["quandary", "wall-of-static", "banpei"])
    guard_escort: Id = "triggerman"
    hunter: Id = "neural-blade"


@shape
class Owner:
    """What viruses eat."""

    funds: int = 100_000
    business: int = 100
    reputation: int = 100
    hours_lost: Count = 0
    projects: Count = 0


@shape
class DataFort:
    name: str = ""
    text: str = ""
    hidden: bool = False
    channel: Channel | None = None  # whose cipher its locked files are in
    upgrades: list[Id] = field(default_factory=list)
    remotes: dict[Id, str] = field(default_factory=dict)  # what working each one does


@shape
class DataFortPrep(DataFort):
    ice: list[Id] = field(default_factory=list)  # layer 3: in the way in, outermost first
    inside: list[Id] = field(default_factory=list)  # layer 4


@shape
class Fort(prep.Fort):
    """A network node."""

    difficulty: Difficulty = 0
    gate: list[Id] = field(default_factory=list)
    wall: list[Id] = field(default_factory=list)
    lookouts: list[Id] = field(default_factory=list)
    sentries: list[Id] = field(default_factory=list)
    patrols: list[Id] = field(default_factory=list)
    data_forts: dict[Id, DataFortPrep] = field(default_factory=dict)
    operations: list[Id] = field(default_factory=list)
    trash: list[prep.File] = field(default_factory=list)
    accounts: Owner = field(default_factory=Owner)
    tutorial: bool = False  # shows hints


World = prep.World[Gear, Settings]
