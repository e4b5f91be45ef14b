"""A fort's prep for use outside netd: as a map, or in one of the formats that its rule set knows."""

import json

from netd.campaign import svg
from netd.campaign.appraisals import first_scene
from netd.campaign.load import Campaign
from netd.core.names import file_stem, slug, suggest
from netd.core.prep import Fort
from netwire.v1.prep_pb2 import Exported, ExportRequest
from netwire.v1.view_pb2 import Scene, Thing

_MAP = "svg"
_STRUCTURE = {Thing.GATE: "Gate", Thing.CPU: "CPU", Thing.MEMORY: "Memory", Thing.TERMINAL: "Terminal"}


def export(campaign: Campaign, request: ExportRequest) -> Exported:
    """Its text is all ASCII, so that no shell or editor can spoil it. Raises ValueError."""
    name, form, rules = slug(request.fort), slug(request.format) or _MAP, campaign.rules
    if not isinstance(fort := campaign.preps.get(name), Fort):
        raise ValueError(f"There is no fort '{request.fort}'.{suggest(name, campaign.world.forts)}")
    if form not in (forms := (_MAP, *rules.export_formats)):
        raise ValueError(f"This campaign's forts cannot be exported as '{form}'. Choose from: {', '.join(forms)}.")
    if form == _MAP:
        scene = first_scene(campaign, name, fort)
        text = svg.draw(_floor_plan(scene) if request.players else scene)
        return Exported(name=f"{file_stem(name + '-players' * request.players)}.svg", text=text)
    if request.players:
        raise ValueError(f"Only a map can be made for players: {form} holds the fort's secrets.")
    data, dropped = rules.export_fort(fort, form, campaign.world)
    return Exported(name=f"{file_stem(name)}.json", text=json.dumps(data, indent=1) + "\n", dropped=dropped)


def _floor_plan(scene: Scene) -> Scene:
    """A handout. It is made from nothing but the layout, so that no name, figure or note can slip through."""
    plan = Scene(title=scene.title, rows=scene.rows)
    for place in scene.places:
        plan.places.add(id=place.id, depth=place.depth, name=place.name)
    for path in scene.paths:
        plan.paths.add(a=path.a, b=path.b)
    built = {
        (each.at, each.kind) for each in scene.things if each.kind in _STRUCTURE and scene.rows and not each.hidden
    }
    plan.things.extend(Thing(name=_STRUCTURE[kind], kind=kind, at=at) for at, kind in sorted(built))
    return plan
