"""A campaign as a Nomad job: a group for the keeper, and one for each node, each pinned to its host."""

import getpass
import sys
from collections.abc import Collection, Sequence
from typing import Any

from netd.core import limits
from netd.keeper.nomad.placement import Placement
from netd.node.placed import PASS_VARIABLE

Json = dict[str, Any]

KEEPER = "_keeper"  # no system's id has an underscore
_ADDRESS = "${attr.unique.network.ip-address}"
_SECOND = 10**9
_YEAR = 365 * 86_400 * _SECOND
# Only the 0 matters. Nomad checks the rest, and has no defaults for them in a group that is added to a running job.
_NO_DEPLOYMENTS = {
    "MaxParallel": 0,
    "HealthCheck": "manual",
    "MinHealthyTime": 0,
    "HealthyDeadline": _SECOND,
    "Stagger": 1,
}


def job(name: str, placement: Placement, options: Sequence[str]) -> Json:
    """`options` are for `netd up`. A node that need not run has a count of 0, which the keeper raises when it must."""
    world, systems = placement.campaign.world, list(placement.campaign.preps)
    online = [each for each in systems if not (world.listing(each).popup or world.listing(world.city(each)).popup)]
    awake = online if len(online) <= limits.AWAKE_NODES else []
    groups = [_keeper(placement, options), *(_node(name, each, placement, each in awake) for each in systems)]
    return {"ID": name, "Name": name, "Type": "service", "Datacenters": ["*"], "TaskGroups": groups}


def revise(running: Json, placement: Placement, wanted: Collection[str], *, stop_others: bool) -> bool:
    """Makes a job run the wanted nodes, and says if that changed it. What else the GM has edited in it is kept."""
    before = {group["Name"]: group for group in running["TaskGroups"]}
    groups = dict(before)
    for node in wanted:
        if node in groups and (groups[node]["Meta"] or {}).get("host") == placement.host(node):
            groups[node] = groups[node] | {"Count": 1}
        else:
            groups[node] = _node(running["ID"], node, placement, True)
    for name, group in before.items():
        if stop_others and name not in wanted and (group["Meta"] or {}).get("system"):
            groups[name] = group | {"Count": 0}
    running["TaskGroups"] = list(groups.values())
    return groups != before


def _keeper(placement: Placement, options: Sequence[str]) -> Json:
    words = _literal("-m", "netd", "-C", str(placement.folder), "up", "--quiet", "--nomad", *options)
    task = _task(placement, placement.home, [*words, "--address", _ADDRESS], memory_mb=512)
    task["Identity"] = {"Name": "default", "Env": True}  # with which it calls Nomad
    group = _group(KEEPER, placement.home, task)
    group["RestartPolicy"]["Mode"] = "delay"
    return group


def _node(job_name: str, node: str, placement: Placement, awake: bool) -> Json:
    host = placement.host(node)
    words = _literal("-m", "netd.node.placed", node, host, placement.state_on(host))
    task = _task(placement, host, [*words, _ADDRESS], memory_mb=128)
    # The keys stay out of the job: the keeper leaves them in one of Nomad's variables.
    template = f'{{{{ with nomadVar "nomad/jobs/{job_name}" }}}}{PASS_VARIABLE}={{{{ .pass }}}}{{{{ end }}}}'
    task["Templates"] = [
        {"EmbeddedTmpl": template, "DestPath": "secrets/env", "Envvars": True, "Perms": "0600", "Splay": 0}
    ]
    task["KillSignal"] = "SIGKILL"  # a node has stored all that it has acknowledged
    return _group(node, host, task) | {"Count": int(awake), "Meta": {"host": host, "system": node}}


def _task(placement: Placement, host: str, words: list[str], *, memory_mb: int) -> Json:
    settings = placement.settings(host)
    [python] = _literal(settings.python or sys.executable)
    return {
        "Name": "netd",
        "Driver": "raw_exec",
        "User": settings.user or getpass.getuser(),
        "Config": {"command": python, "args": ["-P", *words]},
        "Resources": {"CPU": 10, "MemoryMB": memory_mb},
        "LogConfig": {"MaxFiles": 2, "MaxFileSizeMB": 1},
    }


def _group(name: str, host: str, task: Json) -> Json:
    return {
        "Name": name,
        "Count": 1,
        "Constraints": [{"LTarget": "${node.unique.name}", "Operand": "=", "RTarget": host}],
        "RestartPolicy": {"Attempts": limits.RESTARTS, "Interval": 30 * _SECOND, "Delay": _SECOND // 4, "Mode": "fail"},
        # No other host has the store, so there is nowhere to move to, and a host that is cut off is waited for.
        "ReschedulePolicy": {"Attempts": 0, "Unlimited": False},
        "Disconnect": {"LostAfter": _YEAR, "Replace": False, "Reconcile": "keep_original"},
        "Update": _NO_DEPLOYMENTS,
        "EphemeralDisk": {"SizeMB": 10},
        "Tasks": [task],
    }


def _literal(*words: str) -> list[str]:
    for word in words:
        if "${" in word:
            raise ValueError(f"Nomad would take part of {word} for a variable. Choose a name with no '${{' in it.")
    return list(words)
