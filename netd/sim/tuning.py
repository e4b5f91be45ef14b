"""A fort made to measure: forts are drawn and played, in memory, until one gives a runner the wanted chance.

The difficulty goes up after a fort that is too easy, and down after one that is too hard. Each fort gets only as many
runs as it takes to rule it out.
"""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from jackin.errands import Errand
from netd.campaign.generating import HARDEST, drafts
from netd.campaign.load import load
from netd.sim.odds import estimate
from netwire.v1.prep_pb2 import GenerateRequest, Odds

_MOST_FORTS = 30
_STAGES = ((10, 0.3), (30, 0.15), (100, 0.08))  # so many runs, and how far off they may be
_SEEDS = 2**31


def tune(
    folder: Path,
    request: GenerateRequest,
    wanted: float,
    runner: str,
    temperament: str = "steady",
    *,
    processes: int | None = None,
    may_fork: bool = False,
    progress: Callable[[int], object] = lambda done: None,
) -> Odds:
    """The odds of the nearest fort, with the request that makes it. It writes nothing. Raises ValueError."""
    if not 0 <= wanted <= 1:
        raise ValueError("The odds must be from 0% to 100%.")
    if request.rating or request.HasField("difficulty") or request.fill > 1:
        raise ValueError("Odds choose the difficulty of one fort, so give no rating, difficulty or number to fill.")
    campaign, played = load(folder), 0
    rng = random.Random(request.seed if request.HasField("seed") else None)

    def play(design: GenerateRequest, runs: int) -> Odds:
        nonlocal played
        plain = GenerateRequest()
        plain.CopyFrom(design)
        plain.cron = plain.length = ""  # a trial opens a pop-up anyway
        ((name, text),) = drafts(campaign, plain).items()
        trial = partial(estimate, load(folder, {f"forts/{name}.yaml": text.encode()}), processes=processes)
        errand, before = Errand(name, temperament=temperament), played
        played += runs
        odds = trial(errand, runner, runs, seed=runs, may_fork=may_fork, progress=lambda done: progress(before + done))
        odds.design.CopyFrom(design)
        return odds

    def error(odds: Odds) -> float:
        return abs(odds.success.value - wanted)

    difficulty, tried = round((1 - wanted) * HARDEST), []
    for _ in range(_MOST_FORTS):
        design = GenerateRequest()
        design.CopyFrom(request)
        design.difficulty, design.seed = difficulty, rng.randrange(_SEEDS)
        for runs, allowed in _STAGES:
            if error(odds := play(design, runs)) > allowed + 1e-9:
                break
        else:
            return odds
        tried.append(odds)
        difficulty = max(0, min(HARDEST, difficulty + (1 if odds.success.value > wanted else -1)))
    nearest = play(min(tried, key=error).design, _STAGES[-1][0])
    if error(nearest) > _STAGES[-1][1]:
        nearest.remarks.append(f"None of {_MOST_FORTS} forts came close to {wanted:.0%}. This is the nearest.")
    return nearest
