"""The commands for parties, absences, downtime, undo and the advance, on real processes."""

import json
import os
import select
import signal
import subprocess
from contextlib import closing, contextmanager

import pytest

from tests.net.world import world
from tests.processes import PATIENCE_S, Campaign, eventually

WORLD = world(runners__vex__party="Tuesday")
HELD = "no turn passes until someone gives an order, or you give 'netd clock resume'"
needs_terminal = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")


class Game(Campaign):
    def __call__(self, line):
        return self.run(*line.split())

    @property
    def status(self):
        return self.json("status")

    def runner(self, name):
        return next(each for each in self.status["runners"] if each["id"] == name)

    def state(self, system):
        return next(each["state"] for each in self.status["nodes"] if each["id"] == system)

    def play(self, runner, lines):
        (script := self.folder.parent / f"{self.folder.name}.txt").write_text(lines)
        return self.run("play", runner, "--script", script)

    @contextmanager
    def started(self, line, **streams):
        """A command as a process of its own."""
        streams = streams or {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(self.command(*line.split()), env=self.environment, text=True, **streams) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def on_terminal(self, line):
        ours, theirs = os.openpty()
        try:
            with self.started(line, stdin=theirs, stdout=theirs, stderr=theirs) as process:
                yield Terminal(ours, process)
        finally:
            os.close(ours)
            os.close(theirs)


class Terminal:
    def __init__(self, device, process):
        self.device, self.process, self.shown = device, process, b""

    def sees(self, words):
        while words.encode() not in self.shown:
            assert select.select([self.device], [], [], PATIENCE_S)[0], self.shown
            self.shown += os.read(self.device, 4096)

    def answer(self, line):
        """Gives the command's exit code."""
        os.write(self.device, f"{line}\n".encode())
        return self.process.wait(PATIENCE_S)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with closing(Game(tmp_path_factory.mktemp("time"), WORLD)) as game:
        game.up()
        yield game


@pytest.fixture
def netd(shared):
    """After the test, all that it did is undone."""
    shared("clock advance 1s")
    first = shared.json("history")[-1]["number"]
    yield shared
    for setting in ("stop", "pace table", "away off", "ration off"):
        shared(f"clock {setting}")
    shared(f"undo {first}")
    for name in WORLD["runners"]:
        shared.play(name, "say Back again.")


@pytest.fixture
def own(tmp_path):
    with closing(Game(tmp_path / "game", WORLD)) as game:
        game.up()
        yield game


def test_a_second_party_gets_in_once_the_idler_is_away(netd):
    netd.play("edger", "@reach shop")
    assert "Edger has no order, and is inside a fort." in netd("status")
    assert "waiting for 1s is marked as away" in netd("clock away 1s")
    assert "Vex jacks in" in netd.play("vex", "jack in")
    eventually(lambda: not netd.runner("edger")["jacked_in"])
    netd("clock away off")
    assert [each["party"] for each in netd.status["runners"]] == ["", "tuesday"]
    assert netd.runner("edger")["away"]
    assert "at home in home; away" in netd("status")
    assert "The autopilot got Edger out." in " ".join(netd.play("edger", "say Sorry.").split())
    assert not netd.runner("edger")["away"]


def test_the_gm_marks_a_player_as_away_by_name(netd):
    assert "Away until they next give an order: Vex." in netd("clock away Vex")
    assert "Did you mean 'edger'" in netd.refusal("clock", "away", "edgre")
    assert "not a length of time" in netd.refusal("clock", "away", "2x")


def test_downtime_says_what_holds_and_keeps_it_through_a_pause(netd):
    said = netd("clock pace downtime --open Acme --open pit --rate 2 --away 90s --lethal")
    for words in ("2 times as fast", "Open to runners: acme, pit", "A lethal hit lands.", "for 1m 30s"):
        assert words in said
    assert "goes back to the downtime pace" in netd("clock pause")
    assert netd.json("clock", "resume")["tempo"]["pace"] == "downtime"
    said = netd("clock pace downtime --open all --rate 1 --no-lethal")
    for words in ("keeps to real time", "The whole Net is open.", "until you rule on it"):
        assert words in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("clock pace downtime --open bnak", "no city, owner or fort 'bnak'"),
        ("clock pace downtime --rate 0", "above 0"),
        ("clock pace downtime --away 2d", "a day at most"),
        ("clock pace live --open bank", "are for 'netd clock pace downtime'"),
        ("clock advance shop", "has no schedule"),
        ("undo 999999", "no longer in the history"),
        ("undo 99999999999999999999", "Invalid value"),
        ("redo", "nothing to redo"),
        ("invite --party tusday", "Did you mean 'tuesday'"),
        ("invite edger --party tuesday", "--party is for a TV"),
        ("recap edger --party tuesday", "not both"),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(netd, line, cause):
    before = netd.status
    assert cause in netd.refusal(*line.split())
    assert netd.status == before


def test_a_tv_and_a_recap_belong_to_a_party(netd):
    assert netd.json("invite", "--party", "Tuesday")["seat"]["party"] == "tuesday"
    netd.play("vex", "jack in\n@quit")
    netd.play("edger", "jack in\n@quit")
    seats = {(each["seat"]["role"], each["seat"]["runner"], each["seat"]["party"]) for each in netd.json("seats")}
    assert {("spectator", "", "tuesday"), ("player", "vex", "tuesday"), ("player", "edger", "")} <= seats
    assert netd("seats").count("party tuesday") == 2
    assert "Edger" not in (recap := netd("recap --party tuesday"))
    assert "Vex" in recap


def test_a_mistyped_jump_is_undone_and_redone(netd):
    turn = netd.status["turn"]
    netd("clock jump 1d")
    assert "You jump the clock by 1 day" in netd("history").splitlines()[-3]
    said = netd("undo")
    assert said.startswith("Taken back, with all that followed: You jump the clock by 1 day")
    assert HELD in said
    assert HELD in netd("status")
    assert netd.status["turn"] == turn
    assert netd("redo").startswith("Restored: You jump the clock by 1 day")
    assert netd.status["turn"] == turn + 86_400


def test_undo_goes_back_to_a_numbered_entry_and_resume_ends_the_hold(netd):
    netd.play("edger", "jack in\nwait\nwait")
    number = next(each["number"] for each in netd.json("history") if "jacks in" in each["text"])
    assert HELD in netd("rewind 1")
    assert netd.json("undo", number)["held"]
    assert not netd.runner("edger")["jacked_in"]
    assert HELD not in netd("clock resume")


def test_an_advance_ends_at_a_time_of_day_or_a_pop_ups_window(netd):
    assert netd.json("clock", "advance", "20:05")["time"] == "2020-06-12 20:05:00"
    netd("clock jump 22:59")
    assert netd.json("clock", "advance", "vault")["time"] == "2020-06-12 23:00:00"


def assert_stands_still(netd):
    status = netd.status
    assert status["settled"]
    assert "advance" not in status
    return status["time"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_an_advance_in_the_net(netd, number):
    with netd.started("clock advance 3000d") as command:
        eventually(lambda: "advance" in netd.status)
        assert "'netd clock stop' breaks it off" in netd("status")
        command.send_signal(number)
        said, errors = command.communicate(timeout=PATIENCE_S)
    assert (command.returncode, errors) == (128 + number, "")
    assert said.startswith(f"Stopped at {assert_stands_still(netd)}.")


def test_ctrl_c_stops_a_jump_that_a_frozen_node_holds_up(netd):
    netd.play("edger", "@reach shop")
    netd("clock pause")
    netd("clock away edger")
    node = next(each["pid"] for each in netd.status["nodes"] if each["id"] == "shop")
    os.kill(node, signal.SIGSTOP)  # the autopilot's way out leads through it
    with netd.started("clock jump 3000d") as command:
        try:
            eventually(lambda: "advance" in netd.status)
            command.send_signal(signal.SIGINT)
            eventually(lambda: "advance" not in netd.status)
        finally:
            os.kill(node, signal.SIGCONT)
        said, _ = command.communicate(timeout=PATIENCE_S)
    assert command.returncode == 130
    assert said.startswith("Stopped at 2020-06-12 20:00")


@needs_terminal
def test_a_terminal_shows_progress_until_another_command_stops_the_advance(netd):
    with netd.on_terminal("clock advance 3000d") as terminal:
        terminal.sees("% of the way to 2028-08-29 20:00:01. Ctrl-C stops it.")
        assert netd("clock stop").startswith("Stopped at")
        assert terminal.process.wait(PATIENCE_S) == 0
    assert_stands_still(netd)
    assert "No advance or jump is under way." in netd("clock stop")


@pytest.mark.long
def test_an_advance_outlasts_neither_down_nor_a_restore(own, tmp_path):
    with own.started("clock advance 3000d --json") as command:
        eventually(lambda: "advance" in own.status)
        own.run("backup", tmp_path / "copy.zip")
        own("down")
        said, errors = command.communicate(timeout=PATIENCE_S)
    assert "stopped answering" in errors if command.returncode else "advance" not in json.loads(said)
    own.up()
    assert_stands_still(own)
    own("down")
    own.run("restore", tmp_path / "copy.zip")
    own.up()
    assert_stands_still(own)


@pytest.mark.long
def test_a_restart_gives_no_seat_to_a_runner_whose_seat_was_revoked(own):
    own.play("edger", "@reach shop")
    own("revoke edger")
    eventually(lambda: not own.runner("edger")["jacked_in"])
    own("down")
    try:
        seats = own.json("up", "--port", "0", "--detach")["seats"]
    finally:
        own("down")
    assert [each["seat"]["runner"] for each in seats if each["seat"]["role"] == "player"] == ["vex"]


CLOSE_SHOP = "popup add shop --at 23:00 --for 1m"
WARNING = "is online, and this closes it now, until its next window. That cuts off Edger."


def test_a_script_is_warned_that_a_schedule_closes_a_fort_and_goes_on(netd):
    netd.play("edger", "@reach shop")
    assert netd.refusal("popup", "add", "shop", "--at", "2019-01-01", "--for", "1m") == "That window is over already.\n"
    done = netd.attempt(*CLOSE_SHOP.split(), stdin=subprocess.DEVNULL)
    assert (done.returncode, WARNING in done.stderr, netd.state("shop")) == (0, True, "offline")


@pytest.mark.long
@needs_terminal
@pytest.mark.parametrize("line", [CLOSE_SHOP, "apply"])
def test_a_person_is_asked_before_a_schedule_closes_a_fort(own, line):
    own.play("edger", "@reach shop")
    own.write(world(runners__vex__party="Tuesday", forts__shop__windows=[{"cron": "0 23 * * *", "lasts": "1m"}]))
    for answer, outcome in (("n", (1, "online")), ("y", (0, "offline"))):
        with own.on_terminal(line) as terminal:
            terminal.sees(f"{WARNING}\r\nGo on?")
            assert (terminal.answer(answer), own.state("shop")) == outcome


@needs_terminal
def test_yes_skips_the_question(netd):
    with netd.on_terminal(f"{CLOSE_SHOP} --yes") as terminal:
        assert terminal.process.wait(PATIENCE_S) == 0
        terminal.sees("Nobody is inside.")
