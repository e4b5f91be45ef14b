"""What the editors say of a subject of a campaign that checks: a few words for a list, and the facts of a draft."""

from netd.campaign.load import Campaign
from netd.core import schedules
from netd.core.graph import Graph
from netd.core.here import Here
from netd.core.names import listed
from netd.core.prep import Fort
from netd.core.state import Site
from netd.story import job_terms, words
from netwire.v1.internal_pb2 import Beat
from netwire.v1.prep_pb2 import Draft
from netwire.v1.view_pb2 import Scene, Thing

_FIGURES = {"kind": "{}", "class": "{}", "tier": "{}", "strength": "STR {}", "mu": "{} MU", "dc": "DC {}"}
_GOALS = {Thing.FILE: ("file", "Copy"), Thing.REMOTE: ("remote", "Work")}


def region(campaign: Campaign, name: str) -> str:
    return campaign.world.ldls[name].region


def whereabouts(campaign: Campaign, name: str) -> str:
    _, city, _, owner, rating = campaign.world.forts.rows[name]
    return ", ".join(filter(None, [campaign.world.ldls[city].name, owner, rating]))


def home(campaign: Campaign, name: str) -> str:
    sheet = campaign.sheets[name]
    return ", ".join(filter(None, [campaign.world.listing(sheet.home).name, "NPC" if sheet.npc else sheet.party]))


def figures(campaign: Campaign, name: str) -> str:
    found = campaign.rules.figures(campaign.world.catalogue[name])
    return ", ".join(form.format(found[key]) for key, form in _FIGURES.items() if found.get(key))


def sentence(campaign: Campaign, name: str) -> str:
    return words.sentence(campaign.names, campaign.story.triggers[name])


def terms(campaign: Campaign, name: str) -> str:
    return job_terms.offer(campaign.names, campaign.story.jobs[name])


def sending(campaign: Campaign, name: str) -> str:
    sent, forts = campaign.world.flows[name], campaign.world.forts
    return f"{schedules.in_words(sent.schedule)}, from {forts[sent.source].name} to {forts[sent.target].name}"


def route(campaign: Campaign, name: str) -> list[str]:
    """The way that a flow's packets take while every system and link is up. Empty if there is none."""
    sent = campaign.world.flows[name]
    owner = "" if sent.public else campaign.world.forts[sent.source].owner
    return Graph(campaign.atlas).packet_route(sent.source, sent.target, owner) or []


def first_scene(campaign: Campaign, name: str, prep: Fort) -> Scene:
    """The fort as the GM would first see it."""
    rules, world = campaign.rules, campaign.world
    site: Site = Site(system=rules.build(prep, world))
    return rules.scene(Here(rules, Graph(campaign.atlas), prep, site, Beat(node=name)), None)


def fort(campaign: Campaign, name: str, draft: Draft) -> None:
    prep = campaign.preps[name]
    assert isinstance(prep, Fort)
    draft.facts.extend(campaign.rules.appraise(prep, campaign.world))
    draft.scene.CopyFrom(first_scene(campaign, name, prep))
    for kind, (goal, verb) in _GOALS.items():
        for thing in (each for each in draft.scene.things if each.kind == kind):
            draft.goals.add(value=f"{goal}:{thing.id}", label=f"{verb} {thing.name}")


def flow(campaign: Campaign, name: str, draft: Draft) -> None:
    draft.summary = f"{sending(campaign, name)}."
    draft.route.extend(route(campaign, name))
    if passed := [campaign.world.listing(each).name for each in draft.route[1:-1]]:
        draft.facts.append(f"Its packets go by way of {listed(passed)}.")
    elif draft.route:
        draft.facts.append("Its packets go straight there, by a private LDL.")


def program(campaign: Campaign, name: str, draft: Draft) -> None:
    draft.summary = figures(campaign, name)
    draft.facts.extend(campaign.rules.appraise_gear(campaign.world.catalogue[name], campaign.world))


def job(campaign: Campaign, name: str, draft: Draft) -> None:
    draft.summary = terms(campaign, name)


def trigger(campaign: Campaign, name: str, draft: Draft) -> None:
    draft.summary = sentence(campaign, name)
