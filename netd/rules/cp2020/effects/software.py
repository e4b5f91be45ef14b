"""Effects on programs."""

from dataclasses import replace

from netd.core.names import plural
from netd.rules.cp2020.casting import Use, effect, inflicting, lacks, never
from netd.rules.cp2020.mechanics import alarm, building, deck, tracing
from netd.rules.cp2020.model import Condition, Copy, Events, Ice, conditions, programs
from netd.rules.cp2020.model.state import Hacker, Here, everyone, program_name, tell

_RE_REZZ_ON = 5


@effect("damage", "program", value="dice", worth=2)
def damage(use: Use, dice: str) -> None:
    """Takes STR off a program, which de-rezzes at 0."""
    if not survives(use, use.target.thing, dice):
        derezz(use, "")


def survives(use: Use, copy: Copy, dice: str) -> bool:
    copy.damage += use.roll(dice, "damage")
    if left := programs.toughness(use.here.catalogue, copy):
        use.tell(Events.damaged, f"{use.name} cuts {use.target.name} to STR {left}.")
    return bool(left)


@effect("derezz", "program", worth=3)
def derezz(use: Use, _: str) -> None:
    """Destroys a program outright. What a Demon carries goes with it, and a fort notices the loss."""
    copy: Copy = use.target.thing
    deck.derezz(use.here, copy)
    use.tell(Events.derezzed, f"{use.name} de-rezzes {use.target.name}.", program=copy.id)
    if isinstance(copy, Ice):
        copy.sees, copy.quarry = [], ""
        if not copy.owner:
            alarm.raise_alarm(use.here, use.user, f"{use.target.name} is de-rezzed")


@effect("damage", "infection", value="dice", worth=4, mends=True)
def wear_down(use: Use, dice: str) -> None:
    use.target.thing.power -= use.roll(dice, "damage")
    if use.target.thing.power <= 0:
        holder = use.target.person.sheet if use.target.person else use.here.system
        conditions.discard(holder, slain := use.target.thing)
        if slain.re_rezz:
            holder.conditions.append(replace(slain, kind="fallen", note=f"{slain.kind} {slain.note}"))
        use.tell(Events.derezzed, f"{use.name} de-rezzes {use.target.name}.")
    else:
        use.here.outcome(f"{use.name} wears {use.target.name} down, but does not finish it.")


def _rise(here: Here, victim: Hacker | None, fallen: Condition) -> None:
    """A program that was killed on a runner or in a system has its one roll to re-rezz there."""
    holder = victim.sheet if victim else here.system
    conditions.discard(holder, fallen)
    if here.roll("1d6", f"{fallen.source} re-rezzes", at_least=_RE_REZZ_ON).success:
        kind, _, note = fallen.note.partition(" ")
        holder.conditions.append(replace(fallen, kind=kind, note=note, power=fallen.re_rezz))
        tell(here, Events.re_rezzed, f"{fallen.source} pulls itself together.", victim)
        if victim:
            victim.sheet.run.jolted = True


@conditions.each_turn("fallen")
def _rise_on_runner(here: Here, victim: Hacker, fallen: Condition) -> None:
    _rise(here, victim, fallen)


@conditions.each_system_turn("fallen")
def _rise_in_system(here: Here, fallen: Condition) -> None:
    _rise(here, None, fallen)


@effect("damage", "trap", value="dice")
def disarm(use: Use, _: str) -> None:
    use.target.thing.trap = ""
    use.tell(Events.derezzed, f"{use.name} de-rezzes {use.target.name}.")


def _fallen(here: Here) -> list[Copy]:
    copies = [*here.system.ice, *(copy for person in everyone(here) for copy, _ in deck.loaded(person))]
    return [copy for copy in copies if "re-rezz" in copy.marks]


def mending(here: Here) -> bool:
    return bool(_fallen(here))


def re_rezz_by_themselves(here: Here) -> None:
    """A program with Auto Re-Rezz gets one roll, in the turn after it falls."""
    for copy in _fallen(here):
        name = program_name(here, copy)
        if copy.marks.pop("re-rezz") and here.roll("1d6", f"{name} re-rezzes", at_least=_RE_REZZ_ON).success:
            copy.derezzed, copy.damage = False, 0
            owners = (each for each in here.runners if any(own is copy for own, _ in deck.loaded(each)))
            witnesses = (each for each in here.runners if copy.id in each.sheet.presence.identified)
            tell(here, Events.re_rezzed, f"{name} pulls itself together.", *owners, *witnesses)


def _is_ice(use: Use) -> bool:
    return isinstance(use.target.thing, Ice)


# Stops a program for so many turns. The system does not notice.
freeze = inflicting("freeze", "frozen", "program", value="dice", worth=1.5)
blind = inflicting("blind", "dazzled", "program", value="dice", fits=_is_ice)
# Ties a program to its square.
leash = inflicting("leash", "leashed", "program", fits=lambda use: _is_ice(use) and lacks("leashed")(use))
# Stops a program from raising the alarm, and from nothing else.
muzzle = inflicting("muzzle", "muzzled", "program", fits=lambda use: _is_ice(use) and lacks("muzzled")(use))
# A program wanders at random in place of attacking.
scramble = inflicting("scramble", "scrambled", "program", value="dice", fits=_is_ice)


def _no_swarm(use: Use) -> bool:
    return not any(ice.owner == use.runner.id and ice.program == use.copy.program for ice in use.here.system.ice)


@effect("swarm", "area", value="number", fits=_no_swarm)
def swarm(use: Use, count: str) -> None:
    """Lets loose so many drones, which follow the user about this system and attack its ICE."""
    for _ in range(int(count)):
        building.deploy(use.here, use.copy, use.origin, use.runner.id, intellect=0).marks["tethered"] = 1
    use.tell(Events.deployed, f"{use.name} breaks into {plural(int(count), 'drone')}.")


@effect("swarm", "runner", value="number", fits=never)
def swarm_out(use: Use, count: str) -> None:
    """A fort's own drones, which come out once between repairs."""
    if use.ice and not any(ice.marks.get("drone") and ice.program == use.copy.program for ice in use.here.system.ice):
        for _ in range(int(count)):
            drone = building.deploy(use.here, use.copy, use.origin, intellect=0)
            drone.marks["drone"], drone.sees, drone.quarry = 1, [use.victim.id], use.victim.id


def _has_host(use: Use) -> bool:
    return bool(use.user) and use.here.is_fort and isinstance(use.target.thing, Ice) and not use.target.thing.owner


@effect("implant", "program", fits=_has_host)
def implant(use: Use, _: str) -> None:
    """A Daemon destroys a program without a sound, takes its place, and leaves the deck for the system's CPU."""
    host: Ice = use.target.thing
    host.derezzed, host.marks["replaced"], host.sees, host.quarry = True, 1, [], ""
    host.post = host.at
    daemon = building.deploy(use.here, tracing.plain(use.copy), host.at, use.runner.id, intellect=0)
    daemon.marks["implanted"] = 1
    deck.remove(use.runner, use.copy)
    use.tell(Events.implanted, f"{use.name} swallows {use.target.name} and takes its place.")


def recover(here: Here, daemon: Ice) -> Copy:
    """Takes a Daemon off the grid, as a program for a deck."""
    here.system.ice = [each for each in here.system.ice if each is not daemon]
    copy = tracing.plain(daemon)
    copy.marks = {mark: value for mark, value in copy.marks.items() if mark not in ("implanted", "given away")}
    conditions.end(copy, "run")
    return copy
