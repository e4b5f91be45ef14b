"""Seeded plays of every game, each written out as text: the GM's log, and a digest of all that the players saw."""

import hashlib
import random

from jackin import Errand, run_errand
from jackin.directives import read_script
from jackin.narration import Narrator
from jackin.screen import EventScreen
from netd.campaign.load import load
from netd.sim.moves import play_at_random
from netwire.v1.view_pb2 import View
from tests.rulesets import random_play
from tests.table import open_net, read_campaign, starter

ERRANDS = [
    Errand("kestrel-rio", temperament="reckless"),
    Errand("kestrel-nc", "remote", temperament="steady"),
    Errand("night-city", "packet", temperament="cautious", turns=700),
]


def demo(rules, seed):
    """With seed 0 it has the starter's own dice, and goes as its script is written."""

    async def play():
        narrator = Narrator(seat.sdk, EventScreen(lambda event: None), net.sdk)
        await narrator.begin()
        await (narrator.improvise if seed else narrator.play)(steps)

    steps = read_script((starter(rules) / "demo.txt").read_text("utf-8-sig"))
    with open_net(starter(rules), seed or load(starter(rules)).world.seed) as net:
        seat = net.player("edger")
        net.run(play)
        return written(net, [seat])


def bot(rules, seed):
    with open_net(starter(rules), seed) as net:
        seat = net.player("edger")
        net.run(run_errand, seat.sdk, ERRANDS[seed % len(ERRANDS)])
        return written(net, [seat])


def simulator(rules, seed):
    campaign = read_campaign(starter(rules), seed)
    with open_net(campaign, seed) as net:
        seats = [net.player(name) for name in sorted(campaign.sheets)[:2]]
        net.run(play_at_random, campaign.world, net.sdk, [seat.sdk for seat in seats], random.Random(seed), 30)
        return written(net, seats)


def loadouts(rules, seed):
    """Two runners with random gear, and a meddling GM. Every view on the way is in the digest."""
    rng, seen = random.Random(seed), []
    campaign = random_play.random_campaign(rules, rng)
    with open_net(campaign, seed) as net:
        seats = [net.player(name) for name in random_play.RUNNERS]
        random_play.play(net, seats, rng, campaign.world, meddling=0.15, witness=seen.append)
        return written(net, seats, seen)


PLAYS = {play.__name__: play for play in (demo, bot, simulator, loadouts)}


def written(net, seats, views=()):
    lines = []
    for event in net.log():
        data = "".join(f" {key}={value!r}" for key, value in sorted(event.data.items()))
        kind = event.kind + "!" * event.loud + "~" * event.echo
        lines.append(f"{event.turn} {event.node} {kind} [{event.runner}]{data} {event.text!r}")
    shown = [*views, *(seat.view for seat in seats)]
    drawn = [View(scene=each.scene, sheet=each.sheet, offers=each.offers, verbs=each.verbs) for each in shown]
    lines.append(f"views: {digest(drawn)}")
    lines += [f"read by {seat.id}: {digest(seat.events())}" for seat in seats]
    return "\n".join(lines) + "\n"


def digest(messages):
    return hashlib.sha256(b"".join(each.SerializeToString(deterministic=True) for each in messages)).hexdigest()[:16]
