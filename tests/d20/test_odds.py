"""Seeded trials of each check, against odds counted here from the rule alone."""

from itertools import product

import pytest

from netd.rules.cp2020.mechanics import Side, checks
from netd.rules.cp2020.model.prep import Remote

TRIALS = 2_000
COMPUTER, INT, FORTITUDE = 8, 6, 3
D20 = range(1, 21)


def share(outcomes):
    outcomes = list(outcomes)
    return sum(outcomes) / len(outcomes)


def agrees(trial, exact):
    """Within three and a half standard deviations."""
    assert abs(share(trial() for _ in range(TRIALS)) - exact) < 3.5 * (exact * (1 - exact) / TRIALS) ** 0.5


@pytest.fixture
def table(in_fort):
    here = in_fort(fort={"cpus": 2}).table.node("fort").here()
    return here, checks.of(here), here.site.runners["edger"]


@pytest.mark.parametrize("attacking", [True, False])
@pytest.mark.parametrize(
    "kind", ["intrusion", "decryption", "detection", "evasion", "anti-system", "anti-ic", "anti-personnel"]
)
@pytest.mark.long
def test_an_opposed_test(table, kind, attacking):
    here, rules, edger = table
    sides, bonuses = [Side("theirs", 3, edger), Side("the fort's", 7)], [COMPUTER + 3, INT + 7]
    if not attacking:
        sides.reverse()
        bonuses.reverse()
    totals = [(a + bonuses[0], d + bonuses[1]) for a, d in product(D20, D20)]
    exact = share(a > d or (a == d and kind == "anti-personnel") for a, d in totals)
    assert rules.contest_odds(here, kind, *sides) == pytest.approx(exact)
    agrees(lambda: rules.contest(here, kind, *sides), exact)
    ties = [each.event.roll for each in here.entries if each.event.roll.needs]
    theirs = [each.event.roll.total for each in here.entries if not each.event.roll.needs]
    tied = {roll.success for roll, other in zip(ties, theirs, strict=True) if roll.total == other}
    assert tied == {attacking == (kind == "anti-personnel")}  # the runner rolls last


@pytest.mark.parametrize("security", [1, 4, 15])
def test_a_scam(table, security):
    here, rules, edger = table
    exact = share(a + COMPUTER > d + security and a != 1 and d != 20 for a, d in product(D20, D20))
    assert rules.scam_odds(here, edger, security) == pytest.approx(exact)
    results = [rules.scam(here, edger, "Havana", security) for _ in range(TRIALS)]
    agrees(iter(each == "through" for each in results).__next__, exact)
    agrees(iter(each not in ("through", "billed") for each in results).__next__, 39 / 400)


def test_the_checks_against_a_dc(table):
    here, rules, edger = table
    side, remote = Side("Genie", 5, edger), Remote(kind="door", security=20)

    def needs(bonus, dc):
        return share(face + bonus >= dc for face in D20)

    agrees(lambda: rules.utility(here, side), needs(COMPUTER, 15))
    agrees(lambda: rules.control(here, side, remote), needs(COMPUTER + 5, 20))
    agrees(lambda: rules.locate(here, edger, remote), needs(COMPUTER, 20))
    agrees(lambda: rules.log_off(here, edger), needs(COMPUTER, 14))
    agrees(lambda: rules.trace_power(here, Side("Hellhound", 6)) >= 15, needs(INT + 6, 25))
    agrees(lambda: rules.task(here, edger, "code", 25, "int", "programming"), needs(COMPUTER, 25))
    agrees(lambda: rules.save(here, edger, "stun save", "body", 2), needs(FORTITUDE, 12))
    agrees(lambda: rules.save(here, edger, "a hopeless save", "body", 30), 1 / 20)
    agrees(
        lambda: rules.initiative(here, edger) > rules.initiative(here, None),
        share(a + 3 > b + INT for a, b in product(D20, D20)),
    )
    assert rules.utility_odds(here, side) == pytest.approx(needs(COMPUTER, 15))
    assert rules.control_odds(here, side, remote) == pytest.approx(needs(COMPUTER + 5, 20))
    assert rules.task_odds(edger, 25, "int", "programming") == pytest.approx(needs(COMPUTER, 25))
