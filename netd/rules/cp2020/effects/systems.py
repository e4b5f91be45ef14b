"""Effects on a whole fort."""

from collections.abc import Callable

from netd.core.names import plural
from netd.core.prep import File
from netd.core.squares import distance
from netd.rules import kit
from netd.rules.cp2020.casting import Use, effect, inflicting, never
from netd.rules.cp2020.effects import decks
from netd.rules.cp2020.mechanics import alarm, checks
from netd.rules.cp2020.model import Condition, Copy, Events, Fixture, Here, conditions, program_name


def _whole_memories(here: Here) -> list[Fixture]:
    return [each for each in here.system.fixtures if each.kind == "memory" and not each.conditions]


def _contents(here: Here) -> list[File | Copy]:
    return [*here.system.files, *alarm.own_ice(here)]


def _clean(kind: str, prey: Callable[[Here], object] = checks.working_cpus) -> Callable[[Use], bool]:
    """For a program that acts by itself. A runner is not told what is already wrong with the system."""
    return lambda use: bool(use.user or (prey(use.here) and not conditions.get(use.here.system, kind)))


def _stop_cpu(use: Use, turns: int | None) -> None:
    here = use.here
    running = [each for each in here.system.fixtures if each.kind == "cpu" and not each.conditions]
    if cpu := min(running, key=lambda each: distance(each.at, use.origin or each.at), default=None):
        if here.settings.notices_lost_cpu:  # first, so that an AI on its last CPU can still answer
            alarm.raise_alarm(here, use.user, f"{use.name} takes down a CPU")
        conditions.add(here, cpu, "down", turns, source=use.name)
        span = "" if turns is None else f" for {plural(turns, 'turn')}"
        use.tell(Events.cpu_down, f"{use.name} takes down a CPU of {here.name}{span}.")
        if not checks.working_cpus(here):
            alarm.power_off(here)


@effect("burn-out", "system", worth=3)
def burn_out(use: Use, _: str) -> None:
    """Kills the nearest CPU, until it is repaired."""
    _stop_cpu(use, None)


@effect("crash", "system", value="dice", worth=2)
def crash(use: Use, dice: str) -> None:
    _stop_cpu(use, use.roll(dice, "duration"))


@effect("blackout", "system", value="dice", worth=3)
def blackout(use: Use, dice: str) -> None:
    """Takes every CPU down."""
    turns = use.roll(dice, "duration")
    for _ in range(checks.working_cpus(use.here)):
        _stop_cpu(use, turns)


@effect("erase", "system", value="dice", fits=never)
def erase(use: Use, dice: str) -> None:
    held: list[Copy] = [*alarm.own_ice(use.here)]
    for copy in decks.some(use.here, held, use.roll(dice, "programs")):
        use.tell(Events.program_erased, f"{use.name} erases {program_name(use.here, copy)}.")
        alarm.erase_ice(use.here, copy, use.user)


haywire = inflicting("haywire", "haywire", "system", value="dice", fits=_clean("haywire", alarm.own_ice))
# Ties up one action. Each further loop ties up another.
loop = inflicting("loop", "looped", "system", value="dice", fits=lambda use: True)
drag = inflicting("drag", "dragged", "system", fits=_clean("dragged"))
erode = inflicting("erode", "eroding", "system", fits=_clean("eroding", _contents), worth=2)


@conditions.each_system_turn("eroding")
def _lose_one(here: Here, condition: Condition) -> None:
    if not (held := _contents(here)):
        conditions.discard(here.system, condition)
    elif isinstance(lost := here.pick(held, f"what {condition.source} eats"), File):
        here.system.damaged.append(lost)
        kit.files.erase(here, None, lost, f"{condition.source} eats {lost.name}.", loud=False)
    else:
        here.tell(Events.program_erased, f"{condition.source} eats {program_name(here, lost)}.")
        alarm.erase_ice(here, lost, None, "eaten")


@effect("rot", "system", fits=_clean("rotting", _whole_memories), worth=3)
def rot(use: Use, _: str) -> None:
    """Wipes one memory each turn, until the fort kills it."""
    use.inflict("rotting")
    alarm.raise_alarm(use.here, use.user, f"{use.name} is in its memory")


@conditions.each_system_turn("rotting")
def _wipe_memory(here: Here, condition: Condition) -> None:
    if not (whole := _whole_memories(here)):
        conditions.discard(here.system, condition)
        return
    memory = here.pick(whole, f"the memory that {condition.source} wipes")
    conditions.add(here, memory, "down", source=condition.source)
    for file in [each for each in here.system.files if each.at == memory.at]:
        here.system.damaged.append(file)
        kit.files.erase(here, None, file, f"{condition.source} wipes {file.name}.", kind=None)
    here.tell(Events.memory_wiped, f"{condition.source} wipes a memory of {here.name}.", here.runners)


@effect("steal", "system", fits=lambda use: bool(use.user))
def steal(use: Use, _: str) -> None:
    if use.user:
        use.add_condition("plundered", note=f"{use.user.id} {use.copy.id}")


@conditions.each_system_turn("plundered")
def _plunder(here: Here, theft: Condition) -> None:
    decks.plunder(here, None, theft)
