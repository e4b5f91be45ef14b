"""Hours at the bench: building a virus, making a vaccine, and decompiling a sample."""

import hashlib
from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import Literal, get_args

from netd.core import outcomes
from netd.core.names import plural, spaced
from netd.core.orders import FREE, Blank, Option, Refused, Unavailable, Verbs
from netd.core.times import HOUR
from netd.rules import kit
from netd.rules.portfolio import designs, drafting, infections, parties, shop
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Hacker, Here, Pace, Project, Sheet, Virus
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.WORKSHOP)

_SKILL_BELOW_AUTHOR = 5
_FACES: dict[Pace, int] = {"roll": 20, "take-10": 10, "take-20": 20}  # the best that each can give


def carrying_limit(sheet: Sheet) -> int:
    return max(0, parties.modifier(sheet))


def pattern(here: Here, virus: Virus) -> str:
    """The habits of a programmer, which show in all their code and say nothing of who they are."""
    return f"pattern-{hashlib.sha256(f'{here.world.seed}/{virus.author}'.encode()).hexdigest()[:4]}"


def _roll_hours(here: Here, pace: Pace) -> int:
    return {"roll": 1, "take-10": here.settings.take_10_hours, "take-20": here.settings.take_20_hours}[pace]


def _needs(here: Here, kind: str, virus: Virus) -> int:
    return designs.dc(here.world, virus) if kind == "virus" else virus.roll + 1


def _bonus(here: Here, runner: Hacker) -> dict[str, int]:
    return parties.skill(here, parties.hacker(runner), "program")


def _idle(runner: Hacker) -> Sheet:
    if shop.at_home(runner).project:
        raise Refused("You have a project in hand. Finish it, or 'abandon' it.")
    return runner.sheet


def _begin(
    here: Here, runner: Hacker, kind: Literal["virus", "vaccine", "decompile"], virus: Virus, pace: Pace
) -> None:
    sheet, hours = runner.sheet, _roll_hours(here, pace)
    sheet.bed_rest = False
    if kind == "virus":
        hours += here.settings.hours_per_function * len(virus.functions)
        kit.money.move(here, runner, -designs.barrier_price(here.world, virus), "purchase")
        sheet.draft = None
    sheet.project = Project(kind=kind, virus=deepcopy(virus), pace=pace, due=here.turn + hours * HOUR)
    text = f"{runner.name} sets to work on {virus.name}, for {plural(hours, 'hour')} at least."
    further = len(virus.actions) + len(virus.spares) if kind == "virus" else 0  # each has a roll, and so an hour
    here.tell(Events.project, f"{text} {outcomes.when_done(here, sheet.project.due + further * HOUR)}", runner)


def _paces(here: Here, runner: Hacker, kind: Literal["virus", "vaccine"], virus: Virus, words: str) -> Iterator[Option]:
    """An option for each way of working that could succeed."""
    needs, bonus = _needs(here, kind, virus), _bonus(here, runner)
    for pace in get_args(Pace):
        if _FACES[pace] + sum(bonus.values()) >= needs:
            rolled, act = pace == "roll", partial(_begin, here, runner, kind, virus, pace)
            label = f"Write {'a vaccine for ' * (kind == 'vaccine')}{virus.name}{f' ({spaced(pace)})' * (not rolled)}"
            facts = [f"DC {needs}", f"{plural(_roll_hours(here, pace), 'hour')} a roll"]
            thing, odds = words or drafting.DRAFT, parties.chance(bonus, needs) if rolled else 1
            price = designs.barrier_price(here.world, virus) if kind == "virus" and virus.barrier else None
            yield Option(
                f"{words} {pace * (not rolled)}".strip(), label, act, thing, FREE, odds=odds, facts=facts, price=price
            )


@verbs.verb("build")
def build(here: Here, runner: Hacker) -> Iterator[Option]:
    """Write the draft: Use Computer against its DC, then Hackcraft for each action. Every roll takes an hour."""
    sheet, virus = _idle(runner), drafting.present(runner)
    barred = partial(Unavailable, f"Write {virus.name}", thing=drafting.DRAFT)
    if len(sheet.viruses) >= carrying_limit(sheet):
        raise barred(f"Your cyberbrain holds {carrying_limit(sheet)} at most. 'delete' a virus, or use one.")
    if (price := designs.barrier_price(here.world, virus)) > sheet.credits:
        raise barred(f"Its barrier costs {plural(price, 'credit')}, and you have {sheet.credits:,}.")
    if not (options := list(_paces(here, runner, "virus", virus, ""))):
        raise barred(f"DC {designs.dc(here.world, virus)} is beyond you.")
    yield from options


@verbs.verb("vaccine")
def vaccine(here: Here, runner: Hacker) -> Iterator[Option]:
    """Write a vaccine from a sample. Your Use Computer check must beat the roll that made the virus."""
    for virus in _idle(runner).samples:
        if virus.strain not in runner.sheet.vaccines:
            yield from _paces(here, runner, "vaccine", virus, virus.strain)


@verbs.verb("decompile")
def decompile(here: Here, runner: Hacker) -> Iterator[Option]:
    """Spend an hour on a sample, to learn its design and its programmer's pattern."""
    for virus in _idle(runner).samples:
        if virus.strain not in runner.sheet.decompiled:
            act = partial(_begin, here, runner, "decompile", virus, "roll")
            yield Option(virus.strain, f"Decompile {virus.name}", act, virus.strain, FREE)


@verbs.verb("attribute")
def attribute(here: Here, runner: Hacker) -> Iterator[Option]:
    """Note whom you take a pattern to belong to. Every sample with that pattern then bears the name."""
    sheet = runner.sheet
    for found, virus in {
        pattern(here, each): each for each in sheet.samples if each.strain in sheet.decompiled
    }.items():
        act, blank = partial(sheet.profiles.__setitem__, found), Blank("programmer", "Nobody")
        yield Option(found, f"Put a name to {spaced(found)}", act, virus.strain, FREE, blank=blank)


@verbs.verb("abandon")
def abandon(here: Here, runner: Hacker) -> Iterator[Option]:
    """Give up the project in hand."""
    if runner.sheet.project:
        act, ask = (
            partial(setattr, runner.sheet, "project", None),
            "Abandon the project? All that went into it is lost.",
        )
        yield Option("", "Abandon the project", act, "project", FREE, confirm=ask)


def work(here: Here, runner: Hacker) -> None:
    """Makes every roll whose hour has come."""
    sheet = runner.sheet
    while (project := sheet.project) and project.due <= here.turn:
        if project.kind == "decompile":
            _finish_decompiling(here, runner, project.virus)
            continue
        passed = _roll(here, runner, project)
        project.passed += bool(passed)
        if passed is None:
            sheet.project = None
            here.tell(Events.project, f"{project.virus.name} is now beyond {runner.name}. The work is lost.", runner)
        elif passed and project.kind == "vaccine":
            sheet.project = None
            here.tell(Events.vaccine_made, f"{runner.name} finishes a vaccine for {project.virus.name}.", runner)
            infections.vaccinate(here, parties.hacker(runner), project.virus.strain)
        elif project.passed > len(project.virus.actions) + len(project.virus.spares):
            _finish_virus(here, runner, project.virus)
        else:
            how = "finishes one part of" if passed else "gets nowhere with"
            here.outcome(f"{runner.name} {how} the work on {project.virus.name}, and carries on.")
        project.due += HOUR * (1 if project.passed else _roll_hours(here, project.pace))


def _roll(here: Here, runner: Hacker, project: Project) -> bool | None:
    """Whether the next roll succeeds, or None if it never could."""
    virus = project.virus
    if project.passed:
        gear = here.catalogue[[*virus.actions, *virus.spares][project.passed - 1].hack]
        pace: Pace = "roll"
        why, needs, plus = f"program {gear.name}", gear.dc, parties.skill(here, parties.hacker(runner), "hackcraft")
    else:
        pace = project.pace
        why, needs, plus = f"write the {project.kind}", _needs(here, project.kind, virus), _bonus(here, runner)
    if _FACES[pace] + sum(plus.values()) < needs:
        return None
    rolled = here.roll("1d20" if pace == "roll" else str(_FACES[pace]), why, runner, plus=plus, at_least=needs)
    if project.kind == "virus" and not project.passed:
        virus.roll = rolled.total
    return rolled.success


def _finish_virus(here: Here, runner: Hacker, virus: Virus) -> None:
    sheet = runner.sheet
    virus.skill = sheet.use_computer + parties.modifier(sheet) - _SKILL_BELOW_AUTHOR
    if parties.does(here.world, virus, "toy"):
        virus.disguise = here.roll("1d20", "disguise the Toy Bomb", runner, plus={"Deception": sheet.deception}).total
    sheet.project = None
    sheet.viruses.append(virus)
    sheet.samples.append(infections.specimen(virus))
    here.tell(Events.virus_built, f"{runner.name} finishes {virus.name}, with Use Computer {virus.skill:+}.", runner)


def _finish_decompiling(here: Here, runner: Hacker, virus: Virus) -> None:
    sheet, found = runner.sheet, pattern(here, virus)
    alike = [each.name for each in sheet.samples if each.strain in sheet.decompiled and each.author == virus.author]
    if virus.author == runner.id:
        sheet.profiles[found] = runner.name
    sheet.project = None
    sheet.decompiled.append(virus.strain)
    text = f"{virus.name}: {designs.describe(here.world, virus)} Its programmer's habits are {found}"
    text += f", as in {', '.join(alike)}" * bool(alike) + f": {sheet.profiles.get(found)}" * (found in sheet.profiles)
    here.tell(Events.decompiled, f"{text}.", runner, pattern=found)
