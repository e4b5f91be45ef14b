"""What a GM writes for a fort, and the rulings that a campaign can change."""

from dataclasses import field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from netd.core import prep
from netd.core.names import slug
from netd.core.shapes import Count, DiceText, Id, Seconds, shape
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
    name: str = ""
    id: Id = ""
    at: str = ""
    text: str = ""  # what happens when it is worked
    security: Count = 10  # for rule sets that roll against it
    worked_by: str = ""

    def __post_init__(self) -> None:
        self.name = self.name or self.kind.title()
        self.id = self.id or slug(self.name)


@shape
class Mark:
    """What one character of a fort's map stands for."""

    ice: Id = ""
    cargo: list[Written] = field(default_factory=list)
    patrol: list[str] = field(default_factory=list)  # marks or squares
    gate: Level | None = None
    wall: Level | None = None
    remote: RemoteKind | None = None
    security: Count = 10
    ldl: Id = ""  # the fort that this private LDL leads to
    virtual: VirtualSize | None = None
    realism: Realism = "simple"
    name: str = ""
    text: str = ""
    hint: str = ""  # shown to a runner who is beside it


def _read_mark(written: Any) -> Any:
    return {"ice": written} if isinstance(written, str) else written


@shape
class Npc:
    """A person in the Net whom netd plays."""

    name: str = "The sysop"
    int: Level = 7
    ref: Level = 6
    cool: Level = 6
    body: Level = 6
    interface: Count = 5
    wall: Level = 3
    programs: list[Written] = field(default_factory=list)
    delay: Seconds = 4  # from the alarm to their coming


@shape
class Ai:
    name: str = "The AI"
    personality: Personality = "machinelike"
    reaction: Literal["neutral", "kill", "observe", "report", "talk"] = "neutral"
    icon: Literal["human", "geometric", "mythological", "voice", "technic", "humanoid"] = "geometric"
    kind: Literal["machine", "human", "rom"] = "machine"
    human_int: Level = 6  # of the person that a human AI or a ROM construct was made from
    rogue: bool = False
    refuge: Id = ""  # the fort that it copies itself to once it has been reported


@shape
class Fort(prep.Fort):
    cpus: Annotated[int, Field(ge=1, le=100)] = 1
    wall: Level | None = None  # by default, its number of CPUs
    gate: Level = 2
    map: str = ""
    legend: dict[str, Annotated[Mark, BeforeValidator(_read_mark)]] = field(default_factory=dict)
    programs: list[Written] = field(default_factory=list)  # posted at the first CPU
    skills: dict[str, Annotated[int, Field(ge=4, le=10)]] = field(default_factory=dict)
    sysop: Npc | None = None
    ai: Ai | None = None
    hint: str = ""  # shown to a runner wherever no mark has one
    lessons: dict[str, str] = field(default_factory=dict)  # hints in order, each until its gate, remote or file is won


@shape
class Settings(HuntRulings):
    move: Level = 5
    sight: Annotated[int, Field(ge=1)] = 20
    criticals: bool = False  # a 10 adds another d10 and a 1 fails, in program contests too
    ties_to_attacker: list[Contest] = field(default_factory=lambda: ["anti-personnel"])
    skilled_contests: list[Contest] = field(default_factory=lambda: ["anti-personnel"])  # these add INT and Interface
    btm: bool = True
    physical_round: Interval = 3  # between death saves, and between rolls for choking
    heal_every: Interval = 86_400  # one point of wounds
    detection_every: Interval = 10  # between one program's rolls against one runner's stealth
    misled_for: DiceText = "1d6"
    noise_range: Count = 10
    alarm_lasts: Interval = 60
    repair_after: Interval = 600  # from the last runner's going
    ai_patience: Count = 5  # how long an AI that talks holds its ICE back
    human_int_per_cpu: Level = 1  # how much of a human AI's INT one CPU holds
    rogue_response: Interval = 3_600  # from a rogue AI's exposure to the raid
    us_cities: list[Id] = field(default_factory=list)  # where NetSec answers, and not Turing
    gate_log_after: Seconds = 600  # until a member of staff has used a bugged gate
    call_rate: Annotated[float, Field(ge=0)] = 0.2  # for each space and turn
    term_rate: Count = 1  # a minute, away from home
    code_fee: Count = 30  # a month
    code_grace: Interval = 60 * 86_400
    code_deposit: Count = 1_000
    detour: Annotated[int, Field(ge=0, le=10)] = 3  # extra LDLs in the route that is hardest to trace
    loiter_every: Seconds = 300  # between encounters on a city grid; 0 for none
    stranger_stays: Interval = 30
    find_difficulty: Count = 20
    repair_costs: dict[Id, Count] = field(default_factory=dict)
    strays: list[Id] = field(default_factory=list)
    strangers: dict[Id, Npc] = field(default_factory=dict)
    street_remotes: list[Remote] = field(default_factory=list)  # near a runner whose file lists none
    ai_lines: dict[Id, dict[Id, str]] = field(default_factory=dict)
    real_people: list[str] = field(default_factory=list)
    workshop: Rulings = field(default_factory=Rulings)
    stock_hardware: Hardware = field(default_factory=Hardware)  # the next three add to it
    decks: dict[Id, DeckModel] = field(default_factory=dict)
    computers: dict[Id, Computer] = field(default_factory=dict)
    deck_options: dict[Id, Count] = field(default_factory=dict)
