"""Tiny cp2020 campaigns for tests, and the way that a test declares which catalogue entries it plays."""

from types import SimpleNamespace

import pytest

from netd.rules.cp2020 import RULES
from tests.table import Seat

# The runner arrives at a3. The gate is b3, the program `x` is at f3, and the ledger is in memory 1 at d2.
VAULT = """\
#######
#.1.C.#
=...x.#
#r.T..#
#######
"""

# With no walls, a fort claims its whole subgrid: the runner arrives at a2, in sight of `x` at h2.
YARD = """\
.1r.....C.
@......x..
.vT.......
"""


def campaign(deck=(), ice=None, *, fort=None, runner=None, legend=None, **top):
    """Edger at home in Night City, with a deck of 40 MU, and the fort `fort` one square from the LDL."""
    drawing = (fort or {}).get("map", YARD)
    marks = {"x": ice or {}, "r": {"remote": "door"}, "v": {}} | (legend or {})
    edger = {
        "home": "night-city",
        "money": 5000,
        "stats": {"int": 8, "ref": 8, "cool": 8, "body": 10, "tech": 5},
        "skills": {"interface": 5, "programming": 5},
        "deck": {"mu": 40, "wall": 2, "programs": list(deck)},
    } | (runner or {})
    files = [{"name": "Ledger", "text": "Profit: 10,000"}]
    world = {
        "ldls": {
            "night-city": {"at": [4, 7], "security": 2, "trace": 2, "square": "h8"},
            "havana": {"at": [6, 6], "security": 2, "trace": 3},
            "rio": {"at": [8, 3], "security": 2, "trace": 2},
        },
        "forts": {
            "fort": {"city": "night-city", "square": "h9", "map": drawing, "files": files}
            | {"legend": {char: mark for char, mark in marks.items() if char in drawing}}
            | (fort or {})
        },
        "runners": {"edger": edger},
    }
    return world | {key: world.get(key, {}) | value if isinstance(value, dict) else value for key, value in top.items()}


def plays(*entries):
    """Declares that a test plays these entries and asserts the particular effect of each.

    Options and bugs are written `option:speed` and `bug:slow`.
    """

    def declare(test):
        test.plays = entries
        return test

    return declare


def plays_each(names, rows, kind=""):
    """Parametrizes a test. The first value of each row is the entry that it plays, or with `kind` the option or bug."""

    def declare(test):
        entries = [row if isinstance(row, str) else row[0] for row in rows]
        test.plays_each = (names.split(",")[0], [f"{kind}:{each}" if kind else each for each in entries])
        return pytest.mark.parametrize(names, rows)(test)

    return declare


def said(seat, *kinds):
    """The text of all that a runner has been told, or of these kinds of event."""
    return "\n".join(event.text for event in seat.events(*kinds))


def logged(seat, *kinds):
    """The same for the GM."""
    return "\n".join(event.text for event in seat.table.log(*kinds))


def told(seat, kind):
    """As `net.fields`, but for the events that this runner has been told of."""
    read = RULES.events.kinds()[kind].read
    return [SimpleNamespace(**read(event), runner=event.runner, node=event.node) for event in seat.events(kind)]


def rolls(reader, about=""):
    """The parts of each roll with this in its reason, as a seat has seen them, or given the Net as the GM has."""
    events = reader.events("roll") if isinstance(reader, Seat) else reader.log("roll")
    return [{part.label: part.value for part in event.roll.parts} for event in events if about in event.text]


def rolled(reader, parts, about=""):
    """Whether one of those rolls has all these parts, with or without others."""
    return any(parts.items() <= each.items() for each in rolls(reader, about))


def labels(reader):
    """The names of all the parts that any roll has had."""
    return {label for each in rolls(reader) for label in each}


def state(holder):
    """The conditions of a sheet, a program or a system: each kind, with the turns that it was given for."""
    return {each.kind: each.until and each.until - each.since for each in holder.conditions}


def held(seat):
    """The programs in the deck, by id."""
    return {copy.id: copy for copy in seat.sheet.deck.programs}


def fort(seat):
    return seat.table.site("fort")


def joined(edger, order="jack-in", dice=()):
    """The seat of the runner `rook`, who has given this order in a turn that Edger spent waiting."""
    rook = edger.table.player("rook")
    rook.order(order, dice)
    edger.order("wait")
    return rook


def _contest(seat, order, own, theirs, amounts):
    seat.table.fix(seat.at, theirs, about="(")  # every contest has its kind in brackets
    seat.fix(own, about="(")
    if amounts:
        seat.fix(*amounts, about="'s")
    return seat.order(order)


def win(seat, order, *amounts):
    """Gives an order whose contest is a 10 against a 1. `amounts` are the dice of its damage, duration and noise."""
    return _contest(seat, order, 10, 1, amounts)


def lose(seat, order, *amounts):
    return _contest(seat, order, 1, 10, amounts)
