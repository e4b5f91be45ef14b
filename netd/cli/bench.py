from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json


def bench(
    works: Annotated[
        list[str] | None,
        typer.Argument(
            help="moves, screens, line, packets, history, starter, spawn, large, advance, odds, "
            "playtest, triggers, rivals"
        ),
    ] = None,
    size: Annotated[float, typer.Option(min=0.001, max=10, help="Scale the work. Published figures are for 1.")] = 1,
    as_json: Json = False,
) -> None:
    """Measure how fast netd is on this machine.

    Each figure is shown beside the time of a bare gRPC call. It writes to the disk of the current folder.
    """
    from contextlib import aclosing

    import trio

    from netd.bench import echo
    from netd.bench.works import WORKS

    if unknown := [each for each in works or () if each not in WORKS]:
        raise ValueError(f"There is no benchmark '{unknown[0]}'. Choose from {', '.join(WORKS)}.")
    figures = []

    async def measure(work: str, echo_ms: float) -> None:
        async with aclosing(WORKS[work](size)) as found:
            async for name, value, unit in found:
                figures.append({"name": name, "value": round(value, 2), "unit": unit, "echo_ms": round(echo_ms, 3)})
                echoes = {"ms": value / echo_ms, "moves/s": 1_000 / value / echo_ms if value else 0}.get(unit)
                beside = f"{echoes:,.1f} echoes{' a move' * (unit != 'ms')}, at " if echoes else "an echo is "
                if not as_json:
                    say(f"{name:<44}{value:>10,.{2 if value < 100 else 0}f} {unit:<17}{beside}{echo_ms:.2f} ms")

    for work in works or WORKS:
        trio.run(measure, work, echo.median_ms())
    if as_json:
        say_json(figures)
