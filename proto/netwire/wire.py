"""What it means to call and to serve, over gRPC or in memory. Every call is one request and one response."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from google.protobuf.message import Message

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response", bound=Message)

DEADLINE_S = 10.0
LONGEST_WAIT_S = 20.0  # of a long poll
POLL_DEADLINE_S = LONGEST_WAIT_S + DEADLINE_S


class WireError(Exception):
    """A call failed, with a message that is fit to show."""


class Unreachable(WireError):
    """There was no answer. The call may have taken effect all the same."""


class UnreachableBeyond(Unreachable):
    """A node has answered that another did not. It has tried twice, so its caller need not."""


class Denied(WireError):
    """The key is missing, revoked, or not good for this call."""


class Refused(WireError):
    """The request was understood and turned down. Nothing has changed."""


@dataclass(frozen=True, eq=False)
class Rpc(Generic[Request, Response]):
    service: str
    method: str
    request: type[Request]
    response: type[Response]
    deadline_s: float = DEADLINE_S
    streamed: bool = False  # it is made often, and so goes on the stream that its caller keeps open to that server

    @property
    def path(self) -> str:
        return f"/{self.service}/{self.method}"


Method = Callable[[Any, str], Awaitable[Message]]  # of the request and the caller's key
Service = Mapping[Rpc[Any, Any], Method]


class Wire(Protocol):
    async def call(self, address: str, rpc: Rpc[Request, Response], request: Request, key: str) -> Response:
        """Raises WireError."""
