"""Which file is which: its id among others, and the origin that all its copies remember."""

from collections.abc import Iterable
from itertools import chain, count

from netd.core import limits
from netd.core.here import AnyHere
from netd.core.options import Choice
from netd.core.prep import File


def free_id(file: File, beside: Iterable[File]) -> str:
    """The file's id, with a number on it if one of the others has that."""
    taken, stem = {each.id for each in beside}, file.id[: limits.NAME_CHARS - 8].strip("-")
    return next(name for name in chain([file.id], (f"{stem}-{number}" for number in count(2))) if name not in taken)


def add(files: list[File], file: File) -> File:
    """Puts a file among others, under an id of its own."""
    file.id = free_id(file, files)
    files.append(file)
    return file


def has_twin(files: Iterable[File], file: File) -> bool:
    """Whether one of these is the same secret, and says the same."""
    return any((each.origin, each.text, each.lock) == (file.origin, file.text, file.lock) for each in files)


def origin(system: str, file: str) -> str:
    """The origin of a file that this system was the first to hold, under this id."""
    return f"{system}/{file}"


def mark_origins(here: AnyHere) -> None:
    """Gives each new file its origin, before anything can copy or rename it. A runner's own is "@RUNNER/ID"."""
    for file in here.system.files:
        file.origin = file.origin or origin(here.id, file.id)
    for runner in here.site.runners.values():
        for file in runner.sheet.files:
            file.origin = file.origin or origin(f"@{runner.id}", file.id)


def as_choice(file: File) -> Choice:
    """It says nothing of the text, since reading is an order."""
    return Choice(file.id, file.name, "A locked file." if file.lock else "A file that you hold.")
