"""Drafting a virus between runs. It costs nothing until it is built."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from netd.core.names import plural, slug
from netd.core.orders import FREE, Blank, Choice, Option, Refused, Verbs, choice
from netd.rules import kit
from netd.rules.portfolio import designs, readied, shop
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Hacker, Here, Sheet, Step, Virus
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.WORKSHOP)

DRAFT = "draft"  # the id of its row on the sheet

_NAME_CHARS = 40


def present(runner: Hacker) -> Virus:
    if not (draft := shop.at_home(runner).draft):
        raise Refused("Start with 'draft', like: draft basic")
    return draft


def _show(here: Here, runner: Hacker, draft: Virus) -> None:
    runner.sheet.draft = draft
    text = f"{draft.name}: {designs.describe(here.world, draft)}"
    here.tell(Events.draft, text, runner, dc=designs.dc(here.world, draft))


def _names_in_use(sheet: Sheet) -> list[str]:
    return [virus.id for virus in (*sheet.samples, *sheet.viruses, *([sheet.project.virus] if sheet.project else []))]


@verbs.verb("draft")
def draft(here: Here, runner: Hacker) -> Iterator[Option]:
    """Start the design of a virus, in place of any other draft. Then 'add' to it, and 'build' it."""
    sheet = shop.at_home(runner)

    def begin(kind: str) -> None:
        taken = _names_in_use(sheet)
        names = (f"{here.catalogue[kind].name[:30]} {number}" for number in range(1, len(taken) + 2))
        name = next(name for name in names if slug(name) not in taken)
        _show(here, runner, Virus(name=name, type=kind, author=runner.id))

    kinds = kit.catalogue.of_kind(here.world, "virus")
    blank = choice("type", kinds, describe=partial(kit.catalogue.describe, here))
    ask = f"Start afresh? Your draft of {sheet.draft.name} will be lost." if sheet.draft else ""
    yield Option("", "Draft a virus", begin, takes=FREE, blank=blank, confirm=ask)


def _with(here: Here, virus: Virus, name: str) -> Virus:
    """The draft with one more part. An action for which there is no room becomes a spare."""
    wider = deepcopy(virus)
    match here.catalogue[name].kind:
        case "function":
            wider.functions.append(name)
        case "feat":
            wider.feats.append(name)
            wider.functions += [each for each, gear in here.catalogue.items() if gear.does == "feat"][:1]
        case "barrier":
            wider.barrier = name
        case _:
            full = len(virus.actions) >= designs.room(here.world, virus) and designs.spare_room(here.world, virus)
            (wider.spares if full else wider.actions).append(Step(hack=name))
    return wider


@verbs.verb("add")
def add(here: Here, runner: Hacker) -> Iterator[Option]:
    """Give the draft a function, one of your feats, a barrier at half price, or its next action."""
    virus, sheet = present(runner), runner.sheet
    parts = [name for name, gear in here.catalogue.items() if gear.kind == "function" and gear.does != "feat"]
    parts += [*sheet.feats, *readied.repertoire(here.world, sheet)]
    parts += [name for name, gear in here.catalogue.items() if gear.kind == "barrier" and shop.sold_to(sheet, gear)]

    def fault(name: str) -> str:
        return next(designs.faults(here.world, _with(here, virus, name)), "")

    def read(text: str) -> Virus:
        if reason := fault(name := choice("part", parts).read(text)):
            raise Refused(reason)
        return _with(here, virus, name)

    def describe(name: str) -> Choice:
        part, gear = kit.catalogue.describe(here, name), here.catalogue[name]
        price = designs.barrier_price(here.world, replace(virus, barrier=name)) if gear.kind == "barrier" else 0
        later = [f"{plural(price, 'credit')} when it is written"] * bool(price)
        return part._replace(facts=(*part.facts, *later), reason=faults[name])

    faults = {name: fault(name) for name in parts}
    if fitting := [name for name in parts if not faults[name]]:
        details = partial(map, describe, sorted(parts, key=lambda name: bool(faults[name])))
        blank = replace(choice("part", fitting), read=read, details=details)
        yield Option("", "Add to the draft", partial(_show, here, runner), DRAFT, FREE, blank=blank)


@verbs.verb("aim")
def aim(here: Here, runner: Hacker) -> Iterator[Option]:
    """Name the file or the device that the draft's last action is for."""
    virus = present(runner)
    steps = [*virus.actions, *virus.spares][-1:]

    def set_subject(subject: str) -> None:
        steps[0].subject = slug(subject[:_NAME_CHARS])[:_NAME_CHARS]
        _show(here, runner, virus)

    if steps and here.catalogue[steps[0].hack].effect in ("copy", "erase", "operate"):
        yield Option("", "Aim the last action", set_subject, DRAFT, FREE, blank=Blank("file or device", "ledger"))


@verbs.verb("name")
def name_draft(here: Here, runner: Hacker) -> Iterator[Option]:
    """Name the draft. A virus that passes as a file goes by this name."""
    virus = present(runner)

    def read(text: str) -> str:
        if not (0 < len(slug(text)) <= _NAME_CHARS and len(text) <= _NAME_CHARS):
            raise Refused(f"A name needs a letter or a digit, and has {_NAME_CHARS} characters at most.")
        if slug(text) in _names_in_use(runner.sheet):
            raise Refused("You have a virus of that name already.")
        return text

    def rename(text: str) -> None:
        virus.name, virus.id = text, slug(text)
        _show(here, runner, virus)

    yield Option("", "Name the draft", rename, DRAFT, FREE, blank=Blank("name", virus.name, read, preset=virus.name))
