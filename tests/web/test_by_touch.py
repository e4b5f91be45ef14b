"""Each game, played on a small phone by touch alone.

For a longer hunt: NETD_RANDOM_GAMES=5 NETD_RANDOM_ORDERS=60 pytest tests/web/test_by_touch.py -m ""
"""

import os
import random
import re
from importlib import resources

import pytest

from netd import rules
from netwire.v1.view_pb2 import Offer
from tests.table import read_campaign, starter
from tests.web.thumb import Thumb, kind_of, touchable

GAMES = int(os.environ.get("NETD_RANDOM_GAMES", "1"))
ORDERS = int(os.environ.get("NETD_RANDOM_ORDERS", "6"))  # at home, and as many again in the Net
MOST_HINTS = 80
# The kinds of blank that each game must be seen to use. Between them they are all the kinds that there are.
BLANKS = {
    "cp2020": {"TEXT", "NUMBER", "CHOICE", "SYSTEM", "SQUARE"},
    "d20": {"TEXT", "CHOICE", "SYSTEM", "SQUARE"},
    "cybermaster": {"TEXT", "NUMBER", "SYSTEM"},
    "palladium": {"TEXT", "CHOICE", "SYSTEM", "PARTS"},
    "portfolio": {"TEXT", "NUMBER", "CHOICE", "SYSTEM", "LIST"},
}
STARTERS = [name for name in rules.names() if (resources.files("netd.topology") / name / "campaign.yaml").is_file()]
EACH_GAME = [pytest.param(name, marks=() if name == "portfolio" else pytest.mark.long) for name in STARTERS]


def sit_down(open_venue, name, seed):
    campaign = read_campaign(starter(name), seed)
    return campaign, Thumb(open_venue(campaign, seed), "edger", campaign.world, random.Random(seed))


def play_at_random(thumb, avoided):
    """A kind of blank that has not been tried comes first."""
    for _ in range(ORDERS):
        thumb.answer()
        if not (offers := [each for each in touchable(thumb.view) if each.purpose not in avoided]):
            return
        offers = [each for each in offers if kind_of(each) not in {"", *thumb.blanks}] or offers
        verb = thumb.rng.choice(sorted({each.line.split()[0] for each in offers}))
        thumb.give(thumb.rng.choice([each for each in offers if each.line.split()[0] == verb]))
    thumb.answer()


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("name", EACH_GAME)
def test_the_tutorial_is_finished_by_tapping_what_is_lit(open_venue, name, seed):
    campaign, thumb = sit_down(open_venue, name, seed)
    thumb.open_tab("log")  # the hint must lead back from any tab
    for _ in range(MOST_HINTS):
        thumb.answer()
        if thumb.view.scene.hint:
            thumb.follow_hint()
    files = campaign.preps["tutorial"].files
    prize = max(files, key=lambda file: file.value)
    assert not thumb.faults, "\n".join(sorted(thumb.faults))
    assert prize.id in thumb.view.files and not thumb.view.jacked_in
    assert any(file.text.strip() in page for file in files if file.text for page in thumb.pages), "a file is read whole"
    assert any("GAINED" in page and prize.name in page for page in thumb.pages)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("name", EACH_GAME)
def test_whatever_is_on_offer_can_be_done_by_touch(open_venue, name, seed):
    _, thumb = sit_down(open_venue, name, seed)
    deals = [(ware, deal) for ware in thumb.view.shop for deal in ware.deals if not deal.reason]
    thumb.buy(*thumb.rng.choice([each for each in deals if each[1].price <= thumb.view.money / 2]))
    assert thumb.spent
    play_at_random(thumb, [Offer.JACK_IN])
    for _ in range(ORDERS):  # what was done at home may stand in the way
        ways = {each.purpose: each for each in reversed(touchable(thumb.view))}
        if not thumb.view.jacked_in and (way := ways.get(Offer.JACK_IN) or ways.get(Offer.PREPARE)):
            thumb.give(way)
    play_at_random(thumb, [Offer.JACK_OUT])
    assert not thumb.faults, "\n".join(sorted(thumb.faults))
    assert seed or thumb.blanks >= BLANKS[name]


def test_no_screen_names_a_rule_set():
    screens = [file for file in resources.files("netd.screens").rglob("*") if file.suffix in (".js", ".css", ".html")]
    assert len(screens) > 20
    named = re.compile(rf"\b({'|'.join(rules.names())})\b", re.IGNORECASE)
    assert [file.name for file in screens if named.search(file.read_text("utf-8"))] == []
