from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, data, say, say_json, say_table
from netd.cli.running import as_gm

if TYPE_CHECKING:
    from jackin import Gm
    from netwire.v1.gm_pb2 import Invitation
    from netwire.v1.play_pb2 import Seat


def invite(
    context: typer.Context,
    runner: Annotated[
        str, typer.Argument(help="The player's runner. Leave it out for a seat that only watches, such as a TV.")
    ] = "",
    program: Annotated[
        str, typer.Option(metavar="NAME", help="Let a second player steer this program of the runner's.")
    ] = "",
    real_dice: Annotated[
        bool | None, typer.Option(help="Whether the player may roll real dice and type in the results.")
    ] = None,
    party: Annotated[str, typer.Option(metavar="NAME", help="The party that a spectator watches.")] = "",
    as_json: Json = False,
) -> None:
    """Give a player a seat.

    It prints a link and a QR code for a browser, and an invite for a terminal or a script.
    """
    if party and runner:
        raise ValueError(f"--party is for a TV. To move a runner, use 'netd edit runner {runner} party={party}'.")
    invitation = as_gm(context, lambda gm: gm.invite(runner, program=program, real_dice=real_dice, party=party))
    if as_json:
        say_json(invitation)
        return
    from netd.cli.welcome import say_qr

    say_qr(invitation.link, invitation.warning)
    say(f"Browser:  {invitation.link}")
    if runner:
        say(f"Terminal: netd play {invitation.invite}")


def revoke(
    context: typer.Context,
    seat: Annotated[
        str,
        typer.Argument(
            metavar="SEAT|RUNNER",
            help="A number from 'netd seats', or a runner's name to end all of that runner's seats.",
        ),
    ],
    as_json: Json = False,
) -> None:
    """Take a seat away.

    Its link stops working at once, and no undo or rewind brings it back. Its player then counts as away.
    """
    _show(context, lambda gm: gm.revoke(seat=seat) if seat.isdecimal() else gm.revoke(runner=seat), as_json)


def seats(context: typer.Context, as_json: Json = False) -> None:
    """List the seats, with their parties and their links.

    A player's seat opens their own runner, and what their party knows. An NPC's opens that runner alone. A pilot's
    opens one runner's view, and the orders of one of their programs. A spectator's opens what one party knows, and
    yours opens everything.
    """
    _show(context, lambda gm: gm.seats(), as_json)


def _show(context: typer.Context, fetch: "Callable[[Gm], Awaitable[list[Invitation]]]", as_json: bool) -> None:
    async def with_parties(gm: "Gm") -> "list[Invitation]":
        invitations = await fetch(gm)
        parties = {each.id: each.party for each in (await gm.status()).runners}
        for each in invitations:
            each.seat.party = parties.get(each.seat.runner, each.seat.party)
        return invitations

    invitations = as_gm(context, with_parties)
    if as_json:
        say_json(invitations)
    else:
        say_table((*_describe(each.seat), each.link) for each in invitations)


def _describe(seat: "Seat") -> tuple[str, ...]:
    role, party = data(seat)["role"], seat.party and f"party {seat.party}"
    return seat.id, role, seat.runner, seat.program, party, "real dice" * seat.real_dice, seat.player
