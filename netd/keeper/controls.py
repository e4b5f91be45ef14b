"""The GM's changes to the clock, the pop-ups and the links. Each raises ValueError, having changed nothing."""

from collections.abc import Callable

from netd.core import limits
from netd.core.events import Events
from netd.core.graph import link_id
from netd.core.names import slug, suggest
from netd.core.prep import Window
from netd.core.secrets import describe_schedule
from netd.core.shapes import read
from netd.core.times import read_duration, read_moment, show_duration
from netd.keeper.game_state import GameState
from netd.keeper.pacing import PACES
from netd.keeper.timetable import Opening, Timer
from netwire.v1.gm_pb2 import ClockRequest, LinkRequest, PopupRequest

_FASTEST_TURN_S = 0.01


def system_named(game: GameState, name: str) -> str:
    """The id of the system with this id or name."""
    world, wanted, gone = game.world, slug(name), set(game.world.gone)
    if wanted not in gone and world.has(wanted):
        return wanted
    ids = [each for each in (*world.ldls, *world.forts) if each not in gone]
    named = {slug(world.listing(each).name): each for each in ids}
    if wanted not in named:
        raise ValueError(f"There is no system '{name}'.{suggest(wanted, ids)}")
    return named[wanted]


def set_clock(game: GameState, request: ClockRequest) -> None:
    ledger, tempo = game.ledger, game.settings.tempo
    if request.HasField("pace") and slug(request.pace) not in PACES:
        raise ValueError(f"There is no pace '{request.pace}'. Choose from {', '.join(PACES)}.")
    if request.HasField("turn_s") and not _FASTEST_TURN_S <= round(request.turn_s, 6) <= limits.WAIT_TURNS:
        raise ValueError(f"A live turn lasts from {_FASTEST_TURN_S} seconds to a day.")
    if not 0 <= request.timer_s <= limits.WAIT_TURNS or request.ration > limits.DURATION_S:
        raise ValueError("The turn timer runs for a day at most, and a ration for 100 years.")
    advance = read_duration(request.advance) if request.advance else 0
    jump = _read_jump(game, request.jump) if request.jump else 0
    if ledger.turn + advance + jump > limits.DURATION_S:
        raise ValueError("A campaign's calendar ends 100 years after its start.")
    if request.HasField("pace"):
        tempo.pace = slug(request.pace)
        if tempo.pace == "paused":  # which is also how a long advance is broken off
            ledger.advance_to = 0
    for name in ("turn_s", "timer_s", "ask_lethal"):
        if request.HasField(name):
            setattr(tempo, name, getattr(request, name))
    if request.HasField("ration"):
        tempo.stop_at = ledger.turn + request.ration
        if request.ration < 0:
            tempo.ClearField("stop_at")
    if advance:
        ledger.advance_to = max(ledger.turn, ledger.advance_to) + advance
    if jump:
        ledger.jump_to, ledger.jump_beats = ledger.turn + jump, limits.JUMP_BEATS


def _read_jump(game: GameState, text: str) -> int:
    if inside := sorted(each.name for each in game.ledger.runners.values() if each.jacked_in):
        raise ValueError(f"The clock cannot jump while anyone is jacked in: {', '.join(inside)}. Advance it instead.")
    now = game.world.date(game.ledger.turn)
    if (turns := int((read_moment(text, now) - now).total_seconds())) < 1:
        raise ValueError(f"It is {now} already, and the clock only jumps forward.")
    return turns


def set_popup(game: GameState, request: PopupRequest, is_lost: Callable[[str], bool]) -> None:
    """Closing a system whose node is lost writes it off: the clock goes on without it until it is opened again."""
    system = system_named(game, request.system)
    length = read_duration(request.length) if request.length else None
    if length == 0 or (length is None and request.action in (PopupRequest.EXTEND, PopupRequest.ADD)):
        raise ValueError("Say for how long, such as 90s.")
    match request.action:
        case PopupRequest.OPEN:
            deed = _open(game, system, length)
            game.ledger.written_off[:] = [each for each in game.ledger.written_off if each != system]
        case PopupRequest.CLOSE:
            deed = _close(game, system)
            if is_lost(system) and system not in game.ledger.written_off:
                game.ledger.written_off.append(system)
        case PopupRequest.EXTEND:
            deed = _extend(game, system, length or 0)
        case PopupRequest.ADD:
            deed = _add(game, system, request)
        case PopupRequest.REMOVE:
            deed = _remove(game, system)
        case _:
            raise ValueError("There is no such action.")
    game.note(game.world.city(system), Events.gm, f"The GM {deed}.")
    game.rescheduled()


def _name(game: GameState, system: str) -> str:
    return game.world.listing(system).name


def _open(game: GameState, system: str, length: int | None) -> str:
    timetable, city = game.timetable, game.world.city(system)
    if city != system and city in timetable.offline(game.world):
        raise ValueError(f"{system} is on the grid of {city}, which is offline. Open that first.")
    if system not in timetable.popups(game.world):
        raise ValueError(f"{system} is not a pop-up, and is online already. Close it first, or add a schedule.")
    timetable.close(system)
    if system in timetable.shut and length is None:
        timetable.shut.remove(system)
    else:
        timetable.openings.append(Opening(target=system, until=length and game.ledger.turn + length))
    return f"opens {_name(game, system)}{f' for {show_duration(length)}' if length else ''}"


def _close(game: GameState, system: str) -> str:
    game.timetable.close(system)
    if system not in game.timetable.popups(game.world):
        game.timetable.shut.append(system)
    return f"closes {_name(game, system)}"


def _extend(game: GameState, system: str, length: int) -> str:
    openings = [each for each in game.timetable.openings if each.target == system and each.until is not None]
    if not openings:
        raise ValueError(f"{system} has no open window to extend.")
    for opening in openings:
        opening.until = (opening.until or 0) + length
    return f"keeps {_name(game, system)} open {show_duration(length)} longer"


def _add(game: GameState, system: str, request: PopupRequest) -> str:
    written = {"cron": request.cron, "at": request.at, "zone": request.zone, "lasts": request.length}
    if request.at and not request.zone:
        written["at"] = str(read_moment(request.at, game.world.date(game.ledger.turn)))
    window = read(Window, {key: value for key, value in written.items() if value})
    timer = Timer(kind="popup", target=system, schedule=window, by_hand=True)
    if all(timer.id != each.id for each in game.timetable.timers):
        game.timetable.add(timer, game.world, game.now)
        if timer.next is None:
            game.timetable.timers.pop()
            raise ValueError("That window is over already.")
    return f"schedules {_name(game, system)} {describe_schedule(window)}"


def _remove(game: GameState, system: str) -> str:
    kept = [each for each in game.timetable.timers if not (each.by_hand and each.target == system)]
    if len(kept) == len(game.timetable.timers):
        raise ValueError(f"No schedule has been added to {system} in play. Those in its prep are changed there.")
    game.timetable.timers = kept
    return f"drops the added schedules of {_name(game, system)}"


def set_link(game: GameState, request: LinkRequest) -> None:
    a, b = system_named(game, request.a), system_named(game, request.b)
    if not game.atlas.joins(a, b):
        raise ValueError(f"No link joins {a} and {b}. {a} is linked to: {', '.join(game.atlas.neighbours(a))}.")
    link = link_id(a, b)
    if not request.down and link not in game.ledger.cut and link in game.timetable.closed_links():
        raise ValueError(f"The link between {a} and {b} is not cut. It is down by its schedule.")
    game.ledger.cut[:] = sorted({*game.ledger.cut, link} if request.down else set(game.ledger.cut) - {link})
    game.note(a, Events.gm, f"The GM {'cuts' if request.down else 'restores'} the link to {_name(game, b)}.")
    game.rescheduled()
