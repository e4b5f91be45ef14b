"""Messages as JSON, and the patch that turns one such JSON into another.

A patch to an object has a patch for each key that differs, and null for one that is gone. A patch to a list is the new
list, in which [start, end] stands for that slice of the old one. Anything else is its own patch.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import Message


def plain(message: Message, *, defaults: bool = True) -> dict[str, Any]:
    """Protobuf's JSON. What is inside it is shared with other results, and must not be changed."""
    rest = type(message).FromString(message.SerializeToString())
    inside: dict[str, Any] = {}
    for field, value in message.ListFields():
        if field.message_type and not field.message_type.GetOptions().map_entry:
            inside[field.name] = [_recalled(each) for each in value] if field.is_repeated else _recalled(value)
            rest.ClearField(field.name)
    own = json_format.MessageToDict(
        rest, always_print_fields_with_no_presence=defaults, preserving_proto_field_name=True
    )
    return own | inside


def plain_part(message: Message) -> dict[str, Any]:
    """With only the fields that are set, so that several can be merged."""
    return _converted_part(type(message).FromString, message.SerializeToString())


@lru_cache(maxsize=8)  # every screen is sent the same clock
def _converted_part(parse: Callable[[bytes], Message], serialized: bytes) -> dict[str, Any]:
    return plain(parse(serialized), defaults=False)


def _recalled(message: Message) -> dict[str, Any]:
    return _converted(type(message).FromString, message.SerializeToString())


@lru_cache(maxsize=4_096)  # converting is slow, and from one view to the next most of the pieces are the same
def _converted(parse: Callable[[bytes], Message], serialized: bytes) -> dict[str, Any]:
    return plain(parse(serialized))


def patch(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {key: patch(old.get(key), value) for key, value in new.items() if old.get(key) != value}
        return changed | dict.fromkeys(old.keys() - new.keys())
    if not (isinstance(old, list) and isinstance(new, list)):
        return new
    places = {id(each): place for place, each in enumerate(old)}  # equal pieces are nearly always one object
    pieces: list[Any] = []
    for each in new:
        if (place := places.get(id(each))) is None:
            pieces.append(each)
        elif pieces and isinstance(pieces[-1], list) and pieces[-1][1] == place:
            pieces[-1][1] += 1
        else:
            pieces.append([place, place + 1])
    return pieces
