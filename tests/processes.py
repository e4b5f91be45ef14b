"""A campaign in a temporary folder, run by the `netd` command as real processes on loopback."""

import io
import json
import os
import queue
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

import psutil
import trio
import yaml

from netd.cli import COMMANDS, app
from netd.cli.running import find

ROOT = Path(__file__).parent.parent
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts would compile netd afresh
# The example rule set is installed by being on the path.
ENVIRONMENT = os.environ | {
    "PYTHONPATH": os.pathsep.join(str(ROOT / each) for each in ("examples/sixth", "tests/plugins"))
}
PATIENCE_S = 120  # only so that a hang fails
FEW_AWAKE = {"limits.AWAKE_NODES": 40}  # a large Net then starts only the processes that play needs
_START_NETS = ("up", "restore", "demo", "bench")  # their processes must not be children of the test's own


def eventually(condition):
    """Waits for something that another process does, and gives its value."""
    give_up = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return value


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def netd(*words):
    """Runs the command in this process, which takes a tenth of the time that starting another does."""

    def run():
        try:
            app.run(COMMANDS)
        except SystemExit as end:
            return end.code

    words, ended = ["netd", *map(str, words)], queue.SimpleQueue()
    with (
        patch.multiple(sys, argv=words, stdin=io.StringIO()),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as errors,
    ):
        trio.lowlevel.start_thread_soon(run, ended.put)  # the test's thread may be running trio already
        code = ended.get(timeout=PATIENCE_S).unwrap()
    return subprocess.CompletedProcess(words, code, out.getvalue(), errors.getvalue())


class Campaign:
    def __init__(self, folder, world=None):
        self.folder = folder
        self.environment = dict(ENVIRONMENT)
        self._started = []
        if world:
            self.write(world)

    def write(self, world):
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "campaign.yaml").write_text(yaml.safe_dump(world, sort_keys=False))

    def tune(self, tuning):
        """Gives the processes that it starts other limits, as in {"limits.PROBE_S": 1}."""
        lines = ["from netd.core import limits", "from netwire import rate_limits"]
        lines += [f"{name}; {name} = {value}" for name, value in tuning.items()]
        (site := self.folder.with_name(f"{self.folder.name}-tuning")).mkdir()
        (site / "sitecustomize.py").write_text("\n".join(lines))
        self.environment["PYTHONPATH"] += f"{os.pathsep}{site}"
        return self

    def command(self, *words):
        return [sys.executable, "-m", "netd", "-C", str(self.folder), *map(str, words)]

    def attempt(self, *words, **keywords):
        """Runs a command as a process of its own."""
        options = {"capture_output": True, "text": True, "timeout": PATIENCE_S, "env": self.environment}
        done = subprocess.run(self.command(*words), **options | keywords)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def _attempt_quickly(self, *words):
        return self.attempt(*words) if words[0] in _START_NETS else netd("-C", self.folder, *words)

    def run(self, *words):
        done = self._attempt_quickly(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *words):
        done = self._attempt_quickly(*words)
        assert done.returncode != 0, done.stdout
        return done.stderr

    def json(self, *words):
        return json.loads(self.run(*words, "--json"))

    def events(self, *words):
        return [json.loads(line) for line in self.run(*words, "--json").splitlines()]

    def up(self, *options):
        """Starts the Net, and gives its keeper's process."""
        command = self.command("up", "--quiet", *(options or ("--port", "0")))
        keeper = psutil.Popen(command, env=self.environment, start_new_session=True)
        self._started.append(keeper)

        def ready():
            assert keeper.poll() is None, "the keeper has stopped"
            with suppress(ValueError):
                return find(self.folder).pid == keeper.pid

        eventually(ready)
        return keeper

    @property
    def invite(self):
        """The GM's."""
        return find(self.folder).invite

    def close(self):
        """Ends what it started. The nodes follow their keeper."""
        for keeper in self._started:
            keeper.kill() if keeper.poll() is None else None
            keeper.wait()
