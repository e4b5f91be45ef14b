"""The GM's calls that read the past: the log, recaps and digests. None needs a node, or the Net to be up."""

import re
from collections.abc import Awaitable, Callable

from netd.keeper import feeds, recap
from netd.keeper.digest import digest
from netd.keeper.feeds import Place, Since
from netd.keeper.game_state import GameState
from netd.keeper.seats import Seats
from netd.keeper.store import GM
from netwire import rpcs
from netwire.v1 import gm_pb2 as gm
from netwire.v1.internal_pb2 import Night
from netwire.v1.view_pb2 import Event
from netwire.wire import Service


class LookingBack:
    def __init__(self, game: GameState, wait: Callable[[], Awaitable[None]]) -> None:
        """`wait` returns when something may have happened."""
        self._game, self._seats, self._wait = game, Seats(game), wait

    def service(self) -> Service:
        """For the GM alone."""
        return {
            rpcs.LOG: self._log,
            rpcs.RECAP: self._recap,
            rpcs.DIGEST: self._digest,
            rpcs.END_NIGHT: self._end_night,
        }

    async def _log(self, request: gm.LogRequest, key: str) -> gm.LogPage:
        game, store = self._game, self._game.store
        runner = request.runner and self._seats.runner_named(request.runner)
        since = feeds.read_since(game, request.since) if request.since else Since()
        if request.wait and self._resumed(request) >= store.cursor(GM):
            await self._wait()
        game.commit()
        after = self._resumed(request)
        events, cursor = store.page(GM, max(after, since.cursor(game, GM)) if request.since else after)

        def wanted(event: Event) -> bool:
            is_quiet = (request.loud and not event.loud) or (request.no_routine and event.routine)
            return not is_quiet and event.turn >= since.turn and runner in ("", event.runner, event.data.get("quarry"))

        page = gm.LogPage(events=[*filter(wanted, events)], cursor=cursor, more=cursor < store.cursor(GM))
        page.place = "{} {}".format(*feeds.present(game))
        return page

    def _resumed(self, request: gm.LogRequest) -> int:
        """The request's cursor, as it is after any rewinds since the page before."""
        game, found = self._game, re.fullmatch(r"(\d{1,9}) (\d{1,18})", request.place)
        if not found or (place := Place(*map(int, found.groups()))).era == game.era:
            return request.after
        beat = feeds.carried(game, place, past_redos=True).beat
        return request.after if beat == place.beat else Since(beat=beat).cursor(game, GM)

    def _party(self, request: gm.RecapRequest | gm.DigestRequest | gm.EndNightRequest) -> str | None:
        return self._seats.party_named(request.party) if request.HasField("party") else None

    async def _recap(self, request: gm.RecapRequest, key: str) -> gm.Text:
        game, party = self._game, self._party(request)
        game.commit()
        runners = game.world.party if party is None else game.world.members(party)
        if not (run := recap.last_run(game, [self._seats.runner_named(request.runner)] if request.runner else runners)):
            raise ValueError("There has been no run to recap.")
        runs = [run] if request.runner else recap.with_company(game, run)
        return gm.Text(text=recap.markdown(game, runs, for_gm=request.for_gm))

    async def _digest(self, request: gm.DigestRequest, key: str) -> gm.Summary:
        party = self._party(request)
        return await digest(self._game, feeds.read_since(self._game, request.since or "night", party), party)

    async def _end_night(self, request: gm.EndNightRequest, key: str) -> gm.Summary:
        game, party = self._game, self._party(request)
        since = feeds.read_since(game, "night", party)
        if game.is_new(GM, request.id):
            era, beat = feeds.present(game)
            others = [each for each in game.settings.nights if party is not None and not _is_of(each, party)]
            del game.settings.nights[:]
            game.settings.nights.extend([*others, Night(party=party, era=era, beat=beat, turn=game.ledger.turn)])
            game.store.remember(GM, request.id)
            game.dirty = True
        return await digest(game, since, None)


def _is_of(night: Night, party: str) -> bool:
    return night.HasField("party") and night.party == party
