"""What the keeper does for every seat: it shows the way in, and what the whole party knows."""

from collections import defaultdict

from netd.core import privacy
from netd.keeper import recap
from netd.keeper.clock import Clock
from netd.keeper.drawings import for_each, pooled
from netd.keeper.seats import Seats
from netd.keeper.status import card, party_clock, party_of
from netd.keeper.store import party_reader
from netwire import rpcs
from netwire.v1.internal_pb2 import PeekRequest
from netwire.v1.play_pb2 import EnterRequest, Entrance, Frames, LookRequest, Party, ReplayRequest, Seat
from netwire.v1.view_pb2 import Event, View
from netwire.wire import Denied, Refused, Service


class Lobby:
    def __init__(self, clock: Clock, seats: Seats) -> None:
        self._clock = clock
        self._game = clock.game
        self._seats = seats

    def service(self) -> Service:
        return {rpcs.ENTER: self.enter, rpcs.WATCH: self.watch, rpcs.REPLAY: self.replay}

    async def enter(self, request: EnterRequest, key: str) -> Entrance:
        if (seat := self._seats.entering(key)).role == Seat.APPLICANT:
            return Entrance(seat=seat)
        entrance = Entrance(seat=seat, campaign=self._game.world.name)
        if seat.runner:
            if seat.runner not in self._game.ledger.runners:  # they may be about to be enrolled
                await self._clock.wait(LookRequest(until=LookRequest.SETTLED, wait_s=5))
            if not (status := self._game.ledger.runners.get(seat.runner)):
                raise Denied("This seat's runner is not in the campaign.")
            entrance.door = await self._clock.hosts.locate(status.line[0] if status.line else status.home)
        return entrance

    def _admit(self, key: str) -> str:
        """Gives the seat's party."""
        return party_of(self._game, self._seats.whose(key))

    async def watch(self, look: LookRequest, key: str) -> Party:
        self._admit(key)
        await self._clock.wait(look)
        game, drawings, watched = self._game, self._clock.drawings, self._admit(key)
        party = party_clock(self._clock, watched)
        events, party.cursor = game.store.page(party_reader(watched), look.after)
        party.events.extend(events)
        views = {
            name: card(game.ledger.runners[name]) for name in game.world.members(watched) if name in game.ledger.runners
        }
        charts = dict.fromkeys(views, b"")

        async def draw(name: str) -> None:
            seen = views[name]
            if not seen.in_transit:
                drawn = await drawings.view(name, seen.at)
                charts[name] = await drawings.chart(name, seen.at) if look.chart else b""
                seen = seen if drawn.in_transit else drawn
                views[name].in_transit = drawn.in_transit
            views[name] = _for_the_table(seen, party.turn, party.time)

        await for_each(draw, views)
        party.runners.extend(views.values())
        if look.chart:
            party.chart.CopyFrom(pooled([*charts.values()]))
        return party

    async def replay(self, request: ReplayRequest, key: str) -> Frames:
        game, members = self._game, self._game.world.members(self._admit(key))
        game.commit()
        if not (run := recap.last_run(game, [each for each in members if request.runner in ("", each)])):
            raise Refused("There is no run to replay yet.")
        events: dict[int, list[Event]] = defaultdict(list)
        for event in run.events:
            if privacy.is_for_the_table(event):
                events[event.turn].append(event)
        frames = Frames()
        ledgers = game.store.ledgers(max(run.first_beat, game.settings.horizon), run.last_beat)
        # A turn's last cut, and if the run ends in that turn, also the last at which it was still going on.
        cuts = {(each.turn, each.runners[run.runner].jacked_in): each for each in ledgers}
        for (turn, _), ledger in cuts.items():
            peek = PeekRequest(moment=game.moment(), beat=ledger.beat)
            peek.moment.turn, peek.moment.offline[:], peek.moment.down[:] = turn, ledger.offline, ledger.down
            seen = card(ledger.runners[run.runner])
            if not seen.in_transit:
                peek.node, peek.runner, peek.as_player = seen.at, run.runner, True
                seen = await self._clock.call(seen.at, rpcs.PEEK, peek)
            frames.views.append(_for_the_table(seen, turn, str(game.world.date(turn))))
        for turn, view in {view.turn: view for view in frames.views}.items():
            view.events.extend(events[turn])
        return frames


def _for_the_table(seen: View, turn: int, time: str) -> View:
    shown = privacy.for_the_table(seen)
    shown.turn, shown.time = turn, time
    return shown
