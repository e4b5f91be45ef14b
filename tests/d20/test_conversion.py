"""Where the conversion meets the d10 rules that it leaves standing."""

import pytest

from netd.rules.cp2020.mechanics import checks
from netd.rules.cp2020.model import Hacker, Sheet, Skills, Stats
from netd.rules.d20 import RULES


@pytest.mark.parametrize("stat", [3, 6, 8, 10])
@pytest.mark.parametrize("skill, name", [(0, ""), (2, "programming"), (8, "programming")])
def test_a_task_is_possible_exactly_when_it_is_on_a_d10_and_a_long_shot_stays_one(stat, skill, name):
    sheet = Sheet(home="x", role="sysop", stats=Stats(int=stat), skills=Skills(interface=skill, programming=skill))
    person = Hacker(id="sysop", sheet=sheet)
    for difficulty in range(10, 45):
        d10, d20 = (each.task_odds(person, difficulty, "int", name) for each in (checks.Checks(), RULES.checks))
        assert bool(d10) == bool(d20)
        assert d10 > 0.055 or d20 <= 0.05 + 1e-9


@pytest.mark.parametrize("converted", [True, False])
def test_a_natural_twenty_shakes_off_vertigo(facing, converted):
    edger = facing("vertigo", settings={"convert_difficulties": converted})
    edger.table.fix("fort", 20, about="(")
    edger.fix(1, about="(")
    edger.table.gm("ice ice-a2 attack edger", system="fort")
    assert edger.offer("steel").odds == pytest.approx(0.05 * converted)
    edger.order("steel", dice=[20])
    assert ("shuts the vertigo out" in str(edger.events("recovered"))) == converted


def test_a_critical_failure_is_billed_as_well(at_home):
    edger = at_home()
    edger.order("jack-in; ldl havana", dice=[1, 6])
    assert (edger.sheet.wanted, edger.sheet.bill) == (True, 0.6)


@pytest.mark.parametrize("settings, turns", [({}, 3), ({"cpus_give_actions": True}, 1)])
def test_three_cpus_give_one_action(in_fort, settings, turns):
    edger = in_fort(runner={"deck": {"cpus": 3}}, settings=settings)
    edger.order("locate; locate; locate")
    assert len({each.turn for each in edger.events("located_remotes")}) == turns
