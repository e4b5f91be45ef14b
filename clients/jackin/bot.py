"""A bot that plays any rule set from a player's seat, by following the intents of the orders on offer."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from jackin.seats import Player
from jackin.tactics import Aim, Tactics, is_for_packet, temperament_named
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Offer, View
from netwire.wire import Refused

_MOST_ORDERS = 500  # towards one aim
_IDLE_TURNS = 7  # in a row, that it waits for something helpful to come on offer
_WATCH_TURNS = 60  # of one order to wait, which ends early when something turns up
_PACKET_TURNS = 900


class GaveUp(Exception):
    """The bot cannot do what it was asked, with the reason."""


def _as_id(name: str) -> str:
    return "-".join(name.casefold().replace("'", "").replace("’", "").split())


class Bot:
    """Each method plays until it has done what it says, or raises GaveUp.

    `watch` is awaited with each order before it is given, and the view that it was chosen from.
    """

    def __init__(
        self, player: Player, temperament: str = "steady", watch: Callable[[str, View], Awaitable[None]] | None = None
    ) -> None:
        self._player = player
        self._temperament = temperament_named(temperament)
        self._watch = watch

    async def reach(self, system: str) -> None:
        """Jacks in if need be, and travels to a system."""
        aim = Aim(Offer.TRAVEL, _as_id(system), (Offer.LEAVE, Offer.EXPLORE, Offer.BREACH))
        calls = self._temperament.redials + (not self._player.view.jacked_in)
        await self._pursue(aim, f"reach {aim.goal}", lambda view: view.jacked_in and view.at == aim.goal, calls=calls)

    async def cross(self, system: str) -> None:
        """Finds this fort's private LDL to a system, and goes through it."""
        aim = Aim(Offer.TRAVEL, _as_id(system), fits=lambda offer, view: _is_direct(offer))
        await self._pursue(aim, f"cross to {aim.goal}", lambda view: view.jacked_in and view.at == aim.goal)

    async def take(self, file: str = "") -> None:
        """Breaks into this fort and copies a file: the one named, or the first that it finds."""
        aim = Aim(Offer.TAKE, _as_id(file), fits=lambda offer, view: not is_for_packet(offer, view))
        found = self._gains_a_file()
        await self._pursue(
            aim, f"take {aim.goal or 'a file'}", (lambda view: aim.goal in view.files) if file else found
        )

    async def operate(self, remote: str = "") -> None:
        """Breaks into this fort and works a remote: the one named, or the first that it finds."""
        aim, player = Aim(Offer.OPERATE, _as_id(remote)), self._player
        known = len(player.events)

        def worked(view: View) -> bool:
            own = (each for each in player.events[known:] if each.runner in ("", view.runner))
            return any(each.kind == "remote" and each.data.get("retaken") != "true" for each in own)

        await self._pursue(aim, f"operate {aim.goal or 'a remote'}", worked)

    async def catch(self, packet: str = "", turns: int = _PACKET_TURNS) -> None:
        """Waits here for a packet, for so many turns at most, and takes its file."""
        aim = Aim(Offer.TAKE, _as_id(packet), (Offer.WATCH,), is_for_packet)
        await self._pursue(aim, f"catch {aim.goal or 'a packet'}", self._gains_a_file(), stay=turns)

    async def patrol(self, turns: int) -> None:
        """Looks round this system for so many turns, breaking nothing and fighting whatever is a threat."""
        end = self._player.view.turn + turns
        await self._pursue(Aim(Offer.EXPLORE, means=()), "patrol", lambda view: view.turn >= end, stay=turns)

    async def quit(self) -> None:
        """Jacks out."""
        aim = Aim(Offer.JACK_OUT, means=(Offer.LEAVE, Offer.FIGHT, Offer.BREACH))
        await self._pursue(aim, "jack out", lambda view: not view.jacked_in, stay=_WATCH_TURNS)

    def _gains_a_file(self) -> Callable[[View], bool]:
        held = set(self._player.view.files)
        return lambda view: not held.issuperset(view.files)

    async def _pursue(self, aim: Aim, task: str, done: Callable[[View], bool], calls: int = 0, stay: int = 0) -> None:
        """`calls` is how often it may jack in. For `stay` turns it is content to wait."""
        tactics, end = Tactics(self._temperament, aim), self._player.view.turn + stay
        idle, was_in, known = 0, True, len(self._player.events)
        for _ in range(_MOST_ORDERS):
            view = await take_defaults(self._player)
            if done(view):
                return
            calls -= was_in and not view.jacked_in
            was_in = view.jacked_in
            if reason := self._reason_to_stop(view, aim, calls, known):
                break
            late = stay > 0 and view.turn >= end and aim.intent == Offer.TAKE
            if line := tactics.choose(view, only_aim=late):
                idle = 0
                await self._give(line, view)
            elif view.jacked_in and view.turn < end:
                turns = min(end - view.turn, _WATCH_TURNS)
                await self._give("wait" if aim.intent == Offer.JACK_OUT else f"wait {turns}", view)
            elif view.jacked_in and not stay and idle < _IDLE_TURNS:
                idle += 1
                await self._give("wait", view)
            else:
                reason = "ran out of time" if stay else "found no way"
                break
        else:
            reason = "ran out of patience"
        raise GaveUp(f"{view.name} could not {task}: {reason}.")

    def _reason_to_stop(self, view: View, aim: Aim, calls: int, known: int) -> str:
        if view.dead:
            return "dead"
        if not view.jacked_in and calls < 0:
            cuts = (each for each in reversed(self._player.events[known:]) if each.kind == "jacked_out")
            how = next((each.text for each in cuts if each.runner in ("", view.runner)), "not jacked in")
            return how.removeprefix(f"{view.name} ").removeprefix("is ").rstrip(".")
        if view.peril >= self._temperament.nerve and aim.intent != Offer.JACK_OUT:
            return "too badly hurt"
        return ""

    async def _give(self, line: str, view: View) -> None:
        if self._watch:
            await self._watch(line, view)
        with suppress(Refused):  # someone else has moved since the view, and the offer is gone
            await self._player.order(line)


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


def _is_direct(offer: Offer) -> bool:
    return len(offer.route) <= 2 and not offer.HasField("blank")
