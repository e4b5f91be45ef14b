"""The GM's screen in play: seating players, the story, and what is asked before a run is ended."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.between.webhook import open_webhook
from tests.importing import files
from tests.processes import eventually
from tests.web import campaigns
from tests.web.browsing import LAPTOP, PHONE, anew, answer, fill_in, give, press, unfolded

STORY = """\
flags: {angry: The bank has noticed.}
triggers:
  payback: {when: {flag: angry}, after: 2h, do: [runner edger pay 50]}
  raid: {when: {flag: angry}, ask: true, do: [runner edger hunt from bank]}
"""


def press_in(page, group, name):
    anew(page)
    page.get_by_role("group", name=group, exact=True).get_by_role("button", name=name, exact=True).click()


def ask(venue, tv, way):
    phone = venue.visit(tv.locator(".join-code").get_attribute("data-link"), PHONE)
    phone.get_by_label("Your own name").fill("<b>Sam</b>")
    press(phone, way)
    return phone


@pytest.mark.long
def test_a_player_scans_the_tv_makes_a_runner_and_is_seated_when_the_gm_agrees(open_venue, tmp_path):
    venue = open_venue(campaigns.write(tmp_path, rivals=True), editable=True)
    gm, tv, heard = venue.gm(), venue.tv(), []
    expect(tv.locator(".join-code")).to_contain_text("netd up --lan")
    phone = venue.visit(tv.locator(".join-code").get_attribute("data-link"), PHONE, heard)
    expect(phone.locator(".choice b")).to_have_text(["Rook", "Edger"])
    phone.get_by_label("Your own name").fill("<b>Sam</b>")
    press(phone, "Make one")
    phone.get_by_label("Your runner's name").fill("Kit")
    unfolded(phone.get_by_label("INT", exact=True)).fill("10")
    press(phone, "Ask the GM")
    expect(gm.locator(".request")).to_contain_text("<b>Sam</b> asks to play a new runner, Kit.")
    expect(gm.locator(".request")).to_contain_text("INT 10 in place of 9")
    phone.reload()
    expect(phone.get_by_role("heading")).to_have_text("Waiting for the GM")
    assert heard and not [each for each in heard if any(word in each for word in ("MARKER", "RIVAL", "Test Net"))]

    press(gm, "Agree")
    expect(phone.get_by_role("button", name="Jack in").first).to_be_visible()
    expect(gm.get_by_label("First steps", exact=True)).to_contain_text("Seated: <b>Sam</b>.")
    expect(tv.locator(".party")).to_contain_text("Kit")


@pytest.mark.long
def test_a_player_is_turned_down_imports_a_runner_and_the_code_is_ended(open_venue, tmp_path):
    venue = open_venue(campaigns.write(tmp_path), editable=True)
    gm, tv = venue.gm(), venue.tv()
    phone = ask(venue, tv, "Pick one")
    press(phone, "Edger")
    press(phone, "Ask the GM")
    press(gm, "Turn down")
    expect(phone.locator(".fault")).to_have_text("The GM has turned your request down.")
    press(phone, "Import")
    padded = files.encoded(files.actor()) + b" " * 400_000
    phone.get_by_label("Your runner's file").set_input_files({"name": "a.json", "mimeType": "", "buffer": padded})
    press(phone, "Ask the GM")
    press(gm, "Agree")
    expect(phone.get_by_role("button", name="Jack in").first).to_be_visible()

    press(gm, "Seats")
    press(gm, "Stop taking requests")
    answer(gm, "Stop taking them")
    expect(tv.locator(".join-code")).to_have_count(0)


@pytest.mark.long
def test_the_gm_follows_a_job_and_a_rival_and_calls_off_a_hunter(open_venue, tmp_path):
    main = campaigns.MAIN.replace("owner: Orchid Biotech", "board: true") + "  viper: {home: havana, npc: true}\n"
    job = "jobs: {theft: {board: branch, patron: Moth, goal: {deliver: ledger, from: bank}, pays: 9000}}\n"
    (campaigns.write(tmp_path) / "campaign.yaml").write_text(main + job)
    venue = open_venue(tmp_path)
    net, gm = venue.net, venue.gm()
    press(gm, "Story")
    expect(gm.get_by_label("Jobs", exact=True)).to_contain_text("pays 9,000")
    press_in(gm, "Theft", "Withdraw")
    expect(gm.get_by_label("Jobs", exact=True)).to_contain_text("withdrawn")
    press_in(gm, "Theft", "Offer it")
    expect(gm.get_by_label("Jobs", exact=True)).to_contain_text("offered")

    def make_happen(what, verb, **fields):
        gm.get_by_label("What happens").select_option(label=what)
        expect(gm.get_by_role("button", name=verb, exact=True)).to_be_visible()
        for name, value in fields.items():
            field = gm.locator(f"form [name={name}]")
            (field.select_option if name == "fort" else field.fill)(value)
        press(gm, verb)

    make_happen("Post on a board", "Post", author="Moth", text="Hurry.")
    eventually(lambda: [each for each in net.log("posted") if "Hurry." in each.text])
    make_happen("Make a fort harder to break into", "Harden it", fort="bank")
    eventually(lambda: net.log("hardened"))
    make_happen("Send a hunter after a runner", "Send it")
    press(gm, "Call it off")
    expect(gm.get_by_label("Hunters", exact=True)).to_contain_text("Nobody is being hunted.")
    net.clock(pace="paused")
    make_happen("Send a rival on an errand", "Send them", fort="bank")
    expect(gm.get_by_label("Rivals", exact=True)).to_contain_text("Out to")
    press(gm, "Call off the errand")
    net.advance("1m")
    expect(gm.get_by_label("Rivals", exact=True)).not_to_contain_text("Out to")


@pytest.mark.long
def test_the_gm_runs_the_story(open_venue, tmp_path):
    (campaigns.write(tmp_path) / "campaign.yaml").write_text(campaigns.MAIN + STORY)
    venue = open_venue(tmp_path)
    net, gm = venue.net, venue.gm()
    press(gm, "Story")
    press(gm, "Why payback?")
    expect(gm.get_by_role("dialog")).to_contain_text("the flag 'Angry'")
    answer(gm, "Close")
    gm.get_by_label("angry").check()
    gm.get_by_role("alertdialog").get_by_role("button", name="yes").click()
    expect(gm.get_by_label("Hunters", exact=True)).to_contain_text("after Edger")

    pending = gm.get_by_label("Pending", exact=True)
    expect(pending).to_contain_text("pay Edger 50")
    before = net.story().pending[0].turn
    gm.get_by_label("Delay payback").select_option("1h")
    eventually(lambda: net.story().pending[0].turn == before + 3600)

    gm.get_by_label("What happens").select_option(label="Raise an owner's heat")
    fill_in(gm, "Amount", "2")
    expect(gm.get_by_label("Heat", exact=True)).to_contain_text("heat 2")
    press_in(gm, "Orchid Biotech on Edger", "Forget it")
    expect(gm.get_by_label("Heat", exact=True)).to_contain_text("No owner holds anything")
    gm.get_by_label("What happens").select_option(label="Send a runner mail")
    gm.get_by_label("Signed").fill("Moth")
    gm.get_by_label("Text", exact=True).fill("Lie low.")
    press(gm, "Send")
    assert eventually(lambda: net.player("edger").view.letters)[0].author == "Moth"

    press(gm, "Clock")
    press(gm, "Advance to it: payback")
    expect(gm.locator(".timeline")).not_to_contain_text("payback")
    assert (net.turn, net.player("edger").sheet.money) == (before + 3600, 50)


@pytest.mark.long
def test_what_is_pending_stays_in_sight_beside_long_notes(open_venue, tmp_path):
    notes = "notes:\n" + "".join(f"  {name}: {{text: {f'About {name}. ' * 300}}}\n" for name in ("early", "late"))
    (campaigns.write(tmp_path) / "campaign.yaml").write_text(campaigns.MAIN + STORY + notes)
    venue = open_venue(tmp_path)
    for line in ("note early", "clock advance 5s", "note late", "flag set angry"):
        venue.net.do(line)
    gm = venue.gm()
    press(gm, "Story")
    expect(gm.get_by_text("About late.")).to_be_in_viewport()
    expect(gm.get_by_text("About early.")).to_be_hidden()
    expect(gm.get_by_label("Pending", exact=True).get_by_text("in 2 hours, at")).to_be_in_viewport()


@pytest.mark.long
def test_the_news_outlasts_packets_and_has_a_rivals_steps_only_while_they_are_watched(open_venue, tmp_path):
    (campaigns.write(tmp_path) / "campaign.yaml").write_text(campaigns.MAIN + "  viper: {home: havana, npc: true}\n")
    venue = open_venue(tmp_path)
    net, gm = venue.net, venue.gm()
    log = gm.get_by_label("Log", exact=True)
    net.do("errand viper bank")
    net.advance("5m")
    expect(log).to_contain_text("Viper's errand")
    expect(log).not_to_contain_text("Viper jacks in")
    gm.locator("[data-runner=viper]").click()
    expect(log).to_contain_text("Viper jacks in")

    before = len(net.log())
    while len(net.log()) < before + 400:
        net.advance("10d")
    net.do("runner edger pay 5")
    for _ in ("as it was", "loaded again"):
        expect(log).to_contain_text("The GM pays Edger 5.")
        expect(log).to_contain_text("Viper's errand")
        gm.reload()


@pytest.mark.long
def test_closing_or_cutting_asks_first_and_the_gm_sees_what_the_runner_sees(net, gm):
    edger = net.player("edger")
    edger.order("jack-in; goto bank")
    gm.locator("[data-runner=edger]").click()
    give(gm, "say", "Careful.")
    expect(gm.locator("[data-kind=whisper]")).to_contain_text("To Edger alone")
    press(gm, "As they see it")
    expect(gm.locator("[data-system=bank]")).to_be_attached()
    expect(gm.locator("[data-system=marker-vault]")).to_have_count(0)

    gm.get_by_label("Inspect a system").select_option("bank")
    unfolded(gm.get_by_label("Cut Night City")).click()
    assert "That ends the run of Edger." in answer(gm, "Cancel")
    press(gm, "Clock")
    gm.get_by_label("Pop-up system").select_option("night-city")
    press(gm, "Close")
    assert "That ends the run of Edger." in answer(gm, "Cancel")
    gm.get_by_label("Pop-up system").select_option("")
    assert edger.jacked_in


def test_the_timeline_lists_a_popup_once_and_advances_to_a_packet(net, gm):
    for cron in ("0 4 * * *", "0 5 * * *"):
        net.popup("add", "marker-vault", "60s", cron=cron)
    press(gm, "Clock")
    expect(gm.locator(".moment b")).to_have_text(["Payroll", "MARKER-vault"])
    press(gm, "Advance to it: Payroll")
    expect(gm.locator(".clock-face b")).to_have_text("03:00:00")


def test_inviting_again_keeps_real_dice_and_a_recap_follows_the_play(net, gm):
    net.player("edger", real_dice=True).order("jack-in")
    press(gm, "Seats")
    gm.get_by_label("Runner", exact=True).select_option("edger")
    press(gm, "Invite")
    expect(gm.locator(".invitation")).to_contain_text("Phones cannot use this code")
    expect(gm.locator(".seat", has_text="Edger").get_by_label("Real dice")).to_be_checked()
    press(gm, "For the GM")
    expect(gm.locator(".reader")).to_contain_text("Edger")
    net.undo()
    expect(gm.locator(".reader")).to_have_count(0)


@pytest.mark.long
def test_the_campaign_is_looked_after_from_the_screen(browser, open_campaign):
    game = open_campaign()
    campaigns.write(game.folder)
    game.up()
    link = next(each["link"] for each in game.json("seats") if each["seat"]["role"] == "gm")
    with browser.open_page(LAPTOP) as gm, open_webhook() as webhook:
        gm.goto(link)
        press(gm, "Campaign")
        gm.get_by_label("Address").fill(webhook.url)
        expect(gm.get_by_label("About").locator("option")).to_have_count(4)
        gm.get_by_label("About").select_option(label="Only what I choose…")
        press(gm, "Add it")
        expect(gm.locator(".notice.refusal")).to_contain_text("Choose at least one thing")
        gm.get_by_label("Wounds and deaths").check()
        unfolded(gm.get_by_label("Find a kind of event")).fill("fence")
        gm.get_by_label("Find a kind of event").press("Enter")
        gm.locator("[data-choice=fenced]").click()
        press(gm, "Add it")
        expect(gm.locator("[aria-label=Notifications] .tag")).to_have_text(
            ["Main party", "wounds and deaths", "fenced"]
        )
        assert game.json("notify", "list")[0]["kinds"] == ["wounded", "died", "fenced"]
        gm.get_by_label("Address").fill(webhook.url)
        press(gm, "Add it")
        expect(gm.locator("[aria-label=Notifications] .tags")).to_contain_text("loud events")
        press(gm, "Send a trial")
        expect(gm.locator(".notice.done")).to_contain_text("The trial message is sent.")

        press(gm, "Back up now")
        expect(gm.get_by_label("Backups", exact=True)).to_contain_text("made by you")
        game.run("gm", "edger", "pay", "70")
        expect(gm.locator(".digest")).to_contain_text("Edger")
        press(gm, "End the game night")
        answer(gm, "End the night")
        expect(gm.locator(".digest")).to_contain_text("Nothing has happened.")

        psutil.Process(next(each["pid"] for each in game.json("status")["nodes"] if each["id"] == "bank")).kill()
        game.run("clock", "advance", "5s")
        expect(gm.locator(".notice.loud")).to_contain_text("The Bank crashed, and was started again.")

        press(gm, "Restore")
        with gm.expect_event("load"):
            gm.get_by_role("button", name="Restore it").click()
        expect(gm.locator("main")).to_have_attribute("data-turn", "0")
        expect(gm.get_by_label("Backups", exact=True)).to_contain_text("made before a restore")
