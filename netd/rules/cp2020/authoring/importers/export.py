"""A fort as Cybersmily's Datafort Designer saves one."""

from netd.core.imports import Prep
from netd.core.names import listed
from netd.core.squares import xy
from netd.rules.cp2020.authoring import validation
from netd.rules.cp2020.authoring.importers.forts import LDL, REMOTES, TERMINAL
from netd.rules.cp2020.mechanics import building, deck
from netd.rules.cp2020.model import Fort, Program, System, World, programs
from netd.rules.cp2020.workshop import pricing

_TYPES = {kind: number for number, kind in REMOTES.items()} | {"terminal": TERMINAL}
_STAND_INS = {"sensor": "camera", "speaker": "microphone", "phone": "microphone", "robot": "manipulator"}
_CLASSES = {"anti-ic": "anti-program", "demon": "compiler"}
_FILES_PER_CPU, _SKILLS_PER_TWO_CPUS = 4, 5  # the Designer drops any more as it opens a fort
_OPTIONS = {"movement": "Movement Ability", "conversation": "Conversational Ability"}


def _coord(at: str) -> dict[str, int]:
    return dict(zip("xy", xy(at), strict=True))


def cybersmily(fort: Fort, world: World) -> tuple[Prep, list[str]]:
    """Its JSON, and what that has no place for."""
    system = building.fort(fort, building.id_of(fort, world), world)

    def fixtures(kind: str) -> list[dict[str, int]]:
        return [_coord(at) for at in dict.fromkeys(each.at for each in system.fixtures if each.kind == kind)]

    remotes = [{"name": "LDL", "type": LDL, "coord": at} for at in fixtures("ldl")]
    spare = (_coord(at) for at in building.Drawing(fort).of_kind("ldl"))
    remotes += [{"name": "LDL", "type": LDL, "coord": at} for at in spare if at not in fixtures("ldl")]
    remotes += [{"name": "Terminal", "type": TERMINAL, "coord": at} for at in fixtures("terminal")]
    for each in system.remotes:
        kind = _TYPES.get(_STAND_INS.get(each.kind, each.kind), TERMINAL)
        remotes.append({"name": each.name, "type": kind, "coord": _coord(each.at)})
    defences = ((programs.spec(world.catalogue, ice), ice.at) for ice in system.ice)
    return {
        "name": fort.name,
        "notes": fort.notes,
        "rows": len(system.rows),
        "columns": len(system.rows[0]),
        "cost": sum(validation.costs(fort, system, world).values()),
        "cpu": fort.cpus,
        "int": 3 * fort.cpus,
        "muAvailable": deck.MU_PER_CPU * fort.cpus,
        "muUsed": building.memory_used(system, world),
        "datawallStr": system.wall,
        "cpuNodes": fixtures("cpu"),
        "muNodes": fixtures("memory"),
        "datawallNodes": [
            {"x": x, "y": y} for y, row in enumerate(system.rows) for x, char in enumerate(row) if char == "#"
        ],
        "codegates": [{"str": gate.strength, "coord": _coord(gate.at)} for gate in system.gates],
        "mu": [{"key": file.name, "value": file.size} for file in system.files],
        "files": [],
        "skills": [{"key": name, "value": level} for name, level in fort.skills.items()],
        "ai": {key: getattr(system.ai, key, "") for key in ("personality", "reaction", "icon")},
        "remotes": remotes,
        "defenses": [{"name": each.name, "coord": _coord(at), "program": _program(each)} for each, at in defences],
    }, _lost(fort, system)


def _program(program: Program) -> Prep:
    function = next(iter(program.functions), "utility")
    design = pricing.FUNCTIONS[function]
    options = (name for name in program.options if name in pricing.OPTIONS)
    return {
        "name": program.name,
        "description": program.text,
        "class": {"name": _CLASSES.get(function, function), "diff": design.difficulty, "costMod": design.multiplier},
        "options": [
            {"name": _OPTIONS.get(name, name.replace("-", " ").title()), "diff": pricing.OPTIONS[name].difficulty}
            for name in options
        ],
        "_str": program.strength,
        # The Designer writes the first pair of keys, and reads the second.
        "bookMu": program.mu,
        "bookCost": program.cost,
        "mu": program.mu,
        "cost": program.cost,
    }


def _lost(fort: Fort, system: System) -> list[str]:
    present = {
        "the files' text, places, locks and traps": system.files,
        "walls with a STR of their own": system.walls,
        "patrols": any(ice.patrol for ice in system.ice),
        "what Demons carry": any(ice.cargo for ice in system.ice),
        "what remotes do": any(each.text for each in system.remotes),
        "the kinds of some remotes": any(each.kind not in _TYPES for each in system.remotes),
        "where private LDLs lead": any(each.to for each in system.fixtures),
        "virtuals": system.virtuals,
        "the sysop": system.sysop,
        "its windows": fort.windows,
        "its place in the Net": True,
    }
    lost = [what for what, there in present.items() if there]
    if files := [file.name for file in system.files[_FILES_PER_CPU * fort.cpus :]]:
        lost.append(f"more than {_FILES_PER_CPU} files for each CPU, so the Designer will drop {listed(files)}")
    if skills := list(fort.skills)[_SKILLS_PER_TWO_CPUS * (fort.cpus // 2) :]:
        lost.append(f"more than {_SKILLS_PER_TWO_CPUS} skills for each two CPUs, so it will drop {listed(skills)}")
    return lost
