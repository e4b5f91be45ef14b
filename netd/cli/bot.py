import math
import time
from dataclasses import fields, replace
from datetime import UTC, datetime
from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.errand import Goal, Stay, Temperament, read_errand
from netd.cli.output import Json, say, say_json, say_table, warn
from netd.cli.seating import as_player

if TYPE_CHECKING:
    from jackin import Errand, Gm, Player, Report
    from netd.core.timing import Schedule

_WALL_CHECK_S = 30  # the wall clock goes on while a laptop sleeps
_LATE_S = 900  # a run that would begin this late is skipped
_PARTING_S = 5


def bot(
    context: typer.Context,
    runner: Annotated[str, typer.Option(metavar="RUNNER|INVITE", help="The runner whom the bot plays.")],
    target: Annotated[
        str, typer.Argument(metavar="[SYSTEM]", show_default=False, help="The system to run against.")
    ] = "",
    job: Annotated[str, typer.Option("--job", metavar="JOB", help="Accept this job, do it and collect.")] = "",
    goal: Goal = "file",
    temperament: Temperament = "steady",
    stay: Stay = "15m",
    cron: Annotated[
        str, typer.Option(metavar="CRON", help="Make the run again and again, at the times of this cron line.")
    ] = "",
    at: Annotated[str, typer.Option(metavar="DATE", help="Run once, at this date and time.")] = "",
    zone: Annotated[
        str, typer.Option(metavar="NAME", help="Go by real time in this zone, such as Europe/Paris, and not game time.")
    ] = "",
    times: Annotated[int | None, typer.Option(min=1, metavar="N", help="With --cron, stop after N runs.")] = None,
    shop: Annotated[bool, typer.Option(help="Whether it may spend the runner's money on gear.")] = True,
    as_json: Json = False,
) -> None:
    """Have a bot play a runner on the running Net, and report how it went."""
    from netd.core.names import slug
    from netd.core.shapes import read
    from netd.core.timing import Schedule

    if bool(target) == bool(job) or (job and goal != "file"):
        raise ValueError("Give either a SYSTEM, with its --goal, or a --job.")
    errand = replace(read_errand(target, goal, temperament, stay), job=slug(job) or job, shops=shop)
    if (zone and not (cron or at)) or (times and not cron):
        raise ValueError("--zone needs --cron or --at, and --times needs --cron.")
    schedule = read(Schedule, {"cron": cron, "at": at or None, "zone": zone}) if cron or at else None

    async def work(player: "Player", gm: "Gm | None") -> None:
        if not job:
            await _check_target(player, errand.target)
        elif not schedule:  # by the time of a later run, it may be on offer
            await _check_job(player, errand)
        for number in count(1):
            if schedule:
                await _wait(player, schedule)
            _say_report(await _run(player, errand), as_json)
            if not cron or number == times:
                return

    as_player(context, runner, work)


async def _check_target(player: "Player", target: str) -> None:
    import jackin
    from netd.core.names import suggest

    known = [system.id for system in (await player.look(jackin.DUE, chart=True)).chart.systems]
    if known and target not in known:
        advice = suggest(target, known) or f" If it is hidden: netd gm {player.view.runner} give address {target}"
        raise ValueError(f"{player.view.name} knows of no system '{target}'.{advice}")


async def _check_job(player: "Player", errand: "Errand") -> None:
    import jackin
    from jackin.jobs import check_offer

    try:
        check_offer(errand, await player.look(jackin.DUE))
    except jackin.GaveUp as reason:
        raise ValueError(str(reason)) from None


async def _wait(player: "Player", schedule: "Schedule") -> None:
    """Until the schedule next fires. A time that passed during a run, or that the clock leaps far past, is skipped."""
    from zoneinfo import ZoneInfo

    import jackin

    zone = ZoneInfo(schedule.zone) if schedule.zone else None

    def clock() -> float:
        return time.time() if zone else datetime.fromisoformat(player.view.time).replace(tzinfo=UTC).timestamp()

    def date(moment: float) -> datetime:
        return datetime.fromtimestamp(moment, zone or UTC)

    def show(moment: float) -> str:
        return f"{date(moment):%Y-%m-%d %H:%M:%S}"

    player.patience_s = math.inf  # the Net may be down for days between two runs
    since, announced = math.inf, None
    while True:
        now = clock()
        since = min(since, now - 1 if schedule.at else now)  # the GM may turn the clock back
        if (due := _next_time(schedule, date(max(since, now - _LATE_S)))) is None:
            raise ValueError(f"{schedule.at} has passed: it is {show(now)}.")
        if announced is not None and announced < due:
            warn(f"The run at {show(announced)} is skipped, since the clock is already at {show(now)}.")
        if due <= now:
            return
        if due != announced:
            warn(f"The next run is at {show(due)}, {schedule.zone or 'game'} time.")
            announced = due
        await player.look(jackin.CHANGED, wait_s=min(due - now, _WALL_CHECK_S) if zone else None)
        if not player.view.settled:  # what counts is where a jump ends, and not the hours that it passes through
            await player.look(jackin.SETTLED)


def _next_time(schedule: "Schedule", after: datetime) -> float | None:
    from cronsim import CronSim

    dates = [schedule.at.replace(tzinfo=after.tzinfo)] if schedule.at else CronSim(schedule.cron, after)
    # In the hour that is repeated when the clocks go back, the first that cron gives may be past.
    return next((each.timestamp() for each in dates if each.timestamp() > after.timestamp()), None)


async def _run(player: "Player", errand: "Errand") -> "Report":
    from contextlib import suppress

    import trio

    import jackin

    try:
        return await jackin.run_errand(player, errand)
    except KeyboardInterrupt:
        with trio.move_on_after(_PARTING_S), suppress(jackin.GaveUp):  # or the table would wait for it
            await jackin.Bot(player).quit()
        raise


def _say_report(report: "Report", as_json: bool) -> None:
    from jackin.screen import Screen
    from netd.core.times import show_duration

    if as_json:
        found = {each.name: getattr(report, each.name) for each in fields(report)}
        say_json(found | {"trouble": [spot._asdict() for spot in report.trouble]})
        return
    Screen().events(event for event in report.events if event.kind != "roll")
    say(f"\n{report.ending}")
    rows = {
        "Took": f"{show_duration(report.turns)}, {report.orders} orders",
        "Files": ", ".join(report.files),
        "Met": ", ".join(report.met),
        "Trouble at": ", ".join(" ".join(spot).strip() for spot in report.trouble),
        "Killed by": report.killer,
    }
    say_table(row for row in rows.items() if row[1])
