"""The script player: it types the lines of a script, and carries out its directives."""

from collections.abc import Iterable
from itertools import count
from typing import TextIO

import trio

from jackin import commands
from jackin.bot import Bot, ready, take_defaults
from jackin.directives import ScriptError, Step, read_line
from jackin.gm import Gm
from jackin.lookout import Lookout
from jackin.screen import Screen
from jackin.seats import Player
from jackin.tasks import GaveUp
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import View
from netwire.wire import Refused

# A wait goes turn by turn at first, so as to stop on the very turn of an event that is near.
_CAREFUL_TURNS = 30
_STRIDE_TURNS = 10


class Stranded(ScriptError):
    """The autopilot has given up, so the runner is not where the rest of the script needs them."""


class ScriptPlayer:
    """Plays steps from a player's seat. With `gm` it can act as the GM too, and looks for events in the GM's log."""

    def __init__(self, player: Player, screen: Screen, gm: Gm | None = None) -> None:
        self._player = player
        self._screen = screen
        self._gm = gm
        self._bot = Bot(player, watch=self._announce)
        self.lookout = Lookout(player, gm)

    async def begin(self) -> None:
        """Only what happens from now on is shown, or counts towards an expectation."""
        await self.lookout.begin()

    async def play(self, steps: Iterable[Step]) -> None:
        """Raises ScriptError at the first step that fails."""
        for step in steps:
            if self._is_quit(step):
                break
            await self.play_step(step)

    async def play_stream(self, lines: TextIO) -> None:
        """Plays each line as it comes, so that another program can read the result before it writes the next."""
        for number in count(1):
            line = await trio.to_thread.run_sync(lines.readline, abandon_on_cancel=True)
            step = read_line(line.removeprefix("\ufeff"), number)
            if not line or self._is_quit(step):
                break
            if step.text:
                await self.play_step(step)

    def _is_quit(self, step: Step) -> bool:
        return commands.command_in(step.text, self._player.view) == "quit"

    async def play_step(self, step: Step) -> None:
        if step.text.startswith("#"):
            self.comment(step.text.lstrip("# "))
            return
        try:
            await self._settle_questions(step)
            await (self._direct(step) if step.directive else self._type(step))
        except Refused as refusal:
            raise ScriptError(step, refusal) from None
        except GaveUp as reason:
            raise Stranded(step, reason) from None
        finally:
            await self.lookout.read()
            self.show_events()

    def comment(self, text: str) -> None:
        """A script's comments are not shown."""

    def show_events(self) -> None:
        self._screen.events(self.lookout.unshown())

    async def _announce(self, line: str, view: View) -> None:
        await self.lookout.read()
        self.show_events()
        self._screen.typed(line)

    async def _settle_questions(self, step: Step) -> None:
        """Gives each open question its default, unless the step answers it."""
        await take_defaults(self._player, unless=lambda view: commands.is_answer(step.text, view))

    async def _type(self, step: Step) -> None:
        view = self._player.view
        await self._announce(step.text, view)
        if commands.command_in(step.text, view):
            await commands.show(step.text, self._player, self._screen)
            return
        known = len(self._player.events)
        await commands.give(step.text, self._player)
        await ready(self._player)
        # An order that follows another on its line is judged only when its turn comes.
        for event in self._player.events[known:]:
            if event.kind == "refused":
                raise Refused(event.text)

    async def _direct(self, step: Step) -> None:
        bot = self._bot
        errands = {"reach": bot.reach, "cross": bot.cross, "take": bot.take, "operate": bot.operate, "catch": bot.catch}
        match step.directive:
            case "temperament":
                self._bot = Bot(self._player, step.rest.casefold(), self._announce)
            case "quit":
                await bot.quit()
            case "gm":
                await self._as_gm(step)
            case "wait-for":
                await self._wait_for(step)
            case "expect":
                await self.lookout.read()
                if not self.lookout.use(step.kind, step.words):
                    raise ScriptError(step, f"There has been no such event. {self.lookout.summary()}")
            case "expect-no":
                await self.lookout.read()
                if event := self.lookout.find(step.kind, step.words):
                    raise ScriptError(step, f"There has been one, in turn {event.turn}: {event.text}")
            case errand:
                await errands[errand](step.rest)

    async def _wait_for(self, step: Step) -> None:
        player, start = self._player, self._player.view.turn
        # Where nothing that this script can do moves the clock, the wait is over after as many wall seconds.
        deadline = trio.current_time() + step.within_turns
        await self.lookout.read()
        while not self.lookout.use(step.kind, step.words):
            view, waited = player.view, player.view.turn - start
            turns = min(1 if waited < _CAREFUL_TURNS else _STRIDE_TURNS, step.within_turns - waited)
            spare_s = deadline - trio.current_time()
            if turns > 0 and view.jacked_in:
                await player.order(f"wait {turns}")
            elif turns > 0 and self._gm and view.pace == "table":
                await self._gm.advance(f"{turns}s")
                await player.look(until=LookRequest.SETTLED)
            elif turns > 0 and spare_s > 0:
                await player.look(until=LookRequest.CHANGED, wait_s=min(1, spare_s))
            else:
                raise ScriptError(step, f"There has been no such event in {waited} turns. {self.lookout.summary()}")
            await self._settle_questions(step)
            await self.lookout.read()
            self.show_events()

    async def _as_gm(self, step: Step) -> None:
        if not (gm := self._gm):
            raise ScriptError(
                step, "Only the GM may do that. Play the script in the campaign's folder, naming a runner."
            )
        await gm.do(step.rest)
        await self._player.look(until=LookRequest.SETTLED)
