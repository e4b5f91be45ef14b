"""What a Cybermaster GM writes: gear, settings and network nodes."""

from dataclasses import field
from typing import Annotated, Literal, get_args

from pydantic import Field

from netd.core import prep
from netd.core.field_hints import Called, InPlay, Only, Prose
from netd.core.shapes import Count, DiceText, Id, ProgramId, Seconds, shape
from netd.core.times import DAY, HOUR
from netd.rules.kit.meddling import Rulings

OUTSIDE, INSIDE = "outside", "inside"  # the places of layers 2 and 3
GATE, WALL, CORE = "gate", "wall", "core"  # the two ways into a node, and the way to a data fort's contents

Positive = Annotated[int, Field(ge=1, le=10_000)]
Period = Annotated[Seconds, Field(ge=1)]
Difficulty = Annotated[int, Field(ge=0, le=10)]
Steps = dict[int, int]  # from this score upwards: this value

Skill = Literal["navigation", "traversal", "manipulation", "perception", "walls", "combat", "gates"]
Stat = Literal["re", "me", "ag", "em", "sd", "qu", "in", "co", "pr", "st"]
STAT_NAMES: dict[Stat, str] = {
    "re": "Reasoning",
    "me": "Memory",
    "ag": "Agility",
    "em": "Empathy",
    "sd": "Self Discipline",
    "qu": "Quickness",
    "in": "Intuition",
    "co": "Constitution",
    "pr": "Presence",
    "st": "Strength",
}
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
    "free-entry", "highlights", "erodes", "maps", "incubates", "insulates",
    "morphs", "grows", "walks", "dog", "alarm", "lockdown", "purge",
]  # fmt: skip
Blight = Literal[
    "fort", "node", "funds", "upkeep", "projects", "siphon", "business", "reputation", "hours", "delete", "shuffle"
]

STATS: tuple[Stat, ...] = get_args(Stat)
ICE_KINDS: tuple[IceKind, ...] = get_args(IceKind)
PROGRAM_KINDS: tuple[str, ...] = get_args(ProgramKind)
HARDWARE_KINDS: tuple[str, ...] = get_args(HardwareKind)
IceId = Annotated[ProgramId, Only(*ICE_KINDS)]
Gate = Annotated[ProgramId, Only("gate")]
Wall = Annotated[ProgramId, Only("wall")]
Sentry = Annotated[ProgramId, Only("sentry")]


@shape
class Gear(prep.Gear):
    kind: Literal[ProgramKind, HardwareKind, IceKind, "upgrade", "operation"]
    """What sort of program, hardware, ICE or card it is."""
    cost: Count = 0
    """Its listed price. What has none is not for sale."""
    street: Count = 0
    """Street price: What it costs with no questions asked."""
    for_sale: bool = True
    """Runners can buy it, if it has a cost."""
    traits: list[Trait] = field(default_factory=list)
    """Special rules that it follows."""
    # Programs and hardware.
    start: Count = 1
    """Cost to start: The RUN points that it takes to initialise."""
    use: Count = 0
    """Cost to use: The RUN points for each use, or for each subroutine that a breaker breaks."""
    does: Action | None = None
    """What using it does."""
    memory: Count = 0
    """How many programs it lets a deck run."""
    holds: Count = 0
    """How many programs it holds, if it is a daemon."""
    run_points: Count = 0
    """RUN points: How many it adds."""
    run_percent: Count = 0
    """RUN points in per cent: The share that it adds."""
    comedown: Count = 0
    """The brain damage that it does when the run ends."""
    recovery_percent: Count = 0
    """How much faster, in per cent, RUN points come back."""
    navigation: Count = 0
    """What it adds to Navigation."""
    stealth: Count = 0
    """How much harder it makes the runner to notice."""
    weakens_ice: Count = 0
    """Weakens ICE: What it takes off the power of ICE."""
    weakens_trace: Count = 0
    """What it takes off the power of a trace."""
    prevents: list[Subroutine] = field(default_factory=list)
    """The subroutines that it stops."""
    charges: Count = 0
    """How often in a run it prevents or acts; 0 is without limit."""
    soaks_meat: Count = 0
    """What it takes off meat damage."""
    surcharge: Count = 0
    """How many RUN points more each subroutine costs to break."""
    hastens: list[IceKind] = field(default_factory=list)
    """The kinds of ICE that it makes quicker to break."""
    decodes: Channel | None = None
    """The channel whose ciphers it opens."""
    amount: Count = 0
    """How much it does of what it does."""
    daily: dict[Blight, Count] = field(default_factory=dict)
    """What a virus costs the node's owner each day."""
    obvious: Count = 0
    """What it adds, in per cent, to the daily chance that this virus is found."""
    # Breakers.
    breaks: list[Literal[IceKind, "dog"]] = field(default_factory=list)
    """The kinds of ICE that this breaker works on."""
    jams: list[Subroutine] = field(default_factory=list)
    """The subroutines that it breaks on any ICE."""
    pump: Count = 1
    """Cost to pump: The RUN points for each point of power added."""
    noisy: bool = False
    """Using it gives the runner away."""
    # Breakers, ICE, upgrades and operations.
    power: Count = 0
    """Its strength."""
    random_power: DiceText = ""
    """Dice that are rolled for its power."""
    black: bool = False
    """It is black ICE, which is illegal and only in hard nodes."""
    subroutines: list[Subroutine] = field(default_factory=list)
    """What this ICE does to a runner whom it beats."""
    random_subroutines: DiceText = ""
    """Dice for how many copies of its subroutines it has."""
    draws_on_ice: Literal["power", "sentries", "barriers"] | None = None
    """Draws on ICE: What the node's other ICE lends it."""
    on_tag: list[Subroutine] = field(default_factory=list)
    """What it does to a runner whom its trace has tagged."""
    toll: Count = 0
    """How many RUN points more each attempt on it costs."""


@shape
class SkillRow:
    name: str
    """What the skill is called."""
    stats: Annotated[list[Annotated[Stat, Called(STAT_NAMES)]], Field(min_length=1)]
    """The stats whose bonuses count for it."""
    netrunner: list[Count]
    """A netrunner's price for each rank that one level allows."""
    others: list[Count]
    """Anyone else's price for each rank that one level allows."""


@shape
class Route:
    name: str
    """What the route is called."""
    modifier: int
    """What it adds to Navigation."""


@shape
class Settings(prep.Settings, Rulings):
    skills: Annotated[dict[Skill, SkillRow], Field(min_length=7)]
    """Each skill's stats, and the price of its ranks."""
    routes: Annotated[list[Route], Field(min_length=1)]
    """The levels of route, from the most direct, each with its modifier to Navigation."""
    manoeuvres: Steps
    """From each total upwards, the per cent of a task that a roll gets done."""
    duel_damage: Steps
    """From each total upwards, the RUN points that a blow in a duel takes."""
    stat_bonus: Steps
    """From each stat upwards, its bonus."""
    rank_bonus: Steps
    """From each rank upwards, what a rank is worth."""
    brain_table: dict[int, Literal[Stat, "revelation", "nothing"]]
    """From each roll upwards, what brain damage does."""
    difficulties: Annotated[list[str], Field(min_length=11, max_length=11)]
    """The names of the difficulties, from 0 to 10."""
    recovery: Annotated[dict[Rest, Positive], Field(min_length=3)]
    """How quickly RUN points come back with each kind of rest."""
    round: Period = 10
    """How long a round lasts."""
    unskilled: int = -25
    """The bonus of a skill with no ranks."""
    level_bonus: Count = 2
    """What each level adds to a netrunner's skills."""
    development_points: Count = 12
    """The points for training that each level gives."""
    roll_cost: Count = 2
    """The RUN points that a roll costs."""
    reflex_cost: Count = 0
    """The RUN points for the roll to spot an ambush. The rules' example charges none."""
    overdraft: Count = 2
    """The Constitution that is lost for each RUN point overdrawn."""
    detour: Annotated[int, Field(ge=0, le=6)] = 2
    """The hops that each level of route adds."""
    usual_route: Count = 2
    """The level of route that a runner takes unless they choose another. Bots take it too."""
    net_damage: DiceText = "1d12"
    """The RUN points that net damage takes."""
    meat_damage: DiceText = "1d8"
    """The hit points that meat damage takes."""
    brain_damage: DiceText = "1d4"
    """The points of a stat that brain damage takes."""
    hellbolt_damage: DiceText = "2d12"
    """The RUN points that a hellbolt takes."""
    knockout_rounds: DiceText = "1d4"
    """The rounds that a knockout lasts."""
    end_run_cost: Count = 20
    """The RUN points that the subroutine End Run takes."""
    nightmares_last: Seconds = 7 * DAY
    """How long nightmares halve recovery."""
    cumulative_defence: bool = True
    """Subroutines roll against a runner's whole per cent, and not just the last attempt's."""
    anti_personnel: list[Subroutine] = field(default_factory=lambda: ["stun", "knockout", "hellbolt"])
    """Anti-personnel subroutines: Those that a 'Trode Set stops. With net among them, it stops a duel's blows too."""
    sentries_strike_first: bool = False
    """A sentry can roll its subroutines before the runner has made one attempt to break it."""
    private_ldl_cancels_trace: bool = False
    """Private LDL cancels a trace: A trace that it stops gives no TAG and does no damage, even if it has won."""
    trashed_is_lost: bool = False
    """Trashed programs are lost: One that is still trashed as the run ends is gone, unless there is a backup."""
    tags_for_trouble: Positive = 3
    """How many TAGs bring trouble to a runner's door."""
    tag_fades: Period = 7 * DAY
    """How long a TAG takes to fade."""
    stat_returns: Period = 7 * DAY
    """How long a lost point of a stat takes to come back."""
    black_from: Difficulty = 5
    """Black ICE from: The lowest difficulty at which a node is expected to have it."""
    ice_restart: Period = HOUR
    """ICE restarts after: How long broken ICE stays down."""
    reload_rounds: Count = 2
    """The rounds that it takes to initialise a trashed program again."""
    install_cost: Count = 3
    """Startup Immolator pays this for each point of the ICE's power, and once more."""
    remote_penalty: Count = 5
    """What each point of a node's difficulty takes off working a remote."""
    packet_bonus: int = 30
    """What is added to a roll on a packet."""
    notice_forgery: int = 0
    """What a node adds to its roll to notice a forged packet, besides 5 for each point of its difficulty."""
    notice_garbling: int = 70
    """The same for a garbled packet."""
    netwatch: Sentry = "netwatch-enforcer"
    """Netwatch's enforcer: What Netwatch sends after a runner."""
    netwatch_chance: Count = 5
    """The chance, in per cent for each point of an area's security, that Netwatch notices trouble."""
    netwatch_wanders: Seconds = 300
    """Netwatch wanders by every: How long a runner stays in an area for each chance of that; 0 is never."""
    virus_watch: Count = 5
    """The chance, in per cent a day, that a virus is found. The node's difficulty is added."""
    trash_kept: Seconds = 7 * DAY
    """How long an erased file stays in the trash."""
    street_finds: Annotated[int, Field(ge=0, le=100)] = 50
    """The chance, in per cent, that a fixer can find what a runner asks for."""
    street_wait: Seconds = 3 * DAY
    """How long after one request a fixer will hear the next."""
    street_duds: Count = 10
    """The chance, in per cent, that something bought on the street does not work."""
    resale_percent: Count = 50
    """The share of the street price that used gear fetches."""
    repair_percent: Count = 25
    """The share of the street price that a repair costs."""
    harden_by: Count = 1
    """Power for hardening: What each step of hardening adds to every piece of ICE."""
    harden_gate: Gate = "filter"
    """Gate for hardening: The code gate that hardening gives a node with none."""
    harden_wall: Wall = "data-wall"
    """Wall for hardening: The wall that hardening gives a node with none."""
    harden_ice: list[IceId] = field(default_factory=lambda: ["quandary", "wall-of-static", "banpei"])
    guard_escort: Sentry = "triggerman"
    hunter: Sentry = "neural-blade"
    """The sentry that is sent to hunt a runner."""


@shape
class Owner:
    """What viruses eat."""

    funds: int = 100_000
    """The owner's money."""
    business: int = 100
    """How well its trade is going; 100 is as usual."""
    reputation: int = 100
    """How well it is thought of; 100 is as usual."""
    hours_lost: InPlay[Count] = 0
    projects: InPlay[Count] = 0


@shape
class DataFort:
    name: str = ""
    """What runners see it called."""
    text: Prose = ""
    """Description: What a runner is told of it."""
    hidden: bool = False
    """A runner must scan to find it."""
    channel: Channel | None = None
    """Whose cipher its locked files are in."""
    upgrades: list[Annotated[ProgramId, Only("upgrade")]] = field(default_factory=list)
    """The upgrade cards that are on it."""
    remotes: dict[Id, str] = field(default_factory=dict)
    """The machines that it controls, each with what working it does."""


@shape
class DataFortPrep(DataFort):
    ice: list[Annotated[ProgramId, Only("wall", "gate")]] = field(default_factory=list)
    """ICE on the way in: Walls and code gates, the outermost first."""
    inside: list[IceId] = field(default_factory=list)
    """ICE inside: What waits for a runner who has got in."""


@shape
class Fort(prep.Fort):
    """A network node."""

    difficulty: Difficulty = 0
    """From 0 to 10. It makes remotes harder to work and viruses and forgeries easier to notice, and it is the power of
    the node's upgrades."""
    gate: list[Gate] = field(default_factory=list)
    """Code gate: The code gate on the way in."""
    wall: list[Wall] = field(default_factory=list)
    """The wall that is the other way in."""
    lookouts: list[Sentry] = field(default_factory=list)
    """Sentries that stand outside."""
    sentries: list[Sentry] = field(default_factory=list)
    """Sentries that stand inside."""
    patrols: list[Sentry] = field(default_factory=list)
    """Sentries that walk about inside."""
    data_forts: dict[Id, DataFortPrep] = field(default_factory=dict)
    """The vaults inside the node, each with ICE of its own."""
    operations: list[Annotated[ProgramId, Only("operation")]] = field(default_factory=list)
    """The operation cards that you can play during a run."""
    trash: list[prep.File] = field(default_factory=list)
    """Files that have been thrown away, and can still be found."""
    accounts: Owner = field(default_factory=Owner)
    """What the owner has for viruses to eat. 'netd inspect' shows what is left."""
    tutorial: bool = False
    """Runners are shown hints here."""


World = prep.World[Gear, Settings]
