"""The kinds of work that are measured. Each gives its figures, with their units."""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import psutil
import trio

import jackin
from netd import rules
from netd.bench import story, worlds
from netd.bench.rig import Figure, Figures, Rig, command, jack_in, running, started, walk, write
from netd.bench.screens import screens
from netd.campaign import starter
from netd.campaign.document import read_file
from netd.campaign.load import MAIN_FILE, load
from netd.core import limits
from netd.node import forks

_RUNNERS = 20
_SYSTEMS = 10_000
_PACKETS = 10_000


async def _moves_per_s(runners: int, forts: int, moves: int) -> float:
    async with running(worlds.halls(runners, forts)) as rig:
        players = await jack_in(rig, runners)
        for count in (5, moves):  # the first few warm it up
            began = time.perf_counter()
            async with trio.open_nursery() as nursery:
                for player in players:
                    nursery.start_soon(walk, player, count)
        return runners * moves / (time.perf_counter() - began)


async def moves(size: float) -> Figures:
    count = max(2, round(100 * size))
    yield Figure("20 runners in one fort", await _moves_per_s(_RUNNERS, 1, count), "moves/s")
    yield Figure("20 runners in 20 forts", await _moves_per_s(_RUNNERS, _RUNNERS, count), "moves/s")
    yield Figure("2 runners in one fort", await _moves_per_s(_RUNNERS // 10, 1, 3 * count), "moves/s")


async def line(size: float) -> Figures:
    async with running(worlds.line()) as rig:
        player = await rig.gm.player("runner-0")
        await jackin.Bot(player).reach("hall-0")
        times = await walk(player, max(10, round(500 * size)))
        yield Figure("order over four hops, median", statistics.median(times), "ms")
        yield Figure("order over four hops, p99", statistics.quantiles(times, n=100, method="inclusive")[-1], "ms")
        openings, revivals = [], []
        for _ in range(max(1, round(4 * size))):
            began = time.perf_counter()
            await rig.gm.popup("open", "pop-up")
            openings.append(time.perf_counter() - began)
            await rig.gm.popup("close", "pop-up")
            victim = psutil.Process(next(each.pid for each in (await rig.gm.status()).nodes if each.id == "hall-0"))
            began = time.perf_counter()
            victim.kill()
            await walk(player, 1)
            revivals.append(time.perf_counter() - began)
        yield Figure("a pop-up opening", statistics.median(openings) * 1_000, "ms")
        yield Figure("a killed node back in play", statistics.median(revivals) * 1_000, "ms")


async def packets(size: float) -> Figures:
    for count in (_PACKETS, _PACKETS // 10):
        count = max(worlds.PACKETS_PER_FLOW, round(count * size))
        async with running(worlds.traffic(count)) as rig:
            start = (await rig.gm.advance("14s")).turn
            began = time.perf_counter()
            await rig.gm.advance("12s")
            took_s = time.perf_counter() - began
            hops = sum(each.kind == "packet_hop" and each.turn > start for each in await rig.gm.log())
            yield Figure(f"{count:,} packets in flight", hops / took_s, "hops/s")


async def history(size: float) -> Figures:
    async with running(worlds.halls(1, 1)) as rig:
        player, turns = await rig.gm.player("runner-0"), max(4, round(400 * size))
        await player.order("jack-in")
        for total, more in ((turns, turns), (10 * turns, 9 * turns)):
            times = await walk(player, more)
            yield Figure(f"order after {total:,} turns", statistics.median(times[-turns // 2 :]), "ms")
            yield Figure(f"stores after {total:,} turns", rig.stores_mb(), "MB")


def _starter(systems: int, folder: Path) -> None:
    starter.copy(rules.DEFAULT, folder, seed=1)
    if systems:
        for name, fort in worlds.sprawl(load(folder), systems):
            write(fort, folder / "forts" / f"{name}.yaml")
        write(worlds.with_room(read_file(folder / MAIN_FILE, MAIN_FILE).data, systems), folder / MAIN_FILE)


async def _order_ms(rig: Rig, orders: int) -> float:
    player = await rig.gm.player("edger")
    await jackin.Bot(player).reach("tutorial")
    times = []
    for _ in range(orders):
        began = time.perf_counter()
        await player.order("wait")
        times.append((time.perf_counter() - began) * 1_000)
    return statistics.median(times)


async def starter_net(size: float) -> Figures:
    async with running(partial(_starter, 0)) as rig:
        nodes = sum(bool(each.pid) for each in (await rig.gm.status()).nodes)
        yield Figure(f"the starter up, with {nodes} processes", rig.up_s, "s")
        before, idle_s = rig.cpu_s(), 20 * size
        await trio.sleep(idle_s)
        yield Figure("the starter, idle", (rig.cpu_s() - before) / idle_s * 100, "% of a core")
        yield Figure("the starter, order", await _order_ms(rig, max(3, round(200 * size))), "ms")
        yield Figure("the starter, memory with the keeper's", rig.memory_mb() / nodes, "MB a node")
        for word in ("status", "--help"):
            times = [(await command(rig.folder, word))[0] for _ in range(max(1, round(7 * size)))]
            yield Figure(f"netd {word}", statistics.median(times), "s")


async def spawned(size: float) -> Figures:
    """The starter as on Windows, where each node is started afresh."""
    with patch.dict(os.environ, {forks.START_METHOD_VARIABLE: "spawn"}):
        async with running(partial(_starter, 0)) as rig:
            yield Figure("spawned, the starter up", rig.up_s, "s")
            yield Figure("spawned, processor time until then", rig.cpu_s(), "s")
            await _spare_loaded(rig)
            yield Figure(f"spawned, memory of {len(rig.processes)} processes", rig.memory_mb(), "MB")
            began = time.perf_counter()
            await rig.gm.inspect(system="tutorial")
            yield Figure("spawned, waking a fort", (time.perf_counter() - began) * 1_000, "ms")
            yield Figure("spawned, order", await _order_ms(rig, max(3, round(200 * size))), "ms")
            await _spare_loaded(rig)
            yield Figure(f"spawned, memory of {len(rig.processes)} after that", rig.memory_mb(), "MB")


async def _spare_loaded(rig: Rig) -> None:
    """Or its memory would be counted before it had it all."""
    before = -1.0
    while (now := rig.cpu_s()) - before > 0.03:
        before = now
        await trio.sleep(0.5)


async def large(size: float) -> Figures:
    systems = max(200, round(_SYSTEMS * size))
    title = f"{systems:,} systems"
    with tempfile.TemporaryDirectory(prefix=".netd-bench-", dir=Path.cwd()) as temporary:
        _starter(systems, folder := Path(temporary))
        async with started(folder) as rig:
            yield Figure(f"{title}, first start", rig.up_s, "s")
            yield Figure(f"{title}, first start, memory", rig.memory_mb(), "MB")
        began = time.perf_counter()
        async with started(folder) as rig:
            player = await rig.gm.player("edger")
            await player.order("jack-in")
            if not player.view.jacked_in:
                raise ValueError(f"{player.view.name} has not jacked in.")
            yield Figure(f"{title}, second start to jack-in", time.perf_counter() - began, "s")
            yield Figure(f"{title}, order", await _order_ms(rig, max(3, round(200 * size))), "ms")
            yield Figure(f"{title}, memory", rig.memory_mb(), "MB")
            async for figure in _tend(rig, title):
                yield figure


async def _tend(rig: Rig, title: str) -> Figures:
    """What a GM does to a large Net: looks into sleeping forts, and changes one."""
    nodes = (await rig.gm.status()).nodes
    asleep = [each.id for each in nodes if each.state == "asleep" and each.id.startswith("fort-")]
    times = []
    for fort in asleep[: limits.AWAKE_NODES - sum(bool(each.pid) for each in nodes)]:
        began = time.perf_counter()
        await rig.gm.inspect(system=fort)
        times.append((time.perf_counter() - began) * 1_000)
    yield Figure(f"{title}, waking a fort", statistics.median(times), "ms")
    awake = sum(bool(each.pid) for each in (await rig.gm.status()).nodes)
    yield Figure(f"{title}, memory with {awake} awake", rig.memory_mb(), "MB")
    yield Figure(f"{title}, netd status", (await command(rig.folder, "status"))[0], "s")
    for word, fort in zip(("check", "apply"), asleep[-2:], strict=True):
        file = trio.Path(rig.folder / "forts" / f"{fort}.yaml")
        await file.write_text(f"{await file.read_text('utf-8')}notes: Changed.\n", "utf-8")
        yield Figure(f"{title}, netd {word} of one change", (await command(rig.folder, word))[0], "s")


async def advance(size: float) -> Figures:
    async with running(partial(_starter, 0)) as rig:
        length = "1d" if size == 1 else f"{round(86_400 * size)}s"
        took_s, _ = await command(rig.folder, "clock", "advance", length)
        yield Figure(f"clock advance {length} on the starter", took_s, "s")


async def odds(size: float) -> Figures:
    with tempfile.TemporaryDirectory() as temporary:
        _starter(0, folder := Path(temporary))
        for fort, runs in (("tutorial", 1_000), ("kestrel-hq", 200)):
            words = [fort, "--runner", "edger", "--runs", str(max(2, round(runs * size))), "--json"]
            took_s, printed = await command(folder, "odds", *words)
            yield Figure(f"{json.loads(printed)['runs']:,} runs of odds on {fort}", took_s, "s")


async def playtest(size: float) -> Figures:
    with tempfile.TemporaryDirectory() as temporary:
        _starter(0, folder := Path(temporary))
        write(worlds.adventure(read_file(folder / MAIN_FILE, MAIN_FILE).data), folder / MAIN_FILE)
        runs, days = max(1, round(20 * size)), max(1, round(60 * size))
        took_s, printed = await command(folder, "playtest", "--runs", str(runs), "--days", str(days), "--json")
        found = json.loads(printed)
        if found["faults"] or not any(found["jobs"].values()):
            raise ValueError(f"The playtests did no job. {' '.join(found['faults'])}")
        yield Figure(f"{found['runs']:,} playtests of ten jobs, with a nightly rival", took_s, "s")
        yield Figure("the game time of a typical one", found["days"], "days")


WORKS: dict[str, Callable[[float], Figures]] = {
    "moves": moves,
    "screens": screens,
    "line": line,
    "packets": packets,
    "history": history,
    "starter": starter_net,
    "spawn": spawned,
    "large": large,
    "advance": advance,
    "odds": odds,
    "playtest": playtest,
    "triggers": story.triggers,
    "rivals": story.rivals,
}
