"""No sequence of orders gains money or goods without risk or real time.

A backup of one's own program, and a download that a fort offers to all, are gifts of the rules. Neither may pay.
"""

import random
from contextlib import suppress

import pytest
import yaml

import jackin
from netd.campaign.load import load
from tests.rulesets.bench import Bench
from tests.story.test_job_goals import TARGETS
from tests.table import Refusal, starter

NOT_TINKERING = (
    "buy",
    "sell",
    "jack",
    "jack-in",
    "draft",
    "browse",
    "mail",
    "give",
    "hand",
    "outfit",
    "restock",
    "unload",
)


def sell_up(bench):
    """Yields after each sale. What a Demon carries comes out before the Demon does."""
    while lines := list(bench.options("unload")):
        bench.order(lines[-1])
    while lines := list(bench.options("sell")):
        bench.order(lines[-1])
        yield lines[-1]


def profit(start, first, usual, rng):
    """The orders by which `first`, some tinkering with what it brings, and selling leave the runner better off."""
    bench, given = start.copy(), [first]
    if any(entry.to and entry.event.roll.needs for entry in bench.order(first)):
        return None  # a gamble
    for _ in range(6):
        if not (new := sorted(bench.options(but=NOT_TINKERING).keys() - usual - {*given})):
            break
        verb = rng.choice(sorted({line.split()[0] for line in new}))
        given.append(rng.choice([line for line in new if line.split()[0] == verb]))
        bench.order(given[-1])
    for sale in sell_up(bench):
        given.append(sale)
        ahead = (bench.money, bench.things) != (start.money, start.things)
        if ahead and bench.money >= start.money and bench.things >= start.things:
            return "; ".join(given)
    return None


@pytest.mark.parametrize("sample", [8, pytest.param(None, marks=pytest.mark.long)])
def test_no_trade_at_home_pays(open_net, rules, sample):
    net, rng = open_net(starter(rules)), random.Random(1)
    owner = Bench(net.node("night-city"), "edger")
    setattr(owner.runner.sheet, owner.rules.purse, 1_000_000)
    if rules in ("cp2020", "d20"):
        owner.runner.sheet.deck.mu = 60
    pauper = owner.copy()
    list(sell_up(pauper))
    found = []
    for start, firsts in ((pauper, pauper.options("buy")), (owner, owner.options("copy", "redeem", "repair"))):
        usual = start.options(but=NOT_TINKERING).keys()
        firsts = rng.sample(sorted(firsts), min(sample or len(firsts), len(firsts)))
        found += [profit(start, first, usual, rng) for first in firsts]
    assert found
    assert not any(found), "\n".join(filter(None, found))


def with_jobs_and_a_fence(rules):
    folder, prize = starter(rules), TARGETS[rules][0]
    prep, fort = (
        yaml.safe_load((folder / name).read_text("utf-8")) for name in ("campaign.yaml", "forts/tutorial.yaml")
    )
    prep["jobs"] = prep.get("jobs", {}) | {
        "theft": {"goal": {"deliver": prize, "from": "tutorial"}, "pays": 900, "advance": 300},
        "too-hard": {"goal": {"catch": "payroll"}, "pays": 5000, "advance": 2000},
    }
    files = {
        "campaign.yaml": prep,
        "forts/bar.yaml": fort | {"name": "Bar", "fence": "90%", "tips": [], "square": "b2"},
    }
    return load(folder, {name: yaml.safe_dump(data).encode() for name, data in files.items()})


def give_all(seat, rng, *verbs):
    """Each offer of these verbs, once, in a random order."""
    given = set()
    while offers := [o for o in seat.view.offers if o.line.split()[0] in verbs and o.line not in given]:
        offer = rng.choice(offers)
        given.add(offer.line)
        for value in offer.blank.choices or [offer.blank.example]:
            with suppress(Refusal):
                seat.order(f"{offer.line} {value}")


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_a_run_pays_only_for_a_risk_and_only_once(open_net, rules, seed):
    net, rng = open_net(with_jobs_and_a_fence(rules), seed), random.Random(seed)
    edger, paid = net.player("edger"), set()
    bot = jackin.Bot(edger.sdk, "reckless")
    owned = {row.thing for part in edger.view.sheet for row in part.rows}
    for steals in (False, True, True, False):
        before, first = edger.view.money, len(net.log())
        give_all(edger, rng, "accept")
        with suppress(jackin.GaveUp):
            net.run(bot.reach, "tutorial")
            give_all(edger, rng, "download", "copy")
            if steals:
                net.run(bot.take, TARGETS[rules][0])
        net.run(bot.quit)
        give_all(edger, rng, "deliver", "fence")
        give_all(edger, rng, "give-up")
        for offer in edger.view.offers:
            for name in offer.blank.choices if offer.line == "sell" else ():
                if name not in owned:
                    edger.order(f"sell {name}")
        lap, earned = net.log()[first:], 0
        risked = any(each.kind == "roll" and each.runner == "edger" for each in lap)
        for event in (each for each in lap if risked and each.kind in ("job_done", "fenced", "sold")):
            key = event.kind, event.data.get("job") or event.data.get("origin") or event.data["gear"]
            earned += int(event.data.get("pays") or event.data["price"]) * (key not in paid)
            paid.add(key)
        assert edger.view.money - before <= earned, [each.text for each in lap if each.kind == "money_moved"]
    assert "fenced" in {kind for kind, _ in paid}


def test_a_daemon_sells_only_whole(open_net):
    bench = Bench(open_net(starter("cp2020")).node("night-city"), "edger")
    bench.runner.sheet.money, bench.runner.sheet.deck.mu = 1_125, 60
    bench.order("buy cream-pie")
    assert bench.options("sell")["sell cream-pie"].pays == 562
    bench.order("load cream-pie")
    assert not {"sell cream-pie", "sell murphy", "sell poison-flatline"} & {*sell_up(bench)}
