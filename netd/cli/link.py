from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json
from netd.cli.running import as_gm

link = typer.Typer(help="Cut and restore the links between systems.", no_args_is_help=True)

End = Annotated[str, typer.Argument(metavar="SYSTEM", help="The system at one end.")]
OtherEnd = Annotated[str, typer.Argument(metavar="SYSTEM", help="The system at the other end.")]


@link.command()
def cut(context: typer.Context, a: End, b: OtherEnd, as_json: Json = False) -> None:
    """Cut the link between two systems.

    Runners whose lines cross it are cut off, and packets look for another way.
    """
    as_gm(context, lambda gm: gm.cut(a, b))
    say_json({"a": a, "b": b, "down": True}) if as_json else say(f"The link between {a} and {b} is cut.")


@link.command()
def restore(context: typer.Context, a: End, b: OtherEnd, as_json: Json = False) -> None:
    """Restore a link that was cut."""
    as_gm(context, lambda gm: gm.restore(a, b))
    say_json({"a": a, "b": b, "down": False}) if as_json else say(f"The link between {a} and {b} is restored.")
