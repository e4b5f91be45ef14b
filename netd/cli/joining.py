"""Asking for a seat, and the GM's answers."""

from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json, say_table, warn
from netd.cli.running import as_gm

requests = typer.Typer(help="Let players ask for seats, and answer them.", no_args_is_help=True, rich_markup_mode=None)

Number = Annotated[
    int, typer.Argument(metavar="NUMBER", min=0, max=2**31 - 1, help="The request's number in 'netd requests list'.")
]
Party = Annotated[str, typer.Option(metavar="NAME", help="The party that they would join.")]


@requests.command("list")
def list_(context: typer.Context, as_json: Json = False) -> None:
    """List the requests that wait for you."""
    waiting = as_gm(context, lambda gm: gm.status()).requests
    if as_json:
        say_json(waiting)
    elif waiting:
        say_table((each.number, " ".join([each.text, *each.facts])) for each in waiting)
    else:
        say("Nobody is asking for a seat.")


@requests.command()
def code(context: typer.Context, party: Party = "", as_json: Json = False) -> None:
    """Start taking requests for seats, and show the QR code that players scan. The TV shows it too."""
    found = as_gm(context, lambda gm: gm.join_code(party, open=True))
    if as_json:
        say_json(found)
        return
    from netd.cli.welcome import say_qr

    say_qr(found.link, found.warning)
    say(f"Browser:  {found.link}\nTerminal: netd join {found.invite}")


@requests.command()
def close(context: typer.Context, as_json: Json = False) -> None:
    """Take no more requests. The codes stop working for good, and requests that wait are turned down."""
    found = as_gm(context, lambda gm: gm.join_code(open=False))
    say_json(found) if as_json else say("Nobody can ask for a seat now. 'netd requests code' makes a new code.")


@requests.command()
def agree(context: typer.Context, number: Number, as_json: Json = False) -> None:
    """Agree to a request, and give the player a seat. If they made a runner, it is added to the prep."""
    given = as_gm(context, lambda gm: gm.decide(number, agree=True))
    say_json(given) if as_json else say(f"{given.seat.player} has the seat of {given.seat.runner}.")


@requests.command()
def decline(context: typer.Context, number: Number, as_json: Json = False) -> None:
    """Turn a request down."""
    as_gm(context, lambda gm: gm.decide(number, agree=False))
    say_json({"declined": number}) if as_json else say("The request is turned down.")


def join(
    invite: Annotated[str, typer.Argument(metavar="CODE", help="The code that the GM gets from 'netd requests code'.")],
    player: Annotated[
        str, typer.Option(metavar="NAME", help="Your own name. Leave it out to see which runners you can choose.")
    ] = "",
    runner: Annotated[str, typer.Option(metavar="NAME", help="Pick this runner.")] = "",
    make: Annotated[str, typer.Option(metavar="NAME", help="Make a runner of this name.")] = "",
    like: Annotated[
        str, typer.Option(metavar="PATTERN", help="With --make, the ready-made runner that yours starts from.")
    ] = "",
    changes: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="PATH=N", help="With --make, change one of the runner's numbers, as in stats.int=8."
        ),
    ] = None,
    file: Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="Import a runner.")] = None,
    as_json: Json = False,
) -> None:
    """Ask the GM for a seat, and wait for the answer."""
    import trio

    import jackin

    try:
        numbers = {path.strip(): int(value) for path, _, value in (each.partition("=") for each in changes or ())}
    except ValueError:
        raise ValueError("--set takes a path and a whole number, such as stats.int=8.") from None
    if bool(player) != (sum(map(bool, (runner, make, file))) == 1):
        raise ValueError("Give --player with your name, and one of --runner, --make and --file.")

    async def ask() -> None:
        async with jackin.connect_applicant(invite) as applicant:
            if player:
                warn("Asking the GM.")
                seat = await applicant.ask(player, runner=runner, name=make, pattern=like, numbers=numbers, file=file)
                say_json(seat) if as_json else say(f"Browser:  {seat.link}\nTerminal: netd play {seat.invite}")
            elif as_json:
                say_json(await applicant.choices())
            else:
                choices = await applicant.choices()
                for each in choices.ready:
                    say(f"--runner {each.id}: {each.name}{', who has a player already' * each.taken}")
                for pattern in choices.patterns:
                    preset = " ".join(f"{number.path}={number.value}" for number in pattern.numbers)
                    say(f"--make NAME --like {pattern.id}: {preset}" if pattern.id else "--make NAME")
                if choices.import_bytes:
                    say(f"--file FILE: a runner from another tool, in {choices.import_bytes:,} bytes at most")

    trio.run(ask)
