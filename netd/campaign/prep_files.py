"""Which files of a campaign's folder are its prep, and which only lie among it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from netd.campaign import disk
from netd.campaign.document import Finding
from netd.core.names import file_stem

MAIN_FILE = "campaign.yaml"
PREP_FOLDERS = ("forts", "runners", "programs")

# As Dropbox, Nextcloud and Syncthing name the loser when two machines have changed one file.
_CONFLICT = re.compile(
    r"(?i:\(.*(conflicted copy|case conflict|copie en conflit|in konflikt stehende kopie|copia en conflicto).*\))"
    r"|[._](sync-)?conflict-\d{8}"
)
# OneDrive only adds the machine's name, which may as well be a part of a fort's own.
_MACHINE = re.compile(r"-(?=(DESKTOP|LAPTOP)-[A-Z0-9]{6,8}\b|[^/]*\b(MacBook|iMac)\b)")
_COPY = re.compile(r"( \(\d+\)| \d| (- )?[Cc]opy( \(?\d+\)?)?)(?=\.\w+$)")  # which a GM may have made on purpose


def files_under(folder: Path, inner: str) -> Iterator[str]:
    """The paths of all the files in one of a campaign's folders, from the campaign's own."""
    try:
        entries = list(os.scandir(folder / inner))
    except OSError:
        return
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from files_under(folder, f"{inner}/{entry.name}")
        elif os.path.isfile(entry) if entry.is_symlink() else entry.is_file():  # noqa: PTH113
            yield f"{inner}/{entry.name}"


def is_prep(folder: Path, file: str) -> bool:
    return "/." not in file and file.casefold().endswith((".yaml", ".yml")) and not _is_conflicted(folder, file)


def _is_conflicted(folder: Path, file: str) -> bool:
    originals = (file[: found.start()] + Path(file).suffix for found in _MACHINE.finditer(file))
    return bool(_CONFLICT.search(file)) or any((folder / each).is_file() for each in originals)


def stem(file: str) -> str:
    """The name of the fort or runner that a file holds."""
    return file.rpartition("/")[2].rpartition(".")[0].removesuffix("_")


def survey(folder: Path) -> tuple[set[str], list[Finding]]:
    """The prep in the campaign's folders, and warnings about the names of files."""
    found = {name for kind in PREP_FOLDERS for name in files_under(folder, kind) if "/." not in name}
    beside = {path.name for path in folder.glob("campaign?*.yaml") if _is_conflicted(folder, path.name)}
    doubts = ((name, _doubt(folder, name, found)) for name in found | beside)
    warnings = [Finding(name, 1, text, warning=True) for name, text in doubts if text]
    return {name for name in found if is_prep(folder, name)}, warnings


def _doubt(folder: Path, file: str, others: set[str]) -> str:
    if _is_conflicted(folder, file):
        return (
            "It is not read, as it is a conflicted copy from a service that syncs this folder. "
            "Take from it any changes that you want, and delete it."
        )
    if not is_prep(folder, file):
        is_litter = file.endswith("~") or disk.is_hidden(file.rpartition("/")[2])
        return "" if is_litter else "It is not read, as its name does not end in .yaml."
    if (original := _COPY.sub("", file)) != file and original in others:
        return f"Its name is that of a copy of {original}, and both are read. Delete it, or give it a name of its own."
    name, _, ending = file.rpartition("/")[2].partition(".")
    if file_stem(name) != name:
        return f"Windows cannot open a file of this name. Rename it {file_stem(name)}.{ending}, which is read the same."
    return ""
