"""From a fort's prep, with its map drawn in text, to the system that is played."""

from copy import deepcopy
from functools import cached_property

from netd.core.names import slug
from netd.core.prep import Ldl
from netd.core.squares import distance, square
from netd.rules.cp2020.mechanics import grid
from netd.rules.cp2020.mechanics.virtuals import REALISM, SIZES
from netd.rules.cp2020.model import Ai, Copy, Fort, Ice, Mark, Remote, programs
from netd.rules.cp2020.model.state import Fixture, Gate, Here, Ornament, System, Virtual, Wall, World

FLOOR = ". "
BUILT_IN = {"#": "wall", "=": "gate", "C": "cpu", "M": "memory", "T": "terminal", "L": "ldl", "@": "entrance"}
MEMORY_MU = 10
AI_CPUS = 4
DEFAULT_MAP = """\
........
.######.
.#.1C2#.
.=....#.
.#T3L4#.
.######.
........
"""


class Drawing:
    """A map as a rectangle of characters. One whose fort touches its edge gets a ring of open squares."""

    def __init__(self, fort: Fort) -> None:
        lines = (fort.map if fort.map.strip() else DEFAULT_MAP).strip("\r\n").splitlines()
        width = max(len(line.rstrip()) for line in lines)
        rows = [line.rstrip().ljust(width).replace(" ", ".") for line in lines]
        self._legend = fort.legend
        if any(self._solid(char) for char in rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)):
            rows = ["." * (width + 2), *(f".{row}." for row in rows), "." * (width + 2)]
        self.rows = rows

    def _solid(self, char: str) -> bool:
        return self.kind(char) in ("wall", "gate")

    def kind(self, char: str) -> str:
        """What a character stands for: a key of Mark, a built-in thing, "floor", or empty if nothing says."""
        if mark := self._legend.get(char):
            return next(
                (key for key in ("wall", "gate", "ldl", "remote", "virtual", "ice") if getattr(mark, key)), "floor"
            )
        return "floor" if char in FLOOR else "memory" if char.isdecimal() else BUILT_IN.get(char, "")

    @cached_property
    def cells(self) -> list[tuple[str, str]]:
        """Each square with its character, in reading order."""
        return [(square(x, y), char) for y, row in enumerate(self.rows) for x, char in enumerate(row)]

    def of_kind(self, kind: str) -> list[str]:
        chars = {char for char in set("".join(self.rows)) if self.kind(char) == kind}
        return [at for at, char in self.cells if char in chars]

    def find(self, name: str) -> str:
        """The square that a mark or a square's name stands for; empty if there is none."""
        cells = self.cells
        exact = (at for at, char in cells if name in (char, at))
        loose = (at for at, char in cells if name.casefold() in (char.casefold(), at))
        return next(exact, "") or next(loose, "")


def city(ldl: Ldl) -> System:
    return System(rows=["." * ldl.size] * ldl.size, entrance=ldl.square)


def fort(prep: Fort, name: str, world: World) -> System:
    drawing = Drawing(prep)
    system = System(
        rows=["".join("#" if drawing.kind(char) == "wall" else "." for char in row) for row in drawing.rows],
        wall=prep.wall or min(10, prep.cpus),
        cpus=prep.cpus,
        files=deepcopy(prep.files),
        sysop=deepcopy(prep.sysop),
        ai=deepcopy(prep.ai) or (Ai(name=prep.name) if prep.cpus >= AI_CPUS else None),
        hints={"": prep.hint} if prep.hint else {},
    )
    for at, char in drawing.cells:
        if char not in ".#" or char in prep.legend:
            _place(system, drawing, at, drawing.kind(char), prep.legend.get(char) or Mark(), prep)
    system.entrance = _entrance(system, drawing)
    _post_advert(system, prep.advert)
    heart = next(iter(drawing.of_kind("cpu") or drawing.of_kind("memory")), "") or _middle(system)
    _number_cpus(system, heart)
    _join_private_ldls(system, drawing, name, world, heart)
    _shelve_files(system, drawing, heart)
    system.lessons = {subject(system, drawing, name): text for name, text in prep.lessons.items()}
    for number, copy in enumerate(prep.programs, 1):
        system.ice.append(_post(copy, heart, f"ice-{heart}-{number}"))
    for ice in system.ice:
        ice.program = programs.find(world.catalogue, ice.program) or ice.program
        ice.cargo = ice.cargo or [Copy(program=each) for each in programs.spec(world.catalogue, ice).cargo]
        programs.complete(world.catalogue, [ice])
        if not ice.patrol and "prowler" in programs.spec(world.catalogue, ice).traits:
            ice.patrol = [*dict.fromkeys(each.at for each in system.fixtures), ice.at]
    return system


def subject(system: System, drawing: Drawing, name: str) -> str:
    """The id of the file with this name, or of the gate or remote on this mark or square; empty if there is none."""
    at = drawing.find(name)
    fixed = [each.id for each in system.gates if each.at == at] + [each.id for each in system.remotes if each.at == at]
    return next(iter([file.id for file in system.files if file.id == slug(name)] + fixed), "")


def _post(copy: Copy, at: str, name: str) -> Ice:
    return Ice(program=copy.program, id=name, design=deepcopy(copy.design), cargo=deepcopy(copy.cargo), at=at, post=at)


def _place(system: System, drawing: Drawing, at: str, kind: str, mark: Mark, prep: Fort) -> None:
    if mark.hint:
        system.hints[at] = mark.hint
    match kind:
        case "wall" if mark.wall:
            system.walls[at] = Wall(strength=mark.wall, built=mark.wall)
        case "gate":
            system.gates.append(Gate(id=f"gate-{at}", at=at, strength=mark.gate or prep.gate))
        case "cpu" | "memory" | "terminal":
            system.fixtures.append(Fixture(id=f"{kind}-{at}", kind=kind, at=at))
        case "ldl" if mark.ldl:
            system.fixtures.append(Fixture(id=f"ldl-{at}", kind="ldl", at=at, to=mark.ldl))
        case "remote" if mark.remote:
            remote = Remote(kind=mark.remote, name=mark.name, at=at, text=mark.text, security=mark.security)
            if any(each.id == remote.id for each in system.remotes):
                remote.id = f"{remote.id}-{at}"
            system.remotes.append(remote)
        case "virtual" if mark.virtual:
            title = mark.name or mark.virtual.replace("-", " ").title()
            name = slug(title) if all(each.name != title for each in system.virtuals) else f"{slug(title)}-{at}"
            system.virtuals.append(
                Virtual(id=name, name=title, at=at, size=mark.virtual, realism=mark.realism, text=mark.text)
            )
        case "ice":
            ice = _post(Copy(program=mark.ice, cargo=mark.cargo), at, f"ice-{at}")
            ice.patrol = [*filter(None, map(drawing.find, mark.patrol)), at] if mark.patrol else []
            system.ice.append(ice)


def _entrance(system: System, drawing: Drawing) -> str:
    """Where the map says, or else the square of the edge that is nearest to the first gate on the outside."""
    if marked := drawing.of_kind("entrance"):
        return marked[0]
    ground = grid.as_built(system)
    front = next((gate.at for gate in system.gates if gate.at in ground.facade), "a1")
    return min((at for at in ground.squares if at in ground.edge), key=lambda at: distance(at, front))


def _post_advert(system: System, slogan: str) -> None:
    """On the outer wall that is nearest to where runners arrive, or in a fort with no walls, on that very square."""
    if slogan:
        walls = sorted(at for at in grid.as_built(system).facade if grid.is_wall(system, at))
        at = min(walls, key=lambda each: distance(each, system.entrance), default=system.entrance)
        system.ornaments.append(Ornament(id="advert", at=at, text=slogan, by="", paint=True, advert=True))


def _middle(system: System) -> str:
    ground = grid.as_built(system)
    floor = [at for at in ground.squares if at not in ground.solid]
    inside = [at for at in floor if at not in ground.outside] or floor
    return inside[len(inside) // 2]


def _number_cpus(system: System, heart: str) -> None:
    """CPUs that the map leaves out are stacked on the first."""
    drawn = sum(each.kind == "cpu" for each in system.fixtures)
    system.fixtures += [Fixture(id=f"cpu-{heart}-{n + 1}", kind="cpu", at=heart) for n in range(drawn, system.cpus)]


def _join_private_ldls(system: System, drawing: Drawing, name: str, world: World, heart: str) -> None:
    """Each private LDL that the legend does not place goes on a plain L, or failing that beside the CPU."""
    placed = {each.at: each.to for each in system.fixtures if each.kind == "ldl"}
    spare = [at for at in drawing.of_kind("ldl") if at not in placed]
    for to in world.forts.private_ends(name):
        if to not in placed.values():
            at = spare.pop(0) if spare else heart
            taken = any(each.id == f"ldl-{at}" for each in system.fixtures)
            system.fixtures.append(Fixture(id=f"ldl-{at}{f'-{to}' * taken}", kind="ldl", at=at, to=to))


def _shelve_files(system: System, drawing: Drawing, heart: str) -> None:
    placed = [file for file in system.files if file.at]
    for file in placed:
        file.at = drawing.find(file.at)
    for file in system.files:
        file.at = file.at or free_memory(system, file.size) or heart


def free_memory(system: System, size: int) -> str:
    """The first memory with room for a file, or failing that the first of all."""
    memories = [each.at for each in system.fixtures if each.kind == "memory"]
    roomy = (at for at in memories if size + sum(file.size for file in system.files if file.at == at) <= MEMORY_MU)
    return next(roomy, next(iter(memories), ""))


def memory_used(system: System, world: World) -> int:
    traps = [Copy(program=file.trap) for file in system.files if file.trap]
    software = sum(programs.size(world.catalogue, each) for each in (*system.ice, *traps))
    virtuals = sum(SIZES[each.size][0] * REALISM[each.realism] for each in system.virtuals)
    return software + virtuals + sum(file.size for file in system.files)


def id_of(prep: Fort, world: World) -> str:
    return world.forts.id_of(prep.name, prep.city, prep.square)


def deploy(here: Here, copy: programs.Copy, at: str, owner: str = "", intellect: int | None = None) -> Ice:
    """Puts an icon of a program on the grid, with whatever is wrong with it."""
    ice = _post(copy, at, programs.numbered(f"ice-{at}", {each.id for each in here.system.ice}))
    ice.owner, ice.intellect = owner, intellect
    ice.damage, ice.conditions, ice.marks = copy.damage, deepcopy(copy.conditions), dict(copy.marks)
    here.system.ice.append(ice)
    return ice
