"""The GM's own orders: playing a guardian by hand, handing out gear, curing, and settling a small hack in one roll."""

from collections.abc import Iterator
from functools import partial

from netd.core.gm_orders import log, logged
from netd.core.names import slug
from netd.core.orders import FREE, Option, Verbs
from netd.rules import kit
from netd.rules.portfolio import barriers, guardian, infections, parties, shop
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Hacker, Here

verbs = Verbs()


@verbs.verb("guardian")
def play_guardian(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Set the guardian on a hacker, or take it over and make its cracks and hacks yourself: guardian hunt, take, crack
    or release."""
    actor = parties.system(here)
    if not (minder := here.system.guardian) or not parties.active(here, actor):
        return

    def option(words: str, label: str, deed: str, act: partial[None]) -> Option:
        return Option(words, label, logged(here, f"has {minder.name} {deed}", act), "guardian", FREE)

    yield kit.gm.take_over(here, minder, minder.name, "guardian")
    for target in here.runners:
        quarry = parties.hacker(target)
        if not minder.quarry:
            act = partial(barriers.hunt, here, target.id)
            yield option(f"hunt {target.id}", f"Hunt {target.name}", f"hunt {target.name}", act)
        if minder.held and barriers.ahead(here, actor, quarry):
            act = partial(guardian.crack, here, actor, target)
            yield option(f"crack {target.id}", f"Crack {target.name}", f"crack a barrier of {target.name}'s", act)
        for hack, aim in guardian.usable(here, actor, minder, quarry) if minder.held else ():
            label, act = f"{hack.gear.name} on {target.name}", partial(guardian.attempt, here, hack, aim)
            yield option(f"{slug(hack.gear.name)} {target.id}", label, f"use {label}", act)


def hand_back(here: Here) -> None:
    if minder := here.system.guardian:
        kit.gm.hand_back(here, minder, minder.name)


@verbs.verb("alarm")
def alarm(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Put this system on alert, or stand it down."""

    def stand_down() -> None:
        log(here, f"stands {here.name} down")
        here.system.alarm_until = 0
        kit.alarms.end(here, f"{here.name} stands down.", kind=None)

    if kit.alarms.is_on(here):
        yield Option("off", "Stand down", stand_down, takes=FREE)
    elif here.is_fort:
        act = logged(here, f"puts {here.name} on alert", partial(barriers.raise_alarm, here, "its owner is uneasy"))
        yield Option("on", "Raise the alarm", act, takes=FREE)


@verbs.verb("vaccinate")
def vaccinate(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Cure a system or a hacker of a virus."""
    host = parties.hacker(runner) if runner else parties.system(here)
    for strain, virus in {each.strain: each for each in host.host.infections if each.stage != "gone"}.items():
        cure = partial(infections.vaccinate, here, host, strain)
        act = logged(here, f"cures {host.title} of {virus.name}", cure, runner)
        yield Option(strain, f"Cure {virus.name}", act, strain, FREE)


@verbs.verb("give", prose=True)
def give(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Hand a hacker any equipment, or a feat."""
    if runner:
        sheet, hand = runner.sheet, partial(kit.gm.give, here, runner, kind=Events.program_gained, gets="gains")
        feats = [name for name in kit.catalogue.of_kind(here.world, "feat") if name not in sheet.feats]
        yield from hand("program", shop.lacking(here, sheet), sheet.gear.append, label="Give a program")
        yield from hand("feat", feats, sheet.feats.append, label="Give a feat")


@verbs.verb("settle", prose=True)
def settle(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Settle a small hack with one Hackcraft check, and no run: settle DC TASK."""
    if runner:
        check = partial(parties.check, here, parties.hacker(runner), "hackcraft")
        yield kit.gm.settle(here, runner, "DC", lambda dc, task: check(task, dc).success)
