"""The command line: one small module for each command. Each imports what is slow to load only when it is run."""

import gc

from netd.node import GC_THRESHOLD

# Each command is the function, or the typer.Typer, of that name in its module. `--help` lists them in these groups.
GROUPS = {
    "Starting and stopping": {
        "up": "up",
        "down": "down",
        "doctor": "doctor",
        "init": "init",
        "adventures": "adventures",
        "demo": "demo",
    },
    "Players and seats": {
        "invite": "seats",
        "seats": "seats",
        "revoke": "seats",
        "requests": "joining",
        "join": "joining",
        "play": "play",
    },
    "Running a game": {
        "status": "status",
        "clock": "clock",
        "popup": "popup",
        "link": "link",
        "gm": "gm",
        "inspect": "gm",
        "answer": "gm",
        "reset": "gm",
        "history": "history",
        "undo": "history",
        "redo": "history",
        "rewind": "history",
    },
    "The story": {
        "story": "story",
        "jobs": "story",
        "trigger": "story",
        "bot": "bot",
    },
    "Between games": {
        "goodnight": "digest",
        "digest": "digest",
        "recap": "recap",
        "log": "log",
        "notify": "notify",
        "backup": "backup",
        "restore": "backup",
    },
    "Preparing": {
        "check": "check",
        "apply": "apply",
        "edit": "edit",
        "rename": "revising",
        "remove": "revising",
        "generate": "generate",
        "schedule": "schedule",
        "outline": "outline",
        "odds": "odds",
        "playtest": "playtest",
        "programs": "programs",
        "design": "design",
    },
    "Sharing prep": {
        "import": "importing",
        "pack": "pack",
        "export": "export",
        "schema": "schema",
    },
    "Hosting and testing netd": {
        "deploy": "deploy",
        "audit": "audit",
        "simulate": "simulate",
        "bench": "bench",
    },
}
COMMANDS = {name: module for group in GROUPS.values() for name, module in group.items()}


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    # Every node process imports this module, so it must not bring typer with it.
    from netd.cli.app import run

    try:
        run(COMMANDS)
    finally:
        gc.freeze()  # or a quick command would spend a tenth of its time collecting garbage as it exits
