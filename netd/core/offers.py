"""Options as a view shows them: the offers, what cannot be done, and the shop.

Most are the same from one view to the next, so each is serialized once, under a key that holds all its fields.
Serialized messages that are joined are read as one, with their lists joined.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from netd.core.here import AnyHere
from netd.core.names import titled
from netd.core.options import FREE, Blank, Choice, Option
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer, Verb, View, Ware

_BLANK_FIELDS = ("name", "form", "example", "choices", "preset", "least", "most", "price")
_AS_THEY_ARE = ("thing", "odds", "intent", "goal", "price", "per", "pays", "warning", "confirm", "reason")
_OFFER_FIELDS = ("line", "label", "group", "free", "route", "facts", *_AS_THEY_ARE)
_DEAL_FIELDS = ("line", "label", "price", "warning", "confirm", "reason")

_as_they_are = attrgetter(*_AS_THEY_ARE)

Key = tuple[Any, ...]
Listed = tuple[str, Offer.Group, Option]  # with its verb's word and group


def serialize(here: AnyHere, listed: list[Listed], *, brief: bool) -> bytes:
    """A View with these options. A `brief` one has only what a bot reads."""
    listed = [each for each in listed if not each[2].confirm] + [each for each in listed if each[2].confirm]
    parts = []
    for (word, group, option), label in zip(listed, _labels([option for _, _, option in listed]), strict=True):
        if not (brief and option.reason):
            fields = (
                f"{word} {option.words}".strip(),
                label,
                group if option.group is None else option.group,
                option.takes == FREE,
                tuple(option.route),
                tuple(option.facts),
                *_as_they_are(option),
            )
            parts.append(_offer(fields, option.blank and _blank_key(here, option.blank, brief or bool(option.wares))))
    return b"".join(parts if brief else [*parts, *_shop(listed)])


def _labels(options: Sequence[Option]) -> list[str]:
    """Labels that would be alike are told apart by their first facts if those differ, and otherwise by a number."""
    labels = [each.label for each in options]
    if len(taken := set(labels)) == len(labels):
        return labels
    for label in [label for label, count in Counter(labels).items() if count > 1]:
        alike = [place for place, each in enumerate(options) if each.label == label]
        marks = [next(iter(options[place].facts), "") for place in alike]
        if not all(marks) or len(set(marks)) < len(marks):
            marks = ["", *map(str, range(2, len(alike) + 1))]
        for place, mark in zip(alike, marks, strict=True):
            while mark and labels[place] in taken:
                labels[place] += f" ({mark})"
            taken.add(labels[place])
    return labels


def _blank_key(here: AnyHere, blank: Blank, brief: bool) -> Key:
    fields = (blank.name, blank.kind, blank.example, tuple(blank.choices), blank.preset, blank.least, blank.most)
    described = not brief and (blank.details or blank.choices)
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
def _offer(fields: Key, blank: Key | None) -> bytes:
    offer = Offer(**dict(zip(_OFFER_FIELDS, fields, strict=True)), blank=_blank(*blank) if blank else None)
    offer.purpose = offer.intent
    if offer.intent > Offer.WATCH:  # the first clients fail on it
        offer.intent = Offer.NONE
    return (View(unavailable=[offer]) if offer.reason else View(offers=[offer])).SerializeToString()


def _shop(listed: list[Listed]) -> Iterator[bytes]:
    deals: dict[Key, list[Key]] = {}
    for word, _, option in listed:
        for ware in option.wares() if option.wares else ():
            order = f"{word} {option.words}".strip()
            deal = (
                f"{order} {ware.id}",
                option.label,
                ware.price,
                ware.warning or option.warning,
                ware.confirm,
                ware.reason,
            )
            deals.setdefault((ware.id, ware.name, ware.text, ware.facts, ware.kind), []).append(deal)
    return (_ware(*ware, tuple(ways)) for ware, ways in deals.items())


@lru_cache(maxsize=1024)
def _ware(ware: str, name: str, text: str, facts: tuple[str, ...], kind: str, deals: tuple[Key, ...]) -> bytes:
    ways = [Ware.Deal(**dict(zip(_DEAL_FIELDS, each, strict=True))) for each in deals]
    return View(shop=[Ware(id=ware, name=name, text=text, facts=facts, kind=kind, deals=ways)]).SerializeToString()


@lru_cache(maxsize=256)
def verb_help(*texts: tuple[str, str]) -> bytes:
    return View(verbs=[Verb(word=word, help=text) for word, text in texts]).SerializeToString()
