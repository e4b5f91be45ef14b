import typer

from netd.cli.output import Json
from netd.cli.running import as_gm
from netd.cli.status import say_clock
from netd.core.times import read_duration


def rewind(context: typer.Context, turns: str, as_json: Json = False) -> None:
    """Take the whole Net back by some turns. What follows gets new dice."""
    count = read_duration(turns)
    say_clock(as_gm(context, lambda gm: gm.rewind(count)), as_json)
