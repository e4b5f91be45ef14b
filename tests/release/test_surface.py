from pathlib import Path

from netd.cli.output import data
from netwire.v1.view_pb2 import Offer
from tests.release.surface import surface


def test_nothing_that_was_released_is_gone():
    released = Path(__file__).with_name("surface.txt").read_text().splitlines()
    assert sorted(set(released) - set(surface())) == []


def test_json_gives_a_value_from_a_later_netd_as_its_number():
    assert [data(Offer(intent=each))["intent"] for each in (Offer.TAKE, 999)] == ["take", "999"]
