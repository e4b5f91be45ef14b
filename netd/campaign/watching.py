"""What a check has looked at in the world. While none of that changes, the check would find the same again.

A rule set's check of a fort may read anything, so it is not asked what it depends on. It is given a stand-in for the
world, which notes each question: a field of the world, or one lookup in the directory of forts. Any other use of the
directory counts as reading the whole field.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from pydantic_core import to_json

from netd.core.listings import Directory, FortListing
from netd.core.prep import World

Question = tuple[str, ...]  # the name of a field of the world; or of a method of the directory, with its arguments

_FIELDS = frozenset(each.name for each in fields(World))


class LookedAt(NamedTuple):
    questions: list[Question]
    answers: str  # a digest of them all


class Watcher:
    """For a world that does not change meanwhile."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.asked: set[Question] = set()
        self._digests: dict[str, str] = {}

    def watch(self) -> World:
        """A stand-in for the world, for one check."""
        self.asked = set()
        return _WatchedWorld(self)

    def looked_at(self) -> LookedAt:
        """By the latest check."""
        questions = sorted(self.asked)
        return LookedAt(questions, self._answers(questions))

    def is_unchanged(self, looked_at: LookedAt) -> bool:
        return self._answers(looked_at.questions) == looked_at.answers

    def _answers(self, questions: list[Question]) -> str:
        return hashlib.sha256(repr([self._answer(*each) for each in questions]).encode()).hexdigest()[:32]

    def _answer(self, subject: str, *arguments: str) -> object:
        if arguments:
            return getattr(self.world.forts, subject)(*arguments)
        if subject not in self._digests:
            self._digests[subject] = hashlib.sha256(to_json(getattr(self.world, subject))).hexdigest()
        return self._digests[subject]


class _WatchedWorld(World):
    def __new__(cls, watcher: Watcher | None = None, **values: Any) -> Any:
        return super().__new__(cls) if watcher else World(**values)  # as `dataclasses.replace` makes one

    def __init__(self, watcher: Watcher) -> None:
        self._watcher, self._forts = watcher, _WatchedForts(watcher)

    def __getattribute__(self, name: str) -> Any:
        if name not in _FIELDS:
            return super().__getattribute__(name)
        if name == "forts":
            return self._forts
        self._watcher.asked.add((name,))
        return getattr(self._watcher.world, name)


class _WatchedForts(Directory):
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def __getattr__(self, name: str) -> Any:
        """Reached for `rows` and `unusual`, on which every method that is not below is built."""
        if name not in ("rows", "unusual"):
            raise AttributeError(name)
        self._watcher.asked.add(("forts",))
        return getattr(self._watcher.world.forts, name)

    def _ask(self, method: str, *arguments: str) -> Any:
        self._watcher.asked.add((method, *arguments))
        return getattr(self._watcher.world.forts, method)(*arguments)

    def __getitem__(self, fort: str) -> FortListing:
        listing: FortListing | None = self._ask("get", fort)
        if not listing:
            raise KeyError(fort)
        return listing

    def __contains__(self, fort: object) -> bool:
        return isinstance(fort, str) and bool(self._ask("__contains__", fort))

    def city(self, fort: str) -> str:
        return self[fort].city

    def ids_in(self, city: str) -> Sequence[str]:
        return list(self._ask("ids_in", city))

    def private_ends(self, fort: str) -> list[str]:
        return list(self._ask("private_ends", fort))

    def id_of(self, name: str, city: str, square: str) -> str:
        return str(self._ask("id_of", name, city, square))
