"""The nodes, for playing the same run many times. A step and a view are pure, so each is remembered.

Runs that come to the same state share its view, and those that then roll the same faces share the next step.
"""

from collections import defaultdict
from typing import NamedTuple

from netd import rules as rule_sets
from netd.core import orders, views
from netd.core.graph import Graph
from netd.core.here import AnyHere, Asked, Cup, Here
from netd.core.prep import Fort, Ldl
from netd.core.shapes import dump, load
from netd.core.state import Mail, Site
from netd.core.step import step
from netd.keeper.world_versions import atlas_of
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


class _Roll(NamedTuple):
    """A step that goes on to roll a die."""

    sides: int
    beats: int


class Rehearsal:
    """A site is given as it is stored, and is empty if its node has never stepped."""

    def __init__(self, world_version: WorldVersion) -> None:
        self.world_version = world_version
        self._rules, self._atlas = rule_sets.find(world_version.rules), atlas_of(world_version)
        self._preps: dict[str, Fort | Ldl] = {}
        self._graphs: dict[tuple[tuple[str, ...], ...], Graph] = {}
        self._latest: tuple[str, bytes, Site] | None = None  # which saves reading back what has just been stored
        self._forget()

    def _forget(self) -> None:
        self.pauses = Pauses(self.world_version)
        self._sites: dict[bytes, bytes] = {}
        self._size = 0
        self._steps: dict[tuple[object, ...], Stepped | _Roll] = {}
        self._views: dict[tuple[object, ...], View] = {}

    def _here(self, beat: Beat, stored: bytes) -> AnyHere:
        rules, node, world = self._rules, beat.node, self._atlas.world
        if node not in self._preps:
            self._preps[node] = load(rules.prep_shape(world, node), self.world_version.preps[node])
        if (outages := (tuple(beat.moment.offline), tuple(beat.moment.down))) not in self._graphs:
            self._graphs[outages] = Graph(self._atlas, *outages)
        if not self._latest or self._latest[:2] != (node, stored):
            site = load(rules.site_shape, stored) if stored else Site(system=rules.build(self._preps[node], world))
            self._latest = node, stored, site
        return Here(rules, self._graphs[outages], self._preps[node], self._latest[2], beat)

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
        for sides, face in here.cup.drawn:
            self._steps[key] = _Roll(sides, here.site.beats)
            key = (*key, face)
        self._steps[key] = stepped
        return stepped

    def _play(self, beat: Beat, stored: bytes, inbox: list[bytes]) -> tuple[AnyHere, Stepped]:
        kind = self._rules.mail_shape
        while True:
            here, self._latest = self._here(beat, stored), None  # the step changes the site in place
            try:
                report = step(here, [mail for batch in inbox for mail in load(kind, batch)])
                break
            except Asked as asked:
                beat.answers.append(asked.question.default)
        by_peer: dict[str, list[Mail]] = defaultdict(list)
        for (to, _), mail in here.outbox.items():
            by_peer[to].append(mail)
        site = dump(self._rules.site_shape, here.site)
        self._size += len(site)
        if self._size > _MOST_BYTES:
            self._forget()
        site = self._sites.setdefault(site, site)  # one object, so that it is hashed once
        self._latest = beat.node, site, here.site
        report.ClearField("entries")
        sent = {to: dump(kind, mails) for to, mails in by_peer.items()}
        return here, Stepped(site, report.SerializeToString(deterministic=True), here.entries, sent)

    def view(self, node: str, pause: Pause, stored: bytes, runner: str = "") -> View:
        """The node's half of a runner's view, or with no runner the GM's. It is shared: do not change it."""
        if (key := (node, stored, pause.when, runner)) not in self._views:
            here = self._here(Beat(node=node, moment=pause.moment), stored)
            self._views[key] = views.view(here, here.site.runners.get(runner), gm=not runner)
        return self._views[key]

    def is_free(self, node: str, pause: Pause, stored: bytes, runner: str, text: str) -> bool:
        """Whether an order takes no turn. Raises Refused."""
        for offer in self.view(node, pause, stored, runner).offers:
            if text == offer.line and not offer.HasField("blank"):
                return offer.free
        here = self._here(Beat(node=node, moment=pause.moment), stored)
        try:
            return self._rules.all_verbs.match(here, here.site.runners[runner], text).takes == orders.FREE
        except orders.Refused as refusal:
            raise Refused(str(refusal)) from None


def _salted(beat: Beat, salt: str) -> Beat:
    own = Beat()
    own.CopyFrom(beat)
    own.moment.salt = salt
    return own
