"""How much more memory this process and its children may take."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

# For each version of Linux's control groups: where they are, the file with the limit, and the name of what is in use.
_GROUPS = {
    "": ("sys/fs/cgroup", "memory.max", "anon"),
    "memory": ("sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"),
}


def in_use() -> int:
    """In bytes, by this process."""
    return int(psutil.Process().memory_info().rss)


def room(root: Path = Path("/")) -> int:
    """In bytes: the least that is left by the machine, by Nomad, and by a container or a systemd unit."""
    rooms = [psutil.virtual_memory().available, *_in_groups(root)]
    with suppress(KeyError, ValueError):
        rooms.append(int(os.environ["NOMAD_MEMORY_LIMIT"]) * 2**20 - in_use())
    return max(0, min(rooms))


def _in_groups(root: Path) -> Iterator[int]:
    """A group's limit holds for all the groups within it."""
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text("utf-8").splitlines():
            _, controller, name = line.split(":", 2)
            if controller in _GROUPS:
                mount, limit, used = _GROUPS[controller]
                for group in (root / mount / each for each in (Path(name[1:]), *Path(name[1:]).parents)):
                    with suppress(OSError, ValueError, KeyError):  # it has no limit
                        counts = dict(each.split() for each in (group / "memory.stat").read_text("ascii").splitlines())
                        yield int((group / limit).read_text("ascii")) - int(counts[used])
