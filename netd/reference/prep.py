"""The keys of the prep, with the help that the GM's forms show. Those that all games share have one page."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import yaml

from netd.campaign.field_specs import Spec, in_words
from netd.campaign.kinds import KINDS, Kind, spec_for
from netd.campaign.load import Campaign
from netd.core.names import slug
from netd.reference.markdown import GAME_LINKS, codes, table, text
from netwire.v1.prep_pb2 import Field

_ABOUT = f"""\
These are the keys that a campaign's files can have in every game. The Prep tab has a field for each, with the same
help. A key that you leave out has its default. A game's own keys and house rules are on its page:
{GAME_LINKS}."""
_LONGEST_DEFAULT = 500
_LARGEST_BOUND = 1_000  # a larger one is only a guard
_TAKES = {  # one, and several
    Field.WHOLE_NUMBER: ("a whole number", "whole numbers"),
    Field.DECIMAL: ("a number", "numbers"),
    Field.SWITCH: ("`true` or `false`", "`true` or `false`"),
    Field.DURATION: ("a length of time", "lengths of time"),
    Field.DATE: ("a date", "dates"),
    Field.CRON: ("a cron line", "cron lines"),
    Field.DICE: ("dice", "dice"),
    Field.SQUARE: ("a square", "squares"),
    Field.PERCENT: ("a percentage", "percentages"),
    Field.DRAWING: ("a drawing", "drawings"),
    Field.ACTION: ("a [line](story.md)", "[lines](story.md)"),
    Field.REFERENCE: ("a name or an id", "names or ids"),
}


def _keys(spec: Spec, held: object = None) -> dict[str, Spec]:
    """`held` has the defaults that come from a game's data."""
    return {
        key: replace(each, default=getattr(held, each.attribute), required=False) if held else each
        for key, each in spec.members.items()
        if not each.in_play
    }


def _keys_of(kind: Kind, game: Campaign) -> dict[str, Spec]:
    return _keys(spec_for(kind, game.rules), game.world.settings if kind.name == "settings" else None)


def _innermost(spec: Spec) -> Spec:
    return _innermost(spec.member) if spec.member else spec


class Common:
    """For each kind of prep, the keys that are alike in all the games."""

    def __init__(self, games: Sequence[Campaign]) -> None:
        self.keys: dict[str, dict[str, Spec]] = {}
        for kind in KINDS.values():
            first, *others = (_keys_of(kind, each) for each in games)
            self.keys[kind.name] = {
                key: spec
                for key, spec in first.items()
                if all(key in each and _likeness(each[key]) == _likeness(spec) for each in others)
            }

    def left_over(self, kind: Kind, game: Campaign) -> dict[str, Spec]:
        return {key: spec for key, spec in _keys_of(kind, game).items() if key not in self.keys[kind.name]}


def _likeness(spec: Spec) -> object:
    return spec.help, spec.default, spec.required, _takes(spec, {}), _innermost(spec).shape


def page(common: Common) -> Iterator[str]:
    yield from ("# Prep keys", _ABOUT)
    shown: dict[Any, str] = {}
    for kind in KINDS.values():
        yield from section(kind, common.keys[kind.name], shown)


def section(kind: Kind, keys: Mapping[str, Spec], shown: dict[Any, str]) -> Iterator[str]:
    """`shown` has the heading of each group of keys that the page has listed so far."""
    if keys:
        heading = kind.plural[0].upper() + kind.plural[1:]
        place = f"under `{kind.section}`" if kind.section else "at the top of campaign.yaml"
        yield from (f"## {heading}", f"{kind.help} These go {place}{f' in a {kind.within}' * bool(kind.within)}.")
        yield from _group(heading, keys, shown, with_data=kind.name == "settings")


def _group(heading: str, keys: Mapping[str, Spec], shown: dict[Any, str], with_data: bool) -> Iterator[str]:
    further = []
    for key, spec in keys.items():
        if (inner := _innermost(spec)).shape and inner.shape not in shown:
            shown[inner.shape] = f"{heading}: {key.replace('_', ' ')}"
            further.append((shown[inner.shape], _keys(inner, spec.default if with_data and inner is spec else None)))
    rows = ([f"`{key}`", _meaning(key, spec), _value(spec, shown)] for key, spec in keys.items())
    yield table(["Key", "Meaning", "Value"], rows)
    for key, spec in keys.items():
        if entries := _default_entries(spec):
            yield from (f"The default of `{key}` is:", _entries_table(_innermost(spec), entries))
    for inner_heading, inner_keys in further:
        yield f"### {inner_heading}"
        yield from _group(inner_heading, inner_keys, shown, with_data)


def _meaning(key: str, spec: Spec) -> str:
    """A help leans on its field's label, so that is shown unless the key already says it."""
    return text(spec.help) if spec.label == in_words(key) else f"**{text(spec.label)}.** {text(spec.help)}"


def _default_entries(spec: Spec) -> Mapping[str, Any]:
    """A default that is made of named groups, such as the stock decks. It gets a table of its own."""
    return spec.default or {} if spec.keys and spec.member and spec.member.shape else {}


def _entries_table(group: Spec, entries: Mapping[str, Any]) -> str:
    keys = _keys(group)
    rows = (
        [f"`{name}`", *(text(_line(each, getattr(entry, each.attribute))) for each in keys.values())]
        for name, entry in entries.items()
    )
    return table(["Id", *(f"`{key}`" for key in keys)], rows)


def _value(spec: Spec, shown: Mapping[Any, str]) -> str:
    takes = _takes(spec, shown)
    return f"{takes[0].upper()}{takes[1:]}. {_default(spec)}".strip()


def _takes(spec: Spec, shown: Mapping[Any, str], several: bool = False) -> str:
    if spec.member and spec.keys:
        return f"names, each with {_takes(spec.member, shown)}"
    if spec.member:
        return f"{'lists' if several else 'a list'} of {_takes(spec.member, shown, several=True)}"
    if spec.shape:
        return f"{'entries with' if several else 'a group of'} [these keys](#{slug(shown.get(spec.shape, ''))})"
    if spec.options:
        return f"{'any' if several else 'one'} of {codes(spec.options)}"
    words = _TAKES.get(spec.control, ("text", "texts"))[several]
    if spec.control == Field.WHOLE_NUMBER and spec.least is not None and spec.most and spec.most <= _LARGEST_BOUND:
        return f"{words} from {spec.least:,} to {spec.most:,}"
    return words


def _default(spec: Spec) -> str:
    if spec.required:
        return "It must be given."
    if _default_entries(spec):
        return "The default is in a table below."
    if spec.shape or not (line := _line(spec, spec.default)):
        return ""
    fits = len(line) <= _LONGEST_DEFAULT and "\n" not in line
    return f"Default: `{line}`" if fits else "The Prep tab shows the default."


def _line(spec: Spec, value: Any) -> str:
    """A value as the GM would write it."""
    if isinstance(written := spec.written(value), str) or not written:
        return written or ""
    line = yaml.dump(written, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6).strip()
    return re.sub(r"'([-+\w.%]+)'", r"\1", line)
