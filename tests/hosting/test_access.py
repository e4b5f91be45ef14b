"""Every call that a Net serves, found by reflection, and made with every key that it is not for."""

import json
import os
import stat
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import trio
from grpc import StatusCode

import jackin
import netwire.v1
from netd.campaign.load import load
from netd.keeper.nomad.hosts import NomadHosts
from netd.keeper.nomad.placement import Placement
from netd.keeper.store import KeeperStore
from netd.web.gateway import KEY_REFUSED
from netwire import rpcs
from netwire.bridge import open_channel
from netwire.invites import read_invite
from netwire.v1.play_pb2 import LookRequest, OrderRequest
from netwire.v1.view_pb2 import View
from tests.hosting.callers import LAN, SMALL, call, call_on_stream, filled, key_of, open_socket, reflect
from tests.processes import Campaign

WHISPER = "the password is swordfish"  # which only Edger has been told
KEYLESS = ("grpc.health.", "grpc.reflection.")
PLAY, PARTY = {"Play.Order", "Play.Look"}, {"Lobby.Enter", "Lobby.Watch", "Lobby.Replay"}
# A call that is not named here must turn that caller away, so one that is added later is closed to them all.
OPEN_TO = {
    "no key": set(),
    "empty key": set(),
    "made-up key": set(),
    "revoked": set(),
    "applicant": {"Lobby.Enter", "Join.Choose", "Join.Ask", "Join.Wait", "Join.Withdraw"},
    "spectator": PARTY,
    "another runner": PARTY | PLAY,
    "their pilot": PARTY | PLAY,
    "an enemy runner": {"Lobby.Enter"} | PLAY,
}
REFUSED = {"Join.Ask", "Join.Wait"}  # they are let in, but the walk has no proper ticket
SEATED = [name for name, calls in OPEN_TO.items() if calls]


def short(method):
    return method.full_name.removeprefix("netd.v1.")


def path(method):
    return f"/{method.containing_service.full_name}/{method.name}"


async def seat_everyone(invite):
    async with jackin.connect_gm(invite) as gm:
        await (await gm.player("edger")).order("jack in; go shop; copy prices; jack out")
        await gm.order(f"say {WHISPER}", runner="edger")
        lost = await gm.invite("edger")  # each server has heard this key, and may remember it
        await gm.revoke(seat=lost.seat.id)
        seats = {
            "revoked": lost,
            "edger": await gm.invite("edger"),
            "applicant": await gm.join_code(),
            "spectator": await gm.invite(),
            "another runner": await gm.invite("vex"),
            "their pilot": await gm.invite("vex", program="tripwire"),
            "an enemy runner": await gm.invite("mole"),
        }
        keys = {name: key_of(each) for name, each in seats.items()}
        return await gm.status(), keys | {"no key": None, "empty key": "", "made-up key": "0" * 32}


@pytest.fixture(scope="module")
def net(tmp_path_factory):
    umask = os.umask(0)  # so that a file is private only if netd makes it so
    with closing(Campaign(tmp_path_factory.mktemp("game"), SMALL)) as game, ExitStack() as stack:
        stack.callback(os.umask, umask)
        keeper = game.up("--port", "0", *LAN)
        status, keys = trio.run(seat_everyone, game.invite)
        _, keys["gm"], authority = read_invite(game.invite)
        addresses = {"keeper": status.keeper.address} | {each.id: each.address for each in status.nodes}
        channels = {name: stack.enter_context(open_channel(each, authority)) for name, each in addresses.items()}
        served = [(name, method) for name, channel in channels.items() for method in reflect(channel)]
        served = [(name, method) for name, method in served if not method.full_name.startswith(KEYLESS)]
        yield SimpleNamespace(game=game, keeper=keeper, web=status.web, keys=keys, channels=channels, served=served)


def walk(net, who, methods=None, way=call):
    """The answer of every server to every call, made in Edger's name."""
    for server, method in methods or net.served:
        sent = filled(method.input_type, "edger").SerializeToString()
        code, answer = way(net.channels[server], path(method), sent, net.keys[who])
        # The keeper serves only a part of Node, and a stream opens nothing by itself.
        if code != StatusCode.UNIMPLEMENTED and (path(method) != rpcs.CALLS.path or who == "no key"):
            yield short(method), code, answer


def test_the_walk_reaches_every_rpc_of_the_protos(net):
    files = [import_module(f"netwire.v1.{each.stem}_pb2") for each in Path(netwire.v1.__path__[0]).glob("*.proto")]
    declared = [each for file in files for one in file.DESCRIPTOR.services_by_name.values() for each in one.methods]
    assert sorted(map(path, declared)) == sorted(each.path for each in rpcs.ALL)
    missed = set(map(short, declared)) - {name for name, *_ in walk(net, "no key")}
    assert {name.rpartition(".")[0] for name in missed} == {"netd.internal.Placement"}  # which has its own test


@pytest.mark.parametrize("way", [call, call_on_stream])
@pytest.mark.parametrize("who", OPEN_TO)
def test_a_key_opens_only_its_own_calls(net, who, way):
    answers = list(walk(net, who, way=way))
    assert {name for name, code, _ in answers if code != StatusCode.UNAUTHENTICATED} == OPEN_TO[who]
    assert {name for name, code, _ in answers if code == StatusCode.OK} == OPEN_TO[who] - REFUSED
    assert "swordfish" not in str(answers)


@pytest.mark.parametrize("way", [call, call_on_stream])
def test_even_the_gm_cannot_pass_for_a_node(net, way):
    internal = [(server, method) for server, method in net.served if not method.full_name.startswith("netd.v1.")]
    assert {code for _, code, _ in walk(net, "gm", internal, way)} == {StatusCode.UNAUTHENTICATED}


async def test_only_a_node_is_handed_a_store_under_nomad(open_campaign):
    game = open_campaign(SMALL | {"hosts": {"den": {}}})
    service = NomadHosts(None, Placement(game.folder, load(game.folder)), "the node key", None).service()
    assert set(service) == {each for each in rpcs.ALL if each.service == "netd.internal.Placement"}
    for rpc, method in service.items():
        with pytest.raises(jackin.Denied):
            await method(rpc.request(node="home", host="den"), "a seat's key")


def test_it_is_the_key_that_says_whose_order_it_is(net):
    def order(who, text):
        request = OrderRequest(text=text, id=who, look=LookRequest(until=LookRequest.SETTLED))
        return View.FromString(
            call(net.channels["shop"], rpcs.ORDER.path, request.SerializeToString(), net.keys[who])[1]
        )

    vexs, edgers = order("another runner", "say first"), order("edger", "say second")
    assert (vexs.runner, vexs.events[-1].text, list(vexs.files)) == ("vex", "Vex: first", [])
    assert (WHISPER in str(vexs), WHISPER in str(edgers)) == (False, True)
    assert "cannot use 'jack'" in order("their pilot", "jack in").refusal


def socket_calls(net):
    """By every name that a browser might try, with the gateway's own call."""
    methods = {method.full_name: method for _, method in net.served}.values()
    requests = {"Gateway.Code": filled(rpcs.RECAP.response.DESCRIPTOR, "edger")}
    for method in methods:
        for name in (method.full_name, ".".join(method.full_name.split(".")[-2:])):
            requests[name] = filled(method.input_type, "edger")
    return requests


def walk_socket(net, socket):
    answers = {name: socket.call(name, request) for name, request in socket_calls(net).items()}
    for name, answer in answers.items():
        shut = answer.get("code") == "UNAUTHENTICATED" or answer.get("error") == "There is no such call."
        assert "reply" in answer or shut or answer["error"] == "This seat has no runner." or name in REFUSED, name
    assert "swordfish" not in str(answers)
    return {name for name, answer in answers.items() if "reply" in answer}


@pytest.mark.parametrize("who", SEATED)
def test_a_socket_carries_only_its_seats_calls(net, who):
    with open_socket(net.web, net.keys[who]) as socket:
        assert walk_socket(net, socket) == OPEN_TO[who] - REFUSED


@pytest.mark.parametrize("who", [*(each for each in SEATED if each != "applicant"), "edger"])
def test_a_socket_follows_only_its_own_seat(net, who):
    with open_socket(net.web, net.keys[who]) as socket:
        first = socket.call("Gateway.Follow")
    assert "clock" in first["parts"] and "status" not in first["parts"]
    assert (WHISPER in str(first)) == (who == "edger")
    assert ("Edger" in str(first["parts"].keys()).title()) == (who == "spectator")


def test_an_applicant_follows_nothing(net):
    with open_socket(net.web, net.keys["applicant"]) as socket:
        assert socket.call("Gateway.Follow")["code"] == "UNAUTHENTICATED"


def test_a_socket_with_no_seat_is_closed_at_its_first_message(net):
    hellos = [{"key": net.keys[who]} for who in OPEN_TO if who not in SEATED]
    for first in [*hellos, {}, b"\0", *({"id": 1, "rpc": name} for name in socket_calls(net))]:
        with open_socket(net.web) as socket:
            assert socket.say(first) == KEY_REFUSED, first


def test_a_socket_whose_key_is_revoked_while_it_is_open_can_do_nothing_more(net):
    seat = net.game.json("invite", "edger", "--program", "tripwire")
    with open_socket(net.web, read_invite(seat["invite"]).key) as socket, open_socket(net.web, net.keys["gm"]) as gm:
        assert "reply" in socket.call("Play.Look", LookRequest(until=LookRequest.NOW))
        assert "reply" in gm.say({"id": 1, "rpc": "Gm.Revoke", "request": {"id": seat["seat"]["id"]}})
        assert walk_socket(net, socket) == set()
        assert socket.call("Gateway.Follow")["code"] == "UNAUTHENTICATED"


def test_keys_are_in_no_log_and_in_no_file_that_others_may_read(net, tmp_path):
    game = net.game
    list(walk(net, "revoked"))
    game.run("backup", backup := tmp_path / "saved.zip")
    shown = [game.run(*words) for words in (["log"], ["log", "--json"], ["status"], ["status", "--json"])]
    shown += [" ".join(each.cmdline()) for each in (net.keeper, *psutil.Process(net.keeper.pid).children(True))]
    files = {each: each.read_bytes() for each in game.folder.rglob("*") if each.is_file()}

    for each in ("keeper.sqlite", "keeper.sqlite-wal"):
        (tmp_path / each).write_bytes(files[game.folder / "state" / each])
    with closing((store := KeeperStore(tmp_path / "keeper.sqlite")).database):
        settings = store.present()[1]
    keys = [*filter(None, net.keys.values()), settings.node_key, settings.identity.key.splitlines()[1]]

    assert not [key for key in keys if key in json.dumps(shown)]
    holders = [each for each, data in files.items() if any(key.encode() in data for key in keys)]
    assert {each.name.removesuffix("-wal") for each in holders} == {"keeper.sqlite", "running.json"}
    assert {stat.S_IMODE(each.stat().st_mode) for each in (*holders, backup)} == {0o600}
    assert stat.S_IMODE((game.folder / "state").stat().st_mode) == 0o700
    assert len([each for each in files if each.suffix == ".jsonl"]) == len(net.channels)
