"""A fort's prep as it was written, for the map editors: keys in any letter case, shorthands, and mistakes."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from netd.core.names import slug, spelt, suggest
from netwire.v1.prep_pb2 import Piece

Path = Sequence[str]


def get(written: Any, *path: str) -> Any:
    """None if it is not there."""
    for key in path:
        written = written.get(spelt(written, key)) if isinstance(written, dict) else None
    return written


def text(written: Any, *path: str) -> str:
    found = get(written, *path)
    return found if isinstance(found, str) else ""


def items(written: Any, *path: str) -> list[Any]:
    """A list of one needs no brackets, and nor do words with commas between."""
    found = get(written, *path) or []
    if isinstance(found, str):
        return [word.strip() for word in found.split(",") if word.strip()]
    return found if isinstance(found, list) else [found]


def entries(written: Any, *path: str) -> dict[str, Any]:
    found = get(written, *path)
    return found if isinstance(found, dict) else {}


def put(written: dict[str, Any], path: Path, value: Any) -> None:
    """Makes whatever leads there. An empty list or table is left out."""
    for key in path[:-1]:
        if not isinstance(get(written, key), dict):
            written[spelt(written, key)] = {}
        written = get(written, key)
    if value in ([], {}, None):
        written.pop(spelt(written, path[-1]), None)
    else:
        written[spelt(written, path[-1])] = value


def unused(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else "Door 2", "Door 3" and so on."""
    used = {slug(each) for each in taken}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in numbered if slug(each) not in used)


def parts(*paths: Path) -> list[Piece.Part]:
    return [Piece.Part(path=path) for path in paths]


def no_brush(brush: str, known: Iterable[str]) -> ValueError:
    return ValueError(f"There is no brush '{brush[:40]}'.{suggest(brush, known)}")
