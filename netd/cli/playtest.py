from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.errand import Temperament
from netd.cli.output import Json, data, progress_bar, say, say_json, say_table, warn
from netd.cli.running import campaign_folder

if TYPE_CHECKING:
    from netwire.v1.prep_pb2 import Playtest

_DAYS_SHOWN = 8


def playtest(
    context: typer.Context,
    runs: Annotated[int, typer.Option(metavar="N", help="How many times the campaign is played.")] = 20,
    days: Annotated[
        int, typer.Option(metavar="N", min=1, max=2**31 - 1, help="Stop each playtest after this many days.")
    ] = 60,
    rest: Annotated[
        str, typer.Option(metavar="TIME", help="How long the party rests between jobs, on average.")
    ] = "1d",
    temperament: Temperament = "steady",
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other dice.")] = 0,
    tell: Annotated[
        int, typer.Option(metavar="N", min=0, help="Play only playtest number N, and tell what happened in it.")
    ] = 0,
    as_json: Json = False,
) -> None:
    """Have bots play the whole story, and see how it comes out. They play copies; the campaign is not touched.

    With --json, shares run from 0 to 1. For each job, 'offered', 'tried' and 'jobs' give the share of playtests in
    which it was offered, accepted and done. 'chances' counts only those that tried it, and 'setbacks' says how its
    runs failed. There are also 'endings', 'triggers', 'never_fired', 'deaths', 'dead_ends', 'money', 'days',
    'side_jobs', and the lines of triggers that were 'dropped'.
    """
    from netd.campaign.load import load
    from netd.sim.playtest import playtest as play
    from netwire.v1.prep_pb2 import PlaytestRequest

    request = PlaytestRequest(runs=runs, days=days, rest=rest, temperament=temperament, seed=seed, tell=tell)
    campaign = load(campaign_folder(context))
    with progress_bar("Playing", 1 if tell else runs) as progress:
        found = play(campaign, request, may_fork=True, progress=progress)
    for fault in found.faults:
        warn(fault)
    if as_json:
        _say_json(found)
    elif tell:
        say("\n".join([*found.told, *(each.text for each in found.dead_ends)]))
    else:
        _say_report(found)


def _say_json(found: "Playtest") -> None:
    shares = {"jobs": "done", "offered": "offered", "tried": "tried", "chances": "chance"}
    say_json(
        {
            **data(found),
            **{key: {job.id: getattr(job, name) for job in found.jobs} for key, name in shares.items()},
            "setbacks": {job.id: {each.text: each.runs for each in job.setbacks} for job in found.jobs},
            **{key: {each.id: each.share for each in getattr(found, key)} for key in ("endings", "triggers", "deaths")},
            "dead_ends": {each.text: each.share for each in found.dead_ends},
        }
    )


def _section(title: str, rows: Iterable[tuple[str, ...]]) -> None:
    if rows := [*rows]:
        say(f"\n{title}:")
        say_table(rows)


def _say_report(found: "Playtest") -> None:
    from jackin import display
    from netd.core.names import plural

    say(f"In {plural(found.runs, 'playtest')}, a typical campaign took {plural(found.days, 'day')}.")
    jobs = [
        (job.id, *(f"{each:.0%}" for each in (job.offered, job.tried, job.done)), f"{job.chance:.0%}" * bool(job.tried))
        for job in found.jobs
    ]
    _section("Jobs", jobs and [("", "offered", "tried", "done", "done if tried"), *jobs])
    if found.side_jobs:
        say(f"The party also did {found.side_jobs:.1f} side jobs, on average.")
    setbacks = ((job, each) for job in found.jobs for each in job.setbacks[:1])
    _section(
        "What most often went wrong",
        ((job.id, f"{each.runs} of {plural(job.runs, 'run')}", each.text) for job, each in setbacks),
    )
    for title, shares in (("Endings", found.endings), ("Deaths", found.deaths)):
        _section(title, ((each.id, display.meter(each.share), f"{each.share:.0%}") for each in shares))
    _section("Dead ends", ((f"{each.share:.0%}", f"{each.text} See --tell {each.first}.") for each in found.dead_ends))
    if any(each.p10 or each.p90 for each in found.money):
        shown = found.money[: -1 : -(-len(found.money) // _DAYS_SHOWN)] + found.money[-1:]
        _section(
            "The party's money, typically and in eight playtests of ten",
            ((f"day {each.day}", f"{each.median:,.0f}", f"{each.p10:,.0f} to {each.p90:,.0f}") for each in shown),
        )
    _section("Lines that were dropped", ((each,) for each in found.dropped))
    if found.triggers:
        say(f"\nNever fired: {', '.join(found.never_fired)}." if found.never_fired else "\nEvery trigger fired.")
