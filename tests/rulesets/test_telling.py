"""Every game says what happened, and teaches by pointing."""

import random
import re
from itertools import groupby

import pytest

from netwire.v1.view_pb2 import Roll
from tests.rulesets import random_play
from tests.table import open_net, read_campaign, starter

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in (1, 2))]


def untold(events):
    """The rolls that have no sentence after them, as a client would look for it."""
    for _, in_turn in groupby(events, lambda event: event.turn):
        waiting = []
        for event in in_turn:
            if event.HasField("roll"):
                waiting.append(event)
            elif event.fold:
                waiting = [roll for roll in waiting if roll.fold != event.fold]
        yield from (roll.text for roll in waiting)


def raw_ids(texts, campaign):
    """Only ids with a hyphen can be told from words. Those that are part of a name are not raw."""
    world = campaign.world
    files = [file for prep in campaign.preps.values() for file in getattr(prep, "files", ())]
    ids = {*world.ldls, *world.forts, *world.catalogue, *world.flows, *(file.id for file in files)}
    for text in texts:
        words = re.findall(r"(?<![\w-])[a-z0-9]+(?:-[a-z0-9]+)+(?![\w-])", text)
        if any(word in ids - {"re-rezz"} or re.match(r"(gate|ice|packet|trace)-", word) for word in words):
            yield text


def play_at_random(rules, seed):
    rng = random.Random(seed)
    campaign = random_play.random_campaign(rules, rng)
    with open_net(campaign, seed) as net:
        seats = [net.player(name) for name in random_play.RUNNERS]
        random_play.play(net, seats, rng, campaign.world, meddling=0.1, orders=50)
        return campaign, [seat.events() for seat in seats]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
def test_every_roll_has_its_sentence_and_no_sentence_has_a_raw_id(rules, seed):
    campaign, feeds = play_at_random(rules, seed)
    assert any(event.HasField("roll") for events in feeds for event in events)
    for events in feeds:
        assert list(untold(events)) == []
        # What players type, in an order or in a file, is theirs.
        worded = [event.text for event in events if event.kind not in ("refused", "file_read")]
        assert list(raw_ids(worded, campaign)) == []


def follow_hints(seat, campaign):
    """Gives only the order that each hint points at, until there is no hint."""
    view = seat.view
    for _ in range(80):
        scene = view.scene
        if not scene.hint:
            return
        meant = [each for each in view.offers if each.line == scene.hint_offer]
        assert any(scene.hint_value in each.blank.choices or not scene.hint_value for each in meant), scene.hint
        assert not re.search(r"(?<!\w)'\w", scene.hint) and not list(raw_ids([scene.hint], campaign))
        view = seat.order(f"{scene.hint_offer} {scene.hint_value}")
    raise AssertionError(f"The hints go round in a circle: {view.scene.hint}")


@pytest.mark.parametrize("seed", SEEDS)
def test_following_the_hints_finishes_the_tutorial(rules, seed):
    campaign = read_campaign(starter(rules), seed)
    prize = max(campaign.preps["tutorial"].files, key=lambda file: file.value)
    with open_net(campaign, seed) as net:
        edger = net.player("edger")
        assert edger.view.scene.gauges
        follow_hints(edger, campaign)
        events = edger.events()
        assert prize.id in edger.view.files and not edger.jacked_in and net.log("remote")
    assert list(untold(events)) == []
    [summary] = [event.page for event in events if event.kind == "run_summary"]
    assert summary.sections[0].title == "Gained"
    assert f"The file {prize.name}" in [row.label for row in summary.sections[0].rows]
    written = {file.name: file.text.strip() for file in campaign.preps["tutorial"].files}
    pages = [event.page for event in events if event.kind == "file_read"]
    assert pages and all(written[page.title] == page.text for page in pages)
    assert Roll.GOOD in [event.roll.tone for event in events] or rules == "cybermaster"  # whose rolls add up
