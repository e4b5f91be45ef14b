"""The Prep tab's forms, schedules and sentences. These leave their drafts unsaved, and so can share a campaign."""

import pytest
from playwright.sync_api import expect

from netd.campaign import starter
from tests.rulesets.conftest import SHIPPED
from tests.web.browsing import answer, press
from tests.web.prepping import add, answered, at, click, edit, go, new, open_prep, pick, unfold, write


@pytest.fixture
def prep(gm):
    press(gm, "Prep")
    yield gm
    press(gm, "Drop changes")
    answer(gm, "Drop them")


def text_of(page):
    press(page, "YAML")
    return page.get_by_label("The file's text").input_value()


def test_every_mistake_is_marked_on_its_field_and_stops_the_save(prep):
    edit(prep, "runner/edger")
    write(prep, "money", "lots")
    unfold(prep, "deck")
    write(prep, "deck.mu", "some")
    expect(prep.locator("[aria-invalid=true]")).to_have_count(2)
    expect(at(prep, "deck.mu").locator(".mistake")).to_contain_text("whole number")
    expect(prep.locator("[data-path=bill], [data-path=owing_since]")).to_have_count(0)
    press(prep, "Save")
    expect(prep.locator(".notice.refusal")).to_contain_text("Nothing was saved")


def test_a_cron_line_is_said_in_words_and_another_schedule_is_picked(prep):
    edit(prep, "flow/payroll")
    expect(prep.locator(".route")).to_contain_text("The Bank → Night City → Havana → Branch")
    expect(at(prep, "schedule").locator(".next-times")).to_contain_text("Saturday 2020-06-13 03:00 · Sunday")
    click(at(prep, "schedule").locator(".reference"))
    expect(prep.get_by_label("When", exact=True)).to_have_value("DAILY")
    prep.get_by_label("When", exact=True).select_option("WEEKLY")
    prep.get_by_label("At", exact=True).fill("20:30")
    press(prep, "Monday")
    expect(prep.locator(".planned")).to_contain_text("Friday 2020-06-12 20:30 · Monday 2020-06-15 20:30 · Friday")
    press(prep, "Use this schedule")
    expect(at(prep, "schedule").locator(".reference")).to_contain_text("Friday")
    assert "30 20 * * 1,5" in text_of(prep)


@pytest.mark.long
def test_a_trigger_is_built_as_a_sentence(prep):
    new(prep, "Triggers", "Payback")
    pick(prep, "when", "file_copied")
    add(prep, "unless")
    prep.get_by_label("Look at").select_option("flag")
    click(at(prep, "unless.1.flag").locator(".reference"))
    prep.get_by_role("dialog").get_by_role("textbox").fill("bought off")
    press(prep, "Use it")
    write(prep, "after", "2")
    prep.get_by_label("After: unit").select_option("d")
    add(prep, "do", "runner RUNNER hunt")
    pick(prep, "do", "{runner}")
    add(prep, "do", "popup open FORT TIME")
    click(prep.locator(".fresh .reference"))
    click(prep.locator("[data-choice=marker-vault]"))
    press(prep, "Save")
    expect(prep.locator(".notice.refusal")).to_contain_text("Fill in the new action")
    prep.get_by_label("Time", exact=True).fill("5")
    prep.get_by_label("Time", exact=True).blur()
    answered(prep)
    press(prep, "Move 2 up")
    answered(prep)
    text = text_of(prep)
    assert all(each in text for each in ("event: file_copied", "flag: bought off", "after: 2d"))
    assert text.index("popup open marker-vault 5m") < text.index("runner {runner} hunt")


@pytest.mark.long
def test_a_house_rule_says_its_default_and_a_program_its_price(prep):
    go(prep, "House rules")
    expect(prep.locator(".paper .field").first).to_contain_text("Default: ")
    new(prep, "Programs", "Crowbar")
    add(prep, "functions", "intrusion")
    write(prep, "strength", "4")
    write(prep, "mu", "2")
    expect(prep.locator(".verdicts .tags")).to_contain_text("eb")


@pytest.mark.long
@pytest.mark.parametrize("name", SHIPPED)
def test_every_kind_of_every_starter_opens_as_a_form_and_is_unchanged(open_venue, tmp_path, name):
    starter.copy(name, tmp_path, 1)
    gm = open_prep(open_venue(tmp_path, editable=True))
    for plural in ("Campaign", "House rules", "Cities", "Forts", "Runners", "Flows", "Programs"):
        go(gm, plural)
        if plural not in ("Campaign", "House rules"):
            click(gm.get_by_role("region", name=plural).locator(".choice").first)
        answered(gm)
        press(gm, "Form")
        expect(gm.locator(".paper .field").first).to_be_visible()
        gm.locator(".opener").evaluate_all("(all) => all.forEach((each) => each.click())")
        answered(gm)
        assert gm.locator(".mistake").count() == 0
        expect(gm.locator(".editor .who")).to_contain_text("· saved")
