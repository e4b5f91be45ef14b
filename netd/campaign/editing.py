"""Drafts of any subject: opened from the campaign folder, changed, merged with other saves, and written back."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from netd.campaign import drafts, merging, painting, paths, splicing
from netd.campaign.document import parse
from netd.campaign.kinds import KINDS, Kind, kind_named, name_key, spec_for
from netd.campaign.load import MAIN_FILE
from netd.campaign.paths import value_at
from netd.campaign.patterns import runner_patterns
from netd.campaign.shelves import Place, Shelves, data_of, encoded, ends_id, open_entry, revision
from netd.core.names import slug
from netwire import gm_lines
from netwire.v1.prep_pb2 import Action, Change, Draft, EditRequest, Subject

_NOT_COPIED = ("name", "title", "square", "at", "aka")  # a copy takes its own name, and a place of its own
_STARTER = "starter"  # a runner made like this has the numbers and gear of the starter's first runner
_NEW_CITY_STEP = 2  # on the world map, from the last one


def subjects(folder: Path) -> list[Subject]:
    shelves = Shelves(folder)
    return [Subject(kind=kind, id=name) for kind in ("fort", "runner") for name in sorted(shelves.places(KINDS[kind]))]


def edit(folder: Path, request: EditRequest) -> Draft:
    """Raises ValueError, having written nothing."""
    shelves = Shelves(folder)
    place, is_new = _place(shelves, request)
    draft = Draft(file=place.file, text=request.text, revision=request.revision, base=request.base, is_new=is_new)
    if not request.HasField("text"):
        draft.revision, draft.base = revision(shelves.stored(place.file)), shelves.text(place.file)
        draft.text = _first_text(shelves, place, request) if is_new else draft.base
    if request.changes:
        draft.text, place = _changed(shelves, place, draft.text, list(request.changes))
    if request.HasField("base") and draft.revision != revision(shelves.stored(place.file)):
        _merge(shelves, place, draft, request)
    draft.subject.CopyFrom(place.subject)
    fit = drafts.describe(shelves, place, draft, quick=request.quick and not request.save)
    if request.save and not draft.conflicts:
        if not fit:
            raise ValueError("\n".join(["Nothing was written, as the campaign would not check.", *draft.errors]))
        if draft.revision != revision(stored := shelves.stored(place.file)):
            raise ValueError(
                f"{place.file} has changed since this draft was opened. Nothing was written: open it again."
            )
        shelves.write({place.file: draft.text})
        draft.revision, draft.base = revision(encoded(draft.text, stored or b"")), draft.text
        draft.saved, draft.is_new = True, False
    return draft


def _place(shelves: Shelves, request: EditRequest) -> tuple[Place, bool]:
    """Where the subject is or will be, and whether it is new."""
    kind = kind_named(request.subject.kind)
    name, places = shelves.id_for(kind, request.subject.id), shelves.places(kind)
    if request.create and kind.single:
        raise ValueError(f"There is no second {kind.noun} to be made.")
    if kind.ends and request.HasField("text") and name not in places:  # it is new, or the draft has changed an end
        return shelves.new_place(kind, name), request.create
    if not request.create:
        try:
            return shelves.find(kind, request.subject.id), False
        except ValueError as error:
            advice = " If it was removed or renamed meanwhile, save this draft as a new one."
            raise ValueError(f"{error}{advice * request.HasField('text')}") from None
    if name in places:
        raise ValueError(f"There is already a {kind.noun} '{name}', in {places[name].file}.")
    if shelves.is_stock(kind, name):
        raise ValueError(f"The catalogue has a {kind.noun} '{name}' already. Open that one, or choose another name.")
    return shelves.new_place(kind, name), True


# A new subject.


def party_city(shelves: Shelves) -> str:
    """Where the first of the players' runners lives, or else the first city."""
    cities, forts = shelves.places(KINDS["ldl"]), shelves.places(KINDS["fort"])
    for place in shelves.places(KINDS["runner"]).values():
        sheet = shelves.written(place)
        if slug(str(value_at(sheet, "npc"))) not in ("true", "yes", "on"):
            home = slug(str(value_at(sheet, "home")))
            if (city := slug(str(value_at(shelves.written(forts[home]), "city"))) if home in forts else home) in cities:
                return city
    return next(iter(cities), "")


def _first_text(shelves: Shelves, place: Place, request: EditRequest) -> str:
    kind, text, data = place.kind, shelves.text(place.file), _first_data(shelves, place)
    if kind.name == "runner" and request.copy_of == _STARTER and _STARTER not in shelves.places(kind):
        data |= next(iter(runner_patterns(shelves.rules_id).values()))
    elif request.copy_of:
        model = shelves.find(kind, request.copy_of)
        if shelves.is_stock(kind, model.id):
            data["like"] = model.id
        else:
            copied = open_entry(data_of(shelves.text(model.file), model.file), model).data
            data |= {key: value for key, value in copied.items() if slug(key) not in (*_NOT_COPIED, kind.ends)}
            data = dict({slug(key): (key, value) for key, value in data.items()}.values())
            text = shelves.text(model.file) if kind.filed and not model.keys else text
    typed = re.sub(r"^[\W_]+", "", " ".join(request.subject.id.split()))
    if (key := name_key(kind, shelves.rules)) and typed != place.id:
        data = {key: typed} | data
    if kind.filed:
        return splicing.rewrite(text, data)
    entry = open_entry(data_of(text, place.file), place, add=True)
    entry.data.update(data)
    return splicing.rewrite(text, entry.whole)


def _first_data(shelves: Shelves, place: Place) -> dict[str, Any]:
    kind = place.kind
    if kind.ends:
        return {kind.ends: place.id.split()[1] if kind.within else place.id.split()}
    if kind.name == "ldl":
        return {"at": _free_spot(shelves, kind)}
    return {kind.lives_in: party_city(shelves)} if kind.lives_in else {}


def _free_spot(shelves: Shelves, kind: Kind) -> list[str]:
    """East of all the other cities, and within reach of the nearest."""
    spots = [(0.0, 0.0)] * bool(places := shelves.places(kind))
    for place in places.values():
        with suppress(TypeError, ValueError):
            east, north = value_at(shelves.written(place), "at")
            spots.append((float(east), float(north)))
    east, north = max(spots[1:] or spots, default=(-_NEW_CITY_STEP, 0))
    return [f"{east + _NEW_CITY_STEP:g}", f"{north:g}"]


# Changing and merging.


def _changed(shelves: Shelves, place: Place, text: str, changes: list[Change]) -> tuple[str, Place]:
    kind = place.kind
    entry = open_entry(data_of(text, place.file), place, add=kind.single or shelves.is_stock(kind, place.id))
    for change in changes:
        if not change.brush:
            spec, inherited = spec_for(kind, shelves.rules), shelves.inherited(place, entry.data)
            paths.put(spec, entry.data, change.path, _value(change), inherited)
        elif kind.name == "fort":
            painting.paint(shelves, place, entry.data, change)
        else:
            raise ValueError("Only a fort can be painted.")
    if kind.ends:
        if not (name := ends_id(kind, entry.data, place.holder)):
            raise ValueError(f"A {kind.noun} needs its two ends.")
        if name != place.id and kind.within:
            raise ValueError(f"To join other ends, remove this {kind.noun} and make another.")
        if name != place.id and name in shelves.places(kind):
            raise ValueError(f"There is already a {kind.noun} between those two.")
        place = place._replace(id=name)
    return splicing.rewrite(text, entry.whole), place


def _value(change: Change) -> Any:
    if change.HasField("action"):
        return _line(change.action)
    if not change.HasField("value"):
        return paths.NOTHING
    return parse(change.value.encode(), ".".join(change.path)).as_meant() if change.yaml else change.value


def _line(action: Action) -> str:
    """Raises ValueError if the line would be read as something else."""
    if not (form := next((each for each in gm_lines.FORMS if each.usage == action.usage), None)):
        raise ValueError(f"There is no action '{action.usage[:80]}'.")
    slots = {slot: " ".join(action.slots.get(slot, "").split()) for slot in form.pattern.groupindex}
    if empty := [slot.lower() for slot, text in slots.items() if not text]:
        raise ValueError(f"The action needs its {empty[0]}.")
    read = gm_lines.parse(line := str(gm_lines.Line(form, slots)))
    if "ORDER" not in slots and read != (form, slots):
        raise ValueError(f"That would be read as: {read.in_words}. Put it in other words.")
    return line


def _merge(shelves: Shelves, place: Place, draft: Draft, request: EditRequest) -> None:
    """If either text is not YAML, the draft stays as it is until it is."""
    theirs = shelves.text(place.file)
    if shelves.stored(place.file) is None:  # someone has removed it, and the draft is to make it again
        draft.base = draft.revision = ""
        return
    if draft.is_new and place.keys:  # likewise, so all of it counts as the draft's own change
        with suppress(ValueError):
            (entry := open_entry(data_of(draft.base, place.file), place)).take_out()
            draft.base = splicing.rewrite(draft.base, entry.whole)
    fort = place.keys if place.kind.name == "fort" else None
    try:
        text, conflicts = merging.merge(draft.base, draft.text, theirs, request.settled, shelves.rules, fort)
    except ValueError:
        return
    for conflict in conflicts:
        own = [*map(slug, conflict.path[: len(place.keys)])] == [*map(slug, place.keys)] and not place.kind.ends
        spec = spec_for(place.kind if own else KINDS["campaign"], shelves.rules)
        path = conflict.path[len(place.keys) :] if own else conflict.path
        conflict.label = spec.labels(path) or (MAIN_FILE if place.kind.single else shelves.name(place))
    draft.conflicts.extend(conflicts)
    if not conflicts:
        draft.text, draft.base, draft.revision, draft.merged = text, theirs, revision(shelves.stored(place.file)), True
