"""Reading rolls, sheets and scenes, and counting the catalogue entries that tests play."""

import inspect
import re
from pathlib import Path

import pytest

from netd.campaign.document import CampaignError
from netd.campaign.load import load_text
from tests.table import Refusal


def merged(campaign, more):
    """A campaign with more entries under its top keys."""
    return campaign | {key: campaign.get(key, {}) | value for key, value in (more or {}).items()}


def manual_campaigns(page):
    """The YAML examples of a page of the manual, loaded."""
    text = (Path(__file__).parents[1] / "docs/games" / f"{page}.md").read_text("utf-8")
    return [load_text(block) for block in re.findall(r"(?s)```yaml\n(.*?)```", text)]


def mistakes_in(text):
    """A campaign's errors and warnings."""
    try:
        return load_text(text).warnings
    except CampaignError as error:
        return error.findings


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def refusal(seat, order):
    with pytest.raises(Refusal) as refused:
        seat.order(order)
    return str(refused.value)


def rolls(net, about):
    return [event.roll for event in net.log("roll") if about in event.text]


def parts(roll):
    return {part.label: part.value for part in roll.parts}


def dice(roll):
    return [part.label for part in roll.parts if part.label[0] == "d" and part.label[1:].isdecimal()]


def row(seat, label):
    return next(each.value for section in seat.view.sheet for each in section.rows if each.label == label)


def things(seat):
    return {thing.id: thing for thing in seat.view.scene.things}


def packet_passing(net, flow, source):
    """Edger jacks in and waits for a packet. Gives her seat, and the packet's id if she can see it."""
    edger = net.player("edger")
    edger.order("jack in")
    net.gm(f"send {flow}", system=source)
    edger.order("wait 10")
    return edger, next((thing.id for thing in edger.view.scene.things if thing.kind == thing.PACKET), "")


class Plays:
    """A decorator that runs `test(open_net, entry, ...)` once for each entry, and keeps count of the entries.

    A keyword's name is an entry, and its value is the test's further argument, or a tuple of them.
    """

    def __init__(self):
        self.entries = set()

    def __call__(self, *entries, **figures):
        cases = {name.replace("_", "-"): value for name, value in figures.items()}
        self.entries.update(entries, cases)

        def parametrize(test):
            if not cases:
                return pytest.mark.parametrize("entry", entries)(test)
            names = list(inspect.signature(test).parameters)[1:]
            rows = [(entry, *value) if len(names) > 2 else (entry, value) for entry, value in cases.items()]
            return pytest.mark.parametrize(names, rows, ids=list(cases))(test)

        return parametrize
