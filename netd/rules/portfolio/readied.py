"""The portfolio: which hacks are readied, spending them, and getting them back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core import jobs
from netd.core.cards import GoalKind
from netd.core.names import plural, slug, suggest
from netd.core.orders import FREE, Option, Refused, Verbs, choice
from netd.core.times import MINUTE
from netd.rules import kit
from netd.rules.portfolio import parties, rounds
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Hacker, Here, Job, Mind, Sheet, World
from netwire.v1.view_pb2 import Blank, Offer

verbs = Verbs(group=Offer.LOADOUT)


def capacity(world: World, sheet: Mind) -> int:
    return max(0, 2 * parties.modifier(sheet) + parties.from_feats(world, sheet.feats, "slots"))


def regained(world: World, sheet: Mind) -> int:
    """In a minute."""
    return max(0, parties.modifier(sheet) // 2 + parties.from_feats(world, sheet.feats, "regain"))


def repertoire(world: World, sheet: Sheet) -> list[str]:
    hardest = sheet.hackcraft + parties.modifier(sheet) + world.settings.repertoire_margin
    return [name for name, gear in world.catalogue.items() if gear.kind == "hack" and gear.dc <= hardest]


def available(world: World, sheet: Sheet) -> Counter[str]:
    """A damaged mind cannot hold the last of its portfolio."""
    return Counter(sheet.portfolio[: capacity(world, sheet)]) - Counter(sheet.spent)


def spend(here: Here, sheet: Sheet, name: str) -> None:
    if not sheet.spent:
        sheet.regains_at = here.turn + MINUTE
    sheet.spent.append(name)


def regaining(here: Here, sheet: Sheet) -> bool:
    return bool(sheet.spent and regained(here.world, sheet))


def regain(here: Here, runner: Hacker) -> None:
    sheet = runner.sheet
    if regaining(here, sheet) and sheet.regains_at <= here.turn:
        minutes = 1 + (here.turn - sheet.regains_at) // MINUTE
        count = minutes * regained(here.world, sheet)
        names = ", ".join(here.catalogue[name].name for name in sheet.spent[:count])
        sheet.spent, sheet.regains_at = sheet.spent[count:], sheet.regains_at + minutes * MINUTE
        here.tell(Events.hacks_regained, f"{runner.name} regains {names}.", runner)


def take_up(runner: Hacker, hacks: list[str]) -> None:
    """In the Net, as many slots stay spent as were. Between runs there is leisure to reset them all."""
    sheet = runner.sheet
    sheet.portfolio, sheet.spent = hacks, hacks[::-1][: len(sheet.spent) * runner.jacked_in]


@verbs.verb("ready")
def ready(here: Here, runner: Hacker) -> Iterator[Option]:
    """Spend a minute loading a new portfolio: ready scan copy-file copy-file. Name a hack once for each use."""
    rounds.require_wits(runner)
    sheet = runner.sheet
    known, most = repertoire(here.world, sheet), capacity(here.world, sheet)

    def read(text: str) -> list[str]:
        hacks = [slug(word) for word in text.replace(",", " ").split()]
        for name in hacks:
            if name not in known:
                raise Refused(f"'{name}' is not in your repertoire.{suggest(name, known)}")
        if len(hacks) > most:
            raise Refused(f"You can ready {plural(most, 'hack')}, not {len(hacks)}.")
        return hacks

    def begin(hacks: list[str]) -> None:
        rounds.sit_through(runner, Job(due=here.turn + MINUTE - 1, ends=here.turn + MINUTE - 1, hacks=hacks))
        runner.then("portfolio")  # with an order standing, the clock runs on even if nobody is jacked in

    if known and most:
        present = " ".join([name for name in sheet.portfolio if name in known][:most])
        example = present or " ".join(known[:most])
        blank = choice("hacks", known, Blank.LIST, describe=partial(kit.catalogue.describe, here))
        blank = replace(blank, example=example, read=read, preset=present, least=1, most=most)
        option = Option("", "Ready a portfolio", begin, "portfolio", blank=blank, facts=["a minute"])
        for subject, name in () if runner.jacked_in else _lacking(here, runner, known):
            option.intent, option.goal = Offer.JOB, subject
            blank.example = " ".join([name, name, *example.split()][:most])
        yield option


def _lacking(here: Here, runner: Hacker, known: list[str]) -> Iterator[tuple[str, str]]:
    """The subject of each job that needs a hack which is not in the portfolio, with such a hack."""
    kinds: tuple[GoalKind, ...] = ("erase", "catch")  # each is also the effect that does it
    for kind in kinds:
        able = [name for name in known if here.catalogue[name].effect == kind]
        if able and set(able).isdisjoint(runner.sheet.portfolio[: capacity(here.world, runner.sheet)]):
            yield from ((card.subject, able[0]) for card in jobs.wanting(runner, kind))


@verbs.verb("portfolio", group=Offer.TYPED)
def portfolio(here: Here, runner: Hacker) -> Iterator[Option]:
    """List the hacks that you have ready."""

    def show() -> None:
        left = available(here.world, runner.sheet)
        listed = ", ".join(f"{here.catalogue[name].name} x{count}" for name, count in left.items())
        here.tell(Events.portfolio, f"{runner.name} has ready: {listed or 'nothing'}.", runner)

    yield Option("", "List your hacks", show, "portfolio", FREE)


@verbs.verb("recover")
def recover(here: Here, runner: Hacker) -> Iterator[Option]:
    """Choose which spent hack comes back first, or wait for the next to come back."""
    sheet = runner.sheet
    if not regaining(here, sheet):
        return

    def put_first(name: str) -> None:
        sheet.spent.sort(key=lambda each: each != name)

    for name in dict.fromkeys(sheet.spent):
        if name != sheet.spent[0]:
            yield Option(name, f"Regain {here.catalogue[name].name} first", partial(put_first, name), name, FREE)
    if runner.jacked_in:
        target, left = parties.target_of(here, runner), available(here.world, sheet)
        inside = target and parties.reaches(parties.hacker(runner), target, "system")
        needed = ["copy", "operate", "tunnel", *(card.kind for card in jobs.wanting(runner, "erase"))]
        wanted = (name for name in sheet.spent if here.catalogue[name].effect in needed)
        intent = Offer.BREACH if inside and any(not left[name] for name in wanted) else Offer.NONE
        act = partial(setattr, runner, "resting_until", sheet.regains_at + 1)
        yield Option("", "Wait to regain hacks", act, "portfolio", intent=intent, group=Offer.SCENE)
