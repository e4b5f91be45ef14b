"""Effects on walls, gates and locks."""

from netd.rules.cp2020.actions import files
from netd.rules.cp2020.casting import Use, effect, effect_registry
from netd.rules.cp2020.mechanics import alarm, deck, sight
from netd.rules.cp2020.model import Events, Here, Wall, person_by_id, tell

_MOST_GROWTH = 10


def _wall(use: Use) -> Wall:
    system = use.here.system
    return system.walls.setdefault(use.target.at, Wall(strength=system.wall, built=system.wall))


def _opened(use: Use, text: str) -> None:
    use.tell(Events.opened, text, at=use.target.at)
    if use.user and use.user.jacked_in:
        sight.look(use.here, use.user)


@effect("open", "wall")
def open_wall(use: Use, _: str) -> None:
    wall = _wall(use)
    wall.open, wall.only, wall.slow = True, "", False
    _opened(use, f"{use.name} breaks through {use.target.name}.")


@effect("decrypt", "gate")
def open_gate(use: Use, _: str) -> None:
    use.target.thing.open = True
    _opened(use, f"{use.name} opens {use.target.name}.")


@effect("tell-code", "gate")
def tell_code(use: Use, _: str) -> None:
    """The user can open this gate from then on, with no roll."""
    if use.runner.id not in use.target.thing.told:
        use.target.thing.told.append(use.runner.id)


@effect("decrypt", "lock")
def open_lock(use: Use, _: str) -> None:
    files.unlock(use.here, use.readers, use.target, f"{use.name} unlocks {use.target.name}.")


@effect("weaken", "wall", value="dice")
def weaken(use: Use, dice: str) -> None:
    """Takes STR off one square of wall. At 0 it is open."""
    wall = _wall(use)
    if wall.open and not wall.only:
        return
    wall.strength = max(0, wall.strength - use.roll(dice, "damage"))
    use.tell(Events.weakened, f"{use.name} wears {use.target.name} down to STR {wall.strength}.")
    if not wall.strength:
        open_wall(use, "")


@effect("crumble", "wall")
def crumble(use: Use, _: str) -> None:
    """Takes the program's own STR off the wall, but never the last point."""
    wall = _wall(use)
    wall.strength = max(min(1, wall.strength), wall.strength - use.strength)
    use.tell(Events.weakened, f"{use.name} wears {use.target.name} down to STR {wall.strength}.")


@effect("grow", "wall")
def grow(use: Use, _: str) -> None:
    """One more STR, until the runner leaves this system."""
    if use.strength < _MOST_GROWTH and not use.carrier:
        use.copy.marks["grown"] = use.copy.marks.get("grown", 0) + 1
        use.tell(Events.grown, f"{use.name} grows to STR {use.strength + 1}.")


@effect("noise", "wall", "gate", value="number")
def noise(use: Use, chances: str) -> None:
    """So many chances in ten of alerting the defences nearby."""
    here, needs = use.here, 11 - int(chances)
    why, mishap = f"{use.name}'s noise", ("heard", "unheard")
    heard = needs <= 1 or here.roll("1d10", why, use.user, at_least=needs, mishap=mishap).success
    if needs > 1:
        here.outcome(f"{use.name} makes a noise that carries." if heard else f"Nobody hears {use.name} at work.")
    if heard:
        alarm.raise_alarm(here, use.user, f"{use.name} is heard", within=here.settings.noise_range)


@effect("burrow", "wall", value="number", fits=lambda use: not use.copy.up)
def burrow(use: Use, turns: str) -> None:
    """Opens the wall after so many turns, if the program lasts that long."""
    wall = _wall(use)
    wall.opens_at, wall.worm, use.copy.up = use.here.turn + int(turns), (use.runner.id, use.copy.id), True
    use.tell(Events.burrowing, f"{use.name} works its way into {use.target.name}.")


def finish_burrows(here: Here) -> None:
    for at, wall in here.system.walls.items():
        if not wall.worm or wall.opens_at is None or wall.opens_at > here.turn:
            continue
        runner = person_by_id(here, wall.worm[0])
        for copy, carrier in deck.loaded(runner) if runner else ():
            if runner and copy.id == wall.worm[1] and copy.up and deck.working(copy, carrier):
                wall.open, wall.only, copy.up, runner.sheet.run.jolted = True, "", False, True
                tell(here, Events.opened, f"The wall at {at} opens from within.", runner, at=at)
        wall.worm = wall.opens_at = None


@effect("seep", "wall")
def seep(use: Use, _: str) -> None:
    """The user alone can pass, until the wall is repaired."""
    wall = _wall(use)
    wall.open, wall.only = True, use.runner.id
    _opened(use, f"{use.name} finds a way through {use.target.name}, for {use.runner.name} alone.")


@effect("doorway", "wall")
def doorway(use: Use, _: str) -> None:
    """A hidden door for the user alone, which repairs do not find."""
    seep(use, "")
    _wall(use).lasting = True


@effect("hole", "wall")
def hole(use: Use, _: str) -> None:
    """A way through for the user that takes a whole turn to pass."""
    seep(use, "")
    _wall(use).slow = True


@effect("bug", "gate", fits=lambda use: bool(use.user) and use.runner.id not in use.target.thing.bugs)
def bug(use: Use, _: str) -> None:
    """Leaves a logger in the gate, which has its codes once one of the staff has passed."""
    use.target.thing.bugs[use.runner.id] = use.here.turn + use.here.settings.gate_log_after
    use.tell(Events.planted, f"{use.name} settles into {use.target.name}, and starts to listen.")


@effect_registry.finished
def burn_fuse(use: Use) -> None:
    """A failed attempt on a lock with a fuse destroys the file."""
    if use.target.kind == "lock" and use.hit is False and use.target.thing.fuse:
        file, about = use.target.thing, next(iter(use.readers), None)
        files.destroy(use.here, about, file, f"{file.name} destroys itself.", to=use.readers)
