"""What every game has. A game supplies the dice, the prices and the words.

Every payment, file operation, alarm, wound and death goes through one function here, which logs its event. A rule
rolls its dice, and then calls the kit with the outcome and its own words:

    runner.sheet.programs.remove(name)
    kit.money.sell(here, runner, gear.cost // 2, f"A fixer takes {gear.name} off {runner.name}'s hands.", name)

Most functions that log an event also take the keywords of `telling.Telling`. Each module says what it is for.

An owner remembers the runners whom it has noticed, so give `alarms` the suspect whenever the fort could know who it is.

During downtime the GM may close part of the Net. `travel`, `lines.exits` and `lines.entries` leave out what is closed.
A rule that finds its own way asks `here.keeps_out`, and one that acts on a system from afar asks `here.closed`.

Runners of different parties learn of each other only by meeting in the Net. A rule that lets a runner talk to, give to
or help a team-mate goes by `world.companions`, or leaves out those who are `world.apart`.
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
