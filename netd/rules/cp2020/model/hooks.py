"""Hooks: the moments at which another part of the rules can join in. Use one as a decorator."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, ParamSpec, TypeVar

from netd.core.shapes import Problem
from netd.core.state import Packet, Parcel, Trace
from netd.rules.cp2020.model.programs import Copy, Program
from netd.rules.cp2020.model.state import Hacker, Here, Sheet, World
from netwire.v1.view_pb2 import Section, Thing

A = ParamSpec("A")
R = TypeVar("R")


class Hook(Generic[A, R]):
    def __init__(self) -> None:
        self._joined: list[Callable[A, R]] = []

    def __call__(self, function: Callable[A, R]) -> Callable[A, R]:
        self._joined.append(function)
        return function

    def each(self, *args: A.args, **kwargs: A.kwargs) -> Iterator[R]:
        """Calls them one by one, for as long as their results are read."""
        return (function(*args, **kwargs) for function in self._joined)

    def fire(self, *args: A.args, **kwargs: A.kwargs) -> list[R]:
        return list(self.each(*args, **kwargs))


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
npc_acts: Hook[[Here, Hacker, Hacker], bool] = Hook()  # with their foe; True if it has used their action

# Comings and goings.
bars_jack_in: Hook[[Here, Hacker], str] = Hook()  # gives a reason, or nothing
arrived: Hook[[Here, Hacker, str], None] = Hook()
leaving: Hook[[Here, Hacker], None] = Hook()  # before the ICE forgets them
hopping: Hook[[Here, Hacker, str], None] = Hook()  # with where to, before `leaving`
run_ending: Hook[[Here, Hacker], None] = Hook()
came_home: Hook[[Here, Hacker], None] = Hook()
alarm_raised: Hook[[Here, Hacker | None], None] = Hook()

# Decks and programs.
speed: Hook[[Here, Hacker], Parts] = Hook()
actions: Hook[[Here, Hacker], int] = Hook()  # more, or fewer
bars_program: Hook[[Here, Hacker, Copy], str] = Hook()
loaded: Hook[[Here, Hacker, Copy], None] = Hook()
rebooted: Hook[[Here, Hacker], None] = Hook()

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
