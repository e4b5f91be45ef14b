"""The GM's changes to the pop-ups and the links. Each raises ValueError, having changed nothing.

`by` is who makes one in the GM's place, such as "The trigger raid". That is no deed, and so is not in the history.
"""

from collections.abc import Callable, Iterable
from copy import deepcopy

from netd.core.events import Events
from netd.core.graph import link_id
from netd.core.names import slug, suggest
from netd.core.prep import World
from netd.core.schedules import mid_sentence
from netd.core.shapes import read
from netd.core.times import duration_in_words, read_duration, read_moment
from netd.core.timing import Window
from netd.keeper import history
from netd.keeper.game_state import GameState
from netd.keeper.timetable import Opening, Timer
from netwire.v1.gm_pb2 import LinkRequest, PopupRequest

_OVER = "That window is over already."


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


def closing_warnings(game: GameState, world: World, added: Iterable[Timer] = ()) -> list[str]:
    """Of the systems that are online, and that this world's schedules, or these further ones, would close at once."""
    timetable, now = deepcopy(game.timetable), game.now
    timetable.adopt(world, now)
    for timer in added:
        timetable.add(timer, world, now)
        if timer.next is None:
            raise ValueError(_OVER)
    timetable.run(world, now)
    warnings = []
    for system in sorted({*timetable.offline(world)} - {*game.ledger.offline, *world.gone}):
        if game.world.has(system):
            inside = sorted(each.name for each in game.ledger.runners.values() if system in each.line)
            who = f"That cuts off {' and '.join(inside)}." if inside else "Nobody is inside."
            warnings.append(f"{_name(game, system)} is online, and this closes it now, until its next window. {who}")
    return warnings


def popup_warnings(game: GameState, request: PopupRequest) -> list[str]:
    if request.action != PopupRequest.ADD or not request.length:
        return []
    try:
        return closing_warnings(game, game.world, [_timer(game, system_named(game, request.system), request)])
    except ValueError:
        if request.dry_run:
            raise
        return []


def set_popup(game: GameState, request: PopupRequest, is_lost: Callable[[str], bool], by: str = "") -> None:
    """Closing a system whose node is lost writes it off: the clock goes on without it until it is opened again."""
    system = system_named(game, request.system)
    length = read_duration(request.length) if request.length else None
    if length == 0 or (length is None and request.action in (PopupRequest.EXTEND, PopupRequest.ADD)):
        raise ValueError("Say for how long, such as 90s.")
    match request.action:
        case PopupRequest.OPEN:
            deed = _open(game, system, length)
            game.ledger.written_off[:] = [each for each in game.ledger.written_off if by or each != system]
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
    _done(game, game.world.city(system), deed, by)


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
    return f"opens {_name(game, system)}{f' for {duration_in_words(length)}' if length else ''}"


def _close(game: GameState, system: str) -> str:
    game.timetable.close(system)
    if system not in game.timetable.popups(game.world):
        game.timetable.shut.append(system)
    return f"closes {_name(game, system)}"


def _extend(game: GameState, system: str, length: int) -> str:
    openings = [each for each in game.timetable.openings if each.target == system and each.until is not None]
    if not openings:
        raise ValueError(f"{system} has no open window to extend. Only a pop-up that is open for a set time has one.")
    for opening in openings:
        opening.until = (opening.until or 0) + length
    return f"keeps {_name(game, system)} open {duration_in_words(length)} longer"


def _timer(game: GameState, system: str, request: PopupRequest) -> Timer:
    written = {"cron": request.cron, "at": request.at, "zone": request.zone, "lasts": request.length}
    if request.at and not request.zone:
        written["at"] = str(read_moment(request.at, game.world.date(game.ledger.turn)))
    window = read(Window, {key: value for key, value in written.items() if value})
    return Timer(kind="popup", target=system, schedule=window, by_hand=True)


def _add(game: GameState, system: str, request: PopupRequest) -> str:
    timer = _timer(game, system, request)
    if all(timer.id != each.id for each in game.timetable.timers):
        game.timetable.add(timer, game.world, game.now)
        if timer.next is None:
            game.timetable.timers.pop()
            raise ValueError(_OVER)
    return f"schedules {_name(game, system)} to open {mid_sentence(timer.schedule)}"


def _remove(game: GameState, system: str) -> str:
    kept = [each for each in game.timetable.timers if not (each.by_hand and each.target == system)]
    if len(kept) == len(game.timetable.timers):
        raise ValueError(
            f"No schedule has been added to {system} in play. To change one that is in its prep, edit the prep."
        )
    game.timetable.timers = kept
    return f"drops the added schedules of {_name(game, system)}"


def set_link(game: GameState, request: LinkRequest, by: str = "") -> None:
    a, b = system_named(game, request.a), system_named(game, request.b)
    if not game.atlas.joins(a, b):
        raise ValueError(f"No link joins {a} and {b}. {a} is linked to: {', '.join(game.atlas.neighbours(a))}.")
    link, ends = link_id(a, b), f"{_name(game, a)} and {_name(game, b)}"
    if not request.down and link not in game.ledger.cut and link in game.timetable.closed_links():
        raise ValueError(f"The link between {ends} is not cut. It is down by its schedule.")
    game.ledger.cut[:] = sorted({*game.ledger.cut, link} if request.down else set(game.ledger.cut) - {link})
    _done(game, a, f"{'cuts' if request.down else 'restores'} the link between {ends}", by)


def _done(game: GameState, node: str, deed: str, by: str) -> None:
    if not by:
        history.record(game, f"The GM {deed}.")
    game.note(node, Events.gm, f"{by or 'The GM'} {deed}.")
    game.rescheduled()
