"""Each piece of hardware, and each program that works by being loaded."""

import pytest

from tests.cybermaster.runs import MEMO, PLANS, begin, carrying, cost, parts, plays, rolls, safe, suffer
from tests.looking import row
from tests.table import Refusal

FILLERS = ["worm", "grub", "dwarf", "hammer", "shaka", "raptor", "dupre", "raffles", "krash"]


@plays(
    standard_deck=4,
    the_deck=5,
    raven_microcyb_owl=5,
    artemis_2020=6,
    raven_microcyb_eagle=5,
    pandoras_deck=6,
    techtronica_utility_suit=5,
    parraline_5750=5,
    pk_6089a=5,
    cortical_cybermodem=6,
    sunburst_cranial_interface=5,
    tycho_mem_chip=7,
    zetatech_mem_chip=6,
    wutech_mem_chip=5,
    succubus=6,
    afreet=6,
    imp=5,
)
def test_room_for_programs(open_net, entry, room):
    _, guy = begin(open_net, "bed", guy=carrying(entry, *FILLERS[: room - 1]) | {"programs": FILLERS})
    guy.order(f"load {FILLERS[room - 1]}")
    with pytest.raises(Refusal, match="full"):
        guy.order(f"load {FILLERS[room]}")


@plays(succubus=1, afreet=3, imp=2)
def test_a_trashed_daemon_takes_its_cargo(open_net, entry, start):
    net, guy = begin(open_net, guy=carrying(entry, *FILLERS[:5]))
    assert guy.sheet.spent == 5 + start
    net.fix("node", 1, about="which program")
    suffer(net, "coyote")
    assert guy.sheet.run.trashed == [entry, FILLERS[4]]


@plays(
    bakdoor=30,
    baedekers_net_map=10,
    signpost=20,
    the_deck=50,
    pandoras_deck=30,
    techtronica_utility_suit=25,
    pk_6089a=15,
)
def test_helps_navigation(open_net, entry, bonus):
    net, guy = begin(open_net, "bed", guy=carrying(entry))
    guy.order("jack in; navigate 1 home", dice=[100, 100])
    assert rolls(net, "plot a route")[0].roll.total == 140 + bonus


@plays(cloak=30, vewy_vewy_quiet=20, invisibility=10, raven_microcyb_owl=20, sunburst_cranial_interface=10)
def test_hides(open_net, entry, stealth):
    net, guy = begin(open_net, node={"sentries": ["banpei"], **safe(ice=["data-wall"])}, guy=carrying(entry, "hammer"))
    assert parts(rolls(net, "Banpei's perception")[0])["stealth"] == -stealth
    assert ("break safe with hammer" in guy.offers()) == (guy.sheet.deck == "standard-deck")


@plays(
    artemis_2020=110,
    raven_microcyb_eagle=100,
    parraline_5750=100,
    cortical_cybermodem=120,
    militech_mram_chip=105,
    mram_chip=100,
)
def test_adds_run_points(open_net, entry, total):
    net, guy = begin(open_net, "bed", guy=carrying(entry))
    net.gm(f"hurt net {total + 1}", runner="guy")
    assert guy.sheet.con_lost == 2


@plays(
    force_shield=(4, True),
    enterprise_shields=(2, True),
    skull_cap=(1, True),
    cortical_stimulators=(1, True),
    shield=(3, False),
    green_knight_surge_buffers=(1, False),
)
def test_prevents_damage(open_net, entry, charges, brain_too):
    net, guy = begin(open_net, guy=carrying(entry))
    again = suffer(net, "zombie")  # brain, brain, net
    for _ in range(charges if not brain_too else 1):
        again()
    stopped = [each.subroutine for each in net.fields("prevented")]
    assert stopped == (["brain", "brain", "net", "brain"] if brain_too else ["net"] * 4)[:charges]
    assert (entry in (*guy.sheet.programs, *guy.sheet.hardware)) == (entry != "skull-cap")


@plays("microtech-trode-set")
def test_stops_all_that_hurts(open_net, entry):
    harmful = {"anti_personnel": ["net", "meat", "brain", "stun", "knockout", "hellbolt"]}
    net, guy = begin(open_net, node=safe(ice=["razor-wire"]), guy=carrying(entry, "dwarf"), settings=harmful)
    assert cost(guy, "break safe with dwarf")[0] == 2 + 2
    for ice in ("zombie", "neural-blade", "bolter-cluster", "tko-2-0", "coyote"):
        suffer(net, ice)
    assert [each.kind for each in guy.events("wounded", "stunned", "program_trashed")] == ["program_trashed"]


@plays("techtronica-utility-suit")
def test_soaks_meat_damage(open_net, entry):
    net, guy = begin(open_net, guy=carrying(entry))
    net.fix("node", 7, about="meat damage")
    suffer(net, "shock-r")
    assert guy.sheet.wounds == 5


@plays("eurocorpse-spin-chip")
def test_saves_one_program(open_net, entry):
    net, guy = begin(open_net, guy=carrying(entry, "worm", "grub"))
    suffer(net, "viral-15")
    assert len(guy.sheet.loaded) == 1


@plays(zz22_speed_chip=(15, 30), corolla_speed_chip=(30, 15))
def test_speeds_breakers(open_net, entry, wall, sentry):
    net, guy = begin(open_net, node=safe(ice=["crystal-wall"]), guy=carrying(entry, "blink"))
    assert cost(guy, "break safe with blink")[1] == wall
    net.gm("rez inside coyote", system="node")
    assert cost(guy, "break coyote with blink")[1] == sentry


@plays(zetatech_software_installer=(10, False), microtech_backup_drive=(20, True))
def test_after_a_trashing(open_net, entry, reload_seconds, restored):
    kit = carrying(entry)
    net, guy = begin(
        open_net, guy=kit | {"loaded": ["worm", "grub", *kit["loaded"]]}, settings={"trashed_is_lost": True}
    )
    net.fix("node", 1, 1, about="which program")
    suffer(net, "viral-15")
    assert cost(guy, "load worm") == (1, reload_seconds)
    net.gm("eject", runner="guy")
    assert ("grub" in guy.sheet.programs) == restored


@plays("lifesaver-nanosurgeons")
def test_speeds_recovery(open_net, entry):
    net, guy = begin(open_net, "bed", guy=carrying(entry) | {"spent": 50})
    net.jump("10h")
    assert guy.sheet.spent == 35


@plays(lucidrine_drip_feed=(180, 3, True), lucidrine_booster_drug=(135, 1, False))
def test_drug(open_net, entry, total, damage, kept):
    net, guy = begin(open_net, "bed", guy=carrying(entry))
    assert row(guy, "RUN points") == "90/90"
    guy.order(f"dose {entry}; jack in")
    assert row(guy, "RUN points") == f"{total}/{total}"
    guy.order("jack out")
    assert (len(rolls(net, "brain damage table")), entry in guy.sheet.hardware, guy.sheet.doses) == (damage, kept, [])


@plays(hq_interface_chip="plans", r_d_interface_chip="memo")
def test_decodes_one_channel(open_net, entry, opened):
    forts = {"safe": {"channel": "management"}, "lab": {"channel": "science"}}
    node = {"data_forts": forts, "files": [PLANS | {"lock": 9}, MEMO | {"lock": 9, "at": "lab"}]}
    _, guy = begin(open_net, "safe", node=node, guy=carrying(entry))
    guy.order("copy plans; go lab; copy memo; jack out")
    assert not [line for line in guy.offers() if line.startswith("decode")]
    guy.order(f"key {entry} acme")
    assert [line for line in guy.offers() if line.startswith("decode")] == [f"decode {opened}"]
    guy.order(f"decode {opened}; read {opened}")
    assert guy.events("file_read")


@plays("record-reconstructor")
def test_rearranges(open_net, entry):
    _, guy = begin(open_net, "safe", node={"data_forts": {"safe": {}, "lab": {"ice": ["mazer"]}}}, guy=carrying(entry))
    guy.order(f"use {entry} lab; go lab")
    assert (guy.sheet.run.place, "go safe" in guy.offers()) == ("lab", False)
    assert f"use {entry} safe" not in guy.offers()
