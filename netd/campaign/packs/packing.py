"""Making a pack: of a whole campaign, or of some forts with what belongs to them."""

from collections.abc import Collection
from pathlib import Path

from netd.campaign.document import CampaignError
from netd.campaign.kinds import SECTIONS
from netd.campaign.load import Campaign, load, load_text
from netd.campaign.packs.pack import NAMED, NEVER_PACKED, Key, Pack, mistakes, noun, of_folder
from netd.campaign.packs.ties import Ties, ends, unpinned
from netd.campaign.references import Reference
from netd.core.imports import ids_for
from netd.core.names import listed, slug, spelt
from netwire.v1.prep_pb2 import Packed, PackRequest

_NAMED = 6  # of one kind, in a sentence; more are counted
_BELONGING = ("flows", "jobs", "triggers", "runners")  # these go along if they name something that does


def make(folder: Path, request: PackRequest) -> Packed:
    """Raises ValueError."""
    if bool(request.forts) == request.whole:
        raise ValueError("Choose either some forts, or the whole campaign.")
    campaign, pack = load(folder), of_folder(folder)
    for goal, _, job in unpinned(pack, campaign.story.jobs):
        goal[spelt(goal, "from")] = job.goal.from_
    pack.others = {key: value for key, value in pack.others.items() if key not in NEVER_PACKED}
    pack.others |= {"name": campaign.world.name, "rules": campaign.world.rules, "start": str(campaign.world.start)}
    left_out = []
    if not request.whole:
        forts = list(dict.fromkeys(_fort_named(campaign, typed) for typed in request.forts))
        left_out = _Selection(pack, campaign, forts).narrow()
        pack.others["name"] = _some([campaign.world.forts[each].name for each in forts])
    pack.others["name"] = " ".join(request.name.split()) or pack.name
    text = pack.text()
    try:
        load_text(text.replace("\npack:", "\n#", 1))
    except CampaignError as error:
        raise ValueError("\n".join(["It would not hold together as a pack:", *mistakes(error)[:10]])) from None
    left_out.append("The seed, the seats' keys, the notifications and all that has happened in play.")
    name = f"{next(ids_for(pack.name, 'pack'))}.pack.yaml"
    return Packed(name=name, text=text, summary=f"It holds {listed(contents(pack, pack.entries))}.", left_out=left_out)


def contents(pack: Pack, keys: Collection[Key]) -> list[str]:
    """Such as "2 forts" and "1 city"."""
    counts = {section: sum(each == section for each, _ in keys) for section in NAMED}
    return [f"{count:,} {_nouns(section, count)}" for section, count in counts.items() if count]


def _nouns(section: str, count: int) -> str:
    return noun(section) if count == 1 else SECTIONS[section].plural if section in SECTIONS else section


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _NAMED else [*names[: _NAMED - 1], f"{len(names) - _NAMED + 1:,} more"])


def _fort_named(campaign: Campaign, typed: str) -> str:
    if (found := campaign.names.find("system", typed)) not in campaign.world.forts:
        raise ValueError(f"{found} is a city. Name the forts in it that you want.")
    return found


class _Selection:
    def __init__(self, pack: Pack, campaign: Campaign, forts: list[str]) -> None:
        self._pack, self._campaign, self._forts, self._ties = pack, campaign, forts, Ties(pack)
        world = campaign.world
        self._owners = {campaign.names.owner_of(each) for each in forts}
        self._files = {file for each in forts for file in campaign.files[each]}
        self._files |= {each.payload.id for each in world.flows.values() if {each.source, each.target} <= {*forts}}
        self._other_files = {file for held in campaign.files.values() for file in held} - self._files
        self._other_files |= {each.payload.id for each in world.flows.values()} - self._files
        self._gone = {("forts", each) for each in world.forts if each not in forts}
        self._gone |= {("runners", each) for each in world.party}
        self._told: dict[Key, list[str]] = {}

    def narrow(self) -> list[str]:
        """Leaves in the pack what belongs to the forts, and says what went."""
        pack, chosen = self._pack, {("forts", each) for each in self._forts}
        near = {key for key in pack.entries if key[0] in _BELONGING and self._concerns(key, chosen)}
        self._loosen()
        self._cut_loose()
        kept = self._gather(chosen)
        told = [f"{line}." for key, lines in self._told.items() if key in kept or key in near for line in lines]
        for section in (each for each in NAMED if each not in ("ldls", "flags")):
            others = [key for key in pack.entries if key[0] == section and key not in kept]
            if names := [pack.called(key) for key in others if not (key in near and key in self._told)]:
                told.append(f"The {_nouns(section, len(names))} {_some(names)}.")
        flags: dict[Key, object] = {key: pack.entries.get(key, "") for key in sorted(kept) if key[0] == "flags"}
        pack.entries = {key: data for key, data in pack.entries.items() if key in kept} | flags
        pack.links = [link for link in pack.links if all(("ldls", end) in kept for end in ends(link))]
        tables = pack.tables_for(pack.entries)
        if dropped := [key for key in pack.others if key not in ("name", "rules", "start", "reach")]:
            told.append(f"The campaign's {listed(['house rules' if key == 'settings' else key for key in dropped])}.")
        pack.others = {key: value for key, value in pack.others.items() if key not in dropped} | {"settings": tables}
        return told

    def _loosen(self) -> None:
        """A job can do without its board, and an NPC without the fort that they work from."""
        pack, campaign = self._pack, self._campaign
        for name, job in campaign.story.jobs.items():
            if ("forts", job.board) in self._gone:
                del (data := pack.entries["jobs", name])[spelt(data, "board")]
                told = f"The board of the job {pack.called(('jobs', name))}, which is offered by mail instead"
                self._told["jobs", name] = [told]
        for name, sheet in campaign.sheets.items():
            if sheet.npc and ("forts", sheet.home) in self._gone:
                (data := pack.entries["runners", name])[spelt(data, "home")] = campaign.world.city(sheet.home)
                self._told["runners", name] = [f"The home of {sheet.name}, who jacks in from its city instead"]

    def _cut_loose(self) -> None:
        before = -1
        while before < (before := len(self._gone)):
            for key in [each for each in self._pack.entries if each not in self._gone]:
                stays, told = self._ties.cut(key, self._is_missing)
                if not stays:
                    self._gone.add(key)
                    self._told[key] = [told]
                elif told:
                    self._told.setdefault(key, []).append(told)

    def _is_missing(self, found: Reference) -> bool:
        name = slug(found.name)
        if found.lists == ("owner",):
            return name not in self._owners and self._campaign.names.has("owner", name)
        if found.lists == ("file",):
            return name in self._other_files and found.path[0] in ("when", "if", "unless")
        if key := self._ties.target(found):
            return key in self._gone
        return found.firm and "party" in found.lists

    def _concerns(self, key: Key, kept: set[Key]) -> bool:
        owned = {"owner": self._owners, "file": self._files}
        for found in self._ties.references(key):
            target = self._ties.target(found)
            if target in kept and target and target[0] not in ("ldls", "programs"):
                return True
            if len(found.lists) == 1 and slug(found.name) in owned.get(found.lists[0], ()):
                return True
        return False

    def _gather(self, kept: set[Key]) -> set[Key]:
        others = [key for key in self._pack.entries if key[0] in _BELONGING and key not in self._gone]
        while True:
            kept = self._ties.needed_by(kept)
            if not (more := {key for key in others if key not in kept and self._concerns(key, kept)}):
                return kept | self._ways_in(kept)
            kept |= more

    def _ways_in(self, kept: set[Key]) -> set[Key]:
        """A city that only links lead to is no use without their other ends."""
        ldls, found = self._campaign.world.ldls, {name for section, name in kept if section == "ldls"}
        pairs = [set(link.between) for link in self._campaign.world.links]
        while more := [pair for pair in pairs if pair - found and any(ldls[each].isolated for each in pair & found)]:
            found = found.union(*more)
        return {("ldls", name) for name in found}
