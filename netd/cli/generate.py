from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.output import Json, say, say_json, say_table, warn
from netd.cli.running import NotUpError, as_gm, campaign_folder

if TYPE_CHECKING:
    from netwire.v1.prep_pb2 import GenerateRequest, Odds

_LARGEST = 2**31 - 1  # that a request can carry. The limits that matter are checked with it


def generate(
    context: typer.Context,
    at: Annotated[str, typer.Option(metavar="LDL", help="The city that it stands in.")],
    name: Annotated[str, typer.Argument(metavar="[ID]", help="The new fort's id, or its name.")] = "",
    rating: Annotated[
        str, typer.Option(metavar="NAME", help="How dangerous it is, in the game's own words, such as grey or black.")
    ] = "",
    difficulty: Annotated[
        int | None, typer.Option(min=0, max=10, metavar="N", help="Instead of a rating, how hard it is, from 0 to 10.")
    ] = None,
    owner: Annotated[str, typer.Option(metavar="NAME", help="Whose it is.")] = "",
    fill: Annotated[int, typer.Option(metavar="N", help="Add this many forts to the city. Give no ID with it.")] = 0,
    popup: Annotated[bool, typer.Option("--popup", help="Make it a pop-up, which is offline until opened.")] = False,
    cron: Annotated[
        str, typer.Option(metavar="CRON", help="Make it a pop-up that opens at the times of this cron line.")
    ] = "",
    length: Annotated[
        str,
        typer.Option("--for", metavar="LENGTH", help="How long the pop-up stays open. Without --cron, it opens now."),
    ] = "",
    seed: Annotated[
        int | None, typer.Option(min=0, max=_LARGEST, metavar="N", help="The same number makes the same fort again.")
    ] = None,
    odds: Annotated[
        str,
        typer.Option(metavar="CHANCE", help="Instead of a rating, the chance that a runner should have, such as 60%."),
    ] = "",
    runner: Annotated[
        str, typer.Option("--runner", metavar="RUNNER", help="With --odds, the runner who should have that chance.")
    ] = "",
    as_json: Json = False,
) -> None:
    """Make a random fort.

    If the Net is running, the fort comes online at once. With no rating, difficulty or odds, it is rolled on the game's
    own tables.
    """
    from netwire import rpcs
    from netwire.v1.prep_pb2 import GenerateRequest

    request = GenerateRequest(name=name, city=at, rating=rating, difficulty=difficulty, owner=owner, seed=seed)
    request.MergeFrom(GenerateRequest(fill=max(-1, min(fill, _LARGEST)), popup=popup, cron=cron, length=length))
    if runner and not odds:
        raise ValueError("--runner goes with --odds, as in: --odds 60% --runner edger")
    if found := _tune(campaign_folder(context), request, odds, runner) if odds else None:
        request = found.design
    try:
        made = as_gm(context, lambda gm: gm.call(rpcs.PREP_GENERATE, request))
    except NotUpError:
        from netd.campaign import generating

        made, _ = generating.generate(campaign_folder(context), request)
    if found:
        chance = found.success
        made.warnings.extend([*found.remarks, *found.faults])
        made.forts[0].facts.append(
            f"Success in {chance.value:.0%} of {found.runs} runs (likely {chance.low:.0%} to {chance.high:.0%}), "
            f"and death in {found.dead.value:.0%}"
        )
    for warning in made.warnings:
        warn(warning)
    if as_json:
        say_json(made)
        return
    rows = []
    for fort in made.forts:
        state = "online" if fort.online else "a closed pop-up" if fort.popup else ""
        rows.append((f"Wrote {fort.file}", fort.name, fort.rating, state))
    say_table(rows)
    for fact in made.forts[0].facts if len(made.forts) == 1 else ():
        say(fact)


def _read_chance(typed: str) -> float:
    """A number without a per cent sign is a share if it is below 1."""
    try:
        number = float(typed.strip().removesuffix("%"))
    except ValueError:
        raise ValueError(f"'{typed}' is not a chance. Write it like 60%.") from None
    return number if 0 < number < 1 and "%" not in typed else number / 100


def _tune(folder: Path, request: "GenerateRequest", odds: str, runner: str) -> "Odds":
    from rich.console import Console
    from rich.progress import Progress

    from netd.sim.tuning import tune

    console = Console(stderr=True)
    # The bar is redrawn by hand, since a process that forks must not have a thread for that.
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as bar:
        task = bar.add_task("Trying forts", total=None)

        def progress(runs: int) -> None:
            bar.update(task, description=f"Trying forts: {runs} runs", refresh=True)

        return tune(folder, request, _read_chance(odds), runner, may_fork=True, progress=progress)
