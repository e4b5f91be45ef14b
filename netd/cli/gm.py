from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from netd.cli.output import Json, say, say_json, say_table, warn
from netd.cli.running import as_gm
from netd.cli.status import say_clock
from netd.core.names import slug

if TYPE_CHECKING:
    from jackin import Event, Gm
    from netwire.v1.gm_pb2 import NetStatus

Subject = Annotated[str, typer.Argument(metavar="RUNNER|SYSTEM", help="A runner, a fort or a city.")]


async def _where(seat: "Gm", subject: str) -> dict[str, Any]:
    """A runner of that name comes before a system; "system:NAME" means the system."""
    runners = (await seat.status()).runners
    is_runner = not subject.startswith("system:") and any(
        slug(subject) in (each.id, slug(each.name)) for each in runners
    )
    return {"runner": subject} if is_runner else {"system": subject.removeprefix("system:")}


def inspect(
    context: typer.Context,
    subject: Subject,
    as_player: Annotated[bool, typer.Option("--as-player", help="Only what that runner sees.")] = False,
    as_json: Json = False,
) -> None:
    """Show all about a system or a runner, secrets included.

    It also lists every value that 'netd gm' can set.
    """

    async def look(seat: "Gm") -> None:
        view = await seat.inspect(**await _where(seat, subject), as_player=as_player)
        if as_json:
            say_json(view)
            return
        from jackin import display, scenes

        display.console().print(scenes.Drawing(view.scene), display.sheet(view.sheet))

    as_gm(context, look)


def gm(
    context: typer.Context,
    subject: Annotated[
        str,
        typer.Argument(
            metavar="RUNNER|SYSTEM|LINE",
            show_default=False,
            help="Whom or what the order is for, or the start of a line.",
        ),
    ] = "",
    order: Annotated[
        list[str] | None, typer.Argument(help="The order. Leave it out to list those that you can give.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Give a GM's order: fix a roll, set a value, hand something out, speak, take over an ICE.

    For example: netd gm edger fix 10. It also takes any line that a trigger can do, such as: netd gm flag set angry.
    With nothing after it, it lists those lines. Put -- before an order that has a negative number in it.
    """
    from netwire import gm_lines

    async def act(seat: "Gm") -> None:
        if await _begins_line(seat, subject):
            report_line(await seat.do(" ".join([subject, *(order or ())])), as_json)
        elif order:
            _report(await _give(seat, subject, " ".join(order)), as_json)
        else:
            await offers(seat)

    async def offers(seat: "Gm") -> None:
        view = await seat.inspect(**await _where(seat, subject))
        if as_json:
            say_json(view.offers)
            return
        say_table((f"{each.line} {each.blank.name.upper()}", each.label) for each in view.offers)
        say()
        say_table((each.word, each.help) for each in view.verbs)

    if subject:
        as_gm(context, act)
    elif as_json:
        say_json([asdict(form) for form in gm_lines.FORMS])
    else:
        say_table((form.usage, form.help) for form in gm_lines.FORMS)
        say("\n'netd gm RUNNER' and 'netd gm SYSTEM' list the orders that are on offer there.")


async def _begins_line(seat: "Gm", subject: str) -> bool:
    """A runner or a system that is called "Heat", say, comes before the line that begins with that word."""
    from netwire import gm_lines

    if "".join(subject.casefold().split()[:1]) not in gm_lines.FIRST_WORDS:
        return False
    status = await seat.status(chart=True)
    names = {each.id: each.name for each in status.runners} | {each.id: each.name for each in status.chart.systems}
    return slug(subject) not in {*names, *map(slug, names.values())}


def report_line(status: "NetStatus", as_json: bool) -> None:
    for warning in status.warnings:
        warn(warning)
    if status.events or not status.warnings:
        _report(list(status.events), as_json)


async def _give(seat: "Gm", subject: str, order: str) -> "list[Event]":
    cursor = (await seat.status()).cursor
    await seat.order(order, **await _where(seat, subject))
    return list((await seat.status(after=cursor)).events)


def _report(events: "list[Event]", as_json: bool) -> None:
    events = [event for event in events if as_json or not event.echo]
    for event in events:
        say_json(event) if as_json else say(event.text)
    if not events and not as_json:
        say("The order has been accepted.")


def reset(
    context: typer.Context, fort: Annotated[str, typer.Argument(help="A fort or a city.")], as_json: Json = False
) -> None:
    """Put a system back as its prep has it. Whoever is inside is thrown out."""
    _report(as_gm(context, lambda seat: _give(seat, f"system:{fort}", "reset")), as_json)


def answer(
    context: typer.Context,
    choice: Annotated[str, typer.Argument(metavar="CHOICE", help="Your answer, such as yes or no.")],
    as_json: Json = False,
) -> None:
    """Answer a question that netd has put to you.

    If one is holding up the turn, that is the one answered. 'netd status' shows the questions and their choices.
    """
    say_clock(as_gm(context, lambda seat: seat.answer(choice)), as_json)
