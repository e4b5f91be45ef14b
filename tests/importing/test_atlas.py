"""Cybersmily's atlas, its maps and its city grids."""

import codecs

import networkx as nx
import pytest

from netd import rules
from netd.campaign.importing import uploads
from netd.campaign.load import load
from netd.core.graph import Atlas
from netd.rules.cp2020.authoring.importers import places
from tests.importing.files import MAIN, atlas, campaign, encoded, run, said
from tests.looking import contents


def import_atlas(folder):
    index, maps = atlas()
    return run(folder, index, "data.json", maps)


def test_an_atlas_joins_the_campaigns_net(folder):
    report = import_atlas(folder)
    found = load(folder)
    ldls = found.world.ldls
    assert set(ldls) == {"night-city", "havana", "portland", "eugene", "perth", "nowhere", "skyhook-geo", "farside"}
    assert (ldls["portland"].at, ldls["eugene"].at, ldls["perth"].at) == ((4, 9), (5, 9), (19, 1))
    eugene = ldls["eugene"]
    assert (eugene.region, eugene.security, eugene.trace) == ("West Coast", 3, 4)
    assert eugene.about == "Controlled by Timber Guild"
    net = Atlas(found.world)
    assert nx.is_connected(net.links)
    assert not found.warnings
    assert (list(net.links["farside"]), list(net.links["perth"])) == (["skyhook-geo"], ["havana"])
    assert sorted(net.lag("skyhook-geo", each) for each in net.links["skyhook-geo"]) == [0, 2]
    assert ldls["havana"].security == 1
    assert "Havana security 3" in said(report, "kept")
    assert all(each in said(report, "guessed") for each in ("Havanna is Havana", "Eugenne is Eugene", "Nowhere"))
    assert "did not come with it: Portland" in said(report, "dropped")


def test_sites_stand_where_their_grid_has_them_and_a_second_import_adds_nothing(folder):
    import_atlas(folder)
    world = load(folder).world
    assert {name: (fort.city, fort.square, fort.rating) for name, fort in world.forts.items()} == {
        "bank-night-city": ("night-city", "g2", "black"),  # on a grid of half the size
        "mill-eugene": ("eugene", "a2", "level-1"),
        "mill-eugene-2": ("eugene", "e5", "grey"),
    }
    assert (world.ldls["eugene"].square, world.ldls["eugene"].size) == ("c4", 6)
    before = contents(folder)
    assert not import_atlas(folder).written
    assert contents(folder) == before


def test_a_map_or_a_grid_imports_alone(folder):
    _, maps = atlas()
    run(folder, maps["cty/eugene.json"], at="havana")
    run(folder, maps["reg/orbit.json"])
    report = run(folder, maps["reg/west.json"])
    world = load(folder).world
    assert (world.forts["mill-havana"].city, world.ldls["portland"].region) == ("havana", "West Coast")
    assert nx.is_connected(Atlas(world).links)
    assert "No security is given, so it is 2: Portland; Eugenne" in said(report, "defaulted")


@pytest.mark.parametrize(
    "main",
    [
        codecs.BOM_UTF8 + MAIN.replace("\n", "\r\n").encode(),
        b"LDLs: {Havana: {}, Lima: {}}  # both\nlinks: [{between: [lima, havana]}]",
        b"ldls:\n    Havana:\n    Lima:\nlinks:\n-   between: [lima, havana]\n# The end.\n",
        b"ldls: {Havana: {}, Lima: {}}\nlinks: {between: [lima, havana]}\n",
    ],
)
def test_the_gms_main_file_keeps_its_style(tmp_path, main):
    folder = campaign(tmp_path, main)
    links = load(folder).world.links
    index, maps = atlas()
    run(folder, index, "data.json", {name: each for name, each in maps.items() if name.startswith("reg/")})
    world, now = load(folder).world, (folder / "campaign.yaml").read_bytes()
    assert "farside" in world.ldls
    assert world.links[: len(links)] == links
    assert len(world.links) > len(links)
    assert now.startswith(main[:10])
    assert all(line.partition(b"#")[2] in now for line in main.splitlines())
    assert now.count(b"\r\n") == (now.count(b"\n") if b"\r\n" in main else 0)


def test_places_that_are_merely_alike_stay_apart():
    known = {"one": "Platform 1", "hook": "Skyhook (GEO)", "lake": "Salt Lake"}
    assert places.match(["Platform 2", "Anchor (GEO)", "Salt Lake City", "salt-lake"], known) == {"salt-lake": "lake"}


def test_only_maps_in_the_atlas_folder_are_read(tmp_path):
    home, secret = tmp_path / "atlas", tmp_path / "secret.json"
    (home / "reg").mkdir(parents=True)
    for path in (secret, home / "reg/near.json"):
        path.write_text("{}")
    (home / "link.json").symlink_to(secret)
    paths = ["../secret.json", str(secret), "link.json", "reg", "reg\\near.json", "x" * 5_000]
    (home / "data.json").write_bytes(encoded({"cities": [], "regions": [{"map": each} for each in paths]}))
    found = uploads.from_disk([home / "data.json"], rules.find("cp2020"))
    assert [uploads.base_name(each.name) for each in found] == ["data.json", "near.json"]
