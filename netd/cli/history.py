from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say, say_json, say_table
from netd.cli.running import as_gm
from netd.cli.status import say_clock
from netd.core.times import read_duration

if TYPE_CHECKING:
    from jackin import Gm
    from netwire.v1.gm_pb2 import NetStatus

_REDO = "'netd redo' brings it back, as long as play has not gone on."


def history(context: typer.Context, as_json: Json = False) -> None:
    """List what you and the players have done, with the numbers that 'netd undo' takes."""
    deeds = as_gm(context, lambda gm: gm.history())[::-1]
    if as_json:
        say_json(deeds)
        return
    say_table((each.number, each.time, each.text) for each in deeds)
    advice = "\n'netd undo' takes back the last of these, and 'netd undo NUMBER' goes back to just before any."
    say(advice if deeds else "Nobody has done anything yet.")


def undo(
    context: typer.Context,
    number: Annotated[
        int | None,
        typer.Argument(min=1, max=2**62, show_default=False, help="The number of an entry in 'netd history'."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Take back the last thing that you or a player did.

    With a number, go back to just before that entry of the history.
    """
    status = as_gm(context, lambda gm: gm.undo(number or 0))
    _report(status, f"Taken back, with all that followed: {status.redo}\n{_REDO}", as_json)


def redo(context: typer.Context, as_json: Json = False) -> None:
    """Bring back what the last undo or rewind took away. This works only until play goes on."""

    async def restore(gm: "Gm") -> "tuple[str, NetStatus]":
        return (await gm.status()).redo, await gm.redo()

    restored, status = as_gm(context, restore)
    _report(status, f"Restored: {restored}", as_json)


def rewind(
    context: typer.Context,
    turns: Annotated[str, typer.Argument(metavar="TURNS", help="A number of turns, or a length of time such as 1m.")],
    as_json: Json = False,
) -> None:
    """Take the whole Net back by some turns. The dice will fall differently the second time."""
    count = read_duration(turns)
    status = as_gm(context, lambda gm: gm.rewind(count))
    _report(status, f"Taken back: {status.redo}\n{_REDO}", as_json)


def _report(status: "NetStatus", outcome: str, as_json: bool) -> None:
    if not as_json:
        say(outcome)
    say_clock(status, as_json)
