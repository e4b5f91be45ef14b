"""One small campaign in each game, and that game's orders for making the same things happen in it."""

from typing import NamedTuple

import jackin
from tests.cp2020.arena import YARD

LEDGER = {"name": "Ledger", "text": "Profit: 10,000", "value": 900}
FUNDS = 5000
GRIMLORD = '[{"id": "guard", "program": "grimlord", "post": "door", "at": "door"}]'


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
    takes_over: list  # the last of these puts a defender of the fort in the GM's hands
    menaces: list  # these leave something hostile beside Edger, in the city; `zed` begins an order of Zed's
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
    takes_over=["fort spawn watchdog", "fort ice ice-a2 take"],
    menaces=["gm spawn hellhound"],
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
        takes_over=["fort rez inside zombie", "fort take zombie"],
        menaces=["gm netwatch"],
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
        takes_over=["fort guardian take"],
        menaces=["zed jack in", "zed target edger"],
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
        takes_over=["fort set ice " + GRIMLORD, "fort ice take guard"],
        menaces=["gm unleash grimlord"],
    ),
}


def campaign(rules, **others):
    """Edger, the fort and a depot are all in one city. The packets between the two cross its LDL.

    `others` are further runners, each with what sets them apart from Edger.
    """
    game, payroll = GAMES[rules], {"name": "Payroll", "value": 800}
    edger = {"home": "city", "knows": {"looks": ["payroll"]}} | game.edger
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
        "runners": {"edger": edger} | {name: edger | own for name, own in others.items()},
    }


def bot(net, task, *subject):
    net.run(getattr(jackin.Bot(net.player("edger").sdk, "reckless"), task), *subject)


def play(net, orders):
    edger = net.player("edger")
    for order in orders:
        who, _, rest = order.partition(" ")
        if who == "gm":
            net.gm(rest, runner="edger")
        elif who == "fort":
            net.gm(rest, system="fort")
        elif who == "zed":
            net.player("zed").order(rest)
        elif edger.jacked_in:
            edger.order(order)
