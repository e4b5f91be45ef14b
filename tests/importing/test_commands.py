"""The commands as a shell runs them, and the same work over the SDK."""

import json

import pytest

import jackin
from jackin.prep import Prep
from netd.campaign.load import load
from netd.keeper import prep as prep_service
from tests import processes
from tests.importing import files

NAME = "tidewater-accounts"


def netd(folder, *words):
    return processes.netd("-C", folder, *words)


@pytest.fixture
def source(tmp_path):
    fort = files.fort(name="Tidewater \x1b[2J Accounts", defenses=[{"program": "Odd"}])
    (path := tmp_path / "fort.json").write_bytes(files.encoded(fort))
    return path


def test_a_dry_run_lists_what_it_would_write(folder, source):
    report = json.loads(netd(folder, "import", source, "--dry-run", "--json").stdout)
    assert report["written"] == ["forts/tidewater-2j-accounts.yaml", "programs/fort.yaml"]


def test_the_report_leads_with_what_is_made_where_and_what_it_changes(folder, source):
    summary, in_play = netd(folder, "import", source, "--at", "Havana").stdout.splitlines()[:2]
    assert summary == "It makes the fort Tidewater [2J Accounts in Havana, and the program Odd."
    assert in_play == "It changes nothing that was there before. None of it is in play until you apply the prep."


def test_the_report_is_printed_with_no_escapes(folder, source):
    done = netd(folder, "import", source, "--at", "Havana")
    assert "fort.json is a Cybersmily fort: 1 fort, 1 program.\n  flagged " in done.stdout
    assert "\x1b" not in done.stdout + done.stderr


def test_an_export_is_a_map_unless_its_file_is_json(folder, source, tmp_path):
    netd(folder, "import", source)
    assert netd(folder, "export", "tidewater-2j-accounts").stdout.startswith("<svg")
    netd(folder, "export", "tidewater-2j-accounts", "-o", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text())["datawallStr"] == 5


def test_an_export_writes_over_no_file(folder, source):
    netd(folder, "import", source)
    refused = netd(folder, "export", "tidewater-2j-accounts", "-o", source)
    assert (refused.returncode, refused.stderr) == (1, f"{source}: File exists.\n")


def test_an_atlas_on_disk_brings_its_maps(folder, tmp_path):
    index, maps = files.atlas()
    for name, data in {"data.json": index, **maps}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(files.encoded(data))
    assert "6 LDLs, 3 links, 3 forts" in netd(folder, "import", tmp_path / "data.json").stdout


def test_the_schema_is_the_campaigns_or_that_of_the_rule_set_named(folder):
    assert "legend" in json.loads(netd(folder, "schema", "fort").stdout)["properties"]
    assert "legend" not in json.loads(netd(folder, "schema", "fort", "--rules", "palladium").stdout)["properties"]


def test_over_the_sdk(folder, open_net):
    net = open_net(folder)
    net.net.wire.services[net.net.address] = net.net.keeper.service(prep_service.service(folder))
    prep = Prep(net.sdk)
    with pytest.raises(jackin.Refused, match=r"bad.json: It is empty"):
        net.run(prep.import_files, {"bad.json": b""})
    report = net.run(prep.import_files, {"fort.json": files.encoded(files.fort())}, at="havana")
    assert (list(report.files[0].made), load(folder).preps[NAME].city) == (["1 fort"], "havana")
    assert net.run(prep.export, NAME, players=True).name == f"{NAME}-players.svg"
