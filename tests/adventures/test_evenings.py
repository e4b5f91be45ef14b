"""The adventures of one evening, as bots play them: easy at first, hard at the end, and with no part out of reach.

Any change to play deals the same seeds other dice. So each band is the promised chance, give or take about three
standard errors, and a rare branch is looked for in further playtests before it is called unreachable.
"""

from statistics import mean

import pytest

from netd.campaign.load import load
from netd.campaign.packs import adventures
from netd.sim.playtest import playtest
from netwire.v1.prep_pb2 import PlaytestRequest

pytestmark = pytest.mark.long

EVENINGS = [each.id for each in adventures.listed() if each.evenings == 1]
RUNS, MOST_RUNS = 20, 120


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    found = {}
    for name in EVENINGS:
        adventures.start(name, folder := tmp_path_factory.mktemp(name), seed=1)
        found[name] = (campaign := load(folder)), playtest(campaign, PlaytestRequest(runs=RUNS), processes=1)
    return found


def reached(report):
    return {each.id for each in (*report.endings, *report.triggers) if each.share}


def test_chances_fall_from_about_ninety_to_about_forty(played):
    chances = {name: [each.chance for each in report.jobs] for name, (_, report) in played.items()}
    assert all(first >= 0.7 and 0.1 <= last <= 0.7 for first, _, last in chances.values()), chances
    first, second, last = map(mean, zip(*chances.values(), strict=True))
    assert 0.8 <= first < 1 and 0.25 <= last <= 0.55 and first > second > last, chances


@pytest.mark.parametrize("name", EVENINGS)
def test_every_story_comes_to_an_ending_unless_everyone_dies(played, name):
    _, report = played[name]
    assert (list(report.faults), list(report.dropped)) == ([], [])
    assert {each.text for each in report.dead_ends} <= {"All the players' runners were dead."}
    assert sum(each.share for each in report.endings) >= 0.85


@pytest.mark.parametrize("name", EVENINGS)
def test_every_ending_is_reached_and_every_trigger_fires(played, name):
    campaign, report = played[name]
    missing = {*campaign.story.endings, *campaign.story.triggers} - reached(report)
    for number in range(RUNS + 1, MOST_RUNS + 1):
        if missing:
            missing -= reached(playtest(campaign, PlaytestRequest(runs=1, tell=number)))
    assert not missing
