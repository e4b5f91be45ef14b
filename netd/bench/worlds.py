"""The campaigns that the benchmark plays, in the default rule set."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from netd.campaign.load import Campaign

World = dict[str, Any]

PACKETS_PER_FLOW = 50
SQUARES = ("c3", "d3")  # in a hall, and on a city grid
_HALL = "\n".join(["." * 9, ".#######.", ".#T....#.", ".......#.", ".#.....#.", ".#1...C#.", ".#######.", "." * 9])
_RUNNER = {
    "money": 1_000_000,
    "deck": {"mu": 20, "programs": ["wizards-book", "hammer", "armor", "killer-iv", "genie"]},
}
_HACKER = {
    "home": "night-city",
    "money": 2_500,
    "stats": {"int": 9, "ref": 7},
    "skills": {"interface": 7},
    "deck": {"mu": 24, "programs": ["wizards-book", "hammer", "invisibility", "armor", "killer-iv", "genie", "tap"]},
}


def _hall(city: str) -> World:
    return {"city": city, "map": _HALL, "files": [{"name": "Minutes", "at": "1"}]}


def halls(runners: int, forts: int) -> World:
    """Runners who live in forts, and jack in at their terminals."""
    return {
        "ldls": {"city": {}},
        "forts": {f"hall-{each}": _hall("city") for each in range(forts)},
        "runners": {f"runner-{each}": _RUNNER | {"home": f"hall-{each % forts}"} for each in range(runners)},
    }


def story(count: int) -> World:
    """So many triggers for `halls(2, 2)`, with heat. Half wait for the very event that runner-0 makes by talking."""
    whens: list[World] = [
        {"when": {"event": "chat", "runner": "runner-1"}},
        {"when": {"event": "chat", "system": "hall-1"}},
        {"when": {"event": "chat", "system": "hall-0", "runner": "runner-1"}},
        {"when": {"event": "chat"}, "if": {"flag": "war"}, "repeat": True},
        {"when": {"event": "chat"}, "after": "7d"},
        {"when": {"event": "jacked_in"}},
        {"when": {"event": "file_copied", "system": "hall-0", "file": "minutes"}},
        {"when": {"cron": "0 3 * * *"}, "repeat": True},
        {"when": {"flag": "war"}},
        {"when": {"heat": 5}},
    ]
    triggers = {f"trigger-{each}": whens[each % len(whens)] | {"do": "flag set news"} for each in range(count)}
    return {"flags": ["war", "news"], "heat": True, "triggers": triggers}


def line() -> World:
    """Four hops from the runner's home to a fort, and a pop-up."""
    cities = [f"city-{each}" for each in range(4)]
    return {
        "ldls": {name: {"isolated": True, "security": 0} for name in cities},
        "links": [{"between": list(pair)} for pair in pairwise(cities)],
        "forts": {"hall-0": _hall(cities[-1]), "pop-up": _hall(cities[0]) | {"popup": True}},
        "runners": {"runner-0": _RUNNER | {"home": cities[0]}},
    }


def traffic(packets: int) -> World:
    """A ring of 36 LDLs. Ten seconds in, the packets all set out for the far side of it."""
    cities = [f"city-{each}" for each in range(36)]
    senders = 4
    places = [index * len(cities) // senders for index in range(senders)]
    flows = {
        f"flow-{each}": {
            "source": f"hall-{each % senders}",
            "target": f"hall-{(each + senders // 2) % senders}",
            "schedule": {"at": "2020-06-12 20:00:10"},
            "payload": {"name": "Cargo"},
            "decoys": PACKETS_PER_FLOW - 1,
        }
        for each in range(packets // PACKETS_PER_FLOW)
    }
    return {
        "ldls": {name: {"isolated": True} for name in cities},
        "links": [{"between": list(pair)} for pair in pairwise([*cities, cities[0]])],
        "forts": {f"hall-{index}": _hall(cities[place]) for index, place in enumerate(places)},
        "flows": flows,
    }


def sprawl(starter: Campaign, systems: int) -> Iterator[tuple[str, World]]:
    """The forts that make the starter a Net of that many systems. Each is a fresh one from the generator."""
    cities, rng = list(starter.world.ldls), random.Random(1)
    for each in range(systems - len(starter.preps)):
        fort = starter.rules.generate(rng.randrange(11), rng, starter.world)
        yield f"fort-{each}", fort | {"city": cities[each % len(cities)]}


def with_room(main: World, systems: int) -> World:
    """The starter's campaign.yaml, with city grids that those forts fill by about half."""
    size = max(15, math.isqrt(2 * systems // len(main["ldls"])) + 1)
    return main | {"ldls": {name: ldl | {"size": size} for name, ldl in main["ldls"].items()}}


def adventure(main: World) -> World:
    """The starter's campaign.yaml, with ten jobs in a row, a nightly rival, a question, a deadline and two endings."""
    goals: list[World] = [
        {"deliver": "transfer-schedule", "from": "kestrel-nc"},
        {"work": "harbour-bridge", "in": "traffic-office"},
        {"erase": "regulars", "from": "noodle-cart"},
        {"catch": "lunch"},
        {"plant": "bug", "in": "kestrel-nc"},
        {"deliver": "manifest", "from": "kestrel-rio"},
        {"change": "order-book", "in": "noodle-cart", "window": {"cron": "0 23 * * *", "lasts": "10m"}},
        {"catch": "payroll"},
        {"deliver": "exchange-rates", "from": "meridian-bank"},
        {"deliver": "second-books", "from": "vault"},
    ]
    jobs = {f"job-{each}": {"goal": goal, "pays": 2_000, "open": not each} for each, goal in enumerate(goals)}
    triggers: World = {
        f"{event}-{each}": {
            "when": {"event": event, "job": f"job-{each}"},
            "after": "1d",
            "do": f"job open job-{each + 1}",
        }
        for each in range(len(goals) - 1)
        for event in ("job_done", "job_failed")
    }
    cable = {"question": "Is the cable cut?", "do": "link cut rio havana", "else": "system kestrel-rio harden"}
    triggers["cable"] = {"when": {"event": "job_accepted", "job": "job-5"}, **cable}
    triggers["won"] = {"when": {"event": "job_done", "job": "job-9"}, "do": "ending won"}
    triggers["late"] = {"when": {"at": "2020-07-10 20:00"}, "do": "ending late"}
    nightly = {"cron": "0 1 * * *", "target": "tutorial", "goal": "file:prize"}
    return main | {
        "jobs": jobs,
        "triggers": triggers,
        "endings": {"won": {"text": "They have the books."}, "late": {"text": "Four weeks are up."}},
        "runners": {
            **{f"runner-{each}": _HACKER for each in range(3)},
            "rival": _HACKER | {"npc": True, "errands": [nightly]},
        },
    }
