"""The list of features alone decides what is in the game and in which order, and a passive effect is one function."""

import pkgutil
import subprocess
import sys
from importlib import import_module
from inspect import isfunction
from types import ModuleType

import pytest

from netd.campaign.document import CampaignError
from netd.rules import cp2020
from netd.rules.cp2020 import features
from netd.rules.cp2020.casting.effect_registry import WHILE_UP, passive
from netd.rules.cp2020.model import hooks
from tests.golden.test_golden import LOGS

MODULES = [each.name for each in pkgutil.walk_packages(cp2020.__path__, f"{cp2020.__name__}.") if not each.ispkg]

# The package is first made without running it, since that would import its modules in their usual order.
IMPORT_THEN_PLAY = """
import sys
from importlib import import_module, util

spec = util.find_spec("netd.rules.cp2020")
package = sys.modules[spec.name] = util.module_from_spec(spec)
for name in sys.argv[1:]:
    import_module(name)

from netd.rules.cp2020.casting.effect_registry import EFFECTS, TARGET_KINDS, WHILE_UP
from netd.rules.cp2020.model import hooks

assert not (EFFECTS or TARGET_KINDS or WHILE_UP or hooks.turn_ends.listeners), "An import has joined the game."
spec.loader.exec_module(package)

from tests.golden.plays import loadouts

sys.stdout.buffer.write(loadouts("cp2020", 0).encode())
"""


@pytest.mark.long
def test_the_order_of_imports_cannot_change_a_seeded_game(request):
    command = [sys.executable, "-c", IMPORT_THEN_PLAY, *reversed(MODULES)]
    played = subprocess.run(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, check=True)
    assert played.stdout == (LOGS / "cp2020-loadouts-0.log").read_bytes()


def test_listeners_are_called_in_the_order_of_the_features():
    names = [feature.__name__ for feature in features.FEATURES]
    places = [names.index(listener.__module__) for listener in hooks.turn_ends.listeners]
    assert len(set(places)) > 10
    assert places == sorted(places)


def test_every_module_that_adds_to_the_game_is_listed_once():
    def adds(module):
        own = [each for each in vars(module).values() if isfunction(each) and each.__module__ == module.__name__]
        return hasattr(module, "target_kinds") or any({"joins", "verb"} & {*vars(each)} for each in own)

    adding = [name for name in MODULES if adds(import_module(name))]
    assert sorted(feature.__name__ for feature in features.FEATURES) == sorted(adding)


# A new program with a passive effect: its entry, its function, and its test.

OVERCLOCK = {"overclock": {"functions": ["utility"], "strength": 3, "mu": 1, "while_up": [{"overclock": 2}]}}


@passive("overclock", hooks.speed, "number")
def overclock(up, here, person):
    return [("overclock", max(int(each.value) for each in up))]


@pytest.fixture
def installed(monkeypatch):
    """As if the function stood in one of the game's features."""
    feature = ModuleType("overclocking")
    feature.overclock = overclock
    monkeypatch.setattr(hooks.speed, "listeners", [*hooks.speed.listeners])
    features.install(feature)
    yield
    del WHILE_UP["overclock"]


def speed(seat):
    return next(row for section in seat.view.sheet for row in section.rows if row.thing == "deck").value


def test_a_passive_effect_holds_while_its_program_is_up(installed, at_home):
    edger = at_home(["overclock"], programs=OVERCLOCK)
    assert speed(edger).startswith("Speed +0")
    edger.order("run overclock")
    assert speed(edger).startswith("Speed +2")
    edger.order("drop overclock")
    assert speed(edger).startswith("Speed +0")


def test_the_value_of_a_passive_effect_is_checked(installed, at_home):
    with pytest.raises(CampaignError, match="'overclock' needs a number"):
        at_home(programs={"overclock": OVERCLOCK["overclock"] | {"while_up": ["overclock"]}})


def test_a_function_that_no_feature_has_is_not_in_the_game(at_home):
    with pytest.raises(CampaignError, match="There is no effect 'overclock'"):
        at_home(programs={"spare": OVERCLOCK["overclock"]})
