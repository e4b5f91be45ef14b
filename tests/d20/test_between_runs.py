"""The workshop, the hunt and the importer of cp2020, with a d20 character."""

import pytest

from netd.campaign.load import load
from tests.cp2020.arena import held, labels, rolled
from tests.cp2020.hunt.nets import REPORT, hunt, stored
from tests.d20.conftest import EDGER
from tests.importing import files


@pytest.fixture
def hunter(open_net):
    return lambda *args, runner=None, **keywords: open_net(
        hunt(*args, runner=EDGER | (runner or {}), rules="d20", **keywords)
    ).player("edger")


def test_a_program_is_written_with_computer_against_its_difficulty(at_home):
    edger = at_home()
    edger.order("draft intrusion; set strength 4; set name Pick")
    assert edger.offer("write").odds == pytest.approx(9 / 20)  # difficulty 20
    edger.order("write")
    edger.fix(11, 12, about="write")
    edger.table.jump("30d")
    assert [each.roll.success for each in edger.events("roll") if "write" in each.text] == [False, True]
    edger.order("load pick")
    assert "pick" in held(edger)


@pytest.mark.parametrize(("die", "copies"), [(13, False), (14, True)])
def test_clone_is_a_utility_like_any_other_and_at_home_the_deck_runs_it(at_home, die, copies):
    edger = at_home(["clone-utility"], runner={"library": ["stun"]})
    edger.order("run clone-utility stun", dice=[die])  # + 3, against 10 + 7
    edger.table.jump("1h")
    assert ("stun-2" in held(edger)) == copies


@pytest.mark.parametrize(("die", "told"), [(8, "trace_failed"), (9, "trace_line")])
def test_a_trace_from_the_menu_need_only_meet_the_dc(hunter, die, told):
    edger = hunter(runner={"home": "rio"})
    edger.order("jack-in; watch payroll")
    edger.order("trace payroll; wait 20", dice=[die])  # + 8, against 10 + 2 + 3 + 2
    assert [each.kind for each in edger.events("trace_line", "trace_failed")] == [told]


def test_a_packet_is_forged_and_swapped(hunter):
    edger = hunter(runner={"files": [REPORT]})
    net = edger.table
    edger.order("forge report 10,000 => 1,000", dice=[12])  # + 8, against 20
    edger.order("jack-in; watch payroll")
    for end in ("office", "branch"):
        net.fix(end, 10, about="notices")
    edger.order("swap payroll; wait 60", dice=[20])
    assert stored(net, "office") == "Profit: 1,000"
    assert "d10" not in labels(net)


def test_a_program_that_is_sent_out_takes_its_masters_computer(hunter):
    edger = hunter(["hellhound"], runners={"rook": {"home": "night-city"}})
    rook = edger.table.player("rook")
    rook.order("jack-in")
    edger.order("jack-in")
    rook.order("wait")
    edger.order("sic hellhound rook")
    for seat in (rook, edger, rook):
        seat.order("wait")
    assert rolled(rook, {"INT": 8, "STR": 6})


def test_an_imported_cp2020_character_is_converted(tmp_path):
    folder = files.campaign(tmp_path, "rules: d20\nldls: {night-city: {}}\n")
    report = files.run(folder, files.actor())
    moth = load(folder).sheets["moth"]
    assert (moth.stats.int, moth.stats.dex, moth.hit_points, moth.skills.computer) == (18, 16, 8, 6)
    assert "doubled" in files.said(report, "changed")
