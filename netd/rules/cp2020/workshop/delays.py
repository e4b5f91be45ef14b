"""What happens between a program's being run and its firing: Delayed Firing, a slow start, and then its other bugs."""

from netd.core import orders
from netd.core.names import plural
from netd.rules.cp2020.actions import running
from netd.rules.cp2020.casting import SENT, Use, effect_registry, launching
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, conditions, hooks, player, present, tell
from netd.rules.cp2020.model.workshop_shapes import Delayed
from netd.rules.cp2020.workshop import bench, bugs

_READY = "ready at"  # a mark: the turn from which a program that has been put off fires at once
_NOTHING = "nothing"


@effect_registry.starting
def _start(use: Use) -> bool:
    if bugs.will_not_start(use):
        return False
    if _READY in use.copy.marks:
        if use.copy.marks[_READY] > use.here.turn:
            return False
        del use.copy.marks[_READY]
    elif _put_off(use):
        return False
    return not bugs.misfires(use)


def _put_off(use: Use) -> bool:
    """Between runs there is no hurry, so a delay makes no difference."""
    if use.user and not use.user.jacked_in:
        return False
    if bugs.bearers(use, "slow-loading"):
        turns = use.here.roll("1d6", f"turns that {use.name} takes to load", player(use.user)).total
        bugs.show(use, "slow-loading", f"takes {plural(turns, 'turn')} to load")
        _arm(use, turns, takes_action=False)
    elif bugs.strikes(use, "delayed-firing", 3):
        bugs.show(use, "delayed-firing", "does not fire yet")
        _arm(use, 1, takes_action=True)
        if runner := player(use.user):
            _run_another(use, runner)
    else:
        return False
    return True


def _arm(use: Use, turns: int, *, takes_action: bool) -> None:
    """A fort, and a person whom netd plays, simply run it again."""
    use.copy.marks[_READY] = due = use.here.turn + turns
    if runner := player(use.user):
        kind, target = use.target.kind, use.target.id
        delayed = Delayed(
            program=use.copy.id, kind=kind, target=target, words=use.words, due=due, takes_action=takes_action
        )
        runner.sheet.workshop.delayed.append(delayed)


def _run_another(use: Use, runner: Hacker) -> None:
    """The action is not lost: it goes to the next order that was given, or the player is asked."""
    here = use.here
    if conditions.barring(runner.sheet, "menu"):
        return
    if runner.queue:
        orders.act(here, runner, action=1)
        return
    if others := {f"{each.copy.id} {each.target.id}".strip(): each for each in running.wordless(here, runner)}:
        answer = here.ask(
            f"{use.name} will fire next turn. Run what in its place?", [_NOTHING, *others], _NOTHING, runner
        )
        if answer in others:
            launching.launch(others[answer])


@hooks.bars_program
def _waiting(here: Here, person: Hacker, copy: Copy) -> str:
    return "about to fire" if any(each.program == copy.id for each in person.sheet.workshop.delayed) else ""


@hooks.before_orders
def _fire(here: Here, runner: Hacker) -> int:
    workshop, used = runner.sheet.workshop, 0
    for delayed in [each for each in workshop.delayed if each.due <= here.turn]:
        if not present(here, runner):
            break
        workshop.delayed.remove(delayed)
        if delayed.kind == SENT and delayed.target:  # which is the order that sends it
            runner.then(delayed.target)
            continue
        used += delayed.takes_action
        aimed = (delayed.program, delayed.kind, delayed.target)
        found = (
            each for each in running.possible(here, runner) if (each.copy.id, each.target.kind, each.target.id) == aimed
        )
        if use := next(found, None):
            use.words = delayed.words
            launching.launch(use)
        else:
            _disarm(runner, delayed.program)
            tell(here, Events.bug, "A delayed program fires at nothing.", runner)
    return used


def _disarm(runner: Hacker, name: str) -> None:
    if copy := bench.find(runner, name):
        copy.marks.pop(_READY, None)


@hooks.next_turn
def _next_due(here: Here) -> list[int]:
    return [each.due for runner in here.runners for each in runner.sheet.workshop.delayed]


@hooks.came_home
def _stand_down(here: Here, runner: Hacker) -> None:
    for delayed in runner.sheet.workshop.delayed:
        _disarm(runner, delayed.program)
    runner.sheet.workshop.delayed = []
