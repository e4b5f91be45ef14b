"""Designing a program between runs. Each change is priced at once, and costs nothing until it is written."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from netd.core.names import slug
from netd.core.orders import FREE, Blank, Choice, Option, Refused, choice, number
from netd.core.shapes import Problem
from netd.rules import kit
from netd.rules.cp2020.model import Events, Hacker, Here, Sheet, World, flaws, hooks, programs, when
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import bench, coding, market, pricing, sections
from netd.rules.cp2020.workshop.bench import DRAFT
from netd.rules.cp2020.workshop.pricing import FUNCTIONS, ICONS, OPTIONS
from netwire.v1 import view_pb2
from netwire.v1.view_pb2 import Offer

_NAME_CHARS = 30
_LOOKS_CHARS = 60
_USUAL_STRENGTH = 3
_BUGS = [name for name in pricing.CHOSEN_BUGS if name != "conflicts"] + pricing.CONFLICTS


def present(runner: Hacker) -> Design:
    if not (draft := bench.at_home(runner).draft):
        raise Refused("Start with 'draft', like: draft intrusion")
    return draft


def summary(design: Design) -> str:
    price = pricing.price(design)
    return f"difficulty {price.difficulty}, {price.mu} MU, {price.hours} hours, worth {price.cost:,}eb"


def _show(here: Here, runner: Hacker, design: Design) -> None:
    runner.sheet.workshop.draft = design = replace(design, sections=[], true_copies=here.settings.workshop.true_copies)
    text = f"{design.name}: {summary(design)} ({pricing.working(design)}). {coding.describe(here.catalogue, design)}"
    here.tell(Events.draft, text, runner, **pricing.price(design)._asdict())


def _change(
    here: Here, runner: Hacker, words: str, label: str, blank: Blank, change: Callable[[str], Design]
) -> Iterator[Option]:
    """An order that changes the draft. It offers the choices that leave a sound design, and explains the others."""

    def fault(value: str) -> str:
        return next(coding.faults(here.catalogue, change(value)), "")

    def read(text: str) -> Design:
        if reason := fault(value := str(blank.read(text))):
            raise Refused(reason)
        return change(value)

    def details() -> list[Choice]:
        told = (each._replace(reason=faults[each.id]) for each in (blank.details() if blank.details else ()))
        return sorted(told, key=lambda each: bool(each.reason))

    faults = {each: fault(each) for each in blank.choices}
    sound = [each for each, reason in faults.items() if not reason]
    if sound or not blank.choices:
        checked = replace(
            blank, read=read, choices=sound, details=details, example=sound[0] if sound else blank.example
        )
        yield Option(words, label, partial(_show, here, runner), DRAFT, FREE, checked)


def _describe(part: str) -> Choice:
    if part in ICONS:
        kind, points, text = "Icon", ICONS[part], "has no icon" if part == "none" else f"has a {part} icon"
    elif found := FUNCTIONS.get(part) or OPTIONS.get(part):
        kind, points, text = "Function" if part in FUNCTIONS else "Option", found.difficulty, found.text
    else:
        kind, points, text = "Bug", flaws.BUGS[flaws.kind_of(part)].difficulty, flaws.describe(part)
    return Choice(part, programs.heading(part), f"It {text}.", (f"difficulty {points:+}",), kind)


def _part(what: str, names: list[str]) -> Blank:
    return replace(choice(what, names, describe=_describe), read=lambda text: pricing.read_part(text, what, names))


def _program(here: Here, names: list[str]) -> Blank:
    return choice("program", names, describe=partial(kit.catalogue.describe, here))


def _known_models(here: Here, runner: Hacker) -> list[str]:
    names = [*market.wares(here), *(copy.program for copy in bench.owned(runner))]
    return [name for name in dict.fromkeys(names) if name in here.catalogue and here.catalogue[name].functions]


@hooks.verb("draft", when=when.at_home, group=Offer.WORKSHOP)
def draft(here: Here, runner: Hacker) -> Iterator[Option]:
    """Start the design of a program, in place of any other draft: from a function, like another (draft like hellhound),
    or from your notes (draft again NAME). Then 'add' to it, and 'write' it."""
    workshop = bench.at_home(runner)
    notes = {slug(each.name): each for each in workshop.notes}
    taken = {*notes, *(copy.program for copy in bench.owned(runner))}
    name = next(name for count in range(1, len(taken) + 2) if slug(name := f"Program {count}") not in taken)

    def afresh(function: str) -> None:
        _show(here, runner, Design(name=name, functions=[function], strength=_USUAL_STRENGTH))

    def like(model: str) -> None:
        strength = min(pricing.MOST_STRENGTH, max(1, here.catalogue[model].strength))
        start = Design(name=name, strength=strength, true_copies=here.settings.workshop.true_copies)
        design = coding.like(here.catalogue, start, model)
        _show(here, runner, replace(design, options=[]) if any(coding.faults(here.catalogue, design)) else design)

    def again(title: str) -> None:
        _show(here, runner, deepcopy(notes[title]))

    def noted(title: str) -> Choice:
        return Choice(title, notes[title].name, facts=(summary(notes[title]),))

    ask = f"Start afresh? Your draft of {workshop.draft.name} will be lost." if workshop.draft else ""
    yield Option("", "Draft a new program", afresh, DRAFT, FREE, _part("function", list(FUNCTIONS)), confirm=ask)
    if known := _known_models(here, runner):
        yield Option("like", "Draft one like another", like, DRAFT, FREE, _program(here, known), confirm=ask)
    if notes:
        yield Option(
            "again",
            "Draft from your notes",
            again,
            DRAFT,
            FREE,
            choice("program", list(notes), describe=noted),
            confirm=ask,
        )


def _with(design: Design, part: str) -> Design:
    if part in FUNCTIONS:
        return replace(design, functions=[*design.functions, part])
    if part in OPTIONS:
        return replace(design, options=[*design.options, part])
    return replace(design, bugs=[*design.bugs, part])


def _without(here: Here, design: Design, part: str) -> Design:
    less = deepcopy(design)
    next(each for each in (less.functions, less.options, less.bugs) if part in each).remove(part)
    less.models = [
        each for each in less.models if each in here.catalogue and part not in here.catalogue[each].functions
    ]
    return less


@hooks.verb("add", when=when.at_home, group=Offer.WORKSHOP)
def add(here: Here, runner: Hacker) -> Iterator[Option]:
    """Give the draft another function, an option, or a bug that makes it easier to write: add option trace."""
    design = present(runner)
    for what, names in (("function", list(FUNCTIONS)), ("option", list(OPTIONS)), ("bug", _BUGS)):
        label = f"Add {'an' if what == 'option' else 'a'} {what}"
        yield from _change(here, runner, what, label, _part(what, names), partial(_with, design))


@hooks.verb("remove", when=when.at_home, group=Offer.WORKSHOP)
def remove(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take a part out of the draft, or throw the whole draft away."""
    design = present(runner)
    names = list(dict.fromkeys([*design.functions, *design.options, *design.bugs]))
    yield from _change(here, runner, "", "Remove a part", _part("part", names), partial(_without, here, design))
    act = partial(setattr, runner.sheet.workshop, "draft", None)
    yield Option("draft", "Throw it away", act, DRAFT, FREE, confirm=f"Throw away your draft of {design.name}?")


def _read_name(text: str) -> str:
    if not (slug(text) and max(len(text), len(slug(text))) <= _NAME_CHARS):
        raise Refused(f"A name needs a letter or a digit, and has {_NAME_CHARS} characters at most.")
    return text


def _read_looks(text: str) -> str:
    if not 0 < len(text) <= _LOOKS_CHARS:
        raise Refused(f"Say what a stranger sees, in {_LOOKS_CHARS} characters at most.")
    return text


@hooks.verb("set", when=when.at_home, group=Offer.WORKSHOP)
def set_part(here: Here, runner: Hacker) -> Iterator[Option]:
    """Set the draft's strength, the grade of its icon, its looks, its name, or the program that it works like."""
    design = present(runner)
    change = partial(_change, here, runner)
    strength = replace(
        number("strength", 1, pricing.MOST_STRENGTH), example=str(design.strength), preset=str(design.strength)
    )
    yield from change("strength", "Set its STR", strength, lambda value: replace(design, strength=int(value)))
    yield from change("icon", "Set its icon", _part("icon", list(ICONS)), lambda value: replace(design, icon=value))
    if fitting := [
        each for each in _known_models(here, runner) if {*here.catalogue[each].functions} <= {*design.functions}
    ]:
        model = partial(coding.with_model, here.catalogue, design)
        yield from change("model", "Make it work like", _program(here, fitting), model)
    looks = Blank("looks", "a chrome wasp", _read_looks, preset=design.looks)
    yield from change("looks", "Describe it", looks, lambda value: replace(design, looks=value))
    name = Blank("name", design.name, _read_name, preset=design.name)
    yield from change("name", "Name it", name, lambda value: replace(design, name=value))


@hooks.verb("section", when=when.at_home, group=Offer.WORKSHOP)
def section(here: Here, runner: Hacker) -> Iterator[Option]:
    """Put parts of the draft into a section of their own, for 'write sections': section movement, icon.
    Each section has a difficulty of 10 or more. What you leave is divided for you.
    """
    design = present(runner)

    def read(text: str) -> list[str]:
        names = [pricing.usual_name(each) for each in re.split(r"[\s,]+", text) if each]
        if reason := sections.fault(design, names):
            raise Refused(reason)
        return names

    def choose(chosen: list[list[str]]) -> None:
        design.sections = chosen
        here.tell(Events.draft, f"The sections of {design.name}: {sections.describe(design)}.", runner)

    if example := sections.example(design):
        left = sections.unplaced(design)
        parts = [
            Choice(name, programs.heading(name), facts=(f"difficulty {points}",)) for name, points in dict(left).items()
        ]
        blank = Blank("parts", ", ".join(example), read, view_pb2.Blank.LIST, details=lambda: parts)
        blank.preset, blank.least, blank.most = " ".join(example), 1, len(left)
        yield Option("", "Choose a section", lambda names: choose([*design.sections, names]), DRAFT, FREE, blank)
    if design.sections:
        yield Option("clear", "Clear the sections", partial(choose, []), DRAFT, FREE)


@hooks.check_sheet
def _check(sheet: Sheet, world: World) -> Iterator[Problem]:
    """For a GM who edits work in progress."""
    workshop, project = sheet.workshop, sheet.workshop.project
    for design in filter(None, (workshop.draft, *workshop.notes, project.design if project else None)):
        if fault := next(pricing.faults(design), ""):
            yield Problem(("workshop",), fault)
            continue
        for count, names in enumerate(design.sections):
            if fault := sections.fault(replace(design, sections=design.sections[:count]), names):
                yield Problem(("workshop",), fault)
                break
    if project and all(task.due is None for task in project.tasks):
        yield Problem(("workshop", "project"), "A project needs a task that is due.")
    for task in project.tasks if project else ():
        subject = project and (project.subject if task.job in ("test", "debug", "crack") else project.design)
        if not subject and task.job != "attach":
            yield Problem(("workshop", "project"), f"'{task.what}' has no design or program to work on.")
