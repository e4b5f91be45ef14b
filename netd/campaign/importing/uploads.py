"""Files to import, from a disk or from a client, and the JSON in them."""

import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from netd.core import limits
from netd.core.imports import tidy
from netd.core.ruleset import RuleSet
from netwire.v1.prep_pb2 import Upload

_INDEX = "data.json"
_SPACE = re.compile(r"[\s\ufeff]*")


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise ValueError(f"The key '{tidy(key)}' is given twice in one object, with different values.")
    return found


def _refuse(constant: str) -> None:
    raise ValueError(f"It holds {constant}, which is not a number.")


def _whole(digits: str) -> int | float:
    return int(digits) if len(digits) < 20 else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_mapping, parse_constant=_refuse, parse_int=_whole)


def parse(content: bytes) -> Any:
    """One JSON value, or for JSON lines a list of them. Raises ValueError."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise ValueError(f"It is not UTF-8 text (line {line}). If it is JSON, save it as UTF-8.") from None
    values, at = [], 0
    try:
        while (space := _SPACE.match(text, at)) and (at := space.end()) < len(text):
            value, at = _DECODER.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError as error:
        cause = "it stops short" if not text[error.pos :].strip() else error.msg[0].lower() + error.msg[1:]
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is not valid JSON: {cause.removesuffix(' at')} at {where}.") from None
    except RecursionError:
        raise ValueError("It is nested too deeply.") from None
    if not values:
        raise ValueError("It is empty.")
    return values[0] if len(values) == 1 else values


def check_size(uploads: Iterable[Upload]) -> None:
    total = 0
    for number, upload in enumerate(uploads, 1):
        if number > limits.IMPORT_FILES:
            raise ValueError(f"One import takes {limits.IMPORT_FILES} files at most.")
        if (total := total + len(upload.content)) > limits.IMPORT_BYTES:
            raise ValueError(f"{tidy(upload.name)}: One import takes {limits.IMPORT_BYTES:,} bytes at most.")


def _normal(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def base_name(path: str) -> str:
    return posixpath.basename(_normal(path))


def companion(path: str, of: Upload, uploads: Iterable[Upload]) -> Upload | None:
    """The upload that another names by this path. A browser may give only the last part of each file's."""
    named = {_normal(each.name).casefold(): each for each in uploads if each is not of}
    whole = _normal(posixpath.join(posixpath.dirname(_normal(of.name)), _normal(path)))
    return named.get(whole.casefold()) or named.get(base_name(path).casefold())


def _files_of(path: Path) -> list[Path]:
    """A folder stands for the files in it that other tools save, and an atlas's folder for its index."""
    if not path.is_dir():
        return [path]
    saved = sorted(each for each in path.glob("[!.]*") if each.suffix.casefold() in (".json", ".db") and each.is_file())
    if not saved:
        raise ValueError(f"{path} is a folder with no {_INDEX} or other JSON file in it.")
    return [each for each in saved if each.name.casefold() == _INDEX] or saved


def from_disk(paths: Iterable[Path], rules: RuleSet) -> list[Upload]:
    """The files, and those that they name, as far as these lie in the folder of the one that names them."""
    uploads: dict[str, Upload] = {}

    def take(path: Path) -> Upload:
        name = _normal(path.absolute().as_posix()).encode(errors="replace").decode()
        if name not in uploads:
            with path.open("rb") as file:
                uploads[name] = Upload(name=name, content=file.read(limits.IMPORT_BYTES + 1))
            check_size(uploads.values())
        return uploads[name]

    for path in (file for each in paths for file in _files_of(each)):
        content = take(path).content
        try:
            wanted = list(rules.import_companions(parse(content)))
        except ValueError:
            continue  # the import will say why
        for other in (path.parent / _normal(each) for each in wanted if len(each) <= limits.IMPORT_NAME_CHARS):
            if other.is_file() and other.resolve().is_relative_to(path.parent.resolve()):
                take(other)
    return list(uploads.values())
