"""What a Palladium campaign is made of: its gear, its tables, its hackers and its grids."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from netd.core import prep, state
from netd.core.field_hints import InPlay, Only, Prose, Refers
from netd.core.here import Here as CoreHere
from netd.core.shapes import Count, DiceText, Id, ProgramId, Seconds, shape
from netd.core.times import HOUR, MINUTE
from netd.rules.kit.meddling import Forger, Rulings
from netd.rules.kit.routes import Planner

FRONT = "front"
PROGRAM_KINDS = ("attack", "armour", "prowl", "utility")

Positive = Annotated[int, Field(ge=1, le=10_000)]
Software = Annotated[ProgramId, Only(*PROGRAM_KINDS)]
IceId = Annotated[ProgramId, Only("ice")]
Skill = Literal["programming", "prowl", "evaluate"]
Feature = Literal["initiative", "memory", "speed", "strength"]
PlaceKind = Literal["junction", "terminal", "store", "server", "slave"]
TransferKind = Literal["load", "download", "read", "browse", "fetch", "upload"]
Steps = dict[int, int]  # from this score upwards: this value


@shape
class Gear(prep.Gear):
    kind: Literal["terminal", "implant", "attack", "armour", "prowl", "utility", "ice"]
    """What sort of hardware, program or ICE it is."""
    cost: Count = 0
    """Its price, in credits."""
    for_sale: bool = True
    """If this is off, hackers do not know of it."""
    restricted: bool = False
    """It is in no shop, and is beyond home programming."""
    size: Count = 0
    """The memory that a program takes."""
    initiative: int = 0
    """What it adds to initiative."""
    memory: Count = 0
    """A terminal's active memory."""
    speed: Positive = 1
    """How much a terminal transfers in a melee round."""
    strength: Count = 0
    """The highest attribute of a simulacrum that a terminal can run."""
    smooth: bool = False
    """This implant passes on the terminal's initiative."""
    damage: DiceText = ""
    """The dice that a hit does."""
    attacks: Count = 0
    """Its attacks in a melee round."""
    burn: bool = False
    """Its damage goes to the hacker's body."""
    auto_dodge: bool = False
    """Automatic dodge: Dodging with it takes no action."""
    excludes: list[Software] = field(default_factory=list)
    """The programs that it cannot be loaded with."""
    senses: Literal["", "layout", "ice", "words"] = ""
    """What this utility finds out."""
    bonus: int = 0
    """The per cent that it adds to Cyber Prowl or to Evaluate."""
    ar: Count = 0
    """Armour rating: A strike of this or less hits the armour."""
    vdc: Count = 0
    """VDC: The damage that it can take."""
    vs: Count = 0
    """Virtual strength: It adds to this ICE's damage."""
    vp: Count = 0
    """Virtual prowess: This ICE's V.P."""
    ve: Count = 0
    """Virtual endurance: This ICE's V.E."""
    strike: int = 0
    """What it adds to strike."""
    traces: bool = False
    """It is a Tracer, which follows a hacker home and does not fight."""
    company: Literal["any", "usually-alone", "always-alone"] = "any"
    """Whether it will guard a place together with other ICE."""


@shape
class SkillRow:
    name: str
    """What the skill is called."""
    base: Count
    """Its chance at the first level, in per cent."""
    per_level: Count
    """What each further level adds."""


@shape
class Upgrade:
    price: Count
    """The price of the first step. The second costs twice this, and so on."""
    steps: Count
    """How many steps there can be."""


@shape
class Simulacrum:
    vs: Positive = 10
    """Virtual strength: It adds to damage."""
    vp: Positive = 10
    """Virtual prowess: It gives attacks in a melee round."""
    ve: Positive = 10
    """Virtual endurance: The simulacrum's V.E."""
    vdc: Positive = 20
    """VDC: The damage that it can take before it crashes."""
    damage: InPlay[Count] = 0

    @property
    def left(self) -> int:
        return max(0, self.vdc - self.damage)


@shape
class Settings(prep.Settings, Rulings):
    skills: dict[Skill, SkillRow]
    """Each skill's chance at the first level, and what a level adds."""
    upgrades: dict[Feature, Upgrade]
    """The price of raising each feature of a terminal, and how far it goes."""
    attacks_by_vp: Steps
    """Attacks by prowess: From each score upwards, the attacks in a melee round."""
    damage_by_vs: Steps
    """Damage by strength: From each score upwards, the bonus to damage."""
    strike_by_iq: Steps
    """Strike by intelligence: From each I.Q. upwards, the bonus to strike."""
    defence_by_me: Steps
    """Defence by endurance: From each M.E. upwards, the bonus to parry and dodge."""
    bonus_by_wp: Steps
    """Proficiency by level: From each level upwards, the bonus of W.P. Cyber."""
    freeware: Simulacrum
    """Free simulacrum: The one that anyone can have for nothing."""
    melee_round: Annotated[Seconds, Field(ge=1)] = 15
    """How long a melee round lasts. Transfers are timed in these too."""
    attribute_price: Count = 50
    """The price of each point of a simulacrum's attributes."""
    vdc_price: Count = 30
    """VDC price: The price of each point of a simulacrum's VDC."""
    skill_cap: Count = 98
    """The best chance that a skill can have, in per cent."""
    critical: Count = 20
    """The natural roll that doubles damage."""
    burn_can_be_parried: bool = False
    """If this is off, only a dodge avoids Brainburn."""
    best_defence: bool = True
    """By default a hacker uses the best defence that is allowed, and a Dodge program rolls after a failed parry."""
    jack_out_check: bool = True
    """Jacking out of a fight takes a check."""
    black_market: bool = False
    """Mauler is on sale."""
    alarm_penalty: Count = 10
    """The per cent that an alarm takes off every attempt."""
    alarm_lasts: Seconds = HOUR
    """How long an alarm goes on."""
    ice_restart: Seconds = HOUR
    """ICE restarts after: How long crashed ICE stays down, once no intruder is inside."""
    step_penalty: Count = 5
    """The per cent that comes off for each point of a lock, of stealth or of a private LDL's security."""
    tap_penalty: Count = 10
    """The per cent that comes off tapping a packet."""
    notice_forgery: Count = 10
    """A grid's chance, in per cent, of noticing a forged packet. Its integrity is added."""
    notice_garbling: Count = 70
    """The same for a garbled packet."""
    detour: Annotated[int, Field(ge=0, le=10)] = 3
    """The most extra LDLs on the route that is hardest to trace."""
    retry_wait: Seconds = MINUTE
    """How long a grid will not listen after a failed Cyber Programming check against it."""
    search_stands: Seconds = HOUR
    """How long the result of Sift, Sneak or Caution stands, and a failure to crack a copy of a file."""
    downloads_sell: bool = False
    """A downloaded program always sells. If this is off, freeware never does, and any other only the first time."""
    sneak_margin: Count = 20
    """A Sneak that fails by this much or less gives a partly false sketch."""
    trace_loss: Count = 2
    """A Tracer's chance, in per cent, of getting lost at an LDL, for each point of its trace value."""
    squad_delay: Seconds = 600
    """The time from a trace to a squad's arriving at the hacker's door."""
    squad_warning: Seconds = 60
    """How long before that a hacker in partial submersion hears them."""
    healing_per_day: Count = 2
    """The hit points that heal in a day."""
    credits_per_hour: Positive = 100
    """How much of a program's price an hour of writing it makes."""
    resale_percent: Count = 50
    """The share of its price that used gear fetches."""
    harden_by: Count = 5
    """Integrity for hardening: What each step of hardening adds."""
    hardest_integrity: Annotated[int, Field(ge=0, le=100)] = 35
    """The most that hardening raises integrity to. It leaves a beginner some chance."""
    harden_ice: list[IceId] = field(default_factory=lambda: ["prowler", "tracer", "ravager"])
    guard_escort: IceId = "prowler"
    hunter: IceId = "ravager"
    """The ICE that is sent to hunt a hacker."""


@shape
class Melee:
    """One fighter's share of a melee round."""

    ends: int = 0
    initiative: int = 0
    actions: int = 0
    dodges: int = 0  # the actions that have gone on those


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
class Sheet(prep.Sheet, Forger, Planner):
    level: Positive = 1
    """Their experience level."""
    iq: Positive = 10
    """I.Q.: Their Intelligence Quotient, which helps them to strike."""
    me: Positive = 10
    """Mental Endurance: It helps them to parry and dodge."""
    pe: Positive = 10
    """Physical Endurance: How far below 0 their hit points can go."""
    hit_points: Positive = 15
    """How much damage their body can take."""
    mdc: bool = False
    """Mega-damage: Their hit points are M.D.C."""
    wounds: InPlay[Count] = 0
    skills: dict[Skill, Count] = field(default_factory=dict)
    """A figure here, in per cent, takes the place of the skill list's."""
    wp_cyber: bool = True
    """Weapon Proficiency: They have W.P. Cyber, for its bonus and to parry."""
    credits: Count = 0
    """What they have to spend."""
    implant: Annotated[ProgramId, Only("implant")] = "cyberlink"
    """What joins them to their terminal."""
    terminal: Annotated[ProgramId, Only("terminal")] = "type-i"
    """The machine that they jack in with."""
    upgrades: dict[Feature, Count] = field(default_factory=dict)
    """The steps by which each feature of the terminal has been raised."""
    simulacrum: Simulacrum = field(default_factory=Simulacrum)
    """Their body in the Net."""
    look: str = "a figure of plain light"
    """What others see of them in the Net."""
    programs: list[Software] = field(default_factory=list)
    """The programs that they own."""
    loaded: list[Software] = field(default_factory=list)
    """The programs that are in active memory."""
    downloaded: InPlay[list[Id]] = field(default_factory=list)  # programs, ever
    unsaleable: InPlay[list[Id]] = field(default_factory=list)
    armour_damage: InPlay[Count] = 0
    armour_crashed: InPlay[bool] = False
    submersion: Literal["full", "partial"] = "full"
    """Partial submersion is safer, and makes every roll harder."""
    guard: Literal["best", "parry", "dodge", "none"] = "best"
    """How they meet a blow."""
    disoriented_until: InPlay[Count] = 0
    heals_at: InPlay[Count] = 0
    mends_at: InPlay[Count] = 0
    project: InPlay[Project | None] = None
    squads: InPlay[list[Squad]] = field(default_factory=list)
    run: InPlay[Run] = field(default_factory=Run)


@shape
class Place:
    kind: PlaceKind = "junction"
    """What a hacker can do here."""
    name: str = ""
    """What hackers see it called."""
    text: Prose = ""
    """Description: What a hacker sees here."""
    paths: list[Annotated[Id, Refers("place")]] = field(default_factory=list)
    """The places that it leads to. Either end may list a path."""
    ice: list[IceId] = field(default_factory=list)
    """ICE: What guards it."""
    clutter: Count = 0
    """The size of the dull data among which its files lie."""
    programs: list[Software] = field(default_factory=list)
    """Programs that can be downloaded here."""
    effect: Prose = ""
    """What working this slave does."""
    hint: Prose = ""
    """Shown to a hacker who is here."""


@shape
class Fort(prep.Fort):
    integrity: Annotated[int, Field(ge=-100, le=100)] = 0
    """The per cent that comes off every attempt on this grid."""
    tracer: bool = False
    """A Tracer watches the front. A grid with a coded file at its front has one anyway."""
    freeware: list[Software] = field(default_factory=list)
    """Programs that anyone can download at the front."""
    hint: Prose = ""
    """Shown to a hacker wherever a place has no hint of its own."""
    places: dict[Id, Place] = field(default_factory=dict)
    """The places of the grid. The first lies just behind the front, unless another has a path to it."""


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
