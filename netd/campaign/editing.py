"""Drafts of a fort or a runner: opened from the campaign folder, changed, checked, and written back."""

import codecs
import hashlib
import os
import shutil
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from netd import rules as rule_sets
from netd.campaign import forms, splicing
from netd.campaign.document import CampaignError, parse, read_file
from netd.campaign.load import MAIN_FILE, Campaign, load
from netd.core.graph import Atlas, Graph
from netd.core.here import Here
from netd.core.names import slug, spelt, suggest
from netd.core.prep import Fort
from netd.core.ruleset import RuleSet
from netd.core.shapes import read_id
from netd.core.squares import read_square
from netd.core.state import Site
from netwire.v1.internal_pb2 import Beat
from netwire.v1.prep_pb2 import Change, Draft, EditRequest, Subject
from netwire.v1.view_pb2 import Scene

_FOLDERS = {"fort": "forts", "runner": "runners"}
_APPEND = "+"


class _Place(NamedTuple):
    """Where a subject is written: a file of its own, or under two keys of campaign.yaml."""

    file: str
    keys: tuple[str, ...] = ()


def subjects(folder: Path) -> list[Subject]:
    return [Subject(kind=kind, id=name) for kind in _FOLDERS for name in sorted(_places(folder, kind))]


def edit(folder: Path, request: EditRequest) -> Draft:
    """Raises ValueError, having written nothing."""
    if request.subject.kind not in _FOLDERS:
        raise ValueError("Only a fort or a runner can be edited.")
    subject = Subject(kind=request.subject.kind, id=read_id(request.subject.id or "?"))
    place, rules = _find(folder, subject, create=request.create), _rules(folder)
    stored = _stored(folder, place)
    draft = Draft(subject=subject, file=place.file, text=request.text, revision=request.revision)
    if not request.HasField("text"):
        draft.revision = _revision(stored)
        draft.text = _first_text(folder, subject, request.copy_of) if request.create else decoded(stored, place.file)
    if request.changes:
        draft.text = _changed(draft.text, place, list(request.changes), rules)
    _describe(folder, place, rules, draft)
    if request.save:
        if draft.errors:
            raise ValueError("\n".join(["Nothing was written, as the campaign would not check.", *draft.errors]))
        draft.revision = _write(folder, place, draft)
    return draft


# Finding and reading.


def _main(folder: Path) -> dict[str, Any]:
    data = read_file(folder / MAIN_FILE, MAIN_FILE).data
    return data if isinstance(data, dict) else {}


def _rules(folder: Path) -> RuleSet:
    main = _main(folder)
    return rule_sets.find(slug(str(main.get(spelt(main, "rules")) or rule_sets.DEFAULT)))


def _places(folder: Path, kind: str) -> dict[str, _Place]:
    """Found without loading the campaign, so that a file with mistakes can be opened and mended."""
    main = _main(folder)
    inline = main.get(section := spelt(main, _FOLDERS[kind]))
    places = {slug(name): _Place(MAIN_FILE, (section, name)) for name in (inline if isinstance(inline, dict) else ())}
    for path in sorted((folder / _FOLDERS[kind]).rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and "/." not in name and path.suffix.casefold() in (".yaml", ".yml"):
            places[slug(path.stem)] = _Place(name)
    return places


def _find(folder: Path, subject: Subject, *, create: bool = False) -> _Place:
    places = _places(folder, subject.kind)
    if create and subject.id in places:
        raise ValueError(f"There is already a {subject.kind} '{subject.id}', in {places[subject.id].file}.")
    if not create and subject.id not in places:
        raise ValueError(f"There is no {subject.kind} '{subject.id}'.{suggest(subject.id, places)}")
    return places.get(subject.id) or _Place(f"{_FOLDERS[subject.kind]}/{subject.id}.yaml")


def _stored(folder: Path, place: _Place) -> bytes | None:
    try:
        return (folder / place.file).read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ValueError(f"{place.file} cannot be read: {error.strerror}.") from None


def _revision(stored: bytes | None) -> str:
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


def _first_text(folder: Path, subject: Subject, copy_of: str) -> str:
    if not copy_of:
        main = _main(folder)
        ldl = next(iter(main.get(spelt(main, "ldls")) or ()), "")
        return splicing.rewrite("", {"city" if subject.kind == "fort" else "home": slug(ldl)})
    place = _find(folder, Subject(kind=subject.kind, id=slug(copy_of)))
    text = decoded(_stored(folder, place), place.file)
    _, entry = _entry(text, place)
    # A copy takes its own name, and a free square of the city's grid.
    kept = {key: value for key, value in entry.items() if slug(key) not in ("name", "square")}
    return splicing.rewrite("" if place.keys else text, kept)


def _entry(text: str, place: _Place) -> tuple[dict[str, Any], dict[str, Any]]:
    """The data of the whole file, and the subject's part of it."""
    whole = _unshared(parse(text.encode(), place.file).data or {})
    entry = whole
    for key in place.keys:
        if not isinstance(entry, dict) or key not in entry:
            raise ValueError(f"{place.file} no longer has '{key}'.")
        entry[key] = entry = entry[key] or {}
    if not isinstance(entry, dict):
        raise ValueError(f"{place.file} should hold keys with values.")
    return whole, entry


def _unshared(data: Any) -> Any:
    """A copy in which what an alias repeats can be changed in one place alone."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(each) for each in data] if isinstance(data, list) else data


# Changing.


def _changed(text: str, place: _Place, changes: list[Change], rules: RuleSet) -> str:
    whole, entry = _entry(text, place)
    for change in changes:
        if change.brush:
            rules.paint(entry, read_square(change.square), slug(change.brush), change.value)
        else:
            _set(entry, change)
    return splicing.rewrite(text, whole)


def _set(entry: dict[str, Any], change: Change) -> None:
    path, removing = list(change.path), not change.HasField("value")
    if not path or not all(path):
        raise ValueError("A change needs a path, such as files.1.lock.")
    holder: Any = entry
    for step, following in pairwise(path):
        key = _slot(holder, step, path, add=not removing)
        if holder[key] is None:
            holder[key] = [] if following == _APPEND else {}
        holder = holder[key]
    key = _slot(holder, path[-1], path, add=not removing)
    if removing:
        del holder[key]
    else:
        holder[key] = parse(change.value.encode(), ".".join(path)).data if change.yaml else change.value


def _slot(holder: Any, step: str, path: list[str], *, add: bool) -> Any:
    """The key or index that a step of a path names. With `add`, a new one is made, holding None."""
    if isinstance(holder, dict) and (add or spelt(holder, step) in holder):
        holder.setdefault(key := spelt(holder, step), None)
        return key
    if isinstance(holder, list) and step == _APPEND and add:
        holder.append(None)
        return -1
    if isinstance(holder, list) and step.isdecimal() and 1 <= int(step) <= len(holder):
        return int(step) - 1
    advice = f" That list has {len(holder)}, counted from 1; {_APPEND} adds one." if isinstance(holder, list) else ""
    raise ValueError(f"There is no '{step}' in '{'.'.join(path)}'.{advice}")


# Checking and writing.


def _describe(folder: Path, place: _Place, rules: RuleSet, draft: Draft) -> None:
    """Fills in all that follows from the draft's text. A draft with mistakes gets as much as can be worked out."""
    is_fort = draft.subject.kind == "fort"
    campaign: Campaign | None = None
    try:
        campaign = load(folder, {place.file: draft.text.encode()})
        findings = campaign.warnings
        if isinstance(fort := campaign.preps.get(draft.subject.id), Fort) and is_fort:
            draft.facts.extend(rules.appraise(fort, campaign.world))
            draft.scene.CopyFrom(first_scene(campaign, draft.subject.id, fort))
    except CampaignError as error:
        findings = error.findings
        with suppress(CampaignError):
            campaign = load(folder)
    draft.errors.extend(str(each) for each in findings if not each.warning)
    draft.warnings.extend(str(each) for each in findings if each.warning and each.file == place.file)
    draft.export_formats.extend(rules.export_formats if is_fort else ())
    if campaign:
        draft.names.extend([*campaign.preps, *sorted(campaign.world.catalogue)])
        draft.brushes.extend(rules.brushes(campaign.world) if is_fort else [])
    try:
        _, entry = _entry(draft.text, place)
    except ValueError:
        return  # the errors say why, and the text can still be mended
    draft.form.CopyFrom(forms.form(rules.fort_shape if is_fort else rules.sheet_shape, entry))
    if is_fort and (sketch := rules.sketch(entry)):
        draft.scene.CopyFrom(sketch)


def first_scene(campaign: Campaign, name: str, fort: Fort) -> Scene:
    """The fort as the GM would first see it."""
    rules, world = campaign.rules, campaign.world
    site: Site = Site(system=rules.build(fort, world))
    return rules.scene(Here(rules, Graph(Atlas(world)), fort, site, Beat(node=name)), None)


def _write(folder: Path, place: _Place, draft: Draft) -> str:
    """Replaces the file in one step. Returns its new revision."""
    stored = _stored(folder, place)
    if _revision(stored) != draft.revision:
        raise ValueError(f"{place.file} has changed since this draft was opened. Nothing was written: open it again.")
    content = encoded(draft.text, stored or b"")
    path = (folder / place.file).resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(exist_ok=True)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if stored is not None:
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise ValueError(f"{place.file} cannot be written: {error.strerror}.") from None
    return _revision(content)
