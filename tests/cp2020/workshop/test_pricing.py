"""What a design comes to, by the command line."""

import json
import subprocess
import sys

import pytest

from netd.campaign.load import stock
from netd.cli.design import design as command
from netd.rules.cp2020.model.workshop_shapes import Design
from netd.rules.cp2020.workshop import pricing

# Functions, STR, icon, options; then the printed difficulty, MU and price.
PRINTED = {
    "apparition": ("stealth", 4, "superrealistic", "invisibility", 27, 4, 540),
    "bats": ("alarm detection", 6, "simple", "one-use", 22, 3, 440),
    "black-cat": ("anti-personnel alarm", 3, "simple", "movement-ability trace", 46, 8, 11_500),
    "black-cauldron": ("utility", 8, "contextural", "", 20, 2, 200),
    "boo": ("anti-personnel", 5, "simple", "noisy invisibility", 24, 3, 6_000),
    "cape": ("protection", 3, "contextual", "", 15, 1, 150),
    "cobwebs": ("anti-personnel", 4, "simple", "", 25, 3, 6_250),
    "fog": ("stealth evasion", 4, "simple", "", 30, 4, 600),
    "gaseous-form": ("intrusion", 4, "simple", "", 20, 2, 200),
    "ghoul": ("anti-program detection", 4, "fractal", "auto-re-rezz invisibility", 43, 7, 1_720),
    "gremlins": ("controller", 6, "contextual", "endurance", 21, 3, 210),
    "jack-olantern": ("alarm detection", 5, "simple", "hang-up", 36, 6, 720),
    "mad-slasher": (
        *("anti-personnel", 8, "superrealistic"),
        *("auto-re-rezz endurance movement pseudo-intellect damage-upgrade", 55, 9, 13_750),
    ),
    "necromancer": ("utility", 6, "photorealistic", "conversational-ability pseudo-intellect memory", 34, 5, 340),
    "nevermore": ("anti-system", 5, "fractal", "", 23, 3, 690),
    "screaming-skull": ("anti-personnel", 4, "fractal", "noisy speed extra-damage-die", 29, 4, 7_250),
    "skeleton": ("anti-personnel", 2, "contextual", "auto-re-rezz noisy", 22, 3, 5_500),
    "trick-or-treat": ("decryption", 4, "fractal", "conversation", 25, 3, 250),
    "vampire-bats": ("alarm detection anti-system", 6, "simple", "one-use", 37, 6, 1_110),
    "wicked-old-witch": (
        *("interactive anti-personnel", 6, "photorealistic"),
        *("conversation memory pseudo-intellect recognition extra-damage-die extra-damage-die", 66, 12, 16_500),
    ),
}


@pytest.fixture(scope="module")
def catalogue():
    return stock().world.catalogue


@pytest.fixture
def price(capsys):
    def figures(functions, strength, icon="simple", options="", bugs=""):
        command(functions.split(), strength, icon, options.split(), bugs.split(), as_json=True)
        found = json.loads(capsys.readouterr().out)
        assert found["hours"] == 6 * found["difficulty"]
        return found["difficulty"], found["mu"], found["cost"]

    return figures


@pytest.mark.parametrize("name", PRINTED)
def test_the_twenty_printed_programs_come_out_of_the_formula(price, catalogue, name):
    *design, difficulty, mu, cost = PRINTED[name]
    assert price(*design) == (difficulty, mu, cost)
    listed = catalogue[name]
    assert (listed.mu, listed.cost) == (mu, 300 if name == "cape" else cost)


def test_bugs_stop_at_the_functions_difficulty_and_options_do_not(price):
    bare = Design(functions=["evasion"], strength=0, icon="none", options=["auto-re-rezz"])
    bare.bugs = ["conflicts-anti-personnel", "locks-up"]
    assert (sum(points for _, points in pricing.parts(bare)), pricing.difficulty(bare)) == (7, 10)
    assert price("evasion", 1, "simple", "auto-re-rez", "conflicts locks-up") == (10, 1, 200)
    assert price("intrusion", 4, "simple", "one-use") == (10, 1, 100)
    assert price("intrusion", 4, "simple", "one-use", "corrupt") == (10, 1, 100)


@pytest.mark.parametrize(
    ("bugs", "less"),
    [
        *(("crashes-often", 3), ("slow", 1), ("slow slow", 2), ("slow-3", 3), ("limited-range", 3), ("locks-up", 3)),
        *(("sloppy-coding", 10), ("backfires", 5), ("delayed-firing", 5), ("limited-use", 3), ("corrupt", 5)),
        ("conflicts-with-stealth Conflicts:Anti-Program", 6),
    ],
)
def test_each_bug_has_its_price(price, bugs, less):
    assert price("anti-personnel", 10, "superrealistic", "movement", bugs)[0] == 40 - less


@pytest.mark.parametrize(
    ("option", "bug"), [("speed", "slow-3"), ("auto-re-rezz", "limited-use"), ("code-optimization", "sloppy-coding")]
)
def test_a_bug_cancels_its_opposite(price, option, bug):
    assert price("anti-ic", 9, "simple", option, bug) == price("anti-ic", 9) == (30, 4, 1_200)


def test_a_die_costs_less_against_walls_and_sloppy_code_doubles_the_final_size(price):
    assert price("intrusion", 4, "simple", "extra-damage-die") == (23, 3, 230)
    assert price("anti-ic", 10, "superrealistic", "", "sloppy-coding") == (25, 6, 1_000)
    assert price("compiler", 4) == (15, 1, 600)


@pytest.mark.parametrize(
    ("design", "reason"),
    [
        (("intrusoin", 4), "Did you mean 'intrusion'"),
        (("utility", 11), "from 1 to 10"),
        (("utility utility", 1), "only once"),
        (("utility", 1, "plaid"), "Choose from none, simple"),
        (("utility", 1, "simple", "one-use noisy"), "difficulty -3"),
        (("utility", 1, "simple", "damage-upgrade"), "needs the function"),
        (("intrusion", 1, "simple", "damage-upgrade damage-upgrade"), "only once"),
        (("utility", 1, "simple", "", "backfires"), "anti-personnel or anti-system"),
        (("utility", 1, "simple", "", "limited-range"), "needs the option movement"),
        (("utility", 1, "simple", "", "slow-3 slow"), "3 times at most"),
        (("utility", 1, "simple", "", "conflicts-utility"), "its own class"),
        (("utility", 1, "simple", "", "dud"), "no bug 'dud'"),
    ],
)
def test_a_design_that_cannot_be_written_is_refused(price, design, reason):
    with pytest.raises(ValueError, match=reason):
        price(*design)


def test_the_command_needs_no_campaign(tmp_path):
    words = "--function Anti-Personnel --strength 6 --icon superrealistic --option movement --option trace"
    line = [sys.executable, "-m", "netd", "design", *words.split(), "--option", "recognition", "--json"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, check=True, timeout=60)
    assert json.loads(done.stdout) == {"difficulty": 40, "mu": 6, "hours": 240, "cost": 10_000}
