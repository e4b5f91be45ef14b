from pathlib import Path

import typer

from netd.reference import pages


def write(folder: Path) -> None:
    """Write the reference pages of the manual into a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in pages().items():
        (folder / name).write_text(text, "utf-8", newline="\n")


typer.run(write)
