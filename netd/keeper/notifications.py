"""Telling the world outside what happens in the game.

Each target has a place in the log. When closed beats lie beyond it, a courier task gathers the events that the target
wants into one message, stores the new place, and only then sends. So a message is tried once at most, whatever
crashes. Only a keeper with a campaign's folder runs this, so that no trial run can send anything.
"""

import hashlib
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import trio

from netd import rules
from netd.core import limits
from netd.core.events import Events
from netd.core.names import slug, suggest
from netd.keeper import controls, feeds, notify_messages, notify_targets
from netd.keeper.clock import Clock
from netd.keeper.feeds import Place, Since
from netd.keeper.game_state import GameState
from netd.keeper.notify_messages import Message
from netd.keeper.notify_targets import ALL, LOUD, StoredTarget, StoredTargets
from netd.keeper.notify_topics import TOPICS
from netd.keeper.seats import Seats
from netd.keeper.store import GM
from netwire import rpcs
from netwire.v1.gm_pb2 import AddTargetRequest, Nothing, Target, TargetNumber, Targets, Topic
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Event
from netwire.wire import Service

_USUAL_KINDS = (LOUD, Events.posted.name, Events.job_done.name)
_GATHER_S = 0.3
_SETTLE = LookRequest(until=LookRequest.SETTLED)  # which gathers an advance, too
_DONE_TO_A_RUNNER = ("trigger_", "hunter_", "heat_", "job_failed", "mail_received")  # the beginnings of such kinds


class Notifications:
    def __init__(self, folder: Path, game: GameState) -> None:
        self._path, self._game = notify_targets.path_in(folder), game
        self._stored, self._file_fault = StoredTargets(), ""
        try:
            self._stored = notify_targets.read(self._path)
        except ValueError as error:
            self._file_fault = str(error)
        self._saving = trio.Lock()
        self._added = trio.Event()
        self._busy: set[int] = set()  # the targets that have a courier
        self._threads: dict[int, trio.CapacityLimiter] = {}  # one for each, so that a hung target holds up no other

    def faults(self) -> list[str]:
        """They name no URL."""
        failing = [each for each in self._stored.targets if each.fault]
        told = [
            f"Notifications to target {each.number} ({each.service}) are not arriving: {each.fault}. "
            "To try it again, send a trial from the Campaign tab, or give 'netd notify test'."
            for each in failing
        ]
        return [*filter(None, [self._file_fault]), *told]

    # The GM's calls.

    def service(self) -> Service:
        """For the GM alone."""
        return {
            rpcs.LIST_TARGETS: self._list,
            rpcs.ADD_TARGET: self._add,
            rpcs.REMOVE_TARGET: self._remove,
            rpcs.TEST_TARGETS: self._test,
        }

    def _kinds(self) -> list[str]:
        return [LOUD, ALL, *rules.find(self._game.world.rules).events.kinds()]

    def _read_kinds(self, typed: Sequence[str]) -> list[str]:
        known = self._kinds()
        kinds = [slug(word).replace("-", "_") for each in typed for word in each.split(",") if word.strip()]
        for kind in kinds:
            if kind not in known:
                hint = suggest(kind, known) or " 'netd notify kinds' lists them."
                raise ValueError(f"This game has no kind of event called '{kind}'.{hint}")
        return list(dict.fromkeys(kinds)) or [*_USUAL_KINDS]

    async def _list(self, request: Nothing, key: str) -> Targets:
        return Targets(
            targets=map(_shown, self._stored.targets),
            kinds=self._kinds(),
            topics=(Topic(title=title, kinds=[kind.name for kind in kinds]) for title, kinds in TOPICS.items()),
            help={name: kind.gist for name, kind in rules.find(self._game.world.rules).events.kinds().items()},
        )

    async def _add(self, request: AddTargetRequest, key: str) -> Target:
        game, stored, url = self._game, self._stored, request.url.strip()
        if len(url) > limits.TARGET_URL_CHARS:
            raise ValueError(f"A URL may have {limits.TARGET_URL_CHARS:,} characters at most.")
        service = await trio.to_thread.run_sync(notify_messages.service_name, url)
        kinds = self._read_kinds(request.kinds or (["remote"] if request.remote else []))
        party = Seats(game).party_named(request.party) if request.HasField("party") else None
        system, remote = request.system and controls.system_named(game, request.system), slug(request.remote)
        alike = (url, party, system, remote)
        target = next(
            (each for each in stored.targets if (each.url, each.party, each.system, each.remote) == alike), None
        )
        if not target:
            if len(stored.targets) >= limits.TARGETS:
                raise ValueError(f"A campaign has {limits.TARGETS} targets at most. Remove one.")
            stored.made += 1
            target = StoredTarget(number=stored.made, url=url, service=service, kinds=kinds, party=party)
            target.system, target.remote, (target.era, target.beat) = system, remote, feeds.present(game)
            stored.targets.append(target)
        target.kinds = kinds
        self._added.set()
        await self._save_for_gm()
        return _shown(target)

    def _numbered(self, number: int) -> StoredTarget:
        if not (target := next((each for each in self._stored.targets if each.number == number), None)):
            raise ValueError(f"There is no target {number}. 'netd notify list' shows their numbers.")
        return target

    async def _remove(self, request: TargetNumber, key: str) -> Targets:
        self._stored.targets.remove(self._numbered(request.number))
        await self._save_for_gm()
        return await self._list(Nothing(), key)

    async def _test(self, request: TargetNumber, key: str) -> Targets:
        if not (tried := [self._numbered(request.number)] if request.number else [*self._stored.targets]):
            raise ValueError("There is no target to test. Add one with 'netd notify add URL'.")
        async with trio.open_nursery() as nursery:
            for target in tried:
                nursery.start_soon(self._send, target, notify_messages.trial(self._game.world))
        await self._save()
        return Targets(targets=map(_shown, tried))

    async def _save(self) -> bool:
        async with self._saving:
            try:
                await trio.to_thread.run_sync(notify_targets.write, self._path, notify_targets.encode(self._stored))
                self._file_fault = ""
            except OSError as error:
                self._file_fault = f"state/{self._path.name} cannot be written: {error.strerror}. Nothing is sent."
        return not self._file_fault

    async def _save_for_gm(self) -> None:
        if not await self._save():
            raise ValueError(self._file_fault)

    # Sending.

    async def run(self, clock: Clock) -> None:
        clock.fault_finders.append(self.faults)
        async with trio.open_nursery() as nursery:
            while True:
                while not self._stored.targets:
                    self._added = trio.Event()
                    await self._added.wait()
                stamp = clock.stamp
                for target in self._stored.targets:
                    if self._is_behind(target) and target.number not in self._busy:
                        self._busy.add(target.number)
                        nursery.start_soon(self._courier, clock, target)
                await clock.changed(stamp)

    def _is_behind(self, target: StoredTarget) -> bool:
        """It first brings the target's place through any rewinds."""
        game = self._game
        if target.era != game.era or target.beat > game.ledger.beat:
            target.era, target.beat = feeds.carried(game, Place(target.era, target.beat), past_redos=True)
        return target.beat < feeds.present(game).beat and target in self._stored.targets

    async def _courier(self, clock: Clock, target: StoredTarget) -> None:
        while self._is_behind(target):
            await trio.sleep(_GATHER_S)
            await clock.wait(_SETTLE)
            events, count = await self._collect(target)
            if count and await self._save():
                arrived = await self._send(
                    target, notify_messages.gather(self._game.world, events, count, target.missed)
                )
                target.missed = 0 if arrived else target.missed + count
                await self._save()
                await trio.sleep(limits.NOTIFY_GAP_S)
        self._busy.remove(target.number)

    async def _collect(self, target: StoredTarget) -> tuple[list[Event], int]:
        """Moves the target's place up to the present. Gives the last of the events that it wants, and their number."""
        game, count = self._game, 0
        if not self._is_behind(target):
            return [], 0
        game.commit()
        now, since = feeds.present(game), Since(beat=target.beat)
        wanted: deque[Event] = deque(maxlen=limits.NOTIFY_MEMORY)
        async for event in (
            feeds.read(game, GM, since, now.beat)
            if target.party is None
            else feeds.known_to(game, target.party, since, now.beat)
        ):
            if target.wants(event) and not self._recurs(target, event):
                wanted.append(event)
                count += 1
        if game.era != now.era or target not in self._stored.targets:
            return [], 0
        target.beat = now.beat
        sent = target.sent | dict.fromkeys(map(_fingerprint, wanted), now.era)
        target.sent = dict([*sent.items()][-limits.NOTIFY_MEMORY :])
        return [*wanted][-limits.NOTIFY_EVENTS :], count

    def _recurs(self, target: StoredTarget, event: Event) -> bool:
        """Whether the Net is doing by itself what it did before a rewind. What a player does again is news."""
        game = self._game
        is_a_players = event.runner in game.world.party and not event.kind.startswith(_DONE_TO_A_RUNNER)
        return not is_a_players and target.sent.get(_fingerprint(event), game.era) != game.era

    async def _send(self, target: StoredTarget, message: Message) -> bool:
        fault, thread = "it is too slow", self._threads.setdefault(target.number, trio.CapacityLimiter(1))
        with suppress(trio.TooSlowError), trio.fail_after(limits.NOTIFY_WAIT_S):
            arrived = await trio.to_thread.run_sync(
                notify_messages.send, target.url, message, abandon_on_cancel=True, limiter=thread
            )
            fault = "" if arrived else "it does not answer in time, or it refuses the message"
        target.fault = fault
        return not fault


def _fingerprint(event: Event) -> str:
    return hashlib.blake2b(f"{event.turn} {event.node} {event.kind} {event.text}".encode(), digest_size=8).hexdigest()


def _shown(target: StoredTarget) -> Target:
    """Some services keep their secret where others have a host, so only the scheme is shown."""
    shown = Target(number=target.number, service=target.service, kinds=target.kinds, party=target.party)
    shown.masked_url = f"{target.url.partition('://')[0]}://****"
    shown.system, shown.remote, shown.fault = target.system, target.remote, target.fault
    return shown
