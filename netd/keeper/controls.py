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
from netd.keeper.book import Book
from netd.keeper.pacing import PACES
from netd.keeper.timetable import Opening, Timer
from netwire.v1.gm_pb2 import ClockRequest, LinkRequest, PopupRequest

_FASTEST_TURN_S = 0.01


def system_named(book: Book, name: str) -> str:
    """The id of the system with this id or name."""
    world = book.world
    ids = [each for each in (*world.ldls, *world.forts) if each not in world.gone]
    named = {slug(world.listing(each).name): each for each in ids} | {each: each for each in ids}
    if slug(name) not in named:
        raise ValueError(f"There is no system '{name}'.{suggest(slug(name), ids)}")
    return named[slug(name)]


def set_clock(book: Book, request: ClockRequest) -> None:
    ledger, tempo = book.ledger, book.desk.tempo
    if request.HasField("pace") and slug(request.pace) not in PACES:
        raise ValueError(f"There is no pace '{request.pace}'. Choose from {', '.join(PACES)}.")
    if request.HasField("turn_s") and not _FASTEST_TURN_S <= round(request.turn_s, 6) <= limits.WAIT_TURNS:
        raise ValueError(f"A live turn lasts from {_FASTEST_TURN_S} seconds to a day.")
    if not 0 <= request.timer_s <= limits.WAIT_TURNS or request.ration > limits.DURATION_S:
        raise ValueError("The turn timer runs for a day at most, and a ration for 100 years.")
    advance = read_duration(request.advance) if request.advance else 0
    jump = _read_jump(book, request.jump) if request.jump else 0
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


def _read_jump(book: Book, text: str) -> int:
    if inside := sorted(each.name for each in book.ledger.runners.values() if each.jacked_in):
        raise ValueError(f"The clock cannot jump while anyone is jacked in: {', '.join(inside)}. Advance it instead.")
    now = book.world.date(book.ledger.turn)
    if (turns := int((read_moment(text, now) - now).total_seconds())) < 1:
        raise ValueError(f"It is {now} already, and the clock only jumps forward.")
    return turns


def set_popup(book: Book, request: PopupRequest, is_lost: Callable[[str], bool]) -> None:
    """Closing a system whose node is lost writes it off: the clock goes on without it until it is opened again."""
    system = system_named(book, request.system)
    length = read_duration(request.length) if request.length else None
    if length == 0 or (length is None and request.action in (PopupRequest.EXTEND, PopupRequest.ADD)):
        raise ValueError("Say for how long, such as 90s.")
    match request.action:
        case PopupRequest.OPEN:
            deed = _open(book, system, length)
            book.ledger.written_off[:] = [each for each in book.ledger.written_off if each != system]
        case PopupRequest.CLOSE:
            deed = _close(book, system)
            if is_lost(system) and system not in book.ledger.written_off:
                book.ledger.written_off.append(system)
        case PopupRequest.EXTEND:
            deed = _extend(book, system, length or 0)
        case PopupRequest.ADD:
            deed = _add(book, system, request)
        case PopupRequest.REMOVE:
            deed = _remove(book, system)
        case _:
            raise ValueError("There is no such action.")
    book.note(book.world.city(system), Events.gm, f"The GM {deed}.")
    book.rescheduled()


def _name(book: Book, system: str) -> str:
    return book.world.listing(system).name


def _open(book: Book, system: str, length: int | None) -> str:
    timetable, city = book.timetable, book.world.city(system)
    if city != system and city in timetable.offline(book.world):
        raise ValueError(f"{system} is on the grid of {city}, which is offline. Open that first.")
    if system not in timetable.popups(book.world):
        raise ValueError(f"{system} is not a pop-up, and is online already. Close it first, or add a schedule.")
    timetable.close(system)
    if system in timetable.shut and length is None:
        timetable.shut.remove(system)
    else:
        timetable.openings.append(Opening(target=system, until=length and book.ledger.turn + length))
    return f"opens {_name(book, system)}{f' for {show_duration(length)}' if length else ''}"


def _close(book: Book, system: str) -> str:
    book.timetable.close(system)
    if system not in book.timetable.popups(book.world):
        book.timetable.shut.append(system)
    return f"closes {_name(book, system)}"


def _extend(book: Book, system: str, length: int) -> str:
    openings = [each for each in book.timetable.openings if each.target == system and each.until is not None]
    if not openings:
        raise ValueError(f"{system} has no open window to extend.")
    for opening in openings:
        opening.until = (opening.until or 0) + length
    return f"keeps {_name(book, system)} open {show_duration(length)} longer"


def _add(book: Book, system: str, request: PopupRequest) -> str:
    written = {"cron": request.cron, "at": request.at, "zone": request.zone, "lasts": request.length}
    if request.at and not request.zone:
        written["at"] = str(read_moment(request.at, book.world.date(book.ledger.turn)))
    window = read(Window, {key: value for key, value in written.items() if value})
    timer = Timer(kind="popup", target=system, schedule=window, by_hand=True)
    if all(timer.id != each.id for each in book.timetable.timers):
        book.timetable.add(timer, book.world, book.now)
        if timer.next is None:
            book.timetable.timers.pop()
            raise ValueError("That window is over already.")
    return f"schedules {_name(book, system)} {describe_schedule(window)}"


def _remove(book: Book, system: str) -> str:
    kept = [each for each in book.timetable.timers if not (each.by_hand and each.target == system)]
    if len(kept) == len(book.timetable.timers):
        raise ValueError(f"No schedule has been added to {system} in play. Those in its prep are changed there.")
    book.timetable.timers = kept
    return f"drops the added schedules of {_name(book, system)}"


def set_link(book: Book, request: LinkRequest) -> None:
    a, b = system_named(book, request.a), system_named(book, request.b)
    if not book.atlas.links.has_edge(a, b):
        raise ValueError(f"No link joins {a} and {b}. {a} is linked to: {', '.join(book.atlas.links[a])}.")
    link = link_id(a, b)
    if not request.down and link not in book.ledger.cut and link in book.timetable.closed_links():
        raise ValueError(f"The link between {a} and {b} is not cut. It is down by its schedule.")
    book.ledger.cut[:] = sorted({*book.ledger.cut, link} if request.down else set(book.ledger.cut) - {link})
    book.note(a, Events.gm, f"The GM {'cuts' if request.down else 'restores'} the link to {_name(book, b)}.")
    book.rescheduled()
