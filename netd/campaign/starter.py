"""The shipped Nets, and new campaigns copied from them."""

import re
import secrets
import shutil
from importlib import resources
from pathlib import Path

from netd import rules as rule_sets
from netd.campaign import disk


def folder(rules: str) -> Path:
    rule_sets.find(rules)
    found = Path(str(resources.files("netd.topology"))) / rules
    if not found.is_dir():
        raise ValueError(f"The rule set '{rules}' ships no starter.")
    return found


def is_empty(destination: Path) -> bool:
    """As far as its owner can see."""
    return destination.is_dir() and all(disk.is_hidden(each.name) for each in destination.iterdir())


def require_empty(destination: Path) -> None:
    if destination.exists() and not is_empty(destination):
        raise ValueError(f"{destination} is not an empty folder. Choose another name.")


def copy(rules: str, destination: Path, seed: int | None = None) -> None:
    """Makes a campaign in a folder that is new or empty. With no seed, it gets a secret one."""
    source = folder(rules)
    require_empty(destination)
    shutil.copytree(source, destination, ignore=shutil.ignore_patterns("demo.txt", "state"), dirs_exist_ok=True)
    main = destination / "campaign.yaml"
    main.write_text(re.sub(r"(?m)^seed:.*$", _seed_line(seed), main.read_text("utf-8")), "utf-8")


def begin_empty(rules: str, destination: Path, seed: int | None = None) -> None:
    """The same, but with only the one city that a campaign cannot do without."""
    rule_sets.find(rules)
    require_empty(destination)
    destination.mkdir(parents=True, exist_ok=True)
    lines = ["name: A new Net", f"rules: {rules}", _seed_line(seed), "ldls:", "  home-city: {at: [0, 0]}", ""]
    (destination / "campaign.yaml").write_text("\n".join(lines), "utf-8")


def _seed_line(seed: int | None) -> str:
    return f"seed: {secrets.randbits(63) if seed is None else seed}  # decides every roll: keep it from the players"
