"""Runners of different parties know nothing of each other, unless they meet in the Net."""

import pytest

from netd.campaign import forms
from netd.campaign.kinds import KINDS, spec_for
from netd.rules import find
from tests.kit.games import GAMES, bot, campaign, play
from tests.table import Refusal

OUTSIDER = "quillon"


@pytest.fixture
def net(open_net, rules):
    """Edger and Zed are of one party. All three live in one city."""
    return open_net(campaign(rules, zed={}, **{OUTSIDER: {"party": "Tuesday"}}))


def all_seen(net, runner):
    """All that the rules put in their view, and their events."""
    view = net.inspect(runner=runner, as_player=True)
    return (
        f"{view.scene} {view.sheet} {view.offers} {view.letters} {view.boards} {net.player(runner).events()}".casefold()
    )


def test_the_status_names_each_runners_party(net):
    assert {each.id: each.party for each in net.status().runners} == {"edger": "", "zed": "", OUTSIDER: "tuesday"}


def test_chat_stays_within_a_party(net):
    net.player("edger").order("say Ours.")
    net.player(OUTSIDER).order("say Theirs.")
    heard = [[event.text for event in net.player(name).events("chat")] for name in ("zed", OUTSIDER)]
    assert heard == [["Edger: Ours."], ["Quillon: Theirs."]]


def test_neighbours_of_another_party_are_in_no_view_or_event(net, rules):
    """Each game's ways of reaching a team-mate are laid on: gifts, first aid, a videoboard and a vaccine."""
    if rules in ("cp2020", "d20"):
        for order in ("give program hammer", "set deck.options videoboard"):
            net.gm(order, runner="edger")
        net.player("edger").order("unload hammer")
        for name in ("zed", OUTSIDER):
            net.gm('set conditions [{"kind": "breathless", "since": 0}]', runner=name)
        assert {"aid zed", "hand zed"} <= set(net.player("edger").offers())
    if rules == "portfolio":
        net.gm("set vaccines flu", runner="edger")
    seen = all_seen(net, "edger")
    bot(net, "reach", "fort")
    play(net, GAMES[rules].alarms[:1])
    if rules == "portfolio":
        assert "zed" in net.player("edger").offer("vaccinate flu").blank.choices
    assert bool(net.player("zed").events("videoboard")) == (rules in ("cp2020", "d20"))
    assert OUTSIDER not in seen + all_seen(net, "edger")
    assert "edger" not in all_seen(net, OUTSIDER)


def test_mail_gifts_and_posts_stay_within_a_party_unless_the_boards_are_open(open_net, rules):
    world = campaign(rules, zed={}, **{OUTSIDER: {"party": "tuesday"}})
    world["forts"]["depot"] = world["forts"]["depot"] | {"board": True}
    net = open_net(world)
    for order in (f"mail {OUTSIDER} Hello.", f"give {OUTSIDER} money 1"):
        with pytest.raises(Refusal, match="not on offer"):
            net.player("edger").order(order)
    net.player(OUTSIDER).order("post depot MARKER")
    bot(net, "reach", "depot")
    assert "MARKER" in str(net.player(OUTSIDER).view.boards)
    for name in ("edger", "zed"):
        assert not any(word in all_seen(net, name) for word in ("marker", OUTSIDER))
    net.apply(world | {"settings": world["settings"] | {"open_boards": True}})
    net.gm("eject", runner="edger")
    net.player(OUTSIDER).order("post depot Hello, all.")
    assert [each.text for each in net.player("zed").events("news")] == ["Quillon posts on Depot: Hello, all."]


def test_a_party_is_changed_in_the_prep_and_not_by_an_order(net, rules):
    with pytest.raises(Refusal, match="prep"):
        net.gm("set party tuesday", runner="zed")
    net.apply(campaign(rules, zed={"party": "tuesday"}, **{OUTSIDER: {"party": "tuesday"}}))
    net.player("zed").order("say Hello.")
    assert [len(net.player(name).events("chat")) for name in ("edger", OUTSIDER)] == [0, 1]


def test_the_editors_form_has_the_party(rules):
    assert "party" in [each.key for each in forms.form(spec_for(KINDS["runner"], find(rules)), {}).fields]
