"""For a slow test that is played in every game."""

import pytest

from tests.rulesets.conftest import SHIPPED


def long_except_in(*games):
    """Gives the test each game as `rules`. The suite plays these games, and CI plays them all."""
    return pytest.mark.parametrize(
        "rules", [pytest.param(each, marks=() if each in games else pytest.mark.long) for each in SHIPPED]
    )
