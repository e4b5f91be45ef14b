import pytest

from tests.kit.games import GAMES, campaign


@pytest.fixture(params=GAMES)
def rules(request):
    return request.param


@pytest.fixture
def net(open_net, rules):
    return open_net(campaign(rules))


@pytest.fixture
def downtime():
    """Goes to the downtime pace, with what is `open`, and with lethal hits landing unless they are spared."""

    def begin(net, *, open=("all",), spare=False):
        net.clock(pace="downtime", open=open or ["all"], lethal=not spare, away_s=0)

    return begin
