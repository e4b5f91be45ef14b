"""No roll can be tried again at no cost.

Every order on offer is given again and again, on a copy of the game, with dice that keep failing. Within a few tries
it must cost something, make the runner wait, or stop rolling. A try is not free while a foe is there to answer it.
"""

import random
from contextlib import suppress

import pytest

import jackin
from netd.core.here import Asked
from netd.core.orders import FREE
from netd.core.prep import File
from netd.rules.cp2020.model import programs
from netd.rules.portfolio.shapes import Virus
from tests.rulesets.bench import Bench
from tests.rulesets.random_play import random_campaign
from tests.table import random_order, starter

TRIES = 4
A_WAIT = 60


def by_the_book(bench, line, option):
    """Where the game's own rules allow a try in every turn, as at a fort's gate, or for logging off."""
    verb, rules = line.split()[0], bench.here.world.rules
    if rules == "portfolio":
        return verb == "crack"
    own = option.thing in [file.id for file in bench.runner.sheet.files]
    return rules in ("cp2020", "d20") and (verb == "log-off" or (bench.here.is_fort and verb == "run" and not own))


def standing(bench):
    """Figures of which none falls unless something has been paid."""
    here, runner = bench.here, bench.runner
    fills = {each.label: each.fill for each in bench.rules.gauges(here, runner) if "Memory" not in each.label}
    return bench.rules.tally(here, runner).figures | fills | bench.things | {"money": bench.money}


def threatened(bench):
    here, runner = bench.here, bench.runner
    if not here.holds(runner):
        return True
    things = bench.rules.scene(here, runner).things
    return runner.jacked_in and (any(each.hostile and each.kind != each.WALL for each in things))


def bring_back(bench, line, thing):
    """Free orders about the same thing, such as dropping a program, may put the order on offer again."""
    verb = line.split()[0]
    if line not in bench.options(verb):
        for undo, option in bench.options("drop", "reboot", "reset").items():
            if option.takes == FREE and (option.thing == thing or len(undo.split()) == 1):
                bench.order(undo)
    return line in bench.options(verb)


def is_free(start, line, option, low):
    bench, before = start.copy(), standing(start)
    here, runner = bench.here, bench.runner
    here._die = lambda sides, why, by, *_: min(2, sides) if bool(by) == low else max(1, sides - 1)
    for _ in range(TRIES):
        with suppress(Asked):
            rolls = [each.event for each in bench.order(line) if each.event.kind == "roll"]
            if not any(each.runner == runner.id and not each.roll.success for each in rolls) or threatened(bench):
                return False
            after = standing(bench)
            waits = runner.resting_until >= here.turn + A_WAIT or runner.jacked_in != start.runner.jacked_in
            paid = waits or any(after.get(key, 0) < value for key, value in before.items())
            if not paid and bring_back(bench, line, option.thing):
                continue
        return False
    return True


def free_retries(bench, seen, *verbs):
    if threatened(bench):
        return
    for line, option in bench.options(*verbs, but=["buy"]).items():
        kind = bench.runner.jacked_in, bench.here.is_fort, option.label
        if kind not in seen and not by_the_book(bench, line, option):
            seen.add(kind)
            if any(is_free(bench, line, option, low) for low in (True, False)):
                yield f"{line} ({'in ' + bench.here.name if bench.runner.jacked_in else 'at home'})"


def equipped(net, seat):
    """With something for every kind of roll to be about."""
    bench = Bench(net.node(seat.at), seat.id)
    sheet = bench.runner.sheet
    sheet.files += [File(name="Sealed", lock=10), File(name="Open", text="Payroll.")]
    if bench.here.world.rules == "palladium":
        sheet.loaded = ["sift", "sneak", "caution"]
        bench.here.system.files.append(File(name="Payroll", at=sheet.run.place))
    elif bench.here.world.rules == "portfolio":
        sheet.infections.append(Virus(name="Lodger", stage="done"))
        sheet.hackcraft = sheet.use_computer = 0
    return bench


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.long) for each in (1, 2))])
def test_no_order_in_a_run_rolls_again_for_nothing(open_net, rules, seed):
    rng, seen = random.Random(seed), set()
    net = open_net(random_campaign(rules, rng) if seed else starter(rules), seed)
    edger = net.player("edger")
    found = [*free_retries(equipped(net, edger), seen)] if seed or rules not in ("cp2020", "d20") else []
    with suppress(jackin.GaveUp):
        net.run(jackin.Bot(edger.sdk, "reckless").reach, "tutorial")
    for _ in range(25 if seed else 1):
        if (view := edger.view).dead:
            break
        if view.HasField("question"):
            edger.answer(view.question.default)
            continue
        found += free_retries(equipped(net, edger), seen)
        edger.order(random_order(view, rng))
    assert seen
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", ["cp2020", "d20"])
@pytest.mark.parametrize("names", [("codecracker", "doppleganger", "ditto"), pytest.param((), marks=pytest.mark.long)])
def test_no_program_rolls_again_for_nothing_outside_a_fort(open_net, game, names):
    net, found = open_net(starter(game)), []
    edger = net.player("edger")
    for order in ("say Ready.", "jack in"):
        edger.order(order)
        start = equipped(net, edger)
        for name in names or start.here.catalogue:
            bench = start.copy()
            rig = bench.runner.sheet.deck
            rig.mu, rig.programs = 60, [programs.new_copy(bench.here.catalogue, each) for each in (name, "brainwipe")]
            rig.programs[-1].id = "guarded"
            rig.programs.append(programs.new_copy(bench.here.catalogue, "hammer"))
            rig.programs[-1].id, rig.programs[-1].derezzed = "broken", True
            found += free_retries(bench, set(), "run")
    assert not found, "\n".join(found)
