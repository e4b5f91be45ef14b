"""Changing a state from outside the rules: one value by its path, or all that a change of prep implies."""

import json
from collections.abc import Iterator
from typing import Any

from netd.core.names import slug, suggest
from netd.core.shapes import codec, read

_ABSENT: Any = object()


def plain(kind: Any, value: Any) -> Any:
    return codec(kind).dump_python(value, mode="json")


def _children(data: Any) -> dict[str, Any]:
    """The key or index of each child of a mapping or a list, by its name in a path."""
    if isinstance(data, dict):
        return {slug(key): key for key in data}
    if isinstance(data, list):
        by_id = _by_id(data)
        return {slug(name): index for index, name in enumerate(by_id or map(str, range(1, len(data) + 1)))}
    return {}


def _by_id(items: list[Any]) -> dict[str, Any] | None:
    """The items by their ids, if each has its own."""
    found = {item["id"]: item for item in items if isinstance(item, dict) and isinstance(item.get("id"), str)}
    return found if len(found) == len(items) else None


def values(data: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Every value that can be set, with its path."""
    if isinstance(data, dict) or (isinstance(data, list) and any(isinstance(each, dict) for each in data)):
        for name, key in _children(data).items():
            yield from values(data[key], f"{path}.{name}" if path else name)
    else:
        yield path, data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)


def with_value(kind: Any, state: Any, path: str, text: str) -> Any:
    """A copy of the state with one value changed, as in `deck.speed` or `files.ledger.lock`. Raises ValueError."""
    top = plain(kind, state)
    parent, key, data = None, None, top
    for step in path.split("."):
        children = _children(data)
        if slug(step) not in children:
            raise ValueError(f"There is no '{step}' in '{path}'.{suggest(slug(step), children)}")
        parent, key = data, children[slug(step)]
        data = data[key]
    assert parent is not None
    if isinstance(data, list) and not {"{", '"'} & set(text) and text != "null":
        parent[key] = [each.strip() for each in text.strip("[]").split(",") if each.strip()]
    elif text == "null" or isinstance(data, list | dict):
        try:
            parent[key] = json.loads(text)
        except (json.JSONDecodeError, RecursionError):
            raise ValueError(f"'{path}' holds several values. Set one by its own path, or give all as JSON.") from None
    else:
        parent[key] = "" if text == '""' else text
    return read(kind, top)


def merged(kind: Any, old: Any, new: Any, state: Any) -> Any:
    """The state, changed wherever `new` differs from `old`, and otherwise as play has left it."""
    return read(kind, _merge(plain(kind, old), plain(kind, new), plain(kind, state)))


def _merge(old: Any, new: Any, now: Any) -> Any:
    if old == new:
        return now
    if all(isinstance(each, dict) for each in (old, new, now)):
        keys = dict.fromkeys([*now, *new])
        results = {key: _merge(*(each.get(key, _ABSENT) for each in (old, new, now))) for key in keys}
        return {key: value for key, value in results.items() if value is not _ABSENT}
    if all(isinstance(each, list) for each in (old, new, now)):
        keyed = [_by_id(each) for each in (old, new, now)]
        if None not in keyed:
            return list(_merge(*keyed).values())
        if now != old:  # play has added to the list or taken from it
            kept = [each for each in now if each in new or each not in old]
            return kept + [each for each in new if each not in old and each not in kept]
    return new
