"""Seeded play must not change by accident.

After a change that means to alter it, record the logs afresh: pytest tests/golden -m "" --record
"""

from pathlib import Path

import pytest

from tests.golden.plays import PLAYS
from tests.rulesets.conftest import SHIPPED

LOGS = Path(__file__).parent / "logs"


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in (1, 2))])
@pytest.mark.parametrize("play", PLAYS)
@pytest.mark.parametrize("game", SHIPPED)
def test_play_is_as_recorded(game, play, seed, request):
    log, recorded = PLAYS[play](game, seed), LOGS / f"{game}-{play}-{seed}.log"
    if request.config.getoption("--record"):
        recorded.write_bytes(log.encode())
    assert log == recorded.read_bytes().decode()
