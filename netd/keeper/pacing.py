"""Which turn comes next, if any may: the three paces, the ration, `advance` and `jump`."""

from collections.abc import Callable, Iterator

from netd.keeper.game_state import GameState, is_timed
from netwire.v1.gm_pb2 import RunnerStatus

PACES = ("table", "live", "paused")


def _in_play(game: GameState) -> list[RunnerStatus]:
    return [each for each in game.ledger.runners.values() if each.at not in game.ledger.written_off]


def awaited(game: GameState) -> Iterator[RunnerStatus]:
    """Those whose orders the next turn waits for."""
    ready = game.ready if game.settings.tempo.pace == "table" else {}
    out = set(game.ledger.written_off)
    return (each for name, each in ready.items() if name not in game.ordered and not (out and each.at in out))


def ration_spent(game: GameState) -> bool:
    return game.settings.tempo.HasField("stop_at") and game.settings.tempo.stop_at <= game.ledger.turn


def go_on(game: GameState, live_turn: Callable[[], int] = lambda: 0) -> bool:
    """Opens the next beat, or passes to a turn in which nothing happens. Says False if the game must wait."""
    if game.ledger.open or game.open_beat():
        return True
    if (turn := _next_turn(game, live_turn())) is None:
        return False
    game.settings.deadline = 0
    if game.ledger.jump_to >= turn:
        game.ledger.jump_beats -= 1
    game.open_beat(turn)
    return True


def _next_turn(game: GameState, live_turn: int) -> int | None:
    """`live_turn` is the turn that the wall clock has reached."""
    ledger, tempo = game.ledger, game.settings.tempo
    soon = ledger.turn + 1
    if max(ledger.jump_to, ledger.advance_to) < soon and any(awaited(game)):
        return soon if 0 < game.settings.deadline <= game.wall() and not ration_spent(game) else None
    landed = {each.id for each in _in_play(game) if not each.in_transit}
    has_orders = any(is_timed(given) and given.runner in landed for given in ledger.inputs)
    times = [due.turn for _, due in game.due()]
    times += [soon] * has_orders
    if (timer := game.timetable.next_time(False, closings_only=ledger.jump_to >= soon)) is not None:
        times.append(timer)
    wanted = [max(soon, min(times))] if times else []
    if ledger.jump_to >= soon:
        return min([ledger.jump_to, *wanted]) if ledger.jump_beats > 0 else ledger.jump_to
    if ledger.advance_to >= soon:
        return min([ledger.advance_to, *wanted])
    if tempo.pace == "paused" or ration_spent(game):
        return None
    ration = [tempo.stop_at] if tempo.HasField("stop_at") else []
    if tempo.pace == "live":
        return min([live_turn, *wanted, *ration]) if live_turn >= soon else None
    anyone_in = any(each.jacked_in for each in _in_play(game))
    if wanted and (anyone_in or has_orders or any(due.urgent for _, due in game.due())):
        return min([*wanted, *ration])
    return None
