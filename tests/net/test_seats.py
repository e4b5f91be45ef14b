"""Seats, questions, and who is told what."""

import pytest

import jackin
from netwire import rpcs
from netwire.v1.gm_pb2 import AnswerRequest, GmOrderRequest, RewindRequest
from netwire.v1.play_pb2 import LookRequest, OrderRequest, ReplayRequest
from tests.hosting.callers import key_of
from tests.net.world import world
from tests.table import Refusal


def watch(net, key=None):
    return net.run(net.net.wire.call, net.net.address, rpcs.WATCH, LookRequest(chart=True), key or key_of(net.invite()))


def test_a_resent_order_is_applied_once_even_across_a_restart(net, edger):
    turn, key = net.turn, key_of(net.invite("edger"))
    for _ in range(2):
        net.node("home")
        net.run(net.net.wire.call, "home", rpcs.ORDER, OrderRequest(text="wait", id="mine"), key)
        net.restart()
    assert net.turn == turn + 1


def as_gm(net, rpc, request):
    return net.run(net.net.wire.call, net.net.address, rpc, request, net.net.gm_key)


def test_a_late_copy_of_a_refused_order_is_refused_though_it_could_now_be_obeyed(net, edger):
    def send():
        net.node("home")
        return net.run(net.net.wire.call, "home", rpcs.ORDER, OrderRequest(text="copy ledger", id="mine"), key).refusal

    key = key_of(net.invite("edger"))
    assert (refusal := send())
    net.restart()
    edger.order("go bank")
    turn = net.turn
    assert edger.offer("copy ledger")
    assert (send(), net.turn) == (refusal, turn)


@pytest.mark.parametrize(
    ("rpc", "refused"),
    [
        (rpcs.REWIND, RewindRequest(turns=2, id="mine")),
        (rpcs.ANSWER, AnswerRequest(text="yes", id="mine")),
        (rpcs.GM_ORDER, GmOrderRequest(runner="latecomer", text="set health 1", id="mine")),
    ],
)
def test_a_late_copy_of_the_gms_refused_request_is_refused_too(net, edger, rpc, refused):
    with pytest.raises(Refusal) as first:
        as_gm(net, rpc, refused)
    net.restart()
    campaign = world()
    net.apply(world(runners=campaign["runners"] | {"latecomer": campaign["runners"]["edger"]}))
    at_deaths_door(net, edger)
    with pytest.raises(Refusal) as second:
        as_gm(net, rpc, refused)
    assert str(second.value) == str(first.value)


def test_a_resent_answer_does_not_answer_the_next_question(net, edger):
    at_deaths_door(net, edger)
    as_gm(net, rpcs.ANSWER, answer := AnswerRequest(text="no", id="mine"))
    net.gm("set health 1", runner="edger")
    edger.order("copy bait", dice=[1])
    assert len(as_gm(net, rpcs.ANSWER, answer).questions) == 1


def test_a_revoked_key_stays_revoked_through_a_rewind(net, edger):
    edger.order("wait 5")
    net.revoke(runner="edger")
    net.rewind(3)
    with pytest.raises(jackin.Denied):
        edger.order("wait")


def test_a_fixed_roll_looks_like_any_other_to_the_player(net, edger):
    edger.order("go bank")
    edger.order("copy ledger", dice=[6])
    assert net.log("roll")[0].roll.fixed
    assert "fix" not in str(edger.events())


def test_real_dice_count_only_where_the_gm_allows_them_and_are_marked(net, edger):
    edger.order("go bank")
    with pytest.raises(Refusal, match="not allowed"):
        net.run(edger.sdk.order, "copy ledger", dice=[6])
    net.invite("edger", real_dice=True)
    net.run(edger.sdk.order, "copy ledger", dice=[5])
    (roll,) = (each.roll for each in edger.events("roll"))
    assert (roll.total, roll.typed) == (5, True)


@pytest.mark.parametrize(
    ("before", "kept"),
    [
        ([("say Here goes.", [5])], True),
        ([("say Here goes.", [5]), ("say Really.", [])], True),
        ([("say Here goes.", [5]), ("wait", [])], False),
        ([("wait", [5])], False),
    ],
)
def test_a_real_die_outlasts_talk_and_goes_to_the_next_order_only(net, edger, before, kept):
    edger.order("go bank")
    net.invite("edger", real_dice=True)
    for text, dice in [*before, ("copy ledger", [])]:
        net.run(edger.sdk.order, text, dice=dice)
    (roll,) = (each.roll for each in edger.events("roll"))
    assert roll.typed == kept
    assert roll.total == 5 or not kept


def at_deaths_door(net, edger):
    net.clock(ask_lethal=True)
    net.gm("set health 1", runner="edger")
    edger.order("go pit")
    return edger.order("copy bait", dice=[1])


def test_the_gm_is_asked_before_a_lethal_hit_and_nobody_sees_the_turn_until_then(net, edger):
    view = at_deaths_door(net, edger)
    assert (list(view.waiting_for), view.HasField("question"), edger.events("roll")) == (["the GM"], False, [])
    with pytest.raises(Refusal, match="yes, no"):
        net.answer("maybe")
    net.restart()
    assert "would kill Edger" in net.status().questions[0].text
    net.answer("No")
    assert (edger.sheet.dead, len(edger.events("roll"))) == (False, 1)


@pytest.mark.parametrize("pace", ["table", "live"])
def test_the_question_about_a_lethal_hit_never_times_out(net, edger, pace):
    at_deaths_door(net, edger)
    net.clock(timer_s=10, pace=pace)
    net.pass_wall_time(86_400)
    assert (edger.view.dead, len(net.status().questions)) == (False, 1)


def test_the_table_sees_what_the_party_knows_and_no_more(open_net):
    net = open_net(world(runners__vex__npc=True, runners__edger__knows=None, runners__edger__notes="a mole"))
    net.player("edger").order("jack in; go bank")
    net.gm("say psst", runner="edger")
    net.player("vex").order("say lurking; jack in")
    net.player("edger").order("wait")
    party = watch(net)
    assert [(each.runner, each.at) for each in party.runners] == [("edger", "bank")]
    assert not [word for word in ("psst", "vex", "vault", "mole", "tripwire", "rich") if word in str(party).casefold()]
    with pytest.raises(jackin.Denied):
        watch(net, key_of(net.invite("vex")))


@pytest.fixture
def after_a_run(open_net):
    net = open_net(world(runners__edger__name="*Ed* <b>"))
    edger = net.player("edger")
    edger.order("jack in; go bank")
    edger.order("copy ledger", dice=[1])
    edger.order("copy ledger; jack out", dice=[6])
    return net


def test_a_finished_run_is_replayed(after_a_run):
    net = after_a_run
    frames = net.run(net.net.wire.call, net.net.address, rpcs.REPLAY, ReplayRequest(), key_of(net.invite())).views
    assert [each.at for each in frames if each.scene.title] == ["home", "bank", "bank", "bank"]


def test_a_recap_escapes_names_and_tells_only_the_gm_of_a_trace(after_a_run):
    for_players, for_gm = after_a_run.recap(), after_a_run.recap(for_gm=True)
    assert for_players.startswith("# \\*Ed\\* \\<b\\>'s run")
    assert "Home → Mid → Far → Bank" in for_players
    assert ("trace" in for_players, "finds its source at Home" in for_gm) == (False, True)


def test_a_bug_in_one_order_is_reported_and_play_goes_on(net, edger, monkeypatch):
    edger.order("go shop")
    net.allow_faults = True
    with monkeypatch.context() as patch:
        patch.setattr("netd.rules.kit.files.copy", lambda *_: 1 / 0)
        assert edger.order("copy prices").due
    assert "ZeroDivisionError" in net.status().faults[0]
    assert list(edger.order("copy prices").files) == ["prices"]
