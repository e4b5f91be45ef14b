"""The rule set's pages name every order, setting and effect."""

import re
from dataclasses import fields
from pathlib import Path

from netd.core.prep import Settings
from netd.rules.cp2020 import RULES
from netd.rules.cp2020.casting import effect_registry


def test_the_pages_leave_nothing_out():
    pages = "".join(each.read_text("utf-8") for each in (Path(__file__).parents[2] / "docs/games").glob("cp2020*.md"))
    settings = {each.name for each in fields(RULES.settings_shape)} - {each.name for each in fields(Settings)}
    words = {
        *settings,
        *RULES.verbs.listers,
        *RULES.gm_verbs.listers,
        *effect_registry.EFFECTS,
        *effect_registry.WHILE_UP,
    } - {"jack-out"}
    assert sorted(word for word in words if not re.search(f"(?m)(`|^ *){word}[` :]", pages)) == []
