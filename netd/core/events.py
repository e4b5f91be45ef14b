"""The kinds of event. Each is declared once, with its level and the types of its fields.

The kinds of the Net itself stand here. The kit and each game add theirs in a subclass of `Events`. A kind's name and
its fields' names are public, so none is ever renamed or removed.

    class Events(kit.events.Events):
        card_drawn = Kind(ORDINARY, "A runner draws a card.", rank=int)

    here.tell(Events.card_drawn, f"{runner.name} draws a {rank}.", runner, rank=rank)
"""

import re
from enum import Enum
from types import UnionType
from typing import Any, get_args

from netwire.v1.view_pb2 import Event


class Level(Enum):
    ROUTINE = "routine"  # dice and the Net's own traffic, which is no news
    ORDINARY = "ordinary"
    LOUD = "loud"  # worth interrupting the GM for


ROUTINE, ORDINARY, LOUD = Level

FOR_THE_GM = "origin"  # the field that runners are never given, as it may name a system that they do not know of


class Kind:
    """Its `help` is for the manual, and says when it happens.

    A field is a `str`, a `bool` or a number, and a `float` may be whole. With `| None` an event may lack it.
    """

    def __init__(self, level: Level, help: str = "", /, **fields: type | UnionType) -> None:
        self.level = level
        self.help = help
        self.fields = fields

    def __set_name__(self, owner: type, name: str) -> None:
        if any(hasattr(base, name) for base in owner.__bases__):
            raise TypeError(f"The event '{name}' is declared twice.")
        self.name = name

    @property
    def gist(self) -> str:
        """The first sentence of its help, for someone who will not read its fields."""
        return re.split(r"(?<=\.) ", self.help)[0].replace("`", "")

    def write(self, values: dict[str, object]) -> dict[str, str]:
        """The values as an event's `data`. One that is undeclared, missing or of another type is a bug."""
        for key in {*values, *self.fields}:
            value, declared = values.get(key), self.fields.get(key, ())
            if not (isinstance(value, declared) or (type(value) is int and isinstance(0.0, declared))):
                raise TypeError(f"The event '{self.name}' cannot have {key}={value!r}.")
        return {key: _text(value) for key, value in values.items() if value is not None}

    def read(self, event: Event) -> dict[str, Any]:
        """The event's `data`, with the declared types. A field that it lacks is None."""
        return {key: _value(kind, event.data.get(key)) for key, kind in self.fields.items()}


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _value(declared: type | UnionType, text: str | None) -> object:
    kind: Any = (get_args(declared) or [declared])[0]
    return None if text is None else text == "true" if kind is bool else kind(text)


class Events:
    """An event's `node` is where it happened, and its `runner` is whom it is about, so neither is a field."""

    @classmethod
    def kinds(cls) -> dict[str, Kind]:
        return {name: kind for name in dir(cls) if isinstance(kind := getattr(cls, name), Kind)}

    # The table.
    net_started = Kind(ORDINARY, "The campaign begins.")
    rewound = Kind(ORDINARY, "The GM takes the Net back, by an undo or a rewind.")
    gm = Kind(
        ORDINARY,
        "The GM or a trigger gives an order. It has data only if it is about a roaming program.",
        errand=str | None,
        program=str | None,
        quarry=str | None,
    )
    roll = Kind(ROUTINE, "Dice are rolled.")
    outcome = Kind(ORDINARY, "An action has a result that no other kind of event tells.")
    stopped = Kind(ORDINARY, "A standing order, such as a walk or a wait, ends early. The text says why.")
    refused = Kind(ORDINARY, "An order that was waiting can no longer be carried out, and is dropped.")
    chat = Kind(ORDINARY, "Someone speaks.")
    whisper = Kind(ORDINARY, "The GM says something to one runner alone.")
    away = Kind(ORDINARY, "A player is marked as away, so the clock stops waiting for them.")
    returned = Kind(ORDINARY, "A player who was away is back.")
    autopilot_gave_up = Kind(LOUD, "The autopilot cannot get an absent player's runner out.")
    ruled = Kind(ORDINARY, "The GM decides whether a lethal hit that was held back `lands`.", lands=bool)

    # The story.
    trigger_pending = Kind(
        ORDINARY,
        "A trigger is set off, and waits for the turn `due`. Its `firing` is a name such as `raid.3`.",
        trigger=str,
        firing=str,
        due=int,
    )
    trigger_asked = Kind(LOUD, "A trigger asks the GM whether to fire.", trigger=str, firing=str)
    trigger_fired = Kind(LOUD, "A trigger fires.", trigger=str, firing=str)
    trigger_dropped = Kind(ORDINARY, "A trigger is cancelled or called off, or too many are pending.", trigger=str)
    triggers_stopped = Kind(
        LOUD, "Triggers that kept setting each other off are switched off. Spaces part their ids.", triggers=str
    )
    flag_set = Kind(ORDINARY, "A flag that was clear is set.", flag=str)
    flag_cleared = Kind(ORDINARY, "A flag that was set is cleared.", flag=str)
    heat_changed = Kind(
        ORDINARY, "An owner's heat on a runner changes, other than by cooling.", owner=str, heat=int, change=int
    )
    note_due = Kind(LOUD, "A note comes up for the GM.", note=str)
    ending_reached = Kind(LOUD, "The story reaches an ending.", ending=str)
    flow_started = Kind(ORDINARY, "A flow of packets is started.", flow=str)
    flow_stopped = Kind(ORDINARY, "A flow of packets is stopped.", flow=str)
    errand_began = Kind(
        ORDINARY, "An NPC sets out on an errand. No two errands have the same number.", errand=int, goal=str
    )
    errand_ended = Kind(
        ORDINARY,
        "An errand is over. `taken` has the ids of the files that the NPC brought back.",
        errand=int,
        goal=str,
        success=bool,
        taken=str,
    )
    errand_skipped = Kind(ORDINARY, "An NPC does not set out on an errand that was due.", goal=str)

    # Systems and links.
    popup_opened = Kind(LOUD, "A system comes online.")
    popup_closed = Kind(LOUD, "A system goes offline.")
    window_missed = Kind(ORDINARY, "A window goes by without opening, as when the clock jumps over it.")
    link_up = Kind(ORDINARY, "A link between two systems comes up.")
    link_down = Kind(ORDINARY, "A link between two systems goes down.")

    # Lines.
    jacked_in = Kind(ORDINARY, "A runner jacks in.")
    jacked_out = Kind(ORDINARY, "A runner's run ends.")
    run_summary = Kind(ORDINARY, "A runner is told what their run has gained and lost.")
    hop = Kind(
        ORDINARY,
        "A runner travels from the system `source` to the next, which may be by a `private` LDL.",
        source=str,
        private=bool,
    )
    bounced = Kind(ORDINARY, "A runner is thrown back from a system that is no longer there.")
    entered = Kind(
        ROUTINE, "A runner comes into a system. There is no `source` if they jacked in here.", source=str | None
    )
    left = Kind(
        ROUTINE, "A runner goes out of a system. There is no `target` if their run has ended.", target=str | None
    )

    # What a runner is given or learns.
    file_given = Kind(ORDINARY, "A runner is handed a file, or one turns up in a system.", file=str)
    file_read = Kind(ORDINARY, "A runner reads a file.", file=str)
    learnt = Kind(ORDINARY, "A runner learns a secret, such as an address or a key.")
    shared = Kind(ORDINARY, "A runner shares something with the party.")
    money_given = Kind(ORDINARY, "The GM pays a runner, or charges them.", amount=int)
    money_moved = Kind(
        ROUTINE,
        "A runner gains or spends money; the `amount` is negative for spending. The `reason` is a word such as "
        "`purchase`, `sale` or `repair`. It is `edit` if the GM sets the sum, and `gone` as the runner leaves the "
        "campaign.",
        amount=float,
        balance=float,
        reason=str,
    )

    # Boards and mail.
    posted = Kind(ORDINARY, "A post goes up on a board. `post` is its number.", post=int, author=str)
    news = Kind(ROUTINE, "The news of a post reaches a runner.", board=str, author=str)
    mail_sent = Kind(ORDINARY, "A runner sends a letter, a gift or a post.", recipient=str)
    mail_received = Kind(
        ORDINARY,
        "A letter or a gift reaches a runner. It has a `sender` if it is from a runner. The rest of its data says "
        "what is in it.",
        author=str,
        sender=str | None,
        amount=int | None,
        file=str | None,
        origin=str | None,
        address=str | None,
    )
    mail_waiting = Kind(ROUTINE, "A runner is told that there is something for them to read.")
    mail_read = Kind(ROUTINE, "A runner reads a letter or a post.")
    file_moved = Kind(
        ORDINARY,
        "A file that was moved from the fort `source` reaches its new fort.",
        file=str,
        name=str | None,
        origin=str,
        source=str,
    )
    letter_sent = Kind(
        ROUTINE,
        "A letter sets out. The audit uses this to check that no money is lost or doubled.",
        letter=str,
        amount=int,
    )
    letter_ended = Kind(ROUTINE, "A letter's journey ends. The audit uses this too.", letter=str, amount=int)

    # Jobs and fences.
    job_offered = Kind(ORDINARY, "A job comes on offer.", job=str)
    job_withdrawn = Kind(ORDINARY, "The GM withdraws a job, or its offer runs out.", job=str)
    job_news = Kind(ROUTINE, "A runner hears of a job on a board.", job=str)
    job_asked = Kind(ROUTINE, "A runner gives an order about a job, which has yet to be answered.", job=str, order=str)
    job_accepted = Kind(ORDINARY, "A runner accepts a job. The `amount` is the advance.", job=str, amount=int)
    job_progress = Kind(ORDINARY, "The deed that a job asks for is done, or the party has got away.", job=str)
    job_done = Kind(
        LOUD,
        "A runner delivers a job. The `amount` is what they get now, and `pays` is the job's whole pay.",
        job=str,
        amount=int,
        pays=int,
    )
    job_failed = Kind(
        LOUD,
        "A job fails. The `reason` is `given-up`, `late`, `alarm`, `trace`, or `dead` if its only runner has died.",
        job=str,
        reason=str,
    )
    advance_repaid = Kind(
        ORDINARY, "An advance is taken back. `owed` is what is left to pay.", job=str, amount=int, owed=int
    )
    fence_asked = Kind(
        ROUTINE,
        "A runner offers a file to a fence, who has yet to answer.",
        fence=str,
        file=str,
        name=str,
        origin=str,
        price=int,
    )
    fenced = Kind(
        ORDINARY,
        "A runner sells a file to a fence. The `amount` is what they get of the `price`, after any debt.",
        fence=str,
        file=str,
        origin=str,
        amount=int,
        price=int,
    )

    # Traces.
    trace_started = Kind(
        ORDINARY,
        "A trace sets off. Its `quarry` is the runner, packet or program that it is after.",
        trace=str,
        quarry=str,
    )
    trace_hop = Kind(ORDINARY, "A trace reaches another system.", trace=str, quarry=str)
    trace_ended = Kind(
        LOUD,
        "A trace stops. The `outcome` is `found`, `lost`, `shed` or `cold`. It has a `fort` if a fort's defences ran "
        "it.",
        trace=str,
        quarry=str,
        outcome=str,
        fort=str | None,
    )

    # A fort's answers to being robbed.
    hardened = Kind(ORDINARY, "A fort becomes one step harder to break into.", step=int)
    recoded = Kind(ORDINARY, "A fort changes its codes.")
    key_voided = Kind(ORDINARY, "A runner finds that a key no longer works. `key` names its fort or its flow.", key=str)
    guarded = Kind(ORDINARY, "A fort guards its packets one step more.", step=int)
    no_effect = Kind(ORDINARY, "An order to harden, recode, guard or hunt can do no more.", order=str)
    hunter_sent = Kind(
        LOUD,
        "A hunter sets out after a runner. It has a `sender` if a system sent it.",
        hunter=str,
        name=str,
        sender=str | None,
    )
    hunter_hop = Kind(ROUTINE, "A hunter reaches another system.", hunter=str, name=str, sender=str | None)
    hunter_waiting = Kind(LOUD, "A hunter begins to wait for its quarry.", hunter=str, name=str, sender=str | None)
    hunter_found = Kind(LOUD, "A hunter reaches its quarry.", hunter=str, name=str, sender=str | None)
    hunter_ended = Kind(
        LOUD,
        "A hunt is over. The `outcome` is `beaten`, `gave-up`, `called-off`, `done` or `needless`.",
        hunter=str,
        name=str,
        sender=str | None,
        outcome=str,
    )

    # Packets.
    packet_sent = Kind(ROUTINE, "A packet sets out.", packet=str, flow=str)
    packet_hop = Kind(ROUTINE, "A packet reaches another system.", packet=str, flow=str)
    packet_held = Kind(ORDINARY, "A packet has no way through, and waits.", packet=str, flow=str)
    packet_rerouted = Kind(ORDINARY, "A packet takes another route.", packet=str, flow=str)
    packet_delivered = Kind(ROUTINE, "A packet reaches the fort that it was sent to.", packet=str, flow=str)
    packet_acknowledged = Kind(ROUTINE, "A packet's sender learns that it has arrived.", packet=str, flow=str)
    packet_returned = Kind(ORDINARY, "A packet gives up waiting, and is returned.", packet=str, flow=str)
    packet_missed = Kind(LOUD, "A packet's sender notices that it has gone missing.", packet=str, flow=str)
    packet_caught = Kind(LOUD, "A packet is caught on its way.", packet=str, flow=str)
    packet_destroyed = Kind(LOUD, "A packet is destroyed on its way.", packet=str, flow=str)
