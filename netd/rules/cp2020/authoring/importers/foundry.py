"""Actors and programs from Foundry VTT's cyberpunk2020 system."""

import html
import re

from netd.core.imports import Intake, Prep, Record, tidy
from netd.rules.cp2020.authoring.importers import runners
from netd.rules.cp2020.authoring.importers.software import Foreign, Shelf, squash
from netd.rules.cp2020.model import Deck, Skills, Stats

_ACTORS = ("character", "npc")
_STATS = {"int": "int", "ref": "ref", "cool": "cool", "body": "bt", "tech": "tech"}
_SKILLS = {
    "interface": ("Interface", "Interfaz", "Interfaccia", "Интерфейс"),
    "programming": ("Programming", "Programar", "Programmare", "Programación", "Programmazione", "Программирование"),
    "system_knowledge": ("SystemKnowledge", "Conocimiento del Sistema", "Conoscenza della Rete", "Знание системы"),
    "awareness": ("AwarenessNotice", "Awareness", "Advertir/Notar", "Consapevolezza/Individuare", "Внимательность"),
    "electronics": ("Electronics", "Electrónica", "Elettronica", "Электроника"),
    "first_aid": ("FirstAid", "Primeros auxilios", "Pronto soccorso", "Первая помощь"),
}


def documents(intake: Intake, records: list[Record]) -> None:
    """One exported document, or a pack. In a pack a later line replaces, or deletes, an earlier one with its id."""
    latest = {each.text("_id") or each.path: each for each in records if not each.has("$$indexCreated")}
    shelf, actors, programs = Shelf(intake), 0, 0
    for each in (each for each in latest.values() if not each.flag("$$deleted")):
        kind = each.text("type").casefold()
        if kind in _ACTORS:
            actors += 1
            _actor(intake, each, shelf)
        elif kind == "program":
            programs += 1
            shelf.stock(_program(intake, each))
        else:
            intake.remark("dropped", "Neither an actor nor a program", each.name("name") or each.path)
    if not actors and not programs:
        raise ValueError("It is from Foundry VTT, and holds no cyberpunk2020 actor or program.")
    intake.format = "Foundry actors" if actors > 1 else "a Foundry actor" if actors else "Foundry programs"


def template(intake: Intake, record: Record) -> None:
    """The system's template.json has no character in it but the blank one that every actor starts as."""
    blank: Prep = {}
    for part in ("stats", "skills", "gear", "netrun"):
        if isinstance(found := record.record("Actor").record("templates").raw(part), dict):
            blank |= found
    if "stats" not in blank:
        raise ValueError("It is the template of a Foundry VTT system, and not that of cyberpunk2020.")
    intake.remark("guessed", "This is the system's template and not a character, so it makes a blank NPC")
    _actor(intake, Record({"name": "Blank actor", "type": "npc", "system": blank}), Shelf(intake))


def _plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)</p>|<br ?/?>", "\n", markup))).strip()


def _program(intake: Intake, item: Record) -> Foreign:
    data, name = item.record("system", "data"), item.name("name")
    try:
        cost = data.number("cost")
    except ValueError:  # the sheet takes any text here
        cost = None
        intake.remark("dropped", "A cost that is not a plain number", name)
    return Foreign(
        name=name,
        kind=data.name("programType"),
        strength=data.number("power"),
        mu=data.number("mu"),
        cost=cost,
        text=Record({"text": _plain(data.text("flavor", "notes"))}).text("text"),
        roll=data.name("actionFormula"),
    )


def _actor(intake: Intake, actor: Record, shelf: Shelf) -> None:
    data, name = actor.record("system", "data"), intake.name_of(actor)
    items = [(each.text("type").casefold(), each) for each in actor.records("items")]
    runner: Prep = {"name": name, "home": intake.city(), "npc": actor.text("type").casefold() == "npc"}
    runner["money"] = data.number("eurobucks")
    runner["stats"] = {
        stat: intake.whole(stat.upper(), data.record("stats").record(key).number("base"), getattr(Stats, stat), of=name)
        for stat, key in _STATS.items()
    }
    for stat, key in _STATS.items():
        if passing := data.record("stats").record(key).number("tempMod"):
            intake.remark("dropped", "Temporary changes to stats (tempMod)", f"{name}'s {stat.upper()} {passing:+g}")
    runner["skills"] = _skills(intake, name, data, [each for kind, each in items if kind == "skill"])
    runner["deck"] = _deck(intake, name, data)
    active = set(map(str, data.values("activePrograms")))
    programs = [(_program(intake, each), each.text("_id", "id") in active) for kind, each in items if kind == "program"]
    if stale := active - {each.text("_id", "id") for kind, each in items if kind == "program"}:
        intake.remark("dropped", "Ids under activePrograms that are none of its programs", *map(tidy, sorted(stale)))
    if gear := [each.name("name") or kind for kind, each in items if kind not in ("skill", "program")]:
        intake.remark("dropped", "Gear that is not for the Net", *gear)
    intake.remark("dropped", "Wounds, lifepath, and the stats and skills that the Net does not use", name)
    runners.load(intake, shelf, runner, programs)


def _skills(intake: Intake, name: str, data: Record, items: list[Record]) -> dict[str, int]:
    levels: dict[str, float | None] = {}
    for skill, spellings in _SKILLS.items():
        for item in (each for each in items if squash(each.name("name")) in map(squash, spellings)):
            own = item.record("system", "data")
            levels[skill] = max(
                levels.get(skill) or 0, own.number("chipLevel" if own.flag("isChipped") else "level") or 0
            )
        if skill not in levels and isinstance(data.raw("skills"), dict):  # before skills were items
            levels[skill] = data.record("skills").record(spellings[0]).number("value")
    skills = {"interface": intake.whole("Interface skill", levels.pop("interface", None), 0, of=name)}
    if data.number("interface") not in (None, 0, skills["interface"]):
        intake.remark("dropped", "The 'interface' field, which Foundry's sheet ignores for the skill", name)
    return skills | {
        key: intake.whole(key, level, getattr(Skills, key), of=name) for key, level in levels.items() if level
    }


def _deck(intake: Intake, name: str, data: Record) -> Prep:
    figures = {key: data.number(key) for key in ("cpu", "speed", "dataWall", "ramMax")}
    if not data.name("deckModel") and not any(figures.values()):
        intake.remark("defaulted", "No deck is given, so it is a stock one", name)
        return {"mu": Deck.mu}
    deck: Prep = {
        "name": data.name("deckModel") or "Deck",
        "cpus": intake.whole("CPU count", figures["cpu"] or None, Deck.cpus, 1, 3, name),
        "mu": intake.whole("deck MU", figures["ramMax"] or None, Deck.mu, of=name),
        "speed": intake.whole("deck Speed", figures["speed"], Deck.speed, -100, 100, name),
        "wall": intake.whole("deck wall STR", figures["dataWall"] or None, Deck.wall, 1, 10, name),
    }
    extras = ("Electrodes", "Keyboard", "Screen", "Printer", "ChipReader", "VoxBox", "Scanner", "ExtraChip")
    runners.fit(intake, deck, [each for each in extras if data.flag(f"has{each}")])
    return deck
