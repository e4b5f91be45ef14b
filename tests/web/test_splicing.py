"""Rewriting YAML changes the lines that must change, and no others."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netd.campaign.document import parse
from netd.campaign.splicing import rewrite

WRITTEN = """\
# The head comment.
name:   "Old Bank"   # as on the sign
code: 0451
opens: 22:30

# Drawn on a napkin.
map: |  # north is up
  ###
  #.#

files:
- name: Ledger  # the prize
  lock: 3
  # between the files
- {name: Memo,   lock: 1}
programs: [one, two]  # cheap ones
# The foot comment.
"""


def data_of(text):
    return parse(text.encode(), "test.yaml").data or {}


def changed(change, text=WRITTEN):
    data = data_of(text)
    change(data)
    return rewrite(text, data)


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda data: data.update(name="New: Bank"), 'name:   "Old Bank"', "name: 'New: Bank'"),
        (lambda data: data.update(map="###\n#G#\n"), "#.#", "#G#"),
        (lambda data: data.update(code="a\nb\n"), "code: 0451", "code: |\n  a\n  b"),
        (lambda data: data.update(cpus=2), "ones\n", "ones\ncpus: 2\n"),
        (lambda data: data.pop("opens"), "opens: 22:30\n", ""),
        (lambda data: data["programs"].append("three"), "two]", "two, three]"),
        (lambda data: data["programs"].pop(0), "one, ", ""),
        (lambda data: data["programs"].pop(), ", two", ""),
        (lambda data: data["files"][0].update(lock="4"), "lock: 3", "lock: 4"),
        (lambda data: data["files"][1].update(lock="2"), "lock: 1", "lock: 2"),
        (lambda data: data["files"][0].update(at="b2"), "lock: 3\n", "lock: 3\n  at: b2\n"),
        (lambda data: data["files"].pop(), "- {name: Memo,   lock: 1}\n", ""),
        (lambda data: data["files"].pop(0), "- name: Ledger  # the prize\n  lock: 3\n", ""),
        (lambda data: data["files"].append({"name": "Map"}), "lock: 1}\n", "lock: 1}\n- {name: Map}\n"),
    ],
)
def test_one_change_touches_one_place(change, old, new):
    assert changed(change) == WRITTEN.replace(old, new)


def test_what_an_alias_repeats_can_be_changed_in_either_place():
    text = "a: &guard {ice: dog}\nb: *guard  # the same\n"
    assert (
        rewrite(text, {"a": {"ice": "dog"}, "b": {"ice": "cat"}}) == "a: &guard {ice: dog}\nb: {ice: cat}  # the same\n"
    )
    assert data_of(rewrite(text, {"a": {"ice": "cat"}, "b": {"ice": "dog"}})) == {
        "a": {"ice": "cat"},
        "b": {"ice": "dog"},
    }


@pytest.mark.parametrize("wanted", [{"b": {"ice": "dog"}}, {"a": {"ice": "dog"}, "b": {"hint": "woof"}}])
def test_a_change_that_an_anchor_forbids_is_refused(wanted):
    with pytest.raises(ValueError, match="anchor"):
        rewrite("a: &guard {ice: dog}\nb:\n  <<: *guard\n", wanted)


_keys = st.sampled_from(["name", "map", "files", "programs", "#", "a: b", "-", "0451", "щит"])
_words = st.text(" \n#:-,[]{}'\"|>&*~?abé", max_size=8)
_values = st.recursive(
    _words, lambda nested: st.lists(nested, max_size=3) | st.dictionaries(_keys, nested, max_size=3), max_leaves=8
)


@settings(max_examples=40)
@given(st.lists(st.dictionaries(_keys, _values, min_size=1, max_size=4), min_size=2, max_size=2))
def test_any_data_can_be_spliced_in_and_the_outer_comments_stay(versions):
    text = WRITTEN
    for wanted in versions:
        text = rewrite(text, wanted)
        assert data_of(text) == wanted
        assert "# The head comment." in text
        assert "# The foot comment." in text
