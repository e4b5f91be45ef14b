"""How the entries of a pack name each other: following those names, changing them, and cutting them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from netd.campaign import paths
from netd.campaign.packs.pack import NAMED, Key, Pack, noun
from netd.campaign.references import Reference, cut_for, references, repoint
from netd.core.names import listed, slug
from netd.story.job_prep import Job

_SECTIONS = {section.removesuffix("s"): section for section in NAMED}


class Ties:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._by_name = {(key[0], slug(pack.called(key))): key for key in reversed(pack.entries)}
        self._ownerless = {
            name for name in pack.ids("forts") if not paths.value_at(pack.entries["forts", name], "owner")
        }

    def target(self, found: Reference) -> Key | None:
        """The entry that is meant. Any name is a flag, whether or not it is listed."""
        name = slug(found.name)
        keys = [(_SECTIONS[each], name) for each in found.lists if each in _SECTIONS]
        keys += [("forts", name)] * ("owner" in found.lists and name in self._ownerless)
        by_id = next((key for key in keys if key in self.pack.entries or key[0] == "flags"), None)
        by_name = (self._by_name[key] for key in keys if found.word is not None and key in self._by_name)
        return by_id or next(by_name, None)

    def references(self, key: Key) -> list[Reference]:
        return list(references(self.pack.spec(key[0]), self.pack.entries.get(key)))

    def named_by(self, key: Key) -> set[Key]:
        return {target for each in self.references(key) if (target := self.target(each))} - {key}

    def needed_by(self, keys: Iterable[Key]) -> set[Key]:
        """These, all that they name, all that that names, and so on."""
        found, fresh = set(keys), list(keys)
        while fresh:
            more = self.named_by(fresh.pop()) - found
            found |= more
            fresh += more
        return found

    def renamed(self, section: str, data: Any, ids: Mapping[Key, str]) -> Any:
        """A copy that names everything by its new id."""
        spec, copy = self.pack.spec(section), paths.unshared(data)
        for each in list(references(spec, copy)):
            if (key := self.target(each)) and ids.get(key, key[1]) != key[1]:
                repoint(spec, copy, each, ids[key])
        return copy

    def cut(self, key: Key, is_missing: Callable[[Reference], bool]) -> tuple[bool, str]:
        """Takes out the parts that name what is missing. Says whether the entry can stay, and what went."""
        spec, data = self.pack.spec(key[0]), self.pack.entries[key]
        lost: dict[tuple[str, ...], list[str]] = {}
        for each in filter(is_missing, self.references(key)):
            lost.setdefault(cut_for(spec, each), []).append(slug(each.name))
        outermost = [path for path in lost if not any(path[:depth] in lost for depth in range(len(path)))]
        # From the last, so that the places in a list stay as they were.
        for path in sorted(filter(None, outermost), key=lambda each: [step.zfill(9) for step in each], reverse=True):
            if key[0] == "forts":
                self.pack.rules.unpaint(data, path)
            with suppress(ValueError):  # the rule set may have taken it out with the map's mark
                paths.put(spec, data, path, paths.NOTHING)
        vital = (name for name, member in spec.members.items() if member.fewest or member.essential)
        touched = {slug(path[0]) for path in outermost if path}
        whose = f"{noun(key[0])} {self.pack.called(key)}"
        names = listed(dict.fromkeys(name for path in outermost for name in lost[path]))
        if () in lost or any(name in touched and paths.value_at(data, name) == [] for name in vital):
            return False, f"The {whose}, which needs {names}"
        parts = listed(dict.fromkeys(f"'{spec.labels(path[:1])}'" for path in outermost))
        return True, names and f"In the {whose}, what names {names}, under {parts}"


def ends(link: Any) -> list[str]:
    written = paths.value_at(link, "between")
    written = written.split(",") if isinstance(written, str) else written
    return [slug(str(each)) for each in written] if isinstance(written, list) else []


def unpinned(pack: Pack, jobs: Mapping[str, Job]) -> Iterator[tuple[dict[str, Any], str, Job]]:
    """The written goals that leave their fort to be worked out, which a second fort with that file would prevent."""
    for name, job in jobs.items():
        goal = paths.value_at(pack.entries.get(("jobs", name)), "goal")
        if job.goal.from_ and isinstance(goal, dict) and not paths.value_at(goal, "from"):
            yield goal, name, job
