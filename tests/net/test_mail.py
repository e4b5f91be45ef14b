"""Mail and news on their way, what a board keeps, and what stays off the party's screens until it is shared."""

import json

import pytest

from netd.campaign.document import CampaignError
from netd.core import limits
from netd.keeper.audit import audit
from netwire import rpcs
from netwire.invites import read_invite
from netwire.v1.play_pb2 import LookRequest, ReplayRequest
from tests.following import open_screen
from tests.net.world import world
from tests.table import Refusal, read_campaign

RUNNERS = {"edger": {"home": "home"}, "vex": {"home": "far"}}
WORLD = {
    "runners": RUNNERS,
    "flows": {},
    "forts__afterlife": {"city": "mid", "board": True, "fence": "40%", "posts": {"author": "Moth", "text": "Hi."}},
    "forts__den": {"city": "home", "hidden": True, "board": True},
}


@pytest.fixture
def net(open_net):
    return open_net(world(**WORLD))


def audited(net):
    async def check():
        net.game.commit()
        return audit(net.net.store, net.net.stores)

    return net.run(check)


def inbox(net, runner):
    return [(each.author, each.text) for each in net.player(runner).view.letters]


def posts(net, runner):
    return {board.id: [each.text for each in board.posts] for board in net.player(runner).view.boards}


def cut_off_home(net):
    for end in ("mid", "north"):
        net.cut("home", end)


def test_a_letter_crosses_the_net_link_by_link_and_the_clock_runs_on_for_it(net):
    net.player("edger").order("mail Vex Rio; at ten.")
    assert [each.node for each in net.log("packet_hop")] == ["mid", "far"]
    [letter] = net.player("vex").view.letters
    assert (letter.author, letter.time, letter.text, letter.unread) == (
        "Edger",
        "2020-06-12 20:00:00",
        "Rio; at ten.",
        True,
    )


def test_a_letter_waits_at_a_cut_link_through_a_restart_and_a_month_and_arrives_once(net):
    cut_off_home(net)
    net.player("edger").order("mail vex Late.")
    assert (net.turn, inbox(net, "vex"), audited(net).letters) == (1, [], 1)
    net.restart()
    net.jump("30d")
    net.restore("home", "north")
    assert (inbox(net, "vex"), audited(net).problems) == ([("Edger", "Late.")], [])


def test_a_letter_follows_a_runner_who_is_on_a_run(net):
    vex = net.player("vex")
    vex.order("jack in")
    net.player("edger").order("mail vex Run.")
    vex.order("go north")
    vex.order("wait 10")
    assert [each.node for each in net.log("mail_received")] == ["north"]
    vex.order("mail edger Running.")
    vex.order("jack out")
    assert inbox(net, "edger") == [("Vex", "Running.")]


def test_a_letter_for_a_runner_who_has_left_the_campaign_comes_back(net):
    cut_off_home(net)
    net.player("edger").order("mail vex Hello?")
    net.apply(world(**WORLD | {"runners": {"edger": RUNNERS["edger"]}}))
    net.advance("5m")
    assert (inbox(net, "edger"), audited(net).problems) == ([("The Net", "Nobody was there to take this: Hello?")], [])


def test_the_audit_finds_a_letter_that_is_lost_or_whose_money_has_grown(net):
    cut_off_home(net)
    for _ in range(2):
        net.player("edger").order("mail vex Hello.")

    async def spoil():
        store = net.net.stores["home"]
        site = json.loads(store.site(store.last_beat))
        site["packets"][0]["letter"]["money"], site["packets"][1]["letter"] = 5, None
        with store.database:
            store.database.execute("UPDATE states SET site = ?", [json.dumps(site).encode()])

    net.run(spoil)
    assert audited(net).problems == [
        "The letter letter-home-1 was sent with 0, and 5 is accounted for.",
        "The letter letter-home-3 has ended 0 times, and is in no store.",
    ]


def test_one_who_comes_back_is_told_what_is_new_until_they_have_read_it(net):
    net.gm("mail from Moth: Call me.", runner="edger")
    net.gm("post As ever: no names.", system="afterlife")
    edger = net.player("edger")
    edger.order("jack in; jack out")
    edger.order("check mail; check board afterlife; jack in")
    assert [each.text for each in edger.events("mail_waiting", "mail_read")] == [
        "Edger has 1 new letter and 1 new post on Afterlife.",
        "Letter 1, from Moth, 2020-06-12 20:00: Call me.",
        "Afterlife on Afterlife, 2020-06-12 20:00: As ever: no names.",
    ]
    edger.order("mail moth Who is this?")
    assert [(each.text, each.loud) for each in net.log("mail_sent")] == [("Edger writes to Moth: Who is this?", True)]


def test_a_board_is_shown_to_those_who_know_of_it_even_if_they_learn_or_join_later(net):
    net.gm("post as Moth: Psst.", system="den")
    net.gm("post Open.", system="afterlife")
    assert posts(net, "edger") == {"afterlife": ["Hi.", "Open."]}
    assert "Psst" not in f"{net.player('edger').view} {net.player('edger').events()}"
    with pytest.raises(Refusal, match="not on offer"):
        net.player("edger").order("post den Hello.")
    net.gm("give address den", runner="vex")
    net.player("vex").order("give edger address den")
    assert posts(net, "edger")["den"] == ["Psst."]
    net.apply(world(**WORLD | {"runners": RUNNERS | {"zed": {"home": "east"}}}))
    assert posts(net, "zed") == {"afterlife": ["Hi.", "Open."]}


def test_only_the_gm_takes_a_post_down_and_a_flood_pushes_out_only_its_own(net, monkeypatch):
    monkeypatch.setattr(limits, "LETTERS_KEPT", 2)
    net.gm("post Work.", system="afterlife")
    for number in "123":
        net.player("edger").order(f"post afterlife {number}")
    net.gm("reset", system="afterlife")
    assert posts(net, "vex")["afterlife"] == ["Hi.", "Work.", "2", "3"]
    seen = net.gm("unpost 3", system="afterlife")
    assert [each.text for each in seen.boards[0].posts] == posts(net, "vex")["afterlife"] == ["Hi.", "Work.", "3"]


def test_what_is_past_a_limit_or_makes_no_sense_is_refused(net, monkeypatch):
    monkeypatch.setattr(limits, "LETTERS_WAITING", 1)
    edger = net.player("edger")
    with pytest.raises(Refusal, match="1,000 characters"):
        edger.order("mail vex " + "x" * (limits.LETTER_CHARS + 1))
    cut_off_home(net)
    edger.order("mail vex " + "x" * limits.LETTER_CHARS)
    with pytest.raises(Refusal, match="yet to leave"):
        edger.order("post afterlife More.")
    for order, where, reason in [
        ("post Hello.", {"system": "shop"}, "Shop has no board"),
        ("post as Moth:", {"system": "afterlife"}, "Give the words"),
        ("move prices to nowhere", {"system": "shop"}, "no fort 'nowhere'"),
        ("pay 5", {"runner": "edger"}, "no money"),
    ]:
        with pytest.raises(Refusal, match=reason):
            net.gm(order, **where)


@pytest.mark.parametrize(
    ("listing", "reason"),
    [({"fence": "140%"}, "like 40%"), ({"fence": "0.4"}, "like 40%"), ({"board": False}, "board")],
)
def test_a_mistake_in_a_listing_is_named(listing, reason):
    with pytest.raises(CampaignError, match=reason):
        read_campaign(world(forts__afterlife=WORLD["forts__afterlife"] | listing), 1)


def test_what_is_handed_or_mailed_to_one_runner_is_on_no_shared_screen_until_they_share_it(open_net):
    net = open_net(world(flows={}, forts__marker4={"city": "home", "hidden": True, "board": True}))
    edger, tv, key = net.player("edger"), open_screen(net), read_invite(net.invite().invite).key

    def at_table(rpc, request):
        return net.run(net.net.wire.call, net.net.address, rpc, request, key)

    def markers_shown():
        watched = at_table(rpcs.WATCH, LookRequest(until=LookRequest.NOW, chart=True))
        shown = [watched, at_table(rpcs.REPLAY, ReplayRequest()), tv.caught_up(), tv.events, net.recap("edger")]
        everything = f"{shown} {net.player('vex').view} {net.player('vex').events()}".casefold()
        return [number for number in range(1, 7) if f"marker{number}" in everything]

    edger.order("jack in")
    net.mark_away("edger")
    for order in ("give file Marker1: Marker2", "mail Marker3", "give address marker4", "give file Marker5: Marker6"):
        net.gm(order, runner="edger")
    edger.order("read marker1; check mail; read marker5; discard marker5; wait")
    assert all(f"marker{number}" in f"{edger.view} {edger.events()}".casefold() for number in range(1, 7))
    assert markers_shown() == []
    for order, shown in [("marker1", [1, 2]), ("letter 1", [1, 2, 3]), ("address marker4", [1, 2, 3, 4])]:
        edger.order(f"share {order}")
        assert markers_shown() == shown
    assert "marker4" in [system.id for system in tv.caught_up().chart.systems]
