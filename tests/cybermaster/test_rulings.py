"""Rulings that keep the risk in the game, each beside the setting that undoes it."""

import pytest

from tests.cybermaster.runs import begin, rolls, runner, suffer, texts

TRODES = {"hardware": ["microtech-trode-set"]}
ALL_HARM = {"anti_personnel": ["net", "meat", "brain", "stun", "knockout", "hellbolt"]}


@pytest.mark.parametrize(("settings", "stopped"), [({}, ["hellbolt"]), (ALL_HARM, ["hellbolt", "net"])])
def test_a_trode_set_stops_only_anti_personnel_subroutines(open_net, settings, stopped):
    net, _ = begin(open_net, guy=TRODES, settings=settings)
    suffer(net, "data-darts")
    assert [each.subroutine for each in net.fields("prevented")] == stopped


def test_a_trode_set_is_no_help_in_a_duel(open_net):
    net, guy = begin(open_net, "area", guy=TRODES, runners={"rival": runner()})
    rival = net.player("rival")
    guy.fix(1)
    rival.order("jack in")
    guy.order("wait")
    rival.order("fight guy", dice=[100, 95])
    guy.order("wait")
    assert net.fields("wounded")[0].damage == 15


@pytest.mark.parametrize(("cancels", "trace", "tags"), [(False, 100, 1), (False, 1, 0), (True, 100, 0)])
def test_a_private_ldl_hides_where_the_runner_is_and_no_more(open_net, cancels, trace, tags):
    settings = {"private_ldl_cancels_trace": cancels, "tags_for_trouble": 1}
    prep = {"forts": {"porch": {"city": "home", "private": [{"to": "node"}]}}, "settings": settings}
    net, guy = begin(open_net, "bed", guy={"entries": ["porch"], "knows": {"keys": ["node"]}}, **prep)
    guy.order("jack in porch; link node")
    guy.fix(90, about="shake off")
    net.fix("node", 100, trace, about="'s trace")  # the subroutine fires, and then traces
    suffer(net, "cinderella")
    guy.order("wait 3")
    assert guy.sheet.tags == tags
    assert bool(guy.sheet.wounds) == bool(tags)
    assert not net.log("strike_team")


def test_a_trashed_program_can_be_reloaded_in_the_next_run(open_net):
    net, guy = begin(open_net, guy={"loaded": ["shaka"]})
    guy.fix(100, about="Self Discipline")
    suffer(net, "triggerman")
    assert not guy.jacked_in
    assert "load shaka" not in guy.offers()
    guy.order("jack in; load shaka")
    assert guy.sheet.loaded == ["shaka"]


@pytest.mark.parametrize(("first", "needed"), [(False, "51+"), (True, "1+")])
def test_a_sentry_strikes_only_after_an_attempt_to_break_it(open_net, first, needed):
    net, guy = begin(open_net, settings={"sentries_strike_first": first})
    net.gm("rez inside triggerman", system="node")
    ice = net.site("node").ice[-1].id
    for order in (f"take {ice}", f"attack {ice} guy", f"release {ice}"):
        net.gm(order, system="node")
    guy.fix(43, about="break")
    guy.order("wait 15")
    assert rolls(net, "subroutine")[0].roll.needs == needed


@pytest.mark.parametrize(("every", "met"), [("5m", True), (0, False)])
def test_netwatch_wanders_upon_one_who_lingers(open_net, every, met):
    _, guy = begin(open_net, "area", settings={"netwatch_chance": 100, "netwatch_wanders": every})
    guy.order("wait 4m")
    assert not guy.events("engaged")
    guy.order("wait 2m")
    assert ("NetWatch" in texts(guy.events("engaged"))) == met


def test_a_fixer_is_slow_and_unsure_and_the_shop_is_neither(open_net):
    net, guy = begin(open_net, "bed", guy={"money": 30_000}, settings={"street_duds": 0})
    guy.order("buy street shaka", dice=[51])
    assert (guy.sheet.programs, guy.sheet.money) == ([], 30_000)
    assert "buy street" not in guy.offers()
    guy.order("buy listed hammer")
    net.jump("3d")
    guy.order("buy street shaka", dice=[50])
    assert (guy.sheet.programs, guy.sheet.money) == (["hammer", "shaka"], 18_000)
