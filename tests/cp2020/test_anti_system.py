"""Anti-system programs, against decks and against forts."""

import pytest

from tests.cp2020.arena import fort, held, lose, plays, plays_each, rolled, rolls, said, state, win
from tests.looking import things
from tests.table import Refusal


@pytest.fixture
def deck_hit(struck):
    return lambda *args, **keywords: struck(*args, target="edger-deck", **keywords)


@pytest.fixture
def fort_hit(in_fort):
    """Edger, in the turn after their program got through the fort's wall."""

    def strike(name, *amounts, **keywords):
        edger = in_fort([name], **keywords)
        win(edger, f"run {name} system", *amounts)
        edger.order("wait")
        return edger

    return strike


def cpus_down(edger):
    return [state(each)["down"] for each in fort(edger).fixtures if each.kind == "cpu" and each.conditions]


def test_a_hit_takes_effect_in_the_next_turn_and_a_miss_is_noticed(in_fort):
    edger = in_fort(["krash"])
    win(edger, "run krash system")
    assert (cpus_down(edger), fort(edger).alarm) == ([], None)
    lose(edger, "run krash system")
    assert cpus_down(edger)
    assert fort(edger).alarm


@plays("flatline")
def test_flatline_burns_out_a_chip_or_kills_a_cpu(deck_hit, fort_hit):
    edger = deck_hit("flatline")
    with pytest.raises(Refusal, match="interface chip"):
        edger.order("jack-in")
    assert edger.order("repair burnt-out; jack-in").jacked_in
    assert edger.sheet.money == 4750
    assert cpus_down(fort_hit("flatline", fort={"cpus": 2})) == [None]


@plays("poison-flatline")
def test_poison_flatline_ruins_a_deck_or_wipes_memory(deck_hit, fort_hit):
    edger = deck_hit("poison-flatline", deck=["hammer"])
    assert (held(edger), state(edger.sheet)) == ({}, {"ruined": None})
    edger = fort_hit("poison-flatline")
    assert (fort(edger).files, [each.id for each in fort(edger).damaged]) == ([], ["ledger"])


def test_a_fort_turns_its_killer_on_a_poison_flatline(fort_hit):
    many = {"map": "@123456789xC"}
    edger = fort_hit(
        "poison-flatline", ice="killer-vi", fort=many, fort_dice={"(anti-ic)": [10, 1] * 4, "damage": [6] * 4}
    )
    edger.order("wait 5")
    edger.order("wait 5")
    assert 1 <= len(edger.table.log("memory_wiped")) <= 3
    assert state(fort(edger)) == {}


@plays("krash")
def test_krash_dumps_a_runner_or_stops_a_cpu_for_a_while(deck_hit, fort_hit):
    assert deck_hit("krash").order("jack-in").jacked_in
    assert cpus_down(fort_hit("krash", 3)) == [4]


def test_a_fort_with_no_cpu_running_neither_sees_nor_acts(fort_hit):
    edger = fort_hit("krash", 3)
    edger.table.gm("spawn watchdog", system="fort")
    edger.order("wait")
    assert not edger.table.log("spotted")
    edger.order("wait 10")
    assert edger.table.log("spotted")


@plays("deckrash")
def test_deckrash_keeps_a_runner_out_and_ignores_forts(deck_hit, in_fort):
    edger = deck_hit("deckrash", 5)
    dumped = edger.table.turn
    assert edger.order("jack-in").jacked_in
    assert edger.table.turn - dumped == 6
    assert "run deckrash system" not in in_fort(["deckrash"]).offers()


@plays("murphy")
def test_murphy_launches_programs_at_random(deck_hit, fort_hit):
    edger = deck_hit("murphy", 3, deck=["shield"])
    assert held(edger)["shield"].up
    assert not {"log-off", "drop shield"} & {*edger.offers()}
    edger = fort_hit("murphy", 3, ice="killer-vi", legend={"v": "re-rezz"}, fort_dice={"launched": [1, 1]}, up=[])
    assert edger.events("misfire")
    assert rolls(edger.table, "Re-Rezz (anti-ic)")


@plays("virizz")
def test_virizz_takes_an_action_until_a_reboot(deck_hit, fort_hit):
    edger = deck_hit("virizz", runner={"deck": {"cpus": 2, "programs": ["shield", "armor"]}})
    before = edger.table.turn
    edger.order("run shield; run armor")
    assert edger.table.turn - before == 2
    edger.order("log-off", dice=[1])
    assert "dragged" in state(edger.sheet)
    edger.order("reboot")
    assert state(edger.sheet) == {}
    edger = fort_hit("virizz")
    edger.table.gm("spawn sword", system="fort")
    edger.order("wait 3")
    edger.order("wait 3")
    assert not edger.events("attack")


@plays("viral-15")
def test_viral_15_eats_one_thing_a_turn(deck_hit, fort_hit):
    edger = deck_hit("viral-15", deck=["hammer", "worm", "raffles"])
    assert len(held(edger)) == 2
    edger.order("wait")
    assert len(held(edger)) == 1
    assert not fort(fort_hit("viral-15")).files


@plays("gatemaster")
def test_gatemaster_clears_a_virus_from_a_deck_or_a_fort(deck_hit, fort_hit):
    edger = deck_hit("virizz", deck=["gatemaster"], dice={"run": [5]})
    edger.order("run gatemaster")
    assert state(edger.sheet) == {}
    edger = fort_hit("virizz", ice="gatemaster", fort={"cpus": 3}, fort_dice={"run": [5]})
    assert [(each.node, each.runner) for each in edger.table.fields("recovered")] == [("fort", "")]


@plays("loop")
def test_loop_leaves_only_movement_and_each_ties_up_one_of_a_forts_actions(deck_hit, fort_hit):
    edger = deck_hit("loop", 5, deck=["shield"])
    assert {line.split()[0] for line in edger.offers()} == {"move", "go", "leave", "wait", "say"}
    edger = fort_hit("loop", 9, fort={"cpus": 3})
    for _ in range(2):
        edger.table.gm("spawn stun", system="fort")
    edger.table.fix("fort", 1, 1, about="duration")
    edger.order("wait")
    assert len({event.turn for event in edger.events("attack")}) == len(edger.events("attack")) > 0


@plays("nevermore")
def test_nevermore_blinds_until_the_circuits_are_replaced(deck_hit):
    edger = deck_hit("nevermore")
    assert "ice-a2" not in things(edger)
    assert "".join(edger.view.scene.rows).count(".") == 1
    edger.order("log-off; repair blind", dice=[1])
    assert state(edger.sheet) == {"blind": None}
    edger.order("repair blind")
    assert (state(edger.sheet), edger.sheet.money) == ({}, 4800)


@plays("acme-rocket-skates")
def test_rocket_skates_go_straight_until_they_hit_something(deck_hit):
    edger = deck_hit("acme-rocket-skates", 2, 4)  # east, and then west
    path = [edger.sheet.presence.at]
    for _ in range(2):
        edger.order("wait")
        path.append(edger.sheet.presence.at)
    assert path == ["f2", "j2", "e2"]
    assert "move" not in edger.offers()


@plays("party-foul")
def test_party_foul_disables_programs_and_may_wipe_them(deck_hit):
    edger = deck_hit("party-foul", 2, 1, 1, 3, 4, 2, 3, deck=["hammer", "shield", "armor"])
    assert rolled(edger, {"bonus": 2})
    assert {name: state(copy) for name, copy in held(edger).items()} == {"shield": {"disabled": 7}, "armor": {}}
    assert "run shield" not in edger.offers()


@plays("silly-string")
def test_silly_string_roots_a_runner_until_a_reboot(deck_hit):
    edger = deck_hit("silly-string")
    edger.order("log-off", dice=[1])
    edger.order("jack-in")
    with pytest.raises(Refusal, match="tangled"):
        edger.order("enter fort")
    edger.order("log-off", dice=[1])
    assert edger.order("reboot; jack-in; enter fort").at == "fort"


@plays("corruption")
def test_corruption_ruins_weak_programs_and_makes_strong_ones_crash(deck_hit):
    edger = deck_hit("corruption", 2, deck=["worm", "reflector"])
    assert "useless" in state(held(edger)["worm"])
    edger.order("run reflector", dice=[60])
    assert not held(edger)["reflector"].up
    edger.order("run reflector", dice=[61])
    assert held(edger)["reflector"].up
    edger.fix(61, 61, 60, about="crashes")
    turn = edger.table.turn
    edger.order("wait 20")
    assert (held(edger)["reflector"].up, edger.events("crashed")[-1].turn) == (False, turn + 3)


@plays_each(
    "name, barred", [("hokey-pokey", False), ("hokey-pokey-anti-system", False), ("hokey-pokey-jackattack", True)]
)
def test_hokey_pokey_sends_a_runner_the_wrong_way(deck_hit, name, barred):
    edger = deck_hit(name, 2, *[6] * barred, dice={"work out": [2]})
    edger.table.fix("fort", 3, about="direction")
    edger.order("move b2")
    assert edger.sheet.presence.at == "a3"
    assert state(edger.sheet).items() >= {"scrambled": 5, "wrong-footed": 1}.items()
    assert ("log-off" not in edger.offers()) == barred


@pytest.mark.parametrize(
    "name, face, back", [("hokey-pokey", 4, False), ("hokey-pokey", 5, True), ("hokey-pokey-anti-system", 6, False)]
)
def test_a_killer_removes_hokey_pokey_which_may_re_rezz(deck_hit, name, face, back):
    edger = deck_hit(name, 6, deck=["killer-vi"])
    win(edger, "run killer-vi scrambled", 6)
    edger.table.fix("fort", face, about="re-rezzes")
    win(edger, "run killer-vi scrambled", 1)
    assert "scrambled" not in state(edger.sheet)
    edger.order("wait")
    assert [(each.kind, each.power) for each in edger.sheet.conditions] == [("scrambled", 7)] * back


@plays("vampire-bats")
def test_vampire_bats_warn_erase_and_are_spent(in_fort):
    edger = in_fort(
        ["hammer", "worm", "raffles"], "vampire-bats", fort_dice={"(": [10], "programs": [2]}, dice={"(": [1]}
    )
    edger.order("wait")
    assert (len(held(edger)), fort(edger).ice[0].derezzed) == (1, True)
    assert fort(edger).alarm


@plays("jack-olantern", "option:hang-up")
def test_the_pumpkin_stays_put_warns_and_hangs_up(in_fort):
    edger = in_fort(ice="jack-olantern", fort_dice={"(": [10]}, dice={"(": [1]})
    assert fort(edger).alarm
    assert not edger.order("wait").jacked_in
    assert fort(edger).ice[0].at == "h2"


@plays("artful-dodger")
def test_the_dodger_steals_a_mu_a_turn_and_leaves_protected_programs(deck_hit, fort_hit):
    edger = deck_hit("artful-dodger", deck=["raffles", "killer-ii"])
    edger.order("wait")
    assert "raffles" in held(edger)
    edger.order("wait 3")
    edger.order("wait 3")
    assert list(held(edger)) == ["killer-ii"]
    edger = fort_hit("artful-dodger", ice="re-rezz")
    assert [each.id for each in held(edger)["artful-dodger"].cargo] == ["re-rezz"]
    assert fort(edger).ice[0].derezzed


@plays("padlock")
def test_padlock_keeps_a_thief_out(in_fort):
    edger = in_fort(["padlock"], dice={"run": [4], "(anti-system)": [1], "(decryption)": [10]})
    edger.table.fix("fort", 1, about="(decryption)")
    edger.order("run padlock")
    for order in ("spawn artful-dodger", "ice ice-a2 take", "ice ice-a2 attack edger-deck"):
        edger.table.gm(order, system="fort")
    edger.order("wait 4")
    assert "password keeps Artful Dodger out" in said(edger)
    assert "padlock" in held(edger)


@plays("omnivore")
def test_omnivore_eats_programs_cpus_and_wits(struck, fort_hit):
    edger = struck("omnivore", 2, 3)
    assert edger.view.sheet[0].rows[0].value.startswith("INT 3")
    assert edger.sheet.stats.int == 8
    edger = fort_hit("omnivore", ice="re-rezz")
    assert cpus_down(edger) == [None]
    win(edger, "run omnivore ice-h2")
    assert fort(edger).ice[0].derezzed


def test_a_keyboard_stops_the_jackattack_in_hokey_pokey(deck_hit):
    edger = deck_hit("hokey-pokey-jackattack", 2, runner={"deck": {"link": "keyboard"}})
    assert list(state(edger.sheet)) == ["scrambled"]
