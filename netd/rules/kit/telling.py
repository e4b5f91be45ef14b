"""Logging what happens in every game, where one game may have its own kind of event for it."""

from typing import Any, TypedDict

from netd.core.events import Kind
from netd.core.here import AnyHere, Readers
from netd.core.state import Runner


class Telling(TypedDict, total=False):
    """How a game wants a happening told."""

    to: Readers  # in place of the runner whom it is about
    loud: bool
    kind: Kind | None  # the game's own kind for it, or None if the game has other events that say enough


def tell(here: AnyHere, common: Kind, text: str, about: Runner | None, how: Telling, **fields: Any) -> None:
    """A game's own kind gets those of the fields that it declares, and the common kind follows it as an echo."""
    if kind := how.get("kind", common):
        declared = {key: value for key, value in fields.items() if key in kind.fields}
        here.tell(kind, text, how.get("to", about or ()), about=about, loud=how.get("loud"), **declared)
    if kind is not common:
        here.echo(common, text, about, **{key: value for key, value in fields.items() if key in common.fields})
