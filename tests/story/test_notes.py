import pytest

from tests.table import Refusal

PREP = {
    "synopsis": "The butler did it.",
    "notes": {
        "greeting": {"title": "At the door", "text": "He lies.", "read_aloud": "Rain falls\non {runner}.\n\nGo."}
    },
    "endings": {"won": {"title": "Victory", "text": "Pay them."}, "lost": {"read_aloud": "It is over."}},
}
SCENE = """
door:
  when: {event: jacked_in}
  question: Did the crew hold the door for {runner}?
  do: ending won
  else: [ending lost, "flag set {runner}"]
"""


def test_a_note_is_the_gms_alone_until_it_is_shown(story):
    net = story("t: {when: {event: jacked_in}, do: note greeting}", **PREP)
    assert (net.story().synopsis, list(net.story().notes)) == ("The butler did it.", [])
    net.player("edger").order("jack in")
    net.restart()
    [note] = net.story().notes
    assert (note.title, note.text, note.shown) == ("At the door", "He lies.", False)
    assert "'At the door' came up" in net.digest().text
    assert "door" not in net.digest(party="").text
    assert not [each for each in net.player("edger").events() if "Rain" in each.text or "door" in each.text]
    net.do("show note greeting")
    for runner in ("edger", "vex"):
        assert [each.text for each in net.player(runner).events("whisper")] == ["GM: Rain falls on Edger.", "GM: Go."]
    assert net.story().notes[0].shown
    with pytest.raises(Refusal, match="nothing to read aloud"):
        net.do("show ending won")


def test_a_scene_in_the_flesh_branches_on_the_answer(story):
    net = story(SCENE, **PREP)
    net.player("edger").order("jack in")
    assert [each.text for each in net.status().questions] == ["Did the crew hold the door for Edger?"]
    net.answer("no")
    assert ([each.id for each in net.story().notes], [each.id for each in net.story().flags]) == (["lost"], ["edger"])
    net.undo()
    net.answer("yes")
    assert [(each.kind, each.id) for each in net.story().notes] == [("ending", "won")]
    assert [each.ending for each in net.fields("ending_reached")] == ["won"]
