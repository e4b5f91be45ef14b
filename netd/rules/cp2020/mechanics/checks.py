"""Every check that the rules call for, with its odds. Another game swaps this one object and keeps the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, cast

from netd.core.dice import Dice, odds
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Hacker, Here, Remote, Settings, conditions, player, players

Scam = Literal["through", "billed", "visit", "fine", "patrol", "wanted"]
SYSTEM_INTERFACE = 10
LINK_PENALTY = {"plugs": 0, "trodes": 2, "keyboard": 4}


@dataclass
class Side:
    """One side of a roll: a program, a wall or a lock, and whoever is behind it (None for the system)."""

    name: str
    strength: int
    person: Hacker | None = None
    bonus: dict[str, int] = field(default_factory=dict)
    intellect: int | None = None  # the INT behind a program that is on its own, in place of this system's


def working_cpus(here: Here) -> int:
    system = here.system
    return max(0, system.cpus - len([each for each in system.fixtures if each.conditions and each.kind == "cpu"]))


class Checks:
    """The d10 checks of Cyberpunk 2020. The kinds of contest are intrusion, decryption, detection, evasion,
    anti-system, anti-ic and anti-personnel.
    """

    bills_every_failure = False  # even a scam that NetWatch takes up

    def under(self, settings: Settings) -> "Checks":
        """The checks that a campaign with these settings plays by."""
        return self

    # What people and systems bring to a roll.

    def stat(self, person: Hacker, name: str) -> int:
        """A stat as wounds and conditions have left it."""
        sheet = person.sheet
        value: int = getattr(sheet.stats, name)
        level = self.wound_level(person)
        if name == "int":
            value -= sum(each.power for each in sheet.conditions if each.kind == "dazed")
        if name in ("int", "ref", "cool") and level >= 2:
            value = -(-value // min(level, 3))
        if name == "ref":
            value -= 2 * (level == 1) + LINK_PENALTY[sheet.deck.link]
            value = -(-value // 2) if conditions.get(sheet, "spazzed") else value
        return max(0, value)

    def wits(self, person: Hacker) -> int:
        """What stands for a system's INT behind a program that they send out on its own."""
        return self.stat(person, "int")

    def system_int(self, here: Here) -> int:
        return 3 * working_cpus(here)

    def parts(self, here: Here, kind: str, side: Side) -> dict[str, int]:
        """What is added to the die in a contest."""
        parts = {"STR": side.strength, **side.bonus}
        if kind not in here.settings.skilled_contests:
            return parts
        if side.person:
            return parts | {"INT": self.stat(side.person, "int"), "Interface": side.person.sheet.skills.interface}
        intellect = self.system_int(here) if side.intellect is None else side.intellect
        return parts | {"INT": intellect, "Interface": SYSTEM_INTERFACE if side.intellect != 0 else 0}

    # Contests.

    die = "1d10"

    def contest(self, here: Here, kind: str, attacker: Side, defender: Side, *, unseen: bool = False) -> bool:
        """Whether the attacker wins. With `unseen`, neither side is shown the other's roll, nor the defender theirs."""
        margin = 0 if kind in here.settings.ties_to_attacker else 1
        # A player rolls last, so that their roll shows what it needed.
        if player(defender.person) and not player(attacker.person):
            attack = self._contend(here, kind, attacker, defender, None, unseen)
            return self._contend(here, kind, defender, attacker, attack - margin + 1, unseen) <= attack - margin
        defence = self._contend(here, kind, defender, attacker, None, unseen)
        return self._contend(here, kind, attacker, defender, defence + margin, unseen) >= defence + margin

    def _contend(self, here: Here, kind: str, side: Side, other: Side, needs: int | None, unseen: bool) -> int:
        why, parts, by = f"{side.name} ({kind})", self.parts(here, kind, side), player(side.person)
        watchers = [] if unseen else players(other.person)
        wild = here.settings.criticals
        rolled = here.roll(self.die, why, by, plus=parts, at_least=needs, wild=wild, secret=unseen, to=watchers)
        if wild and self.die == "1d10" and rolled.faces[0] == 10:
            why, parts = f"{why}, again", {"so far": rolled.total}
            return here.roll("1d10", why, by, plus=parts, at_least=needs, secret=unseen, to=watchers).total
        return 0 if wild and rolled.faces[0] == 1 else rolled.total

    def contest_odds(self, here: Here, kind: str, attacker: Side, defender: Side) -> float:
        attack, defence = (sum(self.parts(here, kind, side).values()) for side in (attacker, defender))
        margin = 0 if kind in here.settings.ties_to_attacker else 1
        if not (here.settings.criticals and self.die == "1d10"):
            return odds(self.die, defence - attack + margin, self.die)
        pairs = ((p * q, a - d) for a, p in _open_ended(attack) for d, q in _open_ended(defence))
        return sum(chance for chance, lead in pairs if lead >= margin)

    # One program's own rolls.

    def utility(self, here: Here, side: Side, *, under: bool = False) -> bool:
        """With `under`, to roll exactly its STR is to fail."""
        return here.roll("1d10", f"run {side.name}", player(side.person), at_most=side.strength - under).success

    def utility_odds(self, here: Here, side: Side) -> float:
        return min(1, side.strength / 10)

    def control(self, here: Here, side: Side, remote: Remote | None) -> bool:
        return here.roll("1d10", f"control with {side.name}", player(side.person), at_most=side.strength).success

    def control_odds(self, here: Here, side: Side, remote: Remote | None) -> float:
        return min(1, side.strength / 10)

    trace_base = 0  # what a trace must roll, before the LDLs are added

    def trace_power(self, here: Here, side: Side) -> int:
        """Rolled once. Each LDL takes its trace value off it, and the trace dies when it is below 0."""
        plus = {"STR": side.strength, **side.bonus}
        return here.roll("1d10", f"{side.name}'s trace", player(side.person), plus=plus).total

    def notice(self, here: Here, why: str, difficulty: int) -> bool:
        """Whether this system sees that a packet has been meddled with. The die's best face always does."""
        intellect = self.system_int(here)
        needs = min(difficulty, intellect + Dice.read(self.die).sides)
        return here.roll(self.die, why, plus={"INT": intellect}, at_least=needs).success

    # The Menu.

    def menu_trace(self, here: Here, person: Hacker, why: str, bonus: Mapping[str, int]) -> int:
        """A person's `trace_power`. It is one less than they roll, since they must beat the total."""
        plus = self.task_parts(person, "int", "interface") | dict(bonus)
        return here.roll(self.die, why, player(person), plus=plus).total - self.trace_base - 1

    def locate(self, here: Here, runner: Hacker, remote: Remote) -> bool:
        return True

    def scam(self, here: Here, runner: Hacker, name: str, security: int, *, quiet: bool = False) -> Scam:
        """With `quiet`, a failure has no consequence of the phone company's, so none is rolled."""
        if here.roll("1d10", f"scam {name}", runner, at_least=security).success:
            return "through"
        if quiet or (first := here.roll("1d6", "what the failed scam costs", runner).total) <= 4:
            return "billed"
        return "visit" if first == 5 else self.netwatch(here, runner)

    def netwatch(self, here: Here, runner: Hacker) -> Scam:
        second = here.roll("1d6", "what NetWatch does", runner).total
        return "fine" if second <= 2 else "patrol" if second <= 5 else "wanted"

    def scam_odds(self, here: Here, runner: Hacker, security: int) -> float:
        return odds("1d10", security)

    def log_off(self, here: Here, runner: Hacker) -> bool:
        return here.roll("1d10", "log off", runner, at_most=8).success

    def log_off_odds(self, here: Here, runner: Hacker) -> float:
        return 0.8

    def initiative_parts(self, here: Here, person: Hacker) -> dict[str, int]:
        return {"REF": self.stat(person, "ref"), **deck.speed(here, person)}

    def initiative(self, here: Here, person: Hacker | None) -> int:
        """Of a person, or of the system. It is rolled every turn, so nobody is asked for real dice."""
        if not person:
            plus = {"INT": self.system_int(here)}
            return here.roll(self.die, "the system's initiative", plus=plus, routine=True).total
        plus = self.initiative_parts(here, person)
        why = "initiative" if player(person) else f"{person.name}'s initiative"
        return here.roll(self.die, why, player(person), plus=plus, secret=True, routine=True, to=players(person)).total

    # Bodies and skills.

    def save(self, here: Here, person: Hacker, why: str, stat: str, penalty: int = 0) -> bool:
        return here.roll("1d10", why, player(person), at_most=self.stat(person, stat) - penalty).success

    def can_fail_save(self, person: Hacker, stat: str, penalty: int) -> bool:
        return self.stat(person, stat) - penalty < 10

    def task_parts(self, person: Hacker, stat: str, skill: str) -> dict[str, int]:
        parts = {stat.upper(): self.stat(person, stat)}
        return parts | ({skill.replace("_", " ").title(): getattr(person.sheet.skills, skill)} if skill else {})

    def task(
        self, here: Here, person: Hacker, why: str, difficulty: int, stat: str = "int", skill: str = "", **bonus: int
    ) -> bool:
        """A skill check. A natural 1 fails, and a natural 10 adds another die."""
        plus, by = self.task_parts(person, stat, skill) | bonus, player(person)
        rolled = here.roll("1d10", why, by, plus=plus, at_least=max(difficulty, sum(plus.values()) + 2), wild=True)
        if rolled.faces[0] == 10 and not rolled.success:
            return here.roll("1d10", f"{why}, again", by, plus={"so far": rolled.total}, at_least=difficulty).success
        return rolled.success

    def attempt(
        self, here: Here, person: Hacker, why: str, difficulty: int, stat: str, skill: str, **bonus: int
    ) -> Literal["success", "failure", "fumble"]:
        """A `task` that can be fumbled, by failing it with a natural 1."""
        first = len(here.entries)
        if self.task(here, person, why, difficulty, stat, skill, **bonus):
            return "success"
        return "fumble" if here.entries[first].event.roll.parts[0].value == 1 else "failure"

    def task_odds(self, person: Hacker, difficulty: int, stat: str = "int", skill: str = "", bonus: int = 0) -> float:
        base = sum(self.task_parts(person, stat, skill).values()) + bonus
        return sum(chance for total, chance in _open_ended(base) if total and total >= difficulty)

    def aid_difficulty(self, patient: Hacker) -> int:
        return patient.sheet.wounds

    def wound_level(self, person: Hacker) -> int:
        """0 for unhurt or Light, 1 Serious, 2 Critical, 3 Mortal 0, and so on."""
        return max(0, person.sheet.wounds - 1) // 4

    def mortal_at(self, person: Hacker) -> int:
        """The wounds that leave them dying."""
        return 13

    def dead_at(self, person: Hacker) -> int:
        return 41

    def body_modifier(self, person: Hacker) -> int:
        """What comes off each wound."""
        return sum(person.sheet.stats.body >= step for step in (3, 5, 8, 10, 11))


def _open_ended(base: int) -> list[tuple[int, float]]:
    """Totals and their chances, where a 1 comes to nothing and a 10 adds another d10."""
    return [(0, 0.1), *((base + face, 0.1) for face in range(2, 10)), *((base + 11 + more, 0.01) for more in range(10))]


class _HasChecks(Protocol):
    checks: Checks


def of(here: Here) -> Checks:
    return cast(_HasChecks, here.rules).checks.under(here.settings)
