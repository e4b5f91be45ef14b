"""The map editor's brushes, on a grid and in the games of places."""

import random

import pytest
import yaml

from jackin.prep import paint, put
from netd.campaign import editing
from netd.campaign.load import load
from netd.rules.palladium import grid
from netwire.v1.prep_pb2 import EditRequest, Subject

MAIN = """\
rules: {rules}
ldls: {{ascension: {{}}, rio: {{at: [3, 0]}}}}
runners: {{zed: {{home: rio}}}}
forts: {{branch: {{city: rio}}}}
"""


class Easel:
    def __init__(self, folder, rules, text="", name="Annex"):
        (folder / "campaign.yaml").write_text(MAIN.format(rules=rules))
        self.folder = folder
        self.draft = editing.edit(folder, EditRequest(subject=Subject(kind="fort", id=name), create=True, quick=True))
        self.draft.text += text

    def do(self, *changes, save=False):
        was = self.draft
        request = EditRequest(subject=was.subject, text=was.text, revision=was.revision, create=was.is_new)
        request.MergeFrom(EditRequest(changes=changes, quick=True, save=save))
        self.draft = editing.edit(self.folder, request)

    def saved(self):
        self.do(save=True)
        return load(self.folder).preps[self.draft.subject.id]

    def piece(self, name):
        (found,) = [each for each in self.draft.pieces if name in (each.id, each.name)]
        return found

    def set(self, name, key, value):
        """As the panel beside the map does."""
        paths = [list(part.path) for part in self.piece(name).parts]
        self.do(put(".".join(next((each for each in paths if each[-1] == key), [*paths[0], key])), value))

    @property
    def where(self):
        return {thing.name: thing.at for thing in self.draft.scene.things}

    @property
    def ways(self):
        return {" ".join(sorted([path.a, path.b])) for path in self.draft.scene.paths}


@pytest.mark.parametrize("name", ["Mama Rosa's Clinic", "DJ K-9"])
def test_a_new_fort_has_its_name_as_typed_and_stands_in_the_partys_city(tmp_path, name):
    fort = Easel(tmp_path, "cp2020", name=name).saved()
    assert (fort.name, fort.city) == (name, "rio")


def test_doors_painted_together_are_named_and_changed_one_by_one(tmp_path):
    easel = Easel(tmp_path, "cp2020")
    easel.do(paint("c4,d4,e4", "remote", "door"))
    easel.set("Door 2", "name", "Vault door")
    assert [easel.where[name] for name in ("Door", "Vault door", "Door 3")] == ["c4", "d4", "e4"]


def test_the_file_brush_adds_a_file_each_time_and_its_text_takes_several_lines(tmp_path):
    easel = Easel(tmp_path, "cp2020")
    easel.do(paint("d3", "file"), paint("f3", "file"), paint("f3", "file"))
    easel.set("New file 2", "text", "One.\nTwo.")
    files = [(each.name, each.at, each.text) for each in easel.saved().files]
    assert files == [("New file", "d3", ""), ("New file 2", "f3", "One.\nTwo."), ("New file 3", "f3", "")]


def test_a_private_ldl_is_declared_once_and_goes_with_its_mark(tmp_path):
    easel = Easel(tmp_path, "cp2020")
    easel.do(paint("d4", "ldl", "Branch"), paint("d4", "move", "e4"))
    assert [each.to for each in easel.saved().private] == ["branch"]
    request = EditRequest(subject=Subject(kind="fort", id="branch"), changes=[paint("d4", "ldl", "annex")])
    other_end = editing.edit(tmp_path, request)
    assert not other_end.errors and "private" not in other_end.text
    easel.do(paint("e4", "remove"))
    assert not easel.saved().private


def test_a_stroke_passes_over_the_edge_and_leaves_nothing_behind_there(tmp_path):
    easel = Easel(tmp_path, "cp2020")
    easel.do(paint("a9,b9,c9", "gate", "4"))
    assert [thing.at for thing in easel.draft.scene.things if thing.at.endswith("9")] == ["b9", "c9"]
    assert len(easel.saved().legend) == 2
    with pytest.raises(ValueError, match="on the edge"):
        easel.do(paint("a2,a3", "wall"))


def test_what_is_moved_keeps_its_settings_and_its_files(tmp_path):
    easel = Easel(tmp_path, "cp2020", "files: [{name: Plans, at: d3}, {name: Loose}]\n")
    easel.do(paint("e4", "ice", "watchdog"), paint("e4", "patrol", "f4"), paint("e4", "move", "c3"))
    easel.do(paint("d3", "move", "d4"), paint("b4", "move", "g4"))
    assert [easel.where[name] for name in ("Watchdog", "Plans", "Gate")] == ["c3", "d4", "g4"]
    assert easel.draft.scene.rows[3].startswith(".#....."), "the gate has left no gap"
    with pytest.raises(ValueError, match="c3 is taken: Watchdog"):
        easel.do(paint("d4", "move", "c3"))
    fort = easel.saved()
    assert [mark.patrol for mark in fort.legend.values()] == [["f4"]]
    built = (campaign := load(tmp_path)).rules.build(fort, campaign.world)
    assert {each.name: each.at for each in built.files} == {name: easel.where[name] for name in ("Plans", "Loose")}


def test_one_of_several_that_share_a_mark_can_be_set_apart(tmp_path):
    easel = Easel(tmp_path, "cp2020", "Map: |\n  .dd.\n  .==.\n  ....\nLegend: {d: {Remote: door}}\n")
    easel.do()
    assert "all 2" in easel.piece("b1").note
    easel.do(paint("b1", "own"), paint("b2", "own"))
    easel.set("b1", "name", "Hatch")
    easel.set("b2", "gate", "many")
    assert (easel.where["Hatch"], easel.where["Door"]) == ("b1", "c1")
    easel.set("b2", "gate", "7")  # it could still be selected, and so mended
    assert [mark.gate for mark in easel.saved().legend.values()] == [None, None, 7]


def test_more_things_can_be_painted_than_the_alphabet_has_letters(tmp_path):
    easel = Easel(tmp_path, "cp2020")
    easel.do(paint(",".join(f"{column}{row}" for column in "abcdefghij" for row in range(8, 14)), "ice", "stun"))
    assert sum(piece.program == "stun" for piece in easel.draft.pieces) == 60


def test_places_are_added_joined_moved_and_removed(tmp_path):
    easel = Easel(tmp_path, "palladium")
    easel.do(paint("front", "junction", "Hall"), paint("hall", "store", "DJ's Racks"), paint("hall", "terminal"))
    easel.do(paint("terminal", "slave"), paint("slave", "path", "djs-racks"), paint("djs-racks", "file", "Plans"))
    assert easel.ways == {"front hall", "djs-racks hall", "hall terminal", "slave terminal", "djs-racks slave"}
    easel.do(paint(easel.piece("The path from Slave to DJ's Racks").id, "remove"))
    easel.do(paint("terminal", "move", "djs-racks"))
    assert easel.ways == {"front hall", "djs-racks hall", "djs-racks terminal", "slave terminal"}
    with pytest.raises(ValueError, match="Slave lies behind Terminal"):
        easel.do(paint("terminal", "move", "slave"))

    easel.do(paint("slave", "move", "front"))
    assert easel.ways == {"front slave", "hall slave", "djs-racks hall", "djs-racks terminal"}
    assert grid.paths(easel.saved().places)["front"] == ["slave"]
    easel.do(paint("djs-racks", "remove"), paint("slave", "remove"))
    assert (easel.ways, easel.saved().files[0].at) == ({"front hall", "hall terminal"}, "hall")


@pytest.mark.parametrize(
    ("rules", "strokes", "wanted"),
    [
        (
            "palladium",
            [("front", "store", "A"), ("a", "store", "B"), ("a", "ice", "prowler")],
            {"places": {"a": {"name": "A", "kind": "store"}, "b": {"ice": ["prowler"]}}},
        ),
        (
            "cybermaster",
            [("inside", "data-fort", "A"), ("inside", "data-fort", "B"), ("a", "remote", "Lifts")],
            {"data_forts": {"a": {"name": "A"}, "b": {"remotes": {"lifts": "Lifts obeys."}}}},
        ),
        ("portfolio", [("system", "device", "Lifts")], {"devices": {"lifts": {"at": "core"}}}),
    ],
)
def test_a_thing_is_put_in_a_place_moved_and_removed(tmp_path, rules, strokes, wanted):
    easel = Easel(tmp_path, rules)
    easel.do(*(paint(*stroke) for stroke in strokes))
    (thing,), last = easel.draft.scene.things, easel.draft.scene.places[-1].id
    easel.do(paint(thing.id, "move", last))
    assert easel.where == {thing.name: last}
    ((key, entries),) = wanted.items()
    assert all(yaml.safe_load(easel.draft.text)[key][name].items() >= each.items() for name, each in entries.items())
    easel.saved()
    easel.do(paint(easel.piece(thing.name).id, "remove"))
    assert not easel.where


def test_a_thing_that_cannot_go_somewhere_is_told_where_it_can(tmp_path):
    with pytest.raises(ValueError, match=r"cannot go in System\. There is room for it in Surface and Core"):
        Easel(tmp_path, "portfolio").do(paint("system", "barrier", "firewall"))


@pytest.mark.parametrize("rules", ["cp2020", "cybermaster", "portfolio", "palladium"])
def test_every_piece_of_a_generated_fort_has_its_fields_in_the_form(tmp_path, rules):
    easel = Easel(tmp_path, rules)
    campaign = load(tmp_path)
    easel.draft.text += yaml.safe_dump(campaign.rules.generate(8, random.Random(1), campaign.world))
    easel.do()
    assert {thing.id for thing in easel.draft.scene.things} < {piece.id for piece in easel.draft.pieces}
    for part in (part for piece in easel.draft.pieces for part in piece.parts):
        field = easel.draft.form
        for step in part.path:
            field = {each.key: each for each in field.fields}[step]
