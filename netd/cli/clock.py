from typing import TYPE_CHECKING, Annotated, Literal

import typer

from netd.cli.advancing import follow
from netd.cli.output import Json, say
from netd.cli.running import as_gm
from netd.cli.status import say_clock
from netd.core.times import read_duration

if TYPE_CHECKING:
    from jackin import Gm
    from netwire.v1.gm_pb2 import NetStatus

clock = typer.Typer(help="Run the game's clock. A turn is one second.", no_args_is_help=True)


def _seconds(length: str) -> int:
    """Gives 0 for off."""
    return 0 if length.casefold() == "off" else read_duration(length)


@clock.command()
def advance(
    context: typer.Context,
    length: Annotated[list[str], typer.Argument(metavar="LENGTH|TIME|FORT...")],
    as_json: Json = False,
) -> None:
    """Play time out: for 90s or 2h, until 22:30 or a date, or until a pop-up next opens. Ctrl-C stops it."""
    follow(context, lambda gm: gm.advance(" ".join(length)), as_json)


@clock.command()
def jump(context: typer.Context, time: list[str], as_json: Json = False) -> None:
    """Skip to 22:30 or 2020-06-14 09:00, or by 3d. Work finishes and triggers fire; other schedules are skipped."""
    follow(context, lambda gm: gm.jump(" ".join(time)), as_json)


@clock.command()
def stop(context: typer.Context, as_json: Json = False) -> None:
    """Break off an advance or a jump, at the time that it has reached."""

    async def break_off(gm: "Gm") -> "tuple[bool, NetStatus]":
        return (await gm.status()).HasField("advance"), await gm.stop_advance()

    was_moving, status = as_gm(context, break_off)
    if not as_json:
        idle = "No advance or jump is under way. To stop time itself, use 'netd clock pause'."
        say(f"Stopped at {status.time}." if was_moving else idle)
    say_clock(status, as_json)


@clock.command()
def pace(
    context: typer.Context,
    pace: Annotated[str, typer.Argument(help="table, live, downtime or paused")],
    turn_s: Annotated[
        float | None, typer.Option("--turn", metavar="SECONDS", help="The length of a live turn.")
    ] = None,
    opened: Annotated[
        list[str] | None,
        typer.Option(
            "--open",
            metavar="SYSTEM|OWNER",
            help="In downtime, what is open: a city, an owner, a fort, or all. Give it once for each.",
        ),
    ] = None,
    rate: Annotated[
        float | None, typer.Option(metavar="N", help="In downtime, the calendar runs N times as fast as real time.")
    ] = None,
    away: Annotated[str, typer.Option(metavar="LENGTH", help="As 'netd clock away', for this pace.")] = "",
    lethal: Annotated[
        bool | None, typer.Option(help="In downtime, whether a lethal hit lands, or waits for your ruling.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Choose when a turn passes: when all have given orders, by the wall clock, between games, or never."""
    if pace.casefold() != "downtime" and (opened or rate is not None or lethal is not None):
        raise ValueError("--open, --rate and --lethal are for 'netd clock pace downtime'.")
    away_s = _seconds(away) if away else None
    status = as_gm(
        context,
        lambda gm: gm.clock(pace=pace, turn_s=turn_s, away_s=away_s, rate=rate, open=opened or (), lethal=lethal),
    )
    say_clock(status, as_json, with_settings=True)


@clock.command()
def pause(context: typer.Context, as_json: Json = False) -> None:
    """Let no turn pass. The pace and the ration are kept for 'netd clock resume'."""
    say_clock(as_gm(context, lambda gm: gm.clock(pace="paused")), as_json)


@clock.command()
def resume(context: typer.Context, as_json: Json = False) -> None:
    """Let turns pass again, after a pause, an undo or a rewind."""
    say_clock(as_gm(context, lambda gm: gm.resume()), as_json)


@clock.command()
def away(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="LENGTH|off|RUNNER...")],
    as_json: Json = False,
) -> None:
    """Go on without a player who keeps the clock waiting for this long, such as 2m. Name a runner to do so now.

    The clock does not wait for them again until they act. If their runner is in danger, the autopilot gets them out.
    """
    from netd.core.names import slug

    text = " ".join(words)

    async def change(gm: "Gm") -> "NetStatus":
        is_runner = any(slug(text) in (each.id, slug(each.name)) for each in (await gm.status()).runners)
        if text.casefold() == "off" or (text[:1].isdecimal() and not is_runner):
            return await gm.clock(away_s=_seconds(text))
        return await gm.mark_away(text)

    status = as_gm(context, change)
    say_clock(status, as_json, with_settings=True)
    if not as_json and (absent := [each.name for each in status.runners if each.away]):
        say(f"Away until they next give an order: {', '.join(absent)}.")


@clock.command()
def timer(context: typer.Context, length: str, as_json: Json = False) -> None:
    """Set how long the table waits for an order or an answer, such as 30s, or off."""
    seconds = _seconds(length)
    say_clock(as_gm(context, lambda gm: gm.clock(timer_s=seconds)), as_json)


@clock.command()
def ration(context: typer.Context, turns: str, as_json: Json = False) -> None:
    """Let this many more turns pass and then stop, or with off, lift the ration."""
    count = -1 if turns.casefold() == "off" else _seconds(turns)
    say_clock(as_gm(context, lambda gm: gm.clock(ration=count)), as_json)


@clock.command()
def ask_lethal(context: typer.Context, setting: Literal["on", "off"], as_json: Json = False) -> None:
    """Have the clock stop and ask you before a hit that could kill."""
    say_clock(as_gm(context, lambda gm: gm.clock(ask_lethal=setting == "on")), as_json)
