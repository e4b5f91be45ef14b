"""A whole tutorial in Firefox and in WebKit, each on a machine that has only loopback."""

import json
import subprocess
import sys

import pytest

from tests.hosting.lan import need, open_lone_machine
from tests.processes import ROOT
from tests.table import read_campaign, starter

pytestmark = pytest.mark.long

PATIENCE_S = 600  # only so that a hang fails


@pytest.mark.parametrize(
    ("browser", "programs", "display"),
    [("firefox", ["firefox-esr", "geckodriver"], []), ("webkit", ["WebKitWebDriver", "xvfb-run"], ["xvfb-run", "-a"])],
    ids=["firefox", "webkit"],
)
def test_the_tutorial_is_finished_by_pressing_what_is_lit(browser, programs, display, tmp_path):
    need(*programs)
    words = ["env", f"--chdir={ROOT}", f"HOME={tmp_path}", f"TMPDIR={tmp_path}", *display, sys.executable]
    with open_lone_machine() as machine:
        command = machine.command(*words, "-m", "tests.web.other_browsers", browser, "cp2020")
        done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    assert done.returncode == 0, done.stdout + done.stderr
    seen = json.loads(done.stdout.splitlines()[-1])
    print(browser, seen["version"], seen["width"])
    prize = max(read_campaign(starter("cp2020"), 0).preps["tutorial"].files, key=lambda file: file.value)
    assert not seen["faults"]
    assert prize.id in seen["files"] and not seen["in"]
    assert any(prize.name in page for page in seen["pages"]), "the run's summary names it"
