"""Holding an action: until the end of the turn, or until a program has a foe to run on."""

from collections.abc import Iterator

from netd.core.orders import FREE, Choice, Option, Refused, choice
from netd.rules.cp2020.actions import running
from netd.rules.cp2020.casting import launching
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, present, programs, tell
from netwire.v1.view_pb2 import Offer

_LONGEST_HOLD_TURNS = 30


def _may_meet_a_foe(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and bool(here.is_fort or here.system.ice or here.system.people or here.runners[1:])


@hooks.verb("hold", when=_may_meet_a_foe)
def hold(here: Here, runner: Hacker) -> Iterator[Option]:
    """Let everyone else go first in the next turn, or wait up to 30 turns to strike the first foe before it can attack:
    hold ready killer-iv."""
    conditions.require(runner, "menu")
    if not _may_meet_a_foe(here, runner):
        raise Refused("There is nobody here to hold back for.")
    run = runner.sheet.run
    loaded = ((copy, programs.spec(here.catalogue, copy)) for copy, _ in deck.runnable(here, runner))
    weapons = {copy.id: program for copy, program in loaded if programs.ATTACKS & {*program.functions}}

    def go_last() -> None:
        run.acts_last = True
        tell(here, Events.holding, f"{runner.name} will let the others go first in the next turn.", runner)

    def ready(name: str) -> None:
        run.readied = name
        runner.resting_until = run.readied_until = here.turn + _LONGEST_HOLD_TURNS
        tell(here, Events.holding, f"{runner.name} holds {weapons[name].name} ready for the first foe.", runner)

    if not run.acts_last:
        yield Option("", "Act last in the next turn", go_last, runner.id, FREE)
    if weapons:
        blank = choice(
            "program", list(weapons), describe=lambda name: Choice(name, weapons[name].name, weapons[name].text)
        )
        facts = [f"up to {_LONGEST_HOLD_TURNS} turns"]
        yield Option("ready", "Hold a program ready", ready, runner.id, blank=blank, facts=facts)


def last_at_the_end(order: list[Hacker | None]) -> list[Hacker | None]:
    """The turn's order, with those who are holding back after all the rest."""
    found = sorted(order, key=lambda each: bool(each and each.sheet.run.acts_last))
    for person in filter(None, found):
        person.sheet.run.acts_last = False
    return found


def release(here: Here) -> None:
    """Runs each program that is held ready, if it now has a foe. That is its user's action for this turn."""
    for runner in here.runners:
        run = runner.sheet.run
        waiting = run.readied and here.turn < runner.resting_until == run.readied_until
        if not (waiting and present(here, runner)) or conditions.barring(runner.sheet, "menu"):
            continue
        uses = (each for each in running.wordless(here, runner) if each.copy.id == run.readied)
        if use := next((each for each in uses if running.offer(each).intent == Offer.FIGHT), None):
            run.readied, runner.resting_until = "", here.turn + 1
            launching.launch(use)
