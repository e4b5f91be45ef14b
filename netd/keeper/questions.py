"""Questions that stop a step.

A node that is asked a question stores nothing, so its beat is set aside and the others close without it. Once it is
answered, that beat is played again from its start, with the same dice. If it was only a runner's own free order that
asked, the turn need not wait for that; otherwise it does, and meanwhile only what takes no time can be done.
"""

import math
from collections.abc import Iterator

from netd.core import limits
from netd.core.names import slug
from netd.keeper import history, storytelling
from netd.keeper.game_state import GameState
from netd.story import words
from netd.story.story import Story
from netwire import gm_lines
from netwire.v1.internal_pb2 import Asking, Input
from netwire.v1.view_pb2 import Question
from netwire.wire import Refused

_CHOICES_SHOWN = 12
_RULING = "ruling "  # and a runner's id
_TRIGGER = "trigger "  # and the id of a pending firing


def _open(game: GameState) -> Iterator[Asking]:
    return (each for each in game.ledger.asking if each.HasField("question"))


def stopping(game: GameState) -> list[Question]:
    """Those that stop a step."""
    return [each.question for each in _open(game)]


def for_runner(game: GameState, runner: str) -> Question | None:
    return next((each.question for each in _open(game) if each.question.runner == runner), None)


def all_open(game: GameState) -> list[Question]:
    """With the lethal hits and the triggers that wait for the GM's word, which stop nothing."""
    rulings = (
        Question(id=_RULING + name, text=f"{each.ruling} Let it land?", choices=["yes", "no"], default="no")
        for name, each in sorted(game.ledger.runners.items())
        if each.ruling
    )
    return [*stopping(game), *rulings, *game.story.recall(_from_triggers)]


def _from_triggers(story: Story) -> list[Question]:
    return [
        Question(id=_TRIGGER + each.id, text=words.question(story, each), choices=["yes", "no"], default="no")
        for each in story.state.pending
        if each.asking
    ]


def answer(game: GameState, question_id: str, text: str, *, by_gm: bool = False) -> None:
    """Raises Refused."""
    if not (question := next((each for each in all_open(game) if each.id == question_id), None)):
        raise Refused("That question is no longer open.")
    choices = list(question.choices)
    if not (chosen := next((each for each in choices if slug(each) == slug(text)), None)):
        shown = choices if len(choices) <= _CHOICES_SHOWN else [*choices[:3], "…", *choices[-2:]]
        raise Refused(f"{question.text} Answer with one of: {', '.join(shown)}.")
    if question_id.startswith(_RULING):
        given = Input(runner=question_id.removeprefix(_RULING), gm=f"ruling {'land' if chosen == 'yes' else 'spare'}")
        history.record(game, given=given)
        game.give(given)
        return
    if question_id.startswith(_TRIGGER):
        action = "fire" if chosen == "yes" else "decline"
        storytelling.do(game, gm_lines.parse(f"trigger {action} {question_id.removeprefix(_TRIGGER)}"))
        return
    if by_gm:
        history.record(game, f"The GM answers '{chosen}' to: {question.text}")
    _take(game, next(each for each in _open(game) if each.question.id == question_id), chosen)


def _take(game: GameState, asking: Asking, chosen: str) -> None:
    asking.beat.answers.append(chosen)
    asking.ClearField("question")
    game.forget_undone()
    game.dirty = True
    if not asking.holds_turn:
        asking.beat.inputs[0].answers[:] = asking.beat.answers
        for place, given in enumerate(asking.beat.inputs):
            game.ledger.inputs.insert(place, given)
        game.ledger.asking.remove(asking)
        game.take_stock()


def take_default(game: GameState, runner: str) -> None:
    asking = next(each for each in _open(game) if each.question.runner == runner)
    _take(game, asking, asking.question.default)


def take_defaults(game: GameState) -> float:
    """Answers for players who are away or out of time, and says how long it is until the next is out of time.

    A question to the GM waits for ever.
    """
    tempo, soonest = game.settings.tempo, math.inf
    length_s = tempo.timer_s or (limits.LIVE_QUESTION_S if tempo.pace == "live" else math.inf)
    for asking in list(_open(game)):
        if (runner := asking.question.runner) and tempo.pace != "paused":
            left_s = 0 if runner in game.ledger.away else asking.asked_at + length_s - game.wall()
            if left_s <= 0:
                _take(game, asking, asking.question.default)
                return 0
            soonest = min(soonest, left_s)
    return soonest
