"""ICE that follows a runner out of its fort, and home."""

import pytest

from tests.cp2020.arena import joined, plays, plays_each, said, told, win
from tests.cp2020.hunt.nets import PLAIN, harmless, kinds, lurking, programs, where
from tests.looking import things

FAR = {"home": "rio"}
TO_THE_FORT = "jack-in; pay havana; pay night-city; enter fort"


@pytest.fixture
def chased(hunter):
    """Edger, from Rio, seen by the fort's program. Its attacks miss, and traces that it starts at once fail."""

    def arrive(ice, deck=(), *, runner=FAR, order=TO_THE_FORT, **keywords):
        edger = hunter(deck, ice, runner=runner, flow={"schedule": {"at": "2030-01-01"}}, **keywords)
        harmless(edger)
        if ice in ("bloodhound", "black-cat"):
            edger.table.fix("fort", 1, about="'s trace")
        edger.order(order)
        return edger

    return arrive


def follow_home(edger, roll=10):
    edger.table.fix(edger.at, roll, about="'s trace")
    edger.order("log-off")


def test_a_dog_chases_from_node_to_node(chased):
    edger = chased("hellhound")
    edger.order("leave")
    edger.order("pay havana")
    net = edger.table
    assert where(net, "program_hop") == ["night-city", "havana"]
    assert [programs(net, each) for each in ("fort", "night-city", "havana")] == [[], [], ["hellhound"]]
    edger.order("wait")
    assert net.log("attack")[-1].node == "havana"


def test_ice_with_no_movement_stays_in_its_fort(chased):
    edger = chased("sword")
    edger.order("leave")
    edger.order("log-off")
    assert (programs(edger.table, "fort"), kinds(edger.table, "program_hop", "trace_started")) == (["sword"], [])


@plays_each("dog", ["hellhound", "werewolf", "bloodhound"])
def test_a_dog_follows_the_line_and_waits_across_a_restart_and_a_week(chased, dog):
    edger = chased(dog)
    net = edger.table
    follow_home(edger)
    last = net.log("trace_started")[-1].data["trace"]
    assert [each.node for each in net.log("trace_hop") if each.data["trace"] == last] == [
        "fort",
        "night-city",
        "havana",
        "rio",
    ]
    assert (lurking(net, "rio"), programs(net, "fort")) == ([dog], [])
    assert not edger.events("trace_ended", "lying_in_wait")
    net.restart()
    net.jump("7d")
    edger.order("jack-in")
    assert (programs(net, "rio"), programs(net, "fort")) == ([dog], [dog])  # the fort has loaded another
    assert bool(edger.events("ambush")) == (dog != "werewolf")


def test_a_dog_whose_trace_fails_goes_back_to_its_post(chased):
    edger = chased("hellhound", ["george"], order=f"run george; {TO_THE_FORT}")
    follow_home(edger, 4)  # 6 + 4 - 4 against 7
    net = edger.table
    assert (lurking(net, "rio"), [(each.program, each.at) for each in net.site("fort").ice]) == (
        [],
        [("hellhound", "h2")],
    )


def test_an_ambush_belongs_to_one_runner_at_one_entry_point_and_does_not_last_for_ever(chased):
    edger = chased("hellhound", runner=FAR | {"entries": ["havana"]}, rook=dict(FAR))
    net = edger.table
    follow_home(edger)
    rook = net.player("rook")
    assert "Hellhound" not in str(rook.order("jack-in"))
    rook.order("log-off", dice=[1])
    edger.order("jack-in havana")
    edger.order("log-off")
    assert (kinds(net, "ambush"), lurking(net, "rio")) == ([], ["hellhound"])
    net.jump("31d")
    assert lurking(net, "rio") == []


def test_an_ambusher_leaves_bystanders_alone_and_goes_back_to_waiting(chased):
    edger = chased("hellhound", rook=dict(FAR))
    follow_home(edger)
    edger.order("jack-in")
    rook = joined(edger)
    rook.order("wait 9")
    edger.order("wait")
    follow_home(edger, 1)
    assert "rook" not in {each.runner for each in edger.table.fields("attack")}
    assert lurking(edger.table, "rio") == ["hellhound"]


@plays("killer-vi")
def test_killing_the_ambusher_ends_it(chased):
    edger = chased("hellhound", ["killer-vi"])
    follow_home(edger)
    edger.order("jack-in")
    (dog,) = edger.table.site("rio").ice
    edger.table.fix("rio", 1, about="anti-ic")
    edger.fix(10, about="anti-ic")
    edger.fix(6, about="damage")
    edger.order(f"run killer-vi {dog.id}")
    edger.order("log-off")
    assert (edger.table.site("rio").ice, lurking(edger.table, "rio")) == ([], [])


@plays_each("dog", ["pit-bull", "cerberus"])
def test_a_pit_bull_cuts_the_line_at_every_log_on(hunter, dog):
    edger = hunter([], dog)
    harmless(edger)
    edger.table.fix("fort", 10, 10, about="'s trace")
    edger.order("jack-in; enter fort")
    for _ in range(3):
        while edger.jacked_in and edger.table.turn < 30:
            edger.order("wait")
        assert lurking(edger.table, "night-city") == [dog]
        edger.order("jack-in")
    assert said(edger, "jacked_out").count("cut off at the source") == 3
    assert edger.jacked_in  # for one action


def test_no_dog_gets_through_a_private_ldl(chased):
    fort = {"private": [{"to": "office", "security": 1}], "map": PLAIN.replace("@......", "@L....x")}
    edger = chased("hellhound", fort=fort)
    edger.order("ldl office")
    assert (edger.at, programs(edger.table, "office"), programs(edger.table, "fort")) == ("office", [], ["hellhound"])
    assert kinds(edger.table, "trace_started") == []


@plays("leash")
def test_a_leashed_dog_neither_chases_nor_follows_home(chased):
    for way_out in ("leave", "log-off"):
        edger = chased("hellhound", ["leash"])
        edger.table.fix("fort", 1, about="anti-ic")
        edger.fix(10, about="anti-ic")
        edger.order("run leash ice-h2")
        edger.order(way_out)
        assert (programs(edger.table, "fort"), kinds(edger.table, "program_hop", "trace_started")) == (
            ["hellhound"],
            [],
        )


@plays("bug:limited-range")
def test_limited_range_keeps_a_dog_in_its_fort(chased):
    edger = chased("pup", programs={"pup": {"like": "hellhound", "bugs": ["limited-range"]}})
    edger.order("leave")
    assert (edger.at, kinds(edger.table, "program_hop")) == ("night-city", [])


@plays("option:movement", "option:trace")
def test_a_home_made_program_follows_home_by_its_options(chased):
    spot = {"functions": ["anti-personnel"], "strength": 6, "mu": 6, "on_hit": [{"wound": "1d6"}]}
    for options, waiting in ((["movement", "trace"], ["spot"]), (["movement"], []), (["trace"], [])):
        edger = chased("spot", programs={"spot": spot | {"options": options}})
        follow_home(edger)
        assert lurking(edger.table, "rio") == waiting


@plays("black-cat")
def test_a_black_cat_raises_the_alarm_follows_for_two_systems_and_goes_home(chased):
    edger = chased("black-cat")
    for order in ("leave", "pay havana", "pay rio", "wait 3"):
        edger.order(order)
    net = edger.table
    assert where(net, "alarm", "program_hop", "program_returned") == ["fort", "night-city", "havana", "fort"]
    edger.order("goto fort")
    follow_home(edger)
    assert lurking(net, "rio") == []


@plays("mad-slasher", "option:endurance")
def test_the_mad_slasher_comes_looking_on_the_next_run_and_cuts_whoever_is_in_the_way(chased):
    edger = chased("mad-slasher", rook={"home": "havana"})
    net = edger.table
    edger.order("log-off")
    net.jump("45d")
    assert (lurking(net, "fort"), kinds(net, "trace_started")) == (["mad-slasher"], [])
    rook = net.player("rook")
    rook.order("jack-in")
    edger.order("jack-in")
    rook.fix(1, about="anti-personnel")
    for _ in range(6):
        rook.order("wait")
        edger.order("wait")
    assert where(net, "program_hop") == ["night-city", "havana", "rio"]
    assert (said(rook, "attack"), programs(net, "rio")) == ("Mad Slasher attacks Rook.", ["mad-slasher"])


@plays("angel-of-death")
def test_the_angel_of_death_waits_at_the_entry_point_and_hunts_one_who_uses_another(chased):
    edger = chased("angel-of-death", ["shield"], runner=FAR | {"entries": ["night-city"]})
    net = edger.table
    follow_home(edger)
    assert lurking(net, "rio") == ["angel-of-death"]
    edger.order("jack-in night-city; wait 9")
    assert programs(net, "night-city") == ["angel-of-death"]
    (angel,) = net.site("night-city").ice
    edger.order("run shield")
    net.gm(f"ice {angel.id} take", system="night-city")
    net.fix("night-city", 10, about="anti-ic")
    edger.fix(1, about="anti-ic")
    net.fix("night-city", 2, 2, about="damage")
    net.gm(f"ice {angel.id} attack edger-shield", system="night-city")
    assert edger.sheet.deck.programs[0].derezzed


@plays("hot-potato")
def test_hot_potato_passes_a_pursuer_on_to_a_bystander(chased):
    edger = chased("hellhound", ["hot-potato"], rook={"home": "night-city"})
    net = edger.table
    net.fix("fort", 1, about="anti-ic")
    edger.fix(10, about="anti-ic")
    edger.order("run hot-potato ice-h2")
    rook = joined(edger)
    rook.order("wait 9")
    edger.order("leave")
    before = len(edger.events("attack"))
    edger.order("wait 5")
    rook.order("wait")
    assert [each.runner for each in edger.table.fields("passed_on")] == ["rook"]
    assert (len(edger.events("attack")), {each.runner for each in told(rook, "attack")}) == (before, {"rook"})


def test_hot_potato_has_no_hold_on_a_program_that_does_not_trace(chased):
    edger = chased("watchdog", ["hot-potato"])
    win(edger, "run hot-potato ice-h2")
    assert len(told(edger, "ignored")) == 1


def test_the_gm_sets_a_hunter_at_a_runners_door_sees_it_and_calls_it_off(hunter):
    edger = hunter()
    net = edger.table
    net.gm("sic hellhound", runner="edger")
    (waiting,) = (each for each in net.inspect("night-city").scene.things if each.kind == each.ICE)
    assert (waiting.name, waiting.hidden, waiting.tags[0]) == ("Hellhound", True, "waits for Edger")
    net.gm("call-off hellhound", system="night-city")
    edger.order("jack-in")
    assert not any(each.hostile for each in things(edger).values())
