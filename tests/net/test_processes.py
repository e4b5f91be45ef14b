"""The Net as real processes: starting, stopping and being killed."""

import json
import os
import shutil
import signal
import socket
from contextlib import closing

import grpc
import psutil
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

import jackin
from tests.net.world import WORLD
from tests.processes import Campaign, alive, eventually


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with closing(Campaign(tmp_path_factory.mktemp("game"), WORLD)) as game:
        game.up()
        yield game


def nodes(game):
    return {each["id"]: each for each in game.json("status")["nodes"]}


def test_each_system_is_a_process_with_health_reflection_a_store_and_a_log(game):
    online = [each for each in nodes(game).values() if each["state"] == "online"]
    assert len({each["pid"] for each in online}) == len(online) == 9
    for node in online:
        with grpc.insecure_channel(node["address"], [("grpc.enable_http_proxy", 0)]) as channel:
            answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=30)
            assert answer.status == answer.SERVING
            assert "netd.v1.Play" in ProtoReflectionDescriptorDatabase(channel).get_services()
        assert (game.folder / "state" / "nodes" / f"{node['id']}.sqlite").exists()
        first = (game.folder / "state" / "logs" / f"{node['id']}.jsonl").read_text().splitlines()[0]
        assert json.loads(first)["node"] == node["id"]


def test_a_popups_process_starts_and_ends_with_its_window(game):
    opened = game.json("popup", "open", "vault", "--for", "90s")
    process = psutil.Process(next(each["pid"] for each in opened["nodes"] if each["id"] == "vault"))
    closed = game.json("clock", "advance", "90s")
    assert [(each["state"], each["pid"]) for each in closed["nodes"] if each["id"] == "vault"] == [("offline", None)]
    eventually(lambda: not alive(process))


def test_a_second_up_gets_a_plain_message(game):
    assert "is up already" in game.refusal("up", "--port", "0", "--detach")


def test_a_busy_port_gets_a_plain_message(open_campaign):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in open_campaign(WORLD).refusal("up", "--port", port)


async def test_a_runner_goes_on_after_their_fort_is_killed(game):
    async with jackin.connect(game.json("invite", "edger")["invite"]) as edger:
        await edger.order("jack in; go shop")
        for victim in ("shop", "home"):
            os.kill(nodes(game)[victim]["pid"], signal.SIGKILL)
        assert list((await edger.order("copy prices; jack out")).files) == ["prices"]
    lines = (game.folder / "state" / "logs" / "shop.jsonl").read_text().splitlines()
    assert any({"node", "turn", "runner"} <= json.loads(line).keys() for line in lines)


def test_a_link_is_cut_by_command(game):
    game.run("link", "cut", "home", "MID")
    assert "link_down" in [each["kind"] for each in game.events("log")]
    game.run("link", "restore", "home", "mid")


@pytest.mark.parametrize(
    ("command", "printed"),
    [("gm vex fix 6", "fixes the next dice of Vex: 6"), ("reset bank", "resets Bank"), ("inspect bank", "Tripwire")],
)
def test_a_gms_command_prints_what_came_of_it(game, command, printed):
    assert printed in game.run(*command.split())


def test_a_rewind_by_command_begins_a_new_era(game):
    game.run("clock", "advance", "5")
    assert game.json("rewind", "2")["era"] == 1


def test_an_invite_for_a_mistyped_runner_gets_a_suggestion(game):
    assert "Did you mean 'edger'" in game.refusal("invite", "egder")


@pytest.mark.long
async def test_play_goes_on_after_down_and_up_in_a_copy_of_the_folder(open_campaign):
    small = {  # since each process that is spawned imports netd for itself
        "rules": "highcard",
        "ldls": {"home": {}},
        "forts": {"bank": {"city": "home", "ice": "tripwire", "files": [{"name": "Ledger"}]}},
        "runners": {"edger": {"home": "home"}},
    }
    game, copy = open_campaign(small), open_campaign(name="copy")
    keeper = game.up()
    family = keeper.children(recursive=True)
    async with jackin.connect_gm(game.invite) as gm:
        await (await gm.player("edger")).order("jack in; go bank")
    game.run("down")
    assert not list(filter(alive, [keeper, *family]))
    last = game.events("log")[-1]
    assert (last["kind"], last["runner"], last["node"]) == ("hop", "edger", "bank")
    shutil.copytree(game.folder, copy.folder)
    del small["forts"]["bank"]["ice"]
    copy.write(small)
    copy.environment["NETD_START_METHOD"] = "spawn"
    copy.up()
    async with jackin.connect_gm(copy.invite) as gm:
        view = await (await gm.player("edger")).order("copy ledger")
    assert (list(view.line), list(view.files)) == (["home", "bank"], ["ledger"])


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
@pytest.mark.long
def test_no_process_outlives_the_keeper(open_campaign, how):
    game = open_campaign({"rules": "highcard", "ldls": {"a": {}, "b": {}}})
    keeper = game.up()
    family = keeper.children(recursive=True)
    assert len(family) > 2
    os.killpg(keeper.pid, signal.SIGINT) if how == "ctrl-c" else keeper.kill()
    assert keeper.wait() == (0 if how == "ctrl-c" else -signal.SIGKILL)
    eventually(lambda: not any(map(alive, family)))
    assert "is not up" in game.refusal("status")
