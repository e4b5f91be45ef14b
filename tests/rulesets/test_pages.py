"""Each rule set's page names every order and setting that it adds to those of the game that it is built on."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from netd.core.prep import Settings
from netd.rules import find


def words(rules):
    return {each.name for each in fields(rules.settings_shape)} | {*rules.verbs.listers, *rules.gm_verbs.listers}


@pytest.mark.parametrize(
    ("name", "base"), [("d20", "cp2020"), ("cybermaster", ""), ("portfolio", ""), ("palladium", "")]
)
def test_the_page_leaves_nothing_out(name, base):
    page = (Path(__file__).parents[2] / "docs/games" / f"{name}.md").read_text("utf-8")
    inherited = words(find(base)) if base else {each.name for each in fields(Settings)}
    assert [
        word for word in sorted(words(find(name)) - inherited) if not re.search(f"(`|    ){word}[` \n]", page)
    ] == []
