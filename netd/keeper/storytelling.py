"""Running the story's step, and carrying out what it asks for.

What the story tells becomes a note to a node, like the keeper's other events. So each change to it is followed by a
beat, which puts it into the history, and triggers hear the story's own events just as they hear the nodes'.
"""

from collections.abc import Iterable

from netd import rules as rule_sets
from netd.core.events import Events
from netd.keeper import controls, history
from netd.keeper.game_state import GameState
from netd.story import acts, checks, step
from netd.story.story import Order
from netwire.gm_lines import Line
from netwire.v1.gm_pb2 import LinkRequest, PopupRequest
from netwire.v1.internal_pb2 import Input, Report
from netwire.v1.view_pb2 import Event


def hear(game: GameState, reports: Iterable[Report]) -> None:
    """Call it as a beat closes, while the ledger still has it open."""
    if game.story.plot.triggers or step.kinds_heard(game.story):
        ordered = any(given.HasField("order") for beat in game.ledger.open for given in beat.inputs)
        events = (entry.event for report in reports for entry in report.entries)
        step.hear(game.story_now(), events, after_order=ordered)
        empty_outbox(game)


def keep_time(game: GameState) -> None:
    """Call it between beats."""
    story = game.story_now()
    turn, wall = step.next_time(story, False), step.next_time(story, True)
    if (turn is not None and turn <= game.ledger.turn) or (wall is not None and wall <= game.wall()):
        step.keep_time(story)
        empty_outbox(game)


def do(game: GameState, line: Line) -> list[str]:
    """For a line of the GM's that is about the story or an owner. Gives any remarks on it. Raises ValueError."""
    story = game.story_now()
    if line.form.name == "owner":
        if problem := checks.order_problem(rule_sets.find(game.world.rules), line):
            raise ValueError(problem)
        owner = story.names.of("owner", acts.named(story, Order(line), "OWNER"))
        story.tell(Events.gm, f"The GM gives the order '{line.order}' for every fort of {owner}.")
    step.do(story, line)
    remarks = [*story.remarks]
    if line.form.name == "errand" and game.settings.tempo.pace in ("table", "paused"):
        remarks.append("An NPC moves only as turns pass. With no player in the Net, advance the clock by 5 minutes.")
    if first := next((each for each in story.outbox if isinstance(each, Event)), None):
        history.record(game, first.text)
    empty_outbox(game)
    return remarks


def popup_request(line: Line) -> PopupRequest:
    action = line.form.name.removeprefix("popup ").upper()
    return PopupRequest(action=action, system=line.slots["FORT"], length=line.slots.get("TIME", ""))


def link_request(line: Line) -> LinkRequest:
    return LinkRequest(a=line.slots["SYSTEM"], b=line.slots["TARGET"], down=line.form.name == "link cut")


def empty_outbox(game: GameState) -> None:
    """Call it after changing the story."""
    story = game.story
    for each in story.outbox:  # which grows if an order is dropped
        if isinstance(each, Event):
            game.give(Input(node=_where(game, each.node), note=each))
            continue
        if isinstance(each, Input):
            game.give(each)
            continue
        try:
            _carry_out(game, each)
        except ValueError as error:
            story.drop(each, error)
    story.outbox.clear()
    story.remarks.clear()
    game.keep_story()


def _where(game: GameState, system: str) -> str:
    """The node that logs a note: the one that it concerns, unless that is lost or out of the campaign."""
    world, lost = game.world, game.ledger.written_off
    if world.has(system) and system not in lost and system not in world.gone:
        return system
    return next((each for each in world.ldls if each not in lost), next(iter(world.ldls)))


def _carry_out(game: GameState, order: Order) -> None:
    """Raises ValueError."""
    story, line, by = game.story, order.line, "" if order.is_gms else order.by
    match line.form.name.split()[0]:
        case "system":
            game.give(Input(node=acts.named(story, order, "SYSTEM"), gm=line.order, by=by))
        case "runner":
            game.give(Input(runner=acts.named(story, order, "RUNNER"), gm=line.order, by=by))
        case "owner":
            for fort in story.names.forts[acts.named(story, order, "OWNER")]:
                if fort not in game.ledger.written_off:
                    game.give(Input(node=fort, gm=line.order, by=by, if_possible=True))
        case "popup":
            controls.set_popup(game, popup_request(line), lambda _: False, by)
        case "link":
            controls.set_link(game, link_request(line), by)
        case other:
            raise ValueError(f"A trigger cannot do '{other}'.")
