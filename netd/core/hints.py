"""Teaching by pointing. The hint is the first tip that is not yet done, and that has one of its orders on offer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase

from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.prep import Fort, Tip
from netd.core.shapes import Problem, unknown_name
from netd.core.state import Runner
from netwire.v1.view_pb2 import Offer, Scene

_QUOTED = re.compile(r"(?<!\w)'([^';]+)[^']*'")


def give(here: AnyHere, runner: Runner, scene: Scene, offers: Sequence[Offer]) -> None:
    """With no tip to give, a hint that is on the scene already points at the first order that it quotes."""
    for tip in _tips(here, runner):
        if _mark(here, tip) not in runner.taught and (not tip.orders or _point(scene, tip.orders, offers)):
            scene.hint = tip.text
            return
    if scene.hint:
        _point(scene, _QUOTED.findall(scene.hint), offers)


def _tips(here: AnyHere, runner: Runner) -> Iterator[Tip]:
    if runner.jacked_in and isinstance(here.prep, Fort):
        yield from here.prep.tips
    yield from here.rules.tips(here, runner)


def _point(scene: Scene, orders: Iterable[str], offers: Sequence[Offer]) -> bool:
    for order in (" ".join(each.casefold().split()) for each in orders):
        stem, _, value = order.rpartition(" ")
        for offer in offers:
            if offer.HasField("blank"):
                if offer.line == stem and value in offer.blank.choices:
                    scene.hint_offer, scene.hint_value = offer.line, value
                    return True
            elif fnmatchcase(offer.line, order):
                scene.hint_offer = offer.line
                return True
    return False


def _mark(here: AnyHere, tip: Tip) -> str:
    return f"{here.id}: {tip.until}"


def note_done(here: AnyHere) -> None:
    """A tip is done for good once its event has happened to the runner."""
    for runner in here.runners if here.entries and here.is_fort else ():
        for tip in _tips(here, runner):
            kind, _, subject = tip.until.partition(" ")
            events = (each.event for each in here.entries if (each.event.kind, each.event.runner) == (kind, runner.id))
            if _mark(here, tip) not in runner.taught and any(subject in ("", *each.data.values()) for each in events):
                runner.taught.append(_mark(here, tip))


def check(fort: Fort, events: type[Events]) -> Iterator[Problem]:
    for index, tip in enumerate(fort.tips):
        if tip.until:
            yield from unknown_name(("tips", index, "until"), "event", tip.until.split()[0], events.kinds())
