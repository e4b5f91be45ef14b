"""The kinds of thing that the GM edits. A kind that campaign.yaml lists by name needs no more than a row here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from netd.campaign import appraisals
from netd.campaign.field_specs import Spec, spec_of
from netd.campaign.load import Campaign, Outline
from netd.core.field_hints import Refers
from netd.core.listings import PrivateLdl
from netd.core.names import slug, suggest
from netd.core.prep import Flow, Ldl, Link
from netd.core.ruleset import RuleSet
from netd.story.job_prep import Job
from netd.story.prep import Note, Trigger
from netwire.v1.prep_pb2 import Draft, Field


@dataclass(frozen=True)
class Kind:
    name: str
    noun: str
    plural: str
    help: str
    section: str  # its key in campaign.yaml, and the name of its folder if it may have one
    shape: Callable[[RuleSet], Any]
    single: bool = False
    filed: bool = False  # a new one gets a file of its own
    ends: str = ""  # for a kind that is listed by its two ends: the key that has them
    within: str = ""  # the kind whose entries list it; that entry is its first end
    lives_in: str = ""  # the key for the city that a new one starts in
    precious: bool = False  # it is never removed for the sake of something else
    detail: Callable[[Campaign, str], str] | None = None  # a few words for a list
    appraise: Callable[[Campaign, str, Draft], None] | None = None


_ALL = (
    Kind(
        "campaign",
        "campaign",
        "campaign",
        "Its name, synopsis, calendar, flags and heat.",
        "",
        lambda _: Outline,
        single=True,
    ),
    Kind(
        "settings",
        "house rules",
        "house rules",
        "The rulings that your table plays by.",
        "settings",
        lambda rules: rules.settings_shape,
        single=True,
    ),
    Kind(
        "ldl",
        "city",
        "cities",
        "An LDL on the world map, with its city grid.",
        "ldls",
        lambda _: Ldl,
        precious=True,
        detail=appraisals.region,
    ),
    Kind("link", "link", "links", "Joins two cities, however far apart.", "links", lambda _: Link, ends="between"),
    Kind(
        "private",
        "private LDL",
        "private LDLs",
        "Joins two forts.",
        "private",
        lambda _: PrivateLdl,
        ends="to",
        within="fort",
    ),
    Kind(
        "fort",
        "fort",
        "forts",
        "A system that runners break into.",
        "forts",
        lambda rules: rules.fort_shape,
        filed=True,
        lives_in="city",
        precious=True,
        detail=appraisals.whereabouts,
        appraise=appraisals.fort,
    ),
    Kind(
        "runner",
        "runner",
        "runners",
        "A player's character, or an NPC.",
        "runners",
        lambda rules: rules.sheet_shape,
        filed=True,
        lives_in="home",
        precious=True,
        detail=appraisals.home,
    ),
    Kind(
        "flow",
        "flow",
        "flows",
        "The packets that one fort sends to another.",
        "flows",
        lambda _: Flow,
        detail=appraisals.sending,
        appraise=appraisals.flow,
    ),
    Kind(
        "program",
        "program",
        "programs",
        "An entry of the catalogue: a program, a piece of ICE or other gear.",
        "programs",
        lambda rules: rules.gear_shape,
        precious=True,
        detail=appraisals.figures,
        appraise=appraisals.program,
    ),
    Kind(
        "trigger",
        "trigger",
        "triggers",
        "Something that happens by itself when its time comes.",
        "triggers",
        lambda _: Trigger,
        detail=appraisals.sentence,
        appraise=appraisals.trigger,
    ),
    Kind(
        "job",
        "job",
        "jobs",
        "Work that a patron offers, and that netd judges.",
        "jobs",
        lambda _: Job,
        detail=appraisals.terms,
        appraise=appraisals.job,
    ),
    Kind(
        "note",
        "note",
        "notes",
        "What a trigger puts in front of you, to know or to read aloud.",
        "notes",
        lambda _: Note,
    ),
    Kind("ending", "ending", "endings", "One way for the story to come out.", "endings", lambda _: Note),
)
KINDS = {kind.name: kind for kind in _ALL}
SECTIONS = {kind.section: kind for kind in _ALL if kind.section and not kind.within}


def kind_named(typed: str) -> Kind:
    """By its name or by its noun. Raises ValueError."""
    known = {slug(word): kind for kind in _ALL for word in (kind.noun, kind.name)}
    if slug(typed) not in known:
        hint = suggest(slug(typed), known) or f" Choose from: {', '.join(KINDS)}."
        raise ValueError(f"There is no such kind of thing as '{typed[:40]}'.{hint}")
    return known[slug(typed)]


@cache
def spec_for(kind: Kind, rules: RuleSet) -> Spec:
    spec = spec_of(kind.shape(rules))
    if kind.name == "campaign":
        spec.members = {key: each for key, each in spec.members.items() if key not in SECTIONS}
        spec.elsewhere = SECTIONS
    elif kind.name == "program":
        told = "It is the same as this one in all that you do not change."
        spec.members = {"like": Spec(Field.REFERENCE, "Like", told, refers=Refers("program")), **spec.members}
    return spec


def name_key(kind: Kind, rules: RuleSet) -> str:
    """The key for what it is called, where that is not its id. Empty for a kind that has none."""
    return next((key for key in ("name", "title") if key in spec_for(kind, rules).members), "")
