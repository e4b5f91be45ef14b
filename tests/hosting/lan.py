"""Two machines and the cable between them.

Each is a set of namespaces, with its own network, mounts and processes, and no cgroups. So nothing in one has a route
to anywhere else, or can see this machine's interfaces or processes. The kernel deletes them, with all that is left in
them, when their first process ends; and that ends with the test's own, however that does.
"""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from typing import NamedTuple

import psutil
import pytest

from tests.processes import PATIENCE_S, Campaign

CABLE = "cable"

_UNSHARE = ["unshare", "--net", "--mount", "--propagation=private", "--pid", "--fork", "--kill-child", "--mount-proc"]
_BOOT = """
mount -n -t tmpfs tmpfs /run
umount -n --lazy /sys
mount -n -t sysfs -o ro sysfs /sys
mount -n --bind -o ro /proc/sys /proc/sys
ip link set lo up
echo up
exec cat
"""


def need(*programs):
    if missing := [each for each in programs if not shutil.which(each)]:
        do_without(f"This needs {', '.join(missing)} on PATH.")


def do_without(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Machine(NamedTuple):
    name: str
    address: str
    first_pid: int  # as this machine counts; the pids that anything inside gives out are its own

    def command(self, *words):
        return ["nsenter", f"--target={self.first_pid}", "--net", "--mount", "--pid", *map(str, words)]

    def run(self, *words):
        done = subprocess.run(self.command(*words), capture_output=True, text=True, timeout=PATIENCE_S)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def plug(self, state):
        self.run("ip", "link", "set", CABLE, state)

    def signal(self, pid, name):
        assert pid > 1
        self.run("sh", "-c", f"kill -{name} {pid}")


class CampaignOn(Campaign):
    """Its commands run on that machine."""

    def __init__(self, machine, folder, world=None):
        super().__init__(folder, world)
        self.machine = machine

    def command(self, *words):
        return self.machine.command(*super().command(*words))

    _attempt_quickly = Campaign.attempt


@contextmanager
def _boot(name, address):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*_UNSHARE, "sh", "-ec", _BOOT], text=True, **pipes) as holder:  # ends by closing its input
        if not holder.stdout.readline():
            do_without(f"This needs the right to make namespaces, as root has: {holder.stderr.read()}")
        [first] = psutil.Process(holder.pid).children()
        yield Machine(name, address, first.pid)


@contextmanager
def open_lone_machine():
    """It has only loopback."""
    need("ip", "nsenter", "unshare")
    with _boot("alone", "127.0.0.1") as machine:
        assert not machine.run("ip", "route")
        yield machine


@contextmanager
def open_lan():
    need("ip", "nsenter", "unshare")
    with _boot("den", "192.168.77.1") as den, _boot("attic", "192.168.77.2") as attic:
        lay = ["ip", "link", "add", CABLE, "type", "veth", "peer", "name", CABLE, "netns", str(attic.first_pid)]
        subprocess.run(["nsenter", f"--target={den.first_pid}", "--net", *lay], check=True)
        for machine in (den, attic):
            machine.run("ip", "address", "add", f"{machine.address}/24", "dev", CABLE)
            machine.plug("up")
            _check_sealed(machine)
        yield den, attic


def _check_sealed(machine):
    assert [line.split()[0] for line in machine.run("ip", "route").splitlines()] == ["192.168.77.0/24"]
    assert not re.search(r" - cgroup| shared:", machine.run("cat", "/proc/self/mountinfo"))
    assert machine.run("cat", "/proc/1/comm") == "cat\n"
