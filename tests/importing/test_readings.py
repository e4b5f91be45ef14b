"""What an import makes of descriptions, scenery and other languages, and that a second one changes nothing."""

import json

import pytest

from netd.campaign import exporting
from netd.campaign.importing import uploads
from netd.campaign.load import load, rules_of
from netwire.v1.prep_pb2 import ExportRequest
from tests.importing.files import actor, atlas, chart, deck, defence, fort, item, program, run, said


def test_scenery_makes_no_forts_and_a_crowded_grid_grows(folder):
    scenery = [
        (name, x, y, icon)
        for name, icon in (("space", "df_spc"), ("Panel", "df_slr"))
        for x in range(30)
        for y in range(20)
    ]
    sites = [(f"Stall {x} {y}", x, y, "df_pbc") for x in range(7) for y in range(7)]
    grid = chart("Night City", "c", [*scenery, *sites], 30, 20)
    centre = load(folder).world.ldls["night-city"].square
    report = run(folder, grid)
    world = load(folder).world
    assert (len(world.forts), world.ldls["night-city"].size, world.ldls["night-city"].square) == (49, 30, centre)
    assert ("space; Panel" in said(report, "dropped"), "grows to 30" in report.in_play[0]) == (True, True)
    assert not run(folder, grid).written


def test_an_atlas_is_taken_by_its_folder(folder, tmp_path):
    index, maps = atlas()
    for name, data in {"data.json": index, "decks.json": [deck()], **maps}.items():
        (path := tmp_path / "atlas" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(data))
    taken = uploads.from_disk([tmp_path / "atlas"], rules_of(folder))
    assert {each.name.partition("/atlas/")[2] for each in taken} == {"data.json", *maps}


@pytest.mark.parametrize("changes", [{"mu": []}, {"defenses": [defence(x, 3, name="Cerebus", _str=7) for x in (3, 4)]}])
def test_a_fort_imported_twice_changes_nothing(folder, changes):
    run(folder, fort(**changes))
    assert len(load(folder).sources["programs"]) == ("defenses" in changes)
    assert not run(folder, fort(**changes)).written


@pytest.mark.parametrize(
    ("kind", "text", "on_hit"),
    [
        ("anti-personnel", "Leaves a glowing trail for 3D6 turns", [{"ruling": ""}]),
        ("anti-personnel", "Blinds for 1D6+1 turns, and does 2D6 damage.", [{"wound": "2d6"}]),
        ("intrusion", "A strong Worm.", "worm"),
        ("anti-personnel", "A well disguised Hellhound, with a bow on.", "hellhound"),
        ("intrusion", "Faster than a Worm.", [{"open": ""}]),
        ("anti-program", "A quiet Killer that does 2D6.", [{"damage": "2d6"}]),
        ("systemware", "Folds paper cranes.", [{"ruling": ""}]),
    ],
)
def test_a_program_plays_as_it_is_described(folder, kind, text, on_hit):
    run(folder, [program("Oddity", kind, 5, description=text)])
    catalogue = load(folder).world.catalogue
    assert catalogue["oddity"].on_hit == (catalogue[on_hit].on_hit if isinstance(on_hit, str) else on_hit)


def test_stock_programs_and_decks_change_only_if_the_gm_asks(folder):
    listed = [
        program("Raffles", "decryption", 9, 3),
        program("Wizard's Book", "decryption", 6, description="STR 4 on locks"),
    ]
    report = run(folder, listed, others={"decks.json": [deck("PCT Danzig")]})
    assert (list(report.written), "Raffles (STR 9 for 5)" in said(report, "kept")) == ([], True)
    run(folder, listed, replace_stock=True)
    catalogue = load(folder).world.catalogue
    assert (catalogue["raffles"].strength, catalogue["wizards-book"].strength) == (9, 4)


@pytest.mark.parametrize(
    "names",
    [
        ("Programar", "Conocimiento del Sistema", "Advertir/Notar"),
        ("Программирование", "Знание системы", "Внимательность"),
        ("Programmare", "Conoscenza della Rete", "Consapevolezza/Individuare"),
    ],
)
def test_foundrys_skills_are_known_in_its_other_languages(folder, names):
    skills = [item(name, "skill", level=level) for level, name in enumerate(names, 5)]
    report = run(folder, actor(stats={"ref": {"base": 8, "tempMod": -2}}) | {"items": skills})
    known = load(folder).sheets["moth"].skills
    assert (known.programming, known.system_knowledge, known.awareness) == (5, 6, 7)
    assert "(tempMod): Moth's REF -2" in said(report, "dropped")


@pytest.mark.parametrize(("files", "skills", "lost"), [(8, 5, []), (9, 6, ["File 9", "Skill 6"])])
def test_an_export_says_what_the_designer_will_drop(folder, files, skills, lost):
    held = [{"key": f"File {each + 1}", "value": 1} for each in range(files)]
    known = [{"key": f"Skill {each + 1}", "value": 4} for each in range(skills)]
    run(folder, fort(name="Depot", cpu=2, mu=held, skills=known))
    dropped = exporting.export(load(folder), ExportRequest(fort="depot", format="cybersmily")).dropped
    assert [each.partition("will drop ")[2] for each in dropped if "will drop" in each] == lost
