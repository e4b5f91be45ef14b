"""The command line: one small module for each command. Each imports what is slow to load only when it is run."""

import gc

from netd.node import GC_THRESHOLD

# Each command is the function, or the typer.Typer, of that name in its module.
COMMANDS = {
    "init": "init",
    "check": "check",
    "up": "up",
    "down": "down",
    "demo": "demo",
    "play": "play",
    "bot": "bot",
    "odds": "odds",
    "playtest": "playtest",
    "status": "status",
    "doctor": "doctor",
    "log": "log",
    "clock": "clock",
    "popup": "popup",
    "link": "link",
    "inspect": "gm",
    "gm": "gm",
    "answer": "gm",
    "reset": "gm",
    "story": "story",
    "trigger": "story",
    "jobs": "story",
    "history": "history",
    "undo": "history",
    "redo": "history",
    "rewind": "history",
    "apply": "apply",
    "edit": "edit",
    "rename": "revising",
    "remove": "revising",
    "schedule": "schedule",
    "outline": "outline",
    "import": "importing",
    "pack": "pack",
    "adventures": "adventures",
    "export": "export",
    "schema": "schema",
    "generate": "generate",
    "invite": "seats",
    "revoke": "seats",
    "seats": "seats",
    "requests": "joining",
    "join": "joining",
    "recap": "recap",
    "digest": "digest",
    "goodnight": "digest",
    "notify": "notify",
    "backup": "backup",
    "restore": "backup",
    "audit": "audit",
    "simulate": "simulate",
    "bench": "bench",
    "programs": "programs",
    "design": "design",
    "deploy": "deploy",
}


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    # Every node process imports this module, so it must not bring typer with it.
    from netd.cli.app import run

    try:
        run(COMMANDS)
    finally:
        gc.freeze()  # or a quick command would spend a tenth of its time collecting garbage as it exits
