"""What every game has. A game supplies the dice, the prices and the words.

Every payment, file operation, alarm, wound and death goes through one function here, which logs its event.
"""

from netd.rules.kit import (
    alarms,
    catalogue,
    effects,
    files,
    gm,
    harm,
    meddling,
    money,
    outfitting,
    places,
    plans,
    remotes,
    retries,
    routes,
    scenes,
    taps,
    tips,
    travel,
    written,
)

__all__ = [
    "alarms", "catalogue", "effects", "files", "gm", "harm", "meddling", "money", "outfitting", "places", "plans",
    "remotes", "retries", "routes", "scenes", "taps", "tips", "travel", "written",
]  # fmt: skip
