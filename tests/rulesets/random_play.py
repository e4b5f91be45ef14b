"""Runners with random loadouts, and the GM, give random offered orders."""

import yaml

from netd.campaign.load import load
from tests.rulesets.loadouts import LOADOUTS, within_capacity
from tests.table import random_order, read_campaign, starter

ORDERS = 70
RUNNERS = ("edger", "rival")


def random_campaign(rules, rng):
    folder = starter(rules)
    known = read_campaign(folder, 1)
    world = known.world
    files = {"forts/drawn.yaml": known.rules.generate(rng.randrange(11), rng, world) | {"city": "night-city"}}
    entries = ["drawn", rng.choice([name for name, fort in world.forts.items() if not fort.popup])]
    edger = yaml.safe_load((folder / "runners" / "edger.yaml").read_text("utf-8")) | {"entries": entries}
    for name in RUNNERS:
        files[f"runners/{name}.yaml"] = edger | {"name": name.title()} | LOADOUTS[rules](rng, world)
    return load(folder, {name: yaml.safe_dump(data).encode() for name, data in files.items()})


def awaited(seats):
    """The views of the living who can give an order now. There must be one: the clock has done all that it can."""
    views = {seat: seat.view for seat in seats}
    asked = {seat: view for seat, view in views.items() if view.HasField("question")}
    due = asked or {seat: view for seat, view in views.items() if view.due and not view.dead}
    assert due or all(view.dead for view in views.values()), "everybody is stuck"
    return due


def meddle(net, seat, rng):
    """The GM gives one of the orders on offer for this runner, or for the system that they are in."""
    if net.status().questions or seat.view.in_transit:
        return
    where = rng.choice([{"runner": seat.id}, {"system": seat.at}])
    view = net.inspect(**where)
    net.gm(random_order(view, rng), **where)


def play(net, seats, rng, world, meddling, witness=lambda view: None, orders=ORDERS):
    for _ in range(orders):
        if rng.random() < meddling:
            meddle(net, rng.choice(seats), rng)
        if not any(seat.jacked_in for seat in seats) and rng.random() < 0.2:
            net.jump(rng.choice(["10m", "1d"]))
        if not (due := awaited(seats)):
            return
        seat, view = rng.choice(list(due.items()))
        witness(view)
        if view.HasField("question"):
            view = seat.answer(rng.choice(view.question.choices))
        else:
            view = seat.order(random_order(view, rng))
        assert view.in_transit or within_capacity(world, seat.sheet)
