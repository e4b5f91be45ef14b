"""The Four Cities."""

import pytest

from tests.table import Refusal, open_net, starter


def test_the_four_cities_are_joined_for_two_hours_a_day():
    with open_net(starter("palladium")) as net:
        edger = net.player("edger")
        edger.order("jack in")
        with pytest.raises(Refusal):
            edger.order("route lone-star")
        edger.order("jack out")
        net.jump("23:58")
        edger.order("jack in; route iron-heart; route free-quebec; route lone-star")
        assert edger.at == "lone-star"
        edger.order("wait 5m")
        assert (edger.jacked_in, edger.view.time) == (False, "2388-05-05 00:00:00")
