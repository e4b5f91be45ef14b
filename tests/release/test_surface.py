from pathlib import Path

import pytest

from netd.cli.output import data
from netwire.v1.gm_pb2 import PopupRequest
from netwire.v1.play_pb2 import LookRequest, Seat
from netwire.v1.prep_pb2 import Field
from netwire.v1.view_pb2 import Blank, Offer, Thing
from tests.release.surface import surface
from tests.table import open_net, starter


def test_nothing_that_was_released_is_gone():
    released = Path(__file__).with_name("surface.txt").read_text().splitlines()
    assert sorted(set(released) - set(surface())) == []


def test_json_gives_a_value_from_a_later_netd_as_its_number():
    assert [data(Offer(intent=each))["intent"] for each in (Offer.TAKE, 999)] == ["take", "999"]


def test_the_enums_of_the_first_release_gain_no_more_values():
    """Its clients fail on a value that they do not know, so a new one needs a new field, as `Offer.purpose` is."""
    enums = Thing.Kind, Field.Kind, PopupRequest.Action, LookRequest.Until, Seat.Role
    assert [len(each.keys()) for each in enums] == [16, 6, 5, 4, 5]  # only a join code opens the fifth role


@pytest.mark.parametrize(("rules", "form"), [("portfolio", Blank.LIST), ("palladium", Blank.PARTS)])
def test_later_values_are_sent_only_in_the_fields_that_the_first_clients_do_not_read(rules, form):
    with open_net(starter(rules)) as net:
        view = net.player("edger").view
    offers = [*view.offers, *view.unavailable]
    intents = {(each.purpose, each.intent) for each in offers}
    kinds = {(blank.form, blank.kind) for each in offers for blank in (each.blank, *each.blank.parts)}
    assert {(Offer.JACK_IN, Offer.JACK_IN), (Offer.OUTFIT, Offer.NONE)} <= intents
    assert {(Blank.CHOICE, Blank.CHOICE), (form, Blank.TEXT)} <= kinds
    assert max(intent for _, intent in intents) <= Offer.WATCH
    assert max(kind for _, kind in kinds) <= Blank.SYSTEM
