"""Two windows on one file."""

import re

import pytest

from jackin.prep import put, remove
from netd.campaign import revising, splicing
from netd.campaign.load import load
from netwire.v1.prep_pb2 import Change, Conflict, RemoveRequest
from tests.campaign.conftest import Desk


def both(desk, first, second, kind="fort", name="bank"):
    one, two = (desk.go_on(desk.open(kind, name), *changes) for changes in (first, second))
    desk.go_on(one, save=True)
    return desk.go_on(two, save=True)


def test_changes_to_different_fields_are_all_kept(desk):
    first = [put("owner", "One"), put("files.1.lock", "2"), put("files.+", "{name: A}")]
    second = [put("square", "e5"), put("files.1.value", "5"), put("files.+", "{name: B}"), remove("notes")]
    saved = both(desk, first, second)
    bank = load(desk.folder).preps["bank"]
    assert (saved.saved, saved.merged, saved.text) == (True, True, desk.text("forts/bank.yaml"))
    assert (bank.owner, bank.square, bank.notes, bank.files[0].lock, bank.files[0].value) == ("One", "e5", "", 2, 5)
    assert [each.name for each in bank.files[2:]] == ["A", "B"]


def test_a_change_follows_its_file_when_the_other_window_removes_an_earlier_one(desk):
    both(
        desk,
        [remove("files.1"), put("files.1.value", "7"), put("files.+", "{name: Memo}")],
        [put("files.2.lock", "3")],
    )
    files = {each.id: (each.lock, each.value) for each in load(desk.folder).preps["bank"].files}
    assert files == {"marker-unseen-file": (3, 7), "memo": (0, 0)}


def test_comments_typed_in_either_window_are_kept(desk):
    one, two = desk.open("fort", "bank"), desk.open("fort", "bank")
    one.text, two.text = f"# first\n{one.text}", f"{two.text}owner: Two  # second\n"
    desk.go_on(one, save=True)
    assert desk.go_on(two, save=True).text == f"# first\n{two.text}"


def test_different_subjects_of_the_main_file_do_not_clash(desk):
    city, flow = desk.open("ldl", "rio", create=True), desk.open("flow", "payroll")
    desk.go_on(flow, put("lock", "3"), save=True)
    desk.go_on(city, save=True)
    world = load(desk.folder).world
    assert (world.flows["payroll"].lock, "rio" in world.ldls) == (3, True)


@pytest.mark.parametrize(("keep", "lock"), [(Conflict.MINE, 2), (Conflict.THEIRS, 1)])
def test_a_real_conflict_gives_both_values_and_waits_for_a_choice(desk, keep, lock):
    draft = both(desk, [put("files.1.lock", "1")], [put("files.1.lock", "2"), put("owner", "Two")])
    [conflict] = draft.conflicts
    assert (draft.saved, conflict.label, conflict.mine, conflict.theirs) == (False, "Files 1, Lock", "2", "1")
    assert load(desk.folder).preps["bank"].owner == ""
    conflict.keep = keep
    assert desk.go_on(draft, settled=[conflict], save=True).saved
    bank = load(desk.folder).preps["bank"]
    assert (bank.files[0].lock, bank.owner) == (lock, "Two")


def test_a_choice_does_not_overwrite_a_value_that_the_gm_never_saw(desk):
    draft = both(desk, [put("owner", "One")], [put("owner", "Two")])
    draft.conflicts[0].keep = Conflict.MINE
    desk.edit("fort", "bank", put("owner", "Three"))
    assert desk.go_on(draft, settled=draft.conflicts, save=True).conflicts[0].theirs == "Three"


def test_a_change_to_what_the_other_window_removed_is_a_conflict(desk):
    [conflict] = both(desk, [remove("files.2")], [put("files.2.lock", "3")]).conflicts
    assert "lock: 3" in conflict.mine and not conflict.HasField("theirs")


@pytest.mark.parametrize(("kind", "name"), [("runner", "edger"), ("flow", "payroll")])
def test_a_draft_of_what_another_window_has_removed_can_be_saved_whole_as_a_new_one(desk, kind, name):
    draft = desk.go_on(desk.open(kind, name), put("files.+.name" if kind == "runner" else "look", "Kept"))
    form = draft.form
    revising.remove(desk.folder, RemoveRequest(subject=draft.subject), lambda _: False)
    with pytest.raises(ValueError, match="save this draft as a new one"):
        desk.go_on(draft, save=True)
    draft.is_new = True
    assert desk.go_on(draft, save=True).saved
    assert desk.open(kind, name).form == form


def test_a_city_that_both_have_moved_does_not_go_to_a_third_place(desk):
    [conflict] = both(desk, [put("at", "[5, 0]")], [put("at", "[4, 1]")], "ldl", "havana").conflicts
    assert (conflict.mine, conflict.theirs) == ("[4, 1]", "[5, 0]")


def paint(*strokes):
    """Each is a brush, its squares, and any value."""
    return [Change(**dict(zip(("brush", "square", "value"), each.split(), strict=False))) for each in strokes]


def things(draft):
    return {piece.id: piece.name for piece in draft.pieces}


@pytest.mark.long
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (["wall d4"], ["terminal c4", "erase f3"]),  # in one row too
        (["wall l3,l4"], ["wall c9"]),  # the map grows both ways
        (["gate b3 3"], ["gate f3 5"]),  # each takes the same letter
        (["ice c3 killer-ii"], ["ice c4 killer-ii", "patrol c4 e3"]),
        (["remote c3 door"], ["remote c4 door"]),  # and the same name
        (["file d3"], ["file c4"]),
        (["cpu c3"], ["cpu c4"]),
        (["move g3 c4"], ["erase d4", "wall e3"]),
        (["remove file-1", "remove file-0"], ["file c4"]),
        (["erase g3"], ["ice c4 hellhound"]),
        (["wall c4", "terminal c3"], ["wall c4", "memory e3"]),
    ],
)
def test_strokes_on_different_squares_come_out_as_if_one_window_had_made_them_all(desk, first, second):
    alone = desk.go_on(desk.open("fort", "bank"), *paint(*first, *second))
    saved = both(desk, paint(*first), paint(*second))
    assert (saved.saved, things(saved), saved.facts) == (True, things(alone), alone.facts)
    assert (len(saved.warnings), saved.scene.rows) == (len(alone.warnings), alone.scene.rows)
    assert "# The west room is open" in saved.text


@pytest.mark.long
@pytest.mark.parametrize("keep", [Conflict.MINE, Conflict.THEIRS])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("terminal c4", "ice c4 killer-ii"),
        ("move g3 c4", "move g3 c3"),
        ("erase g3", "move g3 c3"),
        ("terminal c4", "move g3 c4"),
        ("way-in a1", "way-in a6"),
    ],
)
def test_where_strokes_clash_the_gm_chooses_and_all_the_others_are_kept(desk, first, second, keep):
    others = ["ice e3 watchdog", "remote e4 door"]
    alone = desk.go_on(desk.open("fort", "bank"), *paint(*others, second if keep == Conflict.MINE else first))
    draft = both(desk, paint(first, others[0]), paint(second, others[1]))
    [conflict] = draft.conflicts
    conflict.keep = keep
    saved = desk.go_on(draft, settled=[conflict], save=True)
    assert (saved.saved, things(saved), len(saved.warnings)) == (True, things(alone), len(alone.warnings))


def test_strokes_are_not_laid_on_a_map_whose_squares_have_moved(desk):
    drawn = load(desk.folder).preps["bank"].map
    [conflict] = both(desk, [put("map", f".........\n{drawn}")], paint("terminal c4")).conflicts
    assert conflict.label == "Map"


@pytest.mark.long
@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ("cybermaster", ["file outside"], ["file inside"]),
        ("cybermaster", ["data-fort inside", "remote data-fort"], ["data-fort inside"]),
        ("portfolio", ["device system"], ["device core", "file core"]),
        ("palladium", ["store hall", "file hall"], ["store vault", "file vault"]),
        ("palladium", ["store hall", "terminal data-store", "file data-store"], ["store vault", "file hall"]),
    ],
)
def test_in_a_fort_of_places_what_both_have_added_under_one_name_is_kept_apart(tmp_path, rules, first, second):
    places = {"places": {"hall": {"paths": ["front", "vault"]}, "vault": {}}} if rules == "palladium" else {}
    world = {"rules": rules, "ldls": {"home": {}}, "forts": {"bank": {"city": "home"} | places}}
    (tmp_path / "campaign.yaml").write_text(splicing.rewrite("", world))
    desk = Desk(tmp_path)

    def layout(draft):
        scene = draft.scene
        return {(each.name, each.at) for each in scene.things}, {frozenset([each.a, each.b]) for each in scene.paths}

    alone = desk.go_on(desk.open("fort", "bank"), *paint(*second, *first[:1]))
    alone = desk.go_on(alone, *paint(*(re.sub(" data-(fort|store)", r"\g<0>-2", each) for each in first[1:])))
    saved = both(desk, paint(*second), paint(*first))
    assert (saved.saved, layout(saved)) == (True, layout(alone))
