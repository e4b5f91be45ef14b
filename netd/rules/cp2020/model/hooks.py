"""Hooks: the moments at which a feature can join in.

A feature is a module. Its decorators, such as a hook, a verb or an effect, only mark its functions, so importing it
changes nothing. They count once the game installs its list of features, whose order is the order of play.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

from netd.core.orders import When
from netd.core.shapes import Problem
from netd.core.state import Packet, Parcel, Trace
from netd.rules.cp2020.model.programs import Copy, Ice, Program
from netd.rules.cp2020.model.state import Hacker, Here, Sheet, World
from netwire.v1.view_pb2 import Offer, Section, Thing

A = ParamSpec("A")
R = TypeVar("R")
K = TypeVar("K")
F = TypeVar("F", bound=Callable[..., Any])


def on_install(join: Callable[[F], object]) -> Callable[[F], F]:
    """A decorator that has `join` called with the function when its feature is installed."""

    def mark(function: F) -> F:
        vars(function).setdefault("joins", []).append(join)
        return function

    return mark


class Hook(Generic[A, R]):
    """Use one as a decorator. A listener that has nothing to say gives None."""

    def __init__(self) -> None:
        self.listeners: list[Callable[A, R | None]] = []

    def __call__(self, function: Callable[A, R]) -> Callable[A, R]:
        mark: Callable[[Callable[A, R]], Callable[A, R]] = on_install(self.listeners.append)
        return mark(function)

    def each(self, *args: A.args, **kwargs: A.kwargs) -> Iterator[R]:
        """Calls them one by one, for as long as their answers are read."""
        return (answer for listener in self.listeners if (answer := listener(*args, **kwargs)) is not None)

    def fire(self, *args: A.args, **kwargs: A.kwargs) -> list[R]:
        return [answer for listener in self.listeners if (answer := listener(*args, **kwargs)) is not None]


class Table(dict[K, F]):
    """One function for each key. Call it with some keys to get a decorator."""

    def __call__(self, *keys: K) -> Callable[[F], F]:
        return on_install(lambda function: self.update(dict.fromkeys(keys, function)))


def verb(
    word: str,
    *,
    prose: bool = False,
    gm: bool = False,
    when: When | None = None,
    steady: bool = False,
    group: Offer.Group = Offer.SCENE,
) -> Callable[[F], F]:
    """Marks the function that lists the options of an order, as `Verbs.verb` would register it."""

    def mark(function: F) -> F:
        vars(function)["verb"] = word, prose, gm, when, steady, group
        return function

    return mark


gm_verb = partial(verb, gm=True)

Parts = Iterable[tuple[str, int]]

# Prep.
equip: Hook[[Sheet, World], None] = Hook()
check_sheet: Hook[[Sheet, World], Iterable[Problem]] = Hook()
check_program: Hook[[Program, World], Iterable[Problem]] = Hook()

# The turn.
turn_starts: Hook[[Here], None] = Hook()
turn_ends: Hook[[Here], None] = Hook()
next_turn: Hook[[Here], Iterable[int | None]] = Hook()
before_orders: Hook[[Here, Hacker], int] = Hook()  # gives the number of their actions that it has used up
acted_between_turns: Hook[[Here, Hacker], None] = Hook()
npc_acts: Hook[[Here, Hacker, Hacker], bool] = Hook()  # with their foe; True if it has used their action

# Comings and goings.
bars_jack_in: Hook[[Here, Hacker], str] = Hook()  # gives a reason, or nothing
arrived: Hook[[Here, Hacker, str], None] = Hook()
leaving: Hook[[Here, Hacker], None] = Hook()  # before the ICE forgets them
hopping: Hook[[Here, Hacker, str], None] = Hook()  # with where to, before `leaving`
run_ending: Hook[[Here, Hacker], None] = Hook()
came_home: Hook[[Here, Hacker], None] = Hook()
dying: Hook[[Here, Hacker], None] = Hook()
alarm_raised: Hook[[Here, Hacker | None], None] = Hook()

# Decks and programs.
speed: Hook[[Here, Hacker], Parts] = Hook()
actions: Hook[[Here, Hacker], int] = Hook()  # more, or fewer
bars_program: Hook[[Here, Hacker, Copy], str] = Hook()
loaded: Hook[[Here, Hacker, Copy], None] = Hook()

# Seeing and being seen.
hidden: Hook[[Here, Hacker], bool] = Hook()  # from other people
cloaked: Hook[[Here, Ice], bool] = Hook()
followed: Hook[[Here, Hacker, Ice], None] = Hook()  # by a program that has them in sight
runner_looks: Hook[[Here, Hacker], None] = Hook()
ice_looks: Hook[[Here, Ice], None] = Hook()
search_bonus: Hook[[Here, Hacker], int] = Hook()  # to find hidden forts and pop-ups

# The line.
trace_value: Hook[[Here, Hacker], int] = Hook()  # added to that of their LDLs
link_security: Hook[[Here, Hacker], int] = Hook()  # added to that of each LDL that they scam
excuse: Hook[[Here, Hacker], str] = Hook()  # how a failed scam ends their run, in place of the usual consequences

# Mail.
parcel: Hook[[Here, Parcel[Any]], None] = Hook()
trace_ended: Hook[[Here, Trace[Any]], None] = Hook()
trace_reported: Hook[[Here, Trace[Any], Hacker | None], None] = Hook()
packet_sent: Hook[[Here, Packet, int], None] = Hook()
packet_delivered: Hook[[Here, Packet], bool] = Hook()  # False refuses it

# Views. With no viewer, they are the GM's.
things: Hook[[Here, Hacker | None], Iterable[Thing]] = Hook()
notices: Hook[[Here, Hacker], Iterable[str]] = Hook()
sections: Hook[[Here, Hacker], Iterable[Section]] = Hook()
program_notes: Hook[[Here, Hacker, Copy], Iterable[str]] = Hook()  # beside a program on its owner's sheet
