"""Controllers and utilities."""

from typing import get_args

import pytest

from netd.rules.cp2020.model.prep import RemoteKind
from tests.cp2020.arena import fort, held, plays, plays_each, said, win
from tests.looking import things
from tests.table import Refusal

LOUNGE = {"v": {"virtual": "office", "name": "Lounge"}}
CONTROLLERS = [
    ("viddy-master", 4, "videoboard holo"),
    ("soundmachine", 4, "microphone speaker"),
    ("open-sesame", 3, "door elevator"),
    ("genie", 5, "door elevator"),
    ("hotwire", 3, "vehicle"),
    ("dee-2", 3, "printer robot manipulator autofactory"),
    ("crystal-ball", 4, "camera sensor alarm"),
    ("news-at-8", 4, "terminal dataterm"),
    ("phone-home", 5, "phone"),
]


@plays_each("name, strength, kinds", CONTROLLERS)
def test_each_controller_works_its_own_kinds_of_remote(at_home, name, strength, kinds):
    edger = at_home([name], runner={"nearby": [{"kind": kind} for kind in get_args(RemoteKind)]})
    assert not [line for line in edger.offers() if line.startswith("run")]
    edger.order("locate")
    assert {line.split()[2] for line in edger.offers() if line.startswith("run")} == {*kinds.split()}
    kind = kinds.split()[0]
    edger.order(f"run {name} {kind}", dice=[strength + 1])
    assert not edger.events("remote")
    edger.table.jump("1m")
    edger.order(f"run {name} {kind}", dice=[strength])
    assert [(each.data["remote"], each.loud) for each in edger.table.log("remote")] == [(kind, True)]


def test_every_kind_of_remote_has_a_controller():
    assert {kind for *_, kinds in CONTROLLERS for kind in kinds.split()} == {*get_args(RemoteKind)}


def test_phone_home_listens_in_at_two(at_home):
    edger = at_home(["phone-home"])
    edger.order("locate; run phone-home public-phone calls", dice=[2])
    assert edger.events("roll")[0].roll.needs == "2 or less"
    assert "listens in on Public phone" in said(edger)


def test_a_fort_on_alert_takes_back_a_remote_with_its_own_controller(in_fort):
    edger = in_fort(["genie"], "open-sesame", fort_dice={"control": [3]})
    edger.order("go door; run genie door", dice=[1])
    edger.order("wait")
    assert "worked" in things(edger)["door"].tags
    edger.table.gm("alarm on", system="fort")
    edger.order("wait")
    assert "worked" not in things(edger)["door"].tags
    assert [(each.runner, each.retaken) for each in edger.table.fields("remote")] == [("edger", False), ("edger", True)]


@plays("gremlins")
def test_gremlins_set_a_machine_amok_each_turn_until_recalled(in_fort):
    edger = in_fort(["gremlins"])
    edger.order("run gremlins system; wait 3", dice=[6])
    edger.order("drop gremlins; wait 3")
    assert said(edger, "mischief").splitlines() == ["Gremlins: Door slams and locks at random."] * 3


@plays("databaser")
def test_databaser_makes_a_file(at_home):
    edger = at_home(["databaser"])
    edger.order("run databaser Notes: Meet at ten.", dice=[8])
    assert [(file.name, file.text) for file in edger.sheet.files] == [("Notes", "Meet at ten.")]


@plays("alias")
def test_alias_gives_a_file_a_false_name(in_fort):
    edger = in_fort(["alias"])
    edger.order("go ledger; run alias ledger Canteen menu", dice=[6])
    assert "ledger" not in things(edger)
    edger.order("read canteen-menu")
    assert "Profit: 10,000" in said(edger)


@plays_each("name, strength", [("re-rezz", 3), ("re-rezz-ii", 5), ("necromancer", 6)])
def test_each_re_rezzer_restores_a_program(at_home, name, strength):
    edger = at_home([name, {"program": "shield", "derezzed": True}])
    edger.order(f"run {name} shield", dice=[strength + 1])
    assert "run shield" not in edger.offers()
    edger.table.jump("1m")
    edger.order(f"run {name} shield; run shield", dice=[strength])
    assert edger.view.sheet[1].rows[-1].value == "STR 3, 1 MU, up" + ", scarred" * (name == "necromancer")


def test_re_rezz_recovers_a_wiped_file(in_fort):
    edger = in_fort(["re-rezz", "poison-flatline"])
    win(edger, "go ledger; run poison-flatline system")
    edger.order("wait")
    assert "copy ledger" not in edger.offers()
    edger.order("run re-rezz ledger", dice=[1])
    assert "copy ledger" in edger.offers()


@plays("option:conversation")
def test_a_program_that_converses_talks_to_its_user_or_to_an_intruder(at_home, in_fort):
    edger = at_home(["necromancer", {"program": "shield", "damage": 1}])
    edger.order("run necromancer shield", dice=[1])
    assert said(edger, "chat").startswith("Necromancer: It walks again.")
    parrot = {"like": "watchdog", "options": ["conversation"], "icon": "a parrot", "says": "Who's a naughty boy?"}
    assert said(in_fort(ice="parrot", programs={"parrot": parrot}), "chat") == "A parrot: Who's a naughty boy?"


@plays("instant-replay")
def test_instant_replay_logs_a_route_for_a_later_run(at_home):
    edger = at_home(["instant-replay"])
    edger.order("jack-in; pay havana; pay rio; run instant-replay; log-off", dice=[8, 1])
    edger.order("jack-in")
    assert edger.offer("replay rio").route == ["night-city", "havana", "rio"]
    assert edger.order("replay rio", dice=[10] * 3).at == "rio"


@plays_each("name, strength, lock", [("electrolock", 7, 3), ("filelocker", 4, 5)])
def test_a_lock_keeps_others_out_of_a_file(in_fort, name, strength, lock):
    edger = in_fort([name])
    edger.order(f"go ledger; run {name} ledger", dice=[strength])
    assert f"lock {lock}" in things(edger)["ledger"].tags
    assert "open ledger" in edger.offers()
    assert "copy ledger" not in edger.offers()


def test_a_fort_on_alert_locks_its_files_until_it_is_repaired(in_fort):
    edger = in_fort(ice="watchdog", legend={"v": "filelocker"}, fort_dice={"run": [4]})
    assert "lock 5" in things(edger)["ledger"].tags
    edger.table.gm("repair", system="fort")
    assert fort(edger).files[0].lock == 0


@plays("netmap")
@pytest.mark.parametrize("first, found", [("run netmap", True), ("locate", False)])
def test_netmap_adds_two_to_finding_a_hidden_fort(at_home, first, found):
    edger = at_home(["netmap"], fort={"hidden": True}, runner={"skills": {"system_knowledge": 5}})
    edger.order("run netmap; drop netmap")
    edger.order(f"{first}; jack-in; find", dice=[5])  # INT 8, against 20
    assert ("enter fort" in edger.offers()) == found
    assert "find" not in edger.offers()


@plays_each("name, strength, turns", [("file-packer", 4, 2), ("black-cauldron", 8, 2), ("fastpacker", 3, 1)])
def test_a_packed_program_is_half_the_size_and_takes_time_to_unpack(at_home, name, strength, turns):
    edger = at_home([name, "fog"])
    edger.order(f"run {name} fog; jack-in", dice=[strength])
    assert edger.view.sheet[1].rows[-1].value == "STR 4, 2 MU, packed"
    before = edger.table.turn
    edger.order("unpack fog")
    while "run fog" not in edger.offers() and edger.table.turn < before + 5:
        edger.order("wait")
    assert edger.table.turn - before == turns


def test_packing_a_file_makes_it_fit(in_fort):
    deck = {"mu": 5, "programs": ["file-packer"]}
    edger = in_fort(runner={"deck": deck}, fort={"files": [{"name": "Ledger", "size": 8}]})
    edger.order("go ledger")
    with pytest.raises(Refusal, match="only 4 MU free"):
        edger.order("copy ledger")
    assert "ledger" in edger.order("run file-packer ledger; copy ledger", dice=[1]).files


@plays("backup")
def test_backup_copies_what_is_not_protected_and_a_reboot_reloads_from_it(in_fort):
    edger = in_fort(["backup", "shield", "sword", "killer-ii"])
    assert [line for line in edger.offers() if line.startswith("run backup")] == ["run backup shield"]
    edger.order("run backup shield; run shield", dice=[4])
    edger.table.gm("spawn killer-vi", system="fort")
    edger.table.fix("fort", 10, 6)
    edger.fix(1, about="(")
    edger.order("wait")
    edger.table.gm("eject", runner="edger")
    assert held(edger)["shield"].derezzed
    edger.order("reboot")
    assert not held(edger)["shield"].derezzed


def test_backup_moves_a_stolen_file_out_of_the_decks_memory(in_fort):
    edger = in_fort(["backup"])
    edger.order("go ledger; copy ledger")
    assert edger.view.sheet[1].rows[1].value == "2 of 40 MU"
    edger.order("run backup my ledger", dice=[1])
    assert edger.view.sheet[1].rows[1].value == "1 of 40 MU"


@pytest.mark.parametrize("ice, left", [("backup", ["ledger"]), ("re-rezz", [])])
def test_only_a_fort_with_backup_gets_an_erased_file_back(in_fort, ice, left):
    edger = in_fort(ice=ice)
    edger.order("go ledger; erase ledger; log-off", dice=[1])
    assert not fort(edger).files
    edger.table.jump("10m")
    assert [file.id for file in fort(edger).files] == left


@plays("spraypaint")
def test_spraypaint_outlasts_the_repairs(in_fort):
    edger = in_fort(["spraypaint"])
    edger.order("run spraypaint Edger was here", dice=[5])
    edger.table.gm("repair", system="fort")
    assert things(edger)["graffiti-a2"].text == "Edger was here"


REAL_PEOPLE = ["real-people", *(f"real-people-{number}" for number in range(2, 13))]


@plays(*REAL_PEOPLE)
def test_each_of_the_real_people_adds_a_different_person_who_remembers_visitors(in_fort):
    edger = in_fort(runner={"deck": {"mu": 60, "programs": REAL_PEOPLE}}, legend=LOUNGE)
    edger.order("; ".join(["go lounge", *(f"run {name} lounge" for name in REAL_PEOPLE)]), dice=[4] * 12)
    assert "".join(person[0] for person in fort(edger).virtuals[0].people) == "ABCDEFGHIJKL"
    edger.order("visit lounge")
    edger.order("move c3; visit lounge")
    assert [each.text.rsplit(". ")[-1] for each in edger.events("virtual")] == [
        "They look up at a stranger.",
        "They remember Edger.",
    ]
    edger.order("talk aloud Bruno, the door code is 451.")
    edger.order("talk to ada")
    assert said(edger, "conversed").splitlines()[1:] == [
        "Bruno, to Edger: What'll it be? It all tastes the same in here.",
        "Ada, to Edger: Sign the book, please. Nobody ever signs the book."
        ' I remember that you said "Bruno, the door code is 451."',
    ]


@plays("people-pack", "facelift")
def test_the_people_pack_adds_all_twelve_and_facelift_rewrites_one(in_fort):
    edger = in_fort(["people-pack", "facelift"], legend=LOUNGE)
    edger.order("go lounge; run people-pack lounge; run facelift lounge Zed, a pirate", dice=[4, 8])
    assert "".join(person[0] for person in fort(edger).virtuals[0].people) == "BCDEFGHIJKLZ"


@pytest.mark.parametrize(("die", "asked"), [(1, 1), (10, 0)])
def test_a_program_that_the_rules_cannot_play_rolls_and_asks_the_gm(at_home, die, asked):
    design = {"name": "Origami", "text": "Folds cranes.", "functions": ["utility"], "strength": 5, "mu": 1}
    edger = at_home(["origami"], programs={"origami": design | {"on_hit": ["ruling"]}})
    edger.order("run origami", dice=[die])
    assert [each.text for each in edger.events("ruling_asked")] == [
        "Edger's Origami works. The GM says what comes of it."
    ] * asked
