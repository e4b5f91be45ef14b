"""The features of the game, in the one order in which they hear of each hook. A new one takes effect when listed here.

To change the order is to change seeded games.
"""

from inspect import isfunction
from types import ModuleType
from typing import Literal

from netd.core.orders import Verbs
from netd.rules.cp2020.actions import billing, dialling, files, routes, running, walking
from netd.rules.cp2020.authoring.importers import flags
from netd.rules.cp2020.casting import targets
from netd.rules.cp2020.casting.effect_registry import TARGET_KINDS
from netd.rules.cp2020.effects import (
    bodies,
    breaching,
    decks,
    evasion,
    machines,
    protection,
    sensing,
    software,
    systems,
    utilities,
)
from netd.rules.cp2020.hunt import (
    ambient,
    forging,
    leads,
    netwatch,
    pursuit,
    roaming,
    sending,
    spying,
    suspicion,
    tapping,
    traffic,
    transfers,
)
from netd.rules.cp2020.mechanics import body, tracing, virtuals
from netd.rules.cp2020.play import gm, menu, piloting
from netd.rules.cp2020.workshop import (
    bugs,
    copying,
    debugging,
    delays,
    drafting,
    fittings,
    hardware,
    market,
    projects,
    sharing,
    sheet,
    writing,
)

FEATURES = (
    *(body, tracing, virtuals, targets, billing, dialling, files, routes, running, walking, menu, gm, piloting, flags),
    *(bodies, breaching, decks, evasion, machines, protection, sensing, software, systems, utilities),
    # A spy reports before `sending` puts it back in the deck, since the report is checked against what is still out.
    *(ambient, forging, roaming, traffic, suspicion, tapping, leads, netwatch, pursuit, spying, sending, transfers),
    *(bugs, projects, debugging, market, copying, delays, drafting, hardware, fittings, sharing, sheet, writing),
)

# Whose orders are offered first. A bot takes the first offer that suits it, so what acts comes before what walks.
_OFFERED_FIRST = (
    *(dialling, files, running, virtuals, walking, routes, menu, billing, body, gm),
    *(drafting, writing, projects, debugging, copying, market, hardware, fittings, sharing),
    *(tapping, traffic, forging, leads, sending, ambient),
)


def install(feature: ModuleType) -> None:
    """Adds a feature's kinds of target, and joins the functions that it has marked, in the order of their writing."""
    others = {each.__name__ for each in FEATURES if each is not feature}
    TARGET_KINDS.update(getattr(feature, "target_kinds", {}))
    for function in filter(isfunction, vars(feature).values()):
        for join in getattr(function, "joins", []) if function.__module__ not in others else ():
            join(function)


def verbs(table: Literal["verbs", "gm_verbs"]) -> Verbs:
    in_order = dict.fromkeys([*_OFFERED_FIRST, *FEATURES])
    return Verbs(*(getattr(feature, table) for feature in in_order if hasattr(feature, table)))
