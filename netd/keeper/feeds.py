"""Reading a feed from some place in the past, without keeping the clock waiting."""

import re
from collections.abc import AsyncIterator
from typing import NamedTuple

import trio

from netd.core.events import Events
from netd.core.times import HOUR, read_past
from netd.keeper.game_state import GameState
from netd.keeper.store import GM, party_reader
from netwire.v1.view_pb2 import Event

_NEWS_SEARCHED = 1_000  # of a runner's earlier events, for a post that reached them before the rest of their party


class Place(NamedTuple):
    """The end of a beat. A rewind gives later beats' numbers to other play, so it has its era with it."""

    era: int
    beat: int


def present(game: GameState) -> Place:
    return Place(game.era, game.ledger.beat - bool(game.ledger.open))


def carried(game: GameState, place: Place, *, past_redos: bool) -> Place:
    """The place in the present era: no later than any beat that a rewind has gone back to since.

    With `past_redos`, whatever a redo has restored lies before it.
    """
    beat, last = place.beat, game.ledger.beat
    left_at: dict[int, int] = {}
    for era, rewind in enumerate(game.settings.rewinds[place.era :], place.era):
        left_at[era] = beat
        beat = min(beat, rewind) if rewind >= 0 else left_at.get(-1 - rewind, last if past_redos else beat)
    return Place(game.era, min(beat, last))


class Since(NamedTuple):
    """Where a reader begins: with a turn, and within that perhaps after a beat."""

    turn: int = 0
    beat: int = 0

    def cursor(self, game: GameState, reader: str) -> int:
        # A node that stopped for a question logs its turn after the others have begun the next.
        return game.store.seek(reader, lambda beat, event: beat > self.beat and event.turn >= self.turn - 1)


def read_since(game: GameState, text: str, party: str | None = None) -> Since:
    """Raises ValueError."""
    words, world, turn = " ".join(text.casefold().split()), game.world, game.ledger.turn
    if words == "start":
        return Since()
    if words == "night":
        return _last_night(game, party)
    if number := re.fullmatch(r"(?:turn )?(\d{1,12})", words):
        first = int(number[1])
    else:
        first = int((read_past(text, world.date(turn)) - world.date(0)).total_seconds())
    if first > turn:
        raise ValueError(f"'{text}' is still to come. In the campaign it is turn {turn:,}, {world.date(turn)}.")
    return Since(turn=max(0, first))


def _last_night(game: GameState, party: str | None) -> Since:
    for night in reversed(game.settings.nights):
        if party is None or not night.HasField("party") or night.party == party:
            beat = carried(game, Place(night.era, night.beat), past_redos=False).beat
            if beat == night.beat:
                return Since(min(night.turn, game.ledger.turn), beat)
            return Since(next((event.turn for at, event in game.store.backwards(GM) if at <= beat), 0), beat)
    return Since()


async def read(game: GameState, reader: str, since: Since, last_beat: int) -> AsyncIterator[Event]:
    """If the era has changed by the end, what it gave may be of two."""
    after, end = since.cursor(game, reader), Since(beat=last_beat).cursor(game, reader)
    while after < min(end, game.store.cursor(reader)):
        events, following = game.store.page(reader, after)
        for event in events[: len(events) - max(0, following - end)]:
            if event.turn >= since.turn:
                yield event
        after = following
        await trio.lowlevel.checkpoint()


async def known_to(game: GameState, party: str, since: Since, last_beat: int) -> AsyncIterator[Event]:
    """A party's feed, and then the posts that have reached them all, which each of them reads alone."""
    async for event in read(game, party_reader(party), since, last_beat):
        yield event
    store, members = game.store, game.world.members(party)
    cursors = {name: since.cursor(game, name) for name in members}
    if not any(store.of_kind(name, Events.news.name, cursors[name]) for name in members):
        return
    heard = [
        {news.text: (beat, news) for beat, news in store.of_kind(name, Events.news.name, after - _NEWS_SEARCHED)}
        for name, after in cursors.items()
    ]
    for text in (each for each in heard[0] if all(each in own for own in heard)):
        beat, last = max((own[text] for own in heard), key=lambda each: each[0])
        is_one_post = all(
            last.turn - own[text][1].turn <= HOUR for own in heard
        )  # and not the same words on another day
        if is_one_post and since.beat < beat <= last_beat and last.turn >= since.turn:
            author = {"author": last.data["author"]}
            yield Event(turn=last.turn, node=last.data["board"], kind=Events.posted.name, text=text, data=author)
