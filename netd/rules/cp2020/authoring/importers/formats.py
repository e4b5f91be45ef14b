"""Telling one format from another, by its keys."""

from collections.abc import Iterator
from typing import Any

from netd.core.imports import Intake, Record
from netd.rules.cp2020.authoring.importers import atlas, decks, forts, foundry, sites
from netd.rules.cp2020.authoring.importers.software import Shelf, cybersmily_program

_UNKNOWN = (
    "It is JSON, but of no kind that netd imports: a Cybersmily fort, atlas, map, deck, or list of programs or decks;"
    " or a Foundry VTT actor or program pack."
)
_FORT = ("datawallNodes", "datawallStr", "codegates", "cpuNodes", "defenses")


def companions(data: Any) -> Iterator[str]:
    if isinstance(data, dict) and (index := Record(data)).has("cities"):
        yield from filter(None, (each.text("map") for key in ("regions", "cities") for each in index.records(key)))


def read(intake: Intake, make_fort: sites.Maker) -> None:
    if isinstance(intake.data, dict) and _read_single(intake, Record(intake.data), make_fort):
        return
    listed = intake.data if isinstance(intake.data, list) else [intake.data]
    if not listed:
        raise ValueError("It is an empty list.")
    if not all(isinstance(each, dict) for each in listed):
        raise ValueError(_UNKNOWN)
    records = Record({"": listed}).records("")
    if any(each.has("system", "data") and each.has("type") for each in records):
        foundry.documents(intake, records)
    elif any(each.has("dataWall", "doubleMu") for each in records):
        intake.format = "Cybersmily decks"
        decks.catalogue(intake, records)
    elif any(each.has("class") and each.has("_str", "str", "strength") for each in records):
        intake.format = "Cybersmily programs"
        shelf = Shelf(intake)
        for record in records:
            shelf.stock(cybersmily_program(intake, record))
    else:
        raise ValueError(_UNKNOWN)


def _read_single(intake: Intake, record: Record, make_fort: sites.Maker) -> bool:
    if record.has(*_FORT):
        intake.format = "a Cybersmily fort"
        forts.read(intake, record)
    elif record.has("cities"):
        intake.format = "a Cybersmily atlas"
        atlas.read_index(intake, record, make_fort)
    elif record.has("dforts"):
        intake.format = "a Cybersmily map"
        atlas.read_map(intake, record, make_fort)
    elif record.has("deck", "programList"):
        intake.format = "a Cybersmily deck"
        decks.saved(intake, record)
    elif record.has("Actor") and record.has("Item"):
        intake.format = "Foundry's template"
        foundry.template(intake, record)
    else:
        return False
    return True
