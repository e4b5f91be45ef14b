"""The directory of forts and the graph without its dead ends give the answers that the whole world would."""

from dataclasses import fields
from itertools import combinations, product

import networkx as nx
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from netd.campaign.load import load_text
from netd.core.graph import Atlas, Graph
from netd.core.listings import FortListing
from netd.core.shapes import dump, load

LDLS, FORTS = list("abcde"), list("tuvwxyz")


@st.composite
def campaigns(draw):
    places = st.lists(st.integers(0, 3), min_size=2, max_size=2)
    ldls = {name: {"at": draw(places), "isolated": draw(st.booleans())} for name in draw(st.permutations(LDLS))}
    forts = {name: {"city": draw(st.sampled_from(LDLS)), "private": []} for name in draw(st.permutations(FORTS))}
    for name, fort in forts.items():
        fort |= {key: draw(st.integers(0, 4)) == 0 for key in ("hidden", "popup")} | {"owner": name * 2}
    for a, b, *_ in draw(st.lists(st.permutations(FORTS), max_size=3)):
        forts[a]["private"].append({"to": b})
    pairs = draw(st.lists(st.permutations(LDLS), max_size=4))
    links = [{"between": each[:2], "lag": draw(st.integers(0, 1))} for each in pairs]
    main = {"rules": "highcard", "reach": draw(st.integers(0, 3)), "ldls": ldls, "forts": forts, "links": links}
    return load_text(yaml.safe_dump(main, sort_keys=False))


@settings(max_examples=40, deadline=None)
@given(campaigns())
def test_every_listing_is_stored_whole(campaign):
    shape = campaign.rules.world_shape
    stored = load(shape, dump(shape, campaign.world)).forts
    for name, each in product(FORTS, fields(FortListing)):
        assert getattr(stored[name], each.name) == getattr(campaign.preps[name], each.name)


@settings(max_examples=40, deadline=None)
@given(campaigns())
def test_neighbours_and_routes_are_those_of_the_whole_graph_in_the_same_order(campaign):
    world, atlas = campaign.world, Atlas(campaign.world)
    whole = nx.Graph()
    whole.add_nodes_from(campaign.preps)
    near = [name for name, ldl in world.ldls.items() if not ldl.isolated]
    whole.add_edges_from(pair for pair in combinations(near, 2) if atlas.spaces(*pair) <= world.reach)
    for name, fort in world.forts.items():
        whole.add_edges_from((name, end) for end in (fort.city, *(each.to for each in fort.private)))
    whole.add_edges_from(link.between for link in world.links)
    for a, b in product(whole, repeat=2):
        assert atlas.joins(a, b) == whole.has_edge(a, b)
        route = nx.dijkstra_path(whole, a, b) if nx.has_path(whole, a, b) else None
        assert Graph(atlas).route(a, b, lambda *_: 1) == route
    assert {name: atlas.neighbours(name) for name in whole} == {name: list(whole[name]) for name in whole}
