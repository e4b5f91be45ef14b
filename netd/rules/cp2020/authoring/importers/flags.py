"""The GM is warned of a program whose effects an import has guessed, wherever it is in use."""

from collections.abc import Iterable, Iterator

from netd.core.shapes import Path, Problem
from netd.rules.cp2020.authoring.importers.software import UNCHECKED
from netd.rules.cp2020.model import hooks, programs
from netd.rules.cp2020.model.prep import Fort
from netd.rules.cp2020.model.programs import Copy
from netd.rules.cp2020.model.state import Sheet, World


def _flag(path: Path, copies: Iterable[Copy], world: World) -> Iterator[Problem]:
    for copy, _ in programs.unfold(copies):
        if UNCHECKED in (program := programs.spec(world.catalogue, copy)).traits:
            advice = f"Look over '{copy.program}' in programs/, and take '{UNCHECKED}' out of its traits."
            yield Problem(path, f"{program.name} was imported, and plays by its class alone. {advice}", warning=True)


def in_fort(fort: Fort, world: World) -> Iterator[Problem]:
    for char, mark in fort.legend.items():
        yield from _flag(("legend", char), [Copy(program=mark.ice, cargo=mark.cargo)], world)
    yield from _flag(("programs",), fort.programs, world)
    yield from _flag(("sysop", "programs"), fort.sysop.programs if fort.sysop else [], world)


@hooks.check_sheet
def in_sheet(sheet: Sheet, world: World) -> Iterator[Problem]:
    yield from _flag(("deck", "programs"), sheet.deck.programs, world)
    yield from _flag(("library",), sheet.library, world)
