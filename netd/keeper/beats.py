"""Opening a beat, by dealing the waiting inputs to the nodes; and closing it, by taking in their reports."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from netd.core import leases, privacy
from netd.keeper import news, storytelling
from netd.keeper.game_state import GameState, is_timed
from netd.keeper.store import GM, party_reader
from netd.story.step import kinds_heard
from netwire.v1.internal_pb2 import Beat, Input, Lease, Ledger, Report
from netwire.v1.view_pb2 import Event, Question

_PRUNE_EVERY_BEATS = 50


def open_beat(game: GameState, passing_to: int | None = None, *, lease_to: int = 0) -> bool:
    """Opens a beat if any node has work: in this turn, or with `passing_to`, in that later one.

    `lease_to` is a turn up to which time is to pass in any case.
    """
    ledger, passes = game.ledger, passing_to is not None
    if not passes and (_resume_parked(game) or _resume_answered(game)):
        return True
    if passing_to is not None:
        ledger.turn, game.dirty = passing_to, True
        game.forget_undone()
    nodes: set[str] = set()
    if not game.turn_is_asking:
        storytelling.keep_time(game)
        game.run_timetable()
        nodes = {node for node, due in game.due() if due.turn <= ledger.turn}
    if game.only_orders_wait and not (passes or nodes):
        return False
    inputs: dict[str, list[Input]] = defaultdict(list)
    for given in ledger.inputs:
        node = _destination(game, given, passes, nodes)
        inputs[node if node not in ledger.written_off and _may_step(game, node, given) else ""].append(given)
    waiting = inputs.pop("", [])
    if not (nodes := nodes | inputs.keys()):
        game.only_orders_wait = all(is_timed(given) and not given.node for given in waiting)
        return False
    shared, behind = _next_beat(game, passes=passes), {each.beat.node for each in ledger.asking if each.holds_turn}
    for node in sorted(nodes):
        beat = ledger.open.add(node=node, inputs=inputs[node])
        beat.MergeFrom(shared)
        beat.answers.extend(answer for given in inputs[node] for answer in given.answers)
        beat.moment.turn -= node in behind
    del ledger.inputs[:]
    ledger.inputs.extend(waiting)
    if len(nodes) == 1 and ledger.turn < lease_to:
        _lease(game, ledger.open[0], lease_to)
    return True


def _resume_parked(game: GameState) -> bool:
    """Opens the beat that a node was lost in, once it is no longer written off."""
    ledger = game.ledger
    for index, beat in enumerate(ledger.parked):
        if beat.node not in ledger.written_off:
            beat.moment.rewinds[:] = game.settings.rewinds
            ledger.open.append(beat)
            del ledger.parked[index]
            ledger.beat += 1
            game.dirty = True
            game.take_stock()
            return True
    return False


def _resume_answered(game: GameState) -> bool:
    """Opens a beat that was set aside, under a new number."""
    ledger = game.ledger
    if not (asking := next((each for each in ledger.asking if not each.HasField("question")), None)):
        return False
    beat = _next_beat(game, passes=asking.beat.passes)
    beat.MergeFrom(Beat(node=asking.beat.node, inputs=asking.beat.inputs, answers=asking.beat.answers))
    beat.moment.CopyFrom(asking.beat.moment)
    beat.moment.rewinds[:] = game.settings.rewinds
    ledger.open.append(beat)
    ledger.asking.remove(asking)
    game.take_stock()
    return True


def _next_beat(game: GameState, *, passes: bool) -> Beat:
    """What all the nodes in it are told."""
    ledger, settings = game.ledger, game.settings
    ledger.beat, game.dirty = ledger.beat + 1, True
    beat = Beat(number=ledger.beat, passes=passes, moment=game.moment(), redoable=bool(settings.undone))
    beat.horizon, beat.pins[:] = settings.horizon, game.pins
    beat.whereabouts.update({name: status.at for name, status in ledger.runners.items()})
    return beat


def _may_step(game: GameState, node: str, given: Input) -> bool:
    """A node that has yet to play this turn can still take, in the last one, what does not bear on its question."""
    asking = next((each for each in game.ledger.asking if each.holds_turn and each.beat.node == node), None)
    if not asking:
        return True
    about_another = not given.runner or given.runner != asking.question.runner
    return asking.beat.passes and about_another and given.WhichOneof("what") in ("order", "gm", "note", "told", "halt")


def _lease(game: GameState, beat: Beat, last_turn: int) -> None:
    """Lets the nodes play on by themselves until the keeper next has something to add, unless it has already."""
    ledger, timer = game.ledger, game.next_time(False)
    if not (ledger.inputs or ledger.written_off or ledger.parked or ledger.asking or game.store.holds_mail()):
        last_turn = last_turn if timer is None else min(last_turn, timer - 1)
        due = {node: due.turn for node, due in ledger.due.items() if due.turn <= last_turn}
        ends_at = sorted(kinds_heard(game.story))
        beat.lease.CopyFrom(Lease(first_beat=beat.number, last_turn=last_turn, due=due, ends_at=ends_at))


def _destination(game: GameState, given: Input, passes: bool, stepping: set[str]) -> str:
    """The node that takes this input in the beat that is opening; empty if it must wait."""
    if given.node:
        return "" if given.flow and given.node in game.ledger.offline else given.node
    if not (status := game.ledger.runners.get(given.runner)) or (is_timed(given) and not passes):
        return ""
    return status.at if not status.in_transit or status.at in stepping else ""


def close_beat(game: GameState, answers: Mapping[str, Report]) -> None:
    """A node with no report has been written off. If the beat has a lease that goes on, this opens the next."""
    ledger = game.ledger
    reports = {node: report for node, report in answers.items() if not report.HasField("question")}
    ordered = sorted(reports.items())
    for beat in ledger.open:
        if beat.node in answers and beat.node not in reports:
            _set_aside(game, beat, answers[beat.node].question)
    for sender in ledger.traffic.keys() - reports.keys():  # what it sent has landed, and it may never step again
        sent = ledger.traffic[sender].traffic
        for index in reversed([index for index, each in enumerate(sent) if each.target in reports]):
            del sent[index]
    for node, report in ordered:
        _take_report(game, node, report, reports.keys())
    for _, report in ordered:  # after every node's own word, which did not count this beat's mail
        for node, due in report.recipients.items():
            game.make_due(node, due)
    game.drop(lambda each: bool(each.runner) and not each.node and each.runner not in ledger.runners)
    game.store.publish(ledger.beat, (pair for _, report in ordered for pair in _readers(game, report)))
    storytelling.hear(game, (report for _, report in ordered))
    steps = [(beat.node, beat.number) for beat in ledger.open if beat.node in reports]
    first = ledger.open[0]
    following = leases.next_beat(first, reports[first.node]) if first.node in reports else None
    if first.HasField("lease") and not answers:  # others may have played on from it, and must forget that
        game.settings.rewinds.append(first.number - 1)
        first.ClearField("lease")
    ledger.parked.extend(beat for beat in ledger.open if beat.node not in answers)
    del ledger.open[:]
    game.store.record(ledger, steps)
    game.dirty = True
    if ledger.beat % _PRUNE_EVERY_BEATS == 0:
        game.settings.horizon = game.store.prune(ledger, game.settings.horizon)
        game.pins = game.store.pins(game.settings.horizon)
    if following:
        ledger.beat, ledger.turn = following.number, following.moment.turn
        ledger.open.append(following)
    game.take_stock()


def _take_report(game: GameState, node: str, report: Report, stepped: Collection[str]) -> None:
    ledger = game.ledger
    ledger.due.pop(node, None)
    if report.HasField("due"):
        ledger.due[node].CopyFrom(report.due)
    earlier = ledger.traffic[node].traffic if node in ledger.traffic else ()
    crossing = [each for each in earlier if each.quarry and each.target not in stepped]  # on a slow link
    if traffic := [*crossing, *report.traffic]:
        ledger.traffic[node].CopyFrom(Ledger.Traffics(traffic=traffic))
    else:
        ledger.traffic.pop(node, None)
    ledger.fixed.pop(node, None)
    if report.fixed:
        ledger.fixed[node] = report.fixed
    if report.watches_graph != (node in ledger.watchers):
        ledger.watchers[:] = sorted(set(ledger.watchers) ^ {node})
    for index, given in enumerate(report.missed):
        ledger.inputs.insert(index, given)
    for status in report.runners:
        if ledger.runners[status.id].jacked_in and not status.jacked_in:
            game.withdraw_order(status.id)
        ledger.runners[status.id].CopyFrom(status)
    for runner in report.retired:
        ledger.runners.pop(runner, None)
        ledger.away.pop(runner, None)
        for asking in [each for each in ledger.asking if each.question.runner == runner and not each.holds_turn]:
            ledger.asking.remove(asking)


def _readers(game: GameState, report: Report) -> Iterator[tuple[str, Event]]:
    players, parties = game.world.party, game.world.parties
    for entry in report.entries:
        yield GM, news.for_the_gm(game.world, entry)
        yield from ((reader, entry.seen) for reader in entry.to)
        if entry.to and privacy.is_for_the_table(entry.seen):
            for party in sorted({parties.get(reader, "") for reader in entry.to if reader in players}):
                yield party_reader(party), entry.seen


def _set_aside(game: GameState, beat: Beat, question: Question) -> None:
    ledger = game.ledger
    question.id = f"{game.era}.{ledger.beat}.{len(ledger.asking)}"
    own = [each for each in beat.inputs if each.HasField("order") and each.runner == question.runner]
    asking = ledger.asking.add(beat=beat, question=question, holds_turn=beat.passes or not own, asked_at=game.wall())
    asking.beat.ClearField("lease")
    if not asking.holds_turn:
        for place, given in enumerate(each for each in beat.inputs if each not in own):
            ledger.inputs.insert(place, given)
        del asking.beat.inputs[:]
        asking.beat.inputs.extend(own)
