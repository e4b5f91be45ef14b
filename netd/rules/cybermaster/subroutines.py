"""What each subroutine does to a runner when it fires, and traces."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from netd.core import lines, traces
from netd.core.events import Kind
from netd.core.names import plural
from netd.core.state import Trace
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.cybermaster import deck, harm, rounds, skills
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import Subroutine
from netd.rules.cybermaster.state import Here, Message, Runner, Tag

_FELT_AT_HOME: tuple[Subroutine, ...] = ("net", "meat", "brain", "hellbolt", "nightmare")


class Blow(NamedTuple):
    here: Here
    runner: Runner
    program: str
    power: int

    @property
    def by(self) -> str:
        return self.here.catalogue[self.program].name

    def roll(self, dice: str, what: str) -> int:
        return max(0, self.here.roll(dice, f"{self.by}'s {what}", to=[self.runner]).total)

    def tell(self, kind: Kind, text: str) -> None:
        self.here.stop(self.runner, f"of what {self.by} has done")
        self.here.tell(kind, text, self.runner, by=self.by)


_EFFECTS = kit.effects.Effects[Callable[[Blow], None]]()


def fire(here: Here, runner: Runner, program: str, power: int, subroutines: Iterable[Subroutine]) -> None:
    """Lands subroutines one by one, for as long as the runner is there to be hit."""
    was_in = runner.jacked_in
    for subroutine in kit.effects.until_gone(here, runner, subroutines):
        if runner.jacked_in != was_in:
            return
        blow = Blow(here, runner, program, power)
        if (was_in or subroutine in _FELT_AT_HOME) and not prevented(here, runner, subroutine, blow.by):
            _EFFECTS[subroutine](blow)


def named(subroutine: Subroutine, by: str) -> str:
    return f"{by}'s {subroutine.replace('-', ' ')} subroutine"


def spring(here: Here, runner: Runner, program: str) -> None:
    """Sets off a trap: all the subroutines of a catalogue entry, once. An upgrade has its node's strength."""
    entry = here.catalogue[program]
    here.tell(Events.trap, f"{entry.name} goes off in {runner.name}'s face.", runner)
    power = here.system.difficulty if entry.kind == "upgrade" else entry.power
    fire(here, runner, program, power, entry.subroutines)


def prevented(here: Here, runner: Runner, subroutine: Subroutine, by: str) -> bool:
    if not (runner.jacked_in and (name := deck.shield(here.world, runner.sheet, subroutine))):
        return False
    shield = here.catalogue[name]
    deck.use_charge(runner.sheet, name)
    here.tell(Events.prevented, f"{shield.name} stops {named(subroutine, by)}.", runner, subroutine=subroutine)
    if "used-up" in shield.traits:
        deck.lose(runner.sheet, name)
        here.tell(Events.used_up, f"{shield.name} is burnt out.", runner)
    harm.spend(here, runner, shield.use, by)
    return True


@_EFFECTS.effect("net")
def _net(blow: Blow) -> None:
    with kit.harm.one_blow(blow.here):
        harm.net_damage(blow.here, blow.runner, blow.roll(blow.here.settings.net_damage, "net damage"), blow.by)


@_EFFECTS.effect("hellbolt")
def _hellbolt(blow: Blow) -> None:
    with kit.harm.one_blow(blow.here):
        harm.net_damage(blow.here, blow.runner, blow.roll(blow.here.settings.hellbolt_damage, "hellbolt"), blow.by)


@_EFFECTS.effect("meat")
def _meat(blow: Blow) -> None:
    with kit.harm.one_blow(blow.here):
        harm.meat_damage(blow.here, blow.runner, blow.roll(blow.here.settings.meat_damage, "meat damage"), blow.by)


@_EFFECTS.effect("brain")
def _brain(blow: Blow) -> None:
    harm.brain_damage(blow.here, blow.runner, blow.by)


@_EFFECTS.effect("trash-program")
def _trash_program(blow: Blow) -> None:
    sheet = blow.runner.sheet
    if running := list(deck.running(blow.here.world, sheet)):
        name = blow.here.pick(running, f"which program {blow.by} hits")
        sheet.loaded.remove(name)
        _mark_trashed(blow, [name, *deck.shed(blow.here.world, sheet)])


def _mark_trashed(blow: Blow, names: list[str]) -> None:
    for name, program in deck.entries(blow.here.world, names).items():
        blow.runner.sheet.run.trashed.append(name)
        blow.tell(Events.program_trashed, f"{blow.by} trashes {blow.runner.name}'s {program.name}.")


@_EFFECTS.effect("trash-hardware")
def _trash_hardware(blow: Blow) -> None:
    here, sheet = blow.here, blow.runner.sheet
    exposed = [name for name, gear in deck.hardware(here.world, sheet).items() if gear.kind not in ("implant", "drug")]
    if exposed:
        name = here.pick(exposed, f"which hardware {blow.by} hits")
        sheet.broken.append(name)
        blow.tell(Events.hardware_trashed, f"{blow.by} burns out {blow.runner.name}'s {here.catalogue[name].name}.")
        deck.shed(here.world, sheet)


@_EFFECTS.effect("end-run")
def _end_run(blow: Blow) -> None:
    here, runner = blow.here, blow.runner
    harm.net_damage(here, runner, here.settings.end_run_cost, blow.by)
    if harm.in_play(here, runner):
        discipline = skills.stat(runner.sheet, "sd")
        if not here.roll(skills.D100, "Self Discipline", runner, at_most=discipline).success:
            lines.cut(here, runner, f"is thrown out of the Net by {blow.by}", loud=True)
        else:
            here.outcome(f"{runner.name} hangs on as {blow.by} tries to end the run.")


def _put_out(blow: Blow, count: int, how: str) -> None:
    here, runner, run = blow.here, blow.runner, blow.runner.sheet.run
    if run.out_until <= here.turn:  # or one who is down would never get up
        rounds.cut_short(here, runner)
        run.out_until = run.busy_until = max(here.turn, run.busy_until) + count * here.settings.round
        blow.tell(Events.stunned, f"{blow.by} leaves {runner.name} {how} for {plural(count, 'round')}.")
    else:
        here.outcome(f"{runner.name} is down already, and {blow.by} can do no more.")


@_EFFECTS.effect("stun")
def _stun(blow: Blow) -> None:
    _put_out(blow, 1, "stunned")


@_EFFECTS.effect("knockout")
def _knockout(blow: Blow) -> None:
    _put_out(blow, blow.roll(blow.here.settings.knockout_rounds, "knockout"), "out cold")


@_EFFECTS.effect("nightmare")
def _nightmare(blow: Blow) -> None:
    lasts = blow.here.settings.nightmares_last
    blow.runner.sheet.nightmares_until = blow.here.turn + lasts
    blow.tell(Events.nightmares, f"{blow.by} will be in {blow.runner.name}'s dreams for {show_duration(lasts)}.")


@_EFFECTS.effect("dream")
def _dream(blow: Blow) -> None:
    run = blow.runner.sheet.run
    if run.dreaming or run.woken:
        return
    run.dreaming = True
    blow.tell(Events.dreaming, f"{blow.runner.name} wakes at home, in bed, and the run was only a dream. Or was it?")


@_EFFECTS.effect("trace")
def _trace(blow: Blow) -> None:
    here, runner = blow.here, blow.runner
    power = max(0, blow.power - deck.bonus(here.world, runner.sheet, "weakens_trace"))
    lead = (power - runner.sheet.run.trace_level) * skills.PER_POWER
    theirs = here.roll(skills.D100, f"{blow.by}'s trace", plus={"trace power": max(0, lead)}, to=[runner]).total
    ours = here.roll(skills.D100, f"shake off {blow.by}", runner, plus={"trace level": max(0, -lead)}).total
    blow.tell(Events.traced, f"{blow.by} {'has' if theirs > ours else 'loses'} the scent of {runner.name}.")
    rider = Tag(program=blow.program, source=here.name)
    traces.trace_runner(here, runner, blow.by, reach(len(runner.line), theirs, ours), rider=rider)


def reach(line: int, tracer: int, quarry: int) -> int:
    """How many nodes of a line a trace gets through: all if it won, and otherwise more the nearer it came."""
    return line if tracer > quarry else min(line - 1, line * max(0, tracer) // max(1, quarry))


def trace_hop(here: Here, trace: Trace[Message]) -> bool:
    trace.power -= 1
    return trace.power >= 0


def trace_ended(here: Here, trace: Trace[Message]) -> None:
    """A trace that has won has the power for the rest of the line, even where a private LDL stops it."""
    hidden = trace.outcome == "shed" and trace.power >= trace.index and not here.settings.private_ldl_cancels_trace
    if isinstance(tag := trace.rider, Tag) and (hidden or trace.outcome == "found"):
        tag.located = not hidden
        here.send_to_runner(tag, trace.quarry)


def tagged(here: Here, runner: Runner, tag: Tag) -> None:
    harm.tag(here, runner, tag.source, located=tag.located)
    tracer = here.catalogue.get(tag.program)
    if tracer and runner.jacked_in:
        fire(here, runner, tag.program, tracer.power, [each for each in tracer.on_tag if each != "trace"])
