from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say, say_json, say_table, warn
from netd.cli.running import campaign_folder, require_campaign

if TYPE_CHECKING:
    from netwire.v1.prep_pb2 import Change

_CHANGES = """To set a value, write its path and the value, as in files.1.lock=3. A + in place of the number adds to
a list, and nothing after the = removes the value. To paint on a map, write wall@b2,b3 or gate@b4=3."""
_KINDS = "campaign, settings, ldl, link, private, fort, runner, flow, program, job, trigger, note or ending."
_JSON_KEYS = ("file", "text", "facts", "errors", "warnings", "summary", "route", "mistakes", "form")

KindName = Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {_KINDS}")]


def edit(
    context: typer.Context,
    kind: KindName,
    name: Annotated[str, typer.Argument(metavar="[ID]", help="Which one. Leave it out to list them all.")] = "",
    changes: Annotated[list[str] | None, typer.Argument(metavar="[CHANGE]...", help=_CHANGES)] = None,
    new: Annotated[bool, typer.Option("--new", help="Make a blank one.")] = False,
    like: Annotated[str, typer.Option(metavar="ID", help="Copy this one; 'starter' gives a runner a kit.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and write nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Show or change any part of the prep.

    For example: netd edit fort bank hidden=true. With no change after the id, it shows that part. Your comments in the
    files are kept.
    """
    from netd.campaign import contents, editing
    from netd.campaign.kinds import kind_named
    from netwire.v1.prep_pb2 import EditRequest, Subject

    folder = require_campaign(campaign_folder(context))
    if kind_named(kind).single:
        name, changes = "", [*filter(None, [name]), *(changes or ())]
    elif not name:
        entries = [each for each in contents.index(folder).entries if each.subject.kind == kind_named(kind).name]
        rows = [(each.subject.id, each.name, each.detail) for each in entries]
        say_json(entries) if as_json else say_table(rows)
        return
    request = EditRequest(subject=Subject(kind=kind, id=name), create=new or bool(like), copy_of=like)
    request.changes.extend(change for word in changes or () for change in _read_change(word))
    request.save = bool(request.changes or request.create) and not dry_run
    draft = editing.edit(folder, request)
    if as_json:
        say_json({key: getattr(draft, key) for key in _JSON_KEYS})
    else:
        say(f"Wrote {draft.file}. 'netd apply' brings it into a running Net." if request.save else draft.text)
        for fact in filter(None, [draft.summary, *draft.facts]):
            say(fact)
        if draft.brushes and not request.changes:
            say(f"Brushes: {', '.join(brush.id for brush in draft.brushes)}")
        for finding in (*draft.warnings, *draft.errors):
            warn(finding)
    if draft.errors:
        raise typer.Exit(1)


def _read_change(word: str) -> "Iterator[Change]":
    from jackin import prep

    target, equals, value = word.partition("=")
    brush, _, squares = target.partition("@")
    if brush and squares and "." not in brush:
        yield from (prep.paint(square, brush, value) for square in squares.split(","))
    elif equals:
        yield prep.put(target, value) if value else prep.remove(target)
    else:
        raise ValueError(f"'{word}' is not a change. {_CHANGES}")
