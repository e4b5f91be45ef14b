"""Cybersmily forts, and the programs that come with them."""

import pytest

from jackin import Errand
from netd.campaign.load import load
from netd.sim import odds
from tests.importing.files import at, defence, fort, run, said
from tests.looking import contents

NAME = "tidewater-accounts"


def built(folder, name=NAME):
    campaign = load(folder)
    return campaign.preps[name], campaign.rules.build(campaign.preps[name], campaign.world), campaign.world.catalogue


def test_a_fort_keeps_its_map_and_its_figures(folder):
    report = run(folder, fort(), at="HAVANA")
    prep, system, _ = built(folder)
    assert prep.map == "........\n.######.\n.#c..C#.\n@=..w.#.\n.#T..M#.\n.######.\n........\n"
    assert (prep.city, prep.owner, prep.rating, prep.notes) == ("havana", "Tidewater", "grey", "Quiet at weekends.")
    assert (system.wall, system.cpus, system.entrance, prep.skills) == (5, 1, "a4", {"Haggling": 6})
    assert [(each.at, each.strength) for each in system.gates] == [("b4", 1)]
    assert [(each.id, each.size, each.at) for each in system.files] == [("invoices", 2, "f5"), ("invoices-2", 4, "f5")]
    assert [(each.kind, each.name, each.at) for each in system.remotes] == [("camera", "Lobby eye", "c3")]
    assert [(each.program, each.at) for each in system.ice] == [("watchdog", "e4")]
    assert (list(report.written), list(report.warnings)) == ([f"forts/{NAME}.yaml"], [])
    assert all(each in said(report, "defaulted") for each in ("owner", "file text", "way in"))


def test_the_bot_plays_it(folder):
    run(folder, fort())
    found = odds.estimate(load(folder), Errand(target=NAME), "edger", 3, processes=1)
    assert found.success.value > 0.5
    assert not found.faults


def test_a_fort_with_next_to_nothing_takes_defaults_and_says_so(folder):
    report = run(folder, {"datawallNodes": [at(0, 0)], "mu": [{"key": "Notes"}]}, name="Bare.json")
    prep, system, _ = built(folder, "bare")
    assert (prep.name, prep.city, system.wall, system.cpus, system.rows[1][1]) == ("Bare", "night-city", 1, 1, "#")
    assert all(each in said(report, "defaulted") for each in ("no name", "No LDL", "No wall STR", "No size"))


@pytest.mark.parametrize("strength", ["_str", "str", "strength"])
def test_the_files_figures_win_in_that_fort_alone(folder, strength):
    report = run(folder, fort(defenses=[defence(4, 3, name="PIT-BULL", mu="7", **{strength: 5})]))
    _, system, catalogue = built(folder)
    own, stock = catalogue[system.ice[0].program], catalogue["pit-bull"]
    assert (own.name, own.strength, own.mu, own.on_trace) == ("Pit Bull", 5, 7, stock.on_trace)
    assert (stock.strength, stock.mu) == (2, 6)
    assert "STR 5 for 2, MU 7 for 6" in said(report, "changed")


def test_an_unknown_program_plays_by_its_class_and_options_and_is_flagged_until_the_gm_has_looked(folder, open_net):
    kind = {"class": {"name": "Anti-Personnel", "diff": 20}}
    options = [{"name": "Movement Ability", "diff": 5}, {"name": "Juggling", "diff": 1}]
    bouncer = defence(0, 2, name="Bouncer", str=10, options=options, description="Does 2D6.", **kind)
    report = run(folder, fort(defenses=[bouncer | {"coord": at(2, 3)}], codegates=[], datawallNodes=[]))
    program = load(folder).world.catalogue["bouncer"]
    assert (program.functions, program.options, program.mu) == (["anti-personnel"], ["movement"], 6)
    assert "Bouncer" in said(report, "flagged")
    assert "Juggling" in said(report, "dropped")
    assert "Bouncer was imported" in report.warnings[0]

    net = open_net(folder)
    edger = net.player("edger")
    for line in ("jack-in", f"goto {NAME}", "wait 5", "wait 5", "wait 5"):
        edger.order(line)
        if edger.sheet.wounds:
            break
    assert edger.sheet.wounds

    path = folder / "programs/file.yaml"
    path.write_text(path.read_text().replace("[unchecked]", "[]"))
    assert not load(folder).warnings


def test_what_shares_a_square_is_moved_to_the_same_side_of_the_wall(folder):
    guards = [defence(5, 2, name="Stun"), defence(1, 3, name="Glue"), {"program": "Sword"}]
    report = run(folder, fort(defenses=guards))
    _, system, _ = built(folder)
    places = {each.program: each.at for each in system.ice}
    assert (places["stun"], places["glue"]) == ("e3", "c4")
    assert "Stun to e3" in said(report, "changed")
    assert f"Sword to {places['sword']}" in said(report, "defaulted")


def test_gates_keep_their_own_strengths_and_walls_on_the_edge_get_a_margin(folder):
    gates = [{"str": 3, "coord": at(0, 1)}, {"str": 12, "coord": at(2, 1)}, {"str": 3, "coord": at(1, 0)}]
    report = run(folder, {"name": NAME, "rows": 3, "columns": 3, "codegates": gates, "cpuNodes": [at(1, 1)]})
    _, system, _ = built(folder)
    assert {each.at: each.strength for each in system.gates} == {"b3": 3, "d3": 10, "c2": 3}
    assert [each.at for each in system.fixtures] == ["c3"]
    assert "gate STR 12, so it is 10" in said(report, "changed")


def test_an_overfull_fort_gains_cpus_and_an_ai_needs_four(folder):
    ai = {"personality": "Remote and godlike", "reaction": "Kill all intruders", "icon": "Humanoid"}
    report = run(folder, fort(ai=ai, mu=[{"key": "Films", "value": 130}]))
    prep, _, _ = built(folder)
    assert (prep.cpus, prep.ai.personality, prep.ai.reaction, prep.ai.icon) == (4, "godlike", "kill", "humanoid")
    assert "4 CPUs and not 1" in said(report, "changed")
    assert "needs 4 CPUs" in said(run(folder, fort(name="Small", ai=ai)), "dropped")


def test_importing_twice_changes_nothing_and_a_namesake_gets_its_own_ids(folder):
    def version(strength):
        return fort(defenses=[defence(4, 3, name="Bouncer", str=strength, mu=2, **{"class": "anti-ic"})])

    run(folder, version(3))
    first = contents(folder)
    again = run(folder, version(3))
    assert (contents(folder), list(again.written)) == (first, [])
    assert NAME in said(again, "kept")

    other = run(folder, version(6))
    assert first.items() <= contents(folder).items()
    _, system, catalogue = built(folder, f"{NAME}-2")
    assert (system.ice[0].program, catalogue["bouncer-2"].strength, catalogue["bouncer"].strength) == (
        "bouncer-2",
        6,
        3,
    )
    assert all(each in said(other, "changed") for each in (f"{NAME}-2", "bouncer-2"))
    assert not run(folder, version(6)).written


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("../../x", "x"), ("/etc/passwd", "etc-passwd"), ("..", "fort"), ("NUL", "nul-2"), ("Havana", "havana-2")],
)
def test_a_name_is_never_a_path(folder, name, wanted):
    run(folder, fort(name=name, defenses=[defence(4, 3, name="Odd")]), name="..\\../up.json")
    made = {path for path, content in contents(folder.parent).items() if content}
    assert made == {f"campaign/{each}.yaml" for each in ("campaign", f"forts/{wanted}", "programs/up")}
    assert load(folder).preps[wanted].name == name
