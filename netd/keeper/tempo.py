"""The GM's changes to the clock. A request that is refused raises ValueError, having changed nothing."""

from netd.core import limits
from netd.core.names import slug, suggest
from netd.core.times import duration_in_words, read_duration, read_moment
from netd.keeper import absences, history, pacing
from netd.keeper.game_state import GameState
from netwire.gm_lines import Line
from netwire.v1.gm_pb2 import ClockRequest

_FASTEST_TURN_S = 0.01


def set_clock(game: GameState, request: ClockRequest, absent: str) -> None:
    """`absent` is the id of the runner whom the request marks as away, if there is one."""
    _check(request)
    if absent in game.rivals:
        raise ValueError(f"Nobody waits for an NPC on an errand. To call it off, give: errand stop {absent}")
    opened = _read_open(game, list(request.open))
    advance_to = _read_advance(game, request.advance) if request.advance else 0
    jump_to = _read_jump(game, request.jump) if request.jump else 0
    if max(advance_to, jump_to) > limits.DURATION_S:
        raise ValueError("A campaign's calendar ends 100 years after its start.")
    tempo = game.settings.tempo
    if request.stop:
        stop_advance(game)
    if request.HasField("pace") or request.resume:
        _set_pace(game, slug(request.pace) or tempo.resumes or ("table" if tempo.pace == "paused" else tempo.pace))
    _set_figures(game, request)
    if request.open:
        tempo.downtime.open[:] = opened
    if absent:
        absences.mark_away(game, absent)
    if max(advance_to, jump_to) > game.ledger.turn:
        _move_on(game, advance_to, jump_to)


def request_in(line: Line) -> ClockRequest:
    """For one of the GM's lines that begin with "clock"."""
    slots = line.slots
    match line.form.name:
        case "clock advance":
            return ClockRequest(advance=slots["WHEN"])
        case "clock jump":
            return ClockRequest(jump=slots["WHEN"])
        case "clock pace":
            return ClockRequest(pace=slots["PACE"])
        case "clock away":
            try:
                return ClockRequest(away_s=0 if slug(slots["WHO"]) == "off" else read_duration(slots["WHO"]))
            except ValueError:
                return ClockRequest(away=slots["WHO"])
    return ClockRequest(resume=True)


def _check(request: ClockRequest) -> None:
    if request.HasField("pace") and slug(request.pace) not in pacing.PACES:
        raise ValueError(f"There is no pace '{request.pace}'. Choose from {', '.join(pacing.PACES)}.")
    if request.HasField("turn_s") and not _FASTEST_TURN_S <= round(request.turn_s, 6) <= limits.WAIT_TURNS:
        raise ValueError(f"A live turn lasts from {_FASTEST_TURN_S} seconds to a day.")
    if not 0 <= request.timer_s <= limits.WAIT_TURNS or request.ration > limits.DURATION_S:
        raise ValueError("The turn timer can be a day at most, and a ration of turns 100 years at most.")
    if not 0 <= request.away_s <= limits.WAIT_TURNS:
        raise ValueError("The away time is a day at most.")
    if request.HasField("rate") and not 0 < request.rate <= limits.DOWNTIME_RATE:
        raise ValueError(f"The rate must be above 0, and {limits.DOWNTIME_RATE:,} at most. At 1, a day takes a day.")


def _set_pace(game: GameState, pace: str) -> None:
    settings, tempo = game.settings, game.settings.tempo
    if pace == "paused":
        stop_advance(game)
        if tempo.pace != "paused":
            tempo.resumes, settings.paused_at = tempo.pace, game.ledger.turn
    else:
        if tempo.resumes and tempo.HasField("stop_at"):  # an advance in the pause has used up none of the ration
            tempo.stop_at += game.ledger.turn - settings.paused_at
        if tempo.pace != "downtime" or settings.held:
            game.set_calendar()
        tempo.resumes, settings.held = "", False
    tempo.pace = pace


def _set_figures(game: GameState, request: ClockRequest) -> None:
    settings, tempo = game.settings, game.settings.tempo
    if request.HasField("rate"):
        game.set_calendar(game.calendar_turn() if tempo.pace == "downtime" else None)
    away = tempo.downtime if "downtime" in (tempo.pace, tempo.resumes) else tempo
    owners = {"turn_s": tempo, "timer_s": tempo, "ask_lethal": tempo, "away_s": away}
    for name, owner in (owners | {"rate": tempo.downtime, "lethal": tempo.downtime}).items():
        if request.HasField(name):
            setattr(owner, name, getattr(request, name))
    if request.HasField("ration"):
        tempo.stop_at, settings.paused_at, settings.held = game.ledger.turn + request.ration, game.ledger.turn, False
        if request.ration < 0:
            tempo.ClearField("stop_at")
        game.set_calendar()


def _move_on(game: GameState, advance_to: int, jump_to: int) -> None:
    ledger, last = game.ledger, max(advance_to, jump_to)
    length, until = duration_in_words(last - ledger.turn), game.world.date(last)
    history.record(game, f"The GM {'jumps' if jump_to else 'advances'} the clock by {length}, to {until}.")
    if not pacing.is_advancing(game):
        ledger.advance_from = ledger.turn
    ledger.advance_to, game.settings.held = advance_to or ledger.advance_to, False
    if jump_to:
        ledger.jump_to, ledger.jump_beats = jump_to, limits.JUMP_BEATS
        for name, runner in sorted(ledger.runners.items()):  # so that one who meets danger on the way is got out
            if runner.jacked_in and name not in ledger.away and name not in game.rivals:
                absences.mark_away(game, name)
                ledger.away[name].by_jump = True
    game.set_calendar(last)


def stop_advance(game: GameState) -> None:
    if pacing.is_advancing(game):
        game.ledger.advance_to, game.ledger.jump_to, game.dirty = 0, 0, True
        game.set_calendar()


def _read_open(game: GameState, names: list[str]) -> list[str]:
    if not names or "all" in map(slug, names):
        return []
    world, gone = game.world, set(game.world.gone)
    systems = [each for each in (*world.ldls, *world.forts) if each not in gone]
    owners = {slug(world.forts[each].owner) for each in systems if each in world.forts} - {""}
    known = {slug(world.listing(each).name): each for each in systems} | {each: each for each in (*owners, *systems)}
    for name in names:
        if slug(name) not in known:
            raise ValueError(f"There is no city, owner or fort '{name}'.{suggest(slug(name), known)}")
    return list(dict.fromkeys(known[slug(name)] for name in names))


def _read_advance(game: GameState, text: str) -> int:
    """The turn that it ends in."""
    ledger, world = game.ledger, game.world
    try:
        return max(ledger.turn, ledger.advance_to) + read_duration(text)
    except ValueError as error:
        if "100 years" in str(error):
            raise
    popups = [each for each in game.timetable.timers if each.kind == "popup"]
    if timers := [each for each in popups if slug(text) in (each.target, slug(world.listing(each.target).name))]:
        if not (turns := [each.next for each in timers if each.next is not None and not each.wall_clock]):
            raise ValueError(f"{text} has no window to come on the campaign's calendar.")
        return min(turns)
    if world.has(slug(text)):
        raise ValueError(f"{text} has no schedule, so there is no window to advance to.")
    if not any(character.isdecimal() for character in text):
        hint = suggest(slug(text), [each.target for each in popups])
        raise ValueError(f"'{text}' is not a length of time like 90s, a time like 22:30, or a pop-up.{hint}")
    return _read_later(game, text, "moves")


def _read_jump(game: GameState, text: str) -> int:
    runners, away = game.ledger.runners, game.ledger.away
    if held := [
        f"{each.name} is {game.exposed(each)}"
        for name, each in sorted(runners.items())
        if game.exposed(each) and name not in away and name not in game.rivals
    ]:
        raise ValueError(f"The clock cannot jump while {' and '.join(held)}. Mark them as away, or advance it instead.")
    return _read_later(game, text, "jumps")


def _read_later(game: GameState, text: str, verb: str) -> int:
    now = game.world.date(game.ledger.turn)
    if (turns := int((read_moment(text, now) - now).total_seconds())) < 1:
        raise ValueError(f"It is {now} already, and the clock only {verb} forward.")
    return game.ledger.turn + turns
