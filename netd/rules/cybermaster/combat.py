"""Hand to hand: against ICE, against other runners, against several at once, and getting away."""

from collections.abc import Iterator
from functools import partial

from netd.core import lines
from netd.core.dice import look_up
from netd.core.orders import FREE, Option, Verbs
from netd.rules import kit
from netd.rules.cybermaster import harm, layers, rounds, sentries, skills, subroutines
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import CORE, INSIDE, OUTSIDE
from netd.rules.cybermaster.state import Fight, Here, Ice, Runner
from netwire.v1.view_pb2 import Offer

verbs = Verbs()

_WOUNDING = ("net", "meat", "brain", "hellbolt", "knockout")
_DEADLY = 16  # such subroutines, each counted by its ICE's power


def intent(here: Here, runner: Runner, ice: Ice) -> Offer.Intent:
    """Why one would go for this ICE."""
    if not ice.way:
        return Offer.FIGHT if sentries.fight_with(runner, ice) else Offer.NONE
    needless = ice.at == OUTSIDE and INSIDE in layers.next_places(here, runner, OUTSIDE)
    return Offer.NONE if needless else Offer.BREACH


def threat(here: Here, runner: Runner) -> float:
    """From the sentries that are fighting them. One that they have not sized up is judged by the node's rating."""
    total = 0.0
    for ice in layers.in_reach(here, runner).values() if runner.jacked_in else ():
        if not ice.way and sentries.fight_with(runner, ice):
            wounds = sum(each in _WOUNDING for each in ices.gear(here, ice).subroutines)
            guess = kit.outfitting.difficulty(here, here.id) / 2
            total += wounds * (1 + ices.gear(here, ice).power) if ices.known(here, runner, ice) else guess
    return min(1, total / _DEADLY)


def target_name(here: Here, runner: Runner, ice: Ice) -> str:
    guarded = here.system.data_forts.get(ice.way)
    where = f" before {guarded.name}" if guarded else " round the data" * (ice.way == CORE)
    return ices.look(here, runner, ice) + where


def rivals(here: Here, runner: Runner) -> list[Runner]:
    near = layers.beside(here, runner.sheet.run.place)
    return [each for each in near if each is not runner and each.sheet.run.safe_until <= here.turn]


def _duelling(here: Here, runner: Runner) -> list[Runner]:
    return [each for each in here.runners if each.id in runner.sheet.run.duels]


def _parts(here: Here, runner: Runner, ice: Ice, split: int) -> dict[str, int]:
    skill = skills.parts(here, runner, ices.SKILL_AGAINST[ices.kind(here, ice)], split)
    return skill | {"power": -skills.PER_POWER * ices.power(here, ice, runner)}


def _cost(here: Here, runner: Runner, ice: Ice) -> int:
    return ices.power(here, ice, runner) + ices.gear(here, ice).toll


@verbs.verb("fight")
def fight(here: Here, runner: Runner) -> Iterator[Option]:
    """Take on ICE or another runner with bare skill. Against ICE you go on until it falls or hurts you."""
    rounds.need_wits(runner)
    foes = rounds.foes(runner)
    if foes:
        label = "Fight on" if foes == 1 else f"Fight all {foes}, your skill split between them"
        yield Option("", label, partial(_round, here, runner), intent=Offer.FIGHT)
    for handle, ice in layers.in_reach(here, runner).items():
        if not (foes and ice.way):
            facts = []
            if ices.known(here, runner, ice):
                split = max(1, foes + (not sentries.fight_with(runner, ice)))
                facts.append(skills.pace(here, _parts(here, runner, ice, split)))
                facts.append(f"{rounds.price(here, runner, _cost(here, runner, ice))} a round")
            label, thing = f"Fight {target_name(here, runner, ice)} bare-handed", layers.thing_id(handle, ice)
            act = partial(_fight_ice, here, runner, ice, handle)
            why = intent(here, runner, ice) if ice.way else Offer.NONE
            yield Option(handle, label, act, thing, intent=why, facts=facts)
    for rival in rivals(here, runner):
        yield Option(rival.id, f"Attack {rival.name}", partial(_fight_runner, here, runner, rival), rival.id)


def _fight_ice(here: Here, runner: Runner, ice: Ice, handle: str) -> None:
    fresh = not sentries.fight_with(runner, ice)
    bout = sentries.join(here, runner, ice)
    if not ice.way:
        if fresh:
            sentries.tell_spawning(here, runner)
        _round(here, runner)
        return
    rounds.take_time(here, runner)
    sentries.noise(here, runner, breaker=False)
    if not _attempt(here, runner, ice, bout, 1) and harm.in_play(here, runner):
        _go_on(here, runner, f"fight {handle}", [ice])
        _answer(here, runner, ice, bout)


def _go_on(here: Here, runner: Runner, order: str, against: list[Ice]) -> None:
    best = 100 + max(sum(_parts(here, runner, ice, len(against)).values()) for ice in against)
    if look_up(here.settings.manoeuvres, best, 0):
        rounds.carry_on(here, runner, order, sum(_cost(here, runner, ice) for ice in against))
    else:
        here.stop(runner, "the fight cannot be won")
        here.tell(Events.outclassed, f"{runner.name} cannot so much as scratch it bare-handed.", runner)


def _round(here: Here, runner: Runner) -> None:
    """One attack on every foe."""
    run, split = runner.sheet.run, rounds.foes(runner)
    rounds.take_time(here, runner)
    sentries.noise(here, runner, breaker=False)
    bouts = [(ice, bout) for bout in run.fights if bout.strikes_at and (ice := ices.find(here, bout.ice))]
    unbroken = [each for each in bouts if harm.in_play(here, runner) and not _attempt(here, runner, *each, split)]
    for rival in _duelling(here, runner):
        if harm.in_play(here, runner):
            _strike_runner(here, runner, rival, split)
    if unbroken and harm.in_play(here, runner) and not run.duels:
        _go_on(here, runner, "fight", [ice for ice, _ in unbroken])
    for ice, bout in unbroken:
        _answer(here, runner, ice, bout)


def _attempt(here: Here, runner: Runner, ice: Ice, bout: Fight, split: int) -> bool:
    """One break attempt. Says whether the ICE fell."""
    name = ices.name(here, ice)
    if not harm.spend(here, runner, _cost(here, runner, ice), name):
        return False
    bout.last = skills.manoeuvre(here, runner, f"break {name}", _parts(here, runner, ice, split))
    bout.percent, bout.tried = bout.percent + bout.last, True
    if bout.percent >= skills.COMPLETE:
        ices.derez(here, ice, runner)
        return True
    here.tell(Events.progress, f"{runner.name} has broken {bout.percent}% of {name}.", runner, percent=bout.percent)
    return False


def _answer(here: Here, runner: Runner, ice: Ice, bout: Fight) -> None:
    if ice.held or not harm.in_play(here, runner):
        return
    sentries.strike(here, ice, runner, bout)
    if "grows" in ices.gear(here, ice).traits and harm.in_play(here, runner):
        ice.grown += 1
        here.tell(Events.ice_grew, f"{ices.name(here, ice)} grows another subroutine.", runner)


def press(here: Here) -> None:
    """A sentry's subroutines follow a failed attempt. One that has had none, and is due to strike, forces the first."""
    for ice, runner, bout in [] if here.settings.sentries_strike_first else list(sentries.strikers(here)):
        run = runner.sheet.run
        if bout.tried or bout.strikes_at > here.turn or ice.down_until or not harm.in_play(here, runner):
            continue
        if run.out_until > here.turn:
            bout.strikes_at = run.out_until
            continue
        here.stop(runner, f"{ices.name(here, ice)} has forced the fight")
        here.tell(Events.outcome, f"{ices.name(here, ice)} forces {runner.name} to fight bare-handed.", runner)
        rounds.take_time(here, runner)
        with here.action():
            if not _attempt(here, runner, ice, bout, rounds.foes(runner)):
                _answer(here, runner, ice, bout)


def _fight_runner(here: Here, runner: Runner, rival: Runner) -> None:
    if rival.id in runner.sheet.run.duels:
        _round(here, runner)
        return
    runner.sheet.run.duels.append(rival.id)
    rival.sheet.run.duels.append(runner.id)
    rounds.cut_short(here, rival)
    here.tell(Events.duel, f"{runner.name} attacks {rival.name}.", [runner, rival], about=runner)
    for each in (runner, rival):
        sentries.tell_spawning(here, each)
    ours, theirs = (_initiative(here, a, b) for a, b in ((runner, rival), (rival, runner)))
    # The two act half a round apart from now on, the winner first.
    second, half = rival if ours >= theirs else runner, 1 + here.settings.round // 2
    rival.sheet.run.busy_until = max(here.turn + 1, rival.sheet.run.out_until)
    rounds.take_time(here, second, half)
    quicker = runner if second is rival else rival
    here.outcome(f"{quicker.name} is the quicker, and strikes first.")
    if second is rival:
        _round(here, runner)
    else:
        here.stop(runner, f"{rival.name} strikes first")
    sentries.netwatch(here, runner)


def _initiative(here: Here, runner: Runner, rival: Runner) -> int:
    plus = {"Quickness": skills.stat_bonus(here.world, runner.sheet, "qu")}
    return here.roll(skills.D100, "initiative", runner, plus=plus, to=[rival]).total


def _strike_runner(here: Here, runner: Runner, rival: Runner, split: int) -> None:
    defence = sum(skills.parts(here, rival, "combat", max(1, rounds.foes(rival))).values())
    if not harm.spend(here, runner, max(1, defence // skills.PER_POWER), rival.name):
        return
    plus = skills.parts(here, runner, "combat", split) | {"their skill": -defence}
    rolled = here.roll(skills.D100, f"strike {rival.name}", runner, plus=plus, to=[rival]).total
    if not (damage := look_up(here.settings.duel_damage, rolled, 0)):
        here.tell(Events.missed, f"{runner.name} misses {rival.name}.", [runner, rival], about=runner)
        return
    with kit.harm.one_blow(here):
        here.tell(Events.hit, f"{runner.name} hits {rival.name} for {damage}.", [runner, rival], about=runner)
        if subroutines.prevented(here, rival, "net", runner.name):
            return
        left = harm.run_left(here.world, rival.sheet)
        harm.net_damage(here, rival, damage if rival.sheet.hold_on else min(damage, left), runner.name)
    if damage >= left and not rival.sheet.hold_on:
        lines.cut(here, rival, f"is driven from the Net by {runner.name}", loud=True)


def disengage(here: Here, runner: Runner) -> None:
    """Ends all that tied the runner to their place."""
    run = runner.sheet.run
    for rival in _duelling(here, runner):
        rival.sheet.run.duels = [each for each in rival.sheet.run.duels if each != runner.id]
        here.tell(Events.duel_over, f"{runner.name} is out of the fight.", rival)
    run.fights, run.duels, run.job, run.progress = [], [], None, {}


def gets_away(here: Here, runner: Runner, deed: str) -> bool:
    """Each foe that wants to may try to stop the runner, Manipulation against Manipulation."""
    if not rounds.foes(runner):
        return True
    rounds.take_time(here, runner)
    blockers = [rival for rival in _duelling(here, runner) if _wants_to_block(here, rival, runner, deed)]
    held_by = [ice for bout in runner.sheet.run.fights if bout.strikes_at and (ice := ices.find(here, bout.ice))]
    if not (blockers or held_by):
        return True
    if not harm.spend(here, runner, here.settings.roll_cost):
        return False
    ours = here.roll(skills.D100, deed, runner, plus=skills.parts(here, runner, "manipulation"), to=blockers).total
    for name, theirs in _grips(here, runner, held_by, blockers):
        if theirs > ours:
            here.stop(runner, "they could not get away")
            text = f"{name} stops {runner.name} from getting away."
            here.tell(Events.blocked, text, [runner, *blockers], about=runner)
            return False
    here.tell(Events.outcome, f"{runner.name} slips free.", [runner, *blockers], about=runner)
    return True


def _wants_to_block(here: Here, rival: Runner, runner: Runner, deed: str) -> bool:
    leaving_too = any(order.casefold().split()[:1] in (["flee"], ["jack"]) for order in rival.queue[:1])
    if leaving_too or rival.sheet.run.out_until > here.turn:
        return False
    return here.ask(f"{runner.name} tries to {deed}. Stop them?", ["block", "let-go"], "let-go", rival) == "block"


def _grips(here: Here, runner: Runner, held_by: list[Ice], blockers: list[Runner]) -> Iterator[tuple[str, int]]:
    for ice in held_by:
        name, plus = ices.name(here, ice), {"Manipulation": ices.net_skill(here, ice, runner)}
        yield name, here.roll(skills.D100, f"{name}'s grip", plus=plus, to=[runner]).total
    for rival in blockers:
        if harm.spend(here, rival, here.settings.roll_cost):
            plus = skills.parts(here, rival, "manipulation")
            yield rival.name, here.roll(skills.D100, f"block {runner.name}", rival, plus=plus, to=[runner]).total


@verbs.verb("hold")
def hold(here: Here, runner: Runner) -> Iterator[Option]:
    """Choose whether a duel that takes your last RUN point throws you out (hold off) or eats your CON (hold on)."""
    sheet = runner.sheet
    if sheet.run.duels:
        words, label = ("off", "Drop out at 0 RUN points") if sheet.hold_on else ("on", "Fight on into CON")
        yield Option(words, label, partial(setattr, sheet, "hold_on", not sheet.hold_on), runner.id, FREE)
