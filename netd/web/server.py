"""The web server, and who may reach it."""

import ipaddress
import logging
import os
import re
import socket
import ssl
from collections.abc import Sequence
from functools import partial
from importlib import resources
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

import trio
from hypercorn.config import Config
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from netd.core import limits
from netd.web import connections, manual
from netd.web.gateway import Follow, Visit
from netwire.wire import Wire

HOSTS_VARIABLE = "NETD_WEB_HOSTS"
_PING_S = 10
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


async def serve(
    sockets: Sequence[socket.socket],
    wire: Wire,
    keeper_address: str,
    follow: Follow,
    *,
    tls: ssl.SSLContext | None = None,
    name: str = "",
    task_status: trio.TaskStatus[Any] = trio.TASK_STATUS_IGNORED,
) -> None:
    """Serves the screens on sockets that are already bound, until cancelled. The caller closes the sockets.

    `name` is one that this machine goes by, beside its own.
    """
    config = Config()
    config.websocket_ping_interval = _PING_S
    config.websocket_max_message_size = limits.SOCKET_MESSAGE_BYTES
    config.include_server_header = False
    config.keep_alive_timeout = config.ssl_handshake_timeout = limits.WEB_SILENCE_S
    config.errorlog = logging.getLogger(__name__)
    routes = [
        WebSocketRoute("/socket", partial(_visit, wire, keeper_address, follow)),
        Route("/{name:path}", partial(_page, _read_screens())),
    ]
    app = Starlette(routes=routes)
    app.state.name = name.casefold() or "localhost"
    await connections.serve(app, config, sockets, tls, task_status)


def _read_screens() -> dict[str, bytes]:
    """Every file of the screens by its path, so that no request is ever turned into a path on disk."""
    files, folders = {}, [("", resources.files("netd.screens"))]
    for prefix, folder in folders:
        for entry in folder.iterdir():
            if entry.is_dir():
                folders.append((f"{prefix}{entry.name}/", entry))
            elif PurePosixPath(entry.name).suffix in _TYPES:
                files[prefix + entry.name] = entry.read_bytes()
    return files


async def _page(files: dict[str, bytes], request: Request) -> Response:
    if not _is_our_host(request):
        advice = f"netd does not answer to this name. Use its IP address, or add the name to {HOSTS_VARIABLE}."
        return PlainTextResponse(advice, 421)
    name = request.path_params["name"] or "index.html"
    headers = _HEADERS | {"Content-Security-Policy": _policy(request.headers["host"])}
    if name == "manual":
        return RedirectResponse("manual/")
    if name.startswith("manual/"):
        return await _manual_page(name.removeprefix("manual/") or manual.CONTENTS, headers)
    if name not in files:
        return PlainTextResponse("There is no such page. Open the link that your GM gave you.", 404)
    return Response(files[name], headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])


async def _manual_page(name: str, headers: dict[str, str]) -> Response:
    if name not in manual.files():
        return PlainTextResponse("The manual has no such page. Its contents are at /manual/ on this address.", 404)
    content = await trio.to_thread.run_sync(manual.read, name)  # a long page would hold up the clock
    return Response(content, headers=headers, media_type=manual.TYPES[PurePosixPath(name).suffix])


def _policy(host: str) -> str:
    """Before Safari 15.4, 'self' does not cover a WebSocket. A policy has no way to name an IPv6 address."""
    sockets = f"ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host) else "ws: wss:"
    sources = f"default-src 'self'; connect-src 'self' {sockets}; img-src 'self' data:"
    return f"{sources}; base-uri 'none'; frame-ancestors 'none'"


async def _visit(wire: Wire, keeper_address: str, follow: Follow, websocket: WebSocket) -> None:
    host, origin = (websocket.headers.get(name, "").casefold() for name in ("host", "origin"))
    if _is_our_host(websocket) and origin in (f"http://{host}", f"https://{host}"):
        await Visit(websocket, wire, keeper_address, follow).run()
    else:
        await websocket.close()


def _is_our_host(connection: HTTPConnection) -> bool:
    """Another site can point a name of its own at this machine, and so pass for our origin. An address it cannot."""
    machine = socket.gethostname().casefold()
    names = {"localhost", machine, f"{machine.partition('.')[0]}.local", connection.app.state.name}
    names.update(os.environ.get(HOSTS_VARIABLE, "").casefold().replace(",", " ").split())
    try:
        host = urlsplit(f"//{connection.headers.get('host', '')}").hostname or ""
        return host in names or bool(ipaddress.ip_address(host))
    except ValueError:
        return False
