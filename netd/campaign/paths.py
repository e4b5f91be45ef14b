"""Changing prep as it was written, by a path of keys and of places in lists, which are counted from 1."""

from collections.abc import Sequence
from typing import Any

from netd.campaign.field_specs import Spec
from netd.core.names import spelt

APPEND = "+"
NOTHING: Any = object()  # to put it is to remove


def default_in(spec: Spec, inherited: Any, key: str) -> Any:
    """What a member of a group stands at while it is not written, as the GM would write that."""
    if isinstance(inherited, dict) and (found := inherited.get(spelt(inherited, key))) is not None:
        return found
    return spec.child(key).written(spec.child(key).default)


def put(spec: Spec, entry: dict[str, Any], path: Sequence[str], value: Any, inherited: Any = None) -> None:
    """Changes the entry in place. A default that is changed in one part is first written out. Raises ValueError.

    `inherited` has the keys that the entry takes from elsewhere, unless it has them itself.
    """
    if not path or not all(path):
        raise ValueError("A change needs a path, such as files.1.lock.")

    def change(spec: Spec, holder: Any, steps: Sequence[str], inherited: Any) -> None:
        step, *rest = steps
        inner, default = spec.child(step), default_in(spec, inherited, step) if spec.shape and rest else None
        key = _slot(holder, step, path, add=value is not NOTHING or bool(default))
        if not rest:
            if value is NOTHING:
                del holder[key]
            else:
                holder[key] = value
            return
        was = holder[key]
        part = unshared(inner.long(default if was is None else was))
        if part is None:
            part = [] if inner.is_list or rest[0] == APPEND else {}
        change(inner, part, rest, None)
        holder[key] = part if was is None or type(was) is type(part) else _shortened(inner, part)

    change(spec, entry, path, inherited)


def _shortened(spec: Spec, part: Any) -> Any:
    """What was written in a shorthand stays in it, while that can say it."""
    if spec.short and list(part) == [spec.short]:
        return part[spec.short]
    return part[0] if spec.is_list and len(part) == 1 and spec.long(part[0]) == part else part


def _slot(holder: Any, step: str, path: Sequence[str], *, add: bool) -> Any:
    """The key or index that a step of a path names. With `add`, a new one is made, holding None."""
    if isinstance(holder, dict) and (add or spelt(holder, step) in holder):
        holder.setdefault(key := spelt(holder, step), None)
        return key
    if isinstance(holder, list) and step == APPEND and add:
        holder.append(None)
        return -1
    if isinstance(holder, list) and step.isdecimal() and 1 <= int(step) <= len(holder):
        return int(step) - 1
    advice = f" That list has {len(holder)}, counted from 1; {APPEND} adds one." if isinstance(holder, list) else ""
    raise ValueError(f"There is no '{step}' in '{'.'.join(path)}'.{advice}")


def value_at(data: Any, key: str) -> Any:
    """Of a key in any letter case. None if the data has no such key, or no keys at all."""
    return data.get(spelt(data, key)) if isinstance(data, dict) else None


def unshared(data: Any) -> Any:
    """A copy in which what an alias repeats can be changed in one place alone."""
    if isinstance(data, dict):
        return {key: unshared(value) for key, value in data.items()}
    return [unshared(each) for each in data] if isinstance(data, list) else data
