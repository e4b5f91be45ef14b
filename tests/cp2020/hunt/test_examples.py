"""The scripts in examples/hunt, played by `netd play` on real processes."""

import shutil

import pytest

from tests.processes import ROOT


@pytest.fixture
def game(open_campaign):
    campaign = open_campaign()
    shutil.copytree(ROOT / "examples/hunt", campaign.folder, ignore=shutil.ignore_patterns("state"))
    return campaign


def play(game, script):
    return game.events("play", "edger", "--script", game.folder / script)


@pytest.mark.long
def test_the_head_offices_file_says_one_thousand(game):
    game.up()
    play(game, "forgery.txt")
    shown = game.run("inspect", "kestrel-hq", "--json")
    assert ("Profit this period: 1,000eb." in shown, "10,000" in shown) == (True, False)


@pytest.mark.long
def test_a_trace_is_shed_at_kestrel_rio(game):
    game.up()
    play(game, "shed-a-trace.txt")
    ends = {(each["node"], each["data"]["outcome"]) for each in game.events("log") if each["kind"] == "trace_ended"}
    assert ends == {("kestrel-rio", "shed")}


@pytest.mark.long
def test_a_hellhound_is_waiting_after_down_and_up(game):
    keeper = game.up()
    play(game, "hellhound.txt")
    game.run("down")
    keeper.wait()
    game.up()
    (ambush,) = (each for each in play(game, "hellhound-next-night.txt") if each["kind"] == "ambush")
    assert (ambush["node"], ambush["turn"] > 86_400) == ("night-city", True)
