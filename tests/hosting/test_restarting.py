"""What a running Net does about its own processes, as the GM sees it."""

import json
import subprocess
import sys

import psutil
import pytest
import trio

import jackin
from netwire.invites import Invite, read_invite
from tests.hosting.callers import SMALL
from tests.processes import PATIENCE_S, eventually

pytestmark = pytest.mark.long


def test_a_backup_is_restored_in_place_and_that_can_be_taken_back(open_campaign):
    game = open_campaign(SMALL)
    keeper = game.up()

    async def play():
        async with jackin.connect_gm(game.invite) as gm:
            first = await gm.status()
            await gm.backup()
            [saved] = await gm.backups()
            await gm.advance("10m")
            seat, code = await gm.invite("edger"), await gm.join_code()
            (game.folder / "state" / "backups" / "bad.zip").write_text("Not one.")
            for name, why in (("../keeper.sqlite", "no such backup"), ("bad.zip", "Nothing was restored")):
                with pytest.raises(jackin.Refused, match=why):
                    await gm.restore_backup(name)

            replaced = await gm.restore_backup(saved.name)
            status = await gm.status()
            assert (status.time, status.web, status.keeper.pid) == (saved.time, first.web, keeper.pid)
            assert (status.turn, await gm.join_code()) == (0, code)
            async with jackin.connect(seat.invite) as player:
                assert (await player.order("jack in")).jacked_in

            await gm.restore_backup(replaced.name)
            assert (await gm.status()).turn == 600
            assert [each.kind for each in await gm.backups()].count("before-restore") == 2

    trio.run(play)
    game.run("audit")
    game.run("down")


def test_another_campaigns_backup_takes_this_ones_place_only_if_asked_and_the_gm_stays_in(open_campaign, tmp_path):
    old = open_campaign({"rules": "cybermaster", "ldls": {"rio": {}}, "runners": {"kit": {"home": "rio"}}}, "old")
    old.up()
    old_key = read_invite(old.invite)[1]
    old.run("backup", file := tmp_path / "old.zip")
    old.run("down")
    game = open_campaign(SMALL)
    game.up()

    async def play():
        async with jackin.connect_gm(game.invite) as gm:
            first = [each.id for each in (await gm.status()).runners]
            sent = await gm.upload_backup(file.read_bytes())
            with pytest.raises(jackin.Refused, match="another campaign"):
                await gm.restore_backup(sent.name)
            replaced = await gm.restore_backup(sent.name, other_campaign=True)
            assert [each.id for each in (await gm.status()).runners] == ["kit"]
            assert (await (await gm.player("kit")).order("jack in")).jacked_in
            address, _, authority = read_invite(game.invite)
            async with jackin.connect_gm(str(Invite(address, old_key, authority))) as former:
                with pytest.raises(jackin.Denied):
                    await former.status()

            await gm.restore_backup(replaced.name, other_campaign=True)
            assert [each.id for each in (await gm.status()).runners] == first

    trio.run(play)
    game.run("audit")
    game.run("down")


def test_a_node_that_crashed_and_came_back_is_reported(open_campaign):
    game = open_campaign(SMALL)
    game.up()

    def shop():
        return next(each for each in game.json("status")["nodes"] if each["id"] == "shop")

    assert "crashed" not in game.run("status")
    psutil.Process(pid := shop()["pid"]).kill()
    eventually(lambda: shop()["pid"] not in (None, pid))
    assert shop()["crashes"] == 1
    assert "shop crashed at" in game.run("status")


def test_up_opens_the_gms_screen_and_a_player_asks_for_a_seat_from_a_shell(open_campaign, tmp_path):
    game, opened = open_campaign(SMALL), tmp_path / "opened"
    (browser := tmp_path / "browser.py").write_text(f"import sys; open({str(opened)!r}, 'a').write(sys.argv[1])")
    game.environment |= {"BROWSER": f"{sys.executable} {browser} %s", "DISPLAY": ":9"}
    try:
        assert "Phones cannot use this code" in game.run("up", "--detach", "--port", "0")  # with no terminal
        game.run("down")
        game.run("up", "--detach", "--port", "0", "--open")
        gm = next(each["link"] for each in game.json("seats") if each["seat"]["role"] == "gm")
        assert eventually(lambda: opened.exists() and opened.read_text()) == gm

        code = game.json("requests", "code")["invite"]
        assert "--runner vex" in game.run("join", code)
        words = game.command("join", code, "--player", "Sam", "--make", "Kit", "--json")
        with subprocess.Popen(words, stdout=subprocess.PIPE, env=game.environment) as asking:
            try:
                [request] = eventually(lambda: game.json("requests", "list"))
                assert "Sam asks to play a new runner, Kit." in game.run("status")
                game.run("requests", "agree", request["number"])
                assert json.loads(asking.communicate(timeout=PATIENCE_S)[0])["seat"]["runner"] == "kit"
            finally:
                asking.kill()
    finally:
        game.run("down")
