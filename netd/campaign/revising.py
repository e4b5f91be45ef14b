"""Renaming and removing a subject, together with all that refers to it."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from netd.campaign import paths, splicing
from netd.campaign.document import CampaignError
from netd.campaign.field_specs import Spec
from netd.campaign.kinds import KINDS, Kind, kind_named, name_key, spec_for
from netd.campaign.load import MAIN_FILE, load
from netd.campaign.paths import NOTHING, value_at
from netd.campaign.references import Reference, cut_for, references, repoint
from netd.campaign.shelves import Entry, Place, Shelves, data_of, open_entry
from netd.core.names import file_stem, plural, slug, spelt
from netd.core.shapes import read_id
from netwire.v1.prep_pb2 import RemoveRequest, RenameRequest, Revision, Subject

REMOVED = "state/removed"
InPlay = Callable[[Subject], bool]

_MISTAKES_SHOWN = 10
_LOST = {
    "fort": "whoever is inside is thrown out, and all that play has changed there is out of reach",
    "ldl": "whoever is there is thrown out, and all that play has changed there is out of reach",
    "runner": "all that they have won, bought and learnt goes with them, and their seats stop working",
    "flow": "it sends no more packets, and what runners have learnt of it is of no use",
    "program": "the copies that are in play stay as they are",
}


def rename(folder: Path, request: RenameRequest, in_play: InPlay) -> Revision:
    """Raises ValueError, having written nothing."""
    work = _Work(folder, request.subject, "renamed")
    place, kind, typed = work.place, work.place.kind, " ".join(request.name.split())
    if kind.ends:
        raise ValueError(f"A {kind.noun} goes by its two ends, and has no name to change.")
    name, was, key = read_id(typed or "?"), work.shelves.name(place), name_key(kind, work.shelves.rules)
    _check_free(work.shelves, place, name)
    shown = typed.replace("-", " ").title() if typed == name and key == "name" else typed
    playing, fixed = in_play(place.subject), work.shelves.is_stock(kind, place.id)
    work.result.summary = f"The {kind.noun} {was} is renamed {shown}."
    if name == place.id or (key and (fixed or (playing and not request.anew))):
        if key:
            paths.put(Spec(), work.entry(place).data, [key], shown)
        if name != place.id:
            why = "The rule set knows it" if fixed else "Play knows it"
            work.result.in_play.append(f"{why} as '{place.id}', so it keeps that id, and nothing is lost.")
    else:
        if playing:
            work.result.in_play.append(f"{_leaving(kind)} Then {shown} starts afresh from its prep.")
            work.result.obstacles.extend([] if request.anew else ["It is in play, so it can only be renamed anew."])
        _change_id(work, name, key, shown if typed != name else "")
    return work.finish(request.dry_run, request.token)


def remove(folder: Path, request: RemoveRequest, in_play: InPlay) -> Revision:
    """Raises ValueError, having written nothing. The files that it changes are first copied into `state/`."""
    work = _Work(folder, request.subject, "removed")
    place, shelves = work.place, work.shelves
    if place.id not in shelves.places(place.kind):
        raise ValueError(f"{place.id} is the rule set's own, and cannot be removed.")
    if shelves.is_stock(place.kind, place.id):
        work.result.summary = f"Your changes to {shelves.name(place)} are removed, and it is as the rule set has it."
        work.delete(place)
    else:
        work.result.summary = f"The {place.kind.noun} {shelves.name(place)} is removed."
        _take_out(work, place)
        if in_play(place.subject):
            work.result.in_play.append(_leaving(place.kind))
    return work.finish(request.dry_run, request.token, keep_copies=True)


def _leaving(kind: Kind) -> str:
    lost = _LOST.get(kind.name, "its part in the play so far is forgotten")
    return f"It is in play. Applying the prep takes the {kind.noun} out: {lost}."


# Renaming.


def _check_free(shelves: Shelves, place: Place, name: str) -> None:
    for kind in (KINDS["fort"], KINDS["ldl"]) if place.kind.name in ("fort", "ldl") else (place.kind,):
        if name != place.id and (name in shelves.places(kind) or shelves.is_stock(kind, name)):
            raise ValueError(f"There is already a {kind.noun} '{name}'. Choose another name.")


def _change_id(work: "_Work", name: str, key: str, shown: str) -> None:
    place = work.place
    work.write_out_defaults(place)
    for other, entry, found in list(work.referrers(place)):
        for each in found:
            repoint(work.spec(other), entry.data, each, name)
            work.note(other, each.path, f"now names {name}")
    entry = work.entry(place)
    if key and shown:
        paths.put(Spec(), entry.data, [key], shown)
    elif key:
        entry.data.pop(spelt(entry.data, key), None)
    if place.keys:
        holder = entry.holder
        renamed = {name if at == entry.path[-1] else at: held for at, held in holder.items()}
        holder.clear()
        holder.update(renamed)
    else:
        work.moved[place.file] = f"{place.file.rpartition('/')[0]}/{file_stem(name)}.yaml"
    work.result.subject.id = name
    for parts in (value_at(work.entry(work.shelves.new_place(KINDS["campaign"], "")).data, "packs") or {}).values():
        ids = value_at(parts, place.kind.section) or {}
        ids.update({theirs: name for theirs, ours in ids.items() if ours == place.id})


# Removing.


def _take_out(work: "_Work", place: Place) -> None:
    """Whatever cannot do without it goes too, unless it is precious."""
    work.delete(place)
    for other, entry, found in work.referrers(place):
        cuts = {cut_for(work.spec(other), each) for each in found}
        if () in cuts:
            needing = next(each for each in found if not cut_for(work.spec(other), each))
            _cannot_stay(work, other, needing.path, place)
            continue
        outermost = [path for path in cuts if not any(path[:depth] in cuts for depth in range(len(path)))]
        # From the last, so that the places in a list stay as they were.
        for path in sorted(outermost, key=lambda each: [step.zfill(9) for step in each], reverse=True):
            if other.kind.name == "fort":
                work.shelves.rules.unpaint(entry.data, path)
            with suppress(ValueError):  # the rule set may have taken it out with the map's mark
                work.put(other, entry, path, NOTHING)
            work.note(other, path, f"names {work.shelves.name(place)}, and is taken out")
        touched = {slug(path[0]) for path in outermost}
        for key, member in work.spec(other).members.items():
            if (member.fewest or member.essential) and key in touched and value_at(entry.data, key) == []:
                _cannot_stay(work, other, (key,), place)


def _cannot_stay(work: "_Work", other: Place, path: tuple[str, ...], needed: Place) -> None:
    name = work.shelves.name(needed)
    if other.kind.precious or other.kind.single:
        work.result.obstacles.append(work.note(other, path, f"names {name}, and must be changed first"))
    else:
        work.note(other, path, f"names {name}, so the whole {other.kind.noun} is removed", removed=True)
        _take_out(work, other)


def _folded(text: str) -> str:
    return re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())


class _Work:
    """The files as they will be, in memory until `finish`."""

    def __init__(self, folder: Path, subject: Subject, verb: str) -> None:
        kind = kind_named(subject.kind)
        if kind.single:
            raise ValueError(f"The {kind.noun} cannot be {verb}.")
        self.shelves = Shelves(folder)
        self.place = self.shelves.find(kind, subject.id)
        self.result = Revision(subject=self.place.subject)
        self.moved: dict[str, str | None] = {}  # with None, a file is deleted
        self._wholes: dict[str, Any] = {}
        self._deleted: set[Place] = set()

    def spec(self, place: Place) -> Spec:
        return spec_for(place.kind, self.shelves.rules)

    def _whole(self, file: str) -> Any:
        if file not in self._wholes:
            self._wholes[file] = data_of(self.shelves.text(file), file)
        return self._wholes[file]

    def entry(self, place: Place) -> Entry:
        add = place.kind.single or self.shelves.is_stock(place.kind, place.id)
        return open_entry(self._whole(place.file), place, add=add)

    def put(self, place: Place, entry: Entry, path: tuple[str, ...], value: Any) -> None:
        paths.put(self.spec(place), entry.data, path, value)

    def delete(self, place: Place) -> None:
        self._deleted.add(place)
        if not place.keys:
            self.moved[place.file] = None
            return
        self.entry(place).take_out()

    def note(self, place: Place, path: tuple[str, ...], what: str, *, removed: bool = False) -> str:
        whose = f"the {place.kind.noun} {'' if place.kind.single else self.shelves.name(place)}".strip()
        text = f"In {whose}, '{self.spec(place).labels(path)}' {what}."
        self.result.dependents.add(subject=place.subject, path=path, text=text, removed=removed)
        return text

    def write_out_defaults(self, target: Place) -> None:
        """A house rule that names it by default must be written, for the name to be changed there."""
        place, refers = self.shelves.new_place(KINDS["settings"], ""), self._test_for(target)
        spec, written = self.spec(place), self.shelves.written(place)
        for key, member in spec.members.items():
            default = paths.default_in(spec, self.shelves.inherited(place, written), key)
            if value_at(written, key) is None and any(refers(place, each) for each in references(member, default)):
                self.put(place, self.entry(place), (key,), paths.unshared(default))

    def referrers(self, target: Place) -> Iterator[tuple[Place, Entry, list[Reference]]]:
        """The subjects that name it, as they stand when each is come to."""
        words = [max(each.split("-"), key=len) for each in target.id.split()]
        refers = self._test_for(target)
        for kind in (each for each in KINDS.values() if not each.within):
            for place in self.shelves.places(kind).values():
                if place in self._deleted or not self._may_name(place.file, words):
                    continue
                if kind.single and kind.section and value_at(self._whole(MAIN_FILE), kind.section) is None:
                    continue
                entry = self.entry(place)
                if found := [each for each in references(self.spec(place), entry.data) if refers(place, each)]:
                    yield place, entry, found

    def _may_name(self, file: str, words: list[str]) -> bool:
        """Parsing a thousand forts takes seconds, and looking through their text does not."""
        if not file.startswith("forts/"):
            return True
        text = _folded(self.shelves.text(file))
        return bool(re.search(r"\\[xuU]", text)) or any(word in text for word in words)

    def _test_for(self, target: Place) -> Callable[[Place, Reference], bool]:
        if target.kind.within:  # what shows it in the fort at either end

            def shows(place: Place, found: Reference) -> bool:
                is_mark = target.kind.name in found.trail[-1][0].only or slug(found.path[0]) == target.kind.section
                return is_mark and sorted([place.id, slug(found.name)]) == target.id.split()

            return shows
        lists, name = {target.kind.name}, slug(self.shelves.name(target))
        if target.kind.name == "fort" and not value_at(self.shelves.written(target), "owner"):
            lists.add("owner")  # it is its own

        def names(_: Place, found: Reference) -> bool:
            by_name = found.word is not None and name not in self.shelves.places(target.kind)
            return bool(lists & {*found.lists}) and slug(found.name) in (target.id, *[name] * by_name)

        return names

    def finish(self, dry_run: bool, token: str, *, keep_copies: bool = False) -> Revision:
        result, texts = self.result, self._texts()
        result.files.extend(sorted(texts))
        result.token = hashlib.sha256(repr((sorted(texts.items()), result.in_play)).encode()).hexdigest()[:32]
        if not result.obstacles:
            result.obstacles.extend(self._new_errors(texts))
        if dry_run or token not in ("", result.token):
            return result
        if result.obstacles:
            raise ValueError("\n".join(["Nothing was changed.", *result.obstacles]))
        if keep_copies:
            self._keep_copies(list(texts))
        self.shelves.write(texts)
        result.done = True
        return result

    def _texts(self) -> dict[str, str | None]:
        texts: dict[str, str | None] = dict.fromkeys(self.moved)
        for file, whole in self._wholes.items():
            to, text = self.moved.get(file, file), self.shelves.text(file)
            if to and to != file and self.shelves.stored(to) is not None:
                raise ValueError(f"There is a file {to} already.")
            wanted = _as_before(whole, before := data_of(text, file))
            if to and (to != file or wanted != before):
                texts[to] = splicing.rewrite(text, wanted)
                self.shelves.copies[to] = file
        return texts

    def _new_errors(self, texts: dict[str, str | None]) -> list[str]:
        folder = self.shelves.folder
        try:
            load(folder, {file: text if text is None else text.encode() for file, text in texts.items()})
        except CampaignError as error:
            with suppress(CampaignError):  # if it is broken anyway, this may be a step in mending it
                load(folder)
                mistakes = [f"The campaign would not check: {each}" for each in error.findings if not each.warning]
                more = [f"It has {plural(len(mistakes) - _MISTAKES_SHOWN, 'more mistake')}."]
                return mistakes[:_MISTAKES_SHOWN] + more * (len(mistakes) > _MISTAKES_SHOWN)
        return []

    def _keep_copies(self, files: list[str]) -> None:
        state = self.shelves.folder / REMOVED
        kept = state / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}"
        try:
            state.parent.mkdir(0o700, exist_ok=True)
            for file in files:
                (kept / file).parent.mkdir(parents=True, exist_ok=True)
                (kept / file).write_bytes(self.shelves.stored(file) or b"")
        except OSError as error:
            raise ValueError(f"Nothing was removed, as no copy could be kept in {REMOVED}: {error.strerror}.") from None


def _as_before(data: Any, before: Any) -> Any:
    """Opening an entry that is a bare key gives it an empty mapping. That is no change to be written."""
    if before is None and data in ({}, []):
        return None
    if isinstance(data, dict) and isinstance(before, dict):
        return {key: _as_before(value, before[key]) if key in before else value for key, value in data.items()}
    return data
