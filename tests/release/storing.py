"""Stores a campaign of each rule set in mid-heist, and one in mid-story. Run it once for each format version:

PYTHONPATH=examples/sixth:tests/plugins python -m tests.release.storing
"""

import shutil
import tempfile
import zipfile
from itertools import takewhile
from pathlib import Path

import trio

import jackin
from jackin.directives import read_script
from jackin.screen import EventScreen
from jackin.script import ScriptPlayer
from netd import sim
from netd.campaign import starter
from netd.keeper.backups import Backups
from netd.node.database import FORMAT
from netd.node.logs import open_log
from tests.faults.world import STORY
from tests.looking import merged
from tests.net.world import world
from tests.processes import Campaign
from tests.rulesets.conftest import SHIPPED


def stored(name, version=FORMAT):
    return Path(__file__).parent / "stored" / f"{version}-{name}.zip"


async def play_the_demo_up_to_the_private_ldl(gm, folder):
    steps = read_script((folder / "demo.txt").read_text())
    script = ScriptPlayer(await gm.player("edger"), EventScreen(lambda event: None), gm)
    await script.begin()
    await script.play(takewhile(lambda step: step.directive != "cross", steps))


async def rob_the_bank(gm, folder):
    edger = await gm.player("edger")
    for order in ("jack in", "go bank"):
        await edger.order(order, until=jackin.SETTLED)
    await gm.order("fix 6 1", runner="edger")
    await edger.order("copy ledger", until=jackin.SETTLED)
    await gm.order("send payroll", system="shop")
    for order in ("copy ledger", "wait"):
        await edger.order(order, until=jackin.SETTLED)


UNDER_WAY = {
    "triggers": {
        "revenge": {
            "when": {"event": "fenced"},
            "after": "1h",
            "do": ["runner {runner} mail From Acme.", "flag set avenged"],
        }
    }
}


async def begin_the_story(gm, folder):
    edger = await gm.player("edger")
    bot = jackin.Bot(edger, "reckless")
    await edger.order("accept prices", until=jackin.SETTLED)
    await bot.reach("shop")
    await bot.take("prices")
    await bot.reach("bar")
    await edger.order("fence prices", until=jackin.SETTLED)
    await bot.quit()
    await gm.clock(pace="paused")
    for line in ("errand viper shop file:prices", "runner vex hunt from bar"):
        await gm.do(line)
    await gm.advance("2s")
    await gm.do("system bar mail vex from Moth: Stay at home tonight.")


async def store(name, folder, play):
    (folder / "state").mkdir()
    async with sim.open_net(folder) as net:
        await play(jackin.Gm(net.wire, net.address, net.gm_key), folder)
        made = await Backups(folder, net.keeper.clock, open_log(None, "")).make(name)
    with (
        zipfile.ZipFile(made) as quick,
        zipfile.ZipFile(stored(name), "x", zipfile.ZIP_DEFLATED, compresslevel=9) as small,
    ):
        for member in quick.namelist():
            small.writestr(member, quick.read(member))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        trio.run(store, "small", Campaign(Path(temporary, "small"), world(seed=1)).folder, rob_the_bank)
        story = merged(STORY, UNDER_WAY) | {"seed": 1}
        trio.run(store, "story", Campaign(Path(temporary, "story"), story).folder, begin_the_story)
        for rules in SHIPPED:
            copied = shutil.copytree(starter.folder(rules), Path(temporary, rules))
            trio.run(store, rules, copied, play_the_demo_up_to_the_private_ldl)
