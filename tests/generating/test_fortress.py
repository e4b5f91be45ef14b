"""Generated dataforts: the tables, the layouts, and how hard they are."""

import json
import random
from collections import Counter

import pytest

from jackin import Errand
from netd.campaign.load import load_text, stock
from netd.rules.cp2020.authoring import validation
from netd.rules.cp2020.mechanics import building, grid
from netd.sim.odds import estimate

KNOWN = stock("cp2020")
RULES, WORLD = KNOWN.rules, KNOWN.world
RUNNER = {
    "home": "home",
    "stats": {"int": 9, "ref": 7, "cool": 7, "body": 6, "tech": 6},
    "skills": {"interface": 7},
    "deck": {"mu": 24, "speed": 3, "wall": 5, "programs": ["wizards-book", "invisibility", "armor", "killer-iv"]},
}


def campaign_of(forts):
    named = {f"fort-{number}": fort | {"city": "home"} for number, fort in enumerate(forts)}
    return load_text(json.dumps({"ldls": {"home": {"size": 20}}, "forts": named, "runners": {"edger": RUNNER}}))


@pytest.fixture(scope="module")
def fast():
    rng = random.Random(1)
    return [RULES.roll_up(rng, WORLD) for _ in range(230)]


@pytest.fixture(scope="module")
def rated():
    rng = random.Random(2)
    return [RULES.generate(number % 11, rng, WORLD) for number in range(770)]


@pytest.mark.long
def test_a_thousand_forts_check_and_gates_lead_to_everything(fast, rated):
    forts = fast + rated
    for first in range(0, 1000, 100):
        campaign = campaign_of(forts[first : first + 100])
        assert campaign.warnings == []  # loot that cannot be reached is one, and so is too low a rating
        for name in campaign.world.forts:
            system = building.fort(campaign.preps[name], name, campaign.world)
            built = grid.as_built(system)
            reached = grid.Ground(built.width, built.height, built.solid - {each.at for each in system.gates})
            things = {each.at for each in (*system.files, *system.remotes, *system.ice, *system.fixtures)}
            assert things <= reached.ways(system.entrance).keys() - built.outside
            assert max(built.width, built.height) <= 20
            assert validation.rating(system, campaign.world) == campaign.preps[name].rating
    walls = {"".join(char if char in "#\n" else "." for char in fort["map"]) for fort in forts}
    assert len(walls) > 900


def test_a_walled_in_prize_would_be_noticed(rated):
    fort = rated[0] | {"legend": rated[0]["legend"] | {"G": {"wall": 3}}}
    assert "cannot be reached" in campaign_of([fort]).warnings[0].text


def marks(fort, key):
    """The mark of each square that has this key."""
    legend = {char: {"ice": mark} if isinstance(mark, str) else mark for char, mark in fort["legend"].items()}
    return [legend[char] for char in fort["map"] if key in legend.get(char, ())]


def test_a_fast_fortress_follows_the_tables(fast):
    for fort in fast:
        cpus, drawn = fort["cpus"], Counter(fort["map"])
        assert (drawn["C"], drawn["M"], drawn["T"], len(marks(fort, "gate"))) == (cpus, 4 * cpus, cpus, cpus)
        assert all(0 <= each - cpus <= 3 for each in [fort["wall"], *(mark["gate"] for mark in marks(fort, "gate"))])
        assert set(Counter(file["at"] for file in fort["files"]).values()) == {2}
        assert len({file["name"] for file in fort["files"]}) == 8 * cpus
        assert len(fort["skills"]) == 5
        assert all(5 <= level <= 10 for level in fort["skills"].values())
        assert 1 <= len(marks(fort, "ice")) - cpus <= 6
        assert 1 <= len(marks(fort, "remote")) <= 6
        assert ("ai" in fort) == (cpus >= 4)
    assert {fort["cpus"] for fort in fast} == set(range(1, 7))
    assert sum(bool(marks(fort, "virtual")) for fort in fast) / len(fast) == pytest.approx(1 / 3, abs=0.08)
    programs = [WORLD.catalogue[mark["ice"]] for fort in fast for mark in marks(fort, "ice")]
    shares = {name: count / len(programs) for name, count in Counter(each.functions[0] for each in programs).items()}
    wanted = {"detection": 0.4, "anti-ic": 0.2, "anti-system": 0.2, "anti-personnel": 0.2}
    assert shares == pytest.approx(wanted, abs=0.04)


def test_a_difficulty_gets_exactly_its_rating(rated):
    wanted = ["grey"] * 2 + ["level-1"] * 2 + ["level-2"] * 2 + ["level-3"] * 2 + ["black"] * 3
    assert [fort["rating"] for fort in rated] == wanted * 70


@pytest.mark.long
def test_the_bots_success_falls_from_grey_to_black():
    rng, success = random.Random(3), {}
    for rating in ("grey", "level-2", "black"):
        campaign = campaign_of(RULES.generate(RULES.ratings[rating], rng, WORLD) for _ in range(12))
        odds = [estimate(campaign, Errand(name), "edger", 1) for name in campaign.world.forts]
        assert not any(each.faults for each in odds)
        success[rating] = sum(each.success.value for each in odds) / len(odds)
    assert success["grey"] > success["level-2"] > success["black"]
    assert success["grey"] - success["black"] >= 0.5
