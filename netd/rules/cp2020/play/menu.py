"""The rest of the Menu: finding remotes and hidden forts, collecting from planted programs, and dealing with AIs."""

from collections.abc import Iterator
from functools import partial

from netd.core import secrets
from netd.core.orders import Option
from netd.core.prep import Secrets
from netd.rules import kit
from netd.rules.cp2020.actions import files
from netd.rules.cp2020.casting.launching import VERY_DIFFICULT
from netd.rules.cp2020.effects import software
from netd.rules.cp2020.mechanics import alarm, checks, constructs, deck, sight
from netd.rules.cp2020.model import Ai, Events, Ice, Remote, conditions, hooks, programs, when
from netd.rules.cp2020.model.state import Gate, Hacker, Here, program_name, takes, tell

_NEARLY_IMPOSSIBLE = 30


@hooks.verb("locate", steady=True)
def locate(here: Here, runner: Hacker) -> Iterator[Option]:
    """List the remotes within 400 m of your body, jacked in or not. A controller program can then work them."""
    conditions.require(runner, "menu", online=None)
    sheet = runner.sheet

    def identifies(remote: Remote) -> bool:
        if kit.retries.standing(here, runner, key := f"locate {remote.id}"):
            return False
        if not (known := checks.of(here).locate(here, runner, remote)):
            kit.retries.note(here, runner, key, here.settings.quick_retry_wait)
        return known

    def sweep() -> None:
        known = [each for each in sheet.nearby if each.id in sheet.located or identifies(each)]
        sheet.located = [each.id for each in known]
        names = [f"{each.name} ({each.kind})" for each in known]
        names += ["something that will not say what it is"] * (len(sheet.nearby) - len(known))
        tell(here, Events.located_remotes, f"Near {runner.name}: {', '.join(names) or 'no remotes'}.", runner)

    yield Option("", "Locate remotes", sweep, thing="deck", takes=takes(runner))


@hooks.verb("find", when=when.in_a_city)
def find(here: Here, runner: Hacker) -> Iterator[Option]:
    """Look over a city grid for a fort that is not on the map, with INT and System Knowledge. One try a visit."""
    conditions.require(runner, "menu", "sight")
    difficulty, bonus = here.settings.find_difficulty, sum(hooks.search_bonus.each(here, runner))

    def look() -> None:
        sight.reveal(runner, "searched")
        if checks.of(here).task(here, runner, "find hidden forts", difficulty, "int", "system_knowledge", map=bonus):
            secrets.learn(here, runner, Secrets(addresses=(found := sight.unknown_forts(here, runner))))
            if not found:
                tell(here, Events.scan, f"{runner.name} finds nothing that is not on the map.", runner)
        else:
            here.outcome(f"{runner.name} can make nothing of this grid.")

    if not here.is_fort and "searched" not in runner.sheet.presence.revealed:
        chance = checks.of(here).task_odds(runner, difficulty, "int", "system_knowledge", bonus)
        yield Option("", "Look for hidden forts", look, thing="ldl", odds=chance)


@hooks.verb("collect")
def collect(here: Here, runner: Hacker) -> Iterator[Option]:
    """Get what a program that you planted has gathered: a gate's codes, or a Daemon and its log."""
    conditions.require(runner, "menu")

    def codes(gate: Gate) -> None:
        if gate.bugs.get(runner.id, here.turn + 1) <= here.turn:
            secrets.learn(here, runner, Secrets(keys=[here.id]))
        else:
            tell(here, Events.scan, "The log is empty: nobody has used the gate yet.", runner)

    def fetch(daemon: Ice, name: str) -> None:
        if "recorder" in programs.spec(here.catalogue, daemon).traits and daemon.cargo:
            for file in [each for each in here.system.files if not each.lock]:
                secrets.read_file(here, runner, file)
        deck.shelve(here, runner, software.recover(here, daemon))
        tell(here, Events.collected, f"{runner.name} takes {name} back, onto a chip.", runner)

    for gate in here.system.gates:
        if runner.id in gate.bugs and sight.beside(here, runner, gate.at):
            yield Option(gate.id, f"Collect the log of the gate at {gate.at}", partial(codes, gate), gate.id)
    for ice in sight.ice_in_view(here, runner):
        if ice.owner == runner.id and ice.marks.get("implanted"):
            name = program_name(here, ice)
            yield Option(ice.id, f"Collect {name}", partial(fetch, ice, name), ice.id)


@hooks.verb("steel", steady=True)
def steel(here: Here, runner: Hacker) -> Iterator[Option]:
    """Shake off vertigo with one COOL roll of 25. If it fails, you get no more saves against it."""
    conditions.require(runner)
    if not (falling := conditions.get(runner.sheet, "falling")) or falling.note:
        return

    def resist() -> None:
        if checks.of(here).task(here, runner, "ignore the vertigo", VERY_DIFFICULT, "cool"):
            conditions.discard(runner.sheet, falling)
            tell(here, Events.recovered, f"{runner.name} shuts the vertigo out.", runner, condition="falling")
        else:
            falling.note = "given in"
            here.outcome(f"{runner.name} gives in to the vertigo.")

    yield Option("", "Steel yourself", resist, odds=checks.of(here).task_odds(runner, VERY_DIFFICULT, "cool"))


def ai_in_reach(here: Here, runner: Hacker) -> Ai | None:
    """The AI, for a runner who is beside one of its CPUs."""
    conditions.require(runner, "menu")
    cpus = (each for each in here.system.fixtures if each.kind == "cpu")
    return alarm.waking_ai(here) if any(sight.beside(here, runner, each.at) for each in cpus) else None


@hooks.verb("hail", when=when.with_an_ai)
def hail(here: Here, runner: Hacker) -> Iterator[Option]:
    """Speak to a fort's AI, from beside one of its CPUs. You learn what it is, and it learns that you are here."""

    def speak(ai: Ai) -> None:
        made = {"machine": "a machine", "human": "a copy of a person", "rom": "a ROM construct"}[ai.kind]
        tell(here, Events.ai, f"{ai.name} is {made}{', and registered nowhere' * ai.rogue}.", runner, loud=True)
        sight.reveal(runner, "ai")
        alarm.speak(here, runner, "greeting")
        if ai.personality != "friendly":
            alarm.raise_alarm(here, runner, f"{runner.name} hails {ai.name}")

    if ai := ai_in_reach(here, runner):
        yield Option("", f"Hail {ai.name}", partial(speak, ai), "ai")


@hooks.verb("denounce", when=when.with_an_ai)
def denounce(here: Here, runner: Hacker) -> Iterator[Option]:
    """Report an AI that you have found to be a rogue. Turing will come for it, or in the US, NetSec."""
    conditions.require(runner, "menu")
    ai = here.system.ai

    def report() -> None:
        alarm.report_rogue(here)
        tell(here, Events.denounced, f"{runner.name} reports a rogue AI in {here.name}.", runner)

    if ai and ai.rogue and "ai" in runner.sheet.presence.revealed and not conditions.get(here.system, "reported"):
        yield Option("", f"Report {ai.name}", report, "ai", confirm=f"Report {ai.name}? It will be hunted down.")


@hooks.verb("copy", when=when.with_an_ai)
def copy_construct(here: Here, runner: Hacker) -> Iterator[Option]:
    """A ROM construct can be copied with a Programming roll of 30, and dies if it fails."""
    ai = ai_in_reach(here, runner)
    if not (ai and ai.kind == "rom" and "ai" in runner.sheet.presence.revealed):
        return
    image = constructs.image(here, ai)

    def crack() -> None:
        alarm.offend(here, runner)
        if checks.of(here).task(here, runner, f"copy {ai.name}", _NEARLY_IMPOSSIBLE, "int", "programming"):
            files.keep(here, runner, image, source=here.id)
        else:
            here.system.ai = None
            tell(here, Events.ai_died, f"The copy protection kills {ai.name}.", runner)
            alarm.raise_alarm(here, runner, f"{ai.name} is dead")

    if files.room_for(here, runner, image):
        chance = checks.of(here).task_odds(runner, _NEARLY_IMPOSSIBLE, "int", "programming")
        yield Option(
            "construct", f"Copy {ai.name}", crack, "ai", odds=chance, confirm=f"If it fails, {ai.name} dies. Try it?"
        )


@hooks.verb("install", when=kit.files.can_upload)
def install(here: Here, runner: Hacker) -> Iterator[Option]:
    """Wake a ROM construct that you have copied, from beside a CPU of a fort that has CPUs enough and no named AI."""
    conditions.require(runner, "menu")
    beside = any(each.kind == "cpu" and sight.beside(here, runner, each.at) for each in here.system.fixtures)

    def wake(ai: Ai) -> None:
        here.system.ai = ai
        sight.reveal(runner, "ai")
        tell(here, Events.ai_woke, f"{runner.name} installs {ai.name}, who wakes in {here.name}.", runner)
        alarm.speak(here, runner, "greeting")

    for file in runner.sheet.files:
        if not file.lock and (ai := constructs.read(here, file)):
            reason = alarm.why_no_room(here, ai) if beside else "stand beside one of the fort's CPUs"
            yield Option(file.id, f"Install {ai.name}", partial(wake, ai), file.id, reason=reason)
