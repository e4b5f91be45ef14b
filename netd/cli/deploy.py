import getpass
import json
import os
import re
import zlib
from pathlib import Path

import typer

from netd.cli.listening import DEFAULT_PORT, Address, Cert, Key, Lan, Name, Options, Port
from netd.cli.output import Json, say_json, warn
from netd.cli.running import campaign_folder, up_command

deploy = typer.Typer(help="Print the settings with which a server keeps the Net running.", no_args_is_help=True)

_UNIT = """\
[Unit]
Description=netd: {title}
Wants=network-online.target
After=network-online.target

[Service]
Type=exec
User={user}
ExecStart={command}
Restart=on-failure
RestartSec=5
# The keeper stops its own nodes.
KillMode=mixed
UMask=0077
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
"""


@deploy.command()
def nomad(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    name: Name = "",
    cert: Cert = None,
    key: Key = None,
    as_json: Json = False,
) -> None:
    """Print the Nomad job that runs the Net on the campaign's hosts. It holds no keys."""
    from netd.campaign.load import load
    from netd.keeper.nomad.job import job
    from netd.keeper.nomad.placement import Placement

    folder, options = campaign_folder(context), Options(port, lan=True, name=name, cert=cert, key=key)
    placement = Placement(folder, load(folder))
    print(json.dumps({"Job": job(_label(folder), placement, options.words())}, indent=None if as_json else 2))
    for line in placement.misplaced():
        warn(line)
    if not as_json:
        warn(f"This is the job {_label(folder)}. Start it with: netd deploy nomad | nomad job run -json -")


@deploy.command()
def systemd(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    address: Address = "",
    name: Name = "",
    cert: Cert = None,
    key: Key = None,
    as_json: Json = False,
) -> None:
    """Print the systemd unit that keeps the Net up on this machine. It runs as whoever runs this command."""
    from netd.campaign.load import load

    folder, options = campaign_folder(context).resolve(), Options(port, lan, address, name, cert, key)
    title, user = _text(load(folder).world.name), _text(getpass.getuser())
    words = up_command(folder, options.words())
    unit = _UNIT.format(title=title, user=user, command=" ".join(map(_quote, words)))
    file = f"{_label(folder)}.service"
    if as_json:
        say_json({"file": file, "unit": unit})
    else:
        print(unit, end="")
        warn(f"Save this as /etc/systemd/system/{file}, and start it with: systemctl enable --now {file}")


def _label(folder: Path) -> str:
    """A name that Nomad and systemd both take, and that tells two campaigns apart."""
    folder = folder.resolve()
    words = re.findall(r"[a-z0-9]+", folder.name.casefold()[:40])
    return "-".join(["netd", *words, f"{zlib.crc32(bytes(folder)) % 2**16:04x}"])


def _text(text: str) -> str:
    """As the value of a unit's setting, with nothing in it that systemd or a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text).rstrip("\\ ").replace("%", "%%")


def _quote(word: str) -> str:
    """As one word of a unit's command line."""
    if re.fullmatch(r"[\w./-]+", word):
        return word
    escaped = "".join(each if each.isprintable() and each not in '"\\' else _as_bytes(each) for each in word)
    return '"{}"'.format(escaped.replace("%", "%%").replace("$", "$$"))


def _as_bytes(character: str) -> str:
    return "".join(f"\\x{byte:02x}" for byte in os.fsencode(character))
