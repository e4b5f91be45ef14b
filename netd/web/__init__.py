"""The browser gateway: the screens as static files, and a WebSocket onto the public API."""

from netd.web.server import serve

__all__ = ["serve"]
