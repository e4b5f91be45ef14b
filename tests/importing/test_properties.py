"""Whatever a file holds, it makes a campaign that checks, or it is refused and nothing is written."""

import json
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from netd.campaign import exporting
from netd.campaign.load import load
from netd.core.graph import Atlas
from netd.core.imports import ids_for
from netd.core.shapes import read_id
from netwire.v1.prep_pb2 import ExportRequest
from tests.importing import files
from tests.importing.files import run
from tests.looking import contents

UNSHRUNK = settings(phases=[Phase.generate])  # each try loads a campaign, so shrinking would take minutes
NAMES = st.text(st.characters(), max_size=12) | st.sampled_from(["Stun", "../up", "~", "a: b #c", "<<", "*x", "ﬃ" * 90])
POINTS = st.builds(files.at, st.integers(-1, 9), st.integers(-1, 9))
CLASSES = st.sampled_from(["intrusion", "alarm", "anti-program", "compiler", "stealth", "ambush", None])
PROGRAMS = st.builds(files.program, NAMES, CLASSES, st.integers(0, 12), st.none() | st.integers(0, 9))
FORTS = st.fixed_dictionaries(
    {
        "datawallNodes": st.lists(POINTS, max_size=20),
        "codegates": st.lists(st.fixed_dictionaries({"str": st.integers(0, 12), "coord": POINTS}), max_size=3),
        "defenses": st.lists(st.fixed_dictionaries({"coord": POINTS, "program": PROGRAMS}), max_size=3),
        "remotes": st.lists(
            st.fixed_dictionaries({"name": NAMES, "type": st.integers(7, 18), "coord": POINTS}), max_size=3
        ),
        "mu": st.lists(st.fixed_dictionaries({"key": NAMES, "value": st.integers(1, 30)}), max_size=3),
        "rows": st.integers(10, 70),
        "columns": st.just(12),
    },
    optional={"name": NAMES, "notes": st.text(), "cpu": st.integers(0, 7), "cpuNodes": st.lists(POINTS, max_size=2)},
)
PINS = st.tuples(
    NAMES.filter(str.isalpha) | st.sampled_from("abcdef"), st.integers(0, 40), st.integers(0, 40), st.just("geo")
)
CHARTS = st.builds(files.chart, st.sampled_from("NS"), st.sampled_from("wrs"), st.lists(PINS, max_size=5))
ODDITIES = st.sampled_from(
    [None, "", "x", "0", -1, 0.5, 10**9, 1e300, True, [], [[]], ["x"], {}, {"x": {}}, "\ud800\0"]
)
SOUND = [
    files.fort(),
    files.actor(),
    [files.deck()],
    {"deck": files.deck(), "programList": {"_programs": [files.program("Odd", "intrusion", 3, description="1d6")]}},
    files.atlas()[0],
    files.atlas()[1]["cty/nc.json"],
    files.atlas()[1]["reg/west.json"],
]


@contextmanager
def fresh():
    with TemporaryDirectory() as folder:
        yield files.campaign(Path(folder))


def outline(campaign):
    (prep,) = (campaign.preps[name] for name in campaign.world.forts)
    system, catalogue = campaign.rules.build(prep, campaign.world), campaign.world.catalogue
    return {
        "ice": [(each.at, catalogue[each.program].strength, catalogue[each.program].mu) for each in system.ice],
        "remotes": [(each.at, each.name) for each in system.remotes],
        "files": [(each.name, each.size) for each in system.files],
        "rest": (prep.name, prep.notes, system.rows, system.gates, system.cpus, system.wall),
    }


@settings(UNSHRUNK, max_examples=8)
@given(FORTS)
def test_a_fort_loses_nothing_and_comes_back_from_an_export_the_same(fort):
    with fresh() as folder, fresh() as other:
        run(folder, fort)
        campaign = load(folder)
        first = outline(campaign)
        assert sorted(each[1] for each in first["ice"]) == sorted(each["program"]["str"] for each in fort["defenses"])
        assert [size for _, size in first["files"]] == [each["value"] for each in fort["mu"]]
        assert len(first["remotes"]) == len(fort["remotes"])
        request = ExportRequest(fort=next(iter(campaign.world.forts)), format="cybersmily")
        run(other, json.loads(exporting.export(campaign, request).text))
        assert outline(load(other)) == first


@settings(UNSHRUNK, max_examples=8)
@given(st.lists(CHARTS, min_size=1, max_size=3))
def test_any_atlas_is_one_net(charts):
    cities = [{"name": pin["name"], "region": chart["name"]} for chart in charts for pin in chart["dforts"]]
    maps = {f"{index}.json": chart for index, chart in enumerate(charts)}
    with fresh() as folder:
        run(folder, {"cities": cities, "regions": [{"map": name} for name in maps]}, others=maps)
        assert nx.is_connected(Atlas(load(folder).world).links)


def slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data[:2]) if isinstance(data, list) else ():
        yield data, key
        yield from slots(value)


@settings(UNSHRUNK, max_examples=25)
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(0, 999), ODDITIES), min_size=1, max_size=2))
def test_a_damaged_file_is_imported_or_refused_in_its_own_terms(sound, damage):
    data = deepcopy(sound)
    places = list(slots(data))
    for index, value in damage:
        holder, key = places[index % len(places)]
        holder[key] = value
    with fresh() as folder:
        before = contents(folder)
        try:
            run(folder, data)
        except ValueError as error:
            assert "would not check" not in str(error)
            assert type(error.__context__) is ValueError
            assert contents(folder) == before


@given(st.text(st.characters(), max_size=80) | NAMES)
def test_an_id_is_its_own_slug_and_a_plain_file_name(name):
    made = next(ids_for(name, "fort"))
    assert read_id(made) == made
    assert not set(made) & set('/\\.:*?"<>|\0')
    assert len(made.encode()) < 240
