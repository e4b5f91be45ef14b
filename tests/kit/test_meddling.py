"""Forging, swapping, corrupting, tracing and comparing routes, in the games that have them from the kit."""

import pytest

from tests.kit.games import campaign

# Each game's best and worst face, and the face on which a receiver notices, and on which it does not.
FACES = {"cybermaster": (100, 1, 100, 1), "portfolio": (20, 1, 20, 1), "palladium": (1, 100, 1, 100)}
TEMPLATES = [{"name": "Payroll", "text": "Profit: 10,000"}, {"name": "Menu", "text": "Soup."}]


@pytest.fixture(params=FACES)
def rules(request):
    return request.param


def prep(rules, **others):
    written = campaign(rules, **others)
    written["flows"]["payroll"]["payload"]["text"] = "Profit: 10,000"
    written["forts"]["fort"]["hidden"] = True
    written["runners"]["edger"]["files"] = TEMPLATES
    if rules == "portfolio":
        written["settings"] = {"meddling_dc": 45}
    if rules == "cybermaster":
        written["runners"]["edger"]["skills"] = {"manipulation": 20}
    return written


def at_packet(net, verb, rest="", *, dice):
    edger = net.player("edger")
    edger.order("jack in")
    net.gm("send payroll", system="fort")
    edger.order("wait 30")
    edger.order(
        next(each for each in edger.offers() if each.startswith(f"{verb} packet") and each.endswith(rest)), dice
    )
    for _ in range(3):
        edger.order("wait 5")
    return edger


@pytest.mark.parametrize(("template", "noticed"), [("payroll", False), ("payroll", True), ("menu", False)])
def test_a_forgery_arrives_unless_it_is_noticed_or_is_the_wrong_file(open_net, rules, template, noticed):
    net, (good, _, sharp, dull) = open_net(prep(rules)), FACES[rules]
    net.player("edger").order(f"forge {template} {'10,000 => 1,000' if template == 'payroll' else 'Stew.'}", [good])
    net.fix("depot", sharp if noticed else dull, about="tampering")
    edger = at_packet(net, "swap", template, dice=[good])
    refused = noticed or template == "menu"
    assert [each.runner for each in net.log("packet_refused")] == ["edger"] * refused
    assert [file.text for file in net.site("depot").files] == ["Profit: 1,000"] * (not refused)
    assert not edger.sheet.forgeries
    assert [each.file for each in net.fields("file_copied")] == ["payroll"]


def test_a_failed_forgery_has_to_wait(open_net, rules):
    net = open_net(prep(rules))
    edger = net.player("edger")
    edger.order("forge payroll All is well.", [FACES[rules][1]])
    assert "forge payroll" not in edger.offers()
    net.jump("1h")
    assert "forge payroll" in edger.offers()


def test_a_garbled_packet_that_is_not_noticed_is_stored_as_noise(open_net, rules):
    net, (good, _, _, dull) = open_net(prep(rules)), FACES[rules]
    net.fix("depot", dull, about="tampering")
    at_packet(net, "corrupt", dice=[good])
    assert [file.text for file in net.site("depot").files] == ["%&o#%t?#1&?0%&"]


def test_tracing_a_packet_finds_its_hidden_source(open_net, rules):
    net = open_net(prep(rules) | {"ldls": {"city": {"security": 0, "square": "h8", "trace": 0}}})
    assert "fort" in at_packet(net, "trace", dice=[FACES[rules][0]]).sheet.knows.addresses


def test_tracing_a_runner_finds_where_they_jacked_in(open_net, rules):
    written, (good, bad, *_) = prep(rules, zed={}), FACES[rules]
    written["ldls"]["city"]["trace"] = 0
    written["runners"]["zed"]["skills"] = written["runners"]["edger"].get("skills")
    written["runners"]["zed"] = {key: value for key, value in written["runners"]["zed"].items() if value}
    net = open_net(written)
    edger, zed = net.player("edger"), net.player("zed")
    zed.fix(bad, about="shake off")
    zed.order("jack in")
    edger.order("jack in")
    zed.order("wait")
    edger.order("trace zed", [good])
    zed.order("wait 20")
    assert [each.source for each in net.fields("trace_result")] == ["city"]


@pytest.mark.parametrize("way", ["quickest", "hardest"])
def test_routes_are_compared_and_the_one_chosen_is_the_one_travelled(open_net, rules, way):
    written = campaign(rules)
    written["ldls"] = {"city": {"at": [0, 0], "security": 0}, "side": {"at": [2, 2]}, "far": {"at": [4, 0]}}
    written["forts"]["depot"]["city"] = "far"
    edger = open_net(written).player("edger")
    edger.order("jack in; plan depot")
    routes = {each: list(edger.offer(f"route {each}").route) for each in ("quickest", "hardest")}
    assert routes["quickest"] == ["city", "far", "depot"]
    assert "side" in routes["hardest"]
    edger.order(f"route {way}")
    assert edger.runner.line == routes[way]
