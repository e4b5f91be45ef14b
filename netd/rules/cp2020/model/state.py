"""What cp2020 stores: a runner's sheet, and the inside of a system."""

from dataclasses import field
from typing import Annotated, Any, Literal

from pydantic import Field

from netd.core import here, prep, state
from netd.core.events import Kind
from netd.core.field_hints import InPlay, Refers
from netd.core.orders import ACTION, FREE
from netd.core.shapes import Count, Id, shape
from netd.rules.cp2020.model.hunt_shapes import Haunt, Hunter
from netd.rules.cp2020.model.prep import Ai, Level, Npc, Realism, Remote, Settings, VirtualSize
from netd.rules.cp2020.model.programs import Condition, Copy, Ice, Program, Written, spec
from netd.rules.cp2020.model.workshop_shapes import Case, Computer, Workshop


@shape
class Stats:
    int: Count = 7
    """INT: Their Intelligence."""
    ref: Count = 6
    """REF: Their Reflexes."""
    cool: Count = 6
    """COOL: Their nerve."""
    body: Count = 6
    """BODY: Their Body Type."""
    tech: Count = 5
    """TECH: Their Technical Ability."""


@shape
class Skills:
    interface: Count = 5
    """For the Menu, and for fighting in the Net."""
    programming: Count = 0
    """For writing, cracking and forging."""
    system_knowledge: Count = 0
    """For finding forts that are on no map."""
    awareness: Count = 0
    """For noticing what is hidden."""
    electronics: Count = 0
    """For work on a deck."""
    first_aid: Count = 0
    """For tending wounds."""


@shape
class Deck:
    name: str = "Stock deck"
    """What the deck is called."""
    cpus: Annotated[int, Field(ge=1, le=3)] = 1
    """CPUs: How many it has."""
    mu: Count = 10
    """Memory (MU): The room that it has for programs and files."""
    speed: int = 0
    """What it adds to initiative."""
    wall: Level = 2
    """Wall STR: The strength of its data wall."""
    link: Literal["plugs", "trodes", "keyboard"] = "plugs"
    """How they connect to it. Plugs are the quickest, and a keyboard is the safest."""
    padlock: Count = 0
    """The STR of its password; 0 is none."""
    case: Case = "desktop"
    """Whether it can be carried about, and whether it needs a phone line."""
    armour: Count = 0
    """Its Stopping Power, for your own use."""
    options: list[Annotated[Id, Refers("deck option", open=True)]] = field(default_factory=list)
    """The extras that are fitted to it."""
    computer: Computer | None = None
    """A computer that is attached. The deck's CPUs, memory and wall include the computer's."""
    place: Literal["home", "street", "vehicle"] = "home"
    """Where they are when they use it."""
    drained: InPlay[Count] = 0  # seconds of battery
    faults: InPlay[list[Condition]] = field(default_factory=list)  # of a deck that has been put by
    programs: list[Written] = field(default_factory=list)
    """The programs that are loaded."""


@shape
class Pending:
    """An anti-system hit, which takes effect at the start of the next turn."""

    copy: Copy
    strength: int
    by: str = ""
    at: str = ""


@shape
class Presence:
    """A runner's place in one system. It is new at each arrival."""

    at: str = ""
    since: int = 0
    swept: list[str] = field(default_factory=list)  # the squares crossed this turn
    revealed: list[str] = field(default_factory=list)  # hidden things that they have found
    identified: list[str] = field(default_factory=list)  # programs whose name and STR they know
    greeted: list[str] = field(default_factory=list)  # those whom their guard programs have had a look at
    exposed: bool = False  # their stealth is no use here
    hops: int = 0  # for an officer, the systems that they have followed someone through
    hostile_until: int = -1  # having just attacked, they are fair game outside the walls too
    virtual: str = ""  # the one that they are in


@shape
class Run:
    """What lasts from jacking in to jacking out."""

    began: int = 0
    cleared: list[str] = field(default_factory=list)  # LDLs that are scammed or paid for
    paid: list[str] = field(default_factory=list)  # those of them that are paid for
    billed_spaces: float = 0  # the distance that is being paid for now
    dialled_spaces: float = 0  # the distance of the whole call now, with what is scammed
    metered_at: int | None = None  # the turn up to which these two have been added up, in spaces times turns
    billed_so_far: float = 0
    dialled_so_far: float = 0
    carried: list[str] = field(default_factory=list)  # files in the deck's memory; at home they go onto chips
    pending: list[Pending] = field(default_factory=list)
    acts_last: bool = False  # in the next turn
    readied: str = ""  # a program that is held until it has a foe to run on ...
    readied_until: int = 0  # ... for as long as this is their `resting_until`
    jolted: bool = False  # standing orders stop at the end of this turn


@shape
class Sheet(prep.Sheet):
    stats: Stats = field(default_factory=Stats)
    """The stats that count in the Net."""
    skills: Skills = field(default_factory=Skills)
    """The skills that count in the Net."""
    deck: Deck = field(default_factory=Deck)
    """The cyberdeck that they jack in with."""
    library: list[Written] = field(default_factory=list)
    """The programs that they own and have not loaded."""
    spare_decks: list[Deck] = field(default_factory=list)
    """Other decks that they own."""
    workshop: InPlay[Workshop] = field(default_factory=Workshop)
    money: float = 0
    """What they have to spend."""
    bill: InPlay[float] = 0
    owing_since: InPlay[int | None] = None
    code_cancelled: InPlay[bool] = False
    months_billed: InPlay[Count] = 0
    wanted: bool = False
    """NetWatch is after them, all over the Net."""
    posture: Literal["sitting", "lying"] = "sitting"
    """How their body rests while they run. It matters if they choke."""
    wounds: InPlay[Count] = 0
    minding: InPlay[str] = ""  # the runner whose body they sit beside
    can_unplug: InPlay[list[str]] = field(default_factory=list)  # their party's part of their home's `stricken`
    hurt_by: InPlay[str] = ""
    heals_at: InPlay[int | None] = None
    fate: InPlay[str] = ""  # how they were lost
    conditions: InPlay[list[Condition]] = field(default_factory=list)
    nearby: list[Remote] = field(default_factory=list)
    """Remotes nearby: The machines within 400 m of their body."""
    located: InPlay[list[str]] = field(default_factory=list)  # those of them that they have found
    codes: InPlay[list[str]] = field(default_factory=list)  # their own files that they have locked themselves
    replays: InPlay[dict[str, list[str]]] = field(default_factory=dict)  # logged routes, by where they end
    goal: InPlay[str] = ""  # the system that routes are offered to
    role: InPlay[Literal["", "sysop", "netwatch", "rival", "friend"]] = ""  # of a person whom netd plays
    run: InPlay[Run] = field(default_factory=Run)
    presence: InPlay[Presence] = field(default_factory=Presence)
    hunt: InPlay[Hunter] = field(default_factory=Hunter)


Hacker = state.Runner[Sheet]


@shape
class Wall:
    """A square of data wall that is not like the rest."""

    strength: int
    built: int
    open: bool = False
    only: str = ""  # it looks whole, and lets this runner alone through
    slow: bool = False  # passing takes a whole turn
    lasting: bool = False  # repairs miss it
    opens_at: int | None = None
    worm: tuple[str, str] | None = None  # the runner and the program that are opening it


@shape
class Gate:
    id: str
    at: str
    strength: int
    open: bool = False
    bugs: dict[str, int] = field(default_factory=dict)  # whose logger is in it, and from which turn it has the codes
    told: list[str] = field(default_factory=list)  # runners who have learnt its own code


@shape
class Fixture:
    id: str
    kind: Literal["cpu", "memory", "terminal", "ldl"]
    at: str
    to: str = ""  # where an LDL leads
    conditions: list[Condition] = field(default_factory=list)


@shape
class Virtual:
    id: str
    name: str
    at: str
    size: VirtualSize
    realism: Realism
    text: str = ""
    people: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)  # runners whom its people remember
    memories: list[tuple[str, str]] = field(default_factory=list)  # who did something here, and what, latest last
    chats: int = 0  # so that its people do not say the same thing every time


@shape
class Ornament:
    """A harmless thing that a runner has made, or painted."""

    id: str
    at: str
    text: str
    by: str
    paint: bool = False
    advert: bool = False


@shape
class Alarm:
    until: int
    since: int
    suspects: list[str] = field(default_factory=list)
    truce_until: int | None = None  # the AI is holding the ICE back
    sysop_called: bool = False


@shape
class System(state.System):
    rows: list[str] = field(default_factory=list)  # "#" is data wall; a city grid has none
    entrance: Annotated[str, Field(alias="door")] = ""  # the square where runners arrive from the city
    wall: int = 0
    cpus: int = 0
    walls: dict[str, Wall] = field(default_factory=dict)
    gates: list[Gate] = field(default_factory=list)
    fixtures: list[Fixture] = field(default_factory=list)
    remotes: list[Remote] = field(default_factory=list)
    virtuals: list[Virtual] = field(default_factory=list)
    ornaments: list[Ornament] = field(default_factory=list)
    hints: dict[str, str] = field(default_factory=dict)  # by square; "" is for everywhere else
    lessons: dict[str, str] = field(default_factory=dict)  # by the id of a gate, a remote or a file, in order
    ice: list[Ice] = field(default_factory=list)
    people: list[Hacker] = field(default_factory=list)  # whom netd plays
    sysop: Npc | None = None
    ai: Ai | None = None
    alarm: Alarm | None = None
    conditions: list[Condition] = field(default_factory=list)
    pending: list[Pending] = field(default_factory=list)
    locks: dict[str, int] = field(default_factory=dict)  # as they were, to be put back
    erased: list[prep.File] = field(default_factory=list)  # which only a backup can bring back
    damaged: list[prep.File] = field(default_factory=list)  # wiped, and yet recoverable
    seen: dict[str, str] = field(default_factory=dict)  # the squares that each runner has seen, with spaces between
    remembers: list[str] = field(default_factory=list)  # runners who have set off the alarm
    repair_at: int | None = None
    stricken: list[str] = field(default_factory=list)  # who live here, and are dying in the Net
    hunt: Haunt = field(default_factory=Haunt)


@shape
class Tracer:
    """Rides a trace, and then goes to the runner whom it has found."""

    kind: Literal["tracer"] = "tracer"
    copy: Copy | None = None
    origin: str
    entry: str = ""  # where the trace found them
    owner: str = ""  # the runner whose program it is
    reporter: str = ""  # an AI that is tracing by itself


@shape
class Rescue:
    """Word to a runner's home that they are `dying`, or to the runner that a friend there will `unplug` them."""

    kind: Literal["rescue"] = "rescue"
    says: Literal["dying", "unplug"]
    by: str  # the id of the runner that it comes from


@shape
class Officer:
    """One of NetWatch, on the way to the next system after a runner."""

    kind: Literal["officer"] = "officer"
    person: Hacker
    quarry: str


Here = here.Here[Sheet, System, Any, Program, Settings]
World = prep.World[Program, Settings]
FOR_EVER = 10**12  # as a turn


def present(here: Here, person: Hacker) -> bool:
    """Whether their icon is still in this system."""
    if person.sheet.role:
        return any(each is person for each in here.system.people)
    return here.holds(person) and person.jacked_in


_JOLTS = {  # by the kind of event, the gravest first
    "wounded": "of the wound",
    "attack": "of the attack",
    "alarm": "of the alarm",
    "spotted": "a program has seen them",
    "warning": "of the warning",
    "opened": "the way has opened",
}


def settle_jolts(here: Here) -> None:
    """Stops the standing orders of those whom something has just happened to."""
    for person in held(here):
        if person.sheet.run.jolted:
            person.sheet.run.jolted = False
            kinds = {entry.event.kind for entry in here.entries if person.id in entry.to}
            here.stop(person, next((why for kind, why in _JOLTS.items() if kind in kinds), "of what has just happened"))


def everyone(here: Here) -> list[Hacker]:
    return [*here.runners, *here.system.people]


def held(here: Here) -> list[Hacker]:
    """Everyone, with the runners who are at home."""
    return [*here.site.runners.values(), *here.system.people]


def takes(runner: Hacker) -> str:
    """For an order that is an action in a run, and takes no time between runs."""
    return ACTION if runner.jacked_in else FREE


def program_name(here: Here, copy: Copy) -> str:
    return spec(here.catalogue, copy).name


def has_option(here: Here, copy: Copy, option: str) -> bool:
    return option in spec(here.catalogue, copy).options


def person_by_id(here: Here, name: str) -> Hacker | None:
    return next((each for each in everyone(here) if each.id == name), None)


def player(person: Hacker | None) -> Hacker | None:
    """The person, unless netd plays them. Only a player rolls their own dice and is told things."""
    return person if person and not person.sheet.role else None


def players(*people: Hacker | None) -> list[Hacker]:
    return [each for each in people if each and not each.sheet.role]


def tell(here: Here, kind: Kind, text: str, *people: Hacker | None, **fields: Any) -> None:
    """Logs an event for those of the people who are players. It is about the first of them."""
    readers = players(*people)
    here.tell(kind, text, readers, about=readers[0] if readers else None, **fields)
