"""The features of the game, in the one order in which they hear of each hook. A new one takes effect when listed here.

A feature is a module whose decorators mark its functions as effects or as listeners, so importing one changes nothing.
To change the order is to change seeded games.

No hook of the turn is called for a city grid that is as it was built, and has no runner in it or at home there.
"""

from inspect import isfunction
from types import ModuleType
from typing import Any

from netd.core.orders import Verbs
from netd.rules.cp2020.actions import billing, dialling, files, routes, running, walking
from netd.rules.cp2020.casting import TARGET_KINDS, targets

from netd.rules.cp2020.effects import (  # isort: skip
    bodies, breaching, decks, evasion, machines, protection, sensing, software, systems, utilities,
)  # fmt: skip
from netd.rules.cp2020.hunt import (  # isort: skip
    ambient, convoys, forging, leads, netwatch, pursuit, roaming, sending, spying, suspicion, tapping, traffic,
    transfers,
)  # fmt: skip
from netd.rules.cp2020.mechanics import body, tracing, virtuals
from netd.rules.cp2020.play import gm, holding, menu, piloting, rescue

from netd.rules.cp2020.workshop import (  # isort: skip
    bugs, copying, debugging, delays, drafting, fittings, hardware, market, outfitting, projects, sharing, sheet,
    writing,
)  # fmt: skip

FEATURES = (
    *(body, tracing, virtuals, targets, billing, dialling, files, routes, running, walking, menu, gm, piloting),
    *(holding, rescue),
    *(bodies, breaching, decks, evasion, machines, protection, sensing, software, systems, utilities),
    # A runner's own packet is taken in before `suspicion` would judge it as a fort's.
    # A spy reports before `sending` puts it back in the deck, since the report is checked against what is still out.
    *(convoys, ambient, forging, roaming, traffic, suspicion, tapping, leads, netwatch, pursuit, spying, sending),
    transfers,
    *(bugs, projects, debugging, market, copying, delays, drafting, hardware, fittings, sharing, sheet, writing),
    outfitting,
)

# Whose orders are offered first. A bot takes the first offer that suits it, so what acts comes before what walks.
_OFFERED_FIRST = (
    *(dialling, files, running, virtuals, walking, routes, menu, billing, body, gm),
    *(drafting, writing, projects, debugging, copying, market, hardware, fittings, sharing),
    *(tapping, traffic, forging, leads, sending, ambient),
)


def _marked(feature: ModuleType, mark: str) -> list[Any]:
    """Its functions with this mark, in the order of their writing, but for those imported from another feature."""
    others = {each.__name__ for each in FEATURES if each is not feature}
    functions = filter(isfunction, vars(feature).values())
    return [each for each in functions if hasattr(each, mark) and each.__module__ not in others]


def install(feature: ModuleType) -> None:
    TARGET_KINDS.update(getattr(feature, "target_kinds", {}))
    for function in _marked(feature, "joins"):
        for join in function.joins:
            join(function)


def verbs(*, for_gm: bool) -> Verbs:
    table = Verbs()
    for feature in dict.fromkeys([*_OFFERED_FIRST, *FEATURES]):
        for lister in _marked(feature, "verb"):
            word, prose, gms, when, steady, group = lister.verb
            if gms == for_gm:
                table.verb(word, prose=prose, when=when, steady=steady, group=group)(lister)
    return table
