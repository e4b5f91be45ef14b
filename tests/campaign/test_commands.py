"""Making and checking a campaign from the command line."""

import json

import pytest

from netd.campaign.load import load
from tests.net.world import WORLD, world


def test_init_gives_each_campaign_a_secret_seed_unless_told_one(open_campaign):
    game = open_campaign()
    for name, flags in (("a", ()), ("b", ()), ("c", ("--seed", 7))):
        game.run("init", name, "--rules", "Palladium", *flags)
    a, b, c = (load(game.folder / name).world for name in "abc")
    assert (a.rules, c.seed) == ("palladium", "7")
    assert a.seed != b.seed


def test_init_writes_over_nothing(open_campaign):
    game = open_campaign(WORLD)
    assert "not an empty folder" in game.refusal("init", ".")
    assert "Did you mean 'cp2020'?" in game.refusal("init", "new", "--rules", "cp2021")
    assert [each.name for each in game.folder.iterdir()] == ["campaign.yaml"]


def test_check_lists_the_systems_and_starts_nothing(open_campaign):
    game = open_campaign(WORLD)
    assert game.json("check")["systems"] == [*WORLD["ldls"], *WORLD["forts"]]
    assert not (game.folder / "state").exists()


@pytest.mark.long
def test_prep_with_a_mistake_fails_check_and_never_starts(open_campaign):
    game = open_campaign(world(forts__shop__city="hoem"))
    checked = game.attempt("check", "--json")
    (finding,) = json.loads(checked.stdout)["findings"]
    assert (checked.returncode, finding["text"]) == (1, "There is no LDL 'hoem'. Did you mean 'home'?")
    assert f"campaign.yaml:{finding['line']}: " in game.refusal("up", "--port", "0")
    assert not (game.folder / "state").exists()


@pytest.mark.long
def test_up_makes_a_campaign_from_the_starter_beside_what_is_there(open_campaign):
    game = open_campaign()
    game.folder.mkdir()
    (game.folder / "notes.txt").write_text("mine")
    try:
        game.run("up", "--port", "0", "--detach")
        nodes = {each["id"]: each for each in game.json("status")["nodes"]}
    finally:
        assert game.json("down") == {"stopped": True}
    assert sorted(each.name for each in game.folder.iterdir()) == ["campaign", "notes.txt"]
    assert (nodes["vault"]["state"], nodes["vault"]["pid"]) == ("offline", None)
    pids = [each["pid"] for each in nodes.values() if each["state"] == "online"]
    assert len(set(pids)) == len(pids) >= 36 + 12
