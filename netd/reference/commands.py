"""The commands, with their arguments and options, as `--help` gives them."""

from collections.abc import Iterator
from typing import Any

from typer.main import get_command

from netd.cli import COMMANDS, GROUPS
from netd.cli.app import build
from netd.cli.help import meaning, placeholder, usage
from netd.reference.markdown import table, text

_ABOUT = """\
Type these in a terminal, in your campaign's folder. From another folder, put `-C FOLDER` after `netd`. Replace each
word in capitals with your own, and leave out what is in square brackets if you do not need it. Put quotes round
anything that has a space or a star in it. `--help` after any command explains it, and `--json` makes most commands
print for a script instead of for you."""


def page() -> Iterator[str]:
    commands: dict[str, Any] = get_command(build(COMMANDS)).commands  # type: ignore[attr-defined]
    yield from ("# Commands", _ABOUT)
    for heading, names in GROUPS.items():
        yield f"## {heading}"
        for name in names:
            yield from _command(f"netd {name}", commands[name])


def _command(name: str, command: Any) -> Iterator[str]:
    yield f"### {name}"
    if not hasattr(command, "commands"):
        yield f"`{' '.join([name, *usage(command)])}`"
    yield text(command.help)
    shown = (each for each in command.params if not each.hidden and "--json" not in each.opts)
    yield table(["Give", "Meaning"], ([f"`{placeholder(each)}`", text(meaning(each, "`"))] for each in shown))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)
