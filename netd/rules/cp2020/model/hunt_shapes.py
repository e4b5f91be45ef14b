"""What the hunt stores on a sheet and in a system, what it sends between nodes, and its rulings."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from netd.core import prep
from netd.core.field_hints import Prose
from netd.core.shapes import Count, ProgramId, Seconds, shape
from netd.rules.cp2020.model.programs import Copy, Ice

Job = Literal["chase", "tail", "find", "siege"]


@shape
class RoamingProgram:
    """A program that is away from its fort or its deck."""

    kind: Literal["errand"] = "errand"
    id: str
    job: Job
    copy: Copy
    intellect: int  # the INT behind it
    home: str  # the system that it set out from
    master: str = ""  # the runner who sent it, if it is not that system's
    quarry: str = ""  # a runner; with none, a spy takes the first who comes
    trail: list[str] = field(default_factory=list)  # from its source to here, for a trace
    goal: str = ""  # the system that it is bound for
    den: str = ""  # the entry point that it has found, and goes back to
    hot: bool = False  # it has the quarry in sight as it arrives
    hops: int = 0  # that it has followed them
    until: int | None = None  # when it tires of waiting
    ice: str = ""  # its icon, while it is on a grid
    exposed: bool = False  # a spy whom the quarry has found
    log: list[str] = field(default_factory=list)
    line: list[str] = field(default_factory=list)  # that it has traced
    ended: Literal["", "back", "destroyed"] = ""
    hunter: bool = False  # it is the icon of the hunter with this id, which does its own travelling


@shape
class Word:
    """A `sniff` asks where a runner is, a `scent` answers, and a `recall` calls the program back."""

    kind: Literal["word"] = "word"
    says: Literal["sniff", "scent", "recall"]
    errand: str  # the roaming program's id
    node: str = ""  # where the program waits, or in a scent, where the runner is
    later: bool = False  # not to be answered until the runner next arrives somewhere


@shape
class Inquiry:
    """Rides a trace that a person runs from the Menu."""

    kind: Literal["inquiry"] = "inquiry"
    subject: str
    official: bool = False  # NetWatch's


@shape
class Advert:
    kind: Literal["advert"] = "advert"
    id: str
    jingle: str
    mark: str
    at: str
    until: int
    sings_at: int = 0


@shape
class Forgery:
    id: str
    name: str  # of the file that it passes for
    text: str
    difficulty: int


@shape
class Lead:
    """The line that a trace has shown, from where it began to where it ended."""

    subject: str
    hops: list[str]


@shape
class Hunter:
    """The hunt's part of a sheet."""

    stirred: int = 0  # the turn of their last order
    spent: int = 0  # actions of the coming turn that have gone on packets
    watching: str = ""  # a flow, or with none any packet ...
    watch_ends: int = 0  # ... for as long as this is their `resting_until`
    escorting: str = ""  # the id of a packet
    escort_to: str = ""  # the system that it is bound for next
    escort_pays: bool = False  # for the calls on the way
    forgeries: list[Forgery] = field(default_factory=list)
    barred: dict[str, int] = field(default_factory=dict)  # the turn from which they may try something again
    lead: Lead | None = None
    signals: dict[str, str] = field(default_factory=dict)  # runners whom they have seen, with their names
    sent: dict[str, tuple[str, str]] = field(
        default_factory=dict
    )  # roaming programs, with the quarry or else the system
    tails: list[RoamingProgram] = field(default_factory=list)  # the spies that are on them
    sniffs: list[Word] = field(default_factory=list)  # from the programs that wait to hear of them
    called_off: list[str] = field(default_factory=list)


@shape
class Absence:
    """One of a fort's programs is out roaming. If it is not back in time, the fort loads another copy."""

    id: str  # the roaming program's
    ice: Ice
    until: int


@shape
class Transfer:
    """A copy of a fort's AI, whose arrival has yet to be acknowledged."""

    packet: str
    to: str
    tries: int


@shape
class Haunt:
    """The hunt's part of a system."""

    visitors: list[RoamingProgram] = field(default_factory=list)  # with an icon on the grid
    lurking: list[RoamingProgram] = field(default_factory=list)  # unseen, until their quarry comes
    absent: list[Absence] = field(default_factory=list)
    adverts: list[Advert] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    fled: bool = False  # its AI has sent a copy of itself to its refuge


@shape
class Junk:
    """A kind of ambient packet."""

    look: str
    """What a runner sees go by."""
    name: str
    """The name of the file in it."""
    text: Prose = ""
    """What that file says."""
    lock: Count = 0
    """The strength of its lock; 0 is none."""


@shape
class HuntRulings(prep.Settings):
    traffic_every: Seconds = 4
    """Junk packets every: The time between junk packets on a city grid; 0 is none."""
    traffic_lasts: Seconds = 60
    """Junk packets go on for: How long they keep coming after a runner's last order on that grid."""
    junk: list[Junk] = field(default_factory=list)
    """Junk packets: The kinds of harmless packet that drift across a city grid."""
    advert_every: Seconds = 45
    """Adverts every: How long a runner stays on a city grid before an advert finds them; 0 is never."""
    advert_stays: Seconds = 30
    """How long an advert follows a runner."""
    advert_price: Count = 5
    """What it costs to be rid of an advert, in eb."""
    advert_strength: Count = 3
    """Advert's STR: What an advert that is ignored attacks a deck with, to cover the runner's icon; 0 is never."""
    courier_needs: list[Literal["movement", "endurance", "recognition", "memory"]] = field(default_factory=list)
    """The options that a runner's Demon must have to carry a packet. The printed rules ask for all four."""
    patrol_chases: Count = 3
    """How many systems a NetWatch officer follows a wanted runner through."""
    jingles: list[str] = field(default_factory=list)
    """What adverts sing."""
    tap_roll: bool = False
    """Roll to tap: The program Tap needs a utility roll, even against a packet with no courier."""
    corrupt_difficulty: Count = 15
    """The difficulty of garbling a packet."""
    forge_difficulties: Annotated[list[Count], Field(min_length=1)] = field(default_factory=lambda: [20, 25, 30])
    """The difficulties at which a forgery may be made. A harder one is harder to see through."""
    forge_retry: Seconds = 3_600
    """The wait after a failed forgery."""
    escort_at: Count = 2
    """Suspicion for an escort: How suspicious a sender must be to give a flow an escort; 0 is never."""
    route_escort: ProgramId = "pit-bull"
    """Escort on suspicion: The program that then escorts its packets."""
    trap_at: Count = 4
    """Suspicion for a trap: How suspicious a sender must be to put a trap in its packets; 0 is never."""
    route_trap: ProgramId = "hellbolt"
    """Trap on suspicion: The program that is then the trap."""
    ambush_lasts: Seconds = 30 * 86_400
    """How long a program lies in wait for a runner."""
    fickle_hops: Count = 2
    """How many systems a Black Cat follows a runner through."""
    spot_retry: Seconds = 60
    """The wait before another try at spotting a pop-up."""
    ai_flees_after: Seconds = 60
    """AI flees after: The time from a rogue AI's being reported to its flight."""
    harden_by: Count = 1
    """STR for hardening: What each step of hardening adds to every wall and gate, up to STR 10."""
    harden_ice: list[ProgramId] = field(default_factory=lambda: ["watchdog", "bloodhound", "stun"])
    guard_escort: ProgramId = "pit-bull"
    hunter: ProgramId = "hellhound"
    """The program that is sent to hunt a runner. It needs the option Movement."""
    hunter_int: Count = 6
    """Hunter's INT: The INT that a hunter rolls with."""
