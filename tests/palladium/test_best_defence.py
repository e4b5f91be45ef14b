"""The default guard uses whatever defence is allowed."""

import pytest

from tests.palladium.nets import HACKER, TOUGH, guarded, in_fight, struck

ARMED = TOUGH | {"wp_cyber": True, "guard": "best"}


@pytest.mark.parametrize(
    ("ice", "loaded", "best", "rolled"),
    [
        ("grimlord", [], True, ["dodge"]),
        ("grimlord", ["dodge"], True, ["automatic dodge"]),
        ("prowler", [], True, ["parry"]),
        ("prowler", ["dodge"], True, ["parry", "automatic dodge"]),
        ("grimlord", [], False, []),
        ("prowler", ["dodge"], False, ["parry"]),
    ],
)
def test_the_defences_against_one_strike(open_net, ice, loaded, best, rolled):
    prep = guarded(ice, loaded=["attack-i", *loaded], **ARMED) | {"settings": {"best_defence": best}}
    del prep["runners"]["edger"]["guard"]
    net = open_net(prep)
    in_fight(net).fix(1, 1, about="against")
    struck(net, 15)
    assert [e.text.split(": ")[1].partition(" against")[0] for e in net.log("roll") if " against " in e.text] == rolled


def test_dodging_leaves_one_action_to_get_away_with(open_net):
    net = open_net(guarded("grimlord", **HACKER | ARMED))
    edger = in_fight(net)
    edger.fix(20, about="against")
    for strike in (5, 5):
        struck(net, strike)
    assert edger.sheet.run.melee.actions == 1
