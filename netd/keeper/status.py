"""The state of the whole Net, as the GM is shown it."""

from collections.abc import Iterator

from netd.core.graph import Graph
from netd.core.secrets import describe_schedule
from netd.core.views import draw_chart
from netd.keeper import pacing
from netd.keeper.clock import Clock
from netd.keeper.game_state import GameState
from netd.keeper.store import GM
from netwire.v1.gm_pb2 import NetStatus, Timer
from netwire.v1.play_pb2 import LookRequest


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


def net_status(clock: Clock, look: LookRequest) -> NetStatus:
    game = clock.game
    ledger, world = game.ledger, game.world
    events, cursor = game.store.page(GM, look.after)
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
        events=events,
        cursor=cursor,
        rewindable=ledger.turn - game.store.oldest()[1],
        settled=clock.settled,
    )
    offline, done = set(ledger.offline), pacing.ordered(game)
    for name in (*world.ldls, *world.forts):
        if name not in world.gone:
            status.nodes.append(clock.hosts.describe(name))
            node = status.nodes[-1]
            node.id, node.kind = name, "ldl" if name in world.ldls else "fort"
            node.state = "offline" if name in offline else node.state
    for name in sorted(ledger.runners):
        status.runners.append(ledger.runners[name])
        status.runners[-1].due &= name not in done
    for name in sorted(ledger.traffic):
        status.traffic.extend(ledger.traffic[name].traffic)
    if look.chart:
        status.chart.CopyFrom(draw_chart(Graph(game.atlas, offline, ledger.down), lambda _: True))
    return status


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
