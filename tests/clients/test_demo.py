import json
import tempfile

import pytest

from tests.processes import FEW_AWAKE, netd
from tests.sampling import long_except_in


@pytest.fixture
def in_memory(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))

    def demo(*words):
        done = netd("demo", "--in-memory", *words)
        assert done.returncode == 0, done.stderr
        assert not list(temporary.iterdir())
        return done.stdout

    return demo


@long_except_in("palladium")
def test_the_demo_has_the_same_log_on_real_processes_and_in_memory(open_campaign, in_memory, rules):
    log = open_campaign().tune(FEW_AWAKE).run("demo", "--rules", rules, "--json")
    assert log == in_memory("--rules", rules, "--json")
    assert {"jacked_in", "file_copied", "jacked_out"} <= {json.loads(line)["kind"] for line in log.splitlines()}


def test_the_default_demo_shows_all_that_the_net_can_do(in_memory):
    events = [json.loads(line) for line in in_memory("--json").splitlines()]
    kinds = [event["kind"] for event in events]
    assert {"file_copied", "trace_ended", "packet_delivered", "popup_opened", "popup_closed"} <= set(kinds)
    assert kinds.count("trace_hop") > 1
    assert kinds.count("hop") > 3
    assert any(event["kind"] == "hop" and event["data"]["private"] == "true" for event in events)


@long_except_in("cybermaster")
def test_another_seed_plays_to_an_honest_end(in_memory, rules):
    ending = in_memory("--rules", rules, "--seed", "4242").rpartition("\nAfter ")[2]
    assert " is home" in ending or " is dead" in ending
