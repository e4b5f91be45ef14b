from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say_event
from netd.cli.running import NotUpError, as_gm, campaign_folder

if TYPE_CHECKING:
    from netwire.v1.view_pb2 import Event


def log(
    context: typer.Context,
    last: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the last N events.")] = None,
    as_json: Json = False,
) -> None:
    """Print the GM's full log, whether the Net is up or down."""
    try:
        events = as_gm(context, lambda gm: gm.log())
    except NotUpError:
        events = _stored(campaign_folder(context) / "state" / "keeper.sqlite")
    events = [event for event in events if as_json or not event.echo]
    for event in events[-(last or 0) :]:
        say_event(event, as_json)


def _stored(path: Path) -> "list[Event]":
    from netd.keeper.store import GM, KeeperStore

    if not path.exists():
        return []
    store = KeeperStore(path)
    with closing(store.database):
        events = [event for _, event in store.backwards(GM)][::-1]
    return sorted(events, key=lambda event: (event.turn, event.node))
