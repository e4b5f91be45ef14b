"""The terminal client, with keys sent down a pipe and the Net in memory."""

import io

import pytest
import trio
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.plain_text import PlainTextOutput

from jackin import Denied
from jackin.terminal import Terminal
from tests.processes import eventually


class Keyboard:
    def __init__(self, keys):
        self.keys = keys
        self.screen = io.StringIO()
        self.ending = None

    async def run(self, player):
        with create_app_session(self.keys, PlainTextOutput(self.screen)):
            try:
                await Terminal(player).run()
                self.ending = "left"
            except* Denied:
                self.ending = "denied"

    def type(self, keys, until):
        start = len(self.screen.getvalue())
        self.keys.send_text(keys)
        self.sees(until, start)

    def sees(self, words, start=0):
        eventually(lambda: words in self.screen.getvalue()[start:])


@pytest.fixture
def sit(net):
    def sit():
        net.run(net.sdk.invite, "edger", real_dice=True)
        player = net.run(net.sdk.player, "edger")
        trio.from_thread.run_sync(net.nursery.start_soon, keyboard.run, player, trio_token=net.token)
        keyboard.sees("Try: jack in")
        return keyboard

    with create_pipe_input() as keys:
        keyboard = Keyboard(keys)
        yield sit
        keys.send_text("\x04")
        eventually(lambda: keyboard.ending)


def test_a_mistyped_order_gets_a_suggestion(sit):
    sit().type("jakc in\r", until="Did you mean 'jack'?")


def test_the_autopilot_travels_and_a_real_die_is_typed_in(sit):
    keyboard = sit()
    keyboard.type("@reach shop\r", until="Edger reaches Shop")
    keyboard.type("dice on\rcut\r", until="? Roll a d100")
    keyboard.type("3\r\r", until="d100 3 (real dice)")


def test_chat_is_shown_as_it_was_typed(sit):
    sit().type("say привет [b]\r", until="Edger: привет [b]")


def test_quitting_leaves_the_runner_jacked_in(net, sit):
    keyboard = sit()
    keyboard.type("jack in\r", until="Edger jacks in")
    keyboard.type("quit\r", until="still jacked in")
    assert net.player("edger").jacked_in


def test_it_follows_a_restart_and_a_rewind_and_shows_nothing_twice(net, sit, monkeypatch):
    monkeypatch.setattr("jackin.terminal._POLL_S", 0.5)  # a restart in memory leaves an open poll to run its time
    keyboard = sit()
    keyboard.type("jack in; go far\r", until="Edger reaches Far")
    net.restart()
    keyboard.type("go shop\r", until="Edger reaches Shop")
    net.rewind(2)
    keyboard.sees("The GM rewinds the Net")
    net.gm("say Hello again.", runner="edger")
    keyboard.sees("GM: Hello again.")
    assert keyboard.screen.getvalue().count("Edger reaches Far") == 1


def test_a_player_who_comes_back_reads_what_they_missed(net, sit):
    net.player("edger").order("jack in; go far; go shop")
    net.run(net.sdk.mark_away, "edger")
    keyboard = sit()
    keyboard.sees("You are marked as away")
    keyboard.sees("autopilot")
    keyboard.type("jack in\r", until="Edger's player is back")


def test_it_ends_when_its_seat_is_revoked(net, sit):
    keyboard = sit()
    net.revoke(runner="edger")
    assert eventually(lambda: keyboard.ending) == "denied"
