"""The game state, for playing the same run many times. What it does next is remembered, as it rolls no dice."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from netd.keeper import pacing
from netd.keeper.beats import close_beat
from netd.keeper.game_state import GameState
from netd.sim.scratch import Scratch
from netwire.v1.internal_pb2 import Beat, Input, KeeperSettings, Ledger, Moment, Report, WorldVersion


@dataclass
class Pause:
    """The game as it waits for the nodes' reports on `beats`, or with none for an order. Do not change it."""

    ledger: Ledger
    moment: Moment
    time: str
    beats: list[tuple[Beat, bytes]]  # each with what a step can read of it
    when: bytes  # what a view can read of the moment
    after: dict[object, "Pause"] = field(default_factory=dict)


class Pauses:
    """The wall clock stands still, the dice are not yet salted, and there is no story."""

    def __init__(self, world_version: WorldVersion) -> None:
        self._world_version, self._settings = deepcopy(world_version), KeeperSettings()
        self._world_version.ClearField("story")
        self._known: dict[bytes, Pause] = {}
        self.first = self._run(self._game(Ledger()))

    def _game(self, ledger: Ledger) -> GameState:
        own = Ledger.FromString(ledger.SerializeToString())
        return GameState(Scratch(self._world_version, own, self._settings), lambda: 0, self._world_version)

    def order(self, pause: Pause, runner: str, text: str, free: bool) -> Pause:
        if (key := (runner, text, free)) not in pause.after:
            game = self._game(pause.ledger)
            game.give(Input(runner=runner, order=Input.Order(text=text, free=free)))
            pause.after[key] = self._run(game)
        return pause.after[key]

    def report(self, pause: Pause, reports: Sequence[bytes]) -> Pause:
        """There is one for each of its beats, with no events in it."""
        if (key := tuple(reports)) not in pause.after:
            game = self._game(pause.ledger)
            nodes = [beat.node for beat, _ in pause.beats]
            close_beat(game, dict(zip(nodes, map(Report.FromString, reports), strict=True)))
            pause.after[key] = self._run(game)
        return pause.after[key]

    def _run(self, game: GameState) -> Pause:
        while pacing.go_on(game) and not game.ledger.open:
            pass
        ledger, moment = game.ledger, game.moment()
        if (stored := ledger.SerializeToString(deterministic=True)) not in self._known:
            beats = [(beat, _unnumbered(beat)) for beat in ledger.open]
            time = str(game.world.date(ledger.turn))
            self._known[stored] = Pause(ledger, moment, time, beats, moment.SerializeToString())
        return self._known[stored]


def _unnumbered(beat: Beat) -> bytes:
    bare = Beat.FromString(beat.SerializeToString())
    bare.number = 0
    return bare.SerializeToString(deterministic=True)
