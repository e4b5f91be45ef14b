import pytest
import trio

from jackin import Bot, Errand, GaveUp, Offer, Thing, View, run_errand
from jackin.tactics import TEMPERAMENTS, Aim, Tactics
from netd.sim.odds import estimate
from tests.table import read_campaign, starter


def choices(offers, temperament="steady", aim=None, count=1):
    tactics = Tactics(TEMPERAMENTS[temperament], aim or Aim(Offer.TAKE, "prize"))
    view = View(jacked_in=True, offers=offers, scene={"things": [Thing(kind=Thing.YOU, at="a1")]})
    return [tactics.choose(view) for _ in range(count)]


def test_only_the_reckless_go_for_the_prize_with_a_threat_at_hand():
    offers = [Offer(line="copy", intent=Offer.TAKE, goal="prize"), Offer(line="zap", intent=Offer.FIGHT)]
    assert choices(offers) == ["zap"]
    assert choices(offers, "reckless") == ["copy"]


def test_of_two_ways_past_the_first_obstacle_it_takes_the_likelier():
    offers = [
        Offer(line="kick gate", intent=Offer.BREACH, thing="gate", odds=0.3),
        Offer(line="dig wall", intent=Offer.BREACH, thing="wall", odds=0.9),
        Offer(line="pick gate", intent=Offer.BREACH, thing="gate", odds=0.6),
    ]
    assert choices(offers) == ["pick gate"]


def test_the_cautious_shun_long_odds():
    offers = [Offer(line="kick", intent=Offer.BREACH, odds=0.1)]
    assert (choices(offers), choices(offers, "cautious")) == (["kick"], [None])


def test_it_runs_out_of_ideas_and_does_not_go_round():
    offers = [Offer(line="hide", intent=Offer.PREPARE), Offer(line="kick", intent=Offer.BREACH)]
    assert choices(offers, "cautious", count=12) == ["hide"] * 3 + ["kick"] * 8 + [None]


def test_it_stops_going_back_to_a_remote_that_it_cannot_work():
    tactics = Tactics(TEMPERAMENTS["steady"], Aim(Offer.OPERATE))
    onward = Offer(line="explore", intent=Offer.EXPLORE)
    away = View(jacked_in=True, offers=[Offer(line="go door", intent=Offer.OPERATE, goal="door"), onward])
    beside = View(jacked_in=True, offers=[onward])
    assert [tactics.choose(view) for view in (away, beside) * 3] == ["go door", "explore"] * 2 + ["explore"] * 2


def test_a_goal_may_be_among_the_choices_of_a_blank():
    offers = [Offer(line="dial", intent=Offer.TRAVEL, blank={"choices": ["rome", "oslo"]})]
    assert choices(offers, aim=Aim(Offer.TRAVEL, "oslo")) == ["dial oslo"]
    assert choices(offers, aim=Aim(Offer.TRAVEL, "lima")) == [None]


@pytest.mark.parametrize(
    ("errand", "files", "kind"),
    [
        (Errand("shop", "file", "price-list"), ["price-list"], "file_copied"),
        (Errand("shop", "file"), ["menu"], "file_copied"),
        (Errand("shop", "remote", "door"), [], "remote"),
        (Errand("far", "packet"), ["letter"], "packet_caught"),
    ],
)
def test_an_errand_is_a_whole_run(net, errand, files, kind):
    edger = net.player("edger")
    report = net.run(run_errand, edger.sdk, errand)
    assert (report.success, report.files, report.turns) == (True, files, net.turn)
    assert len(net.log(kind)) == 1
    assert not edger.jacked_in


def test_it_finds_and_crosses_a_private_ldl(net):
    bot = Bot(net.player("edger").sdk)
    net.run(bot.reach, "shop")
    net.run(bot.cross, "annex")
    assert net.fields("hop")[-1].private


def test_a_patrol_reports_whom_it_met(net):
    edger, rival, reports = net.player("edger").sdk, net.player("rival").sdk, []

    async def loiter():
        await edger.order("jack in")
        while True:
            await edger.order("wait")

    async def both():
        async with trio.open_nursery() as nursery:
            await rival.order("jack in")
            nursery.start_soon(loiter)
            reports.append(await run_errand(rival, Errand("home", "patrol", turns=20)))
            nursery.cancel_scope.cancel()

    net.run(both)
    assert (reports[0].success, reports[0].met) == (True, ["Edger"])
    assert reports[0].turns >= 20


def test_a_failed_run_is_reported_and_leaves_the_net(net):
    report = net.run(run_errand, net.player("edger").sdk, Errand("vault"))
    assert (report.success, report.ending) == (False, "Edger could not reach vault: found no way.")
    assert not net.player("edger").jacked_in


def test_it_does_not_jack_in_to_take_a_file_from_nowhere(net):
    with pytest.raises(GaveUp, match="not jacked in"):
        net.run(Bot(net.player("edger").sdk).take)


def test_the_bot_robs_the_tutorial_of_every_rule_set(open_net, rules):
    net = open_net(starter(rules))
    prize = max(net.site("tutorial").files, key=lambda file: file.value).id
    report = net.run(run_errand, net.player("edger").sdk, Errand("tutorial", name=prize))
    assert report.success, report.ending
    assert report.files == [prize]


@pytest.mark.parametrize(
    ("target", "goal", "name"), [("tutorial", "remote", ""), ("", "packet", ""), ("", "packet", "payroll")]
)
def test_the_bot_works_remotes_and_takes_packets_in_every_rule_set(rules, target, goal, name):
    campaign = read_campaign(starter(rules), 1)
    errand = Errand(target or campaign.world.city(campaign.world.flows["payroll"].source), goal, name)
    odds = estimate(campaign, errand, "edger", 3)
    assert (odds.success.value > 0.5, odds.faults) == (True, []), odds.endings


def test_a_cautious_bot_goes_the_long_way_round_and_pays_for_no_call(open_net):
    lines, verbs = {}, set()

    async def note(line, view):
        verbs.add(line.split()[0])

    for temperament in ("steady", "cautious"):
        net = open_net(starter("cp2020"))
        net.run(Bot(net.player("edger").sdk, temperament, note).reach, "tutorial")
        lines[temperament] = net.player("edger").view.line
    assert lines["steady"] == ["night-city", "tutorial"]
    assert len(lines["cautious"]) >= 5
    assert verbs & {"ldl", "pay"} == {"ldl"}
