"""A gaming table for tests: the real keeper and nodes in memory, driven through the SDK by plain calls."""

import threading
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace

import trio
import yaml

import jackin
from netd import rules, sim
from netd.campaign import starter as starters
from netd.campaign.load import load, load_text
from netwire.v1.view_pb2 import Blank

Refusal = jackin.Refused
starter = starters.folder

_PATIENCE_S = 60  # only so that a hang fails
_load_text = cache(load_text)


@cache
def _load_starter(folder):
    return load(folder)


def read_campaign(campaign, seed):
    if isinstance(campaign, Path):
        campaign = _load_starter(campaign) if campaign.parent.name == "topology" else load(campaign)
    elif isinstance(campaign, str | dict):
        campaign = _load_text(campaign if isinstance(campaign, str) else yaml.safe_dump(campaign, sort_keys=False))
    sheets = deepcopy(campaign.sheets)  # a test may change these, and what is cached serves later tests too
    return replace(campaign, world=replace(campaign.world, seed=str(seed)), sheets=sheets)


@contextmanager
def open_net(campaign, seed=1):
    """`campaign` is YAML text, a dict, a folder or a loaded Campaign."""
    table, ready = Table(seed), threading.Event()
    thread = threading.Thread(target=trio.run, args=(table.serve, read_campaign(campaign, seed), ready), daemon=True)
    thread.start()
    ready.wait()
    try:
        table.check()
        yield table
    finally:
        if thread.is_alive() and not table.crash:
            with suppress(trio.RunFinishedError):  # the test has stopped it
                trio.from_thread.run_sync(table.nursery.cancel_scope.cancel, trio_token=table.token)
        thread.join()


class Table:
    def __init__(self, seed):
        self.seed = seed
        self.wall = 1_800_000_000.0  # the wall clock, which moves only by `pass_wall_time`
        self.allow_faults = False
        self.crash = None
        self._seats = {}

    async def serve(self, campaign, ready):
        self.token = trio.lowlevel.current_trio_token()
        try:
            async with sim.open_net(campaign, wall=lambda: self.wall) as self.net, trio.open_nursery() as self.nursery:
                self.sdk = jackin.Gm(self.net.wire, self.net.address, self.net.gm_key)
                ready.set()
                await trio.sleep_forever()
        except Exception as error:
            self.crash = error
        finally:
            ready.set()

    def check(self):
        if self.crash:
            raise self.crash
        assert self.allow_faults or not self.net.keeper.clock.faults, "\n".join(self.net.keeper.clock.faults)

    def run(self, function, *args, **keywords):
        """Calls an async function in the Net's own thread."""

        async def patiently():
            with trio.fail_after(_PATIENCE_S):
                return await function(*args, **keywords)

        try:
            return trio.from_thread.run(patiently, trio_token=self.token)
        finally:
            self.check()

    def player(self, runner, *, program="", real_dice=None):
        if real_dice is not None:
            self.run(self.sdk.invite, runner, real_dice=real_dice)
        if (runner, program) not in self._seats:
            self._seats[runner, program] = Seat(self, self.run(self.sdk.player, runner, program=program))
        return self._seats[runner, program]

    # The truth.

    @property
    def game(self):
        return self.net.keeper.game

    @property
    def turn(self):
        return self.game.ledger.turn

    def node(self, system):
        async def attending():
            node = self.net.nodes[await self.net.locate(system)]
            await node.attend(self.game.moment())
            return node

        return self.run(attending)

    def system(self, system):
        """The node's whole state: runners, packets, lines and so on."""
        return self.node(system).site

    def site(self, system):
        """The rule set's own state there."""
        return self.system(system).system

    def log(self, *kinds):
        return [event for event in self.run(self.sdk.log) if not kinds or event.kind in kinds]

    def fields(self, kind):
        """Each event of one kind in the GM's log, as its typed fields with its `runner`, `node` and `turn`."""
        read = rules.find(self.game.world.rules).events.kinds()[kind].read
        return [SimpleNamespace(**read(e), runner=e.runner, node=e.node, turn=e.turn) for e in self.log(kind)]

    def status(self, **keywords):
        return self.run(self.sdk.status, **keywords)

    # The GM's hand.

    def gm(self, text, **where):
        return self.run(self.sdk.order, text, **where)

    def fix(self, system, *faces, about=""):
        """Chooses the next dice that a system rolls for itself."""
        self.gm(f"fix {' '.join(map(str, faces))} {about}", system=system)

    def inspect(self, system="", **keywords):
        return self.run(self.sdk.inspect, system=system, **keywords)

    def __getattr__(self, name):
        """advance, jump, clock, popup, cut, restore, rewind, answer, recap and the rest of the SDK's GM."""
        if name.startswith("_") or not hasattr(jackin.Gm, name):
            raise AttributeError(name)
        return partial(self.run, getattr(self.sdk, name))

    def apply(self, campaign, **keywords):
        self.net.read_prep = partial(read_campaign, campaign, self.seed)
        return self.run(self.sdk.apply, **keywords)

    def restart(self):
        """As if every process had been killed, and the Net started again."""
        self.run(self.net.start, self.nursery)

    def pass_wall_time(self, seconds):
        async def passing():
            self.wall += seconds
            await self.net.keeper.gm.settle()

        self.run(passing)


class Seat:
    def __init__(self, table, player):
        self.table = table
        self.sdk = player
        self.id = player.entrance.seat.runner

    def order(self, text, dice=()):
        """Returns when the clock has done all that it can. `dice` are the runner's next rolls."""
        if dice:
            self.fix(*dice)
        return self.table.run(self.sdk.order, text, until=jackin.SETTLED)

    def answer(self, text):
        self.look()
        return self.table.run(self.sdk.answer, text, until=jackin.SETTLED)

    def fix(self, *faces, about=""):
        self.table.gm(f"fix {' '.join(map(str, faces))} {about}", runner=self.id)

    def look(self, **keywords):
        return self.table.run(self.sdk.look, **keywords)

    @property
    def view(self):
        return self.look()

    def offers(self):
        return [offer.line for offer in self.view.offers]

    def offer(self, line):
        offers = self.view.offers
        found = next((offer for offer in offers if offer.line == line), None)
        assert found, f"'{line}' is not among {[offer.line for offer in offers]}"
        return found

    def events(self, *kinds):
        self.look()
        return [event for event in self.sdk.events if not kinds or event.kind in kinds]

    @property
    def at(self):
        return self.table.game.ledger.runners[self.id].at

    @property
    def jacked_in(self):
        return self.table.game.ledger.runners[self.id].jacked_in

    @property
    def runner(self):
        return self.table.system(self.at).runners[self.id]

    @property
    def sheet(self):
        return self.runner.sheet


def random_order(view, rng):
    verbs = sorted({offer.line.split()[0] for offer in view.offers})
    verb = rng.choice(verbs)  # by verb first, or the one with the most options would drown out the others
    purposeful = [offer for offer in view.offers if offer.purpose not in (offer.NONE, offer.JACK_OUT, offer.WAIT)]
    of_verb = [offer for offer in view.offers if offer.line.split()[0] == verb]
    offer = rng.choice(purposeful if purposeful and rng.random() < 0.5 else of_verb)
    listed = offer.blank.kind in (Blank.CHOICE, Blank.SYSTEM) and offer.blank.choices
    return f"{offer.line} {rng.choice(offer.blank.choices) if listed else offer.blank.example}"
