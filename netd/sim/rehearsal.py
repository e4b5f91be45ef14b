"""The nodes, for playing the same run many times. A step and a view are pure, so each is remembered.

Runs that come to the same state share its view, and those that then roll the same faces share the next step.
"""

from functools import partial
from typing import NamedTuple

from netd import rules as rule_sets
from netd.core import orders, views
from netd.core.here import AnyHere, Asked, Cup
from netd.core.shapes import codec, load
from netd.core.state import Site
from netd.keeper.world_versions import atlas_of
from netd.node.stepper import Stepper
from netd.sim.pauses import Pause, Pauses
from netwire.v1.internal_pb2 import Beat, Entry, WorldVersion
from netwire.v1.view_pb2 import View
from netwire.wire import Refused

_MOST_BYTES = 50_000_000  # of states; past that, all is forgotten


class Stepped(NamedTuple):
    site: bytes
    report: bytes  # but for its entries
    entries: list[Entry]
    mail: dict[str, bytes]
    fault: str


class _Roll(NamedTuple):
    """A step that goes on to roll a die."""

    sides: int
    beats: int


class Rehearsal:
    """A site is given as it is stored, and is empty if its node has never stepped."""

    def __init__(self, world_version: WorldVersion) -> None:
        self.world_version = world_version
        self._rules, self._atlas = rule_sets.find(world_version.rules), atlas_of(world_version)
        codec(self._rules.mail_shape)  # slow to make, so it is made before any worker is forked
        self._steppers: dict[str, Stepper] = {}
        self._latest: tuple[str, bytes, Site] | None = None  # which saves reading back what has just been stored
        self._forget()

    def _forget(self) -> None:
        self.pauses = Pauses(self.world_version)
        self._sites: dict[bytes, bytes] = {}
        self._size = 0
        self._steps: dict[tuple[object, ...], Stepped | _Roll] = {}
        self._views: dict[tuple[object, ...], View] = {}

    def _stepper(self, node: str) -> Stepper:
        if node not in self._steppers:
            prep = load(self._rules.prep_shape(self._atlas.world, node), self.world_version.preps[node])
            self._steppers[node] = Stepper(self._rules, self._atlas, prep)
        return self._steppers[node]

    def _site(self, node: str, stored: bytes) -> Site:
        if not self._latest or self._latest[:2] != (node, stored):
            self._latest = node, stored, self._stepper(node).read(stored)
        return self._latest[2]

    def _take_site(self, node: str, stored: bytes) -> Site:
        site, self._latest = self._site(node, stored), None
        return site

    def _here(self, node: str, pause: Pause, stored: bytes) -> AnyHere:
        return self._stepper(node).here(Beat(node=node, moment=pause.moment), self._site(node, stored))

    def step(self, beat: Beat, gist: bytes, salt: str, stored: bytes, inbox: list[bytes]) -> Stepped:
        """Every question gets its default. Beats with one `gist` are alike to a step."""
        key: tuple[object, ...] = (gist, stored, *inbox)
        found, rolled, cup = self._steps.get(key), key, None
        while isinstance(found, _Roll):
            cup = cup or Cup(self._atlas.world.seed, _salted(beat, salt), found.beats)
            found = self._steps.get(rolled := (*rolled, cup.face(found.sides)))
        if found:
            return found
        here, stepped = self._play(_salted(beat, salt), stored, inbox)
        if stepped.fault:  # it also depends on the dice of the attempt that failed
            return stepped
        for sides, face in here.cup.drawn:
            self._steps[key] = _Roll(sides, here.site.beats)
            key = (*key, face)
        self._steps[key] = stepped
        return stepped

    def _play(self, beat: Beat, stored: bytes, inbox: list[bytes]) -> tuple[AnyHere, Stepped]:
        take_site = partial(self._take_site, beat.node, stored)
        while True:
            try:
                here, site, outcome = self._stepper(beat.node).play(beat, take_site, inbox)
                break
            except Asked as asked:
                beat.answers.append(asked.question.default)
        self._size += len(site)
        if self._size > _MOST_BYTES:
            self._forget()
        site = self._sites.setdefault(site, site)  # one object, so that it is hashed once
        self._latest = beat.node, site, here.site
        outcome.report.ClearField("entries")
        report = outcome.report.SerializeToString(deterministic=True)
        return here, Stepped(site, report, here.entries, dict(outcome.mail), outcome.report.fault)

    def view(self, node: str, pause: Pause, stored: bytes, runner: str = "") -> View:
        """What a bot reads of a runner's view, or with no runner of the GM's. It is shared: do not change it."""
        if (key := (node, stored, pause.when, runner)) not in self._views:
            here = self._here(node, pause, stored)
            with here.unchanging():
                self._views[key] = views.situation(here, here.site.runners.get(runner), gm=not runner, brief=True)
        return self._views[key]

    def is_free(self, node: str, pause: Pause, stored: bytes, runner: str, text: str) -> bool:
        """Whether an order takes no turn. Raises Refused."""
        for offer in self.view(node, pause, stored, runner).offers:
            if text == offer.line and not offer.HasField("blank"):
                return offer.free
        here = self._here(node, pause, stored)
        try:
            return self._rules.all_verbs.match(here, here.site.runners[runner], text).takes == orders.FREE
        except orders.Refused as refusal:
            raise Refused(str(refusal)) from None


def _salted(beat: Beat, salt: str) -> Beat:
    own = Beat()
    own.CopyFrom(beat)
    own.moment.salt = salt
    return own
