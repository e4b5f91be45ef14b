from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, Yes, can_ask, confirm, say, say_json, say_table, warn
from netd.cli.running import as_gm
from netd.cli.status import say_status_json
from netd.core.times import show_duration

if TYPE_CHECKING:
    from netwire.v1.gm_pb2 import NetStatus

popup = typer.Typer(
    help="Schedule, open and close pop-ups. A city that closes takes all its forts offline too.", no_args_is_help=True
)

Fort = Annotated[str, typer.Argument(help="A fort or a city.")]
Length = Annotated[str, typer.Option("--for", metavar="LENGTH", help="For how long, such as 90s or 2h.")]


@popup.command()
def add(
    context: typer.Context,
    fort: Fort,
    length: Length,
    cron: Annotated[
        str, typer.Option(metavar="CRON", help="A cron line for when it opens. '0 3 * * *' is every night at 03:00.")
    ] = "",
    at: Annotated[str, typer.Option(metavar="TIME", help="Open it once, at this time.")] = "",
    zone: Annotated[
        str, typer.Option(metavar="NAME", help="Go by real time in this zone, such as Europe/Paris, and not game time.")
    ] = "",
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Give a system a schedule for opening.

    It is offline at all other times, so this may close it now.
    """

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
    fort: Annotated[str, typer.Argument(help="One of your forts, or with --new-in, a name for the new one.")],
    length: Length,
    cron: Annotated[
        str, typer.Option(metavar="CRON", help="A cron line for when it opens. '0 3 * * *' is every night at 03:00.")
    ] = "",
    at: Annotated[
        str, typer.Option(metavar="TIME", help="Open it once: at a time such as 22:30, or after a wait such as 10m.")
    ] = "",
    zone: Annotated[
        str, typer.Option(metavar="NAME", help="Go by real time in this zone, such as Europe/Paris, and not game time.")
    ] = "",
    new_in: Annotated[str, typer.Option(metavar="LDL", help="Generate the fort, in this city.")] = "",
    rating: Annotated[str, typer.Option(metavar="NAME", help="With --new-in, how dangerous the new fort is.")] = "",
    tell: Annotated[
        list[str] | None, typer.Option(metavar="RUNNER", help="A runner who learns its address. Give it once for each.")
    ] = None,
    tell_all: Annotated[bool, typer.Option("--tell-all", help="Every player's runner learns its address.")] = False,
    with_schedule: Annotated[
        bool, typer.Option("--with-schedule", help="Those runners also learn when it opens.")
    ] = False,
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
def remove(context: typer.Context, fort: Fort, as_json: Json = False) -> None:
    """Remove the schedules that 'netd popup add' gave a system."""
    _show(as_gm(context, lambda gm: gm.popup("remove", fort)), as_json)


@popup.command("open")
def open_now(context: typer.Context, fort: Fort, length: Length = "", as_json: Json = False) -> None:
    """Bring a system online now, for a time or until it is closed."""
    _show(as_gm(context, lambda gm: gm.popup("open", fort, length)), as_json)


@popup.command()
def extend(context: typer.Context, fort: Fort, length: Length, as_json: Json = False) -> None:
    """Keep a pop-up that is open now open for longer."""
    _show(as_gm(context, lambda gm: gm.popup("extend", fort, length)), as_json)


@popup.command()
def close(context: typer.Context, fort: Fort, as_json: Json = False) -> None:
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
