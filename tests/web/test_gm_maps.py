"""The GM's screen: the editors of a fort's map and of the world map."""

import pytest
from playwright.sync_api import expect

from netd.campaign.load import load
from tests.web import campaigns, prepping
from tests.web.browsing import LAPTOP, fill_in, press
from tests.web.pointing import TABLET, Hand

HANDS = pytest.mark.parametrize(
    "device", [LAPTOP, pytest.param(TABLET, marks=pytest.mark.long)], ids=["mouse", "touch"]
)


def hand_on(venue, device, place):
    page = venue.visit(f"{venue.url}#{venue.net.net.gm_key}?tab=prep&edit={place}", device)
    (hand := Hand(page, finger=device is TABLET)).rest()
    return hand


@pytest.fixture
def venue(open_venue, tmp_path):
    return open_venue(campaigns.write(tmp_path), editable=True)


def saved(venue, hand, fort="bank"):
    prepping.save(hand.page)
    return load(venue.folder).preps[fort]


@HANDS
def test_a_fast_stroke_past_the_edge_shows_at_once_is_whole_and_moves_nothing(venue, device):
    hand = hand_on(venue, device, "fort/bank")
    hand.take("Wall")
    corner = hand.pixel("j9")
    hand.down("b9")
    hand.to("j9")
    expect(hand.page.locator(".canvas .fresh .walls")).to_be_visible()
    hand.up()
    assert hand.pixel("j9") == pytest.approx(corner, abs=1)
    hand.drag("c3", "g3")
    press(hand.page, "Undo")
    rows = saved(venue, hand).map.split()
    assert (rows[2], rows[6:]) == ("...1.#h#...", ["." * 11, "." * 11, ".#########.", "." * 11])


@pytest.mark.long
@HANDS
def test_things_on_a_grid_are_picked_selected_edited_and_dragged(venue, device):
    hand = hand_on(venue, device, "fort/bank")
    hand.take("Remote", "door")
    hand.drag("c3", "c4")
    hand.take("Wall")
    hand.tap("c4")  # a brush spares what is there, and selects it
    prepping.write(hand.page, "legend.a.name", "Mama Rosa's door")
    hand.drag("c4", "e4")

    hand.take("ICE")
    hand.panel.get_by_label("Find a program").fill("hellh")
    expect(hand.panel.locator(".choice").first).to_contain_text("anti-personnel, STR 6")
    hand.take("ICE", "hellhound")
    hand.tap("e3")
    hand.tap("e3")
    hand.press("Add a stop to its patrol")
    hand.tap("c4")

    hand.take("File")
    hand.tap("d3")
    prepping.write(hand.page, "files.3.text", "One.\nTwo.")
    hand.take("Private LDL", "branch")
    hand.tap("b3")
    hand.take("Select")
    hand.tap("d4")
    hand.press("Erase")

    bank = saved(venue, hand)
    marks = {row + 1: [bank.legend.get(char) for char in bank.map.split()[row]] for row in (2, 3)}
    assert (marks[3][2].name, marks[4][4].name) == ("Door", "Mama Rosa's door")
    assert (marks[3][4].ice, marks[3][4].patrol, marks[3][1].ldl) == ("hellhound", ["c4"], "branch")
    assert (bank.files[2].text, bank.files[2].at, "C" in bank.map) == ("One.\nTwo.", "d3", False)


@pytest.mark.long
def test_two_fingers_zoom_and_paint_nothing(venue):
    hand = hand_on(venue, TABLET, "fort/bank")
    hand.take("Wall")
    a, b, c = map(hand.pixel, ("c7", "e7", "g7"))
    hand.touch("Start", a)
    hand.touch("Start", a, b)
    hand.touch("Move", a, c)
    hand.up()
    assert hand.pixel("e7") == pytest.approx(c, abs=2)
    expect(hand.page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()


@pytest.mark.long
@HANDS
def test_a_fort_of_places_is_built_by_pointing(open_venue, tmp_path, device):
    (tmp_path / "campaign.yaml").write_text("rules: palladium\nldls: {town: {}}\nforts: {armoury: {city: town}}\n")
    hand = hand_on(venue := open_venue(tmp_path, editable=True), device, "fort/armoury")
    for tool, name, behind in [
        ("Junction", "Hall", "front"),
        ("Data store", "Racks", "hall"),
        ("Terminal", "Desk", "hall"),
        ("Slave", "Door", "desk"),
        ("Server", "Spare", "desk"),
        ("File", "Inventory", "racks"),
    ]:
        hand.take(tool)
        hand.panel.get_by_label("Name", exact=True).fill(name)
        hand.tap(behind)
        expect(hand.panel.get_by_role("heading")).to_have_text(name)
    hand.take("ICE", "prowler")
    hand.tap("hall")
    hand.take("Path")
    hand.drag("racks", "desk")
    hand.take("Select")
    hand.drag("thing.places.hall.ice.1", "racks")
    hand.drag("door", "racks")
    hand.take("Erase")
    hand.tap("spare")

    armoury = saved(venue, hand, "armoury")
    places = {name: (each.paths, each.ice) for name, each in armoury.places.items()}
    assert places == {
        "hall": ([], []),
        "racks": (["hall", "desk"], ["prowler"]),
        "desk": (["hall"], []),
        "door": (["racks"], []),
    }
    assert [(file.name, file.at) for file in armoury.files] == [("Inventory", "racks")]


@pytest.mark.long
@HANDS
def test_cities_are_added_moved_and_linked_and_forts_joined(venue, device):
    hand = hand_on(venue, device, "world")
    (west, level), (east, _) = hand.pixel("night-city"), hand.pixel("havana")
    space = (east - west) / 4
    hand.take("City")
    hand.tap((east + 4 * space, level - 3 * space))
    fill_in(hand.page, "Name of the new city", "St. John's")
    expect(hand.panel.get_by_role("heading")).to_have_text("St. John's")
    assert load(venue.folder).world.ldls["st-johns"].at == (8, 3)
    hand.drag("st-johns", (east + 5 * space, level + 4 * space))
    hand.take("Link")
    hand.drag("night-city", "st-johns")
    hand.take("Private LDL")
    hand.drag("bank", "branch")
    hand.take("Select")
    hand.drag("branch", "st-johns")

    world = load(venue.folder).world
    assert (world.ldls["st-johns"].at, world.forts["branch"].city) == ((9, -4), "st-johns")
    assert [each.between for each in world.links] == [("night-city", "st-johns")]
    assert world.forts.private_ends("branch") == ["bank"]
    hand.press("Move it back")
    assert load(venue.folder).world.forts["branch"].city == "havana"


@pytest.mark.long
def test_on_a_crowded_map_nothing_hides_a_city_and_its_forts_come_out_when_it_is_pointed_at(open_venue, tmp_path):
    ldls = "{west: {at: [0, 0]}, twin: {at: [0, 0]}, north: {at: [0, 1]}, east: {at: [9, 0]}, pole: {at: [9, 1]}}"
    (tmp_path / "campaign.yaml").write_text(f"ldls: {ldls}\nforts: {{mill: {{city: west}}, dock: {{city: east}}}}\n")
    hand = hand_on(venue := open_venue(tmp_path, editable=True), LAPTOP, "world")
    for city in ("twin", "north", "west"):
        hand.tap(city)
        expect(hand.panel.get_by_role("heading")).to_have_text(city.title())
    expect(hand.page.locator("[data-target=dock]")).to_have_count(0)
    hand.take("Private LDL")
    hand.drag("mill", "east", "dock")
    assert load(venue.folder).world.forts.private_ends("dock") == ["mill"]
