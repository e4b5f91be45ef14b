"""Effects that find things out, and those that follow from spotting an intruder."""

from netd.core.squares import distance
from netd.rules.cp2020.actions import detection
from netd.rules.cp2020.casting import Use, effect, effect_registry, launching, never, passive, targets
from netd.rules.cp2020.mechanics import Side, Standing, alarm, body, checks, deck, grid, sight, tracing, virtuals
from netd.rules.cp2020.model import Copy, Events, Ice, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, everyone, program_name, tell


@effect("alarm", "runner", fits=never)
def sound_alarm(use: Use, _: str) -> None:
    """Warns the program's owner: a fort, or the runner whom it guards."""
    if use.muzzled:
        return
    if use.user:
        sight.reveal(use.user, use.victim.id)
        use.user.sheet.run.jolted = True
        tell(use.here, Events.warning, f"{use.name} warns of {use.victim.name}, at {use.target.at}.", use.user)
    else:
        alarm.raise_alarm(use.here, use.victim, f"{use.name} spots {use.victim.name}")
    if "one-use" in use.program.options and not use.program.on_hit:
        use.copy.derezzed, use.copy.up = True, False


@effect("expose", "runner", fits=never)
def expose(use: Use, _: str) -> None:
    """Shows the intruder to the whole system, whatever stealth they run."""
    if not (use.victim.sheet.presence.exposed or use.muzzled):
        use.victim.sheet.presence.exposed = True
        use.tell(Events.exposed, f"{use.victim.name} is lit up for the whole system to see.")


@effect("pounce", "runner", fits=never)
def pounce(use: Use, _: str) -> None:
    """Attacks at once, without waiting for one of the system's actions."""
    launching.launch_best(launching.attacks(use.here, [(use.copy, use.carrier)], use.user, use.victim))


def _untraced(use: Use) -> bool:
    return not use.ice or use.victim.id not in use.ice.traced


@effect("trace", "runner", fits=_untraced, worth=3)
def trace(use: Use, _: str) -> None:
    """Follows the victim's line back. A program that stands on a grid tries once in each visit."""
    if _untraced(use):
        if use.ice:
            use.ice.traced.append(use.victim.id)
        copy = use.copy
        if use.carrier and use.muzzled:  # the trace travels without the Demon
            conditions.add(use.here, copy := tracing.plain(copy), "muzzled")
        tracing.start(use.here, use.victim, use.side, copy)


@effect("report", "runner", fits=never)
def report(use: Use, _: str) -> None:
    """After a trace: tells the program's owner where the body is. `words` holds the entry point."""
    if use.muzzled:
        use.here.tell(Events.ignored, f"{use.name} has traced {use.victim.name}, but is muzzled.", about=use.victim)
    else:
        tracing.locate_body(use.here, use.victim, use.name, use.words)


@effect("cut-line", "runner", fits=never)
def cut_line(use: Use, _: str) -> None:
    """After a trace: cuts the line at its source."""
    body.drop(use.here, use.victim, f"is cut off at the source by {use.name}", loud=True)


@effect("frisk", "runner", fits=never)
def frisk(use: Use, _: str) -> None:
    """Raises the alarm only if the intruder carries an attack program."""
    if _is_armed(use, use.victim.sheet.deck.programs):
        sound_alarm(use, "")


@effect("identify", "runner", fits=never)
def list_programs(use: Use, _: str) -> None:
    """Tells the system what an intruder has loaded, so that its anti-IC can go for programs that are not running."""
    if use.muzzled:
        return
    sight.reveal(use.victim, targets.LISTED)
    names = [program_name(use.here, copy) for copy, _ in deck.loaded(use.victim)]
    text = f"{use.name} reads {use.victim.name}'s deck: {', '.join(names) or 'empty'}."
    use.here.tell(Events.scan, text, about=use.victim, loud=True)


@effect("unmask", "runner", fits=never)
def point_out(use: Use, _: str) -> None:
    """Shows the fort's people an intruder who is passing for one of a virtual's extras."""
    for person in () if use.muzzled else use.here.system.people:
        sight.reveal(person, use.victim.id)


@effect("reveal", "area")
def reveal(use: Use, _: str) -> None:
    """Rolls against each invisible icon and disguised trap in the subgrid."""
    here, user = use.here, use.runner
    found = []
    for ice in here.system.ice:
        if not ice.derezzed and sight.hidden_ice(here, user, ice) and sees_through(use, ice):
            sight.reveal(user, ice.id)
            found.append(f"{sight.name_of(here, user, ice)} at {ice.at}")
    for other in everyone(here):
        if other is not user and not other.sheet.presence.virtual and sight.hidden_person(here, user, other):
            seeker = Side(use.name, use.strength, user)
            if detection.detects(here, seeker, other, frozenset(), by_program=False):
                sight.reveal(user, other.id)
                found.append(f"{other.name} at {other.sheet.presence.at}")
    _findings(use, found + _traps(use, here.settings.sight), "nothing hidden")


def sees_through(use: Use, copy: Copy) -> bool:
    here = use.here
    program = programs.spec(here.catalogue, copy)
    hider = detection.cover(program, program.strength)
    return checks.of(here).contest(here, "detection", use.side, hider, unseen=True)


def _traps(use: Use, reach: int) -> list[str]:
    found = []
    for file in sight.files(use.here, use.runner):
        if file.trap and distance(file.at, use.origin) <= reach:
            sight.reveal(use.runner, targets.trap_id(file))
            found.append(f"{programs.spec(use.here.catalogue, Copy(program=file.trap)).name} in {file.name}")
    return found


def _findings(use: Use, found: list[str], otherwise: str) -> None:
    tell(use.here, Events.scan, f"{use.name} finds {'; '.join(found) or otherwise}.", use.user)


def _within(use: Use, reach: str) -> list[Ice]:
    near = (ice for ice in use.here.system.ice if distance(ice.at, use.origin) <= int(reach))
    return [ice for ice in near if not ice.derezzed and ice.owner != use.runner.id]


def _is_armed(use: Use, copies: list[Copy]) -> bool:
    held = (programs.spec(use.here.catalogue, copy) for copy, _ in programs.unfold(copies))
    return any(programs.ATTACKS & {*each.functions} for each in held)


@effect("sense-attack", "area", value="number")
def sense_attack(use: Use, reach: str) -> None:
    """Says only whether an attack program is within so many squares, walls or no walls."""
    others = (each for each in everyone(use.here) if each is not use.user)
    decks = [each.sheet.deck.programs for each in others if distance(each.sheet.presence.at, use.origin) <= int(reach)]
    armed = _is_armed(use, [*_within(use, reach), *(copy for each in decks for copy in each)])
    _findings(use, [], f"{'an' if armed else 'no'} attack program within {reach} squares")


@effect("scan", "area", value="number")
def scan(use: Use, reach: str) -> None:
    """Finds the programs within so many squares, walls or no walls, and flags the hostile ones."""
    found = []
    for ice in _within(use, reach):
        if not sight.hidden_ice(use.here, use.runner, ice) or sees_through(use, ice):
            sight.reveal(use.runner, ice.id)
            found.append(f"a {'hostile' if _is_armed(use, [ice]) else 'harmless'} program at {ice.at}")
    _findings(use, found + _traps(use, int(reach)), "no programs")


@effect("identify", "icon")
def identify(use: Use, _: str) -> None:
    """Gives a foreign program's name, class and STR."""
    copy: Copy = use.target.thing
    program = programs.spec(use.here.catalogue, copy)
    sight.identify(use.runner, copy)
    strength = programs.toughness(use.here.catalogue, copy)
    _findings(use, [f"{program.name}: {', '.join(program.functions)}, STR {strength}"], "")


@effect("unmask", "virtual")
def unmask(use: Use, _: str) -> None:
    """Picks out the real files and people in a virtual."""
    found = virtuals.pick_out(use.here, use.runner, use.target.thing)
    _findings(use, found, f"nothing real in {use.target.name}")


@passive("lore", hooks.search_bonus, "number")
def lore(up: list[Standing], here: Here, runner: Hacker) -> int:
    return deck.total(here, up)


@passive("guard", hooks.runner_looks)
def guard(up: list[Standing], here: Here, owner: Hacker) -> None:
    """A runner's own alarm program challenges each stranger who comes into sight."""
    presence, (copy, carrier, program, _) = owner.sheet.presence, up[0]
    for other in everyone(here):
        friendly = other is owner or other.sheet.role == "friend" or other.id in here.world.companions(owner.id)
        stranger = not friendly and other.id not in presence.greeted
        if stranger and grid.in_sight(here, presence.at, other.sheet.presence.at):
            presence.greeted.append(other.id)
            use = Use(here, copy, targets.body_of(other), owner, carrier, hit=True)
            if detection.detects(here, use.side, other, frozenset(program.traits), by_program=True):
                effect_registry.apply(use, program.on_spot)


@passive("inspect", hooks.ice_looks)
def inspect(up: list[Standing], here: Here, monitor: Ice) -> None:
    """Finds what a quiet intruder has left in sight, and puts it right."""
    system, found = here.system, []
    if conditions.get(monitor, "muzzled"):
        return

    def sees(at: str) -> bool:
        return grid.in_sight(here, monitor.at, at)

    for ice in list(system.ice):
        if ice.marks.get("implanted") and sees(ice.at):
            system.ice.remove(ice)
            found.append("a Daemon")
        elif not ice.owner and conditions.count(ice, "frozen", "muzzled", "leashed") and sees(ice.at):
            conditions.remove(ice, "frozen", "muzzled", "leashed")
            found.append("a program that has been tampered with")
    for gate in system.gates:
        if gate.bugs and sees(gate.at):
            gate.bugs.clear()
            found.append("a logger in a gate")
    if found:
        alarm.raise_alarm(here, None, f"{program_name(here, monitor)} finds {found[0]}")
