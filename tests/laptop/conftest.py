import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from netd.cli.running import find
from tests.processes import Campaign


class Laptop(Campaign):
    """A campaign whose every command is a process with the habits of Windows and macOS."""

    def __init__(self, root):
        super().__init__(root / "Моя Net")
        self.root, self._notes = root, root / ".habits"
        (self._notes / "pids").mkdir(parents=True)
        (self._notes / "refused").touch()
        (root / "temp").mkdir()
        self.python = self._notes / "python"  # a launcher, which stays as the real one's parent
        self.python.write_text(f'#!/bin/sh\n{shlex.quote(sys.executable)} "$@"\nexit $?\n')
        self.python.chmod(0o700)
        self.environment["PYTHONPATH"] += f"{os.pathsep}{Path(__file__).with_name('habits')}"
        self.environment |= {"NETD_TEST_HABITS": str(root), "TMPDIR": str(root / "temp")}

    def command(self, *words):
        return [str(self.python), *super().command(*words)[1:]]

    def _attempt_quickly(self, *words):
        return self.attempt(*words, encoding="cp1252", cwd=self.root)

    def hold(self, file):
        """Opens it, as another program would."""
        (self._notes / "pids" / str(os.getpid())).touch()
        return file.open("rb")

    def refused(self, holder):
        """The files that could not be moved or removed, as that process or an "other" had them open."""
        lines = (each.partition(" ") for each in (self._notes / "refused").read_text().splitlines())
        return [path for whose, _, path in lines if whose == holder]

    def close(self):
        with suppress(ValueError, psutil.NoSuchProcess):
            psutil.Process(find(self.folder).pid).kill()
        super().close()


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path)
    yield laptop
    laptop.close()
    assert not laptop.refused("own")  # even if the error was swallowed
