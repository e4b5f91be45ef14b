"""The parties to a hack. A hacker, a system with its guardian, and a virus all make the same checks."""

from dataclasses import dataclass, field

from netd.core.dice import odds
from netd.core.here import Rolled
from netd.core.prep import File
from netd.rules.portfolio.shapes import (
    Ability,
    Bonus,
    Breach,
    Condition,
    Function,
    Gear,
    Guardian,
    Hacker,
    Here,
    Host,
    Mind,
    Sheet,
    Tier,
    Virus,
    World,
)


@dataclass
class Party:
    id: str
    name: str  # as one who acts
    title: str  # as a target
    host: Host = field(default_factory=Host)
    files: list[File] = field(default_factory=list)
    mind: Mind | None = None
    runner: Hacker | None = None
    virus: Virus | None = None


def hacker(runner: Hacker) -> Party:
    sheet = runner.sheet
    return Party(runner.id, runner.name, f"{runner.name}'s cyberbrain", sheet, sheet.files, sheet, runner)


def system(here: Here) -> Party:
    guardian = here.system.guardian
    return Party(here.id, guardian.name if guardian else here.name, here.name, here.system, here.system.files, guardian)


def hunter(name: str, mind: Guardian) -> Party:
    return Party(name, mind.name, mind.name, mind=mind)


def hunters(here: Here) -> dict[str, tuple[Party, str]]:
    """The hunters at work here, each with its quarry, by the names that orders use. Its own id names a system."""
    found = enumerate(here.system.hunters.items(), 1)
    return {f"hunter{f'-{n}' * (n > 1)}": (hunter(name, mind), mind.quarry) for n, (name, mind) in found}


def virus(loose: Virus) -> Party:
    return Party(loose.strain, loose.name, loose.name, virus=loose)


def hosts(here: Here) -> list[Party]:
    return [system(here), *map(hacker, here.site.runners.values())]


def rivals(here: Here, runner: Hacker) -> list[Hacker]:
    """The other hackers within reach: those in this system, and if the rules allow it, those traced to homes here."""
    others = (other for other in here.site.runners.values() if other is not runner) if runner.jacked_in else ()
    at_home = () if here.settings.offline_is_safe else runner.sheet.located
    return [other for other in others if other.jacked_in or other.id in at_home]


def target_of(here: Here, runner: Hacker) -> Party | None:
    if other := next((each for each in rivals(here, runner) if each.id == runner.sheet.run.target), None):
        return hacker(other)
    return system(here) if runner.jacked_in and here.is_fort else None


def readers(*among: Party) -> list[Hacker]:
    return [party.runner for party in among if party.runner]


def score(mind: Mind, ability: Ability) -> int:
    whole = mind.intelligence if ability == "int" else mind.wisdom
    return max(0, whole - mind.damage.get(ability, 0) - mind.drain.get(ability, 0))


def modifier(mind: Mind, ability: Ability = "int") -> int:
    return score(mind, ability) // 2 - 5


def helpless(mind: Mind) -> bool:
    return not (score(mind, "int") and score(mind, "wis"))


def under(here: Here, host: Host, condition: Condition) -> bool:
    return here.before(host.conditions.get(condition, 0))


def active(here: Here, party: Party) -> bool:
    """Whether the party is here, and able to do anything."""
    if party.virus:
        return party.virus.stage != "gone"
    if party.runner and not (here.holds(party.runner) and party.runner.jacked_in):
        return False
    return awake(here, party)


def awake(here: Here, party: Party) -> bool:
    """Whether it has a mind that works, on the Net or off it."""
    return party.mind is not None and not helpless(party.mind) and not under(here, party.host, "stalled")


def out_of_reach(here: Here, party: Party) -> bool:
    return bool(party.runner and not party.runner.jacked_in and here.settings.offline_is_safe)


def does(world: World, loose: Virus, *functions: Function) -> bool:
    return any(world.catalogue[name].does in functions for name in loose.functions)


def dummy(world: World, sheet: Sheet) -> str:
    """The dummy barrier that the hacker would be hacking through, if any."""
    fitting = (name for name in sheet.using if world.catalogue[name].dummy == sheet.connection)
    return "" if sheet.tripped else next(fitting, "")


def _aids(here: Here, party: Party) -> list[Gear]:
    names = list(party.virus.feats if party.virus else party.mind.feats if party.mind else [])
    if runner := party.runner:
        through = dummy(here.world, runner.sheet) * runner.jacked_in
        names += [name for name in runner.sheet.using if not here.catalogue[name].dummy or name == through]
    return [here.catalogue[name] for name in names]


def bonuses(here: Here, party: Party, to: Bonus) -> dict[str, int]:
    """What feats and equipment add."""
    return {gear.name: gear.bonus[to] for gear in _aids(here, party) if to in gear.bonus}


def from_feats(world: World, feats: list[str], to: Bonus) -> int:
    return sum(world.catalogue[name].bonus.get(to, 0) for name in feats)


def skill(here: Here, party: Party, to: Bonus) -> dict[str, int]:
    """The parts of a check."""
    if party.virus:
        return {"Use Computer": party.virus.skill, **bonuses(here, party, to)}
    mind = party.mind or Mind()
    ranks = {"Hackcraft": mind.hackcraft} if to == "hackcraft" else {"Use Computer": mind.use_computer}
    jammed = -here.settings.jam_penalty * under(here, party.host, "jammed")
    return {**ranks, "INT": modifier(mind), **bonuses(here, party, to), "jammed": jammed}


def technology(sheet: Sheet) -> dict[str, int]:
    return {"Knowledge (Technology)": sheet.technology, "INT": modifier(sheet)}


def check(here: Here, party: Party, to: Bonus, why: str, dc: int | None = None) -> Rolled:
    return here.roll("1d20", whose(party, why), party.runner, plus=skill(here, party, to), at_least=dc)


def whose(party: Party, why: str) -> str:
    """The reason for a roll, naming whoever makes it if the log would not."""
    return why if party.runner else f"{party.name}: {why}"


def chance(parts: dict[str, int], dc: int) -> float:
    return odds("1d20", dc - sum(parts.values()))


def wins(here: Here, challenger: Party, other: Party, why: str, resisted_by: Bonus = "contest") -> bool:
    """An opposed Use Computer check. Ties are rolled again."""
    while True:
        theirs = check(here, challenger, "contest", why).total
        ours = check(here, other, resisted_by, f"resist {challenger.name}").total
        if theirs != ours:
            return theirs > ours


def breach(intruder: Party, target: Party) -> Breach:
    """For reading. To change it, use `open_breach`."""
    return target.host.breaches.get(intruder.id) or Breach()


def open_breach(intruder: Party, target: Party) -> Breach:
    return target.host.breaches.setdefault(intruder.id, Breach())


def depth_of(host: Host, tier: str) -> int:
    """How many barriers stand before a tier. What names none, such as a hacker's own file, is in the system."""
    return {"surface": 0, "core": len(host.barriers)}.get(tier, len(host.surface))


def reaches(intruder: Party, target: Party, tier: str) -> bool:
    return breach(intruder, target).depth >= depth_of(target.host, tier)


def tier_reached(intruder: Party, target: Party) -> Tier:
    if not reaches(intruder, target, "system"):
        return "surface"
    return "core" if target.host.core and reaches(intruder, target, "core") else "system"
