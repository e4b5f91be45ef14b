"""One small campaign in each game, and that game's orders for making the same things happen in it."""

from typing import NamedTuple

from tests.cp2020.arena import YARD

LEDGER = {"name": "Ledger", "text": "Profit: 10,000", "value": 900}
FUNDS = 5000


class Game(NamedTuple):
    """An order that begins with `gm` is the GM's about Edger, and one with `fort` is the GM's about the fort."""

    fort: dict
    edger: dict
    discards: str
    buys: str
    alarms: list
    traces: list
    wounds: list
    kills: list
    settings: dict | None = None


CP2020 = Game(
    fort={"map": YARD, "legend": {"x": {}, "v": {}, "r": {"remote": "door"}}},
    edger={"money": FUNDS, "deck": {"mu": 20, "programs": ["genie"]}},
    discards="erase",
    buys="buy hammer",
    alarms=["fort alarm on", "fort alarm off"],
    traces=["fort spawn bloodhound", "fort ice ice-a2 take", "fort ice ice-a2 trace edger"],
    wounds=["gm wound 3"],
    kills=["gm wound 100"],
    settings={"loiter_every": 0},  # no encounters while Edger waits
)

GAMES = {
    "cp2020": CP2020,
    "d20": CP2020._replace(edger=CP2020.edger | {"skills": {"computer": 10}}),
    "cybermaster": Game(
        fort={"data_forts": {"safe": {"remotes": {"door": ""}}}, "operations": ["manhunt", "line-audit"]},
        edger={"money": FUNDS, "skills": dict.fromkeys(["navigation", "traversal", "manipulation", "perception"], 150)},
        discards="discard",
        buys="buy listed jackhammer",
        alarms=["fort play manhunt", "jack out"],
        traces=["fort play line-audit"],
        wounds=["gm hurt meat 3"],
        kills=["gm hurt meat 1000"],
    ),
    "portfolio": Game(
        fort={"devices": {"door": {}}, "guardian": {}},
        edger={
            "credits": FUNDS,
            "intelligence": 20,
            "hackcraft": 30,
            "portfolio": ["copy-file", "operate-device", "intercept"],
        },
        discards="discard",
        buys="buy back-hack-blocker",
        alarms=["fort alarm on", "fort alarm off"],
        traces=["fort guardian hunt edger", "wait 10"],
        wounds=["gm give file Bomb: Tick.", "gm set files.bomb.trap razorwire", "read bomb"],
        kills=[],  # its worst is a coma
    ),
    "palladium": Game(
        fort={"places": {"door": {"kind": "slave"}}},
        edger={"credits": FUNDS, "skills": {"programming": 98, "prowl": 98}},
        discards="discard",
        buys="buy sift",
        alarms=["fort alarm on", "fort alarm off"],
        traces=["gm unleash tracer"],
        wounds=["gm set hit_points 500", "gm set skills.programming 1", "gm unleash grimlord", *["wait"] * 4],
        kills=[
            "gm set hit_points 1",
            "gm set mdc true",
            "gm set skills.programming 1",
            "gm unleash grimlord",
            *["wait"] * 4,
        ],
    ),
}


def campaign(rules):
    """Edger, the fort and a depot are all in one city. The packets between the two cross its LDL."""
    game, payroll = GAMES[rules], {"name": "Payroll", "value": 800}
    return {
        "rules": rules,
        "settings": game.settings or {},
        "ldls": {"city": {"security": 0, "square": "h8"}},
        "forts": {
            "fort": {"city": "city", "square": "h12", "files": [LEDGER]} | game.fort,
            "depot": {"city": "city", "square": "h4"} | game.fort,
        },
        "flows": {
            "payroll": {"source": "fort", "target": "depot", "schedule": {"cron": "*/5 * * * *"}, "payload": payroll}
        },
        "runners": {"edger": {"home": "city", "knows": {"looks": ["payroll"]}} | game.edger},
    }
