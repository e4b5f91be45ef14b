"""A run that is played an order at a time, with its memory stored in between."""

from contextlib import suppress

import pytest
import trio

from jackin import Errand, Offer, Player, Refused, Report, View, run_errand
from jackin.planner import Run
from jackin.tactics import is_free
from netd.core.shapes import dump, load
from netd.keeper import world_versions
from netd.sim.rehearsal import Rehearsal
from netd.sim.solo import Solo
from tests.table import read_campaign, starter


async def run_from_store(player, errand, stored):
    """As `run_errand`, but all that lasts from one order to the next is JSON, of which `stored` gets each version."""
    first = read = len(player.events)
    stored.append(dump(Run, Run.begin(errand, player.view)))
    while True:
        run = load(Run, stored[-1])
        line, read = run.next_order(player.view, player.events[read:]), len(player.events)
        stored.append(dump(Run, run))
        if not line:
            return Report(**vars(run.outcome), events=player.events[first:])
        with suppress(Refused):
            await player.order(line)


def test_a_run_that_is_stored_before_every_order_plays_as_one_that_is_not(rules):
    rehearsal, stored = Rehearsal(world_versions.publish(read_campaign(starter(rules), 1))), []

    async def play(runs, *arguments):
        net = Solo(rehearsal, "edger", "")
        player = Player(net, "solo", "")
        await player.enter()
        return await runs(player, *arguments), net.log

    for errand in (
        Errand("kestrel-rio", temperament="reckless"),
        Errand("tutorial", "remote", temperament="cautious"),
        Errand("night-city", "packet", turns=100),
        Errand("tutorial", name="no-such-file"),
        Errand("night-city", "patrol", turns=20),
    ):
        report, log = trio.run(play, run_errand, errand)
        assert trio.run(play, run_from_store, errand, stored) == (report, log)
        assert report.orders >= 3
    assert max(map(len, stored)) < 4_000


def test_a_run_that_is_called_off_only_jacks_out():
    offers = [Offer(line="dial shop", intent=Offer.TRAVEL, goal="shop"), Offer(line="jack out", intent=Offer.JACK_OUT)]
    view = View(jacked_in=True, offers=offers)
    run = Run.begin(Errand("shop"), view)
    assert run.next_order(view, []) == "dial shop"
    run.give_up("Called off.")
    assert [run.next_order(view, []), run.next_order(View(), [])] == ["jack out", None]
    assert (run.outcome.success, run.outcome.ending, run.outcome.orders) == (False, "Called off.", 2)


@pytest.mark.parametrize(("line", "free"), [("tap a", True), ("tap b", False), ("buy axe", True), ("wait 5", False)])
def test_the_offers_tell_whether_an_order_takes_a_turn(line, free):
    offers = [Offer(line="tap a", free=True), Offer(line="tap b"), Offer(line="buy", free=True, blank={"name": "gear"})]
    assert is_free(line, View(offers=offers)) == free
