"""Carrying out lines. The story does those that are in `ACTS`, and hands any other to the keeper."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from netd.story.names import SLOT_KINDS
from netd.story.state import Facts
from netd.story.story import Order, Story
from netwire import gm_lines
from netwire.gm_lines import Line

Act = Callable[[Story, Order], None]

ACTS: dict[str, Act] = {}  # by the name of the form
BLANKS = ("runner", "system", "file", "owner")
BLANK = re.compile(rf"\{{({'|'.join(BLANKS)})\}}", re.IGNORECASE)


def act(*forms: str) -> Callable[[Act], Act]:
    """An act raises ValueError, having changed nothing, if it cannot be done."""

    def register(function: Act) -> Act:
        ACTS.update(dict.fromkeys(forms, function))
        return function

    return register


def named(story: Story, order: Order, slot: str) -> str:
    """The id of what one slot of the line names. Raises ValueError."""
    return story.names.find(SLOT_KINDS[slot], order.line.slots[slot])


def blanks(line: Line) -> list[str]:
    return [name.lower() for text in line.slots.values() for name in BLANK.findall(text)]


def names_files(line: Line) -> bool:
    return any("{file}" in line.slots.get(slot, "").casefold() for slot in gm_lines.PROSE)


def fill(story: Story, line: Line, facts: Facts) -> Line:
    """Puts values for the blanks, in one pass: a name in prose, and elsewhere an id. A blank with no value stays.

    A node reads its order again, so if it would take a name for a part of the order, the line gets ids throughout.
    """

    def filled(prose: tuple[str, ...]) -> Line:
        def value(slot: str, blank: re.Match[str]) -> str:
            if not (thing := facts.get(kind := blank[1].lower())):
                return blank[0]
            return " ".join(story.names.of(kind, thing).split()) if slot in prose else thing

        slots = {slot: BLANK.sub(partial(value, slot), text) for slot, text in line.slots.items()}
        return Line(line.form, slots)

    with suppress(ValueError):
        if gm_lines.parse(str(with_names := filled(gm_lines.PROSE))) == with_names:
            return with_names
    return filled(())


def in_prose(story: Story, text: str, facts: Facts) -> str:
    """Puts names for the blanks of a text that is no line. One with no value becomes "the runner", or the like."""

    def value(blank: re.Match[str]) -> str:
        kind = blank[1].lower()
        return story.names.of(kind, facts[kind]) if kind in facts else f"the {kind}"

    return BLANK.sub(value, text)


def carry_out(story: Story, order: Order) -> None:
    """Raises ValueError."""
    if order.line.form.name in ACTS:
        ACTS[order.line.form.name](story, order)
    else:
        story.outbox.append(order)
