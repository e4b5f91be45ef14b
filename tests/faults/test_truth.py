"""What the commands say of a Net that has frozen, moved or ended, and what `doctor` finds."""

import json
import resource
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from types import SimpleNamespace

import psutil
import pytest
import trio

import jackin
from netd.cli import last_run
from netd.keeper import hosting
from netd.keeper.store import KeeperStore
from netd.node.database import StoreError
from netd.sim import memory, workers
from netwire import bridge, rpcs
from netwire.v1.gm_pb2 import Nothing
from netwire.wire import Denied, Refused, Unreachable
from tests.processes import alive, eventually, netd

TINY = {"rules": "highcard", "ldls": {"a": {}, "b": {}}, "runners": {"edger": {"home": "a"}}}
MB = 2**20


@pytest.fixture
def game(open_campaign):
    return open_campaign(TINY)


@contextmanager
def suspended(*processes):
    try:
        for each in processes:
            each.suspend()
        yield
    finally:
        for each in filter(alive, processes):
            each.kill()


def findings(game, check, *words):
    done = netd("-C", game.folder, "doctor", "--json", *(words or ("--port", 0)))
    report = json.loads(done.stdout)
    assert done.returncode == (not report["ok"]) == any(each["level"] == "problem" for each in report["findings"])
    return [
        f"{each['level']}: {each['found']} {each['advice']}" for each in report["findings"] if each["check"] == check
    ]


async def faults_on_screen(invite):
    async with jackin.connect_gm(invite) as gm:
        return (await gm.status()).faults


def record(game, process, **changes):
    run = last_run.LastRun(process.pid, last_run.birth(process), str(game.folder), ["--port", "0"])._replace(**changes)
    (game.folder / "state").mkdir(exist_ok=True)
    (game.folder / "state" / "last-run.json").write_text(json.dumps(run._asdict()))


@pytest.fixture
def deaf():
    """A process that will not stop when it is asked to."""
    code = "import signal; signal.signal(15, signal.SIG_IGN); print(flush=True); input()"
    with psutil.Popen([sys.executable, "-Sc", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process
        process.poll() is None and process.kill()


def test_down_never_touches_a_process_that_only_has_the_keepers_pid(game, deaf):
    record(game, deaf, birth="1.00")
    assert (game.json("down"), alive(deaf)) == ({"stopped": False}, True)
    assert "ended without warning" in game.refusal("status")


def test_down_kills_a_keeper_that_will_not_stop_unless_nomad_would_restart_it(game, deaf, monkeypatch):
    monkeypatch.setattr("netd.cli.down._GRACE_S", 0)
    monkeypatch.setattr("netd.cli.running._STARTING_S", 0)
    record(game, deaf, options=["--nomad"])
    assert ("nomad job stop" in game.refusal("down"), alive(deaf)) == (True, True)
    record(game, deaf)
    assert f"process {deaf.pid}, is starting or stopping" in game.refusal("status")
    assert (game.json("down"), deaf.wait()) == ({"stopped": True}, -signal.SIGKILL)


@pytest.mark.parametrize("text", ["", "[]", '{"pid": 1}'])
def test_a_record_that_was_cut_short_is_no_record(game, text):
    (game.folder / "state").mkdir()
    for name in ("last-run.json", "running.json"):
        (game.folder / "state" / name).write_text(text)
    assert game.refusal("status") == "This campaign is not up. Start it with 'netd up'.\n"


@pytest.mark.long
def test_a_frozen_keeper_is_named_by_every_command_and_down_stops_it(game, monkeypatch):
    monkeypatch.setattr("netd.cli.running._PROMPT_S", 0.2)
    keeper = game.up()
    assert f"up already, as process {keeper.pid}" in game.refusal("up", "--port", "0")
    with suspended(*(family := [keeper, *keeper.children(recursive=True)])):
        cause = f"process {keeper.pid}, is frozen"
        for command in ("status", "up", "log", "audit"):
            assert cause in game.refusal(command)
        assert cause in findings(game, "net")[0]
        assert (game.json("down"), any(map(alive, family))) == ({"stopped": True}, False)
    assert "It was told to stop" in game.refusal("status")


@pytest.mark.long
def test_a_net_whose_folder_has_moved_is_stopped_from_there_and_never_from_a_copy(game, open_campaign):
    copy, moved, keeper = open_campaign(name="copy"), open_campaign(name="moved"), game.up()
    game.run("clock", "advance", "7")
    shutil.copytree(game.folder, copy.folder)
    assert copy.json("down") == {"stopped": False}
    invite = game.invite
    game.folder.rename(moved.folder)
    assert "has been moved from" in trio.run(faults_on_screen, invite)[0]
    assert (copy.json("down"), alive(keeper)) == ({"stopped": False}, True)
    assert f"ok: Process {keeper.pid} runs the Net in {moved.folder}." in " ".join(findings(copy, "processes"))
    for command in ("status", "up"):
        assert f"{keeper.pid}, is still running, but its folder has been moved from {game.folder}" in moved.refusal(
            command
        )
    assert (moved.json("down"), keeper.wait(), game.folder.exists()) == ({"stopped": True}, 0, False)
    moved.up()
    assert [moved.json("status")[key] for key in ("turn", "last_fault")] == [7, ""]
    moved.run("down")
    assert "You stopped it." in moved.refusal("status")


@pytest.mark.long
def test_a_full_disk_is_named_by_the_call_that_met_it_and_by_status_before_and_after_the_next_start(game):
    keeper = game.up()
    resource.prlimit(keeper.pid, resource.RLIMIT_FSIZE, (10_000, 10_000))  # its files can grow no more
    cause = "keeper.sqlite cannot be written"
    assert cause in game.refusal("gm", "edger", "fix", "6")
    assert (keeper.wait(), cause in game.refusal("status"), cause in findings(game, "net")[0]) == (1, True, True)
    game.up()
    assert cause in game.run("status")


async def test_a_call_that_meets_a_full_disk_before_the_clock_does_stops_the_net_and_is_no_bug():
    store = KeeperStore(None)
    store.database.execute("PRAGMA query_only=ON")

    async def write(request, key):
        store.remember("seat", "order")

    with pytest.RaisesGroup(pytest.RaisesExc(StoreError, match="cannot be written")):
        async with trio.open_nursery() as nursery:
            with pytest.raises(Unreachable):
                await hosting._naming_store_errors(write, store, nursery)(Nothing(), "")
    store.database.close()


def test_a_temporary_folder_with_too_long_a_name_is_named(game, tmp_path):
    (folder := tmp_path / ("x" * 110)).mkdir()
    game.environment["TMPDIR"] = str(folder)
    said = game.attempt("up", "--port", "0", "--detach")
    assert (said.returncode, f"temporary folder {folder}" in said.stderr) == (1, True)


@pytest.mark.long
def test_nodes_that_freeze_with_the_fork_helper_are_replaced(game):
    keeper = game.tune({"limits.PROBE_S": 0.3}).up()

    def online():
        return {each["pid"] for each in game.json("status")["nodes"] if each["state"] == "online"}

    nodes = [psutil.Process(each) for each in online()]
    with suspended(helper := nodes[0].parent(), *nodes):
        assert helper.parent().pid == keeper.pid
        eventually(lambda: len(online() - {each.pid for each in nodes}) == 2)
        assert not any(map(alive, (helper, *nodes)))
    game.run("clock", "advance", "5")
    assert (game.json("status")["faults"], game.json("audit")["problems"]) == ([], [])


@pytest.mark.long
def test_doctor_finds_a_node_that_outlived_its_keeper_and_a_keeper_whose_folder_is_gone(
    game, open_campaign, monkeypatch
):
    monkeypatch.setattr("netd.cli.strays._STARTING_S", 0)
    keeper = game.up()
    node = psutil.Process(game.json("status")["nodes"][0]["pid"])
    assert not [each for each in findings(game, "processes") if each.startswith("problem") or f" {keeper.pid} " in each]
    with suspended(node):
        keeper.kill()
        keeper.wait()
        left = f"problem: Process {node.pid} has this campaign's a.sqlite open. End it with: kill -9 {node.pid}"
        assert left in findings(game, "processes")
    keeper = (other := open_campaign(TINY, "other")).up()
    shutil.rmtree(other.folder)
    assert f"Process {keeper.pid} runs a Net whose folder has been deleted" in " ".join(findings(game, "processes"))


def test_doctor_names_what_is_wrong_with_the_machine_and_what_to_do(open_campaign, monkeypatch):
    game = open_campaign(TINY, "Dropbox/game")
    monkeypatch.setattr("netd.cli.machine.lan_addresses", list)
    monkeypatch.setattr("netd.cli.strays.find", lambda *_: [])
    monkeypatch.setattr("netd.node.forks.allow_files", lambda: 256)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        port = taken.getsockname()[1]
        said = " ".join(netd("-C", game.folder, "doctor", "--port", port - 1).stdout.split())
    for expected in (
        "warning addresses This machine is on no network",
        f"Port {port} is in use by {psutil.Process().name()}, process {psutil.Process().pid}. Stop",
        "problem disk The disk has 3 MB free. Free some space",
        "warning limits netd may have 256 files open",
        "warning sync This campaign is in a folder that Dropbox syncs",
    ):
        assert expected in said
    assert findings(game, "net") == ["ok: The Net is down. "]
    assert not (game.folder / "state").exists()


@pytest.mark.parametrize("letter", ["x", "%", "я", "網", "🜲", "\ud800"])
async def test_a_long_refusal_arrives_as_a_refusal_with_its_beginning_and_its_end(letter):
    async def refuse(request, key):
        raise Refused(f"'{letter * 4_000}' is no runner.")

    guard = bridge.Guard("key", None)
    async with bridge.serve({rpcs.STOP: refuse}, "127.0.0.1", 0, guard, print) as port:
        with bridge.GrpcWire() as wire:
            with pytest.raises(Refused, match=r"^'.{300,} \.\.\. .+' is no runner\.$"):
                await wire.call(f"127.0.0.1:{port}", rpcs.STOP, Nothing(), "key")
            with pytest.raises(Denied):
                await wire.call(f"127.0.0.1:{port}", rpcs.STOP, Nothing(), "k" * 20_000)


@pytest.mark.parametrize(("limit_mb", "expected"), [(512, [4]), (150, []), (10**6, [16])])
def test_there_are_only_as_many_workers_as_fit_in_nomads_memory(monkeypatch, limit_mb, expected):
    pools = []
    monkeypatch.setenv("NOMAD_MEMORY_LIMIT", str(limit_mb))
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=8_000 * MB))
    monkeypatch.setattr(memory, "_in_groups", lambda root: [])
    monkeypatch.setattr(memory, "in_use", lambda: 90 * MB)
    monkeypatch.setattr(workers, "_cores", lambda: 16)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda size, *_: pools.append(size) or ThreadPoolExecutor(1))
    assert (sum(workers.share_out(abs, range(20), None, False)), pools) == (190, expected)


@pytest.mark.parametrize(
    ("line", "mount", "limit", "used"),
    [("0::/a/b", "", "memory.max", "anon"), ("4:memory:/a/b", "memory", "memory.limit_in_bytes", "total_rss")],
)
def test_the_limit_of_a_container_or_a_unit_counts_too(tmp_path, line, mount, limit, used):
    (tmp_path / "proc/self").mkdir(parents=True)
    (tmp_path / "proc/self/cgroup").write_text(f"3:cpu:/\n{line}\n")
    for name, most in (("a", 9_000), ("a/b", "max")):
        (group := tmp_path / "sys/fs/cgroup" / mount / name).mkdir(parents=True)
        (group / limit).write_text(f"{most}\n")
        (group / "memory.stat").write_text(f"file 5000\n{used} 2000\n")
    assert memory.room(tmp_path) == 7_000


def test_a_unit_has_no_character_that_a_terminal_would_obey(open_campaign):
    odd = "\x7f\x9b\u202e\u2028"
    unit = open_campaign(TINY | {"name": f"Игра{odd}!"}, name=f"game{odd}").json("deploy", "systemd")["unit"]
    assert unit.replace("\n", "").isprintable()
    assert "Description=netd: Игра" in unit
    assert r"game\x7f\xc2\x9b\xe2\x80\xae\xe2\x80\xa8" in unit
