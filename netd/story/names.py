"""The names that the story uses: finding what the GM means by one, and what to call it."""

from collections.abc import Mapping
from functools import cached_property

from netd.core.errands import Errand
from netd.core.names import slug, suggest, titled
from netd.core.prep import World
from netd.story.plot import Plot

# The kind of thing that each slot of a line names.
SLOT_KINDS = {
    "SYSTEM": "system",
    "TARGET": "system",
    "FORT": "system",
    "OWNER": "owner",
    "RUNNER": "runner",
    "NPC": "NPC",
    "FLOW": "flow",
    "TRIGGER": "trigger",
    "JOB": "job",
    "NOTE": "note",
    "ENDING": "ending",
}
_TITLED = ("trigger", "job", "note", "ending", "flag", "flow")
_UNLISTED = ("file", "remote", "flag")  # those whose id is made to serve as a name


class Names:
    """A fort with no owner is its own."""

    def __init__(self, world: World, plot: Plot) -> None:
        self._world, self._plot = world, plot

    def owner_of(self, system: str) -> str:
        """Empty for an LDL."""
        row = self._world.forts.rows.get(system)
        return slug(row[3]) or system if row else ""

    @cached_property
    def forts(self) -> dict[str, list[str]]:
        """By their owner."""
        found: dict[str, list[str]] = {}
        for system in self._known["system"]:
            if owner := self.owner_of(system):
                found.setdefault(owner, []).append(system)
        return found

    @cached_property
    def _known(self) -> dict[str, Mapping[str, str]]:
        """For each kind of thing, the names by id."""
        world, gone = self._world, set(self._world.gone)
        rows = {fort: row for fort, row in world.forts.rows.items() if fort not in gone}
        ldls = {name: ldl.name for name, ldl in world.ldls.items() if name not in gone}
        return {
            "system": ldls | {fort: row[0] for fort, row in rows.items()},
            "owner": {self.owner_of(fort): row[3] or row[0] for fort, row in rows.items()},
            "runner": {each: each for each in world.party} | world.names,
            "NPC": {each: name for each, name in world.names.items() if each not in world.party},
            "party": {each: each for each in world.parties.values()},
            "flow": {each: flow.title or titled(each) for each, flow in world.flows.items()},
            "trigger": {each: trigger.title or each for each, trigger in self._plot.triggers.items()},
            "job": {each: job.called(each) for each, job in self._plot.prep.jobs.items()},
            "note": {each: note.title or each for each, note in self._plot.prep.notes.items()},
            "ending": {each: note.title or each for each, note in self._plot.prep.endings.items()},
        }

    def lists(self, kind: str) -> bool:
        return kind in self._known

    def has(self, kind: str, thing: str) -> bool:
        return thing in self._known[kind]

    def find(self, kind: str, typed: str) -> str:
        """The id of the thing with this id or name. Raises ValueError."""
        known, wanted = self._known[kind], slug(typed)
        if wanted in known:
            return wanted
        if found := next((each for each, name in known.items() if slug(name) == wanted != ""), None):
            return found
        raise ValueError(self.unknown(kind, typed))

    def unknown(self, kind: str, typed: str) -> str:
        known = self._known[kind]
        few = f" Choose from: {', '.join(known)}." if 0 < len(known) <= 12 else ""
        if kind == "NPC" and slug(typed) in self._known["runner"]:
            return f"{self.of('runner', slug(typed))} is a player's runner. Only one with 'npc: true' goes on errands."
        return f"There is no {kind} '{typed}'.{suggest(slug(typed), known) or few}"

    def misfit(self, errand: Errand) -> str:
        """Why an errand's goal cannot be met at its target, as far as the listings tell."""
        if errand.kind in ("file", "remote") and errand.target in self._world.ldls:
            return f"{errand.target} is an LDL, and has no {errand.kind}. Name a fort, or give the goal patrol."
        if errand.kind == "packet" and errand.subject and not self.has("flow", errand.subject):
            return self.unknown("flow", errand.subject)
        return ""

    def unfit_for(self, npc: str, errand: Errand) -> str:
        """Why the errand's job can never be offered to this NPC."""
        job = self._plot.prep.jobs.get(errand.job)
        if not job or (npc in job.to if job.to else job.board):
            return ""
        return f"The job {errand.job} is never offered to {self.of('runner', npc)}. Add them to its 'to'."

    def of(self, kind: str, thing: str) -> str:
        """What to call it. Anything that is not known goes by its id."""
        return (self._plot.prep.file_names if kind == "file" else self._known.get(kind, {})).get(thing, thing)

    def cite(self, kind: str, thing: str) -> str:
        """The same, for the middle of a sentence. A title is put in quotes, since it may be a sentence itself."""
        name = self.of(kind, thing)
        if kind in _UNLISTED and name == thing:
            name = titled(thing)
        return f"'{name}'" if kind in _TITLED and name != thing else name
