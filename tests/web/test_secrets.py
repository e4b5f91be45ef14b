"""What reaches a browser: no secret, and no markup."""

import re

import pytest
from playwright.sync_api import expect

from tests.web import campaigns
from tests.web.browsing import LAPTOP, Phone

HOSTILE = "<img src=x onerror=alert(1)>[bold]\x1b[31m"


def markers(messages):
    return set(re.findall(r"marker[-a-z]*", " ".join(messages).casefold()))


def test_no_marker_is_in_any_byte_sent_to_a_player_a_pilot_or_the_table(open_venue, tmp_path):
    venue = open_venue(campaigns.write(tmp_path), editable=True)
    net, heard, gm_heard = venue.net, [], []
    phone, tv, gm = Phone(venue, "edger", heard=heard), venue.tv(heard=heard), venue.gm(heard=gm_heard)
    pilot = venue.player("edger", program="imp", heard=heard)

    for order in ("jack-in", "goto bank", "move c3"):
        phone.seat.order(order)
        phone.caught_up()
    expect(tv.locator(".token[data-thing=ledger]")).to_be_visible()
    for order in ("read ledger", "run", "go", "goto vault", "goto mark", "copy mark", "run raffles mark"):
        phone.page.get_by_label("Type an order").fill(order)
        phone.page.get_by_label("Type an order").press("Enter")
        phone.caught_up()
    net.gm("send payroll", system="bank")
    net.popup("open", "marker-vault", "2s")
    phone.seat.order("wait 3")
    expect(pilot.locator("main")).to_have_attribute("data-turn", str(net.turn))

    # The GM is sent them all, which shows that the search would find them.
    gm.locator("[data-runner=edger]").click()
    expect(gm.locator(".inspector")).to_contain_text("MARKER-runner-notes")
    gm.locator("[data-system=bank] .plate").click()
    expect(gm.locator(".inspector")).to_contain_text("MARKER-fort-notes")
    planted = {"marker-hound", "marker-ice-text", "marker-locked-text", "marker-unseen-file", "marker-vault"}
    assert planted <= markers(gm_heard)

    net.gm("eject", runner="edger")
    expect(tv.locator(".replay")).to_be_visible()
    phone.caught_up()
    assert any('"views"' in message for message in heard) and any('"refusal":"' in message for message in heard)
    assert markers(heard) == set()
    assert not any(net.net.gm_key in message for message in heard)


def of_parties(messages):
    return set(re.findall(r"rival-[a-z]+|marker-vault|\bedger(?:-file|-chat)?", " ".join(messages).casefold()))


@pytest.mark.long
def test_nothing_of_one_party_is_in_any_byte_sent_to_another_but_an_icon_that_is_in_sight(open_venue, tmp_path):
    venue = open_venue(campaigns.write(tmp_path, rivals=True))
    net, heard, rivals_heard = venue.net, [], []
    phone, tv = Phone(venue, "edger", heard=heard), venue.tv(heard=heard)
    rival, rival_tv = Phone(venue, "rival-id", heard=rivals_heard), venue.tv("rival-party", heard=rivals_heard)
    expect(rival_tv.locator("h1")).to_contain_text("Party rival-party")
    net.gm("give file RIVAL-file: Words.", runner="rival-id")
    net.gm("give address marker-vault", runner="rival-id")
    net.gm("give file Edger-file: Words.", runner="edger")
    ours = {"edger", "edger-file", "edger-chat"}
    theirs = {"rival-id", "rival-name", "rival-party", "rival-file", "rival-chat", "marker-vault"}

    def chat():
        rival.seat.order("say RIVAL-chat")
        phone.seat.order("say Edger-chat")
        for each, screen in ((rival, rival_tv), (phone, tv)):
            turn = each.caught_up().turn
            expect(screen.locator("[data-kind=chat] .turn").last).to_have_text(str(turn))

    # One is in a fort, and the other on the grid of its city.
    rival.seat.order("jack-in; goto bank")
    phone.seat.order("jack-in")
    for page in (phone.page, tv):
        expect(page.get_by_role("status")).to_contain_text("Waiting for another party")
    rival.seat.order("wait")
    chat()
    net.gm("eject", runner="rival-id")
    expect(rival_tv.locator(".replay")).to_be_visible()
    phone.caught_up()
    assert (of_parties(heard), of_parties(rivals_heard)) == (ours, theirs)

    # They meet on that grid.
    rival.seat.order("jack-in")
    chat()
    assert of_parties(heard) == ours | {"rival-id", "rival-name"}
    assert of_parties(rivals_heard) == theirs | {"edger"}


def test_a_hostile_name_is_plain_text_on_every_screen(open_venue, tmp_path):
    folder = campaigns.write(tmp_path)
    quoted = '"' + HOSTILE.replace("\x1b", r"\e") + '"'
    for name, old in (("runners/edger.yaml", "Edger"), ("forts/bank.yaml", "The Bank"), ("campaign.yaml", "Test Net")):
        (folder / name).write_text((folder / name).read_text().replace(f"name: {old}", f"name: {quoted}"))
    venue = open_venue(folder, editable=True)
    player, tv, gm = pages = venue.player("edger", LAPTOP), venue.tv(), venue.gm()
    seat = venue.net.player("edger")
    seat.order("jack-in; goto bank")
    seat.order("say <script>alert(2)</script>")

    def check(page, where):
        expect(page.locator(where).first).to_contain_text("<img src=x onerror=alert(1)>[bold]")
        expect(page.locator("#screen :is(img, image, script)")).to_have_count(0)

    for page in pages:
        expect(page.locator("aside [data-kind=chat]")).to_contain_text("<script>alert(2)</script>")
        check(page, "h1")
    check(player, ".token.YOU title")
    check(tv, ".party")
    gm.locator("[data-runner=edger]").click()
    check(gm, ".window h2")
    gm.get_by_role("button", name="Seats").click()
    gm.get_by_role("button", name="For the GM").click()
    expect(gm.locator(".reader")).to_contain_text("onerror")
    check(gm, ".seats")
