"""What a verb can do now: an option, the blank that may follow its words, and the choices for that blank.

A player who only taps knows nothing but what an option tells them, and a bot goes by its `intent`. So give it:

- a label with names, and never ids. Where two are alike, netd tells them apart by their first fact or by a number;
- a `group`, for where it belongs on a screen. `Offer.TYPED` keeps it off the screen;
- its `price`, with `per` for a rate, or what it `pays`;
- a `warning` if it has a risk, and a question to `confirm` if it cannot be undone;
- a `describe` for the choices of its blank, such as `kit.catalogue.describe`, and a `preset` that is never costly.

For something that a player would look for but cannot do now, yield `unavailable` or raise `Unavailable`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from netd.core.names import slug, suggest
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer

FREE = ""
ACTION = "action"


class Refused(ValueError):
    """An order that cannot be given, with the reason for the player."""

    def given(self, words: str) -> str:
        """The reason, for what was typed after the verb. A lister's own subclass may fit it to that, or give none."""
        return str(self)


class Unavailable(Refused):
    """A refusal that the view shows too, under a label, for something that a player would look for."""

    def __init__(self, label: str, reason: str, thing: str = "") -> None:
        super().__init__(reason)
        self.option = unavailable("", label, reason, thing)


class Choice(NamedTuple):
    """The fields are those of the message, in a form that can be a cache's key."""

    id: str
    name: str
    text: str = ""
    facts: tuple[str, ...] = ()
    kind: str = ""
    price: float | None = None
    per: str = ""
    pays: float | None = None
    odds: float | None = None
    warning: str = ""
    confirm: str = ""
    reason: str = ""


Details = Callable[[], Iterable[Choice]]  # called only for a view, so that an order does not pay for it


@dataclass(slots=True)
class Blank:
    """A value that follows an option's words. `read` turns it into what `act` is given, or raises ValueError."""

    name: str
    example: str
    read: Callable[[str], Any] = str
    kind: view_pb2.Blank.Kind = view_pb2.Blank.TEXT
    choices: Sequence[str] = ()
    details: Details | None = None
    preset: str = ""
    least: int | None = None
    most: int | None = None
    price: float | None = None
    parts: Sequence["Blank"] = ()


def number(name: str, low: int, high: int, *, price: float | None = None) -> Blank:
    """`price` is for each one."""

    def read(text: str) -> int:
        if not (text.removeprefix("-").isdecimal() and low <= int(text) <= high):
            raise Refused(f"Give {name} as a number from {low} to {high}.")
        return int(text)

    return Blank(name, str(low), read, view_pb2.Blank.NUMBER, least=low, most=high, price=price)


def choice(
    name: str,
    choices: Sequence[str],
    kind: view_pb2.Blank.Kind = view_pb2.Blank.CHOICE,
    *,
    describe: Callable[[str], Choice] | None = None,
) -> Blank:
    """One of several ids, of which there must be at least one."""

    def read(text: str) -> str:
        if slug(text) not in choices:
            raise Refused(f"There is no {name} '{text}' to choose.{suggest(slug(text), choices)}")
        return slug(text)

    return Blank(name, choices[0], read, kind, choices, partial(map, describe, choices) if describe else None)


@dataclass(slots=True)
class Option:
    """One thing that a verb can do now. The fields are an Offer's, but for these:"""

    words: str  # what follows the verb
    label: str
    act: Callable[..., object]  # does it; given the blank's value, if there is a blank
    thing: str = ""
    takes: str = ACTION  # which of the turn's allowances it uses up, or FREE
    blank: Blank | None = None
    odds: float | None = None
    intent: Offer.Intent = Offer.NONE
    goal: str = ""
    route: Sequence[str] = ()
    facts: Sequence[str] = ()
    program: str = ""  # the pilot of this program may give it too; it must then be FREE
    pilot_only: bool = False  # and the runner may not
    group: Offer.Group | None = None  # where it is not its verb's
    price: float | None = None
    per: str = ""
    pays: float | None = None
    warning: str = ""
    confirm: str = ""
    reason: str = ""  # with one, it is shown and cannot be given
    wares: Details | None = None  # what it puts in the shop

    def is_for(self, program: str) -> bool:
        """Whether the pilot of that program may give it, or with no program, the runner."""
        return self.program in (program, "*") if program else not self.pilot_only


def unavailable(words: str, label: str, reason: str, thing: str = "", group: Offer.Group | None = None) -> Option:
    """What cannot be done now. The reason must rest only on what the runner knows."""
    return Option(words, label, lambda: None, thing, FREE, group=group, reason=reason)
