from dataclasses import replace

import pytest

from jackin import Errand, Gm, Player, run_errand
from netd import sim
from netd.campaign import appraisals
from netd.campaign.generating import generate
from netd.campaign.load import load_text
from netd.keeper import world_versions
from netd.sim import estimates
from netd.sim.odds import estimate, share
from netd.sim.rehearsal import Rehearsal
from netd.sim.solo import Solo
from netd.sim.tuning import tune
from netd.story.prep import StoryPrep
from netwire import rpcs
from netwire.v1.prep_pb2 import Draft, GenerateRequest, OddsRequest
from tests.table import read_campaign, starter


@pytest.fixture(scope="module")
def campaign(campaign_text):
    return load_text(campaign_text)


@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_intervals_are_wilsons(hits, runs, low, high):
    found = share(hits, runs)
    assert (found.value, found.low, found.high) == pytest.approx((hits / runs, low, high), abs=1e-4)


def test_the_bot_goes_for_the_most_valuable_file(campaign):
    done = []
    odds = estimate(campaign, Errand("Shop"), "Edger", 12, processes=1, progress=done.append)
    assert (odds.goal, odds.runs, done[-1]) == ("file:price-list", 12, 12)
    assert odds.success.value > 0.8
    assert odds.dead.value == odds.traced.value == 0


def test_a_deadly_fort_names_its_killer_and_the_place(campaign):
    odds = estimate(campaign, Errand("den", temperament="reckless"), "rival", 10, processes=1)
    assert odds.success.value < 0.5
    assert min(odds.traced.value, odds.dead.value) > 0
    assert [(each.text, each.runs) for each in odds.killers] == [("Mithril Dragon", round(odds.dead.value * 10))]
    assert max(odds.heat, key=odds.heat.get) == "lair"
    assert not odds.faults


def test_the_figures_explain_each_other(campaign):
    odds = estimate(campaign, Errand("den"), "rival", 20, processes=1)
    for result in ("success", "failed", "dead"):
        counted = sum(each.runs for each in odds.endings if each.result == result)
        assert counted == round(getattr(odds, result).value * 20)
    assert sum(each.runs for each in odds.endings) == 20
    assert odds.dead.value > 0 and odds.alarm.value > 0
    assert [each.text for each in odds.endings if each.result == "dead"] == ["Killed by Mithril Dragon."]
    assert odds.clean.value <= min(odds.success.value, 1 - odds.alarm.value)


def test_a_quiet_success_is_clean_and_a_packet_is_caught_where_it_passes(campaign):
    odds = estimate(campaign, Errand("far", "packet", "post"), "edger", 4)
    assert odds.clean.value == odds.success.value > 0 == odds.alarm.value


@pytest.mark.long
@pytest.mark.parametrize("flow", ["loading", ""])
def test_the_bot_breaks_through_to_a_private_ldl_and_takes_a_packet_there(flow):
    errand = Errand("kestrel-nc", "packet", flow, turns=1800)
    assert estimate(read_campaign(starter("cp2020"), 1), errand, "edger", 4).success.value >= 0.5


def test_odds_refuse_a_packet_that_leaves_a_datafort_by_the_public_way():
    with pytest.raises(ValueError, match=r"no payroll packet uses one in kestrel-nc\. Try night-city"):
        estimate(read_campaign(starter("cp2020"), 1), Errand("kestrel-nc", "packet", "payroll"), "edger", 1)


async def test_odds_of_a_draft_leave_the_folder_as_it_was(tmp_path, campaign_text):
    (tmp_path / "campaign.yaml").write_text(campaign_text)
    text = "{city: home, integrity: -30, places: {safe: {kind: store}}, files: [{name: Unsaved}]}"
    async with estimates.open_service(tmp_path) as service:
        ask = service[rpcs.PREP_ESTIMATE]
        odds = await ask(OddsRequest(target="new", runs=2, drafts={"forts/new.yaml": text}), "")
        while odds.ticket:
            odds = await ask(OddsRequest(ticket=odds.ticket), "")
    assert (odds.goal, odds.runs) == ("file:unsaved", 2)
    assert not (tmp_path / "forts").exists()


@pytest.mark.long
def test_a_fort_is_made_to_give_the_wanted_odds(tmp_path, campaign_text):
    (tmp_path / "campaign.yaml").write_text(campaign_text)
    found = tune(tmp_path, GenerateRequest(name="fit", city="home", seed=1), 0.6, "edger", processes=1)
    assert not (tmp_path / "forts").exists()
    _, campaign = generate(tmp_path, found.design)
    assert 0.4 < estimate(campaign, Errand("fit"), "edger", 40, seed=7, processes=1).success.value < 0.8


def test_a_closed_popup_is_opened_in_the_copy_only(campaign):
    assert estimate(campaign, Errand("vault"), "edger", 3).success.value > 0
    assert campaign.world.forts["vault"].popup
    assert not campaign.sheets["edger"].knows.addresses


@pytest.mark.long
def test_the_seed_decides_the_result_and_the_number_of_processes_does_not(campaign):
    alone, shared, other = (
        estimate(campaign, Errand("den"), "edger", 12, seed=seed, processes=processes)
        for seed, processes in ((1, 1), (1, 2), (2, 1))
    )
    assert alone == shared != other


def test_odds_hold_a_step_to_a_nodes_limits_and_report_the_fault(campaign, monkeypatch):
    monkeypatch.setattr("netd.node.stepper._MAIL_BYTES", 10)
    odds = estimate(campaign, Errand("shop"), "edger", 1, seed=99)
    assert odds.success.value == 0
    assert "its orders" in odds.faults[0] and "over 10 bytes" in odds.faults[0]


@pytest.mark.parametrize(
    ("errand", "runner", "runs", "cause"),
    [
        (Errand("shpo"), "edger", 1, "Did you mean 'shop'"),
        (Errand("shop"), "edgar", 1, "Did you mean 'edger'"),
        (Errand("shop", name="price"), "edger", 1, "Did you mean 'price-list'"),
        (Errand("annex"), "edger", 1, "holds no file"),
        (Errand("shop", "packet", "post"), "edger", 1, "no packet can be touched inside a fort.*Try home, far"),
        (Errand("annex", "packet"), "edger", 1, "No flow's packet passes through annex"),
        (Errand("den", "remote"), "edger", 1, "den has no remote"),
        (Errand("shop", "remote", "dor"), "edger", 1, "Did you mean 'door'"),
        (Errand("shop"), "edger", 0, "from 1 to"),
    ],
)
def test_a_bad_request_is_explained(campaign, errand, runner, runs, cause):
    with pytest.raises(ValueError, match=cause):
        estimate(campaign, errand, runner, runs)


async def test_a_solo_net_has_the_log_of_a_whole_net_whatever_it_remembers(rules):
    campaign = read_campaign(starter(rules), 1)
    world_version = world_versions.publish(campaign)
    storyless = world_versions.publish(replace(campaign, story=StoryPrep()))
    assert world_version.story
    errand = Errand("kestrel-nc", name=max(campaign.preps["kestrel-nc"].files, key=lambda file: file.value).id)
    rehearsal, logs = Rehearsal(world_version), {}
    for salt in ("a", "b", "a"):
        solo = Solo(rehearsal, "edger", salt)
        await (player := Player(solo, "solo", "")).enter()
        report = await run_errand(player, errand)
        if salt not in logs:
            async with sim.open_net(campaign, world_version=storyless, salt=salt, wall=lambda: 0) as net:
                gm = Gm(net.wire, net.address, net.gm_key)
                logs[salt] = await run_errand(await gm.player("edger"), errand), await gm.log()
        assert (report, sorted(solo.log, key=lambda event: (event.turn, event.node))) == logs[salt]
    assert logs["a"] != logs["b"]


def test_the_goals_that_the_editor_offers_can_be_played(rules):
    campaign, draft = read_campaign(starter(rules), 1), Draft()
    appraisals.fort(campaign, "kestrel-nc", draft)
    last_of_each_kind = {each.value.partition(":")[0]: each.value for each in draft.goals}
    assert set(last_of_each_kind) == {"file", "remote"}
    for goal in last_of_each_kind.values():
        odds = estimate(campaign, Errand("kestrel-nc", *goal.split(":")), campaign.world.party[0], 1, processes=1)
        assert (odds.goal, list(odds.faults)) == (goal, [])
