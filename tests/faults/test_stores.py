"""Stores that are damaged, and backups."""

import os
import resource
import shutil
import signal
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import trio

import jackin
from netd import sim
from netd.core import limits
from netd.keeper.audit import audit
from netd.keeper.backups import Backups
from netd.keeper.unpacking import unpacked
from netd.node.database import FORMAT
from netd.node.logs import open_log
from tests.net.world import WORLD, world
from tests.processes import PATIENCE_S
from tests.release.storing import stored
from tests.table import read_campaign


def states(game):
    status = game.json("status")
    return {each["id"]: each["state"] for each in status["nodes"]}, " ".join(status["faults"])


@pytest.fixture
def game(open_campaign):
    """Edger is in the bank with its ledger, and a packet and a trace are on their way."""
    game = open_campaign()
    game.run("restore", stored("small"))
    return game


def test_a_damaged_store_stops_its_node_with_the_cause_and_harms_no_other(game):
    nodes = game.folder / "state" / "nodes"
    os.truncate(nodes / "mid.sqlite", 5_000)
    (nodes / "far.sqlite").unlink()
    os.truncate(nodes / "shop.sqlite", 0)
    with closing(sqlite3.connect(nodes / "bank.sqlite")) as newer:
        newer.execute(f"PRAGMA user_version={FORMAT + 1}")
    before = {path: path.read_bytes() for path in nodes.glob("[mb]*.sqlite")}
    game.up()
    found, faults = states(game)
    assert {name for name, state in found.items() if state == "lost"} == {"mid", "far", "shop", "bank"}
    for cause in ("mid.sqlite cannot be used", "far.sqlite is missing", "shop.sqlite is empty", "from a newer netd"):
        assert cause in faults
    assert not (nodes / "far.sqlite").exists()
    assert {path: path.read_bytes() for path in before} == before
    assert "No backup was made" in game.refusal("backup", game.folder / "saved.zip")


@pytest.mark.long
def test_a_damaged_keeper_store_starts_nothing(game):
    store = game.folder / "state" / "keeper.sqlite"
    os.truncate(store, 10_000)
    assert "restore a backup" in game.refusal("up", "--port", "0").casefold()
    store.unlink()
    assert "keeper.sqlite is missing" in game.refusal("up", "--port", "0")


@pytest.mark.long
async def test_a_full_disk_stops_a_node_and_a_crash_loop_is_given_up(game):
    game.up()
    async with jackin.connect_gm(game.invite) as gm, trio.open_nursery() as nursery:
        pids = {each.id: each.pid for each in (await gm.status()).nodes}
        resource.prlimit(pids["bank"], resource.RLIMIT_FSIZE, (1_000, 1_000))  # its writes now fail as on a full disk
        nursery.start_soon(gm.advance, "20s")
        seen, faults = set(), ""
        with trio.fail_after(PATIENCE_S):
            while not ("pit keeps crashing" in faults and "bank has stopped" in faults):
                status = await gm.status()
                faults = " ".join(status.faults)
                for node in status.nodes:
                    if node.id == "pit" and node.pid and node.pid not in seen:
                        seen.add(node.pid)
                        os.kill(node.pid, signal.SIGKILL)
                await trio.sleep(0.02)
        nursery.cancel_scope.cancel()
    assert "bank.sqlite cannot be used" in faults
    assert {each.id for each in status.nodes if each.state == "lost"} == {"bank", "pit"}


@pytest.mark.long
def test_a_backup_of_a_running_net_is_restored_in_its_place(game, tmp_path):
    keeper, file = game.up(), tmp_path / "saved.zip"
    revoked = game.json("invite", "vex")
    game.run("backup", file)
    assert file.stat().st_mode & 0o077 == 0
    log = game.events("log")
    game.run("clock", "advance", "1m")
    game.run("revoke", "vex")
    game.write(WORLD | {"name": "Edited"})
    try:
        replaced = Path(game.json("restore", file)["replaced"])
        assert keeper.wait() == 0
        assert game.events("log") == log
        assert revoked["seat"] not in [each["seat"] for each in game.json("seats")]
        assert "Edited" in (replaced / "campaign.yaml").read_text()
    finally:
        game.run("down")
    assert game.json("audit") | {"turn": 0} == {
        "turn": 0,
        "stores": 6,
        "runners": 2,
        "files": 3,
        "packets": 1,
        "letters": 0,
        "money": 0,
        "problems": [],
    }


def test_a_bad_backup_changes_nothing(game, tmp_path):
    cut, stray = tmp_path / "cut.zip", tmp_path / "notes.txt"
    cut.write_bytes(stored("small").read_bytes()[:-200])
    stray.write_text("mine")
    before = sorted(game.folder.rglob("*"))
    assert "not a netd backup" in game.refusal("restore", cut)
    assert "is not a backup" in game.refusal("backup", stray)
    assert (sorted(game.folder.rglob("*")), stray.read_text()) == (before, "mine")


def test_a_name_in_a_backup_never_leads_outside_the_campaign(open_campaign, tmp_path):
    with zipfile.ZipFile(shutil.copy(stored("small"), tmp_path / "odd.zip"), "a") as archive:
        archive.writestr("forts/../../../../outside.yaml", "x")
    game = open_campaign()
    game.run("restore", tmp_path / "odd.zip")
    assert [path.is_relative_to(game.folder) for path in tmp_path.rglob("outside.yaml")] == [True]


async def test_automatic_backups_follow_play_and_rotate(tmp_path, autojump_clock, monkeypatch):
    monkeypatch.setattr(limits, "BACKUP_EVERY_S", 0)
    monkeypatch.setattr(limits, "BACKUPS_KEPT", 2)
    (folder := tmp_path / "state" / "backups").mkdir(parents=True)
    (tmp_path / "campaign.yaml").touch()
    for old in ("auto-20200101-000000.zip", "auto-20200102-000000.zip", "asked-20190101-000000.zip"):
        (folder / old).touch()
    async with sim.open_net(read_campaign(WORLD, 1)) as net, trio.open_nursery() as nursery:
        nursery.start_soon(Backups(tmp_path, net.keeper.clock, open_log(None, "")).rotate)
        with trio.fail_after(10**9):
            while (folder / "auto-20200101-000000.zip").exists():  # noqa: ASYNC110
                await trio.sleep(60)
        nursery.cancel_scope.cancel()
    asked, older, newest = sorted(folder.iterdir())
    assert (asked.name[:5], older.name) == ("asked", "auto-20200102-000000.zip")
    with unpacked(newest) as (_, keeper, nodes):
        assert audit(keeper, nodes).runners == 2


async def test_a_failed_automatic_backup_is_a_fault_until_one_is_made(tmp_path, autojump_clock):
    async with sim.open_net(read_campaign(WORLD, 1)) as net, trio.open_nursery() as nursery:
        clock = net.keeper.clock
        nursery.start_soon(Backups(tmp_path, clock, open_log(None, "")).rotate)
        await trio.sleep(90)
        assert "The automatic backup failed" in clock.faults[0]
        (tmp_path / "state").mkdir()
        with trio.fail_after(10**9):
            while "campaign.yaml is missing" not in clock.faults[0]:  # noqa: ASYNC110
                await trio.sleep(60)
        (tmp_path / "campaign.yaml").touch()
        with trio.fail_after(10**9):
            while clock.faults:  # noqa: ASYNC110
                await trio.sleep(60)
        nursery.cancel_scope.cancel()
    assert len(list(tmp_path.glob("state/backups/auto-*.zip"))) == 1


async def test_a_prep_is_stored_once_and_for_as_long_as_a_rewind_can_reach_it(monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_TURNS", 5)
    monkeypatch.setattr(limits, "HISTORY_BEATS", 5)
    async with sim.open_net(read_campaign(WORLD, 1)) as net:
        gm, game = jackin.Gm(net.wire, net.address, net.gm_key), net.keeper.game
        first = game.world_version
        net.read_prep = lambda: read_campaign(world(forts__shop__about="New."), 1)
        await gm.apply()
        assert (stored_preps(net), net.store.world_version(1)) == (len(first.preps) + 1, first)
        assert dict(net.store.world_version(1, only="shop").preps) == {"shop": first.preps["shop"]}
        for _ in range(10):
            await gm.order("send payroll", system="shop")
            await gm.advance("20s")
        assert (stored_preps(net), net.store.world_version(1)) == (len(first.preps), None)
        assert net.store.world_version(2) == game.world_version


def stored_preps(net):
    return net.store.database.execute("SELECT count(*) FROM preps").fetchone()[0]
