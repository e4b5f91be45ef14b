import pytest
import yaml

from tests.net.world import world


@pytest.fixture
def story(open_net):
    """Opens the small Net with these triggers, which are YAML, and any other changes."""
    return lambda triggers="{}", **changes: open_net(world(triggers=yaml.safe_load(triggers), **changes))
