from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck, settings

from tests import processes, table

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="Record the golden logs afresh.")


@pytest.fixture
def open_net():
    """Opens Nets in memory, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda campaign, seed=1: stack.enter_context(table.open_net(campaign, seed))


@pytest.fixture
def open_campaign(tmp_path):
    """Writes campaigns to run as real processes, and ends those after the test."""
    with ExitStack() as stack:
        yield lambda world=None, name="game": stack.enter_context(closing(processes.Campaign(tmp_path / name, world)))
