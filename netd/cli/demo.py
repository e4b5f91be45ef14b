from pathlib import Path
from typing import Annotated

import typer

from netd.cli.output import Json, say_json

_RUNNER = "edger"  # every starter has one


def demo(
    rules: Annotated[str, typer.Option(metavar="NAME", help="The game, such as cp2020 or d20.")] = "cp2020",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Another number gives other dice, and so another story.")
    ] = None,
    in_memory: Annotated[
        bool, typer.Option("--in-memory", help="Play it all in one process, which starts sooner.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Watch a heist on a starter Net. It is played in a temporary campaign, and leaves nothing behind."""
    import shutil
    import tempfile

    import trio

    from netd.campaign import starter
    from netd.core.names import slug

    source = starter.folder(slug(rules))
    with tempfile.TemporaryDirectory(prefix="netd-demo-") as temporary:
        folder = Path(temporary)
        if seed is None:
            shutil.copytree(source, folder, ignore=shutil.ignore_patterns("state"), dirs_exist_ok=True)
        else:
            starter.copy(slug(rules), folder, seed)
        trio.run(_play, folder, (source / "demo.txt").read_text("utf-8-sig"), seed is None, in_memory, as_json)


async def _play(folder: Path, script: str, rehearsed: bool, in_memory: bool, as_json: bool) -> None:
    """A script is `rehearsed` for the starter's own seed, and must then go as written."""
    from jackin import Gm
    from jackin.directives import read_script
    from jackin.narration import Narrator
    from jackin.screen import EventScreen, Screen
    from netd import sim
    from netd.keeper import hosting

    steps = read_script(script)
    screen = EventScreen(lambda event: None) if as_json else Screen()
    async with sim.open_net(folder) if in_memory else hosting.open_net(folder) as net:
        gm = Gm(net.wire, net.address, net.gm_key)
        status = await gm.status()
        how = (
            "in memory" if in_memory else f"{sum(bool(each.pid) for each in status.nodes)} of them running as processes"
        )
        screen.note(f"{status.campaign}: {len(status.nodes)} systems, {how}.", "bold bright_cyan")
        screen.note("Lines marked GM are not shown to the player.")
        narrator = Narrator(await gm.player(_RUNNER), screen, gm)
        await narrator.begin()
        await (narrator.play if rehearsed else narrator.improvise)(steps)
        narrator.conclude()
        if faults := (await gm.status()).faults:
            raise ValueError("\n".join(faults))
        if as_json:
            for event in await gm.log():
                say_json(event)
