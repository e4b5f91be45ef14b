"""Conditions: what each kind is called, what it prevents, and what ends it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from netd.core.orders import Refused
from netd.rules.cp2020.model import hooks
from netd.rules.cp2020.model.programs import Condition
from netd.rules.cp2020.model.state import Hacker, Here

Ending = Literal["run", "reboot", "repair", "time"]
HELPLESS = ("move", "menu", "log-off")


@dataclass(frozen=True)
class Kind:
    label: str  # follows "You are"
    bars: tuple[str, ...] = ()  # move, menu, log-off, jack-in, sight; for a program, run
    ends: Ending = "run"  # if its time has not run out first
    killable: bool = False  # it is a program, and anti-IC removes it
    secret: bool = False  # left off the sheet


KINDS = {
    # People.
    "frozen": Kind("frozen", (*HELPLESS, "run")),
    "stunned": Kind("stunned", HELPLESS),
    "seizing": Kind("in a seizure", HELPLESS),
    "terrified": Kind("fleeing in terror", HELPLESS),
    "reeling": Kind("reeling", HELPLESS),
    "held": Kind("stuck fast", ("move",)),
    "pinned": Kind("being located", secret=True),
    "barred": Kind("locked into the Net", ("log-off",)),
    "spazzed": Kind("twitching, at half REF"),
    "dazzled": Kind("blinded", ("sight",)),
    "dazed": Kind("dazed", ends="time"),
    "draining": Kind("losing your mind", killable=True),
    "choking": Kind("choking"),
    "falling": Kind("falling without end"),
    "nauseous": Kind("nauseous", ends="time"),
    "unconscious": Kind("unconscious", (*HELPLESS, "jack-in"), "time"),
    "breathless": Kind("not breathing", ends="time"),
    "dying": Kind("dying", ends="time"),
    # Decks.
    "looped": Kind("caught in a loop", ("menu", "log-off")),
    "haywire": Kind("launching programs at random", ("menu", "log-off")),
    "scrambled": Kind("steering at random", killable=True),
    "wrong-footed": Kind("wrong-footed"),
    "skidding": Kind("on rocket skates", ("move",), killable=True),
    "tangled": Kind("tangled until you reboot", ("move",), "reboot"),
    "dragged": Kind("an action short", ends="reboot"),
    "eroding": Kind("losing memory", ends="reboot"),
    "bad-memory": Kind("short of 1 MU until you reboot", ends="reboot"),
    "plundered": Kind("being robbed", killable=True),
    "fallen": Kind("beside a program that may re-rezz", secret=True),
    "branded": Kind("wearing an advert"),
    "lodged": Kind("carrying a parasite", ends="time"),
    "tagged": Kind("easy to trace", ends="reboot", secret=True),
    "locked-out": Kind("waiting for the deck to restart", ends="time"),
    "blind": Kind("blind", ("sight",), "repair"),
    "burnt-out": Kind("without an interface chip", ("jack-in",), "repair"),
    "fouled": Kind("at a deck that needs cleaning", ("jack-in",), "repair"),
    "ruined": Kind("without a working deck", ("jack-in",), "repair"),
    # Programs.
    "disabled": Kind("disabled", ("run",), "time"),
    "unpacking": Kind("unpacking", ("run",)),
    "useless": Kind("corrupted beyond use", ("run",), "time"),
    "flaky": Kind("corrupted", ends="time"),
    "misled": Kind("on a false trail", ("sight",)),
    "leashed": Kind("leashed", ("move",)),
    "muzzled": Kind("muzzled"),
    "passed-on": Kind("carrying a hot potato"),
    "away": Kind("away", ("run",), "time"),
    "overwritten": Kind("overwritten", ("run",), "time"),
    # Systems and their parts.
    "down": Kind("down"),
    "rotting": Kind("losing a memory a turn"),
    "haunted": Kind("plagued by gremlins"),
    "patrolled": Kind("patrolled by NetWatch", ends="time"),
    "reported": Kind("about to be raided", ends="time"),
}


class Holder(Protocol):
    conditions: list[Condition]


# What a condition does at the start of each turn.
each_turn: hooks.Table[str, Callable[[Here, Hacker, Condition], None]] = hooks.Table()
each_system_turn: hooks.Table[str, Callable[[Here, Condition], None]] = hooks.Table()


def kind_of(condition: Condition) -> Kind:
    return KINDS.get(condition.kind) or Kind(condition.kind)


def get(holder: Holder, kind: str) -> Condition | None:
    for condition in holder.conditions:
        if condition.kind == kind:
            return condition
    return None


def count(holder: Holder, *kinds: str) -> int:
    return sum(each.kind in kinds for each in holder.conditions) if holder.conditions else 0


def add(
    here: Here, holder: Holder, kind: str, turns: int | None = None, *, power: int = 0, source: str = "", note: str = ""
) -> Condition:
    """Lasts for the rest of this turn and so many more. It stands beside any of the same kind."""
    until = None if turns is None else here.turn + turns
    condition = Condition(kind=kind, until=until, since=here.turn, power=power, source=source, note=note)
    holder.conditions.append(condition)
    return condition


def remove(holder: Holder, *kinds: str) -> None:
    holder.conditions = [each for each in holder.conditions if each.kind not in kinds]


def discard(holder: Holder, condition: Condition) -> None:
    holder.conditions = [each for each in holder.conditions if each is not condition]


def end(holder: Holder, ending: Ending) -> None:
    holder.conditions = [each for each in holder.conditions if kind_of(each).ends != ending]


def expire(holder: Holder, turn: int) -> list[Condition]:
    """Removes and returns those whose last turn was this one or an earlier one."""
    over = [each for each in holder.conditions if each.until is not None and each.until <= turn]
    for each in over:
        discard(holder, each)
    return over


def barring(holder: Holder, what: str) -> str:
    """The label of a condition that prevents this, if there is one."""
    for condition in holder.conditions:
        if what in (kind := kind_of(condition)).bars:
            return kind.label
    return ""


def barring_log_off(here: Here, holder: Holder) -> str:
    held = here.settings.holds_bar_log_off and get(holder, "held")
    return KINDS["held"].label if held else barring(holder, "log-off")


def helpless(holder: Holder) -> bool:
    return bool(holder.conditions) and all(barring(holder, what) for what in HELPLESS)


def require(runner: Hacker, *abilities: str, online: bool | None = True) -> None:
    """Refuses an order unless the runner is able. `online` says if they must be jacked in, out, or (None) either."""
    if runner.sheet.dead:
        raise Refused(f"{runner.name} is {runner.sheet.fate or 'dead'}.")
    if online is not None and online != runner.jacked_in:
        raise Refused("You are not jacked in." if online else "You cannot do that while you are jacked in.")
    for what in abilities:
        if label := barring(runner.sheet, what):
            raise Refused(f"You are {label}.")
