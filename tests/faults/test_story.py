"""The fault simulator and the audit, on a story. Each check is also shown to fail when what it guards is broken."""

import os
from dataclasses import replace

import pytest

from netd.core import jobs, money
from netd.keeper import story_audit
from netd.keeper.game_state import GameState
from netd.sim.proof import SEEDS_PER_PLAY, Prover
from netd.story.state import StoryState
from netwire.v1.view_pb2 import Event
from tests.faults.world import STORY
from tests.story.test_errands import problems
from tests.table import read_campaign

SEEDS = int(os.environ.get("NETD_SEEDS", 60))
COVERED = "trigger_fired heat_changed posted mail_received money_given errand_ended job_done job_failed fenced rewound"


def prover():
    return Prover(read_campaign(STORY, 1))


def first_failure(seeds):
    return next(filter(None, (trial.failure for trial in map(prover().trial, seeds))), "")


def test_one_play_has_all_of_the_story_and_faults_leave_no_mark_on_it():
    proof = prover()
    assert proof.trial(0).failure == ""
    assert set(COVERED.split()) - {each.kind for each in proof._quiet.log} == set()


@pytest.mark.long
@pytest.mark.parametrize("first", range(0, SEEDS, 20))
def test_faults_leave_no_mark_on_the_story(first):
    assert first_failure(seed * SEEDS_PER_PLAY // 4 + 1 for seed in range(first, first + 20)) == ""


def test_it_fails_if_a_rewind_leaves_the_story_as_it_was(monkeypatch):
    enter = GameState.enter

    def keep_story(game, ledger):
        ledger.story = game.ledger.story
        enter(game, ledger)

    monkeypatch.setattr(GameState, "enter", keep_story)
    assert "and the log has" in first_failure(range(0, 200, SEEDS_PER_PLAY))


def test_it_fails_if_the_story_is_not_stored_with_what_it_does(monkeypatch):
    monkeypatch.setattr(GameState, "keep_story", lambda game: None)
    assert "The log and the story differ" in first_failure(range(0, 200, SEEDS_PER_PLAY))


def test_it_fails_if_a_job_pays_twice(monkeypatch):
    receive = jobs.receive

    def pay_twice(here, runner, dealing):
        receive(here, runner, replace(dealing, money=2 * dealing.money))

    monkeypatch.setattr(jobs, "receive", pay_twice)
    assert "for the reason 'job', and were due" in first_failure([0])


def test_the_audit_follows_money_through_edits_and_sees_a_sum_that_is_not_logged(open_net, monkeypatch):
    net = open_net(STORY)
    for order in ("pay 100", "set money 50", "pay 5"):
        net.gm(order, runner="vex")
    for runners in ({"vex": {"home": "shop", "money": 70}}, {}, {"vex": {"home": "shop"}}):
        net.apply(STORY | {"runners": {"viper": STORY["runners"]["viper"], "edger": {"home": "shop"}, **runners}})
    net.gm("pay 5", runner="vex")
    assert problems(net) == []
    with monkeypatch.context() as patch:
        patch.setattr(money, "_log", lambda *_: None)
        net.gm("pay 10", runner="vex")
    assert problems(net) == ["The runner vex has 15.00, and by the log should have 5.00."]
    net.gm("pay 1", runner="vex")
    assert problems(net) == ["Nothing in the log takes the money of vex from 5.00 to 15.00."]


@pytest.mark.parametrize(
    ("kinds", "problem"),
    [
        ("errand_began errand_began errand_ended", "The errand 1 has begun 2 times."),
        ("errand_began errand_ended errand_ended", "The errand 1 has ended 2 times."),
        ("errand_began", "The log and the story differ on whether the errand 1 is under way."),
        ("fenced fenced", "The secret shop/prices has been sold 2 times."),
        ("job_offered job_accepted job_done job_done", "The job x was offered 1 times, accepted 1 and done 2."),
    ],
)
def test_the_audit_names_what_is_doubled_or_lost(kinds, problem):
    data = {"errand": "1", "origin": "shop/prices", "job": "x", "amount": "1"}
    log = [Event(kind=kind, data=data) for kind in kinds.split()]
    assert [*story_audit.repeats(log, StoryState()), *story_audit.mismatches(log, StoryState())] == [problem]
