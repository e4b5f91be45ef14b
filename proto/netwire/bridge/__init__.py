"""The one place where grpcio's threads meet trio.

Handing a message between them is most of what a call costs. So the calls that play is made of share a stream, which
stays open while it is in use, and those that are ready together cross as one bundle. All others are plain gRPC calls.
"""

from netwire.bridge.calling import GrpcWire, open_channel
from netwire.bridge.common import SERVER_NAME
from netwire.bridge.serving import Guard, serve

__all__ = ["SERVER_NAME", "GrpcWire", "Guard", "open_channel", "serve"]
