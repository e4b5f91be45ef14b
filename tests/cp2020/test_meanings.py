"""The editor of programs and the reference can explain every word that a program is written in."""

from netd.rules.cp2020.authoring import meanings
from netd.rules.cp2020.casting import effect_registry


def test_every_effect_has_a_meaning():
    assert set(meanings.EFFECTS) == {*effect_registry.EFFECTS, *effect_registry.WHILE_UP}
