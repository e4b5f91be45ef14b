"""What each fort's file was found to hold, kept in `state/` so that only those that change are read and checked again.

Nothing is taken on trust from a date or a size:

- an entry is for one file's name and the digest of its bytes, and every file is read at every load;
- its findings stand only while all that the check looked at is the same (see `watching`);
- the whole cache is for one digest of the code and data of netd and the rule set, and has a checksum of its own.

The file is the checksum, a line of JSON with the entries, and then each entry's prep on a line. It is replaced in one
step and never locked, so any number of commands may use it at once. One that cannot be read or written is done without.
"""

import hashlib
import os
import sys
import tempfile
import zlib
from contextlib import suppress
from dataclasses import field, fields
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated

import pydantic
import yaml

from netd.campaign import layout
from netd.campaign.document import Document, Finding, Unparsed
from netd.campaign.watching import LookedAt
from netd.core.listings import FortListing
from netd.core.prep import Fort
from netd.core.ruleset import RuleSet
from netd.core.shapes import Problem, dump, load, shape

FILE = "state/forts.cache"


@shape
class ReadFort:
    """All that loading a campaign needs of one fort, without building it."""

    listing: FortListing  # as it was written
    references: list[layout.Reference]
    files: dict[str, str] = field(default_factory=dict)  # their names, by id
    problems: list[Problem]  # that it has in any world
    doubts: list[Finding] = field(default_factory=list)  # about how its file was read
    findings: list[Finding] = field(default_factory=list)  # of the rule set's check ...
    looked_at: LookedAt | None = None  # ... if it has had one
    placed: tuple[str, bool]  # the `square` and `popup` in `prep`, which are filled in where the GM left them out
    prep: Annotated[bytes, pydantic.Field(exclude=True)] = b""

    @classmethod
    def of(cls, rules: RuleSet, fort: Fort) -> "ReadFort":
        return cls(
            listing=FortListing(**{each.name: getattr(fort, each.name) for each in fields(FortListing)}),
            references=layout.references_in(fort),
            files={file.id: file.name for file in fort.files},
            problems=list(layout.doubled(fort.files)),
            placed=(fort.square, fort.popup),
            prep=dump(rules.fort_shape, fort),
        )

    def as_written(self, rules: RuleSet) -> Fort:
        return self._built(rules, self.listing)

    def place(self, rules: RuleSet, listing: FortListing) -> bool:
        """Makes the prep agree with the fort's listing in the arranged world, and says if that changed it."""
        if self.placed == (listing.square, listing.popup):
            return False
        self.placed, self.prep = (listing.square, listing.popup), dump(rules.fort_shape, self._built(rules, listing))
        return True

    def _built(self, rules: RuleSet, listing: FortListing) -> Fort:
        fort: Fort = load(rules.fort_shape, self.prep)
        fort.square, fort.popup = listing.square, listing.popup
        return fort


@shape
class _Contents:
    code: str = ""
    forts: dict[str, ReadFort] = field(default_factory=dict)  # by `_key`


class FortCache:
    """With no folder, it is empty. Forts that are written in campaign.yaml are never in it."""

    def __init__(self, folder: Path | None) -> None:
        self.changed = False  # set it after changing an entry
        self._path = folder and folder / FILE
        self._old = _read(self._path) if self._path else _Contents()
        self._new: _Contents | None = None

    def has_seen(self, document: Unparsed) -> bool:
        """Whether the file could be parsed when it was last read, by whatever netd that was."""
        return _key(document) in self._old.forts

    def use_for(self, rules: RuleSet) -> None:
        """Call it before `recall` and `keep`."""
        if self._path:
            self._new = _Contents(code=_code(rules))
            self._old = self._old if self._old.code == self._new.code else _Contents()

    def recall(self, document: Document) -> ReadFort | None:
        if self._new and isinstance(document, Unparsed) and (fort := self._old.forts.get(key := _key(document))):
            self._new.forts[key] = fort
            return fort
        return None

    def keep(self, document: Document, fort: ReadFort) -> None:
        if self._new and isinstance(document, Unparsed):
            self._new.forts[_key(document)], self.changed = fort, True

    def save(self) -> None:
        """It then holds what has been recalled or kept, and no more."""
        if self._path and self._new and self._new.forts and (self.changed or self._new.forts != self._old.forts):
            with suppress(OSError, ValueError):  # a ValueError is for a file whose name is not text
                _write(self._path, self._new)


def _key(document: Unparsed) -> str:
    return f"{hashlib.sha256(document.source).hexdigest()[:32]} {document.file}"


def _checksum(lines: list[bytes]) -> bytes:
    checksum = 0
    for line in lines:
        checksum = zlib.crc32(line, checksum)
    return b"%08x" % checksum


def _read(path: Path) -> _Contents:
    with suppress(OSError, ValueError), path.open("rb", buffering=2**20) as file:
        checksum, *lines = (line.removesuffix(b"\n") for line in file)
        if lines and checksum == _checksum(lines):
            contents: _Contents = load(_Contents, lines[0])
            for fort, prep in zip(contents.forts.values(), lines[1:], strict=True):
                fort.prep = prep
            return contents
    return _Contents()


def _write(path: Path, contents: _Contents) -> None:
    lines = [dump(_Contents, contents), *(fort.prep for fort in contents.forts.values())]
    path.parent.mkdir(0o700, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as drafts:
        with (draft := Path(drafts) / "draft").open("wb", buffering=2**20) as file:
            file.writelines(line + b"\n" for line in (_checksum(lines), *lines))
        draft.replace(path)


@cache
def _code(rules: RuleSet) -> str:
    """A digest of whatever reads and checks a fort. A version number would miss a rule set that is being written."""
    modules = [rules.data_package, *(each.__module__ for each in (*type(rules).__mro__, *rules.fort_shape.__mro__))]
    packages = {name.partition(".")[0] for name in modules} - sys.stdlib_module_names
    digest = hashlib.sha256(repr((modules, sys.version, pydantic.VERSION, yaml.__version__)).encode())
    for package in map(import_module, sorted(packages)):
        folders = getattr(package, "__path__", None)
        files = [path for each in folders for path in _sources(each)] if folders else [package.__file__ or ""]
        for file in sorted(files):
            try:
                digest.update(hashlib.sha256(Path(file).read_bytes()).digest())
            except OSError:  # code that cannot be read may have changed
                digest.update(os.urandom(16))
    return digest.hexdigest()


def _sources(folder: str) -> list[str]:
    if not Path(folder).is_dir():  # such as a package in a zip file
        return [folder]
    walked = (each for each in os.walk(folder) if "__pycache__" not in each[0])
    return [f"{inner}/{name}" for inner, _, names in walked for name in names]
