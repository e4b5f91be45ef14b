"""Cyberpunk 2020, with the checks and the sheet swapped."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import ClassVar

from netd.core.imports import Intake
from netd.core.orders import Verbs
from netd.rules.cp2020.game import Cp2020
from netd.rules.cp2020.model import Hacker, Here, state
from netd.rules.d20 import menu
from netd.rules.d20.checks import D20Checks
from netd.rules.d20.sheet import Abilities, Character, Saves, Settings, Skills, character, doubled, ranks
from netwire.v1.view_pb2 import Row


class D20(Cp2020):
    sheet_shape = Character  # type: ignore[assignment]
    settings_shape = Settings
    checks: D20Checks = D20Checks()
    dice: ClassVar[Mapping[str, int]] = {word: max(20, sides) for word, sides in Cp2020.dice.items()}
    verbs: ClassVar[Verbs] = menu.converted(Cp2020.verbs)

    def import_file(self, intake: Intake) -> None:
        super().import_file(intake)
        for runner in (each for each in intake.runners if "stats" in each):
            abilities, skills = doubled(state.Stats(**runner["stats"])), ranks(state.Skills(**runner["skills"]))
            runner.update(stats=asdict(abilities), skills=asdict(skills), hit_points=max(1, abilities.con))
            intake.remark("changed", "Stats are doubled for d20, and Interface becomes Computer", runner["name"])

    def stat_rows(self, here: Here, runner: Hacker) -> list[Row]:
        sheet, checks = character(runner), self.checks

        def bonuses(kind: type[Skills | Saves]) -> str:
            parts = (part for each in fields(kind) for part in checks.bonus(runner, each.name).items())
            return ", ".join(f"{name} {value:+}" for name, value in parts)

        scores = (f"{each.name.upper()} {checks.stat(runner, each.name)}" for each in fields(Abilities))
        rows = [
            Row(label="Abilities", value=", ".join(scores)),
            Row(label="Skills", value=bonuses(Skills)),
            Row(label="Saves", value=bonuses(Saves)),
            Row(label="Initiative", value=f"{sum(checks.initiative_parts(here, runner).values()):+}"),
            Row(label="Hit points", value=f"{sheet.hit_points - sheet.wounds} of {sheet.hit_points}"),
        ]
        if not runner.jacked_in:
            return [*rows, Row(label="Deck INT", value=str(sheet.deck_int), text="Your Computer, while logged off.")]
        rounds, turns = divmod(here.turn - sheet.run.began, here.settings.physical_round)
        return [*rows, Row(label="Round", value=f"{rounds + 1}, turn {turns + 1} of {here.settings.physical_round}")]
