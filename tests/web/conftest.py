import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.web import browsing, campaigns

CLOSERS = ("[aria-label=Dismiss]", ".dialog [aria-label=Close]")


@pytest.fixture(scope="session")
def browser():
    if not browsing.find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH: apt-get install chromium")
    with browsing.open_browser() as browser:
        yield browser


@pytest.fixture
def open_venue(browser, monkeypatch):
    monkeypatch.setattr("netd.core.limits.IDLE_SCREEN_S", 0.05)  # tests wait for screens to show the latest stamp
    with ExitStack() as stack:
        yield lambda *args, **keywords: stack.enter_context(browsing.open_venue(browser, *args, **keywords))


@pytest.fixture(scope="module")
def shared_venue(browser, tmp_path_factory):
    """One Net for a module, so that its pages load once."""
    with browsing.open_venue(browser, campaigns.write(tmp_path_factory.mktemp("venue")), editable=True) as venue:
        yield venue


@pytest.fixture
def net(shared_venue):
    """The shared Net in its turn 1. After the test it is rewound, and its clock is set as it was."""
    net = shared_venue.net
    net.advance("1s")
    yield net
    net.clock(pace="table", timer_s=0, ration=-1, ask_lethal=False, away_s=0, rate=1, open=["all"], lethal=False)
    net.rewind(net.turn)
    assert not shared_venue.complaints


@pytest.fixture(scope="module")
def shared_gm(shared_venue):
    return shared_venue.gm()


@pytest.fixture
def gm(shared_gm, net):
    """The GM's screen at its first tab, with nothing inspected and no notices."""
    expect(shared_gm.locator(f"main[data-era='{net.game.era}']")).to_have_attribute("data-turn", str(net.turn))
    browsing.press_all(shared_gm, "button[data-tab=net]", "[aria-label='Stop inspecting']", *CLOSERS)
    return shared_gm


@pytest.fixture(scope="module")
def shared_phone(shared_venue):
    return browsing.Phone(shared_venue, "edger")


@pytest.fixture
def phone(shared_phone, net):
    """Edger's screen, at its first tab, with nothing chosen and no notices."""
    shared_phone.caught_up()
    browsing.press_all(shared_phone.page, "button[data-tab=scene]", "[aria-label='Let go']", *CLOSERS)
    return shared_phone
