import pytest

from netd.campaign.load import load
from tests.kit.games import GAMES, bot, campaign, play
from tests.story.test_triggers import fired, flags, rob
from tests.table import starter


def heat(net):
    return {(each.owner, each.runner): each.heat for each in net.story().heat}


def owned(rules, **changes):
    made = campaign(rules) | changes
    for fort in made["forts"].values():
        fort |= {"owner": "Orchid Biotech"}
    made["forts"]["depot"]["board"] = True
    made["flows"]["payroll"]["stopped"] = True
    return made


@pytest.mark.parametrize("rules", GAMES)
def test_an_owner_notices_a_trace_and_reacts_in_steps(open_net, rules):
    net = open_net(owned(rules, heat={"alarm": 0}))
    bot(net, "reach", "fort")
    assert heat(net) == {}
    if rules == "cybermaster":  # whose trace is a contest
        play(net, ["fort fix 90", "gm fix 10"])
    play(net, [*GAMES[rules].traces, "wait 3", "gm eject"])
    assert heat(net) == {("orchid-biotech", "edger"): 3}
    assert not net.log("recoded")
    net.jump("61m")
    assert ([each.node for each in net.log("recoded")], net.log("hardened")) == (["depot", "fort"], [])
    net.do("heat orchid-biotech edger +5")
    net.jump("2h")
    assert [name for name, _ in fired(net)] == ["heat-recode", "heat-harden", "heat-guard", "heat-hunt"]
    assert (len(net.log("hardened")), net.site("fort").guarded) == (2, 1)
    assert [(each.runner, each.sender) for each in net.fields("hunter_waiting")] == [("edger", "fort")]
    assert not net.log("refused")


@pytest.mark.parametrize("rules", GAMES)
def test_a_trigger_does_the_same_in_every_game(open_net, rules):
    lines = [
        "system depot post as Moth: {runner} has robbed {system} of its {file}.",
        "system {system} harden",
        "system {system} move {file} to depot",
        "runner {runner} pay 250",
        "runner {runner} mail from Moth: Well done; now run.",
        "runner {runner} hunt",
    ]
    trigger = {
        "when": {"event": "file_copied", "owner": "Orchid Biotech", "file": "ledger"},
        "after": "1h",
        "do": lines,
    }
    net = open_net(owned(rules, triggers={"revenge": trigger}))
    for task, *subject in (["reach", "fort"], ["take", "ledger"], ["quit"]):
        bot(net, task, *subject)
    net.jump("2h")
    assert [each.text for each in net.system("depot").posts] == ["Edger has robbed Fort of its Ledger."]
    assert [[file.id for file in net.site(fort).files] for fort in ("fort", "depot")] == [[], ["ledger"]]
    assert [len(net.log(kind)) for kind in ("hardened", "money_given", "mail_received", "hunter_waiting")] == [1] * 4
    assert (net.log("refused"), heat(net)) == ([], {})


def alarm(net, runner="edger"):
    net.gm("alarm on", runner=runner)
    net.gm("alarm off", system="fort")


def test_an_alarm_counts_once_in_a_run_and_heat_cools(open_net):
    net = open_net(owned("cp2020", heat={"cools": "1d", "recode": 0, "harden": 0}))
    for expected in (2, 4):
        bot(net, "reach", "fort")
        alarm(net)
        alarm(net)
        net.gm("eject", runner="edger")
        net.player("edger").look()
        assert heat(net) == {("orchid-biotech", "edger"): expected}
    assert not [each for each in net.player("edger").events() if each.kind == "heat_changed"]
    net.jump("73h")
    assert list(heat(net).values()) == [1]
    net.jump("1d")
    assert (heat(net), fired(net)) == ({}, [])


@pytest.mark.parametrize("settings", [{}, {"heat": "off"}, {"heat": {"ignore": "Orchid Biotech"}}])
def test_nothing_is_noticed_while_heat_is_off(open_net, settings):
    net = open_net(owned("cp2020", **settings))
    bot(net, "reach", "fort")
    alarm(net)
    assert (heat(net), net.log("heat_changed"), net.game.ledger.story) == ({}, [], 0)


def test_meddling_earns_heat_only_if_it_is_seen(open_net):
    for escort, expected in (([], {}), (["pit-bull"], {("orchid-biotech", "edger"): 2})):
        made = owned("cp2020", heat="on")
        made["flows"]["payroll"] |= {"stopped": False, "escort": escort}
        made["runners"]["edger"] = made["runners"]["edger"] | {
            "knows": {"looks": ["payroll"], "schedules": ["payroll"]}
        }
        net = open_net(made)
        edger = net.player("edger")
        edger.order("jack in")
        net.gm("send payroll", system="fort")
        while not (offers := [line for line in edger.offers() if line.startswith("corrupt")]) and net.turn < 9:
            edger.order("wait")
        edger.order(offers[0], dice=[1] * (not escort))
        assert heat(net) == expected


def test_a_clean_run_earns_none(story):
    net = story(heat="on")
    rob(net)
    assert net.log("file_copied")
    assert heat(net) == {}


def test_an_owner_reacts_once_for_a_whole_party_but_hunts_each(story):
    net = story(heat="on")
    for runner in ("edger", "vex"):
        net.do(f"heat Acme {runner} 9")
    assert [each.trigger for each in net.story().pending] == [
        f"heat-{each}" for each in ("recode", "harden", "guard", "hunt", "hunt")
    ]


def test_triggers_wait_for_heat_and_ask_about_it(story):
    net = story("""
        warm: {when: {heat: 3, owner: acme}, repeat: true, do: 'flag set {owner}-{runner}'}
        known: {when: {event: chat}, if: {heat: 3}, do: ['flag set known-{runner}', heat acme edger -9]}
    """)
    for line in ("heat acme edger +2", "heat annex vex 7", "heat acme edger +2", "heat acme edger +999"):
        net.do(line)
    assert (len(fired(net)), heat(net)) == (1, {("acme", "edger"): 100, ("annex", "vex"): 7})
    net.do("heat annex vex 2")
    for runner in ("vex", "edger"):
        net.player(runner).order("say hello")
    assert (flags(net), heat(net)["acme", "edger"]) == (["acme-edger", "known-edger"], 91)


@pytest.mark.long
@pytest.mark.parametrize("rules", GAMES)
def test_a_new_campaign_has_heat_on(rules):
    assert load(starter(rules)).story.heat.active
