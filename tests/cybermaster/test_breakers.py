"""Each icebreaker, against ICE."""

from tests.cybermaster.runs import begin, cost, plays, safe, suffer

# One of each kind: power 6 with 2 subroutines, power 7 with 4, and power 6 with 5.
THREE_KINDS = {
    "data_forts": {"gated": {"ice": ["haunting-inquisition"]}, "walled": {"ice": ["toughonium-wall"]}, "safe": {}}
}


def before_three_kinds(open_net, entry):
    net, guy = begin(open_net, node=THREE_KINDS, guy={"loaded": [entry]})
    net.gm("rez inside colonel-failure", system="node")
    return net, guy, [line.split()[1] for line in guy.offers() if line.startswith("break")]


def breaks(open_net, entry, target, points, seconds):
    _, guy, targets = before_three_kinds(open_net, entry)
    guy.table.gm(f"take {guy.table.site('node').ice[-1].id}", system="node")
    assert targets == [target]
    assert cost(guy, f"break {target} with {entry}") == (points, seconds)
    assert (len(guy.events("ice_broken")), guy.events("roll")) == (1, [])


@plays(raffles=6, wizards_book=6, tinweasel=12, cyfermaster=11, skeleton_passkeys=12, codecracker=14, dupre=22)
def test_gate_breaker(open_net, entry, points):
    breaks(open_net, entry, "gated", points, 60)


@plays(
    japanese_water_torture=(5, 70),
    bulldozer=(10, 35),
    dwarf=(8, 70),
    boring_bit=(12, 70),
    worm=(14, 70),
    wrecking_ball=(12, 35),
    ramming_piston=(16, 35),
    corrosion=(18, 70),
    hammer=(14, 35),
    piledriver=(25, 35),
    jackhammer=(18, 35),
    grub=(29, 70),
)
def test_wall_breaker(open_net, entry, points, seconds):
    breaks(open_net, entry, "walled", points, seconds)


@plays(
    black_dahlia=(12, 60),
    snowball=(9, 60),
    redecorator=(9, 30),
    forwards_legacy=(11, 60),
    black_widow=(17, 60),
    codeslinger=(15, 60),
    loony_goon=(17, 60),
    shaka=(18, 60),
    big_frackin_gun=(30, 30),
    raptor=(25, 60),
    wild_card=(33, 60),
)
def test_sentry_breaker(open_net, entry, points, seconds):
    breaks(open_net, entry, "colonel-failure", points, seconds)


@plays(morphing_tool=(16, 60), fubar=(11, 30), blink=(29, 60), krash=(44, 60), dropp=(2, 60))
def test_breaks_anything(open_net, entry, points, seconds):
    _, guy, targets = before_three_kinds(open_net, entry)
    assert targets == ["gated", "walled", "colonel-failure"]
    assert cost(guy, f"break colonel-failure with {entry}") == (points, seconds)
    assert (len(guy.events("ice_broken")), guy.jacked_in) == (1, entry != "dropp")


@plays(dogcatcher=("mastiff", 6), replicator=("hunter", 3), flak=("neural-blade", 8), reflector=("bolter-cluster", 0))
def test_breaks_only_its_prey(open_net, entry, prey, points):
    net, guy = begin(open_net, guy={"loaded": [entry, "smarteye"]})
    for ice in (prey, "triggerman"):
        net.gm(f"rez inside {ice}", system="node")
        net.gm(f"take {net.site('node').ice[-1].id}", system="node")
    guy.order("wait")
    assert [line for line in guy.offers() if line.startswith("break")] == [f"break {prey} with {entry}"]
    assert cost(guy, f"break {prey} with {entry}")[0] == points


@plays("dogcatcher")
def test_knows_every_hound(open_net, entry):
    hounds = "canis-minor canis-major fang fang-2-0 fetch-4-0-1 rex chihuahua dog-pile hunting-pack mastiff cerberus"
    net, guy = begin(open_net, node=safe(inside=[*hounds.split(), "coyote", "hunter"]), guy={"loaded": [entry]})
    for ice in ("dog-pile", "mastiff", "cerberus"):  # which would see him on any roll
        net.gm(f"take {ice}", system="node")
    net.fix("node", *[1] * 12, about="perception")
    guy.order("go safe")
    assert [line.split()[1] for line in guy.offers() if line.startswith("break")] == hounds.split()


@plays(replicator=("jack-attack", "trace"), flak=("darc-knight", "net"), reflector=("data-darts", "hellbolt"))
def test_jams_one_subroutine_of_two(open_net, entry, ice, jammed):
    net, guy = begin(open_net, guy={"loaded": [entry], "hardware": ["eurocorpse-spin-chip"]})
    suffer(net, ice)
    assert [each.subroutine for each in net.fields("jammed")] == [jammed]
    assert len(guy.events("stunned", "prevented", "wounded")) == 1
