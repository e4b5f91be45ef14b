"""Playing the NPCs who are out on errands.

Each order follows from the NPC's own view and the planner's memory, which is in the ledger, and is stored like any
other input. So an errand is the same through a crash, and is taken back with all else by a rewind. A rival has an order
as soon as a turn is over, and so is never waited for; nor does any turn pass for a rival's sake.
"""

from jackin import errands as bot_errands
from jackin.planner import Run
from jackin.tactics import TEMPERAMENTS, is_free
from netd.core.shapes import dump, load
from netd.keeper import pacing, questions, storytelling
from netd.keeper.drawings import Drawings
from netd.keeper.game_state import GameState
from netd.story import errands
from netd.story.state import Sending
from netwire.v1.gm_pb2 import RunnerStatus
from netwire.v1.internal_pb2 import Input
from netwire.v1.view_pb2 import Event, Offer, View

_CALLED_OFF = "It was called off."
_FIT_SHARE = 0.5  # of the peril at which a rival would run for home; with more, they stay there


def tend(game: GameState) -> bool:
    """Does whatever needs no view, and says whether there was any. Call it when the turn has no more beats to play."""
    for npc, (sending, *_) in sorted(game.story.state.errands.items()):
        if sending.until and game.is_asking(npc):
            questions.take_default(game, npc)
        elif game.turn_is_asking:
            continue
        elif not sending.until:
            if any(each.runner == npc for each in game.ledger.inputs if not each.HasField("order")):
                continue  # what they are about to be told may bear on whether they can go
            _set_out(game, npc, sending)
        elif not game.story.names.has("NPC", npc):
            _end(game, npc, "The runner is no longer an NPC of this campaign.")
        elif game.ledger.turn >= sending.until:
            _end(game, npc, "It has taken too long.")
        else:
            continue
        return True
    return False


def _set_out(game: GameState, npc: str, sending: Sending) -> None:
    story, status = game.story_now(), game.ledger.runners.get(npc)
    kind, subject = ("job", sending.errand.job) if sending.errand.job else ("system", sending.errand.target)
    if not (status and story.names.has("NPC", npc) and story.names.has(kind, subject)):
        errands.skip(story, npc, f"The NPC or the {kind} is no longer in the campaign.")
    elif status.dead:
        errands.skip(story, npc, f"{status.name} is dead, and goes on no more errands.", for_good=True)
    elif reason := errands.job_hindrance(story, npc, sending.errand):
        errands.skip(story, npc, reason, for_good=True)
    elif status.jacked_in:
        errands.skip(story, npc, f"{status.name} is in the Net already, in other hands.")
    else:
        game.ledger.away.pop(npc, None)
        game.ledger.outings[npc].cursor = game.store.cursor(npc)
        errands.begin(story, npc)
    storytelling.empty_outbox(game)


def _end(game: GameState, npc: str, ending: str, run: Run | None = None) -> None:
    """A rival is never left in the Net, where nobody would play them."""
    game.withdraw_order(npc)
    game.take_stock()
    if (status := game.ledger.runners.get(npc)) and status.jacked_in:
        game.give(Input(runner=npc, gm="eject", by=errands.BY, if_possible=True))
    outcome = run.outcome if run else bot_errands.Outcome(npc)
    errands.end(game.story_now(), npc, ending, success=outcome.success, taken=outcome.files)
    del game.ledger.outings[npc]
    storytelling.empty_outbox(game)


def needing_orders(game: GameState) -> list[RunnerStatus]:
    if game.turn_is_asking or ((game.settings.held or pacing.is_stopped(game)) and not pacing.is_advancing(game)):
        return []
    out = (game.ledger.runners[npc] for npc in game.rivals if npc in game.ledger.runners and npc not in game.ordered)
    return [each for each in out if each.due and each.at not in game.ledger.written_off]


async def steer(game: GameState, drawings: Drawings, status: RunnerStatus) -> None:
    """Gives one order, or ends the errand. Raises WireError."""
    npc, era, view = status.id, game.era, View()
    view.CopyFrom(await drawings.view(npc, status.at))
    if era == game.era and any(each.id == npc for each in needing_orders(game)):
        give_order(game, status, view)


def give_order(game: GameState, status: RunnerStatus, view: View) -> None:
    """As `steer`, for a caller who has drawn the view."""
    npc = status.id
    view.runner, view.name, view.turn = npc, status.name, game.ledger.turn
    outing, sending = game.ledger.outings[npc], game.rivals[npc]
    run = load(Run, outing.run) if outing.run else _plan(sending, view)
    if sending.called_off and not run.outcome.ending:
        run.give_up(_CALLED_OFF)
    events: list[Event] = []
    while outing.cursor < game.store.cursor(npc):
        page, outing.cursor = game.store.page(npc, outing.cursor)
        events += page
    if not (line := run.next_order(view, events)):
        _end(game, npc, run.outcome.ending, run)
    elif _is_unfit(sending, view, line):
        _end(game, npc, f"{status.name} is hurt, and stays at home.", run)
    else:
        outing.run = dump(Run, run)
        game.give(Input(runner=npc, order=Input.Order(text=line, free=is_free(line, view)), by=errands.BY))


def _is_unfit(sending: Sending, view: View, line: str) -> bool:
    """It is judged at the jacking in, since by then the rival has mended whatever can be mended at home."""
    jacks_in = any(each.line == line and each.intent == Offer.JACK_IN for each in view.offers)
    return jacks_in and view.peril >= _FIT_SHARE * TEMPERAMENTS[sending.errand.temperament].nerve


def _plan(sending: Sending, view: View) -> Run:
    errand = sending.errand
    plan = bot_errands.Errand(errand.target, errand.kind, errand.subject, errand.temperament, errand.stay, errand.job)
    return Run.begin(plan, view)
