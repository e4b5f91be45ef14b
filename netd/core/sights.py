"""Other names for `packets.tag` and `packets.name`."""

from netd.core import packets

packet_tag, packet_name = packets.tag, packets.name
