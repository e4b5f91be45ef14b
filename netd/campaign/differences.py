"""How two versions of a piece of prep differ, in the words of its form."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from netd.campaign.field_specs import Spec
from netd.core import schedules
from netwire.v1.prep_pb2 import Field

_LONGEST_SAID = 40  # characters of a value


def differences(spec: Spec, old: Any, new: Any, where: str = "") -> Iterator[str]:
    """Of two values that a shape holds. Each is a sentence, such as "Files, Ledger, Lock changes from 9 to 3"."""
    if old == new:
        return
    if spec.shape and spec.control != Field.SCHEDULE and None not in (old, new):
        for member in spec.members.values():
            was, now = (getattr(each, member.attribute) for each in (old, new))
            yield from differences(member, was, now, f"{where}, {member.label}".removeprefix(", "))
    elif spec.member and not spec.length and None not in (old, new):
        yield from _in_members(spec.member, _by_name(spec.member, old), _by_name(spec.member, new), where)
    elif spec.control == Field.SWITCH and None not in (old, new):
        yield f"{where} is turned {'on' if new else 'off'}"
    else:
        was, now = _said(spec, old), _said(spec, new)
        if old in (None, ""):
            yield f"{where} is set to {now}" if now else f"{where} is added"
        elif new in (None, ""):
            yield f"{where} is removed{f' (it was {was})' * bool(was)}"
        else:
            yield f"{where} changes{f' from {was} to {now}' * bool(was and now)}"


def _in_members(spec: Spec, old: dict[str, Any], new: dict[str, Any], where: str) -> Iterator[str]:
    yield from (f"{where}: {name} is removed" for name in old if name not in new)
    for name, value in new.items():
        if name in old:
            yield from differences(spec, old[name], value, f"{where}, {name}")
        else:
            yield f"{where}: {name} is added"
    if [name for name in old if name in new] != [name for name in new if name in old]:
        yield f"{where}: the order changes"


def _by_name(spec: Spec, members: Any) -> dict[str, Any]:
    if isinstance(members, dict):
        return {str(key): each for key, each in members.items()}
    found, seen = {}, Counter[str]()
    for each in members:
        seen[name := _name(spec, each) or "one"] += 1
        found[name if seen[name] == 1 else f"{name} ({seen[name]})"] = each
    return found


def _name(spec: Spec, value: Any) -> str:
    """Of a member of a list: its own name, or else its first value."""
    if not spec.shape or spec.control == Field.SCHEDULE:
        return _said(spec, value)
    first = spec.members.get("name") or next(iter(spec.members.values()))
    return _said(first, getattr(value, first.attribute))


def _said(spec: Spec, value: Any) -> str:
    """Empty for one that is too much to say."""
    if value is not None and spec.control == Field.SCHEDULE:
        return f'"{schedules.in_words(value)}"'
    written = spec.written(value)
    if spec.keys and isinstance(written, dict):
        written = [f"{key} {each}".strip() for key, each in written.items()]
    if isinstance(written, list) and all(isinstance(each, str) for each in written):
        written = " and ".join(written)
    return written if isinstance(written, str) and len(written) <= _LONGEST_SAID and "\n" not in written else ""
