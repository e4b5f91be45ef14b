"""The kinds of event. Each is declared once, with its level and the types of its fields.

The kinds of the Net itself stand here. The kit and each game add theirs in a subclass of `Events`. A kind's name and
its fields' names are public, so none is ever renamed or removed.
"""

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
    """A field is a `str`, a `bool` or a number, and a `float` may be whole. With `| None` an event may lack it."""

    def __init__(self, level: Level, /, **fields: type | UnionType) -> None:
        self.level = level
        self.fields = fields

    def __set_name__(self, owner: type, name: str) -> None:
        if any(hasattr(base, name) for base in owner.__bases__):
            raise TypeError(f"The event '{name}' is declared twice.")
        self.name = name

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
    net_started = Kind(ORDINARY)
    rewound = Kind(ORDINARY)
    gm = Kind(ORDINARY, errand=str | None, program=str | None, quarry=str | None)  # these, if it is about a program
    roll = Kind(ROUTINE)
    outcome = Kind(ORDINARY)  # how an action went, where no other kind says it
    stopped = Kind(ORDINARY)  # why a standing order has ended
    refused = Kind(ORDINARY)
    chat = Kind(ORDINARY)
    whisper = Kind(ORDINARY)
    away = Kind(ORDINARY)
    returned = Kind(ORDINARY)
    autopilot_gave_up = Kind(LOUD)
    ruled = Kind(ORDINARY, lands=bool)

    # The story. `firing` is the trigger's id, a dot, and a number that tells one of its firings from the next.
    trigger_pending = Kind(ORDINARY, trigger=str, firing=str, due=int)
    trigger_asked = Kind(LOUD, trigger=str, firing=str)
    trigger_fired = Kind(LOUD, trigger=str, firing=str)
    trigger_dropped = Kind(ORDINARY, trigger=str)
    triggers_stopped = Kind(LOUD, triggers=str)
    flag_set = Kind(ORDINARY, flag=str)
    flag_cleared = Kind(ORDINARY, flag=str)
    heat_changed = Kind(ORDINARY, owner=str, heat=int, change=int)
    note_due = Kind(LOUD, note=str)
    ending_reached = Kind(LOUD, ending=str)
    flow_started = Kind(ORDINARY, flow=str)
    flow_stopped = Kind(ORDINARY, flow=str)
    errand_began = Kind(ORDINARY, errand=int, goal=str)  # `errand` is a number that no other has
    errand_ended = Kind(ORDINARY, errand=int, goal=str, success=bool, taken=str)
    errand_skipped = Kind(ORDINARY, goal=str)

    # Systems and links.
    popup_opened = Kind(LOUD)
    popup_closed = Kind(LOUD)
    window_missed = Kind(ORDINARY)
    link_up = Kind(ORDINARY)
    link_down = Kind(ORDINARY)

    # Lines.
    jacked_in = Kind(ORDINARY)
    jacked_out = Kind(ORDINARY)
    run_summary = Kind(ORDINARY)
    hop = Kind(ORDINARY, source=str, private=bool)
    bounced = Kind(ORDINARY)
    entered = Kind(ROUTINE, source=str | None)  # by a hop, or with no source by jacking in
    left = Kind(ROUTINE, target=str | None)  # by a hop, or with no target as the run ends

    # What a runner is given or learns.
    file_given = Kind(ORDINARY, file=str)
    file_read = Kind(ORDINARY, file=str)
    learnt = Kind(ORDINARY)
    shared = Kind(ORDINARY)
    money_given = Kind(ORDINARY, amount=int)
    money_moved = Kind(ROUTINE, amount=float, balance=float, reason=str)

    # Boards and mail.
    posted = Kind(ORDINARY, post=int, author=str)
    news = Kind(ROUTINE, board=str, author=str)  # of a post, as it reaches each runner
    mail_sent = Kind(ORDINARY, recipient=str)
    mail_received = Kind(
        ORDINARY,
        author=str,
        sender=str | None,
        amount=int | None,
        file=str | None,
        origin=str | None,
        address=str | None,
    )
    mail_waiting = Kind(ROUTINE)
    mail_read = Kind(ROUTINE)
    file_moved = Kind(ORDINARY, file=str, name=str | None, origin=str, source=str)
    letter_sent = Kind(ROUTINE, letter=str, amount=int)  # these two are for the audit
    letter_ended = Kind(ROUTINE, letter=str, amount=int)

    # Jobs and fences. An `amount` is what the runner gets at that moment.
    job_offered = Kind(ORDINARY, job=str)
    job_withdrawn = Kind(ORDINARY, job=str)
    job_news = Kind(ROUTINE, job=str)  # of an offer, as it reaches each runner
    job_asked = Kind(ROUTINE, job=str, order=str)  # a runner's order, for the story to answer
    job_accepted = Kind(ORDINARY, job=str, amount=int)
    job_progress = Kind(ORDINARY, job=str)
    job_done = Kind(LOUD, job=str, amount=int, pays=int)
    job_failed = Kind(LOUD, job=str, reason=str)
    advance_repaid = Kind(ORDINARY, job=str, amount=int, owed=int)
    fence_asked = Kind(ROUTINE, fence=str, file=str, name=str, origin=str, price=int)
    fenced = Kind(ORDINARY, fence=str, file=str, origin=str, amount=int, price=int)

    # Traces.
    trace_started = Kind(ORDINARY, trace=str, quarry=str)
    trace_hop = Kind(ORDINARY, trace=str, quarry=str)
    trace_ended = Kind(LOUD, trace=str, quarry=str, outcome=str, fort=str | None)

    # A fort's answers to being robbed.
    hardened = Kind(ORDINARY, step=int)
    recoded = Kind(ORDINARY)
    key_voided = Kind(ORDINARY, key=str)
    guarded = Kind(ORDINARY, step=int)
    no_effect = Kind(ORDINARY, order=str)  # an order of the GM's that could do no more
    hunter_sent = Kind(LOUD, hunter=str, name=str, sender=str | None)
    hunter_hop = Kind(ROUTINE, hunter=str, name=str, sender=str | None)
    hunter_waiting = Kind(LOUD, hunter=str, name=str, sender=str | None)
    hunter_found = Kind(LOUD, hunter=str, name=str, sender=str | None)
    hunter_ended = Kind(LOUD, hunter=str, name=str, sender=str | None, outcome=str)

    # Packets.
    packet_sent = Kind(ROUTINE, packet=str, flow=str)
    packet_hop = Kind(ROUTINE, packet=str, flow=str)
    packet_held = Kind(ORDINARY, packet=str, flow=str)
    packet_rerouted = Kind(ORDINARY, packet=str, flow=str)
    packet_delivered = Kind(ROUTINE, packet=str, flow=str)
    packet_acknowledged = Kind(ROUTINE, packet=str, flow=str)
    packet_returned = Kind(ORDINARY, packet=str, flow=str)
    packet_missed = Kind(LOUD, packet=str, flow=str)
    packet_caught = Kind(LOUD, packet=str, flow=str)
    packet_destroyed = Kind(LOUD, packet=str, flow=str)
