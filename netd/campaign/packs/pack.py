"""What a pack is, and its two forms: one YAML file, and a folder that is laid out like a campaign.

A pack has the keys of campaign.yaml, and `pack` for what it says of itself. It is never compressed, and none of its
names is used as a path.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from netd import rules as rule_sets
from netd.campaign import shelves, splicing
from netd.campaign.document import CampaignError, parse, read_source
from netd.campaign.field_specs import Spec, spec_of
from netd.campaign.kinds import SECTIONS, name_key, spec_for
from netd.campaign.load import Outline
from netd.campaign.paths import unshared, value_at
from netd.campaign.prep_files import MAIN_FILE, PREP_FOLDERS, files_under, is_prep, stem
from netd.core import limits
from netd.core.names import slug, suggest
from netd.core.ruleset import RuleSet
from netd.core.shapes import Count, Id, InvalidError, read, read_id, shape

FORMAT = 1
PACK_FILE = "pack.yaml"
NEVER_PACKED = ("seed", "hosts", "packs")
OF_THE_TABLE = ("name", "rules", "start", "reach", "heat", "settings")  # a campaign that has its own keeps them

Key = tuple[str, str]  # a section of campaign.yaml, and an id

_OUTLINE = spec_of(Outline).members
_PASSED_OVER = (*NEVER_PACKED, *OF_THE_TABLE)
NAMED = tuple(key for key, spec in _OUTLINE.items() if spec.keys and key not in _PASSED_OVER)
_HEADING = "# A pack for netd. Add it to a campaign on the GM's screen, or with: netd import FILE"


@shape
class Label:
    format: Count = FORMAT
    about: str = ""
    evenings: Count = 0
    without: dict[Id, list[Id]] = field(default_factory=dict)  # what a new campaign leaves out of the starter
    check: str = ""  # the digest of all the rest


@dataclass
class Pack:
    """Everything in it is as a GM writes it."""

    rules: RuleSet
    label: Label = field(default_factory=Label)
    entries: dict[Key, Any] = field(default_factory=dict)
    links: list[Any] = field(default_factory=list)
    others: dict[str, Any] = field(default_factory=dict)  # the other keys of campaign.yaml
    texts: dict[Key, str] = field(default_factory=dict)  # of entries that came as files, with their comments
    borrowed: set[Key] = field(default_factory=set)  # a campaign's own of the same id will do for these
    borrowed_links: list[Any] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.others.get("name") or "")

    def ids(self, section: str) -> list[str]:
        return [name for each, name in self.entries if each == section]

    def spec(self, section: str) -> Spec:
        return spec_for(SECTIONS[section], self.rules) if section in SECTIONS else Spec()

    def name_key(self, section: str) -> str:
        return name_key(SECTIONS[section], self.rules) if section in SECTIONS else ""

    def called(self, key: Key) -> str:
        written = value_at(self.entries[key], self.name_key(key[0]) or "name")
        untitled = key[1].replace("-", " ").title() if self.name_key(key[0]) == "name" else key[1]
        return written if written and isinstance(written, str) else untitled

    def add(self, section: str, typed: str, data: Any) -> Key:
        """Raises ValueError."""
        if (key := (section, read_id(typed or "?"))) in self.entries:
            raise ValueError(f"It has the {noun(section)} '{key[1]}' twice.")
        if section in SECTIONS:
            if not isinstance(data := unshared(data or {}), dict):
                raise ValueError(f"The {noun(section)} '{key[1]}' should hold keys with values.")
            if typed != key[1] and self.name_key(section) == "name" and not value_at(data, "name"):
                data = {"name": typed} | {each: value for each, value in data.items() if slug(each) != "name"}
        self.entries[key] = data
        return key

    def take(self, data: Any) -> None:
        """Adds keys of campaign.yaml. Raises ValueError."""
        if not isinstance(data, dict):
            raise ValueError("It should hold keys with values.")
        for typed, value in ((typed, value) for typed, value in data.items() if value is not None):
            key = slug(typed).replace("-", "_")
            if key == "pack":
                self.label = _label(value)
            elif key not in _OUTLINE:
                raise ValueError(f"There is no key '{typed[: limits.NAME_CHARS]}'.{suggest(key, _OUTLINE)}")
            elif key == "links":
                self.links += unshared(value if isinstance(value, list) else [value])
            elif key not in NAMED:
                self.others[key] = unshared(value)
            elif isinstance(members := _OUTLINE[key].long(value), dict):
                for name, entry in members.items():
                    self.add(key, name, entry)
            else:
                raise ValueError(f"'{key}' should hold names, each with its own keys.")

    def data(self) -> dict[str, Any]:
        """As one campaign.yaml."""
        named = {section: {name: self.entries[section, name] for name in self.ids(section)} for section in NAMED}
        held = self.others | named | {"links": self.links}
        return {key: held[key] for key in _OUTLINE if held.get(key)}

    def tables_for(self, keys: Iterable[Key]) -> dict[str, dict[str, Any]]:
        """The rows of the house rules' tables that these entries use, such as a deck of the GM's own."""
        words = {slug(each) for key in keys for each in texts_in(self.entries[key]) if len(each) <= limits.NAME_CHARS}
        settings, spec, found = self.others.get("settings"), self.spec("settings"), {}
        for key, rows in settings.items() if isinstance(settings, dict) else ():
            if isinstance(rows, dict) and spec.child(key).keys and not spec.child(key).default:
                found[key] = {name: row for name, row in rows.items() if slug(name) in words}
        return {key: rows for key, rows in found.items() if rows}

    def check_size(self) -> None:
        for section, count in Counter(section for section, _ in self.entries).items():
            if count > limits.IMPORT_LIST:
                raise ValueError(f"A pack may have {limits.IMPORT_LIST:,} {section} at most.")

    def digest(self) -> str:
        """Comments, spacing, quotes and the order of keys make no difference to it."""
        return hashlib.sha256(json.dumps(self.data(), sort_keys=True).encode()).hexdigest()[:16]

    def text(self) -> str:
        """Raises ValueError if it is more than a campaign could take in."""
        body = "\n\n".join(_block(key, value) for key, value in self.data().items()) + "\n"
        try:
            if len(body.encode()) > limits.IMPORT_BYTES - 1_000:
                raise ValueError(f"A pack may have {limits.IMPORT_BYTES:,} bytes at most.")
            written = of_data(parse(body.encode(), "The pack").data, self.rules)
            written.check_size()
        except ValueError as error:
            raise ValueError(f"{error} Choose fewer forts.") from None
        label = splicing.member("pack", {"format": FORMAT, "check": written.digest()}, 0)
        return f"{_HEADING}\n{label}\n\n{body}"


def texts_in(data: Any) -> Iterator[str]:
    """Its keys too."""
    if isinstance(data, str):
        yield data
    for each in (*data, *data.values()) if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from texts_in(each)


def _block(key: str, value: Any) -> str:
    if key not in NAMED:
        return splicing.member(key, value, 0)
    return "\n  ".join([f"{key}:", *(splicing.member(name, entry, 2) for name, entry in value.items())])


def noun(section: str) -> str:
    return SECTIONS[section].noun if section in SECTIONS else section.removesuffix("s")


def _label(data: Any) -> Label:
    written = str(value_at(data, "format") or FORMAT)
    if written.isdecimal() and written != str(FORMAT):
        raise ValueError("It was made by a newer netd. Upgrade netd to import it.")
    try:
        label: Label = read(Label, data)
    except InvalidError as error:
        raise ValueError(f"Its 'pack' line is damaged. {error}") from None
    return label


def of_data(data: Any, rules: RuleSet) -> Pack:
    """Raises ValueError."""
    pack = Pack(rules)
    pack.take(data)
    return pack


def of_folder(folder: Path, main: str = MAIN_FILE, edits: Mapping[str, bytes] | None = None) -> Pack:
    """A campaign's prep, or with PACK_FILE an adventure. `edits` stand in for files. Raises ValueError."""
    edits = edits or {}
    data = parse(edits.get(main) or read_source(folder / main, main), main).data or {}
    pack = of_data(data, rule_sets.find(slug(str(value_at(data, "rules") or rule_sets.DEFAULT))))
    for file in sorted({*_other_files(folder, main), *edits} - {main}):
        source = edits.get(file) or read_source(folder / file, file)
        section, data = file.rpartition("/")[0].partition("/")[0], parse(source, file).data or {}
        if section and SECTIONS[section].filed:
            key = pack.add(section, stem(file), data)
            pack.texts[key] = text_of(source)
        else:
            pack.take({section: data} if section else data)
    return pack


def text_of(source: bytes) -> str:
    """Empty unless it is UTF-8."""
    try:
        return shelves.decoded(source, "")
    except ValueError:
        return ""


def _other_files(folder: Path, main: str) -> Iterator[str]:
    if main == PACK_FILE:
        yield from sorted(each.name for each in folder.glob("*.yaml") if each.name != main)
    for file in sorted(each for section in PREP_FOLDERS for each in files_under(folder, section)):
        if is_prep(folder, file):
            yield file


def mistakes(error: CampaignError) -> list[str]:
    """Each with its place in words, as the lines are those of files that were never written."""
    found = []
    for each in (each for each in error.findings if not each.warning):
        where = [*([] if each.file == MAIN_FILE else each.file.removesuffix(".yaml").split("/")), *each.path]
        found.append(f"{', '.join(where)}: {each.text}" if where else each.text)
    return list(dict.fromkeys(found))
