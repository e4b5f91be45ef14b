"""Programs that a runner sends out, and spies."""

import pytest

from tests.cp2020.arena import held, logged, plays, rolled, rolls, said, state, told
from tests.cp2020.hunt.nets import harmless, kinds, lurking, programs, stored, where
from tests.looking import things

NO_FLOW = {"schedule": {"at": "2030-01-01"}}


@pytest.fixture
def pair(hunter):
    """Edger and Rook, who has come from Rio, together on the Night City grid."""

    def meet(deck, rooks=(), **keywords):
        edger = hunter(deck, rook={"home": "rio", "programs": list(rooks)}, flow=NO_FLOW, **keywords)
        rook = edger.table.player("rook")
        rook.fix(*[1] * 5, about="log off")
        edger.fix(*[1] * 5, about="log off")
        rook.order("jack-in; pay havana; pay night-city")
        edger.order("jack-in")
        rook.order("wait")
        return edger, rook

    return meet


def alone(seat, other, order):
    """Gives an order while the other runner waits, and lets what follows from it play out."""
    seat.order(order)
    for _ in range(12):
        for each in (other, seat):
            if each.jacked_in and each.view.due:
                each.order("wait")


@plays("eyewitness")
def test_eyewitness_tails_a_runner_and_reports_when_they_jack_out(pair):
    edger, rook = pair(["eyewitness"])
    alone(edger, rook, "sic eyewitness rook")
    assert "away" in state(held(edger)["eyewitness"])
    alone(rook, edger, "enter fort; go ledger; copy ledger; read ledger; say A secret.; log-off")
    alone(rook, edger, "log-off")
    (report,) = edger.sheet.files
    assert "Fort: Rook copies Ledger.\nFort: Rook reads Ledger." in report.text
    assert "Fort: Rook moves to " in report.text
    assert report.text.endswith("The line began at Rio.")
    assert not any(word in report.text for word in ("10,000", "secret"))
    assert (state(held(edger)["eyewitness"]), "Eyewitness" in said(rook)) == ({}, False)


def test_eyewitness_de_rezzes_if_its_master_has_moved_on(pair):
    edger, rook = pair(["eyewitness"])
    alone(edger, rook, "sic eyewitness rook; pay havana")
    alone(rook, edger, "log-off")
    assert (held(edger)["eyewitness"].derezzed, edger.sheet.files) == (True, [])


def find_tail(rook, edger):
    rook.fix(10, about="detection")
    rook.table.fix(rook.at, 1, about="detection")
    alone(rook, edger, "run seeya")


def test_a_tail_that_is_found_can_be_traced_to_its_owner_and_killed(pair):
    edger, rook = pair(["eyewitness"], ["seeya", "killer-vi"])
    alone(edger, rook, "sic eyewitness rook")
    alone(rook, edger, "pay havana")
    assert "tail" not in things(rook)
    find_tail(rook, edger)
    alone(rook, edger, "trace tail")
    assert [each.source for each in told(rook, "trace_line")] == ["night-city"]
    rook.fix(10, 6)
    rook.table.fix("havana", 1)
    alone(rook, edger, "run killer-vi tail")
    assert (rook.sheet.hunt.tails, held(edger)["eyewitness"].derezzed) == ([], True)


@plays("eye-spy")
def test_eye_spy_finds_its_own_quarry_bolts_when_seen_and_finds_its_master_anywhere(pair):
    edger, rook = pair(["eye-spy"], ["seeya"])
    alone(rook, edger, "log-off")
    edger.order("sic eye-spy rook; log-off")
    rook.order("jack-in; wait 9")
    assert where(edger.table, "program_hop", "tailed") == ["havana", "rio", "rio"]
    find_tail(rook, edger)
    assert "It bolts" in said(rook, "tail_found")
    assert "Picked up Rook in Rio" in said(edger, "spy_report")


def test_eye_spy_left_on_watch_takes_the_first_who_comes(hunter):
    edger = hunter(["eye-spy"], rook={"home": "rio"})
    edger.order("jack-in; sic eye-spy here; log-off", dice=[1])
    rook = edger.table.player("rook")
    rook.order("jack-in; pay havana; pay night-city; log-off", dice=[1])
    assert "Picked up Rook in Night City" in said(edger, "spy_report")


def test_a_tail_sees_a_packet_tapped(hunter):
    edger = hunter()
    edger.table.gm("sic eye-spy", runner="edger")
    edger.order("jack-in; watch payroll")
    edger.order("tap payroll")
    assert sum("taps a gold coin" in line for line in edger.sheet.hunt.tails[0].log) == 1


def test_a_forts_spy_files_its_report_in_the_fort(hunter):
    edger = hunter([], "eyewitness")
    edger.order("jack-in; enter fort")
    edger.order("leave; pay havana; log-off", dice=[1])
    assert "Edger reaches Havana" in stored(edger.table, "fort", "eyewitness-on-edger")
    assert programs(edger.table, "fort") == ["eyewitness"]


@plays("hawkeye")
def test_hawkeye_waits_until_its_quarry_is_within_range_and_then_traces_them(pair):
    edger, rook = pair(["hawkeye"])
    net = edger.table
    alone(rook, edger, "log-off")
    edger.order("sic hawkeye rook; log-off")
    rook.order("jack-in; wait 9")  # Rio is 8 spaces away
    assert (lurking(net, "night-city"), kinds(net, "program_hop")) == (["hawkeye"], [])
    net.fix("havana", 10, about="trace")
    rook.order("pay havana; wait 9")
    assert [each.node for each in edger.table.fields("sighted")] == ["havana"]
    assert told(edger, "sighted")
    assert (edger.sheet.hunt.lead.hops, state(held(edger)["hawkeye"])) == (["havana", "rio"], {})
    assert "Hawkeye" not in said(rook)


def test_a_program_that_is_called_back_stops_looking(pair):
    edger, rook = pair(["hawkeye"])
    alone(rook, edger, "log-off")
    edger.order("sic hawkeye rook")
    edger.order("recall hawkeye; log-off")
    edger.table.advance("10s")
    assert (lurking(edger.table, "night-city"), state(held(edger)["hawkeye"])) == ([], {})


def test_a_spy_that_was_left_on_watch_can_be_called_back_from_home(hunter):
    edger = hunter(["eye-spy"])
    edger.order("jack-in; pay havana; sic eye-spy here; log-off", dice=[1])
    assert lurking(edger.table, "havana") == ["eye-spy"]
    edger.order("recall eye-spy")
    assert lurking(edger.table, "havana") == []


def test_only_a_runner_who_has_been_seen_can_be_hunted(hunter):
    edger = hunter(["hawkeye"], rook={"home": "rio"})
    edger.order("jack-in")
    assert not [line for line in edger.offers() if line.startswith("sic")]


def test_a_runners_hellhound_goes_for_its_quarry_and_not_its_master(pair):
    edger, rook = pair(["hellhound"])
    harmless(rook)
    alone(edger, rook, "sic hellhound rook")
    assert set(logged(edger, "attack").splitlines()) == {"Hellhound attacks Rook."}


@plays("bushmaster")
def test_bushmaster_bites_at_a_fort_until_it_crashes(hunter):
    edger = hunter(["bushmaster"], "watchdog", fort={"wall": 8})
    net = edger.table
    net.fix("fort", 10, 1, 10, 1, 1, 10, about="anti-system")
    net.fix("fort", 1, 4, about="Bushmaster's")
    edger.order("jack-in; sic bushmaster fort; wait 5")
    assert len(rolls(net, "Bushmaster (anti-system)")) == 3
    assert "for 6 turns" in logged(edger, "cpu_down")
    assert (programs(net, "fort"), state(held(edger)["bushmaster"])) == ([], {})


def test_a_forts_killer_can_end_the_siege(hunter):
    edger = hunter(["bushmaster"], "killer-vi", fort={"wall": 8})
    edger.table.fix("fort", 10, 1, 1, 10, 6)
    edger.order("jack-in; sic bushmaster fort; wait 5")
    assert (held(edger)["bushmaster"].derezzed, kinds(edger.table, "cpu_down")) == (True, [])


def test_bushmaster_is_two_weaker_against_a_deck(pair):
    edger, rook = pair(["bushmaster"], ["shield"])
    edger.fix(10, 1, 1)
    rook.fix(1, about="anti-system")
    alone(edger, rook, "run bushmaster rook-deck")
    assert rolled(edger, {"d10": 10, "STR": 3})
    assert (rook.jacked_in, rook.sheet.deck.programs) == (False, [])


def test_a_fort_that_is_struck_from_outside_repairs_itself(hunter):
    edger = hunter(["bushmaster"], "shield", flow=NO_FLOW)
    edger.table.fix("fort", 10, 1, about="Bushmaster (")
    edger.table.fix("fort", 1, about="wall (")
    edger.order("jack-in; sic bushmaster fort; wait 5")
    assert programs(edger.table, "fort") == []
    edger.table.advance("11m")
    assert programs(edger.table, "fort") == ["shield"]


def test_a_program_that_is_put_off_is_sent_in_the_next_turn(hunter):
    tardy = {"like": "bushmaster", "bugs": ["delayed-firing"]}
    edger = hunter(["tardy"], flow=NO_FLOW, programs={"tardy": tardy})
    edger.order("jack-in; sic tardy fort; wait", dice=[1])
    edger.order("wait")
    assert [each.turn for each in edger.events("program_sent")] == [edger.events("bug")[0].turn + 1]
