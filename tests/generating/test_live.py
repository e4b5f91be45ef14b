"""The commands, and the examples of scripting, on a Net of real processes."""

import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
import trio

import jackin
from netd.campaign import starter
from tests import processes

EXAMPLES = processes.ROOT / "examples" / "scripting"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with closing(processes.Campaign(tmp_path_factory.mktemp("live"))) as campaign:
        starter.copy("cp2020", campaign.folder, 1)
        campaign.tune(processes.FEW_AWAKE).up()
        yield campaign


def as_gm(campaign, action):
    async def seated():
        async with jackin.connect_gm(campaign.invite) as gm:
            return await action(gm)

    return trio.run(seated)


@pytest.fixture
def live(started):
    """The starter. After the test it is as it began, and so has the next test's runner fresh."""
    started.run("clock", "advance", "1s")  # no rewind undoes the free orders of turn 0
    yield started
    started.run("rewind", started.json("status")["turn"])


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=processes.PATIENCE_S)
    assert done.returncode == 0, done.stderr
    return done.stdout


def invite(campaign):
    return as_gm(campaign, lambda gm: gm.invite("edger")).invite


@pytest.mark.long
def test_the_script(live):
    assert "remote" in [event["kind"] for event in live.events("play", "--script", EXAMPLES / "heist.txt")]


def test_the_python_bot(live):
    assert "Prize: Well done." in run(sys.executable, EXAMPLES / "bot.py", invite(live))


def test_a_whole_run_with_grpcurl(live):
    if not shutil.which("grpcurl"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("grpcurl is not on PATH")
    assert '"welcome"' in run("bash", EXAMPLES / "run.sh", invite(live))
    assert not as_gm(live, lambda gm: gm.status()).runners[0].jacked_in


@pytest.mark.long
def test_the_gm_script(live):
    printed = run(sys.executable, EXAMPLES / "gm.py", live.invite)
    for words in ("Edger's chance: ", "Pawn Shop comes onto the Net.", "Pawn Shop leaves the Net."):
        assert words in printed
    assert any(event.node == "pawn-shop" and event.kind == "roll" for event in as_gm(live, lambda gm: gm.log()))


def test_one_command_gives_a_new_target_its_own_process(live):
    (fort,) = live.json("generate", "Body Bank", "--at", "rio", "--rating", "black")["forts"]
    assert (fort["id"], fort["rating"], fort["online"]) == ("body-bank", "black", True)
    node = next(node for node in as_gm(live, lambda gm: gm.status()).nodes if node.id == "body-bank")
    assert (node.state, bool(node.pid)) == ("online", True)


def test_odds_are_refused_with_the_cause_and_to_players(live):
    with pytest.raises(jackin.Refused, match="Did you mean 'tutorial'"):
        as_gm(live, lambda gm: gm.odds("tutorail"))

    async def as_player(seat):
        async with jackin.connect_gm(seat) as impostor:
            for call in (lambda: impostor.odds("tutorial"), lambda: impostor.generate("mine", at="rio")):
                with pytest.raises(jackin.Denied):
                    await call()

    trio.run(as_player, invite(live))
