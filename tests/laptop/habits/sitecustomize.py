"""Gives Python on Linux the habits of Windows and macOS. With this folder on PYTHONPATH, each process loads it.

NETD_TEST_HABITS names a folder. The habits of the disk hold within it, and its `.habits` has the notes that the
processes share. NETD_TEST_FORKS keeps the forkserver, as macOS does.
"""

# ruff: noqa: PTH100, PTH115

import builtins
import errno
import io
import multiprocessing
import os
import re
import resource
import sqlite3
import sys
from contextlib import suppress
from functools import wraps

ROOT = os.environ["NETD_TEST_HABITS"]
NOTES = f"{ROOT}/.habits"
_listdir, _lstat, _open = os.listdir, os.lstat, io.open
_BAD_NAME = re.compile(r'(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*[<>:"|?*\\].*|.*[ .]', re.IGNORECASE)


def exists(path):
    with suppress(OSError):
        return bool(_lstat(path))
    return False


def as_stored(path):
    """Names ignore case, and keep the one that they were made with."""
    if not isinstance(path, str | os.PathLike) or not isinstance(given := os.fspath(path), str):
        return path
    whole = os.path.abspath(given)
    if not whole.startswith(f"{ROOT}/") or exists(whole):
        return path
    found = ROOT
    for name in whole.removeprefix(f"{ROOT}/").split("/"):
        if _BAD_NAME.fullmatch(name):
            raise OSError(errno.EINVAL, "The file name is incorrect", given)
        with suppress(OSError):
            name = next((each for each in _listdir(found) if each.casefold() == name.casefold()), name)
        found = f"{found}/{name}"
    return path if found == whole else found


def refuse_if_open(path):
    """A file that is open cannot be renamed, replaced or removed, and nor can the folders that it is in."""
    if not (whole := os.path.abspath(path)).startswith(f"{ROOT}/"):
        return
    for pid in _listdir(f"{NOTES}/pids"):
        held = []
        with suppress(OSError):
            for number in _listdir(f"/proc/{pid}/fd"):
                with suppress(OSError):
                    held.append(os.readlink(f"/proc/{pid}/fd/{number}"))
        if any(f"{each}/".startswith(f"{whole}/") for each in held):
            with _open(f"{NOTES}/refused", "a", encoding="utf-8") as refused:
                refused.write(f"{'own' if pid == str(os.getpid()) else 'other'} {whole}\n")
            error = PermissionError(errno.EACCES, "The file is being used by another process", os.fspath(path))
            error.winerror = 32
            raise error


def on_paths(function, count=1, *, moves=False):
    @wraps(function)
    def call(*arguments, **keywords):
        if any(value is not None for key, value in keywords.items() if key.endswith("dir_fd")):
            return function(*arguments, **keywords)
        paths = [as_stored(each) for each in arguments[:count]]
        if function.__name__ == "rename" and exists(paths[1]):
            raise FileExistsError(errno.EEXIST, "Cannot create a file when that file already exists", paths[1])
        for each in paths if moves else ():
            refuse_if_open(each)
        return function(*paths, *arguments[count:], **keywords)

    return call


def open_as_on_windows(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, *rest, **keywords):
    if "b" not in mode:
        encoding = "cp1252" if encoding in (None, "locale") else encoding
        if newline is None and "r" not in mode and not isinstance(file, int) and os.path.abspath(file).startswith(ROOT):
            newline = "\r\n"
    return _open(as_stored(file), mode, buffering, encoding, errors, newline, *rest, **keywords)


_open(f"{NOTES}/pids/{os.getpid()}", "w").close()
for name in ("stat", "lstat", "open", "mkdir", "listdir", "scandir", "chmod", "utime", "access"):
    setattr(os, name, on_paths(getattr(os, name)))
for name, count in {"rename": 2, "replace": 2, "unlink": 1, "remove": 1, "rmdir": 1}.items():
    setattr(os, name, on_paths(getattr(os, name), count, moves=True))
builtins.open = io.open = open_as_on_windows
sqlite3.connect = on_paths(sqlite3.connect)
if shutil := sys.modules.get("shutil"):
    shutil._use_fd_functions = False

for stream in filter(None, (sys.stdin, sys.stdout, sys.stderr)):
    stream.reconfigure(encoding="cp1252", errors=stream.errors)

if not os.environ.get("NETD_TEST_LIMITED"):  # those that it starts have whatever it has asked for since
    os.environ["NETD_TEST_LIMITED"] = "yes"
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

if not os.environ.get("NETD_TEST_FORKS"):
    sys.executable = f"{NOTES}/python"
    spawning = multiprocessing.get_context("spawn")
    multiprocessing.get_all_start_methods = lambda: ["spawn"]
    multiprocessing.get_context = lambda method=None: spawning
