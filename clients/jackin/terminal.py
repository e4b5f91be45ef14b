"""The terminal client: a prompt that stays free while the Net goes on above it."""

import math
import threading
from functools import partial

import trio
from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.text import Text

from jackin import commands, display
from jackin.completion import OfferCompleter
from jackin.directives import DIRECTIVES, ScriptError, read_line
from jackin.screen import Screen
from jackin.script import ScriptPlayer
from jackin.seats import Player
from netwire.v1.play_pb2 import LookRequest
from netwire.wire import Denied, Refused, WireError

_ANSWER_S = 1.0  # how long the prompt waits for an order's result, so that lines typed ahead keep their order
_POLL_S = 3.0  # a poll that outlasts this means that the Net is down
_AUTOPILOT = ("reach", "cross", "take", "operate", "catch", "quit", "temperament")


class Terminal:
    def __init__(self, player: Player) -> None:
        self._player = player
        # Made before the prompt takes over standard output, it learns what the real terminal can show.
        self._screen = Screen()
        self._script = ScriptPlayer(player, self._screen)
        self._autopilot = trio.CancelScope()
        self._busy = 0  # lines being carried out that will print their own results
        self._offline = False
        self._asked = ""
        self._told_away = False
        self._advised: Text | None = None
        words = commands.COMMANDS | {f"@{name}": DIRECTIVES[name].help for name in _AUTOPILOT}
        self._prompt: PromptSession[str] = PromptSession(
            "> ",
            completer=OfferCompleter(lambda: player.view, words),
            complete_while_typing=False,
            bottom_toolbar=self._toolbar,
            reserve_space_for_menu=4,
        )

    async def run(self) -> None:
        """Plays until the player leaves. Raises Denied if the seat is revoked."""
        with patch_stdout(raw=True):
            self._screen.note("Type help for help. Tab completes.")
            self._screen.scene(self._player.view)
            self._screen.events(self._player.events[-5:])
            if unread := display.unread(self._player.view):
                self._screen.show(unread)
            self._refresh()
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._follow)
                await self._read_lines(nursery)
                nursery.cancel_scope.cancel()
            if self._player.view.jacked_in:
                self._screen.note(f"{self._player.view.name} is still jacked in. Come back with the same command.")

    async def _read_lines(self, nursery: trio.Nursery) -> None:
        while True:
            try:
                line = (await self._read_line()).strip()
            except KeyboardInterrupt:
                self._autopilot.cancel()
                if not self._player.view.standing:
                    self._screen.note("To leave, type quit or press Ctrl-D.")
                    continue
                line = "stop"
            except EOFError:
                return
            command = commands.command_in(line, self._player.view)
            if command == "quit":
                return
            if not command:
                self._autopilot.cancel()
            answered = trio.Event()
            nursery.start_soon(self._carry_out, line, answered)
            self._busy += 1
            with trio.move_on_after(_ANSWER_S):
                await answered.wait()
            self._busy -= 1
            self._refresh()

    async def _read_line(self) -> str:
        """The prompt runs its own event loop, so it has a thread."""
        app, prompting = self._prompt.app, threading.Lock()

        def read() -> str:
            with prompting:
                return self._prompt.prompt(handle_sigint=False)

        try:
            return await trio.to_thread.run_sync(read, abandon_on_cancel=True)
        except trio.Cancelled:
            if app.loop:  # it must end by itself, to put the terminal back as it was
                app.loop.call_soon_threadsafe(partial(app.exit, ""))
                prompting.acquire(timeout=_ANSWER_S)
            raise

    async def _carry_out(self, line: str, answered: trio.Event) -> None:
        view = self._player.view
        try:
            if self._offline and not commands.command_in(line, view):
                raise Refused("The Net is not answering, so that was not sent.")
            if line.startswith("@"):
                await self._fly(line)
            elif commands.command_in(line, view):
                await commands.show(line, self._player, self._screen)
            elif line or view.HasField("question"):
                await commands.give(line or view.question.default, self._player)
        except (Refused, ScriptError) as error:
            self._screen.note(str(error), "red")
        except Denied:
            raise
        except WireError as error:
            self._screen.note(f"{error} '{line}' may not have been taken.", "red")
        answered.set()

    async def _fly(self, line: str) -> None:
        step = read_line(line)
        self._busy += 1
        try:
            with trio.CancelScope() as self._autopilot:
                await self._script.play_step(step)
        finally:
            self._busy -= 1
            self._refresh()

    async def _follow(self) -> None:
        """Keeps the view fresh, through any number of restarts of the Net."""
        self._player.patience_s = math.inf
        while True:
            with trio.move_on_after(_POLL_S + _ANSWER_S) as silence:
                await self._player.look(LookRequest.CHANGED, wait_s=_POLL_S)
            self._offline = silence.cancelled_caught
            self._refresh()

    def _refresh(self) -> None:
        """Shows what is new. The map comes first, so that it does not push the events off the screen."""
        self._prompt.app.invalidate()
        if self._busy:
            return
        view = self._player.view
        drawn = view.due and self._screen.scene(view)
        self._script.show_events()
        if view.away and not self._told_away:
            self._screen.show(display.absence(view))
        self._told_away = view.away
        if view.HasField("question"):
            if view.question.id != self._asked:
                self._screen.show(display.question_line(view.question))
        elif view.due and (advice := display.next_steps(view)) and (drawn or advice != self._advised):
            self._advised = advice
            self._screen.show(advice)
        self._asked = view.question.id

    def _toolbar(self) -> str:
        return "The Net is not answering. Trying again…" if self._offline else display.status(self._player.view)
