"""The programs that a run calls for, as an old hand would choose them."""

from collections.abc import Iterator

from netd.core import jobs
from netd.core.orders import Option
from netd.rules import kit
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Copy, Hacker, Here, hooks, programs, when
from netd.rules.cp2020.workshop import bench, market
from netd.rules.kit.outfitting import Mission, Parts, Piece

_LOOT_MU = 4  # left free for files; in a large deck it is a quarter
_ARMED_FROM, _ARMOURED_FROM = 2, 5  # the difficulties at which a fort may attack programs, and bodies
_ON_HIT = {"open": "wall", "damage": "weapon", "intercept": "tap", "restore": "mender"}
_WHILE_UP = {"hide": "stealth", "shield": "shield", "mask": "mask", "evade": "evasion"}


def _merits(here: Here, copy: Copy) -> dict[str, float]:
    program = programs.spec(here.catalogue, copy)
    if copy.derezzed or copy.packed or "one-use" in program.options or programs.does(program.while_up, "static"):
        return {}
    strength = programs.strength(here.catalogue, copy)
    if programs.does(program.on_hit, "operate"):
        return {f"control {kind}": strength for kind in program.only or _remote_kinds(here)}
    merits: dict[str, float] = {}
    if programs.does(program.on_hit, "decrypt"):
        merits["gate"] = programs.strength(here.catalogue, copy, facing=["gate"])
        merits |= {} if program.only else {"lock": strength}
    if not program.only:
        for effects, table in ((program.on_hit, _ON_HIT), (program.while_up, _WHILE_UP)):
            merits |= {part: strength for effect, part in table.items() if programs.does(effects, effect)}
    if "shield" in merits and programs.does(program.while_up, "soak"):
        merits["shield"] += 2
    return merits


def _remote_kinds(here: Here) -> list[str]:
    controllers = (each for each in here.catalogue.values() if programs.does(each.on_hit, "operate"))
    return list(dict.fromkeys(kind for each in controllers for kind in each.only))


def _parts(here: Here, runner: Hacker, mission: Mission) -> Parts:
    if mission.purpose == "packet":
        meddles = any([*jobs.wanting(runner, "catch"), *jobs.wanting(runner, "forge")])
        if mission.system in here.world.forts:  # the private LDL may be behind a gate or a wall
            return Parts([*["tap"] * meddles, "gate", "stealth"], ["weapon", "shield", "mask", "wall"])
        return Parts(["tap"] * meddles, ["stealth", "shield", "weapon", "mask"])
    tools = [f"control {kind}" for kind in _remote_kinds(here)] * (mission.purpose == "remote")
    arms = ["weapon"] * (mission.difficulty >= _ARMED_FROM) + ["shield"] * (mission.difficulty >= _ARMOURED_FROM)
    helpful = ["mask", "weapon", "shield", *["lock"] * (mission.purpose == "file"), "wall", "evasion", "mender"]
    return Parts(["gate", *tools, "stealth", *arms], helpful)


def _owned(here: Here, runner: Hacker) -> list[Piece]:
    """A Demon plays the parts of its cargo."""
    pieces = []
    for copy in deck.owned(runner.sheet):
        own = programs.strength(here.catalogue, copy)
        carried = {part: own for each in copy.cargo for part in _merits(here, each) if not copy.derezzed}
        loaded = any(each is copy for each in runner.sheet.deck.programs)
        pieces.append(Piece(copy.id, carried | _merits(here, copy), programs.size(here.catalogue, copy), loaded))
    return pieces


def _loading(here: Here, runner: Hacker, mission: Mission) -> list[str]:
    owned = _owned(here, runner)
    room = deck.free(here, runner) + sum(each.size for each in owned if each.loaded)
    return kit.outfitting.loading(owned, _parts(here, runner, mission), room, spare=max(_LOOT_MU, room // 4))


def _shopping(here: Here, runner: Hacker, mission: Mission) -> Iterator[str]:
    stock = ((name, here.catalogue[name]) for name in market.wares(here))
    wares = [
        Piece(name, _merits(here, Copy(program=name)), each.mu, price=each.cost, order=f"buy {name}")
        for name, each in stock
        if each.mu <= runner.sheet.deck.mu // 3
    ]
    return kit.outfitting.shopping(_owned(here, runner), wares, _parts(here, runner, mission), runner.sheet.money)


@hooks.verb("outfit", when=when.at_home)
def outfit(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, load what suits a run on a system: outfit kestrel-nc. Add 'remote' or 'packet' if it is for one."""
    bench.at_home(runner)
    return kit.outfitting.outfit(here, runner, _loading)


@hooks.verb("restock", when=when.at_home)
def restock(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, buy what a run on a system lacks, and one cheap improvement: restock kestrel-nc."""
    bench.at_home(runner)
    return kit.outfitting.restock(here, runner, _shopping)
