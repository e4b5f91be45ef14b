"""What open screens add to the cost of an order. Orders come at a table's pace, so that screens see each one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice
from statistics import fmean

import trio

import jackin
from netd.bench import worlds
from netd.bench.browser import Browser
from netd.bench.rig import Figure, Figures, Rig, jack_in, running, square

_ROUNDS, _ORDERS, _ORDERS_PER_S = 4, 30, 5
_PATIENCE_S = 120


@asynccontextmanager
async def _open(rig: Rig, runners: list[str]) -> AsyncIterator[list[Browser]]:
    """With an empty name for the TV. At the end, each must have kept up with the game."""
    browsers = [Browser((await rig.gm.invite(each)).link) for each in runners]

    async def catch_up() -> None:
        turn = (await rig.gm.status()).turn
        with trio.fail_after(_PATIENCE_S):
            for browser in browsers:
                await browser.shows(turn)

    async with trio.open_nursery() as nursery:
        for browser in browsers:
            nursery.start_soon(browser.run)
        await catch_up()
        yield browsers
        await catch_up()
        nursery.cancel_scope.cancel()


async def _order_ms(rig: Rig, players: list[jackin.Player], orders: int) -> float:
    """The processor time of the whole Net for each order, with the runners taking turns."""
    goals = {player: cycle(worlds.SQUARES[:: -1 if square(player) == worlds.SQUARES[0] else 1]) for player in players}
    turn = (await rig.gm.status()).turn
    before, began = rig.cpu_s(), trio.current_time()
    for number, player in enumerate(islice(cycle(players), orders), 1):
        await player.order(f"move {next(goals[player])}", until=jackin.SETTLED)
        await trio.sleep_until(began + number / _ORDERS_PER_S)
    spent_s = rig.cpu_s() - before
    for player in players:
        if (await player.look()).turn != turn + orders // len(players) or square(player) == next(goals[player]):
            raise ValueError(f"{player.view.name} has not moved at each order: {player.events[-1].text}")
    return spent_s / orders * 1_000


async def _compare(playing: int, at_home: int, screens: list[str], size: float) -> tuple[float, float, float]:
    """An order's milliseconds with no screens and with them, and the most bytes that it sent to one screen.

    The two are timed in turns, so that a machine whose speed drifts slows both alike.
    """
    orders = playing * max(2, round(_ORDERS * size / playing))
    alone_ms, watched_ms, heard = [], [], []
    async with running(worlds.halls(playing + at_home, 1)) as rig:
        players = await jack_in(rig, playing)
        for _ in range(_ROUNDS):
            await _order_ms(rig, players, 2 * playing)  # to warm it up
            alone_ms.append(await _order_ms(rig, players, orders))
            async with _open(rig, screens) as browsers:
                await _order_ms(rig, players, 2 * playing)
                before = [each.heard_bytes for each in browsers]
                watched_ms.append(await _order_ms(rig, players, orders))
                heard.append(max(each.heard_bytes - old for each, old in zip(browsers, before, strict=True)))
    return fmean(alone_ms), fmean(watched_ms), fmean(heard) / orders


async def screens(size: float) -> Figures:
    alone_ms, watched_ms, heard = await _compare(1, 20, [f"runner-{each + 1}" for each in range(20)], size)
    yield Figure("an order, with 20 runners at home", alone_ms, "ms of processor")
    yield Figure("the same with their 20 idle screens", watched_ms / (alone_ms or 1), "times")
    yield Figure("sent to an idle screen", heard, "bytes an order")
    alone_ms, watched_ms, _ = await _compare(5, 0, [*(f"runner-{each}" for each in range(5)), ""], size)
    yield Figure("an order of one of five runners", alone_ms, "ms of processor")
    yield Figure("the same with their phones and a TV", watched_ms / (alone_ms or 1), "times")
    for at_home in (5, 20, 200):
        alone_ms, watched_ms, _ = await _compare(1, at_home, [""], size)
        yield Figure(f"a refresh of the TV, with {at_home} at home", watched_ms - alone_ms, "ms of processor")
