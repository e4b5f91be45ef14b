"""Forms, and the opening, making and copying of every kind of subject."""

import shutil
from pathlib import Path

import pytest

from jackin.prep import put, remove
from netd import rules as rule_sets
from netd.campaign import contents, starter
from netd.campaign.kinds import KINDS, spec_for
from netd.campaign.load import load, stock
from netwire.v1.prep_pb2 import Action, Change, Field, Lookup
from tests.campaign.conftest import Desk

GAMES = ("cp2020", "d20", "cybermaster", "portfolio", "palladium")


def at(form, path):
    for key in path.split("."):
        form = next(each for each in form.fields if each.key == key)
    return form


def specs_under(spec, seen):
    """Each field that a form can show, by its shape and key."""
    for inner in filter(None, [spec.member, spec.keys]):
        specs_under(inner, seen)
    for key, member in spec.members.items():
        if not member.in_play and seen.setdefault((spec.shape.__qualname__, spec.shape.__module__, key), None) is None:
            seen[spec.shape.__qualname__, spec.shape.__module__, key] = member
            specs_under(member, seen)
    return seen


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_prep_has_help_and_names_a_list_that_there_is(game):
    rules, fields = rule_sets.find(game), {}
    for kind in KINDS.values():
        specs_under(spec_for(kind, rules), fields)
    assert len(fields) > 150
    assert [key for key, spec in fields.items() if not spec.help.endswith(".")] == []
    referring = (each for spec in fields.values() for each in (spec, spec.member, spec.keys) if each and each.refers)
    lists = {name for each in referring for name in each.refers.lists}
    common = {"zone", "rule set", "event", "rating", "owner", "owner name", "party", "region", "flag", "file", "remote"}
    assert lists - {*KINDS, *common, "place", *rules.vocabularies(stock(game).world)} == set()


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_starter_opens_in_every_kind_and_a_changed_default_keeps_the_rest(game, tmp_path):
    desk = Desk(shutil.copytree(Path(__file__).parents[2] / "topology" / game, tmp_path / game))
    last = {each.subject.kind: each.subject.id for each in contents.index(desk.folder).entries}
    assert {"campaign", "settings", "ldl", "fort", "runner", "program"} <= {*last}
    for kind, name in last.items():
        assert desk.open(kind, name, quick=True).form.fields
    before = load(desk.folder).world.settings.harden_ice
    desk.edit("settings", "", put("harden_ice.+", before[0]))
    assert load(desk.folder).world.settings.harden_ice == [*before, before[0]]


def test_fields_have_labels_controls_and_defaults_and_play_is_left_out(desk):
    runner, fort, rules = (desk.open(*each).form for each in (("runner", "edger"), ("fort", "bank"), ("settings",)))
    assert not {"bill", "owing_since", "run"} & {each.key for each in runner.fields}
    assert (at(runner, "deck.mu").label, at(runner, "deck.mu").control) == ("Memory (MU)", Field.WHOLE_NUMBER)
    assert (at(runner, "stats.int").value, at(runner, "stats.int").written) == ("7", False)
    loaded = at(runner, "deck.programs.1")
    assert (loaded.value, loaded.control, list(loaded.lookup.lists)) == ("raffles", Field.REFERENCE, ["program"])
    assert (at(fort, "files.1.text").control, at(fort, "sysop").absent) == (Field.LONG_TEXT, True)
    assert (at(rules, "heal_every").control, at(rules, "heal_every").default_value) == (Field.DURATION, "1d")
    schedule = at(desk.open("flow", "payroll").form, "schedule")
    assert (schedule.control, "03:00" in schedule.words) == (Field.SCHEDULE, True)


def test_all_mistakes_are_shown_at_once_each_on_its_field(desk):
    wrong = {"cpus": "many", "city": "nowhere", "files.1.lock": "-1", "legend.h": "hellhund", "colour": "red"}
    draft = desk.go_on(desk.open("fort", "bank"), *map(put, wrong, wrong.values()), remove("files.2.name"))
    assert {".".join(each.path) for each in draft.mistakes} == {*wrong, "files.2.name", "legend.h.ice"} - {"legend.h"}
    assert [path for path in (*wrong, "files.2.name") if len(at(draft.form, path).errors) != 1] == []
    assert "Files 1, Lock" in [each.label for each in draft.mistakes]


def test_two_broken_files_can_be_mended_one_at_a_time(desk):
    for file in ("forts/bank.yaml", "runners/edger.yaml"):
        (desk.folder / file).write_text(desk.text(file) + "colour: red\n")
    assert {each.subject.id for each in contents.index(desk.folder).mistakes} == {"bank", "edger"}
    assert desk.edit("fort", "bank", remove("colour")).errors
    assert not desk.edit("runner", "edger", remove("colour")).errors


def test_every_kind_is_made_and_the_comments_stay(desk):
    before = desk.text()
    desk.edit("ldl", "São Paulo", create=True)
    desk.edit("link", "são-paulo night-city", put("lag", "5s"), create=True)
    desk.edit("fort", "Mama Rosa's Clinic", put("city", "São Paulo"), create=True)
    desk.edit("private", "bank, branch", put("security", "6"), create=True)
    flow = desk.edit("flow", "bills", put("target", "mama-rosas-clinic"), create=True, copy_of="payroll")
    pup = desk.edit("program", "Hellpup", put("strength", "3"), create=True, copy_of="hellhound")
    desk.edit("program", "hammer", put("cost", "1"))
    desk.edit("campaign", "", put("name", "Neon"), put("heat.alarm", "5"))
    post = Action(usage="system SYSTEM say TEXT", slots={"SYSTEM": "bank", "TEXT": "Run: now # fast"})
    trigger = desk.edit("trigger", "shout", Change(path=["do", "+"], action=post), create=True)

    campaign = load(desk.folder)
    world = campaign.world
    assert (world.name, world.forts["mama-rosas-clinic"].name) == ("Neon", "Mama Rosa's Clinic")
    assert (campaign.atlas.lag("night-city", "são-paulo"), campaign.atlas.security("bank", "branch")) == (5, 6)
    assert list(flow.route) == ["bank", "night-city", "havana", "são-paulo", "mama-rosas-clinic"]
    assert (world.catalogue["hellpup"].strength, world.catalogue["hammer"].cost) == (3, 1)
    assert "By the designer it costs" in pup.facts[0] and at(pup.form, "mu").default_value == "6"
    assert (campaign.story.heat.alarm, campaign.story.heat.active) == (5, False)
    assert 'say "Run: now # fast" to everyone in The Bank' in trigger.summary
    assert at(trigger.form, "do.1").action == post
    assert [line for line in before.splitlines() if line not in desk.text()] == ["name: Test Net"]


def test_a_new_fort_starts_in_the_partys_city(desk):
    for runner in ("rook", "edger"):
        desk.edit("runner", runner, put("home", "branch"))
    assert at(desk.open("fort", "annex", create=True).form, "city").value == "havana"


def test_a_shorthand_is_written_out_only_when_it_must_be(desk):
    desk.edit("runner", "edger", put("deck.programs.1.program", "worm"), put("deck.programs.3.cargo.+", "stun"))
    assert "programs: [worm, armor, {program: imp, cargo: [stun]}]" in desk.text("runners/edger.yaml")


def test_whatever_the_campaign_can_read_can_be_changed(desk):
    typed = "name: 荒坂 🐕  # é\ncity: havana\nnotes:\nfiles: [{name: Why, text: Is it so?, lock: 1}]\n"
    (desk.folder / "forts/tower.yaml").write_text(typed, "utf-8")
    changed = desk.edit("fort", "tower", put("files.1.lock", "2"), put("notes", "Tall"))
    assert changed.text == typed.replace("lock: 1", "lock: 2").replace("notes:", "notes: Tall")


def test_a_link_follows_its_ends(desk):
    desk.edit("ldl", "rio", create=True)
    moved = desk.go_on(desk.open("link", "night-city, havana"), put("between.2", "rio"))
    assert desk.go_on(moved, put("lag", "9s"), save=True).subject.id == "night-city rio"
    assert "  - {between: [night-city, rio], lag: 9s}  # under the sea" in desk.text()


def test_choices_come_with_their_names_and_figures(desk):
    def choices(*lists, **more):
        return {each.value: each for each in contents.choose(desk.folder, Lookup(lists=lists, **more)).options}

    killers = choices("program", only=["anti-personnel"])
    assert "STR 6" in killers["hellhound"].detail and "hammer" not in killers
    assert choices("fort", "ldl")["bank"].label == "The Bank"
    assert ([*choices("file", system="bank")], [*choices("flag")]) == (["ledger", "marker-unseen-file"], ["angry"])
    assert "wound" in choices("effect")


@pytest.mark.parametrize("rules", GAMES)
def test_a_runner_like_the_starters_has_its_kit_but_not_its_name(rules, tmp_path):
    starter.begin_empty(rules, tmp_path, seed=1)
    (desk := Desk(tmp_path)).edit("runner", "Blank", create=True)
    desk.edit("runner", "Zed", create=True, copy_of="starter")
    campaign = load(tmp_path)
    blank, zed = (campaign.sources["runners"][name].data for name in ("blank", "zed"))
    assert (zed["name"], zed["home"]) == ("Zed", "home-city") and zed.keys() > blank.keys()
