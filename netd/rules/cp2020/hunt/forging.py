"""Forgeries, which are made outside the Net from a real file."""

from collections.abc import Iterator
from functools import partial

from netd.core import jobs, limits
from netd.core.names import slug
from netd.core.orders import FREE, Blank, Option, Refused
from netd.core.prep import File
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.cp2020.actions import files
from netd.rules.cp2020.mechanics import checks
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, tell, when
from netd.rules.cp2020.model.hunt_shapes import Forgery
from netwire.v1.view_pb2 import Offer, Row, Section


@hooks.verb("forge", prose=True, when=when.at_home, group=Offer.FILES)
def forge(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, forge a file from one that you hold, to swap into a packet: forge report 10,000 => 1,000.

    It needs INT and Programming. A finer one (forge report at 25 ...) is harder to make, and harder to notice.
    """
    conditions.require(runner, "menu", online=False)
    hunt = runner.sheet.hunt

    def make(template: File, difficulty: int, text: str) -> None:
        name = slug(template.name)[: limits.NAME_CHARS] or template.id
        if not files.spring(here, runner, template, "read"):
            return
        if checks.of(here).task(here, runner, f"forge {template.name}", difficulty, "int", "programming"):
            forgery = Forgery(id=name, name=template.name, text=text, difficulty=difficulty)
            hunt.forgeries = [*(each for each in hunt.forgeries if each.id != name), forgery]
            tell(here, Events.forged, f"{runner.name} forges {template.name}: {text}", runner, forgery=name)
        else:
            hunt.barred[f"forge {template.name}"] = here.turn + here.settings.forge_retry
            tell(here, Events.forgery_failed, f"{runner.name}'s {template.name} would fool nobody.", runner)

    reason = "You need a file that is not locked, as a template."
    for template in (each for each in runner.sheet.files if not each.lock):
        if (wait := hunt.barred.get(f"forge {template.name}", 0) - here.turn) > 0:
            reason = f"You can try {template.name} again in {show_duration(wait)}."
            continue
        for place, difficulty in enumerate(here.settings.forge_difficulties):
            option = Option(
                template.id + f" at {difficulty}" * bool(place),
                f"Forge {template.name} (difficulty {difficulty})",
                partial(make, template, difficulty),
                template.id,
                FREE,
                Blank("text", "All is well.", partial(kit.meddling.forged_text, template)),
                checks.of(here).task_odds(runner, difficulty, "int", "programming"),
            )
            flow = "" if place or hunt.forgeries else kit.meddling.wanted_for(here, runner, template)
            yield jobs.mark(here, runner, "forge", flow, option)
    raise Refused(reason)


@hooks.sections
def _sections(here: Here, runner: Hacker) -> Iterator[Section]:
    made = runner.sheet.hunt.forgeries
    rows = [Row(label=each.name, value=f"difficulty {each.difficulty}", text=each.text) for each in made]
    yield Section(title="Forgeries", rows=rows)
