from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say_event, warn
from netd.cli.running import Since, as_gm, as_gm_up_or_down
from netwire.wire import Unreachable

if TYPE_CHECKING:
    from jackin import Gm
    from netwire.v1.view_pb2 import Event


def log(
    context: typer.Context,
    last: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the last N events.")] = None,
    since: Since = "",
    runner: Annotated[str, typer.Option("--runner", metavar="RUNNER", help="Only what is about this runner.")] = "",
    loud: Annotated[bool, typer.Option("--loud", help="Only what is worth interrupting you for.")] = False,
    no_routine: Annotated[bool, typer.Option("--no-routine", help="Leave out dice and routine packets.")] = False,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Keep printing events as they happen, until you press Ctrl-C.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Print the GM's log. The Net need not be running."""

    def show(events: "list[Event]", most: int | None) -> None:
        for event in [each for each in events if as_json or not each.echo][-(most or 0) :]:
            say_event(event, as_json)

    async def read(gm: "Gm") -> None:
        most = last
        with suppress(Unreachable):
            async for events in gm.follow_log(since=since, runner=runner, loud=loud, routine=not no_routine):
                show(events, most)
                most = None
        warn("The Net has gone down.")

    if follow:
        as_gm(context, read)
    else:
        show(
            as_gm_up_or_down(context, lambda gm: gm.log(since=since, runner=runner, loud=loud, routine=not no_routine)),
            last,
        )
