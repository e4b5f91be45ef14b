"""The figures that a run turns on: beside the scene as it goes, and in its summary."""

from collections.abc import Iterator

from netd.core.state import Tally
from netd.rules import kit
from netd.rules.cp2020.actions import billing
from netd.rules.cp2020.mechanics import body, checks, deck
from netd.rules.cp2020.model import Hacker, Here, conditions, program_name, programs
from netwire.v1.view_pb2 import Gauge


def gauges(here: Here, runner: Hacker) -> Iterator[Gauge]:
    sheet = runner.sheet
    if sheet.wounds:
        fill = min(1, sheet.wounds / checks.of(here).mortal_at(runner))
        value = f"{sheet.wounds}: {body.state_of(here, runner)}"
        yield Gauge(label="Wounds", value=value, fill=fill, warning=checks.of(here).wound_level(runner) > 0)
    yield kit.scenes.memory_gauge(deck.used(here.catalogue, sheet), sheet.deck.mu, "MU")
    if rate := billing.call_rate(here, runner):
        value = f"{billing.call_charge(here, runner):,.2f}eb"
        yield Gauge(label="This call", value=value, text=f"{rate:,.2f}eb a turn", warning=True)
    elif sheet.run.billed_so_far and (cost := billing.call_charge(here, runner)):
        yield Gauge(label="This call", value=f"{cost:,.2f}eb", text="Nothing more while you stay here")
    if sheet.bill:
        yield Gauge(label="Phone bill", value=f"{sheet.bill:,.2f}eb", warning=sheet.code_cancelled)


def tally(here: Here, runner: Hacker) -> Tally:
    sheet = runner.sheet
    figures = {"points of health": -sheet.wounds, "INT": sheet.stats.int, "eb on the phone bill": -sheet.bill}
    whole = (copy for copy, _ in programs.unfold(deck.owned(sheet)) if not copy.derezzed)
    things = [f"the program {program_name(here, copy)}" for copy in whole]
    things += ["a clean record with NetWatch"] * (not sheet.wanted)
    things += ["an undamaged deck"] * all(conditions.kind_of(each).ends != "repair" for each in sheet.conditions)
    return Tally(figures=figures, things=things)
