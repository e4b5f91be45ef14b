"""Each piece of ICE, upgrade and operation, played against a runner."""

from tests.cybermaster.runs import begin, cost, parts, plays, rolls, safe, suffer, texts
from tests.looking import row, things

# What the runner is told when each subroutine lands.
FELT = {
    "net": "RUN point",
    "hellbolt": "hellbolt: d12",
    "meat": "hit point",
    "brain": "Reasoning to",
    "trash-program": "trashes",
    "trash-hardware": "burns out",
    "end-run": "loses 20 RUN points",
    "trace": "has the scent",
    "stun": "stunned",
    "knockout": "out cold",
    "nightmare": "dreams",
    "dream": "only a dream",
}


def strikes(open_net, entry, place, handle, kind, power, subroutines):
    """Guy fails against it, and every subroutine lands."""
    net, guy = begin(open_net, guy={"loaded": ["worm", "grub"], "skills": {"walls": 1, "gates": 2, "combat": 3}})
    net.gm(f"rez {place} {entry}", system="node")
    net.fix("node", *[50] * 12)
    guy.order(f"fight {handle}", dice=[1, 1, 1])
    attempt = rolls(net, "Guy: break")[0]
    skill = {"wall": "ICE Walls", "code gate": "ICE Code Gates"}.get(kind, "ICE Combat")
    assert (skill in parts(attempt), parts(attempt).get("power", 0)) == (True, -10 * power)
    first_round = [each for each in guy.events() if each.turn == attempt.turn]
    fired = [each.text.split(" subroutine:")[0].split()[-1] for each in first_round if " subroutine:" in each.text]
    assert fired == subroutines.split()
    assert [each for each in fired if FELT[each] not in texts(first_round)] == []
    assert kind in net.inspect("node").scene.things[-1].tags


@plays(
    toughonium_wall=(7, "net net stun end-run"),
    rock_is_strong=(5, "end-run"),
    caryatid=(5, "stun"),
    fire_wall=(4, "net"),
    datacomb=(4, "trash-program"),
    sandstorm=(4, "net"),
    galatea=(4, "end-run"),
    razor_wire=(3, "net meat"),
    crystal_wall=(3, "end-run"),
    walking_wall=(3, "stun"),
    mobile_barricade=(3, "net end-run"),
    wall_of_static=(2, "net"),
    data_wall_2_0=(1, "end-run"),
    data_wall=(0, "end-run"),
    snowbank=(0, "stun"),
    scaffolding=(0, "net"),
)
def test_wall(open_net, entry, power, subroutines):
    strikes(open_net, entry, "before safe", "safe", "wall", power, subroutines)


@plays(
    haunting_inquisition=(6, "nightmare end-run"),
    ball_and_chain=(5, "stun"),
    mazer=(5, "end-run"),
    sphinx_2006=(5, "net"),
    twisty_passages=(4, "stun"),
    gatekeeper=(4, "end-run"),
    tumblers=(4, "trash-program"),
    keeper=(4, "end-run"),
    riddler=(4, "net"),
    scramble=(3, "trash-program"),
    cortical_scanner=(3, "net stun end-run"),
    quandary=(2, "end-run"),
    endless_corridor=(2, "stun net"),
    sleeper=(1, "stun"),
    misleading_access_menus=(1, "net"),
    filter=(0, "net"),
)
def test_gate(open_net, entry, power, subroutines):
    strikes(open_net, entry, "before safe", "safe", "code gate", power, subroutines)


@plays(
    colonel_failure=(6, "trash-program trash-program trash-hardware hellbolt end-run"),
    sumo_2008=(5, "end-run"),
    hunter=(5, "trace"),
    data_naga=(5, "trash-program end-run"),
    data_raven=(5, "trace"),
    canis_minor=(5, "net"),
    fang_2_0=(5, "trace"),
    pocket_virtual_reality=(4, "dream trace"),
    bolter_cluster=(4, "hellbolt stun"),
    fang=(4, "trace"),
    asp=(4, "trace"),
    canis_major=(4, "meat"),
    fragmentation_storm=(4, "trace"),
    sentinels_prime=(4, "trash-hardware end-run"),
    lesser_arcana=(4, "trash-program"),
    virizz=(4, "trash-hardware"),
    tko_2_0=(4, "knockout"),
    neural_blade=(4, "net meat"),
    data_darts=(3, "hellbolt net"),
    fetch_4_0_1=(3, "trace"),
    viral_15=(3, "trash-program trash-program"),
    rex=(3, "trace"),
    triggerman=(3, "trash-program end-run"),
    coyote=(3, "trash-program"),
    pi_in_the_face=(3, "stun"),
    shock_r=(3, "meat"),
    credit_blocks=(3, "net"),
    jack_attack=(3, "stun trace"),
    darc_knight=(2, "trash-program net"),
    bug_zapper=(2, "net net"),
    ice_pick_willie=(1, "trash-program meat"),
    banpei=(0, "trash-program end-run"),
    dog_pile=(0, "net stun"),
    washed_up_solo_construct=(0, "meat"),
    marionette=(0, "trash-program stun"),
    chihuahua=(0, "trace"),
)
def test_sentry(open_net, entry, power, subroutines):
    strikes(open_net, entry, "inside", entry, "sentry", power, subroutines)


@plays(
    cinderella=(6, "trace"),
    liche=(6, "brain brain brain end-run"),
    homewrecker=(5, "trace"),
    mastiff=(5, "trace brain brain net end-run"),
    cerberus=(5, "trace hellbolt net"),
    code_corpse=(5, "brain brain end-run"),
    zombie=(4, "brain brain net"),
    cortical_scrub=(3, "brain end-run"),
    brain_wash=(2, "brain"),
    death_yo_yo=(2, "brain stun"),
    mastermind=(0, "brain end-run"),
)
def test_black_ice(open_net, entry, power, subroutines):
    strikes(open_net, entry, "inside", entry, "black sentry", power, subroutines)


def facing(open_net, entry, barrier, **prep):
    """Guy, inside a node, before this one ICE; and what orders call it."""
    net, guy = begin(open_net, **prep)
    net.gm(f"rez {'before safe' if barrier else 'inside'} {entry}", system="node")
    return net, guy, "safe" if barrier else entry


@plays(
    caryatid=(True, "worm"),
    galatea=(True, "worm"),
    sphinx_2006=(True, "raffles"),
    sumo_2008=(False, "shaka"),
    lesser_arcana=(False, "shaka"),
    credit_blocks=(False, "shaka"),
)
def test_morphs(open_net, entry, barrier, breaker):
    _, guy, handle = facing(open_net, entry, barrier, guy={"loaded": ["worm", "raffles", "shaka"]})
    guy.order(f"break {handle} with {breaker}")
    (other,) = [line for line in guy.offers() if line.startswith("break")]
    assert breaker not in other
    guy.order(other)
    assert [each.kind for each in guy.events("morphed", "ice_broken")] == ["morphed", "ice_broken"]


@plays(sandstorm=(True, 1), gatekeeper=(True, 1), riddler=(True, 1), food_fight=(False, 3))
def test_grows(open_net, entry, barrier, at_first):
    net, guy, handle = facing(open_net, entry, barrier)
    net.fix("node", 3, about="'s subroutines")
    net.fix("node", *[1] * 7, about="subroutine")
    guy.order(f"fight {handle}", dice=[30, 30, 100])
    assert len(rolls(net, "subroutine:")) == at_first + at_first + 1


@plays("walking-wall", "mobile-barricade")
def test_walks(open_net, entry):
    _, guy = begin(open_net, "outside", node={"gate": ["filter"], "wall": ["snowbank", entry]})
    guy.order("fight gate", dice=[100])
    assert things(guy)["gate-ice"].name == "a wall"
    assert "go inside" not in guy.offers()


@plays(
    hunting_pack=("power 4", ["trace"] * 2),
    minotaur=("power 4", ["net"] * 3),
    dog_pile=("power 5", ["net", "stun"]),
    mastermind=("power 5", ["brain", "end-run"]),
)
def test_depends_on_ice(open_net, entry, power, subroutines):
    others = safe(ice=["filter", "filter", "data-wall"], inside=["banpei", "banpei"])
    net, guy, _ = facing(open_net, entry, False, node=others, guy={"skills": {"combat": 1}})
    net.fix("node", *[1] * 5, about="subroutine")
    net.gm(f"take {net.site('node').ice[-1].id}", system="node")
    guy.order("scan", dice=[100])
    assert things(guy)[entry].tags[1:-1] == [power, *subroutines]


@plays(digiconda=["net", "stun"], homing_missile=["trace"])
def test_random_power(open_net, entry, subroutines):
    net, guy, _ = facing(open_net, entry, False)
    net.fix("node", 5, about="power")
    guy.order(f"fight {entry}", dice=[1])
    assert parts(rolls(net, "Guy: break")[0])["power"] == -50
    assert things(guy)[entry].tags[2 : 2 + len(subroutines)] == subroutines


@plays(cinderella="wounded", homewrecker="wounded", fragmentation_storm="program_trashed")
def test_strikes_down_the_line(open_net, entry, kind):
    net, guy = begin(open_net, guy={"loaded": ["worm"]})
    guy.fix(1)
    suffer(net, entry)
    assert net.fields(kind) == []
    guy.order("wait 3")
    assert (guy.sheet.tags, {each.by for each in net.fields(kind)}) == (1, {net.game.world.catalogue[entry].name})
    assert bool(guy.sheet.wounds) == (kind == "wounded")


@plays("misleading-access-menus")
def test_costs_more(open_net, entry):
    _, guy, _ = facing(open_net, entry, True)
    assert cost(guy, "fight safe", dice=[100])[0] == 1 + 3


@plays("haunting-inquisition")
def test_nightmares_halve_recovery(open_net, entry):
    net, guy, _ = facing(open_net, entry, True)
    guy.order("fight safe", dice=[1, 100])
    net.jump("4h")
    assert (guy.sheet.spent, row(guy, "Nightmares")) == (6 + 20 - 2, "6d 20h")


@plays(tko_2_0=40, pi_in_the_face=20)
def test_takes_rounds_away(open_net, entry, seconds):
    net, guy, _ = facing(open_net, entry, False)
    net.fix("node", 3, about="knockout:")
    net.fix("node", 100, 3)
    assert cost(guy, f"fight {entry}", dice=[1])[1] == seconds


@plays("pocket-virtual-reality")
def test_traps_in_a_dream(open_net, entry):
    net, guy = begin(open_net)
    again = suffer(net, entry)
    assert ("fight" in guy.offers(), list(things(guy))) == (False, ["guy"])
    guy.order("wait 5")
    guy.order("scan", dice=[60])
    again()
    assert "fight" in guy.offers()


@plays("netwatch-enforcer")
def test_polices_the_area(open_net, entry):
    net, guy = begin(open_net, "bed", guy={"tags": 1}, settings={"netwatch_chance": 50})
    guy.order("jack in")
    assert things(guy)[entry].tags[:4] == ["sentry", "power 4", "trace", "end-run"]
    net.fix("home", 1)
    guy.order("flee", dice=[100])
    assert net.site("home").ice == []


@plays("tripwire")
def test_calls_the_patrols(open_net, entry):
    net, guy = begin(open_net, "bed", node=safe(upgrades=[entry]) | {"patrols": ["banpei"]})
    net.fix("node", 1, 1, 1)
    guy.order("jack in node")
    guy.order("go safe")
    guy.order("wait 5")
    assert [each.kind for each in net.log("alarm", "engaged", "ambushed")][1:] in (["engaged"], ["ambushed"])


@plays("booby-trap")
def test_goes_off(open_net, entry):
    net, guy = begin(open_net, "safe", node=safe(upgrades=[entry]))
    [wound] = net.fields("wounded")
    assert (wound.by, guy.sheet.spent) == ("Booby Trap", wound.damage)


@plays("visitors-book")
def test_traces_with_the_strength_of_its_node(open_net, entry):
    net, _ = begin(open_net, "safe", node=safe(upgrades=[entry]) | {"difficulty": 3})
    assert [parts(each)["trace power"] for each in rolls(net, "trace power")] == [30]


@plays("coprocessor")
def test_adds_power(open_net, entry):
    _, guy = begin(open_net, node=safe(upgrades=[entry], ice=["quandary"]))
    assert cost(guy, "fight safe", dice=[100])[0] == 3


@plays(
    lockdown="ice_restarted", virus_sweep="virus_purged", manhunt="alarm", line_audit="traced", power_surge="wounded"
)
def test_operation(open_net, entry, kind):
    net, guy = begin(open_net, node=safe(ice=["filter"]) | {"operations": [entry]}, guy={"loaded": ["boardwalk"]})
    guy.order("fight safe; plant boardwalk", dice=[100])
    assert net.fields(kind) == []
    net.gm(f"play {entry}", system="node")
    assert (len(net.fields(kind)), net.site("node").operations) == (1, [])
    assert [parts(each)["trace power"] for each in rolls(net, "trace power")] == [30] * (kind == "traced")
    assert guy.sheet.wounds == 0  # a surge costs RUN points
