"""The fault simulator: the same play, with and without faults, must give the same log and a clean audit."""

import math
import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest

import trio
import trio.testing

import jackin
from netd.campaign.load import Campaign
from netd.keeper import world_versions
from netd.keeper.audit import audit
from netd.sim.faults import FaultyWire
from netd.sim.moves import let_packets_fly, play_at_random, settled
from netd.sim.net import MemoryNet
from netwire.invites import read_invite
from netwire.v1.view_pb2 import Event

SEEDS_PER_PLAY = 20  # they share one fault-free run
_MOVES = 20
_PATIENCE_S = 100_000  # on the mock clock


@dataclass
class Trial:
    seed: int
    log: list[Event] = field(default_factory=list)
    dealt: Counter[str] = field(default_factory=Counter)
    failure: str = ""


class Prover:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._world_version = world_versions.publish(campaign)
        self._quiet: Trial | None = None

    def trial(self, seed: int) -> Trial:
        play = seed // SEEDS_PER_PLAY
        if not self._quiet or self._quiet.seed != play:
            self._quiet = self._run(play, play, 0)
        trial = self._run(seed, play, random.Random(seed).choice([0.01, 0.04, 0.1]))
        trial.failure = self._quiet.failure or trial.failure
        for expected, found in zip_longest(self._quiet.log, trial.log, fillvalue=Event(text="nothing")):
            if expected != found and not trial.failure:
                trial.failure = f"The log has '{found.text}' ({found.turn}) for '{expected.text}' ({expected.turn})."
        trial.log = []
        return trial

    def _run(self, seed: int, play: int, rate: float) -> Trial:
        trial = Trial(seed)
        try:
            trio.run(self._play, trial, play, rate, clock=trio.testing.MockClock(autojump_threshold=0))
        except* Exception as errors:
            error: BaseException = errors
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            trial.failure = repr(error)
        return trial

    async def _play(self, trial: Trial, play: int, rate: float) -> None:
        async with trio.open_nursery() as nursery:
            wire = FaultyWire(trial.seed, nursery)
            wall_times = [1_800_000_000.0]
            net = MemoryNet(lambda: self._campaign, lambda: sum(wall_times), wire)
            await net.start(nursery, self._world_version, salt=str(play))
            wire.kill = lambda end: net.launch(nursery, nodes_too=False) if end == net.address else net.kill(end)
            gm = jackin.Gm(wire.of("gm"), net.address, net.gm_key, patience_s=math.inf)
            players = []
            for runner in sorted(self._campaign.world.party or self._campaign.sheets)[:2]:
                key = read_invite((await gm.invite(runner)).invite).key
                players.append(jackin.Player(wire.of(f"seat {runner}"), net.address, key, patience_s=math.inf))
                await players[-1].enter()
            wire.rate = rate
            with trio.fail_after(_PATIENCE_S):
                await play_at_random(self._campaign.world, gm, players, random.Random(play), _MOVES, wall_times.append)
                await let_packets_fly(self._campaign.world, gm)
                wire.heal()
                await trio.sleep(100)  # for what is still on the wire
                await gm.advance("10s")
                await settled(gm)
            trial.log, trial.dealt = await gm.log(), wire.dealt
            net.keeper.game.commit()
            trial.failure = " ".join([*audit(net.store, net.stores).problems, *net.keeper.clock.faults])
            nursery.cancel_scope.cancel()
        net.close()
