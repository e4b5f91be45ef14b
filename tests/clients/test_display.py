import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from rich.console import Console

from jackin import Event, Offer, Thing, View, display, offers
from jackin.completion import OfferCompleter
from jackin.scenes import Drawing
from jackin.screen import Screen
from netwire.v1.view_pb2 import Chart, Gauge, Question, Roll, Scene, Section

NASTY = "[red]Ed\x1b[2J\x9bger[/] :smile:"
TAMED = "[red]Ed[2Jger[/] :smile:"


def lines(renderable, width=80):
    console = Console(width=width, color_system=None)
    with console.capture() as captured:
        console.print(renderable)
    return [line.rstrip() for line in captured.get().splitlines()]


def test_a_grid_has_its_squares_named_and_a_legend():
    things = [
        Thing(name="Hound", kind=Thing.ICE, at="c2", tags=["STR 6"], hostile=True),
        Thing(name="Memory", kind=Thing.MEMORY, at="a1"),
        Thing(name="Edger", kind=Thing.YOU, at="a1"),
    ]
    assert lines(Drawing(Scene(rows=[".#?", ",.."], things=things))) == [
        "   a b c   @ a1 Edger",
        " 1 @ ██░░  X c2 Hound  STR 6, hostile",
        " 2 , · X   M a1 Memory",
    ]


def test_a_wide_grid_is_cut_to_the_part_around_the_runner():
    drawn = lines(Drawing(Scene(rows=["." * 60], things=[Thing(name="Edger", kind=Thing.YOU, at="bh1")])), width=23)
    assert drawn[:3] == ["   a a b b b b b b b b", "   y z a b c d e f g h", " 1 · · · · · · · · · @"]


def test_heat_is_a_digit_as_well_as_a_colour():
    scene = Scene(rows=["..."], things=[Thing(name="Gate", kind=Thing.GATE, at="b1")])
    assert lines(Drawing(scene, {"b1": 0.5, "c1": 0.1}), width=20)[1] == " 1 · G9 2"


def test_places_are_a_tree_that_shows_loops_and_blocked_paths():
    scene = Scene(
        places=[
            {"id": "a", "name": "Hall"},
            {"id": "b", "name": "Safe", "unexplored": True},
            {"id": "c", "name": "Den"},
        ],
        paths=[{"a": "a", "b": "b", "label": "gate", "blocked": True}, {"a": "a", "b": "c"}, {"a": "b", "b": "c"}],
        things=[Thing(name="Edger", kind=Thing.YOU, at="a")],
    )
    assert lines(Drawing(scene)) == [
        "● Hall",
        "│ @ Edger",
        "├─╪ gate (blocked)",
        "│ ◌ Safe  unexplored",
        "│   ↔ also joins Den",
        "○ Den",
        "  ↔ also joins Safe",
    ]


@pytest.mark.parametrize(
    "renderable",
    [
        display.event_line(Event(kind="roll", text=NASTY, roll={"success": True})),
        display.sheet([Section(title=NASTY, rows=[{"label": NASTY, "value": NASTY, "text": NASTY}])]),
        offers.table([Offer(line=NASTY, label=NASTY, facts=[NASTY], route=[NASTY])], choices=True),
        display.next_steps(View(offers=[Offer(line=NASTY, intent=Offer.TAKE)])),
        display.question_line(Question(text=NASTY, choices=[NASTY], default=NASTY)),
        display.chart(Chart(systems=[{"id": "a", "kind": "ldl", "region": NASTY, "facts": [NASTY]}]), View()),
        Drawing(Scene(title=NASTY, text=NASTY, hint=NASTY, rows=["."], things=[Thing(name=NASTY, at="a1")])),
        Drawing(Scene(places=[{"id": "a", "name": NASTY, "text": NASTY}], things=[Thing(name=NASTY, tags=[NASTY])])),
    ],
)
def test_escapes_and_markup_in_names_are_plain_text(renderable):
    shown = "\n".join(lines(renderable, width=200))
    assert shown.count(TAMED) == shown.count("Ed") > 0
    assert not {"\x1b", "\x9b"} & set(shown)


def test_the_status_line_says_whom_the_turn_waits_for():
    view = View(name=NASTY, line=["home", "far"], waiting_for=[NASTY, "Mox"], turn=7)
    assert display.status(view) == f"{TAMED} │ home > far │ waiting for you, Mox │ turn 7"


def test_the_status_line_shows_an_absence_and_downtime():
    assert display.status(View(name="Mox", away=True, pace="downtime")) == "Mox │ at home │ away │ downtime │ turn 0"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("r", ["run", "route"]),
        ("RUN ", ["killer hound", "stealth"]),
        ("wait; route o", ["oslo"]),
        ("sh", ["sheet"]),
        ("fly ", []),
    ],
)
def test_completion_comes_from_the_offers(typed, expected):
    offers = [
        Offer(line="run killer hound"),
        Offer(line="run stealth"),
        Offer(line="route", blank={"choices": ["oslo"]}),
    ]
    completer = OfferCompleter(lambda: View(offers=offers), {"sheet": "Show it"})
    assert [each.text for each in completer.get_completions(Document(typed), CompleteEvent())] == expected


def test_mail_and_boards_are_plain_text_and_what_is_new_is_named_with_its_order():
    view = View(offers=[Offer(line="check mail", thing="mail")])
    view.letters.add(id="1", author=NASTY, time="20:00", text=NASTY, unread=True)
    view.boards.add(id="den", name="Den").posts.add(unread=True)
    drawn = [line.strip("│ ") for line in lines(display.messages("Inbox", view.letters))[1:-1]]
    assert drawn == [f"1  {TAMED}  20:00  new", TAMED]
    assert lines(display.unread(view)) == ["1 new in your mail. Type: check mail", "1 new in Den."]
    assert "2 unread" in display.status(view)


def test_rolls_are_printed_beneath_their_sentence(capsys):
    roll, screen = Roll(total=3), Screen()
    screen.events([Event(turn=1, kind="roll", text="the lock: 3", roll=roll, fold=2)])
    screen.events([Event(turn=1, text="Hello."), Event(turn=1, text="The lock holds.", fold=2)])
    screen.events([Event(turn=2, kind="roll", text="alone: 3", roll=roll, fold=3), Event(turn=3, text="Later.")])
    assert [line.rstrip() for line in capsys.readouterr().out.splitlines()] == [
        "    1    · Hello.",
        "    1    · The lock holds.",
        "           ⚄ the lock: 3",
        "    2    ⚄ alone: 3",
        "    3    · Later.",
    ]


def test_a_hint_prints_its_line_and_a_gauge_that_moves_does_not_redraw_the_map(capsys):
    screen = Screen()
    for cost in ("1eb", "2eb"):
        gauges = [Gauge(label="Call", value=cost)]
        screen.scene(View(scene=Scene(hint="Set out.", hint_offer="goto", hint_value="rio", gauges=gauges)))
    assert capsys.readouterr().out.splitlines() == ["Hint: Set out. Type: goto rio", "Call 1eb", "Call 2eb"]


def test_values_from_a_later_netd_are_shown_as_the_plainest_known():
    things = [Thing(name="Novelty", kind=99, at="a")]
    assert "│ o Novelty" in lines(
        Drawing(Scene(places=[{"id": "a"}, {"id": "b"}], paths=[{"a": "a", "b": "b"}], things=things))
    )
    assert lines(Drawing(Scene(rows=["."], things=[Thing(name="Novelty", kind=99, at="a1")])))[1].startswith(" 1 o")
    roll = Event(kind="roll", text="Rolls 7: fine", roll={"verdict": "fine", "tone": 99})
    assert lines(display.event_line(roll))[0].endswith("Rolls 7: fine")
    offer = Offer(line="soar", label="Soar", purpose=99, group=99, blank={"name": "height", "form": 99})
    assert lines(display.next_steps(View(offers=[offer]))) == ["Try: soar <height>"]
    assert lines(offers.table([offer])) == ["soar <height>  Soar"]
