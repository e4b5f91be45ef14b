"""What a GM does, on a machine with the habits of Windows and macOS."""

import html
import json
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

import jackin
from netd.cli.running import find
from netd.keeper.launching import Started
from tests.processes import alive, eventually

pytestmark = pytest.mark.long

WORLD = {
    "name": "Сеть",
    "rules": "highcard",
    "ldls": {"home": {}},
    "forts": {"bank": {"city": "home", "files": [{"name": "Счёт"}]}, "shop": {"city": "home"}},
    "runners": {"edger": {"home": "home"}},
}
UP = ("up", "--port", "0", "--detach")

_HABITS = """
import multiprocessing, os, pathlib, resource, sys
def refused(action, *words):
    try: action(*words)
    except OSError: return True
with open("Note", "w") as file:
    file.write("é\\n")
    assert refused(os.replace, "note", "other") and refused(os.remove, "Note")
assert pathlib.Path("NOTE").read_bytes() == b"\\xe9\\r\\n" and sys.stdout.encoding == "cp1252"
assert refused(open, "aux.txt", "w") and refused(os.rename, "Note", "temp")
assert multiprocessing.get_all_start_methods() == ["spawn"] and resource.getrlimit(resource.RLIMIT_NOFILE)[0] == 256
print(os.getpid())
"""


def awake(laptop):
    return {each["id"]: each["pid"] for each in laptop.json("status")["nodes"] if each["pid"]}


def test_the_mode_has_each_habit(laptop):
    options = {"env": laptop.environment, "cwd": laptop.root, "stdout": subprocess.PIPE}
    with subprocess.Popen([laptop.python, "-c", _HABITS], **options) as launcher:
        assert int(launcher.stdout.read()) != launcher.pid
    assert len(laptop.refused("own")) == 2
    (laptop.root / ".habits" / "refused").write_text("")


def test_an_evening_from_up_to_a_restored_backup(laptop):
    laptop.write(WORLD)
    (laptop.folder / "forts").mkdir()
    (laptop.folder / "forts" / "notes ё.txt").touch()
    welcome = laptop.run(*UP)
    assert "\x1b[7m" in welcome and "???" not in welcome.partition("The link for")[2]  # a code that can be scanned
    assert "shop" not in awake(laptop)
    played = laptop.attempt("play", "edger", input="jack in\ngo bank\ncopy счёт\n", encoding="utf-8", errors="replace")
    assert played.returncode == 0, played.stderr
    laptop.run("backup", "Saved.zip")
    laptop.run("backup", "saved.zip")
    assert laptop.json("audit")["problems"] == []
    laptop.run("reset", "bank")
    family = psutil.Process(find(laptop.folder).pid).children(recursive=True)
    assert "up again" in laptop.run("restore", "SAVED.ZIP")
    assert not any(map(alive, family))
    assert laptop.events("log")[-1]["kind"] != "reset"
    assert [each["kind"] for each in laptop.events("log")].count("file_copied") == 1
    assert "is down" in laptop.run("-C", str(laptop.root / "моя net"), "down")
    with laptop.hold(laptop.folder / "forts" / "notes ё.txt"):
        assert "Close any program" in laptop.refusal("restore", "saved.zip")
    assert laptop.json("audit")["runners"] == 1  # the stores, which are moved first, have been put back


async def test_the_keeper_edits_notifies_backs_up_and_restores(laptop):
    laptop.write(WORLD)
    laptop.run(*UP)
    laptop.run("rename", "fort", "shop", "Лавка")
    laptop.run("apply")
    laptop.run("notify", "add", "json://127.0.0.1:1", "--on", "job_done")
    async with jackin.connect_gm(laptop.invite) as gm:
        await (await gm.player("edger")).order("jack in; go bank")
        name = (await gm.backup()).rpartition("/")[2]
        await (await gm.player("edger")).order("copy счёт")
        before = awake(laptop)["bank"]
        await gm.restore_backup(name)
    eventually(lambda: not psutil.pid_exists(before))
    eventually(lambda: list((laptop.folder / "state" / "backups").glob("replaced-*")))
    eventually((laptop.folder / "state" / "running.json").exists)
    async with jackin.connect_gm(laptop.invite) as gm:
        assert list((await (await gm.player("edger")).look()).files) == []
        assert not (await gm.status()).faults
        psutil.Process(awake(laptop).get("bank") or awake(laptop)["home"]).kill()
        assert list((await (await gm.player("edger")).order("copy счёт")).files) == ["счёт"]


def test_prep_is_made_changed_and_passed_on(laptop):
    laptop.folder.mkdir()
    (laptop.folder / "desktop.ini").touch()
    laptop.run("init", ".")
    main = laptop.folder / "campaign.yaml"
    with ThreadPoolExecutor() as pool, laptop.hold(main) as scanner:
        editing = pool.submit(laptop.run, "edit", "campaign", "name=Сеть")
        eventually(lambda: laptop.refused("other") or editing.done())
        scanner.close()
        editing.result()
    assert "Сеть" in main.read_text("utf-8")
    (laptop.folder / "forts" / "tutorial.yaml").rename(laptop.folder / "forts" / "Tutorial.yaml")
    laptop.run("rename", "fort", "tutorial", "Школа")
    assert "Школа" in html.unescape(laptop.attempt("export", "школа", encoding="utf-8").stdout)
    assert "part of the campaign" in laptop.refusal("pack", "школа", "-o", laptop.folder / "Campaign.yaml")
    laptop.run("pack", "школа", "-o", "pack.yaml")
    laptop.run("remove", "fort", "школа", "--yes")
    laptop.run("import", "pack.yaml", "--at", "night-city")
    with (laptop.root / "forts.txt").open("wb") as file:
        laptop.attempt("edit", "fort", capture_output=False, stdout=file, stderr=subprocess.PIPE)
    assert "школа" in (laptop.root / "forts.txt").read_text("utf-8").casefold()
    assert json.loads(laptop.run("odds", "школа", "--runner", "edger", "--runs", "2", "--json"))["runs"] == 2


def test_the_demo_leaves_nothing_behind(laptop):
    assert "file_copied" in [each["kind"] for each in laptop.events("demo")]
    assert not list((laptop.root / "temp").iterdir())


async def test_spawned_nodes_sleep_unless_a_runners_line_runs_through_them(open_campaign):
    game = open_campaign(WORLD).tune({"limits.IDLE_S": 1})
    game.environment["NETD_START_METHOD"] = "spawn"
    game.up()
    async with jackin.connect_gm(game.invite) as gm:
        await (await gm.player("edger")).order("jack in; go bank")
        on_the_line = awake(game)
        await gm.inspect(system="shop")
    eventually(lambda: "shop" not in awake(game))
    assert awake(game) == on_the_line and set(on_the_line) == {"home", "bank"}


async def test_a_node_is_gone_once_it_is_ended_and_not_only_its_launcher():
    launcher = subprocess.Popen(["sh", "-c", "sleep 60 & echo $!; wait"], stdout=subprocess.PIPE)
    with launcher:
        node = psutil.Process(int(launcher.stdout.readline()))
        running = SimpleNamespace(kill=launcher.kill, join=launcher.wait, exitcode=0, close=lambda: None)
        started = Started(running, launcher.pid, SimpleNamespace(recv=lambda: node.pid, send=id, close=lambda: None))
        await started.brief(None)
        await started.end()
        assert not alive(node)


def test_forked_nodes_may_open_as_many_files_as_their_keeper(laptop):
    laptop.write(WORLD)
    laptop.environment["NETD_TEST_FORKS"] = "yes"
    del laptop.environment["TMPDIR"]  # the test's own may have too long a name for the forkserver's socket
    laptop.run(*UP)
    pids = [find(laptop.folder).pid, *awake(laptop).values()]
    (allowed,) = {resource.prlimit(pid, resource.RLIMIT_NOFILE)[0] for pid in pids}
    assert len(pids) == 4 and allowed > 256
