"""Writing a draft: all at once, as a beta, or in sections; alone or with assistants."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from math import prod

from netd.core import outcomes
from netd.core.names import slug
from netd.core.orders import FREE, Option, Unavailable
from netd.rules.cp2020.mechanics import checks, deck
from netd.rules.cp2020.model import Events, Hacker, Here, hooks, when
from netd.rules.cp2020.model.workshop_shapes import Design, Job, Project, Task
from netd.rules.cp2020.workshop import bench, coding, debugging, drafting, pricing, projects, sections
from netd.rules.cp2020.workshop.bench import DRAFT, HOUR
from netwire.v1.view_pb2 import Offer

_BETA_HOURS_PER_POINT = 2


def assistants(here: Here, runner: Hacker) -> list[Hacker]:
    return [each for each in here.site.runners.values() if each.sheet.workshop.assisting == runner.id and _ready(each)]


def _ready(runner: Hacker) -> bool:
    return not (runner.jacked_in or runner.sheet.dead)


@hooks.verb("assist", when=when.at_home, group=Offer.WORKSHOP)
def assist(here: Here, runner: Hacker) -> Iterator[Option]:
    """Join the next program that a runner in your city writes. A team adds up its skills and shares the hours."""
    projects.idle(here, runner)
    workshop = runner.sheet.workshop

    def join(leader: Hacker) -> None:
        workshop.assisting = leader.id
        here.tell(Events.project, f"{runner.name} will assist {leader.name}.", [runner, leader], about=runner)

    for other in bench.neighbours(here, runner):
        if (design := other.sheet.workshop.draft) and workshop.assisting != other.id:
            yield Option(other.id, f"Assist {other.name} with {design.name}", partial(join, other), DRAFT, FREE)
    if workshop.assisting:
        yield Option("nobody", "Take back your offer", partial(setattr, workshop, "assisting", ""), DRAFT, FREE)


@hooks.verb("write", when=when.at_home, group=Offer.WORKSHOP)
def write(here: Here, runner: Hacker) -> Iterator[Option]:
    """Write the draft, with INT and Programming. A beta takes a third of the time, and may malfunction. Sections
    take longer, and each is an easier roll. The work goes on as the GM moves the clock.
    """
    design = drafting.present(runner)
    projects.idle(here, runner)
    helping = assistants(here, runner)
    team = {each.id: sum(checks.of(here).task_parts(each, "int", "programming").values()) for each in helping}
    difficulty = pricing.difficulty(design)
    ways: list[tuple[Job, str, str, int]] = [
        ("program", "", f"write {design.name}", pricing.HOURS_PER_POINT),
        ("beta", "beta", f"write a beta of {design.name}", _BETA_HOURS_PER_POINT),
    ]
    options: list[Option] = []
    for job, words, what, hours in ways:
        seconds = hours * difficulty * HOUR // (1 + len(team))
        task = Task(job=job, what=what, by=runner.id, difficulty=max(1, difficulty), seconds=seconds)
        options += projects.offer(here, runner, words, DRAFT, Project(tasks=[task], design=design, team=team))
    yield from options
    yield from _in_sections(here, runner, design, helping)
    if not options:
        reason = f"Difficulty {difficulty} is beyond you in one piece. Try sections, an assistant, or some bugs."
        raise Unavailable(f"Write {design.name}", reason, DRAFT)


def _in_sections(here: Here, runner: Hacker, design: Design, helping: list[Hacker]) -> Iterator[Option]:
    """Each section goes to whoever would finish it soonest."""
    tasks, chances = [], []
    load: Counter[str] = Counter()
    for section in sections.divide(design):
        what, seconds = f"write a section of {design.name} ({', '.join(section.names)})", section.difficulty * HOUR
        task = Task(
            job="section", what=what, by="", difficulty=section.difficulty, seconds=pricing.HOURS_PER_POINT * seconds
        )
        able = {each.id: chance for each in (runner, *helping) if (chance := projects.odds(here, each, task))}
        if not able:
            return
        _, _, task.by = min((load[name] + task.seconds / able[name], name != runner.id, name) for name in able)
        load[task.by] += task.seconds
        tasks.append(task)
        chances.append(able[task.by])
    team = {name: 0 for name in load if name != runner.id}
    project = Project(tasks=tasks, design=design, team=team, sections=len(tasks))
    join = _join(runner, design, project)
    if len(tasks) > 1 and (chance := projects.odds(here, runner, join)):
        facts = [f"difficulty {', '.join(str(each.difficulty) for each in tasks)}", f"join {join.difficulty}"]
        facts.append(projects.hours(max(load.values()) + join.seconds))
        label, act = f"Write {design.name} in {len(tasks)} sections", partial(projects.begin, here, runner, project)
        yield Option("sections", label, act, DRAFT, FREE, odds=prod(chances) * chance, facts=facts)


def _join(runner: Hacker, design: Design, project: Project) -> Task:
    difficulty = sections.join_difficulty(project.sections, 1 + len(project.team))
    seconds = sections.JOIN_HOURS_PER_POINT * difficulty * HOUR
    what = f"join the sections of {design.name}"
    return Task(job="join", what=what, by=runner.id, difficulty=difficulty, seconds=seconds)


@projects.finishes("section")
def _section_done(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    assert project.design
    text = f"A section of {project.design.name} is done."
    if not project.tasks:
        project.tasks.append(join := _join(runner, project.design, project))
        text += f" {runner.name} is to join them: {', '.join(projects.facts(join))}. "
        text += outcomes.when_done(here, here.turn + join.seconds)
    here.tell(Events.project, text, projects.crew(here, runner, project), about=runner)


@projects.fumbles("section")
def _mistake_goes_unseen(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    project.fumbles += 1
    here.outcome("That was a fumble: there is a mistake in the section, and nobody can see where.")
    projects.complete(here, runner, project, task)


@projects.finishes("program", "beta", "join")
def _program_done(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    design = project.design
    assert design
    workshop, copy = runner.sheet.workshop, coding.first_copy(here.catalogue, design)
    workshop.notes = [*(each for each in workshop.notes if slug(each.name) != slug(design.name)), deepcopy(design)]
    if task.job == "beta":
        copy.marks[bench.UNTESTED] = 1
    for _ in range(project.fumbles):
        debugging.add_hidden(here, copy, [debugging.some_malfunction(here, runner)])
    deck.shelve(here, runner, copy)
    advice = "test it before you load it" if task.job == "beta" else "load it to use it"
    text = f"{runner.name} finishes {design.name}, after {projects.hours(project.worked)} of work: {advice}."
    crew = projects.crew(here, runner, project)
    hours = projects.in_hours(project.worked)
    here.tell(Events.program_written, text, crew, about=runner, program=copy.id, hours=hours)
