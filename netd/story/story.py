"""The story at one moment: its prep, its state, and the means to tell the GM and to give orders."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from netd.core.events import Events, Kind
from netd.core.prep import World
from netd.story.names import Names
from netd.story.plot import Plot
from netd.story.prep import FILTERS
from netd.story.state import Facts, Record, StoryState
from netwire.gm_lines import Line
from netwire.v1.internal_pb2 import Input
from netwire.v1.view_pb2 import Event

T = TypeVar("T")

GM = "The GM"
_CAUSE_CHARS = 200
_SYSTEM_FIELDS = {"file_copied": "source", "trace_ended": "fort"}  # these are logged away from the system concerned


class Cue(NamedTuple):
    """A happening that may set triggers off."""

    topics: list[str]
    facts: Facts
    cause: str
    data: Mapping[str, str] = {}


class Order(NamedTuple):
    """A line, with who gives it, as a sentence begins, and the facts of whatever made them."""

    line: Line
    by: str = GM
    facts: Facts = {}  # noqa: RUF012 (it is never changed)

    @property
    def is_gms(self) -> bool:
        return self.by == GM


class Story:
    def __init__(self, plot: Plot, state: StoryState, world: World) -> None:
        self.plot, self.state, self.world = plot, state, world
        self.names = Names(world, plot)
        self.turn, self.wall = 0, 0.0
        self.opened: list[str] = []  # the cities, owners and forts that downtime leaves open; if none, all are
        self.changed = False  # the state, since it was last stored
        self.outbox: list[Event | Order | Input] = []  # for the keeper to log and to carry out, in this order
        self.remarks: list[str] = []  # on a line that did nothing, or may not be what was meant
        self.cues: deque[Cue] = deque()
        self.stale_hands: set[str] = set()  # the runners whose job cards have changed
        self._known: dict[object, Any] = {}

    def touch(self) -> None:
        """Call it on changing the state. `tell` and `record` do."""
        self.changed = True
        self._known.clear()

    def keep_to(self, opened: Iterable[str]) -> None:
        if (listed := sorted(opened)) != self.opened:
            self.opened = listed
            self._known.clear()

    def recall(self, work_out: Callable[..., T], *about: Hashable) -> T:
        """Works out `work_out(story, *about)` once for each state. The result is shared: do not change it."""
        if (key := (work_out, about)) not in self._known:
            self._known[key] = work_out(self, *about)
        found: T = self._known[key]
        return found

    def tell(self, kind: Kind, text: str, about: Facts | None = None, *, loud: bool = False, **fields: object) -> None:
        """Logs an event for the GM alone. It is heard again, like any other, once a node has logged it."""
        where, whom = ((about or {}).get(fact, "") for fact in ("system", "runner"))
        self.outbox.append(
            Event(kind=kind.name, text=text, node=where, runner=whom, loud=loud, data=kind.write(fields))
        )
        self.touch()

    def drop(self, order: Order, reason: object) -> None:
        self.tell(Events.refused, f"{order.by}'s line '{order.line}' was dropped: {reason}", loud=True)

    def record(self, trigger: str) -> Record:
        """In order to change it."""
        self.touch()
        return self.state.records.setdefault(trigger, Record())

    def past(self, trigger: str) -> Record:
        """In order to read it."""
        return self.state.records.get(trigger) or Record()

    def runs(self, flow: str) -> bool:
        return self.state.flows.get(flow, not self.world.flows[flow].stopped)

    def date(self, turn: int) -> str:
        return str(self.world.date(turn))

    def facts(self, system: str = "", runner: str = "", **others: str) -> Facts:
        """With all that follows from the system and the runner."""
        found = {"system": system, "owner": self.names.owner_of(system), "runner": runner}
        if runner:
            found |= {"party": self.world.parties.get(runner, ""), "npc": str(runner not in self.world.party).lower()}
        return {name: value for name, value in (found | others).items() if value}

    def cue(self, event: Event) -> Cue:
        data = event.data
        system = data.get(_SYSTEM_FIELDS.get(event.kind, "")) or event.node
        runner = event.runner or data.get("quarry", "")
        given = {name: data[name] for name in FILTERS if name in data and name not in ("system", "runner")}
        facts = self.facts(system, runner if runner in self.world.names else "", **given)
        if "owner" not in facts and (flow := self.world.flows.get(facts.get("flow", ""))):  # a packet, on its way
            facts["owner"] = self.names.owner_of(flow.source)
        cause = " ".join(event.text[: _CAUSE_CHARS + 1].split())
        return Cue([event.kind], facts, cause if len(event.text) <= _CAUSE_CHARS else f"{cause}…", data)
