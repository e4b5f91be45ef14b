import subprocess
import zipfile
from contextlib import ExitStack

import pytest

from tests.between.webhook import SECRET
from tests.hosting.callers import SMALL
from tests.release.storing import stored


def test_a_campaign_that_has_never_been_up_takes_targets_and_gets_no_store(open_campaign, hook):
    game = open_campaign(SMALL)
    shown = game.run("notify", "add", hook.url, "--on", "chat", "--players") + game.run("notify", "test")
    assert "test" in hook.next()["message"]
    hook.status = 404
    shown += game.refusal("notify", "test") + game.run("notify", "list") + game.run("notify", "list", "--json")
    assert ("json://****" in shown, "Fault: " in shown, SECRET in shown) == (True, True, False)
    assert {"runs": [], "jobs": [], "triggers": []}.items() <= game.json("digest").items()
    assert game.run("log") == ""
    assert [(each.name, each.stat().st_mode & 0o777) for each in (game.folder / "state").iterdir()] == [
        ("notifications.json", 0o600)
    ]
    assert "no targets" in game.run("notify", "remove", 1)


@pytest.mark.long
@pytest.mark.parametrize("rules", ["cp2020", "d20", "cybermaster", "portfolio", "palladium"])
def test_play_of_the_first_release_has_a_digest(open_campaign, rules):
    game = open_campaign()
    game.run("restore", stored(rules, 1))
    for options in ([], ["--players"]):
        [run] = game.json("digest", *options)["runs"]
        assert (run["runner"], bool(run["taken"]), run["ended"]) == ("edger", True, "")
    game.run("goodnight")
    assert game.json("digest")["loot"] == []


@pytest.mark.long
def test_a_real_net_sends_each_thing_once_through_a_kill_and_a_restore(open_campaign, hook, tmp_path):
    game = open_campaign(SMALL)
    game.environment["no_proxy"] = "127.0.0.1"
    keeper = game.up()
    game.run("notify", "add", hook.url, "--on", "flag_set", "--on", "file_copied")

    def news(flag):
        game.run("gm", "flag", "set", flag)
        return hook.until(f"the flag '{flag.title()}'")[:-1]

    follow = game.command("log", "--follow", "--loud", "--json")
    with ExitStack() as stack:
        follower = stack.enter_context(
            subprocess.Popen(follow, stdout=subprocess.PIPE, text=True, env=game.environment)
        )
        stack.callback(follower.kill)
        game.run("backup", early := tmp_path / "early.zip")
        game.run("bot", "shop", "--runner", "edger")
        assert '"file_copied"' in follower.stdout.readline()
        assert news("one") == ["Edger copies Prices."]
        game.run("backup", late := tmp_path / "late.zip")
        up = game.json("digest")
        keeper.kill()
        assert follower.wait() == 0
    keeper.wait()
    assert (game.json("digest"), up["runs"][0]["taken"]) == (up, ["prices"])
    assert "Edger's run" in game.run("recap")
    game.up()
    game.run("odds", "shop", "--runner", "edger", "--runs", "2")
    assert news("two") == []
    game.run("down")
    for backup in (early, late):
        game.run("restore", backup)
    game.up()
    assert news("three") == []
    with zipfile.ZipFile(late) as archive:
        assert not any(SECRET.encode() in archive.read(name) for name in archive.namelist())
    holders = [each.name for each in game.folder.rglob("*") if each.is_file() and SECRET.encode() in each.read_bytes()]
    assert holders == ["notifications.json"]
