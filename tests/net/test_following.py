"""Which screens are woken, and what they are sent."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jackin
from netd.web.patches import patch
from tests.following import open_screen
from tests.net.world import world


@pytest.fixture
def no_catching_up(monkeypatch):
    """A screen is then sent only what cannot wait."""
    monkeypatch.setattr("netd.core.limits.IDLE_SCREEN_S", 3_600)
    monkeypatch.setattr("netd.keeper.following._BREATH_S", 0.001)


def test_an_order_elsewhere_does_not_wake_an_idle_screen_but_a_word_to_the_party_does(net, edger, no_catching_up):
    idle, own = open_screen(net, "vex"), open_screen(net, "edger")
    for _ in range(5):
        edger.order("wait")
        assert own.caught_up().turn == net.turn
    assert len(idle.updates) == 1
    edger.order("say hello")
    assert idle.caught_up().turn == net.turn
    assert [each.text for each in idle.updates[-1].events] == ["Edger: hello"]
    assert "scene" not in idle.updates[-1].parts and "chart" not in idle.updates[-1].parts


def test_an_idle_screen_catches_up_with_the_clock_alone(net, edger, monkeypatch):
    monkeypatch.setattr("netd.core.limits.IDLE_SCREEN_S", 0.05)
    idle = open_screen(net, "vex")
    edger.order("wait")
    assert idle.caught_up().turn == net.turn
    assert {name for update in idle.updates[1:] for name in update.parts} == {"clock"}


def test_a_player_who_has_given_their_order_is_shown_at_once_whom_the_turn_waits_for(open_net, no_catching_up):
    net = open_net(world(runners__zed={"home": "home"}))
    net.clock(pace="paused")
    for name in ("edger", "vex", "zed"):
        net.player(name).order("jack in")
    net.clock(pace="table")
    net.player("zed").order("wait")
    phone = open_screen(net, "zed")
    assert phone.now().waiting_for == ["Edger", "Vex"]
    net.player("edger").order("wait")
    assert phone.caught_up().waiting_for == ["Vex"]


def test_the_tv_is_sent_only_who_has_moved_and_the_gm_only_a_changed_chart(net, edger, no_catching_up):
    tv, gm = open_screen(net), open_screen(net, gm=True)
    edger.order("go shop")
    assert [each.at for each in tv.caught_up().runners] == ["shop", "home"]
    gm.caught_up()
    assert not any("runner vex" in each.parts for each in tv.updates[1:])
    assert not any("chart" in each.parts for each in gm.updates[1:])
    net.cut("home", "mid")
    assert [(each.a, each.b) for each in gm.caught_up().chart.links if each.down] == [("home", "mid")]


def test_a_runner_who_is_taken_out_leaves_the_tv_and_their_screen_is_closed(net, no_catching_up):
    tv, phone = open_screen(net), open_screen(net, "vex")
    net.apply(world(runners__vex=None))
    assert [each.runner for each in tv.caught_up().runners] == ["edger"]
    phone.until(lambda shown: False)
    assert isinstance(phone.fault, jackin.Denied)


def test_a_revoked_seat_is_sent_nothing_more(net, edger, no_catching_up):
    phone = open_screen(net, "vex")
    net.revoke(runner="vex")
    edger.order("say secret")
    phone.until(lambda shown: False)
    assert isinstance(phone.fault, jackin.Denied)
    assert not any(each.kind == "chat" for each in phone.events)


def patched(old, change):
    """As a browser applies one."""
    if isinstance(change, list):
        return [each for piece in change for each in (old[slice(*piece)] if isinstance(piece, list) else [piece])]
    if not isinstance(change, dict):
        return change
    old = old if isinstance(old, dict) else {}
    kept = {key: value for key, value in old.items() if key not in change}
    return kept | {key: patched(old.get(key), value) for key, value in change.items() if value is not None}


PIECES = st.sampled_from([{"line": each} for each in "abcde"])
PARTS = st.dictionaries(st.sampled_from("xyz"), st.integers(0, 2) | st.lists(PIECES) | PIECES)


@given(*[st.dictionaries(st.sampled_from(["clock", "scene"]), PARTS)] * 2)
def test_a_patch_turns_the_old_into_the_new_and_repeats_nothing_that_is_the_same(old, new):
    assert patched(old, patch(old, new)) == new
    assert patch(new, new) == {}


def test_a_patch_names_a_run_of_unchanged_pieces_by_its_ends():
    offers = [{"line": str(each)} for each in range(37)]
    assert patch(offers, [*offers[:9], {"line": "new"}, *offers[10:]]) == [[0, 9], {"line": "new"}, [10, 37]]
