"""What the keeper itself can show: the clock, a seat's place in the turn, and for the GM the whole Net."""

from collections.abc import Iterator

from netd.core.closures import Closures
from netd.core.graph import Graph
from netd.core.names import slug
from netd.core.schedules import date_of, in_words
from netd.core.views import draw_chart
from netd.keeper import absences, history, pacing, questions
from netd.keeper.clock import Clock
from netd.keeper.game_state import GameState, is_timed
from netd.keeper.pacing import Side
from netd.story import errands, words
from netwire.v1.gm_pb2 import Advance, NetStatus, Process, RunnerStatus, Timer
from netwire.v1.play_pb2 import Party, Seat
from netwire.v1.view_pb2 import Chart, Offer, Question, View
from netwire.wire import Denied, Unreachable

# For a runner whom a held clock has left between two systems, where no node can offer them anything.
CONTINUE = Offer(line="continue", label="Carry on", group=Offer.SCENE, intent=Offer.WAIT, purpose=Offer.WAIT)


def _waits(clock: Clock) -> list[tuple[RunnerStatus | None, str]]:
    """Who holds up the turn, and why. None is the GM."""
    game, runners = clock.game, clock.game.ledger.runners
    if game.turn_is_asking:
        asked = (each.question for each in game.ledger.asking if each.holds_turn and each.HasField("question"))
        return [(runners.get(question.runner), "has a question to answer") for question in asked]
    if pacing.is_advancing(game):
        return []
    awaited = [] if pacing.is_stopped(game) else pacing.awaited(game)
    if pacing.is_stopped(game) or (game.settings.held and not awaited):
        return [(None, "")]
    return [(each, f"has no order, and is {game.exposed(each) or 'in the Net'}") for each in awaited]


def waiting_for(clock: Clock, side: Side | None) -> list[str]:
    """As the GM is told, or one side, to whom nobody of another is named."""

    def name(runner: RunnerStatus | None) -> str:
        if runner and side in (None, pacing.side(runner)):
            return runner.name
        return "another party" if runner and not runner.npc else "the GM"

    return list(dict.fromkeys(name(runner) for runner, _ in clock.recall(_waits)))


def party_of(game: GameState, seat: Seat) -> str:
    """Raises Denied for an NPC's seat."""
    if seat.runner and seat.runner not in game.world.party:
        raise Denied("This seat does not belong to that party.")
    return game.world.parties.get(seat.runner, "") if seat.runner else seat.party


def clock_view(clock: Clock, seat: Seat) -> View:
    """The part of a view that is the same for a whole party. It is shared: do not change it."""
    return clock.recall(_clock_view, pacing.side(status_of(clock.game, seat)))


def _clock_view(clock: Clock, side: Side) -> View:
    game = clock.game
    return View(
        turn=game.ledger.turn,
        time=str(game.world.date(game.ledger.turn)),
        era=game.era,
        pace="paused" if pacing.is_stopped(game) else game.settings.tempo.pace,
        waiting_for=waiting_for(clock, side),
        stamp=clock.stamp,
    )


def party_clock(clock: Clock, party: str) -> Party:
    seen = clock.recall(_clock_view, Side(party=party))
    shown = Party(turn=seen.turn, time=seen.time, era=seen.era, stamp=seen.stamp, waiting_for=seen.waiting_for)
    shown.campaign = clock.game.world.name
    return shown


def question_for(game: GameState, seat: Seat) -> Question | None:
    return questions.for_runner(game, seat.runner) if game.ledger.asking and seat.role == Seat.PLAYER else None


def status_of(game: GameState, seat: Seat) -> RunnerStatus:
    if not (status := game.ledger.runners.get(seat.runner)):
        if seat.runner in game.world_version.sheets:
            raise Unreachable("This seat's runner is just joining the Net.")
        raise Denied("This seat's runner is not in the campaign.")
    return status


def is_due(clock: Clock, seat: Seat) -> bool:
    game, runner = clock.game, status_of(clock.game, seat)
    # Nothing moves until an order ends the hold, so one may be given in transit, or in place of the autopilot's.
    if game.settings.held and not runner.dead and (None, "") in clock.recall(_waits):
        if runner.id in game.ledger.away:
            return not game.is_asking(runner.id)
        if not runner.due:
            return runner.id not in game.ordered
    return _can_order(game, runner) or seat.role == Seat.PILOT


def _can_order(game: GameState, runner: RunnerStatus) -> bool:
    return runner.due and runner.id not in game.ordered and not game.is_asking(runner.id)


def card(status: RunnerStatus) -> View:
    """What the keeper knows of a runner, which is all that there is to see of one in transit."""
    return View(
        runner=status.id,
        name=status.name,
        at=status.at,
        in_transit=status.in_transit,
        jacked_in=status.jacked_in,
        dead=status.dead,
        peril=status.peril,
        line=status.line,
    )


def seat_view(clock: Clock, seat: Seat) -> View:
    """The keeper's part of one player's view. The node that holds the runner adds the rest."""
    game, status = clock.game, status_of(clock.game, seat)
    seen = card(status) if status.in_transit else View(runner=status.id, name=status.name, at=status.at)
    seen.due, seen.real_dice = is_due(clock, seat), seat.real_dice
    if status.in_transit and seen.due and seat.role == Seat.PLAYER:
        seen.offers.append(CONTINUE)
    if seat.runner in clock.game.ordered:
        pending = (each.order.text for each in game.ledger.inputs if each.runner == seat.runner and is_timed(each))
        seen.standing = next(pending, "")
    if seat.runner in game.ledger.away:
        seen.away, seen.missed = True, absences.missed(game, seat.runner)
    if question := question_for(game, seat):
        seen.question.CopyFrom(question)
    return seen


def net_status(clock: Clock) -> NetStatus:
    """With no nodes, chart or events."""
    game = clock.game
    ledger, world = game.ledger, game.world
    status = NetStatus(
        campaign=world.name,
        rules=world.rules,
        turn=ledger.turn,
        time=str(world.date(ledger.turn)),
        era=game.era,
        tempo=game.settings.tempo,
        waiting_for=waiting_for(clock, None),
        questions=questions.all_open(game),
        timers=[*_timers(game), *_errand_timers(game)],
        faults=clock.faults,
        stamp=clock.stamp,
        rewindable=history.rewindable(game),
        held=game.settings.held,
        undo=next(iter(history.deeds(game, 1)), None),
        redo=game.settings.undone[-1].text if game.settings.undone else "",
        fixed=ledger.fixed,
        settled=clock.settled,
    )
    if pacing.is_advancing(game):
        last = max(ledger.advance_to, ledger.jump_to)
        status.advance.CopyFrom(Advance(from_turn=ledger.advance_from, to_turn=last, until=str(world.date(last))))
    reasons = {runner.id: why for runner, why in clock.recall(_waits) if runner}
    for name, runner in sorted(ledger.runners.items()):
        status.runners.append(runner)
        shown = status.runners[-1]
        shown.due, shown.away, shown.exposed = _can_order(game, runner), name in ledger.away, game.exposed(runner)
        shown.awaited = reasons.get(name, "")
        if sending := game.rivals.get(name):
            shown.errand = words.errand(game.story.names, sending.errand)
    for name in sorted(ledger.traffic):
        status.traffic.extend(ledger.traffic[name].traffic)
    return status


def nodes(clock: Clock) -> Iterator[Process]:
    world = clock.game.world
    offline, gone = set(clock.game.ledger.offline), set(world.gone)
    for name in (*world.ldls, *world.forts):
        if name not in gone:
            node = clock.hosts.describe(name)
            node.id, node.kind = name, "ldl" if name in world.ldls else "fort"
            node.state = "offline" if name in offline else node.state
            yield node


def whole_chart(game: GameState) -> Chart:
    world, moment = game.world, game.moment()
    closures = Closures(world, moment.open, moment.passable)
    chart = draw_chart(Graph(game.atlas, game.ledger.offline, game.ledger.down), lambda _: True)
    for system in chart.systems:
        system.closed = closures.shuts(system.id)
        if (fort := world.forts.get(system.id)) and slug(fort.owner):
            chart.owners[slug(fort.owner)] = fort.owner
    return chart


def _timers(game: GameState) -> Iterator[Timer]:
    now, timetable = game.now, game.timetable
    closing: dict[str, int] = {}
    for opening in timetable.openings:
        if opening.until is not None:
            closing[opening.target] = max(closing.get(opening.target, 0), opening.until - now.on(opening.wall_clock))
    for timer in timetable.timers:
        shown = Timer(id=timer.id, kind=timer.kind, target=timer.target, length_s=timer.lasts)
        shown.wall_clock = timer.wall_clock
        shown.schedule = in_words(timer.schedule)
        shown.title = game.story.names.of("flow", timer.target) if timer.kind == "flow" else ""
        if timer.kind == "flow" and not game.story.runs(timer.target):
            shown.schedule += ", but stopped"
        elif timer.next is not None:
            shown.next, shown.opens_in_s = (
                str(timer.date(game.world, timer.next)),
                timer.next - now.on(timer.wall_clock),
            )
        if timer.kind != "flow" and timer.target in closing:
            shown.closes_in_s = closing[timer.target]
        yield shown
    for name in sorted(
        timetable.popups(game.world) - {each.target for each in timetable.timers} - set(game.world.gone)
    ):
        yield Timer(id=f"popup {name}", kind="popup", target=name, schedule="by hand", closes_in_s=closing.get(name))


def _errand_timers(game: GameState) -> Iterator[Timer]:
    story = game.story
    for npc, rounds in story.state.rounds.items():
        for place, (prep, appointment) in enumerate(zip(story.plot.prep.errands[npc], rounds, strict=True)):
            schedule, time = appointment.schedule, appointment.next
            shown = Timer(id=f"errand {npc} {place}", kind="errand", runner=npc)
            shown.target = errands.target_of(story, prep)
            shown.wall_clock = bool(schedule.zone)
            shown.errand, shown.schedule = words.errand(story.names, prep), in_words(schedule)
            if npc in game.ledger.runners and game.ledger.runners[npc].dead:
                shown.schedule += ", but dead"
            elif time is not None:
                shown.next = str(date_of(schedule, game.world, time))
                shown.opens_in_s = time - game.now.on(bool(schedule.zone))
            yield shown
