"""The places where prep, as it was written, names something else. The shapes' hints say which fields do."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from netd.campaign import paths
from netd.campaign.field_specs import Spec
from netd.core.names import slug
from netd.story.names import SLOT_KINDS
from netwire import gm_lines
from netwire.v1.prep_pb2 import Field

_LISTS = {"system": ("fort", "ldl"), "NPC": ("runner",)}
_PACKET = "packet:"


class Reference(NamedTuple):
    path: tuple[str, ...]
    trail: tuple[tuple[Spec, Any], ...]  # each step's spec, and the list or mapping that the step is taken in
    lists: tuple[str, ...]
    name: str  # as it is written
    firm: bool  # it must be on one of the lists
    word: int | None = None  # in a trigger's line, which word it is
    is_key: bool = False
    prefix: str = ""  # that stands before the name


def slot_lists(slot: str) -> tuple[str, ...]:
    """What a slot of one of the GM's lines may name."""
    kind = SLOT_KINDS.get(slot) or {"FILE": "file", "FLAG": "flag"}.get(slot, "")
    return _LISTS.get(kind, (kind,) * bool(kind))


def references(spec: Spec, data: Any, path: tuple[str, ...] = (), trail: Any = ()) -> Iterator[Reference]:
    data = spec.long(data)
    if isinstance(data, str):
        if (refers := spec.refers) and data and data.casefold().startswith(refers.after):
            yield Reference(path, trail, refers.lists, data[len(refers.after) :], not refers.open, prefix=refers.after)
        elif spec.control == Field.ACTION:
            for lists, name, word, prefix in _in_line(data):
                yield Reference(path, trail, lists, name, firm=False, word=word, prefix=prefix)
    elif isinstance(data, dict | list) and (spec.shape or spec.member):
        members = data.items() if isinstance(data, dict) else ((str(at), each) for at, each in enumerate(data, 1))
        for key, value in members:
            inner = spec.child(key)
            at, longer = (*path, key), (*trail, (inner, data))
            yield from references(inner, value, at, longer)
            if spec.keys and (refers := spec.keys.refers):
                yield Reference(at, longer, refers.lists, key, not refers.open, is_key=True)


def repoint(spec: Spec, entry: dict[str, Any], reference: Reference, name: str) -> None:
    """Makes a reference in the entry name something else."""
    path, inner = reference.path[: -1 if reference.is_key else None], spec
    held: Any = entry
    for step in path:
        held = inner.long(held)
        inner, held = inner.child(step), held[int(step) - 1 if isinstance(held, list) else step]
    if reference.is_key:
        held = {name if at == reference.path[-1] else at: value for at, value in inner.long(held).items()}
    elif (word := reference.word) is None:
        held = reference.prefix + name
    else:
        line = held.split()
        line[word] = reference.prefix + name + line[word][len(reference.prefix + reference.name) :]
        held = " ".join(line)
    paths.put(spec, entry, path, held)


def cut_for(spec: Spec, reference: Reference) -> tuple[str, ...]:
    """The path of the smallest part that can be taken out with the reference. Empty if that is the whole entry."""
    holders = [spec, *(each for each, _ in reference.trail)]
    for depth in range(len(reference.path), 0, -1):
        own, holder = holders[depth], holders[depth - 1]
        is_short = depth == len(reference.path) and own.refers and holder.short == slug(reference.path[-1])
        if not (own.required or own.essential or holder.length or is_short):
            return reference.path[:depth]
    return ()


def _in_line(text: str) -> Iterator[tuple[tuple[str, ...], str, int, str]]:
    """An order that no form spells out may name a program or anything else, in any word but its first."""
    text = " ".join(text.split())
    with suppress(ValueError):
        line = gm_lines.parse(text)
        if line.form.name == "owner":  # the rest is an order for a system
            yield ("owner",), line.slots["OWNER"], 1, ""
            yield from (each for each in _in_line(f"system - {line.order}") if each[2] > 1)
            return
        found = line.form.pattern.fullmatch(text)
        assert found
        for slot, value in line.slots.items():
            first = text[: found.start(slot)].count(" ")
            if slot == "ORDER":
                words = enumerate(value.split()[1:], first + 1)
                yield from ((("fort", "ldl", "flow", "runner", "program"), word, at, "") for at, word in words)
            elif (lists := slot_lists(slot)) and "{" not in value:
                yield lists, value.partition(".")[0] if slot == "TRIGGER" else value, first, ""
            elif slot == "GOAL" and value.casefold().startswith(_PACKET):
                yield ("flow",), value.split()[0][len(_PACKET) :], first, _PACKET
