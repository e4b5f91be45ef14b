"""The prep's calls on a Net in play: applying just what was listed, pop-ups in one step, and renaming."""

from functools import partial

import pytest

import jackin
from jackin.prep import Prep, paint, put, remove
from netd.campaign.load import load
from netd.keeper import generating, prep
from netwire.v1.prep_pb2 import GenerateRequest, NewPopup, Timing


@pytest.fixture
def net(open_net, desk):
    net = open_net(desk.folder)
    keeper, read_prep = net.net.keeper, partial(load, desk.folder)
    services = prep.service(desk.folder, keeper.game), generating.service(desk.folder, keeper, read_prep)
    net.net.wire.services[net.net.address] = keeper.service(*services)
    return net


def test_apply_lists_its_changes_in_words_with_the_removals_first(net, desk):
    changes = [put("files.1.lock", "3"), put("legend.h.name", "Rex"), remove("files.2"), put("hidden", "yes")]
    desk.edit("fort", "bank", *changes, put("sysop", "{}"), paint("e4", "ice", "stun"), remove("notes"))
    desk.edit("settings", "", put("heal_every", "2d"))
    desk.edit("runner", "edger", remove("deck.programs.1"))
    net.run(Prep(net.sdk).remove, "runner", "rook")
    listed = net.apply(desk.folder, dry_run=True)
    assert list(listed.removals) == ["Rook: this runner is taken out, with all their play"]
    assert list(listed.lines[:-2]) == [
        *listed.removals,
        "The Bank: Hidden is turned on",
        "The Bank: Notes is removed (it was MARKER-fort-notes)",
        "The Bank: Files: MARKER-unseen-file is removed",
        "The Bank: Files, Ledger, Lock changes from 9 to 3",
        "The Bank: Map changes",
        "The Bank: Legend, h, Name is set to Rex",
        "The Bank: Legend: s is added",
        "The Bank: Sysop is added",
        "Edger: Deck, Programs: raffles is removed",
    ]
    assert listed.lines[-1] == "House rules: Heal every changes from 1d to 2d"


def test_apply_does_nothing_that_it_did_not_list(net, desk):
    desk.edit("fort", "bank", put("owner", "Kestrel"))
    listed = net.apply(desk.folder, dry_run=True)
    net.run(Prep(net.sdk).remove, "runner", "rook")
    again = net.apply(desk.folder, token=listed.token)
    assert again.stale and again.removals and "rook" in [each.id for each in net.status().runners]
    assert not net.apply(desk.folder, token=again.token).stale
    assert not net.apply(desk.folder, dry_run=True).lines


def test_a_rename_in_play_loses_nothing(net, desk):
    net.gm("set files.ledger.text Cooked", system="bank")
    assert net.run(Prep(net.sdk).rename, "fort", "bank", "First Trust").subject.id == "bank"
    assert list(net.apply(desk.folder).lines) == ["First Trust: Name changes from The Bank to First Trust"]
    assert net.site("bank").files[0].text == "Cooked"


def test_one_step_generates_a_popup_schedules_it_and_tells_who_should_know(net, desk):
    desk.edit("fort", "bank", put("owner", "Kestrel"))
    fort, when = (
        GenerateRequest(name="Night Market", city="havana", seed=1),
        Timing(repeat="AFTER", after="10m", lasts="90s"),
    )
    made = net.run(Prep(net.sdk).make_popup, NewPopup(generate=fort, when=when, runners=["Edger"], with_schedule=True))
    assert (made.fort.online, list(made.warnings)) == (False, [])
    [timer] = [each for each in net.status().timers if each.target == "night-market"]
    assert (timer.opens_in_s, timer.length_s) == (600, 90)
    knows = {name: runner.sheet.knows for name, runner in net.system("night-city").runners.items()}
    assert (knows["edger"].addresses, knows["edger"].schedules) == (["night-market"], ["night-market"])
    assert not knows["rook"].addresses
    assert list(net.apply(desk.folder, dry_run=True).lines) == ["The Bank: Owner is set to Kestrel"]


def test_a_fort_in_play_becomes_a_popup_after_a_warning(net, desk):
    make, before = partial(net.run, Prep(net.sdk).make_popup), desk.files()
    nightly = {"fort": "The Bank", "when": Timing(repeat="DAILY", time="03:00", lasts="90s")}
    assert "closes it now" in make(NewPopup(**nightly, dry_run=True)).warnings[0]
    with pytest.raises(jackin.Refused, match="nobody"):
        make(NewPopup(**nightly, runners=["nobody"]))
    assert desk.files() == before
    assert not make(NewPopup(**nightly)).fort.online
    assert make(NewPopup(fort="bank", when=Timing(lasts="1m"))).fort.online
    assert not net.apply(desk.folder, dry_run=True).lines
