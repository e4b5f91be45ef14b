"""Odds and playtests as RPCs, for the GM's screen and the SDK. They go on between calls, so as to show progress."""

import secrets
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import trio

from jackin.errands import Errand
from netd.campaign.load import load
from netd.campaign.prep_files import MAIN_FILE, PREP_FOLDERS
from netd.core.names import slug
from netwire import rpcs
from netwire.v1.prep_pb2 import Odds, OddsRequest, Playtest, PlaytestRequest
from netwire.wire import Refused, Service

_POLL_S = 0.3
_FORGOTTEN_S = 10
_MOST_OPEN = 8

_Progress = Callable[[int], None]
_Play = Callable[[Path, Any, _Progress], Odds | Playtest]


@dataclass
class _Estimate:
    wanted: trio.CancelScope  # its deadline moves on with each call
    answer: Odds | Playtest
    refusal: str = ""
    over: trio.Event = field(default_factory=trio.Event)


@asynccontextmanager
async def open_service(folder: Path) -> AsyncIterator[Service]:
    """It checks no key: the keeper does."""
    estimates: dict[str, _Estimate] = {}
    one_at_a_time = trio.CapacityLimiter(1)  # each takes every core

    async def work(play: _Play, ticket: str, request: Any) -> None:
        estimate = estimates[ticket]

        def progress(runs: int) -> None:
            trio.from_thread.check_cancelled()
            estimate.answer = type(estimate.answer)(ticket=ticket, runs=runs)

        with estimate.wanted:
            try:
                estimate.answer = await trio.to_thread.run_sync(play, folder, request, progress, limiter=one_at_a_time)
            except (ValueError, OSError, BrokenExecutor) as error:
                estimate.refusal = str(error)
            estimate.over.set()
            await trio.sleep_forever()
        del estimates[ticket]

    async def ask(play: _Play, kind: type[Odds | Playtest], request: Any, key: str) -> Odds | Playtest:
        if not (ticket := request.ticket):
            if sum(not each.over.is_set() for each in estimates.values()) >= _MOST_OPEN:
                raise Refused("Too many odds and playtests are being worked out. Wait for those.")
            ticket = secrets.token_hex(8)
            estimates[ticket] = _Estimate(trio.CancelScope(), kind(ticket=ticket))
            nursery.start_soon(work, play, ticket, request)
        if not (estimate := estimates.get(ticket)) or not isinstance(estimate.answer, kind):
            raise Refused("Those runs were dropped. Start them again.")
        estimate.wanted.deadline = trio.current_time() + _FORGOTTEN_S
        with trio.move_on_after(_POLL_S):
            await estimate.over.wait()
        if estimate.refusal:
            raise Refused(estimate.refusal)
        return estimate.answer

    async with trio.open_nursery() as nursery:
        yield {rpcs.PREP_ESTIMATE: partial(ask, _odds, Odds), rpcs.PREP_PLAYTEST: partial(ask, _playtest, Playtest)}
        nursery.cancel_scope.cancel()


def _prep_file(file: str) -> str:
    is_filed = file.partition("/")[0] in PREP_FOLDERS and file.casefold().endswith((".yaml", ".yml"))
    if not (is_filed or file == MAIN_FILE):
        raise ValueError(f"A draft cannot stand in for '{file}', which is not a file of the prep.")
    return file


def _playtest(folder: Path, request: PlaytestRequest, progress: _Progress) -> Playtest:
    from netd.sim.playtest import playtest

    return playtest(load(folder), request, progress=progress)


def _odds(folder: Path, request: OddsRequest, progress: _Progress) -> Odds:
    from netd.sim import odds, tuning  # most games never need it

    goal, _, name = request.goal.partition(":")
    errand = Errand(request.target, slug(goal) or "file", name, slug(request.temperament) or "steady")
    if request.HasField("design"):
        return tuning.tune(
            folder, request.design, request.wanted, request.runner, errand.temperament, progress=progress
        )
    campaign = load(folder, {_prep_file(file): text.encode() for file, text in request.drafts.items()})
    return odds.estimate(campaign, errand, request.runner, request.runs, seed=request.seed, progress=progress)
