"""The portfolio, barriers, back-hacks and ability loss."""

import pytest

from tests.looking import packet_passing, parts, rolls, row
from tests.portfolio.nets import GUARDIAN, ROUND, at_fort, campaign, depth
from tests.table import Refusal


def test_an_int_modifier_of_five_readies_ten_hacks_and_regains_two_a_minute(open_net):
    net = open_net(campaign())
    edger = net.player("edger")
    with pytest.raises(Refusal, match="10 hacks, not 11"):
        edger.order("ready" + " sweep" * 11)
    edger.order("ready" + " sweep" * 10)
    assert (row(edger, "Ready"), net.turn) == ("10/10", 61)
    at_fort(net).order("; ".join(["hack sweep"] * 10))
    assert "hack sweep" not in edger.offers()
    for ready in ("2/10", "4/10"):
        edger.order("recover")
        assert row(edger, "Ready") == ready
    first, second = net.log("hacks_regained")
    assert (first.turn - net.log("swept")[0].turn, second.turn - first.turn) == (60, 60)


def test_the_hacker_chooses_what_comes_back(open_net):
    edger = at_fort(open_net(campaign(intelligence=14, portfolio=["sweep", "scan"])))
    edger.order("hack sweep; hack scan; recover scan; recover")
    assert (row(edger, "Scan"), row(edger, "Sweep")) == ("1/1", "0/1")


def test_a_new_portfolio_in_the_net_restores_nothing(open_net):
    edger = at_fort(open_net(campaign(intelligence=12, portfolio=["sweep", "scan"])))
    edger.order("hack sweep; ready jam jam")
    assert row(edger, "Jam") == "1/2"


def test_hackcraft_sets_the_repertoire(open_net):
    edger = open_net(campaign(hackcraft=0)).player("edger")
    edger.order("ready mind-spike")
    with pytest.raises(Refusal, match="repertoire"):
        edger.order("ready nightmare")


def test_a_round_holds_two_cracks_but_one_hack(open_net):
    net = open_net(campaign({"surface": ["latch"] * 3}, portfolio=["sweep"] * 2))
    at_fort(net).order("crack; crack; crack; hack sweep; hack sweep")
    turns = [event.turn for event in net.log("breached", "swept")]
    assert [turn - turns[0] for turn in turns] == [0, 3, 6, 9, 15]


@pytest.mark.parametrize(("face", "left"), [(1, 2), (2, 1), (4, 0)])
def test_a_failure_kicks_the_hacker_back_a_d4(open_net, face, left):
    net = open_net(campaign({"surface": ["latch"] * 3, "core": ["monolith"]}))
    at_fort(net).order("crack; crack; crack; crack", dice=[1, 1, 1, 14, face])
    assert depth(net) == left


def test_a_cracked_target_gives_four_until_it_resets(open_net):
    net = open_net(campaign({"surface": ["latch"], "core": ["latch"], "refresh": "1h"}))
    edger = at_fort(net)
    edger.order("crack; go city; go fort; crack; crack; go city; go fort; crack; go city; wait 1h; go fort; crack")
    assert [parts(roll).get("cracked before") for roll in rolls(net, "crack")] == [None, None, None, 4, None]


@pytest.mark.parametrize(("hours", "bonus"), [(1, 4), (2, 6), (3, 8), (4, 10)])
def test_hours_of_analysis_help_with_one_barrier(open_net, hours, bonus):
    net = open_net(campaign({"surface": ["latch", "latch"]}))
    edger = at_fort(net)
    start = net.turn
    edger.order(f"analyse {hours}")
    assert (net.turn - start, "analyse" in edger.offers()) == (hours * 3600, hours < 4)
    edger.order("crack; crack")
    assert [parts(roll).get("analysis") for roll in rolls(net, "crack")] == [bonus, None]


def test_a_direct_connection_gives_five(open_net):
    net = open_net(campaign({"surface": ["latch"]}, entries=["fort"]))
    net.player("edger").order("jack in fort; crack")
    assert parts(rolls(net, "crack")[0])["direct connection"] == 5


def test_the_system_id_lies_behind_the_surface(open_net):
    edger = at_fort(open_net(campaign({"surface": ["latch", "latch"], "system_id": "ACME-9"})))
    edger.order("crack")
    assert not edger.events("identified")
    edger.order("crack")
    assert (edger.events("identified")[0].data["system_id"], edger.sheet.knows.addresses) == ("ACME-9", ["fort"])


def test_the_core_can_be_made_to_close_after_each_hack(open_net):
    fort = {"core": ["latch"], "devices": {"door": {"at": "core"}}}
    net = open_net(campaign(fort, portfolio=["operate-device"], top={"settings": {"core_per_hack": True}}))
    at_fort(net).order("crack; hack operate-device door")
    assert (len(net.log("remote")), depth(net)) == (1, 0)


def minded(open_net, hacks=(), **sheet):
    fort = {"surface": ["latch", "latch", "monolith"], "guardian": GUARDIAN | {"hacks": list(hacks)}}
    net = open_net(campaign(fort, **sheet))
    at_fort(net).order("crack; crack")
    return net, net.player("edger")


def test_a_guardian_that_notices_nothing_makes_no_back_hack(open_net):
    net, edger = minded(open_net)
    net.fix("fort", 9)
    edger.order("crack", dice=[1, 1])
    assert (depth(net), rolls(net, "back-hack"), net.log("alarm")) == (1, [], [])


def test_a_tied_back_hack_is_rolled_again_and_may_be_blocked(open_net):
    net, edger = minded(open_net)
    net.fix("fort", 10, 15, 15)
    edger.order("crack", dice=[1, 1, 5, 6])
    assert (len(rolls(net, "back-hack")), depth(net), len(edger.events("back_hack_blocked"))) == (2, 1, 1)


@pytest.mark.parametrize("contractor", [False, True])
def test_a_guardian_that_wins_ejects_then_hacks_and_traces_the_hacker(open_net, contractor):
    net, edger = minded(open_net, ["mind-spike"], surface=["latch"], core=["latch"], contractor=contractor)
    net.gm("set breaches.edger.mastered true", system="fort")
    net.fix("fort", 20, 20, 20, 20, 20, 4)
    edger.order("crack", dice=[1, 1, 1])
    assert (depth(net), net.site("fort").breaches["edger"].mastered) == (0, False)
    edger.order("wait 1m")
    edger.order("wait 1m")
    assert net.log("wounded")[0].turn - net.log("ejected")[0].turn == 2 * ROUND
    assert (row(edger, "Intelligence"), net.log("trace_ended")[0].node) == ("16/20", "city")
    edger.order("go city; go fort")
    assert len(edger.events("hunted")) == (1 if contractor else 2)


def test_a_hacker_throws_a_guardian_out(open_net):
    net, edger = minded(open_net)
    net.gm("guardian hunt edger", system="fort")
    edger.order("backhack fort", dice=[20])
    assert net.site("fort").guardian.quarry == ""


def together(open_net, **sheet):
    net = open_net(
        campaign({"surface": ["latch"]}, rival={"surface": ["latch"], "files": [{"name": "Diary"}]}, **sheet)
    )
    edger, rival = net.player("edger"), net.player("rival")
    rival.order("jack in; go fort; crack")
    edger.order("jack in; go fort")
    for _ in range(3):
        rival.order("wait 1h")
    return net, edger, rival


def test_two_hackers_push_each_other_out(open_net):
    net, edger, _ = together(open_net)
    edger.order("crack; backhack rival", dice=[20, 20])
    assert (depth(net), depth(net, "rival")) == (1, 0)


def test_one_hacker_cracks_and_robs_another(open_net):
    _, edger, _ = together(open_net, portfolio=["copy-file"])
    edger.order("target rival")
    assert "Diary" not in str(edger.view)
    edger.order("crack; hack copy-file diary")
    assert (list(edger.view.files), row(edger, "Located")) == (["diary"], "Rival")


@pytest.mark.parametrize(("rest", "healed"), [("portfolio", "13/20"), ("rest", "15/20")])
def test_damage_heals_daily_and_drain_never(open_net, rest, healed):
    net = open_net(campaign(damage={"int": 6}, drain={"int": 3}))
    edger = net.player("edger")
    edger.order(rest)
    net.jump("49h")
    assert row(edger, "Intelligence") == healed
    net.jump("30d")
    assert row(edger, "Intelligence") == "17/20"


def test_a_damaged_mind_holds_fewer_hacks(open_net):
    edger = open_net(campaign(damage={"int": 8}, portfolio=["scan", "scan", "jam"])).player("edger")
    assert (row(edger, "Ready"), row(edger, "Jam")) == ("2/2", "0/1")


@pytest.mark.parametrize(
    ("barrier", "sheet", "state"),
    [("razorwire", {"intelligence": 3}, "coma"), ("night-terror", {"wisdom": 3}, "nightmares")],
)
def test_a_score_of_zero_leaves_a_hacker_helpless(open_net, barrier, sheet, state):
    net = open_net(campaign({"surface": [barrier]}, **sheet))
    net.fix("fort", 4)
    edger = at_fort(net)
    edger.order("crack", dice=[1])
    assert state in edger.events("wounded")[0].text
    with pytest.raises(Refusal, match="helpless"):
        edger.order("jack in")
    net.jump("25h")
    assert edger.order("jack in").jacked_in


def test_an_escort_strikes_at_a_fumbled_packet(open_net):
    wages = {"source": "fort", "target": "bank", "schedule": {"cron": "0 0 1 1 *"}, "payload": {"name": "Wages"}}
    top = {"forts": {"bank": {"city": "mid"}}, "flows": {"wages": wages | {"escort": ["nettle"], "stealth": 1}}}
    net = open_net(campaign(portfolio=["hijack"], top=top))
    edger, packet = packet_passing(net, "wages", "fort")
    edger.order(f"hack hijack {packet}", dice=[1])
    assert (list(edger.view.files), edger.events("wounded")[0].data["by"]) == ([], "Nettle")


def test_a_public_file_needs_no_hack_and_may_be_trapped(open_net):
    edger = at_fort(
        open_net(campaign({"surface": ["maze"], "files": [{"name": "Ad", "at": "surface", "trap": "nightmare"}]}))
    )
    edger.order("download ad; read ad; read ad")
    assert len(edger.events("wounded")) == 1
