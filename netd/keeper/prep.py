"""The Prep service. It checks no key: the keeper does, before any of the GM's calls."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import trio

from netd.campaign import contents, editing, exporting, outline, revising
from netd.campaign.importing import importer
from netd.campaign.load import load
from netd.campaign.packs import adventures, packing
from netd.keeper import world_versions
from netd.keeper.game_state import GameState
from netwire import rpcs
from netwire.v1.prep_pb2 import Adventures, Subjects
from netwire.wire import Refused, Service

T = TypeVar("T")


def service(folder: Path, game: GameState | None = None) -> Service:
    """With no game, nothing counts as being in play."""
    # Off the keeper's own thread, as play goes on meanwhile; and one at a time, so that two saves cannot cross.
    one_thread = trio.CapacityLimiter(1)

    def in_turn(work: Callable[[Any], T]) -> Callable[[Any, str], Awaitable[T]]:
        async def call(request: Any, key: str) -> T:
            try:
                return await trio.to_thread.run_sync(work, request, limiter=one_thread)
            except ValueError as error:
                raise Refused(str(error)) from None

        return call

    def in_play() -> revising.InPlay:
        return partial(world_versions.has, game.world_version if game else None)

    def today(start: datetime) -> datetime:
        return start + timedelta(seconds=game.ledger.turn if game else 0)

    return {
        rpcs.PREP_LIST: in_turn(lambda _: Subjects(subjects=editing.subjects(folder))),
        rpcs.PREP_INDEX: in_turn(lambda _: contents.index(folder)),
        rpcs.PREP_CHOOSE: in_turn(partial(contents.choose, folder)),
        rpcs.PREP_OUTLINE: in_turn(lambda _: outline.outline(folder)),
        rpcs.PREP_EDIT: in_turn(partial(editing.edit, folder)),
        rpcs.PREP_RENAME: in_turn(lambda request: revising.rename(folder, request, in_play())),
        rpcs.PREP_REMOVE: in_turn(lambda request: revising.remove(folder, request, in_play())),
        rpcs.PREP_IMPORT: in_turn(partial(importer.run, folder, today=today)),
        rpcs.PREP_PACK: in_turn(partial(packing.make, folder)),
        rpcs.PREP_ADVENTURES: in_turn(lambda _: Adventures(adventures=adventures.for_campaign(folder))),
        rpcs.PREP_EXPORT: in_turn(lambda request: exporting.export(load(folder), request)),
    }
