"""Jobs and fences: who may take a job, and that nothing pays twice or for nothing."""

import pytest
import yaml

import jackin
from netd.core import privacy
from netd.sim.proof import Prover
from netwire.v1.internal_pb2 import Input
from tests.net.world import world
from tests.table import Refusal, read_campaign

TRIAL = {
    "board": "bar",
    "patron": "Moth",
    "goal": {"deliver": "prices"},
    "pays": "9,000",
    "advance": 1000,
    "within": "7d",
}
RUNNERS = {"edger": {"home": "home"}, "vex": {"home": "home"}, "zed": {"home": "home", "party": "tuesday"}}


def campaign(jobs=None, **changes):
    """In Cyberpunk 2020, since it has money, with forts that anyone can walk into."""
    forts = {
        "bar": {"city": "home", "board": True, "fence": "40%", "files": [{"name": "Menu", "value": 100}]},
        "shop": {"city": "home", "rating": "level-2", "files": [{"name": "Prices", "text": "Cheap.", "value": 1000}]},
        "bank": {"city": "home", "rating": "black", "files": [{"name": "Ledger", "value": 5000}]},
    }
    for fort in forts.values():
        fort |= {"map": ".....\n..1..\n..C..\n.....\n", "files": [each | {"at": 1} for each in fort["files"]]}
    basis = {"rules": "cp2020", "ldls": {"home": {}}, "links": [], "flows": {}, "forts": forts, "runners": RUNNERS}
    return world(
        **{**yaml.safe_load(yaml.safe_dump(basis)), "jobs": {"trial": TRIAL} if jobs is None else jobs, **changes}
    )


@pytest.fixture
def jobs(open_net):
    return lambda *jobs, **changes: open_net(campaign(*jobs, **changes))


def states(seat):
    return {job.id: job.state for job in seat.view.jobs}


def steal(seat, fort="shop", file="prices", *, leave=True):
    bot = jackin.Bot(seat.sdk)
    seat.look()
    seat.table.run(bot.reach, fort)
    if file in seat.view.files:
        seat.order(f"erase my {file}" if f"erase my {file}" in seat.offers() else f"erase {file}")
    seat.table.run(bot.take, file)
    if leave:
        seat.table.run(bot.quit)


def earnings(net, *reasons):
    moves = (each for each in net.fields("money_moved") if each.reason in (reasons or ("job", "advance", "fence")))
    return [(each.runner, each.amount) for each in moves]


def test_a_job_is_accepted_done_and_paid_once(jobs):
    net = jobs(triggers={"thanks": {"when": {"event": "job_done", "job": "trial"}, "do": "flag set paid"}})
    edger, vex = net.player("edger"), net.player("vex")
    [job] = edger.view.jobs
    assert (job.goal, job.deadline, job.pays) == ("Bring a copy of Prices from Shop.", "within 7 days", 9000)
    edger.order("accept trial")
    with pytest.raises(Refusal, match="no copy of Prices"):
        edger.order("deliver trial")
    steal(vex)
    assert (states(edger), states(vex)) == ({"trial": "accepted"}, {"trial": "ready"})
    vex.order("give edger file prices")
    vex.order("deliver trial; deliver trial")
    net.restart()
    with pytest.raises(Refusal, match="no job"):
        edger.order("deliver trial")
    assert earnings(net) == [("edger", 1000), ("vex", 8000)]
    assert [(each.job, each.runner, each.pays) for each in net.fields("job_done")] == [("trial", "vex", 9000)]
    assert [each.trigger for each in net.fields("trigger_fired")] == ["thanks"]
    assert [(each.state, each.taker) for each in net.story().jobs] == [("done", "vex")]
    assert len(edger.events("job_done")) == 1


def test_of_two_takers_in_one_beat_the_first_has_it_and_the_other_learns_nothing(jobs):
    net = jobs()
    zed = net.player("zed")

    async def both():
        for runner in ("edger", "zed", "vex"):
            net.game.give(Input(runner=runner, order=Input.Order(text="accept trial", free=True)))
        await net.net.keeper.gm.settle()

    net.run(both)
    assert len(net.log("job_asked")) == 3
    assert earnings(net) == [("edger", 1000)]
    assert states(zed) == {}
    assert [each.text for each in zed.events("refused", "job_accepted")] == ["The job 'Trial' is no longer on offer."]


def test_an_advance_cannot_be_kept_by_giving_up(jobs):
    other = TRIAL | {"goal": {"deliver": "ledger"}}
    net = jobs({"trial": TRIAL, "other": other}, runners__edger__money=0)
    edger, vex = net.player("edger"), net.player("vex")
    edger.order("accept trial")
    edger.order("give vex money 700")
    edger.order("give up trial")
    assert [(each.amount, each.owed) for each in net.fields("advance_repaid")] == [(300, 700)]
    assert (states(vex)["trial"], states(net.player("zed"))["trial"]) == ("failed", "offered")
    with pytest.raises(Refusal):
        vex.order("accept trial")
    vex.order("accept other")
    steal(vex, "bank", "ledger")
    vex.order("deliver other")
    assert earnings(net) == [("edger", 1000), ("edger", -300), ("vex", 8300)]


def test_a_deadline_passes_in_a_jump_and_an_offer_runs_out(jobs):
    net = jobs({"trial": TRIAL, "brief": TRIAL | {"until": "2020-06-13 20:00"}})
    net.player("edger").order("accept trial")
    net.jump("30d")
    assert [(each.job, each.turn) for each in net.fields("job_withdrawn")] == [("brief", 86_400)]
    assert [(each.reason, each.turn) for each in net.fields("job_failed")] == [("late", 7 * 86_400)]
    assert earnings(net) == [("edger", 1000), ("edger", -1000)]


def test_a_job_waits_for_its_flag_its_earlier_job_or_the_gm(jobs):
    later = {"flagged": {"needs": {"flag": "go"}}, "sequel": {"needs": {"job": "trial"}}, "held": {"open": False}}
    net = jobs({"trial": TRIAL} | {name: TRIAL | more for name, more in later.items()}, flags=["go"])
    edger, zed = net.player("edger"), net.player("zed")
    assert states(edger) == {"trial": "offered"}
    assert net.story().jobs[1].progress == "It waits for the flag 'Go' to be set."
    net.do("flag set go")
    net.do("job open held")
    edger.order("accept trial")
    steal(edger)
    edger.order("deliver trial")
    assert (set(states(edger)), set(states(zed))) == ({"trial", *later}, {"flagged", "held"})
    zed.order("accept held")
    net.do("job withdraw held")
    assert states(zed)["held"] == "failed"
    assert earnings(net)[-1] == ("zed", 1000)
    with pytest.raises(Refusal, match="Did you mean 'trial'"):
        net.do("job open trail")


def test_a_job_that_is_opened_again_needs_a_fresh_copy(jobs):
    net = jobs()
    edger = net.player("edger")
    steal(edger)
    edger.order("accept trial")
    edger.order("deliver trial")
    net.do("job open trial")
    edger.order("accept trial")
    with pytest.raises(Refusal, match="fresh copy"):
        edger.order("deliver trial")
    net.undo()
    assert (states(edger), len(earnings(net))) == ({"trial": "offered"}, 2)


def test_a_job_by_mail_stays_with_its_runner_and_a_hidden_boards_is_not_seen(jobs):
    mailed = {"to": "edger", "patron": "Moth", "goal": {"deliver": "prices"}}
    net = jobs({"trial": TRIAL, "mailed": mailed}, forts__bar__hidden=True, forts__shop__hidden=True)
    edger, vex = net.player("edger"), net.player("vex")
    assert [each.author for each in edger.view.letters] == ["Moth"]
    edger.order("accept mailed")
    assert [(job.id, job.system) for job in edger.view.jobs] == [("mailed", "shop")]
    assert not privacy.for_the_table(edger.view).jobs
    assert not any(privacy.is_for_the_table(each) for each in edger.events("job_accepted", "learnt"))
    assert (states(vex), vex.events("job_accepted", "job_news")) == ({}, [])
    net.do("runner vex give address bar")
    assert states(vex) == {"trial": "offered"}
    assert not privacy.for_the_table(vex.view).jobs


def test_a_new_runner_and_a_changed_job_are_dealt_on_apply(jobs):
    net = jobs()
    net.apply(campaign({"trial": TRIAL | {"pays": 5000}}, runners__kit={"home": "home"}))
    assert [net.player(each).view.jobs[0].pays for each in ("edger", "kit")] == [5000, 5000]
    net.apply(campaign({}))
    assert states(net.player("edger")) == {}


def test_only_the_forts_own_file_counts_wherever_it_is_moved(jobs):
    goal = {"change": "prices", "says": "Dear"}
    net = jobs({"trial": TRIAL | {"goal": goal}})
    edger = net.player("edger")
    edger.order("accept trial")
    steal(edger, leave=False)
    for order in ("edit my prices Dear.", "upload prices", "edit prices-2 Very dear.", "edit prices Odd => Dear"):
        edger.order(order)
    edger.order("edit prices Free.")
    net.run(jackin.Bot(edger.sdk).quit)
    assert len(net.log("file_edited")) == 4
    assert states(edger) == {"trial": "accepted"}
    net.do("system shop move prices to bank")
    steal(edger, "bank", leave=False)
    edger.order("edit prices Free => dear")
    assert states(edger) == {"trial": "ready"}


def test_a_card_follows_its_file_and_so_does_a_bot(jobs):
    net = jobs(forts__bank__hidden=True)
    edger = net.player("edger")
    for fort in ("shop move prices to bar", "bar move prices to shop", "shop move prices to bar"):
        net.do(f"system {fort}")
        assert edger.view.jobs[0].goal == f"Bring a copy of Prices from {fort.split()[-1].title()}."
    edger.order("accept trial")
    net.do("system bar move prices to bank")
    assert edger.events("job_progress")[-1].text.endswith("has been moved. Bring a copy of Prices from Bank.")
    assert (edger.view.jobs[0].system, net.story().jobs[0].goal) == ("bank", "Bring a copy of Prices from Bank.")
    assert net.run(jackin.run_errand, edger.sdk, jackin.Errand("", job="trial")).success


@pytest.mark.parametrize(("tells", "system"), [({"keys": ["bank"]}, "shop"), ({}, "")])
def test_a_job_tells_the_way_unless_it_tells_nothing(jobs, tells, system):
    edger = jobs({"trial": TRIAL | {"tells": tells}}, forts__shop__hidden=True).player("edger")
    edger.order("accept trial")
    assert edger.view.jobs[0].system == system


def test_a_failed_job_that_only_an_npc_could_take_is_not_offered_until_it_is_opened(jobs):
    net = jobs(runners={"edger": {"home": "home"}, "spy": {"home": "home", "npc": True}})
    net.player("edger").order("accept trial")
    net.player("edger").order("give up trial")
    assert (len(net.log("job_offered")), net.story().jobs[0].state) == (1, "failed")
    net.do("job open trial")
    assert (len(net.log("job_offered")), net.story().jobs[0].state) == (2, "offered")


def test_a_jobs_notes_are_for_the_gm_alone(jobs):
    net = jobs({"trial": TRIAL | {"notes": "It is a trap."}})
    assert (net.story().jobs[0].notes, "is a trap" in str(net.player("vex").view)) == ("It is a trap.", False)


def test_a_fence_buys_each_stolen_secret_once(jobs):
    net = jobs({}, runners__edger__files=[{"name": "Heirloom", "value": 9000}])
    edger, vex, zed = map(net.player, RUNNERS)
    steal(edger)
    steal(zed)
    steal(edger, "bar", "menu")
    edger.order("give vex file prices")
    assert [(each.line, each.pays) for each in edger.view.offers if "fence" in each.line] == [("fence prices", 400)]
    edger.order("fence prices; fence prices")
    net.do("system shop reset")
    steal(edger)
    for seat in (edger, vex):
        with pytest.raises(Refusal, match="sold already"):
            seat.order("fence prices")
    zed.order("fence prices")
    assert "fence prices" not in zed.offers()
    assert earnings(net) == [("edger", 400)]


def test_a_board_keeps_side_jobs_that_pay_by_rating_and_need_a_new_run(jobs):
    net = jobs({}, forts__bar__side_jobs=2)
    edger = net.player("edger")
    steal(edger)
    steal(edger, "bank", "ledger")
    first = {job.id: job for job in edger.view.jobs}
    for job in first.values():
        assert job.pays == 300 * (9 if "Bank" in job.goal else 5) * (1.5 if "alarm" in job.goal else 1)
        edger.order(f"accept {job.id}")
    assert states(edger) == dict.fromkeys(["side-1", "side-2"], "accepted")
    assert net.run(jackin.run_errand, edger.sdk, jackin.Errand("", job="side-1")).success
    assert earnings(net) == [("edger", first["side-1"].pays)]
    net.jump("40d")
    shown = [each.state for each in net.story().jobs]
    assert (shown.count("offered"), len(shown)) == (2, 22)


def test_side_jobs_keep_to_the_forts_that_downtime_leaves_open(jobs):
    def targets():
        return sorted("bank" if "Bank" in job.goal else "shop" for job in edger.look().jobs if job.state == "offered")

    net = jobs({}, forts__bar__side_jobs=2)
    edger = net.player("edger")
    assert targets() == ["bank", "shop"]
    net.clock(pace="downtime", open=["shop"])
    assert targets() == ["shop"]
    net.jump("3d")
    assert targets() == ["shop"]
    net.clock(open=["bank"])
    assert targets() == ["bank"]
    net.clock(pace="table")
    assert targets() == ["bank", "shop"]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in (10, 20, 30))])
def test_crashes_and_rewinds_change_nothing_of_jobs(seed):
    many = {f"job-{number}": TRIAL | {"within": "5s"} for number in range(8)}
    prover = Prover(read_campaign(campaign(many, forts__bar__side_jobs=2), 1))
    assert prover.trial(seed).failure == ""
    assert "job_accepted" in {each.kind for each in prover._quiet.log}


def test_an_npc_can_take_a_boards_job_from_under_the_party(jobs):
    net = jobs(runners__viper={"home": "home", "npc": True})
    assert net.run(jackin.run_errand, net.player("viper").sdk, jackin.Errand("", job="trial")).success
    assert (earnings(net), states(net.player("edger"))) == ([("viper", 1000), ("viper", 8000)], {})


def test_a_bot_stays_at_home_if_it_lacks_the_file_to_plant(jobs):
    net = jobs({"bug": {"goal": {"plant": "bug", "in": "shop"}}})
    net.player("vex").order("accept bug")
    report = net.run(jackin.run_errand, net.player("edger").sdk, jackin.Errand("", job="bug"))
    assert (report.ending, net.log("jacked_in")) == ("Edger has the job bug, but not the file to plant.", [])
    assert [job.progress for job in net.player("edger").look().jobs] == [
        "Bug has yet to be uploaded. You do not hold it."
    ]
    net.player("vex").order("give edger file bug")
    assert net.run(jackin.run_errand, net.player("edger").sdk, jackin.Errand("", job="bug")).success
