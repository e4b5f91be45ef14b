"""Small files in other tools' formats, and a campaign to import them into."""

import json

from netd.campaign.importing import importer
from netwire.v1.prep_pb2 import ImportRequest, Upload

MAIN = """\
# The GM's own words.
name: Test Net
seed: 3
ldls:
  Night City: {region: West Coast, at: [4, 7], size: 7}  # home
  Havana: {at: [6, 6], security: 1}
runners:
  edger:
    home: night-city
    stats: {int: 10, ref: 10}
    skills: {interface: 10}
    deck: {mu: 30, speed: 5, programs: [raffles, hammer, invisibility, armor, killer-vi]}
"""


def campaign(folder, main=MAIN):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "campaign.yaml").write_bytes(main if isinstance(main, bytes) else main.encode())
    return folder


def encoded(data):
    return data if isinstance(data, bytes) else json.dumps(data).encode()


def run(folder, data, name="file.json", others=None, **options):
    files = [Upload(name=key, content=encoded(each)) for key, each in {name: data, **(others or {})}.items()]
    return importer.run(folder, ImportRequest(files=files, **options))


def said(report, kind):
    """The remarks of one kind, as one text."""
    remarks = (each for file in report.files for each in file.remarks if each.kind == kind)
    return "\n".join(f"{each.text}: {'; '.join(each.about)}" for each in remarks)


def at(x, y):
    return {"x": x, "y": y}


def defence(x, y, **program):
    return {"name": "", "coord": at(x, y), "program": program}


def fort(**changes):
    """A room of four squares by three, with a gate in its west wall."""
    ring = [at(x, y) for x in range(1, 7) for y in range(1, 6) if x in (1, 6) or y in (1, 5)]
    return {
        "name": "Tidewater - Accounts",
        "notes": "Quiet at weekends.",
        "rows": 7,
        "columns": 8,
        "cpu": 1,
        "int": 3,
        "datawallStr": 5,
        "cpuNodes": [at(5, 2)],
        "muNodes": [at(5, 4)],
        "datawallNodes": ring,
        "codegates": [{"str": 1, "coord": at(1, 3)}],
        "mu": [{"key": "Invoices", "value": 2}, {"key": "", "value": 0}, {"key": "Invoices", "value": 4}],
        "files": [],
        "skills": [{"key": "Haggling", "value": 6}],
        "ai": {"personality": "", "reaction": "", "icon": ""},
        "remotes": [{"name": "Lobby eye", "type": 8, "coord": at(2, 2)}, {"name": "", "type": 6, "coord": at(2, 4)}],
        "defenses": [defence(4, 3, name="Watchdog", _str=4, bookMu=5, options=[], **{"class": {"name": "detection"}})],
    } | changes


def program(name, kind, strength, mu=2, **more):
    return {"name": name, "class": kind, "str": strength, "mu": mu, "options": [], **more}


def item(name, kind="program", key="system", **data):
    return {"_id": f"id-{name}", "name": name, "type": kind, key: data}


def actor(key="system", skill="Interface", **changes):
    data = {
        "stats": {
            name: {"base": value} for name, value in {"int": "9", "ref": 8, "cool": 7, "bt": 4, "tech": 3}.items()
        },
        "eurobucks": "750",
        "interface": 2,
        "deckModel": "Sparrow",
        "cpu": 1,
        "speed": "-1",
        "dataWall": 4,
        "ramMax": "6",
        "activePrograms": ["id-Wizard’s Book", "id-Щит"],
    }
    items = [
        item(skill, "skill", key, level="6"),
        item("Awareness/Notice", "skill", key, level=1, chipLevel=3, isChipped=True),
        item("Wizard’s Book", "program", key, power="4", mu="2", programType="Decryption", equipped=False),
        item("Щит", "program", key, power="2", mu="0.5", programType="Protection", flavor="<p>Thin &amp; cheap</p>"),
        item("Hammer", "program", key, power=4, mu=1, programType="Intrusion", equipped=True),
        item("Pistol", "weapon", key),
    ]
    return {"name": "Moth", "type": "character", key: data | changes, "items": items}


def deck(name="Wren 9", **changes):
    options = [
        {"name": "Chip", "mods": {"mu": 2}, "count": 3},
        {"name": "Keyboard", "count": 1},
        {"name": "Cup holder"},
    ]
    figures = {"_mu": 10, "doubleMu": True, "dataWall": 5, "speed": 2, "bookPrice": 9000, "programs": []}
    return {"name": name, "type": {"name": "Cellular", "cost": 4000}, "options": options, **figures} | changes


def chart(name, kind, pins, nx=20, ny=13):
    places = [{"name": title, "column": x, "row": y, "img": icon} for title, x, y, icon in pins]
    return {"name": name, "type": kind, "nx": nx, "ny": ny, "dforts": places}


def atlas():
    """The index, and the maps by their paths."""

    def city(name, region, **more):
        return {"name": name, "region": region, "security": 3, "trace": 4, "controlby": "None", **more}

    cities = [
        city("Night City", "West/Coast", map="cty/nc.json"),
        city("Havanna", "Gulf"),
        city("Portland", "West/Coast", map="cty/lost.json"),
        city("Eugene", "West/Coast", controlby="Timber Guild", map="cty/eugene.json"),
        city("Perth", "South"),
        city("Nowhere", "West/Coast"),
        city("Skyhook (GEO)", "Orbit"),
        city("Farside", "Orbit"),
    ]
    world = [("Night City", 3, 6), ("Havana", 5, 7), ("Portland", 3, 4), ("Perth", 18, 12)]
    west = [("Night City", 2, 12), ("Portland", 2, 2), ("Eugenne", 7, 2)]
    maps = {
        "reg/world.json": chart("World", "w", [(*each, "city") for each in world]),
        "reg/west.json": chart("West/Coast", "r", [(*each, "city") for each in west]),
        "reg/orbit.json": chart("Orbit", "s", [("Skyhook", 5, 5, "geo"), ("Farside [L-2]", 1, 1, "lunar")]),
        "cty/nc.json": chart("Night City", "c", [("LDL", 1, 1, "df_ldl"), ("Bank", 12, 2, "df_blk")], 14, 14),
        "cty/eugene.json": chart(
            "Eugene", "c", [("LDL", 2, 3, "df_ldl"), ("Mill", 0, 1, "df_lv1"), ("Mill", 4, 4, "df_bbs")], 6, 5
        ),
    }
    regions = [{"name": name, "map": name} for name in maps if name.startswith("reg/")]
    return {"regions": regions, "cities": cities}, maps
