"""Input at a stated limit is taken, and input past it is refused with the limit in the message."""

from functools import partial

import pytest
import trio

from netd.campaign.document import parse
from netd.campaign.load import load
from netd.core import limits
from netd.core.dice import Dice
from netd.core.squares import read_square, square
from netd.core.times import read_duration
from netwire.v1.play_pb2 import LookRequest
from tests.hosting.callers import SMALL
from tests.table import Refusal, read_campaign


def check(**changes):
    read_campaign(SMALL | changes, 1)


def read_yaml(text):
    parse(text.encode(), "campaign.yaml")


def with_decoys(count):
    flow = {"source": "a", "target": "b", "schedule": {"cron": "0 * * * *"}, "payload": {"name": "Pay"}}
    check(forts={name: {"city": "home"} for name in "ab"}, flows={"pay": flow | {"decoys": count}})


def with_ldls(count):
    check(ldls={name: {"isolated": True} for name in ["home", *(f"city-{each}" for each in range(count - 1))]})


def with_values(count):
    """A list of a hundred values, counting itself, and repeated by aliases until there are that many."""
    hundreds, rest = divmod(count - 101, 100)
    read_yaml(f"[&a [{'1,' * 99}], {'*a,' * hundreds}{'1,' * rest}]")


PREP = {
    "NAME_CHARS": lambda count: check(ldls={"home": {}, "x" * count: {}}),
    "FILE_TEXT_CHARS": lambda count: check(
        runners={"a": {"home": "home", "files": {"name": "A", "text": "x" * count}}}
    ),
    "GRID_SQUARES": lambda count: check(ldls={"home": {"size": count}}),
    "DECOYS": with_decoys,
    "LDLS": with_ldls,
    "PREP_NESTING": lambda count: read_yaml("[" * count + "]" * count),
    "PREP_VALUES": with_values,
    "DICE_COUNT": lambda count: Dice.read(f"{count}d6"),
    "DIE_SIDES": lambda count: Dice.read(f"1d{count}"),
}


@pytest.mark.parametrize("name", PREP)
def test_prep_may_reach_a_limit_but_not_pass_it(name):
    limit = getattr(limits, name)
    PREP[name](limit)
    with pytest.raises(ValueError, match=rf"\b({limit}|{limit:,})\b"):
        PREP[name](limit + 1)


def test_a_file_that_is_too_large_is_not_read(open_campaign):
    folder = open_campaign(SMALL).folder
    with (folder / "campaign.yaml").open("ab") as file:
        file.write(b"#" * (limits.PREP_FILE_BYTES - file.tell()))
    load(folder)
    with (folder / "campaign.yaml").open("ab") as file:
        file.write(b"\0")  # which would be another mistake, if it were read
    with pytest.raises(ValueError, match="larger than 2,000,000 bytes"):
        load(folder)


LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{each + 1}: &a{each + 1} [{f'*a{each},' * 9}]\n" for each in range(25))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LAUGHS, "what its aliases repeat"),  # 9 ** 25 values
        (f"[&a {'x' * 1_000_000}, {'*a,' * 100_000}]", "what its aliases repeat"),  # 100 GB of text
        ("&a [*a]", "No anchor 'a' comes before this"),
        ("[" * 1_000_000, "nest(ed|ing)"),
    ],
    ids=["laughs", "long text", "loop", "depth"],
)
def test_yaml_that_could_never_be_built_is_refused_before_it_is(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_yaml(text)


def test_the_last_square_and_the_longest_time_are_read():
    assert read_square(square(limits.GRID_SQUARES - 1, limits.GRID_SQUARES - 1))
    assert read_duration(str(limits.DURATION_S)) == limits.DURATION_S


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_square, square(limits.GRID_SQUARES, 0), "60 squares a side"),
        (read_duration, str(limits.DURATION_S + 1), "100 years"),
        (read_duration, "9" * 10_000, "100 years"),
        (Dice.read, f"{'9' * 10_000}d6", "not a roll"),
    ],
    ids=["square", "time", "endless time", "endless roll"],
)
def test_a_square_a_roll_and_a_length_of_time_have_bounds(read, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def test_a_drawn_map_has_a_largest_size():
    def draw(width):
        check(rules="cp2020", runners={}, forts={"hall": {"city": "home", "map": f"{'#' * width}\n" * 3}})

    with pytest.raises(ValueError, match="60 squares a side"):
        draw(limits.GRID_SQUARES + 1)


@pytest.fixture
def net(open_net):
    return open_net(SMALL)


@pytest.fixture
def edger(net):
    seat = net.player("edger")
    seat.order("jack in")
    return seat


LONGEST_ORDER = "say " + "x" * (limits.ORDER_CHARS - 4)


def test_the_longest_order_and_the_longest_wait_are_taken(net, edger):
    turn = edger.order(LONGEST_ORDER).turn
    edger.order(f"wait {limits.WAIT_TURNS}")
    assert net.turn == turn + limits.WAIT_TURNS


@pytest.mark.parametrize(
    ("give", "cause"),
    [
        (lambda net, edger: edger.order(LONGEST_ORDER + "x"), "2,000 characters"),
        (lambda net, edger: net.gm(LONGEST_ORDER + "x", system="home"), "2,000 characters"),
        (lambda net, edger: net.run(edger.sdk.order, "wait", dice=[1] * (limits.DICE_COUNT + 1)), "100 dice"),
        (lambda net, edger: edger.order(f"wait {limits.WAIT_TURNS + 1}"), "one day"),
        (lambda net, edger: net.clock(timer_s=limits.WAIT_TURNS + 1), "a day at most"),
        (lambda net, edger: net.advance(str(limits.DURATION_S + 1)), "100 years"),
    ],
)
def test_an_order_past_a_limit_is_refused_and_costs_no_turn(net, edger, give, cause):
    turn = net.turn
    with pytest.raises(Refusal, match=cause):
        give(net, edger)
    assert net.turn == turn


def test_a_runner_can_have_only_so_many_orders_waiting(net, edger, monkeypatch):
    monkeypatch.setattr("netd.keeper.node_service._GIVE_WAY", LookRequest(until=LookRequest.NOW))
    say = partial(net.run, edger.sdk.order, "say hello", until=LookRequest.NOW)
    net.run(net.nursery.start, hold_the_clock, net, over := trio.Event())
    for _ in range(limits.QUEUED_INPUTS):
        say()
    with pytest.raises(Refusal, match="100 orders waiting"):
        say()
    trio.from_thread.run_sync(over.set, trio_token=net.token)
    assert len(edger.events("chat")) == limits.QUEUED_INPUTS


async def hold_the_clock(net, over, task_status):
    """As a backup does."""
    async with net.net.keeper.clock.hold:
        task_status.started()
        await over.wait()


def test_orders_past_a_turns_share_wait_for_the_next(net, edger):
    net.invite("edger", real_dice=True)
    turn = net.turn
    edger.order("wait;" + "dice on; dice off;" * limits.ORDERS_PER_TURN + "wait")
    assert net.turn == turn + 4  # a turn for each wait, and two for the free orders between them


def test_a_line_has_a_longest_length(open_net, monkeypatch):
    monkeypatch.setattr(limits, "LINE_HOPS", 3)
    edger = open_net(SMALL | {"reach": 1, "ldls": {name: {"at": [x, 0]} for x, name in enumerate(["home", *"abc"])}})
    edger = edger.player("edger")
    edger.order("jack in; hop a; hop b")
    with pytest.raises(Refusal, match="not on offer"):
        edger.order("hop c")
    assert edger.order("hop a").at == "a"


def test_a_campaign_has_only_so_many_seats(net, monkeypatch):
    monkeypatch.setattr(limits, "SEATS", 2)
    net.invite("edger")
    with pytest.raises(Refusal, match="2 seats at most"):
        net.invite("vex")
    net.revoke(runner="edger")
    net.invite("vex")
