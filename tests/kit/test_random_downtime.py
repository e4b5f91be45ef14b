"""Random play, with part of the Net closed and with lethal hits held back."""

import random

from tests.rulesets.random_play import RUNNERS, play, random_campaign
from tests.sampling import long_except_in


@long_except_in("d20")
def test_nobody_enters_what_is_closed_and_nobody_dies_without_a_ruling(open_net, rules, downtime, monkeypatch):
    monkeypatch.setattr("netd.core.limits.LEAD_TURNS", 10**8)  # the wall clock stands still in a test
    rng = random.Random(1)
    campaign = random_campaign(rules, rng)
    net = open_net(campaign)
    downtime(net, open=["drawn"], spare=True)
    play(net, [net.player(name) for name in RUNNERS], rng, campaign.world, meddling=0.15)
    entered = {event.node for event in net.log("entered")}
    assert "drawn" in entered <= {"drawn", *net.game.moment().passable}
    assert len(net.log("died")) <= sum(each.lands for each in net.fields("ruled"))
