"""What every shipped rule set has."""

import json

from netd.campaign.load import stock
from tests.processes import netd
from tests.table import read_campaign, starter


def test_the_starter_has_the_names_that_docs_and_scripts_rely_on(rules):
    campaign = read_campaign(starter(rules), 1)
    world = campaign.world
    assert (world.rules, campaign.warnings) == (rules, [])
    assert "night-city" in world.ldls
    assert "edger" in campaign.sheets
    assert {"tutorial", "kestrel-nc", "kestrel-rio", "vault"} <= set(world.forts)
    assert len(world.forts) >= 6
    private = {frozenset([name, each.to]) for name, fort in world.forts.items() for each in fort.private}
    assert {"kestrel-nc", "kestrel-rio"} in private


def test_the_payroll_crosses_public_ldls_every_ten_minutes_and_the_vault_opens_hours_later(open_net, rules):
    net = open_net(starter(rules))
    net.advance("2h")
    sent = [event.turn for event in net.fields("packet_sent") if event.flow == "payroll"]
    assert sent == list(range(600, 7_201, 600))
    crossed = {event.node for event in net.fields("packet_hop") if event.flow == "payroll"}
    assert len(crossed & set(net.game.world.ldls)) >= 2
    assert net.log("packet_delivered")
    assert net.game.world.forts["vault"].windows
    assert "vault" not in [event.node for event in net.log("popup_opened")]


def test_programs_lists_the_whole_catalogue(rules):
    def run(*words):
        return netd("programs", "--rules", rules, *words).stdout

    listed, catalogue = json.loads(run("--json")), stock(rules).world.catalogue
    assert sorted(each["id"] for each in listed) == sorted(catalogue)
    assert all(each["name"] and each["text"] for each in listed)
    assert any(each.get("cost") for each in listed)
    shown = run()
    assert [gear.name for gear in catalogue.values() if gear.name.split()[0] not in shown] == []
