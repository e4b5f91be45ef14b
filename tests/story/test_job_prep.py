import re
from pathlib import Path

import pytest

from netd.campaign.load import load_text
from netd.core.listings import SideJobs
from netd.core.shapes import codec
from netd.story import job_terms
from netd.story.job_prep import Goal, Job, Needs
from netd.story.names import Names
from netd.story.plot import Plot
from tests.looking import mistakes_in
from tests.story.test_prep import mistakes

PREP = """\
ldls: {rio: {}, moon: {at: [99, 0]}}
forts:
  afterlife: {city: rio, board: true, fence: 40%}
  orchid-rio: {city: rio, files: [{name: Trial data}]}
  crater: {city: moon, files: [{name: Dust}]}
  vault: {city: rio, popup: true, files: [{name: Gold}]}
flows: {wages: {source: crater, target: vault, schedule: {cron: 0 * * * *}, payload: {name: Pay}, stopped: true}}
runners: {zed: {home: rio, party: tuesday}}
jobs:
  trial:
    board: afterlife
    patron: Moth
    text: Bring me what Orchid is hiding in Rio.
    goal: {deliver: trial-data, from: orchid-rio}
    pays: 9000
    within: 7d
"""
GOAL = "deliver: trial-data, from: orchid-rio"


def findings(text):
    return [str(each) for each in mistakes_in(text) if each.line > 8 or "side job" in str(each)]


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        (GOAL, "Bring a copy of Trial data from Orchid Rio."),
        ("Erase: Trial Data, Without: Alarm", "Erase Trial data from Orchid Rio, without setting off an alarm."),
        ("change: trial-data, says: It failed", 'Change Trial data in Orchid Rio, so that it says "It failed".'),
        ("plant: back-door, in: orchid-rio", "Plant Back door in Orchid Rio."),
        ("plant: trial-data, from: orchid-rio, in: afterlife", "Plant Trial data, from Orchid Rio, in Afterlife."),
    ],
)
def test_a_goal_reads_as_a_sentence(goal, words):
    text = PREP.replace(GOAL, goal)
    campaign = load_text(text)
    assert job_terms.sentence(Names(campaign.world, Plot(campaign.story)), campaign.story.jobs["trial"]) == words
    assert findings(text) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("board: afterlife", "board: vault", 11, "has no board"),
        ("patron: Moth", "to: monday", 12, "no runner or party 'monday'"),
        ("patron: Moth", "needs: {job: trail}", 12, "Did you mean 'trial'"),
        ("patron: Moth", "needs: {job: trial}", 12, "warning: This job cannot be done"),
        ("patron: Moth", "needs: {flag: go}", 12, "warning: Nothing sets the flag"),
        ("patron: Moth", "until: 2019-01-01", 12, "warning: This job cannot be done"),
        ("patron: Moth", "advance: 9001", 10, "cannot be more than"),
        ("within: 7d", "advance: 5", 16, "warning: With no deadline"),
        (GOAL, "deliver: trial-dta", 14, "Did you mean 'trial-data'"),
        (GOAL, "deliver: trial-data, from: orchid", 14, "no fort 'orchid'"),
        (GOAL, "deliver: gold, from: orchid-rio", 14, "warning: This job cannot be done: orchid-rio does not hold"),
        (GOAL, "deliver: gold", 14, "pop-up with no window"),
        (GOAL, "deliver: dust", 14, "no link leads"),
        (GOAL, "deliver: gold, erase: gold", 14, "exactly one of"),
        (GOAL, "work: door, in: orchid-rio", 14, "has no remote 'door'"),
        (GOAL, "catch: wages", 14, "is stopped, and no trigger starts it"),
        ("fence: 40%", "side_jobs: 3", 3, "warning: No side job can be made"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, cause):
    [found] = findings(PREP.replace(old, new))
    assert found.startswith(f"campaign.yaml:{line}: ")
    assert cause in found


def test_the_manual_and_the_schema_describe_every_key():
    page = (Path(__file__).parents[2] / "docs/reference/prep.md").read_text("utf-8")
    for shape in (Job, Goal, Needs, SideJobs):
        for key, field in codec(shape).json_schema()["properties"].items():
            assert field["description"].endswith(".")
            assert re.search(rf"[`{{ ]{key}[`:]", page), key


@pytest.mark.long
def test_an_editor_accepts_what_netd_does():
    assert mistakes(PREP.replace("fence: 40%", "side_jobs: 3"), "campaign") == []
    assert mistakes(PREP.replace("pays", "pay"), "campaign")
