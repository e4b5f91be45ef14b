"""Short ways to do in a test what a player does in the workshop."""

from tests.cp2020.arena import said

RICH = {"money": 100_000}


def library(seat):
    return {copy.id: copy for copy in seat.sheet.library}


def rows(seat):
    return {row.label: row.value for section in seat.view.sheet for row in section.rows}


def last(seat, kind):
    return said(seat, kind).splitlines()[-1]


def write(seat, name, draft):
    """Designs a program, writes it with a great roll, and loads it."""
    seat.order(f"{draft}; set name {name}; write")
    seat.fix(10, 10, about="write")
    seat.table.jump("30d")
    if seat.runner.fixes:
        seat.table.gm("fix clear", runner=seat.id)
    seat.order(f"load {name}")


def buggy(like, *bugs, hidden=False, **changes):
    """A campaign's `programs`, with one called Dodgy."""
    return {"dodgy": {"like": like, "aka": [], "hidden_bugs" if hidden else "bugs": list(bugs), **changes}}
