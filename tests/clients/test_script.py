import io

import pytest

from jackin.directives import ScriptError, read_script
from jackin.screen import EventScreen, Screen
from jackin.script import ScriptPlayer, Stranded


@pytest.fixture
def play(net):
    def play(text, *, gm=True, screen=None):
        shown = []
        script = ScriptPlayer(net.player("edger").sdk, screen or EventScreen(shown.append), net.sdk if gm else None)
        net.run(script.begin)
        if isinstance(text, str):
            net.run(script.play, read_script(text))
        else:
            net.run(script.play_stream, text)
        return [event.kind for event in shown]

    return play


def test_typed_lines_and_directives_make_a_run(net, play):
    kinds = play("""
        # A comment.
        jack in  # and another
        @reach Shop
        @take Price List
        read price-list
        @operate door
        @quit
        @expect file_read eggs are  DEAR
        @expect remote
        @expect-no died
    """)
    assert (kinds[0], kinds[-1]) == ("jacked_in", "run_summary")
    assert [file.id for file in net.player("edger").sheet.files] == ["price-list"]


def test_an_event_meets_one_expectation_only(play):
    with pytest.raises(ScriptError, match=r"Line 4, '@expect hop': There has been no such event.*2 hop"):
        play("@reach shop\n@expect hop\n@expect hop\n@expect hop")


@pytest.mark.parametrize("gm", [True, False])
def test_what_happened_before_the_script_does_not_count(net, play, gm):
    net.player("edger").order("jack in")
    with pytest.raises(ScriptError, match="none at all"):
        play("@expect jacked_in", gm=gm)


def test_an_unwanted_event_fails_the_script(play):
    with pytest.raises(ScriptError, match=r"Line 2.*Edger jacks in"):
        play("jack in\n@expect-no jacked_in")


@pytest.mark.parametrize(
    ("line", "cause"), [("jakc in", "Did you mean 'jack'"), ("jack in; go nowhere", "not on offer")]
)
def test_a_refused_line_stops_the_script(net, play, line, cause):
    with pytest.raises(ScriptError, match=f"Line 1.*{cause}"):
        play(f"{line}\nsay too late")
    assert not net.log("chat")


def test_a_mistyped_command_gets_a_suggestion(play):
    with pytest.raises(ScriptError, match="Did you mean 'sheet'"):
        play("shet")


def test_an_errand_that_cannot_be_done_says_why(play):
    with pytest.raises(Stranded, match="could not take gold: found no way"):
        play("@reach shop\n@take gold")


@pytest.mark.parametrize("start", ["", "jack in"])
def test_waiting_stops_on_the_turn_of_the_event(net, play, start):
    play(f"{start}\n@gm popup open vault --for 5s\n@wait-for popup_closed")
    assert net.turn == net.log("popup_closed")[0].turn == net.log("popup_opened")[0].turn + 5


def test_waiting_has_a_limit(net, play):
    with pytest.raises(ScriptError, match="no such event in 45 turns"):
        play("@wait-for packet_delivered post within 45s")
    play("@wait-for packet_delivered post within 2m")
    assert net.log("packet_delivered")


def test_the_gm_acts_from_a_script(net, play):
    play("""
        @gm clock jump 1h
        @gm link cut home far
        @expect link_down
        @gm link restore home far
        @gm popup open vault 1h
        @gm popup extend vault 1h
        @gm clock advance 5s
        @gm popup close vault
        @gm runner edger say Mind the ICE.
        @gm system den send post
        @gm flag set seen
        @expect flag_set seen
    """)
    assert net.turn == 3605
    assert {"link_up", "popup_closed", "packet_sent"} <= {event.kind for event in net.log()}
    assert net.log("whisper")[0].text == "GM: Mind the ICE."


def test_an_invited_player_has_no_gm_and_sees_no_gm_events(net, play):
    with pytest.raises(ScriptError, match="Only the GM"):
        play("@gm popup open vault 5s", gm=False)
    with pytest.raises(ScriptError, match="no such event"):
        play("jack in\n@wait-for packet_delivered within 3m", gm=False)
    assert net.log("packet_delivered")


def test_a_question_takes_the_next_line_or_else_its_default(net, play):
    net.player("edger", real_dice=True)
    play("@reach shop\ndice on\ncut\n7\nsay done")
    first, second = net.log("roll")[-2:]
    assert (first.roll.total, first.roll.typed, second.roll.typed) == (7, True, False)
    assert net.log("chat")


def test_real_dice_follow_an_order_in_brackets(net, play):
    net.player("edger", real_dice=True)
    play("@reach shop\ncut [12, 34]\nsay rooms [1] # 2")
    assert [event.roll.total for event in net.log("roll") if event.roll.typed] == [12, 34]
    assert net.log("chat")[0].text == "Edger: rooms [1] # 2"


def test_commands_show_things_and_cost_no_turn(net, play, capsys):
    play("help\nhelp jack\nhelp jakc\norders jack\nsheet\nworld\nmap\nquit\njack in", screen=Screen())
    shown = capsys.readouterr().out
    for words in ("Enter or leave the Net", "Did you mean 'jack'", "Jack in at Home", "Hit points", "▲ shop"):
        assert words in shown
    assert net.turn == 0


def test_a_thing_is_described_with_the_orders_that_concern_it(play, capsys):
    play("@reach shop\nlook MENU\nlook dragon", screen=Screen())
    shown = capsys.readouterr().out
    assert "download menu" in shown
    assert "You see no 'dragon' here." in shown


def test_piped_lines_play_with_a_bom_and_crlf(play):
    assert play(io.StringIO("\ufeffJACK IN\r\n\r\n@QUIT\r\n")) == ["jacked_in", "jacked_out", "run_summary"]


def test_a_rewind_shows_nothing_twice(net):
    seat, shown = net.player("edger"), []
    script = ScriptPlayer(seat.sdk, EventScreen(shown.append))
    net.run(script.play, read_script("jack in\ngo far"))
    net.rewind(2)
    seat.look()
    net.run(script.play, read_script("go far"))
    assert [event.kind for event in shown] == ["jacked_in", "hop", "rewound", "hop"]


def test_an_undo_says_what_is_taken_back_and_a_redo_that_it_is_restored(net):
    shown = []
    script = ScriptPlayer(net.player("edger").sdk, EventScreen(shown.append), net.sdk)
    net.run(script.play, read_script("jack in\n@gm runner edger say Oops.\n@gm undo\n@gm redo"))
    assert [event.text for event in shown[1:]] == [
        "GM: Oops.",
        "The GM rewinds the Net to turn 1. This is taken back, with all after it: GM: Oops.",
        "The GM restores what was taken back, up to turn 1.",
        "GM: Oops.",
    ]


def test_what_follows_an_undo_is_shown_though_the_two_are_read_together(net):
    seat, shown = net.player("edger"), []
    script = ScriptPlayer(seat.sdk, EventScreen(shown.append))
    net.gm("say Oops.", runner="edger")
    seat.look()
    script.show_events()
    net.run(net.sdk.undo)
    net.gm("say Hello.", runner="edger")
    seat.look()
    script.show_events()
    assert [event.kind for event in shown] == ["whisper", "rewound", "whisper"]
    assert shown[-1].text == "GM: Hello."


def test_what_is_undone_meets_no_expectation_and_what_is_done_again_does(play):
    play("jack in\ngo far\n@expect hop\n@gm undo\n@expect-no hop\ngo far\n@expect hop")


def test_a_script_sets_the_pace_and_the_away_time(net, play):
    play("@gm clock away 2m\n@gm clock pace paused")
    assert (net.status().tempo.away_s, net.status().tempo.pace) == (120, "paused")
    play("@gm clock resume\n@gm clock away off")
    assert (net.status().tempo.away_s, net.status().tempo.pace) == (0, "table")


def test_a_script_goes_on_after_its_player_has_been_marked_as_away(play):
    kinds = play("@reach shop\n@gm clock away edger\n@wait-for jacked_out\n@reach shop\n@take price-list")
    assert kinds.index("away") < kinds.index("returned") < kinds.index("file_copied")


@pytest.mark.parametrize("lines", ["back\njack in", "back; jack in"])
def test_back_ends_an_absence_and_is_not_then_refused(play, lines):
    assert play(f"@gm clock away edger\n{lines}") == ["returned", "jacked_in"]


def test_a_script_takes_over_from_an_autopilot_that_the_hold_keeps_waiting(net, play):
    play("@reach shop\nwait\n@gm undo\n@gm clock away edger\nback\n@take price-list\n@expect-no jacked_out")
    assert not net.status().held


@pytest.mark.parametrize("line", ["@reach shop", "wait", "@quit"])
def test_a_script_goes_on_when_the_clock_is_held_with_its_runner_in_transit(net, play, line):
    play("jack in\ngo far")
    assert net.rewind(1).held
    assert net.player("edger").look().in_transit
    play(line)
    assert not net.status().held


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("@raech shop", "Did you mean '@reach'"),
        ("@reach", "@reach SYSTEM"),
        ("@quit now", "like this: @quit"),
        ("@temperament sleepy", "cautious"),
        ("@wait-for hop within ages", "within 90s"),
        ("@gm popup open vault", "FORT TIME"),
    ],
)
def test_a_bad_directive_is_found_before_anything_is_played(line, cause):
    with pytest.raises(ScriptError, match=f"Line 3, .*{cause}"):
        read_script(f"jack in\r\n\r\n{line}\r\n")
