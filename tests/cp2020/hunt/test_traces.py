"""Traces from the Menu and by NetWatch, private LDLs, pop-ups and AI transfers."""

import pytest

from tests.cp2020.arena import plays, rolls, said, told
from tests.cp2020.hunt.nets import PLAIN, harmless, kinds, packets, stored, where
from tests.looking import things
from tests.table import Refusal

WEAK = {"stats": {"int": 1}, "skills": {"interface": 1}}
WITH_LDL = PLAIN.replace("@.", "@L")
PRIVATE = {"branch": {"map": WITH_LDL, "private": [{"to": "office", "security": 4}]}, "office": {"map": WITH_LDL}}


@pytest.mark.parametrize(("roll", "kind"), [(6, "trace_line"), (5, "trace_failed")])
def test_a_trace_on_a_packet_must_beat_the_total_of_its_ldls(on_route, roll, kind):
    edger = on_route(runner=WEAK | {"home": "rio"})
    edger.order("trace payroll; wait 20", dice=[roll])  # 2 + 3 + 2
    assert [each.kind for each in edger.events("trace_line", "trace_failed", "trace_hop", "trace_ended")] == [kind]
    assert where(edger.table, "trace_ended") == ["branch" if roll == 6 else "night-city"]
    assert ("Night City" in said(edger, kind)) == (roll == 6)


def test_the_line_shows_a_hidden_source_and_is_followed_by_scamming_each_ldl(on_route):
    edger = on_route(runner={"home": "rio"}, forts={"branch": {"hidden": True}})
    edger.order("trace payroll; wait 20")
    assert edger.sheet.knows.addresses == ["branch"]
    assert things(edger)["lead"].name == "A green line to Branch"
    edger.fix(10, 10, 10, about="scam")
    assert list(edger.order("follow").line) == ["rio", "havana", "night-city", "branch"]
    assert len(rolls(edger, "scam")) == 3


def test_a_local_source_has_no_trace_value(on_route):
    edger = on_route(runner=WEAK, ldls={"night-city": {"at": [4, 7], "square": "h8", "trace": 9}})
    edger.order("trace payroll; wait 9", dice=[1])
    assert [each.source for each in told(edger, "trace_line")] == ["branch"]


@pytest.fixture
def tracer(hunter):
    """Edger, with a 2 to add to the die, and Rook in sight on a line whose total is 7."""

    def meet(up="", deck=(), route="jack-in; pay havana; pay night-city", **keywords):
        rook = {"home": "rio", "programs": [up] * bool(up)}
        edger = hunter(deck, runner=WEAK, rook=rook, flow={"schedule": {"at": "2030-01-01"}}, **keywords)
        rook = edger.table.player("rook")
        rook.fix(*[10] * 3, about="scam")
        rook.order(f"run {up}; " * bool(up) + route)
        edger.order("jack-in")
        rook.order("wait")
        rook.order("wait 1m")
        return edger, rook

    return meet


def traced(edger, roll):
    known = len(edger.events("trace_line"))
    edger.fix(roll, about="trace rook")
    edger.order("trace rook; wait 8")
    return len(edger.events("trace_line")) > known


@plays("george", "hush-puppy")
def test_george_and_hush_puppy_add_to_what_a_runner_must_beat_and_do_not_show(tracer):
    for up, needs in (("", 1), ("george", 5), ("hush-puppy", 6)):
        edger, rook = tracer(up, ["hawkeye"])  # which adds its 5
        assert (needs > 1 and traced(edger, needs - 1), traced(edger, needs)) == (False, True)
        assert "masked" not in said(edger)
        assert "trace" not in said(rook)


@plays("replicator")
def test_replicator_sends_a_runners_trace_down_a_false_trail(tracer):
    edger, rook = tracer("replicator")
    rook.fix(10, 1, about="evasion")
    edger.fix(5, 5, about="evasion")
    assert (traced(edger, 10), traced(edger, 10)) == (False, True)
    assert len(edger.table.log("trace_misled")) == 1


def test_cry_baby_takes_four_off_what_a_runner_must_beat(tracer):
    bait = {"files": [{"name": "Bait", "trap": "cry-baby"}]}
    route = "jack-in; pay havana; pay night-city; enter fort; go bait; copy bait; leave"
    edger, _ = tracer(route=route, fort=bait)
    assert (traced(edger, 1), traced(edger, 2)) == (False, True)


def test_a_trace_on_one_who_came_by_a_private_ldl_seems_to_find_that_fort(tracer):
    edger, _ = tracer(route="jack-in; enter office; ldl branch; leave", forts=PRIVATE)
    assert traced(edger, 1)
    assert said(edger, "trace_line") == "A green line runs from Rook to Branch."
    assert edger.table.log("trace_ended")[0].data["outcome"] == "shed"


def test_a_roaming_program_is_traced_to_its_fort(hunter):
    edger = hunter([], "hellhound")
    harmless(edger)
    edger.order("jack-in; enter fort")
    edger.order("leave")
    edger.order("pay havana")
    edger.order(next(line for line in edger.offers() if line.startswith("trace")))
    for _ in range(4):
        edger.order("wait")
    assert edger.sheet.hunt.lead.hops == ["havana", "night-city", "fort"]


def test_netwatch_traces_a_wanted_runner_and_only_the_gm_learns_the_end(hunter):
    edger = hunter([], runner={"wanted": True})
    harmless(edger)
    for city in ("night-city", "havana"):
        edger.table.fix(city, 6, about="NetWatch comes")
    edger.order("jack-in; pay havana")
    edger.table.gm("meet netwatch", runner="edger")
    for _ in range(3):
        edger.order("wait")
    assert [(each.quarry, each.entry) for each in edger.table.fields("located")] == [("edger", "night-city")]
    assert not edger.events("located", "trace_ended")


def test_the_gm_has_netwatch_run_a_trace(hunter):
    edger = hunter([])
    edger.order("jack-in")
    edger.table.gm("trace", runner="edger")
    assert where(edger.table, "located") == ["night-city"]


# Private LDLs.


def test_a_private_ldl_has_its_own_security_an_alarm_and_no_bill(hunter):
    edger = hunter([], forts=PRIVATE)
    edger.order("jack-in; enter branch")
    edger.order("ldl office", dice=[3])
    assert (edger.at, where(edger.table, "alarm")) == ("branch", ["branch"])
    edger.order("ldl office", dice=[4])
    edger.order("leave; log-off", dice=[1])
    assert (where(edger.table, "hop")[-2:], edger.sheet.bill) == (["office", "rio"], 0)


def test_an_owners_packets_cannot_be_tapped_outside_its_forts(hunter):
    edger = hunter(forts=PRIVATE)
    edger.order("jack-in")
    with pytest.raises(Refusal, match="no place here that payroll passes"):
        edger.order("watch payroll")
    edger.order("wait 2m")
    assert (where(edger.table, "packet_hop"), edger.table.turn) == (["office"], 121)


@pytest.mark.parametrize("route", ["enter branch", "enter branch; ldl office"])
def test_they_can_be_caught_beside_the_private_ldl_at_either_end(hunter, route):
    edger = hunter(forts=PRIVATE)
    edger.fix(10, about="scam")
    edger.order(f"jack-in; {route}; watch payroll; catch payroll")
    assert (where(edger.table, "packet_caught"), stored(edger.table, "office")) == ([edger.at], None)


@pytest.mark.parametrize(("knows", "order"), [({"looks": ["payroll"]}, "watch payroll"), ({}, "watch")])
def test_without_the_schedule_a_watch_in_a_fort_is_kept_at_its_private_ldl(hunter, knows, order):
    edger = hunter(forts=PRIVATE, knows=knows)
    edger.order(f"jack-in; enter branch; {order}")
    assert where(edger.table, "packet_in_reach") == ["branch"]


# Pop-ups.


def test_a_popup_is_spotted_on_a_25_and_only_while_it_is_open(hunter):
    skills = {"skills": {"system_knowledge": 8}}
    edger = hunter([], runner=skills, knows={}, forts={"vault": {"city": "night-city", "popup": True}})
    edger.order("jack-in")
    edger.order("spot", dice=[9])
    with pytest.raises(Refusal, match="look again in 1m"):
        edger.order("spot")
    edger.table.popup("open", "vault", "10m")
    edger.order("wait 1m; spot", dice=[8])
    assert "vault" not in things(edger)
    assert len({each.text for each in edger.events("scan")}) == 1
    edger.order("wait 1m; spot; enter vault", dice=[9])
    assert edger.at == "vault"


def test_a_whole_popup_grid_is_spotted_from_the_next_ldl(hunter):
    edger = hunter([], ldls={"atoll": {"at": [3, 7], "popup": True}})
    edger.table.popup("open", "atoll", "10m")
    edger.order("jack-in")
    assert "pay atoll" not in edger.offers()
    edger.order("spot", dice=[10, 10])
    assert "pay atoll" in edger.offers()


# AI transfers.

MOTH = {
    "branch": {"cpus": 4, "ai": {"name": "Moth", "rogue": True, "refuge": "lab"}},
    "lab": {"city": "rio", "cpus": 4},
}


@pytest.fixture
def moth(hunter):
    def start(**changes):
        forts = {name: dict(fort) for name, fort in (MOTH | changes).items()}
        return hunter(forts=forts, flow={"schedule": {"at": "2030-01-01"}})

    return start


def test_a_rogue_that_is_reported_copies_itself_to_its_refuge_and_the_original_is_wiped(moth):
    net = moth().table
    net.gm("turing", system="branch")
    net.advance("2m")
    assert (net.site("branch").ai.name, net.site("lab").ai.name) == ("Moth", "Moth")
    assert where(net, "packet_hop") == ["night-city", "havana", "rio", "lab"]
    net.advance("1h")
    assert (net.site("branch").ai, net.site("lab").ai.rogue) == (None, True)


def test_a_fort_with_too_few_cpus_only_stores_the_copy(moth):
    net = moth().table
    net.gm("transfer office", system="branch")
    net.advance("1m")
    assert (net.site("office").ai, "Moth" in stored(net, "office", "the-mind-of-moth")) == (None, True)


@pytest.mark.parametrize(("verb", "wakes", "held"), [("tap", True, 1), ("catch", False, 1), ("corrupt", False, 0)])
def test_a_transfer_can_be_tapped_and_is_sent_again_if_caught_or_ruined(moth, verb, wakes, held):
    edger = moth()
    edger.order("jack-in")
    edger.table.gm("transfer lab", system="branch")
    edger.order("watch")
    edger.order(f"{verb} {packets(edger)[0].id}; wait 30", dice=[9])
    assert (bool(edger.table.log("ai_woke")), [each.size for each in edger.sheet.files]) == (wakes, [4] * held)
    edger.table.advance("5m")
    assert (len(edger.table.log("ai_transfer")), len(edger.table.log("ai_woke"))) == (1 if wakes else 2, 1)


def test_a_rom_construct_cannot_copy_itself(moth):
    net = moth(branch={"ai": {"kind": "rom", "human_int": 2}}).table
    with pytest.raises(Refusal, match="cannot copy itself"):
        net.gm("transfer lab", system="branch")
    assert kinds(net, "ai_transfer") == []
