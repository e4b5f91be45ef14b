"""Where each subject is written in a campaign's folder, and the reading and writing of those files.

Nothing here loads the campaign, so that a file with mistakes can be opened and mended.
"""

import codecs
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from netd import rules as rule_sets
from netd.campaign import catalogue, disk
from netd.campaign.document import CampaignError, Document, Finding, parse, read_source
from netd.campaign.kinds import KINDS, SECTIONS, Kind, name_key
from netd.campaign.paths import unshared, value_at
from netd.campaign.prep_files import MAIN_FILE, PREP_FOLDERS, files_under, is_prep, stem
from netd.core.graph import link_id
from netd.core.names import file_stem, slug, spelt, suggest
from netd.core.ruleset import RuleSet
from netd.core.shapes import InvalidError, read_id
from netwire.v1.prep_pb2 import Subject


class Place(NamedTuple):
    kind: Kind
    id: str
    file: str
    keys: tuple[str, ...] = ()  # that lead to it, or if it is listed by its ends, to that list
    holder: str = ""  # the id of the entry that lists it

    @property
    def subject(self) -> Subject:
        return Subject(kind=self.kind.name, id=self.id)


class Entry(NamedTuple):
    """A subject in the data of its file. A change to `data` is a change to `whole`."""

    whole: dict[str, Any]
    data: dict[str, Any]
    path: tuple[str, ...]

    @property
    def holder(self) -> Any:
        """The mapping or the list that it stands in."""
        holder: Any = self.whole
        for step in self.path[:-1]:
            holder = holder[step]
        return holder

    def take_out(self) -> None:
        del self.holder[int(self.path[-1]) - 1 if isinstance(self.holder, list) else self.path[-1]]


def ends_id(kind: Kind, data: Any, holder: str) -> str:
    """Empty unless it has two ends."""
    ends = value_at(data, kind.ends)
    ends = [holder, ends] if kind.within else ends
    named = isinstance(ends, list) and len(ends) == 2 and all(isinstance(each, str) for each in ends)
    return link_id(*map(slug, ends)) if named else ""


def open_entry(whole: Any, place: Place, *, add: bool = False) -> Entry:
    """With `add`, an empty one is made if there is none. Raises ValueError."""
    holder, path = whole, []
    for step in place.keys:
        if not isinstance(holder, dict) or not (add or spelt(holder, step) in holder):
            raise ValueError(f"{place.file} no longer has '{step}'.")
        path.append(key := spelt(holder, step))
        listing = place.kind.ends and len(path) == len(place.keys)
        inner = holder.get(key) or ([] if listing else {})
        holder[key] = [inner] if listing and not isinstance(inner, list) else inner
        holder = holder[key]
    if place.kind.ends:
        ids = [ends_id(place.kind, each, place.holder) for each in holder]
        if place.id not in ids:
            if not add:
                raise ValueError(f"{place.file} no longer has that {place.kind.noun}.")
            holder.append({})
        path.append(str(index := [*ids, place.id].index(place.id) + 1))
        holder = holder[index - 1]
    if not isinstance(holder, dict):
        raise ValueError(f"{place.file} should hold keys with values.")
    return Entry(whole, holder, tuple(path))


def data_of(text: str, file: str) -> Any:
    """Raises ValueError."""
    return unshared(parse(text.encode(), file).data or {})


class Shelves:
    """It reads each file once, so make one for each call."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.copies: dict[str, str] = {}  # for a file that is to be written, the one whose line ends it takes
        self._stored: dict[str, bytes | None] = {}
        self._data: dict[str, Any] = {}
        self._places: dict[Kind, dict[str, Place]] = {}

    def stored(self, file: str) -> bytes | None:
        if file not in self._stored:
            path = f"{self.folder}/{file}"
            self._stored[file] = read_source(path, file) if os.path.lexists(path) else None
        return self._stored[file]

    def text(self, file: str) -> str:
        return decoded(self.stored(file), file)

    def data(self, file: str) -> Any:
        """Do not change it. A file that cannot be parsed holds nothing."""
        if file not in self._data:
            self._data[file] = {}
            with suppress(CampaignError):
                self._data[file] = parse(self.stored(file) or b"", file).data or {}
        return self._data[file]

    def written(self, place: Place) -> dict[str, Any]:
        """Do not change it. Empty if it cannot be read."""
        whole = self.data(place.file)
        with suppress(ValueError):
            return open_entry(unshared(whole) if place.kind.ends else whole, place).data
        return {}

    @cached_property
    def rules(self) -> RuleSet:
        return rule_sets.find(self.rules_id)

    @property
    def rules_id(self) -> str:
        with suppress(ValueError):  # the check says why, as it does for an id that is unknown
            if (written := slug(str(value_at(self.data(MAIN_FILE), "rules")))) in rule_sets.names():
                return written
        return rule_sets.DEFAULT

    @property
    def stock(self) -> dict[str, Document]:
        return catalogue.shipped(self.rules)[0]

    def places(self, kind: Kind) -> dict[str, Place]:
        """By id. Those of the rule set's programs that the campaign has not changed are not among them."""
        if kind not in self._places:
            self._places[kind] = {place.id: place for place in self._find_all(kind)}
        return self._places[kind]

    def _find_all(self, kind: Kind) -> Iterator[Place]:
        if kind.single:
            yield self.new_place(kind, "")
        elif kind.within:
            for holder in self.places(KINDS[kind.within]).values():
                if kind.section.encode() in (self.stored(holder.file) or b"").lower():
                    keys = (*holder.keys, kind.section)
                    yield from self._listed(Place(kind, "", holder.file, keys, holder.id), self.written(holder))
        elif kind.ends:
            yield from self._listed(Place(kind, "", MAIN_FILE, (kind.section,)), self.data(MAIN_FILE))
        else:
            inline = value_at(self.data(MAIN_FILE), kind.section)
            yield from (Place(kind, slug(name), MAIN_FILE, (kind.section, name)) for name in _keys(inline))
            for file in sorted(files_under(self.folder, kind.section)) if kind.section in PREP_FOLDERS else ():
                if not is_prep(file):
                    continue
                if kind.filed:
                    yield Place(kind, _stem_id(file), file)
                else:
                    yield from (Place(kind, slug(name), file, (name,)) for name in _keys(self.data(file)))

    def _listed(self, place: Place, holder: Any) -> Iterator[Place]:
        items = value_at(holder, place.kind.section)
        ids = (ends_id(place.kind, each, place.holder) for each in (items if isinstance(items, list) else [items]))
        return (place._replace(id=each) for each in ids if each)

    def id_for(self, kind: Kind, typed: str) -> str:
        """Raises ValueError."""
        if kind.single:
            return ""
        if not kind.ends:
            return read_id(typed or "?")
        if len(ends := typed.split(",") if "," in typed else typed.split()) != 2:
            raise ValueError(f"A {kind.noun} goes by its two ends, with a comma between them.")
        return link_id(*map(read_id, ends))

    def find(self, kind: Kind, typed: str) -> Place:
        """By its id, or else by its name. Raises ValueError."""
        wanted, places = self.id_for(kind, typed), self.places(kind)
        if wanted in places:
            return places[wanted]
        if self.is_stock(kind, wanted):
            return self.new_place(kind, wanted)
        if not kind.ends and (named := [each for each in places.values() if slug(self.name(each)) == wanted]):
            return named[0]
        raise ValueError(f"There is no {kind.noun} '{wanted}'.{suggest(wanted, places)}")

    def is_stock(self, kind: Kind, name: str) -> bool:
        return kind.name == "program" and name in self.stock

    def name(self, place: Place) -> str:
        """What the GM calls it."""
        if place.kind.single or place.kind.ends:
            return " to ".join(place.id.split()) or place.kind.noun
        key = name_key(place.kind, self.rules)
        written = key and value_at(self.written(place), key)
        typed = place.keys[-1] if place.keys else stem(place.file)
        untitled = typed.replace("-", " ").title() if typed == place.id and key == "name" else typed
        return written if written and isinstance(written, str) else untitled

    def new_place(self, kind: Kind, name: str) -> Place:
        if kind.filed:
            return Place(kind, name, f"{kind.section}/{file_stem(name)}.yaml")
        if kind.within:
            holder = self.find(KINDS[kind.within], name.split()[0])
            return Place(kind, name, holder.file, (*holder.keys, kind.section), holder.id)
        return Place(kind, name, MAIN_FILE, tuple(filter(None, (kind.section, "" if kind.ends else name))))

    def inherited(self, place: Place, data: dict[str, Any]) -> Any:
        """The keys that a subject has from the rule set, or from what it is like, unless it has them itself."""
        if place.kind.name == "settings":
            return catalogue.shipped(self.rules)[1]
        if place.kind.name != "program":
            return None
        own = {name: Document("", self.written(each)) for name, each in self.places(place.kind).items()}
        own[place.id] = Document("", {"like": like} if (like := value_at(data, "like")) else {})
        with suppress(InvalidError):
            found = catalogue.inherit(place.id, own, self.stock)
            return found if place.id in self.stock else catalogue.overlay(found, self.rules.own_gear)
        return None

    def owner_of(self, finding: Finding) -> tuple[Subject, tuple[str, ...]] | None:
        """The subject that has a mistake, and the path to it from there."""
        path, kind = finding.path, SECTIONS.get(finding.file.partition("/")[0])
        if not is_prep(finding.file):
            return None
        if finding.file == MAIN_FILE:
            if not (kind := SECTIONS.get(slug(path[0])) if path else None):
                return Subject(kind="campaign"), path
            path = path[1:]
        elif kind and kind.filed:
            return Subject(kind=kind.name, id=_stem_id(finding.file)), path
        if not kind or not (path or kind.single):
            return None
        if kind.single:
            return Subject(kind=kind.name), path
        if kind.ends:
            items, place = value_at(self.data(MAIN_FILE), kind.section), int(path[0]) if path[0].isdecimal() else 0
            found = isinstance(items, list) and 0 < place <= len(items) and ends_id(kind, items[place - 1], "")
            return (Subject(kind=kind.name, id=found), path[1:]) if found else None
        return Subject(kind=kind.name, id=slug(path[0])), path[1:]

    def write(self, texts: Mapping[str, str | None]) -> None:
        """Replaces each file in one step, or with None deletes it. Raises ValueError, having put back the others."""
        done, file = [], ""
        for file in texts:
            if self.stored(file) != Shelves(self.folder).stored(file):
                raise ValueError(f"{file} has just been changed by someone else. Nothing was written: try again.")
        try:
            for file, text in sorted(texts.items(), key=lambda each: each[1] is None):
                model = self.stored(self.copies.get(file, file)) or b""
                _replace(self.folder / file, None if text is None else encoded(text, model))
                done.append(file)
        except OSError as error:
            for each in done:
                with suppress(OSError):
                    _replace(self.folder / each, self.stored(each))
            raise ValueError(f"{file} cannot be written: {error.strerror}.") from None


def _keys(data: Any) -> list[str]:
    return list(data) if isinstance(data, dict) else []


def _stem_id(file: str) -> str:
    return slug(stem(file))


def _replace(path: Path, content: bytes | None) -> None:
    if content is None:
        disk.remove(path)
        return
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(exist_ok=True)
        with partial.open("wb") as file:
            file.write(content)
            disk.sync(file)
        if path.exists():
            shutil.copymode(path, partial)
        disk.move(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def revision(stored: bytes | None) -> str:
    return "" if stored is None else hashlib.sha256(stored).hexdigest()


def decoded(stored: bytes | None, file: str) -> str:
    try:
        return (stored or b"").decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise ValueError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def encoded(text: str, stored: bytes) -> bytes:
    """With the line ends and the mark that the stored file has."""
    text = text.replace("\r\n", "\n").replace("\n", "\r\n" if b"\r\n" in stored else "\n")
    return text.encode("utf-8-sig" if stored.startswith(codecs.BOM_UTF8) else "utf-8")
