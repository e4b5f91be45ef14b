from collections import Counter
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say, say_json
from netd.cli.running import campaign_folder

if TYPE_CHECKING:
    from netd.sim.proof import Prover, Trial


@cache
def _prover(folder: Path) -> "Prover":
    from netd.campaign.load import load
    from netd.sim.proof import Prover

    return Prover(load(folder))


def _trial(folder: Path, seed: int) -> "Trial":
    return _prover(folder).trial(seed)


def simulate(
    context: typer.Context,
    seeds: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many runs.")] = 200,
    first: Annotated[
        int,
        typer.Option(min=0, metavar="SEED", help="The seed of the first run. Give one that failed to play it again."),
    ] = 0,
    as_json: Json = False,
) -> None:
    """Test netd itself, by playing a copy of the campaign through crashes and a bad network.

    The log must come out the same as it does with no faults.
    """
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor
    from functools import partial

    from rich.console import Console
    from rich.progress import track

    from netd.campaign.load import load
    from netd.sim.proof import SEEDS_PER_PLAY

    folder, console = campaign_folder(context), Console(stderr=True)
    if not load(folder).sheets:
        raise ValueError("The campaign needs a runner to play.")
    dealt: Counter[str] = Counter()
    failures = {}
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        trials = pool.map(partial(_trial, folder), range(first, first + seeds), chunksize=SEEDS_PER_PLAY)
        for trial in track(trials, "Simulating", seeds, console=console, disable=not console.is_terminal):
            dealt += trial.dealt
            if trial.failure:
                failures[str(trial.seed)] = trial.failure
    if as_json:
        say_json({"seeds": seeds, "faults": dict(dealt), "failures": failures})
    else:
        for seed, failure in failures.items():
            say(f"Seed {seed}: {failure}")
        faults = ", ".join(f"{count:,} {kind}" for kind, count in dealt.items())
        say(f"{len(failures):,} of {seeds:,} seeds failed. Faults: {faults}.")
    raise typer.Exit(bool(failures))
