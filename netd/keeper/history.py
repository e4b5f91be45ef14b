"""The GM's history, and going back in it.

A *deed* is an order of a player's, or a change by the GM. It is stored with the last beat that had closed before it,
so the game as it was just then is that beat's ledger with the inputs of the earlier deeds that were still waiting.
What is taken back is shelved, by the keeper and by each node, until play goes on.
"""

import re
from typing import NamedTuple

from netd.core.events import Events
from netd.keeper.game_state import GameState
from netd.keeper.store import GM, StoredDeed
from netwire.v1.gm_pb2 import Deed
from netwire.v1.internal_pb2 import Input, Ledger, Undone

_EVENTS_SEARCHED = 200  # after a deed, for the one that tells of it
_NO_DEEDS = {  # their sentences may begin with a runner's name, but do not tell what the runner was ordered to do
    kind.name for kind in (Events.chat, Events.heat_changed, Events.mail_received, Events.money_given, Events.returned)
}
_THIRD_PERSON = re.compile(r"^The GM (?:(has)|(\w+)ies|(\w+(?:x|sh|ch|ss|zz))es|(\w+)s)\b")


class _Cut(NamedTuple):
    ledger: Ledger
    first_deed: int  # that is taken back
    text: str


def record(game: GameState, text: str = "", given: Input | None = None) -> None:
    """Call it as a deed is done. One that has an input and no text is later told by the events that it led to."""
    ledger = game.ledger
    turn = ledger.turn - any(beat.passes for beat in ledger.open)
    game.store.add_deed(ledger.beat - bool(ledger.open), turn, text, given)
    game.forget_undone()


def deeds(game: GameState, most: int) -> list[Deed]:
    """Newest first."""
    found: list[Deed] = []
    ends: dict[str, int] = {}  # where in the feed each one's next deed begins
    for deed in game.store.deeds(most):
        doer = deed.given.runner if deed.given.HasField("order") else GM
        text = _THIRD_PERSON.sub(_second_person, deed.text or _told(game, deed, ends.get(doer)))
        found.append(Deed(number=deed.number, text=text, turn=deed.turn, time=str(game.world.date(deed.turn))))
        ends[doer] = deed.cursor
    return found


def _second_person(verb: re.Match[str]) -> str:
    has, stem_of_y, stem, plain = verb.groups()
    return "You " + ("have" if has else f"{stem_of_y}y" if stem_of_y else stem or plain)


def _told(game: GameState, deed: StoredDeed, end: int | None) -> str:
    given, is_order = deed.given, deed.given.HasField("order")
    name = game.world.names.get(given.runner, given.runner)
    searched = _EVENTS_SEARCHED if end is None else min(_EVENTS_SEARCHED, end - deed.cursor)
    for event in game.store.page(GM, deed.cursor, searched)[0]:  # an order to travel tells of itself on arriving
        is_news = not (is_order and (event.routine or event.echo or event.kind in _NO_DEEDS))
        if event.text.startswith(f"{name} " if is_order else "The GM ") and is_news and event.turn <= deed.turn + 2:
            return event.text
    return f"{name}: {given.order.label or given.order.text}" if is_order else f"The GM gives the order '{given.gm}'."


def rewind(game: GameState, turns: int) -> None:
    """Goes back to the end of an earlier turn. Raises ValueError if the history is too short."""
    turn, reach = game.ledger.turn - turns, rewindable(game)
    if not (1 <= turns <= reach and (ledger := game.store.ledger_at(turn))):
        raise ValueError(f"A rewind can go back from 1 to {reach:,} turns." if reach else "No turn has passed yet.")
    ledger.turn = turn
    kept = [each for each in ledger.inputs if each.by or each.WhichOneof("what") not in ("order", "gm")]
    del ledger.inputs[:], ledger.asking[:]
    ledger.inputs.extend(kept)
    _go_back(game, _Cut(ledger, game.store.first_deed(ledger.beat), f"The play after turn {turn:,}."))
    game.note(next(iter(game.world.ldls)), Events.rewound, f"The GM rewinds to turn {turn}.")


def rewindable(game: GameState) -> int:
    return game.ledger.turn - game.store.first_turn(game.settings.horizon)


def undo(game: GameState, number: int) -> None:
    """Goes back to just before a deed, or with 0 the last. Raises ValueError."""
    stored = game.store.deeds()
    place = next((place for place, each in enumerate(stored) if number in (0, each.number)), None)
    if place is None:
        raise ValueError("That is no longer in the history." if number else "There is nothing to undo.")
    deed, text = stored[place], deeds(game, place + 1)[-1].text
    [ledger] = game.store.ledgers(deed.beat, deed.beat)
    ledger.turn = deed.turn
    _go_back(game, _Cut(ledger, deed.number, text))
    for earlier in reversed(stored[place + 1 :]):
        if earlier.beat == deed.beat and earlier.given.WhichOneof("what"):
            game.give(earlier.given)
    game.note(next(iter(game.world.ldls)), Events.rewound, f"The GM goes back to just before this: {text}")


def _go_back(game: GameState, cut: _Cut) -> None:
    ledger, settings, turn, prep = cut.ledger, game.settings, game.ledger.turn, game.world_version
    present = game.ledger.SerializeToString()
    settings.undone.append(
        Undone(era=game.era, text=cut.text, ledger=present, held=settings.held, horizon=settings.horizon)
    )
    game.store.shelve(game.era, ledger.beat, cut.first_deed)
    settings.rewinds.append(ledger.beat)
    settings.held, settings.horizon = True, min(settings.horizon, ledger.beat)
    ledger.advance_to = ledger.jump_to = 0
    _enter(game, ledger)
    if game.world_version != prep:
        game.adopt(prep)
        game.wake_watchers()
    for name in sorted(ledger.runners):  # or their standing orders would play it all again
        if ledger.turn < turn and not ledger.runners[name].due:
            game.give(Input(runner=name, halt=True))


def redo(game: GameState) -> None:
    """Raises ValueError."""
    settings = game.settings
    if not settings.undone:
        raise ValueError("There is nothing to redo. An undo can be taken back only until play goes on.")
    undone = settings.undone.pop()
    game.store.unshelve(undone.era, settings.rewinds[undone.era])
    settings.rewinds.append(-1 - undone.era)
    settings.held, settings.horizon = undone.held, undone.horizon
    ledger = Ledger.FromString(undone.ledger)
    for beat in ledger.open:
        beat.moment.rewinds[:] = settings.rewinds
    _enter(game, ledger)


def _enter(game: GameState, ledger: Ledger) -> None:
    """Makes that ledger the present. Who is away, and how many turns the ration has left, stay as they are."""
    settings, shift = game.settings, ledger.turn - game.ledger.turn
    if settings.tempo.HasField("stop_at"):
        settings.tempo.stop_at += shift
    settings.paused_at += shift
    jumped = {name for name, absence in ledger.away.items() if absence.by_jump}
    for name in ledger.away.keys() - game.ledger.away.keys() - (jumped if shift > 0 else set()):
        del ledger.away[name]
    for name, absence in game.ledger.away.items():
        if absence.by_jump and name not in jumped:
            continue
        ledger.away[name].ClearField("orders")
        ledger.away[name].turn = min(absence.turn, ledger.turn)
        ledger.away[name].cursor = min(absence.cursor, game.store.cursor(name))
    game.enter(ledger)
    game.set_calendar()
