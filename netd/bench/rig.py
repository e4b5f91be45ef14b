"""A Net under measurement, started and stopped as a user would."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil
import trio
import yaml

import jackin
from netd.bench.worlds import SQUARES, World


class Figure(NamedTuple):
    name: str
    value: float
    unit: str


Figures = AsyncGenerator[Figure, None]


@dataclass
class Rig:
    folder: Path
    gm: jackin.Gm
    keeper: psutil.Process
    up_s: float

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.keeper, *self.keeper.children(recursive=True)]

    def memory_mb(self) -> float:
        """Of every process, with shared pages counted once where the system can tell."""
        if sys.platform == "darwin":  # where only root may ask for more
            return sum(each.memory_info().rss for each in self.processes) / 2**20
        sizes = (each.memory_full_info() for each in self.processes)
        return sum(getattr(each, "pss", each.uss) for each in sizes) / 2**20

    def cpu_s(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self.processes)

    def stores_mb(self) -> float:
        return sum(each.stat().st_size for each in (self.folder / "state").rglob("*.sqlite*")) / 2**20


async def command(folder: Path, *words: str) -> tuple[float, str]:
    """How long a `netd` command takes, and what it prints."""
    began = time.perf_counter()
    line = [sys.executable, "-P", "-m", "netd", "-C", str(folder), *words]
    done = await trio.run_process(line, capture_stdout=True, stderr=subprocess.STDOUT, check=False)
    if done.returncode:
        raise ValueError(f"netd {words[0]} has failed: {done.stdout.decode()}")
    return time.perf_counter() - began, done.stdout.decode()


def write(world: World, path: Path) -> None:
    path.write_text(yaml.dump(world, Dumper=yaml.CSafeDumper, sort_keys=False), "utf-8")


@asynccontextmanager
async def running(prep: World | Callable[[Path], object]) -> AsyncIterator[Rig]:
    """In the current folder, and not the system's temporary one, which may be in memory and so never sync."""
    with tempfile.TemporaryDirectory(prefix=".netd-bench-", dir=".") as temporary:
        folder = Path(temporary).absolute()
        prep(folder) if callable(prep) else write({"seed": "1"} | prep, folder / "campaign.yaml")
        async with started(folder) as rig:
            yield rig


@asynccontextmanager
async def started(folder: Path) -> AsyncIterator[Rig]:
    up_s, printed = await command(folder, "up", "--port", "0", "--detach", "--json")
    try:
        found = json.loads(printed)
        invite = next(each["invite"] for each in found["seats"] if each["seat"]["role"] == "gm")
        async with jackin.connect_gm(invite) as gm:
            yield Rig(folder, gm, psutil.Process(found["keeper"]["pid"]), up_s)
    finally:
        with trio.CancelScope(shield=True):
            await command(folder, "down")


async def jack_in(rig: Rig, runners: int) -> list[jackin.Player]:
    """The first so many of a world's numbered runners, all in the same turn."""
    players = [await rig.gm.player(f"runner-{each}") for each in range(runners)]
    await rig.gm.clock(pace="paused")
    for player in players:
        await player.order("jack-in", until=jackin.SETTLED)
    await rig.gm.clock(pace="table")
    for player in players:
        await player.look()
    return players


def square(player: jackin.Player) -> str:
    return next((each.at for each in player.view.scene.things if each.kind == jackin.Thing.YOU), "")


async def walk(player: jackin.Player, moves: int, then: str = "") -> list[float]:
    """The milliseconds from each order to its result. Every one must really have moved the runner."""
    times = []
    for _ in range(moves):
        start = square(player)
        goal = SQUARES[start == SQUARES[0]]
        began = time.perf_counter()
        await player.order(f"move {goal}; {then}" if then else f"move {goal}")
        times.append((time.perf_counter() - began) * 1_000)
        if square(player) == start:
            raise ValueError(f"{player.view.name} has not moved: {player.events[-1].text}")
    return times
