"""Bare skill against ICE, sentries that play themselves, subroutines, traces and duels."""

import pytest

from tests.cybermaster.runs import begin, cost, parts, rolls, runner, safe, suffer
from tests.looking import row, things
from tests.table import Refusal


def test_guy_against_triggerman(open_net):
    kit = {"loaded": ["shaka", "enterprise-shields"]}
    net, guy = begin(open_net, "outside", node={"patrols": ["triggerman"]}, guy=kit)
    before = guy.sheet.spent
    net.fix("node", 1, about="patrols")
    net.fix("node", 90, about="perception")
    net.fix("node", 90, about="stalking")
    guy.order("wait")  # while the patrol stays where it is
    guy.order("go inside", dice=[10])
    assert guy.events("ambushed")
    with pytest.raises(Refusal, match="ambushed"):
        guy.order("break triggerman with shaka")

    net.fix("node", 88, 21, about="subroutine")
    net.fix("node", 2, about="which program")
    guy.order("fight triggerman", dice=[43])
    assert "50% broken" in things(guy)["triggerman"].tags
    assert [each.roll.success for each in rolls(net, "subroutine")] == [True, False]
    assert guy.sheet.loaded == ["shaka"]

    guy.order("fight triggerman", dice=[40])
    assert [each.roll.total for each in rolls(net, "break Triggerman")] == [53, 50]
    assert "triggerman" not in things(guy)
    guy.order("load enterprise-shields")
    assert (guy.sheet.spent - before, guy.sheet.loaded) == (9, ["shaka", "enterprise-shields"])


@pytest.mark.parametrize(("cumulative", "needs"), [(True, ["31+", "61+"]), (False, ["31+", "31+"])])
def test_a_subroutine_must_roll_over_the_runners_per_cent(open_net, cumulative, needs):
    net, guy = begin(open_net, node=safe(ice=["keeper"]), settings={"cumulative_defence": cumulative})
    net.fix("node", 30, 30)
    assert cost(guy, "fight safe", dice=[39, 30, 40]) == (12, 30)
    assert [each.roll.needs for each in rolls(net, "subroutine")] == needs


@pytest.mark.parametrize(("count", "skill"), [(1, 40), (2, 20), (3, 13), (4, 10)])
def test_spawning_splits_the_skill(open_net, count, skill):
    net, guy = begin(open_net, "outside", node={"sentries": ["coyote"] * count})
    net.fix("node", *[100] * count, about="perception")
    net.fix("node", *[1] * count, about="hiding")
    guy.order("go inside")
    net.fix("node", *[1] * count, about="subroutine")
    guy.order("fight", dice=[90] * 2 * count)
    assert [parts(each)["ICE Combat"] for each in rolls(net, "break Coyote")[:count]] == [skill] * count
    assert len(guy.events("spawned")) == count - 1


def tracer(open_net, level, theirs, ours, **guy):
    """Asp, whose trace has power 4, goes for Guy, who came by a route of this level."""
    net, seat = begin(open_net, "area", guy=guy)
    seat.order(f"navigate {level} node; go inside", dice=[100] * (3 if level > 4 else 2))
    net.fix("node", theirs, about="'s trace subroutine")
    net.fix("node", theirs, about="'s trace")
    seat.fix(ours)
    suffer(net, "asp")
    seat.order("wait 30")
    return net, seat


def test_trace_power_4_against_level_2_gives_the_ice_20_and_the_trace_walks_the_line(open_net):
    net, guy = tracer(open_net, 2, 31, 50)
    assert parts(rolls(net, "Asp's trace:")[0]) == {"d100": 31, "trace power": 20}
    assert [each.node for each in net.log("trace_hop")] == guy.runner.line[::-1]
    assert (net.log("trace_ended")[0].data["outcome"], guy.sheet.tags) == ("found", 1)
    assert not net.log("strike_team")


def test_a_tie_goes_to_the_runner_and_a_higher_level_has_the_bonus(open_net):
    net, guy = tracer(open_net, 5, 60, 50)
    assert parts(rolls(net, "shake off")[0]) == {"d100": 50, "trace level": 10}
    assert (net.log("trace_ended")[0].data["outcome"], guy.sheet.tags) == ("lost", 0)


def test_the_third_tag_is_big_trouble(open_net):
    net, _ = tracer(open_net, 0, 90, 1, tags=2)
    assert [each.loud for each in net.log("strike_team")] == [True]


def test_a_trace_stops_at_a_private_ldl(open_net):
    net, guy = begin(
        open_net, "bed", forts={"other": {"city": "far", "private": [{"to": "node"}]}}, guy={"entries": ["other"]}
    )
    guy.order("jack in other; link node", dice=[100, 1])
    suffer(net, "asp")
    guy.order("wait 5")
    assert (net.log("trace_ended")[0].data["outcome"], guy.sheet.tags) == ("shed", 1)


@pytest.mark.parametrize(
    ("perceives", "hides", "spots", "outcome"),
    [(69, 100, 1, []), (70, 69, 1, ["engaged"]), (70, 70, 60, ["engaged"]), (70, 70, 59, ["ambushed"])],
)
def test_a_stationed_sentry_perceives_then_hides(open_net, perceives, hides, spots, outcome):
    net, guy = begin(open_net, node=safe(inside=["coyote"]), guy={"loaded": ["shaka"]})
    net.fix("node", perceives, hides)
    guy.order("go safe", dice=[spots])
    assert [each.kind for each in guy.events("engaged", "ambushed")] == outcome
    assert ("break coyote with shaka" in guy.offers()) == (outcome != ["ambushed"])
    assert not guy.events("roll")


def test_a_sentry_found_by_a_scan_cannot_hide(open_net):
    net, guy = begin(open_net, node=safe(inside=["coyote"]))
    net.fix("node", 100, 100)
    guy.order("scan; go safe", dice=[60, 1])
    assert [each.kind for each in guy.events("engaged", "ambushed")] == ["engaged"]


def test_black_ice_has_double_skills(open_net):
    net, guy = begin(open_net, node=safe(inside=["zombie"]))
    net.fix("node", 50, 1)
    guy.order("go safe")
    guy.order("flee", dice=[1])
    skills = [parts(rolls(net, f"Zombie's {why}")[0]) for why in ("perception", "hiding", "grip")]
    assert [skills[0]["Perception"], skills[1]["Hiding"], skills[2]["Manipulation"]] == [80, 80, 80]


@pytest.mark.parametrize(
    ("order", "skill"), [("break wall with hammer", 60), ("fight wall", 30), ("break wall with worm", 0)]
)
def test_noise_gives_each_patrol_a_roll(open_net, order, skill):
    node = {"gate": ["keeper"], "wall": ["data-wall"], "patrols": ["coyote", "rex"]}
    net, guy = begin(open_net, "outside", node=node, guy={"loaded": ["hammer", "worm"]})
    guy.order(order, dice=[100])
    assert [parts(each)["Perception"] for each in rolls(net, "perception")] == [skill, skill] * bool(skill)


@pytest.mark.parametrize(("spots", "outcome"), [(39, "ambushed"), (40, "engaged")])
def test_a_patrol_that_hears_comes_stalking_and_breaks_off_the_breaker(open_net, spots, outcome):
    node = {"patrols": ["coyote"], "data_forts": {"safe": {"ice": ["toughonium-wall"]}}}
    net, guy = begin(open_net, "outside", node=node, guy={"loaded": ["hammer"]})
    for order in ("take coyote", "move coyote safe"):
        net.gm(order, system="node")
    guy.order("go inside")
    net.gm("release coyote", system="node")
    net.fix("node", 40, 50)
    guy.order("break safe with hammer", dice=[spots])
    assert [each.kind for each in guy.events("interrupted", "engaged", "ambushed", "ice_broken")] == [
        "interrupted",
        outcome,
    ]


def test_a_lookout_sounds_the_alarm_and_an_ignored_sentry_strikes_each_round(open_net):
    net, guy = begin(open_net, "area", node={"lookouts": ["bug-zapper"]}, settings={"sentries_strike_first": True})
    net.fix("node", 100, 1)
    guy.order("enter node")
    assert net.log("alarm")
    guy.order("wait 30")
    assert [each.roll.needs for each in rolls(net, "subroutine")] == ["1+", "1+"]
    assert guy.sheet.spent >= 2


@pytest.mark.parametrize(
    ("order", "mine", "gone"),
    [("flee", 39, False), ("flee", 40, True), ("jack out", 39, False), ("jack out", 40, True)],
)
def test_a_sentry_contests_a_flight(open_net, order, mine, gone):
    net, guy = begin(open_net, node=safe(inside=["coyote"]))
    net.fix("node", 100, 1, 50)
    guy.order("go safe")
    guy.order(order, dice=[mine])
    assert (guy.sheet.run.place != "safe") == gone


@pytest.mark.parametrize(("discipline", "stays"), [(90, True), (91, False)])
def test_end_the_run_costs_20_and_a_self_discipline_roll(open_net, discipline, stays):
    net, guy = begin(open_net)
    guy.fix(discipline)
    suffer(net, "banpei")
    assert (guy.sheet.spent, guy.jacked_in) == (20, stays)


def test_the_brain_table(open_net):
    net, guy = begin(open_net, "bed")
    rows = {"re": (1, 50), "me": (51, 55), "ag": (56, 60), "em": (61, 65), "sd": (67, 70), "qu": (71, 75)}
    rows |= {"in": (76, 80), "co": (81, 85), "pr": (86, 90), "st": (91, 95)}
    faces = [face for ends in rows.values() for face in ends]
    net.fix("home", *faces, 66, 96, 100, about="table")
    net.fix("home", *[1, 4] * len(rows), about="brain damage")
    for _ in range(len(faces) + 3):
        net.gm("hurt brain", runner="guy")
    assert guy.sheet.drained == dict.fromkeys(rows, 5)
    assert (row(guy, "Reasoning"), row(guy, "RUN points")) == ("86/91", "85/85")


def test_meat_damage_knocks_out_and_then_kills(open_net):
    net, guy = begin(open_net)
    net.gm("hurt meat 30", runner="guy")
    assert not guy.jacked_in
    with pytest.raises(Refusal, match="unconscious"):
        guy.order("jack in")
    net.gm("hurt meat 50", runner="guy")
    assert guy.view.dead


def test_a_trashed_deck_stops_its_programs_until_it_is_repaired(open_net):
    net, guy = begin(open_net, guy={"loaded": ["worm"], "money": 125})
    suffer(net, "virizz")
    assert (guy.sheet.broken, guy.sheet.loaded) == (["standard-deck"], [])
    net.gm("eject", runner="guy")
    guy.order("repair standard-deck; load worm")
    assert (guy.sheet.loaded, guy.sheet.money) == (["worm"], 0)


def duel(open_net, first="guy", **neville):
    """Guy (+40) attacks Neville (+30). Whoever is first has yet to strike, unless that is Guy, who misses."""
    net, guy = begin(open_net, "area", runners={"neville": runner(skills={"combat": 30}, **neville)})
    other = net.player("neville")
    other.order("jack in")
    guy.order("wait")
    guy.fix(*((60, 1) if first == "guy" else (40,)))
    other.fix(50)
    guy.order("fight neville")
    other.order("wait")
    return net, guy, other


def test_the_winner_of_initiative_strikes_first_with_skill_against_skill(open_net):
    net, guy, neville = duel(open_net, "neville")
    assert not rolls(net, "strike")
    neville.order("fight guy", dice=[80])
    assert parts(rolls(net, "strike Guy")[0]) == {"d100": 80, "ICE Combat": 30, "their skill": -40}
    assert (guy.sheet.spent, neville.sheet.spent) == (10, 4)
    guy.order("fight", dice=[80])
    assert neville.sheet.spent == 4 + 15


@pytest.mark.parametrize("hold_on", [False, True])
def test_a_duel_expels_at_no_run_points_unless_one_holds_on(open_net, hold_on):
    _, guy, neville = duel(open_net, spent=85)
    if hold_on:
        neville.order("hold on")
    neville.order("wait 60")
    guy.order("fight", dice=[80])
    assert (neville.jacked_in, neville.sheet.con_lost) == (hold_on, 20 * hold_on)


@pytest.mark.parametrize(("answer", "grip", "gone"), [("block", 51, False), ("block", 50, True), ("let-go", 100, True)])
def test_a_rival_may_block_a_jack_out(open_net, answer, grip, gone):
    _, guy, neville = duel(open_net)
    guy.fix(grip)
    guy.order("wait 60")
    neville.order("jack out", dice=[50])
    guy.answer(answer)
    assert neville.jacked_in != gone
    assert guy.sheet.run.duels == ["neville"] * (not gone)


def test_if_both_bug_out_the_fight_just_ends(open_net):
    net, guy, neville = duel(open_net)
    guy.order("jack out")
    neville.order("jack out")
    assert not (guy.jacked_in or neville.jacked_in or net.log("blocked"))


def test_a_runner_traces_another_to_their_door(open_net):
    net, guy = begin(open_net, "area", runners={"neville": runner(home="far")})
    neville = net.player("neville")
    neville.order("jack in; navigate 0 home", dice=[100, 100, 50])
    guy.order("wait 100")
    neville.order("wait 60")
    guy.order("trace neville", dice=[51])
    assert [each.data["source"] for each in guy.events("trace_result")] == ["far"]


def test_the_gm_moves_and_fights_with_ice_and_settles_a_remote(open_net):
    net, guy = begin(open_net, node=safe(inside=["coyote"]), guy={"loaded": ["shaka"]})
    for order in ("take coyote", "move coyote inside", "ambush coyote guy"):
        net.gm(order, system="node")
    guy.order("wait 30")
    assert (len(guy.events("ambushed")), rolls(net, "subroutine")) == (1, [])
    net.gm("derez coyote", system="node")
    assert "go safe" in guy.offers()
    guy.fix(79, 80)
    for _ in range(2):
        net.gm("settle 4", runner="guy")
    assert [each.kind for each in net.log("remote", "remote_failed")] == ["remote_failed", "remote"]
    net.gm("give program worm", runner="guy")
    assert "load worm" in guy.offers()
