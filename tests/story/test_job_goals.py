"""Every goal in every game, done by the bot; and what spoils a job that must go unnoticed."""

import shutil

import pytest
import yaml

import jackin
from netd.campaign.document import read_file
from netd.campaign.load import load_text
from netd.story import step
from netd.story.plot import Plot
from netd.story.state import StoryState
from netd.story.story import Story
from netwire.v1.view_pb2 import Event
from tests.story.test_jobs import TRIAL, campaign
from tests.table import starter

# In each starter's tutorial: a file and a remote.
TARGETS = {
    "cp2020": ("prize", "clubhouse-door"),
    "d20": ("diploma", "mess-hall-door"),
    "cybermaster": ("exam-answers", "school-bell"),
    "portfolio": ("recipe", "sign"),
    "palladium": ("pawn-tickets", "shutter"),
}


def goals(rules):
    file, remote = TARGETS[rules]
    return {
        "deliver": {"deliver": file, "from": "tutorial"},
        "erase": {"erase": file, "from": "tutorial"},
        "change": {"change": file, "in": "tutorial", "says": "Moth was here; honest."},
        "plant": {"plant": "bug", "in": "tutorial"},
        "work": {"work": remote, "in": "tutorial", "window": {"cron": "* * * * *", "lasts": "40s"}},
        "catch": {"catch": "payroll"},
        "forge": {"forge": "payroll"},
    }


CASES = [
    pytest.param(rules, kind, marks=[] if kind == list(goals(rules))[place] else [pytest.mark.long])
    for place, rules in enumerate(TARGETS)
    for kind in goals(rules)
]


def offer_only(job, path):
    main = read_file(path, path.name).data | {"jobs": {"errand": job}, "triggers": {}}
    path.write_text(yaml.safe_dump(main), "utf-8")


@pytest.mark.parametrize(("rules", "kind"), CASES)
def test_a_bot_accepts_does_and_collects(open_net, tmp_path, rules, kind):
    path = shutil.copytree(starter(rules), tmp_path / "game") / "campaign.yaml"
    job = {"goal": goals(rules)[kind], "pays": 900}
    offer_only(job, path)
    sheet = path.parent / "runners/edger.yaml"
    sheet.write_text(sheet.read_text("utf-8").replace("crystal-ball, re-rezz]", "tap]"), "utf-8")  # d20's has no Tap
    net = open_net(path.parent)
    edger = net.player("edger")
    reports = (net.run(jackin.run_errand, edger.sdk, jackin.Errand("", job="errand")) for _ in range(3))
    endings = []
    assert any(endings.append(each.ending) or each.success for each in reports), endings
    assert [(each.job, each.amount) for each in net.fields("job_done")] == [("errand", 900)]
    assert [each.amount for each in net.fields("money_moved") if each.reason == "job"] == [900]


@pytest.mark.long
@pytest.mark.parametrize(("lag", "ending"), [("10m", "and is paid 900."), ("3h", "once the receiver has accepted it.")])
def test_a_forgery_that_is_slow_to_arrive_is_no_failure(open_net, tmp_path, lag, ending):
    path = shutil.copytree(starter("palladium"), tmp_path / "game") / "campaign.yaml"
    offer_only({"goal": {"forge": "payroll"}, "pays": 900}, path)
    slow = {"links": [{"between": ["night-city", "chi-town"], "lag": lag}], "settings": {"notice_forgery": 0}}
    main = yaml.safe_load(path.read_text("utf-8"))
    path.write_text(yaml.safe_dump(main | slow | {"links": slow["links"] + main["links"][1:]}), "utf-8")
    net = open_net(path.parent)
    report = net.run(jackin.run_errand, net.player("edger").sdk, jackin.Errand("", job="errand"))
    assert report.success and report.ending.endswith(ending), report.ending
    assert not net.player("edger").look().jacked_in


def event(kind, node="shop", runner="edger", **data):
    return Event(kind=kind, node=node, runner=runner, data=data)


ENTER, OUT = event("entered"), event("jacked_out")
COPY = event("file_copied", file="prices", source="shop", origin="shop/prices")
TRACE = event("trace_started", runner="", trace="t", quarry="edger")
FOUND, LOST = (event("trace_ended", "home", trace="t", quarry="edger", outcome=each) for each in ("found", "lost"))
FORGE = event("packet_touched", "home", packet="p", flow="wages", how="forged")
ARRIVES = event("packet_delivered", "bank", "", packet="p", flow="wages")
REFUSED = event("packet_refused", "bank", packet="p", flow="wages")
AGAIN, AGAIN_ARRIVES = (event(each.kind, **{**each.data, "packet": "q"}) for each in (FORGE, ARRIVES))
QUIET = {"deliver": "prices", "without": "alarm, trace"}
FORGERY = {"forge": "wages", "without": "alarm"}
LATER = {"deliver": "prices", "window": {"at": "2020-06-12 21:00", "lasts": "1m"}}


@pytest.mark.parametrize(
    ("goal", "beats", "outcome"),
    [
        (QUIET, [[ENTER, COPY], [OUT]], "got away"),
        (QUIET, [[ENTER, COPY]], "met"),
        (QUIET, [[ENTER, COPY], [event("alarm")]], "failed"),
        (QUIET, [[ENTER], [event("alarm", runner="")]], "failed"),
        (QUIET, [[event("alarm", runner="vex")]], "failed"),
        (QUIET, [[event("alarm", runner=""), ENTER, event("alarm", runner="zed"), COPY, OUT]], "got away"),
        (QUIET, [[event("alarm", "bank"), ENTER, COPY, OUT], [event("alarm")]], "got away"),
        (QUIET, [[ENTER, COPY], [OUT, TRACE]], "met"),
        (QUIET, [[ENTER, COPY], [OUT, TRACE], [FOUND]], "failed"),
        (QUIET, [[ENTER, COPY], [OUT, TRACE], [LOST]], "got away"),
        (QUIET, [[event("file_copied", "bar", file="prices", source="bar", origin="shop/prices"), OUT]], "open"),
        (QUIET, [[event("file_copied", runner="zed", **COPY.data)]], "open"),
        (LATER, [[COPY]], "open"),
        (FORGERY, [[FORGE, OUT]], "met"),
        (FORGERY, [[FORGE, OUT], [ARRIVES]], "got away"),
        (FORGERY, [[FORGE, OUT], [ARRIVES, REFUSED]], "failed"),
        (FORGERY, [[FORGE, OUT], [event("packet_caught", runner="", **ARRIVES.data)]], "open"),
        ({"forge": "wages"}, [[FORGE]], "met"),
        ({"forge": "wages"}, [[FORGE], [ARRIVES]], "got away"),
        ({"forge": "wages"}, [[FORGE], [ARRIVES, REFUSED]], "open"),
        ({"forge": "wages"}, [[FORGE], [event("packet_returned", runner="", **ARRIVES.data)]], "open"),
        ({"forge": "wages"}, [[FORGE], [ARRIVES, REFUSED], [AGAIN], [AGAIN_ARRIVES]], "got away"),
        ({"forge": "wages"}, [[FORGE], [AGAIN], [ARRIVES, REFUSED], [AGAIN_ARRIVES]], "got away"),
        (FORGERY, [[event("packet_touched", decoy="true", **FORGE.data)]], "open"),
        ({"catch": "wages"}, [[event("packet_touched", packet="p", flow="wages", how="tapped")]], "open"),
    ],
)
def test_what_counts(goal, beats, outcome):
    flow = {"source": "shop", "target": "bank", "schedule": {"cron": "0 * * * *"}, "payload": {"name": "Wages"}}
    read = load_text(yaml.safe_dump(campaign({"trial": TRIAL | {"goal": dict(goal)}}, flows__wages=flow)))
    story = Story(Plot(read.story), StoryState(), read.world)
    for events in ([event("job_asked", job="trial", order="accept")], *beats):
        step.hear(story, events)
    contract = story.state.jobs["trial"].contract
    assert outcome == (
        "failed" if not contract else "got away" if contract.got_away else "met" if contract.met else "open"
    )


@pytest.mark.long
@pytest.mark.parametrize("rules", TARGETS)
def test_a_quiet_job_fails_exactly_when_the_alarm_goes_off(open_net, tmp_path, rules):
    path = shutil.copytree(starter(rules), tmp_path / "game") / "campaign.yaml"
    job = {"goal": goals(rules)["deliver"] | {"without": ["alarm", "trace"]}}
    offer_only(job, path)
    for seed in range(1, 4):
        net = open_net(path.parent, seed)
        report = net.run(jackin.run_errand, net.player("edger").sdk, jackin.Errand("", job="errand"))
        heard = any(each.node == "tutorial" for each in net.log("alarm"))
        assert [each.reason for each in net.fields("job_failed")] == ["alarm"] * heard
        assert report.success == bool(net.log("job_done")) == (not heard and bool(net.log("file_copied")))
