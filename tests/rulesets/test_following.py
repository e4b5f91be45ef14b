"""Views are kept and pushed in parts. In every game, a screen must still show what would be drawn afresh."""

import random

import pytest

from netd.core import views
from netd.core.prep import Secrets
from netwire import rpcs
from netwire.v1.play_pb2 import LookRequest
from tests.following import open_screen
from tests.rulesets.random_play import RUNNERS, play, random_campaign
from tests.sampling import long_except_in
from tests.table import open_net


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("netd.core.limits.IDLE_SCREEN_S", 0)
    monkeypatch.setattr("netd.keeper.following._BREATH_S", 0.001)


@long_except_in("palladium")
@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.long) for each in (1, 2, 3))])
def test_after_any_play_and_any_rewind_each_screen_shows_what_is_drawn_afresh(rules, seed):
    rng = random.Random(seed)
    campaign = random_campaign(rules, rng)
    with open_net(campaign, seed) as net:
        seats = [net.player(name) for name in RUNNERS]
        phones, tv = {name: open_screen(net, name) for name in RUNNERS}, open_screen(net)

        def compare(_):
            if net.status().questions:
                return
            table = {each.runner: each for each in tv.caught_up().runners}
            watched = net.run(net.sdk.call, rpcs.WATCH, LookRequest(until=LookRequest.NOW, chart=True))
            assert tv.now().chart == watched.chart or any(each.in_transit for each in watched.runners)
            for seat in seats:
                shown, fresh = phones[seat.id].caught_up(), net.inspect(runner=seat.id, as_player=True)
                assert phones[seat.id].events == seat.events()[-len(phones[seat.id].events) or len(seat.events()) :]
                if not shown.in_transit:
                    for part in ("scene", "sheet", "offers", "verbs", "files", "line", "peril", "jacked_in"):
                        assert getattr(shown, part) == getattr(fresh, part)
                    assert shown.chart == views.chart(net.node(seat.at).here(), seat.runner)
                    assert (table[seat.id].jacked_in, table[seat.id].at) == (fresh.jacked_in, fresh.at)
                    assert not fresh.jacked_in or table[seat.id].scene == fresh.scene
                    if (
                        seat.runner.unshared == Secrets() and not fresh.private
                    ):  # or the party sees less than the player does
                        assert next(each.sheet for each in watched.runners if each.runner == seat.id) == fresh.sheet

        play(net, seats, rng, campaign.world, 0.15, compare, orders=25)
        net.rewind(min(3, net.status().rewindable))
        play(net, seats, rng, campaign.world, 0.15, compare, orders=10)


def test_the_view_of_a_runner_at_home_is_not_drawn_again_while_a_neighbour_plays(rules, monkeypatch):
    with open_net(random_campaign(rules, random.Random(0))) as net:
        edger = net.player("edger")
        edger.order(next(offer.line for offer in edger.view.offers if offer.intent == offer.JACK_IN))
        edger.order("wait")
        idle, drawn, draw = open_screen(net, "rival"), [], views.situation
        assert idle.now().at == edger.at
        monkeypatch.setattr(views, "situation", lambda here, who, **how: drawn.append(who.id) or draw(here, who, **how))
        for _ in range(3):
            edger.order("wait")
            assert idle.caught_up().turn == net.turn
        assert set(drawn) == {"edger"}
