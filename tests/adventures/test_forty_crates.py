"""The long campaign, as bots play it.

Any change to play deals the same seeds other dice. So an evening's jobs are pooled, each band is the promised chance
give or take about three standard errors, and a rare branch is looked for in further playtests.
"""

import pytest

from netd.campaign.load import load
from netd.campaign.packs import adventures
from netd.sim.playtest import playtest
from netwire.v1.prep_pb2 import PlaytestRequest

RUNS, MORE_RUNS, MOST_ROUNDS = 16, 4, 12
FIRST = ("paper-trail", "short-pay", "bay-three")
LAST = ("dead-in-the-water", "the-heir", "harrows-offer")


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    adventures.start("kestrel", folder := tmp_path_factory.mktemp("kestrel"), seed=1)
    return load(folder)


def chance(jobs):
    return sum(each.done for each in jobs) / sum(each.tried for each in jobs)


def reached(report):
    return {each.id for each in (*report.endings, *report.triggers) if each.share}


@pytest.mark.long
def test_it_grows_harder_and_no_part_of_it_is_out_of_reach(campaign):
    report = playtest(campaign, PlaytestRequest(runs=RUNS), processes=2)
    first, last = (chance([each for each in report.jobs if each.id in jobs]) for jobs in (FIRST, LAST))
    middle = chance([each for each in report.jobs if each.id not in FIRST + LAST])
    assert first >= 0.8 and 0.45 <= middle <= 0.85 and 0.1 <= last <= 0.7, (first, middle, last)
    assert first > middle and first - last >= 0.25, (first, middle, last)
    assert [*report.faults, *report.dropped, *report.dead_ends] == []

    missing = {*campaign.story.endings, *campaign.story.triggers} - reached(report)
    for seed in range(1, MOST_ROUNDS):
        if missing:
            missing -= reached(playtest(campaign, PlaytestRequest(runs=MORE_RUNS, seed=seed), processes=2))
    assert not missing


@pytest.mark.long
def test_a_crew_that_does_nothing_sees_every_evening_and_then_the_ship_sails(campaign, open_net):
    net = open_net(campaign)
    net.do("trigger off magpie-listens")
    net.do("trigger off magpie-races")
    net.jump("14d1h")
    assert [each.flag for each in net.fields("flag_set")] == ["evening-two", "evening-three", "evening-four", "over"]
    assert [each.ending for each in net.fields("ending_reached")] == ["the-ship-sails"]
