"""Runners with random loadouts, and the GM, give random offered orders, in each starter and in a generated fort.

For a longer hunt: NETD_RANDOM_GAMES=100 pytest tests/rulesets/test_random_play.py -m ""
"""

import os
import random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from jackin.tactics import TEMPERAMENTS, Aim, Tactics
from netwire.v1.view_pb2 import Offer
from tests.rulesets.random_play import RUNNERS, awaited, play, random_campaign
from tests.sampling import long_except_in
from tests.table import open_net

GAMES = int(os.environ.get("NETD_RANDOM_GAMES", "2"))
ORDERS_TO_GET_OUT = 200
ICE_MAY_ACT_FIRST = ("cp2020", "d20")  # and so undo an order that has been accepted, as a rival or the GM may


def get_out(seats):
    """Wherever random play has left them, everybody can end their run, alive or not."""
    way_out = Aim(Offer.JACK_OUT, means=(Offer.LEAVE, Offer.FIGHT))
    tactics = {seat: Tactics(TEMPERAMENTS["reckless"], way_out) for seat in seats}
    for _ in range(ORDERS_TO_GET_OUT):
        if not any(seat.jacked_in for seat in seats):
            return
        due = awaited(seats).items()
        seat, view = next((seat, view) for seat, view in due if view.jacked_in or view.HasField("question"))
        if view.HasField("question"):
            seat.answer(view.question.default)
        else:
            seat.order(tactics[seat].choose(view) or "wait")
    raise AssertionError("somebody cannot get out")


@long_except_in("cp2020", "cybermaster")
@settings(max_examples=GAMES, phases=[Phase.generate])  # a seed does not shrink
@given(seed=st.integers(0, 1_000_000))
def test_every_offer_is_accepted_and_nobody_is_overloaded_or_stuck(rules, seed):
    rng = random.Random(seed)
    campaign = random_campaign(rules, rng)
    with open_net(campaign, seed) as net:
        alone = rng.random() < 1 / 3
        seats = [net.player(name) for name in RUNNERS[: 1 if alone else 2]]
        play(net, seats, rng, campaign.world, meddling=0 if alone else 0.15)
        if alone and rules not in ICE_MAY_ACT_FIRST:
            assert net.log("refused") == []
        get_out(seats)
        assert net.log("jacked_in")
