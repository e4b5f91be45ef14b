"""A node's calls to the keeper and to other nodes."""

import secrets

from netwire import rpcs
from netwire.v1.gm_pb2 import Text
from netwire.wire import Denied, Request, Response, Rpc, Unreachable, UnreachableBeyond, Wire


def same_key(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(), expected.encode())


class Peers:
    def __init__(self, wire: Wire, keeper: str, key: str) -> None:
        self._wire = wire
        self._keeper = keeper
        self._key = key
        self._addresses: dict[str, str] = {}

    def admit(self, key: str) -> None:
        if not same_key(key, self._key):
            raise Denied("This call is for the Net's own nodes.")

    async def keeper(self, rpc: Rpc[Request, Response], request: Request) -> Response:
        return await self._wire.call(self._keeper, rpc, request, self._key)

    async def node(self, node: str, rpc: Rpc[Request, Response], request: Request) -> Response:
        """Calls a node where it last was, or else where the keeper has it now. The call must bear repeating."""
        if address := self._addresses.get(node):
            try:
                return await self._wire.call(address, rpc, request, self._key)
            except UnreachableBeyond:  # or each node of a line would double the tries of the next
                raise
            except (Unreachable, Denied):  # another process may have its port by now
                self._addresses.pop(node, None)
        try:
            address = self._addresses[node] = (await self.keeper(rpcs.LOCATE, Text(text=node))).text
            return await self._wire.call(address, rpc, request, self._key)
        except Unreachable as error:
            raise UnreachableBeyond(str(error)) from None
