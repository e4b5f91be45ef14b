"""Whether a goal can be met where it is asked for, so that odds of 0% are never left unexplained."""

from collections.abc import Iterator

from jackin.errands import Errand
from netd.campaign.load import Campaign
from netd.core.graph import Atlas, Graph
from netd.core.names import suggest
from netd.core.prep import Flow, World
from netd.core.schedules import first_after
from netd.core.times import show_duration


def check(campaign: Campaign, errand: Errand) -> None:
    """Raises ValueError if no runner could meet it. The target and any flow are known to exist."""
    if errand.goal == "remote":
        _check_remote(campaign, errand)
    if errand.goal == "packet":
        _check_packet(campaign, errand)


def _check_remote(campaign: Campaign, errand: Errand) -> None:
    rules = campaign.rules
    remotes = rules.remotes(rules.build(campaign.preps[errand.target], campaign.world))
    if remotes is not None and not remotes:
        raise ValueError(f"{errand.target} has no remote. Give the bot another goal, such as a file.")
    if remotes and errand.name and errand.name not in remotes:
        hint = suggest(errand.name, remotes) or f" Choose from: {', '.join(remotes)}."
        raise ValueError(f"There is no remote '{errand.name}' in {errand.target}.{hint}")


def _route(graph: Graph, world: World, flow: Flow) -> list[str]:
    return graph.packet_route(flow.source, flow.target, "" if flow.public else world.forts[flow.source].owner) or []


def _is_by_private_ldl(world: World, route: list[str], fort: str) -> bool:
    place = route.index(fort)
    return any(each in world.forts for each in (*route[:place][-1:], *route[place + 1 :][:1]))


def _check_packet(campaign: Campaign, errand: Errand) -> None:
    world, graph = campaign.world, Graph(Atlas(campaign.world))
    flows = {name: flow for name, flow in world.flows.items() if errand.name in ("", name)}
    routes = {name: _route(graph, world, flow) for name, flow in flows.items()}
    in_forts = campaign.rules.packets_in_forts
    places = {
        name: [each for each in route if each in world.ldls or (in_forts and _is_by_private_ldl(world, route, each))]
        for name, route in routes.items()
    }
    passing = [flows[name] for name in flows if errand.target in places[name]]
    if not passing:
        passes = any(errand.target in route for route in routes.values())
        what = f"{errand.name} packet" if errand.name else "flow's packet"
        why = f"In this game no packet can be touched inside a fort, such as {errand.target}." if passes else ""
        if passes and in_forts:
            why = f"In a fort, packets are touched only at a private LDL, and no {what} uses one in {errand.target}."
        others = ", ".join(dict.fromkeys(each for route in places.values() for each in route))
        hint = f"Try {others}." if others else "It can be caught nowhere."
        raise ValueError(f"{why or f'No {what} passes through {errand.target}.'} {hint}")
    if (first := min(_departures(world, passing), default=None)) is None:
        raise ValueError(
            f"No packet would pass {errand.target} in a trial, which starts no stopped flow and has no wall clock."
        )
    if first > errand.turns:
        raise ValueError(
            f"The first packet leaves {show_duration(first)} after the campaign's start, and the bot waits only "
            f"{show_duration(errand.turns)}. Give it longer, with --for."
        )


def _departures(world: World, flows: list[Flow]) -> Iterator[int]:
    for flow in flows:
        if not (flow.stopped or flow.schedule.zone) and (turn := first_after(flow.schedule, world, -1)) is not None:
            yield turn
