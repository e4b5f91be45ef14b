"""The keeper's process: the Net and the browser gateway, from start to stop."""

import errno
import json
import os
import signal
import socket
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import trio

from netd.campaign import disk
from netd.cli.last_run import Recorder
from netd.cli.listening import Options
from netd.cli.machine import lan_addresses
from netd.cli.output import first_cause, warn
from netd.cli.running import Running, run_file
from netd.cli.welcome import Welcome
from netd.node import forks
from netd.node.database import StoreError
from netd.node.logs import log_bug, opened_log
from netwire.invites import Invite
from netwire.wire import WireError

_NOTICES_SHOWN = 20
_ENDINGS = {  # by the signal
    0: "You stopped it.",
    signal.SIGINT: "You stopped it with Ctrl-C.",
    signal.SIGTERM: "It was told to stop, by a program or by the machine's shutting down.",
}


def run(folder: Path, options: Options, greet: Welcome) -> None:
    forks.allow_files()
    record = Recorder(folder, replace(options, new_gm_key=False).words())
    try:
        caught = trio.run(partial(_until_signalled, partial(_serve, folder, options, greet, record)))
    except* (ValueError, OSError, StoreError, WireError) as errors:
        record.end(first_cause(errors), failed=True)
        raise
    except* Exception as bug:  # a detached keeper has no terminal to show it on
        with suppress(OSError), opened_log(folder / "state" / "logs" / "_keeper.jsonl", "keeper") as log:
            log_bug(log, "", bug)
        record.end("netd hit a bug. state/logs/_keeper.jsonl has the details.", failed=True)
        raise
    else:
        record.end(_ENDINGS.get(caught, "Its terminal was closed."))


async def _until_signalled(serve: Callable[[], Awaitable[None]]) -> int:
    """Gives the signal that ended it, or 0."""
    caught = 0

    async def watch(signals: AsyncIterator[int]) -> None:
        nonlocal caught
        caught = await anext(signals)
        nursery.cancel_scope.cancel()

    # A signal that is ignored, as under nohup, stays so. Windows sends SIGBREAK as its console closes.
    wanted = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    heeded = [each for each in wanted if each == signal.SIGINT or signal.getsignal(each) != signal.SIG_IGN]
    with trio.open_signal_receiver(*heeded) as signals:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(watch, signals)
            await serve()
            nursery.cancel_scope.cancel()
    return caught


async def _serve(folder: Path, options: Options, greet: Welcome, record: Recorder) -> None:
    import jackin
    from netd import web
    from netd.keeper.hosting import LOOPBACK, Net, binding, open_net
    from netd.keeper.restoring import Restoring
    from netd.sim import estimates

    tls, port, new_gm_key = _read_certificate(options), options.port, options.new_gm_key
    lan = (_own_address(options.address) or LOOPBACK) if options.lan else ""
    restoring, options = Restoring(folder, nomad=options.nomad), replace(options, new_gm_key=False)

    async def play(net: Net, *, greeting: bool) -> None:
        for warning in net.warnings[:_NOTICES_SHOWN]:
            warn(warning)
        if unshown := len(net.warnings[_NOTICES_SHOWN:]):
            warn(f"'netd check' lists {unshown:,} more.")
        net.keeper.clock.fault_finders.append(record.faults)
        for notice in net.notices[:_NOTICES_SHOWN]:
            warn(notice)
        async with trio.open_nursery() as nursery:
            screens = partial(web.serve, tls=tls, name=options.name)
            await nursery.start(screens, [listener], net.wire, net.address, net.keeper.followers.follow)
            invite = Invite(net.address, net.gm_key, net.keeper.gm.authority)
            _publish(folder, Running(os.getpid(), str(invite), str(folder.resolve()), options.words()))
            try:
                if greeting:
                    nursery.start_soon(greet.show, jackin.Gm(net.wire, net.address, net.gm_key))
                await net.keeper.stopping.wait()
            finally:
                disk.remove(run_file(folder))
            nursery.cancel_scope.cancel()

    with _listen(folder, binding(lan), port) as listener:
        address = f"{'https' if tls else 'http'}://{options.name or lan or LOOPBACK}:{listener.getsockname()[1]}/"
        hosted = partial(open_net, folder, lan=lan, nomad=options.nomad, restoring=restoring, web=address)
        async with estimates.open_service(folder) as odds:
            async with hosted(
                port=port and port + 1, new_gm_key=new_gm_key, for_gm=[odds], claimed=record.begin
            ) as net:
                await play(net, greeting=True)
            while restoring.wanted:  # browsers that call meanwhile wait at the listener
                restoring.carry_out()
                async with hosted(port=int(net.address.rpartition(":")[2]), for_gm=[odds]) as net:
                    await play(net, greeting=False)


def _own_address(wanted: str) -> str:
    found = lan_addresses()
    if wanted not in ("", "127.0.0.1", *found):
        raise ValueError(f"{wanted} is not an address of this machine. It has: {', '.join(found) or 'none'}.")
    return wanted or next(iter(found), "")


def _read_certificate(options: Options) -> ssl.SSLContext | None:
    if not options.cert:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(options.cert, options.key, password="")  # or OpenSSL would ask at the terminal
    except ssl.SSLError:
        files = f"{options.cert} and {options.key} are" if options.key else f"With no --key, {options.cert} is"
        raise ValueError(f"{files} not a certificate and its own key, as PEM with no passphrase.") from None
    return context


def _listen(folder: Path, host: str, port: int) -> socket.socket:
    from netd.keeper.hosting import open_store

    try:
        return socket.create_server((host, port))
    except OSError as error:
        if run_file(folder).exists():  # if it is this campaign that holds the port, that is the better message
            open_store(folder / "state").database.close()
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        raise OSError(f"Port {port} {cause}. Choose another with --port, or let netd choose with --port 0.") from None


def _publish(folder: Path, running: Running) -> None:
    draft = run_file(folder).with_suffix(".new")
    draft.touch(0o600)
    draft.write_text(json.dumps(running._asdict()), "utf-8")
    disk.move(draft, run_file(folder))
