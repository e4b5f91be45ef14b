import json

import pytest
import yaml

from jackin import Gm
from netd import sim
from netd.bench import worlds
from netd.campaign.document import read_file
from netd.campaign.load import load
from netd.keeper import world_versions
from netd.sim import playtest as playtests
from netd.sim.playtest import playtest
from netd.sim.sandbox import Sandbox
from netwire.v1.prep_pb2 import PlaytestRequest
from tests.net.world import world
from tests.story import test_jobs
from tests.table import read_campaign, starter

STORY = yaml.safe_load("""
jobs:
  prices: {goal: {deliver: prices}, pays: 100}
  gold: {goal: {deliver: gold}, pays: 900, needs: {flag: door-held}}
  wages: {goal: {catch: payroll}, open: false}
endings: {rich: {text: Rich.}, never: {text: No.}}
triggers:
  door: {when: {event: job_done, job: prices}, question: "Did it hold?", do: flag set door-held}
  won: {when: {event: job_done, job: gold}, do: ending rich}
  idle: {do: ending never}
""")
SPY = {"home": "home", "npc": True, "errands": [{"cron": "5 * * * *", "target": "shop", "goal": "file:prices"}]}


def campaign(**changes):
    return read_campaign(world(**json.loads(json.dumps(STORY)) | changes), 1)


def shares(listed):
    return {each.id: each.share for each in listed}


def test_the_report_follows_the_gms_answers():
    done = []
    found = playtest(campaign(), PlaytestRequest(runs=6), processes=1, progress=done.append)
    jobs, held = {each.id: each for each in found.jobs}, shares(found.triggers)["door"]
    assert (done[-1], list(found.faults), jobs["prices"].done, jobs["wages"].offered) == (6, [], 1, 0)
    assert 0 < held < 1
    assert (jobs["gold"].tried, jobs["gold"].chance) == (held, 1)  # in the 90 seconds for which the vault is open
    assert (shares(found.endings), list(found.never_fired)) == ({"rich": held, "never": 0}, ["idle"])
    [dead_end] = found.dead_ends
    assert dead_end.text == "Nothing more was on offer after the job prices was done."
    assert dead_end.share == pytest.approx(1 - held)
    told = playtest(campaign(), PlaytestRequest(runs=1, tell=dead_end.first)).told
    assert told[-1].endswith("The GM answers no to the trigger door.")


def test_the_patrons_file_is_handed_to_whoever_makes_the_run():
    prep = read_campaign(test_jobs.campaign({"bug": {"goal": {"plant": "bug", "in": "shop"}}}), 1)
    trial = playtests.prepare(prep, PlaytestRequest(runs=1, days=1))
    for number in range(20):
        (crew := trial.open(number)).play()
        taker = next(each.runner for each in crew.net.log if each.kind == "job_accepted")
        if (first := crew.attempts[0]).runner != taker:
            break
    assert (first.runner != taker, first.success) == (True, True)


def test_the_crew_waits_for_a_public_link_although_a_private_line_leads_there():
    triggers = yaml.safe_load("""
    cut: {when: {event: net_started}, do: [link cut mid far, link cut east far]}
    mend: {when: {at: "2020-06-13 19:00"}, do: link restore mid far}
    """)
    jobs = {"ledger": {"goal": {"deliver": "ledger"}}}
    prep = campaign(triggers=triggers, jobs=jobs, endings={}, flows={}, forts__bank__ice=None)
    (crew := playtests.prepare(prep, PlaytestRequest(runs=1, days=2)).open(1)).play()
    assert [(each.turn // 3600, each.success) for each in crew.attempts] == [(23, True)]


def test_a_deadline_is_waited_for():
    late = {"when": {"at": "2020-07-02 12:00"}, "do": "ending never"}
    found = playtest(campaign(triggers__door__chance="0%", triggers__late=late), PlaytestRequest(runs=1))
    assert (shares(found.endings)["never"], found.days, list(found.dead_ends)) == (1, 20, [])


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"runs": 0}, "number of runs"),
        ({"days": 9999}, "days"),
        ({"rest": "1s"}, "an hour"),
        ({"temperament": "x"}, "x"),
    ],
)
def test_a_bad_request_is_explained(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        playtest(campaign(), PlaytestRequest(**{"runs": 1} | wrong))


async def test_a_sandbox_has_the_log_of_a_whole_net():
    cut = {"when": {"event": "errand_ended"}, "after": "4m", "do": ["link cut mid far", "system shop recode"]}
    prep = campaign(runners__spy=SPY, triggers__cut=cut)
    sandbox = Sandbox(version := world_versions.publish(prep), all_traffic=True)
    sandbox.play(until=1800)
    async with sim.open_net(prep, world_version=version) as net:
        await (gm := Gm(net.wire, net.address, net.gm_key)).advance("30m")
        whole = [each for each in await gm.log() if not each.text.startswith("The GM ")]
    assert {"file_copied", "trigger_fired", "packet_acknowledged"} <= {each.kind for each in whole}
    assert sorted(sandbox.log, key=lambda event: (event.turn, event.node)) == whole


def assert_routine_traffic_changes_nothing(prep, **request):
    trial, logs = playtests.prepare(prep, PlaytestRequest(runs=1, **request)), []
    for all_traffic in (True, False):
        (crew := trial.open(1, all_traffic=all_traffic)).play()
        logs.append([(each.turn, each.kind, each.text) for each in crew.net.log])
    routine = ("packet_sent", "packet_hop", "packet_delivered", "packet_acknowledged")
    dealt = "among its decoys"  # the roll with which such a packet is sent
    whole, thinned = ([each for each in log if each[1] not in routine and dealt not in each[2]] for log in logs)
    assert whole == thinned
    assert len(logs[1]) < len(logs[0])
    return whole


def test_leaving_out_routine_traffic_changes_nothing():
    triggers = yaml.safe_load("""
    cut: {when: {at: "2020-06-13 06:05"}, do: [link cut mid far, link cut east far]}
    mend: {when: {at: "2020-06-13 07:05"}, do: [link restore mid far, trigger on count]}
    count: {when: {event: packet_delivered, flow: payroll}, do: flag set paid}
    """)
    hourly = {"cron": "0 * * * *"}
    prep = campaign(triggers=triggers, jobs={"wages": {"goal": {"catch": "payroll"}}}, flows__payroll__schedule=hourly)
    kinds = [kind for _, kind, _ in assert_routine_traffic_changes_nothing(prep, days=1)]
    assert {"jacked_in", "packet_held"} <= set(kinds)
    assert kinds.count("trigger_fired") == 4


@pytest.mark.long
def test_nor_does_it_on_the_starter():
    main = worlds.adventure(read_file(starter("cp2020") / "campaign.yaml", "campaign.yaml").data)
    main["jobs"] = {name: job | {"open": True} for name, job in main["jobs"].items()}
    prep = load(starter("cp2020"), {"campaign.yaml": json.dumps(main).encode()})
    assert "job_done" in [kind for _, kind, _ in assert_routine_traffic_changes_nothing(prep, days=1, rest="2h")]


@pytest.mark.long
@pytest.mark.parametrize("rules", ["cp2020", "d20", "cybermaster", "portfolio", "palladium"])
def test_every_game_can_be_playtested(rules):
    main = read_file(starter(rules) / "campaign.yaml", "campaign.yaml").data
    file = next(iter(load(starter(rules)).files["kestrel-nc"]))
    main["jobs"] = {"trial": {"goal": {"deliver": file, "from": "kestrel-nc"}, "pays": 100}}
    main["triggers"] = {}
    prep = load(starter(rules), {"campaign.yaml": json.dumps(main).encode()})
    found = playtest(prep, PlaytestRequest(runs=2, days=2), processes=1)
    assert (list(found.faults), found.jobs[0].tried) == ([], 1)
    assert found.jobs[0].done > 0


@pytest.mark.long
def test_the_party_fences_its_loot_and_takes_side_jobs(monkeypatch):
    monkeypatch.setattr("netd.sim.crew._FENCE_SHARE", 1)
    main = read_file(starter("cp2020") / "campaign.yaml", "campaign.yaml").data
    main |= {"jobs": {}, "triggers": {}}
    main["forts"] = {"bar": {"city": "night-city", "board": True, "fence": "40%", "side_jobs": 3}}
    prep = load(starter("cp2020"), {"campaign.yaml": json.dumps(main).encode()})
    trial = playtests.prepare(prep, PlaytestRequest(runs=1, days=2, rest="4h"))
    played = [playtests.play(trial, number) for number in (1, 2)]
    assert {"job_done", "fenced"} <= {event.kind for each in played for event in each.events}
    assert all(len(each.money) <= 3 and not each.faults for each in played)
    assert any(each.money[-1] > each.money[0] for each in played)


@pytest.mark.long
def test_the_figures_do_not_depend_on_the_number_of_cores():
    request = PlaytestRequest(runs=3, seed=5)
    assert playtest(campaign(), request, processes=1) == playtest(campaign(), request, processes=2)
