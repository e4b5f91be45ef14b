"""The works that measure the story: what triggers add to an order, and a long jump with rivals in it."""

import statistics
from pathlib import Path

from netd import rules
from netd.bench import worlds
from netd.bench.rig import Figure, Figures, command, running, walk, write
from netd.campaign import starter
from netd.campaign.document import read_file

_TRIGGERS = 1_000
_NIGHTS = 30
_MOVES_AT_A_TIME = 10
_TALK = "say Hello."  # follows each move, which would otherwise log nothing for a trigger to hear
_RAIDS = {"tutorial": "prize", "kestrel-nc": "payroll-report", "kestrel-rio": "manifest"}


async def triggers(size: float) -> Figures:
    """Two Nets that differ only in their triggers take turns, so that whatever slows the machine slows both."""
    count, plain = max(10, round(_TRIGGERS * size)), worlds.halls(2, 2)
    async with running(plain) as without, running(plain | worlds.story(count)) as with_triggers:
        rigs = without, with_triggers
        players = [await rig.gm.player("runner-0") for rig in rigs]
        for player in players:
            await player.order("jack-in")
            await walk(player, _MOVES_AT_A_TIME, _TALK)
        times: list[list[float]] = [[], []]
        began_s, rounds = [rig.cpu_s() for rig in rigs], max(1, round(100 * size))
        for _ in range(rounds):
            for own, player in zip(times, players, strict=True):
                own += await walk(player, _MOVES_AT_A_TIME, _TALK)
        cpu_s = [rig.cpu_s() - began for rig, began in zip(rigs, began_s, strict=True)]
        if not (await with_triggers.gm.story()).pending:
            raise ValueError("The runner has set off no trigger.")
    base, loaded = map(statistics.median, times)
    yield Figure("order with no triggers", base, "ms")
    yield Figure(f"order with {count:,} triggers", loaded, "ms")
    yield Figure("what the triggers add to its time", 100 * (loaded / base - 1), "%")
    yield Figure("what they add to its processor time", 100 * (cpu_s[1] / cpu_s[0] - 1) if cpu_s[0] else 0, "%")


def _starter_with_rivals(folder: Path) -> None:
    """Each is as good as the starter's own runner, and has an hour of their own, so that they share no turns."""
    starter.copy(rules.DEFAULT, folder, seed=1)
    sheet = read_file(folder / "runners" / "edger.yaml", "edger.yaml").data
    for hour, (fort, file) in enumerate(_RAIDS.items(), 1):
        errand = {"cron": f"0 {hour} * * *", "target": fort, "goal": f"file:{file}"}
        rival = sheet | {"name": f"Rival {hour}", "npc": True, "errands": [errand]}
        write(rival, folder / "runners" / f"rival-{hour}.yaml")


async def rivals(size: float) -> Figures:
    nights = max(1, round(_NIGHTS * size))
    async with running(_starter_with_rivals) as rig:
        began_s = rig.cpu_s()
        took_s, _ = await command(rig.folder, "clock", "jump", f"{nights}d")
        cpu_s = rig.cpu_s() - began_s
        ended = [each for each in await rig.gm.log() if each.kind == "errand_ended"]
    if len(ended) != nights * len(_RAIDS):
        raise ValueError(f"Only {len(ended)} of {nights * len(_RAIDS)} raids were played.")
    yield Figure(f"clock jump {nights}d with three nightly rivals", took_s, "s")
    yield Figure("its processor time", cpu_s, "s")
    yield Figure(
        f"of its {len(ended)} raids, those that succeeded",
        sum(each.data["success"] == "true" for each in ended),
        "raids",
    )
