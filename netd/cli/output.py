"""What commands print: text that a terminal cannot take for commands, or JSON."""

import codecs
import io
import json
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from netwire.v1.view_pb2 import Event

Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON, for a script to read.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Go on without asking.")]

_STAND_INS = dict(zip("█▒░■□▲●○◌∙│├╪┐─→←↔↯✉⚄◊✗†…·", "#%:#-Aoo..|++,-><=*@?*x+.-", strict=True))


def set_up_streams() -> None:
    """Files and what is piped in are UTF-8. A console keeps its own encoding, which on Windows may be cp1252."""
    codecs.register_error("stand_in", _stand_in)
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8", errors=sys.stdin.errors)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")
            with suppress(OSError):  # it has no descriptor
                if stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
                    stream.reconfigure(encoding="utf-8", errors="stand_in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """One for each character that cannot be shown, so that a map keeps its shape."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(char, "?") for char in error.object[error.start : error.end]), error.end


def can_print(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def print_document(text: str) -> None:
    """For another program to read, so in UTF-8 wherever it goes."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    print(text, end="")


def plain(text: str) -> str:
    from jackin.text import plain

    return plain(text)


def say(text: str = "") -> None:
    print(plain(text), flush=True)


def warn(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


def first_cause(error: BaseException) -> str:
    """Of an error that a user can mend, or of a group of them."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and error.filename else str(error)


def can_ask() -> bool:
    """Whether a person is there to answer. A script is never kept waiting."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def confirm() -> None:
    """Exits unless the answer is yes."""
    if not typer.confirm("Go on?"):
        raise ValueError("Nothing has changed.")


@contextmanager
def progress_bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives what to call with the number done. That redraws it, since a process that forks must have no thread."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(doing, total=total)
        bar.refresh()
        yield lambda done: bar.update(task, completed=done, refresh=True)


def say_table(rows: Iterable[Sequence[object]]) -> None:
    from rich.cells import cell_len

    cells = [[" ".join(plain(str(cell)).split()) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())


def _named(enum: Any, number: int) -> str:
    """A later netd may send a value that this one has no name for."""
    known = enum.values_by_number.get(number)
    return str(known.name.lower() if known else number)


def data(value: Any) -> Any:
    """Messages as plain values. Unlike protobuf's own JSON, it keeps 64-bit numbers as numbers."""
    if hasattr(value, "DESCRIPTOR"):
        fields = (each for each in value.DESCRIPTOR.fields if not each.has_presence or value.HasField(each.name))
        found = ((each, getattr(value, each.name)) for each in fields)
        return {each.name: _named(each.enum_type, held) if each.enum_type else data(held) for each, held in found}
    if isinstance(value, Mapping):
        return {key: data(value[key]) for key in (value if isinstance(value, dict) else sorted(value))}
    return [data(each) for each in value] if isinstance(value, Sequence) and not isinstance(value, str) else value


def say_json(value: object) -> None:
    print(json.dumps(data(value)), flush=True)


def say_event(event: "Event", as_json: bool) -> None:
    if as_json:
        say_json(event)
    else:
        say(f"{event.turn:>6}  {event.node:<16}  {event.text}".replace("\n", "\n" + " " * 26))
