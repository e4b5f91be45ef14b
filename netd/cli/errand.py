"""The options that tell a bot what to do."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from jackin import Errand

Goal = Annotated[
    str,
    typer.Option(
        metavar="KIND[:NAME]",
        help="What the bot is after: file, remote, packet or patrol. Name one like this: file:ledger.",
    ),
]
Temperament = Annotated[str, typer.Option(metavar="NAME", help="How the bot plays: cautious, steady or reckless.")]
Stay = Annotated[str, typer.Option("--for", metavar="LENGTH", help="How long it patrols, or waits for a packet.")]


def read_errand(target: str, goal: str, temperament: str, stay: str) -> "Errand":
    from jackin import Errand
    from netd.core.names import slug
    from netd.core.times import read_duration

    kind, _, name = goal.partition(":")
    return Errand(slug(target), slug(kind), slug(name), slug(temperament), read_duration(stay))
