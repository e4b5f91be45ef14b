"""In random play of every game, each offer says what it is and what it will do.

For a longer hunt: NETD_RANDOM_GAMES=20 NETD_RANDOM_ORDERS=150 pytest tests/rulesets/test_offers.py
"""

import os
import random
import re
from collections import Counter

import pytest

from netwire.v1.view_pb2 import Blank, Offer, View
from tests.rulesets.random_play import RUNNERS, awaited, random_campaign
from tests.table import open_net, random_order, starter

GAMES = int(os.environ.get("NETD_RANDOM_GAMES", "1"))
ORDERS = int(os.environ.get("NETD_RANDOM_ORDERS", "36"))
SPENDING = ("purchase", "repair", "bill", "gift")
# Ids that are also the right English for their thing.
ENGLISH = re.compile(r"anti-\w+|(auto-)?re-rezz|one-use|hang-up|pseudo-intellect|jack-in|log-off|back-hack")
JOINED = re.compile(r"(?<![\w'-])[a-z][a-z0-9]*(?:[-_][a-z0-9]+)+(?![\w'-])")
CRON = re.compile(r"[\d*][\d*/,-]* [\d*][\d*/,-]* [\d*][\d*/,-]* [\d*]\S* [\d*]")


def blanks(offer):
    return [offer.blank, *offer.blank.parts] if offer.HasField("blank") else []


def shown_words(view):
    """All that a screen prints, but for the hint and the events."""
    for offer in (*view.offers, *view.unavailable):
        yield from (offer.label, *offer.facts, offer.warning, offer.confirm, offer.reason)
        for each in (each for blank in blanks(offer) for each in blank.details):
            yield from (each.name, each.text, each.kind, *each.facts, each.warning, each.confirm, each.reason)
    for each in (*view.shop, *view.loadout.items):
        yield from (each.name, each.text, each.kind, *each.facts)
    for section in view.sheet:
        yield section.title
        yield from (text for row in section.rows for text in (row.label, row.value, row.text))
    yield view.scene.title
    yield from (text for thing in view.scene.things for text in (thing.name, thing.text, *thing.tags))
    yield from (place.name for place in view.scene.places)


def raw_ids(view, world):
    ids = {*world.catalogue, *world.ldls, *world.forts, *world.flows, *view.files}
    ids |= {each.id for each in (*view.scene.things, *view.scene.places, *view.shop)}
    ids |= {row.thing for section in view.sheet for row in section.rows}
    for offer in view.offers:
        ids |= {*offer.line.split(), *offer.blank.choices}
    for text in set(shown_words(view)):
        raw = [word for word in JOINED.findall(text) if ("_" in word or word in ids) and not ENGLISH.fullmatch(word)]
        if raw or CRON.search(text):
            yield f"a raw id or a cron line in '{text}'"


def undescribed(view):
    deals = {deal.line: ware for ware in view.shop for deal in ware.deals if not deal.reason}
    charted = {system.id for system in view.chart.systems}
    for offer in (each for each in view.offers if each.group != Offer.TYPED):
        told = {each.id: each for each in offer.blank.details if not each.reason}
        for name in offer.blank.choices:
            found = told.get(name) or deals.get(f"{offer.line} {name}")
            on_the_chart = offer.blank.kind == Blank.SYSTEM and name in charted
            if not (on_the_chart or (found and found.name and (found.text or found.facts))):
                yield f"'{offer.line} {name}' is not described"
        if (start := told.get(offer.blank.preset)) and (start.price or start.warning):
            yield f"'{offer.line}' starts on a costly choice"


def faults(view, world):
    labels = Counter(each.label for each in (*view.offers, *view.unavailable))
    yield from (f"two offers are labelled '{label}'" for label, count in labels.items() if count > 1)
    if (asks := [bool(each.confirm) for each in view.offers]) != sorted(asks):
        yield "what cannot be undone is not last"
    for offer in view.offers:
        if offer.line.split()[0] in ("erase", "discard", "delete", "sell", "scrap", "abandon") and not offer.confirm:
            yield f"'{offer.line}' does not ask first"
    yield from raw_ids(view, world)
    yield from undescribed(view)


def price_shown(view, order):
    """What a screen would have said that this order costs."""
    for deal in (deal for ware in view.shop for deal in ware.deals if deal.line == order):
        return deal.price
    offer = max((each for each in view.offers if f"{order} ".startswith(f"{each.line} ")), key=lambda o: len(o.line))
    value = order.removeprefix(offer.line).strip()
    parts = zip(offer.blank.parts or [offer.blank], value.split(), strict=False)
    for form in (each for each in view.offers if each.line == offer.line and each.blank.parts):
        first, *rest = form.blank.parts  # a choice of several words, such as "zed money", tells which form it is
        if words := next((each for each in first.choices if " " in each and value.startswith(f"{each} ")), ""):
            offer, parts = form, zip(rest, value.removeprefix(words).split(), strict=False)
    chosen = sum(each.price for each in offer.blank.details if each.id == value)
    return offer.price + chosen + sum(blank.price * int(count) for blank, count in parts if blank.price)


def at_home_first(view, rng, count):
    """Left to chance, a runner would be in the Net before they had spent anything."""
    shown = [each for each in view.offers if each.group != Offer.TYPED]
    homely = [each for each in shown if each.group in (Offer.SHOP, Offer.WORKSHOP, Offer.LOADOUT)]
    return random_order(View(offers=homely if count < ORDERS // 3 and homely else shown), rng)


@pytest.mark.parametrize("seed", range(GAMES))
def test_every_offer_says_what_it_is_and_what_it_costs(rules, seed):
    rng, found, spent, counted = random.Random(seed), set(), 0, Counter()
    campaign = random_campaign(rules, rng)
    with open_net(campaign, seed) as net:
        seats = [net.player(name) for name in RUNNERS]
        for count in range(ORDERS):
            if not (due := awaited(seats)):
                break
            seat, view = rng.choice(list(due.items()))
            if view.HasField("question"):
                seat.answer(view.question.default)
                continue
            found.update(faults(view := seat.look(chart=True), campaign.world))
            seat.order(order := at_home_first(view, rng, count))
            if seat.view.money == view.money:
                continue
            moved = [each for each in net.fields("money_moved") if each.runner == seat.id]
            moved, counted[seat] = moved[counted[seat] :], len(moved)
            if (paid := -sum(each.amount for each in moved if each.reason in SPENDING and each.amount < 0)) > 0:
                spent += paid
                if float(paid) != pytest.approx(shown := price_shown(view, order)):
                    found.add(f"'{order}' showed a price of {shown}, and took {paid}")
    assert not found, "\n".join(sorted(found))
    assert spent or seed


def test_a_portfolio_is_picked_as_a_list_that_starts_as_it_is():
    with open_net(starter("portfolio")) as net:
        edger = net.player("edger")
        blank = edger.offer("ready").blank
        assert (blank.form, blank.preset.split()) == (Blank.LIST, edger.sheet.portfolio)
        assert blank.most == edger.view.loadout.capacity


def test_the_check_knows_a_raw_id_and_a_cron_line_when_it_sees_one():
    campaign = random_campaign("cp2020", random.Random(0))
    with open_net(campaign) as net:
        view = net.player("edger").look(chart=True)
    view.offers.add(line="x", label="Go to night-city", facts=["on '0 3 * * *'"], blank=Blank(choices=["y"]))
    view.offers.add(line="erase", label="Go to night-city")
    assert set(faults(view, campaign.world)) == {
        "a raw id or a cron line in 'Go to night-city'",
        "a raw id or a cron line in 'on '0 3 * * *''",
        "two offers are labelled 'Go to night-city'",
        "what cannot be undone is not last",
        "'erase' does not ask first",
        "'x y' is not described",
    }
