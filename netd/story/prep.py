"""What a GM writes of the story. Forms are built from these shapes, so every field says what it means."""

from dataclasses import field, fields
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from netd.core import limits
from netd.core.errands import ScheduledErrand
from netd.core.field_hints import Hint, Prose, Refers, Shown
from netd.core.names import slug
from netd.core.shapes import Cron, Date, FlowId, Id, Percent, RunnerId, Seconds, SystemId, read, seldom, shape
from netd.core.times import DAY, HOUR
from netd.core.timing import Schedule
from netd.story.job_prep import Job, Prize
from netwire import gm_lines


def _means(sentence: str, **others: Any) -> Any:
    return Field(description=sentence, **others)


def _key(typed: str) -> str:
    return slug(typed).replace("-", "_")


Key = Annotated[str, AfterValidator(_key)]
OwnerId = Annotated[Id, Refers("owner")]
FlagId = Annotated[Id, Refers("flag", open=True)]
_Datum = Annotated[str, Refers("trigger", "job", "fort", "ldl", "runner", "flow", "program", open=True), Hint.ESSENTIAL]
Level = Annotated[int, Field(ge=0, le=limits.HEAT)]


@shape
class Filters:
    """What a happening must be about. Each is compared with the fact of the same name."""

    system: Annotated[SystemId, Hint.ESSENTIAL, _means("It happens in this system.")] = ""
    owner: Annotated[OwnerId, Hint.ESSENTIAL, _means("It concerns this owner, or one of their forts.")] = ""
    runner: Annotated[RunnerId, Hint.ESSENTIAL, _means("It is about this runner.")] = ""
    party: Annotated[Id, Refers("party"), _means("It is about a runner of this party.")] = ""
    npc: Annotated[bool | None, _means("NPC: It is about an NPC, or if this is false, about a player's runner.")] = None
    file: Annotated[Id, Refers("file", open=True), _means("It is about this file.")] = ""
    remote: Annotated[Id, Refers("remote", open=True), _means("It is about this remote.")] = ""
    flow: Annotated[FlowId, Hint.ESSENTIAL, _means("It is about a packet of this flow.")] = ""
    job: Annotated[Id, Refers("job"), Hint.ESSENTIAL, _means("It is about this job.")] = ""

    @cached_property
    def wanted(self) -> dict[str, str]:
        given = {name: getattr(self, name) for name in FILTERS}
        return {name: str(value).lower() for name, value in given.items() if value not in ("", None)}


FILTERS = tuple(each.name for each in fields(Filters))
ABOUT_HEAT = ("owner", "runner", "party", "npc")


@shape
class When(Filters):
    """What sets a trigger off: an event, a schedule, a flag or a level of heat."""

    event: Annotated[Key, Refers("event"), _means("An event of this kind happens, such as file_copied.")] = ""
    data: Annotated[
        dict[Key, _Datum], Hint.ESSENTIAL, _means("The event's data has these values, such as outcome: found.")
    ] = field(default_factory=dict)
    cron: Annotated[Cron, _means("On a schedule: This cron line comes round.")] = ""
    at: Annotated[Date | None, _means("This date comes.")] = None
    zone: Annotated[
        str,
        Refers("zone", open=True),
        _means("Real time in: It goes by the wall clock there."),
    ] = ""
    flag: Annotated[FlagId, _means("This flag is set.")] = ""
    heat: Annotated[Level, _means("An owner's heat on a runner rises to this level, or past it.")] = 0

    def __post_init__(self) -> None:
        if sum(map(bool, (self.event, self.cron, self.at, self.flag, self.heat))) != 1:
            raise ValueError("'when' needs exactly one of: event, cron, at, flag, heat.")
        narrowing = [*self.wanted, *["data"] * bool(self.data)]
        for key in () if self.event else narrowing:
            if not (self.heat and key in ABOUT_HEAT):
                raise ValueError(f"'{key}' goes with 'event'{' or with heat' * (key in ABOUT_HEAT)}.")
        if self.zone and not self.schedule:
            raise ValueError("'zone' goes with 'cron' or 'at'.")

    @cached_property
    def schedule(self) -> Schedule | None:
        if not (self.cron or self.at):
            return None
        found: Schedule = read(Schedule, {"cron": self.cron, "at": self.at, "zone": self.zone})
        return found


@shape
class Condition(Filters):
    """It holds if all its keys do."""

    flag: Annotated[FlagId, _means("This flag is set.")] = ""
    fired: Annotated[Id, Refers("trigger"), Hint.ESSENTIAL, _means("This trigger has fired.")] = ""
    heat: Annotated[
        Level, _means("Heat is at this level or above; 'owner' and 'runner' say whose, and by default the event does.")
    ] = 0

    def __post_init__(self) -> None:
        if not (self.wanted or self.flag or self.fired or self.heat):
            raise ValueError("A condition needs something to look at, such as {flag: NAME}.")


Needed = Annotated[Condition, Hint.ESSENTIAL]


def _lines(written: Any) -> Any:
    """YAML takes a line with a colon in it for a key and its value, and a single line needs no list."""
    if isinstance(written, str):
        return [line for line in written.splitlines() if line.strip()]
    if not isinstance(written, list | dict):
        return written
    return [_rejoined(each) for each in (written if isinstance(written, list) else [written])]


def _rejoined(line: Any) -> Any:
    if not (isinstance(line, dict) and len(line) == 1):
        return line
    [(before, after)] = line.items()
    return f"{before}: {after or ''}" if isinstance(after, str | None) else line


def _read_line(text: str) -> str:
    if len(text) > limits.ORDER_CHARS:
        raise ValueError(f"A line may have {limits.ORDER_CHARS:,} characters at most.")
    if not (form := gm_lines.parse(text).form).in_triggers:
        raise ValueError(f"A trigger cannot do '{form.name}'. Only you and your scripts move the clock.")
    return " ".join(text.split())


_Action = Annotated[str, AfterValidator(_read_line), Shown("ACTION")]


@shape
class Trigger:
    title: Annotated[str, seldom("What your lists call it, in place of its id.")] = ""
    when: Annotated[When | None, Hint.ESSENTIAL, _means("What sets it off; with nothing here, it must be fired.")] = (
        None
    )
    if_: Annotated[list[Needed], _means("It fires only if all of these hold.", alias="if")] = field(
        default_factory=list
    )
    unless: Annotated[list[Condition], _means("It does not fire if any of these holds.")] = field(default_factory=list)
    after: Annotated[Seconds, _means("How long it waits between being set off and firing.")] = 0
    repeat: Annotated[bool, _means("It fires every time that it is set off, and not just once.")] = False
    ask: Annotated[bool, _means("It asks you first, and play goes on while it waits for your answer.")] = False
    question: Annotated[
        str, Field(max_length=limits.LETTER_CHARS), seldom("It asks you this first, such as whether the door held.")
    ] = ""
    do: Annotated[
        list[_Action],
        Field(min_length=1, max_length=limits.TRIGGER_LINES),
        BeforeValidator(_lines),
        _means("What it does: your own lines, such as 'system orchid-rio harden'."),
    ]
    else_: Annotated[
        list[_Action],
        Field(max_length=limits.TRIGGER_LINES),
        BeforeValidator(_lines),
        _means("If you answer no: What it does in place of that.", alias="else"),
    ] = field(default_factory=list)
    chance: Annotated[Percent, _means("Chance of yes: How often a playtest answers yes to it.")] = 50
    notes: Annotated[Prose, _means("For you alone.")] = ""

    def __post_init__(self) -> None:
        if self.else_ and not self.asks:
            raise ValueError("'else' is for when you answer no, so it needs a 'question' or 'ask: true'.")

    @property
    def asks(self) -> bool:
        return self.ask or bool(self.question)

    @cached_property
    def yes_lines(self) -> list[gm_lines.Line]:
        return [gm_lines.parse(each) for each in self.do]

    @cached_property
    def no_lines(self) -> list[gm_lines.Line]:
        return [gm_lines.parse(each) for each in self.else_]

    @property
    def lines(self) -> list[gm_lines.Line]:
        """All that it may do."""
        return self.yes_lines + self.no_lines


Passage = Annotated[Prose, Field(max_length=limits.NOTE_CHARS)]


@shape
class Note:
    """What the GM wants in front of them at one moment of the story, or at one of its endings."""

    title: Annotated[str, Field(max_length=limits.NAME_CHARS), seldom("What it is called, in place of its id.")] = ""
    text: Annotated[Passage, _means("For you alone.")] = ""
    read_aloud: Annotated[Passage, _means("What you read to the players, or show them.")] = ""

    def __post_init__(self) -> None:
        if not (self.text.strip() or self.read_aloud.strip()):
            raise ValueError("It needs a 'text' for you, or something to 'read_aloud'.")


@shape
class Heat:
    """What owners make of what they notice. A reaction whose level is 0 never comes."""

    active: Annotated[bool, _means("Owners notice runners, and react by themselves.")] = True
    alarm: Annotated[Level, _means("The heat for setting off a fort's alarm.")] = 2
    trace: Annotated[Level, _means("The heat for a fort's trace that finds its way to the runner.")] = 3
    tampering: Annotated[Level, _means("The heat for meddling with a packet or a remote, if it is noticed.")] = 2
    cools: Annotated[Seconds, _means("Heat falls by one for each such time with nothing new; 0 is never.")] = 2 * DAY
    recode: Annotated[Level, _means("At this heat an owner changes the codes of its forts.")] = 2
    harden: Annotated[Level, _means("At this heat an owner hardens its forts.")] = 4
    guard: Annotated[Level, _means("At this heat an owner guards its packets.")] = 6
    hunt: Annotated[Level, _means("At this heat an owner sends a hunter after the runner.")] = 8
    after: Annotated[Seconds, _means("How long an owner takes to react.")] = HOUR
    ask: Annotated[bool, _means("You are asked before each reaction.")] = False
    ignore: Annotated[list[OwnerId], _means("These owners never notice anything.")] = field(default_factory=list)
    rivals: Annotated[bool, _means("Owners notice the NPCs who go on errands too.")] = False


def _switch(written: Any) -> Any:
    """`heat: on` is short for `heat: {active: true}`."""
    return {"active": written or False} if isinstance(written, str | bool | None) else written


def _named(written: Any) -> Any:
    """Flags need no descriptions."""
    if isinstance(written, str):
        written = written.split(",")
    if isinstance(written, list) and all(isinstance(each, str) for each in written):
        return dict.fromkeys(written, "")
    return {name: about or "" for name, about in written.items()} if isinstance(written, dict) else written


HeatSettings = Annotated[Heat, BeforeValidator(_switch), _means("What owners notice, and how they react.")]
Flags = Annotated[
    dict[Id, str], BeforeValidator(_named), _means("The flags that you set by hand, each with what it stands for.")
]


def no_heat() -> Heat:
    return Heat(active=False)


@shape
class StoryPrep:
    """The part of a world version that only the keeper gets."""

    triggers: dict[str, Trigger] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    heat: Heat = field(default_factory=no_heat)
    errands: dict[str, list[ScheduledErrand]] = field(default_factory=dict)  # by NPC
    file_names: dict[str, str] = field(default_factory=dict)  # by id, of those that a trigger or a job may name
    jobs: dict[str, Job] = field(default_factory=dict)
    prizes: list[Prize] = field(default_factory=list)  # if any board has side jobs
    synopsis: str = ""
    notes: dict[str, Note] = field(default_factory=dict)
    endings: dict[str, Note] = field(default_factory=dict)
