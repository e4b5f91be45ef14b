"""Requests for a seat, against a keeper in memory with a real campaign folder."""

from contextlib import asynccontextmanager
from functools import partial

import pytest
import trio

import jackin
from netd import sim
from netd.campaign import starter
from netd.campaign.load import load
from netd.core import limits
from netd.keeper.joining import Joining
from netwire import rpcs
from netwire.invites import read_invite
from netwire.v1.gm_pb2 import Text
from netwire.v1.join_pb2 import Application
from tests.hosting.callers import SMALL
from tests.importing import files
from tests.looking import contents

RUNNERS = SMALL["runners"] | {"zed": {"home": "home", "party": "tuesday"}}


class Table:
    def __init__(self, net, folder):
        self.net, self.gm = net, jackin.Gm(net.wire, net.address, net.gm_key)
        joining = Joining(folder, net.keeper, partial(load, folder))
        net.wire.services[net.address] = net.keeper.service(joining.for_gm()) | joining.service()

    async def scan(self, party=""):
        self.key = read_invite((await self.gm.join_code(party)).invite).key
        return jackin.Applicant(self.net.wire, self.net.address, self.key)

    def call(self, rpc, request):
        return self.net.wire.call(self.net.address, rpc, request, self.key)

    async def seat(self, applicant, *, agree=True, **wish):
        """What the GM was shown, and what the player was given."""
        shown = []

        async def decide():
            status = await self.gm.status()
            while not status.requests:
                status = await self.gm.status(jackin.CHANGED, stamp=status.stamp)
            shown.extend(status.requests)
            await self.gm.decide(shown[0].number, agree=agree)

        async with trio.open_nursery() as nursery:
            nursery.start_soon(decide)
            try:
                given = await applicant.ask("Sam", **wish)
            except jackin.Refused as refusal:
                nursery.cancel_scope.cancel()
                given = str(refusal)
        return shown and shown[0], given


@asynccontextmanager
async def open_table(folder):
    async with sim.open_net(folder) as net:
        yield Table(net, folder)


@pytest.fixture
def small(open_campaign):
    return open_campaign(SMALL | {"runners": RUNNERS}).folder


async def test_a_code_shows_only_its_own_party_and_gives_a_seat_only_when_the_gm_agrees(small):
    async with open_table(small) as table:
        applicant = await table.scan()
        assert [each.id for each in (await applicant.choices()).ready] == ["edger", "vex"]
        for hidden in ("mole", "zed", "nobody"):
            assert await table.seat(applicant, runner=hidden) == ([], f"This party has no runner '{hidden}'.")
        assert (await table.seat(applicant, runner="Vex", agree=False))[1] == "The GM has turned the request down."
        assert len(await table.gm.seats()) == 1

        await table.gm.invite("vex", real_dice=True)
        shown, given = await table.seat(applicant, runner="Vex")
        assert (shown.text, given.seat.runner, given.seat.real_dice) == ("Sam asks to play Vex.", "vex", True)
        assert [each.taken for each in (await applicant.choices()).ready] == [False, True]
        assert "Sam has this seat already" in (await table.seat(applicant, runner="vex", agree=False))[0].facts[0]


async def test_a_new_runner_joins_the_party_of_the_code_and_brings_no_other_edit_into_play(small):
    async with open_table(small) as table:
        (small / "forts").mkdir()
        (small / "forts" / "secret.yaml").write_text("city: home\n")
        _, given = await table.seat(await table.scan("tuesday"), name="Mole")
        assert given.seat.runner == "mole-2"
        assert {each.id: each.party for each in (await table.gm.status()).runners}["mole-2"] == "tuesday"
        assert [each.partition(":")[0] for each in (await table.gm.apply(dry_run=True)).lines] == ["Secret"]


@pytest.mark.parametrize(
    "rules",
    [
        "palladium",
        *(pytest.param(each, marks=pytest.mark.long) for each in ("cp2020", "d20", "cybermaster", "portfolio")),
    ],
)
async def test_a_runner_can_be_made_in_every_game(tmp_path, rules):
    starter.copy(rules, tmp_path)
    async with open_table(tmp_path) as table:
        applicant = await table.scan()
        pattern = (await applicant.choices()).patterns[-1]
        number = pattern.numbers[0]
        assert "no number 'npc'" in (await table.seat(applicant, name="Kit", numbers={"npc": 1}))[1]
        wish = {"name": "DJ K-9: #1", "pattern": pattern.id, "numbers": {number.path: number.value + 1}}
        shown, given = await table.seat(applicant, **wish)
        assert f"{number.label} {number.value + 1:,} in place of {number.value:,}" in shown.facts[0]
        assert (await table.gm.player(given.seat.runner)).view.name == "DJ K-9: #1"
        assert not (await table.gm.apply(dry_run=True)).lines


async def test_an_imported_file_brings_one_runner_and_nothing_else(tmp_path):
    (folder := tmp_path / "game").mkdir()
    files.campaign(folder)
    for name, content in {"fort": files.encoded(files.fort()), "actor": files.encoded(files.actor())}.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "large").write_bytes(b" " * (limits.SEAT_REQUEST_BYTES + 5))
    async with open_table(folder) as table:
        applicant, before = await table.scan(), contents(folder)
        assert "must hold one runner" in (await table.seat(applicant, file=tmp_path / "fort"))[1]
        assert "500,000 bytes at most" in (await table.seat(applicant, file=tmp_path / "large"))[1]
        await table.seat(applicant, file=tmp_path / "actor", agree=False)
        assert contents(folder) == before
        shown, given = await table.seat(applicant, file=tmp_path / "actor")
        assert "1 runner" in shown.facts[0]
        assert (await table.gm.player(given.seat.runner)).view.offers


async def test_requests_are_limited_and_closing_ends_the_code(small):
    def wish(number):
        return Application(ticket=f"{number:016}", player="Sam", runner="vex")

    async with open_table(small) as table:
        await table.scan()
        for number in [0, *range(limits.SEAT_REQUESTS)]:  # the first is sent twice
            await table.call(rpcs.JOIN_ASK, wish(number))
        for number in range(limits.SEAT_REQUESTS, limits.SEAT_REQUESTS_PER_MINUTE):
            with pytest.raises(jackin.Refused, match="20 requests are waiting"):
                await table.call(rpcs.JOIN_ASK, wish(number))
        await table.call(rpcs.JOIN_WITHDRAW, Text(text=wish(0).ticket))
        assert len((await table.gm.status()).requests) == limits.SEAT_REQUESTS - 1
        with pytest.raises(jackin.Refused, match="30 requests a minute"):
            await table.call(rpcs.JOIN_ASK, wish(99))

        assert not (await table.gm.join_code(open=False)).link
        assert not (await table.gm.status()).requests
        await table.gm.join_code(open=True)
        with pytest.raises(jackin.Denied):
            await table.call(rpcs.JOIN_ASK, wish(1))
