"""Catalogues, saved decks, and Foundry's actors and packs."""

import json

import pytest

from netd.campaign.load import load
from netd.rules.cp2020.workshop import bench
from tests.importing.files import MAIN, actor, campaign, deck, item, program, run, said


def programs_of(copies):
    return [each.program for each in copies]


def test_a_catalogue_refigures_netds_programs_and_adds_its_own(folder):
    listed = [
        program("Killer IV", "anti-program", 5, None),
        program("Jack Attack", "anti-personnel", 3, 3),
        program("Open Seasame", "controller", 3, 1),
        program("Terrier", "detection", 3, description="Pit Bull variant."),
        program("Crystal Wall", "systemware", 3, None),
        program("Gremlins", "compiler", 4, 7),
        program("Veil", "stealth", 5),
        program("Veil", "evasion", 2),
    ]
    report = run(folder, listed, replace_stock=True)
    catalogue = load(folder).world.catalogue
    assert (catalogue["killer-iv"].name, catalogue["killer-iv"].strength, catalogue["killer-iv"].mu) == (
        "Killer IV",
        5,
        5,
    )
    assert "jack-attack" not in catalogue
    assert catalogue["open-seasame"].only == catalogue["open-sesame"].only
    assert (catalogue["terrier"].strength, catalogue["terrier"].on_trace) == (3, catalogue["pit-bull"].on_trace)
    assert (catalogue["crystal-wall"].mu, catalogue["crystal-wall"].on_hit) == (1, [{"ruling": ""}])
    assert (catalogue["gremlins"].functions, catalogue["gremlins-2"].functions) == (["controller"], ["demon"])
    assert (catalogue["veil"].while_up, catalogue["veil-2"].while_up) == ([{"hide": "all"}], [{"evade": ""}])
    assert "Killer IV (STR 5 for 4)" in said(report, "changed")
    assert "No MU is given, so it is 1: Crystal Wall" in said(report, "defaulted")
    assert not run(folder, listed).written


def test_the_gms_own_program_is_never_changed(tmp_path):
    folder = campaign(tmp_path, MAIN + "programs: {stun: {strength: 9}}\n")
    run(folder, [program("Stun", "anti-personnel", 4, 3)])
    catalogue = load(folder).world.catalogue
    assert (catalogue["stun"].strength, catalogue["stun-str-4"].strength) == (9, 4)


def test_a_pack_takes_the_last_word_on_each_id(folder):
    lines = [
        item("Sword", key="data", power="3", mu="4", programType="Intrusion", actionFormula="2D6", cost="a lot"),
        item("Pick", key="data", power="1", mu="1", programType="Decryption"),
        item("Gone", key="data", power="1", mu="1", programType="Utility"),
        item("Pick", key="data", power="2", mu="0.5", programType="Decryption"),
        {"_id": "id-Gone", "$$deleted": True},
    ]
    report = run(folder, "\r\n".join(map(json.dumps, lines)).encode(), name="pack.db", replace_stock=True)
    catalogue = load(folder).world.catalogue
    assert (catalogue["sword"].functions, catalogue["sword"].on_hit) == (["anti-personnel"], [{"wound": "2d6"}])
    assert (catalogue["pick"].strength, catalogue["pick"].mu, "gone" in catalogue) == (2, 1, False)
    assert "MU 0.5, so it is 1: Pick" in said(report, "changed")
    assert "cost that is not a plain number: Sword" in said(report, "dropped")


@pytest.mark.parametrize(("key", "skill"), [("system", "Interface"), ("data", "Интерфейс"), ("system", "interfaz")])
def test_an_actor_becomes_a_runner(folder, key, skill):
    report = run(folder, actor(key, skill), at="havana")
    found = load(folder)
    moth = found.sheets["moth"]
    assert (moth.home, moth.money, moth.npc) == ("havana", 750, False)
    assert vars(moth.stats) == {"int": 9, "ref": 8, "cool": 7, "body": 4, "tech": 3}
    assert (moth.skills.interface, moth.skills.awareness) == (6, 3)
    assert (moth.deck.name, moth.deck.mu, moth.deck.speed, moth.deck.wall) == ("Sparrow", 6, -1, 4)
    assert (programs_of(moth.deck.programs), programs_of(moth.library)) == (["wizards-book", "щит"], ["hammer"])
    assert found.world.catalogue["щит"].text == "Thin & cheap"
    assert "Pistol" in said(report, "dropped")
    assert "Щит was imported" in report.warnings[0]


def test_an_actor_with_no_deck_gets_a_stock_one_and_a_full_deck_spills_into_the_library(folder):
    report = run(folder, actor(deckModel="", cpu=0, speed=0, dataWall=0, ramMax=0))
    assert "No deck" in said(report, "defaulted")
    report = run(folder, actor(ramMax=2, activePrograms=["id-Wizard’s Book", "id-Щит", "id-Sold"]))
    assert "id-Sold" in said(report, "dropped")
    sheets = load(folder).sheets
    assert (sheets["moth"].deck.mu, programs_of(sheets["moth-2"].library)) == (10, ["щит", "hammer"])
    assert "no room: Щит" in said(report, "changed")


def test_foundrys_template_makes_a_blank_npc(folder):
    parts = {"stats": {"stats": {"int": {"base": 4}}}, "skills": {"skills": {"Interface": {"value": 1}}}}
    run(folder, {"Actor": {"templates": parts}, "Item": {}})
    blank = load(folder).sheets["blank-actor"]
    assert (blank.npc, blank.stats.int, blank.skills.interface) == (True, 4, 1)


def test_a_saved_deck_becomes_a_runner_named_after_its_file(folder):
    owned = [program("Worm", "intrusion", 2, 5, loaded=True), program("Stun", "anti-personnel", 3, 3, loaded=False)]
    report = run(folder, {"deck": deck(), "programList": {"_programs": owned}}, name="Rook.json")
    rook = load(folder).sheets["rook"]
    assert (rook.deck.name, rook.deck.mu, rook.deck.speed, rook.deck.wall) == ("Wren 9", 26, 2, 5)
    assert (programs_of(rook.deck.programs), programs_of(rook.library)) == (["worm"], ["stun"])
    assert (rook.deck.case, rook.deck.options) == ("cellular", ["keyboard"])
    assert "Cup holder" in said(report, "dropped")


@pytest.mark.parametrize("settings", ["", "settings:\n  sight: 9\n  decks:\n    own: {name: Own, cost: 1}\n"])
def test_a_catalogue_of_decks_goes_on_sale(tmp_path, settings):
    folder = campaign(tmp_path, MAIN + settings)
    listed = [deck(), deck("PCT Danzig", dataWall=1), deck(speed=4, type={"name": "Assault", "description": "SP20"})]
    report = run(folder, listed, replace_stock=True)
    sold = bench.hardware_on_sale(load(folder).world.settings).decks
    assert (sold["wren-9"].cost, sold["wren-9"].mu, sold["wren-9"].options) == (9000, 26, ["keyboard"])
    assert (sold["wren-9-2"].speed, sold["wren-9-2"].case, sold["wren-9-2"].armour) == (4, "portable", 20)
    assert (sold["danzig"].wall, "elysia" in sold, "own" in sold) == (1, True, bool(settings))
    assert all(each in said(report, "changed") for each in ("PCT Danzig", "wren-9-2"))
    assert not run(folder, listed).written
