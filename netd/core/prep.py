"""What a GM writes, as far as it is the same in every rule set. A rule set extends Fort, Sheet, Gear and Settings."""

from dataclasses import field
from datetime import datetime, timedelta
from operator import not_
from typing import Annotated, Any, Generic

from pydantic import Field
from typing_extensions import TypeVar

from netd.core import limits
from netd.core.errands import ScheduledErrand
from netd.core.field_hints import InPlay, Prose, Refers
from netd.core.listings import Directory, FortListing, Listing
from netd.core.names import slug
from netd.core.shapes import (
    Count,
    Date,
    FlowId,
    FortId,
    Id,
    LdlId,
    ProgramId,
    Seconds,
    SystemId,
    seldom,
    shape,
)
from netd.core.timing import Schedule, Window


@shape
class Secrets:
    """What a runner can learn and keep."""

    addresses: list[SystemId] = field(default_factory=list)
    """Hidden systems and pop-ups that the runner can then find."""
    schedules: list[Annotated[Id, Refers("flow", "fort", "ldl")]] = field(default_factory=list)
    """The flows and pop-ups whose times they then know."""
    looks: list[FlowId] = field(default_factory=list)
    """The flows whose packets they then know by sight."""
    keys: list[Annotated[Id, Refers("flow", "fort", "ldl")]] = field(default_factory=list)
    """The flows whose locks, and the forts whose gates, they can then open."""


@shape
class File:
    name: str
    """What the file is called."""
    id: Id = ""
    """What orders and triggers call it. It follows from the name, unless two files share one."""
    text: Annotated[Prose, Field(max_length=limits.FILE_TEXT_CHARS)] = ""
    """What a runner reads in it."""
    at: Annotated[Id, Refers("place", open=True)] = ""
    """Where: Its square or place in the fort. If this is empty, netd chooses."""
    size: Count = 1
    """How much memory it takes."""
    lock: Count = 0
    """The strength of its lock; 0 is none."""
    fuse: bool = False
    """It destroys itself if an attempt on its lock fails."""
    trap: ProgramId = ""
    """A program that springs on whoever meddles with it."""
    value: Count = 0
    """What it is worth to a buyer."""
    tells: Secrets = field(default_factory=Secrets)
    """The secrets that a runner learns by reading it."""
    licence: dict[ProgramId, Count] = field(default_factory=dict)
    """How many copies of each program its holder may draw from the catalogue."""
    flow: InPlay[Id] = ""  # the flow that it came from, whose key opens it
    origin: InPlay[Annotated[str, seldom("Which secret this is a copy of, as SYSTEM/FILE; netd fills it in.")]] = ""
    private: InPlay[Annotated[bool, seldom("Its holder's party and the TV see it only once it is shared.")]] = False
    # The turn in which it was first copied from its owner. Codes that have changed since then are not in it.
    taken: InPlay[Annotated[int | None, Field(exclude_if=lambda turn: turn is None)]] = None

    def __post_init__(self) -> None:
        self.id = self.id or slug(self.name)[: limits.NAME_CHARS].strip("-") or "file"


@shape
class Ldl(Listing):
    region: str = ""
    """The part of the world that it is in."""
    at: tuple[float, float] = (0, 0)
    """On the world map: How far east it is, and how far north."""
    security: Count = 2
    """How hard its LDL is to scam."""
    trace: Count = 2
    """Trace value: How hard it is to trace a runner through here."""
    isolated: bool = False
    """Only the links that name it join it to other cities, however near they are."""
    size: Annotated[int, Field(ge=3, le=limits.GRID_SQUARES)] = 15
    """Grid size: The squares along one side of its city grid. Each fort takes one square."""
    about: Prose = ""
    """What a runner sees on arriving."""
    notes: Prose = ""
    """For you alone."""


@shape
class Tip:
    """A hint for a new player. It is shown only while one of its orders is on offer, and points at that offer."""

    text: Annotated[str, Field(description="What the player reads. Leave typed orders out of it.")]
    orders: Annotated[list[str], Field(description="The orders that it means, best first; * stands for any words.")] = (
        field(default_factory=list)
    )
    until: Annotated[str, Field(description="The event that ends it for good, such as 'file_copied prize'.")] = ""

    def __post_init__(self) -> None:
        self.until = " ".join(self.until.casefold().split())


@shape
class Fort(FortListing):
    about: Prose = ""
    """What a runner sees from outside."""
    notes: Prose = ""
    """For you alone."""
    tips: Annotated[list[Tip], seldom("Hints that lead a new player through the fort.")] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    """What there is to read or steal."""


@shape
class Link:
    between: tuple[LdlId, LdlId]
    """The two cities that it joins."""
    lag: Seconds = 0
    """How much longer each crossing takes."""
    windows: list[Window] = field(default_factory=list)
    """When it is up. With none, it always is."""


@shape
class Guard:
    """How a packet is protected. The rule set gives the numbers and names their meaning."""

    lock: Count = 0
    """The strength of each packet's lock; 0 is none."""
    fuse: bool = False
    """A packet destroys itself if an attempt on its lock fails."""
    stealth: Count = 0
    """How hard its packets are to spot; 0 is in plain sight."""
    courier: ProgramId = ""
    """A program that carries each packet, in a game that has couriers."""
    escort: list[ProgramId] = field(default_factory=list)
    """Programs that travel with each packet, and turn on whoever meddles with it."""
    trap: ProgramId = ""
    """A program that springs on whoever takes a packet."""


@shape
class Flow(Guard):
    """Packets that one fort sends to another."""

    title: Annotated[str, seldom("What your lists call it, in place of its id.")] = ""
    source: FortId
    """From: The fort that sends the packets."""
    target: FortId
    """To: The fort that receives them."""
    schedule: Schedule
    """When a packet is sent."""
    payload: File
    """The file that each packet carries. If the sender holds a file with the same id, that one's text is sent."""
    look: str = "a grey cube"
    """What a runner sees go by."""
    decoys: Annotated[int, Field(ge=0, le=limits.DECOYS)] = 0
    """How many junk packets that look the same go with each real one."""
    stopped: Annotated[bool, Field(exclude_if=not_)] = False
    """It sends nothing until you or a trigger start it."""
    public: bool = False
    """Its packets keep off the owner's private LDLs."""
    patience: Seconds = 2 * 86_400
    """How long a packet waits for a way through before it is returned."""


@shape
class Sheet:
    """A runner's file, and from then on their state."""

    name: str = ""
    """The handle that everyone knows them by."""
    home: SystemId
    """The system where they jack in."""
    entries: list[SystemId] = field(default_factory=list)
    """Other ways in: Other systems where they may jack in."""
    npc: bool = False
    """NPC: They are yours to play, and belong to no party."""
    party: Annotated[Id, Refers("party", open=True)] = ""
    """Runners of one party share their chat, their TV and what they know. If this is empty, it is the usual party."""
    default: Annotated[bool, seldom("Commands that name no runner mean this one, if no other has this.")] = False
    dead: InPlay[bool] = False
    notes: Prose = ""
    """For you alone."""
    knows: Secrets = field(default_factory=Secrets)
    """The secrets that they start with."""
    files: list[File] = field(default_factory=list)
    """The files that they start with."""
    errands: Annotated[  # they go to the story, so in play no sheet has any
        list[ScheduledErrand], Field(max_length=limits.ERRANDS), seldom("The runs that this NPC makes by themselves.")
    ] = field(default_factory=list)


@shape
class Gear:
    """An entry of the catalogue: a program, an ICE, a deck."""

    name: str = ""
    """What it is called in lists and shops."""
    text: Prose = ""
    """Description: What a player is told that it does."""


@shape
class Settings:
    line_memory: Seconds = 60
    """How long a closed line can still be traced."""
    resends: Count = 2
    """How often a packet that is not acknowledged is sent again."""
    packet_speed: Annotated[int, Field(ge=1)] = 5
    """The squares of a city grid that a packet crosses in a turn."""
    open_boards: Annotated[bool, seldom("A runner's posts can be read by the other parties too.")] = False
    harden_steps: Annotated[int, Field(ge=0, le=limits.DEFENCE_STEPS)] = 3
    """Hardening steps: How often a fort can be hardened."""
    harden_ice: list[ProgramId] = field(default_factory=list)
    """ICE for hardening: What each step of hardening adds. The list begins again if there are more steps."""
    guard_steps: Annotated[int, Field(ge=0, le=limits.DEFENCE_STEPS)] = 3
    """Guarding steps: How often a fort's packets can be guarded more."""
    guard_lock: Annotated[int, Field(ge=0, le=100)] = 1
    """Lock for guarding: What each step of guarding adds to a packet's lock."""
    guard_escort: ProgramId = ""
    """Escort for guarding: What travels with a packet from the second step of guarding."""
    guard_stealth: Annotated[int, Field(ge=0, le=100)] = 2
    """Stealth for guarding: What each step from the third adds to a packet's stealth."""
    hunt_lasts: Annotated[Seconds, Field(ge=1, le=365 * 86_400)] = 7 * 86_400
    """How long a hunter keeps after a runner."""


G = TypeVar("G", bound=Gear, default=Any)
C = TypeVar("C", bound=Settings, default=Any)


@shape
class World(Generic[G, C]):
    """The checked prep that every node holds. A fort's inside goes to its own node alone."""

    name: str
    rules: str
    seed: str
    start: Date
    reach: float  # LDLs this near on the world map are linked
    ldls: dict[str, Ldl]
    forts: Directory
    links: list[Link]
    flows: dict[str, Flow]
    party: list[str]  # every player's runner
    parties: dict[str, str] = field(default_factory=dict)  # the party of each who is not in the default one
    names: dict[str, str] = field(default_factory=dict)  # of all runners, by id
    gone: list[str] = field(default_factory=list)  # taken out of the prep, and so offline for good
    catalogue: dict[str, G]
    settings: C

    def listing(self, system: str) -> Listing:
        return self.ldls.get(system) or self.forts[system]

    def members(self, party: str) -> list[str]:
        return [runner for runner in self.party if self.parties.get(runner, "") == party]

    def companions(self, runner: str) -> list[str]:
        """The runner's party, with them in it. An NPC has none."""
        return self.members(self.parties.get(runner, "")) if runner in self.party else []

    def apart(self, a: str, b: str) -> bool:
        """Whether these are two players' runners of different parties."""
        return self.parties.get(a, "") != self.parties.get(b, "") and a in self.party and b in self.party

    def has(self, system: str) -> bool:
        return system in self.ldls or system in self.forts

    def runner_name(self, runner: str) -> str:
        """For one who may be elsewhere. Any other id is its own name."""
        return self.names.get(runner, runner)

    def city(self, system: str) -> str:
        return system if system in self.ldls else self.forts.city(system)

    def unusual(self) -> dict[str, Listing]:
        """The only systems that can be hidden, be pop-ups or have windows."""
        return {**self.ldls, **self.forts.unusual}

    def date(self, turn: int) -> datetime:
        return self.start + timedelta(seconds=turn)
