"""The audit: across all the stores of one cut, every runner, file, packet and letter must exist exactly once.

`story_audit` adds that nothing has fired or been paid twice.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from netd import rules as rule_sets
from netd.core.shapes import load
from netd.keeper import story_audit
from netd.keeper.store import GM, KeeperStore
from netd.node.store import NodeStore
from netd.story.state import StoryState
from netwire.v1.internal_pb2 import Ledger
from netwire.v1.view_pb2 import Event

_ENDINGS = ("packet_delivered", "packet_caught", "packet_destroyed", "packet_returned")
_JOURNEYS = ("packet_sent", *_ENDINGS, "letter_sent", "letter_ended")


@dataclass
class Audit:
    turn: int
    stores: int
    runners: int = 0
    files: int = 0
    packets: int = 0
    letters: int = 0  # on their way: mail, posts, news and moved files
    money: int = 0  # in those letters
    problems: list[str] = field(default_factory=list)


def audit(keeper: KeeperStore, nodes: Mapping[str, NodeStore]) -> Audit:
    """Changes nothing but that the nodes' stores obey any rewind they have missed."""
    ledger, settings = keeper.present()
    found = Audit(ledger.turn, 1 + len(nodes))
    runners: dict[str, list[str]] = defaultdict(list)
    packets: dict[str, list[str]] = defaultdict(list)
    letters: dict[str, list[tuple[str, int]]] = defaultdict(list)  # where each is, with its money
    world_version = keeper.world_version(ledger.world, only="?")
    purse, purses = rule_sets.find(world_version.rules).purse if world_version else "", {}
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
            if kind == "letter":
                letters[thing["id"]].append((node, thing["money"]))
                found.files += bool(thing["file"])
                continue
            if kind == "runner":
                runners[thing["id"]].append(node)
                if purse in thing["sheet"]:
                    purses[thing["id"]] = thing["sheet"][purse]
            holder, files = (thing["id"], thing["sheet"]["files"]) if kind == "runner" else (node, thing["files"])
            found.files += len(files)
            counts = Counter(file["id"] for file in files)
            found.problems += [
                f"{holder} holds the file {name} {count} times." for name, count in counts.items() if count > 1
            ]
    found.runners, found.packets, found.letters = len(runners), len(packets), len(letters)
    found.money = sum(money for copies in letters.values() for _, money in copies)
    logged, length = _logged(keeper, ledger)
    state = load(StoryState, keeper.story(ledger.story)) if ledger.story else StoryState()
    found.problems += [
        *_misplaced_runners(ledger, runners),
        *_misplaced_packets(logged, packets),
        *_misplaced_letters(logged, letters),
        *story_audit.repeats(logged, state),
        *(story_audit.mismatches(logged, state) if length == keeper.cursor(GM) else ()),
        *story_audit.unaccounted_money(logged, purses),
    ]
    return found


def _logged(keeper: KeeperStore, ledger: Ledger) -> tuple[list[Event], int]:
    """The events that are audited, with those that wait to be logged; and how many of any kind the log still has."""
    kinds, events, length = {*_JOURNEYS, *story_audit.KINDS}, [], 0
    for _, event in keeper.backwards(GM):
        length += 1
        if event.kind in kinds:
            events.append(event)
    beats = (*ledger.open, *ledger.parked, *(each.beat for each in ledger.asking))
    waiting = (*(given for beat in beats for given in beat.inputs), *ledger.inputs)
    return [*reversed(events), *(each.note for each in waiting if each.note.kind in kinds)], length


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
        yield from _packets(site["packets"])
        mails += site["mail"]
    for mail in mails:
        yield from (("runner", each["runner"]) for each in mail["arrivals"])
        yield from _packets(mail["packets"])
        yield from (("letter", each) for each in mail.get("letters", ()))


def _packets(packets: list[Any]) -> Iterator[tuple[str, Any]]:
    for packet in packets:
        yield "packet", packet
        if packet.get("letter"):
            yield "letter", packet["letter"]


def _misplaced_runners(ledger: Ledger, places: Mapping[str, list[str]]) -> Iterator[str]:
    for name in sorted({*places, *ledger.runners}):
        expected = [ledger.runners[name].at] if name in ledger.runners else []
        if (actual := places.get(name, [])) != expected:
            yield f"The runner {name} should be in {_listed(expected)}, and is in {_listed(actual)}."


def _misplaced_packets(logged: list[Event], places: Mapping[str, list[str]]) -> Iterator[str]:
    sent: set[str] = set()
    ended: Counter[str] = Counter()
    for event in logged:
        if event.kind == "packet_sent":
            sent.add(event.data["packet"])
        elif event.kind in _ENDINGS:
            ended[event.data["packet"]] += 1
    for name in sorted({*sent, *ended, *places}):
        if len(where := places.get(name, [])) + ended[name] != 1:
            yield f"The packet {name} has ended {ended[name]} times, and is in {_listed(where)}."


def _misplaced_letters(logged: list[Event], places: Mapping[str, list[tuple[str, int]]]) -> Iterator[str]:
    sent: dict[str, int] = {}
    ended: dict[str, list[int]] = defaultdict(list)
    for event in logged:
        if event.kind == "letter_sent":
            sent[event.data["letter"]] = int(event.data["amount"])
        elif event.kind == "letter_ended":
            ended[event.data["letter"]].append(int(event.data["amount"]))
    for name in sorted({*sent, *ended, *places}):
        where = places.get(name, [])
        if len(where) + len(ended[name]) != 1:
            yield f"The letter {name} has ended {len(ended[name])} times, and is in {_listed([at for at, _ in where])}."
        money = sum(ended[name]) + sum(amount for _, amount in where)
        if money != sent.get(name, money):
            yield f"The letter {name} was sent with {sent[name]:,}, and {money:,} is accounted for."


def _listed(nodes: list[str]) -> str:
    return " and ".join(nodes) or "no store"
