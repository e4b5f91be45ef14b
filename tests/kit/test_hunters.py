"""A hunter crosses the Net, waits, fights by each game's rules, and comes to an end."""

from netd.core import limits
from tests.kit.games import bot, campaign

CP2020 = {"deck": {"mu": 20, "programs": ["killer-vi"]}}
ARMED = {
    "cp2020": CP2020,
    "d20": CP2020 | {"skills": {"computer": 40}},
    "cybermaster": {"skills": {"combat": 200}},
    "portfolio": {"use_computer": 40},
    "palladium": {"loaded": ["attack-ii"], "simulacrum": {"vdc": 20}},
}
JACK_IN = {"cp2020": "jack-in", "d20": "jack-in"}


def world(rules, **settings):
    """Three cities in a row. The forts are in the first, and Edger lives in the last."""
    found = campaign(rules)
    found["ldls"] |= {"mid": {"at": [4, 0], "security": 0}, "far": {"at": [8, 0], "security": 0}}
    found["runners"]["edger"] |= {"home": "far", "entries": ["city"], "knows": {}}
    return found | {"settings": found["settings"] | settings, "flows": {}}


def story(net):
    return [(e.kind.removeprefix("hunter_"), e.node) for e in net.log() if "hunter" in e.data]


def hunters(net):
    return [(each.state, each.source, each.target) for each in net.status().traffic if each.kind == "hunter"]


def jack_in(net, rules, entry=""):
    return net.player("edger").order(f"{JACK_IN.get(rules, 'jack in')} {entry}")


def test_a_hunter_travels_to_the_runners_home_waits_at_no_cost_and_gives_up(open_net, rules):
    net = open_net(world(rules, hunt_lasts="2d"))
    net.gm("hunt from fort", runner="edger")
    assert story(net) == [("sent", "fort"), ("hop", "city"), ("hop", "mid"), ("hop", "far"), ("waiting", "far")]
    assert {(each.runner, each.sender) for each in net.fields("hunter_hop")} == {("edger", "fort")}
    assert (net.turn, hunters(net)) == (3, [("waiting", "far", "far")])
    assert net.player("edger").events(*(event.kind for event in net.log() if "hunter" in event.data)) == []
    beat = net.game.ledger.beat
    net.restart()
    net.advance("3d")
    [ended] = net.fields("hunter_ended")
    assert (ended.outcome, ended.turn, hunters(net)) == ("gave-up", 2 * 86_400, [])
    assert net.game.ledger.beat - beat < 5


def test_a_hunter_fights_follows_a_runner_who_gets_out_and_waits_again(open_net, rules):
    net = open_net(world(rules))
    net.gm("hunt", runner="edger")
    view = jack_in(net, rules, "city")
    assert not any(thing.hostile for thing in view.scene.things)
    net.advance("2s")
    assert hunters(net) == [("fighting", "city", "city")]
    assert any(thing.kind == thing.ICE for thing in net.player("edger").view.scene.things)
    assert net.status().runners[0].exposed.startswith("in sight of")
    net.gm("eject", runner="edger")
    assert story(net) == [
        *[("sent", "mid"), ("hop", "far"), ("waiting", "far")],
        *[("hop", "mid"), ("hop", "city"), ("found", "city")],
        *[("hop", "mid"), ("hop", "far"), ("waiting", "far")],
    ]
    assert not any(thing.kind == thing.ICE for thing in net.inspect("city").scene.things)


def test_a_hunter_hurts_a_runner_who_stands_still(open_net, rules):
    net = open_net(world(rules))
    net.gm("hunt", runner="edger")
    jack_in(net, rules)
    net.advance("45s")
    assert {event.runner for event in net.log("wounded", "hit")} == {"edger"}


def test_a_hunter_can_be_beaten(open_net, rules):
    prep = world(rules)
    prep["runners"]["edger"] |= ARMED[rules]
    prep["programs"] = {
        "palladium": {"ravager": {"damage": "1", "vdc": 10}},
        **{name: {"hellhound": {"on_hit": [{"wound": "0"}]}} for name in ("cp2020", "d20")},
    }.get(rules, {})
    net = open_net(prep)
    net.gm("hunt", runner="edger")
    view = jack_in(net, rules)
    for _ in range(30):
        if net.log("hunter_ended"):
            break
        view = net.player("edger").order(next((o.line for o in view.offers if o.intent == o.FIGHT), "wait"))
    assert ([each.outcome for each in net.fields("hunter_ended")], hunters(net)) == (["beaten"], [])
    assert not any(thing.kind == thing.ICE for thing in view.scene.things)


def test_a_hunter_follows_a_runner_into_a_fort(open_net, rules):
    prep = world(rules)
    prep["runners"]["edger"] |= {"home": "city", "entries": []}
    net = open_net(prep)
    bot(net, "reach", "fort")
    net.gm("hunt from far", runner="edger")
    assert hunters(net) == [("travelling", "far", "mid")]
    net.advance("3s")
    assert (story(net)[-1], hunters(net)) == (("found", "fort"), [("fighting", "fort", "fort")])
    net.gm("hunt off", runner="edger")
    assert ([each.outcome for each in net.fields("hunter_ended")], hunters(net)) == (["called-off"], [])
    assert not any(thing.kind == thing.ICE for thing in net.player("edger").view.scene.things)


def test_a_hunter_with_no_way_through_waits_for_the_link(open_net):
    net = open_net(world("palladium"))
    net.cut("mid", "far")
    net.gm("hunt from city", runner="edger")
    assert (net.turn, hunters(net)) == (0, [("waiting", "city", "city")])
    net.restore("mid", "far")
    assert hunters(net) == [("waiting", "far", "far")]


def test_hunters_past_the_limit_turn_back_and_the_dead_are_not_hunted(open_net):
    net = open_net(world("cybermaster"))
    for _ in range(limits.HUNTERS + 1):
        net.gm("hunt", runner="edger")
    assert len(hunters(net)) == limits.HUNTERS
    net.gm("hurt meat 1000", runner="edger")
    assert [each.outcome for each in net.fields("hunter_ended")] == ["needless", *["done"] * limits.HUNTERS]
    net.gm("hunt", runner="edger")
    assert ([each.order for each in net.fields("no_effect")], hunters(net)) == (["hunt"], [])


def test_a_hunt_ends_when_its_quarry_leaves_the_campaign(open_net):
    prep = world("portfolio")
    net = open_net(prep)
    net.gm("hunt", runner="edger")
    net.apply(prep | {"runners": {"zed": {"home": "city"}}})
    assert ([each.outcome for each in net.fields("hunter_ended")], hunters(net)) == (["done"], [])


def test_a_hunter_catches_up_with_a_netrunner_who_has_fled(open_net):
    prep = world("cybermaster")
    prep["runners"]["edger"]["skills"] = {"manipulation": 300}
    net = open_net(prep)
    net.gm("hunt", runner="edger")
    jack_in(net, "cybermaster")
    net.player("edger").order("flee")
    assert not net.player("edger").sheet.run.fights
    net.player("edger").order("wait 1h")
    assert len(net.log("engaged", "ambushed")) == 2
    assert net.turn < 30


def test_a_program_that_lies_in_wait_is_among_the_hunters(open_net):
    net = open_net(world("cp2020"))
    net.gm("sic hellhound", runner="edger")
    [waiting] = net.status().traffic
    assert (waiting.kind, waiting.name, waiting.state, waiting.quarry) == ("hunter", "Hellhound", "waiting", "edger")


def test_a_rule_set_with_no_hooks_takes_all_four_orders(open_net):
    fort = {"city": "home", "ice": "tripwire"}
    net = open_net(
        {"rules": "highcard", "ldls": {"home": {}}, "forts": {"bank": fort}, "runners": {"edger": {"home": "home"}}}
    )
    for order in ("harden", "recode", "guard"):
        net.gm(order, system="bank")
    net.gm("hunt from bank", runner="edger")
    net.player("edger").order("jack in")
    assert [kind for kind, _ in story(net)] == ["sent", "hop", "waiting", "found", "ended"]
    assert [event.kind for event in net.log("hardened", "recoded", "guarded")] == ["hardened", "recoded", "guarded"]
