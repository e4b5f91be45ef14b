from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, Yes, can_ask, confirm, say, say_json, say_table, warn
from netd.cli.running import as_gm
from netd.cli.status import say_status_json
from netd.core.times import show_duration

if TYPE_CHECKING:
    from netwire.v1.gm_pb2 import NetStatus

popup = typer.Typer(help="Schedule, open and close pop-ups. An LDL takes its whole grid with it.", no_args_is_help=True)

Length = Annotated[str, typer.Option("--for", metavar="LENGTH", help="Such as 90s or 2h.")]


@popup.command()
def add(
    context: typer.Context,
    fort: str,
    length: Length,
    cron: Annotated[str, typer.Option(metavar="EXPR", help="When it opens, again and again.")] = "",
    at: Annotated[str, typer.Option(metavar="TIME", help="When it opens, once.")] = "",
    zone: Annotated[str, typer.Option(metavar="NAME", help="Go by the wall clock in this time zone.")] = "",
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Give a system a schedule. It is then offline outside its windows, so this may close it now."""

    def send(dry_run: bool) -> "NetStatus":
        return as_gm(context, lambda gm: gm.popup("add", fort, length, cron=cron, at=at, zone=zone, dry_run=dry_run))

    if not as_json and (warnings := send(dry_run=True).warnings):
        warn("\n".join(warnings))
        if can_ask() and not yes:
            confirm()
    _show(send(dry_run=False), as_json)


@popup.command()
def make(
    context: typer.Context,
    fort: str,
    length: Length,
    cron: Annotated[str, typer.Option(metavar="EXPR", help="When it opens, again and again.")] = "",
    at: Annotated[str, typer.Option(metavar="TIME", help="When it opens, once, such as 22:30 or 10m.")] = "",
    zone: Annotated[str, typer.Option(metavar="NAME", help="Go by the wall clock in this time zone.")] = "",
    new_in: Annotated[str, typer.Option(metavar="LDL", help="Generate the fort, in this city.")] = "",
    rating: Annotated[str, typer.Option(metavar="NAME", help="Of the fort that is generated.")] = "",
    tell: Annotated[list[str] | None, typer.Option(metavar="RUNNER", help="Who learns its address.")] = None,
    tell_all: Annotated[bool, typer.Option("--tell-all", help="Every player's runner learns it.")] = False,
    with_schedule: Annotated[bool, typer.Option("--with-schedule", help="They learn when it opens too.")] = False,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Make a pop-up in one step, and write it into the prep. With no schedule, it opens now."""
    from netwire import rpcs
    from netwire.v1.prep_pb2 import GenerateRequest, NewPopup, Timing

    generate = GenerateRequest(name=fort, city=new_in, rating=rating) if new_in else None
    request = NewPopup(fort=fort * (not new_in), generate=generate, runners=tell, everyone=tell_all)
    request.MergeFrom(NewPopup(when=Timing(cron=cron, at=at, zone=zone, lasts=length), with_schedule=with_schedule))
    if can_ask() and not (yes or as_json):
        trial = NewPopup(dry_run=True)
        trial.MergeFrom(request)
        if warnings := as_gm(context, lambda gm: gm.call(rpcs.PREP_POPUP, trial)).warnings:
            warn("\n".join(warnings))
            confirm()
    made = as_gm(context, lambda gm: gm.call(rpcs.PREP_POPUP, request))
    for warning in made.warnings:
        warn(warning)
    say_json(made) if as_json else say(made.summary)


@popup.command()
def remove(context: typer.Context, fort: str, as_json: Json = False) -> None:
    """Drop the schedules that were added in play."""
    _show(as_gm(context, lambda gm: gm.popup("remove", fort)), as_json)


@popup.command("open")
def open_now(context: typer.Context, fort: str, length: Length = "", as_json: Json = False) -> None:
    """Bring a system online now, for a time or until it is closed."""
    _show(as_gm(context, lambda gm: gm.popup("open", fort, length)), as_json)


@popup.command()
def extend(context: typer.Context, fort: str, length: Length, as_json: Json = False) -> None:
    """Keep an open window open for longer."""
    _show(as_gm(context, lambda gm: gm.popup("extend", fort, length)), as_json)


@popup.command()
def close(context: typer.Context, fort: str, as_json: Json = False) -> None:
    """Take a system offline now. Whoever is inside is thrown out."""
    _show(as_gm(context, lambda gm: gm.popup("close", fort)), as_json)


@popup.command("list")
def timeline(context: typer.Context, as_json: Json = False) -> None:
    """Show every schedule: of pop-ups, links, packet flows and NPCs' errands."""
    _show(as_gm(context, lambda gm: gm.status()), as_json, ("popup", "link", "flow", "errand"))


def _show(status: "NetStatus", as_json: bool, kinds: tuple[str, ...] = ("popup",)) -> None:
    if as_json:
        say_status_json(status)
        return
    offline = {each.id for each in status.nodes if each.state == "offline"}
    rows = []
    for timer in status.timers:
        state = {"popup": "closed" if timer.target in offline else "open", "link": "down"}.get(timer.kind, "")
        if timer.runner:
            state = f"errand of {timer.runner}"
        if timer.HasField("closes_in_s"):
            state = f"open for {show_duration(timer.closes_in_s)}"
        if timer.kind in kinds:
            rows.append((timer.target, state, timer.schedule, timer.next and f"next {timer.next}"))
    say(f"It is {status.time}.")
    say_table(rows)
