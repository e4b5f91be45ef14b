"""Each program that looks ahead, or that a runner uses."""

from tests.cybermaster.runs import begin, carrying, cost, parts, plays, rolls, safe, suffer, texts
from tests.looking import row, things

GUARDED = safe(ice=["keeper", "data-wall"], inside=["banpei"], upgrades=["booby-trap"])


@plays(
    seeya=("use seeya safe", ["Plans", "Memo"]),
    smarteye=("wait", ["Keeper"]),
    mouse=("wait", ["Booby Trap"]),
    false_echo=("use false-echo safe", ["Keeper", "Data Wall", "Banpei"]),
)
def test_shows(open_net, entry, order, shown):
    _, guy = begin(open_net, node=GUARDED, guy=carrying(entry))
    guy.order(order)
    assert [thing.name for thing in things(guy).values() if thing.name not in ("Guy", "a code gate")] == shown
    assert not guy.events("roll")


@plays("netspace-inverter")
def test_inverts(open_net, entry):
    _, guy = begin(open_net, node=GUARDED, guy=carrying(entry))
    guy.order(f"use {entry} safe")
    assert things(guy)["safe-ice"].name == "a wall"


@plays("scatter-shot")
def test_destroys_upgrades(open_net, entry):
    _, guy = begin(open_net, node=safe(upgrades=["booby-trap"]), guy=carrying(entry))
    guy.order(f"use {entry} safe; go safe")
    assert (guy.sheet.run.place, guy.events("trap")) == ("safe", [])


@plays("speedtrap")
def test_jacks_out_in_time(open_net, entry):
    _, guy = begin(open_net, "safe", node=safe(upgrades=["booby-trap"]), guy=carrying(entry))
    guy.answer("jack-out")
    assert (guy.jacked_in, guy.events("trap")) == (False, [])


@plays(disintegrator=(2, False), startup_immolator=(15, True))
def test_destroys_ice_for_good(open_net, entry, points, stays):
    net, guy = begin(open_net, node=safe(ice=["keeper"]), guy=carrying(entry))
    guy.order("scan", dice=[100])
    assert cost(guy, f"use {entry} safe")[0] == points
    assert (net.site("node").ice, guy.jacked_in) == ([], stays)


@plays("clown")
def test_weakens_ice(open_net, entry):
    net, guy = begin(open_net, node=safe(ice=["keeper"]), guy=carrying(entry))
    assert cost(guy, "fight safe", dice=[100])[0] == 3
    assert parts(rolls(net, "break Keeper")[0])["power"] == -30


@plays("rabbit")
def test_weakens_traces(open_net, entry):
    net, _ = begin(open_net, guy=carrying(entry))
    suffer(net, "asp")
    assert parts(rolls(net, "Asp's trace:")[0])["trace power"] == 30


@plays("lockjaw")
def test_sharpens_one_breaker(open_net, entry):
    _, guy = begin(open_net, node=safe(ice=["keeper"]), guy=carrying(entry, "dupre", "krash"))
    guy.order("use lockjaw dupre")
    assert "use lockjaw krash" not in guy.offers()
    assert cost(guy, "break safe with dupre")[0] == 2 * 3 + 2


@plays("newsgroup-filter")
def test_finds_run_points(open_net, entry):
    _, guy = begin(open_net, guy=carrying(entry) | {"computer_tech": 30})
    guy.order(f"use {entry}", dice=[70])
    assert (row(guy, "RUN points"), f"use {entry}" in guy.offers()) == ("99/100", False)


@plays("mystery-box")
def test_becomes_another_program(open_net, entry):
    net, guy = begin(open_net, guy={"programs": [entry]})
    net.fix("node", 1)
    guy.order(f"load {entry}")
    assert guy.sheet.loaded == guy.sheet.programs == ["raffles"]


@plays("poltergeist")
def test_trashes_the_node(open_net, entry):
    net, guy = begin(open_net, "safe", node={"gate": ["keeper"], "wall": ["fire-wall"]}, guy=carrying(entry))
    guy.order(f"use {entry}")
    assert (net.site("node").files, net.site("node").ice, len(net.log("node_destroyed"))) == ([], [], 1)


AREA = {
    "shop": {"city": "home", "difficulty": 2, "gate": ["quandary"], "data_forts": {"till": {"hidden": True}}},
    "den": {"city": "home", "hidden": True, "wall": ["snowbank"], "trash": [{"name": "Hidden Scrap"}]},
    "abroad": {"city": "far", "wall": ["datacomb"], "trash": [{"name": "Far Scrap"}]},
}


@plays("i-spy")
def test_exposes_nodes_or_ice_once(open_net, entry):
    net, guy = begin(open_net, "area", forts=AREA, guy=carrying(entry))
    guy.order("use i-spy nodes")
    assert ("enter den" in guy.offers(), guy.sheet.programs) == (True, [])
    net.gm("give program i-spy", runner="guy")
    guy.order("load i-spy; use i-spy ice")
    report = texts(guy.events("report"))
    assert [ice in report for ice in ("Quandary", "Snowbank", "Datacomb")] == [True, True, False]


@plays("r-d-protocol-files")
def test_sizes_up_the_nodes(open_net, entry):
    _, guy = begin(open_net, "area", forts=AREA, guy=carrying(entry))
    guy.order(f"use {entry}")
    assert sorted(each.text[:18] for each in guy.events("report")) == ["Node: difficulty 0", "Shop: difficulty 2"]


@plays("expert-schedule-analyzer")
def test_finds_the_areas_forts(open_net, entry):
    _, guy = begin(open_net, forts=AREA, guy=carrying(entry))
    assert f"use {entry}" not in guy.offers()
    guy.order(f"go safe; use {entry}")
    assert sorted(each.text for each in guy.events("report")) == ["Node: Safe.", "Shop: Till."]


@plays("shredder-uplink-protocol")
def test_salvages_recent_trash(open_net, entry):
    net, guy = begin(open_net, "safe", forts=AREA, guy=carrying(entry))
    guy.order("erase memo; jack out")
    net.jump("8d")
    guy.order(f"jack in node; go safe; erase plans; leave; use {entry}")
    assert list(guy.view.files) == ["plans"]
    assert [event.data["source"] for event in net.log("file_copied")] == ["node"]
