"""A browser seat, as the Net sees one: a real WebSocket that follows its screen. It draws nothing."""

import json
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import trio
from wsproto import ConnectionType, WSConnection, events, extensions


@dataclass
class Browser:
    link: str
    heard_bytes: int = 0  # before compression
    turn: int = -1  # that it shows
    _shown: trio.Event = field(default_factory=trio.Event)

    async def shows(self, turn: int) -> None:
        while self.turn < turn:
            self._shown = trio.Event()
            await self._shown.wait()

    async def run(self) -> None:
        """Follows until it is cancelled. Raises ValueError if the Net ends that."""
        url, socket, text = urlsplit(self.link), WSConnection(ConnectionType.CLIENT), ""
        origin = [(b"origin", f"http://{url.netloc}".encode())]
        async with await trio.open_tcp_stream(url.hostname or "", url.port or 0) as stream:

            async def send(event: events.Event) -> None:
                await stream.send_all(socket.send(event))

            await send(events.Request(url.netloc, "/socket", [extensions.PerMessageDeflate()], origin))
            async for data in stream:
                socket.receive_data(bytes(data))
                for event in socket.events():
                    if isinstance(event, events.AcceptConnection):
                        await send(events.TextMessage(json.dumps({"key": url.fragment})))
                        await send(events.TextMessage(json.dumps({"id": 1, "rpc": "Gateway.Follow"})))
                    elif isinstance(event, events.Ping):
                        await send(event.response())
                    elif isinstance(event, events.TextMessage):
                        text += event.data
                        if event.message_finished:
                            self._take(text)
                            text = ""
        raise ValueError("The Net has closed a browser's socket.")

    def _take(self, text: str) -> None:
        message = json.loads(text)
        if "error" in message:
            raise ValueError(f"A browser seat has been told: {message['error']}")
        self.heard_bytes += len(text.encode())
        if "cursor" in message:
            self.turn = int(message.get("parts", {}).get("clock", {}).get("turn") or max(self.turn, 0))
            self._shown.set()
