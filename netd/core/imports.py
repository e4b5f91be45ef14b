"""What passes between netd and a rule set that reads other tools' files: their JSON, and the prep that it makes."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any, Literal

from netd.core import limits
from netd.core.names import file_stem, slug
from netd.core.prep import Sheet, World

Prep = dict[str, Any]
Remark = Literal["flagged", "changed", "guessed", "defaulted", "dropped", "kept"]

_NUMBER = re.compile(r"[+-]?([0-9]{1,15}(\.[0-9]{0,15})?|\.[0-9]{1,15})")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_LARGEST = 1_000_000_000


def _fold(key: str) -> str:
    return key.strip().casefold()


class Record:
    """A JSON object, read forgivingly: keys in any case, numbers as text, null for missing. Raises ValueError.

    Where several keys are given, the first that has a value counts.
    """

    def __init__(self, data: Any, path: str = "") -> None:
        self.path = path
        if not isinstance(data, dict):
            raise ValueError(f"{path or 'It'} should be an object, with keys and values.")
        self._data: dict[str, Any] = {}
        for key, value in data.items():
            if self._data.setdefault(_fold(key), value) != value:
                raise ValueError(f"The key '{tidy(key)}' is given twice in one object, with different values.")
        self._keys = list(data)
        self._asked: set[str] = set()

    def has(self, *keys: str) -> bool:
        return any(_fold(key) in self._data for key in keys)

    def raw(self, *keys: str) -> Any:
        return self._find(keys)[1]

    def _find(self, keys: tuple[str, ...]) -> tuple[str, Any]:
        self._asked.update(map(_fold, keys))
        given = ((key, self._data.get(_fold(key))) for key in keys)
        key, value = next((pair for pair in given if pair[1] is not None and str(pair[1]).strip()), (keys[0], None))
        return f"{self.path}.{key}".removeprefix("."), value

    def unread(self, *idle: str) -> list[str]:
        """The keys that hold something and were never asked for, less those that are known to be of no use."""
        known = self._asked.union(map(_fold, idle))
        return [tidy(key) for key in self._keys if _fold(key) not in known and self._data[_fold(key)]]

    def text(self, *keys: str) -> str:
        path, value = self._find(keys)
        if isinstance(value, dict | list):
            raise ValueError(f"{path} should be text.")
        if len(text := "" if value is None else str(value)) > limits.FILE_TEXT_CHARS:
            raise ValueError(f"{path} has more than {limits.FILE_TEXT_CHARS:,} characters.")
        return "\n".join(map(_printable, text.splitlines())).strip()

    def name(self, *keys: str) -> str:
        return tidy(self.text(*keys))

    def number(self, *keys: str) -> float | None:
        path, value = self._find(keys)
        if value is None:
            return None
        if isinstance(value, str) and _NUMBER.fullmatch(typed := value.strip().replace("−", "-")):
            value = float(typed)
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= _LARGEST:
            raise ValueError(f"{path} should be a plain number up to {_LARGEST:,}, not '{tidy(str(value))}'.")
        return value

    def flag(self, key: str) -> bool | None:
        path, value = self._find((key,))
        if (word := _fold(str(value))) not in ("true", "false", "1", "0") and value is not None:
            raise ValueError(f"{path} should be true or false, not '{tidy(str(value))}'.")
        return None if value is None else word in ("true", "1")

    def record(self, *keys: str) -> "Record":
        path, value = self._find(keys)
        return Record({} if value is None else value, path)

    def values(self, *keys: str) -> list[Any]:
        path, value = self._find(keys)
        if value is not None and not isinstance(value, list):
            raise ValueError(f"{path} should be a list.")
        if len(value or ()) > limits.IMPORT_LIST:
            raise ValueError(f"{path} has more than {limits.IMPORT_LIST:,} entries.")
        return value or []

    def records(self, *keys: str) -> list["Record"]:
        """A list of objects. Where one is just a text, that is its name."""
        path, _ = self._find(keys)
        listed = (
            (index, {"name": each} if isinstance(each, str) else each) for index, each in enumerate(self.values(*keys))
        )
        return [Record(each, f"{path}[{index}]") for index, each in listed if each is not None]


def _printable(line: str) -> str:
    line = _COLOURS.sub("", line).replace("\t", " ")
    return "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cs", "Cn"))


def tidy(text: str) -> str:
    """As a name: on one line, and not too long."""
    name = " ".join(unicodedata.normalize("NFC", _printable(" ".join(text.split()))).split())
    return name if len(name) <= limits.IMPORT_NAME_CHARS else name[: limits.IMPORT_NAME_CHARS - 1] + "…"


def ids_for(name: str, fallback: str) -> Iterator[str]:
    """The id for a name, and then that with 2, 3 and so on. Each is safe as the name of a file."""
    stem = slug(slug(slug(name))[: limits.NAME_CHARS - 10]) or fallback
    return chain([stem] * (file_stem(stem) == stem), (f"{stem}-{number}" for number in count(2)))


def free_id(name: str, fallback: str, *taken: Collection[str]) -> str:
    return next(each for each in ids_for(name, fallback) if not any(each in group for group in taken))


@dataclass
class Intake:
    """One file on its way into a campaign. The rule set fills in the second half, with prep as a GM would write it."""

    title: str  # the file's name, less its ending
    data: Any  # its JSON; a file of JSON lines is a list
    companions: Mapping[str, Any]  # those that were asked for and found, by the path that it gives
    world: World
    sheets: Mapping[str, Sheet]
    own_gear: Collection[str]  # the entries of the catalogue that the campaign has written or changed
    at: str  # the LDL that the GM chose, if any
    replace_stock: bool = False  # the GM wants a catalogue's figures in place of the rule set's own

    format: str = ""  # what the file turned out to be
    forts: list[Prep] = field(default_factory=list)  # each has a name, from which netd makes a free id
    runners: list[Prep] = field(default_factory=list)
    gear: dict[str, Prep] = field(default_factory=dict)  # by ids that are not in `own_gear`
    ldls: dict[str, Prep] = field(default_factory=dict)  # by ids that no system has
    ldl_changes: dict[str, Prep] = field(default_factory=dict)  # new values for LDLs that the campaign has
    links: list[Prep] = field(default_factory=list)
    settings: dict[str, Prep] = field(default_factory=dict)  # new entries for those settings that are tables
    remarks: dict[tuple[Remark, str], list[str]] = field(default_factory=dict)

    def remark(self, kind: Remark, text: str, *about: str) -> None:
        """Adds to the report. The things of which the same is said are listed together."""
        listed = self.remarks.setdefault((kind, text), [])
        listed.extend(each for each in dict.fromkeys(about) if each not in listed)

    def name_of(self, record: Record) -> str:
        if not (name := record.name("name")):
            self.remark("defaulted", "It has no name, so it takes the file's")
        return name or self.title

    def leftovers(self, record: Record, *idle: str) -> None:
        if keys := record.unread(*idle):
            self.remark("dropped", "Keys that netd has no use for", *keys)

    def whole(
        self, what: str, value: float | None, default: int, low: int = 0, high: int = _LARGEST, of: str = ""
    ) -> int:
        """A figure as the rules can take it, with a remark if that is not as the file has it."""
        about = [of] if of else []
        if value is None:
            self.remark("defaulted", f"No {what} is given, so it is {default}", *about)
            return default
        if (fitted := min(high, max(low, math.ceil(value)))) != value:
            self.remark("changed", f"The rules do not allow {what} {value:g}, so it is {fitted}", *about)
        return fitted

    def city(self) -> str:
        """Where a fort stands, or a runner lives."""
        if self.at:
            return self.at
        homes = (self.world.city(self.sheets[name].home) for name in self.world.party)
        city = next(chain(homes, self.world.ldls))
        self.remark("defaulted", f"No LDL was chosen, so it is in {self.world.ldls[city].name}")
        return city
