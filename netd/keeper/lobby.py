"""What the keeper does for every seat: it shows the way in, and what the whole party knows."""

from collections import defaultdict

from netd.keeper import recap
from netd.keeper.clock import Clock
from netd.keeper.seats import Seats
from netd.keeper.status import waiting_for
from netd.keeper.store import PARTY
from netwire import rpcs
from netwire.v1.gm_pb2 import RunnerStatus
from netwire.v1.internal_pb2 import PeekRequest
from netwire.v1.play_pb2 import EnterRequest, Entrance, Frames, LookRequest, Party, ReplayRequest
from netwire.v1.view_pb2 import Chart, Event, View
from netwire.wire import Denied, Refused, Service


class Lobby:
    def __init__(self, clock: Clock, seats: Seats) -> None:
        self._clock = clock
        self._game = clock.game
        self._seats = seats

    def service(self) -> Service:
        return {rpcs.ENTER: self.enter, rpcs.WATCH: self.watch, rpcs.REPLAY: self.replay}

    async def enter(self, request: EnterRequest, key: str) -> Entrance:
        seat = self._seats.whose(key)
        entrance = Entrance(seat=seat, campaign=self._game.world.name)
        if seat.runner:
            if seat.runner not in self._game.ledger.runners:  # they may be about to be enrolled
                await self._clock.wait(LookRequest(until=LookRequest.SETTLED, wait_s=5))
            if not (status := self._game.ledger.runners.get(seat.runner)):
                raise Denied("This seat's runner is not in the campaign.")
            entrance.door = await self._clock.hosts.locate(status.line[0] if status.line else status.home)
        return entrance

    def _admit(self, key: str) -> None:
        runner = self._seats.whose(key).runner
        if runner and runner not in self._game.world.party:
            raise Denied("This seat is not of the party.")

    async def watch(self, look: LookRequest, key: str) -> Party:
        self._admit(key)
        await self._clock.wait(look)
        self._admit(key)
        game, clock = self._game, self._clock
        events, cursor = game.store.page(PARTY, look.after)
        party = Party(campaign=game.world.name, turn=game.ledger.turn, era=game.era, events=events, cursor=cursor)
        party.time, party.stamp = str(game.world.date(party.turn)), clock.stamp
        party.waiting_for.extend(waiting_for(clock, gm=False))
        for name in game.world.party:
            if status := game.ledger.runners.get(name):
                seen = await self._peek(status, PeekRequest(moment=game.moment(), chart=look.chart))
                if look.chart:
                    _add_chart(party.chart, seen.chart)
                seen.ClearField("chart")
                party.runners.append(seen)
        return party

    async def _peek(self, status: RunnerStatus, request: PeekRequest) -> View:
        request.node, request.runner, request.as_player = status.at, status.id, True
        seen = View(in_transit=True) if status.in_transit else await self._clock.call(status.at, rpcs.PEEK, request)
        if seen.in_transit:
            seen.MergeFrom(View(runner=status.id, name=status.name, at=status.at, line=status.line))
            seen.jacked_in, seen.peril = status.jacked_in, status.peril
        seen.turn, seen.time = request.moment.turn, str(self._game.world.date(request.moment.turn))
        del seen.offers[:], seen.verbs[:]
        return seen

    async def replay(self, request: ReplayRequest, key: str) -> Frames:
        self._admit(key)
        game = self._game
        game.commit()
        if not (run := recap.last_run(game, [each for each in game.world.party if request.runner in ("", each)])):
            raise Refused("There is no run to replay yet.")
        events: dict[int, list[Event]] = defaultdict(list)
        for event in run.events:
            if event.kind != "whisper":
                events[event.turn].append(event)
        frames = Frames()
        ledgers = game.store.ledgers(run.first_beat, run.last_beat)
        # A turn's last cut, and if the run ends in that turn, also the last at which it was still going on.
        cuts = {(each.turn, each.runners[run.runner].jacked_in): each for each in ledgers}
        for (turn, _), ledger in cuts.items():
            peek = PeekRequest(moment=game.moment(), beat=ledger.beat)
            peek.moment.turn, peek.moment.offline[:], peek.moment.down[:] = turn, ledger.offline, ledger.down
            frames.views.append(await self._peek(ledger.runners[run.runner], peek))
        for turn, view in {view.turn: view for view in frames.views}.items():
            view.events.extend(events[turn])
        return frames


def _add_chart(whole: Chart, part: Chart) -> None:
    systems, links = {each.id for each in whole.systems}, {(each.a, each.b) for each in whole.links}
    whole.systems.extend(each for each in part.systems if each.id not in systems)
    whole.links.extend(each for each in part.links if (each.a, each.b) not in links)
