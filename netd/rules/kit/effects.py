"""Effect dispatch: from the words in a catalogue's entries to the functions that carry them out."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from netd.core.here import AnyHere
from netd.core.state import Runner

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


class Effects(dict[str, F]):
    """A game's vocabulary of effects, each with the function that carries it out."""

    def __init__(self) -> None:
        self.aims: dict[str, Callable[[Any], list[Any]]] = {}

    def effect(self, word: str, aims: Callable[[Any], list[Any]] | None = None) -> Callable[[F], F]:
        """Adds a word. `aims` lists what it could be done to, for an effect whose user has the choice."""
        if aims:
            self.aims[word] = aims
        return lambda act: self.setdefault(word, act)


def until_gone(here: AnyHere, victim: Runner | None, effects: Iterable[T]) -> Iterator[T]:
    """The effects of one blow, for as long as its victim is alive and at this node, and none is held back."""
    ruling = victim.ruling if victim else None
    for effect in effects:
        if victim and (victim.sheet.dead or victim.ruling is not ruling or not here.holds(victim)):
            return
        yield effect
