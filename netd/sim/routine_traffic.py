"""Leaving out the packets that could change nothing. Weeks of them would cost far more than all the runs.

A flow is *settled* once one of its packets has been acknowledged, if since that packet left nothing but routine traffic
has been logged at either end, or about the flow. A second packet would then bring the same text, and bots leave nothing
on the way to meddle with it. So a settled flow's timer is taken out of the timetable, for as long as nobody is in the
Net, no trigger waits for its packets, and its route stays the same.
"""

from collections.abc import Iterable

from netd.core.events import Events
from netd.core.graph import Graph
from netd.keeper.game_state import GameState
from netd.keeper.timetable import Timer
from netd.story import triggers
from netd.story.story import Story
from netwire.v1.view_pb2 import Event

_ROUTINE = {
    kind.name for kind in (Events.packet_sent, Events.packet_hop, Events.packet_delivered, Events.packet_acknowledged)
}


def _awaited(story: Story) -> set[str]:
    """The flows whose routine events a trigger waits for. An empty name stands for all."""
    whens = (trigger.when for name, trigger in story.plot.triggers.items() if triggers.is_armed(story, name))
    return {when.flow for when in whens if when and when.event in _ROUTINE}


class RoutineTraffic:
    def __init__(self, game: GameState) -> None:
        self._game = game
        self._routes: dict[str, list[str]] = {}  # by flow: of the last packet, if nothing has disturbed the flow since
        self._settled: set[str] = set()
        self._resting: dict[str, Timer] = {}

    def _route(self, graph: Graph, name: str) -> list[str]:
        flow = graph.atlas.world.flows[name]
        owner = "" if flow.public else graph.atlas.world.forts[flow.source].owner
        return graph.packet_route(flow.source, flow.target, owner) or []

    def hear(self, graph: Graph, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind not in _ROUTINE:
                ends = [flow for flow, route in self._routes.items() if event.node in (*route[:1], *route[-1:])]
                for flow in (*ends, event.data.get("flow", "")):
                    self._routes.pop(flow, None)
                    self._settled.discard(flow)
            elif (flow := event.data["flow"]) and event.kind == Events.packet_sent.name:
                self._routes[flow] = self._route(graph, flow)
                self._settled.discard(flow)
            elif flow in self._routes and event.kind == Events.packet_acknowledged.name:
                self._settled.add(flow)

    def review(self, graph: Graph) -> None:
        """Call it between beats."""
        game, idle = self._game, set()
        if self._settled and not any(each.jacked_in for each in game.ledger.runners.values()):
            awaited = game.story.recall(_awaited)
            idle = {flow for flow in self._settled if self._routes[flow] == self._route(graph, flow)}
            idle = set() if "" in awaited else idle - awaited
        if idle == self._resting.keys():
            return
        timers = game.timetable.timers
        for timer in [each for each in timers if each.kind == "flow" and each.target in idle]:
            timers.remove(timer)
            self._resting[timer.target] = timer
        for flow in sorted(self._resting.keys() - idle):
            timers.append(timer := self._resting.pop(flow))
            if timer.next is not None and timer.next < (now := game.now.on(timer.wall_clock)):
                timer.seek(game.world, now - 1)
