"""What the keeper itself can show: the clock, a seat's place in the turn, and for the GM the whole Net."""

from collections.abc import Iterator

from netd.core.graph import Graph
from netd.core.secrets import describe_schedule
from netd.core.views import draw_chart
from netd.keeper import pacing
from netd.keeper.clock import Clock
from netd.keeper.game_state import GameState, is_timed
from netwire.v1.gm_pb2 import NetStatus, Process, RunnerStatus, Timer
from netwire.v1.play_pb2 import Party, Seat
from netwire.v1.view_pb2 import Chart, View
from netwire.wire import Denied


def waiting_for(clock: Clock, *, gm: bool) -> list[str]:
    """Who holds up the turn. To players, anyone outside the party is the GM."""
    game = clock.game
    if clock.questions:
        runners = [game.ledger.runners.get(question.runner) for question in clock.questions]
    elif game.settings.tempo.pace == "paused" or pacing.ration_spent(game):
        runners = [None]
    else:
        runners = [*pacing.awaited(game)]
    return list(dict.fromkeys(each.name if each and (gm or not each.npc) else "the GM" for each in runners))


def clock_view(clock: Clock) -> View:
    """The part of a view that is the same for every player. It is shared: do not change it."""
    return clock.recall(_clock_view)


def _clock_view(clock: Clock) -> View:
    game = clock.game
    return View(
        turn=game.ledger.turn,
        time=str(game.world.date(game.ledger.turn)),
        era=game.era,
        pace="paused" if pacing.ration_spent(game) else game.settings.tempo.pace,
        waiting_for=waiting_for(clock, gm=False),
        stamp=clock.stamp,
    )


def party_clock(clock: Clock) -> Party:
    seen = clock_view(clock)
    party = Party(turn=seen.turn, time=seen.time, era=seen.era, stamp=seen.stamp, waiting_for=seen.waiting_for)
    party.campaign = clock.game.world.name
    return party


def status_of(game: GameState, seat: Seat) -> RunnerStatus:
    if not (status := game.ledger.runners.get(seat.runner)):
        raise Denied("This seat's runner is not in the campaign.")
    return status


def is_due(clock: Clock, seat: Seat) -> bool:
    return (status_of(clock.game, seat).due and seat.runner not in clock.game.ordered) or seat.role == Seat.PILOT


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
    if seat.runner in clock.game.ordered:
        pending = (each.order.text for each in game.ledger.inputs if each.runner == seat.runner and is_timed(each))
        seen.standing = next(pending, "")
    if question := clock.question_for(seat):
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
        waiting_for=waiting_for(clock, gm=True),
        questions=clock.questions,
        timers=_timers(game),
        faults=clock.faults,
        stamp=clock.stamp,
        rewindable=ledger.turn - game.store.oldest()[1],
        settled=clock.settled,
    )
    for name in sorted(ledger.runners):
        status.runners.append(ledger.runners[name])
        status.runners[-1].due &= name not in clock.game.ordered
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
    return draw_chart(Graph(game.atlas, game.ledger.offline, game.ledger.down), lambda _: True)


def _timers(game: GameState) -> Iterator[Timer]:
    now, timetable = game.now, game.timetable
    closing: dict[str, int] = {}
    for opening in timetable.openings:
        if opening.until is not None:
            closing[opening.target] = max(closing.get(opening.target, 0), opening.until - now.on(opening.wall_clock))
    for timer in timetable.timers:
        shown = Timer(id=timer.id, kind=timer.kind, target=timer.target, length_s=timer.lasts)
        shown.schedule = describe_schedule(timer.schedule)
        if timer.next is not None:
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
