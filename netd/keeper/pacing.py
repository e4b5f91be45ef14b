"""Which turn comes next, if any may, and whom it waits for.

There is one turn counter for the whole Net. At the table and downtime paces a turn passes for a *side* that wants it:
a party, or one NPC. A side wants it when someone in it has an order, and has it once all of them do. It must also wait
for any player's runner of another side who is exposed, and an NPC waits for every player. Nobody waits for an NPC,
or for a player who is away. An NPC who is out on an errand is of no side: they move in whatever turns pass.
"""

from collections.abc import Callable, Container
from typing import NamedTuple

from netd.core import limits
from netd.keeper import beats
from netd.keeper.game_state import GameState, is_timed
from netd.story import step as story_step
from netwire.v1.gm_pb2 import RunnerStatus

PACES = ("table", "live", "downtime", "paused")


class Side(NamedTuple):
    party: str = ""
    npc: str = ""


def side(runner: RunnerStatus) -> Side:
    return Side(npc=runner.id) if runner.npc else Side(runner.party)


def _in_play(game: GameState) -> list[RunnerStatus]:
    return [each for each in game.ledger.runners.values() if each.at not in game.ledger.written_off]


def _idle(game: GameState) -> list[RunnerStatus]:
    """Those in the Net who could give an order, and have not."""
    out, excused = set(game.ledger.written_off), {*game.ordered, *game.ledger.away, *game.rivals}
    return [each for name, each in game.ready.items() if name not in excused and not (out and each.at in out)]


def _with_orders(game: GameState) -> list[RunnerStatus]:
    """Those who need time to pass: they have an order that is waiting or standing, or are on their way."""
    timed = {given.runner for given in game.ledger.inputs if is_timed(given)}
    wanting = (each for each in _in_play(game) if each.id in timed or not (each.due or each.dead))
    return [each for each in wanting if each.id not in game.rivals] if game.story.state.errands else [*wanting]


def _holding_up(game: GameState, idle: list[RunnerStatus]) -> bool:
    if any(game.exposed(each) and not each.npc for each in idle):
        return True
    players_idle = not all(each.npc for each in idle)
    wanting = (each for each in _with_orders(game) if not (each.npc and players_idle)) if idle else ()
    return bool(idle) and not {*map(side, wanting)} - {*map(side, idle)}


def awaited(game: GameState) -> list[RunnerStatus]:
    """Those whose orders the next turn waits for. While nobody needs it, that is all who could give one."""
    if game.settings.tempo.pace not in ("table", "downtime") or not _holding_up(game, idle := _idle(game)):
        return []
    players = [each for each in idle if not each.npc]
    if all(map(game.exposed, players)):
        return players or idle
    wanting = {*map(side, _with_orders(game))}
    return [each for each in players if game.exposed(each) or side(each) in wanting] or players


def is_stopped(game: GameState) -> bool:
    """Whether it is for the GM to let time pass."""
    tempo = game.settings.tempo
    return tempo.pace == "paused" or (tempo.HasField("stop_at") and tempo.stop_at <= game.ledger.turn)


def is_advancing(game: GameState) -> bool:
    return max(game.ledger.advance_to, game.ledger.jump_to) > game.ledger.turn


def away_s(game: GameState) -> float:
    tempo = game.settings.tempo
    return tempo.downtime.away_s if tempo.pace == "downtime" else tempo.away_s


def expected(game: GameState) -> set[str]:
    """The runners whose players are away if they do not act in time."""
    if is_stopped(game):
        return set()
    asked = {each.question.runner for each in game.ledger.asking if each.question.runner}
    if game.settings.held or game.turn_is_asking:
        return asked
    runners = awaited(game)
    if (
        pace := game.settings.tempo.pace
    ) != "table":  # at these it is the wall clock that they would hold up, or lose to
        runners = [each for each in _idle(game) if pace == "downtime" or game.exposed(each)]
    return asked | {each.id for each in runners if not each.npc}


def players_in(game: GameState) -> bool:
    """Whether any player's runner is in the Net, but for one whom the autopilot has given up."""
    stranded = {name for name, each in game.ledger.away.items() if len(each.orders) >= limits.AUTOPILOT_ORDERS}
    return any(each.jacked_in and not each.npc and each.id not in stranded for each in _in_play(game))


def finish_turn(game: GameState) -> bool:
    """Opens the next beat of this turn, if it has one. Says whether a beat is open."""
    return bool(game.ledger.open) or beats.open_beat(game, lease_to=_lease_to(game))


def go_on(game: GameState, live_turn: Callable[[], int] = lambda: 0) -> bool:
    """Opens the next beat, or passes to a turn in which nothing happens. Says False if the game must wait."""
    if finish_turn(game):
        return True
    if (turn := _next_turn(game, live_turn())) is None:
        return False
    game.settings.deadline = 0
    if game.ledger.jump_to >= turn and (game.is_skipping or story_step.next_time(game.story, False) == turn):
        game.ledger.jump_beats -= 1
    beats.open_beat(game, turn, lease_to=_lease_to(game))
    return True


def _lease_to(game: GameState) -> int:
    """The turn up to which time is to pass whatever happens."""
    ledger, settings = game.ledger, game.settings
    if ledger.jump_to > ledger.turn or game.story.state.errands or ledger.away.keys() & {*game.ready}:
        return 0
    if ledger.advance_to > ledger.turn or settings.tempo.pace != "downtime":
        return ledger.advance_to
    unattended = not (game.ordered or settings.held or settings.tempo.HasField("stop_at") or players_in(game))
    return game.calendar_turn() if unattended else 0


def _next_turn(game: GameState, live_turn: int) -> int | None:
    """`live_turn` is the turn that the wall clock has reached at the live pace."""
    ledger, tempo, soon = game.ledger, game.settings.tempo, game.ledger.turn + 1
    if game.turn_is_asking:
        return None
    if ledger.jump_to >= soon:
        return _next_stop(game) if game.is_skipping and ledger.jump_beats <= 0 else _needed(game, ledger.jump_to)
    if ledger.advance_to >= soon:
        return _needed(game, ledger.advance_to)
    if game.settings.held or is_stopped(game):
        return None
    last = tempo.stop_at if tempo.HasField("stop_at") else limits.DURATION_S
    if tempo.pace == "live":
        turn = _needed(game, min(last, live_turn))
    elif tempo.pace == "table":
        turn = _for_runners(game, last)
    else:
        # An order may run further ahead of the wall clock than a wait, so that one long wait slows nobody else down.
        calendar = game.calendar_turn()
        acting = _has_orders(game, game.rivals) or any(due.urgent and due.turn <= soon for _, due in game.due())
        turn = _for_runners(game, min(last, calendar + limits.LEAD_TURNS // (1 if acting else 2)))
        if turn < soon and not players_in(game):
            turn = _needed(game, min(last, calendar))
    return turn if turn >= soon else None


def _next_stop(game: GameState) -> int:
    """Of a jump that has spent its beats. It still stops for the story, so that a trigger fires at its own time."""
    ledger, time = game.ledger, story_step.next_time(game.story, False)
    if time is None or ledger.jump_beats <= -limits.JUMP_STORY_STOPS:
        return ledger.jump_to
    return min(ledger.jump_to, max(ledger.turn + 1, time))


def _has_orders(game: GameState, but_for: Container[str] = ()) -> bool:
    timed = {given.runner for given in game.ledger.inputs if is_timed(given) and given.runner not in but_for}
    return any(each.id in timed and not each.in_transit for each in _in_play(game))


def _needed(game: GameState, last: int) -> int:
    """The first turn to come in which something happens, or `last` if that is sooner."""
    soon = game.ledger.turn + 1
    timer = game.next_time(False, closings_only=game.is_skipping)
    times = [soon] if _has_orders(game) else [due.turn for _, due in game.due()] + [timer] * (timer is not None)
    return min([last, *(max(soon, time or 0) for time in times)])


def _for_runners(game: GameState, last: int) -> int:
    """The turn that runners need next, no later than `last`. It is 0 if they need none, or must wait."""
    if _holding_up(game, _idle(game)):
        return min(last, game.ledger.turn + 1) if 0 < game.settings.deadline <= game.wall() else 0
    moving = any(each.jacked_in for each in _with_orders(game)) or _has_orders(game, game.rivals)
    if (
        not (moving or any(due.urgent for _, due in game.due()))
        or _needed(game, limits.DURATION_S) == limits.DURATION_S
    ):
        return 0
    return _needed(game, last)
