from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json

Names = list[str] | None


def design(
    function: Annotated[
        list[str],
        typer.Option(
            metavar="FUNCTION", help="What it does, such as intrusion or anti-personnel. Give it once for each."
        ),
    ],
    strength: Annotated[int, typer.Option(metavar="N", help="From 1 to 10.")],
    icon: Annotated[
        str, typer.Option(metavar="ICON", help="none, simple, contextual, fractal, photorealistic or superrealistic.")
    ] = "simple",
    option: Annotated[
        Names, typer.Option(metavar="OPTION", help="An option, such as movement or one-use. Give it once for each.")
    ] = None,
    bug: Annotated[
        Names, typer.Option(metavar="BUG", help="A bug, such as locks-up or conflicts-stealth. Give it once for each.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Price a new Cyberpunk 2020 program. It needs no campaign."""
    from netd.rules.cp2020.model.workshop_shapes import Design
    from netd.rules.cp2020.workshop import pricing

    draft = Design(
        functions=[pricing.read_part(each, "function", pricing.FUNCTIONS) for each in function],
        strength=strength,
        icon=pricing.read_part(icon, "icon", pricing.ICONS),
        options=[pricing.read_part(each, "option", pricing.OPTIONS) for each in option or ()],
        bugs=[name for each in bug or () for name in pricing.read_bugs(each)],
    )
    if fault := next(pricing.faults(draft), ""):
        raise ValueError(fault)
    price = pricing.price(draft)
    if as_json:
        say_json(price._asdict())
    else:
        say(f"Difficulty {price.difficulty}: {pricing.working(draft)}")
        say(f"{price.mu} MU, {price.hours} hours to write, {price.cost:,}eb")
