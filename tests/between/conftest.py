from contextlib import ExitStack

import pytest

from tests.between.webhook import open_webhook
from tests.kit.games import GAMES

ONE_AND_THE_LONG = [pytest.param(each, marks=[pytest.mark.long] * (each != "palladium")) for each in GAMES]


@pytest.fixture
def new_hook(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ExitStack() as stack:
        yield lambda: stack.enter_context(open_webhook())


@pytest.fixture
def hook(new_hook):
    return new_hook()
