"""What the GM reads has names and whole words, and their news is not crowded out."""

import pytest

from netd.campaign.load import load_text
from netd.core import limits
from netd.keeper import news
from netd.story import words
from netd.story.names import Names
from netd.story.plot import Plot
from netwire import gm_lines
from tests.following import open_screen
from tests.net.world import world
from tests.story.test_prep import HEAD

VIPER = {"home": "mid", "npc": True}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("flag clear all-quiet", "clear the flag 'All quiet'"),
        ("popup extend vault 36h", "keep Vault open for 36 hours longer"),
        ("heat {owner} {runner} +2", "raise that runner's heat with that owner by 2"),
        ("heat {owner} {runner} -1", "lower that runner's heat with that owner by 1"),
        ("heat {owner} {runner} 0", "set that runner's heat with that owner to 0"),
        ("system orchid-rio move trial-data to vault", "move the file Trial data from Orchid Rio to Vault"),
        ("errand {runner} vault file:trial-data", "send that runner to take the file Trial data from Vault"),
        ("errand {runner} vault patrol", "send that runner to patrol Vault"),
        ("runner {runner} mail from A friend: Run.", 'mail "Run." to that runner, from a friend'),
    ],
)
def test_an_action_is_put_in_words(line, said):
    campaign = load_text(HEAD)
    assert words.action(Names(campaign.world, Plot(campaign.story)), gm_lines.parse(line)) == said


def test_flows_and_flags_go_by_their_names(open_net):
    net = open_net(
        world(flows__payroll__title="The night mail", flags={"zero-hour": "It is time.", "after": "It is over."})
    )
    net.do("flow stop payroll")
    assert net.history()[0].text == "You stop the flow 'The night mail'."
    assert [each.title for each in net.status().timers if each.kind == "flow"] == ["The night mail"]
    assert [each.title for each in net.story().flags] == ["Zero hour", "After"]


def test_an_npcs_steps_are_no_news_but_their_errand_and_their_theft_are(open_net):
    net = open_net(world(runners__viper=VIPER))
    net.do("errand viper shop")
    net.advance("5m")
    told = [each.kind for each in net.log() if each.runner == "viper" and news.is_news(each)]
    assert told == ["errand_began", "file_copied", "errand_ended"]
    assert [each.offstage for each in net.log("jacked_in")] == [True]
    net.player("edger").order("jack in")
    assert not net.log("jacked_in")[-1].offstage


def test_the_gms_screen_opens_with_the_news_from_before_the_latest_events(open_net, monkeypatch):
    monkeypatch.setattr(limits, "LATEST_EVENTS", 3)
    net = open_net(world())
    net.do("flag set early")
    net.do("system shop send payroll")
    net.advance("1m")
    log = net.log()
    assert not any(map(news.is_news, log[-3:]))
    assert open_screen(net, gm=True).events == [*filter(news.is_news, log)][-3:] + log[-3:]
