"""Options as a view shows them: the offers, what cannot be done, and the shop.

Most are the same from one view to the next, so each is serialized once, under a key that holds all its fields.
Serialized messages that are joined are read as one, with their lists joined.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from netd.core import limits
from netd.core.here import AnyHere
from netd.core.names import titled
from netd.core.options import FREE, Blank, Choice, Option
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer, Verb, View, Ware

_BLANK_FIELDS = ("name", "form", "example", "choices", "preset", "least", "most", "price")
_AS_THEY_ARE = ("thing", "odds", "intent", "goal", "price", "per", "pays", "warning", "confirm", "reason")
_OFFER_FIELDS = ("line", "group", "free", "route", "facts", *_AS_THEY_ARE)
_DEAL_FIELDS = ("line", "label", "price", "warning", "confirm", "reason")

_as_they_are, _is_last = attrgetter(*_AS_THEY_ARE), attrgetter("is_last")

Key = tuple[Any, ...]


class Drawn(NamedTuple):
    """An option, with nothing left in it of the state that it was listed from."""

    label: str
    fact: str  # the first
    is_last: bool  # as those that ask for confirmation are
    is_offered: bool
    fields: Key
    blank: Key | None
    serialized: bytes
    deals: Sequence[tuple[Key, Key]]  # each after its ware


def draw(here: AnyHere, word: str, group: Offer.Group, option: Option, brief: bool) -> Drawn:
    """`word` and `group` are its verb's. A `brief` one has only what a bot reads."""
    line, facts = f"{word} {option.words}".strip(), tuple(option.facts)
    group = group if option.group is None else option.group
    fields = (line, group, option.takes == FREE, tuple(option.route), facts, *_as_they_are(option))
    blank = _blank_key(here, option.blank, brief or bool(option.wares)) if option.blank else None
    return Drawn(
        option.label,
        facts[0] if facts else "",
        bool(option.confirm),
        not option.reason,
        fields,
        blank,
        _offer(option.label, fields, blank),
        list(_deals(line, option, option.wares())) if option.wares and not brief else (),
    )


def serialize(listed: list[Drawn], brief: bool) -> bytes:
    """A View with these options."""
    listed = sorted(listed, key=_is_last)
    parts = [
        each.serialized if label is each.label else _offer(label, each.fields, each.blank)
        for each, label in zip(listed, _labels(listed), strict=True)
        if each.is_offered or not brief
    ]
    shop: dict[Key, list[Key]] = {}
    for each in listed:
        for ware, deal in each.deals:
            shop.setdefault(ware, []).append(deal)
    return b"".join([*parts, *(_ware(*ware, tuple(deals)) for ware, deals in shop.items())])


def _labels(options: Sequence[Drawn]) -> list[str]:
    """Labels that would be alike are told apart by their first facts if those differ, and otherwise by a number."""
    labels = [each.label for each in options]
    if len(taken := set(labels)) == len(labels):
        return labels
    for label in [label for label, count in Counter(labels).items() if count > 1]:
        alike = [place for place, each in enumerate(options) if each.label == label]
        marks = [options[place].fact for place in alike]
        if not all(marks) or len(set(marks)) < len(marks):
            marks = ["", *map(str, range(2, len(alike) + 1))]
        for place, mark in zip(alike, marks, strict=True):
            while mark and labels[place] in taken:
                labels[place] += f" ({mark})"
            taken.add(labels[place])
    return labels


def _blank_key(here: AnyHere, blank: Blank, brief: bool) -> Key:
    fields = (blank.name, blank.kind, blank.example, tuple(blank.choices), blank.preset, blank.least, blank.most)
    on_the_chart = blank.kind == view_pb2.Blank.SYSTEM and len(blank.choices) > limits.SYSTEMS_DESCRIBED
    described = not (brief or on_the_chart) and (blank.details or blank.choices)
    details = tuple(blank.details() if blank.details else _named(here, blank)) if described else ()
    parts = tuple([_blank_key(here, each, brief) for each in blank.parts]) if blank.parts else ()
    return (*fields, blank.price), details, parts


def _named(here: AnyHere, blank: Blank) -> Iterator[Choice]:
    """For choices that a rule set does not describe. Systems are named on the chart."""
    for name in () if blank.kind == view_pb2.Blank.SYSTEM else blank.choices:
        gear = here.catalogue.get(name)
        yield Choice(name, gear.name, gear.text) if gear else Choice(name, titled(name))


def _blank(fields: Key, details: tuple[Choice, ...], parts: tuple[Key, ...]) -> view_pb2.Blank:
    blank = view_pb2.Blank(
        **dict(zip(_BLANK_FIELDS, fields, strict=True)),
        details=[each._asdict() for each in details],
        parts=[_blank(*each) for each in parts],
    )
    blank.kind = blank.form if blank.form <= blank.SYSTEM else blank.TEXT  # the first clients fail on any other
    return blank


@lru_cache(maxsize=1024)
def _offer(label: str, fields: Key, blank: Key | None) -> bytes:
    offer = Offer(label=label, **dict(zip(_OFFER_FIELDS, fields, strict=True)), blank=_blank(*blank) if blank else None)
    offer.purpose = offer.intent
    if offer.intent > Offer.WATCH:  # the first clients fail on it
        offer.intent = Offer.NONE
    return (View(unavailable=[offer]) if offer.reason else View(offers=[offer])).SerializeToString()


def _deals(line: str, option: Option, wares: Iterable[Choice]) -> Iterator[tuple[Key, Key]]:
    for ware in wares:
        deal = f"{line} {ware.id}", option.label, ware.price, ware.warning or option.warning, ware.confirm, ware.reason
        yield (ware.id, ware.name, ware.text, ware.facts, ware.kind), deal


@lru_cache(maxsize=1024)
def _ware(ware: str, name: str, text: str, facts: tuple[str, ...], kind: str, deals: tuple[Key, ...]) -> bytes:
    ways = [Ware.Deal(**dict(zip(_DEAL_FIELDS, each, strict=True))) for each in deals]
    return View(shop=[Ware(id=ware, name=name, text=text, facts=facts, kind=kind, deals=ways)]).SerializeToString()


@lru_cache(maxsize=256)
def verb_help(*texts: tuple[str, str]) -> bytes:
    return View(verbs=[Verb(word=word, help=text) for word, text in texts]).SerializeToString()
