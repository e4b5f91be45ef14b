"""What the workshop stores on a sheet, and the rulings that a campaign can change."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from netd.core.field_hints import InPlay, Refers
from netd.core.shapes import Count, Id, Seconds, shape

Share = Annotated[float, Field(ge=0, le=1)]
Hours = Annotated[int, Field(ge=1, le=10_000)]
Case = Literal["desktop", "portable", "cellular"]
Job = Literal["program", "beta", "section", "join", "test", "debug", "crack", "attach"]


@shape
class Design:
    name: str = ""
    functions: list[Id] = field(default_factory=list)
    strength: int = 1
    icon: Id = "simple"
    options: list[Id] = field(default_factory=list)
    bugs: list[Id] = field(default_factory=list)
    models: list[Id] = field(default_factory=list)  # the programs whose behaviour it imitates
    looks: str = ""
    true_copies: bool = False  # that ruling, as it stood when this was drafted
    sections: list[list[Id]] = field(default_factory=list)  # as far as the programmer has chosen them


@shape
class Task:
    """A stretch of work by one programmer, or by a team that they lead."""

    job: Job
    what: str  # as it reads after a name: "write Spot"
    by: str
    difficulty: int
    seconds: Count
    due: int | None = None  # None while it waits its turn


@shape
class Project:
    tasks: list[Task]
    design: Design | None = None
    subject: str = ""  # the id of the program that is being tested, debugged or cracked
    team: dict[str, int] = field(default_factory=dict)  # what each assistant adds to a roll, by runner
    sections: Count = 0
    fumbles: Count = 0
    worked: Count = 0  # seconds, in all


@shape
class Delayed:
    """A program that has been run, and has yet to fire."""

    program: str
    kind: str
    target: str
    words: str
    due: int
    takes_action: bool


@shape
class Cloning:
    tool: str
    subject: str
    system: str = ""  # where the subject is, if it is not the runner's own
    due: int


@shape
class Licence:
    program: Id
    copies: Count
    holder: str = ""  # who pays for each copy, if it is stolen


@shape
class Port:
    """A place on another runner's Multinetter, with the figures of the deck that it stands in for."""

    host: str
    speed: int
    wall: int


@shape
class DeckModel:
    name: str
    """What it is called."""
    cost: Count
    """Its price, in eb."""
    mu: Count = 10
    """Memory (MU): The room that it has for programs and files."""
    speed: int = 0
    """What it adds to initiative."""
    wall: Annotated[int, Field(ge=1, le=10)] = 2
    """Wall STR: The strength of its data wall."""
    case: Case = "desktop"
    """Whether it can be carried about, and whether it needs a phone line."""
    armour: Count = 0
    """Its Stopping Power, for your own use."""
    options: list[Annotated[Id, Refers("deck option", open=True)]] = field(default_factory=list)
    """The extras that it comes with."""


@shape
class Computer:
    name: str
    """What it is called."""
    cost: Count = 0
    """Its price, in eb."""
    cpus: Annotated[int, Field(ge=1, le=2)] = 1
    """CPUs: How many it adds to a deck."""
    mu: Count = 0
    """Memory (MU): What it adds to a deck's memory."""
    access: Annotated[int, Field(le=-1)] = -5
    """Access time: What it adds to the Speed of a deck that is attached."""
    wall: Annotated[int, Field(ge=0, le=9)] = 0
    """Wall STR: What it adds to that deck's data wall."""
    ready: bool = False
    """It is built to take a deck, so attaching one needs no roll."""
    awkward: InPlay[Count] = 0  # added to that roll's difficulty by fumbles
    options: list[Annotated[Id, Refers("deck option", open=True)]] = field(default_factory=list)
    """The extras that it comes with."""


@shape
class Hardware:
    decks: dict[Id, DeckModel] = field(default_factory=dict)
    """The decks on sale."""
    computers: dict[Id, Computer] = field(default_factory=dict)
    """The computers on sale."""
    options: dict[Id, Count] = field(default_factory=dict)
    """The deck options on sale, each with its price."""


@shape
class Workshop:
    draft: Design | None = None
    notes: list[Design] = field(default_factory=list)  # of the programs that they have written
    project: Project | None = None
    assisting: str = ""  # the runner whose next project they will join
    busy_until: int = 0  # on another runner's project
    delayed: list[Delayed] = field(default_factory=list)
    cloning: Cloning | None = None
    shelf: str = ""  # of the market, on their sheet
    sold: list[Id] = field(default_factory=list)
    licences: list[Licence] = field(default_factory=list)
    computer: Computer | None = None  # owned, and not attached
    port: Port | None = None
    guests: list[str] = field(default_factory=list)


@shape
class Rulings:
    rework: Annotated[float, Field(gt=0, le=10)] = 0.5
    """The share of its hours that a failed roll adds to a job."""
    crack_hours: Hours = 8
    """The hours that it takes to crack copy protection."""
    attach_hours: Hours = 2
    """The hours that it takes to attach a deck to a computer."""
    clone_erases: bool = True
    """When Clone fails, the copy protection erases the original."""
    true_copies: bool = True
    """A design with all the parts of its model, and as high a difficulty, does its model's damage and not 1d6."""
    limited_range: Count = 5
    """The squares that a program with this bug can stray from its owner."""
    street_price: Share = 0.5
    """The share of the list price that a street copy costs."""
    street_bugs: Annotated[int, Field(ge=0, le=6)] = 3
    """The chances in six that a street copy has a hidden bug."""
    resale: Share = 0.5
    """The share of its price that a used program fetches."""
    sales_per_program: Count = 1
    """How often the fixers will buy one program from one runner."""
    any_copy_sells: bool = False
    """Fixers also buy a program that has been copied at home, and the parts of a Daemon."""
    licence_copies: Annotated[int, Field(ge=1)] = 5
    """The copies that a licence gives."""
    licence_price: Count = 3
    """What a licence costs, as so many times the program's price."""
    chip: Count = 10
    """The price of a chip, for each MU."""
    memory: Count = 500
    """The price of more memory, for each MU."""
    speed: Count = 2_000
    """The price of each point of Speed."""
    wall: Count = 1_000
    """The price of each point of a deck's data wall."""
    cpu: Count = 5_000
    """CPU: The price of another one."""
    processor: Count = 500
    """The price of each point off a computer's access time."""
    computer_wall: Count = 500
    """The price of each point of a computer's data wall."""
    battery: Seconds = 4 * 3_600
    """How long a deck's battery lasts."""
    vehicle_drop: Annotated[int, Field(ge=0, le=100)] = 25
    """The chance, in per cent, that a call from a vehicle drops in each minute."""
    most_lag_penalty: Count = 6
    """The most that lag can take off a deck's Speed."""
