"""One browser's WebSocket: its calls go to the public API as they are, with its seat's key.

The browser first sends {"key"} and gets {"entrance"}. Then each {"id", "rpc", "request"} gets {"id", "reply"}, or
{"id", "code", "error"}, in any order. Requests and replies are protobuf JSON. Two calls are the gateway's own:

- Gateway.Code turns a Text into the rows of its QR code, so that a GM can show an invitation to a phone.
- Gateway.Follow takes {"after", "era"}, and until it fails gets any number of {"id", "cursor", "parts", "events",
  "afresh"}. `parts` is a patch to the named parts of the seat's screen. Keys with nothing to say are left out.
"""

import json
from collections.abc import Awaitable, Callable
from typing import Any

import trio
from google.protobuf import json_format
from pydantic import BaseModel, Field, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from netd.core import limits
from netd.keeper.following import Update
from netd.keeper.links import qr_rows
from netd.web.patches import patch, plain, plain_part
from netwire import rpcs
from netwire.v1.gm_pb2 import Text
from netwire.v1.play_pb2 import EnterRequest, Entrance
from netwire.v1.view_pb2 import View
from netwire.wire import Denied, Refused, Rpc, Unreachable, Wire, WireError

KEY_REFUSED = 4401
MALFORMED = 1008
TOO_LARGE = 1009
TRY_LATER = 1013

_PUBLIC = "netd.v1."
_CODE = Rpc(f"{_PUBLIC}Gateway", "Code", Text, Text)
_RPCS = {
    f"{rpc.service.removeprefix(_PUBLIC)}.{rpc.method}": rpc
    for rpc in [*rpcs.ALL, _CODE]
    if rpc.service.startswith(_PUBLIC) and rpc is not rpcs.CALLS
}
_CODES: dict[type[WireError], str] = {Unreachable: "UNAVAILABLE", Denied: "UNAUTHENTICATED"}


_QUIET_S = 10  # a browser takes a long silence for a dead socket

# As the keeper's `Followers.follow`.
Follow = Callable[[str, int, int, Callable[[Update], Awaitable[None]]], Awaitable[None]]


class _TooLargeError(Exception):
    pass


class _Hello(BaseModel):
    key: str = Field(pattern=r"^[!-~]{1,200}$")  # gRPC metadata is ASCII


class _Bookmark(BaseModel):
    after: int = -1
    era: int = 0


class _Call(BaseModel):
    id: int
    rpc: str
    request: dict[str, Any] = {}
    brief: bool = False  # of a View, only the refusal is wanted, as the screen follows the rest


def _qr_code(request: Text) -> Text:
    if len(request.text.encode()) > limits.QR_BYTES:
        raise Refused("That is too long for a QR code.")
    return Text(text=qr_rows(request.text))


class Visit:
    def __init__(self, websocket: WebSocket, wire: Wire, keeper_address: str, follow: Follow) -> None:
        self._follow = follow
        self._websocket = websocket
        self._wire = wire
        self._keeper_address = keeper_address
        self._key = ""
        self._entry_address = ""  # the runner's entry node. It is always the Net that names it, never the browser
        self._open_calls = 0
        self._is_gm = False
        self._most_chars = limits.SOCKET_PLAYER_CHARS

    async def run(self) -> None:
        await self._websocket.accept()
        try:
            code = await self._admit() or await self._take_calls()
        except* _TooLargeError:
            code = TOO_LARGE
        if self._connected:
            await self._websocket.close(code)

    @property
    def _connected(self) -> bool:
        return self._websocket.client_state == self._websocket.application_state == WebSocketState.CONNECTED

    async def _receive(self) -> str:
        """The next message, which is empty if it is not text or the browser has gone."""
        text = (await self._websocket.receive()).get("text") or ""
        if len(text) > self._most_chars and not self._is_gm:  # reading it would hold up the keeper
            raise _TooLargeError
        return text

    async def _send(self, message: dict[str, Any]) -> None:
        if self._connected:
            try:
                await self._websocket.send_text(json.dumps(message, ensure_ascii=False, separators=(",", ":")))
            except WebSocketDisconnect:
                return  # the reading side ends the visit

    async def _admit(self) -> int | None:
        """The code to close with, unless the key opens a seat."""
        try:
            with trio.fail_after(limits.SOCKET_HELLO_S):
                self._key = _Hello.model_validate_json(await self._receive()).key
            await self._send({"entrance": plain(await self._enter())})
        except (Unreachable, trio.TooSlowError):
            return TRY_LATER
        except (ValidationError, WireError):
            return KEY_REFUSED
        return None

    async def _enter(self) -> Entrance:
        entrance = await self._wire.call(self._keeper_address, rpcs.ENTER, EnterRequest(), self._key)
        self._entry_address, self._is_gm = entrance.door, entrance.seat.role == entrance.seat.GM
        if self._is_gm:
            self._websocket.state.trusted.set()
        if entrance.seat.role == entrance.seat.APPLICANT:  # who may send a file, in base64
            self._most_chars = limits.SOCKET_PLAYER_CHARS + limits.SEAT_REQUEST_BYTES * 4 // 3
        return entrance

    async def _take_calls(self) -> int:
        async with trio.open_nursery() as nursery:
            while True:
                try:
                    call = _Call.model_validate_json(await self._receive())
                except ValidationError:
                    break
                if self._open_calls >= limits.SOCKET_OPEN_CALLS:
                    await self._send({"id": call.id, "code": "UNAVAILABLE", "error": "Too many calls at once."})
                else:
                    self._open_calls += 1
                    nursery.start_soon(self._answer, call)
            nursery.cancel_scope.cancel()
        return MALFORMED

    async def _answer(self, call: _Call) -> None:
        answer: dict[str, Any]
        try:
            if call.rpc == "Gateway.Follow":
                await self._push(call.id, _Bookmark.model_validate(call.request))
            if not (rpc := _RPCS.get(call.rpc)):
                raise Refused("There is no such call.")
            reply = await self._call(rpc, json_format.ParseDict(call.request, rpc.request()))
            answer = {"reply": {"refusal": reply.refusal} if call.brief and isinstance(reply, View) else plain(reply)}
        except (WireError, json_format.ParseError, ValidationError) as error:
            code = next((code for kind, code in _CODES.items() if isinstance(error, kind)), "INVALID_ARGUMENT")
            answer = {"code": code, "error": str(error)}
        await self._send({"id": call.id, **answer})
        self._open_calls -= 1

    async def _push(self, call: int, bookmark: _Bookmark) -> None:
        """Goes on until it raises WireError."""
        shown: dict[str, Any] = {}
        sent_at = trio.current_time()

        async def send(update: Update) -> None:
            nonlocal sent_at
            parts = {} if shown else {"blank": plain(update.blank)}
            parts |= {name: plain_part(part) for name, part in update.parts.items() if part}
            changes = patch({name: shown.pop(name) for name in update.parts if name in shown}, parts)
            shown.update(parts)
            message = {"parts": changes, "events": [*map(plain, update.events)], "afresh": update.afresh}
            message = {key: value for key, value in message.items() if value}
            if message or trio.current_time() > sent_at + _QUIET_S:
                sent_at = trio.current_time()
                await self._send({"id": call, "cursor": update.cursor, **message})

        await self._follow(self._key, bookmark.after, bookmark.era, send)

    async def _call(self, rpc: Rpc[Any, Any], request: Any) -> Any:
        if rpc is _CODE:
            if not self._is_gm:
                raise Denied("This call is for the GM.")
            return _qr_code(request)
        if rpc.service != rpcs.LOOK.service:
            return await self._wire.call(self._keeper_address, rpc, request, self._key)
        if not (address := self._entry_address or (await self._enter()).door):
            raise Refused("This seat has no runner.")
        try:
            view = await self._wire.call(address, rpc, request, self._key)
        except Unreachable:
            self._entry_address = ""  # the node may be back at another address, or need waking
            raise
        self._entry_address = view.door or self._entry_address
        return view
