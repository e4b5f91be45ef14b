"""A fort's alarm, and what its AI makes of it."""

from netd.core.squares import distance
from netd.rules import kit
from netd.rules.cp2020.mechanics import checks, tracing
from netd.rules.cp2020.mechanics.building import AI_CPUS
from netd.rules.cp2020.mechanics.checks import Side
from netd.rules.cp2020.model import Ai, Copy, Events, Fort, Ice, Settings, conditions, hooks
from netd.rules.cp2020.model.state import FOR_EVER, Alarm, Hacker, Here, Tracer, present, program_name


def own_ice(here: Here) -> list[Ice]:
    """The programs that defend this system and are in one piece."""
    return [ice for ice in here.system.ice if not (ice.owner or ice.derezzed)]


def waking_ai(here: Here) -> Ai | None:
    return here.system.ai if checks.working_cpus(here) else None


def cpus_needed(ai: Ai, settings: Settings) -> int:
    return AI_CPUS if ai.kind == "machine" else -(-ai.human_int // settings.human_int_per_cpu)


def why_no_room(here: Here, ai: Ai) -> str:
    """Why another AI cannot wake in this fort, if it cannot. It can take the place of one that has no name."""
    nameless = isinstance(here.prep, Fort) and not here.prep.ai and here.system.ai == Ai(name=here.name)
    if here.system.ai and not nameless:
        return "this fort has an AI already"
    needed = cpus_needed(ai, here.settings)
    return f"it needs {needed} CPUs, and this fort has {here.system.cpus}" * (here.system.cpus < needed)


def raise_alarm(here: Here, suspect: Hacker | None, cause: str, *, within: int | None = None) -> None:
    """Sends the fort's programs, or those `within` so many squares, after the suspect. `cause` is for the GM."""
    if not here.is_fort:
        return
    system, until = here.system, here.turn + here.settings.alarm_lasts
    if suspect and not present(here, suspect):
        suspect = None
    if not system.alarm:
        system.alarm = Alarm(until=until, since=here.turn)
        kit.alarms.sound(here, f"The alarm goes off in {here.name}", cause, suspect, secret=True)
        hooks.alarm_raised.fire(here, suspect)
    elif suspect and suspect.id not in system.alarm.suspects:
        kit.alarms.add_suspect(here, cause, suspect)
    system.alarm.until = until
    if not suspect:
        return
    at = suspect.sheet.presence.at
    for ice in own_ice(here):
        if not ice.sees and (within is None or distance(ice.at, at) <= within):
            ice.quarry, ice.lead = suspect.id, at
    if suspect.id not in system.alarm.suspects:
        system.alarm.suspects.append(suspect.id)
        suspect.sheet.run.jolted = True
        _react(here, suspect, system.alarm)
        if suspect.id not in system.remembers:
            system.remembers.append(suspect.id)


def erase_ice(here: Here, ice: Copy, by: Hacker | None, fate: str = "erased") -> None:
    """One of the fort's programs is gone without a fight."""
    ice.derezzed = True
    if isinstance(ice, Ice):
        ice.sees, ice.quarry = [], ""
    if here.settings.notices_erased_ice:
        raise_alarm(here, by, f"{program_name(here, ice)} is {fate}")


def expect_repair(here: Here) -> None:
    """For harm that is done with no runner here, whose leaving would start the wait."""
    if here.is_fort and here.system.repair_at is None:
        here.system.repair_at = here.turn + here.settings.repair_after


def _react(here: Here, suspect: Hacker, alarm: Alarm) -> None:
    if not (ai := waking_ai(here)):
        return
    returning = suspect.id in here.system.remembers
    speak(here, suspect, "again" if returning else "challenge")
    match ai.reaction:
        case "report":
            tracer = Side(ai.name, checks.of(here).system_int(here), intellect=0)
            tracing.start(here, suspect, tracer, rider=Tracer(origin=here.id, reporter=ai.name))
        case "observe" if not returning:
            alarm.truce_until = FOR_EVER
        case "talk" if not returning:
            alarm.truce_until = here.turn + here.settings.ai_patience * (2 if ai.personality == "friendly" else 1)
            speak(here, suspect, "offer")


def speak(here: Here, listener: Hacker, occasion: str) -> None:
    if (ai := waking_ai(here)) and (line := here.settings.ai_lines.get(ai.personality, {}).get(occasion)):
        here.tell(Events.ai, f"{ai.name}: {line.replace('NAME', listener.name)}", listener, occasion=occasion)


def truce(here: Here) -> bool:
    alarm = here.system.alarm
    return bool(alarm and alarm.truce_until is not None and alarm.truce_until >= here.turn and waking_ai(here))


def hunting(here: Here) -> bool:
    """Whether an AI is telling the ICE where the suspects are, turn by turn."""
    ai = waking_ai(here)
    return bool(ai and here.system.alarm and ai.reaction in ("kill", "observe") and not truce(here))


def offend(here: Here, runner: Hacker) -> None:
    """The runner has laid hands on something of the fort's, which ends an AI's forbearance."""
    if truce(here) and here.system.alarm and runner.id in here.system.alarm.suspects:
        here.system.alarm.truce_until = None
        speak(here, runner, "anger")


def stand_down(here: Here) -> None:
    if here.system.alarm and here.system.alarm.until <= here.turn:
        here.system.alarm = None
        kit.alarms.end(here, f"{here.name} goes quiet again.", kind=Events.alarm_over)


def has_learnt(here: Here) -> bool:
    """Whether a ROM construct knows something that it would lose with its power."""
    return bool(here.system.ai and here.system.ai.kind == "rom" and here.system.remembers)


def power_off(here: Here) -> None:
    """A ROM construct wakes up as it was made."""
    if here.system.ai and has_learnt(here):
        here.system.remembers.clear()
        here.tell(Events.ai_forgot, f"{here.system.ai.name} loses power, and forgets everyone it has met.")


def report_rogue(here: Here) -> None:
    if here.system.ai and here.system.ai.rogue and not conditions.get(here.system, "reported"):
        agency = "NetSec" if here.world.city(here.id) in here.settings.us_cities else "Turing"
        conditions.add(here, here.system, "reported", here.settings.rogue_response, source=agency)
        here.tell(Events.rogue_reported, f"{agency} has word of {here.system.ai.name} in {here.name}.")


def raid(here: Here, agency: str) -> None:
    if ai := here.system.ai:
        here.system.ai = None
        here.tell(Events.rogue_raided, f"{agency} raids {here.name} and wipes {ai.name}.", here.runners)
