"""Taking a player's seat from the command line: by an invite, or as the GM of the campaign in this folder."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import typer

from netd.cli.running import as_gm

if TYPE_CHECKING:
    from jackin import Gm, Player
    from netwire.v1.gm_pb2 import RunnerStatus


def as_player(context: typer.Context, who: str, action: "Callable[[Player, Gm | None], Awaitable[None]]") -> None:
    """`who` is an invite or a runner, and may be left empty if the party has one runner, or a default one."""
    import trio

    import jackin

    async def invited() -> None:
        async with jackin.connect(who) as player:
            await action(player, None)

    async def at_home(gm: "Gm") -> None:
        party = [] if who else [each for each in (await gm.status()).runners if not each.npc]
        await action(await gm.player(who or _default_runner(party)), gm)

    if "://" in who:
        trio.run(invited)
    else:
        as_gm(context, at_home)


def _default_runner(party: "list[RunnerStatus]") -> str:
    if len(meant := [each for each in party if each.by_default] or party) != 1:
        names = ", ".join(each.id for each in party)
        raise ValueError(f"Name a runner: {names}." if party else "The party has no runners yet.")
    return meant[0].id
