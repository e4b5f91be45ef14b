"""A screen that follows its seat, as a browser does, but with no socket."""

import trio

from netwire.invites import read_invite
from netwire.wire import WireError


class Screen:
    def __init__(self, net, key):
        self.updates, self.events, self.fault = [], [], None
        self._net, self._key, self._parts = net, key, {}
        self._updated = trio.Event()

    async def follow(self):
        try:
            await self._net.net.keeper.followers.follow(self._key, -1, 0, self._take)
        except WireError as fault:
            self.fault = fault
            self._updated.set()

    async def _take(self, update):
        self.updates.append(update)
        self.events = ([] if update.afresh else self.events) + update.events
        self._parts |= update.parts
        self._updated.set()

    def now(self):
        """What it shows, without waiting for it to catch up."""
        whole = type(self.updates[0].blank)()
        for part in filter(None, self._parts.values()):
            whole.MergeFrom(part)
        return whole

    def until(self, ready):
        async def wait():
            while not (self.fault or (self.updates and ready(self.now()))):
                self._updated = trio.Event()
                await self._updated.wait()
            return self.updates and self.now()

        return self._net.run(wait)

    def caught_up(self):
        return self.until(lambda shown: shown.stamp == self._net.net.keeper.clock.stamp)


def open_screen(net, runner="", *, gm=False):
    """With no runner, the TV's."""
    screen = Screen(net, net.net.gm_key if gm else read_invite(net.invite(runner).invite).key)

    async def start():
        net.nursery.start_soon(screen.follow)

    net.run(start)
    screen.caught_up()
    return screen
