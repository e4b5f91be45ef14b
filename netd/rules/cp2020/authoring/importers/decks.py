"""Cybersmily's decks: its catalogue of models, and one that a player has saved with its programs."""

import re
from copy import deepcopy

from netd.core import limits
from netd.core.imports import Intake, Prep, Record, free_id
from netd.core.names import slug
from netd.core.shapes import read
from netd.rules.cp2020.authoring.importers import runners
from netd.rules.cp2020.authoring.importers.software import STOCK_KEPT, Shelf, cybersmily_program, squash
from netd.rules.cp2020.model import Deck
from netd.rules.cp2020.model.workshop_shapes import DeckModel
from netd.rules.cp2020.workshop import bench

_DOUBLED_MU = 10
_CASES = {"cellular": "cellular", "portable": "portable", "assault": "portable", "cyberlimb": "portable"}


def _figures(intake: Intake, record: Record, name: str) -> Prep:
    mu = intake.whole("deck MU", record.number("_mu", "mu", "totalMU"), Deck.mu, of=name)
    options = []
    extra = _DOUBLED_MU * bool(record.flag("doubleMu"))
    for each in record.records("options"):
        count = each.number("count")
        if added := each.record("mods").number("mu"):
            extra += int(added * (1 if count is None else count))
        elif count != 0:
            options.append(each.name("name"))
    deck: Prep = {
        "name": name,
        "mu": intake.whole("deck MU", mu + extra * record.has("_mu", "mu"), 0, of=name),
        "speed": intake.whole("deck Speed", record.number("speed"), Deck.speed, -100, 100, name),
        "wall": intake.whole("deck wall STR", record.number("dataWall"), Deck.wall, 1, 10, name),
    }
    chassis = record.record("type") if isinstance(record.raw("type"), dict) else Record({"name": record.text("type")})
    words = slug(chassis.name("name")).split("-")
    if case := next((case for word, case in _CASES.items() if word in words), ""):
        deck["case"] = case
    if armour := re.search(r"\bSP ?([0-9]{1,3})\b", chassis.text("description")):
        deck["armour"] = int(armour[1])
    runners.fit(intake, deck, options)
    return deck


def catalogue(intake: Intake, records: list[Record]) -> None:
    """Models for the market. One that netd also sells takes the file's figures only if the GM asks for that."""
    if len(records) > limits.IMPORT_DECKS:
        raise ValueError(f"It has more than {limits.IMPORT_DECKS} decks.")
    settings = intake.world.settings
    on_sale, added = bench.hardware_on_sale(settings).decks, {}
    for record in records:
        name = record.name("name") or "Unnamed deck"
        model = {"name": name, "cost": intake.whole("cost", record.number("bookPrice", "cost"), 0, of=name)}
        model |= _figures(intake, record, name)
        intake.leftovers(record)
        if (made := read(DeckModel, deepcopy(model))) in on_sale.values():
            intake.remark("kept", "Already on sale, with the same figures", name)
            continue
        key = next((key for key, each in on_sale.items() if squash(each.name) == squash(name)), "")
        if key and key not in settings.decks and key not in added:
            if not intake.replace_stock:
                intake.remark("kept", STOCK_KEPT, name)
                continue
            intake.remark("changed", "The file's figures replace netd's throughout this campaign", name)
        else:
            namesake, key = key, free_id(name, "deck", on_sale)
            if namesake:
                intake.remark("changed", "Another deck has its name, so it has another id", key)
        added[key], on_sale[key] = model, made
    if added:
        intake.settings["decks"] = added


def saved(intake: Intake, record: Record) -> None:
    written = record.record("deck")
    deck = _figures(intake, written, intake.name_of(written))
    owned = record.records("programList") if isinstance(record.raw("programList"), list) else None
    if owned is None:
        owned = record.record("programList").records("_programs", "programs")
    programs = [(cybersmily_program(intake, each), each.flag("loaded") is not False) for each in owned]
    listed = {program.name for program, _ in programs}
    inside = (cybersmily_program(intake, each) for each in written.records("programs"))
    programs += [(program, True) for program in inside if program.name not in listed]
    intake.remark("defaulted", "A deck has no owner, so it gets a runner named after the file, with usual stats")
    intake.leftovers(written, "bookPrice")
    intake.leftovers(record)
    runners.load(intake, Shelf(intake), {"name": intake.title, "home": intake.city(), "deck": deck}, programs)
