"""The GM's `harden`, `recode` and `guard` mean the same in every game."""

from copy import deepcopy

import pytest

from jackin import Errand, Player, run_errand
from netd.core.packets import dispatch
from netd.core.shapes import dump
from netd.keeper import world_versions
from netd.sim.rehearsal import Rehearsal
from netd.sim.solo import Solo
from tests.kit.games import LEDGER, campaign
from tests.table import Refusal, read_campaign, starter

CODES = {"name": "Codes", "text": "Swordfish.", "tells": {"keys": ["fort", "payroll", "depot"]}}


def test_hardening_adds_up_to_its_limit_outlasts_an_apply_and_ends_with_a_reset(open_net, rules):
    world = campaign(rules)
    net = open_net(world)
    built = deepcopy(net.site("fort"))
    for _ in range(3):
        net.gm("harden", system="fort")
    hardest = deepcopy(net.site("fort"))
    net.gm("harden", system="fort")
    assert [each.step for each in net.fields("hardened")] == [1, 2, 3]
    assert ([each.order for each in net.fields("no_effect")], net.site("fort")) == (["harden"], hardest)
    assert len(hardest.surface if rules == "portfolio" else hardest.ice) >= 3

    world["forts"]["fort"]["files"] = [LEDGER | {"text": "Loss: 5"}]
    net.apply(world)
    hardest.files[0].text = built.files[0].text = "Loss: 5"
    built.files[0].origin = "fort/ledger"  # which its first step gives it
    assert net.site("fort") == hardest
    net.gm("reset", system="fort")
    assert net.site("fort") == built


@pytest.mark.long
def test_a_hardened_fort_costs_the_bot_more_turns_for_each_theft_and_can_still_be_robbed(open_net, rules):
    prep, fort = read_campaign(starter(rules), 1), "kestrel-rio" if rules == "d20" else "kestrel-nc"
    net, rehearsal = open_net(prep), Rehearsal(world_versions.publish(prep))
    prize = max(prep.preps[fort].files, key=lambda file: file.value).id

    async def turns_per_theft(site):
        reports = []
        for run in range(8):
            solo = Solo(rehearsal, "edger", str(run))
            solo._sites[fort] = dump(prep.rules.site_shape, site)
            await (player := Player(solo, "solo", "")).enter()
            reports.append(await run_errand(player, Errand(fort, name=prize, temperament="reckless")))
        return sum(each.turns for each in reports) / sum(each.success for each in reports)

    soft = net.run(turns_per_theft, net.system(fort))
    for _ in range(3):
        net.gm("harden", system=fort)
    assert net.run(turns_per_theft, net.system(fort)) > soft


@pytest.mark.parametrize("order", ["harden", "recode", "guard"])
def test_only_a_fort_takes_these_orders(open_net, order):
    net = open_net(campaign("palladium"))
    for where in ({"system": "city"}, {"runner": "edger"}):
        with pytest.raises(Refusal, match="for a fort"):
            net.gm(order, **where)


def test_a_cyberpunk_fort_is_hardened_within_its_memory_and_the_strongest_wall(open_net):
    world = campaign("cp2020")
    world["forts"]["fort"] |= {"map": "", "legend": {}, "wall": 10, "gate": 9, "files": [LEDGER | {"size": 34}]}
    net = open_net(world)
    for _ in range(2):
        net.gm("harden", system="fort")
    fort = net.site("fort")
    assert (fort.wall, {gate.strength for gate in fort.gates}) == (10, {10})
    assert [ice.program for ice in fort.ice] == ["watchdog"]
    assert "no memory left for Bloodhound" in net.log("hardened")[-1].text


def test_ice_that_guards_a_place_alone_is_given_no_company(open_net):
    world = campaign("palladium")
    places = {"hall": {"paths": ["lair"]}, "lair": {"kind": "store", "ice": ["mithril-dragon"]}}
    world["forts"]["fort"] |= {"integrity": 33, "places": places}
    net = open_net(world)
    net.gm("harden", system="fort")
    assert (net.site("fort").integrity, net.site("fort").ice[-1].post) == (35, "hall")


def test_recoding_voids_keys_and_old_copies_until_they_are_stolen_again(open_net, rules):
    world = campaign(rules, zed={"knows": {"keys": ["fort"]}, "files": [CODES]})
    world["forts"]["fort"]["files"] = [CODES]
    net = open_net(world)
    edger, zed = net.player("edger"), net.player("zed")

    def steal():
        assert net.run(run_errand, edger.sdk, Errand("fort", name="codes", temperament="reckless")).success
        edger.order("read codes")
        return sorted(edger.sheet.knows.keys)

    assert steal() == ["depot", "fort", "payroll"]
    net.gm("recode", system="fort")
    assert (edger.sheet.knows.keys, zed.sheet.knows.keys) == (["depot"], [])
    assert [each.data["key"] for each in edger.events("key_voided")] == ["fort", "payroll"]
    for each in (edger, zed):
        each.order("read codes")
        assert each.sheet.knows.keys == ["depot"]
    assert steal() == ["depot", "fort", "payroll"]


def test_word_of_new_codes_catches_up_with_a_runner_on_a_slow_link(open_net):
    world = campaign("palladium")
    world["ldls"]["moon"], world["links"] = {"isolated": True}, [{"between": ["city", "moon"], "lag": 5}]
    net = open_net(world)
    edger = net.player("edger")
    net.gm("give key fort", runner="edger")
    edger.order("jack in")
    net.clock(pace="paused")
    edger.order("go moon")
    net.advance("2s")
    assert net.status().runners[0].in_transit
    net.gm("recode", system="fort")
    net.advance("5s")
    assert (edger.at, edger.sheet.knows.keys) == ("moon", [])


OPENED = {
    "cp2020": ("gates.gate-b4.open true", lambda fort: fort.gates[0].open),
    "cybermaster": ("ice.filter.down_until 999", lambda fort: fort.ice[0].down_until),
    "portfolio": ('breaches {"edger": {"backdoor": true}}', lambda fort: fort.breaches["edger"].backdoor),
    "palladium": ('surveys {"edger": {"opened": ["ledger"]}}', lambda fort: fort.surveys["edger"].opened),
}


@pytest.mark.parametrize("rules", OPENED)
def test_recoding_locks_what_was_opened(open_net, rules):
    world, (change, is_open) = campaign(rules), OPENED[rules]
    gated = {"cybermaster": {"gate": ["filter"], "wall": ["data-wall"]}, "cp2020": {"map": "", "legend": {}}}
    world["forts"]["fort"] |= gated.get(rules, {})
    net = open_net(world)
    net.gm(f"set {change}", system="fort")
    assert is_open(net.site("fort"))
    net.gm("recode", system="fort")
    assert not is_open(net.site("fort"))


def test_each_step_of_guarding_adds_to_the_packets_of_a_flow(open_net, rules):
    world = campaign(rules)
    world["flows"]["payroll"]["payload"] |= {"lock": 2}
    net = open_net(world)
    settings, sent = net.game.world.settings, []
    for _ in range(4):
        net.gm("guard", system="fort")
        here = net.node("fort").here(deepcopy(net.system("fort")))
        dispatch(here, "payroll")
        sent += [(each.lock, each.escort, each.stealth) for each in here.site.packets]
    locks, escort = [2 + step * settings.guard_lock for step in (1, 2, 3)], [settings.guard_escort]
    assert sent == [(locks[0], [], 0), (locks[1], escort, 0), (locks[2], escort, 2), (locks[2], escort, 2)]
    assert [each.order for each in net.fields("no_effect")] == ["guard"]


@pytest.mark.parametrize("setting", ["harden_ice", "guard_escort", "hunter"])
def test_a_setting_that_names_nothing_is_a_mistake(rules, setting):
    wrong = {"hacks": ["nonesuch"]} if (rules, setting) == ("portfolio", "hunter") else "nonesuch"
    with pytest.raises(Exception, match="nonesuch"):
        read_campaign(campaign(rules) | {"settings": {setting: wrong}}, 1)
