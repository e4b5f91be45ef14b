import pytest
import yaml

from netd.sim.proof import Prover
from tests.net.world import world
from tests.table import read_campaign

TRIGGERS = """
greet: {when: {event: jacked_in}, repeat: true, after: 2s, do: ['runner {runner} say Hello.', 'heat acme {runner} +1']}
echo: {when: {event: packet_hop}, repeat: true, do: [flag set moving, flag clear moving]}
ask: {when: {flag: moving}, ask: true, repeat: true, do: popup open vault 3s}
last: {when: {cron: '* * * * *'}, repeat: true, do: system shop send payroll}
"""


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(10, 120, 10))])
def test_crashes_and_rewinds_change_nothing_of_the_story(seed):
    prover = Prover(read_campaign(world(triggers=yaml.safe_load(TRIGGERS), heat={"after": "3s"}), 1))
    assert prover.trial(seed).failure == ""
    assert "trigger_fired" in {each.kind for each in prover._quiet.log}
