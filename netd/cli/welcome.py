"""What `up` prints once the Net is ready."""

import os
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit

import jackin
from netd.cli.machine import lan_addresses, start_apart
from netd.cli.output import can_ask, can_print, say, say_json, say_table
from netd.cli.status import holdups

_ADVICE = """If a phone cannot connect:
- Put it on the same Wi-Fi as this machine. Guest networks often keep devices apart.
- Turn off its VPN and mobile data, and try this machine's other addresses with --address, if it has any.
- Let port {port} through this machine's firewall."""
_PLAIN_HTTP = """The pages are plain HTTP: whoever listens in on this network can read them, and take their keys.
To keep the GM's key off the network, open the GM's link on this machine, or serve HTTPS with --cert."""


def is_at_desktop() -> bool:
    """Whether a person has typed the command, on a machine that can show them a browser."""
    has_windows = sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return has_windows and can_ask() and not os.environ.get("SSH_CONNECTION")


def _open_browser(link: str) -> None:
    """By way of a process that then ends, so that the browser is no child of the Net's, to be stopped with it."""
    start_apart([sys.executable, "-P", "-m", "webbrowser", "-t", link])


def say_qr(link: str, warning: str) -> None:
    import segno

    segno.make(link, error="l").terminal(sys.stdout, compact=can_print("▀▄█"), border=2)  # or else in colours
    if warning:
        say(warning)


@dataclass
class Welcome:
    lan: bool
    as_json: bool
    detached: bool
    quiet: bool
    browser: bool = False

    async def show(self, gm: jackin.Gm) -> None:
        if not self.quiet:
            await self._print(gm)
        if self.browser:
            _open_browser(next(each.link for each in await gm.seats() if each.seat.role == each.seat.GM))

    async def _print(self, gm: jackin.Gm) -> None:
        status, seats = await gm.status(), await gm.seats()
        gm_seat = next(each for each in seats if each.seat.role == each.seat.GM)
        players = [each for each in status.runners if not each.npc]
        parties = sorted({each.party for each in players}) or [""]
        tables = [(f"Table{name and f' of {name}'} (for a TV)", await gm.invite(party=name)) for name in parties]
        seated = {each.seat.runner for each in seats if each.seat.role == each.seat.PLAYER}
        # One who is away and has no seat has had it revoked.
        party = [(each.name, await gm.invite(each.id)) for each in players if each.id in seated or not each.away]
        if self.as_json:
            say_json({"web": status.web, "keeper": status.keeper, "seats": await gm.seats()})
            return
        say(f"{status.campaign} is up: {len(status.nodes):,} systems, at {status.time}.\n")
        links = [("GM (keep it to yourself)", gm_seat), *tables, *party]
        say_table((f"{name}:", invitation.link) for name, invitation in links)
        name, invitation = party[0] if party else ("the table", tables[0][1])
        say(f"\nThe link for {name}:")
        say_qr(invitation.link, invitation.warning)
        if self.lan:
            say(f"\nThis machine's addresses: {', '.join(lan_addresses()) or 'none. It is on no network.'}")
            say(_ADVICE.format(port=urlsplit(status.web).port))
            if status.web.startswith("http:"):
                say(_PLAIN_HTTP)
        for notice in (*holdups(status), *status.faults):
            say(f"\n{notice}")
        say(f"\nThe manual is at {status.web.rstrip('/')}/manual/")
        say(f"Play in a terminal with 'netd play'. Stop with {'' if self.detached else 'Ctrl-C or '}'netd down'.")
