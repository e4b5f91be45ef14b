"""The starter's traffic, and random play among packets and roaming programs."""

import random
from collections import Counter

import pytest

from tests.cp2020.hunt.nets import REPORT, hunt, stored
from tests.table import starter

ENDS = ("packet_delivered", "packet_caught", "packet_destroyed", "packet_returned")


def test_every_flow_of_the_starter_gets_through(open_net):
    net = open_net(starter("cp2020"))
    for time in ("20:14", "20:24", "23:49", "2020-06-13 00:39", "2020-06-13 02:29"):
        net.jump(time)
        net.advance("2m")
    assert [each.node for each in net.log("packet_held")] == ["rio"]
    net.jump("2020-06-13 02:59")
    net.advance("3m")
    assert {each.data["flow"] for each in net.log("packet_acknowledged")} == set(net.game.world.flows)
    assert not net.log("packet_missed")


def test_the_starters_payroll_is_forged_and_its_rogue_flees_to_the_popup_grid(open_net):
    net = open_net(starter("cp2020"))
    edger = net.player("edger")
    net.gm("give file Payroll report: Night City branch. Profit this period: 10,000eb.", runner="edger")
    for secret in ("schedule", "look"):
        net.gm(f"give {secret} payroll", runner="edger")
    for fort in ("kestrel-nc", "kestrel-hq"):
        net.fix(fort, 1, about="notices")
    net.jump("20:09")
    edger.order("forge payroll-report 10,000 => 1,000", dice=[9])
    edger.order("jack-in; watch payroll; swap payroll; log-off", dice=[1])
    net.gm("turing", system="zenith-lab")
    net.advance("2m")
    assert stored(net, "kestrel-hq", "payroll-report").endswith(" 1,000eb.")
    assert edger.events("advert")
    net.jump("2020-06-13 03:59")
    net.advance("3m")
    assert net.site("petrel-hold").ai.name == "Moth"


DECK = [
    "tap",
    "seeya",
    "killer-vi",
    "hot-potato",
    "leash",
    "eye-spy",
    "eyewitness",
    "hawkeye",
    "bushmaster",
    "pit-bull",
]
HUNTING = ("tap", "catch", "swap", "corrupt", "trace", "sic", "follow", "forge", "dismiss")
OTHER = ("pay", "enter", "leave", "log-off", "jack-in", "run", "recall", "wait", "ldl")


@pytest.mark.parametrize(("seed", "ice"), [(2, "angel-of-death")])
def test_random_hunters_break_nothing_and_every_packet_ends_once(open_net, seed, ice):
    rng = random.Random(seed)
    sheet = {"deck": {"mu": 60, "programs": DECK}, "files": [REPORT], "stats": {"int": 10, "body": 20}}
    guard = {"schedule": {"cron": "* * * * *"}, "decoys": 1, "escort": ["bloodhound"], "courier": "imp"}
    busy = {"traffic_every": 3, "advert_every": 7, "resends": 0}
    net = open_net(hunt([], ice, runner=sheet, rook=dict(sheet), flow=guard, settings=busy), seed)
    seats = [net.player("edger"), net.player("rook")]
    net.advance("50s")
    for _ in range(50):
        for seat in seats:
            if (view := seat.view).dead or not view.due:
                continue
            offers = [each for each in view.offers if not each.HasField("blank") or each.line.startswith("forge")]
            keen = [each for each in offers if each.line.split()[0] in HUNTING]
            plain = [each for each in offers if each.line.split()[0] in OTHER]
            if among := keen if keen and rng.random() < 0.4 else plain:
                verb = rng.choice(sorted({each.line.split()[0] for each in among}))
                offer = rng.choice([each for each in among if each.line.split()[0] == verb])
                seat.order(f"{offer.line} {offer.blank.example}")
    for seat in seats:
        if seat.jacked_in:
            net.gm("eject", runner=seat.id)
    net.advance(f"{150 - net.turn % 60}s")
    log = net.log()
    sent = Counter(each.data["packet"] for each in log if each.kind == "packet_sent")
    assert sent == Counter(each.data["packet"] for each in log if each.kind in ENDS)
    assert {"program_sent", "trace_ended"} <= {each.kind for each in log}
