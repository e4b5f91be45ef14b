"""A Net on two machines, under a real Nomad."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml

from jackin.directives import read_script
from jackin.screen import EventScreen
from jackin.script import ScriptPlayer
from netd.campaign.load import load
from netd.core.names import slug
from tests import table
from tests.hosting import watching
from tests.hosting.cluster import open_cluster
from tests.hosting.lan import CampaignOn, open_lan
from tests.processes import PATIENCE_S, eventually

pytestmark = pytest.mark.long

STARTER = table.starter("cp2020")
HEIST = (STARTER / "demo.txt").read_text()
SMALL = {
    "rules": "highcard",
    "ldls": {"home": {"at": [0, 0]}, "far": {"at": [1, 0], "region": "Overseas"}},
    "forts": {"vault": {"city": "far", "popup": True, "files": [{"name": "Gold"}]}},
    "runners": {"edger": {"home": "home", "knows": {"addresses": ["vault"]}}},
    "hosts": {"den": {}, "attic": {"runs": ["overseas"]}},
}


@pytest.fixture(scope="module")
def machines():
    with open_lan() as machines:
        yield machines


@pytest.fixture(scope="module")
def cluster(machines):
    with open_cluster(*machines) as cluster:
        yield cluster


@pytest.fixture
def game(machines, cluster, tmp_path):
    den, attic = machines
    game = CampaignOn(den, tmp_path / "game")
    command = den.command(sys.executable, "-P", watching.__file__, game.folder)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game.watcher:
        yield game
    attic.plug("up")
    cluster.drain()


def status_when(game, condition):
    status = None

    def met():
        nonlocal status
        print(file=game.watcher.stdin, flush=True)
        return (status := json.loads(game.watcher.stdout.readline())) and condition(status)

    try:
        eventually(met)
    except AssertionError:
        pytest.fail(f"The status stayed at {status}")
    return status


def ready(status):
    return status["settled"] and all(each["state"] in ("online", "offline") for each in status["nodes"])


def nodes(status):
    return {each["id"]: each for each in status["nodes"]}


def story(events):
    return [(each["turn"], each["node"], each["text"]) for each in events]


def rehearse(folder):
    """The heist's log, in memory."""
    with table.open_net(folder, load(folder).world.seed) as net:
        script = ScriptPlayer(net.player("edger").sdk, EventScreen(lambda event: None), net.sdk)
        net.run(script.begin)
        net.run(script.play, read_script(HEIST))
        return [(each.turn, each.node, each.text) for each in net.log()]


def edit(file, change):
    change(data := yaml.load(file.read_text(), yaml.CBaseLoader))
    file.write_text(yaml.safe_dump(data, sort_keys=False))


def copy_what_the_heist_needs(folder):
    """The starter, with all that the heist never touches offline: under Nomad, each node takes a second to start."""

    def spread(world):
        world["hosts"] = {"den": {}, "attic": {"runs": ["Atlantis"]}}
        for name, flow in world["flows"].items():
            if name != "payroll":
                flow["schedule"] = {"at": "2099-01-01"}

    def close_cities(world):
        for name, ldl in world["ldls"].items():
            ldl.update({} if slug(name) in needed else {"popup": True})

    shutil.copytree(STARTER, folder)
    edit(folder / "campaign.yaml", spread)
    world = load(folder).world
    needed = {each for _, node, _ in rehearse(folder) for each in (node, world.city(node))}
    edit(folder / "campaign.yaml", close_cities)
    for name in world.forts.keys() - needed:
        edit(folder / "forts" / f"{name}.yaml", lambda fort: fort.update(popup=True))


def test_the_heist_goes_on_through_a_partition_and_killed_nodes(machines, cluster, game):
    den, attic = machines
    copy_what_the_heist_needs(game.folder)
    cluster.submit(game.run("deploy", "nomad"))
    before = nodes(status_when(game, ready))
    placed = cluster.running()
    assert [placed[each] for each in ("_keeper", "kestrel-nc", "havana", "kestrel-rio")] == ["den"] * 2 + ["attic"] * 2
    assert "kestrel-rio" in attic.run("cat", f"/proc/{before['kestrel-rio']['pid']}/cmdline")

    way_in, *way_on = HEIST.partition("@cross")
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True, "env": game.environment}
    with subprocess.Popen(game.command("play", "edger"), **options) as player:
        print(way_in, file=player.stdin, flush=True)
        status_when(game, lambda status: status["runners"][0]["at"] == "kestrel-nc")
        attic.plug("down")  # Edger's line runs through it, and so does the way on
        print(*way_on, sep="", file=player.stdin, flush=True)
        den.signal(before["kestrel-nc"]["pid"], "KILL")
        attic.signal(before["kestrel-rio"]["pid"], "KILL")
        cut_off = status_when(game, lambda status: nodes(status)["havana"]["state"] == "lost")
        assert any("havana on attic has gone silent" in fault for fault in cut_off["faults"])
        assert cut_off["runners"][0]["at"] == "kestrel-nc"
        attic.plug("up")
        player.stdin.close()
        assert player.wait(PATIENCE_S) == 0

    after = nodes(status_when(game, lambda status: ready(status) and "The clock waits" not in str(status)))
    restarted = {name for name, node in after.items() if node["pid"] != before[name]["pid"]}
    assert {"kestrel-nc", "kestrel-rio"} <= restarted and "night-city" not in restarted
    assert story(game.events("log")) == rehearse(game.folder)
    assert after["vault"]["state"] == "offline"
    audit = game.json("audit")
    assert (audit["problems"], audit["runners"]) == ([], 2)


def test_a_campaign_moves_to_nomad_and_the_gms_tools_still_work(cluster, game, tmp_path):
    def play(*lines):
        done = game.attempt("play", "edger", input="\n".join(lines))
        assert done.returncode == 0, done.stderr

    game.write(SMALL)
    game.run("up", "--detach", "--quiet", "--port", "0")
    play("jack in; go far")  # on one machine, so that far's store has to be handed over
    game.run("down")
    job = game.run("deploy", "nomad")
    cluster.submit(job)
    first = status_when(game, ready)
    assert cluster.running() == {"_keeper": "den", "home": "den", "far": "attic"}
    assert not (game.folder / "state" / "nodes" / "far.sqlite").exists()

    game.write(SMALL | {"forts": SMALL["forts"] | {"shed": {"city": "far", "files": [{"name": "Rake"}]}}})
    game.run("apply")
    play("@gm popup open vault 1h", "go vault", "copy gold", "go shed")
    assert cluster.running() == {"_keeper": "den", "home": "den", "far": "attic", "vault": "attic", "shed": "attic"}
    play("@gm popup close vault", "copy rake")
    eventually(lambda: "vault" not in cluster.running())

    game.machine.signal(first["keeper"]["pid"], "KILL")
    second = status_when(game, lambda status: ready(status) and status["keeper"]["pid"] != first["keeper"]["pid"])
    assert nodes(second)["far"]["pid"] == nodes(first)["far"]["pid"]
    game.run("rewind", "1")
    game.run("backup", tmp_path / "saved.zip")
    saved = story(game.events("log"))
    assert any("Gold" in text for *_, text in saved) and not any("Rake" in text for *_, text in saved)

    play("jack out")
    assert "Run its Nomad job again" in game.run("restore", tmp_path / "saved.zip")
    eventually(lambda: not cluster.running())
    cluster.submit(job)  # which was written before there was a shed
    status_when(game, ready)
    assert story(game.events("log")) == saved
    play("copy rake", "@expect file_copied")
    assert game.json("audit")["problems"] == []
