import pytest
import yaml

import jackin
from netd.core import limits
from netd.keeper.audit import audit
from tests.net.world import world
from tests.table import Refusal

DAY = 86_400
REVENGE = """
revenge:
  when: {event: file_copied, system: shop, file: prices}
  unless: {flag: bought-off}
  after: 2d
  do: ["runner {runner} say {runner} took {file} from {system}.", popup open vault 90s, flag set angry]
"""


def rob(net, runner="edger", fort="shop"):
    bot = jackin.Bot(net.player(runner).sdk, "reckless")
    for task, *subject in (["reach", fort], ["take"], ["quit"]):
        net.run(getattr(bot, task), *subject)


def fired(net):
    return [(each.trigger, each.turn) for each in net.fields("trigger_fired")]


def flags(net):
    return [each.id for each in net.story().flags if each.set]


def why(net, trigger):
    return " ".join(net.why(trigger).why)


@pytest.mark.parametrize("passing", ["advance", "jump"])
def test_a_trigger_fires_once_at_its_own_time(story, passing):
    net = story(REVENGE, flows={})
    rob(net)
    due = net.log("file_copied")[0].turn + 2 * DAY
    rob(net, "vex")
    [pending] = net.story().pending
    assert (pending.turn, pending.actions[0]) == (due, 'whisper "Edger took Prices from Shop." to Edger')
    net.restart()
    getattr(net, passing)("3d")
    assert (fired(net), flags(net)) == ([("revenge", due)], ["angry"])
    assert [each.text for each in net.player("edger").events("whisper")] == ["GM: Edger took Prices from Shop."]
    assert due + 90 in [each.turn for each in net.log("popup_closed")]
    assert "The trigger revenge whispers to Edger." in [each.text for each in net.log("gm")]
    assert not [each for each in net.player("edger").events() if "revenge" in each.text]
    assert not [each for each in net.history() if "revenge" in each.text or "Vault" in each.text]
    rob(net, "vex")
    assert (list(net.story().pending), net.why("revenge").state) == ([], "done")


def test_conditions_are_looked_at_again_when_its_time_comes(story):
    net = story(REVENGE, flows={})
    rob(net)
    net.do("flag set Bought_Off")
    assert "would have been called off, as the flag 'Bought off' was set" in why(net, "revenge")
    net.jump("3d")
    rob(net, "vex")
    assert (fired(net), list(net.story().pending)) == ([], [])
    assert "but the flag 'Bought off' was set" in why(net, "revenge")
    net.do("flag clear bought-off")
    rob(net, "vex")
    assert len(net.story().pending) == 1


def test_why_names_the_nearest_miss(story):
    net = story(REVENGE, forts__pit__ice=None)
    assert "the recent log has none" in why(net, "revenge")
    rob(net, fort="pit")
    assert "the system was Pit, and the trigger wants Shop" in why(net, "revenge")
    with pytest.raises(Refusal, match="Did you mean 'revenge'"):
        net.why("revnge")


@pytest.mark.parametrize(
    ("narrowing", "expected"),
    [
        ("runner: vex", ["vex"]),
        ("party: night", ["vex"]),
        ("npc: true", ["spy"]),
        ("npc: false", ["edger", "vex"]),
        ("system: mid", []),
    ],
)
def test_filters_narrow_an_event(story, narrowing, expected):
    triggers = f"t: {{when: {{event: Jacked In, {narrowing}}}, repeat: true, do: 'flag set {{runner}}'}}"
    net = story(triggers, runners__vex__party="night", runners__spy={"home": "home", "npc": True})
    for runner in ("edger", "vex", "spy"):
        net.player(runner).order("jack in; jack out")
    assert flags(net) == expected


def test_an_event_in_the_middle_of_an_advance_is_answered_in_its_own_turn(story):
    net = story("t: {when: {event: packet_hop, owner: acme, flow: payroll, system: mid}, do: link cut mid far}")
    net.advance("11m")
    reached = next(each.turn for each in net.log("packet_hop") if each.node == "mid")
    assert fired(net) == [("t", reached)] == [("t", net.log("link_down")[0].turn)]


def test_a_schedule_fires_every_night_of_a_jump_that_has_spent_its_beats(story, monkeypatch):
    monkeypatch.setattr(limits, "JUMP_BEATS", 2)
    net = story("""
        nightly: {when: {cron: 0 3 * * *}, repeat: true, do: heat acme edger +1}
        first: {when: {at: 2020-06-12 20:00}, do: runner edger say Welcome.}
    """)
    net.jump("4d")
    assert fired(net) == [("first", 0), *(("nightly", 7 * 3_600 + night * DAY) for night in range(4))]
    assert net.log("whisper")


def test_the_wall_clock_and_downtime_bring_triggers_on(story):
    net = story(
        """
        wall: {when: {cron: 0 * * * *, zone: utc}, do: flag set struck}
        later: {when: {flag: struck}, after: 2m, do: flag set late}
    """,
        flows={},
    )
    net.pass_wall_time(3_600)
    assert (flags(net), net.turn) == (["struck"], 0)
    net.clock(pace="downtime")
    net.pass_wall_time(200)
    assert fired(net) == [("wall", 0), ("later", 120)]


def test_asking_holds_nobody_up(story):
    net = story("t: {when: {event: jacked_in}, ask: true, repeat: true, do: 'flag set {runner}'}")
    net.player("edger").order("jack in; wait 5; jack out")
    net.player("vex").order("jack in")
    status = net.status()
    assert (status.turn > 5, len(status.questions), flags(net)) == (True, 2, [])
    assert "is ready to set the flag 'Edger'" in status.questions[0].text
    net.answer("no")
    net.answer("yes")
    assert (flags(net), list(net.status().questions)) == (["vex"], [])
    net.undo()
    assert (flags(net), len(net.status().questions)) == ([], 1)


def test_the_gm_steps_in_and_can_take_that_back(story):
    net = story(REVENGE)
    with pytest.raises(Refusal, match="trigger fire revenge for RUNNER"):
        net.do("trigger fire revenge")
    with pytest.raises(Refusal, match="not pending"):
        net.do("trigger cancel revenge")
    rob(net)
    [pending] = net.story().pending
    net.do(f"trigger delay {pending.id} 1 day")
    assert net.story().pending[0].turn == pending.turn + DAY
    net.do("trigger cancel revenge")
    assert (net.history()[0].text, net.why("revenge").state) == ("You cancel the trigger revenge.", "done")
    net.undo()
    told = net.do("trigger fire revenge").events
    assert {"trigger_fired", "whisper", "flag_set"} <= {each.kind for each in told}
    net.undo()
    assert (flags(net), fired(net), len(net.story().pending)) == ([], [], 1)
    net.redo()
    assert (flags(net), len(fired(net))) == (["angry"], 1)
    net.do("trigger on revenge")
    net.do("trigger off revenge")
    rob(net, "vex")
    assert not net.story().pending


def test_a_rewind_takes_a_firing_back_and_it_then_happens_once(story):
    net = story("t: {when: {flag: go}, after: 5s, do: heat acme edger +1}")
    net.do("flag set go")
    net.advance("8s")
    net.rewind(5)
    assert (fired(net), list(net.story().heat)) == ([], [])
    net.advance("8s")
    assert (fired(net), net.story().heat[0].heat) == ([("t", 5)], 1)
    net.run(net.sdk.seats)
    assert audit(net.net.store, net.net.stores).problems == []


def test_old_states_are_dropped_but_not_those_that_an_undo_needs(story, monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_BEATS", 5)
    monkeypatch.setattr(limits, "HISTORY_TURNS", 5)
    net = story("t: {when: {cron: '* * * * *'}, repeat: true, do: heat acme edger +1}", flows={})
    net.do("flag set before")
    net.advance("60m")
    assert net.net.store.database.execute("SELECT count(*) FROM stories").fetchone()[0] < 30
    net.undo()
    assert (flags(net), net.story().heat[0].heat) == (["before"], 1)


def test_a_flow_is_stopped_and_started(story):
    net = story("t: {when: {at: 2020-06-12 20:15}, do: flow start payroll}", flows__payroll__stopped=True)
    assert list(net.story().stopped_flows) == ["payroll"]
    net.advance("21m")
    net.do("flow stop payroll")
    net.advance("20m")
    assert [each.turn for each in net.log("packet_sent")] == [1_200]


@pytest.mark.parametrize(
    "triggers",
    [
        """ping: {when: {flag: a}, repeat: true, do: [flag clear a, flag set b]}
pong: {when: {flag: b}, repeat: true, do: [flag clear b, flag set a]}""",
        """ping: {when: {event: flag_set}, repeat: true, do: [flag clear a, runner edger say Ping.]}
pong: {when: {event: whisper}, repeat: true, after: 1s, do: flag set a}""",
    ],
)
def test_triggers_that_set_each_other_off_are_stopped_and_named(story, triggers, monkeypatch):
    monkeypatch.setattr(limits, "TRIGGER_STREAK", 6)
    net = story(triggers + "\nbystander: {when: {flag: a}, do: flag set c}")
    net.do("flag set a")
    net.advance("30s")
    assert [each.triggers for each in net.fields("triggers_stopped")] == ["ping pong"]
    assert {each.id: (each.state, each.fired) for each in net.story().triggers} == {
        "ping": ("off", 6),
        "pong": ("off", 6),
        "bystander": ("done", 1),
    }


def test_a_trigger_that_players_keep_setting_off_is_not_stopped(story, monkeypatch):
    monkeypatch.setattr(limits, "TRIGGER_STREAK", 2)
    net = story("t: {when: {event: chat}, repeat: true, do: flag set heard}")
    for _ in range(4):
        net.player("edger").order("say hello")
    assert len(fired(net)) == 4


@pytest.mark.parametrize("limit", ["PENDING_TRIGGERS", "PENDING_OF_ONE"])
def test_pending_triggers_have_a_limit(story, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    net = story("t: {when: {event: chat}, repeat: true, after: 1d, do: flag set heard}")
    for _ in range(4):
        net.player("edger").order("say hello")
    [dropped] = net.log("trigger_dropped")
    assert (len(net.story().pending), dropped.loud, "the limit" in dropped.text) == (2, True, True)


def test_a_line_that_fails_is_told_and_the_rest_go_on(story):
    net = story(
        "t: {when: {flag: go}, do: [popup extend vault 5s, runner edger eject, 'runner {runner} eject', flag set end]}"
    )
    net.do("flag set go")
    told = " ".join(each.text for each in net.log("refused"))
    assert all(words in told for words in ("no open window", "The trigger t's order 'eject'", "had no runner"))
    assert flags(net) == ["end", "go"]


@pytest.mark.parametrize(
    ("name", "shown"), [("Ed; reset {file}", "Ed; reset {file} has Prices"), ("as Moth: {system}", "edger has prices")]
)
def test_a_runners_name_changes_no_action(story, name, shown):
    triggers = """t:
      when: {event: file_copied}
      do:
      - system shop post {runner} has {file}
      - flag set seen-{runner}
      - runner {runner} give file {runner}: Hi."""
    net = story(triggers, runners__edger__name=name, forts__shop__board=True)
    rob(net)
    [post] = net.system("shop").posts
    assert (post.author, post.text, flags(net)) == ("Shop", shown, ["seen-edger"])
    assert (net.player("edger").sheet.files[-1].text, net.log("refused")) == ("Hi.", [])


def test_apply_says_what_changes_and_keeps_what_has_happened(story):
    net = story(REVENGE + "once: {when: {event: jacked_in}, do: flag set in}")
    rob(net)
    edited = yaml.safe_load("""
        once: {when: {event: jacked_in}, do: flag set inside}
        new: {when: {cron: 0 3 * * *}, if: {fired: once}, ask: true, repeat: true, do: owner acme harden}
    """)
    changes = net.apply(world(triggers=edited, heat="on"))
    assert list(changes.lines) == [
        "revenge: this trigger is taken out, with any firing that is pending",
        "once: this trigger is changed. When a runner jacks in: set the flag 'Inside'. It fires once.",
        "new: a new trigger. Every night at 03:00, if the trigger once has fired, ask the GM, and then: "
        "make every fort of Acme one step harder to break into. It fires every time.",
        "Campaign: Heat is turned on",
    ]
    assert "The trigger once is done" in changes.warnings[0]
    assert (list(net.story().pending), net.why("new").next) == ([], "2020-06-13 03:00:00")
    assert not net.apply(world(triggers=edited, heat="on")).lines


def test_orders_that_set_nothing_off_store_nothing_and_judge_no_trigger(story, monkeypatch):
    blocked = "{when: {event: chat}, if: {flag: never}, do: flag set x}"
    net = story(f"a: {blocked}\nb: {{when: {{event: chat, runner: vex}}, do: flag set y}}")
    net.player("edger").order("say one")
    stored = net.game.ledger.story
    monkeypatch.setattr("netd.story.conditions.misfit", None)
    net.player("edger").order("say two")
    assert net.game.ledger.story == stored


def test_a_line_that_does_nothing_says_so_and_is_no_deed(story):
    net = story(REVENGE)
    assert "Did you mean 'bought-off'" in net.do("flag set bought-of").warnings[0]
    assert list(net.do("flag set bought-of").warnings) == ["The flag 'Bought of' is set already."]
    assert len(net.history()) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "A line begins with one of"),
        ("flga set x", "Did you mean 'flag'"),
        ("flag set !!", "needs a letter"),
        ("heat acme edger lots", "heat OWNER RUNNER CHANGE"),
        ("heat acne edger +1", "Did you mean 'acme'"),
        ("flow stop wages", "no flow 'wages'"),
        ("owner acme hardn", "Did you mean 'harden'"),
        ("system shop hardn", "Did you mean 'harden'"),
        ("runner edger say " + "x" * 3_000, "2,000 characters"),
    ],
    ids=range(9),
)
def test_a_bad_line_is_refused(story, line, cause):
    net = story()
    with pytest.raises(Refusal, match=cause):
        net.do(line)
    assert not net.history()
