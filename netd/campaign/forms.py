"""A form for any subject: what the GM wrote, and every other field of its shape, each with its label and control."""

from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from netd.campaign.field_specs import Spec, as_text, in_words
from netd.campaign.paths import default_in
from netd.core import schedules
from netd.core.names import slug, spelt
from netd.core.shapes import read
from netd.core.timing import Schedule
from netd.story import words
from netd.story.names import Names
from netwire import gm_lines
from netwire.v1.prep_pb2 import Field, Mistake, Option

_NUMBERS = (Field.WHOLE_NUMBER, Field.DECIMAL)
_SWITCH = (Option(value="true", label="Yes"), Option(value="false", label="No"))


def form(spec: Spec, data: dict[str, Any], inherited: Any = None, names: Names | None = None) -> Field:
    whole = Field(kind=Field.GROUP, control=spec.control, written=True)
    _Former(names).fill_group(whole, spec, data, inherited)
    return whole


def mark(whole: Field, mistakes: Iterable[Mistake]) -> None:
    """Puts each on its field, or on the nearest that holds it."""
    for mistake in mistakes:
        field = whole
        for step in mistake.path:
            members = {each.key: each for each in field.fields}
            if field.kind in (Field.TEXT, Field.CHOICE) or spelt(members, step) not in members:
                break
            field = members[spelt(members, step)]
        (field.warnings if mistake.warning else field.errors).append(mistake.text)


def blank_field(key: str, spec: Spec) -> Field:
    """The control for a value, with no value in it."""
    field = Field(key=key, label=spec.label or in_words(key), help=spec.help, control=spec.control)
    field.MergeFrom(Field(least=spec.least, most=spec.most))
    _offer(field, spec.keys or spec)
    field.kind = Field.CHOICE if field.choices else Field.NUMBER if spec.control in _NUMBERS else Field.TEXT
    return field


def _offer(field: Field, spec: Spec) -> None:
    options = [
        Option(value=each, label=spec.option_labels.get(each) or in_words(each) or "None") for each in spec.options
    ]
    field.options.extend(_SWITCH if spec.control == Field.SWITCH else options)
    field.choices.extend(each.value for each in field.options)
    if spec.refers and not spec.refers.after:
        field.lookup.lists.extend(spec.refers.lists)
        field.lookup.only.extend(spec.only)
        field.lookup.open = spec.refers.open


class _Former:
    def __init__(self, names: Names | None) -> None:
        self._names = names

    def field(self, key: str, spec: Spec, data: Any, default: Any = None) -> Field:
        written = data is not None
        shown = spec.long(raw := data if written else default)
        is_short = bool(spec.short and isinstance(raw, str))
        field = blank_field(key, spec.members[spec.short] if is_short else spec)
        field.label, field.written = spec.label or key, written
        field.default_value = _gist(default)
        if isinstance(shown, list) or (shown is None and spec.is_list):
            field.kind, field.control = Field.LIST, Field.ITEMS
            self._fill_members(field, spec, {str(at): each for at, each in enumerate(shown or [None] * spec.length, 1)})
        elif spec.shape and (shown is None or isinstance(shown, dict)):
            if is_short:
                field.value = raw
            else:
                field.kind = Field.GROUP
            field.absent = shown is None and not spec.required
            if not field.absent:  # a shape may hold one of its own kind, so one that is not there stays shut
                self.fill_group(field, spec, (shown or {}) if written else {}, None if written else shown)
        elif isinstance(shown, dict) or (shown is None and spec.keys):
            field.kind, field.control = Field.TABLE, Field.ENTRIES
            self._fill_members(field, spec, shown or {})
        else:
            field.value = "" if shown is None else as_text(shown)
            if spec.shape or spec.member:  # a mistake, which the GM must be able to see and to remove
                field.kind, field.control = Field.TEXT, Field.LINE
        with suppress(ValueError):  # the field's errors say why
            self._put_in_words(field, spec, shown)
        return field

    def fill_group(self, field: Field, spec: Spec, data: dict[str, Any], inherited: Any) -> None:
        """In the shape's order, and then any keys that it does not have."""
        written = {slug(key): key for key in data}
        for key, member in spec.members.items():
            own = written.pop(slug(key), key)
            if not member.in_play:
                default = default_in(spec, inherited, key)
                field.fields.append(self.field(own, member, data.get(own), default))
                field.fields[-1].required = member.required and default is None
        field.fields.extend(
            self.field(key, Spec(), data[key] or "") for name, key in written.items() if name not in spec.elsewhere
        )

    def _fill_members(self, field: Field, spec: Spec, members: dict[str, Any]) -> None:
        member = spec.member or Spec()
        for key, each in members.items():
            field.fields.append(
                self.field(key, member, each if field.written else None, None if field.written else each)
            )
            field.fields[-1].required = bool(spec.length)
        if spec.length:
            return
        field.member.CopyFrom(blank_field("", member.members[member.short] if member.short else member))
        if spec.is_list:
            field.choices.extend(field.member.choices)
        if not (member.short and spec.is_list):
            field.blank = "{}" if member.shape or member.keys else "[]" if member.is_list else ""

    def _put_in_words(self, field: Field, spec: Spec, shown: Any) -> None:
        if spec.control == Field.SCHEDULE and shown:
            field.words = schedules.in_words(read(spec.shape, deepcopy(shown)))
        elif spec.control == Field.CRON and isinstance(shown, str) and shown:
            field.words = schedules.in_words(read(Schedule, {"cron": shown}))
        elif spec.control == Field.ACTION and isinstance(shown, str):
            line = gm_lines.parse(shown)
            field.words = words.action(self._names, line) if self._names else line.in_words
            field.action.usage = line.form.usage
            field.action.slots.update(line.slots)
        elif field.control == Field.SWITCH and field.value:
            field.value = as_text(read(bool, field.value))
        elif field.control == Field.PICK and slug(field.value) in spec.options:
            field.value = slug(field.value)


def _gist(default: Any) -> str:
    """A default that is short enough to be said."""
    if isinstance(default, list) and all(isinstance(each, str) for each in default):
        return ", ".join(default)
    return default if isinstance(default, str) else ""
