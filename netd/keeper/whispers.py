"""Whispers to a runner who is between two systems. No node holds them, so the keeper has one log it for them."""

from netd.core.events import Events
from netd.core.names import slug
from netd.keeper import history
from netd.keeper.game_state import GameState
from netwire.v1.internal_pb2 import Input
from netwire.v1.view_pb2 import Blank, Event, Offer

OFFER = Offer(line="say", label="Whisper", free=True, blank=Blank(name="words", example="Hello."))


def send_in_transit(game: GameState, runner: str, order: str) -> bool:
    """Says whether the GM's order was such a whisper. Any other waits until the runner lands."""
    status, (verb, _, words) = game.ledger.runners.get(runner), order.strip().partition(" ")
    if not (status and status.in_transit and slug(verb) == OFFER.line and words.strip()):
        return False
    history.record(game, f"The GM whispers to {status.name}.")
    game.give(Input(node=status.home, note=Event(kind=Events.whisper.name, text=f"GM: {words.strip()}", runner=runner)))
    return True
