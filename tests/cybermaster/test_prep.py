"""What a GM writes or generates, the starter, and play at random."""

import random
import re
from pathlib import Path

import pytest
import yaml

import jackin
from netd.campaign.document import CampaignError
from netd.rules.cybermaster import RULES
from tests.cybermaster.runs import begin, campaign, safe
from tests.table import read_campaign, starter


@pytest.fixture(scope="module")
def world():
    return read_campaign(campaign(), 1).world


@pytest.mark.parametrize(
    ("prep", "message"),
    [
        ({"node": {"lookouts": ["zombie"]}}, "may not stand outside"),
        ({"node": {"gate": ["fire-wall"]}}, "is no code gate"),
        ({"node": {"patrols": ["trigerman"]}}, "Did you mean 'triggerman'"),
        ({"node": safe(ice=["rex"])}, "is no wall or code gate"),
        ({"node": {"data_forts": {"inside": {}, "safe": {}}}}, "another name"),
        ({"node": {"data_forts": {}}}, "no data fort 'safe'"),
        ({"guy": {"loaded": ["worm", "grub", "dwarf", "krash", "shaka"]}}, "runs 4 programs"),
        ({"guy": {"deck": "", "loaded": ["worm"]}}, "need a deck"),
        ({"programs": {"mine": {"like": "rex", "subroutines": ["brian"]}}}, "not 'brian'"),
    ],
)
def test_a_mistake_is_named(prep, message):
    with pytest.raises(CampaignError, match=message):
        read_campaign(campaign(**prep), 1)


def test_an_open_layer_2_and_early_black_ice_are_doubted():
    loaded = read_campaign(campaign(node=safe(inside=["zombie"]) | {"difficulty": 4, "gate": ["filter"]}), 1)
    assert ["walk straight in" in str(each) or "difficulty 5" in str(each) for each in loaded.warnings] == [True, True]


def test_a_gm_replaces_a_table_and_adds_ice(open_net):
    prep = {"settings": {"manoeuvres": {1: 100}}, "programs": {"Big Rex": {"like": "rex", "power": 4}}}
    _, guy = begin(open_net, node={"sentries": ["big-rex"]}, **prep)
    guy.order("fight big-rex", dice=[1])
    assert (len(guy.events("ice_broken")), guy.sheet.spent) == (1, 4)


def test_generated_nodes_pass_check_and_grow_with_difficulty(world):
    forts = {
        f"d{level}-{seed}": {"city": "far", **RULES.generate(level, random.Random(seed), world)}
        for level in range(11)
        for seed in range(3)
    }
    loaded = read_campaign(campaign(forts=forts), 1)
    assert loaded.warnings == []
    for name, prep in forts.items():
        level, node = prep["difficulty"], RULES.build(loaded.preps[name], loaded.world)
        black = sum(world.catalogue[ice.program].black for ice in node.ice)
        assert (bool(black), len(node.ice) - black) == (level >= 5, max(level, 2) if level else 0)
        assert (len(node.files), len(node.operations)) == (max(1, level), level)


def test_a_bot_robs_the_tutorial_and_is_given_hints(open_net):
    net = open_net(starter("cybermaster"))
    edger = net.player("edger")
    bot = jackin.Bot(edger.sdk, "steady")
    net.run(bot.reach, "tutorial")
    assert edger.view.scene.hint_offer == "break gate with codecracker"
    net.run(bot.take, "exam-answers")
    net.run(bot.operate, "school-bell")
    net.run(bot.quit)
    assert (list(edger.view.files), edger.jacked_in, len(net.log("remote"))) == (["exam-answers"], False, 1)


def test_the_manual_is_true(open_net):
    page = (Path(__file__).parents[2] / "docs/games/cybermaster.md").read_text("utf-8")
    node, sheet, gear = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    prep = {"rules": "cybermaster", "ldls": {"night-city": {}}, "programs": gear}
    assert read_campaign(prep | {"forts": {"node": node}, "runners": {"fox": sheet}}, 1).warnings == []
    edger = open_net(starter("cybermaster")).player("edger")
    for order in re.findall(r"```text\n(.*?)```", page, re.DOTALL)[0].splitlines():
        edger.order(order)
    assert list(edger.view.files) == ["exam-answers"]
