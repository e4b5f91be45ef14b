"""Orders about finished viruses and vaccines: setting them, sending them, and looking for other people's."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from netd.core.files import as_choice
from netd.core.names import titled
from netd.core.orders import FREE, Blank, Choice, Option, Refused, Verbs, choice, unavailable
from netd.core.prep import File
from netd.core.times import read_moment
from netd.rules import kit
from netd.rules.portfolio import couriers, effects, harm, infections, parties, viruses
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.rounds import MOVE, STANDARD, timed
from netd.rules.portfolio.shapes import Courier, Hacker, Here, Report, Virus
from netwire.v1.view_pb2 import Offer

_LAST_TURN = 1_000_000_000  # that a timer can hold


def spring(here: Here, runner: Hacker, trap: str) -> None:
    if (gear := here.catalogue.get(trap)) and gear.damage:
        harm.strike(here, gear, parties.hacker(runner), gear.name)
    else:
        infections.opened(here, parties.hacker(runner), trap)


def _discard(here: Here, runner: Hacker, file: File) -> None:
    kit.files.discard(here, runner, file)
    infections.deleted(here, parties.hacker(runner), file)


verbs = Verbs(kit.files.held_verbs(spring, _discard, locked="Use a hack that decrypts, or find its key."))


def _addressees(here: Here, runner: Hacker, friends: list[str]) -> list[str]:
    """The forts that the hacker knows of, the hackers whom they have located or can see, and some others."""
    forts = [name for name in here.world.forts if here.knows_of(runner, name) and not here.closed(name, runner)]
    hackers = [*runner.sheet.located, *(other.id for other in parties.rivals(here, runner)), *friends]
    return [name for name in dict.fromkeys([*forts, *hackers]) if name != runner.id]


def _name(here: Here, runner: Hacker, to: str) -> str:
    return here.name_of(to) if to in here.world.forts else runner.sheet.located.get(to, to)


def _target(here: Here, runner: Hacker, goals: list[str]) -> Blank:
    """It starts on the system that the hacker is in, if that is one of them."""

    def describe(to: str) -> Choice:
        if to in here.world.forts:
            return kit.travel.as_choice(here.graph, to)._replace(
                kind="System", facts=("you are here",) * (to == here.id)
            )
        return Choice(to, runner.sheet.located.get(to) or here.world.runner_name(to), "A cyberbrain.", kind="Hacker")

    blank = choice("target", goals, describe=describe)
    blank.preset = here.id if here.id in goals else ""
    return blank


def _strain_name(runner: Hacker, strain: str) -> str:
    known = (*runner.sheet.samples, *runner.sheet.viruses)
    return next((each.name for each in known if each.strain == strain), titled(strain.rpartition("-")[0]))


def _address(here: Here, courier: Courier, to: str) -> Courier:
    courier.goal, courier.runner = (to, "") if to in here.world.forts else (here.whereabouts(to), to)
    return courier


def _launch(here: Here, runner: Hacker, virus: Virus, to: str) -> None:
    courier = _address(here, Courier(kind="virus", goal=to, strain=virus.strain, virus=virus), to)
    infections.let_go(here, runner, virus, courier.goal, courier.runner)
    text = f"{runner.name} launches {virus.name} at {_name(here, runner, to)}."
    here.tell(Events.virus_launched, text, runner, virus=virus.strain)
    couriers.post(here, courier)


def _launch_probe(here: Here, runner: Hacker, virus: Virus, sought: str) -> None:
    city = here.world.city(here.id)
    virus.seeks = sought
    infections.let_go(here, runner, virus, city)
    text = f"{runner.name} sends {virus.name} through {here.name_of(city)}, looking for {sought}."
    here.tell(Events.virus_launched, text, runner, virus=virus.strain)
    forts = [name for name in here.world.forts.ids_in(city) if name not in here.graph.offline]
    for system in (city, *(name for name in forts if not here.closed(name, runner))):
        couriers.post(here, Courier(kind="probe", goal=system, strain=virus.strain, virus=deepcopy(virus)))


@verbs.verb("launch")
@timed
def launch(here: Here, runner: Hacker) -> Iterator[Option]:
    """Send a virus across the Net to a system or a hacker. A Probe is given a name or a System ID to look for."""
    if not runner.jacked_in:
        raise Refused("Jack in first.")
    ready, goals = [aim.id for aim in effects.ready_viruses(here, runner)], _addressees(here, runner, [])
    reasons = []
    for virus in runner.sheet.viruses:
        ask = f"Launch {virus.name}? You will no longer have it."
        label, probe = f"Launch {virus.name}", parties.does(here.world, virus, "probe")
        if parties.does(here.world, virus, "pandora"):
            reasons.append(f"{virus.name} can only be implanted.")
            yield unavailable(virus.id, label, reasons[-1], virus.id)
        elif probe and runner.sheet.connection == "wireless":
            act, blank = partial(_launch_probe, here, runner, virus), Blank("name or System ID", "vault")
            yield Option(virus.id, label, act, virus.id, STANDARD, blank=blank, confirm=ask)
        elif virus.id not in ready:
            reasons.append(f"{virus.name} needs {'a wireless connection' if probe else 'its timer set'}.")
            yield unavailable(virus.id, label, reasons[-1], virus.id)
        elif goals:
            act = partial(_launch, here, runner, virus)
            yield Option(virus.id, label, act, virus.id, STANDARD, blank=_target(here, runner, goals), confirm=ask)
    if reasons:
        raise Refused(" ".join(reasons))


@verbs.verb("timer", group=Offer.WORKSHOP)
def timer(here: Here, runner: Hacker) -> Iterator[Option]:
    """Set when a Time Bomb or a Delayed Action wakes: timer NAME 22:30, or timer NAME 2h."""

    def read(text: str) -> int:
        now = here.world.date(here.turn)
        if (seconds := int((read_moment(text, now) - now).total_seconds())) < 1:
            raise Refused("That time has passed.")
        if here.turn + seconds > _LAST_TURN:
            raise Refused(f"A timer runs no further than {here.world.date(_LAST_TURN)}.")
        return here.turn + seconds

    def set_timer(virus: Virus, turn: int) -> None:
        virus.timer = turn
        here.tell(Events.timer_set, f"{virus.name} will wake at {here.world.date(turn)}.", runner)

    for virus in runner.sheet.viruses:
        if parties.does(here.world, virus, "timer", "delay"):
            act, blank = partial(set_timer, virus), Blank("time", "10m", read)
            yield Option(virus.id, f"Set the timer of {virus.name}", act, virus.id, FREE, blank=blank)


@verbs.verb("pack", group=Offer.WORKSHOP)
def pack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Put a copy of a file in a virus's Databank. It leaves the file behind, or uses it if it is the target's key."""
    files = {file.id: file for file in runner.sheet.files}

    def stow(virus: Virus, name: str) -> None:
        virus.cargo = deepcopy(files[name])
        here.tell(Events.packed, f"{virus.name} now carries {files[name].name}.", runner)

    for virus in runner.sheet.viruses:
        if files and parties.does(here.world, virus, "databank"):
            blank = choice("file", list(files), describe=lambda name: as_choice(files[name]))
            yield Option(virus.id, f"Pack a file into {virus.name}", partial(stow, virus), virus.id, FREE, blank=blank)


@verbs.verb("delete", group=Offer.WORKSHOP)
def delete(here: Here, runner: Hacker) -> Iterator[Option]:
    """Make room by deleting a virus that you carry."""
    for virus in runner.sheet.viruses:
        act, ask = partial(runner.sheet.viruses.remove, virus), f"Delete {virus.name}? It will be gone for good."
        yield Option(virus.id, f"Delete {virus.name}", act, virus.id, FREE, confirm=ask)


@verbs.verb("trigger")
@timed
def trigger(here: Here, runner: Hacker) -> Iterator[Option]:
    """Send the command that wakes a Delayed Action virus. It waits while the system is offline."""

    def command(sleeper: Courier) -> None:
        runner.sheet.sleepers.remove(sleeper)
        here.tell(Events.triggered, f"{runner.name} sends the word to {sleeper.strain}.", runner)
        couriers.post(here, _address(here, sleeper, sleeper.runner or sleeper.goal))

    for sleeper in runner.sheet.sleepers if runner.jacked_in else ():
        yield Option(
            sleeper.strain, f"Trigger {_strain_name(runner, sleeper.strain)}", partial(command, sleeper), takes=MOVE
        )


@verbs.verb("collect")
@timed
def collect(here: Here, runner: Hacker) -> Iterator[Option]:
    """Pick up what a virus of yours has gathered in this system, if it has no Relay to send it."""

    def gather(virus: Virus) -> None:
        viruses.read_report(here, runner, virus.strain, virus.report)
        virus.report = Report()

    for virus in here.system.infections if runner.jacked_in else ():
        if virus.author == runner.id and virus.stage in ("done", "lurking") and virus.report.lines:
            yield Option(virus.id, f"Collect from {virus.name}", partial(gather, virus), virus.strain, MOVE)


@verbs.verb("vaccinate")
@timed
def vaccinate(here: Here, runner: Hacker) -> Iterator[Option]:
    """Send a vaccine to a system or a hacker. No barrier stops it."""

    def send(strain: str, to: str) -> None:
        text = f"{runner.name} sends {_name(here, runner, to)} the vaccine for {strain}."
        here.tell(Events.vaccine_sent, text, runner)
        couriers.post(here, _address(here, Courier(kind="vaccine", goal=to, strain=strain), to))

    if runner.jacked_in and runner.sheet.vaccines:
        goals = _addressees(here, runner, [] if runner.sheet.npc else here.world.companions(runner.id))
        for strain in runner.sheet.vaccines if goals else ():
            blank = _target(here, runner, goals)
            yield Option(
                strain,
                f"Send the vaccine for {_strain_name(runner, strain)}",
                partial(send, strain),
                strain,
                STANDARD,
                blank=blank,
            )


def _spots(here: Here, runner: Hacker, why: str, dc: int) -> bool:
    """The hacker uses the best of three skills, and is not shown a roll that would say there was something to find."""
    party = parties.hacker(runner)
    skills = (
        parties.skill(here, party, "hackcraft"),
        parties.skill(here, party, "contest"),
        parties.technology(runner.sheet),
    )
    plus = max(skills, key=lambda parts: sum(parts.values()))
    return here.roll("1d20", why, runner, plus=plus, at_least=dc, secret=True).success


@verbs.verb("inspect")
@timed
def inspect(here: Here, runner: Hacker) -> Iterator[Option]:
    """Look for a virus in a file that you hold, once; or in your own cyberbrain. You get a sample of what you find."""
    sheet, party = runner.sheet, parties.hacker(runner)

    def examine(file: File) -> None:
        sheet.inspected.append(file.id)
        virus = infections.find(party, file.trap)
        if virus and _spots(here, runner, f"inspect {file.name}", virus.disguise):
            infections.sample(here, runner, virus, file.name)
        else:
            here.tell(Events.swept, f"{file.name} looks clean.", runner)

    def diagnose() -> None:
        in_files = [file.trap for file in sheet.files]
        present = [virus for virus in sheet.infections if virus.stage != "gone"]
        awake = [virus for virus in present if virus.strain not in in_files or virus.stage != "waiting"]
        look = partial(_spots, here, runner, "inspect their cyberbrain", here.settings.spot_dc)
        stands = here.settings.search_stands
        found = [virus for virus in awake if kit.retries.kept(here, runner, f"inspect {virus.strain}", stands, look)]
        for virus in found:
            infections.sample(here, runner, virus, party.title)
        if not found:
            here.tell(Events.swept, f"{party.title} looks clean.", runner)

    yield Option("myself", "Inspect your cyberbrain", diagnose, "cyberbrain", STANDARD)
    for file in sheet.files:
        if file.id not in sheet.inspected:
            yield Option(file.id, f"Inspect {file.name}", partial(examine, file), file.id, STANDARD, group=Offer.FILES)
