"""Copying programs, and three ways round copy protection: cracking it by hand, Ditto and Clone."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from netd.core.orders import Option, Refused
from netd.core.times import show_duration
from netd.rules.cp2020.actions import files
from netd.rules.cp2020.casting import Target, TargetKind, Use, effect, targets
from netd.rules.cp2020.mechanics import Side, alarm, checks, deck, sight
from netd.rules.cp2020.model import Copy, Events, Ice, conditions, hooks, programs, when
from netd.rules.cp2020.model.state import Hacker, Here, player, program_name, tell
from netd.rules.cp2020.model.workshop_shapes import Cloning, Project, Task
from netd.rules.cp2020.workshop import bench, bugs, hardware, projects
from netwire.v1.view_pb2 import Offer

_CRACKING = 28
_STRIPPED = "stripped"  # a mark: Ditto has been at it
_LASTING = ("cracked", bench.COPIED, bench.BUNDLED)  # the marks that a copy gets from its original
_FRIES_ON = 2
_CLONE_S_PER_MU = 300


def _locked(here: Here, copy: Copy) -> bool:
    return files.protected(here, copy) and _STRIPPED not in copy.marks


def _whole(copy: Copy) -> bool:
    return bench.is_sound(copy) and bench.UNTESTED not in copy.marks


def _twin(copy: Copy) -> Copy:
    marks = {mark: value for mark, value in copy.marks.items() if mark in _LASTING or mark.startswith(bugs.SHOWN)}
    return Copy(program=copy.program, design=deepcopy(copy.design), marks=marks)


def _duplicate(here: Here, copy: Copy) -> Copy:
    twin = _twin(copy)
    if files.protected(here, copy):
        twin.marks["cracked"] = 1
        bench.own_code(here, twin).bugs.append("unstable")
    return twin


def _fits(here: Here, runner: Hacker, copy: Copy) -> bool:
    return programs.spec(here.catalogue, copy).mu <= deck.free(here, runner)


def _store(here: Here, runner: Hacker, twin: Copy, *, on_chips: bool = False) -> None:
    deck.shelve(here, runner, twin)
    twin.cargo = []
    if not on_chips:
        runner.sheet.deck.programs.append(runner.sheet.library.pop())
        hooks.loaded.fire(here, runner, twin)


@hooks.verb("copy", group=Offer.WORKSHOP)
def copy_program(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, copy an unprotected program of yours: into free memory, or with a chipreader onto chips."""
    conditions.require(runner, "menu", online=None)

    def make(copy: Copy, on_chips: bool = False) -> None:
        name = program_name(here, copy)
        if on_chips:
            bench.pay(here, runner, chips(copy), "chips")
        if not isinstance(copy, Ice):
            copy.marks[bench.COPIED] = 1
        _store(here, runner, twin := _duplicate(here, copy), on_chips=on_chips)
        text = f"{runner.name} copies {name}."
        tell(here, Events.program_copied, text, runner, loud=isinstance(copy, Ice), program=twin.id)

    def chips(copy: Copy) -> int:
        return here.settings.workshop.chip * programs.spec(here.catalogue, copy).mu

    if runner.jacked_in:
        for ice in sight.ice_in_view(here, runner):
            if _STRIPPED in ice.marks and _fits(here, runner, ice):
                yield Option(ice.id, f"Copy {program_name(here, ice)}", partial(make, ice), ice.id, group=Offer.SCENE)
        return
    free = [copy for copy in bench.owned(runner) if _whole(copy) and not _locked(here, copy)]
    fitting = (each for each in free if _fits(here, runner, each))
    yield from bench.on_one_of(here, fitting, "program", "Copy into memory", make)
    if hardware.has(runner, "chipreader"):
        cheap = (each for each in free if chips(each) <= runner.sheet.money)
        yield from bench.on_one_of(here, cheap, "to chip", "Copy onto chips", partial(make, on_chips=True), chips)


@hooks.verb("crack", when=when.at_home, group=Offer.WORKSHOP)
def crack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Break the copy protection of an anti-IC or anti-personnel program, with a Programming roll of 28."""
    projects.idle(here, runner)
    seconds = here.settings.workshop.crack_hours * bench.HOUR
    for copy in bench.owned(runner):
        if files.protected(here, copy) and _whole(copy):
            what = f"crack {program_name(here, copy)}"
            task = Task(job="crack", what=what, by=runner.id, difficulty=_CRACKING, seconds=seconds)
            if not projects.odds(here, runner, task):
                raise Refused(f"Difficulty {_CRACKING} is beyond you.")
            yield from projects.offer(here, runner, copy.id, copy.id, Project(tasks=[task], subject=copy.id))


@projects.finishes("crack")
def _cracked(here: Here, runner: Hacker, project: Project, task: Task) -> None:
    copy = bench.find(runner, project.subject)
    assert copy
    copy.marks["cracked"] = 1
    here.tell(Events.program_cracked, f"{runner.name} cracks {program_name(here, copy)}. It can now be copied.", runner)


@hooks.program_notes
def _notes(here: Here, owner: Hacker, copy: Copy) -> list[str]:
    return ["cracked"] * ("cracked" in copy.marks or _STRIPPED in copy.marks)


def _own(kind: str, here: Here, person: Hacker) -> Iterator[Target]:
    """Their programs, with those in the library while they are at home."""
    for copy in [each for each, _ in deck.loaded(person)] if person.jacked_in else bench.owned(person):
        if _whole(copy):
            yield Target(kind, copy.id, program_name(here, copy), "", copy, person)


def _originals(here: Here, person: Hacker) -> Iterator[Target]:
    yield from _own("original", here, person)
    for ice in sight.ice_in_view(here, person) if person.jacked_in else ():
        if sight.knows_program(person, ice) and not ice.owner:
            yield replace(targets.icon_of(here, ice, person), kind="original")


def _protection(use: Use) -> Side:
    return Side(use.target.name, programs.toughness(use.here.catalogue, use.target.thing), intellect=0)


target_kinds = {
    "protected": TargetKind(partial(_own, "protected"), "anti-ic", _protection, functions=(), at_home=True),
    "original": TargetKind(_originals, at_home=True),
}


def _destroy(here: Here, runner: Hacker, copy: Copy) -> None:
    if isinstance(copy, Ice):
        copy.derezzed, copy.sees, copy.quarry = True, [], ""
        alarm.raise_alarm(here, runner, f"{program_name(here, copy)} is de-rezzed")
    else:
        deck.remove(runner, copy)


def _strippable(use: Use) -> bool:
    reachable = use.target.kind == "protected" or isinstance(use.target.thing, Ice)
    return bool(player(use.user)) and reachable and (not use.target.known or _locked(use.here, use.target.thing))


@effect("strip", "protected", "program", fits=_strippable)
def strip(use: Use, _: str) -> None:
    """Takes the copy protection off a program, which may fry. Its copies are unstable."""
    if not (use.user and _locked(use.here, copy := use.target.thing)):
        use.tell(Events.ignored, f"{use.name} finds no copy protection in {use.target.name}.")
    elif use.here.roll("1d6", f"{use.target.name} holds together", player(use.user), at_least=_FRIES_ON + 1).success:
        copy.marks[_STRIPPED] = 1
        use.tell(Events.program_cracked, f"{use.name} strips the copy protection from {use.target.name}.")
    else:
        use.tell(Events.program_erased, f"{use.target.name} fries itself.")
        _destroy(use.here, use.user, copy)


def _clonable(use: Use) -> bool:
    runner = player(use.user)
    return runner is not None and not runner.sheet.workshop.cloning and _fits(use.here, runner, use.target.thing)


@effect("clone", "original", fits=_clonable)
def clone(use: Use, _: str) -> None:
    """Makes a perfect copy, protection and all, in five minutes for each MU."""
    copy, here = use.target.thing, use.here
    seconds = max(1, _CLONE_S_PER_MU * programs.spec(here.catalogue, copy).mu)
    system = here.id if isinstance(copy, Ice) else ""
    use.runner.sheet.workshop.cloning = Cloning(
        tool=use.copy.id, subject=copy.id, system=system, due=here.turn + seconds
    )
    use.tell(Events.project, f"{use.name} begins on {use.target.name}, and needs {show_duration(seconds)}.")


@hooks.leaving
def _lose_sight(here: Here, runner: Hacker) -> None:
    if (cloning := runner.sheet.workshop.cloning) and cloning.system:
        runner.sheet.workshop.cloning = None
        tell(here, Events.project, "The cloning is broken off.", runner)


@hooks.next_turn
def _next_due(here: Here) -> list[int]:
    return [cloning.due for each in here.site.runners.values() if (cloning := each.sheet.workshop.cloning)]


@hooks.turn_ends
def _finish_cloning(here: Here) -> None:
    for runner in list(here.site.runners.values()):
        if (cloning := runner.sheet.workshop.cloning) and cloning.due <= here.turn:
            runner.sheet.workshop.cloning, runner.sheet.run.jolted = None, True
            _clone(here, runner, cloning)


def _clone(here: Here, runner: Hacker, cloning: Cloning) -> None:
    among: list[Copy] = [*sight.ice_in_view(here, runner)] if cloning.system else bench.owned(runner)
    original = next((each for each in among if each.id == cloning.subject), None)
    tools = ((copy, carrier) for copy, carrier in deck.runnable(here, runner) if copy.id == cloning.tool)
    tool, carrier = next(tools, (None, None))
    if not (original and tool and _fits(here, runner, original)):
        tell(here, Events.project, "The cloning fails: it needs the tool, the original, and room for the copy.", runner)
        return
    name, tool_name = program_name(here, original), program_name(here, tool)
    side = Side(tool_name, programs.strength(here.catalogue, tool, carrier), runner)
    if checks.of(here).utility(here, side, under=True):
        _store(here, runner, twin := _twin(original))
        tell(here, Events.program_copied, f"{tool_name} makes a perfect copy of {name}.", runner, program=twin.id)
    elif _locked(here, original) and here.settings.workshop.clone_erases:
        tell(here, Events.program_erased, f"{tool_name} fails, and {name}'s copy protection erases it.", runner)
        _destroy(here, runner, original)
    else:
        tell(here, Events.project, f"{tool_name} fails to copy {name}.", runner)
