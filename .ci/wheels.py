"""Checks that installing netd needs no compiler on Windows or on either kind of Mac.

Run it where netd has just been installed: the versions there are the newest, which a GM would get too. They are asked
for exactly, or pip would fall back to an older one with a wheel, as `pip install` does not. And `--platform` leaves
the markers as they are for this machine, so they are worked out here. An argument names another Python, as in 3.14.
"""

import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

MARKERS = ("os_name", "sys_platform", "platform_system", "platform_machine")
PLATFORMS = {
    "win_amd64": ("nt", "win32", "Windows", "AMD64"),
    "macosx_13_0_x86_64": ("posix", "darwin", "Darwin", "x86_64"),
    "macosx_13_0_arm64": ("posix", "darwin", "Darwin", "arm64"),
}


def wanted(requirements, environment, compiled_only):
    """Every package that these need there, at the version that is installed here unless that one is ruled out."""
    installed = {canonicalize_name(each.name): each for each in metadata.distributions()}
    allowed, seen, waiting = {}, set(), [(each, "") for each in requirements]
    while waiting:
        text, extra = waiting.pop()
        need = Requirement(text)
        if need.marker and not need.marker.evaluate(environment | {"extra": extra}):
            continue
        name = canonicalize_name(need.name)
        allowed[name] = allowed.get(name, SpecifierSet()) & need.specifier
        for part in ("", *need.extras):
            if name in installed and (name, part) not in seen:
                seen.add((name, part))
                waiting += [(each, part) for each in installed[name].requires or ()]
    return [
        f"{name}=={installed[name].version}"
        if name in installed and installed[name].version in versions
        else f"{name}{versions}"
        for name, versions in allowed.items()
        if not (compiled_only and name in installed and "-none-any" in installed[name].read_text("WHEEL"))
    ]


def fault(requirements, platform, python):
    environment = dict(zip(MARKERS, PLATFORMS[platform], strict=True))
    environment |= {"python_version": python, "python_full_version": f"{python}.0"}
    # What is pure Python has one wheel for all, so it is fetched only once.
    packages = wanted(requirements, environment, compiled_only=platform != "win_amd64")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:", "-d", folder]
        command += ["--platform", platform, "--python-version", python, *packages]
        done = subprocess.run(command, capture_output=True, text=True)
    return f"On {platform}, with Python {python}:\n{done.stderr}" if done.returncode else ""


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
    python = sys.argv[1] if sys.argv[1:] else f"3.{sys.version_info.minor}"
    with ThreadPoolExecutor() as pool:
        checks = [pool.submit(fault, project["dependencies"], each, python) for each in PLATFORMS]
    sys.exit("".join(each.result() for each in checks) or None)
