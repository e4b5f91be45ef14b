"""Programs that watch and report. A tail rides on its quarry's sheet, and so goes wherever they do."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from netd.core import limits
from netd.core.prep import File
from netd.core.state import Trace
from netd.rules.cp2020.casting import Target, TargetKind, Use, effect, effect_registry, never
from netd.rules.cp2020.effects import sensing, software
from netd.rules.cp2020.hunt import leads, roaming
from netd.rules.cp2020.mechanics import Side, building, tracing
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, player, program_name, programs, tell
from netd.rules.cp2020.model.hunt_shapes import RoamingProgram
from netwire.v1.view_pb2 import Offer, Thing

_LOG_LINES = 400
_LINE_CHARS = limits.FILE_TEXT_CHARS // _LOG_LINES - 1
# What can be seen from outside. It cannot read over their shoulder, or hear them talk.
_DEEDS = frozenset(
    {
        *("jacked_in", "hop", "bounced", "jacked_out", "blunder", "netwatch", "outcome"),
        *("program_up", "program_down", "unpacked", "decoys", "decoyed", "deployed", "implanted", "planted"),
        *("collected", "steered", "program_sent", "program_recalled", "crashed", "misfire", "re_rezzed"),
        *("attack", "hit", "blocked", "ignored", "damaged", "derezzed", "condition", "wounded", "died"),
        *("program_erased", "program_stolen", "program_copied", "deck_damaged", "cpu_down", "memory_wiped"),
        *("spotted", "overlooked", "exposed", "misled", "alarm", "pursued", "ambush", "trap", "npc_arrived"),
        *("opened", "weakened", "burrowing", "remote", "remote_failed", "mischief"),
        *("file_copied", "file_uploaded", "file_edited", "file_erased", "locked", "renamed", "packed"),
        *("populated", "painted", "created", "deleted", "ai_died", "ai_woke", "advert_paid"),
        *("packet_forged", "packet_garbled", "packet_slipped", "packet_posted", "no_room", "escorting"),
    }
)
# Deeds whose words are the runner's alone.
_GLIMPSED = {"scan": "looks about", "virtual": "steps into a virtual", "conversed": "talks to someone in a virtual"}


@effect("shadow", "runner", fits=never)
def shadow(use: Use, _: str) -> None:
    """A fort's spy leaves its post, to tail the intruder or to trace them."""
    if use.ice and not use.carrier and player(use.victim) and roaming.free_to_go(use.ice):
        roaming.proceed(use.here, roaming.lift(use.here, use.ice, use.victim.id))


# Tails.


@roaming.meeting("tail")
def _latch_on(here: Here, roamer: RoamingProgram, runner: Hacker) -> None:
    roamer.log = [f"Picked up {runner.name} in {here.name}."]
    runner.sheet.hunt.tails.append(roamer)
    roaming.note(here, roamer, Events.tailed, f"is on {runner.name}'s tail")


def _deeds(here: Here, runner: Hacker) -> Iterator[str]:
    if swept := runner.sheet.presence.swept:
        yield f"{runner.name} moves to {swept[-1]}."
    for seen in (each.seen for each in here.entries if runner.id in each.to and not each.seen.private):
        if seen.kind in _DEEDS:
            yield seen.text
        elif seen.kind in _GLIMPSED:
            yield f"{runner.name} {_GLIMPSED[seen.kind]}."
        elif seen.kind == Events.file_read.name:
            yield f"{runner.name} reads {seen.page.title}."


@hooks.leaving
@hooks.acted_between_turns
def _record(here: Here, runner: Hacker) -> None:
    if tails := runner.sheet.hunt.tails:
        deeds = [f"{here.name}: {each}"[:_LINE_CHARS] for each in _deeds(here, runner)]
        for roamer in tails:
            roaming.extend_trail(roamer, here.id)
            roamer.log = [*roamer.log, *deeds][-_LOG_LINES:]


@hooks.turn_ends
def _record_all(here: Here) -> None:
    for runner in here.runners:
        _record(here, runner)


@hooks.run_ending
def _peel_off(here: Here, runner: Hacker) -> None:
    tails, runner.sheet.hunt.tails = runner.sheet.hunt.tails, []
    for roamer in tails:
        source = tracing.public_part(here, runner.line)[0]
        roamer.log[-_LOG_LINES + 1 :] += [f"The line began at {here.name_of(source)}."]
        roaming.go_home(here, roamer)


@effect_registry.finished
def _sweep(use: Use) -> None:
    """A program that shows up invisible things may find a tail."""
    here, runner = use.here, player(use.user)
    finds = programs.does(use.program.on_hit, "reveal", "scan")
    if not (runner and finds and use.hit and use.target.kind == "area"):
        return
    for roamer in [each for each in runner.sheet.hunt.tails if not each.exposed]:
        program = roaming.program_of(here, roamer)
        if sensing.sees_through(use, roamer.copy):
            roamer.exposed, bolts = True, "elusive" in program.traits
            text = f"{use.name} finds {program.icon} on {runner.name}'s tail.{' It bolts.' * bolts}"
            tell(here, Events.tail_found, text, runner)
            if bolts:
                runner.sheet.hunt.tails.remove(roamer)
                roamer.log.append("Was seen, and ran for home.")
                roaming.go_home(here, roamer)


def _exposed(here: Here, runner: Hacker) -> Iterator[Target]:
    for number, roamer in enumerate((each for each in runner.sheet.hunt.tails if each.exposed), 1):
        name, at = roaming.program_of(here, roamer).icon, runner.sheet.presence.at
        yield Target("tail", "tail" + f"-{number}" * (number > 1), name, at, roamer, known=False, intent=Offer.FIGHT)


def _defence(use: Use) -> Side:
    copy = use.target.thing.copy
    return Side(program_name(use.here, copy), programs.toughness(use.here.catalogue, copy), intellect=0)


target_kinds = {"tail": TargetKind(_exposed, "anti-ic", _defence)}


@effect("damage", "tail", value="dice")
def wear_down(use: Use, dice: str) -> None:
    roamer: RoamingProgram = use.target.thing
    if not software.survives(use, roamer.copy, dice):
        use.runner.sheet.hunt.tails.remove(roamer)
        use.tell(Events.derezzed, f"{use.name} de-rezzes {use.target.name}.")
        roaming.go_home(use.here, roamer, destroyed=True)


@leads.subjects
def _traceable(here: Here, runner: Hacker) -> Iterator[leads.Subject]:
    for target in _exposed(here, runner):
        yield leads.Subject(target.id, target.name, target.id, target.thing.id, target.thing.trail)


@hooks.things
def _things(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    if viewer:
        for target in _exposed(here, viewer):
            yield Thing(id=target.id, name=target.name.capitalize(), kind=Thing.ICE, at=target.at, hostile=True)
        return
    for runner in here.runners:
        for roamer in runner.sheet.hunt.tails:
            name, tags = roaming.program_of(here, roamer).name, [f"tails {runner.name}"]
            at = runner.sheet.presence.at
            yield Thing(id=roamer.id, name=name, kind=Thing.PROGRAM, at=at, tags=tags, hidden=not roamer.exposed)


# Finders.


@roaming.meeting("find")
def _trace(here: Here, roamer: RoamingProgram, runner: Hacker) -> None:
    program = roaming.program_of(here, roamer)
    roamer.log = [f"Found {runner.name} in {here.name}."]
    if roamer.master:
        here.tell(Events.sighted, f"{program.name} has found {runner.name} in {here.name}.", [roamer.master])
    side = Side(program.name, programs.strength(here.catalogue, roamer.copy), intellect=0)
    if not tracing.start(here, runner, side, roamer.copy, rider=roamer):
        _try_again(here, roamer)


def _try_again(here: Here, roamer: RoamingProgram) -> None:
    if roaming.tireless(here, roamer.copy):
        roaming.lurk(here, roamer, later=True)
    else:
        roaming.go_home(here, roamer)


@hooks.trace_ended
def _trail_ends(here: Here, trace: Trace[Any]) -> None:
    if isinstance(trace.rider, RoamingProgram) and trace.rider.job == "find":
        roamer = deepcopy(trace.rider)
        roaming.extend_trail(roamer, *trace.hops)
        if trace.outcome in ("found", "shed"):
            roamer.line = list(trace.hops)
            roamer.log.append(f"The line began at {here.name}.")
            roaming.go_home(here, roamer)
        else:
            _try_again(here, roamer)


@roaming.homecoming
def _debrief(here: Here, roamer: RoamingProgram, master: Hacker | None) -> None:
    if roamer.ended != "back" or not roamer.log or (master and roamer.id not in master.sheet.hunt.sent):
        return
    if conditions.get(roamer.copy, "muzzled"):
        return
    name = roaming.program_of(here, roamer).name
    quarry = here.world.runner_name(roamer.quarry)
    report = File(name=f"{name} on {quarry}"[: limits.NAME_CHARS], text="\n".join(roamer.log))
    holder = master.sheet if master else here.system
    holder.files = [each for each in holder.files if each.id != report.id]
    if not master:
        report.at = building.free_memory(here.system, report.size) or here.system.entrance
    holder.files.append(report)
    text = f"{name} reports to {master.name if master else here.name}:\n{report.text}"
    tell(here, Events.spy_report, text, master)
    if master and roamer.line:
        leads.show(here, master, master.sheet.hunt.signals.get(roamer.quarry, roamer.quarry), roamer.line)
