from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.errand import Goal, Stay, Temperament, read_errand
from netd.cli.output import Json, progress_bar, say, say_json, say_table, warn
from netd.cli.running import campaign_folder

if TYPE_CHECKING:
    from netwire.v1.prep_pb2 import Odds

_RESULTS = {"success": "Success", "failed": "Failed, but lived", "dead": "Dead"}  # every run is one of these
_SIDES = {"clean": "Clean success", "alarm": "Raised an alarm", "traced": "Traced"}
_SHARES = _RESULTS | _SIDES


def odds(
    context: typer.Context,
    fort: Annotated[str, typer.Argument(metavar="FORT", help="The fort to run against.")],
    runner: Annotated[str, typer.Option("--runner", metavar="RUNNER", help="Whose chances, if netd cannot tell.")] = "",
    runs: Annotated[int, typer.Option(metavar="N", help="How many runs the bot makes.")] = 200,
    goal: Goal = "file",
    temperament: Temperament = "steady",
    stay: Stay = "15m",
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other dice.")] = 0,
    as_json: Json = False,
) -> None:
    """Estimate a runner's chances against a fort.

    A bot makes the run many times on copies, so your campaign does not change. Unless you give --goal, it goes for the
    fort's most valuable file.
    """
    from netd.campaign.load import load
    from netd.sim.odds import estimate

    errand = read_errand(fort, goal, temperament, stay)
    campaign = load(campaign_folder(context))
    with progress_bar("Running", runs) as progress:
        found = estimate(campaign, errand, runner, runs, seed=seed, may_fork=True, progress=progress)
    for warning in (*found.remarks, *found.faults):
        warn(warning)
    if as_json:
        _say_json(found)
    else:
        _say_odds(found)


def _heat(found: "Odds") -> dict[str, float]:
    """The worst place first."""
    return dict(sorted(found.heat.items(), key=lambda each: (-each[1], each[0])))


def _say_json(found: "Odds") -> None:
    shares = {name: getattr(found, name) for name in _SHARES}
    say_json(
        {
            "runs": found.runs,
            "goal": found.goal,
            **{name: share.value for name, share in shares.items()},
            "intervals": {name: [share.low, share.high] for name, share in shares.items()},
            "turns": found.turns,
            "endings": {each.text: each.runs for each in found.endings},
            "killers": {each.text: each.runs for each in found.killers},
            "heat": _heat(found),
        }
    )


def _say_odds(found: "Odds") -> None:
    from jackin import display
    from jackin.scenes import Drawing
    from netd.core.names import plural
    from netd.core.times import show_duration

    display.console().print(Drawing(found.scene, heat := _heat(found)))
    if heat:
        place, share = next(iter(heat.items()))
        say(f"Marks show where runs were wounded, killed or stopped. The worst is {place}, with {share:.1%} of runs.")
    say(f"\nIn {plural(found.runs, 'run')} for {found.goal}, with 95% confidence intervals:")
    shares = ((label, getattr(found, name)) for name, label in _SHARES.items())
    say_table(
        (name, display.meter(each.value), f"{each.value:6.1%}", f"{each.low:.1%} to {each.high:.1%}")
        for name, each in shares
    )
    say("The first three add up to all the runs. A clean success has no alarm, trace or wound.")
    quick, median, slow = map(show_duration, (found.turns.p10, found.turns.median, found.turns.p90))
    say(f"\nA typical run takes {median}; eight in ten take from {quick} to {slow}.")
    for result, label in _RESULTS.items():
        if counts := [each for each in found.endings if each.result == result]:
            say(f"\n{label}, {getattr(found, result).value:.1%}:")
            say_table((f"{each.runs / found.runs:.1%}", each.text) for each in counts)
