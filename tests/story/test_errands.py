from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import yaml

from jackin import SETTLED
from jackin import errands as bot_errands
from jackin.tactics import TEMPERAMENTS
from netd.campaign import starter
from netd.campaign.document import CampaignError
from netd.core import errands as prep_errands
from netd.core import limits
from netd.core.shapes import codec
from netd.keeper.audit import audit
from tests.net.world import world
from tests.story import test_jobs
from tests.table import Refusal, read_campaign

NIGHTLY = {"cron": "0 3 * * *", "target": "bank", "goal": "file:ledger"}
PATROL = {"at": "2020-06-12 20:01", "target": "shop", "goal": "patrol", "for": "10m"}
THREE_AM, DAY = 7 * 3600, 86_400


def with_viper(*errands, **changes):
    return world(runners__viper={"home": "mid", "npc": True, "errands": list(errands)}, **changes)


@pytest.fixture
def rival(open_net):
    return lambda *errands, **changes: open_net(with_viper(*errands, **changes))


def began(net):
    return [each.turn for each in net.fields("errand_began")]


def viper(net):
    return next(each for each in net.status().runners if each.id == "viper")


def problems(net):
    async def check():
        net.game.commit()
        for node in list(net.net.nodes):  # the audit takes their stores through any rewind
            net.net.kill(node)
        return audit(net.net.store, net.net.stores).problems

    return net.run(check)


@pytest.mark.parametrize("how", ["advance", "jump", "downtime"])
def test_a_rival_raids_afresh_each_night_at_its_own_time(rival, how, monkeypatch):
    monkeypatch.setattr(limits, "JUMP_BEATS", 1)
    net = rival(NIGHTLY, flows={}, forts__bank__ice=None)
    if how == "downtime":
        net.clock(pace="downtime", open=["shop"])
        net.pass_wall_time(3 * DAY)
    else:
        getattr(net, how)("3d")
    assert net.turn == 3 * DAY and began(net) == [THREE_AM + night * DAY for night in range(3)]
    assert [(each.success, each.taken, each.node) for each in net.fields("errand_ended")] == [
        (True, "ledger", "bank")
    ] * 3
    assert all(0 < copy.turn - turn < 60 for copy, turn in zip(net.fields("file_copied"), began(net), strict=True))
    assert [each.text[:12] for each in net.history()] == ["You advance " if how == "advance" else "You jump the"][
        : how != "downtime"
    ]


def test_at_the_table_a_rival_neither_starts_the_clock_nor_holds_it_up(rival):
    net = rival(PATROL)
    net.advance("70s")
    assert (net.turn, viper(net).errand, viper(net).at) == (70, "patrol Shop", "shop")
    edger = net.player("edger")
    edger.order("jack in")
    for turn in range(72, 76):
        assert edger.order("wait").turn == turn and net.status().waiting_for == ["Edger"]
    with pytest.raises(Refusal, match="errand stop viper"):
        net.mark_away("viper")
    net.gm("eject", runner="edger")
    assert net.turn == 75
    net.jump("1h")
    assert [(each.success, each.turn > 660) for each in net.fields("errand_ended")] == [(True, True)]
    assert not viper(net).jacked_in and not viper(net).away


def test_a_restart_in_the_middle_changes_nothing(rival):
    logs = []
    for restarts in (False, True):
        net = rival(NIGHTLY, flows={})
        net.advance("03:00")
        for _ in range(12):
            net.advance("1s")
            if restarts:
                net.restart()
        logs.append(net.log())
    assert logs[0] == logs[1] and net.fields("errand_ended")


@pytest.mark.parametrize("back", [1, 3, 5, 7])
def test_a_rewind_takes_an_errand_back_and_it_is_played_once(rival, back):
    net = rival(NIGHTLY, flows={}, forts__bank__ice=None)
    net.advance("03:00:06")
    net.rewind(back)
    assert net.turn == THREE_AM + 6 - back and problems(net) == []
    net.advance("1m")
    assert began(net) == [THREE_AM] and [each.success for each in net.fields("errand_ended")] == [True]
    assert len(net.log("file_copied")) == 1 and problems(net) == []


def test_a_line_sends_an_npc_even_to_a_hidden_fort_and_triggers_hear_of_it(rival):
    triggers = """
    send: {when: {flag: go}, do: errand viper annex file:memo}
    gloat: {when: {event: errand_ended, system: annex, data: {success: 'true'}}, do: flag set robbed}
    """
    net = rival(triggers=yaml.safe_load(triggers), forts__annex__hidden=True, forts__annex__ice=None)
    assert "advance the clock" in net.do("errand Viper shop").warnings[0]
    net.do("flag set go")
    assert net.turn == 0 and len(began(net)) == 1
    net.advance("2m")
    assert [each.taken for each in net.fields("errand_ended")] == ["prices", "memo"]
    assert "robbed" in net.game.story.state.flags


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("errand edger shop", "Edger is a player's runner"),
        ("errand vipre shop", "There is no NPC 'vipre'. Did you mean 'viper'"),
        ("errand viper shpo", "There is no system 'shpo'"),
        ("errand viper shop prices", "like file:ledger"),
        ("errand viper far", "far is an LDL"),
        ("errand viper far packet:pay", "There is no flow 'pay'"),
    ],
)
def test_a_wrong_line_is_refused(rival, line, refusal):
    with pytest.raises(Refusal, match=refusal):
        rival().do(line)


def test_one_who_is_still_out_skips_the_same_errand_and_does_another_later(rival):
    every_minute = {"cron": "1,2 20 * * *", "target": "shop", "goal": "patrol", "for": "90s"}
    net = rival(every_minute, {"cron": "2 20 * * *", "target": "shop"}, flows={})
    net.advance("5m")
    [skipped], (patrol, raid) = net.log("errand_skipped"), net.fields("errand_ended")
    assert skipped.turn == 120 and "has yet to finish" in skipped.text
    assert began(net) == [60, patrol.turn] and raid.taken == "prices"


def test_an_errand_can_be_called_off_and_one_that_takes_too_long_is_ended(rival, monkeypatch):
    net = rival(PATROL, flows={})
    net.advance("70s")
    net.do("errand stop viper")
    net.advance("2m")
    assert "called off" in net.log("errand_ended")[0].text and not viper(net).jacked_in
    monkeypatch.setattr(limits, "ERRAND_S", -890)
    net.do("errand viper shop patrol")
    net.advance("11s")
    assert "taken too long" in net.log("errand_ended")[1].text and not viper(net).jacked_in


def test_the_dead_and_those_in_other_hands_do_not_go(rival):
    net = rival(NIGHTLY, flows={})
    net.player("viper").order("jack in")
    net.advance("03:01")
    net.gm("eject", runner="viper")
    net.gm("set dead true", runner="viper")
    net.jump("3d")
    played, dead = net.log("errand_skipped")
    assert "in other hands" in played.text and "is dead" in dead.text and not began(net)
    assert [each.next for each in net.status().timers if each.kind == "errand"] == [""]


def test_a_wall_clock_errand_whose_time_went_by_is_skipped(rival):
    net = rival({"cron": "0 * * * *", "zone": "UTC", "target": "shop"}, flows={})
    net.pass_wall_time(3600 + limits.LATE_ERRAND_S)
    assert not began(net) and "went by unplayed" in net.log("errand_skipped")[0].text
    net.pass_wall_time(3600 - limits.LATE_ERRAND_S)
    assert began(net) == [0]


def test_a_jump_opens_a_pop_up_for_a_rival(rival):
    net = rival({"cron": "0 23 * * *", "target": "vault"})
    net.jump("2d")
    assert [each.taken for each in net.fields("errand_ended")] == ["gold", "gold"]


def test_edited_errands_come_into_play_and_an_npc_can_be_taken_out_on_one(rival):
    net = rival(PATROL, flows={})
    net.advance("70s")
    assert list(net.apply(with_viper(PATROL, NIGHTLY, flows={})).lines) == [
        "Viper: a new errand. Every night at 03:00: take the file Ledger from Bank."
    ]
    [timer] = (each for each in net.status().timers if each.runner == "viper" and each.next)
    assert (timer.target, timer.opens_in_s) == ("bank", THREE_AM - 70)
    net.apply(world(flows={}))
    net.advance("1d")
    assert began(net) == [60] and len(net.log("errand_ended")) == 1 and problems(net) == []


@pytest.mark.parametrize(
    ("errand", "mistake"),
    [
        (NIGHTLY | {"target": "bnak"}, "There is no system 'bnak'. Did you mean 'bank'"),
        (NIGHTLY | {"goal": "file:legder"}, "There is no file 'legder'"),
        (NIGHTLY | {"goal": "steal"}, "There is no goal 'steal'"),
        (NIGHTLY | {"temperament": "mad"}, "'temperament' should be"),
        ({"target": "bank"}, "needs either 'cron' or 'at'"),
    ],
)
def test_check_names_the_line_of_a_mistake(errand, mistake):
    with pytest.raises(CampaignError, match=rf"campaign.yaml:\d\d+: .*{mistake}"):
        read_campaign(with_viper(errand), 1)


def test_check_looks_at_whose_errands_they_are_and_at_a_triggers():
    with pytest.raises(CampaignError, match="Only an NPC"):
        read_campaign(world(runners__vex__errands=[NIGHTLY]), 1)
    with pytest.raises(CampaignError, match="There is no file 'legder'"):
        read_campaign(with_viper(triggers={"t": {"do": "errand viper bank file:legder"}}), 1)
    typed = read_campaign(with_viper({"Cron": "0 3 * * *", "target": "Bank", "goal": "File: Ledger"}), 1)
    assert typed.story == read_campaign(with_viper(NIGHTLY), 1).story and not typed.sheets["viper"].errands


def test_the_prep_has_the_bots_choices_and_the_manual_has_its_keys():
    assert set(prep_errands.GOALS) <= set(bot_errands.GOALS)
    assert set(get_args(get_type_hints(prep_errands.Errand)["temperament"])) == set(TEMPERAMENTS)
    page = (Path(__file__).parents[2] / "docs/reference/prep.md").read_text("utf-8")
    for key, field in codec(prep_errands.ScheduledErrand).json_schema()["properties"].items():
        assert field["description"].endswith(".") and f"`{key}`" in page


def starter_with_rival(folder, rules, target, **changes):
    starter.copy(rules, folder, seed=1)
    sheet = yaml.safe_load((folder / "runners/edger.yaml").read_text("utf-8"))
    sheet |= {"name": "Viper", "npc": True, "errands": [{"cron": "0 3 * * *", "target": target}]} | changes
    (folder / "runners/viper.yaml").write_text(yaml.safe_dump(sheet), "utf-8")
    return folder


def test_a_hurt_rival_heals_first_and_reloads_broken_programs(open_net, tmp_path):
    net = open_net(starter_with_rival(tmp_path / "net", "cp2020", "tutorial"))
    net.gm("wound 8", runner="viper")
    for program in ("wizards-book", "hammer"):
        net.gm(f"set deck.programs.{program}.derezzed true", runner="viper")
    net.jump("7d")
    *first, last = net.log("errand_ended")
    stayed = [each for each in first if "is hurt, and stays at home" in each.text]
    assert last.data["success"] == "true"
    assert net.log("jacked_in")[0].turn > stayed[-1].turn and len(net.log("rebooted")) == 1


@pytest.mark.long
@pytest.mark.parametrize("rules", ["cp2020", "d20", "cybermaster", "portfolio", "palladium"])
def test_a_nightly_rival_raids_for_thirty_nights_in_every_game(open_net, tmp_path, rules):
    net = open_net(starter_with_rival(tmp_path / "net", rules, "kestrel-nc"))
    net.clock(ask_lethal=True)
    status = net.jump("30d")
    while not status.settled:
        status = net.status(until=SETTLED)
    ended = net.log("errand_ended")
    raids = [each.turn // DAY for each in ended if each.data["success"] == "true"]
    assert len(ended) == 30 and len(raids) + sum("hurt" in each.text for each in ended) >= 28
    assert len(raids) >= 15 and raids[-1] >= 27 and {*raids} <= {each.turn // DAY for each in net.log("file_copied")}
    assert not net.log("heat_changed") and problems(net) == []


def racing(*errands, job=test_jobs.TRIAL, **changes):
    viper = {"home": "home", "npc": True, "errands": list(errands)}
    return test_jobs.campaign({"trial": job}, runners__viper=viper, **changes)


def test_a_rival_does_a_job_once_even_from_a_hidden_board(open_net):
    net = open_net(racing({"cron": "0 3 * * *", "job": "trial"}, forts__bar__hidden=True))
    assert [(each.target, each.errand) for each in net.status().timers] == [("shop", "do the job 'Trial'")]
    net.jump("3d")
    assert [(each.success, each.goal, each.node) for each in net.fields("errand_ended")] == [
        (True, "job:trial", "shop")
    ]
    assert test_jobs.earnings(net) == [("viper", 1000), ("viper", 8000)]
    assert [each.text for each in net.log("errand_skipped")] == [
        "Viper does not set out to do the job 'Trial'. That job is not on offer to them."
    ]
    assert problems(net) == []


def test_a_trigger_sends_a_rival_after_a_job_that_it_has_just_opened(open_net):
    race = {"when": {"at": "2020-06-12 20:01"}, "do": ["job open trial", "errand viper job trial"]}
    net = open_net(racing(job=test_jobs.TRIAL | {"open": False}, triggers={"race": race}))
    net.advance("5m")
    assert [each.runner for each in net.log("job_done")] == ["viper"]


def test_a_rival_leaves_a_job_that_the_players_have_taken(open_net):
    net = open_net(racing())
    net.player("edger").order("accept trial")
    net.do("errand viper job trial")
    net.advance("5s")
    assert (began(net), len(net.log("errand_skipped"))) == ([], 1)


@pytest.mark.parametrize(
    ("errand", "line", "words"),
    [
        ({"job": "trail"}, "", "There is no job 'trail'"),
        ({"job": "trial"}, "", "never offered to Viper"),
        ({"job": "trial", "target": "shop"}, "", "either a 'target' or a 'job'"),
        ({"job": "trial", "goal": "patrol"}, "", "takes no 'goal'"),
        (None, "errand viper job trail", "There is no job 'trail'"),
        (None, "errand viper job trial", "never offered to Viper"),
    ],
)
def test_an_errand_for_a_job_is_checked(errand, line, words):
    errands, triggers = [{"cron": "0 3 * * *"} | errand] if errand else [], {"race": {"do": line}} if line else {}
    with pytest.raises(CampaignError, match=words):
        read_campaign(racing(*errands, job={"goal": {"deliver": "prices"}}, triggers=triggers), 1)
