"""The keeper, put together. It is the same over gRPC and in memory."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

import trio
from google.protobuf.message import Message

from netd.campaign.load import Campaign
from netd.core.events import Events
from netd.keeper import controls, world_versions
from netd.keeper.changes import describe
from netd.keeper.clock import Clock
from netd.keeper.following import Followers
from netd.keeper.game_state import GameState
from netd.keeper.gm import Gm, GmCalls
from netd.keeper.hosts import Hosts
from netd.keeper.lobby import Lobby
from netd.keeper.looking_back import LookingBack
from netd.keeper.node_service import NodeService
from netd.keeper.seats import Seats
from netd.keeper.store import GM
from netd.node.logs import Log
from netwire import rpcs
from netwire.v1.gm_pb2 import ApplyRequest, Changes, Nothing
from netwire.v1.play_pb2 import LookRequest
from netwire.wire import Refused, Service, Wire

_ON_FILES = (
    rpcs.APPLY,
    rpcs.PREP_EDIT,
    rpcs.PREP_RENAME,
    rpcs.PREP_REMOVE,
    rpcs.PREP_POPUP,
    rpcs.PREP_IMPORT,
    rpcs.PREP_GENERATE,
)
_ANSWERS_KEPT = 20


def _with_no_key(method: Callable[[Any, str], Awaitable[Message]], request: Message) -> Awaitable[Message]:
    return method(request, "")


def _edited_in_vain(game: GameState, campaign: Campaign) -> Iterator[str]:
    for name, trigger in campaign.story.triggers.items():
        past = game.story.past(name)
        if (past.off or (past.done and not trigger.repeat)) and trigger != game.story.plot.triggers[name]:
            yield f"The trigger {name} is {'off' if past.off else 'done'}. 'netd trigger on {name}' lets it fire again."


class Keeper:
    def __init__(self, game: GameState, hosts: Hosts, wire: Wire, log: Log, read_prep: Callable[[], Campaign]) -> None:
        self.game = game
        self.clock = Clock(game, hosts, wire, log)
        self.seats = Seats(game)
        self.gm = Gm(self.clock, self.seats)
        self.followers = Followers(self.clock, self.seats, self.gm.about, self.gm.join_code)
        self.stopping = trio.Event()
        self._read_prep = read_prep
        self._on_files = trio.Lock()
        self._answers: dict[str, Message] = {}  # by the id of the request

    async def run(self) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self.followers.run)
            await self.clock.run()

    def service(self, *for_gm: Service) -> Service:
        """Every RPC of the keeper, with any others that are for the GM alone."""
        calls: GmCalls = {**self.gm.calls(), rpcs.APPLY: self._apply, rpcs.STOP: self._stop}
        for_gm = (*for_gm, LookingBack(self.game, self._next_change).service())
        calls |= {rpc: partial(_with_no_key, method) for each in for_gm for rpc, method in each.items()}
        calls |= {rpc: partial(self._only_once, calls[rpc]) for rpc in _ON_FILES if rpc in calls}
        gm = {rpc: partial(self._as_gm, call) for rpc, call in calls.items()}
        return {
            **NodeService(self.clock, self.seats, self.gm.keeper).service(),
            **Lobby(self.clock, self.seats).service(),
            **gm,
        }

    async def _next_change(self) -> None:
        await self.clock.wait(LookRequest(until=LookRequest.CHANGED, stamp=self.clock.stamp))

    async def _as_gm(self, call: Callable[[Any], Awaitable[Message]], request: Message, key: str) -> Message:
        self.seats.admit_gm(key)
        try:
            response = await call(request)
        except ValueError as error:
            raise Refused(str(error)) from None
        self.seats.admit_gm(key)  # a long poll may outlast its seat
        return response

    async def _only_once(self, call: Callable[[Any], Awaitable[Message]], request: Any) -> Message:
        """A copy of the request gets the first one's answer, or after a restart, word that it has been done."""
        if not request.id:
            return await call(request)
        async with self._on_files:
            if request.id not in self._answers:
                if not self.game.is_new(GM, request.id):
                    raise Refused("That has been done already.")
                self._answers[request.id] = await call(request)
                self.game.store.remember(GM, request.id)
                self.game.dirty = True
                self.game.commit()
                if len(self._answers) > _ANSWERS_KEPT:
                    del self._answers[next(iter(self._answers))]
            return self._answers[request.id]

    def apply(self, campaign: Campaign, *, dry_run: bool = False, token: str = "") -> Changes:
        """Brings edited prep into play. With a token, only if it is that of these very changes. Raises ValueError."""
        game = self.game
        world_version = world_versions.publish(campaign, game.world_version)
        changes = Changes(warnings=map(str, campaign.warnings))
        changes.token = world_versions.token(game.world_version, world_version)
        changes.stale = token not in ("", changes.token)
        if world_version != game.world_version:
            lines = describe(game.world_version, world_version)
            changes.lines.extend(each.text for each in lines)
            changes.removals.extend(each.text for each in lines if each.is_removal)
            changes.warnings.extend(controls.closing_warnings(game, world_versions.atlas_of(world_version).world))
            changes.warnings.extend(_edited_in_vain(game, campaign))
            if not (dry_run or changes.stale):
                game.forget_undone()
                game.adopt(world_version)
                game.wake_watchers()
                if lines:  # otherwise it is only stored as this netd stores it
                    game.note(next(iter(game.world.ldls)), Events.gm, "The GM applies edited prep.")
        return changes

    async def _apply(self, request: ApplyRequest) -> Changes:
        campaign = await trio.to_thread.run_sync(self._read_prep)
        changes = self.apply(campaign, dry_run=request.dry_run, token=request.token)
        await self.gm.settle()
        return changes

    async def _stop(self, request: Nothing) -> Nothing:
        self.stopping.set()
        return Nothing()
