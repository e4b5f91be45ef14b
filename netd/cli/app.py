"""Puts the commands together, and turns the errors that a user can mend into plain messages."""

import os
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from netd.cli import completion
from netd.cli.help import Command, Group
from netd.cli.output import first_cause, set_up_streams, warn
from netd.node.database import StoreError
from netwire.wire import WireError

_TAKE_FILES = ("import", "init", "backup", "restore")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"netd {version('netd')}")
        raise typer.Exit


def _options(
    context: typer.Context,
    folder: Annotated[Path, typer.Option("-C", metavar="DIR", help="Act on the campaign in this folder.")] = Path(),
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Run a tabletop cyberpunk Net as a real network.

    Start with 'netd up', which opens your screen in a browser. Nearly everything below can be done there too, and its ?
    button opens the manual. 'netd COMMAND --help' explains one command.
    """
    context.obj = folder


def build(commands: Mapping[str, str]) -> typer.Typer:
    app = typer.Typer(
        cls=Group,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name, module in commands.items():
        command = getattr(import_module(f"netd.cli.{module}"), "import_" if name == "import" else name)
        if isinstance(command, typer.Typer):
            for each in command.registered_commands:
                each.cls = Command
            app.add_typer(command, name=name, cls=Group)
        else:
            app.command(name, cls=Command)(command)
    completion.attach(app)
    return app


def run(commands: Mapping[str, str]) -> None:
    set_up_streams()
    words = sys.argv[1:]
    named = next(
        (word for index, word in enumerate(words) if word[:1] != "-" and words[index - 1 : index] != ["-C"]), ""
    )
    code = 0
    try:
        app = build({named: commands[named]} if named in commands else commands)
        # On Windows, typer expands *, ~ and %NAME% even within quotes. That suits file names, and not what a GM says.
        app(prog_name="netd", windows_expand_args=named in _TAKE_FILES)
    except* BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except* (ValueError, OSError, StoreError, WireError) as errors:
        warn(first_cause(errors))
        code = 1
    except* KeyboardInterrupt:
        code = 130
    sys.exit(code)
