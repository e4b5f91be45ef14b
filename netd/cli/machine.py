"""What differs between one GM's machine and another's: its addresses, its synced folders, its shell and its console."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

_VIRTUAL = re.compile(r"vbox|virtualbox|vmnet|vmware|vethernet|docker|br-|virbr|bridge", re.IGNORECASE)
_VIRTUALBOX = "192.168.56."  # on Windows, its adapter has a name like any other

# For each system: how to list its routes, and a default route's line there. No word of these is ever translated.
_ROUTE_TABLES = {
    "win32": (
        ["route", "print", "-4", "0.0.0.0"],
        r"^ *0\.0\.0\.0 +0\.0\.0\.0 +.+ (?P<by>[\d.]{7,}) +(?P<cost>\d+)\s*$",
    ),
    "darwin": (["/sbin/route", "-n", "get", "default"], r"^ *interface: (?P<by>\S+)(?P<cost>)"),
    "linux": (["cat", "/proc/net/route"], r"^(?P<by>\S+)\t0{8}\t\w+\t\w+\t\d+\t\d+\t(?P<cost>\d+)\t0{8}\t"),
}

_SYNCED_FOLDERS = {
    "Dropbox": r"dropbox( \(.+\)|-personal)?",
    "OneDrive": r"onedrive( - .+|-personal)?",
    "iCloud Drive": r"icloud ?drive|mobile documents",
    "Google Drive": r"google ?drive|my drive",
}


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone is most likely to reach first. It sends nothing."""
    import socket

    import psutil

    working = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    adapters = {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    }
    return ranked(adapters, default_routes(_route_table(), sys.platform))


def ranked(adapters: Mapping[str, str], routes: list[str]) -> list[str]:
    """Those of the default routes; then those most like a home network's; and last, those of virtual machines."""

    def rank(address: str) -> tuple[int, ...]:
        route = next((place for place, by in enumerate(routes) if by in (address, adapters[address])), len(routes))
        is_virtual = bool(_VIRTUAL.match(adapters[address])) or address.startswith(_VIRTUALBOX)
        return route, is_virtual, not address.startswith("192.168."), not address.startswith("10.")

    return sorted((each for each in adapters if not each.startswith(("127.", "169.254."))), key=rank)


def _route_table() -> str:
    with suppress(KeyError, OSError, subprocess.TimeoutExpired):
        command = _ROUTE_TABLES[sys.platform][0]
        listed = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5)
        return listed.stdout.decode("latin-1")
    return ""


def default_routes(table: str, platform: str) -> list[str]:
    """The adapter of each, by its name or its address, with the preferred one first."""
    found = re.finditer(_ROUTE_TABLES[platform][1], table, re.MULTILINE) if table else ()
    return [each["by"] for each in sorted(found, key=lambda each: int(each["cost"] or 0))]


def synced_by(folder: Path) -> str:
    """The name of the service that copies this folder to other machines, if one is known to."""
    folder = folder.resolve()
    roots = [os.environ.get(name) for name in ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")]
    for each in (folder, *folder.parents):
        is_cloud = each.parent.name == "CloudStorage"  # where macOS keeps them all, as SERVICE-ACCOUNT
        name = each.name.partition("-")[0] if is_cloud else each.name
        for service, pattern in _SYNCED_FOLDERS.items():
            if re.fullmatch(pattern, name, re.IGNORECASE):
                return service
        if is_cloud:
            return name
        if each in (Path(root) for root in roots if root):
            return "OneDrive"
        if os.path.isdir(each / ".dropbox.cache"):  # noqa: PTH112 (this one takes a refusal for a no)
            return "Dropbox"
    return ""


def sync_warning(folder: Path) -> str:
    """What to tell the GM of a campaign in this folder, if anything."""
    return (service := synced_by(folder)) and (
        f"This campaign is in a folder that {service} syncs. Copying its files during play can lock or damage them, "
        f"and they hold your keys. While the Net is down, move the campaign out of {service}. To keep a copy there, "
        "use 'netd backup FILE'."
    )


def quoted(word: str) -> str:
    """As it must be typed in this machine's shell."""
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)


def start_apart(command: list[str], output: IO[str] | int = subprocess.DEVNULL) -> "subprocess.Popen[bytes]":
    """Starts a process that Ctrl-C does not reach, and that outlasts this console."""
    nowhere = subprocess.DEVNULL
    if sys.platform == "win32":
        # It gets a console of its own that is never shown. With none at all, each node would open a window.
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=nowhere, stdout=output, stderr=output, creationflags=flags)
    return subprocess.Popen(command, stdin=nowhere, stdout=output, stderr=output, start_new_session=True)
