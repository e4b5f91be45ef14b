"""What happens in every game is logged in the same kinds, with the same fields."""

import pytest

from jackin.screen import Screen
from netd.rules import find
from netd.rules.kit.events import Events
from tests.kit.games import FUNDS, GAMES, bot, campaign, play


def facts(net, kind, *names):
    return [tuple(getattr(each, name) for name in names) for each in net.fields(kind)]


def test_every_game_has_the_kits_kinds(rules):
    assert Events.kinds().items() <= find(rules).events.kinds().items()


def test_entering_and_leaving(net):
    bot(net, "reach", "fort")
    net.gm("eject", runner="edger")
    assert facts(net, "entered", "runner", "node", "source") == [("edger", "city", None), ("edger", "fort", "city")]
    assert facts(net, "left", "runner", "node", "target") == [("edger", "city", "fort"), ("edger", "fort", None)]


def test_a_file_copied(net):
    bot(net, "reach", "fort")
    bot(net, "take", "ledger")
    copied = facts(net, "file_copied", "runner", "node", "file", "copy", "value", "source")
    assert copied == [("edger", "fort", "ledger", "ledger", 900, "fort")]


def test_a_runners_own_file_erased(net, rules):
    net.gm("give file Note: Call me.", runner="edger")
    assert not net.player("edger").order(f"{GAMES[rules].discards} note").files
    assert facts(net, "file_erased", "runner", "file", "held") == [("edger", "note", True)]


def test_a_games_own_kind_is_told_and_the_common_kind_echoes_it(open_net):
    net = open_net(campaign("portfolio"))
    net.gm("set portfolio erase-file", runner="edger")
    bot(net, "reach", "fort")
    edger = net.player("edger")
    edger.order("hack erase-file ledger")
    assert [each.kind for each in edger.events("file_destroyed", "file_erased")] == ["file_destroyed"]
    assert [(each.echo, each.loud) for each in net.log("file_erased")] == [(True, False)]
    assert (facts(net, "file_erased", "runner", "file", "held"), net.site("fort").files) == (
        [("edger", "ledger", False)],
        [],
    )


def test_a_remote_worked(net):
    bot(net, "reach", "fort")
    bot(net, "operate")
    [(runner, node, remote)] = facts(net, "remote", "runner", "node", "remote")
    assert (runner, node, remote.split("-")[0]) == ("edger", "fort", "door")


def test_a_packet_touched_and_its_file_copied_beside_another_of_that_name(net):
    net.gm("give file Payroll: Last month's.", runner="edger")
    bot(net, "reach", "city")
    bot(net, "catch", "payroll")
    [touch] = net.fields("packet_touched")
    assert (touch.runner, touch.node, touch.flow) == ("edger", "city", "payroll")
    assert touch.packet == net.fields("packet_sent")[-1].packet
    assert touch.how == ("caught" if net.fields("packet_caught") else "tapped")
    assert facts(net, "file_copied", "file", "copy", "value", "source") == [("payroll", "payroll-2", 800, None)]


def test_an_alarm_and_its_end(net, rules):
    bot(net, "reach", "fort")
    play(net, GAMES[rules].alarms)
    [alarm] = net.fields("alarm")
    assert (alarm.node, alarm.cause in net.log("alarm")[0].text) == ("fort", True)
    assert facts(net, "alarm_cleared", "node") == [("fort",)]


def get_noticed(net, rules, runner):
    net.gm("set entries fort", runner=runner)
    if rules == "portfolio":
        net.gm("set wanted edger, zed", system="fort")
    net.clock(pace="paused")
    net.player(runner).order("jack in fort")
    net.advance("1s")
    order = {"cybermaster": "rez outside colonel-failure", "portfolio": "", "palladium": "unleash prowler"}
    if order := order.get(rules, "alarm on"):
        net.gm(order, runner=runner)
    if rules == "cybermaster":
        ice = net.site("fort").ice[-1].id
        net.gm("set run.place outside", runner=runner)
        net.gm(f"take {ice}", system="fort")
        net.gm(f"attack {ice} {runner}", system="fort")


def test_an_alarm_names_each_runner_whom_it_notices(open_net, rules):
    net = open_net(campaign(rules, zed={}))
    get_noticed(net, rules, "edger")
    get_noticed(net, rules, "zed")
    assert facts(net, "alarm", "node", "runner") == [("fort", "edger"), ("fort", "zed")]
    assert "zed" not in [event.runner for event in net.player("edger").events("alarm")]


@pytest.mark.parametrize("rules", ["cp2020", "cybermaster", "portfolio", "palladium"])
def test_an_escort_names_the_runner_who_meddles(open_net, rules):
    world = campaign(rules)
    clumsy = {
        "cp2020": {"deck": {"programs": ["tap"]}},
        "portfolio": {"hackcraft": -5},
        "palladium": {"skills": {"prowl": 0}},
    }
    world["runners"]["edger"] |= clumsy.get(rules, {})
    world["runners"]["edger"]["knows"] |= {"schedules": ["payroll"]}
    net = open_net(world)
    net.gm("set guarded 2", system="fort")
    bot(net, "reach", "city")
    net.gm("send payroll", system="fort")
    view = net.player("edger").order("watch payroll" if rules == "cp2020" else "wait 10")
    touch = next(each.line for each in view.offers if each.line.startswith(("catch", "hack intercept")))
    net.player("edger").order(touch, dice=[1] * (rules == "portfolio"))
    assert facts(net, "tampering_noticed", "runner", "flow") == [("edger", "payroll")]


def test_a_trace(net, rules):
    bot(net, "reach", "fort")
    play(net, GAMES[rules].traces)
    net.advance("5s")
    [started], [ended] = net.fields("trace_started"), net.fields("trace_ended")
    assert (started.node, started.quarry, ended.trace, ended.quarry) == ("fort", "edger", started.trace, "edger")
    assert (ended.runner, ended.fort) == ("edger", "fort")


def test_a_wound(net, rules):
    bot(net, "reach", "fort")
    play(net, GAMES[rules].wounds)
    wound = net.fields("wounded")[0]
    assert (wound.runner, bool(wound.by), wound.damage > 0) == ("edger", True, True)


@pytest.mark.parametrize("rules", [name for name, game in GAMES.items() if game.kills])
def test_a_death(net, rules):
    bot(net, "reach", "fort")
    play(net, GAMES[rules].kills)
    [death], edger = net.fields("died"), net.player("edger")
    assert (death.runner, bool(death.by), edger.sheet.dead, edger.jacked_in) == ("edger", True, True, False)


def test_money_moving(net, rules):
    edger, order = net.player("edger"), GAMES[rules].buys
    edger.order(order)
    [(gear, price)] = facts(net, "bought", "gear", "price")
    assert (gear, price) == (order.split()[-1], net.game.world.catalogue[gear].cost)
    moved = facts(net, "money_moved", "runner", "amount", "balance", "reason")
    assert moved == [("edger", -price, FUNDS - price, "purchase")]
    assert getattr(edger.sheet, find(rules).purse) == FUNDS - price


def test_an_echo_is_in_the_gms_log_and_on_no_screen(net, rules, capsys):
    edger = net.player("edger")
    edger.order(GAMES[rules].buys)
    bot(net, "reach", "fort")
    echoes = [event for event in net.log() if event.echo]
    assert {event.kind for event in echoes} == {"money_moved", "entered", "left"}
    assert [event for event in edger.events() if event.echo] == []
    Screen().events(net.log())
    for shown in (capsys.readouterr().out, net.recap("edger", for_gm=True)):
        assert ("Edger reaches Fort" in shown, "Edger enters Fort" in shown) == (True, False)
