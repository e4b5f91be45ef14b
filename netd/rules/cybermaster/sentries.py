"""ICE that plays itself: sentries perceive, patrol, stalk, hide and strike, and NetWatch looks in."""

from collections.abc import Iterator

from netd.rules import kit
from netd.rules.cybermaster import deck, harm, layers, rounds, skills, subroutines
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import INSIDE, OUTSIDE, Subroutine
from netd.rules.cybermaster.state import Fight, Here, Ice, Runner


def fight_with(runner: Runner, ice: Ice) -> Fight | None:
    return next((fight for fight in runner.sheet.run.fights if fight.ice == ice.id), None)


def idle(here: Here) -> list[Ice]:
    """The sentries that are not in a fight, under a breaker or in the GM's hands."""
    runs = [runner.sheet.run for runner in here.runners]
    taken = {each.ice for run in runs for each in (*run.fights, run.job) if each}
    return [ice for ice in layers.standing(here) if not (ice.way or ice.held or ice.id in taken)]


def join(here: Here, runner: Runner, ice: Ice) -> Fight:
    """The runner's fight with this ICE, begun if need be."""
    if not (fight := fight_with(runner, ice)):
        ices.expose(here, runner.id, [ice])
        fight = Fight(ice=ice.id)
        if not ice.way:
            fight.strikes_at = max(here.turn + here.settings.round, runner.sheet.run.busy_until)
        runner.sheet.run.fights.append(fight)
    return fight


def attack(here: Here, ice: Ice, runner: Runner, *, ambush: bool = False) -> None:
    rounds.cut_short(here, runner)
    ice.heading = ""
    join(here, runner, ice).ambushed = ambush
    how = "ambushes" if ambush else "closes on"
    text = f"{ices.describe(here, runner, ice)} {how} {runner.name}.{' No breaker can help now.' * ambush}"
    here.tell(Events.ambushed if ambush else Events.engaged, text, runner, ice=ice.program)
    tell_spawning(here, runner)
    if ice.at == OUTSIDE:
        raise_alarm(here, INSIDE, f"{ices.name(here, ice)} has seen an intruder", runner)


def tell_spawning(here: Here, runner: Runner) -> None:
    if (count := rounds.foes(runner)) > 1:
        text = f"{runner.name} spawns into {count} smaller icons."
        here.tell(Events.spawned, text, layers.beside(here, runner.sheet.run.place), about=runner)


def raise_alarm(here: Here, place: str, cause: str, suspect: Runner | None = None) -> None:
    """Sends every patrol to a place."""
    here.system.alarmed = True
    kit.alarms.sound(here, f"{here.name} sounds its alarm", cause, suspect)
    for ice in idle(here):
        if ice.patrols:
            _send(here, ice, place)


def _send(here: Here, ice: Ice, place: str) -> None:
    if not ice.heading:
        ice.acts_at = here.turn + here.settings.round
    ice.heading = INSIDE if place == OUTSIDE else place  # patrols keep within the node


def _perceives(here: Here, ice: Ice, runner: Runner, times: int = 1) -> bool:
    ices.wake(here, ice)
    plus = {
        "Perception": ices.net_skill(here, ice, runner) * times,
        "stealth": -deck.bonus(here.world, runner.sheet, "stealth"),
    }
    why = f"{ices.name(here, ice)}'s perception"
    return here.roll(skills.D100, why, plus=plus, at_least=skills.COMPLETE).success


def noise(here: Here, runner: Runner, *, breaker: bool) -> None:
    """Gives each patrol, and each sentry at hand, a chance to hear. A noisy breaker doubles their Perception."""
    place = runner.sheet.run.place
    for ice in idle(here):
        listens = (ice.patrols or ice.at == place) and not ice.heading
        if listens and _perceives(here, ice, runner, 2 if breaker else 1):
            here.tell(Events.heard, f"{ices.name(here, ice)} has heard {runner.name}.", about=runner)
            _send(here, ice, place)
            if not ice.patrols:
                ice.heading = place


def _reflex(here: Here, runner: Runner, ice: Ice, needed: int) -> bool:
    """The runner's chance to see a sentry in time. A failed roll would give it away, so it is secret."""
    if not harm.spend(here, runner, here.settings.reflex_cost):
        return False
    why, plus = f"spot {ices.name(here, ice)}", skills.parts(here, runner, "perception")
    return here.roll(skills.D100, why, runner, plus=plus, at_least=needed, secret=True).success


def _stalk(here: Here, ice: Ice, runner: Runner) -> None:
    plus = {"Stalking": ices.net_skill(here, ice, runner)}
    seen = _reflex(here, runner, ice, here.roll(skills.D100, f"{ices.name(here, ice)}'s stalking", plus=plus).total)
    if harm.in_play(here, runner):
        attack(here, ice, runner, ambush=not seen)


def lie_in_wait(here: Here, ice: Ice, runner: Runner) -> None:
    why, plus = f"{ices.name(here, ice)}'s hiding", {"Hiding": ices.net_skill(here, ice, runner)}
    expected = ices.known(here, runner, ice)
    hidden = not expected and here.roll(skills.D100, why, plus=plus, at_least=skills.COMPLETE).success
    ambush = hidden and not _reflex(here, runner, ice, skills.COMPLETE)
    if harm.in_play(here, runner):
        attack(here, ice, runner, ambush=ambush)


def meet(here: Here, runner: Runner) -> None:
    """The runner has just come into a place."""
    for ice in idle(here):
        if harm.in_play(here, runner) and ice.at == runner.sheet.run.place:
            ice.acts_at = here.turn + here.settings.round
            if _perceives(here, ice, runner):
                (_stalk if ice.patrols else lie_in_wait)(here, ice, runner)


def _roam(here: Here, ice: Ice) -> str:
    if ice.heading:
        return ice.heading if INSIDE in (ice.at, ice.heading) or ice.at == ice.heading else INSIDE
    if not ice.patrols:
        return ice.at
    near = [INSIDE, *here.system.data_forts] if ice.at == INSIDE else [INSIDE, ice.at]
    return here.pick(near, f"where {ices.name(here, ice)} patrols")


def _take_round(here: Here, ice: Ice) -> None:
    ice.acts_at = here.turn + here.settings.round
    before, ice.at = ice.at, _roam(here, ice)
    hunting = ice.heading == ice.at
    if hunting:
        ice.heading = ""
    for runner in layers.beside(here, ice.at):
        if runner.sheet.run.safe_until <= here.turn and (hunting or _perceives(here, ice, runner)):
            if before == ice.at:  # it has been in plain view
                attack(here, ice, runner)
            else:
                _stalk(here, ice, runner)
            return


def _jammed(here: Here, runner: Runner, fight: Fight, subroutine: Subroutine, by: str) -> bool:
    """A breaker that knows only some subroutines catches those as they fire, unless its owner was ambushed."""
    jammers = [gear for gear in deck.running(here.world, runner.sheet).values() if subroutine in gear.jams]
    if fight.ambushed or not jammers:
        return False
    text = f"{jammers[0].name} breaks {subroutines.named(subroutine, by)}."
    here.tell(Events.jammed, text, runner, subroutine=subroutine)
    harm.spend(here, runner, jammers[0].use + deck.bonus(here.world, runner.sheet, "surcharge"), by)
    return True


def strike(here: Here, ice: Ice, runner: Runner, fight: Fight) -> None:
    """Each subroutine fires on a roll over the runner's per cent."""
    by, power = ices.name(here, ice), ices.power(here, ice, runner)
    needed = 1 + (fight.percent if here.settings.cumulative_defence else fight.last)
    if fight.strikes_at:
        fight.strikes_at = here.turn + here.settings.round
    for subroutine in ices.subroutines(here, ice):
        if not harm.in_play(here, runner):
            return
        named = subroutines.named(subroutine, by)
        with here.action():
            if not here.roll(skills.D100, f"{by}'s {subroutine} subroutine", at_least=needed, to=[runner]).success:
                here.outcome(f"{runner.name} holds off {named}.")
            elif not _jammed(here, runner, fight, subroutine, by):
                first = len(here.entries)
                subroutines.fire(here, runner, ice.program, power, [subroutine])
                if len(here.entries) == first:
                    here.outcome(f"{named} fires, and finds nothing more to harm.")


def strikers(here: Here) -> Iterator[tuple[Ice, Runner, Fight]]:
    for runner in here.runners:
        job = runner.sheet.run.job
        for fight in list(runner.sheet.run.fights):
            ice = ices.find(here, fight.ice)
            if ice and fight.strikes_at and not ice.held and not (job and job.ice == ice.id):
                yield ice, runner, fight


def play(here: Here) -> None:
    for ice, runner, fight in list(strikers(here)):
        if fight.strikes_at <= here.turn and harm.in_play(here, runner):
            strike(here, ice, runner, fight)
    for ice in idle(here):
        if here.runners and ice.acts_at <= here.turn:
            _take_round(here, ice)
    for runner in _loiterers(here):
        if runner.sheet.run.netwatch_at <= here.turn:
            start_loitering(here, runner)
            if not rounds.foes(runner):
                netwatch(here, runner)


def start_loitering(here: Here, runner: Runner) -> None:
    runner.sheet.run.netwatch_at = here.turn + here.settings.netwatch_wanders


def _loiterers(here: Here) -> list[Runner]:
    """Those whom NetWatch may come upon as it wanders."""
    if here.is_fort or not (here.settings.netwatch_wanders and _netwatch_chance(here)):
        return []
    return layers.beside(here, here.id)


def _netwatch_chance(here: Here) -> int:
    return here.settings.netwatch_chance * here.world.ldls[here.id].security


def next_turns(here: Here) -> Iterator[int]:
    yield from (fight.strikes_at for _, _, fight in strikers(here))
    yield from (runner.sheet.run.netwatch_at for runner in _loiterers(here))
    if here.runners:
        yield from (ice.acts_at for ice in idle(here) if ice.patrols or layers.beside(here, ice.at))


def netwatch(here: Here, runner: Runner, *, sure: bool = False) -> None:
    """In an area, NetWatch may notice what the runner has just done."""
    program = here.settings.netwatch
    if here.is_fort or program not in here.catalogue or not harm.in_play(here, runner):
        return
    if sure or here.roll(skills.D100, "NetWatch looks in", at_most=_netwatch_chance(here)).success:
        attack(here, ices.rez(here, program, here.id, passing=True), runner)
