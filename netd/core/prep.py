"""What a GM writes, as far as it is the same in every rule set. A rule set extends Fort, Sheet, Gear and Settings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from datetime import datetime, timedelta
from functools import cache, cached_property
from operator import not_
from typing import Annotated, Any, Generic, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, BeforeValidator, Field
from typing_extensions import TypeVar

from netd.core import limits
from netd.core.field_hints import Hint, InPlay, Prose, Refers
from netd.core.names import slug, suggest
from netd.core.shapes import (
    Count,
    Cron,
    Date,
    FlowId,
    FortId,
    Id,
    LdlId,
    Percent,
    ProgramId,
    Seconds,
    Square,
    Sum,
    SystemId,
    read_id,
    seldom,
    shape,
)


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones()}


def _read_zone(name: str) -> str:
    if not name:
        return name
    zones = _zones()
    if name.casefold() not in zones:
        raise ValueError(f"'{name}' is not a time zone.{suggest(name, zones.values()) or ' Try Europe/Berlin.'}")
    return zones[name.casefold()]


@shape
class Schedule:
    """A cron line or a single date: on the game's calendar, or with a zone on the wall clock."""

    cron: Cron = ""
    """Repeats: When it comes round again and again, as a cron line."""
    at: Date | None = None
    """Once, at: The one date on which it comes."""
    zone: Annotated[str, Refers("zone", open=True), AfterValidator(_read_zone)] = ""
    """Real time in: With a time zone it goes by the wall clock, and otherwise by the game's calendar."""

    def __post_init__(self) -> None:
        if bool(self.cron) == bool(self.at):
            raise ValueError("A schedule needs either 'cron' or 'at', and not both.")


@shape
class Window(Schedule):
    lasts: Annotated[Seconds, Field(ge=1)]
    """How long it stays open each time."""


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
        AfterValidator(_read_zone),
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
class Listing:
    """What every node knows of every system."""

    name: str = ""
    """What everyone sees it called."""
    hidden: bool = False
    """It is on no map, for those who lack its address."""
    popup: bool = False
    """Pop-up: It is offline until you open it, or one of its windows comes."""
    windows: list[Window] = field(default_factory=list)
    """When it is online. With any, it is a pop-up, and is offline the rest of the time."""
    square: Square = ""
    """Its place on the city grid, such as c4. If this is empty, netd chooses."""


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
class PrivateLdl:
    to: FortId
    """Leads to: The fort at its other end."""
    security: Count = 4
    """How hard it is to get across."""


@shape
class Notice:
    """A post that is on a board from the start."""

    text: Annotated[Prose, Field(max_length=limits.LETTER_CHARS, description="What the post says.")]
    author: Annotated[str, Field(description="Who signs it; by default, the board itself.")] = ""
    date: Annotated[Date | None, Field(description="When it was posted; by default, as the campaign starts.")] = None


@shape
class SideJobs:
    """The jobs that a board makes up by itself."""

    open: Annotated[int, Field(ge=1, le=limits.SIDE_JOBS, description="How many it keeps on offer.")] = 3
    pays: Annotated[Sum, Field(description="The pay for each point of difficulty in the fort's rating.")] = 300
    within: Annotated[Seconds, Field(description="How long a party has, from accepting one.")] = 3 * 86_400
    every: Annotated[Seconds, Field(ge=3_600, description="How often it puts up new ones.")] = 86_400


def _side_jobs(written: Any) -> Any:
    """`side_jobs: 3` is short for `side_jobs: {open: 3}`, and it can be switched on and off with a word."""
    if not isinstance(written, str | int):
        return written
    word = str(written).casefold()
    return None if word in ("0", "false", "no", "off") else {} if word in ("true", "yes", "on") else {"open": written}


@shape
class FortListing(Listing):
    city: LdlId
    """The city on whose grid it stands."""
    owner: Annotated[str, Refers("owner name", open=True)] = ""
    """Whose it is. Forts of one owner share their heat, and their packets use each other's private LDLs."""
    rating: Annotated[Id, Refers("rating", open=True)] = ""
    """A word for how dangerous it is, which runners see on the map."""
    private: list[PrivateLdl] = field(default_factory=list)
    """Private LDLs: Direct lines to other forts. Either end may list one."""
    board: Annotated[bool, seldom("The fort has a board, which runners who know of it can read and post on.")] = False
    posts: Annotated[list[Notice], seldom("The posts that are on its board from the start.")] = field(
        default_factory=list
    )
    fence: Annotated[Percent, seldom("The share of a file's value that the fort's fence pays, such as 40%.")] = 0
    side_jobs: Annotated[
        SideJobs | None, BeforeValidator(_side_jobs), seldom("How many generated jobs its board keeps on offer.")
    ] = None

    def __post_init__(self) -> None:
        if (self.posts or self.side_jobs) and not self.board:
            raise ValueError(f"A fort with '{'posts' if self.posts else 'side_jobs'}' needs 'board: true'.")
        if len(self.posts) > limits.LETTERS_KEPT:
            raise ValueError(f"A board may begin with {limits.LETTERS_KEPT} posts at most.")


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
class Directory(Mapping[str, FortListing]):
    """The listings of all forts, by id. Do not change it, or a listing that it gives.

    Any node may have to name any fort, but few are ever looked at. So an ordinary fort is a row of five words, and its
    listing is made when it is asked for. In a large Net, ask one of the methods rather than going through them all.
    """

    rows: dict[str, tuple[str, str, str, str, str]] = field(default_factory=dict)  # name, city, square, owner, rating
    unusual: dict[str, FortListing] = field(default_factory=dict)  # those with more to say, such as pop-ups

    @classmethod
    def of(cls, listings: Mapping[str, FortListing]) -> "Directory":
        rows = {fort: (each.name, each.city, each.square, each.owner, each.rating) for fort, each in listings.items()}
        plain = cls(rows=rows)
        return cls(rows=rows, unusual={fort: each for fort, each in listings.items() if each != plain[fort]})

    def plus(self, listings: Mapping[str, FortListing]) -> "Directory":
        """A copy with these too. One whose id is here already takes that one's place."""
        more = Directory.of(listings)
        unusual = {fort: each for fort, each in self.unusual.items() if fort not in listings} | more.unusual
        rows = self.rows | more.rows
        return Directory(rows=rows, unusual={fort: unusual[fort] for fort in rows if fort in unusual})

    def __getitem__(self, fort: str) -> FortListing:
        if not (listing := self._listings.get(fort)):
            name, city, square, owner, rating = self.rows[fort]
            listing = FortListing(name=name, city=city, square=square, owner=owner, rating=rating)
            self._listings[fort] = listing
        return listing

    def __contains__(self, fort: object) -> bool:
        return fort in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def city(self, fort: str) -> str:
        return self.rows[fort][1]

    def in_city(self, city: str) -> dict[str, FortListing]:
        return {fort: self[fort] for fort in self.ids_in(city)}

    def ids_in(self, city: str) -> Sequence[str]:
        return self._by_city.get(city, ())

    def private_ends(self, fort: str) -> list[str]:
        """The forts that this one has private LDLs to, whichever end declares them."""
        own = [each.to for each in self.unusual[fort].private] if fort in self.unusual else []
        return list(dict.fromkeys([*own, *self._declared_to.get(fort, ())]))

    def id_of(self, name: str, city: str, square: str) -> str:
        """A fort's prep does not hold its own id, so it is found by its listing. Empty if none fits."""
        fitting = self._by_name.get((name, city), ())
        return next((fort for fort in fitting if self.rows[fort][2] == square), next(iter(fitting), ""))

    @cached_property
    def boards(self) -> list[str]:
        return [fort for fort, listing in self.unusual.items() if listing.board]

    @cached_property
    def fences(self) -> dict[str, int]:
        """With the share that each pays."""
        return {fort: listing.fence for fort, listing in self.unusual.items() if listing.fence}

    @cached_property
    def _listings(self) -> dict[str, FortListing]:
        return dict(self.unusual)

    @cached_property
    def _by_city(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for fort, (_, city, *_) in self.rows.items():
            found.setdefault(city, []).append(fort)
        return found

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[str]]:
        found: dict[tuple[str, str], list[str]] = {}
        for fort, row in self.rows.items():
            found.setdefault(row[:2], []).append(fort)
        return found

    @cached_property
    def _declared_to(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for fort, listing in self.unusual.items():
            for private in listing.private:
                found.setdefault(private.to, []).append(fort)
        return found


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
