"""A node skips verbs, shares answers between runners, and keeps sheets and offers. No view may differ for it."""

import random
from collections import Counter
from contextlib import nullcontext
from copy import copy

import pytest

from netd.bench.worlds import halls
from netd.core import views
from netd.core.orders import Verbs
from netd.node.drawings import Drawings
from netwire.v1.view_pb2 import Section, View
from tests.rulesets.random_play import RUNNERS, play, random_campaign
from tests.sampling import long_except_in
from tests.table import open_net


def drawn_plainly(here, runner):
    """With every lister asked, and nothing worked out only once."""
    verbs = Verbs(here.rules.all_verbs)
    verbs.when.clear()
    here.rules, here.unchanging = copy(here.rules), nullcontext
    here.rules.all_verbs = verbs
    return views.view(here, runner)


def drawn_by(drawings, runner):
    return View.FromString(drawings.view(runner, "").view)


def jack_in(seat):
    seat.order(next(offer.line for offer in seat.view.offers if offer.intent == offer.JACK_IN))


@long_except_in("cp2020")
@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.long) for each in range(1, 6))])
def test_in_random_play_each_view_is_as_if_no_shortcut_were_taken(rules, seed):
    rng, compared = random.Random(seed), Counter()
    campaign = random_campaign(rules, rng)
    with open_net(campaign, seed) as net:
        seats = [net.player(name) for name in RUNNERS]

        def compare(_):
            for node in {net.node(seat.at) for seat in seats if not seat.view.in_transit}:
                for runner in node.site.runners.values():
                    assert drawn_by(node.drawings, runner) == drawn_plainly(node.here(), runner)
                    compared[runner.jacked_in] += 1

        play(net, seats, rng, campaign.world, 0.15, compare)
    assert compared[True]
    assert compared[False]


@pytest.mark.parametrize(
    ("shown", "titles", "times_drawn"),
    [
        (lambda here: "steady", ["steady"] * 4, 2),  # the second time is for the rewind
        (lambda here: here.turn, ["5", "6", "7", "4"], 4),
        (lambda here: here.beat.moment.turn, ["5", "6", "7", "4"], 4),
        (lambda here: here.before(6), ["True", "False", "False", "True"], 3),
    ],
)
def test_a_sheet_is_kept_only_while_time_makes_no_difference_to_it(shown, titles, times_drawn, monkeypatch):
    with open_net(random_campaign("cp2020", random.Random(0))) as net:
        jack_in(edger := net.player("edger"))
        node, drawn, seen = net.node(edger.at), [], []
        monkeypatch.setattr(
            views, "belongings", lambda here, runner: drawn.append(1) or View(sheet=[Section(title=str(shown(here)))])
        )
        drawings, runner = Drawings(node.here), edger.runner
        for node.moment.turn in (5, 6, 7, 4):
            drawings.forget()
            seen.append(drawn_by(drawings, runner).sheet[0].title)
    assert (seen, len(drawn)) == (titles, times_drawn)


def test_a_steady_verb_is_listed_again_only_once_the_runner_has_changed(monkeypatch):
    with open_net(halls(2, 2)) as net:
        jack_in(runner := net.player("runner-0"))
        listed, draw_steady = [], Verbs.draw_steady
        monkeypatch.setattr(Verbs, "draw_steady", lambda *given: listed.append(1) or draw_steady(*given))
        runner.order("move c3")
        listed.clear()
        runner.order("move d3")
        assert not listed
        runner.order("erase program genie")
        assert listed
        assert "erase program genie" not in runner.offers()


def test_a_very_long_list_of_destinations_has_its_ids_alone(monkeypatch):
    monkeypatch.setattr("netd.core.limits.SYSTEMS_DESCRIBED", 3)
    for forts, described in ((3, 3), (4, 0)):
        with open_net(halls(1, forts)) as net:
            jack_in(runner := net.player("runner-0"))
            blank = runner.offer("goto").blank
            assert (len(blank.choices), len(blank.details)) == (forts, described)
