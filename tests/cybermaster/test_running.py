"""Skills, RUN points, navigation, the layers of a node, and what lies in it."""

from itertools import pairwise

import pytest

from tests.cybermaster.runs import PLANS, begin, cost, parts, rolls, runner, safe, texts
from tests.looking import row, things
from tests.table import Refusal

SHUT = {"difficulty": 1, "gate": ["quandary"], "wall": ["wall-of-static"]}


def test_a_skill_is_ranks_and_stats_and_two_a_level(open_net):
    sheet = {"home": "home", "level": 3, "stats": {"re": 95, "in": 70}, "ranks": {"perception": 12}}
    net, guy = begin(open_net, "bed", runners={"guy": sheet, "solo": sheet | {"netrunner": False}})
    assert row(guy, "Perception") == f"+{54 + round((5 + 5 + 15) / 3) + 6}"
    assert row(net.player("solo"), "Perception") == f"+{54 + 8}"
    assert row(guy, "ICE Walls") == f"{-25 + 10 + 6}"


def test_ranks_cost_a_netrunner_less_and_a_level_allows_few(open_net):
    net, guy = begin(open_net, "bed", runners={"guy": {"home": "home"}, "solo": {"home": "home", "netrunner": False}})
    solo = net.player("solo")
    for each in ("guy", "solo"):
        net.gm("promote", runner=each)
    guy.order("train traversal; train traversal; train traversal; train gates")
    solo.order("train gates")
    assert (guy.sheet.development, solo.sheet.development) == (12 - 1 - 2 - 2 - 1, 12 - 4)
    assert guy.sheet.ranks == {"traversal": 3, "gates": 1}
    assert "train traversal" not in guy.offers()
    assert "train gates" not in solo.offers()


def test_each_navigation_level_is_a_harder_roll_and_a_longer_real_route(open_net):
    net, guy = begin(open_net, "bed")
    for level, modifier in enumerate([30, 0, -10, -20, -30, -50, -80]):
        guy.order("jack in")
        guy.order(f"navigate {level} far", dice=[100] * (2 if level in (5, 6) else 1) + [100])
        assert rolls(net, "plot a route")[-1].roll.total == 140 + modifier
        line = guy.runner.line
        assert (line[-1], len(line), guy.sheet.run.trace_level) == ("far", 3 + 2 * level, level)
        assert all({a, b} not in ({"home", "far"}, {"north", "east"}) and a != b for a, b in pairwise(line))
        guy.order("jack out")


def test_navigation_and_traversal_add_up_at_two_points_a_roll(open_net):
    _, guy = begin(open_net, "area")
    assert cost(guy, "navigate 1 node", dice=[9, 9, 1, 30, 5])[0] == 10  # 40 + 40 + 40, then 70 + 40
    assert (guy.at, guy.sheet.run.place) == ("node", "outside")


def test_a_route_goes_round_a_link_that_fails_on_the_way(open_net):
    net, guy = begin(open_net, "area")
    net.cut("home", "north")
    guy.order("navigate 0 far", dice=[100, 100])
    assert guy.runner.line == ["home", "east", "far"]


def test_a_standing_order_stops_short_of_con_and_overdraft_costs_double(open_net):
    _, guy = begin(open_net, "area", guy={"spent": 87})
    guy.order("navigate 4 far", dice=[1])
    assert (guy.sheet.spent, guy.sheet.con_lost) == (89, 0)
    assert "burning 2 CON" in guy.offer("navigate 4").facts[1]
    guy.order("navigate", dice=[1])
    assert (row(guy, "RUN points"), row(guy, "CON")) == ("0/90", "48/50")


@pytest.mark.parametrize("say", ["yes", "no"])
def test_no_con_is_a_flatline_if_the_gm_allows(open_net, say):
    net, guy = begin(open_net, guy={"spent": 90, "con_lost": 46})
    net.clock(ask_lethal=True)
    guy.order("scan")
    net.answer(say)
    assert guy.view.dead == (say == "yes")
    assert [event.data["by"] for event in net.log("died")] == ["Overdraft"] * (say == "yes")


@pytest.mark.parametrize(("rest", "rate"), [("bed", 6), ("light", 3), ("normal", 1)])
def test_con_comes_back_by_the_day_and_only_then_run_points_by_the_hour(open_net, rest, rate):
    net, guy = begin(open_net, "bed", guy={"spent": 90, "con_lost": 2 * rate, "wounds": 20, "rest": rest})
    net.jump("47h")
    assert (guy.sheet.con_lost, guy.sheet.spent, guy.sheet.wounds) == (rate, 90, 20 - rate)
    net.jump("4h")
    assert (guy.sheet.con_lost, guy.sheet.spent) == (0, 90 - 3 * rate)


def test_stats_and_tags_ease_by_the_week(open_net):
    net, guy = begin(open_net, "bed", guy={"tags": 2, "drained": {"re": 3}})
    net.jump("15d")
    assert (guy.sheet.tags, guy.sheet.drained) == (0, {"re": 1})


def test_either_the_gate_or_the_wall_leads_in_and_ice_restarts(open_net):
    net, guy = begin(open_net, "outside", node=SHUT)
    with pytest.raises(Refusal):
        guy.order("go inside")
    guy.order("fight wall; go inside", dice=[90])
    assert guy.sheet.run.place == "inside"
    guy.order("leave")
    assert guy.runner.line == ["home"]
    guy.order("wait 1h")
    guy.order("enter node")
    assert "go inside" not in guy.offers()
    assert len(net.log("ice_restarted")) == 1


def test_a_key_opens_layer_2(open_net):
    _, guy = begin(open_net, "outside", node=SHUT, guy={"knows": {"keys": ["node"]}})
    assert "go inside" in guy.offers()


def test_what_is_not_yet_made_out_shows_nowhere(open_net):
    forts = {"safe": {"ice": ["keeper", "mazer"], "inside": ["banpei"]}, "den": {"hidden": True, "ice": ["riddler"]}}
    _, guy = begin(open_net, node={"data_forts": forts}, guy={"loaded": ["krash", "flak"]})
    secret = ("keeper", "mazer", "banpei", "riddler", '"den', "plans")
    assert [word for word in secret if word in str(guy.view).casefold()] == []
    refusals = []
    for name in ("den", "pen"):
        with pytest.raises(Refusal) as refused:
            guy.order(f"fight {name}")
        refusals.append(str(refused.value).replace(name, ""))
    assert refusals[0] == refusals[1]
    assert cost(guy, "scan", dice=[10, 10])[0] == 4
    assert [word for word in secret if word not in str(guy.view).casefold()] == ["mazer", "plans"]


def test_layer_4_walls_guard_the_data_itself(open_net):
    _, guy = begin(open_net, "safe", node=safe(inside=["data-wall"]))
    assert "plans" not in things(guy)
    guy.order("fight core; copy plans; read plans", dice=[60])
    assert "Top secret." in texts(guy.events("file_read"))


def test_a_remote_takes_manipulation_against_the_nodes_difficulty(open_net):
    net, guy = begin(open_net, "safe", node=safe(remotes={"door": "It opens."}) | SHUT | {"difficulty": 4})
    guy.order("go inside")
    guy.order("operate door", dice=[30, 30])
    assert [each.roll.total for each in rolls(net, "operate Door")] == [50, 50]
    assert [(each.loud, each.text) for each in net.log("remote")] == [(True, "Guy works Door. It opens.")]


@pytest.mark.parametrize(("fuse", "held"), [(False, [0]), (True, [])])
def test_a_lock_is_picked_as_a_gate_and_a_fuse_allows_one_roll(open_net, fuse, held):
    _, guy = begin(open_net, "safe", node={"files": [PLANS | {"lock": 3, "fuse": fuse}]})
    guy.order("copy plans")
    assert "read plans" not in guy.offers()
    guy.order("decode plans", dice=[40, 40])
    assert [file.lock for file in guy.sheet.files] == held


def test_a_trapped_file_bites_at_home_and_that_heals(open_net):
    net, guy = begin(open_net, "bed", guy={"files": [{"name": "Gift", "trap": "razor-wire"}]})
    net.fix("home", 5, 4)
    guy.order("read gift")
    assert (guy.sheet.spent, guy.sheet.wounds) == (5, 4)
    net.advance("5d")
    assert (guy.sheet.spent, guy.sheet.wounds) == (0, 0)


def test_a_private_ldl_alarms_on_failure_and_comes_out_inside(open_net):
    other = {"other": {"city": "far", "private": [{"to": "node", "security": 3}]} | SHUT}
    net, guy = begin(open_net, forts=other)
    assert guy.offer("link other").odds == pytest.approx(0.61)
    guy.order("link other", dice=[39])
    assert (guy.at, len(net.log("alarm"))) == ("node", 1)
    guy.order("link other", dice=[40])
    assert (guy.at, guy.sheet.run.place) == ("other", "inside")


def test_a_construct_is_there_for_others_to_see(open_net):
    net, guy = begin(open_net, runners={"neville": runner()})
    guy.order("construct a pink elephant", dice=[60])
    neville = net.player("neville")
    neville.order("jack in node")
    guy.order("wait")
    assert "a pink elephant" in [thing.name for thing in things(neville).values()]


def packet_in_view(open_net, **guard):
    flow = {"source": "node", "target": "other", "schedule": {"at": "2030-01-01"}, "payload": {"name": "Wire"}} | guard
    prep = {"forts": {"other": {"city": "far"}}, "node": {"hidden": True, "square": "a1"}, "guy": {"entries": []}}
    net, guy = begin(open_net, "area", flows={"wire": flow}, **prep)
    guy.fix(30, about="spot")
    net.gm("send wire", system="node")
    guy.order("wait 20")
    return net, guy, next((name for name in things(guy) if name.startswith("packet")), "")


@pytest.mark.parametrize(("verb", "delivered"), [("tap", 1), ("catch", 0)])
def test_a_tapped_packet_goes_on_and_a_caught_one_does_not(open_net, verb, delivered):
    net, guy, packet = packet_in_view(open_net)
    guy.order(f"{verb} {packet}", dice=[30])
    guy.order("wait 20")
    assert (list(guy.view.files), len(net.log("packet_delivered"))) == (["wire"], delivered)


def test_a_packet_is_traced_to_its_sender_and_its_escort_attacks(open_net):
    _, guy, packet = packet_in_view(open_net, escort=["coyote"])
    guy.order(f"trace {packet}", dice=[30])
    guy.order("fight", dice=[100])
    assert guy.sheet.knows.addresses == ["node"]
    assert [event.data["ice"] for event in guy.events("engaged", "ice_broken")] == ["coyote", "coyote"]


def test_a_stealthed_packet_needs_perception(open_net):
    net, _, packet = packet_in_view(open_net, stealth=1)
    assert not packet
    assert parts(rolls(net, "spot a packet")[0])["stealth"] == -10


def test_the_shop_has_two_prices_and_the_street_has_duds(open_net):
    net, guy = begin(open_net, "bed", guy={"money": 25_000}, settings={"street_finds": 100, "street_wait": 0})
    net.fix("home", 10, 11)
    guy.order("buy listed shaka; buy street worm; buy street hammer; sell shaka")
    assert (guy.sheet.programs, guy.sheet.money) == (["hammer"], 25_000 - 20_000 - 2_000 - 1_000 + 1_000)
    with pytest.raises(Refusal, match="Raffles costs 35,000, and you have 3,000"):
        guy.order("buy listed raffles")


def test_a_campaigns_own_program_is_sold_only_if_it_says_so(open_net):
    own = {"prototype": {"like": "worm"}, "offered": {"like": "worm", "for_sale": True}}
    _, guy = begin(open_net, "bed", guy={"money": 90_000}, programs=own)
    assert "prototype" not in str(guy.view)
    guy.order("buy listed offered")
    assert guy.sheet.programs == ["offered"]


def test_programs_need_a_deck_and_a_spare_can_be_switched_in(open_net):
    _, guy = begin(open_net, "bed", guy={"deck": "", "programs": ["worm"], "money": 6_000})
    with pytest.raises(Refusal, match="need a working deck"):
        guy.order("load worm")
    guy.table.fix("home", 99)
    guy.order("buy listed standard-deck; load worm")
    guy.table.gm("give hardware artemis-2020", runner="guy")
    assert row(guy, "RUN points") == "90/90"
    guy.order("switch artemis-2020")
    assert (row(guy, "RUN points"), guy.sheet.hardware, guy.sheet.loaded) == ("110/110", ["standard-deck"], ["worm"])
