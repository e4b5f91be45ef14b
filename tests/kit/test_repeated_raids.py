"""A bot that is sent on the same errand night after night does the work each night, in every game."""

from dataclasses import replace

import pytest

from jackin import Bot, Errand, run_errand
from tests.kit.games import GAMES, LEDGER, campaign

RAID = Errand("fort", name="ledger", temperament="reckless")
every_game = pytest.mark.parametrize("rules", GAMES)


def night(net, errand):
    net.jump("1d")
    return net.run(run_errand, net.player("edger").sdk, errand)


def held(net):
    return {file.id: file.text for file in net.player("edger").sheet.files}


@every_game
def test_each_night_makes_a_fresh_copy_in_place_of_the_old(open_net, rules):
    net = open_net(campaign(rules))
    for number, errand in enumerate([RAID, RAID, Errand("fort", temperament="reckless")], 1):
        report = night(net, errand)
        assert (report.success, report.files) == (True, ["ledger"]), report.ending
        assert report.turns < 3_600
        assert [each.source for each in net.fields("file_copied")] == ["fort"] * number
    assert held(net) == {"ledger": LEDGER["text"]}

    bot, turn = Bot(net.player("edger").sdk), net.turn
    net.run(bot.take, "ledger")  # as `@take` does, for which any copy is good enough
    assert net.turn == turn


@pytest.mark.parametrize("rules", ["cp2020", "palladium"])
def test_an_old_copy_is_no_success_and_is_not_lost(open_net, rules):
    prep = campaign(rules)
    prep["forts"]["fort"]["files"], prep["runners"]["edger"]["files"] = [], [LEDGER]
    net = open_net(prep)
    report = night(net, RAID)
    assert (report.success, report.files, held(net)) == (False, [], {"ledger": LEDGER["text"]})


def test_a_deck_with_room_for_one_file_does_not_fill_up(open_net):
    prep = campaign("cp2020")
    prep["forts"]["fort"]["files"] = [LEDGER | {"size": 15}]
    prep["flows"]["payroll"]["payload"]["size"] = 15
    net = open_net(prep)
    errands = [replace(each, shops=False) for each in (RAID, Errand("city", "packet", "payroll"))] * 2
    assert [night(net, errand).files for errand in errands] == [["ledger"], ["payroll"]] * 2
    assert sorted(held(net)) == ["ledger", "payroll"]


def test_a_file_that_has_changed_is_kept_beside_the_old_copy_once(open_net):
    prep = campaign("palladium")
    prep["runners"]["edger"]["files"] = [LEDGER | {"text": "Loss"}]
    net = open_net(prep)
    assert [night(net, RAID).files for _ in range(2)] == [["ledger-2"]] * 2
    assert held(net) == {"ledger": "Loss", "ledger-2": LEDGER["text"]}


def test_the_same_packet_is_taken_again(open_net):
    net = open_net(campaign("palladium"))
    assert [night(net, Errand("city", "packet", "payroll")).files for _ in range(2)] == [["payroll"]] * 2


def test_with_no_file_named_it_goes_for_one_that_it_lacks(open_net):
    prep = campaign("palladium")
    prep["forts"]["fort"]["files"] = [{"name": "Menu", "at": "front"}, LEDGER | {"at": "door"}]
    net = open_net(prep)
    assert [night(net, Errand("fort")).files for _ in range(3)] == [["menu"], ["ledger"], ["menu"]]


def test_a_copy_that_was_decoded_stays_open_when_it_is_made_again(open_net):
    prep = campaign("cybermaster")
    prep["forts"]["fort"]["files"], prep["runners"]["edger"]["files"] = [LEDGER | {"lock": 3}], [LEDGER]
    net = open_net(prep)
    assert night(net, RAID).success
    assert [file.lock for file in net.player("edger").sheet.files] == [0]
