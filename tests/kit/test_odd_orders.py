"""A number or a length that makes no sense gets a plain refusal, in any order of any game."""

import random
from copy import deepcopy

import pytest

from netd.core.names import slug
from netd.core.orders import Refused
from netd.core.shapes import dump, load
from netwire.v1.view_pb2 import Blank
from tests.kit.games import bot, campaign
from tests.rulesets.random_play import RUNNERS, play, random_campaign
from tests.sampling import long_except_in
from tests.table import Refusal

ABSURD = ["999y", "9" * 30, "9" * 1_500, "9" * 12 + "w", "-" + "9" * 30, "1e99", "nan", "inf", "²", "9000-01-01"]
ODD = ["0", "-1", "0.4", "٣", "1d1000", "east " + "9" * 50, "0 0 0 0", " ".join(["9" * 30] * 4)]


@pytest.mark.parametrize("length", ["999y", "2d", "86401", "0", "0.4", "-5", "9" * 400, "1e9", "nan", "100000w"])
def test_a_wait_past_the_limit_is_refused_and_changes_nothing(net, length):
    bot(net, "reach", "city")
    before = (net.turn, len(net.log()), deepcopy(net.system("city")))
    with pytest.raises(Refusal, match=r"one turn to one day|not a length of time|limit of 100 years"):
        net.player("edger").order(f"wait {length}")
    assert (net.turn, len(net.log()), net.system("city")) == before


@long_except_in("portfolio")
def test_every_blank_refuses_an_odd_number_or_takes_it_as_words(open_net, rules):
    """What is taken must leave a state that can be stored and read back."""
    rng, tried = random.Random(3), set()
    world = random_campaign(rules, rng)
    net = open_net(world)

    def try_blanks(view):
        node, kind = net.node(view.at), world.rules.site_shape
        fresh = [
            each for each in view.offers if each.blank.name and (each.line.split()[0], each.blank.name) not in tried
        ]
        for offer in fresh if view.runner in node.site.runners else ():
            tried.add((offer.line.split()[0], offer.blank.name))
            for value in ABSURD + ODD:
                here = node.here(load(kind, dump(kind, node.site)))
                try:
                    matched = here.rules.all_verbs.match(here, here.site.runners[view.runner], f"{offer.line} {value}")
                except Refused as refusal:
                    assert "int(" not in str(refusal)
                    continue
                means_a_choice = slug(value) in offer.blank.choices  # as "²" does "2"
                assert (
                    value in ODD or means_a_choice or (offer.blank.form == Blank.TEXT and offer.blank.name != "time")
                ), offer.line
                matched.act()
                load(kind, dump(kind, here.site))

    play(net, [net.player(name) for name in RUNNERS], rng, world.world, 0, try_blanks, 40)
    assert ("wait", "time") in tried


def test_a_timer_past_the_limit_is_refused(open_net):
    world = campaign("portfolio")
    world["runners"]["edger"]["viruses"] = [{"name": "Bomb", "functions": ["time-bomb"], "actions": ["jam"]}]
    with pytest.raises(Refusal, match="no further than"):
        open_net(world).player("edger").order("timer bomb 9000-01-01")


def test_a_stored_answer_that_is_no_longer_a_choice_gives_the_default(net):
    here = net.node("city").here()
    here.beat.answers.extend(["yes", "stay"])
    assert [here.ask("Well?", ["go", "stay"], "go") for _ in range(2)] == ["go", "stay"]
