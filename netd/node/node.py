"""A node: it steps when the keeper says, commits, and only then sends its mail."""

from collections.abc import Sequence
from functools import lru_cache

import trio

from netd import rules as rule_sets
from netd.core import leases, views
from netd.core.graph import Atlas
from netd.core.here import AnyHere, Asked
from netd.core.orders import Refused as OrderRefused
from netd.core.ruleset import RuleSet
from netd.core.shapes import load
from netd.core.state import Site
from netd.node.database import StoreError
from netd.node.drawings import Drawings, mark
from netd.node.logs import Log
from netd.node.peers import Peers
from netd.node.stepper import Stepper
from netd.node.store import NodeStore
from netwire import rpcs
from netwire.v1.gm_pb2 import Nothing
from netwire.v1.internal_pb2 import (
    Batch,
    Baton,
    Beat,
    Briefing,
    Chunk,
    Drawing,
    DrawRequest,
    Greeting,
    Moment,
    Outcome,
    PeekRequest,
    Report,
    Reports,
)
from netwire.v1.view_pb2 import View
from netwire.wire import Refused, Unreachable, WireError

_CHUNK_BYTES = 2**20


@lru_cache(maxsize=4)  # so that the nodes of an in-memory Net share one world, which nothing changes
def read_atlas(rules: RuleSet, world: bytes) -> Atlas:
    return Atlas(load(rules.world_shape, world))


class Node:
    def __init__(self, node: str, store: NodeStore, peers: Peers, log: Log, briefing: Briefing) -> None:
        self.id = node
        self.store = store
        self.peers = peers
        self.log = log
        self.moment = briefing.moment
        self.drawings = Drawings(self.here)
        self._snapshot = b""
        self._adopt(briefing)
        store.obey(briefing.moment.rewinds)
        if store.last_beat < briefing.last_beat:
            raise StoreError(f"The store of {node} is older than the campaign. Restore a backup.")

    def _adopt(self, briefing: Briefing) -> None:
        rules = rule_sets.find(briefing.rules)
        atlas = read_atlas(rules, briefing.world)
        self._stepper = Stepper(rules, atlas, load(rules.prep_shape(atlas.world, self.id), briefing.prep))
        self._world_version = briefing.moment.world
        self._drop_site()

    def _drop_site(self) -> None:
        self._site: Site | None = None
        self.drawings.forget()

    @property
    def site(self) -> Site:
        """The last committed state."""
        if self._site is None:
            self._site = self._site_at(self.store.last_beat)
        return self._site

    def _site_at(self, beat: int) -> Site:
        return self._stepper.read(self.store.site(beat))

    def _take_site(self) -> Site:
        site = self.site
        self._drop_site()
        return site

    async def attend(self, moment: Moment) -> None:
        """Takes in the keeper's word on the Net. Use it before the next await: another call may bring another."""
        if moment.world != self._world_version:
            self._adopt(await self.peers.keeper(rpcs.HELLO, Greeting(node=self.id, world=moment.world)))
        self._obey(moment.rewinds)
        if len(moment.rewinds) < self.store.era:
            raise Unreachable("The Net has been rewound since this call was made.")
        if moment != self.moment:
            self.moment = moment
            self.drawings.forget()

    def _obey(self, rewinds: Sequence[int]) -> None:
        if self.store.obey(rewinds):
            self._drop_site()

    def here(self, site: Site | None = None) -> AnyHere:
        return self._stepper.here(Beat(node=self.id, moment=self.moment), site or self.site)

    def admit(self, key: str, node: str) -> None:
        self.peers.admit(key)
        if node != self.id:
            raise Unreachable(f"{node} is no longer at this address.")

    async def step(self, beat: Beat, key: str) -> Report:
        self.admit(key, beat.node)
        await self.attend(beat.moment)
        try:
            outcome = self._play(beat)
        except Asked as asked:
            return Report(question=asked.question)
        self._commit([(beat, outcome)])
        await self._send(self._batches(beat, outcome))
        return outcome.report

    async def play_on(self, baton: Baton, key: str) -> Reports:
        """Plays for as long as a lease stays here, all in one commit, and then hands it on."""
        self.admit(key, baton.beat.node)
        await self.attend(baton.beat.moment)
        if baton.HasField("mail"):
            self._accept(baton.mail)
        played: list[tuple[Beat, Outcome]] = []
        batches: dict[str, Batch] = {}
        beat: Beat | None = baton.beat
        try:
            while beat and beat.node == self.id and not batches:
                played.append((beat, outcome := self._play(beat)))
                batches, beat = self._batches(beat, outcome), leases.next_beat(beat, outcome.report)
        except Asked:  # the keeper comes to that beat by itself, and puts the question
            beat = None
        finally:
            self._commit(played)
        reports = Reports(reports=[outcome.report for _, outcome in played])
        onward = Baton(beat=beat, mail=batches.pop(beat.node, None)) if beat else None
        await self._send(batches)
        if onward and (to := onward.beat.node):
            rest = self.play_on(onward, key) if to == self.id else self.peers.node(to, rpcs.PLAY_ON, onward)
            reports.MergeFrom(await rest)
        return reports

    def _play(self, beat: Beat) -> Outcome:
        outcome = self._recall(beat) if beat.number <= self.store.last_beat else self._play_new(beat)
        if self.id in outcome.mail:
            self.store.accept(beat.number, self.id, outcome.mail[self.id])
        return outcome

    def _recall(self, beat: Beat) -> Outcome:
        may_be_open = beat.number == self.store.last_beat or beat.HasField("lease")
        if not may_be_open or (known := self.store.outcome(beat.number)) is None:
            raise Refused("That beat is over.")
        return Outcome.FromString(known)

    def _play_new(self, beat: Beat) -> Outcome:
        here, stored, outcome = self._stepper.play(beat, self._take_site, self.store.unread(beat.number))
        self.store.add(beat.number, stored, outcome.SerializeToString())
        self._site = here.site
        if outcome.report.fault:
            self.log.error("rule bug", turn=here.turn, cause=outcome.report.fault)
        return outcome

    def _commit(self, played: list[tuple[Beat, Outcome]]) -> None:
        for beat, outcome in played[-1:]:
            self.store.prune(beat)
            mark(self._stepper.rules, self.site, outcome.report)
            self.log.info("stepped", turn=beat.moment.turn, beat=beat.number, sent_to=sorted(outcome.mail))
        self.store.commit()

    def _batches(self, beat: Beat, outcome: Outcome) -> dict[str, Batch]:
        return {
            to: Batch(sender=self.id, node=to, beat=beat.number, rewinds=beat.moment.rewinds, mail=mail)
            for to, mail in outcome.mail.items()
            if to != self.id
        }

    async def _send(self, batches: dict[str, Batch]) -> None:
        failures: list[WireError] = []

        async def send(batch: Batch) -> None:
            try:
                await self.peers.node(batch.node, rpcs.DELIVER, batch)
            except WireError as error:
                failures.append(Unreachable(f"{batch.node} has not taken its mail from {self.id}: {error}"))

        if batches:
            async with trio.open_nursery() as nursery:
                for batch in batches.values():
                    nursery.start_soon(send, batch)
        if failures:
            raise failures[0]

    async def deliver(self, batch: Batch, key: str) -> Nothing:
        self.admit(key, batch.node)
        self._accept(batch)
        self.store.commit()
        return Nothing()

    def _accept(self, batch: Batch) -> None:
        self._obey(batch.rewinds)
        if len(batch.rewinds) == self.store.era:
            self.store.accept(batch.beat, batch.sender, batch.mail)

    async def copy(self, request: Chunk, key: str) -> Chunk:
        self.admit(key, request.node)
        if not request.offset:
            self._snapshot = self.store.database.serialize()
        elif not self._snapshot:
            raise Unreachable(f"{self.id} has restarted since the copy began.")
        if not (data := self._snapshot[request.offset : request.offset + _CHUNK_BYTES]):
            self._snapshot = b""
        return Chunk(data=data)

    async def peek(self, request: PeekRequest, key: str) -> View:
        """A view for the keeper to pass on: to the GM, or with `as_player` as a player saw it."""
        self.admit(key, request.node)
        await self.attend(request.moment)
        here = self.here(self._site_at(request.beat) if request.beat else None)
        runner = here.site.runners.get(request.runner)
        if request.runner and not runner:
            return View(runner=request.runner, in_transit=True)
        if request.gm_order:
            try:
                here.rules.all_gm_verbs.match(here, runner, request.gm_order)
            except OrderRefused as refusal:
                raise Refused(str(refusal)) from None
            return View()
        return views.view(here, runner, gm=not (runner and request.as_player))

    async def draw(self, request: DrawRequest, key: str) -> Drawing:
        self.admit(key, request.node)
        await self.attend(request.moment)
        if not (runner := self.site.runners.get(request.runner)):  # they have left in a beat that is not over
            return Drawing(view=View(in_transit=True).SerializeToString(), reads=["site"])
        if request.chart:
            return Drawing(chart=self.drawings.chart(runner))
        return self.drawings.view(runner, request.program)
