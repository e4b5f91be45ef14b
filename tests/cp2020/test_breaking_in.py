"""Programs for walls, gates and locks."""

import pytest

from tests.cp2020.arena import VAULT, fort, lose, plays, plays_each, rolls, said, win
from tests.looking import things
from tests.table import Refusal

# With its margin, the vault's gate is at b4, and b3 is a wall with a room behind it.
WALLED = {"map": VAULT, "wall": 5, "gate": 3}


@pytest.fixture
def at_wall(in_fort):
    def arrive(*deck, **keywords):
        edger = in_fort(deck, **{"fort": WALLED} | keywords)
        edger.order("move a3")
        return edger

    return arrive


def wall(edger):
    return fort(edger).walls["b3"]


@plays("hammer")
def test_hammer_opens_a_wall_and_is_always_heard(at_wall):
    edger = at_wall("hammer")
    win(edger, "run hammer b3", 1, 1)
    assert fort(edger).alarm
    edger.order("move c3")
    assert edger.sheet.presence.at == "c3"


@plays("hammer")
def test_a_wall_loses_strength_to_a_failed_attack_and_is_open_at_nothing(at_wall):
    edger = at_wall("hammer")
    lose(edger, "run hammer b3", 1, 2)
    assert (wall(edger).strength, wall(edger).open) == (2, False)
    lose(edger, "run hammer b3", 1, 1)
    assert wall(edger).open


def test_noise_draws_only_the_programs_within_range(at_wall):
    long_hall = "####################\n#x................y#\n=.1C...............#\n####################"
    edger = at_wall("hammer", ice="killer-ii", legend={"y": "killer-ii"}, fort={"map": long_hall, "wall": 5})
    lose(edger, "run hammer b3", 1, 1)
    assert [ice.at != ice.post for ice in fort(edger).ice] == [True, False]


@plays_each("name, quiet, loud", [("jackhammer", 7, 8), ("termite", 8, 9)])
def test_small_breakers_take_a_d6_off_and_are_sometimes_heard(at_wall, name, quiet, loud):
    edger = at_wall(name)
    lose(edger, f"run {name} b3", 2, quiet)
    assert (wall(edger).strength, fort(edger).alarm) == (3, None)
    win(edger, f"run {name} b3", loud)
    assert fort(edger).alarm
    assert wall(edger).open


@plays_each("name, loud", [("worm", 9), ("crumble", 10)])
def test_even_the_quiet_breakers_can_be_heard(at_wall, name, loud):
    edger = at_wall(name)
    lose(edger, f"run {name} b3", loud)
    assert fort(edger).alarm


@plays("worm")
def test_worm_opens_the_wall_two_turns_later(at_wall):
    edger = at_wall("worm")
    win(edger, "run worm b3", 8)
    edger.order("wait")
    assert not wall(edger).open
    edger.order("wait")
    assert wall(edger).open
    assert not fort(edger).alarm


@plays("aardvark")
def test_aardvark_kills_a_worm_inside_a_demon_and_ignores_the_rest(in_fort):
    deck = [{"program": "afreet", "cargo": ["worm", "hammer"]}, "shield"]
    edger = in_fort(deck, "aardvark", up=["shield"], fort_dice={"(": [10]}, dice={"(": [1]})
    edger.order("wait 3")
    afreet, shield = edger.sheet.deck.programs
    assert [each.derezzed for each in (afreet, *afreet.cargo, shield)] == [False, True, False, False]


@plays("portal")
def test_portal_is_a_silent_door_for_one_that_outlasts_repairs(at_wall):
    edger = at_wall("portal", runners={"rook": {"home": "night-city"}})
    win(edger, "run portal b3")
    edger.table.gm("repair", system="fort")
    edger.order("move b3; move c3")
    assert (edger.sheet.presence.at, fort(edger).alarm) == ("c3", None)
    rook = edger.table.player("rook")
    edger.order("log-off", dice=[1])
    rook.order("jack-in; enter fort")
    assert rook.view.scene.rows[2][1] == "#"
    assert "b3" not in things(rook)
    with pytest.raises(Refusal, match="no way"):
        rook.order("move b3")


@plays("acme-portable-hole")
def test_the_portable_hole_takes_a_whole_turn_to_pass(at_wall):
    edger = at_wall("acme-portable-hole")
    win(edger, "run acme-portable-hole b3")
    edger.order("move a4")
    before = edger.table.turn
    edger.order("move b3; move c3")
    assert (edger.sheet.presence.at, edger.table.turn - before, fort(edger).alarm) == ("c3", 3, None)


@plays("gaseous-form")
def test_gaseous_form_harms_the_wall_only_on_a_hit_and_lets_its_user_through(at_wall):
    edger = at_wall("gaseous-form")
    lose(edger, "run gaseous-form b3")
    assert "b3" not in fort(edger).walls
    win(edger, "run gaseous-form b3", 2)
    assert (wall(edger).strength, wall(edger).only, fort(edger).alarm) == (3, "edger", None)
    edger.table.gm("repair", system="fort")
    assert not wall(edger).open


@plays("crumble")
def test_crumble_grows_as_it_fails_and_never_opens_the_wall(at_wall):
    edger = at_wall("crumble")
    left = []
    for _ in range(3):
        lose(edger, "run crumble b3", 9)
        left.append(wall(edger).strength)
    assert left == [4, 2, 1]
    assert (wall(edger).open, fort(edger).alarm) == (False, None)
    assert "grows to STR 4" in said(edger, "grown")
    edger.order("leave")
    assert not edger.sheet.deck.programs[0].marks


@plays("mockingbird")
def test_mockingbird_hands_over_the_codes_once_the_gate_has_been_used(in_fort):
    edger = in_fort(["mockingbird"], fort=WALLED)
    win(edger, "run mockingbird gate-b4")
    edger.order("collect gate-b4")
    assert not fort(edger).gates[0].open
    assert "open gate-b4" not in edger.offers()
    edger.order("wait 10m; collect gate-b4; open gate-b4")
    assert fort(edger).gates[0].open


@plays_each(
    "name, on_gate, on_lock",
    [("codecracker", 3, 3), ("wizards-book", 6, 4), ("raffles", 5, 5), ("trick-or-treat", 4, 0)],
)
def test_decryption_opens_gates_and_locks_at_its_strength(in_fort, name, on_gate, on_lock):
    edger = in_fort([name], fort=WALLED | {"files": [{"name": "Ledger", "lock": 2}]})
    win(edger, f"run {name} gate-b4")
    assert rolls(edger)[-1] == {"d10": 10, "STR": on_gate}
    edger.order("go ledger")
    with pytest.raises(Refusal, match="locked"):
        edger.order("copy ledger")
    if not on_lock:
        assert f"run {name} ledger" not in edger.offers()
        return
    win(edger, f"run {name} ledger")
    assert rolls(edger)[-1] == {"d10": 10, "STR": on_lock}
    assert list(edger.order("copy ledger").files) == ["ledger"]


@pytest.mark.parametrize("name, told", [("trick-or-treat", True), ("raffles", False)])
def test_trick_or_treat_tells_the_gates_code_for_next_time(in_fort, name, told):
    edger = in_fort([name], fort=WALLED)
    win(edger, f"run {name} gate-b4")
    edger.table.gm("repair", system="fort")
    assert ("open gate-b4" in edger.offers()) == told


def test_a_tie_goes_to_the_gate(in_fort):
    edger = in_fort(["codecracker"], fort=WALLED, dice={"(": [5]}, fort_dice={"(": [5]})
    assert edger.offer("run codecracker gate-b4").odds == pytest.approx(0.45)
    edger.order("run codecracker gate-b4")
    assert not fort(edger).gates[0].open


def test_a_fuse_destroys_the_file_when_its_lock_is_fumbled(in_fort):
    edger = in_fort(["raffles"], fort={"files": [{"name": "Ledger", "lock": 2, "fuse": True}]})
    edger.order("go ledger")
    lose(edger, "run raffles ledger")
    assert not fort(edger).files
    assert [(each.file, each.held) for each in edger.table.fields("file_erased")] == [("ledger", False)]
