import pytest

from netd.core import limits
from tests.between.conftest import ONE_AND_THE_LONG
from tests.kit.games import FUNDS, GAMES, bot, campaign, play
from tests.net.world import world
from tests.story import test_jobs as job_tests
from tests.table import Refusal

RAID = "jack in; go shop; copy prices; jack out"
LATER = {"when": {"event": "file_copied"}, "after": "2d", "do": ["flag set secret-plan"]}


@pytest.mark.parametrize("rules", ONE_AND_THE_LONG)
def test_a_digest_tells_the_gm_all_and_a_party_what_it_knows(open_net, rules):
    triggers = {"revenge": LATER, "at-once": {"when": {"event": "file_copied"}, "do": ["system depot harden"]}}
    net = open_net(campaign(rules, quillon={"party": "tuesday"}) | {"triggers": triggers})
    bot(net, "reach", "fort")
    bot(net, "take", "ledger")
    play(net, [*GAMES[rules].wounds, "gm pay 250"])
    for line in ("runner quillon pay 7", "runner quillon hunt from depot"):
        net.do(line)
    whole, ours, theirs = net.digest(), net.digest(party=""), net.digest(party="Tuesday")
    for found in (whole, ours):
        assert [(run.runner, [*run.forts], [*run.taken], run.value) for run in found.runs] == [
            ("edger", ["fort"], ["ledger"], 900)
        ]
        assert "## Loot, worth 900\n- Edger took Ledger in Fort, worth 900.\n" in found.text
        assert [(each.runner, each.state) for each in found.wounds] == [("edger", "wounded")]
        assert (found.money[0].gained, found.money[0].balance) == (250, FUNDS + 250)
    assert [(each.id, each.state) for each in whole.triggers] == [("revenge", "pending"), ("at-once", "fired")]
    assert [each.text for each in whole.forts] == ["Depot: hardened to step 1."]
    assert [(each.id, each.runner) for each in whole.hunters] == [("depot", "quillon")]
    assert not [word for word in ("quillon", "depot", "revenge", "secret") if word in str(ours).casefold()]
    assert [(each.title, [*each.lines]) for each in theirs.sections] == [
        ("Money", ["Quillon got 7, which left 5,007."])
    ]


def test_traces_heat_and_posts_are_told_and_what_one_runner_was_handed_is_not(open_net):
    net = open_net(world(forts__shop__board=True, runners__edger__name="*Ed*"))
    edger = net.player("edger")
    edger.order("jack in; go bank")
    edger.order("copy ledger", dice=[1])
    edger.order("wait 10; jack out")
    for line in ("heat acme edger 3", "system shop post Sale <b>", "runner edger give file Hush: Hush."):
        net.do(line)
    whole, ours = net.digest(), net.digest(party="")
    assert [(each.runner, each.state) for each in whole.traces] == [("edger", "found")]
    assert "- Acme has 3 on \\*Ed\\*.\n" in whole.text
    assert all("on Shop: Sale \\<b\\>" in each.text for each in (whole, ours))
    assert [each.title for each in ours.sections] == ["Runs", "Boards"]


def test_a_digest_begins_where_the_game_night_ended(open_net):
    net = open_net(world(runners__vex__party="tuesday"))
    net.player("edger").order(RAID)
    net.player("vex").order(RAID)

    def runners(*since, **party):
        return [run.runner for run in net.digest(*since, **party).runs]

    assert [run.runner for run in net.end_night("tuesday").runs] == ["edger", "vex"]
    assert (runners(), runners(party="tuesday"), runners(party="")) == ([], [], ["edger"])
    net.end_night()
    net.restart()
    assert (runners(party=""), runners("start")) == ([], ["edger", "vex"])
    assert net.digest().text.endswith("Nothing has happened.\n")
    net.undo()
    net.redo()
    assert runners() == []
    net.rewind(net.turn)
    net.player("vex").order(RAID)
    assert runners() == ["vex"]


def test_since_is_read_as_people_write_it(open_net):
    net = open_net(world(flows={}))
    net.player("edger").order(RAID)
    net.jump("2020-06-13 09:00")
    net.player("vex").order(RAID)
    for since in ("1h", "2 hours ago", "08:00", "8 AM", "2020-06-13", "13 June 2020", "1000", "Turn 1000"):
        assert [run.runner for run in net.digest(since).runs] == ["vex"], since
    assert [len(net.digest(since).runs) for since in ("0", "19:00", "99w")] == [2, 2, 2]
    for since, words in (("2031-01-01", "still to come"), ("99999999", "still to come"), ("lately", "not a time")):
        with pytest.raises(Refusal, match=words):
            net.digest(since)


def test_it_fits_on_a_page_however_much_has_happened(open_net, monkeypatch):
    monkeypatch.setattr(limits, "DIGEST_ENTRIES", 70)
    triggers = {f"now-{n}": {"when": {"event": "file_copied"}, "do": ["flag set x"]} for n in range(80)}
    net = open_net(world(triggers=triggers, forts__shop__board=True))
    net.player("edger").order(RAID)
    net.do(f"system shop post {'Long. ' * 150}")
    found = net.digest()
    lines = found.text.splitlines()
    assert (len(lines), max(map(len, lines))) == (limits.DIGEST_LINES, limits.DIGEST_LINE_CHARS + 2)
    assert [each.title for each in found.sections] == ["Runs", "Loot", "Triggers", "Boards"]
    *shown, more = found.sections[2].lines
    assert (more, len(found.triggers), dict(found.left_out)) == (f"And {80 - len(shown)} more.", 70, {"triggers": 10})


def test_a_recap_covers_all_who_were_in_together_and_no_more(open_net):
    net = open_net(world(runners__zed={"home": "home", "party": "tuesday"}))
    edger, vex = net.player("edger"), net.player("vex")
    for order in ("jack in", "say Earlier.", "jack out"):
        vex.order(order)
    edger.order("jack in")
    vex.order("jack in")
    edger.order("wait")
    edger.order("go shop; wait 9; copy prices; jack out")
    vex.order("go mid; jack out")
    assert not (edger.jacked_in or vex.jacked_in)
    net.player("zed").order("say Afterwards.")
    for_players, for_gm = net.recap(), net.recap(for_gm=True)
    for text in (for_players, for_gm):
        assert text.startswith("# Edger and Vex's run")
        assert "**Edger's route:** Home → Shop\n\n**Vex's route:** Home → Mid" in text
        assert ("Edger copies" in text, "Earlier" in text, "Afterwards" in text) == (True, False, False)
    assert "Edger copies" not in net.recap("vex", for_gm=True)


def test_the_log_can_be_narrowed(open_net):
    net = open_net(world())
    net.player("edger").order(RAID)
    net.advance("11m")
    net.player("vex").order(RAID)
    whole = net.log()

    def narrowed(**keywords):
        found = net.run(net.sdk.log, **keywords)
        assert 0 < len(found) < len(whole)
        return found

    assert narrowed(routine=False) == [each for each in whole if not each.routine]
    assert narrowed(since="1m") == [each for each in whole if each.turn >= net.turn - 60]
    assert [each.text for each in narrowed(loud=True, runner="Vex")] == ["Vex copies Prices."]
    with pytest.raises(Refusal, match="no runner"):
        narrowed(runner="nobody")


def test_the_log_is_followed_through_an_undo(open_net):
    net = open_net(world())
    net.player("edger").order(RAID)
    batches = net.sdk.follow_log(routine=False)
    assert net.run(batches.__anext__) == net.run(net.sdk.log, routine=False)
    net.undo()
    net.player("vex").order(RAID)
    news = net.run(batches.__anext__)
    assert (news[0].kind, {each.runner for each in news[1:]}) == ("rewound", {"vex"})
    assert news[1:] == net.run(net.sdk.log, runner="vex", routine=False)
    net.run(batches.aclose)


def test_a_digest_has_each_job_once_as_it_now_stands(open_net):
    net = open_net(job_tests.campaign(dict.fromkeys(["first", "second", "spare", "brief"], job_tests.TRIAL)))
    edger = net.player("edger")
    edger.order("accept first")
    job_tests.steal(edger)
    edger.order("deliver first")
    edger.order("accept second")
    net.do("job withdraw brief")

    def jobs(**party):
        return [(each.id, each.state, each.runner) for each in net.digest(**party).jobs]

    theirs = [("first", "done", "edger"), ("second", "accepted", "edger")]
    assert (jobs(), jobs(party=""), jobs(party="tuesday")) == ([*theirs, ("spare", "offered", "")], theirs, [])
    net.end_night()
    assert jobs() == theirs[1:]
    assert "- Edger is on Moth's job 'Second', for 9,000, due by 2020-06-19" in net.digest().text
