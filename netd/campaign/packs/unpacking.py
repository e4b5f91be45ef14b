"""Adding a pack to a campaign: where its cities go, what is there already, and what must take another id.

An entry that the campaign has, just the same, is shared. One whose id is taken by something else gets a new id, and so
does whatever would then differ by naming it. The campaign notes the ids under `packs`, so that it knows the pack again
however much the GM has changed it since.
"""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from netd.campaign import splicing
from netd.campaign.catalogue import shipped
from netd.campaign.field_specs import Spec
from netd.campaign.generating import ldl_named
from netd.campaign.importing.staging import Stage
from netd.campaign.kinds import SECTIONS
from netd.campaign.load import Campaign
from netd.campaign.packs.pack import NAMED, NEVER_PACKED, OF_THE_TABLE, Key, Pack, noun
from netd.campaign.packs.packing import contents
from netd.campaign.packs.ties import Ties, ends, unpinned
from netd.campaign.paths import value_at
from netd.core import limits
from netd.core.imports import Remark, free_id, ids_for, tidy
from netd.core.names import file_stem, plural, slug, spelt, suggest
from netd.core.prep import Ldl
from netd.core.shapes import InvalidError, read
from netd.core.squares import xy
from netd.core.times import read_date
from netwire.v1.prep_pb2 import Field, Imported


@dataclass
class Destination:
    campaign: Campaign
    prep: Pack  # the campaign, as it is written
    stage: Stage
    at: str  # the LDL for every ordinary city of the pack, if any
    places: Mapping[str, str]  # the LDL for one of its cities, as typed
    today: datetime  # on the game's calendar


class Unpacking:
    def __init__(self, pack: Pack, to: Destination, remark: Callable[[Remark, str, str], None]) -> None:
        self._pack, self._to, self._remark = pack, to, remark
        self._ties, self._world, self._digest = Ties(pack), to.campaign.world, pack.digest()
        self._record: dict[str, Any] = value_at(to.prep.others.get("packs"), self._digest) or {}
        self._ids: dict[Key, str] = {}  # in the campaign
        self._there: set[Key] = set()  # the campaign has these already
        self._given: set[Key] = set()  # the new ids
        self.cities: list[Imported.City] = []

    def draw_up(self, source: str) -> list[str]:
        """Stages what is new, and counts it. Raises ValueError."""
        self._recall()
        self._place_cities()
        self._settle_ids()
        new = [key for key in self._pack.entries if key not in self._there]
        self._settle_flags(new)
        new = [key for key in new if key not in self._there]
        for key in (each for each in self._pack.entries if each in self._there and each[0] not in ("ldls", "flags")):
            if key not in self._pack.borrowed:
                self._remark("kept", "The campaign has these already, and they stay as they are", self._ids[key])
        if not new:
            return []
        self._stage({key: self._translated(key) for key in new}, source)
        links = self._stage_links()
        self._stage_story()
        self._stage_tables(new)
        self._pin_jobs(new)
        self._stage_record()
        return [*contents(self._pack, new), *[plural(links, "link")] * bool(links)]

    # Ids.

    def _has(self, section: str, name: str) -> bool:
        """Whether the id is taken."""
        if section in ("forts", "ldls"):
            return self._world.has(name)
        return (section, name) in self._to.prep.entries or (section == "programs" and name in self._world.catalogue)

    def _share(self, key: Key, name: str) -> None:
        self._ids[key] = name
        self._there.add(key)

    def _recall(self) -> None:
        for section, ids in self._record.items():
            for name, now in (ids or {}).items():
                if (section, now) in self._to.prep.entries:
                    self._share((section, name), now)
                elif section == "flags":
                    self._ids[section, name] = now
        for key in self._pack.borrowed - self._there:
            if key in self._to.prep.entries:
                self._share(key, key[1])

    def _place_cities(self) -> None:
        """A city with the same id is the same city. One that is hidden or a pop-up is part of the plot, and is not."""
        pack, ids = self._pack, self._pack.ids("ldls")
        known = {slug(pack.called(("ldls", name))): name for name in ids} | {name: name for name in ids}
        places = {}
        for typed, to in self._to.places.items():
            if slug(typed) not in known:
                raise ValueError(f"It has no city '{tidy(typed)}'.{suggest(slug(typed), known)}")
            places[known[slug(typed)]] = ldl_named(tidy(to), self._world)
        for key in (("ldls", name) for name in ids):
            is_plain = self._is_plain(key)
            if key[1] in places:
                self._share(key, places[key[1]])
            elif key in self._there and (key not in pack.borrowed or key[1] in self._record.get("ldls", ())):
                pass
            elif is_plain and (self._to.at or key[1] in self._world.ldls):
                self._share(key, self._to.at or key[1])
            self.cities.append(Imported.City(id=key[1], name=pack.called(key), at=self._ids.get(key, "")))
            if self._ids.get(key, key[1]) != key[1]:
                self._remark("changed", "A city of yours stands in for the pack's", f"{self._ids[key]} for {key[1]}")

    def _is_plain(self, key: Key) -> bool:
        with suppress(InvalidError):  # the check says why
            ldl: Ldl = read(Ldl, self._ties.renamed("ldls", self._pack.entries[key], {}))
            return not (ldl.hidden or ldl.popup or ldl.windows)
        return False

    def _settle_ids(self) -> None:
        unsettled = [key for key in self._pack.entries if key not in self._there and key[0] != "flags"]
        alike = [key for key in unsettled if self._has(*key)]
        self._ids |= {key: key[1] for key in unsettled}
        for key in unsettled:
            if next(ids_for(key[1], "imported")) != key[1] or (key not in alike and not self._is_free(*key)):
                self._rename(key)
        alike = [key for key in alike if self._ids[key] == key[1]]
        while differing := [key for key in alike if not self._is_same(key)]:
            for key in differing:
                self._rename(key)
            alike = [key for key in alike if self._ids[key] == key[1]]
        self._there.update(alike)

    def _is_same(self, key: Key) -> bool:
        own = self._to.prep.entries.get(key)
        theirs = self._ties.renamed(key[0], self._pack.entries[key], self._ids)
        if key[0] == "jobs" and (job := self._to.campaign.story.jobs.get(key[1])):
            own, theirs = (_with_fort(each, job.goal.from_) for each in (own, theirs))
        return bool(own == theirs)

    def _is_free(self, section: str, name: str) -> bool:
        is_filed = section in SECTIONS and SECTIONS[section].filed
        return not self._has(section, name) and (not is_filed or self._to.stage.is_free(_file(section, name)))

    def _rename(self, key: Key) -> None:
        section = key[0]
        rivals = ("forts", "ldls") if section in ("forts", "ldls") else (section,)
        for name in ids_for(key[1], noun(section)):
            is_ours = any((each, name) in self._pack.entries or (each, name) in self._given for each in rivals)
            if not is_ours and self._is_free(section, name):
                self._given.add((section, name))
                self._ids[key] = name
                self._remark("changed", "Its id is taken, so it has another", f"the {noun(section)} {key[1]} is {name}")
                return

    def _settle_flags(self, new: list[Key]) -> None:
        """Two stories must not set each other's flags by chance."""

        def flags_in(ties: Ties, keys: Any) -> set[str]:
            return {name for key in keys for section, name in ties.named_by(key) if section == "flags"}

        prep, story = self._to.prep, ("triggers", "jobs")
        own = flags_in(Ties(prep), [key for key in prep.entries if key[0] in story]) | {*prep.ids("flags")}
        shared = flags_in(self._ties, [key for key in self._there if key[0] in story and key in self._pack.entries])
        used = flags_in(self._ties, [key for key in new if key[0] in story])
        ours = used | {*self._pack.ids("flags")}
        for name in sorted(ours):
            if (key := ("flags", name)) in self._ids:
                continue
            if name in own and name in used and name not in shared:
                self._ids[key] = free_id(name, "flag", own, ours)
                own.add(self._ids[key])
                self._remark("changed", "Its id is taken, so it has another", f"the flag {name} is {self._ids[key]}")
            elif name in own:
                self._share(key, name)
            else:
                self._ids[key] = name

    # Entries.

    def _translated(self, key: Key) -> Any:
        (section, was), name, pack = key, self._ids[key], self._pack
        data = self._ties.renamed(section, pack.entries[key], self._ids)
        if days := self._days_late():
            data = _later(pack.spec(section), data, days)
        if name == was:
            return data
        like = slug(str(value_at(pack.entries[key], "like") or was))
        if section == "programs" and was in shipped(pack.rules)[0] and like == was:  # it changed the rule set's own
            data[spelt(data, "like")] = was
        prep, title = self._to.prep, pack.name_key(section)
        if value_at(data, title) in [prep.called((section, each)) for each in prep.ids(section)]:
            data[spelt(data, title)] = f"{pack.called(key)} {name.rpartition('-')[2]}"
        return data

    def _days_late(self) -> int:
        """How far its dates must move, for its story to start now."""
        if not (start := self._pack.others.get("start")):
            return 0
        return math.ceil((self._to.today - read_date(str(start))) / timedelta(days=1))

    def _stage(self, entries: dict[Key, Any], source: str) -> None:
        stage, comment = self._to.stage, f"Imported from {source}."
        self._free_squares([data for key, data in entries.items() if key[0] == "forts"])
        for section in NAMED:
            members = {self._ids[key]: data for key, data in entries.items() if key[0] == section}
            if section in SECTIONS and SECTIONS[section].filed:
                for key in (each for each in entries if each[0] == section):
                    text = self._with_comments(key, entries[key])
                    stage.add(_file(section, self._ids[key]), comment, text or entries[key])
            elif members and section == "programs":
                stage.add(stage.free_file(section, self._pack.name or "imported"), comment, members)
            elif members:
                stage.extend_main((section,), members, blocks=section in SECTIONS and section != "ldls")
        days = self._days_late()
        if days and any(_later(self._pack.spec(key[0]), data, days) != data for key, data in entries.items()):
            way = f"{plural(abs(days), 'day')} {'later' if days > 0 else 'earlier'}"
            self._remark("changed", f"Its dates are {way}, so that its story starts now", "")

    def _with_comments(self, key: Key, data: Any) -> str:
        """Empty if the text that it came as cannot be made to say this."""
        with suppress(ValueError):
            return (text := self._pack.texts.get(key, "")) and splicing.rewrite(text, data)
        return ""

    def _free_squares(self, forts: list[dict[str, Any]]) -> None:
        """A fort gives up a square that is taken, or is off its new city's grid."""
        world = self._world
        taken = {(row[1], row[2]) for row in world.forts.rows.values()}
        taken |= {(name, ldl.square) for name, ldl in world.ldls.items()}
        for data in forts:
            city, square = (slug(str(value_at(data, key) or "")) for key in ("city", "square"))
            size = world.ldls[city].size if city in world.ldls else limits.GRID_SQUARES
            with suppress(ValueError):  # the check says why
                if square and ((city, square) in taken or max(xy(square)) >= size):
                    del data[spelt(data, "square")]
            taken.add((city, square))

    def _stage_links(self) -> int:
        """A borrowed one is wanted only if it leads to a new city."""
        links, new = [], {self._ids[key] for key in self._ids if key[0] == "ldls" and key not in self._there}
        linked = [set(each.between) for each in self._world.links]
        for link in (*self._pack.links, *self._pack.borrowed_links):
            data = self._ties.renamed("links", link, self._ids)
            pair = set(ends(data))
            if pair in linked or (len(pair) == 1 and len(set(ends(link))) == 2):
                continue
            if pair & new or link in self._pack.links:
                links.append(_later(self._pack.spec("links"), data, self._days_late()))
                linked.append(pair)
        if links:
            self._to.stage.extend_main(("links",), links)
        return len(links)

    def _stage_story(self) -> None:
        """Any other part of the story, such as its synopsis, goes after the campaign's own."""
        for key, value in self._pack.others.items():
            own = self._to.prep.others.get(key)
            if key in NEVER_PACKED:
                self._remark("dropped", "A pack cannot set these", key)
            elif key in OF_THE_TABLE:
                if key in ("heat", "settings") and value != own:
                    self._remark("dropped", "You keep your own", "house rules" if key == "settings" else key)
            elif not own:
                self._to.stage.change_main((key,), value)
            elif isinstance(own, str) and isinstance(value, str) and value.strip() not in own:
                self._to.stage.change_main((key,), f"{own.rstrip()}\n\n{value}")

    def _stage_tables(self, new: list[Key]) -> None:
        for key, rows in self._pack.tables_for(new).items():
            own = set(map(slug, value_at(self._to.prep.others.get("settings"), key) or ()))
            if missing := {name: row for name, row in rows.items() if slug(name) not in own}:
                self._to.stage.extend_main(("settings", key), missing)

    def _pin_jobs(self, new: list[Key]) -> None:
        files = set()
        for data in (self._pack.entries[key] for key in new if key[0] == "forts"):
            held = self._pack.spec("forts").child("files").long(value_at(data, "files")) or []
            files |= {slug(str(value_at(each, "id") or value_at(each, "name"))) for each in held}
        for _, name, job in unpinned(self._to.prep, self._to.campaign.story.jobs):
            if job.goal.subject in files:
                self._to.stage.change_main(("jobs", name, "goal", "from"), job.goal.from_)
                self._remark("changed", "A new fort has the same file, so your job now says which fort it means", name)

    def _stage_record(self) -> None:
        record: dict[str, dict[str, str]] = {}
        for (section, name), now in self._ids.items():
            if (section, name) not in self._pack.borrowed or now != name:
                record.setdefault(section, {})[name] = now
        if self._record:
            self._to.stage.change_main(("packs", self._digest), record)
        else:
            self._to.stage.extend_main(("packs",), {self._digest: record})


def _with_fort(job: Any, fort: str) -> Any:
    goal = value_at(job, "goal")
    return job | {spelt(job, "goal"): {"from": fort} | goal} if isinstance(goal, dict) else job


def _later(spec: Spec, data: Any, days: int) -> Any:
    """A copy with its dates moved. Those on the wall clock stay."""
    if isinstance(data, str) and spec.control == Field.DATE and days:
        with suppress(ValueError, OverflowError):  # the check says why
            return str(read_date(data) + timedelta(days=days)).removesuffix(":00")
    if isinstance(data, list):
        return [_later(spec.member or spec, each, days) for each in data]
    if isinstance(data, dict) and not value_at(data, "zone"):
        holder = spec.member if spec.is_list and spec.member else spec
        return {key: _later(holder.child(key), value, days) for key, value in data.items()}
    return data


def _file(section: str, name: str) -> str:
    return f"{section}/{file_stem(name)}.yaml"
