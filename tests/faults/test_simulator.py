"""The fault simulator, on a small Net that has a bit of everything. NETD_SEEDS sets how many seeds."""

import os

import pytest

from netd.keeper.store import KeeperStore
from netd.node.node import Node
from netd.sim import faults
from netd.sim.proof import Prover
from netwire.v1.gm_pb2 import Nothing
from tests.net.world import WORLD
from tests.table import read_campaign

SEEDS = int(os.environ.get("NETD_SEEDS", 320))


def failures(seeds):
    prover = Prover(read_campaign(WORLD, 1))
    return (f"{trial.seed}: {trial.failure}" for trial in map(prover.trial, seeds) if trial.failure)


@pytest.mark.parametrize("first", [0, *(pytest.param(each, marks=pytest.mark.long) for each in range(10, SEEDS, 10))])
def test_faults_leave_no_mark_on_the_log(first):
    assert not list(failures(range(first, first + 10)))


def test_a_seed_deals_every_kind_of_fault_and_the_same_ones_again():
    prover = Prover(read_campaign(WORLD, 1))
    dealt = prover.trial(5).dealt
    assert +dealt and set(+dealt) == {"crashes", "delayed", "lost", "partitions", "repeated"}
    assert prover.trial(5).dealt == dealt


def test_it_fails_without_deduplication(monkeypatch):
    monkeypatch.setattr(KeeperStore, "first_time", lambda *_: True)
    assert "The log has" in next(failures(range(40)))


def test_it_fails_if_mail_is_acknowledged_before_it_is_committed(monkeypatch):
    async def deliver(node, batch, key):
        node._accept(batch)
        return Nothing()

    monkeypatch.setattr(Node, "deliver", deliver)
    monkeypatch.setattr(faults, "_MOST_CALLS", 2_000)  # a Net that has lost a runner waits for them for ever
    assert next(failures(range(40)))
