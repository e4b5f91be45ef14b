"""Breaking ICE with a program: no roll and no subroutine, only RUN points and time."""

from collections.abc import Iterator
from functools import partial

from netd.core import lines
from netd.core.orders import Option, Refused, Verbs
from netd.core.times import show_duration
from netd.rules.cybermaster import combat, deck, harm, layers, rounds, sentries
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import ICE_KINDS, Gear
from netd.rules.cybermaster.state import Here, Ice, Job, Runner
from netwire.v1.view_pb2 import Offer

verbs = Verbs()


def _suits(here: Here, runner: Runner, breaker: Gear, ice: Ice) -> bool:
    if breaker.noisy and deck.has(here.world, runner.sheet, "quiet-only"):
        return False
    if ices.kind(here, ice) in breaker.breaks or ("dog" in breaker.breaks and "dog" in ices.gear(here, ice).traits):
        return True
    covered = all(each in breaker.jams for each in ices.subroutines(here, ice))
    return bool(breaker.jams) and covered and ices.known(here, runner, ice)


def _cost(here: Here, runner: Runner, name: str, ice: Ice) -> int:
    """To pump the breaker up to the ICE's power, and then to break each subroutine."""
    breaker, sheet = here.catalogue[name], runner.sheet
    lacking = max(0, ices.power(here, ice, runner) - breaker.power - sheet.run.sharpened.get(name, 0))
    each = breaker.use + deck.bonus(here.world, sheet, "surcharge")
    return lacking * breaker.pump + len(ices.subroutines(here, ice)) * each + ices.gear(here, ice).toll


def _seconds(here: Here, runner: Runner, breaker: Gear, ice: Ice) -> int:
    kind = ices.kind(here, ice)
    hastened = any(kind in gear.hastens for gear in deck.working(here.world, runner.sheet).values())
    seconds = max(1, ices.power(here, ice, runner)) * here.settings.round
    return max(1, seconds // (2 if breaker.noisy else 1) // (2 if hastened else 1))


@verbs.verb("break")
def break_ice(here: Here, runner: Runner) -> Iterator[Option]:
    """Set a running breaker on ICE: break gate with codecracker. It is safe, but takes a round for each power."""
    rounds.need_wits(runner)
    run = runner.sheet.run
    if any(fight.ambushed for fight in run.fights):
        raise Refused("You were ambushed, and cannot reach your breakers. Fight or flee.")
    if run.duels or rounds.foes(runner) > 1:
        raise Refused("Breakers are no use against runners, or against several foes. Fight or flee.")
    running = deck.running(here.world, runner.sheet)
    for handle, ice in layers.in_reach(here, runner).items():
        if rounds.foes(runner) and (ice.way or not sentries.fight_with(runner, ice)):
            continue
        known = ices.known(here, runner, ice)
        suited = [name for name, gear in running.items() if _suits(here, runner, gear, ice)]
        if known:
            suited.sort(key=partial(_cost, here, runner, ice=ice))
        yield from (_option(here, runner, name, handle, ice) for name in suited)


def _option(here: Here, runner: Runner, name: str, handle: str, ice: Ice) -> Option:
    breaker = here.catalogue[name]
    facts = ["noisy"] * breaker.noisy + ["ends the run"] * ("ends-run" in breaker.traits)
    wise = "ends-run" not in breaker.traits
    if ices.known(here, runner, ice):
        cost = _cost(here, runner, name, ice)
        facts[:0] = [rounds.price(here, runner, cost), show_duration(_seconds(here, runner, breaker, ice))]
        wise = wise and cost <= harm.run_left(here.world, runner.sheet)
    label = f"Break {combat.target_name(here, runner, ice)} with {breaker.name}"
    act, why = partial(_begin, here, runner, name, ice), combat.intent(here, runner, ice) if wise else Offer.NONE
    return Option(
        f"{handle} with {name}",
        label,
        act,
        layers.thing_id(handle, ice),
        intent=why,
        facts=facts,
        confirm=deck.ask_first(breaker),
    )


def _begin(here: Here, runner: Runner, name: str, ice: Ice) -> None:
    breaker, blind = here.catalogue[name], not ices.known(here, runner, ice)
    ices.expose(here, runner.id, [ice])
    if _slips(here, runner, breaker, ice):
        rounds.take_time(here, runner)
        here.stop(runner, "the ICE has changed its kind")
        return
    cost, seconds = _cost(here, runner, name, ice), _seconds(here, runner, breaker, ice)
    what, price = ices.describe(here, runner, ice), rounds.price(here, runner, cost)
    if blind and cost > harm.run_left(here.world, runner.sheet):
        rounds.take_time(here, runner)
        here.stop(runner, "that would burn CON")
        here.tell(Events.spent, f"{breaker.name} holds back: {what} would cost {price}.", runner)
        return
    here.tell(Events.breaking, f"{breaker.name} sets to work on {what}: {price}, {show_duration(seconds)}.", runner)
    if harm.spend(here, runner, cost, ices.name(here, ice)):
        runner.sheet.run.job = Job(ice=ice.id, program=name)
        rounds.take_time(here, runner, seconds)
        if breaker.noisy:
            sentries.noise(here, runner, breaker=True)


def _slips(here: Here, runner: Runner, breaker: Gear, ice: Ice) -> bool:
    """Morphing code turns, once, into a kind that the breaker does not know."""
    kind = ices.kind(here, ice)
    if "morphs" not in ices.gear(here, ice).traits or ice.morphed or kind not in breaker.breaks:
        return False
    if not (escapes := [each for each in ICE_KINDS if each not in breaker.breaks]):
        return False
    ice.morphed = here.pick(escapes, f"what {ices.name(here, ice)} turns into")
    text = f"{ices.name(here, ice)} rewrites itself as a {ices.KIND_NAMES[ice.morphed]}, and {breaker.name} slides off."
    here.tell(Events.morphed, text, runner)
    return True


def finish(here: Here, runner: Runner) -> None:
    """Ends a breaker's work in the last second of its time, so that the player decides on what it has left."""
    run = runner.sheet.run
    if not run.job or here.turn < run.busy_until - 1:
        return
    job, run.job = run.job, None
    if ice := ices.find(here, job.ice):
        ices.derez(here, ice, runner)
    breaker = here.catalogue[job.program]
    if "ends-run" in breaker.traits:
        lines.cut(here, runner, f"is dropped from the Net by {breaker.name}")
