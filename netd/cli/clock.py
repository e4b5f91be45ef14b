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

clock = typer.Typer(help="Move, pause and set the game's clock. A turn is one second.", no_args_is_help=True)


def _seconds(length: str) -> int:
    """Gives 0 for off."""
    return 0 if length.casefold() == "off" else read_duration(length)


@clock.command()
def advance(
    context: typer.Context,
    length: Annotated[
        list[str],
        typer.Argument(
            metavar="LENGTH|TIME|FORT...",
            help="For how long, such as 90s; or until when, such as 22:30; or a pop-up, to stop when it next opens.",
        ),
    ],
    as_json: Json = False,
) -> None:
    """Let time pass, and play out all that happens in it.

    Ctrl-C stops it early.
    """
    follow(context, lambda gm: gm.advance(" ".join(length)), as_json)


@clock.command()
def jump(
    context: typer.Context,
    time: Annotated[
        list[str],
        typer.Argument(metavar="TIME", help="A time such as 22:30 or 2020-06-14 09:00, or a length such as 3d."),
    ],
    as_json: Json = False,
) -> None:
    """Skip ahead to a later time.

    Runners' work is finished and triggers fire. Pop-ups and packets that were due in between are skipped.
    """
    follow(context, lambda gm: gm.jump(" ".join(time)), as_json)


@clock.command()
def stop(context: typer.Context, as_json: Json = False) -> None:
    """Stop an advance or a jump at the time that it has reached."""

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
    pace: Annotated[str, typer.Argument(help="One of table, live, downtime and paused.")],
    turn_s: Annotated[
        float | None, typer.Option("--turn", metavar="SECONDS", help="The length of a live turn.")
    ] = None,
    opened: Annotated[
        list[str] | None,
        typer.Option(
            "--open",
            metavar="SYSTEM|OWNER",
            help="In downtime, where players may go: a city, an owner, a fort, or all. Give it once for each.",
        ),
    ] = None,
    rate: Annotated[
        float | None, typer.Option(metavar="N", help="In downtime, the calendar runs N times as fast as real time.")
    ] = None,
    away: Annotated[
        str, typer.Option(metavar="LENGTH", help="At this pace, how long a player may be silent before they are away.")
    ] = "",
    lethal: Annotated[
        bool | None,
        typer.Option(help="In downtime, whether a hit can kill. With --no-lethal, it waits for your ruling."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Choose what makes a turn pass.

    At the table pace, a turn passes when every player has given an order. At the live pace, turns pass in real time.
    Downtime is for the days between games. While paused, no turn passes.
    """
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
    """Stop time until you give 'netd clock resume'."""
    say_clock(as_gm(context, lambda gm: gm.clock(pace="paused")), as_json)


@clock.command()
def resume(context: typer.Context, as_json: Json = False) -> None:
    """Let turns pass again, after a pause, an undo or a rewind."""
    say_clock(as_gm(context, lambda gm: gm.resume()), as_json)


@clock.command()
def away(
    context: typer.Context,
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="LENGTH|off|RUNNER...",
            help="How long a player may be silent, such as 2m; or off; or a runner, to mark them as away now.",
        ),
    ],
    as_json: Json = False,
) -> None:
    """Go on without a player who keeps the others waiting.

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
def timer(
    context: typer.Context,
    length: Annotated[str, typer.Argument(help="A length of time such as 30s, or off.")],
    as_json: Json = False,
) -> None:
    """Set how long the clock waits for a player's order or answer."""
    seconds = _seconds(length)
    say_clock(as_gm(context, lambda gm: gm.clock(timer_s=seconds)), as_json)


@clock.command()
def ration(
    context: typer.Context,
    turns: Annotated[str, typer.Argument(metavar="TURNS", help="How many turns, or off for no limit.")],
    as_json: Json = False,
) -> None:
    """Let only so many more turns pass, and then stop the clock."""
    count = -1 if turns.casefold() == "off" else _seconds(turns)
    say_clock(as_gm(context, lambda gm: gm.clock(ration=count)), as_json)


@clock.command()
def ask_lethal(
    context: typer.Context,
    setting: Annotated[Literal["on", "off"], typer.Argument(metavar="on|off", help="Whether you are asked.")],
    as_json: Json = False,
) -> None:
    """Have the clock stop and ask you before a hit that could kill."""
    say_clock(as_gm(context, lambda gm: gm.clock(ask_lethal=setting == "on")), as_json)
