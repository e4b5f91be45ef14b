"""The audit: across all the stores of one cut, every runner, file and packet must exist exactly once.

Nor may any firing of a trigger have happened twice.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from netd.keeper.store import GM, KeeperStore
from netd.node.store import NodeStore
from netwire.v1.internal_pb2 import Ledger

_ENDINGS = ("packet_delivered", "packet_caught", "packet_destroyed", "packet_returned")


@dataclass
class Audit:
    turn: int
    stores: int
    runners: int = 0
    files: int = 0
    packets: int = 0
    problems: list[str] = field(default_factory=list)


def audit(keeper: KeeperStore, nodes: Mapping[str, NodeStore]) -> Audit:
    """Changes nothing but that the nodes' stores obey any rewind they have missed."""
    ledger, settings = keeper.present()
    found = Audit(ledger.turn, 1 + len(nodes))
    runners: dict[str, list[str]] = defaultdict(list)
    packets: dict[str, list[str]] = defaultdict(list)
    for node in keeper.nodes_in_play(ledger):
        if node not in nodes and keeper.last_step(node):
            found.problems.append(f"The store of {node} is missing.")
            continue
        store = nodes.get(node) or NodeStore(None)  # one that was lost before its first beat never made a store
        store.obey(settings.rewinds)
        if store.last_beat < keeper.last_step(node):
            found.problems.append(f"The store of {node} is older than the campaign.")
        for kind, thing in _contents(node, keeper, store, ledger):
            if kind == "packet":
                packets[thing["id"]].append(node)
                continue
            if kind == "runner":
                runners[thing["id"]].append(node)
            holder, files = (thing["id"], thing["sheet"]["files"]) if kind == "runner" else (node, thing["files"])
            found.files += len(files)
            counts = Counter(file["id"] for file in files)
            found.problems += [
                f"{holder} holds the file {name} {count} times." for name, count in counts.items() if count > 1
            ]
    found.runners, found.packets = len(runners), len(packets)
    found.problems += [*_misplaced_runners(ledger, runners), *_misplaced_packets(keeper, packets)]
    found.problems += _repeated_firings(keeper, ledger)
    return found


def _contents(node: str, keeper: KeeperStore, store: NodeStore, ledger: Ledger) -> Iterator[tuple[str, Any]]:
    """What the node held after the last beat that the keeper closed, with the mail that it had yet to read."""
    stepped, closed = keeper.last_step(node), ledger.beat - bool(ledger.open)
    unfinished = {(beat.number, beat.node) for beat in ledger.parked}  # whose mail the keeper has not counted
    batches = {(each.beat, each.sender): each.mail for each in keeper.held(node)} | store.filed_since(stepped)
    mails = [
        mail
        for key, batch in batches.items()
        if key[0] <= closed and key not in unfinished
        for mail in json.loads(batch)
    ]
    if stored := store.site(stepped):
        site = json.loads(stored)
        yield "system", site["system"]
        yield from (("runner", each) for each in site["runners"].values())
        yield from (("packet", each) for each in site["packets"])
        mails += site["mail"]
    for mail in mails:
        yield from (("runner", each["runner"]) for each in mail["arrivals"])
        yield from (("packet", each) for each in mail["packets"])


def _misplaced_runners(ledger: Ledger, places: Mapping[str, list[str]]) -> Iterator[str]:
    for name in sorted({*places, *ledger.runners}):
        expected = [ledger.runners[name].at] if name in ledger.runners else []
        if (actual := places.get(name, [])) != expected:
            yield f"The runner {name} should be in {_listed(expected)}, and is in {_listed(actual)}."


def _misplaced_packets(keeper: KeeperStore, places: Mapping[str, list[str]]) -> Iterator[str]:
    sent: set[str] = set()
    ended: Counter[str] = Counter()
    for _, event in keeper.backwards(GM):
        if event.kind == "packet_sent":
            sent.add(event.data["packet"])
        elif event.kind in _ENDINGS:
            ended[event.data["packet"]] += 1
    for name in sorted({*sent, *ended, *places}):
        if len(where := places.get(name, [])) + ended[name] != 1:
            yield f"The packet {name} has ended {ended[name]} times, and is in {_listed(where)}."


def _repeated_firings(keeper: KeeperStore, ledger: Ledger) -> Iterator[str]:
    pending = json.loads(keeper.story(ledger.story))["pending"] if ledger.story else []
    seen = {f"{each['trigger']}.{each['number']}" for each in pending}
    for _, event in keeper.backwards(GM):
        if event.kind == "trigger_fired":
            if (firing := event.data["firing"]) in seen:
                yield f"The trigger {firing} has fired, and has fired again or is still pending."
            seen.add(firing)


def _listed(nodes: list[str]) -> str:
    return " and ".join(nodes) or "no store"
