"""What a GM cannot see for themselves. It changes nothing, and calls nothing but the campaign's own keeper."""

import errno
import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

import typer

from netd.cli import last_run, machine
from netd.cli.listening import DEFAULT_PORT, Port
from netd.cli.output import Json, say, say_json
from netd.cli.running import MAIN_FILE, NotUpError, OutOfReachError, as_gm, campaign_folder
from netwire.wire import WireError

if TYPE_CHECKING:
    from netwire.v1.gm_pb2 import NetStatus

_MB = 1_000_000
_LEAST_DISK = 200 * _MB
_LEAST_MEMORY = 600 * _MB  # for a starter's Net
_LEAST_FILES = 1_024


@dataclass
class Finding:
    check: str
    level: Literal["ok", "warning", "problem"]
    found: str
    advice: str = ""


def doctor(context: typer.Context, port: Port = DEFAULT_PORT, as_json: Json = False) -> None:
    """Check this machine's addresses, ports, disk, limits, synced folders and stale processes, and say what to do.

    Run it before a game, or when phones cannot connect. It changes nothing and sends nothing to any other machine, so
    it cannot see a firewall or the router's settings. If you give 'netd up' a --port, give the doctor the same.

    Each finding is 'ok', a 'warning' or a 'problem', and with a problem it exits with 1. With --json, it prints 'ok'
    and 'findings', each with 'check', 'level', 'found' and 'advice'. The checks are 'net', 'addresses', 'ports', 'disk'
    (which wants 200 MB free), 'limits' (open files and memory), 'sync' and 'processes'.
    """
    folder = campaign_folder(context)
    if not folder.is_dir():
        raise ValueError(f"There is no folder {folder.absolute()}.")
    status, of_net = _net(context, folder)
    run = last_run.read(folder)
    findings = [
        *of_net,
        _addresses(status),
        *_ports(port, status),
        _disk(folder),
        *_limits(is_up=bool(status)),
        _sync(folder),
        *_processes(folder, status.keeper.pid if status else run.pid if run and run.process() else 0),
    ]
    is_well = all(each.level != "problem" for each in findings)
    if as_json:
        say_json({"ok": is_well, "findings": [asdict(each) for each in findings]})
    else:
        for each in findings:  # with no line broken, so that a command can be copied from one
            say(f"{each.level:<9}{each.check:<11}{each.found}")
            if each.advice:
                say(f"{'':<20}{each.advice}")
    raise typer.Exit(not is_well)


def _net(context: typer.Context, folder: Path) -> "tuple[NetStatus | None, list[Finding]]":
    try:
        status = as_gm(context, lambda gm: gm.status())
    except OutOfReachError as error:
        return None, [Finding("net", "problem", error.cause, error.advice)]
    except NotUpError:
        if (run := last_run.read(folder)) and run.is_fault:
            return None, [Finding("net", "warning", run.ending(folder), "Mend any cause, and start it with 'netd up'.")]
        return None, [Finding("net", "ok", "The Net is down.")]
    except (ValueError, WireError) as error:
        return None, [Finding("net", "problem" if (folder / MAIN_FILE).is_file() else "warning", str(error))]
    advice = "'When something breaks', on the manual's Hosting page, has the cure for each fault."
    faults = [Finding("net", "problem", each, advice) for each in status.faults]
    return status, [Finding("net", "ok", f"The Net is up, as process {status.keeper.pid}."), *faults]


def _addresses(status: "NetStatus | None") -> Finding:
    found = machine.lan_addresses()
    given = status.keeper.address.rpartition(":")[0] if status else ""
    again = "Stop the Net with 'netd down', and start it with 'netd up --lan'."
    if given not in ("", "127.0.0.1", *found):
        return Finding("addresses", "problem", f"The links lead to {given}, which this machine no longer has.", again)
    if not found:
        advice = "For phones to join, put it on the same Wi-Fi as they are."
        return Finding("addresses", "warning", "This machine is on no network.", advice)
    if given == "127.0.0.1":
        return Finding("addresses", "warning", "Only this machine can reach the Net.", f"Do phones join? {again}")
    chosen = given or found[0]
    text = f"{'The links lead' if given else 'With --lan, the links will lead'} to {chosen}."
    others = ", ".join(each for each in found if each != chosen)
    return Finding(
        "addresses", "ok", text, others and f"If phones cannot connect, try --address with one of: {others}."
    )


def _ports(port: int, status: "NetStatus | None") -> Iterator[Finding]:
    if status:
        web = urlsplit(status.web).port
        is_open = not status.keeper.address.startswith("127.")
        advice = f"If phones cannot connect, let port {web} through this machine's firewall."
        yield Finding("ports", "ok", f"The screens are on port {web}.", advice * is_open)
    elif not port:
        yield Finding("ports", "ok", "netd will choose free ports.")
    elif obstacles := [found for each in (port, port + 1) if (found := _obstacle(each))]:
        advice = "Stop whatever has it, or let netd choose free ports with 'netd up --port 0'."
        yield Finding("ports", "problem", " ".join(obstacles), advice)
    else:
        yield Finding("ports", "ok", f"Ports {port} and {port + 1} are free.")


def _obstacle(port: int) -> str:
    import psutil

    with suppress(psutil.Error):  # macOS shows the list to its administrator alone
        for each in psutil.net_connections("tcp4"):
            if each.status == psutil.CONN_LISTEN and each.laddr and each.laddr.port == port:
                holder = f" by {psutil.Process(each.pid).name()}, process {each.pid}" if each.pid else ""
                return f"Port {port} is in use{holder}."
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        return f"Port {port} {'is in use' if error.errno == errno.EADDRINUSE else 'is not allowed to you'}."
    return ""


def _disk(folder: Path) -> Finding:
    place = state if (state := folder / "state").is_dir() else folder
    if not os.access(place, os.R_OK | os.W_OK):
        advice = "Copy the campaign to a folder of your own, or run netd as the user who owns this one."
        return Finding("disk", "problem", f"You cannot write to {place.absolute()}.", advice)
    free = shutil.disk_usage(place).free
    text = f"The disk has {free // _MB:,} MB free."
    if free >= _LEAST_DISK:
        return Finding("disk", "ok", text)
    advice = "Free some space, since the Net stops when the disk is full. Old backups are in state/backups."
    return Finding("disk", "problem", text, advice)


def _limits(*, is_up: bool) -> Iterator[Finding]:
    from netd.node import forks
    from netd.sim import memory

    files, room = forks.allow_files(), memory.room()
    are_few, is_tight = files < _LEAST_FILES, room < _LEAST_MEMORY / (4 if is_up else 1)
    advice = f"A full table may need more. Have the hard limit (ulimit -Hn) raised to {forks.OPEN_FILES:,}."
    yield Finding("limits", "warning" if are_few else "ok", f"netd may have {files:,} files open.", advice * are_few)
    advice = "Close other programs, or the Net may be slow or be killed."
    yield Finding(
        "limits", "warning" if is_tight else "ok", f"{room // _MB:,} MB of memory is free.", advice * is_tight
    )


def _sync(folder: Path) -> Finding:
    if warning := machine.sync_warning(folder):
        found, _, advice = warning.partition(". ")
        return Finding("sync", "warning", f"{found}.", advice)
    return Finding("sync", "ok", "No service that netd knows of syncs this folder.")


def _processes(folder: Path, keeper: int) -> Iterator[Finding]:
    from netd.cli import strays

    found = strays.find(folder, keeper)
    for each in found:
        if each.campaign:
            advice = f"If you are not using it, stop it with: netd -C {machine.quoted(str(each.campaign))} down"
            yield Finding("processes", "ok", f"Process {each.pid} runs the Net in {each.campaign}.", advice)
        else:
            level: Literal["warning", "problem"] = "problem" if each.holds else "warning"
            what = (
                f"has this campaign's {each.holds} open" if each.holds else "runs a Net whose folder has been deleted"
            )
            yield Finding("processes", level, f"Process {each.pid} {what}.", f"End it with: {strays.ending(each.pid)}")
    if all(each.campaign for each in found):
        yield Finding("processes", "ok", "No process is left over from an earlier Net.")
