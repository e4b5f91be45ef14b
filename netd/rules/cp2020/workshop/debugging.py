"""Betas and their malfunction chart, and getting hidden bugs out of a program."""

from collections.abc import Iterator
from functools import partial

from netd.core.orders import FREE, Option, choice
from netd.rules.cp2020.mechanics import deck
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, flaws, hooks, program_name, programs, when
from netd.rules.cp2020.model.workshop_shapes import Project, Task
from netd.rules.cp2020.play import gm
from netd.rules.cp2020.workshop import bench, bugs, pricing, projects
from netd.rules.cp2020.workshop.bench import HOUR, UNTESTED
from netwire.v1.view_pb2 import Offer

CHART = dict(enumerate(("hangs", "fragile", "weak", "slow-loading", "bloated", "sluggish", "dud", "wont-run"), 2))
_MODIFIERS = (0, -3, -5, -8, -10)  # by rounds of testing, each as many hours as the difficulty
_TESTED = "tested"  # the rounds that a program has had, which debugging need not repeat
_WHY = "the malfunction chart"


def add_hidden(here: Here, copy: Copy, names: list[str]) -> None:
    """Gives a program bugs that its owner is not told of."""
    if names:
        program = bench.own_code(here, copy)
        program.hidden_bugs += [name for name in dict.fromkeys(names) if name not in program.hidden_bugs]


def some_malfunction(here: Here, runner: Hacker) -> str:
    while (face := here.roll("1d10", _WHY, runner, secret=True).total) not in CHART:
        pass
    return CHART[face]


def _rounds(beta: Copy) -> int:
    """Of testing, that it has had."""
    return min(max(0, beta.marks[UNTESTED] - 1), len(_MODIFIERS) - 2)


@hooks.loaded
def _install(here: Here, runner: Hacker, copy: Copy) -> None:
    if UNTESTED not in copy.marks:
        return
    copy.marks[_TESTED] = rounds = _rounds(copy)
    del copy.marks[UNTESTED]
    total = here.roll("1d10", _WHY, runner, plus={"testing": _MODIFIERS[rounds]}, secret=True).total
    found = [some_malfunction(here, runner) for _ in range(2)] if total == 10 else [CHART[total]] if total > 1 else []
    add_hidden(here, copy, found)
    here.tell(Events.malfunction, f"{program_name(here, copy)}: {', '.join(found) or 'no malfunction'}.", about=runner)
    for name in found:
        if name in flaws.PLAIN:
            here.tell(Events.bug, f"{program_name(here, copy)} {flaws.describe(name)}.", runner, bug=name)
    make_fit(here, runner, copy)


def make_fit(here: Here, runner: Hacker, copy: Copy) -> None:
    """A program that has grown too big for where it is goes to the library."""
    carrier = next((demon for each, demon in programs.unfold(deck.owned(runner.sheet)) if each is copy), None)
    in_deck = any(each is copy for each in runner.sheet.deck.programs)
    overfull = in_deck and deck.free(here, runner) < 0
    if programs.cargo_fault(here.catalogue, carrier, carrier.cargo) if carrier else overfull:
        bench.put_by(here, runner, copy)


def _difficulty(here: Here, copy: Copy) -> int:
    return pricing.difficulty_of(programs.written(here.catalogue, copy))


@hooks.verb("test", when=when.at_home, group=Offer.WORKSHOP)
def test(here: Here, runner: Hacker) -> Iterator[Option]:
    """Test a beta before you first load it. Each round makes a malfunction less likely, and four rule it out."""
    projects.idle(here, runner)
    for copy in runner.sheet.library:
        if UNTESTED in copy.marks:
            what, seconds = f"test {program_name(here, copy)}", _difficulty(here, copy) * HOUR
            task = Task(job="test", what=what, by=runner.id, difficulty=0, seconds=seconds)
            for option in projects.offer(here, runner, copy.id, copy.id, Project(tasks=[task], subject=copy.id)):
                option.odds, option.facts = None, [*option.facts, f"{_MODIFIERS[_rounds(copy) + 1]} on the chart"]
                yield option


@projects.finishes("test")
def _tested(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    copy = bench.find(runner, project.subject)
    assert copy
    if UNTESTED not in copy.marks:
        here.tell(Events.project, f"{program_name(here, copy)} was loaded before its test was over.", runner)
        return
    rounds = _rounds(copy) + 1
    del copy.marks[UNTESTED]
    if rounds < len(_MODIFIERS) - 1:
        copy.marks[UNTESTED] = rounds + 1
    result = f"{_MODIFIERS[rounds]} on the malfunction chart" if UNTESTED in copy.marks else "it is no longer a beta"
    here.tell(Events.program_tested, f"{runner.name} has tested {program_name(here, copy)}: {result}.", runner)


@hooks.verb("debug", when=when.at_home, group=Offer.WORKSHOP)
def debug(here: Here, runner: Hacker) -> Iterator[Option]:
    """Go through a program with a Programming roll at its difficulty. It removes every bug that is not part of the
    design, whether you know of it or not, from all your copies.
    """
    projects.idle(here, runner)
    others, prospects = {}, {}
    for copy in bench.owned(runner):
        if UNTESTED not in copy.marks:
            difficulty, rounds = _difficulty(here, copy), max(1, len(_MODIFIERS) - 1 - copy.marks.get(_TESTED, 0))
            what = f"debug {program_name(here, copy)}"
            task = Task(job="debug", what=what, by=runner.id, difficulty=difficulty, seconds=rounds * difficulty * HOUR)
            project = Project(tasks=[task], subject=copy.id)
            if bugs.found(here, copy):
                yield from projects.offer(here, runner, copy.id, copy.id, project)
            elif chance := projects.odds(here, runner, task):
                prospects[copy.id] = bench.as_choice(here, copy)._replace(odds=chance, facts=(*projects.facts(task),))
                others[copy.id] = partial(projects.begin, here, runner, project)
    if others:
        blank = choice("program", list(others), describe=prospects.__getitem__)
        yield Option("", "Look for hidden bugs", lambda name: others[name](), bench.SOFTWARE, FREE, blank)


@projects.finishes("debug")
def _debugged(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    subject = bench.find(runner, project.subject)
    assert subject
    code = programs.written(here.catalogue, subject)
    for copy in bench.owned(runner) if code.hidden_bugs else ():
        if programs.written(here.catalogue, copy) == code and UNTESTED not in copy.marks:
            bench.own_code(here, copy).hidden_bugs = []
            bugs.forget(copy)
    result = f"removes {', '.join(code.hidden_bugs)}" if code.hidden_bugs else "finds nothing wrong"
    here.tell(Events.program_debugged, f"{runner.name} debugs {code.name}, and {result}.", runner, program=subject.id)


@hooks.gm_verb("bug")
def bug(here: Here, chosen: Hacker | None) -> Iterator[Option]:
    """Put a bug into one of a runner's programs, without telling them: bug hammer crashes-often."""
    runner = gm.picked(chosen)

    def spoil(copy: Copy, name: str) -> None:
        add_hidden(here, copy, [name])
        text = f"The GM hides the bug {name} in {runner.name}'s {program_name(here, copy)}."
        here.tell(Events.gm, text, about=runner)
        make_fit(here, runner, copy)

    for copy in bench.owned(runner):
        label = f"Hide a bug in {program_name(here, copy)}"
        yield Option(copy.id, label, partial(spoil, copy), copy.id, FREE, choice("bug", bugs.NAMES))
