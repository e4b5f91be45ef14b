"""Rounds: when a runner is free to act, and tasks that take several rolls."""

from collections.abc import Mapping

from netd.core.names import plural
from netd.core.orders import Refused
from netd.rules import kit
from netd.rules.cybermaster import harm, skills
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.state import Here, Runner


def take_time(here: Here, runner: Runner, seconds: int | None = None) -> None:
    """An action has its effect at once, and the runner's next comes a round later."""
    run = runner.sheet.run
    run.busy_until = max(run.busy_until, here.turn + (here.settings.round if seconds is None else seconds))


def exert(here: Here, runner: Runner, cost: int, seconds: int | None = None) -> bool:
    """Takes an action's time and its RUN points. Says whether the runner is still in the Net."""
    take_time(here, runner, seconds)
    return harm.spend(here, runner, cost)


def cut_short(here: Here, runner: Runner) -> None:
    """Drops whatever the runner was in the middle of."""
    run = runner.sheet.run
    if run.job:
        here.tell(Events.interrupted, f"{here.catalogue[run.job.program].name} is broken off.", runner)
        run.job, run.busy_until = None, max(here.turn + 1, run.out_until)
    here.stop(runner, "of the attack")


def foes(runner: Runner) -> int:
    """How many sentries and runners are on them. A wall does not count, since it can be walked away from."""
    run = runner.sheet.run
    return len(run.duels) + sum(1 for fight in run.fights if fight.strikes_at)


def need_net(runner: Runner) -> None:
    kit.travel.need_net(runner)
    if runner.sheet.run.route:
        raise Refused("You are on your way along a route.")


def need_wits(runner: Runner) -> None:
    need_net(runner)
    if runner.sheet.run.dreaming:
        raise Refused("None of this is real. Scan until you see through it.")


def need_peace(runner: Runner) -> None:
    need_wits(runner)
    if foes(runner):
        raise Refused("You are in a fight. Win it, flee or jack out.")


def price(here: Here, runner: Runner, points: int) -> str:
    """A cost in words, with a warning if it would be paid in CON."""
    over = max(0, points - harm.run_left(here.world, runner.sheet)) * here.settings.overdraft
    return plural(points, "RUN point") + f", burning {over} CON" * bool(over)


def carry_on(here: Here, runner: Runner, order: str, cost: int) -> None:
    """Makes an order the standing one. Nothing burns CON unless the player says so."""
    if cost <= harm.run_left(here.world, runner.sheet):
        runner.then(order)
    else:
        runner.interrupt()
        here.tell(Events.spent, f"{runner.name} stops: another try would burn CON.", runner)


def work(here: Here, runner: Runner, task: str, plus: Mapping[str, int], again: str) -> bool:
    """One round of a task whose rolls add up. True when it reaches 100%; until then `again` is the standing order."""
    cost, progress = here.settings.roll_cost, runner.sheet.run.progress
    if not exert(here, runner, cost):
        return False
    before = progress.pop(task, 0)
    done = before + skills.manoeuvre(here, runner, task, plus)
    if done >= skills.COMPLETE:
        return True
    progress[task] = done
    here.tell(Events.progress, f"{runner.name} tries to {task}, and is {done}% of the way there.", runner, percent=done)
    if sum(plus.values()) + 100 >= min(here.settings.manoeuvres, default=0):  # or it could never end
        carry_on(here, runner, again, cost)
    else:
        here.stop(runner, "the task is beyond them")
    return False


def work_facts(here: Here, runner: Runner, plus: Mapping[str, int]) -> list[str]:
    return [skills.pace(here, plus), f"{price(here, runner, here.settings.roll_cost)} a roll"]
