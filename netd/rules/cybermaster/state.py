"""What changes in play: a netrunner's sheet, a node's inside, and the messages between them."""

from dataclasses import field
from typing import Annotated, Literal

from netd.core import prep, state
from netd.core.field_hints import Called, InPlay, Only
from netd.core.here import Here as CoreHere
from netd.core.shapes import Count, Id, ProgramId, shape
from netd.rules.cybermaster.shapes import (
    HARDWARE_KINDS,
    PROGRAM_KINDS,
    STAT_NAMES,
    Channel,
    DataFort,
    Gear,
    IceKind,
    Owner,
    Rest,
    Settings,
    Skill,
    Stat,
)
from netd.rules.kit.meddling import Forger
from netd.rules.kit.routes import Planner


@shape
class Fight:
    """One runner against one ICE, hand to hand."""

    ice: str
    percent: Count = 0
    last: Count = 0  # what the latest attempt scored
    tried: bool = False  # there has been an attempt
    ambushed: bool = False
    strikes_at: Count = 0  # when a sentry strikes, unless it is attacked first


@shape
class Job:
    """A breaker at work. It finishes as the runner's time comes round again."""

    ice: str
    program: Id


@shape
class Plan:
    goal: str
    level: Count
    plotted: bool = False


@shape
class Run:
    """All that ends with the run, but for what is `trashed`."""

    begun: bool = False
    place: str = ""
    busy_until: Count = 0
    out_until: Count = 0  # stunned or knocked out
    safe_until: Count = 0  # has just got away
    netwatch_at: Count = 0  # when it next wanders through this area
    dreaming: bool = False
    woken: bool = False  # has seen through one false world, and will not fall for another
    plan: Plan | None = None
    route: list[str] = field(default_factory=list)  # the hops still to be made
    trace_level: Count = 0
    navigated: bool = False
    progress: dict[str, Count] = field(default_factory=dict)  # per cent, of each task begun in this place
    fights: list[Fight] = field(default_factory=list)
    duels: list[str] = field(default_factory=list)
    job: Job | None = None
    trashed: list[Id] = field(default_factory=list)
    charges_used: dict[Id, Count] = field(default_factory=dict)
    sharpened: dict[Id, Count] = field(default_factory=dict)
    extra_points: Count = 0


@shape
class Cipher:
    organisation: str
    channel: Channel


@shape
class Sheet(prep.Sheet, Forger, Planner):
    icon: str = "a figure of plain light"
    """What others see of them in the Net."""
    netrunner: bool = True
    """Netrunning is their profession."""
    level: Count = 1
    """Their character level."""
    stats: dict[Annotated[Stat, Called(STAT_NAMES)], Count] = field(default_factory=dict)
    """Their stats, from 1 to 100."""
    ranks: dict[Skill, Count] = field(default_factory=dict)
    """Their ranks in each skill."""
    skills: dict[Skill, int] = field(default_factory=dict)
    """Skill bonuses: A figure here takes the place of what ranks, stats and level would give."""
    computer_tech: int = 0
    """Their bonus for sifting the newsgroups."""
    development: Count = 0
    """Development points: What they have left to train with."""
    trained: InPlay[dict[Skill, Count]] = field(default_factory=dict)  # at this level
    hit_points: Count = 30
    """How much meat damage they can take."""
    money: Count = 0
    """What they have to spend."""
    deck: Annotated[ProgramId, Only("deck")] = ""
    """The deck that they jack in with."""
    hardware: list[Annotated[ProgramId, Only(*HARDWARE_KINDS)]] = field(default_factory=list)
    """Their chips, implants, accessories, drugs and spare decks."""
    broken: InPlay[list[Id]] = field(default_factory=list)
    keyed: dict[ProgramId, str] = field(default_factory=dict)
    """Keyed chips: The organisation that each of their interface chips is keyed to."""
    doses: InPlay[list[Id]] = field(default_factory=list)  # taken for the next run
    programs: list[Annotated[ProgramId, Only(*PROGRAM_KINDS)]] = field(default_factory=list)
    """The programs that they own."""
    loaded: list[Annotated[ProgramId, Only(*PROGRAM_KINDS)]] = field(default_factory=list)
    """The programs that start as they jack in."""
    ciphers: InPlay[dict[Id, Cipher]] = field(default_factory=dict)  # of the files held
    free_entries: InPlay[list[Count]] = field(default_factory=list)  # the run in which each can be used
    hold_on: InPlay[bool] = False  # stays in a duel with no RUN points left
    spent: InPlay[Count] = 0
    con_lost: InPlay[Count] = 0
    wounds: InPlay[Count] = 0
    drained: InPlay[dict[Stat, Count]] = field(default_factory=dict)
    tags: InPlay[Count] = 0
    rest: InPlay[Rest] = "normal"
    fixer_at: InPlay[Count] = 0  # when a fixer will next hear them
    nightmares_until: InPlay[Count] = 0
    mending: InPlay[dict[str, Count]] = field(default_factory=dict)  # when each kind of harm next eases
    run: InPlay[Run] = field(default_factory=Run)


@shape
class Ice:
    id: str
    program: Id
    at: str
    way: str = ""  # what a wall or a code gate bars
    patrols: bool = False
    heading: str = ""
    acts_at: Count = 0
    down_until: Count = 0
    held: bool = False  # by the GM
    passing: bool = False  # it came for one fight, and goes when that is over
    morphed: IceKind | None = None
    rolled_power: Count | None = None
    copies: Count | None = None  # of its subroutines, where that is rolled
    grown: Count = 0
    eroded: Count = 0


@shape
class Vault(DataFort):
    """A data fort in play."""

    integrity: Count = 100


@shape
class Survey:
    """What one runner has found out about a node."""

    visited: list[str] = field(default_factory=list)
    scanned: list[str] = field(default_factory=list)
    forts: list[str] = field(default_factory=list)  # hidden ones
    contents: list[str] = field(default_factory=list)  # data forts whose files and remotes are known
    ice: list[str] = field(default_factory=list)
    free_run: Count = 0  # the run in which layer 2 lets them by


@shape
class Infection:
    virus: Id
    by: str
    run: Count
    target: str  # a data fort, or an ICE
    works_at: Count
    days: Count = 0


@shape
class Trashed:
    file: prep.File
    turn: Count = 0


@shape
class Construct:
    id: str
    at: str
    text: str


@shape
class Node(state.System):
    difficulty: Count = 0
    integrity: Count = 100
    data_forts: dict[Id, Vault] = field(default_factory=dict)
    ice: list[Ice] = field(default_factory=list)
    operations: list[Id] = field(default_factory=list)
    accounts: Owner = field(default_factory=Owner)
    infections: list[Infection] = field(default_factory=list)
    trash: list[Trashed] = field(default_factory=list)
    constructs: list[Construct] = field(default_factory=list)
    surveys: dict[str, Survey] = field(default_factory=dict)
    alarmed: bool = False
    tutorial: bool = False


@shape
class Tag:
    kind: Literal["tag"] = "tag"
    program: Id
    source: str = ""
    located: bool = True  # no private LDL has hidden where the runner sits


@shape
class Payment:
    kind: Literal["payment"] = "payment"
    amount: Count
    virus: str


Topic = Literal["ice", "nodes", "forts", "trash"]


@shape
class Probe:
    """A program's question to one node of an area."""

    kind: Literal["probe"] = "probe"
    runner: str
    topic: Topic


@shape
class Salvage:
    kind: Literal["salvage"] = "salvage"
    files: list[prep.File]


Message = Tag | Payment | Probe | Salvage
Here = CoreHere[Sheet, Node, Message, Gear, Settings]
Runner = state.Runner[Sheet]
