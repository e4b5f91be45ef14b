"""A runner's chances against a fort: the bot plays many runs, each in a Net of its own in memory."""

import math
import re
import statistics
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import trio

from jackin.bot import run_errand
from jackin.errands import Errand, Report
from jackin.seats import Player
from netd.campaign.load import Campaign
from netd.core import limits
from netd.core.names import slug, suggest
from netd.core.prep import File, Fort
from netd.keeper import world_versions
from netd.sim import goals, workers
from netd.sim.rehearsal import Rehearsal
from netd.sim.solo import Solo, Stuck
from netwire.v1.internal_pb2 import WorldVersion
from netwire.v1.prep_pb2 import Odds
from netwire.v1.view_pb2 import Scene

_BATCH_RUNS = 10
_Z = statistics.NormalDist().inv_cdf(0.975)


class _Run(NamedTuple):
    report: Report
    traced: bool
    alarm: bool
    wounded: bool
    fault: str

    @property
    def result(self) -> str:
        return "dead" if self.report.dead else "success" if self.report.success else "failed"

    @property
    def ending(self) -> str:
        """Endings that differ only in a length of time are one."""
        if self.report.dead:
            return f"Killed by {self.report.killer or 'something unknown'}."
        return re.sub(r" for (\d+[dhms] ?)+\.$", ".", self.report.ending)


class _Trial(NamedTuple):
    """What each run starts from."""

    world_version: bytes
    runner: str
    errand: Errand

    def open(self, number: int) -> Solo:
        return Solo(_rehearsal(self.world_version), self.runner, f"/{number}")


def estimate(
    campaign: Campaign,
    errand: Errand,
    runner: str,
    runs: int,
    *,
    seed: int = 0,
    processes: int | None = None,
    may_fork: bool = False,
    progress: Callable[[int], object] = lambda done: None,
) -> Odds:
    """Plays from the prep, with the target open, and its address or a named flow known. Raises ValueError.

    It blocks, so under trio it needs a thread. `progress` is given the number of runs so far, and may raise to stop.
    The result depends on `seed`, and not on the number of processes, which is one for each core by default.
    A caller that has started no thread, not even one of gRPC's, `may_fork`: its workers then need not load netd again.
    """
    if not 1 <= runs <= limits.ODDS_RUNS:
        raise ValueError(f"The number of runs must be from 1 to {limits.ODDS_RUNS:,}.")
    trial = _prepare(campaign, errand, runner, seed)
    played: dict[int, _Run] = {}
    scene = trial.open(0).inspect(trial.errand.target).scene  # first, so that forked workers share what it loads
    for batch in _play_all(trial, runs, processes, may_fork):
        played |= batch
        progress(len(played))
    return _tally([played[number] for number in range(runs)], trial.errand, scene)


def _known(name: str, kind: str, names: list[str]) -> str:
    if slug(name) not in names:
        hint = suggest(slug(name), names) or f" Choose from: {', '.join(sorted(names)) or 'none yet'}."
        raise ValueError(f"There is no {kind} '{name}'.{hint}" if name else f"Name a {kind}.{hint}")
    return slug(name)


def _prepare(campaign: Campaign, errand: Errand, runner: str, seed: int) -> _Trial:
    world = deepcopy(campaign.world)
    meant = [each for each in world.party if campaign.sheets[each].default] or world.party
    runner = _known(runner or (meant[0] if len(meant) == 1 else ""), "runner", list(campaign.sheets))
    if errand.goal == "packet":
        target = _known(errand.target, "system", list(campaign.preps))
    else:
        target = _known(errand.target, "fort", list(world.forts))
    sheet, prep = deepcopy(campaign.sheets[runner]), campaign.preps[target]
    name = slug(errand.name)
    if errand.goal == "file" and isinstance(prep, Fort):
        name = _prize(campaign.rules.build(prep, world).files or prep.files, name, target)
        sheet.files = [file for file in sheet.files if file.id != name]
    if errand.goal == "packet" and name:
        sheet.knows.schedules.append(_known(name, "flow", list(world.flows)))
        sheet.knows.looks.append(name)
    for system in (target, world.city(target)):
        if listing := world.unusual().get(system):
            listing.popup, listing.windows = False, []
        sheet.knows.addresses.append(system)
    for link in world.links:
        link.windows = []
    errand = replace(errand, target=target, name=name, shops=False)
    goals.check(replace(campaign, world=world), errand)
    world.seed, world.party = f"odds/{seed}", [runner]
    world_version = world_versions.publish(replace(campaign, world=world, sheets={runner: sheet}))
    return _Trial(world_version.SerializeToString(), runner, errand)


def _prize(files: list[File], name: str, fort: str) -> str:
    """The file that was named, or else the most valuable: the first that a bot finds may lie in the shop window."""
    if name:
        return _known(name, f"file in {fort} called", [file.id for file in files])
    if not files:
        raise ValueError(f"{fort} holds no file. Give the bot another goal, such as a remote.")
    return max(reversed(files), key=lambda file: (file.value, file.lock)).id


def _play_all(trial: _Trial, runs: int, processes: int | None, may_fork: bool) -> Iterator[dict[int, _Run]]:
    batches = [range(first, min(first + _BATCH_RUNS, runs)) for first in range(0, runs, _BATCH_RUNS)]
    return workers.share_out(partial(_play_batch, trial), batches, processes, may_fork)


@lru_cache(maxsize=1)  # a process plays many batches of one trial
def _rehearsal(world_version: bytes) -> Rehearsal:
    return Rehearsal(WorldVersion.FromString(world_version))


def _play_batch(trial: _Trial, numbers: range) -> dict[int, _Run]:
    async def play() -> dict[int, _Run]:
        return {number: await _play(trial, number) for number in numbers}

    return trio.run(play)


async def _play(trial: _Trial, number: int) -> _Run:
    net = trial.open(number)
    player, report, fault = Player(net, "solo", ""), Report(trial.runner, ending="The run never came to an end."), ""
    try:
        await player.enter()
        report = await run_errand(player, trial.errand)
    except Stuck:
        pass
    except Exception as error:
        fault = f"A bug in the rules ended a run.\n{''.join(traceback.format_exception(error, limit=-3))}"
    traces = (each for each in net.log if each.kind == "trace_ended")
    traced = any((each.data["quarry"], each.data["outcome"]) == (trial.runner, "found") for each in traces)
    alarm = any(each.kind == "alarm" for each in net.log)
    wounded = any((each.kind, each.runner) == ("wounded", trial.runner) for each in net.log)
    return _Run(replace(report, events=[]), traced, alarm, wounded, next(iter(net.faults), fault))


def share(hits: int, runs: int) -> Odds.Share:
    """With Wilson's interval, which stays honest near 0 and 1."""
    centre = (hits + _Z**2 / 2) / (runs + _Z**2)
    spread = _Z / (runs + _Z**2) * math.sqrt(hits * (runs - hits) / runs + _Z**2 / 4)
    return Odds.Share(value=hits / runs, low=centre - spread if hits else 0, high=centre + spread if hits < runs else 1)


def _counted(texts: Iterable[str]) -> list[Odds.Count]:
    return [Odds.Count(text=text, runs=runs) for text, runs in Counter(texts).most_common()]


def _tally(played: list[_Run], errand: Errand, scene: Scene) -> Odds:
    runs, reports = len(played), [run.report for run in played]
    turns = sorted(report.turns for report in reports)
    spots = (spot for report in reports for spot in report.trouble)
    heat = Counter(spot.place for spot in spots if spot.system == errand.target and spot.place)
    endings = Counter((run.result, run.ending) for run in played).most_common()
    odds = Odds(
        runs=runs,
        goal=f"{errand.goal}:{errand.name}".rstrip(":"),
        success=share(sum(run.result == "success" for run in played), runs),
        failed=share(sum(run.result == "failed" for run in played), runs),
        alarm=share(sum(run.alarm for run in played), runs),
        clean=share(
            sum(run.result == "success" and not (run.alarm or run.traced or run.wounded) for run in played), runs
        ),
        traced=share(sum(run.traced for run in played), runs),
        dead=share(sum(report.dead for report in reports), runs),
        turns=Odds.Turns(p10=turns[runs // 10], median=turns[runs // 2], p90=turns[runs * 9 // 10]),
        endings=[Odds.Count(result=result, text=text, runs=count) for (result, text), count in endings],
        killers=_counted(report.killer or "unknown" for report in reports if report.dead),
        heat={place: count / runs for place, count in heat.items()},
        scene=scene,
        faults=list(dict.fromkeys(run.fault for run in played if run.fault)),
    )
    odds.scene.ClearField("hint")
    return odds
