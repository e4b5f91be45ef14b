"""Reading one YAML file so that every value is the text that was typed, and has a line number."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path as FilePath
from typing import Any, NamedTuple

import yaml

from netd.campaign import proofreading
from netd.core import limits
from netd.core.names import excerpt, slug
from netd.core.shapes import Path, Problem

_NO_BREAK = re.compile(rb"(?m)(^[ -]*|:)\xc2\xa0")  # where YAML needs a plain space
_NO_BREAK_TEXT = "This line has a no-break space, as text from a web page may. Type a plain space in its place."
_TEXT_CHARS = 500  # of a finding


class Finding(NamedTuple):
    file: str
    line: int
    text: str
    warning: bool = False
    path: tuple[str, ...] = ()  # from the top of the file, with places in lists counted from 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {'warning: ' * self.warning}{self.text}"


def _finding(file: str, line: int, problem: Problem) -> Finding:
    """Whatever its text quotes, that is one line of a length that can be read."""
    text, half = problem.text, _TEXT_CHARS // 2
    if len(text) > _TEXT_CHARS or "\n" in text:
        start, end = text[:half].partition("\n")[0], text[-half:].rpartition("\n")[2]
        text = f"{start}…{end}"
    path = tuple(step if isinstance(step, str) else str(step + 1) for step in problem.path)
    return Finding(file, line, text, problem.warning, path)


class CampaignError(ValueError):
    def __init__(self, findings: list[Finding]) -> None:
        super().__init__("\n".join(dict.fromkeys(map(str, findings))))
        self.findings = findings


@dataclass
class Document:
    """A file's data, or a part of it."""

    file: str
    data: Any = None
    lines: dict[Path, int] = field(default_factory=dict)
    root: Path = ()
    doubts: Sequence[Finding] = ()  # where it may not have been read as it was meant

    def as_meant(self) -> Any:
        """Its data. Raises CampaignError if any of that is surely not what was meant."""
        if misread := [each for each in self.doubts if not each.warning]:
            raise CampaignError(misread)
        return self.data

    def part(self, key: str, data: Any) -> "Document":
        return Document(self.file, data, self.lines, (*self.root, key))

    def finding(self, problem: Problem) -> Finding:
        """Places a problem on the line of the longest part of its path that the file has."""
        line, at = 1, ()
        for step in (*self.root, *problem.path):
            if step == 0 and (*at, step) not in self.lines:  # a list of one, written with no brackets
                continue
            near = (path for path in self.lines if path[:-1] == at and path and slug(str(path[-1])) == slug(str(step)))
            found: Any = (*at, step) if (*at, step) in self.lines else next(near, None)
            if found is None:
                break
            line, at = self.lines[found], found
        return _finding(self.file, line, problem._replace(path=(*self.root, *problem.path)))


class Unparsed(Document):
    """A file that is parsed only if its data or its lines are wanted, which may then raise CampaignError."""

    def __init__(self, file: str, source: bytes) -> None:
        self.file, self.source = file, source

    @cached_property
    def _parsed(self) -> Document:
        return parse(self.source, self.file)

    @cached_property
    def data(self) -> Any:
        return self._parsed.data

    @cached_property
    def lines(self) -> dict[Path, int]:  # type: ignore[override]
        return self._parsed.lines


def read_file(path: FilePath, name: str) -> Document:
    return parse(read_source(path, name), name)


def read_source(path: FilePath | str, name: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (pathlib would double the time for many files)
            if os.fstat(file.fileno()).st_size > limits.PREP_FILE_BYTES:
                raise CampaignError([Finding(name, 1, f"It is larger than {limits.PREP_FILE_BYTES:,} bytes.")])
            return file.read()
    except OSError as error:
        raise CampaignError([Finding(name, 1, f"It cannot be read: {error.strerror}.")]) from None


def parse(source: bytes, name: str) -> Document:
    text = source.decode(json.detect_encoding(source), "replace")
    proofreader = proofreading.Proofreader(text)
    builder = _Builder(Document(name), proofreader)
    try:
        for event in proofreading.events(source, text):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        if spaced := _NO_BREAK.search(source):
            builder.fail(source[: spaced.end()].count(b"\n") + 1, _NO_BREAK_TEXT)
        line, cure = proofreading.explain(error, text)
        builder.fail(line, f"This is not valid YAML. {cure}")
    except yaml.reader.ReaderError as error:
        builder.fail(source[: error.position].count(b"\n") + 1, f"It is not UTF-8 text ({error.reason}).")
    if builder.findings:
        raise CampaignError(builder.findings)
    builder.document.doubts = [_finding(name, *each) for each in proofreader.doubts]
    return builder.document


@dataclass
class _Open:
    """A list or a mapping whose end has not been read."""

    value: Any
    path: Path
    anchor: str | None
    count_before: int
    in_brackets: bool
    key: str | None = None
    key_event: Any = None


class _Builder:
    """Builds data from parser events, with no recursion, so that the limits hold before any work is done."""

    def __init__(self, document: Document, proofreader: proofreading.Proofreader) -> None:
        self.document, self._proofreader = document, proofreader
        self.findings: list[Finding] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def fail(self, line: int, text: str) -> None:
        raise CampaignError([*self.findings, Finding(self.document.file, line, text)])

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            value = None if event.value in ("", "~") and not event.style else event.value
            size = 1 + len(event.value) // limits.PREP_VALUE_CHARS
            if event.anchor:
                self._anchors[event.anchor] = value, size
            top = self._open[-1] if self._open else None
            path = self._add(value, line, size)
            if top and top.key is not None:
                top.key_event = event
            elif top:
                key, top.key_event = top.key_event, None
                self._proofreader.scalar(event, path, key, in_braces=bool(key) and top.in_brackets)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                anchor = excerpt(event.anchor or "")
                self.fail(line, f"No anchor '{anchor}' comes before this. Text that starts with * needs quotes.")
            self._proofreader.alias(event.anchor or "")
            value, size = self._anchors[event.anchor or ""]
            self._add(value, line, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) >= limits.PREP_NESTING:
                self.fail(line, f"It is nested more than {limits.PREP_NESTING} deep.")
            container: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            path = self._add(container, line, 1)
            self._open.append(_Open(container, path, event.anchor, self._count, bool(event.flow_style)))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            if isinstance(closed.value, dict) and isinstance(inherited := closed.value.get("<<"), dict):
                del closed.value["<<"]
                closed.value.update(inherited | closed.value)
            if closed.anchor:
                self._anchors[closed.anchor] = closed.value, self._count - closed.count_before + 1

    def _add(self, value: Any, line: int, size: int) -> Path:
        self._count += size
        if self._count > limits.PREP_VALUES:
            self.fail(line, f"It holds more than {limits.PREP_VALUES:,} values, counting what its aliases repeat.")
        if not self._open:
            if self.document.data is not None and value is not None:
                self.fail(line, "A second YAML document starts here. A file holds one.")
            self.document.data = self.document.data if value is None else value
            return ()
        top = self._open[-1]
        if isinstance(top.value, list):
            path = (*top.path, len(top.value))
            self.document.lines[path] = line
            top.value.append(value)
        elif top.key is None:
            if not isinstance(value, str):
                self.fail(line, "A key must be plain text.")
            elif value.startswith("\xa0"):
                self.fail(line, _NO_BREAK_TEXT)
            top.key, path = value, (*top.path, value)
            if value in top.value:
                text = f"The key '{excerpt(value)}' is repeated; it is also on line {self.document.lines[path]}."
                self.findings.append(Finding(self.document.file, line, text))
            self.document.lines[path] = line
        else:
            path = (*top.path, top.key)
            top.value[top.key], top.key = value, None
        return path
