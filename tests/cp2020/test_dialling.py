"""Getting there and back: scams, bills, NetWatch, traces, orbit, and the rest of the Menu."""

import pytest

from tests.cp2020.arena import fort, held, said, state
from tests.looking import things
from tests.table import Refusal, starter


@pytest.fixture
def online(at_home):
    def jack_in(*args, **keywords):
        edger = at_home(*args, **keywords)
        edger.order("jack-in")
        return edger

    return jack_in


def test_each_ldl_is_scammed_once_the_home_one_included(online):
    edger = online()
    assert edger.offer("ldl havana").odds == pytest.approx(0.81)
    edger.order("ldl havana; ldl rio; log-off", dice=[2, 2, 2, 8])
    assert [event.text.split(": ")[1] for event in edger.events("roll")] == [
        "scam Night City",
        "scam Havana",
        "scam Rio",
        "log off",
    ]
    assert (edger.jacked_in, edger.sheet.bill) == (False, 0)


@pytest.mark.parametrize(
    "faces, bill, wanted, told",
    [
        ([4], 0.6, False, "goes on the bill"),
        ([5], 0, False, "sending people round"),
        ([6, 2, 3], 300, False, "a NetWatch fine"),
        ([6, 3], 0, False, "will patrol Night City"),
        ([6, 5], 0, False, "will patrol Night City"),
        ([6, 6], 0, True, "wanted all over the Net"),
    ],
)
def test_the_table_for_a_failed_scam(online, faces, bill, wanted, told):
    edger = online()
    edger.order("ldl havana", dice=[1, *faces])
    assert (edger.jacked_in, edger.sheet.bill, edger.sheet.wanted) == (False, bill, wanted)
    assert told in said(edger)


def test_netwatch_patrols_for_days_and_meets_runners_there(online):
    edger = online()
    edger.order("ldl havana", dice=[1, 6, 3, 2])
    assert state(edger.table.site("night-city")) == {"patrolled": 3 * 86_400}
    edger.table.fix("night-city", 2, about="comes upon")
    edger.order("jack-in")
    assert "finds nothing amiss" in said(edger)


def test_netwatch_attacks_a_runner_whom_it_wants(at_home):
    edger = at_home(runner={"wanted": True})
    edger.table.fix("night-city", 1, about="comes upon")
    edger.order("jack-in")
    edger.order("wait 5")
    assert "A NetWatch officer's Glue attacks Edger" in said(edger)


def test_a_paid_call_needs_no_roll_and_is_billed_by_spaces_and_turns(online):
    edger = online()
    edger.order("pay havana; pay rio; wait 7; log-off", dice=[1])
    turns = edger.events("jacked_out")[0].turn - edger.events("jacked_in")[0].turn
    assert (len(edger.events("roll")), turns, edger.sheet.bill) == (1, 10, 13.4)  # 0.20 x (3 + 8 spaces x 8 turns)
    edger.order("settle")
    assert (edger.sheet.bill, edger.sheet.money) == (0, 4986.6)


@pytest.mark.parametrize(
    "orders, by_turn, bill",
    [
        ("pay havana; wait 9", True, 6),  # 0.20 x 3 spaces x 10 turns
        ("wait 30; pay havana; wait 9", True, 6),
        ("pay havana; wait 9; pay night-city; wait 20", True, 6),
        ("pay havana; pay night-city; ldl havana; wait 8", True, 6),  # it is still a paid call
        ("pay havana; ldl rio; wait 8", True, 6),  # the rest is scammed
        ("wait 30; pay havana; wait 9", False, 24.6),
        ("pay havana; wait 9; pay night-city", False, 0),
    ],
)
def test_each_turn_is_charged_at_that_turns_distance(at_home, orders, by_turn, bill):
    edger = at_home(settings={"bill_each_turn": by_turn, "advert_every": 0})
    edger.fix(10, about="scam")
    edger.fix(1, about="log off")
    edger.order(f"jack-in; {orders}; log-off")
    assert (edger.jacked_in, edger.sheet.bill) == (False, bill)


def test_a_scam_that_is_billed_costs_each_turn_at_its_own_distance(online):
    edger = online()
    edger.order("wait 20; ldl havana; wait 9; ldl rio", dice=[10, 10, 1, 1])
    assert edger.sheet.bill == 7.6  # 0.20 x (3 spaces x 10 turns + 8 spaces x 1)


def test_the_access_code_costs_thirty_a_month_and_is_cancelled_after_sixty_days_unpaid(at_home):
    edger = at_home()
    edger.table.jump("30d")
    edger.order("jack-in; log-off", dice=[1])
    assert edger.sheet.bill == 30
    edger.table.jump("60d")
    with pytest.raises(Refusal, match="cancelled"):
        edger.order("jack-in")
    assert edger.order("settle; jack-in").jacked_in
    assert edger.sheet.money == 5000 - 1030


def test_a_street_data_term_costs_one_a_minute(at_home):
    edger = at_home(runner={"entries": ["havana"]})
    edger.order("jack-in havana; wait 130; log-off", dice=[1])
    assert edger.sheet.bill == 3


@pytest.mark.parametrize("face, out", [(8, True), (9, False)])
def test_logging_off_needs_eight_or_less(online, face, out):
    assert online().order("log-off", dice=[face]).jacked_in != out


@pytest.mark.parametrize("face, met", [(2, set()), (3, {"ice-h7"}), (4, {"friend"}), (5, {"rival"}), (6, {"netwatch"})])
def test_loitering_brings_an_encounter(online, face, met):
    edger = online(settings={"strays": ["watchdog"]})
    edger.table.fix("night-city", face, about="encounter")
    edger.order("wait 5m")
    assert {*things(edger)} - {"edger", "ldl", "fort"} == met


def test_a_friendly_runner_passes_on_an_address(online):
    edger = online(fort={"hidden": True})
    edger.table.fix("night-city", 4, about="encounter")
    edger.order("wait 5m")
    assert "enter fort" in edger.offers()


def test_netwatch_puts_a_scammed_call_on_the_meter(online):
    edger = online()
    edger.order("ldl havana", dice=[9, 9])
    edger.table.gm("meet netwatch", runner="edger")
    edger.order("log-off", dice=[1])
    assert edger.sheet.bill > 0


@pytest.mark.parametrize(
    "face, outcome, end", [(8, "lost", "night-city"), (9, "found", "night-city"), (1, "lost", "d")]
)
def test_trace_values_of_fifteen_need_a_nine_or_ten_from_a_hellhound(at_home, face, outcome, end):
    values = {"night-city": 1, "b": 2, "c": 3, "d": 3, "e": 4, "f": 2}
    ldls = {name: {"at": [50 + 5 * n, 0], "trace": value} for n, (name, value) in enumerate(values.items())}
    edger = at_home(ldls=ldls, fort={"city": "f"})
    edger.order("jack-in; pay b; pay c; pay d; pay e; pay f; enter fort")
    assert ("Trace value", "15") in [(row.label, row.value) for row in edger.view.sheet[0].rows]
    edger.table.fix("fort", face, about="trace")
    for order in ("spawn hellhound", "ice ice-a2 take", "ice ice-a2 trace edger"):
        edger.table.gm(order, system="fort")
    edger.order("wait 10")
    assert [(event.data["outcome"], event.node) for event in edger.table.log("trace_ended")] == [(outcome, end)]


def test_the_routes_on_offer_differ_in_odds_and_trace(open_net):
    edger = open_net(starter("cp2020")).player("edger")
    edger.order("jack-in; plan london")
    cheapest, safest, hardest = (edger.offer(f"route {word}") for word in ("cheapest", "safest", "hardest"))
    assert len(cheapest.route) <= len(safest.route) < len(hardest.route)
    assert safest.odds >= max(cheapest.odds, hardest.odds)
    assert int(hardest.facts[1].split()[1]) > int(safest.facts[1].split()[1])
    assert edger.order("route hardest", dice=[10] * 10).at == "london"
    assert edger.runner.line == list(hardest.route)

    edger.order("plan luna")
    assert edger.offer("route paid").route[-2:] == ["worldsat", "luna"]
    assert edger.order("route paid").at == "luna"


def test_the_deck_is_loaded_between_runs_and_never_past_its_memory(at_home):
    edger = at_home(runner={"deck": {"programs": ["worm"]}, "library": ["portal", "stealth"]})
    with pytest.raises(Refusal, match="5 MU free"):
        edger.order("load portal")
    edger.order("unload worm; load portal; jack-in")
    assert list(held(edger)) == ["portal"]
    with pytest.raises(Refusal, match="while you are jacked in"):
        edger.order("load stealth")


def test_read_edit_copy_and_erase(in_fort):
    edger = in_fort(["hammer"])
    assert "read ledger" not in edger.offers()
    edger.order("go ledger; copy ledger; edit ledger 10,000 => 1,000")
    edger.order("read ledger; read my ledger; erase ledger; erase program hammer")
    assert [event.text.split()[-1] for event in edger.events("file_read")] == ["1,000", "10,000"]
    assert (fort(edger).files, list(edger.view.files), held(edger)) == ([], ["ledger"], {})


@pytest.mark.parametrize(
    "order, reason",
    [
        ("run raffles", "Raffles needs a closed gate beside you or a locked file at hand"),
        ("run worm", "Worm is in your library"),
        ("run armor", "Armor is de-rezzed"),
        ("run shield", "Shield is up already"),
        ("run killer-ii wall", r"Its targets are: ice-h2 \(A round shield\)"),
        ("run seeyah", "Did you mean 'run seeya'"),
    ],
)
def test_a_program_that_cannot_run_says_why(in_fort, order, reason):
    deck = ["raffles", "shield", "seeya", "killer-ii", {"program": "armor", "derezzed": True}]
    with pytest.raises(Refusal, match=reason):
        in_fort(deck, "shield", up=["shield"], runner={"library": ["worm"]}).order(order)


def test_create_and_delete(in_fort):
    edger = in_fort()
    edger.order("create a tin bird")
    assert things(edger)["object-1"].name == "a tin bird"
    edger.order("delete object-1")
    assert "object-1" not in things(edger)


def test_the_gm_settles_a_remote_in_one_roll(at_home):
    edger = at_home(["open-sesame", "genie"])
    edger.fix(5)
    edger.table.gm("remote door", runner="edger")
    assert [(each.runner, each.remote) for each in edger.table.fields("remote")] == [("edger", "the-door")]


@pytest.mark.parametrize("chases, followed", [(3, ["havana", "rio"]), (1, ["havana"]), (0, [])])
def test_an_officer_gives_chase_to_a_wanted_runner(at_home, chases, followed):
    strangers = {"netwatch": {"name": "An officer"}}
    edger = at_home(runner={"wanted": True}, settings={"patrol_chases": chases, "strangers": strangers})
    for city, face in (("night-city", 1), ("havana", 6), ("rio", 6)):
        edger.table.fix(city, face, about="comes upon")
    edger.order("jack-in")
    edger.order("pay havana")
    edger.order("pay rio")
    assert [each.node for each in edger.table.log("pursued")] == followed
    assert len(edger.table.site("rio").people) == followed.count("rio")


def test_drink_me_gives_no_seizure_through_a_keyboard(in_fort):
    trapped = {"files": [{"name": "Ledger", "trap": "drink-me"}]}
    edger = in_fort(fort=trapped, runner={"deck": {"link": "keyboard"}})
    edger.order("go ledger; read ledger")
    edger.fix(10, about="stun save")
    edger.order("log-off", dice=[1])
    assert (edger.jacked_in, list(state(edger.sheet))) == (False, ["lodged"])
