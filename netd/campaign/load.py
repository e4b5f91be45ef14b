"""From a campaign folder to a checked Campaign, or to every mistake in it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from netd import rules as rule_sets
from netd.campaign import catalogue, hosts, layout, prep_files, proofreading
from netd.campaign.document import CampaignError, Document, Finding, Unparsed, parse, read_file, read_source
from netd.campaign.fort_cache import FortCache, ReadFort
from netd.campaign.hosts import Host
from netd.campaign.prep_files import MAIN_FILE as MAIN_FILE
from netd.campaign.watching import Watcher
from netd.core import hints, limits
from netd.core.field_hints import InPlay, Refers
from netd.core.graph import Atlas
from netd.core.listings import Directory
from netd.core.names import in_roman, slug
from netd.core.prep import Flow, Fort, Ldl, Link, Sheet, World
from netd.core.ruleset import RuleSet
from netd.core.shapes import Date, Id, InvalidError, Problem, dump, read, read_id, shape
from netd.core.shapes import load as load_shape
from netd.story.acts import names_files
from netd.story.checks import Checks
from netd.story.job_checks import JobChecks
from netd.story.job_prep import Job
from netd.story.names import Names
from netd.story.plot import Plot
from netd.story.prep import Flags, HeatSettings, Note, Passage, StoryPrep, Trigger, no_heat


@shape
class Outline:
    """The keys of campaign.yaml. The entries of its mappings are read one by one."""

    name: str = "The Net"
    """What the campaign is called on every screen."""
    synopsis: Passage = ""
    """The whole story in short, for you alone."""
    rules: Annotated[Id, Refers("rule set", open=True)] = rule_sets.DEFAULT
    """Game: The rule set. It cannot change once play has begun."""
    seed: str = ""
    """It decides every roll, so keep it from the players. If it is empty, netd makes a secret one."""
    start: Date = field(default_factory=lambda: datetime(2020, 6, 12, 20))
    """Starts at: The game's date as play begins. It cannot change afterwards."""
    reach: Annotated[float, Field(ge=0)] = 5
    """Cities this near to each other on the world map are linked."""
    ldls: dict[str, Any] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    flows: dict[str, Any] = field(default_factory=dict)
    forts: dict[str, Any] = field(default_factory=dict)
    runners: dict[str, Any] = field(default_factory=dict)
    programs: dict[str, Any] = field(default_factory=dict)
    triggers: dict[str, Any] = field(default_factory=dict)
    jobs: dict[str, Any] = field(default_factory=dict)
    notes: dict[str, Any] = field(default_factory=dict)
    endings: dict[str, Any] = field(default_factory=dict)
    flags: Flags = field(default_factory=dict)
    heat: HeatSettings = field(default_factory=no_heat)
    settings: dict[str, Any] = field(default_factory=dict)
    hosts: dict[str, Host] = field(default_factory=dict)
    """Which machine runs which systems, for a Net that is spread over several."""
    packs: InPlay[dict[str, dict[str, dict[Id, Id]]]] = field(default_factory=dict)
    """The packs that were imported, with the id that each of their parts has here. netd keeps it."""


class Preps(Mapping[str, Fort | Ldl]):
    """Every system's prep. A fort is kept as it is stored, and is built anew each time that it is asked for."""

    def __init__(self, rules: RuleSet, ldls: dict[str, Ldl], forts: dict[str, bytes]) -> None:
        self._rules, self._ldls, self._forts = rules, ldls, forts

    def stored(self, system: str) -> bytes:
        return dump(Ldl, self._ldls[system]) if system in self._ldls else self._forts[system]

    def __getitem__(self, system: str) -> Fort | Ldl:
        return self._ldls.get(system) or load_shape(self._rules.fort_shape, self._forts[system])

    def __contains__(self, system: object) -> bool:
        return system in self._ldls or system in self._forts

    def __iter__(self) -> Iterator[str]:
        return chain(self._ldls, self._forts)

    def __len__(self) -> int:
        return len(self._ldls) + len(self._forts)


@dataclass
class Campaign:
    rules: RuleSet
    world: World
    preps: Preps
    sheets: dict[str, Sheet]
    warnings: list[Finding]
    sources: dict[str, dict[str, Document]]  # where each of "forts", "runners" and so on was written
    hosts: dict[str, Host] = field(default_factory=dict)
    story: StoryPrep = field(default_factory=StoryPrep)
    files: dict[str, dict[str, str]] = field(default_factory=dict)  # the names of each fort's files, by their ids

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.world)

    @cached_property
    def names(self) -> Names:
        return Names(self.world, self.plot)

    @cached_property
    def plot(self) -> Plot:
        return Plot(self.story)


def load(folder: Path, edits: Mapping[str, bytes | None] | None = None, *, remember: bool = False) -> Campaign:
    """Raises CampaignError. `edits` stand in for files, by relative path, to try a change before writing it.
    None stands for a file that is deleted.

    It takes what it can from the folder's fort cache, and with `remember` brings that up to date.
    """
    edits = edits or {}
    if MAIN_FILE not in edits and not (folder / MAIN_FILE).is_file():
        raise ValueError(f"There is no {MAIN_FILE} in {folder}. Make a campaign with 'netd init DIR'.")
    cache, (names, warnings) = FortCache(folder), prep_files.survey(folder)
    names |= {MAIN_FILE, *edits}
    reader = _Reader(cache, in_play=(folder / "state" / "keeper.sqlite").exists())
    reader.findings += warnings
    documents: dict[str, Document] = {}
    for name in sorted(each for each in names if edits.get(each, b"") is not None):
        with reader.noting():
            source = edits[name] or b"" if name in edits else read_source(f"{folder}/{name}", name)
            documents[name] = Unparsed(name, source) if name.startswith("forts/") else parse(source, name)
    if reader.has_errors():  # nothing can be checked, but the forts' own mistakes of syntax can be told too
        for each in documents.values():
            if isinstance(each, Unparsed) and not cache.has_seen(each):
                with reader.noting():
                    parse(each.source, each.file)
    reader.stop_on_errors()
    try:
        return reader.campaign(documents)
    finally:
        if remember:
            cache.save()


def load_text(text: str) -> Campaign:
    """A campaign that is all in one campaign.yaml."""
    return _Reader(FortCache(None)).campaign({MAIN_FILE: parse(text.encode(), MAIN_FILE)})


def rules_of(folder: Path) -> RuleSet:
    """A campaign's rule set, without reading the rest. Raises ValueError."""
    outline: Outline = read(Outline, read_file(folder / MAIN_FILE, MAIN_FILE).data or {})
    return rule_sets.find(outline.rules)


def stock(rules: str = "") -> Campaign:
    """A campaign with nothing in it but a rule set's own catalogue and settings."""
    rule_sets.find(name := slug(rules) or rule_sets.DEFAULT)
    return load_text(f"rules: {name}\nldls: {{nowhere: {{}}}}")


class _Reader:
    def __init__(self, cache: FortCache, *, in_play: bool = False) -> None:
        self.findings: list[Finding] = []
        self._cache, self._in_play = cache, in_play

    def doubt(self, doubts: Iterable[Finding]) -> None:
        """A value that is misread is a mistake, but none that may keep a campaign in play from starting."""
        self.findings += (each._replace(warning=each.warning or self._in_play) for each in doubts)

    def has_errors(self) -> bool:
        return any(not each.warning for each in self.findings)

    def stop_on_errors(self) -> None:
        if self.has_errors():
            raise CampaignError(sorted(set(self.findings)))

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except CampaignError as error:
            self.findings += error.findings

    def note(self, document: Document, problems: Iterable[Problem]) -> None:
        self.findings += map(document.finding, problems)

    def read(self, kind: Any, document: Document) -> Any:
        try:
            value = read(kind, {} if document.data is None else document.data)
        except InvalidError as error:
            self.note(document, error.problems)
            return None
        self.doubt(_misread_numbers(kind, document))
        return value

    def by_id(self, named: Iterable[tuple[str, Document]]) -> dict[str, Document]:
        found: dict[str, Document] = {}
        for name, document in named:
            try:
                if (key := read_id(name or "?")) in found:
                    other = found[key].finding(Problem((), ""))
                    raise ValueError(f"'{key}' is already defined at {other.file}:{other.line}.")
                found[key] = document
            except ValueError as error:
                self.note(document, [Problem((), str(error))])
        return found

    def read_all(self, kind: Any, documents: dict[str, Document]) -> dict[str, Any]:
        found = {name: self.read(kind, document) for name, document in documents.items()}
        for name, value in found.items():
            if value and getattr(value, "name", True) == "":
                value.name = _title(name, documents[name])
        return {name: value for name, value in found.items() if value}

    def read_forts(self, rules: RuleSet, documents: dict[str, Document]) -> dict[str, ReadFort]:
        """One at a time, so that a large campaign is never in memory as documents or as forts."""
        self._cache.use_for(rules)
        forts = {}
        for name, document in documents.items():
            if known := self._cache.recall(document):
                forts[name] = known
                self.doubt(known.doubts)
                continue
            with self.noting():
                parsed = parse(document.source, document.file) if isinstance(document, Unparsed) else document
                self.doubt(parsed.doubts)
                if fort := self.read_all(rules.fort_shape, {name: parsed}).get(name):
                    forts[name] = ReadFort.of(rules, fort)
                    forts[name].doubts = [*parsed.doubts, *_misread_numbers(rules.fort_shape, parsed)]
                    self._cache.keep(document, forts[name])
        return forts

    def check_forts(self, rules: RuleSet, world: World, forts: dict[str, ReadFort], at: dict[str, Document]) -> None:
        """A fort is checked again only if its file has changed, or something that its last check looked at."""
        watcher = Watcher(world)
        for name, fort in forts.items():
            if fort.listing.city not in world.ldls:
                continue
            if not (fort.looked_at and watcher.is_unchanged(fort.looked_at)):
                written, watched = fort.as_written(rules), watcher.watch()
                problems = [*rules.check_fort(written, watched), *hints.check(written, rules.events)]
                fort.findings = [at[name].finding(each) for each in problems]
                fort.looked_at, self._cache.changed = watcher.looked_at(), True
            self.findings += fort.findings

    def campaign(self, documents: dict[str, Document]) -> Campaign:
        main = documents[MAIN_FILE]
        outline: Outline = self.read(Outline, main)
        self.doubt(doubt for each in documents.values() for doubt in each.doubts)
        if not outline:
            self.stop_on_errors()
        try:
            rules = rule_sets.find(outline.rules)
        except ValueError as error:
            raise CampaignError([main.finding(Problem(("rules",), str(error)))]) from None
        sources = {kind: self.gather(kind, outline, documents) for kind in _KINDS}
        stock, defaults = catalogue.shipped(rules)
        gear = self.read_all(rules.gear_shape, self.inherited(sources["programs"], stock, rules))
        settings = self.read(rules.settings_shape, main.part("settings", catalogue.overlay(defaults, outline.settings)))
        ldls, flows = self.read_all(Ldl, sources["ldls"]), self.read_all(Flow, sources["flows"])
        for flow in flows.values():
            flow.escort = [
                in_roman(each) if each not in gear and in_roman(each) in gear else each for each in flow.escort
            ]
        forts = self.read_forts(rules, sources["forts"])
        sheets = self.read_all(rules.sheet_shape, sources["runners"])
        for kind, most in (("triggers", limits.TRIGGERS), ("jobs", limits.JOBS)):
            if len(sources[kind]) > most:
                raise CampaignError([main.finding(Problem((kind,), f"A campaign may have {most:,} {kind} at most."))])
        story = StoryPrep(triggers=self.read_all(Trigger, sources["triggers"]), flags=outline.flags, heat=outline.heat)
        for name, sheet in sheets.items():
            if sheet.errands:
                story.errands[name], sheet.errands = sheet.errands, []
        story.jobs = self.read_all(Job, sources["jobs"])
        story.synopsis = outline.synopsis
        story.notes, story.endings = self.read_all(Note, sources["notes"]), self.read_all(Note, sources["endings"])
        world: World = World(
            name=outline.name,
            rules=outline.rules,
            seed=outline.seed,
            start=outline.start,
            reach=outline.reach,
            ldls=ldls,
            forts=Directory.of({name: fort.listing for name, fort in forts.items()}),
            links=outline.links,
            flows=flows,
            party=[name for name, sheet in sheets.items() if not sheet.npc],
            parties={name: sheet.party for name, sheet in sheets.items() if sheet.party and not sheet.npc},
            names={each: sheet.name or each for each, sheet in sheets.items()},
            catalogue=gear,
            settings=settings,
        )
        for name, fort in forts.items():
            self.note(sources["forts"][name], fort.problems)
        in_forts = {name: fort.references for name, fort in forts.items()}
        for (kind, name), problem in layout.dangling(world, sheets, in_forts, sources):
            self.note(sources[kind][name] if kind else main, [problem])
        self.note(main, hosts.check(outline.hosts, world, [*sources["ldls"], *sources["forts"]]))
        # The rule set's checks need a whole world. They can still say a lot when only other forts or runners are wrong.
        if settings and len(gear) == len(stock | sources["programs"]):
            self.note(main.part("settings", None), rules.check_settings(world))
            for name, flow in flows.items():
                self.note(sources["flows"][name], rules.check_flow(flow, world))
            for name, entry in gear.items():
                self.note(sources["programs"].get(name) or stock[name], rules.check_gear(entry, world))
            self.check_forts(rules, world, forts, sources["forts"])
            for name, sheet in sheets.items():
                self.note(sources["runners"][name], rules.check_sheet(sheet, world))
        self.stop_on_errors()
        for (kind, name), problem in layout.arrange(world):
            self.note(sources[kind][name], [problem])
        self.stop_on_errors()
        for name, fort in forts.items():
            self._cache.changed |= fort.place(rules, world.forts[name])
        for sheet in sheets.values():
            rules.equip(sheet, world)
        preps = Preps(rules, ldls, {name: fort.prep for name, fort in forts.items()})
        files = {name: fort.files for name, fort in forts.items()}
        campaign = Campaign(rules, world, preps, sheets, [], sources, outline.hosts, story, files)
        self.check_story(campaign, main, files)
        self.stop_on_errors()
        return replace(campaign, warnings=sorted(set(self.findings)))

    def check_story(self, campaign: Campaign, main: Document, in_forts: dict[str, dict[str, str]]) -> None:
        """It comes last, since the story may name anything else. `in_forts` has the names of each fort's files."""
        story, rules, world = campaign.story, campaign.rules, campaign.world
        boards = [board for board in world.forts.boards if world.forts[board].side_jobs]
        if not (story.triggers or story.errands or story.heat.ignore or story.jobs or boards):
            return
        loose = [file for sheet in campaign.sheets.values() for file in sheet.files]
        files = in_forts | {
            "": {file.id: file.name for file in (*loose, *(each.payload for each in world.flows.values()))}
        }

        def build(fort: str) -> Any:
            return rules.build(campaign.preps[fort], world)

        checks = Checks(story, rules, world, files, lambda fort: [file.id for file in build(fort).files])
        self.note(main, checks.settings())
        for name, trigger in story.triggers.items():
            self.note(campaign.sources["triggers"][name], checks.trigger(trigger))
        for name in story.errands:
            self.note(campaign.sources["runners"][name], checks.errands(name, campaign.sheets[name]))
        if any(names_files(line) for trigger in story.triggers.values() for line in trigger.lines):
            story.file_names = {file: name for held in files.values() for file, name in held.items()}
        job_checks = JobChecks(story, rules, world, campaign.sheets, in_forts, build, checks)
        for name, job in story.jobs.items():
            self.note(campaign.sources["jobs"][name], job_checks.job(name, job))
        story.prizes = job_checks.prizes() if boards else []
        for board in () if story.prizes else boards:
            lowest = min(rules.ratings, key=rules.ratings.__getitem__)
            text = f"No side job can be made. That needs a public fort with files, rated above '{lowest}'."
            self.note(campaign.sources["forts"][board], [Problem(("side_jobs",), text, warning=True)])

    def gather(self, kind: str, outline: Outline, documents: dict[str, Document]) -> dict[str, Document]:
        """The entries of one kind, from campaign.yaml and from the folder of that name."""
        mappings = [documents[MAIN_FILE].part(kind, getattr(outline, kind))]
        files = [document for name, document in documents.items() if name.startswith(f"{kind}/")]
        if kind == "programs":
            mappings += [each for each in files if self.read(dict[str, Any], each)]
            files = []
        inline = [(name, each.part(name, data)) for each in mappings for name, data in each.data.items()]
        return self.by_id([*inline, *((prep_files.stem(each.file), each) for each in files)])

    def inherited(self, own: dict[str, Document], stock: dict[str, Document], rules: RuleSet) -> dict[str, Document]:
        found = {}
        for name, each in (stock | own).items():
            try:
                data = catalogue.inherit(name, own if name in own else {}, stock)
                if name not in stock and isinstance(data, dict):
                    stated = set(map(slug, each.data or ()))
                    unstated = {key: value for key, value in rules.own_gear.items() if slug(key) not in stated}
                    data = catalogue.overlay(data, unstated)
                found[name] = Document(each.file, data, each.lines, each.root)
            except InvalidError as error:
                self.note(each, error.problems)
        return found


_KINDS = ("ldls", "flows", "forts", "runners", "programs", "triggers", "jobs", "notes", "endings")


def _title(name: str, document: Document) -> str:
    """The name as the GM typed it, or if they typed an id, that in title case."""
    typed = str(document.root[-1]) if document.root else prep_files.stem(document.file)
    return typed if typed != slug(typed) else name.replace("-", " ").title()


def _misread_numbers(kind: Any, document: Document) -> list[Finding]:
    return [document.finding(each) for each in proofreading.misread_numbers(kind, document.data)]
