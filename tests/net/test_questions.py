"""A question that comes of a runner's own free order does not hold the turn."""

import pytest

from netd.core import common_orders
from netd.core.orders import FREE, Option
from netd.rules import find
from tests.net.world import world


@pytest.fixture
def net(open_net, monkeypatch):
    """The example game, with a free order that rolls a die."""

    def toss(here, runner):
        yield Option("", "Toss", lambda: here.roll("2d6", "a toss", runner), takes=FREE)

    verbs = find("highcard").all_verbs
    monkeypatch.setitem(verbs.listers, "stop", [common_orders.stop, toss])
    monkeypatch.setattr(verbs, "_shortlists", {})
    net = open_net(world())
    net.player("vex", real_dice=True).order("dice on")
    net.player("vex").order("stop")
    return net


def test_the_others_play_on_and_the_answers_count_when_they_come(net):
    vex = net.player("vex")
    assert list(net.player("edger").order("jack in; go shop; copy prices").files) == ["prices"]
    vex.answer("2")
    net.player("edger").order("wait")
    net.restart()
    vex.answer("5")
    assert [each.roll.total for each in vex.events("roll")] == [7]


def test_the_question_goes_with_a_runner_who_is_taken_out(net):
    assert net.status().questions
    net.apply(world(runners__vex=None))
    assert not net.status().questions
