"""Where YAML's reading of a text is not what a person meant by it.

What can mean only one thing is read as it was typed. What YAML would cut short or misread is an error, and what may
be either a comment or a part of a value is a warning.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from netd.campaign.field_specs import spec_of
from netd.core import limits
from netd.core.names import excerpt, plural
from netd.core.shapes import Path, Problem
from netwire.v1.prep_pb2 import Field

_NAMES = ("name", "title", "owner", "region", "patron", "author")
_DRAWING = "map"
_DRAWING_CURE = f"A map needs a | after '{_DRAWING}:', or its rows run together and those that start with # are lost."
_THOUSANDS = re.compile(r"(?:,\d{3})+(?: ?[^\W\d]+)?(?=\s*[,}])")
_HASH = re.compile(r"[ \t]+#[^\s#].*| # \d.*")
_NO_SPACE = re.compile(r"[ -]*([^\W\d][\w-]*):(?![\s/]|$)((?:(?!: ).)*)$")
_DOTTED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SPLIT = re.compile(r"\d[ ,](?!(?<=,)\d{3}(?!\d))\d")
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


def events(source: bytes | str, text: str) -> Iterator[Any]:
    """The parser's events, in which `!URGENT pay now` and the number in `{value: 1,000}` are each one value."""
    parsed, braces = yaml.parse(source, yaml.CBaseLoader), [False]
    event: Any
    for event in parsed:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.ScalarEvent):
            if event.tag and event.tag.startswith("!") and event.style not in ("|", ">"):
                event.value, event.tag = " ".join(text[start:end].split()), None
            elif braces[-1] and event.value[-1:].isdecimal() and (more := _THOUSANDS.match(text, end)):
                is_value = text[max(0, start - 80) : start].rstrip().endswith(":")
                for _ in range(more[0].count(",") * is_value):  # each group is a key, with an empty value
                    group: Any = next(parsed)
                    event.value, event.end_mark = f"{event.value},{group.value}", group.end_mark
                    next(parsed)
        elif isinstance(event, yaml.CollectionStartEvent):
            braces.append(text[end - 1 : end] == "{" and end > start)
        elif isinstance(event, yaml.CollectionEndEvent):
            braces.pop()
        yield event


class Proofreader:
    """It is shown each scalar of one text, and notes its doubts with their lines."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._doubts: list[tuple[int, Problem]] = []
        self._anchors: dict[str, tuple[int, Problem]] = {}
        self._last: tuple[Any, Path] | None = None

    @property
    def doubts(self) -> list[tuple[int, Problem]]:
        return [*self._doubts, *self._anchors.values()]

    def alias(self, anchor: str) -> None:
        self._anchors.pop(anchor, None)

    def scalar(self, event: Any, path: Path, key: Any, *, in_braces: bool) -> None:
        """`key` is the event of its key, if it is in a mapping."""
        line, name = event.start_mark.line + 1, key.value.casefold() if key else ""
        if event.anchor:
            text = f"'&{excerpt(event.anchor)}' is not read as text. If it is meant as text, put the value in quotes."
            self._anchors[event.anchor] = line, Problem(path, text, warning=True)
        if name in _NAMES and len(event.value) > limits.SHOWN_NAME_CHARS:
            self._doubts.append((line, Problem(path, f"A name may have {limits.SHOWN_NAME_CHARS} characters at most.")))
        if (
            name == _DRAWING
            and "\n" not in event.value.strip()
            and event.style != "|"
            and not in_braces
            and self._has_rows(key)
        ):
            self._doubts.append((key.start_mark.line + 1, Problem(path, _DRAWING_CURE)))
        elif in_braces and not event.value and not self._text.startswith(":", self._skip(key.end_mark.index)):
            self._stray(key, path)
        elif not event.style:
            self._bare(event, path)
        self._last = event, path

    def _skip(self, index: int) -> int:
        while self._text.startswith(" ", index):
            index += 1
        return index

    def _has_rows(self, key: Any) -> bool:
        rows = re.compile(rf"[^\r\n]*([\r\n]+ {{{key.start_mark.column + 1},}}\S[^\r\n]*){{2}}")
        return bool(rows.match(self._text, key.end_mark.index))

    def _stray(self, key: Any, path: Path) -> None:
        """Words between braces with no colon after them, which YAML takes for a key with no value."""
        line = key.start_mark.line + 1
        if not key.style and (cure := _space_cure(key.value)):
            self._doubts.append((line, Problem(path, cure)))
        elif self._last and (last := self._last[0]).value and not last.style and self._last[1][:-1] == path[:-1]:
            text = (
                f"Between {{ and }} a comma ends a value, so this is read as '{excerpt(last.value)}', without "
                f"'{excerpt(key.value)}'. Put quotes round the whole value."
            )
            self._doubts.append((line, Problem(self._last[1], text)))

    def _bare(self, event: Any, path: Path) -> None:
        start, end = event.start_mark, event.end_mark
        if (comment := _HASH.match(self._text, end.index)) and not event.value.isdecimal():
            text = (
                f"'{excerpt(comment[0].strip())}' is read as a comment. If it is a part of the value, put quotes round "
                "the whole value. If it is a comment, put two spaces before the # and one after it."
            )
            self._doubts.append((end.line + 1, Problem(path, text, warning=True)))
        if end.line > start.line:
            for line, typed in enumerate(_LINE_END.split(self._text[start.index : end.index])[1:], start.line + 2):
                if typed.lstrip().startswith("- ") or _space_cure(typed):
                    text = f"This line is read as a part of the value on line {start.line + 1}. If it is not one, "
                    text += f"line it up with its neighbours. {_space_cure(typed)}"
                    self._doubts.append((line, Problem(path, text.strip(), warning=True)))
                    break


def _space_cure(line: str) -> str:
    found = _NO_SPACE.match(line[:200])
    return f"Put a space after the colon: '{excerpt(f'{found[1]}: {found[2]}')}'." if found else ""


def misread_numbers(kind: Any, data: Any, path: Path = ()) -> Iterator[Problem]:
    """Those that a shape takes for a smaller number than was meant. Call it once the data has been read as that."""
    if isinstance(data, dict | list):
        for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from misread_numbers(kind, inner, (*path, step))
    elif isinstance(data, str) and data[:1].isdecimal() and (_DOTTED.fullmatch(data) or _SPLIT.search(data)):
        spec = spec_of(kind)
        for step in path:
            spec = spec.child(str(step))
        is_amount = spec.control == Field.DECIMAL and isinstance(path[-1], str)  # and not a place on a map
        if (is_amount or spec.control in (Field.WHOLE_NUMBER, Field.DURATION)) and _DOTTED.fullmatch(data):
            small, large = data.rstrip("0").rstrip("."), data.replace(".", "")
            if is_amount and small == data:  # there is no shorter way to write the fraction
                yield Problem(path, f"'{data}' is read as a fraction. If {large} is meant, write that.", warning=True)
            else:
                cure = "Write it with no full stop, or two decimals."
                yield Problem(path, f"'{data}' could be {small} or {large}. {cure}")
        elif spec.control == Field.DURATION:
            yield Problem(path, f"'{excerpt(data)}' is read as two lengths of time. Write it like 90s or 1.5h.")


def explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line that is at fault, which is often not the one where the parser gave up, and its cure."""
    lines, problem, context = [*_LINE_END.split(text), ""], error.problem or "", error.context or ""
    mark = error.problem_mark
    at, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
    opened = error.context_mark.line if error.context_mark else at
    at = opened if "simple key" in context else at
    written = [index for index in range(at) if lines[index].strip()[:1] not in ("", "#")]
    line, above = lines[at], written[-1] if written else at
    parent = next((index for index in reversed(written) if _indent(lines[index]) < _indent(line)), at)
    if "nest" in problem:
        return at + 1, f"It is nested more than {limits.PREP_NESTING} deep."
    if "alias" in context:
        return at + 1, "A value that starts with * needs quotes, like '*/5 * * * *'."
    if "```" in line:
        return at + 1, "Remove the ``` lines that were copied with it."
    if "\t" in line[: column + 1] or "tab" in problem.split():
        return at + 1, "Indent with spaces, not tabs."
    if re.fullmatch(rf"(?i) *{_DRAWING}: *", lines[parent]):
        return parent + 1, _DRAWING_CURE
    if "escape" in problem or "hexdecimal" in problem:
        return at + 1, "Between double quotes, \\ has a meaning of its own. Use single quotes."
    if "quoted scalar" in context:
        return opened + 1, "A quote opens on this line, and is never closed."
    if "flow" in context and "node" not in context:
        pair = "{}" if "mapping" in context else "[]"
        cure = "Close it, part its values with commas, and put quotes round any that has a colon or a bracket in it."
        return opened + 1, f"The {pair[0]} on this line has no {pair[1]} where one is due. {cure}"
    for index in (at, above):
        if cure := _space_cure(lines[index]):
            return index + 1, cure
    if "simple key" in context:
        return at + 1, "This line has no key. Write it like 'key: value', or indent it if it goes on from the last."
    if "mapping values" in problem and ": " not in line[:column] and above != at:
        if ":" not in lines[above] and not lines[above].lstrip().startswith("-"):
            return above + 1, "This line has no key. Write it like 'key: value'."
        return at + 1, f"Check the indentation: this line is further in than line {above + 1}. Line the two up."
    if column <= _indent(line) and "block" in context and line.strip():
        return _misaligned(lines, written, at)
    return at + 1, "Put quotes round a value that has a colon and a space in it, or that starts with a sign or a quote."


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _misaligned(lines: list[str], written: list[int], at: int) -> tuple[int, str]:
    own = _indent(lines[at])
    near = min(reversed(written[-20:]), key=lambda index: abs(_indent(lines[index]) - own), default=at)
    if (theirs := _indent(lines[near])) == own:
        return at + 1, f"Check the indentation: lines {near + 1} and {at + 1} line up, so both need a '-' or neither."
    found = f"this line starts with {plural(own, 'space')}, and line {near + 1} with {theirs}"
    return at + 1, f"Check the indentation: {found}. Lines that belong together must line up."
