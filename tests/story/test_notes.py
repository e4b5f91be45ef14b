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


TITLED = """
raid: {title: The raid, when: {event: jacked_in}, do: [trigger delay siege 1d, runner edger give key shop]}
siege: {title: The siege, when: {event: net_started}, after: 2d, do: system shop harden}
watch: {when: {cron: "0 3 * * *"}, if: {flag: angry}, do: flag clear angry}
"""


def test_a_trigger_goes_by_its_title(story):
    net = story(TITLED)
    net.player("edger").order("jack in")
    assert net.log("trigger_fired")[0].text.startswith("The trigger 'The raid' fires.")
    assert [each.title for each in net.story().pending] == ["The siege"]
    pending, fired = (each.text for each in net.digest().triggers)
    assert pending == "'The siege' will fire at 2020-06-15 20:00:00. It will make Shop one step harder to break into."
    assert fired.startswith("'The raid' fired at ")
    [raid] = (each for each in net.story().triggers if each.title == "The raid")
    assert "'The siege' by 1 day; give Edger the key to Shop." in raid.sentence


def test_a_trigger_has_no_next_time_while_it_could_not_fire(story):
    net = story(TITLED)
    assert [each.next for each in net.story().triggers if each.id == "watch"] == [""]
    net.do("flag set angry")
    assert [each.next for each in net.story().triggers if each.id == "watch"] == ["2020-06-13 03:00:00"]
