"""From a GM's prep to play: checking it, building a system, and drawing one at random."""

import random
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import fields
from typing import Any, get_args

from netd.core.names import plural
from netd.core.shapes import Path, Problem, unknown_name
from netd.rules import kit
from netd.rules.portfolio import designs, effects, infections, parties, readied, workshop
from netd.rules.portfolio.shapes import Barriers, Fittings, Fort, Gear, Guardian, Sheet, System, Tier, Virus, World


def build(fort: Fort, world: World) -> System:
    """The owner's own viruses lie in wait for intruders: as Tracers, or as files to be stolen and opened."""
    built = System(
        files=deepcopy(fort.files), **{each.name: deepcopy(getattr(fort, each.name)) for each in fields(Fittings)}
    )
    for virus in deepcopy(fort.viruses):
        virus.stage, virus.inside = "lurking", True
        if parties.does(world, virus, *infections.AS_FILE):
            virus.stage = "waiting"
            kit.files.add(built.files, infections.disguise(virus))
        built.infections.append(virus)
    for file in built.files:
        file.at = file.at or "system"
    for name, device in built.devices.items():
        device.name = device.name or name.replace("-", " ").title()
    return built


def equip(sheet: Sheet, world: World) -> None:
    sheet.gear = list(dict.fromkeys([*sheet.gear, *sheet.using]))


def claim(runner: str, sheet: Sheet) -> None:
    """A virus in a runner's file is their own, unless it names another author."""
    for virus in sheet.viruses:
        virus.author = virus.author or runner
        if all(each.strain != virus.strain for each in sheet.samples):
            sheet.samples.append(infections.specimen(virus))


def _misnamed(path: Path, names: list[str], world: World, *kinds: str) -> Iterator[Problem]:
    return kit.catalogue.misnamed(world, path, filter(None, names), kinds, kinds[0])


def _check_barriers(host: Barriers, world: World) -> Iterator[Problem]:
    yield from _misnamed(("surface",), host.surface, world, "barrier")
    yield from _misnamed(("core",), host.core, world, "barrier")


def _check_viruses(key: str, viruses: list[Virus], world: World) -> Iterator[Problem]:
    for index, virus in enumerate(viruses):
        path = (key, index)
        unknown = [
            *_misnamed((*path, "type"), [virus.type or "?"], world, "virus"),
            *_misnamed((*path, "functions"), virus.functions, world, "function"),
            *_misnamed((*path, "feats"), virus.feats, world, "feat"),
            *_misnamed((*path, "barrier"), [virus.barrier], world, "barrier"),
            *_misnamed(
                (*path, "actions"), [step.hack or "?" for step in (*virus.actions, *virus.spares)], world, "hack"
            ),
        ]
        yield from unknown or [Problem(path, text) for text in designs.faults(world, virus)]
        if any(other.strain == virus.strain for other in viruses[:index]):
            yield Problem(path, f"Two viruses are called {virus.name}.")


def check_guardian(key: str, guardian: Guardian, world: World) -> Iterator[Problem]:
    yield from _misnamed((key, "feats"), guardian.feats, world, "feat")
    usable = [name for name, gear in world.catalogue.items() if gear.effect in effects.OF_GUARDIANS]
    for name in guardian.hacks:
        yield from unknown_name((key, "hacks"), "guardian's hack", name, usable)


def check_fort(fort: Fort, world: World) -> Iterator[Problem]:
    yield from _check_barriers(fort, world)
    yield from (problems := list(_check_viruses("viruses", fort.viruses, world)))
    for index, virus in enumerate([] if problems else fort.viruses):
        if not parties.does(world, virus, "tracer", *infections.AS_FILE):
            yield Problem(
                ("viruses", index), "A system's own virus needs tracer, toy-bomb, pandoras-box or trash-bomb."
            )
    if fort.guardian:
        yield from check_guardian("guardian", fort.guardian, world)
    for index, file in enumerate(fort.files):
        if file.at not in ("", *get_args(Tier)):
            yield Problem(("files", index, "at"), f"A file lies at surface, system or core, not '{file.at}'.")
        if file.trap in world.catalogue and not world.catalogue[file.trap].damage:
            yield Problem(("files", index, "trap"), "A trap is a hack or a barrier that does damage.")


def check_sheet(sheet: Sheet, world: World) -> Iterator[Problem]:
    unknown = [
        *_check_barriers(sheet, world),
        *_misnamed(("feats",), sheet.feats, world, "feat"),
        *_misnamed(("gear",), sheet.gear, world, "device", "tool"),
        *_misnamed(("using",), sheet.using, world, "device"),
        *_misnamed(("portfolio",), [*sheet.portfolio, *sheet.spent], world, "hack"),
        *_misnamed(("quickened",), [sheet.quickened], world, "hack"),
        *_check_viruses("viruses", sheet.viruses, world),
        *_check_viruses("samples", sheet.samples, world),
    ]
    yield from unknown
    if unknown or sheet.damage or sheet.drain:  # a damaged mind keeps what it can no longer use
        return
    if len(sheet.portfolio) > (most := readied.capacity(world, sheet)):
        yield Problem(("portfolio",), f"Intelligence {sheet.intelligence} readies {plural(most, 'hack')}.")
    for name in sorted(set(sheet.portfolio) - set(readied.repertoire(world, sheet))):
        yield Problem(("portfolio",), f"{world.catalogue[name].name} is beyond this hacker's Hackcraft.")
    if len(sheet.viruses) > (most := workshop.carrying_limit(sheet)):
        yield Problem(("viruses",), f"Intelligence {sheet.intelligence} carries {most} at most.")


def check_gear(gear: Gear, world: World) -> Iterator[Problem]:
    needs = {"hack": "effect", "barrier": "defence", "virus": "actions", "function": "does"}
    for key in filter(None, [needs.get(gear.kind), "damage" * (gear.effect == "harm")]):
        if not getattr(gear, key):
            yield Problem((), f"This {gear.kind} needs '{key}'.")


def appraise(fort: Fort, world: World) -> list[str]:
    barriers = [world.catalogue[name] for name in (*fort.surface, *fort.core) if name in world.catalogue]
    return [
        f"{plural(len(barriers), 'barrier')}, costing {sum(gear.cost for gear in barriers):,} credits",
        f"Hardest defence {max((gear.defence for gear in barriers), default=0)}",
        f"Minded by {fort.guardian.name if fort.guardian else 'nobody'}",
    ]


_PAPERS = {
    "Client List": "Four hundred names. Nine of them pay in cash, and share one address.",
    "Shift Plan": "The night desk is left to one trainee on Thursdays.",
    "Audit": "The auditor found nothing wrong, and has since bought a boat.",
    "Prototype Notes": "The third volunteer remembers things that happened to the second.",
    "Board Minutes": "Item six, the recall, was put off until after the share issue.",
}
_DEVICES = ["front-door", "cameras", "lifts", "drone-bay"]
_GUARDIANS = ["Verger", "Bailiff", "Night Nurse", "Abacus"]


def generate(difficulty: int, rng: random.Random, world: World) -> dict[str, Any]:
    """Barriers near a defence that rises with the difficulty. Attack barriers and a guardian come at 3."""

    def barrier(aim: int) -> str:
        stock = {name: gear for name, gear in world.catalogue.items() if gear.kind == "barrier"}
        fair = [name for name, gear in stock.items() if not gear.damage or difficulty >= (8 if gear.drain else 3)]
        return min(fair, key=lambda name: abs(stock[name].defence - aim) + 3 * rng.random())

    papers = rng.sample(list(_PAPERS), 2)
    fort: dict[str, Any] = {
        "surface": [barrier(9 + 3 * difficulty // 2) for _ in range(1 + difficulty // 4)],
        "core": [barrier(11 + 2 * difficulty) for _ in range(1 + difficulty // 8)],
        "devices": {name: {} for name in rng.sample(_DEVICES, 1 + difficulty // 5)},
        "files": [
            {"name": papers[0], "at": "system", "value": 200 * (1 + difficulty)},
            {"name": papers[1], "at": "core", "value": 1000 * (1 + difficulty), "lock": difficulty // 2},
        ],
    }
    for file in fort["files"]:
        file["text"] = _PAPERS[file["name"]]
    if difficulty >= 3:
        hacks = [*["burnout"] * (difficulty >= 9), *["mind-spike"] * (difficulty >= 5), "jam"]
        scores = {"intelligence": 10 + difficulty, "use_computer": difficulty, "hackcraft": difficulty + 2}
        fort["guardian"] = {"name": rng.choice(_GUARDIANS), "hacks": hacks, **scores}
    return fort
