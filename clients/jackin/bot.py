"""A bot in a player's seat: it gives the orders that a pursuit or a whole run chooses, and waits for their results."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from jackin.errands import STAY_TURNS, Errand, Report
from jackin.planner import Run
from jackin.seats import Player
from jackin.tactics import temperament_named
from jackin.tasks import QUIT, Pursuit, Task, as_id
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Event, View
from netwire.wire import Refused

Watch = Callable[[str, View], Awaitable[None]]


class Bot:
    """Each method plays until it has done what it says, or raises GaveUp.

    `watch` is awaited with each order before it is given, and the view that it was chosen from.
    """

    def __init__(self, player: Player, temperament: str = "steady", watch: Watch | None = None) -> None:
        temperament_named(temperament)
        self._player = player
        self._temperament = temperament
        self._watch = watch

    async def reach(self, system: str) -> None:
        """Jacks in if need be, and travels to a system."""
        await self._pursue(Task("reach", as_id(system)))

    async def cross(self, system: str) -> None:
        """Finds this fort's private LDL to a system, and goes through it."""
        await self._pursue(Task("cross", as_id(system)))

    async def take(self, file: str = "") -> None:
        """Breaks into this fort and copies a file that it does not hold: the one named, or the first that it finds."""
        await self._pursue(Task("take", as_id(file)))

    async def operate(self, remote: str = "") -> None:
        """Breaks into this fort and works a remote: the one named, or the first that it finds."""
        await self._pursue(Task("operate", as_id(remote)))

    async def catch(self, packet: str = "", turns: int = STAY_TURNS) -> None:
        """Waits here for a packet, for so many turns at most, and takes its file."""
        await self._pursue(Task("catch", as_id(packet), turns))

    async def patrol(self, turns: int) -> None:
        """Looks round this system for so many turns, breaking nothing and fighting whatever is a threat."""
        await self._pursue(Task("patrol", turns=turns))

    async def quit(self) -> None:
        """Jacks out."""
        await self._pursue(QUIT)

    async def _pursue(self, task: Task) -> None:
        pursuit = Pursuit(task, self._temperament, self._player.view.turn)
        await _play(self._player, pursuit.next_order, self._watch)


async def run_errand(player: Player, errand: Errand) -> Report:
    """Plays one run. However it goes, the bot then tries to jack out."""
    run = Run.begin(errand, await player.look(LookRequest.DUE))  # its latest view may be from the night before
    events = await _play(player, run.next_order)
    return Report(**vars(run.outcome), events=events)


async def _play(
    player: Player, next_order: Callable[[View, Sequence[Event]], str | None], watch: Watch | None = None
) -> list[Event]:
    """Gives orders until there is no next one, and returns the events on the way."""
    events: list[Event] = []
    read = len(player.events)
    while True:
        view = await take_defaults(player)
        fresh, read = player.events[read:], len(player.events)
        events += fresh
        if not (line := next_order(view, fresh)):
            return events
        if watch:
            await watch(line, view)
        with suppress(Refused):  # someone else has moved since the view, and the offer is gone
            await player.order(line)


async def ready(player: Player) -> View:
    """Waits until the runner is due or is asked a question, and the clock has done all that it can.

    A choice that is made from such a view does not depend on how fast the Net is.
    """
    view = player.view
    if view.settled and (view.due or view.HasField("question")):
        return view
    return await player.look(LookRequest.DUE)


async def take_defaults(player: Player, unless: Callable[[View], bool] = lambda view: False) -> View:
    """Waits until the runner is ready, giving each question its default `unless` the caller will answer it."""
    while (view := await ready(player)).HasField("question") and not unless(view):
        with suppress(Refused):  # the turn timer was quicker
            await player.answer(view.question.default)
    return view
