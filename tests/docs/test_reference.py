"""The generated pages are fresh, and the code has a sentence for all that they list."""

import pytest

from netd import reference, rules
from netd.reference import limits
from tests.processes import ROOT


def test_the_reference_is_fresh():
    written = {each.name: each.read_text("utf-8") for each in (ROOT / "docs/reference").iterdir()}
    fresh = reference.pages()
    stale = sorted(name for name in {*written, *fresh} if written.get(name) != fresh.get(name))
    assert stale == [], "Run: python -m netd.reference docs/reference"


@pytest.mark.parametrize("game", rules.shipped())
def test_every_kind_of_event_says_when_it_happens(game):
    assert [name for name, kind in rules.find(game).events.kinds().items() if not kind.help.endswith(".")] == []


@pytest.mark.parametrize("module", limits.MODULES)
def test_every_limit_has_a_sentence_with_its_value(module):
    told = {name: text for section in limits.sections(module).values() for name, text in section.items()}
    with_values = {name for name, text in told.items() if any(map(str.isdigit, text))}
    assert with_values == set(filter(str.isupper, vars(module)))
