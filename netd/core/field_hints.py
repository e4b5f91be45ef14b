"""What a shape says of its fields for the GM's forms, beyond their types. None of it changes how they are read.

A field's help is the string on the line after it, or its pydantic description. "Memory (MU): How much it holds." gives
a label too; otherwise the label is the key in words. Its control follows from its type.

`InPlay[int]` keeps a field off the forms, and `Prose` gives it several lines. A `SystemId`, a `FortId`, a `ProgramId`
and the like, from `shapes`, is picked from a list, and renaming and removing follow it. To narrow that list, write
`Annotated[ProgramId, Only("wall")]`. For a list of the game's own, use `Refers` and `RuleSet.vocabularies`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, TypeVar

T = TypeVar("T")


class Refers:
    """It names something on one of these lists: a kind of subject such as "fort", or one of the rule set's own.

    A renaming changes it, and a removal takes it out. With `open`, it may hold other names too. With
    `after`, only what follows that prefix is such a name.
    """

    def __init__(self, *lists: str, open: bool = False, after: str = "") -> None:
        self.lists, self.open, self.after = lists, open, after


class Only:
    """The sorts of thing on that list that will do, such as the kinds of program."""

    def __init__(self, *sorts: str) -> None:
        self.sorts = sorts


class Called:
    """What to call those of its choices that are not words already."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels


@dataclass(frozen=True)
class Shown:
    control: str  # the name of a Field.Control


class Hint(Enum):
    IN_PLAY = "play keeps it, so forms leave it out"
    ESSENTIAL = "taking it out would change what its holder means, so a removal takes out the holder"


InPlay = Annotated[T, Hint.IN_PLAY]
Prose = Annotated[str, Shown("LONG_TEXT")]
