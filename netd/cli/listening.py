"""The options that say where a Net listens, which `up` takes and `deploy` passes on to it."""

import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated

import typer

DEFAULT_PORT = 7020

Port = Annotated[
    int,
    typer.Option(
        min=0,
        max=65_534,
        metavar="PORT",
        help="The port for browsers. Terminals and scripts use the next one. With 0, netd picks free ports.",
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones and other machines on your network connect.")]
Address = Annotated[
    str, typer.Option(metavar="IP", help="With --lan, which of this machine's addresses goes in the links.")
]
Name = Annotated[str, typer.Option(metavar="HOST", help="A host name to put in the links, in place of an address.")]
Cert = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, metavar="FILE", help="Serve HTTPS, with this certificate.")
]
Key = Annotated[Path | None, typer.Option(exists=True, dir_okay=False, metavar="FILE", help="The certificate's key.")]


@dataclass
class Options:
    """Each field is the flag of that name."""

    port: int
    lan: bool = False
    address: str = ""
    name: str = ""
    cert: Path | None = None
    key: Path | None = None
    new_gm_key: bool = False
    nomad: bool = False

    def __post_init__(self) -> None:
        if self.key and not self.cert:
            raise ValueError("--key goes with --cert.")
        if self.address and not self.lan:
            raise ValueError("--address goes with --lan.")
        if not re.fullmatch(r"[A-Za-z0-9.-]*", self.name):
            raise ValueError(f"--name takes a host name alone, such as net.example.org, not '{self.name}'.")

    def words(self) -> list[str]:
        """As flags that mean the same in any folder."""
        words = []
        for field in fields(self):
            flag, value = f"--{field.name.replace('_', '-')}", getattr(self, field.name)
            if value is True:
                words.append(flag)
            elif value or field.name == "port":
                words += [flag, str(value.absolute() if isinstance(value, Path) else value)]
        return words
