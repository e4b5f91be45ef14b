from typing import Annotated, Literal

import typer

from netd.cli.output import Json
from netd.cli.running import as_gm
from netd.cli.status import say_clock
from netd.core.times import read_duration

clock = typer.Typer(help="Run the game's clock. A turn is one second.", no_args_is_help=True)


@clock.command()
def advance(context: typer.Context, length: list[str], as_json: Json = False) -> None:
    """Play time out, such as 90s or 2h."""
    say_clock(as_gm(context, lambda gm: gm.advance(" ".join(length))), as_json)


@clock.command()
def jump(context: typer.Context, time: list[str], as_json: Json = False) -> None:
    """Skip to 22:30 or 2020-06-14 09:00, or by 3d. Jobs finish, and missed schedules are skipped."""
    say_clock(as_gm(context, lambda gm: gm.jump(" ".join(time))), as_json)


@clock.command()
def pace(
    context: typer.Context,
    pace: Annotated[str, typer.Argument(help="table, live or paused")],
    turn_s: Annotated[
        float | None, typer.Option("--turn", metavar="SECONDS", help="The length of a live turn.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Choose when a turn passes: when all have given orders, by the wall clock, or never."""
    say_clock(as_gm(context, lambda gm: gm.clock(pace=pace, turn_s=turn_s)), as_json)


@clock.command()
def timer(context: typer.Context, length: str, as_json: Json = False) -> None:
    """Set how long the table waits for an order or an answer, such as 30s, or off."""
    seconds = 0 if length.casefold() == "off" else read_duration(length)
    say_clock(as_gm(context, lambda gm: gm.clock(timer_s=seconds)), as_json)


@clock.command()
def ration(context: typer.Context, turns: str, as_json: Json = False) -> None:
    """Let this many more turns pass and then stop, or with off, lift the ration."""
    count = -1 if turns.casefold() == "off" else read_duration(turns)
    say_clock(as_gm(context, lambda gm: gm.clock(ration=count)), as_json)


@clock.command()
def ask_lethal(context: typer.Context, setting: Literal["on", "off"], as_json: Json = False) -> None:
    """Have the clock stop and ask you before a hit that could kill."""
    say_clock(as_gm(context, lambda gm: gm.clock(ask_lethal=setting == "on")), as_json)
