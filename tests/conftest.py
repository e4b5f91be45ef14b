import gc
from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck, settings

from netd.node import GC_THRESHOLD
from tests import processes, table

# These have the slowest files. The run ends with quick ones, so that no worker waits long for another.
SLOW_FOLDERS = {"clients", "faults", "generating", "golden", "hosting", "net", "release", "rulesets", "web"}

gc.set_threshold(GC_THRESHOLD)  # as netd's own processes do
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="Record the golden logs afresh.")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)
    gc.freeze()  # the modules and the tests last to the end, so the collector need not look through them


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
