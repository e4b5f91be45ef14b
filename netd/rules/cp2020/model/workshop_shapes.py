"""What the workshop stores on a sheet, and the rulings that a campaign can change."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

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
    cost: Count
    mu: Count = 10
    speed: int = 0
    wall: Annotated[int, Field(ge=1, le=10)] = 2
    case: Case = "desktop"
    armour: Count = 0
    options: list[Id] = field(default_factory=list)


@shape
class Computer:
    name: str
    cost: Count = 0
    cpus: Annotated[int, Field(ge=1, le=2)] = 1
    mu: Count = 0
    access: Annotated[int, Field(le=-1)] = -5  # added to the Speed of a deck that is attached
    wall: Annotated[int, Field(ge=0, le=9)] = 0  # likewise
    ready: bool = False  # built to take a deck, so that attaching one needs no roll
    awkward: Count = 0  # added to that roll's difficulty by fumbles
    options: list[Id] = field(default_factory=list)


@shape
class Hardware:
    decks: dict[Id, DeckModel] = field(default_factory=dict)
    computers: dict[Id, Computer] = field(default_factory=dict)
    options: dict[Id, Count] = field(default_factory=dict)  # with their prices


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
    rework: Annotated[float, Field(gt=0, le=10)] = 0.5  # the share of its hours that a failed roll adds to a job
    crack_hours: Hours = 8
    attach_hours: Hours = 2
    clone_erases: bool = True  # when Clone fails, the copy protection erases the original
    limited_range: Count = 5
    street_price: Share = 0.5
    street_bugs: Annotated[int, Field(ge=0, le=6)] = 3  # chances in six
    resale: Share = 0.5
    sales_per_program: Count = 1
    licence_copies: Annotated[int, Field(ge=1)] = 5
    licence_price: Count = 3  # times the program's
    chip: Count = 10  # for each MU
    memory: Count = 500  # for each MU
    speed: Count = 2_000
    wall: Count = 1_000
    cpu: Count = 5_000
    processor: Count = 500  # for each point of a computer's access time
    computer_wall: Count = 500
    battery: Seconds = 4 * 3_600
    vehicle_drop: Annotated[int, Field(ge=0, le=100)] = 25  # per cent, for each minute of a run
    most_lag_penalty: Count = 6
