"""Renaming and removing, with all that refers to the subject."""

import shutil
from pathlib import Path

import pytest

from jackin.prep import paint, put
from netd.campaign import contents, outline, revising
from netd.campaign.load import load
from netwire.v1.prep_pb2 import RemoveRequest, RenameRequest, Subject
from tests.campaign.conftest import Desk
from tests.processes import netd

JOB = """\
jobs:
  heist: {goal: {deliver: ledger, from: bank}, to: [rook], needs: {flag: angry}, open: false}
"""


def rename(desk, kind, old, new, playing=False, **more):
    request = RenameRequest(subject=Subject(kind=kind, id=old), name=new, **more)
    return revising.rename(desk.folder, request, lambda _: playing)


def remove(desk, kind, name, playing=False, **more):
    return revising.remove(desk.folder, RemoveRequest(subject=Subject(kind=kind, id=name), **more), lambda _: playing)


@pytest.fixture
def desk(desk):
    (desk.folder / "campaign.yaml").write_text(desk.text() + JOB, "utf-8")
    return desk


def test_a_rename_changes_every_reference_and_no_other_byte(desk):
    main, file = desk.text(), desk.folder / "forts/bank.yaml"
    file.write_bytes(bank := file.read_bytes().replace(b"\n", b"\r\n"))
    done = rename(desk, "fort", "bank", "DJ K-9")
    assert desk.text() == main.replace(" bank", " dj-k-9").replace("The dj-k-9", "The bank")
    assert (desk.folder / "forts/dj-k-9.yaml").read_bytes() == bank.replace(b"The Bank", b"DJ K-9")
    assert not file.exists()
    assert {each.subject.id for each in done.dependents} == {"payroll", "alarmed", "later", "heist"}


def test_an_entry_of_the_main_file_keeps_its_place_and_its_comments(desk):
    main = desk.text()
    rename(desk, "trigger", "alarmed", "robbed")
    rename(desk, "runner", "rook", "crow")
    assert desk.text() == main.replace("alarmed", "robbed").replace("rook", "crow")


def test_a_program_and_a_flow_are_renamed_inside_maps_orders_and_goals(desk):
    errand = "{target: bank, goal: 'packet:payroll', cron: '0 3 * * *'}"
    desk.edit("runner", "viper", put("npc", "true"), put("errands.+", errand), create=True)
    lines = ("errand viper bank packet:payroll", "runner edger give program marker-hound")
    desk.edit("trigger", "later", *(put("do.+", each) for each in lines))
    rename(desk, "program", "marker-hound", "pup")
    rename(desk, "flow", "payroll", "wages")
    story = load(desk.folder).story
    assert story.triggers["later"].do[2:] == ["errand viper bank packet:wages", "runner edger give program pup"]
    assert story.errands["viper"][0].goal == "packet:wages"
    assert "h: pup  # nobody gets to see it" in desk.text("forts/bank.yaml")


def test_a_house_rule_that_names_a_city_by_default_follows_it(desk):
    assert "night-city" in load(desk.folder).world.settings.us_cities
    rename(desk, "ldl", "night-city", "Del Coronado")
    assert "del-coronado" in load(desk.folder).world.settings.us_cities


def test_what_is_in_play_keeps_its_id_and_is_found_by_its_new_name(desk):
    done = rename(desk, "runner", "edger", "Blade", playing=True)
    rename(desk, "trigger", "later", "Payback", playing=True)
    campaign = load(desk.folder)
    assert (campaign.sheets["edger"].name, campaign.story.triggers["later"].title) == ("Blade", "Payback")
    assert "nothing is lost" in done.in_play[0] and desk.open("runner", "blade").subject.id == "edger"
    anew = rename(desk, "runner", "edger", "Blade", playing=True, anew=True)
    assert "starts afresh" in anew.in_play[0] and "blade" in load(desk.folder).sheets


@pytest.mark.parametrize("taken", ["Branch", "havana", "!!"])
def test_a_name_that_cannot_be_had_changes_nothing(desk, taken):
    before = desk.files()
    with pytest.raises(ValueError, match=r"already a|needs a letter"):
        rename(desk, "fort", "bank", taken)
    assert desk.files() == before


def test_a_removal_lists_what_depends_on_it_does_just_that_and_keeps_a_copy(desk):
    before = desk.files()
    plan = remove(desk, "fort", "bank", dry_run=True, playing=True)
    assert desk.files() == before and "thrown out" in plan.in_play[0]
    assert {each.subject.id for each in plan.dependents if each.removed} == {"payroll", "alarmed", "later", "heist"}
    assert remove(desk, "fort", "bank", token=plan.token, playing=True).done
    campaign = load(desk.folder)
    assert not (campaign.world.flows or campaign.story.triggers or campaign.story.jobs or "bank" in campaign.preps)
    [kept] = desk.folder.glob("state/removed/*/forts/bank.yaml")
    assert kept.read_bytes() == before[desk.folder / "forts/bank.yaml"]


def test_a_removal_takes_out_no_more_than_it_must_and_never_widens_a_rule(desk):
    remove(desk, "runner", "rook")
    remove(desk, "fort", "branch")
    story = load(desk.folder).story
    assert (story.triggers["alarmed"].unless, story.jobs) == ([], {})
    assert story.triggers["alarmed"].do == ["system bank harden", "flag set angry"]


def test_a_removal_asks_again_if_more_has_come_to_depend_on_it(desk):
    plan = remove(desk, "fort", "marker-vault", dry_run=True)
    desk.edit("runner", "edger", put("knows.addresses.+", "marker-vault"))
    again = remove(desk, "fort", "marker-vault", token=plan.token)
    assert (again.done, [each.subject.id for each in again.dependents]) == (False, ["edger"])


def test_a_city_is_not_removed_from_under_its_forts(desk):
    before = desk.files()
    with pytest.raises(ValueError, match="In the fort Branch, 'City' names Havana, and must be changed first"):
        remove(desk, "ldl", "havana")
    assert desk.files() == before


def test_ice_and_private_ldls_are_erased_from_the_maps_that_show_them(desk):
    desk.edit("private", "bank branch", create=True)
    desk.edit("fort", "bank", paint("e4", "ldl", "branch"))
    remove(desk, "private", "branch bank")
    remove(desk, "program", "marker-hound")
    bank = load(desk.folder).preps["bank"]
    assert (bank.private, bank.legend, bank.map.split()[2:4]) == ([], {}, ["...1.#.#.", ".#.C.#2#."])


def test_removing_a_changed_program_of_the_rule_sets_restores_it(desk):
    desk.edit("program", "hammer", put("cost", "1"))
    remove(desk, "program", "hammer")
    assert load(desk.folder).world.catalogue["hammer"].cost > 1
    with pytest.raises(ValueError, match="rule set's own"):
        remove(desk, "program", "hammer")


def test_the_outline_shows_what_leads_to_what(desk):
    desk.edit("trigger", "later", put("do.+", "job open heist"))
    found = outline.outline(desk.folder)
    assert {(each.source, each.label, each.target) for each in found.edges} == {
        ("event When a runner copies a file at The Bank", "sets off", "trigger alarmed"),
        ("trigger alarmed", "sets", "flag angry"),
        ("flag angry", "sets off", "trigger later"),
        ("trigger alarmed", "allows", "trigger later"),
        ("trigger later", "switches off", "trigger alarmed"),
        ("trigger later", "opens", "job heist"),
        ("flag angry", "allows", "job heist"),
    }
    copied = next(each for each in found.events if each.kind == "file_copied")
    assert copied.common and "file" in copied.filters and "flow" not in copied.filters
    [runner] = next(each.slots for each in found.actions if each.usage == "runner RUNNER hunt")
    assert (list(runner.lookup.lists), runner.options[0].value) == (["runner"], "{runner}")


@pytest.mark.long
def test_the_commands_rename_and_remove_and_a_script_must_say_yes(desk):
    assert netd("-C", desk.folder, "rename", "fort", "bank", "trust").returncode == 0
    refused = netd("-C", desk.folder, "remove", "fort", "trust")
    assert (refused.returncode, "the whole flow is removed" in refused.stderr) == (1, True)
    assert netd("-C", desk.folder, "remove", "fort", "trust", "--yes").returncode == 0
    assert {*load(desk.folder).world.forts} == {"branch", "marker-vault"}


@pytest.mark.long
@pytest.mark.parametrize("game", ["cp2020", "d20", "cybermaster", "portfolio", "palladium"])
def test_everything_in_a_starter_can_be_renamed_and_it_still_checks(game, tmp_path):
    desk = Desk(shutil.copytree(Path(__file__).parents[2] / "topology" / game, tmp_path / game))
    before = load(desk.folder)
    entries = [each.subject for each in contents.index(desk.folder).entries if each.subject.id and not each.stock]
    for each in (each for each in entries if each.kind not in ("link", "private")):
        rename(desk, each.kind, each.id, f"new-{each.id}")
    after = load(desk.folder)
    assert {*after.preps} == {f"new-{each}" for each in before.preps}
    assert len(after.warnings) == len(before.warnings)
