"""Taps, forgeries and corruption, what guards a packet, and what its two ends make of it all."""

import pytest

from netd.campaign.document import CampaignError
from tests.cp2020.arena import plays, said, state, told
from tests.cp2020.hunt.nets import REPORT, harmless, hunt, kinds, packets, programs, stored
from tests.table import Refusal, read_campaign

FORGER = {"files": [REPORT]}


def overlook(net, office=1, branch=1):
    net.fix("office", office, about="notices")
    net.fix("branch", branch, about="notices")


@pytest.fixture
def forger(hunter):
    """Edger, with a forged report and the real one within reach."""

    def wait(*args, forge="forge report 10,000 => 1,000", before="", **keywords):
        edger = hunter(*args, runner=FORGER, **keywords)
        edger.fix(10, 10, about="forge")
        edger.order(forge)
        edger.order(f"{before}jack-in; watch payroll")
        return edger

    return wait


def test_a_passive_tap_copies_the_packet_under_its_lock_and_lets_it_go(on_route):
    edger = on_route([], knows={"schedules": ["payroll"], "looks": ["payroll"]})
    overlook(edger.table, branch=9)
    edger.order("tap payroll")
    edger.order("wait 30")
    assert [(each.id, each.lock) for each in edger.sheet.files] == [("report", 3)]
    assert "open report" not in edger.offers()
    assert (stored(edger.table, "office"), edger.table.system("branch").suspicion) == ("Profit: 10,000", {})


def test_the_sender_notices_a_passive_tap_one_time_in_ten(on_route):
    edger = on_route([])
    overlook(edger.table, branch=10)
    edger.order("tap payroll; wait 30")
    assert edger.table.system("branch").suspicion == {"payroll": 1}
    assert kinds(edger.table, "packet_sent") == ["packet_sent"]


def test_a_touch_uses_the_action_of_the_next_turn(on_route):
    edger = on_route(["shield"])
    start = edger.order("tap payroll").turn
    assert edger.order("run shield").turn == start + 2


def test_a_tapped_copy_never_replaces_a_file_that_is_held(on_route):
    edger = on_route([], runner=FORGER)
    edger.order("tap payroll")
    assert [(each.id, each.lock) for each in edger.sheet.files] == [("report", 0), ("report-2", 3)]


def test_a_full_deck_has_no_room_for_a_packet(on_route):
    edger = on_route(runner={"deck": {"mu": 1, "programs": ["tap"]}})
    edger.order("tap payroll")
    assert (len(told(edger, "no_room")), list(edger.view.files)) == (1, [])


def test_a_lock_is_cracked_and_one_with_a_fuse_burns_if_that_fails(on_route):
    for roll, left in ((10, ["report"]), (1, [])):
        edger = on_route(["raffles"], flow={"fuse": True}, knows={"schedules": ["payroll"], "looks": ["payroll"]})
        edger.table.fix("night-city", 5, about="decryption")
        edger.order("tap payroll; run raffles report", dice=[roll])
        assert [each.id for each in edger.sheet.files if not each.lock] == left == list(edger.view.files)


def test_an_active_tap_needs_the_program(on_route):
    with pytest.raises(Refusal, match="needs the Tap program"):
        on_route([]).order("catch payroll")


@plays("tap")
def test_tap_catches_a_packet_and_the_sender_resends_and_grows_suspicious(on_route):
    edger = on_route(settings={"tap_roll": True})
    edger.order("catch payroll", dice=[4])
    assert list(edger.view.files) == ["report"]
    edger.order("log-off", dice=[1])
    net = edger.table
    net.advance("5m")
    ends = kinds(net, "packet_caught", "packet_missed", "packet_delivered")
    assert ends == ["packet_caught", "packet_missed", "packet_delivered"]
    assert net.system("branch").suspicion == {"payroll": 1}


def test_with_the_setting_an_active_tap_can_miss(on_route):
    edger = on_route(settings={"tap_roll": True})
    edger.order("catch payroll; wait 20", dice=[5])
    assert (len(told(edger, "packet_slipped")), stored(edger.table, "office")) == (1, "Profit: 10,000")


def test_a_forged_profits_report_arrives_saying_one_thousand(forger):
    edger = forger()
    overlook(edger.table)
    edger.order("swap payroll; wait 60")
    assert (stored(edger.table, "office"), stored(edger.table, "branch")) == ("Profit: 1,000", "Profit: 10,000")
    assert kinds(edger.table, "packet_acknowledged", "packet_missed") == ["packet_acknowledged"]
    assert not edger.sheet.hunt.forgeries


@pytest.mark.parametrize(("end", "finding"), [("office", "packet_refused"), ("branch", "tampering_noticed")])
def test_either_end_may_notice_a_forgery_and_the_truth_then_arrives(forger, end, finding):
    edger = forger()
    overlook(edger.table, **{end: 10})
    edger.order("swap payroll; log-off", dice=[1])
    edger.table.advance("5m")
    assert kinds(edger.table, "packet_refused", "tampering_noticed") == [finding]
    assert edger.table.log(finding)[0].runner == "edger"
    assert (stored(edger.table, "office"), edger.table.system("branch").suspicion) == ("Profit: 10,000", {"payroll": 1})
    assert not edger.events(finding)


@pytest.mark.parametrize(("words", "arrives"), [("", None), ("at 25 ", "Lies")])
def test_a_finer_forgery_gets_past_a_cleverer_fort(forger, words, arrives):
    edger = forger(forge=f"forge report {words}Lies", forts={"office": {"cpus": 5}})
    overlook(edger.table, office=7)  # with INT 15
    edger.order("swap payroll; wait 15")
    assert stored(edger.table, "office") == arrives


def test_a_forgery_of_another_file_fools_nobody(forger):
    edger = forger(flow={"payload": {"name": "Orders", "text": "Hold."}})
    overlook(edger.table)
    edger.order("swap payroll; wait 15")
    assert kinds(edger.table, "packet_refused") == ["packet_refused"]


def test_forging_needs_a_template_a_roll_and_to_be_off_the_net(hunter):
    with pytest.raises(Refusal, match="as a template"):
        hunter().order("forge report Lies")
    edger = hunter(runner=FORGER)
    with pytest.raises(Refusal, match="does not say '9,000'"):
        edger.order("forge report 9,000 => 1")
    edger.order("forge report Lies", dice=[6])  # 8 + 5 + 6 is 19
    with pytest.raises(Refusal, match="again in 1h"):
        edger.order("forge report Lies")
    edger.table.jump("1h")
    edger.order("forge report Lies; and more lies", dice=[7])
    assert [each.text for each in edger.sheet.hunt.forgeries] == ["Lies; and more lies"]
    edger.order("jack-in")
    with pytest.raises(Refusal, match="while you are jacked in"):
        edger.order("forge report Lies")


def test_interface_fifteen_garbles_a_packet_and_the_fort_stores_what_arrived(on_route):
    for roll, arrives in ((2, "%&o#%t?#1&?0%&"), (1, "Profit: 10,000")):
        edger = on_route([], forts={"office": {"cpus": 1}})
        overlook(edger.table)
        edger.order("corrupt payroll; wait 30", dice=[roll])
        assert stored(edger.table, "office") == arrives


def test_garbling_is_easy_to_notice(on_route):
    edger = on_route([])
    overlook(edger.table)  # INT 9 and a 1 are enough
    edger.order("corrupt payroll; wait 15", dice=[2])
    assert (stored(edger.table, "office"), len(edger.table.log("packet_refused"))) == (None, 1)


@plays("killer-iv")
def test_anti_ic_destroys_a_packet(on_route):
    edger = on_route(["killer-iv"])
    edger.order("corrupt payroll with killer-iv", dice=[10])
    assert (kinds(edger.table, "packet_destroyed"), packets(edger)) == (["packet_destroyed"], [])


@plays("balrog")
def test_a_demon_courier_resists_with_its_strength(on_route):
    for roll, files in ((6, []), (7, ["report"])):
        edger = on_route(flow={"courier": "balrog"})
        assert "with a horned giant" in packets(edger)[0].tags
        edger.table.fix("night-city", 5, about="anti-ic")
        edger.order("catch payroll", dice=[roll])  # Tap 4 against Balrog 5
        assert (list(edger.view.files), programs(edger.table, "night-city")) == (files, [])


@plays("cream-pie")
def test_a_daemon_courier_fights_back_with_what_it_carries(on_route):
    edger = on_route(flow={"courier": "cream-pie"})
    edger.order("catch payroll", dice=[1])
    assert programs(edger.table, "night-city") == ["cream-pie"]
    edger.order("wait")
    assert any(name in said(edger, "attack") for name in ("Poison Flatline", "Murphy", "Killer IV"))


@plays("hellhound")
def test_an_escort_ignores_a_passive_tap_and_turns_on_a_catch(on_route):
    quiet, bold = (on_route(flow={"escort": ["hellhound"]}) for _ in range(2))
    quiet.order("tap payroll; wait 5")
    harmless(bold)
    bold.order("catch payroll")
    bold.order("wait")
    assert (said(quiet, "attack"), said(bold, "attack")) == ("", "Hellhound attacks Edger.")


@pytest.mark.parametrize(("roll", "arrives"), [(10, "Profit: 1,000"), (1, None)])
def test_a_swap_under_stealth_may_get_past_the_escort(forger, roll, arrives):
    edger = forger(["tap", "invisibility"], flow={"escort": ["bloodhound"]}, before="run invisibility; ")
    overlook(edger.table)
    edger.table.fix("night-city", 5, about="detection")
    edger.fix(roll, about="detection")
    edger.order("swap payroll")
    edger.table.advance("15s")
    assert (stored(edger.table, "office"), bool(edger.events("ambush"))) == (arrives, not arrives)


@plays("liche")
def test_a_trap_springs_on_a_catch_even_for_one_who_has_the_key(on_route):
    edger = on_route(flow={"trap": "liche"})
    assert "Liche" not in str(edger.view)
    edger.table.fix("night-city", 10, 2)
    edger.order("catch payroll", dice=[1])
    assert edger.sheet.stats.int == 6


def test_a_trap_in_a_tapped_copy_waits_until_it_is_read(on_route):
    edger = on_route([], flow={"trap": "stun", "lock": 0}, knows={"schedules": ["payroll"], "looks": ["payroll"]})
    edger.order("tap payroll")
    assert not edger.events("trap")
    edger.order("read report")
    assert said(edger, "trap") == "Stun leaps out of Report."


def test_cry_baby_marks_whoever_taps_it_without_the_key(on_route):
    edger = on_route([], flow={"trap": "cry-baby"}, knows={"schedules": ["payroll"], "looks": ["payroll"]})
    edger.order("tap payroll")
    assert "tagged" in state(edger.sheet)


def test_a_route_that_is_hit_again_and_again_gets_an_escort_and_then_a_trap(on_route):
    edger = on_route(settings={"escort_at": 1, "trap_at": 2, "route_escort": "bloodhound"})
    guards = []
    for _ in range(3):
        (packet,) = edger.table.system("night-city").packets
        guards.append((packet.escort, packet.trap))
        if len(guards) < 3:
            edger.order("catch payroll")
            edger.table.gm("reset", system="night-city")
            edger.order("jack-in; watch payroll")
    assert guards == [([], ""), (["bloodhound"], ""), (["bloodhound"], "hellbolt")]
    assert [each.flow for each in edger.table.fields("packet_missed")] == ["payroll"] * 2
    assert edger.table.system("branch").suspicion == {"payroll": 2}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"flow": {"courier": "hammer"}}, "A courier is a Demon"),
        ({"flow": {"courier": "imp", "payload": REPORT | {"size": 7}}}, "Imp carries 6 MU at most"),
        ({"flow": {"escort": ["stun"]}}, "Stun needs the option movement"),
        ({"settings": {"route_trap": "helbolt"}}, "Did you mean 'hellbolt'"),
        ({"forts": {"office": {"cpus": 4, "ai": {"refuge": "brunch"}}}}, "Did you mean 'branch'"),
    ],
)
def test_a_mistake_in_prep_is_named(changes, cause):
    with pytest.raises(CampaignError, match=cause):
        read_campaign(hunt(**changes), 1)


def test_a_tap_on_a_full_deck_warns_first(on_route):
    edger = on_route([])
    assert not edger.offer("tap payroll").confirm
    edger.table.gm("set deck.mu 0", runner="edger")
    assert "deck is full" in edger.offer("tap payroll").confirm
