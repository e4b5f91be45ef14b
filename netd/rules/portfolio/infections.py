"""How a virus takes hold in a host, what wakes it, and how it is sampled and cured."""

from copy import deepcopy
from dataclasses import replace

from netd.core.prep import File
from netd.core.times import MINUTE
from netd.rules import kit
from netd.rules.portfolio import harm, parties
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import Courier, Function, Hacker, Here, Report, Virus, World

AS_FILE: tuple[Function, ...] = ("toy", "pandora", "trash")
SLEEPS: tuple[Function, ...] = (*AS_FILE, "timer", "delay")


def find(host: Party, strain: str) -> Virus | None:
    return next((each for each in host.host.infections if each.strain == strain and each.stage != "gone"), None)


def let_go(here: Here, runner: Hacker, virus: Virus, goal: str, hacker: str = "") -> None:
    """The virus leaves the cyberbrain that carried it, for a system or a hacker."""
    runner.sheet.viruses.remove(virus)
    virus.author, virus.base = virus.author or runner.id, runner.line[0]
    if parties.does(here.world, virus, "delay"):
        runner.sheet.sleepers.append(Courier(kind="command", goal=goal, runner=hacker, strain=virus.strain))


def infect(here: Here, target: Party, virus: Virus, *, inside: bool = False) -> None:
    if virus.strain in target.host.vaccines:
        here.tell(Events.virus_destroyed, f"{target.title} is vaccinated against {virus.name}.", virus=virus.strain)
        return
    seeping = not inside and parties.does(here.world, virus, "modular")
    virus.stage, virus.acts_at = "entering", here.turn + (MINUTE if seeping else 1)
    virus.inside = inside or parties.does(here.world, virus, "modular", "toy")
    target.host.infections.append(virus)
    here.tell(Events.virus_arrived, f"The virus {virus.name} reaches {target.title}.", virus=virus.strain)


def disguise(virus: Virus) -> File:
    return File(name=virus.name, text="A picture of nothing much.", trap=virus.strain)


def remove_disguise(here: Here, host: Party, strain: str) -> None:
    for file in [each for each in host.files if each.trap == strain]:
        kit.files.erase(here, None, file, f"{file.name} is erased from {host.title}.", kind=None)


def first_stage(world: World, virus: Virus, *, in_system: bool) -> None:
    """What a virus does once it is awake."""
    virus.stage = "lurking" if in_system and parties.does(world, virus, "tracer") else "running"


def wake(here: Here, target: Party, virus: Virus) -> None:
    if virus.stage == "waiting":
        first_stage(here.world, virus, in_system=not target.runner)
        virus.acts_at, virus.opens_at = here.turn + 1, 0
        here.tell(Events.virus_woke, f"The virus {virus.name} wakes in {target.title}.", virus=virus.strain)


def opened(here: Here, target: Party, strain: str) -> None:
    if (virus := find(target, strain)) and parties.does(here.world, virus, "toy", "pandora"):
        wake(here, target, virus)


def deleted(here: Here, target: Party, file: File) -> None:
    """A file has been erased. A virus asleep in it goes too, unless that is what it was waiting for."""
    if (virus := find(target, file.trap)) and virus.stage == "waiting":
        if parties.does(here.world, virus, "trash"):
            wake(here, target, virus)
        else:
            virus.stage = "gone"


def copy_file(here: Here, runner: Hacker, target: Party, file: File) -> None:
    """A virus asleep in a file comes along with the copy."""
    kit.files.copy(here, runner, file)
    virus = find(target, file.trap)
    taker = parties.hacker(runner)
    if virus and virus.stage == "waiting" and not find(taker, virus.strain) and virus.strain not in taker.host.vaccines:
        taker.host.infections.append(replace(deepcopy(virus), opens_at=0))


def sample(here: Here, runner: Hacker, virus: Virus, where: str) -> None:
    if all(each.strain != virus.strain for each in runner.sheet.samples):
        runner.sheet.samples.append(specimen(virus))
    here.tell(Events.virus_found, f"{runner.name} finds the virus {virus.name} in {where}.", runner, virus=virus.strain)


def specimen(virus: Virus) -> Virus:
    """The code of a virus, without what it carries."""
    return replace(deepcopy(virus), cargo=None, report=Report(), stage="carried")


def vaccinate(here: Here, target: Party, strain: str) -> None:
    """Erases the strain, and whatever it has done that is not permanent. It cannot come back."""
    host = target.host
    host.vaccines += [strain] * (strain not in host.vaccines)
    remove_disguise(here, target, strain)
    while virus := find(target, strain):
        virus.stage = "gone"
        text = f"A vaccine erases {virus.name} from {target.title}."
        here.tell(Events.cured, text, target.runner or (), virus=strain)
        for condition in virus.conditions:
            host.conditions.pop(condition, None)
        if target.mind:
            harm.mend(here, target, target.mind, virus.harm)
