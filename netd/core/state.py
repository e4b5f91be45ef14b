"""What a node stores, and what travels between nodes."""

from dataclasses import field
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from netd.core.cards import Card
from netd.core.prep import File, Guard, Secrets, Sheet
from netd.core.shapes import shape


@shape
class System:
    """The inside of an LDL or a fort. Each rule set extends it."""

    files: list[File] = field(default_factory=list)
    hardened: int = 0  # in steps
    guarded: int = 0  # the steps by which its packets are guarded


S = TypeVar("S", bound=Sheet, default=Any)
Y = TypeVar("Y", bound=System, default=Any)
P = TypeVar("P", default=Any)


@shape
class Fix:
    """A die that the GM has chosen, for the next roll whose reason has `about` in it."""

    face: int
    about: str = ""


@shape
class Blow:
    """A hit that could kill, with all that the rule set needs to make it land later."""

    text: str  # "Hellhound could kill Edger."
    by: str
    damage: int = 0
    kind: str = ""  # the rule set's own word for what it harms


@shape
class Letter:
    """Something that is sent in play, both on its way and once it is in an inbox or on a board."""

    id: str = ""  # from when it is sent; not for players' eyes
    # For a runner: mail, which may enclose something, and news of a post or of its retraction.
    # For a system: a post for its board, and a file that is moved there.
    kind: Literal["mail", "news", "retraction", "post", "move"]
    to: str
    sender: str = ""  # a runner's id; empty for the GM
    author: str
    turn: int  # when it was written
    text: str = ""
    money: int = 0
    file: File | None = None
    system: str = ""  # the address that mail encloses, the board of a post, or where a moved file comes from
    number: int = 0  # in its inbox, or on its board
    unread: bool = False
    shared: bool = False

    @property
    def for_runner(self) -> bool:
        return self.kind not in ("post", "move")

    def is_post(self, other: "Letter") -> bool:
        """Whether the two are about the same post."""
        return (self.system, self.number) == (other.system, other.number)


@shape
class Tally:
    """What a runner has that a run can change."""

    turn: int = 0
    figures: dict[str, float] = field(default_factory=dict)  # by their unit, such as "hit points"; more is better
    things: list[str] = field(default_factory=list)  # as a sentence names them: "the program Hammer"


@shape
class Try:
    """A roll that stands for a while, and cannot be made again until then."""

    until: int
    result: int = 0


@shape
class Runner(Generic[S]):
    id: str
    sheet: S
    line: list[str] = field(default_factory=list)  # from the entry point to here; empty when not jacked in
    runs: int = 0  # numbers the line
    queue: list[str] = field(default_factory=list)  # standing orders
    resting_until: int = 0  # gives no order before this turn, unless interrupted
    noticed: list[str] = field(default_factory=list)
    typed: list[int] = field(default_factory=list)
    typed_ahead: bool = False  # those dice came with an order that rolled nothing, so the next order keeps them
    fixes: list[Fix] = field(default_factory=list)
    real_dice: bool = False
    ruling: Blow | None = None  # it keeps them out of the Net until the GM rules on it
    letters: list[Letter] = field(default_factory=list)  # their inbox, the latest last
    posts: list[Letter] = field(default_factory=list)  # their copies of the boards' posts
    unshared: Secrets = field(default_factory=Secrets)  # those of their secrets that their party has not been shown
    recoded: dict[str, int] = field(default_factory=dict)  # the turn in which each key was last changed
    outset: Tally | None = None  # as this run began
    taught: list[str] = field(default_factory=list)  # the tips that they have carried out
    cards: list[Card] = field(default_factory=list)  # of the jobs that they may see
    tries: dict[str, Try] = field(default_factory=dict)  # by what was tried
    fenced: list[str] = field(default_factory=list)  # the origins of the files that they know to be sold

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def jacked_in(self) -> bool:
        return bool(self.line)

    def then(self, *orders: str) -> None:
        """Makes these the next orders. An order that is not finished goes on by naming itself here."""
        self.queue[:0] = orders

    def interrupt(self) -> None:
        """Drops the standing orders without a word. `Here.stop` tells the player why."""
        self.queue.clear()
        self.resting_until = 0


@shape
class Arrival(Generic[S]):
    runner: Runner[S]
    source: str
    why: Literal["jack-in", "hop", "back", "home"]


@shape
class Splice:
    """One node's part of a line: all that it knows of it."""

    runner: str
    run: int
    index: int
    previous: str
    next: str = ""
    closed: int | None = None


@shape
class Packet(Guard):
    id: str
    flow: str
    look: str
    file: File | None = None  # None in a decoy and in an acknowledgement
    letter: Letter | None = None  # what it carries, if it is mail; its `file` is then what a tap gets
    acknowledges: str = ""
    trail: list[str]  # the systems it has been in, from its source to here
    route: list[str] = field(default_factory=list)  # those ahead
    target: str
    owner: str = ""  # whose private LDLs it may use
    expires: int
    square: str = ""  # on the city grid
    swept: list[str] = field(default_factory=list)  # the squares that it crossed this turn
    held: bool = False  # waiting for a way through
    marks: dict[str, int] = field(default_factory=dict)  # the rule set's own notes on it
    rider: str = ""  # whatever else of the rule set's travels with it, as JSON


@shape
class Receipt:
    """Word to a packet's sender that it is held up until a turn, or with no turn, that it is returned."""

    packet: str
    held_until: int | None = None


@shape
class Unacknowledged:
    packet: str
    flow: str
    deadline: int
    tries: int


@shape
class Trace(Generic[P]):
    id: str
    by: str  # the tracer's name
    quarry: str  # the id of a runner, a packet or a program
    power: int  # the rule set's to set and to spend
    asker: str = ""  # a runner who gets the report; otherwise it goes to where the trace began
    rider: P | None = None  # travels with it
    fort: str = ""  # whose defences run it, if any fort's do
    run: int = 0
    index: int = 0  # of this node in the line or the trail
    trail: list[str] = field(default_factory=list)  # walked in place of a line
    hops: list[str] = field(default_factory=list)
    # found: it reached the source. lost: the rule set stopped it. shed: a private LDL did. cold: the line is gone.
    outcome: Literal["", "found", "lost", "shed", "cold"] = ""


@shape
class Parcel(Generic[P]):
    """A rule set's own message: a roaming program, a virus, an effect on a runner who is elsewhere."""

    body: P
    source: str
    runner: str = ""  # if set, it is forwarded to wherever they are
    name: str = ""  # if set, it shows on the GM's map


@shape
class Hunter:
    """A program that has been sent after a runner."""

    id: str
    name: str
    quarry: str
    home: str  # the quarry's, as far as it knows
    sender: str = ""  # a system
    until: int  # the turn in which it gives up
    trail: list[str] = field(default_factory=list)  # from where it set out to here
    state: Literal["travelling", "waiting", "fighting"] = "travelling"
    damage: int = 0  # the rule set's own count, kept from one fight to the next


@shape
class Recoding:
    """Word to a runner's sheet that these keys have been changed."""

    runner: str
    keys: list[str]
    turn: int


@shape
class Mail(Generic[S, P]):
    """All that one node sends another, to be read in one turn."""

    due: int
    urgent: bool = False
    arrivals: list[Arrival[S]] = field(default_factory=list)
    closed_lines: list[tuple[str, int]] = field(default_factory=list)
    packets: list[Packet] = field(default_factory=list)
    receipts: list[Receipt] = field(default_factory=list)
    traces: list[Trace[P]] = field(default_factory=list)
    hunters: list[Hunter] = field(default_factory=list)
    recodings: list[Recoding] = field(default_factory=list)
    parcels: list[Parcel[P]] = field(default_factory=list)
    letters: list[Letter] = field(default_factory=list)  # to be sent again, as their packets were lost
    newcomers: list[str] = field(default_factory=list)  # runners who have yet to get this board's posts


@shape
class Site(Generic[S, Y, P]):
    """The whole state of one node."""

    system: Y
    turn: int = 0
    beats: int = 0  # in this turn, so that each has its own dice
    serial: int = 0
    runners: dict[str, Runner[S]] = field(default_factory=dict)
    splices: list[Splice] = field(default_factory=list)
    packets: list[Packet] = field(default_factory=list)
    unacknowledged: list[Unacknowledged] = field(default_factory=list)
    hunters: list[Hunter] = field(default_factory=list)
    suspicion: dict[str, int] = field(default_factory=dict)  # by flow
    fixes: list[Fix] = field(default_factory=list)
    posts: list[Letter] = field(default_factory=list)  # on its board
    posts_made: int = 0
    mail: list[Mail[S, P]] = field(default_factory=list)  # received, and not yet due
