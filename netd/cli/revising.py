from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from netd.cli.edit import KindName
from netd.cli.output import Json, Yes, can_ask, confirm, say, say_json, warn
from netd.cli.running import NotUpError, as_gm, campaign_folder, require_campaign

if TYPE_CHECKING:
    from netwire.v1.internal_pb2 import WorldVersion
    from netwire.v1.prep_pb2 import RemoveRequest, RenameRequest, Revision

DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what it would do, and write nothing.")]


def rename(
    context: typer.Context,
    kind: KindName,
    old: Annotated[str, typer.Argument(metavar="OLD", help="Its id now.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")],
    anew: Annotated[
        bool, typer.Option("--anew", help="Change its id even if it is in play. It then starts afresh.")
    ] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Rename a part of the prep, everywhere that it is mentioned.

    If it is already in play, only the name that people see changes. It keeps its id and all that has happened to it.
    """
    from netwire.v1.prep_pb2 import RenameRequest, Subject

    request = RenameRequest(subject=Subject(kind=kind, id=old), name=new, anew=anew, dry_run=dry_run)
    _show(_revise(context, request), as_json)


def remove(
    context: typer.Context,
    kind: KindName,
    name: Annotated[str, typer.Argument(metavar="ID", help="Which one to remove.")],
    dry_run: DryRun = False,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Remove a part of the prep. If anything depends on it, you are shown that and asked first."""
    from netwire.v1.prep_pb2 import RemoveRequest, Subject

    plan = _revise(context, RemoveRequest(subject=Subject(kind=kind, id=name), dry_run=True))
    if not dry_run:
        if plan.dependents and not (yes or plan.obstacles):
            warn("\n".join([*(each.text for each in plan.dependents), *plan.in_play]))
            if not can_ask():
                raise ValueError("Nothing was removed. Add --yes to remove it all the same.")
            confirm()
        if not (plan := _revise(context, RemoveRequest(subject=plan.subject, token=plan.token))).done:
            raise ValueError("Nothing was removed, as the prep has changed meanwhile. Try again.")
    _show(plan, as_json)


def _revise(context: typer.Context, request: "RenameRequest | RemoveRequest") -> "Revision":
    from netwire import rpcs
    from netwire.v1.prep_pb2 import RenameRequest

    folder, renaming = require_campaign(campaign_folder(context)), isinstance(request, RenameRequest)
    rpc: Any = rpcs.PREP_RENAME if renaming else rpcs.PREP_REMOVE
    try:
        revision: Revision = as_gm(context, lambda gm: gm.call(rpc, request))
    except NotUpError:
        from netd.campaign import revising
        from netd.keeper import world_versions

        revise: Any = revising.rename if renaming else revising.remove
        revision = revise(folder, request, partial(world_versions.has, _last_played(folder)))
    return revision


def _last_played(folder: Path) -> "WorldVersion | None":
    from netd.keeper.store import KeeperStore

    if not (path := folder / "state" / "keeper.sqlite").exists():
        return None
    store = KeeperStore(path, must_exist=True)
    with closing(store.database):
        return store.world_version(store.present()[0].world)


def _show(revision: "Revision", as_json: bool) -> None:
    if as_json:
        say_json(revision)
        return
    told = [each.text for each in revision.dependents]
    for line in dict.fromkeys([revision.summary, *told, *revision.in_play, *revision.obstacles]):
        say(line)
    say("'netd apply' brings it into a running Net." if revision.done else "Nothing is written yet.")
