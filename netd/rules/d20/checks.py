"""The d20 checks, each in the place of one on a d10."""

from collections.abc import Mapping
from typing import cast

from netd.core.dice import odds
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.mechanics.checks import LINK_PENALTY, Checks, Scam, Side
from netd.rules.cp2020.model import Hacker, Here, Remote, conditions, player, prep
from netd.rules.d20.sheet import Settings, character

Parts = dict[str, int]

_BASE_DC = 10
_FACES = range(1, 21)
_LONG_SHOT = 5
_DEAD_BELOW = 10  # hit points under 0
_ABILITY_FOR = {"ref": "dex", "body": "con", "cool": "wis", "tech": "int"}
_SKILL_FOR = {
    "interface": "computer",
    "programming": "computer",
    "system_knowledge": "computer",
    "awareness": "spot",
}
_SAVE_FOR = {"body": "fortitude", "cool": "will"}
_KEY_ABILITY = {
    "computer": "int",
    "electronics": "int",
    "spot": "wis",
    "first_aid": "wis",
    "fortitude": "con",
    "will": "wis",
}


def _settings(here: Here) -> Settings:
    return cast(Settings, here.settings)


def _chance(parts: Parts, dc: int) -> float:
    return odds("1d20", dc - sum(parts.values()))


def _saving_dc(parts: Parts, dc: int) -> int:
    """The total that a save needs, since a natural 1 always fails and a natural 20 never does."""
    bonus = sum(parts.values())
    return max(bonus + 2, min(bonus + 20, dc))


class D20Checks(Checks):
    die = "1d20"
    trace_base = _BASE_DC
    bills_every_failure = True

    def under(self, settings: prep.Settings) -> Checks:
        return self if cast(Settings, settings).convert_difficulties else _AS_PRINTED

    # What people and systems bring to a roll.

    def stat(self, person: Hacker, name: str) -> int:
        """An ability score as conditions have left it. The name may be that of its d10 twin."""
        name = _ABILITY_FOR.get(name, name)
        score: int = getattr(character(person).stats, name)
        if name == "int":
            score -= sum(each.power for each in person.sheet.conditions if each.kind == "dazed")
        if name == "dex" and conditions.get(person.sheet, "spazzed"):
            score = -(-score // 2)
        return max(0, score)

    def modifier(self, person: Hacker, ability: str) -> int:
        return (self.stat(person, ability) - 10) // 2

    def bonus(self, person: Hacker, name: str) -> Parts:
        """The whole modifier of a skill or a save."""
        sheet = character(person)
        ranks = getattr(sheet.saves if name in _SAVE_FOR.values() else sheet.skills, name)
        return {name.replace("_", " ").title(): ranks + self.modifier(person, _KEY_ABILITY[name])}

    def wits(self, person: Hacker) -> int:
        return self.bonus(person, "computer")["Computer"]

    def computer(self, here: Here, side: Side) -> Parts:
        if not side.person:
            return {"INT": self.system_int(here) if side.intellect is None else side.intellect}
        if not side.person.jacked_in:
            return {"deck INT": character(side.person).deck_int}
        return self.bonus(side.person, "computer")

    def parts(self, here: Here, kind: str, side: Side) -> Parts:
        return {**self.computer(here, side), "STR": side.strength, **side.bonus}

    # One program's own rolls.

    def utility(self, here: Here, side: Side, *, under: bool = False) -> bool:
        plus, dc = self.computer(here, side), _BASE_DC + side.strength
        return here.roll("1d20", f"run {side.name}", player(side.person), plus=plus, at_least=dc).success

    def utility_odds(self, here: Here, side: Side) -> float:
        return _chance(self.computer(here, side), _BASE_DC + side.strength)

    def control(self, here: Here, side: Side, remote: Remote | None) -> bool:
        plus, dc = self.parts(here, "controller", side), remote.security if remote else _BASE_DC
        return here.roll("1d20", f"control with {side.name}", player(side.person), plus=plus, at_least=dc).success

    def control_odds(self, here: Here, side: Side, remote: Remote | None) -> float:
        return _chance(self.parts(here, "controller", side), remote.security if remote else _BASE_DC)

    def trace_power(self, here: Here, side: Side) -> int:
        plus = self.parts(here, "trace", side)
        return here.roll("1d20", f"{side.name}'s trace", player(side.person), plus=plus).total - self.trace_base

    # The Menu.

    def menu_trace(self, here: Here, person: Hacker, why: str, bonus: Mapping[str, int]) -> int:
        """As with any DC, it is enough to meet it."""
        return super().menu_trace(here, person, why, bonus) + 1

    def locate(self, here: Here, runner: Hacker, remote: Remote) -> bool:
        plus = self.computer(here, Side("", 0, runner))
        return here.roll("1d20", "identify a remote", runner, plus=plus, at_least=remote.security).success

    def scam(self, here: Here, runner: Hacker, name: str, security: int, *, quiet: bool = False) -> Scam:
        """The runner's natural 1, or the system's natural 20, fails whatever the totals, and brings in NetWatch."""
        guard = here.roll("1d20", f"the security of {name}", plus={"security": security}, to=[runner])
        plus = self.bonus(runner, "computer")
        bonus = sum(plus.values())
        needs = max(bonus + (21 if guard.faces == [20] else 2), guard.total + self._scam_margin(here))
        rolled = here.roll("1d20", f"scam {name}", runner, plus=plus, at_least=needs)
        if rolled.success:
            return "through"
        critical = rolled.faces == [1] or guard.faces == [20]
        return self.netwatch(here, runner) if critical and not quiet else "billed"

    def _scam_margin(self, here: Here) -> int:
        return 0 if _settings(here).tied_scam_succeeds else 1

    def scam_odds(self, here: Here, runner: Hacker, security: int) -> float:
        lead = sum(self.bonus(runner, "computer").values()) - security - self._scam_margin(here)
        return sum(min(19, max(0, 21 + lead - theirs)) for theirs in _FACES[:-1]) / 400

    def _way_off(self, here: Here, runner: Hacker) -> tuple[Parts, int]:
        """The likelier of a Computer check and a Will save, with the total that it needs."""
        dc, will = _settings(here).log_off_dc, self.bonus(runner, "will")
        return max((self.bonus(runner, "computer"), dc), (will, _saving_dc(will, dc)), key=lambda way: _chance(*way))

    def log_off(self, here: Here, runner: Hacker) -> bool:
        plus, dc = self._way_off(here, runner)
        return here.roll("1d20", "log off", runner, plus=plus, at_least=dc).success

    def log_off_odds(self, here: Here, runner: Hacker) -> float:
        return _chance(*self._way_off(here, runner))

    def initiative_parts(self, here: Here, person: Hacker) -> Parts:
        own = character(person).initiative + self.modifier(person, "dex")
        link = person.sheet.deck.link
        return {"initiative": own, link: -LINK_PENALTY[link], **deck.speed(here, person)}

    # Bodies and skills.

    def save(self, here: Here, person: Hacker, why: str, stat: str, penalty: int = 0) -> bool:
        plus = self.task_parts(person, stat, "")
        needs = _saving_dc(plus, _settings(here).save_dc + penalty)
        return here.roll("1d20", why, player(person), plus=plus, at_least=needs).success

    def can_fail_save(self, person: Hacker, stat: str, penalty: int) -> bool:
        return True  # on a natural 1

    def task_parts(self, person: Hacker, stat: str, skill: str) -> Parts:
        if name := _SKILL_FOR.get(skill, skill) or _SAVE_FOR.get(stat):
            return self.bonus(person, name)
        return {_ABILITY_FOR.get(stat, stat).upper(): self.modifier(person, stat)}

    def task(
        self, here: Here, person: Hacker, why: str, difficulty: int, stat: str = "int", skill: str = "", **bonus: int
    ) -> bool:
        plus = self.task_parts(person, stat, skill) | bonus
        return here.roll("1d20", why, player(person), plus=plus, at_least=self.dc(plus, difficulty)).success

    def task_odds(self, person: Hacker, difficulty: int, stat: str = "int", skill: str = "", bonus: int = 0) -> float:
        plus = self.task_parts(person, stat, skill) | {"bonus": bonus}
        return _chance(plus, self.dc(plus, difficulty))

    def dc(self, parts: Parts, difficulty: int) -> int:
        """The difficulty, but a natural 20 passes whatever a d10 could reach only by being rolled again.

        A modifier is 5 less than its d10 stat, so the best that two d10s can do is 5 more than a d20's best.
        """
        best = sum(parts.values()) + 20
        return best if best < difficulty <= best + _LONG_SHOT else difficulty

    def aid_difficulty(self, patient: Hacker) -> int:
        """As on the d10 track, where the wounds that leave one dying are the same for everyone."""
        wounds, full = patient.sheet.wounds, self.mortal_at(patient)
        return super().mortal_at(patient) * min(wounds, full) // full + max(0, wounds - full)

    def wound_level(self, person: Hacker) -> int:
        """One for each third of their hit points that they have lost, and one for each point below 0."""
        wounds, full = person.sheet.wounds, self.mortal_at(person)
        return 3 * min(wounds, full) // full + max(0, wounds - full)

    def mortal_at(self, person: Hacker) -> int:
        return character(person).hit_points

    def dead_at(self, person: Hacker) -> int:
        return self.mortal_at(person) + _DEAD_BELOW


class _AsPrinted(D20Checks):
    """With no difficulty converted."""

    def dc(self, parts: Parts, difficulty: int) -> int:
        return difficulty

    def aid_difficulty(self, patient: Hacker) -> int:
        return patient.sheet.wounds


_AS_PRINTED = _AsPrinted()
