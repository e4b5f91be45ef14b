"""In every game: pay, posts, mail and gifts, taps on them, uploads, and files that are moved."""

import pytest

from netd.keeper.audit import audit
from netd.rules import find
from tests.kit.games import FUNDS, GAMES, bot, campaign


@pytest.fixture
def net(open_net, rules):
    """Zed lives two links away, so what he and Edger send each other crosses the city."""
    world = campaign(rules, zed={"home": "depot"}, vex={"home": "fort"})
    world["forts"]["depot"] = world["forts"]["depot"] | {"board": True}
    world["flows"] = {}
    for runner in world["runners"].values():
        runner["knows"] = {}
    return open_net(world)


def funds(net, rules, *names):
    return [getattr(net.player(name).sheet, find(rules).purse) for name in names]


def test_pay_a_post_a_gift_and_a_moved_file(net, rules):
    edger = net.player("edger")
    net.gm("pay 1,000", runner="edger")
    edger.order("give zed money 600")
    net.gm("pay -1000000", runner="vex")
    assert funds(net, rules, "edger", "zed", "vex") == [FUNDS + 400, FUNDS + 600, 0]
    edger.order("post depot Driver wanted; no questions.")
    [posted] = net.fields("posted")
    assert (posted.node, posted.runner, posted.author) == ("depot", "edger", "Edger")
    assert [post.text for post in net.player("vex").view.boards[0].posts] == ["Driver wanted; no questions."]
    net.gm("move Ledger to depot", system="fort")
    assert (net.site("fort").files, [file.origin for file in net.site("depot").files]) == ([], ["fort/ledger"])
    bot(net, "reach", "depot")
    bot(net, "take", "ledger")
    assert [(each.source, each.origin) for each in net.fields("file_copied")] == [("depot", "fort/ledger")]
    assert "origin" not in edger.events("file_copied")[0].data


def test_a_file_is_uploaded_where_files_can_be_worked_on_and_remembers_its_origin(net):
    edger = net.player("edger")
    net.gm("give file Worm: Wriggle.", runner="zed")
    net.player("zed").order("give edger file worm")
    bot(net, "reach", "city")
    assert "upload worm" not in edger.offers()
    bot(net, "reach", "fort")
    bot(net, "take", "ledger")
    edger.order("upload worm")
    [event] = net.fields("file_uploaded")
    assert (event.runner, event.node, event.file, event.origin) == ("edger", "fort", "worm", "@zed/worm")
    worm = net.site("fort").files[-1]
    assert (worm.text, worm.private, list(edger.view.files)) == ("Wriggle.", False, ["worm", "ledger"])
    assert ("upload worm" in edger.offers(), "worm" in [thing.id for thing in edger.view.scene.things]) == (False, True)


def test_mail_is_taken_with_the_games_own_tap_and_its_money_still_arrives_once(net, rules):
    edger = net.player("edger")
    if GAMES[rules].discards == "erase":
        net.gm("set skills.interface 10" if rules == "cp2020" else "set skills.computer 20", runner="edger")
    edger.order("jack in")
    net.player("zed").order("give vex money 700")
    for _ in range(12):
        if touches := [offer.line for offer in edger.view.offers if offer.thing.startswith("packet-")]:
            break
        edger.order("wait")
    edger.order(next((line for line in touches if line.startswith("catch")), touches[0]))
    [copy] = edger.sheet.files
    assert (copy.name, copy.text) == ("Mail from Zed to Vex", "Here is 700.")
    found = audit(net.net.store, net.net.stores)
    assert (found.problems, found.letters, found.money) == ([], 1, 700)
    net.gm("eject", runner="edger")
    net.advance("11m")
    assert funds(net, rules, "edger", "zed", "vex") == [FUNDS, FUNDS - 700, FUNDS + 700]
    assert audit(net.net.store, net.net.stores).problems == []
