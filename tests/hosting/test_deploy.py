"""What `netd deploy` writes."""

import codecs
import json
import os
import shlex
import subprocess

import psutil
import pytest

from netd.campaign.load import load
from netd.keeper.nomad import job as nomad_job
from netd.keeper.nomad.placement import Placement
from netd.node.process import store_file
from tests.hosting.callers import SMALL
from tests.hosting.lan import need
from tests.processes import PATIENCE_S, alive, eventually
from tests.table import read_campaign

SPREAD = SMALL | {
    "ldls": {"home": {}, "far": {"region": "Over Seas"}},
    "forts": {"bank": {"city": "far"}, "annex": {"city": "far"}, "vault": {"city": "far", "popup": True}},
    "hosts": {"den": {"runs": "annex"}, "attic": {"runs": "Over Seas", "folder": "/srv/net", "user": "gm"}},
}


def test_systemd_takes_the_unit_and_its_command_runs_the_net_until_it_is_stopped(open_campaign, tmp_path):
    need("systemd-analyze")
    game = open_campaign(SMALL | {"name": "100%\n[Service]\\"}, name='My "100%" $HOME\\ игра')
    written = game.json("deploy", "systemd", "--port", "0")
    (file := tmp_path / written["file"]).write_text(written["unit"])
    verified = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True, timeout=PATIENCE_S)
    assert (verified.returncode, file.name in verified.stdout + verified.stderr) == (0, False), verified.stderr

    [line] = (each.removeprefix("ExecStart=") for each in written["unit"].splitlines() if "ExecStart=" in each)
    words = [codecs.escape_decode(each.encode())[0].decode() for each in shlex.split(line)]
    command = [each.replace("%%", "%").replace("$$", "$") for each in words]
    with psutil.Popen(command, env=game.environment, cwd=os.sep, stdout=subprocess.PIPE) as service:
        try:
            eventually(lambda: service.poll() is not None or (game.folder / "state" / "running.json").exists())
            family = service.children(recursive=True)
        finally:
            service.terminate()
        assert (service.stdout.read(), service.wait()) == (b"", 0)  # the journal gets no link, and so no key
    assert len(family) > 2
    eventually(lambda: not any(map(alive, family)))


def places(job):
    return {each["Name"]: (each["Constraints"][0]["RTarget"], each["Count"]) for each in job["TaskGroups"]}


def test_the_job_pins_each_system_to_its_host_and_leaves_popups_stopped(open_campaign):
    job = json.loads(open_campaign(SPREAD).run("deploy", "nomad"))["Job"]
    assert places(job) == {
        "_keeper": ("den", 1),
        "home": ("den", 1),
        "annex": ("den", 1),
        "far": ("attic", 1),
        "bank": ("attic", 1),
        "vault": ("attic", 0),
    }
    tasks = {group["Name"]: task for group in job["TaskGroups"] for task in group["Tasks"]}
    assert {each["Driver"] for each in tasks.values()} == {"raw_exec"}
    assert (tasks["bank"]["User"], tasks["bank"]["Config"]["args"][-2]) == ("gm", "/srv/net/state/hosts/attic")


def test_a_system_stays_with_its_store_when_the_campaign_names_another_host(open_campaign):
    game = open_campaign(SPREAD)
    (store := store_file(game.folder / "state", "bank")).parent.mkdir(parents=True)
    store.touch()
    Placement(game.folder, load(game.folder)).handed_over("bank")
    game.write(SPREAD | {"hosts": {"den": {}, "attic": {}}})
    placement = Placement(game.folder, load(game.folder))
    assert [places(nomad_job.job("net", placement, []))[each][0] for each in ("bank", "far")] == ["attic", "den"]
    assert [each.partition(",")[0] for each in placement.misplaced()] == ["bank stays on attic"]


def test_the_keeper_changes_counts_and_keeps_the_gms_own_edits_to_the_job(open_campaign):
    folder = open_campaign(SPREAD).folder
    job = nomad_job.job("net", placement := Placement(folder, load(folder)), [])
    for group in job["TaskGroups"]:
        group.setdefault("Meta", None)  # as Nomad gives it back
        group["Tasks"][0]["Resources"]["MemoryMB"] = 999
    assert nomad_job.revise(job, placement, ["home", "vault"], stop_others=True)
    assert {name for name, (_, count) in places(job).items() if count} == {"_keeper", "home", "vault"}
    assert {each["Tasks"][0]["Resources"]["MemoryMB"] for each in job["TaskGroups"]} == {999}
    assert not nomad_job.revise(job, placement, ["home", "vault"], stop_others=True)


@pytest.mark.parametrize(
    ("hosts", "cause"),
    [
        ({"den": {"runs": "fat"}}, "no region or system 'fat'. Did you mean 'far'"),
        ({"den": {"runs": "far"}, "attic": {"runs": "FAR"}}, "already runs 'far'"),
        ({"den": {}, "../attic": {}}, "not a host's name"),
        ({"den": {}, "attic": {"folder": "net"}}, "a whole path"),
        ({"den": {"user": "gm"}}, "takes no 'user'"),
    ],
)
def test_a_mistake_among_the_hosts_is_named(hosts, cause):
    with pytest.raises(ValueError, match=cause):
        read_campaign(SPREAD | {"hosts": hosts}, 1)


def test_a_campaign_with_no_hosts_has_no_job(open_campaign):
    assert "names no hosts" in open_campaign(SMALL).refusal("deploy", "nomad")
