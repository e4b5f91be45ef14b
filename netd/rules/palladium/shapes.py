"""What a Palladium campaign is made of: its gear, its tables, its hackers and its grids."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from netd.core import prep, state
from netd.core.here import Here as CoreHere
from netd.core.shapes import Count, DiceText, Id, Seconds, shape
from netd.core.times import HOUR

FRONT = "front"
PROGRAM_KINDS = ("attack", "armour", "prowl", "utility")

Positive = Annotated[int, Field(ge=1, le=10_000)]
Skill = Literal["programming", "prowl", "evaluate"]
Feature = Literal["initiative", "memory", "speed", "strength"]
PlaceKind = Literal["junction", "terminal", "store", "server", "slave"]
TransferKind = Literal["load", "download", "read", "browse", "fetch", "upload"]
Steps = dict[int, int]  # from this score upwards: this value


@shape
class Gear(prep.Gear):
    kind: Literal["terminal", "implant", "attack", "armour", "prowl", "utility", "ice"]
    cost: Count = 0
    for_sale: bool = True  # if not, hackers do not know of it
    restricted: bool = False  # in no shop, and beyond home programming
    size: Count = 0
    initiative: int = 0
    memory: Count = 0
    speed: Positive = 1
    strength: Count = 0
    smooth: bool = False  # an implant that passes on the terminal's initiative
    damage: DiceText = ""
    attacks: Count = 0
    burn: bool = False
    auto_dodge: bool = False
    excludes: list[Id] = field(default_factory=list)
    senses: Literal["", "layout", "ice", "words"] = ""
    bonus: int = 0  # per cent, to Cyber Prowl or to Evaluate
    ar: Count = 0
    vdc: Count = 0
    vs: Count = 0
    vp: Count = 0
    ve: Count = 0
    strike: int = 0
    traces: bool = False
    company: Literal["any", "usually-alone", "always-alone"] = "any"


@shape
class SkillRow:
    name: str
    base: Count
    per_level: Count


@shape
class Upgrade:
    price: Count  # the nth step past the original value costs n times this
    steps: Count


@shape
class Simulacrum:
    vs: Positive = 10
    vp: Positive = 10
    ve: Positive = 10
    vdc: Positive = 20
    damage: Count = 0

    @property
    def left(self) -> int:
        return max(0, self.vdc - self.damage)


@shape
class Settings(prep.Settings):
    skills: dict[Skill, SkillRow]
    upgrades: dict[Feature, Upgrade]
    attacks_by_vp: Steps
    damage_by_vs: Steps
    strike_by_iq: Steps
    defence_by_me: Steps
    bonus_by_wp: Steps
    freeware: Simulacrum
    melee_round: Annotated[Seconds, Field(ge=1)] = 15
    attribute_price: Count = 50
    vdc_price: Count = 30
    skill_cap: Count = 98
    critical: Count = 20
    burn_can_be_parried: bool = False
    jack_out_check: bool = True
    black_market: bool = False
    alarm_penalty: Count = 10
    alarm_lasts: Seconds = HOUR
    ice_restart: Seconds = HOUR
    step_penalty: Count = 5
    tap_penalty: Count = 10
    sneak_margin: Count = 20
    trace_loss: Count = 2
    squad_delay: Seconds = 600
    squad_warning: Seconds = 60
    healing_per_day: Count = 2
    credits_per_hour: Positive = 100
    resale_percent: Count = 50
    harden_by: Count = 5  # integrity
    hardest_integrity: Annotated[int, Field(ge=0, le=100)] = 35  # leaves a beginner some chance, even under an alarm
    harden_ice: list[Id] = field(default_factory=lambda: ["prowler", "tracer", "ravager"])
    guard_escort: Id = "prowler"
    hunter: Id = "ravager"


@shape
class Melee:
    """One fighter's share of a melee round."""

    ends: int = 0
    initiative: int = 0
    actions: int = 0


@shape
class Transfer:
    what: TransferKind
    subject: str
    name: str
    ends: int


@shape
class Run:
    """All that ends with the run."""

    place: str = ""
    passed: list[str] = field(default_factory=list)  # guarded points of this grid
    way_in: bool = False  # the front of this grid is cut
    burns: Count = 0
    blows: Count = 0  # struck at the hacker in this system; each new one stops their standing orders
    foe: str = ""
    melee: Melee = field(default_factory=Melee)
    transfer: Transfer | None = None


@shape
class Squad:
    """Word that a grid's owners know where a hacker sits, and are on their way."""

    sender: str
    address: str = ""
    arrives: int = 0
    heard: bool = False


@shape
class Project:
    program: Id
    ends: int


@shape
class Sheet(prep.Sheet):
    level: Positive = 1
    iq: Positive = 10
    me: Positive = 10
    pe: Positive = 10
    hit_points: Positive = 15
    mdc: bool = False
    wounds: Count = 0
    skills: dict[Skill, Count] = field(default_factory=dict)  # in place of the skill list's figure
    wp_cyber: bool = True
    credits: Count = 0
    implant: Id = "cyberlink"
    terminal: Id = "type-i"
    upgrades: dict[Feature, Count] = field(default_factory=dict)
    simulacrum: Simulacrum = field(default_factory=Simulacrum)
    look: str = "a figure of plain light"
    programs: list[Id] = field(default_factory=list)
    loaded: list[Id] = field(default_factory=list)
    armour_damage: Count = 0
    armour_crashed: bool = False
    submersion: Literal["full", "partial"] = "full"
    guard: Literal["parry", "dodge", "none"] = "parry"
    disoriented_until: Count = 0
    heals_at: Count = 0
    mends_at: Count = 0
    project: Project | None = None
    squads: list[Squad] = field(default_factory=list)
    run: Run = field(default_factory=Run)


@shape
class Place:
    kind: PlaceKind = "junction"
    name: str = ""
    text: str = ""
    paths: list[Id] = field(default_factory=list)  # either end may declare one
    ice: list[Id] = field(default_factory=list)
    clutter: Count = 0  # the size of the dull data among which its files lie
    programs: list[Id] = field(default_factory=list)
    effect: str = ""  # what working this slave does
    hint: str = ""


@shape
class Fort(prep.Fort):
    integrity: Annotated[int, Field(ge=-100, le=100)] = 0  # per cent off every attempt on this grid
    tracer: bool = False  # on the front; one with a coded file has it anyway
    freeware: list[Id] = field(default_factory=list)
    hint: str = ""
    places: dict[Id, Place] = field(default_factory=dict)  # the first lies just behind the front


@shape
class Ice:
    id: str
    program: Id
    post: str  # empty for one that came out of a packet or a file
    number: int = 1  # among those of its post that look alike
    at: str
    damage: Count = 0
    quarry: str = ""
    down_until: Count = 0
    held: bool = False  # by the GM
    melee: Melee = field(default_factory=Melee)


@shape
class Survey:
    """What one hacker has found out about a grid."""

    visited: list[str] = field(default_factory=list)
    reported: dict[str, PlaceKind] = field(default_factory=dict)  # by Sneak, rightly or not
    studied: list[str] = field(default_factory=list)  # ICE
    found: list[str] = field(default_factory=list)  # files
    marked: list[str] = field(default_factory=list)
    opened: list[str] = field(default_factory=list)  # files whose codes are broken
    browsed: list[str] = field(default_factory=list)  # places


@shape
class Grid(state.System):
    integrity: int = 0
    tracer: bool = False
    hint: str = ""
    freeware: list[Id] = field(default_factory=list)
    places: dict[Id, Place] = field(default_factory=dict)
    ice: list[Ice] = field(default_factory=list)
    alarm_until: Count = 0
    suspects: dict[str, int] = field(default_factory=dict)  # the run in which this alarm noticed each
    round_ends: Count = 0
    surveys: dict[str, Survey] = field(default_factory=dict)


Here = CoreHere[Sheet, Grid, Squad, Gear, Settings]
Hacker = state.Runner[Sheet]
World = prep.World[Gear, Settings]
