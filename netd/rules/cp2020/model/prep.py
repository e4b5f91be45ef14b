"""What a GM writes for a fort, and the rulings that a campaign can change."""

from dataclasses import field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from netd.core import prep
from netd.core.field_hints import InPlay, Only, Prose, Refers, Shown
from netd.core.names import slug
from netd.core.shapes import Count, DiceText, FortId, Id, ProgramId, Seconds, shape
from netd.rules.cp2020.model.hunt_shapes import HuntRulings
from netd.rules.cp2020.model.programs import Written
from netd.rules.cp2020.model.workshop_shapes import Computer, DeckModel, Hardware, Rulings

Level = Annotated[int, Field(ge=1, le=10)]
Interval = Annotated[Seconds, Field(ge=1)]
Contest = Literal["intrusion", "decryption", "detection", "evasion", "anti-system", "anti-ic", "anti-personnel"]
RemoteKind = Literal[
    "terminal",
    "camera",
    "sensor",
    "microphone",
    "speaker",
    "videoboard",
    "holo",
    "printer",
    "alarm",
    "door",
    "elevator",
    "vehicle",
    "robot",
    "manipulator",
    "autofactory",
    "dataterm",
    "phone",
]
Personality = Literal["friendly", "hostile", "businesslike", "detached", "machinelike", "godlike"]
VirtualSize = Literal["conference", "office", "rec-area", "building", "city", "world"]
Realism = Literal["simple", "contextual", "fractal", "photorealistic", "superrealistic"]


@shape
class Remote:
    """A machine in the real world."""

    kind: RemoteKind
    """What sort of machine it is."""
    name: str = ""
    """What runners see it called."""
    id: Id = ""
    """What orders and triggers call it. It follows from the name."""
    at: InPlay[str] = ""
    text: Prose = ""
    """What happens when it is worked."""
    security: Count = 10
    """How hard it is to work, in games that roll against it."""
    worked_by: InPlay[str] = ""

    def __post_init__(self) -> None:
        self.name = self.name or self.kind.title()
        self.id = self.id or slug(self.name)


@shape
class Mark:
    """What one character of a fort's map stands for."""

    ice: ProgramId = ""
    """ICE: The program that stands here."""
    cargo: list[Written] = field(default_factory=list)
    """The programs inside it, if it is a Demon."""
    patrol: list[str] = field(default_factory=list)
    """The marks or squares that it walks between."""
    gate: Level | None = None
    """Gate STR: It is a code gate of this strength."""
    wall: Level | None = None
    """Wall STR: It is a data wall of this strength."""
    remote: RemoteKind | None = None
    """It controls a real machine of this kind."""
    security: Count = 10
    """How hard that machine is to work, in games that roll against it."""
    ldl: Annotated[FortId, Only("private")] = ""
    """Private LDL to: It is the end of the private LDL that leads to this fort."""
    virtual: VirtualSize | None = None
    """It is a virtual reality of this size."""
    realism: Realism = "simple"
    """How lifelike that virtual is."""
    name: str = ""
    """What runners see it called."""
    text: Prose = ""
    """What a runner is told on using it or entering it."""
    hint: Prose = ""
    """Shown to a runner within two squares of it."""


def _read_mark(written: Any) -> Any:
    return {"ice": written} if isinstance(written, str) else written


@shape
class Npc:
    """A person in the Net whom netd plays."""

    name: str = "The sysop"
    """What runners see them called."""
    int: Level = 7
    """INT: Their Intelligence."""
    ref: Level = 6
    """REF: Their Reflexes."""
    cool: Level = 6
    """COOL: Their nerve."""
    body: Level = 6
    """BODY: Their Body Type."""
    interface: Count = 5
    """Their Interface skill."""
    wall: Level = 3
    """Wall STR: The strength of their deck's data wall."""
    programs: list[Written] = field(default_factory=list)
    """The programs in their deck."""
    delay: Seconds = 4
    """How long they take to come after the alarm."""


@shape
class Ai:
    name: str = "The AI"
    """What runners see it called."""
    personality: Personality = "machinelike"
    """How it speaks."""
    reaction: Literal["neutral", "kill", "observe", "report", "talk"] = "neutral"
    """What it does at an alarm: leaves it to the ICE, directs the ICE, watches, traces the intruder, or talks."""
    icon: Literal["human", "geometric", "mythological", "voice", "technic", "humanoid"] = "geometric"
    """What it looks like."""
    kind: Literal["machine", "human", "rom"] = "machine"
    """Whether it is a machine, a copy of a human mind, or a ROM construct."""
    human_int: Level = 6
    """Human INT: The INT of the person that a human AI or a ROM construct was made from."""
    rogue: bool = False
    """It is illegal, and a runner can report it."""
    refuge: FortId = ""
    """The fort that it copies itself to once it has been reported."""


@shape
class Fort(prep.Fort):
    cpus: Annotated[int, Field(ge=1, le=100)] = 1
    """CPUs: Each gives the fort more INT, memory and actions."""
    wall: Level | None = None
    """Wall STR: The strength of its data walls. If this is empty, it is the number of CPUs."""
    gate: Level = 2
    """Gate STR: The strength of its code gates."""
    map: Annotated[str, Shown("DRAWING")] = ""
    """Its grid, with one character for each square."""
    legend: dict[str, Annotated[Mark, BeforeValidator(_read_mark)]] = field(default_factory=dict)
    """What each letter on the map stands for."""
    programs: list[Written] = field(default_factory=list)
    """Programs that are posted at the first CPU."""
    skills: dict[str, Annotated[int, Field(ge=4, le=10)]] = field(default_factory=dict)
    """The skills that the system has, each with its level. They count towards its price."""
    sysop: Npc | None = None
    """A person who comes online when the alarm goes off."""
    ai: Ai | None = None
    """AI: The mind of a fort that has one."""
    hint: Prose = ""
    """Shown to a runner wherever nothing on the map has a hint of its own."""
    advert: Prose = ""
    """A slogan that covers its outer wall."""
    lessons: dict[str, Prose] = field(default_factory=dict)
    """Hints in order, each shown until the gate, remote or file that it is listed under is won."""


@shape
class Settings(HuntRulings):
    move: Level = 5
    """The squares that a runner moves in a turn."""
    sight: Annotated[int, Field(ge=1)] = 20
    """How many squares a runner or a program can see."""
    criticals: bool = False
    """In contests between programs too, a 10 adds another d10 and a 1 fails."""
    ties_to_attacker: list[Contest] = field(default_factory=lambda: ["anti-personnel"])
    """The contests in which the attacker wins a tie."""
    skilled_contests: list[Contest] = field(default_factory=lambda: ["anti-personnel"])
    """The contests that add INT and Interface to a program's STR. Some tables add anti-ic."""
    btm: bool = True
    """Body type modifier: It comes off wounds from the Net."""
    physical_round: Interval = 3
    """The time between death saves, and between rolls for choking."""
    heal_every: Interval = 86_400
    """The time that it takes to heal one point of wounds at home."""
    detection_every: Interval = 10
    """The time between one program's rolls against one runner's stealth."""
    misled_for: DiceText = "1d6"
    """The turns that a program spends on a false trail."""
    noise_range: Count = 10
    """The squares within which noise draws ICE."""
    alarm_lasts: Interval = 60
    """How long an alarm goes on after its last cause."""
    retry_wait: Seconds = 3_600
    """How long a failure on a file or a program that a runner holds stands, and so does the number of their doubles.
    Outside a fort, self-modifying code rewrites itself once in this time."""
    quick_retry_wait: Seconds = 60
    """The wait after any other program fails while nothing threatens its user, at home or in a city. In d20, a remote
    that 'locate' fails to identify stays unknown for as long."""
    notices_erased_ice: bool = True
    """Erased ICE raises the alarm: A fort treats a program that is erased, eaten or stolen as one that is de-rezzed."""
    notices_lost_cpu: bool = True
    """A lost CPU raises the alarm: A fort notices when one of its CPUs is crashed or burnt out."""
    holds_bar_log_off: bool = False
    """Holds bar logging off: A runner who is held by Glue, Cobwebs or the bug Locks Up cannot log off either."""
    cpus_give_actions: bool = True
    """Each CPU gives an action: A deck has one action in a turn for each of its CPUs, and not one in all."""
    repair_after: Interval = 600
    """The time from the last runner's leaving to a fort's being repaired."""
    ai_patience: Count = 5
    """AI's patience: The turns for which an AI that talks holds its ICE back."""
    human_int_per_cpu: Level = 1
    """Human INT for each CPU: How much of a human AI's INT one CPU holds. At 3, it needs only a fort whose INT matches
    its own."""
    rogue_response: Interval = 3_600
    """The time from a rogue AI's being reported to the raid."""
    us_cities: list[Annotated[Id, Refers("ldl", open=True)]] = field(default_factory=list)
    """US cities: The cities where NetSec answers a report, and not Turing."""
    gate_log_after: Seconds = 600
    """The time until a Mockingbird on a gate has its codes."""
    call_rate: Annotated[float, Field(ge=0)] = 0.2
    """What a paid call costs for each space and turn, in eb."""
    bill_each_turn: bool = True
    """Each turn of a call is charged at that turn's distance. Otherwise the whole run is charged at the last one."""
    term_rate: Count = 1
    """Terminal rate: What each minute costs away from home, in eb."""
    code_fee: Count = 30
    """The monthly fee for a Net access code, in eb."""
    code_grace: Interval = 60 * 86_400
    """How long a bill may go unpaid before the access code is cancelled."""
    code_deposit: Count = 1_000
    """The price of a new access code, in eb."""
    detour: Annotated[int, Field(ge=0, le=10)] = 3
    """The extra LDLs in the route that is hardest to trace."""
    loiter_every: Seconds = 300
    """Encounters every: The time between encounters on a city grid; 0 is none."""
    stranger_stays: Interval = 30
    """How long someone who is met on a city grid stays."""
    find_difficulty: Count = 20
    """The difficulty of looking for forts that are on no map."""
    repair_costs: dict[Id, Count] = field(default_factory=dict)
    """What it costs to mend each fault of a deck, in eb."""
    strays: list[ProgramId] = field(default_factory=list)
    """The programs that may be met on a city grid."""
    strangers: dict[Id, Npc] = field(default_factory=dict)
    """The people who may be met on a city grid: netwatch, rival and friend."""
    street_remotes: list[Remote] = field(default_factory=list)
    """The machines near a runner who has none listed."""
    ai_lines: dict[Id, dict[Id, str]] = field(default_factory=dict)
    """AI's lines: What an AI of each personality says, at each moment."""
    real_people: list[str] = field(default_factory=list)
    """The people whom the program Real People can show."""
    small_talk: dict[Id, list[str]] = field(default_factory=dict)
    """What each of the Real People says, by first name. Those who are not listed use the lines under 'anyone'."""
    workshop: Rulings = field(default_factory=Rulings)
    """The rulings on writing, buying and selling programs and hardware."""
    stock_hardware: Hardware = field(default_factory=Hardware)
    """The decks, computers and options that the game has on sale."""
    decks: dict[Id, DeckModel] = field(default_factory=dict)
    """Your own decks: More decks to have on sale. One with a stock deck's id replaces it."""
    computers: dict[Id, Computer] = field(default_factory=dict)
    """Your own computers: More computers to have on sale. One with a stock computer's id replaces it."""
    deck_options: dict[Id, Count] = field(default_factory=dict)
    """Your own deck options: More options to have on sale, each with its price. Name a stock option to change its
    price."""
