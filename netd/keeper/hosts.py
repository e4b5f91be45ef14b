"""What the keeper needs of whatever runs its nodes."""

from collections.abc import Collection
from typing import Protocol

from netwire.v1.gm_pb2 import Process
from netwire.v1.internal_pb2 import Greeting


class Hosts(Protocol):
    async def locate(self, node: str) -> str:
        """The node's address, once it is awake. Raises Unreachable."""

    def greet(self, greeting: Greeting) -> None:
        """A node has begun to serve."""

    def used(self, node: str) -> None:
        """The node has just done some work."""

    def arrange(self, online: Collection[str], closed: Collection[str]) -> None:
        """Says which nodes are on the Net, and which have just left it and have nothing more to do."""

    def describe(self, node: str) -> Process:
        """With a state of "online", "asleep" or "lost"."""

    def faults(self) -> list[str]:
        """What is wrong now, for the GM."""
