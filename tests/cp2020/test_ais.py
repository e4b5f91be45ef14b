"""AIs: their reactions and personalities, human AIs, ROM constructs, and the authorities."""

from typing import get_args

import pytest

from netd.rules.cp2020.model.prep import Personality
from tests.cp2020.arena import fort, logged, rolled, said, win
from tests.looking import things
from tests.table import Refusal

SAFE = {"stats": {"int": 50}}


@pytest.fixture
def met(in_fort):
    """Edger, just seen by the Watchdog of a fort that has this AI and a Sword."""

    def arrive(deck=(), *, cpus=4, ice="watchdog", **ai):
        prep = {"cpus": cpus, "ai": {"name": "Moth"} | ai, "programs": ["sword"] * bool(ice)}
        return in_fort(deck, ice, fort=prep, runner=SAFE)

    return arrive


def idle(edger, turns):
    for _ in range(turns):
        edger.order("wait")
    return len(edger.events("attack"))


@pytest.mark.parametrize("cpus, thinks", [(3, False), (4, True), (40, True)])
def test_four_cpus_make_an_ai_and_seven_is_no_limit(in_fort, cpus, thinks):
    assert ("ai" in things(in_fort(fort={"cpus": cpus}))) == thinks


def test_each_personality_has_words_of_its_own(met):
    lines = {said(met(personality=each), "ai") for each in get_args(Personality)}
    assert len(lines) == 6
    assert all(line.startswith("Moth: ") and "Edger" in line for line in lines)


def test_a_neutral_ai_leaves_it_to_the_ice(met):
    edger = met(reaction="neutral")
    assert idle(edger, 1) == 2
    assert not edger.table.log("trace_started")


@pytest.mark.parametrize("personality, patience", [("businesslike", 5), ("friendly", 10)])
def test_an_ai_that_talks_gives_time_to_leave(met, personality, patience):
    edger = met(reaction="talk", personality=personality)
    assert [event.data["occasion"] for event in edger.events("ai")] == ["challenge", "offer"]
    assert (idle(edger, patience), idle(edger, 1)) == (0, 1)


def test_an_ai_that_observes_holds_off_until_something_is_touched(met):
    edger = met(reaction="observe")
    assert idle(edger, 12) == 0
    edger.order("go ledger; read ledger")
    assert edger.events("ai")[-1].data["occasion"] == "anger"
    assert idle(edger, 1)


def test_an_ai_makes_no_offer_to_one_whom_it_has_met(met):
    edger = met(reaction="talk")
    edger.order("log-off", dice=[1])
    edger.table.jump("1d")
    edger.order("jack-in; enter fort")
    assert edger.events("ai")[-1].data["occasion"] == "again"
    assert edger.events("attack")


def test_an_ai_that_reports_traces_the_intruder_itself(met):
    edger = met(reaction="report")
    idle(edger, 2)
    assert rolled(edger.table, {"STR": 12})
    assert [(each.runner, each.entry) for each in edger.table.fields("located")] == [("edger", "night-city")]
    assert logged(edger, "located").startswith("Moth")


@pytest.mark.parametrize("reaction, found", [("neutral", False), ("kill", True)])
def test_an_ai_that_kills_steers_its_ice_to_an_intruder_who_is_out_of_sight(in_fort, reaction, found):
    rooms = "#######\n#@....#\n#.#####\n#...1C#\n#.#####\n#.....#\n#####x#\n#######"
    edger = in_fort(ice="sword", fort={"map": rooms, "cpus": 4, "ai": {"reaction": reaction}}, runner=SAFE)
    edger.table.gm("ice ice-g8 take", system="fort")
    edger.table.gm("alarm on", runner="edger")
    edger.order("move c5")
    edger.order("move g5")
    edger.table.gm("set ice.ice-g8.lead g7", system="fort")
    edger.table.gm("ice ice-g8 release", system="fort")
    assert bool(idle(edger, 5)) == found


def test_ice_that_an_ai_steers_stays_beside_an_intruder_whom_it_cannot_see(in_fort):
    rolls = {"fort_dice": {"detection": [1] * 9}, "dice": {"detection": [10] * 9}}
    edger = in_fort(["stealth"], "sword", up=["stealth"], fort={"cpus": 4, "ai": {"reaction": "kill"}}, **rolls)
    edger.table.gm("alarm on", runner="edger")
    trail = []
    for _ in range(5):
        edger.order("wait")
        trail.append(fort(edger).ice[0].at)
    assert trail == ["c2", "b2", "b2", "b2", "b2"]


@pytest.mark.parametrize("personality, loud", [("friendly", False), ("detached", True)])
def test_hailing_tells_what_an_ai_is_and_only_a_friendly_one_keeps_quiet(met, personality, loud):
    edger = met(ice=None, cpus=6, kind="human", personality=personality)
    edger.order("move h1; hail")
    assert "Moth is a copy of a person" in said(edger, "ai")
    assert bool(fort(edger).alarm) == loud


@pytest.mark.parametrize("kind, remembered", [("human", ["edger"]), ("rom", [])])
def test_a_rom_construct_forgets_when_its_power_is_cut(met, kind, remembered):
    edger = met(["krash"], cpus=1, kind=kind, human_int=1)
    assert fort(edger).remembers == ["edger"]
    win(edger, "run krash system", 6)
    edger.order("wait")
    assert fort(edger).remembers == remembered


def test_a_rom_construct_forgets_when_its_fort_goes_offline(in_fort):
    edger = in_fort(ice="watchdog", fort={"cpus": 6, "ai": {"kind": "rom"}})
    edger.table.popup("close", "fort")
    edger.table.advance("1s")
    assert fort(edger).remembers == []


@pytest.mark.parametrize("faces, copied", [([10, 7], True), ([10, 6], False)])
def test_copying_a_rom_construct_needs_thirty_and_failing_kills_it(in_fort, faces, copied):
    edger = in_fort(fort={"cpus": 6, "ai": {"kind": "rom", "personality": "friendly"}})
    edger.order("move h1; hail")
    edger.order("copy construct", dice=faces)  # INT 8 and Programming 5
    assert ("construct" in edger.view.files, "ai" in things(edger)) == (copied, copied)


@pytest.mark.parametrize("city, agency", [("night-city", "NetSec"), ("havana", "Turing")])
def test_a_rogue_ai_that_is_reported_is_raided_an_hour_later(in_fort, city, agency):
    prep = {"city": city, "cpus": 4, "ai": {"name": "Moth", "rogue": True}}
    edger = in_fort(fort=prep, runner={"home": city})
    edger.order("move h1")
    assert "denounce" not in edger.offers()
    edger.order("hail")
    edger.order("denounce; log-off", dice=[1])
    edger.table.advance("59m")
    assert fort(edger).ai
    edger.table.advance("1m")
    assert (fort(edger).ai, logged(edger, "rogue_raided")) == (None, f"{agency} raids Fort and wipes Moth.")


def test_a_stolen_construct_wakes_in_a_fort_with_room_unless_it_has_been_edited(in_fort):
    rom = {"name": "Dixie", "kind": "rom", "personality": "friendly", "human_int": 2}
    hosts = {name: {"city": "night-city", "cpus": cpus, "map": "@C"} for name, cpus in (("small", 1), ("big", 2))}
    edger = in_fort(fort={"cpus": 2, "ai": rom}, forts=hosts)
    edger.order("move h1; hail")
    edger.order("copy construct; goto small", dice=[10, 7])
    with pytest.raises(Refusal, match="needs 2 CPUs"):
        edger.order("install construct")
    edger.order("goto big")
    assert "install construct" in edger.offers()
    edger.order("edit construct INT 2 => INT 1")
    assert "install construct" not in edger.offers()
    edger.order("edit construct INT 1 => INT 2")
    edger.order("install construct")
    ai = edger.table.site("big").ai
    assert (ai.name, ai.kind, ai.personality, ai.human_int) == ("Dixie", "human", "friendly", 2)
