"""Each game's reference names all its orders and settings, and its page's changed rulings are real ones."""

import re
from dataclasses import fields
from pathlib import Path

import pytest
import yaml

from netd.rules import find, shipped
from tests.table import read_campaign

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", shipped())
def test_the_reference_leaves_nothing_out(name):
    rules = find(name)
    pages = "".join((DOCS / f"reference/{each}.md").read_text("utf-8") for each in (name, "prep"))
    words = {each.name for each in fields(rules.settings_shape)} | {*rules.verbs.listers, *rules.gm_verbs.listers}
    assert sorted(word for word in words if f"`{word}`" not in pages) == []


@pytest.mark.parametrize("name", shipped())
def test_each_value_of_the_first_release_is_accepted_and_is_not_the_default(name):
    def settings(given):
        return read_campaign({"rules": name, "ldls": {"home": {}}, "settings": given}, 1).world.settings

    changes = (DOCS / f"games/{name}.md").read_text("utf-8").split("## Changed since the first release")[1]
    rows = re.findall(r"(?m)^\| `(\w+)`(?:, under `(\w+)`)?.*\| `(.*)` \|$", changes)
    assert len(rows) == changes.count("\n| `") > 0
    usual = settings({})
    for key, group, value in rows:
        given = {key: yaml.safe_load(value)}
        assert settings({group: given} if group else given) != usual, key


def test_the_reference_has_the_figures_of_the_stock_decks():
    page = (DOCS / "reference/cp2020.md").read_text("utf-8")
    assert "| `elysia` | SGI Elysia | 4260 | 20 | 3 | 5 | desktop |" in page


@pytest.mark.parametrize("name", ["portfolio", "palladium"])
def test_a_page_s_sample_campaign_passes_the_check(name):
    (sample,) = re.findall(r"(?s)```yaml\n(.*?)```", (DOCS / f"games/{name}.md").read_text("utf-8"))
    assert read_campaign(yaml.safe_load(sample), 1).warnings == []
