"""The prep files of an import: drawn up in memory, and then written all or not at all."""

import os
import re
import shutil
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from netd.campaign import disk, paths, shelves, splicing
from netd.campaign.document import parse
from netd.campaign.field_specs import Spec, spec_of
from netd.campaign.load import MAIN_FILE, Outline
from netd.core import limits
from netd.core.imports import ids_for
from netd.core.names import spelt

_MARKER = "netd-imports-go-here"


def as_read(data: Any) -> Any:
    """As the campaign's reader would give it back: every value is text."""
    return parse(f"{splicing.member('it', data, 0)}\n".encode(), "").data["it"]


class Stage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._main = (folder / MAIN_FILE).read_bytes()
        self.files: dict[str, bytes] = {}

    def is_free(self, file: str) -> bool:
        return file not in self.files and not os.path.lexists(self._folder / file)

    def free_file(self, kind: str, title: str) -> str:
        return next(file for each in ids_for(title, "imported") if self.is_free(file := f"{kind}/{each}.yaml"))

    def add(self, file: str, comment: str, data: dict[str, Any] | str) -> None:
        entries = [data.rstrip("\n")] if isinstance(data, str) else [splicing.member(*each, 0) for each in data.items()]
        self._put(file, "\n".join([f"# {comment}", *entries, ""]).encode())

    def _put(self, file: str, content: bytes) -> None:
        if len(content) > limits.PREP_FILE_BYTES:
            raise ValueError(f"{file} would be larger than {limits.PREP_FILE_BYTES:,} bytes.")
        self.files[file] = content

    def change_main(self, keys: tuple[str, ...], value: Any) -> None:
        stored = self.files.get(MAIN_FILE, self._main)
        whole = shelves.data_of(text := shelves.decoded(stored, MAIN_FILE), MAIN_FILE)
        paths.put(Spec(), whole, keys, value)
        self._put(MAIN_FILE, shelves.encoded(splicing.rewrite(text, whole), stored))

    def extend_main(self, keys: tuple[str, ...], members: dict[str, Any] | list[Any], *, blocks: bool = False) -> None:
        """Adds to a mapping or a list of campaign.yaml, and leaves the rest as the GM typed it.

        Each member gets one line, or with `blocks` as many as reads well.
        """
        stored = self.files.get(MAIN_FILE, self._main)
        text = shelves.decoded(stored, MAIN_FILE)
        # The splicer reads the whole text again for each change, so it is asked for one, which is then multiplied.
        holder = whole = parse(text.encode(), MAIN_FILE).data
        for typed in keys:
            parent, key = holder, spelt(holder, typed)
            parent[key] = holder = holder.get(key) or {}
        if isinstance(members, dict):
            holder = spec_of(Outline).child(key).long(holder) if len(keys) == 1 else holder  # flags may be a list
            parent[key], marker = holder | {_MARKER: [_MARKER]}, f"{_MARKER}: [{_MARKER}]"
            lines = [splicing.member(name, value, None) for name, value in members.items()]
        else:
            parent[key], marker = [*(holder if isinstance(holder, list) else filter(None, [holder])), _MARKER], _MARKER
            lines = [splicing.member(None, value, None) for value in members]
        before, _, after = splicing.rewrite(text, whole).partition(marker)
        start = before.rpartition("\n")[2]
        if re.fullmatch(r" *(- +)?", start) and not re.search(r"[,\[{]\s*$", before):
            if blocks and isinstance(members, dict):
                lines = [splicing.member(name, value, len(start)) for name, value in members.items()]
            text = before + f"\n{start}".join(lines) + after
        else:
            indent = "\n" + " " * (2 + len(list(takewhile(str.isspace, start))))
            text = before.rstrip(" ") + ",".join(indent + line for line in lines) + after
        self._put(MAIN_FILE, shelves.encoded(text, stored))

    def write(self) -> None:
        """Raises ValueError, having left the folder as it was. Only campaign.yaml is ever replaced, and that last."""
        made: list[Path] = []
        file = MAIN_FILE
        try:
            for file in sorted(self.files, key=lambda each: (each == MAIN_FILE, not each.startswith("programs/"))):
                path = (self._folder / file).resolve() if file == MAIN_FILE else self._folder / file
                if not path.parent.exists():
                    path.parent.mkdir()
                    made.append(path.parent)
                if file != MAIN_FILE:
                    _create(path, self.files[file], made)
                    continue
                _create(partial := path.with_name(f".{path.name}.{os.getpid()}"), self.files[file], made)
                if path.read_bytes() != self._main:
                    raise ValueError(f"{MAIN_FILE} was changed during the import. Try again.")
                shutil.copymode(path, partial)
                disk.move(partial, path)
        except BaseException as error:
            for path in reversed(made):
                with suppress(OSError):
                    path.rmdir() if path.is_dir() else path.unlink()
            if isinstance(error, OSError):
                raise ValueError(f"{file} cannot be written: {error.strerror}.") from None
            if isinstance(error, UnicodeEncodeError):
                raise ValueError(f"{file} cannot be named in this locale. Run netd with PYTHONUTF8=1.") from None
            raise


def _create(path: Path, content: bytes, made: list[Path]) -> None:
    with path.open("xb") as file:
        made.append(path)
        file.write(content)
