"""A rule set's shipped data, with a campaign's own entries and settings laid over it."""

from copy import deepcopy
from functools import cache
from importlib import resources
from typing import Any

from netd.campaign.document import Document, parse
from netd.core.names import in_roman, slug, suggest
from netd.core.ruleset import RuleSet
from netd.core.shapes import InvalidError, Problem


@cache
def shipped(rules: RuleSet) -> tuple[dict[str, Document], Any]:
    """The catalogue's entries by id, and the default settings."""
    data = resources.files(rules.data_package) / "data"
    entries: dict[str, Document] = {}
    for file in sorted((data / "catalogue").iterdir(), key=lambda each: each.name):
        if file.name.endswith(".yaml"):
            document = parse(file.read_bytes(), f"{rules.data_package}/{file.name}")
            entries |= {slug(name): document.part(name, entry) for name, entry in (document.data or {}).items()}
    settings = data / "settings.yaml"
    return entries, parse(settings.read_bytes(), "settings.yaml").data if settings.is_file() else {}


def overlay(base: Any, changes: Any) -> Any:
    """A copy of `base` with the keys of `changes` in place of its own, in any letter case."""
    if not isinstance(changes, dict):
        return deepcopy(base if changes is None else changes)
    changed = set(map(slug, changes))
    return deepcopy({key: value for key, value in (base or {}).items() if slug(key) not in changed} | changes)


def inherit(name: str, own: dict[str, Document], stock: dict[str, Document], path: tuple[str, ...] = ()) -> Any:
    """An entry's data, over that of the entry which it is `like`, or else of the shipped one with its id."""
    data = (own.get(name) or stock[name]).data or {}
    if not isinstance(data, dict):
        return data
    like = next((slug(str(value)) for key, value in data.items() if slug(key) == "like"), "")
    data = {key: value for key, value in data.items() if slug(key) != "like"}
    if name in own and name in stock and like in ("", name):
        return overlay(inherit(name, {}, stock), data)
    if not like:
        return deepcopy(data)
    like = next((each for each in (like, in_roman(like)) if each in own or each in stock), like)
    if like not in own and like not in stock:
        raise InvalidError([Problem(("like",), f"There is no '{like}' to be like.{suggest(like, [*own, *stock])}")])
    if like in (*path, name):
        raise InvalidError([Problem(("like",), f"'like' goes round in a circle: {', '.join((*path, name, like))}.")])
    parent = inherit(like, own, stock, (*path, name))
    return overlay({key: value for key, value in parent.items() if slug(key) != "name"}, data)
