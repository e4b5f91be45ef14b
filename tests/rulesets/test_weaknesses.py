"""A program keeps its weaknesses wherever it runs: in a Demon or a virus, sent out, or as a hunter.

For a longer hunt: NETD_RANDOM_GAMES=20 pytest tests/rulesets/test_weaknesses.py
"""

import os
import random
from copy import deepcopy
from dataclasses import replace
from itertools import product

import pytest

from netd.campaign.load import stock
from netd.core.state import Hunter
from netd.rules.cp2020.model import Copy, hooks, programs
from netd.rules.cybermaster import ice as cybermaster_ice
from netd.rules.portfolio.effects import OF_VIRUSES
from tests.cp2020.arena import campaign
from tests.kit import games
from tests.portfolio import nets

SEEDS = pytest.mark.parametrize("seed", range(int(os.environ.get("NETD_RANDOM_GAMES", "1"))))
WITH_DEMONS = pytest.mark.parametrize("rules", ["cp2020", "d20"])
EITHER_GAME = {"files": [{"name": "Memo"}], "stats": {}, "skills": {}}
# Each strikes on a 1, if it is rolled for at all.
BUGS = ["crashes-often", "unstable", "hangs", "wont-run", "locks-up", "corrupt", "delayed-firing", "slow-loading"]


def demons(catalogue):
    return [name for name, each in catalogue.items() if "demon" in each.functions and not each.traits]


@WITH_DEMONS
@SEEDS
def test_cargo_loses_as_large_a_share_of_its_strength_as_it_does_alone(rules, seed):
    catalogue, rng, weakened = stock(rules).world.catalogue, random.Random(seed), 0
    for (name, program), demon in product(catalogue.items(), demons(catalogue)):
        for facing in [[], *([trait] for trait in program.versus)]:
            design = replace(program, bugs=["weak"]) if rng.random() < 0.3 else None
            copy = Copy(program=name, design=design, damage=rng.choice([0, 0, 1, 2]))
            alone = programs.strength(catalogue, copy, None, facing)
            carried, full = programs.strength(catalogue, copy, Copy(program=demon), facing), catalogue[demon].strength
            share = min(1, alone / program.strength)
            assert share * full - 1 < carried <= share * full + 1e-9, f"{name} in {demon} against {facing}"
            weakened += share < 1
    assert weakened


@WITH_DEMONS
@SEEDS
def test_hush_puppy_hinders_scams_by_as_much_as_it_hinders_traces(open_net, rules, seed):
    catalogue = stock(rules).world.catalogue
    for demon in ("imp", random.Random(seed).choice(demons(catalogue))):
        deck = [{"program": demon, "cargo": ["hush-puppy"]}]
        edger = open_net(campaign(deck, runner=EITHER_GAME, rules=rules)).player("edger")
        edger.order("run hush-puppy; jack-in")
        here = edger.table.node("night-city").here()
        both = [sum(hook.each(here, here.runners[0])) for hook in (hooks.trace_value, hooks.link_security)]
        assert both == [catalogue[demon].strength] * 2


# The deck, and the order that runs the program Dodgy from there.
PLACES = {
    "in a Demon": ("shield", [{"program": "balrog", "cargo": ["dodgy"]}], "run dodgy"),
    "as a Demon": ("balrog", [{"program": "dodgy", "cargo": ["shield"]}], "run shield"),
    "sent out": ("bushmaster", ["dodgy"], "sic dodgy fort"),
    "as a courier": ("imp", ["dodgy"], "send memo fort dodgy"),
    "as an escort": ("pit-bull", ["dodgy"], "send memo fort none dodgy"),
}


@WITH_DEMONS
@SEEDS
@pytest.mark.parametrize("place", PLACES)
def test_a_bug_strikes_wherever_its_program_is_run(open_net, rules, seed, place):
    like, deck, order = PLACES[place]
    bug = random.Random(f"{rules} {place} {seed}").choice(BUGS)
    dodgy = {"dodgy": {"like": like, "aka": [], "hidden_bugs": [bug]}}
    world = campaign(deck, runner=EITHER_GAME, programs=dodgy, rules=rules)
    edger = open_net(world, seed).player("edger")
    edger.fix(1, about="bug")
    edger.order(f"jack-in; {order}")
    assert [each.bug for each in edger.table.fields("bug")][:1] == [bug]


@SEEDS
def test_a_hack_in_a_virus_needs_to_get_as_far_in_as_it_does_by_hand(open_net, seed):
    catalogue, rng = stock("portfolio").world.catalogue, random.Random(seed)
    hacks = {name: each for name, each in catalogue.items() if each.kind == "hack" and each.effect in OF_VIRUSES}
    for tier in ("system", "core"):
        name = rng.choice([name for name, each in hacks.items() if each.tier == tier])
        fort = nets.DOOR | {"files": nets.PAPERS, "guardian": nets.GUARDIAN | {"hackcraft": 0}}
        virus = nets.virus("databank", "strike", actions=[name], skill=0)
        for barred in (True, False):
            barriers = {"surface" if tier == "system" else "core": ["monolith"] * barred}
            net = open_net(nets.campaign(fort | barriers, viruses=[virus]), seed)
            nets.launched(net)
            assert bool(net.log("virus_acted")) != barred, name


@pytest.mark.parametrize("rules", ["cp2020", "d20", "palladium", "cybermaster"])
@SEEDS
def test_ice_that_is_sent_hunting_is_no_stronger_for_it(open_net, rules, seed):
    net, hurt = open_net(games.campaign(rules), seed), random.Random(seed).randint(1, 3)
    net.player("edger").order("jack-in" if rules in ("cp2020", "d20") else "jack in")
    here = net.node("city").here()
    here.site = deepcopy(here.site)
    hunter = Hunter(id="hunter", name="It", quarry="edger", home="city", until=99, trail=["city"], damage=hurt)
    here.rules.hunter_attacks(here, hunter, here.runners[0], False)
    [ice] = here.system.ice
    if rules == "cybermaster":  # where ICE has no wounds, and hardening is the fort's and not the card's
        here.system.hardened = hurt
        assert cybermaster_ice.power(here, ice) == here.catalogue[ice.program].power
    else:
        assert ice.damage == hurt
