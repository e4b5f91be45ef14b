"""What differs between machines, as far as it can be tried with no Net."""

import errno
import io
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
import trio

from netd.campaign.load import load
from netd.cli import machine, output
from netd.core import limits
from netd.keeper.processes import Processes
from netd.node import logs, process
from netd.node.store import NodeStore
from netwire.wire import Unreachable
from tests.processes import netd

ROUTES = {
    "win32": """Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0   Auf Verbindung    192.168.7.20    281\r
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35\r
Ständige Routen:\r
          0.0.0.0          0.0.0.0     192.168.56.1  Standard\r
""",
    "darwin": "   route to: default\ndestination: default\n    gateway: 10.0.0.1\n  interface: wifi\n",
    "linux": "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
    "Ethernet2\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0\n"
    "cable\t00000000\t0107A8C0\t0003\t0\t0\t20100\t00000000\t0\t0\t0\n"
    "wifi\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0\n",
}
ADAPTERS = {"192.168.56.1": "Ethernet2", "127.0.0.1": "lo", "192.168.7.20": "cable", "10.0.0.23": "wifi"}


@pytest.mark.parametrize("platform", ROUTES)
def test_the_default_routes_address_comes_first(platform):
    routes = machine.default_routes(ROUTES[platform], platform)
    assert machine.ranked(ADAPTERS, routes) == ["10.0.0.23", "192.168.7.20", "192.168.56.1"]


def test_with_no_default_route_virtual_machines_still_come_last():
    adapters = {"192.168.56.1": "Ethernet 2", "192.168.80.1": "vEthernet (WSL)", "172.20.10.2": "Wi-Fi"}
    assert machine.ranked(adapters, [])[0] == "172.20.10.2"


@pytest.mark.parametrize(
    ("inside", "service"),
    [
        ("Dropbox/games", "Dropbox"),
        ("Dropbox (Personal)", "Dropbox"),
        ("OneDrive - Arasaka/Documents", "OneDrive"),
        ("Library/CloudStorage/OneDrive-Arasaka", "OneDrive"),
        ("Library/CloudStorage/Box-Box", "Box"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "iCloud Drive"),
        ("My Drive", "Google Drive"),
        ("Work", "OneDrive"),
        ("dropbox-heist", ""),
    ],
)
def test_a_synced_folder_is_known(tmp_path, monkeypatch, inside, service):
    monkeypatch.setenv("OneDriveCommercial", str(tmp_path / "Work"))
    assert machine.synced_by(tmp_path / inside / "net") == service


def test_a_campaign_is_made_in_dropbox_with_a_warning_and_explorers_files_get_none(tmp_path):
    done = netd("init", "--empty", folder := tmp_path / "Dropbox" / "net")
    assert done.returncode == 0 and "Dropbox syncs" in done.stderr
    (folder / "forts").mkdir()
    (folder / "forts" / "Thumbs.db").touch()
    assert not [each for each in load(folder).warnings if "Thumbs" in str(each)]


def test_on_windows_a_detached_net_gets_a_hidden_console_of_its_own(monkeypatch):
    windows = Mock(spec=subprocess, CREATE_NO_WINDOW=0x8000000, CREATE_NEW_PROCESS_GROUP=0x200)
    monkeypatch.setattr(machine, "subprocess", windows)
    monkeypatch.setattr(machine, "sys", Mock(platform="win32"))
    machine.start_apart(["netd"])
    assert windows.Popen.call_args.kwargs["creationflags"] == 0x8000200


def test_a_map_keeps_its_shape_on_a_console_with_few_characters(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(shown := io.BytesIO(), "cp1252"))
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    output.set_up_streams()
    output.say("██· ▲ → Café Я")
    assert shown.getvalue().decode("cp1252") == "##· A > Café ?\n"


def test_a_store_is_synced_past_a_macs_drive_cache(tmp_path):
    database = NodeStore(tmp_path / "store.sqlite").database
    assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
    database.close()


def test_a_log_that_cannot_be_rotated_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "_FILE_BYTES", 1)
    monkeypatch.setattr(Path, "replace", Mock(side_effect=PermissionError))
    with logs.opened_log(tmp_path / "log", "home") as log:
        for _ in range(3):
            log.info("order")
    assert (tmp_path / "log").read_text().count("order") == 3


async def test_a_node_that_cannot_be_started_is_a_fault_and_is_tried_again(tmp_path, mock_clock):
    context = Mock()
    start = context.Process.return_value.start = Mock(side_effect=OSError(errno.EMFILE, "Too many open files"))
    async with trio.open_nursery() as nursery:
        hosts = Processes(nursery, context, Mock(), logs.open_log(None, ""))
        hosts.launch = process.Launch("", tmp_path, "", "", "", None)
        for tries in (limits.RESTARTS, 2 * limits.RESTARTS - 1):
            with pytest.raises(Unreachable):
                await hosts.locate("bank")
            assert hosts.faults() == ["No process can be started for bank. Too many open files."]
            assert start.call_count == tries
            mock_clock.jump(process.RETRY_FAILED_S + 1)
        nursery.cancel_scope.cancel()
