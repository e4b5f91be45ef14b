"""What each kind of hack can be aimed at, and what it does when it works: for hackers, guardians and viruses alike."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from netd.core import lines
from netd.core.events import Kind
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.portfolio import barriers, harm, infections, parties
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import Breach, Effect, Gear, Hacker, Here

OF_GUARDIANS: tuple[Effect, ...] = ("condition", "erase", "harm")
OF_VIRUSES: tuple[Effect, ...] = (*OF_GUARDIANS, "copy", "operate", "wipe", "backdoor")
ON_ONESELF: tuple[Effect, ...] = ("scramble", "decrypt")


class Aim(NamedTuple):
    """One thing that a hack could be done to."""

    id: str = ""
    name: str = ""
    tier: str = "surface"  # where it lies, which may be deeper than the hack itself needs
    harder: int = 0
    file: Any = None  # if that is what it is


@dataclass
class Hack:
    here: Here
    gear: Gear
    actor: Party
    target: Party

    @property
    def runner(self) -> Hacker:
        assert self.actor.runner
        return self.actor.runner

    def aims(self) -> list[Aim]:
        """Those within the actor's reach, and those behind barriers."""
        return _EFFECTS.aims[self.gear.effect](self) if self.gear.effect in _EFFECTS else []

    def reaches(self, aim: Aim) -> bool:
        return all(parties.reaches(self.actor, self.target, tier) for tier in (self.gear.tier, aim.tier))

    def land(self, aim: Aim) -> None:
        _EFFECTS[self.gear.effect](self, aim)
        if "core" in (self.gear.tier, aim.tier):
            barriers.close_core(self.here, self.actor, self.target)

    def tell(self, kind: Kind, text: str, *, felt: bool = False, loud: bool | None = None, **fields: Any) -> None:
        readers = parties.readers(self.actor, *[self.target] * felt)
        self.here.tell(kind, text, readers, about=self.actor.runner, loud=loud, **fields)


_EFFECTS = kit.effects.Effects[Callable[[Hack, Aim], None]]()


def _anything(hack: Hack) -> list[Aim]:
    return [Aim()]


def _a_system(hack: Hack) -> list[Aim]:
    return [] if hack.target.runner else [Aim()]


def _unscanned(hack: Hack) -> list[Aim]:
    return [] if parties.breach(hack.actor, hack.target).scanned else [Aim()]


@_EFFECTS.effect("scan", _unscanned)
def _scan(hack: Hack, aim: Aim) -> None:
    parties.open_breach(hack.actor, hack.target).scanned = True
    found = [hack.here.catalogue[name] for name in hack.target.host.barriers]
    listed = ", ".join(f"{gear.name} {gear.defence}{' (attack)' * bool(gear.damage)}" for gear in found)
    minder = hack.target.name if hack.target.mind else "Nobody"
    seen = f"these barriers, each with its defence: {listed}" if listed else "no barriers"
    hack.tell(Events.scanned, f"{hack.target.title} has {seen}. {minder} guards it.")


@_EFFECTS.effect("scramble", _anything)
def _scramble(hack: Hack, aim: Aim) -> None:
    hack.actor.host.conditions["scrambled"] = hack.here.turn + hack.gear.lasts
    text = f"{hack.actor.name}'s System ID is scrambled for {show_duration(hack.gear.lasts)}."
    hack.tell(Events.condition, text, condition="scrambled")


def _locked_files(hack: Hack) -> list[Aim]:
    locked = (file for file in hack.actor.files if file.lock and not kit.files.has_key(hack.runner, file))
    return [Aim(file.id, file.name, harder=file.lock, file=file) for file in locked]


@_EFFECTS.effect("decrypt", _locked_files)
def _decrypt(hack: Hack, aim: Aim) -> None:
    kit.files.unlock(hack.here, hack.runner, aim.file, f"{aim.name} opens to {hack.actor.name}.", kind=Events.unlocked)


def _unafflicted(hack: Hack) -> list[Aim]:
    return [] if parties.under(hack.here, hack.target.host, hack.gear.condition) else [Aim()]


@_EFFECTS.effect("condition", _unafflicted)
def _afflict(hack: Hack, aim: Aim) -> None:
    here, target, condition = hack.here, hack.target, hack.gear.condition
    if condition == "stalled" and target.runner and harm.negated(here, target.runner, hack.actor.name):
        return
    target.host.conditions[condition] = here.turn + hack.gear.lasts
    if hack.actor.virus:
        hack.actor.virus.conditions.append(condition)
    text = f"{target.title} is {condition} for {show_duration(hack.gear.lasts)}."
    hack.tell(Events.condition, text, felt=condition != "lulled", loud=condition == "stalled", condition=condition)
    if condition == "stalled" and target.runner:
        lines.cut(here, target.runner, "is shut down")


def _files(hack: Hack) -> list[Aim]:
    own = hack.actor.virus.strain if hack.actor.virus else None
    return [Aim(file.id, file.name, file.at, file=file) for file in hack.target.files if file.trap != own]


def _files_to_copy(hack: Hack) -> list[Aim]:
    if virus := hack.actor.virus:
        banked, able = [file.id for file in virus.report.files], parties.does(hack.here.world, virus, "databank")
        return [aim for aim in _files(hack) if able and aim.id not in banked]
    return [aim for aim in _files(hack) if aim.tier != "surface"]


@_EFFECTS.effect("copy", _files_to_copy)
def _copy(hack: Hack, aim: Aim) -> None:
    if hack.actor.virus:
        hack.actor.virus.report.files.append(kit.files.stamp(hack.here, deepcopy(aim.file)))
        if not hack.target.runner:
            hack.actor.virus.report.sources[aim.id] = hack.here.id
    else:
        infections.copy_file(hack.here, hack.runner, hack.target, aim.file)


@_EFFECTS.effect("erase", _files)
def _erase(hack: Hack, aim: Aim) -> None:
    text = f"{hack.actor.name} erases {aim.name} from {hack.target.title}."
    readers = parties.readers(hack.actor, hack.target)
    kit.files.erase(hack.here, hack.actor.runner, aim.file, text, to=readers, kind=Events.file_destroyed)
    infections.deleted(hack.here, hack.target, aim.file)


def _devices(hack: Hack) -> list[Aim]:
    devices = {} if hack.target.runner else hack.here.system.devices
    return [Aim(name, device.name, device.at) for name, device in devices.items()]


@_EFFECTS.effect("operate", _devices)
def _operate(hack: Hack, aim: Aim) -> None:
    text = f"{hack.actor.name} works {aim.name}. {hack.here.system.devices[aim.id].effect}"
    kit.remotes.work(hack.here, hack.actor.runner, aim.id, text)


@_EFFECTS.effect("sweep", _anything)
def _sweep(hack: Hack, aim: Aim) -> None:
    found = [virus for virus in hack.target.host.infections if virus.stage != "gone"]
    for virus in found:
        infections.sample(hack.here, hack.runner, virus, hack.target.title)
    if not found:
        hack.tell(Events.swept, f"{hack.target.title} is clean.")


def ready_viruses(here: Here, runner: Hacker) -> list[Aim]:
    """The carried viruses that could be put into a host. A time bomb needs its time."""
    carried = (each for each in runner.sheet.viruses if not parties.does(here.world, each, "probe"))
    return [Aim(each.id, each.name) for each in carried if each.timer or not parties.does(here.world, each, "timer")]


@_EFFECTS.effect("implant", lambda hack: ready_viruses(hack.here, hack.runner))
def _implant(hack: Hack, aim: Aim) -> None:
    virus = next(each for each in hack.runner.sheet.viruses if each.id == aim.id)
    infections.let_go(hack.here, hack.runner, virus, hack.here.id, hack.target.id * bool(hack.target.runner))
    text = f"{hack.actor.name} implants {virus.name} in {hack.target.title}."
    hack.tell(Events.virus_launched, text, virus=virus.strain)
    infections.infect(hack.here, hack.target, virus, inside=True)


@_EFFECTS.effect("wipe", _a_system)
def _wipe(hack: Hack, aim: Aim) -> None:
    system = hack.here.system
    system.alarm_until, system.wanted = 0, []
    if system.guardian:
        system.guardian.quarry = ""
    text = f"{hack.actor.name} wipes the logs of {hack.target.title}."
    kit.alarms.end(hack.here, text, hack.actor.runner, to=parties.readers(hack.actor))


def _private_ldls(hack: Hack) -> list[Aim]:
    ends = {} if hack.target.runner else kit.travel.private_exits(hack.here, hack.runner)
    return [Aim(each, hack.here.name_of(each), harder=security) for each, security in ends.items()]


@_EFFECTS.effect("tunnel", _private_ldls)
def _tunnel(hack: Hack, aim: Aim) -> None:
    kit.travel.hop(hack.here, hack.runner, aim.id)


def _a_mind(hack: Hack) -> list[Aim]:
    mind, virus = hack.target.mind, hack.actor.virus
    able = not virus or parties.does(hack.here.world, virus, "strike")
    return [Aim()] if able and mind and parties.score(mind, hack.gear.ability) else []


@_EFFECTS.effect("harm", _a_mind)
def _harm(hack: Hack, aim: Aim) -> None:
    hack.tell(Events.struck, f"{hack.actor.name} turns {hack.gear.name} on {hack.target.name}.")
    harm.strike(hack.here, hack.gear, hack.target, hack.actor.name, virus=hack.actor.virus)
    if hack.actor.runner and not hack.target.runner and parties.active(hack.here, hack.target):
        barriers.raise_alarm(hack.here, f"{hack.target.name} is under attack", hack.actor.runner)
        barriers.hunt(hack.here, hack.actor.id)


@_EFFECTS.effect("backdoor", _a_system)
def _backdoor(hack: Hack, aim: Aim) -> None:
    """A virus leaves one for its author."""
    owner = hack.actor.virus.author if hack.actor.virus else hack.actor.id
    hack.target.host.breaches.setdefault(owner, Breach()).backdoor = True
    hack.tell(Events.backdoor, f"{hack.actor.name} leaves a back door in {hack.target.title}.")
