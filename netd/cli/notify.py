from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say, say_json, say_table
from netd.cli.running import as_gm_up_or_down

if TYPE_CHECKING:
    from collections.abc import Sequence

    from netwire.v1.gm_pb2 import Target

notify = typer.Typer(help="Send what happens to Discord, a phone, a lamp or a webhook.", no_args_is_help=True)

_MOST = 2**31 - 1


@notify.command()
def add(
    context: typer.Context,
    url: Annotated[str, typer.Argument(metavar="URL", help="Such as discord://ID/TOKEN or json://HOST/PATH.")],
    on: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND", help="A kind of event, 'loud' or 'all'. Give it again for more."),
    ] = None,
    players: Annotated[bool, typer.Option("--players", help="Only what the default party sees.")] = False,
    party: Annotated[str | None, typer.Option(metavar="NAME", help="Only what this party sees.")] = None,
    system: Annotated[str, typer.Option("--system", metavar="SYSTEM", help="Only what happens there.")] = "",
    remote: Annotated[str, typer.Option(metavar="ID", help="Only when a runner works this remote.")] = "",
    as_json: Json = False,
) -> None:
    """Add a target, which is a place that notifications are sent to.

    It is told your secrets too, unless you give --players or --party.
    """
    whose = party if party is not None else "" if players else None
    added = as_gm_up_or_down(
        context, lambda gm: gm.add_target(url, on or (), party=whose, system=system, remote=remote)
    )
    if as_json:
        say_json(added)
    else:
        say(f"Target {added.number} ({added.service}) gets {_gets(added)}.\n'netd notify test' sends it a message.")


def _gets(target: "Target") -> str:
    party = f"party {target.party}" if target.party else "the default party"
    narrowed = f" of {target.remote}" * bool(target.remote) + f" in {target.system}" * bool(target.system)
    view = f"as {party} sees them" if target.HasField("party") else "with the GM's secrets"
    return f"{', '.join(target.kinds)} events{narrowed}, {view}"


def _say_all(targets: "Sequence[Target]", as_json: bool) -> None:
    if as_json:
        say_json(targets)
    elif targets:
        say_table(
            (each.number, each.masked_url, _gets(each), each.fault and f"Fault: {each.fault}.") for each in targets
        )
    else:
        say("There are no targets. Add one with 'netd notify add URL'.")


@notify.command("list")
def list_targets(context: typer.Context, as_json: Json = False) -> None:
    """List the targets. Their URLs are secrets, and are never shown again."""
    _say_all(as_gm_up_or_down(context, lambda gm: gm.targets()).targets, as_json)


@notify.command()
def kinds(context: typer.Context, as_json: Json = False) -> None:
    """List the kinds of event that a target can be sent in this game."""
    found = as_gm_up_or_down(context, lambda gm: gm.targets()).kinds
    say_json(found) if as_json else say("\n".join(found))


@notify.command()
def remove(
    context: typer.Context,
    number: Annotated[int, typer.Argument(min=1, max=_MOST, help="The target's number in 'netd notify list'.")],
    as_json: Json = False,
) -> None:
    """Remove a target, and list those that are left."""
    _say_all(as_gm_up_or_down(context, lambda gm: gm.remove_target(number)), as_json)


@notify.command()
def test(
    context: typer.Context,
    number: Annotated[
        int | None,
        typer.Argument(min=1, max=_MOST, show_default=False, help="A target's number. Leave it out to try them all."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Send a trial message, and say whether it arrived."""
    tried = as_gm_up_or_down(context, lambda gm: gm.test_targets(number or 0))
    if as_json:
        say_json(tried)
    for each in () if as_json else tried:
        outcome = f"has failed: {each.fault}" if each.fault else "took the message"
        say(f"Target {each.number} ({each.service}) {outcome}.")
    raise typer.Exit(any(each.fault for each in tried))
