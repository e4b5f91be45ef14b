"""Work that takes campaign hours. Each task ends in a roll, and a failure adds time."""

from collections.abc import Callable, Iterator
from functools import partial

from netd.core import outcomes
from netd.core.orders import FREE, Option, Refused
from netd.core.times import show_duration
from netd.rules.cp2020.mechanics import checks
from netd.rules.cp2020.model import Events, Hacker, Here, hooks, when
from netd.rules.cp2020.model.workshop_shapes import Job, Project, Task
from netd.rules.cp2020.workshop import bench
from netwire.v1.view_pb2 import Offer

Step = Callable[[Here, Hacker, Project, Task], None]
finishes: hooks.Table[Job, Step] = hooks.Table()
fumbles: hooks.Table[Job, Step] = hooks.Table()  # in place of a plain failure


def _skill(job: Job) -> tuple[str, str]:
    return ("tech", "electronics") if job == "attach" else ("int", "programming")


def idle(here: Here, runner: Hacker) -> None:
    """Refuses an order unless the runner is at home with nothing in hand."""
    workshop = bench.at_home(runner)
    if workshop.project:
        raise Refused("You have a project in hand. The GM moves the clock, or you can 'abandon' it.")
    if here.before(workshop.busy_until):
        raise Refused(f"You are on another's project for {show_duration(workshop.busy_until - here.turn)} more.")


def odds(here: Here, person: Hacker, task: Task, bonus: int = 0) -> float:
    return checks.of(here).task_odds(person, task.difficulty, *_skill(task.job), bonus) if task.difficulty else 1


def facts(task: Task) -> list[str]:
    return [f"difficulty {task.difficulty}"] * bool(task.difficulty) + [hours(task.seconds)]


def in_hours(seconds: int) -> float:
    return float(f"{seconds / bench.HOUR:g}") if seconds % bench.HOUR else seconds // bench.HOUR


def hours(seconds: int) -> str:
    return f"{round(seconds / bench.HOUR, 1):,g} hour{'s' * (seconds != bench.HOUR)}"


def offer(here: Here, runner: Hacker, words: str, thing: str, project: Project) -> Iterator[Option]:
    """The order that begins a project of one task, unless it is beyond them."""
    task = project.tasks[0]
    if chance := odds(here, runner, task, sum(project.team.values())):
        label, act = task.what[0].upper() + task.what[1:], partial(begin, here, runner, project)
        yield Option(words, label, act, thing, FREE, odds=chance, facts=facts(task))


def begin(here: Here, runner: Hacker, project: Project) -> None:
    runner.sheet.workshop.project, runner.sheet.workshop.assisting = project, ""
    if project.design:
        runner.sheet.workshop.draft = None
    schedule(project, here.turn)
    for member in crew(here, runner, project)[1:]:
        member.sheet.workshop.assisting = ""
    for task in project.tasks:
        text = f"{_worker(here, runner, task).name} is to {task.what}: {', '.join(facts(task))}."
        if task is project.tasks[-1]:
            text += f" {outcomes.when_done(here, _expected_end(here, project))}"
        here.tell(Events.project, text, crew(here, runner, project), about=runner, hours=in_hours(task.seconds))
    _book(here, runner, project)


def _expected_end(here: Here, project: Project) -> int:
    """If no roll fails."""
    workers = {task.by for task in project.tasks}
    return here.turn + max(sum(task.seconds for task in project.tasks if task.by == each) for each in workers)


def crew(here: Here, runner: Hacker, project: Project) -> list[Hacker]:
    return [runner, *(member for name in project.team if (member := here.site.runners.get(name)))]


def _worker(here: Here, runner: Hacker, task: Task) -> Hacker:
    """The project's owner stands in for an assistant who is away."""
    worker = here.site.runners.get(task.by)
    return worker if worker and not worker.sheet.dead else runner


def schedule(project: Project, now: int) -> None:
    """Sets each programmer who is free to their next task."""
    for task in project.tasks:
        if all(each.due is None for each in project.tasks if each.by == task.by):
            task.due = now + max(1, task.seconds)
            project.worked += task.seconds


def _book(here: Here, runner: Hacker, project: Project) -> None:
    """Keeps each assistant from other work, for as long as their part is known to last."""
    for member in crew(here, runner, project)[1:]:
        tasks = [each for each in project.tasks if each.by == member.id or each.job in ("program", "beta")]
        member.sheet.workshop.busy_until = sum(each.seconds if each.due is None else each.due for each in tasks)


def end(here: Here, runner: Hacker, project: Project, why: str = "") -> None:
    project.tasks.clear()
    _book(here, runner, project)
    runner.sheet.workshop.project = None
    if why:
        here.tell(Events.project, why, crew(here, runner, project), about=runner)


@hooks.verb("abandon", when=when.at_home, group=Offer.WORKSHOP)
def abandon(here: Here, runner: Hacker) -> Iterator[Option]:
    """Give up the project in hand. The hours are lost, and a design goes back to being your draft."""
    workshop = bench.at_home(runner)

    def give_up(project: Project) -> None:
        workshop.draft = project.design or workshop.draft
        end(here, runner, project, f"{runner.name} abandons the project.")

    if workshop.project:
        act, ask = partial(give_up, workshop.project), "Abandon the project? The hours that went into it are lost."
        yield Option("", "Abandon the project", act, bench.PROJECT, FREE, confirm=ask)


def _at_work(here: Here) -> list[tuple[Hacker, Project]]:
    at_home = (each for each in here.site.runners.values() if not (each.jacked_in or each.sheet.dead))
    return [(each, project) for each in at_home if (project := each.sheet.workshop.project)]


def next_task(project: Project) -> tuple[int, Task]:
    return min(((task.due, task) for task in project.tasks if task.due is not None), key=lambda pair: pair[0])


@hooks.next_turn
def _next_due(here: Here) -> list[int]:
    return [next_task(project)[0] for _, project in _at_work(here)]


@hooks.turn_ends
def _work(here: Here) -> None:
    """Makes every roll whose hour has come."""
    for runner, project in _at_work(here):
        while project.tasks and (due := next_task(project)[0]) <= here.turn:
            _attempt(here, runner, project, next_task(project)[1], due)
            schedule(project, due)
        _book(here, runner, project)
        if not project.tasks:
            end(here, runner, project)


def _attempt(here: Here, runner: Hacker, project: Project, task: Task, due: int) -> None:
    worker = _worker(here, runner, task)
    team = sum(project.team.values()) if task.job in ("program", "beta") else 0
    if project.subject and not bench.find(runner, project.subject):
        end(here, runner, project, f"{runner.name} cannot {task.what}: the program is gone.")
        return
    if not odds(here, worker, task, team):
        runner.sheet.workshop.draft = project.design or runner.sheet.workshop.draft
        end(here, runner, project, f"It is now beyond {worker.name} to {task.what}. The work is lost.")
        return
    outcome = "success"
    if task.difficulty:
        outcome = checks.of(here).attempt(here, worker, task.what, task.difficulty, *_skill(task.job), team=team)
    if outcome == "success":
        complete(here, runner, project, task)
    elif outcome == "fumble" and task.job in fumbles:
        fumbles[task.job](here, runner, project, task)
    if any(each is task for each in project.tasks):
        more = max(bench.HOUR, round(task.seconds * here.settings.workshop.rework))
        task.due, project.worked = due + more, project.worked + more
        text = (
            f"{worker.name} {'fumbles, ' * (outcome == 'fumble')}fails to {task.what}, and needs {hours(more)} more. "
        )
        text += outcomes.when_done(here, task.due)
        here.tell(Events.project, text, crew(here, runner, project), about=runner)


def complete(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    project.tasks = [each for each in project.tasks if each is not task]
    finishes[task.job](here, runner, project, task)
