"""How many calls it takes to find a runner down their line."""

import pytest

import jackin
from netwire import rpcs
from netwire.invites import read_invite
from netwire.v1.play_pb2 import LookRequest, OrderRequest
from netwire.wire import Unreachable

LONG_WAY = ["north", "east", "far", "mid"]


@pytest.fixture
def relays(net, edger, monkeypatch):
    """The nodes that are relayed to, once the runner has gone the long way round to the neighbour of their home."""
    for city in LONG_WAY:
        edger.order(f"hop {city}")
    called, call = [], net.net.wire.call

    async def noting(address, rpc, request, key):
        called.extend([address] * (rpc is rpcs.RELAY))
        return await call(address, rpc, request, key)

    monkeypatch.setattr(net.net.wire, "call", noting)
    return called


def test_a_line_that_leads_in_a_circle_is_followed_once(net, edger, relays):
    net.clock(pace="paused")
    edger.order("hop home")
    net.advance("1s")
    relays.clear()
    assert edger.view.in_transit
    assert relays == LONG_WAY


def test_a_lost_node_is_tried_again_by_its_neighbour_alone(net, edger, relays):
    net.net.kill("mid")
    net.net.lost.add("mid")
    edger.sdk.patience_s = 0
    with pytest.raises(Unreachable, match="mid is lost") as raised:
        edger.look(until=jackin.NOW)
    assert relays == LONG_WAY
    assert raised.type is Unreachable


def test_a_brief_order_is_answered_without_a_scene(net, edger):
    def give(text):
        request = OrderRequest(text=text, look=LookRequest(brief=True))
        return net.run(net.net.wire.call, "home", rpcs.ORDER, request, read_invite(net.invite("edger").invite).key)

    done, refused = give("hop mid"), give("hop far-away")
    assert (done.at, done.refusal, edger.at) == ("mid", "", "mid")
    assert "not on offer" in refused.refusal
    assert not any(each.HasField("scene") or each.offers or each.sheet for each in (done, refused))
