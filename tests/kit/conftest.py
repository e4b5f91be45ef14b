import pytest

from netd.core import closures
from netwire.v1.internal_pb2 import Moment
from tests.kit.games import GAMES, campaign


@pytest.fixture(params=GAMES)
def rules(request):
    return request.param


@pytest.fixture
def net(open_net, rules):
    return open_net(campaign(rules))


@pytest.fixture
def downtime():
    """Sets what is `open`, whether lethal hits are spared, and who is `away`, while the pace stays as it is."""

    def set_up(net, *, open=(), spare=False, away=()):
        game = net.game
        homes = [each.home for each in game.ledger.runners.values()]
        more = Moment(open=open, passable=closures.passable(game.atlas, open, homes), spare=spare, away=away)

        def moment():
            found = type(game).moment(game)
            if not game.ledger.open:
                found.MergeFrom(more)
            return found

        game.moment = moment
        for runner in list(game.ledger.runners):  # a step at each runner's node, so that their views are drawn again
            net.gm("set notes " + str(more).replace("\n", " ") + ".", runner=runner)

    return set_up
