"""The keeper's account of the game: the inputs that wait, the beat that is open, and the past.

How a turn goes:

1. Orders and the GM's changes come in through `give`, and wait in the ledger.
2. `pacing.go_on` decides when time may pass, and to which turn. `beats.open_beat` then deals the waiting inputs to
   the nodes that they concern. Those nodes, and any that have asked for this turn, make up the beat.
3. The clock commits, and has each of those nodes step. A node stores its new state, sends its mail, and reports.
4. `beats.close_beat` takes the reports. It files their events for each reader, notes where the runners are and when
   each node is next due, lets the story hear the events, and keeps the ledger in the history, so that a rewind can
   come back to it.
5. Whatever takes no time is played in further beats of the same turn, which are opened likewise: free orders, the GM's
   inputs, and mail that crosses no link. When it opens none, the turn is over.

While the GM lets time pass, a beat may have a lease (see `leases`), and closing it then opens the next. A node that
reports a question has its beat set aside (see `questions`).

The ledger is the part that a rewind takes back. The settings (the pace, the seats and the keys) stay as they are.
Nothing here waits, and nothing is durable before `commit`.
"""

import secrets
from collections.abc import Callable

from netd.core import closures, limits
from netd.core.events import Events, Kind
from netd.core.prep import World
from netd.core.shapes import dump, load
from netd.keeper import world_versions
from netd.keeper.store import KeeperStore
from netd.keeper.timetable import Now, Timetable
from netd.story import errands
from netd.story import step as story_step
from netd.story.plot import read_plot
from netd.story.state import Sending, StoryState
from netd.story.story import Story
from netwire.v1.gm_pb2 import Downtime, RunnerStatus
from netwire.v1.internal_pb2 import Due, Input, Ledger, Moment, WorldVersion
from netwire.v1.view_pb2 import Event
from netwire.wire import Refused

_FIRST_DOWNTIME = Downtime(rate=1, away_s=300)


def is_timed(given: Input) -> bool:
    """Whether it is an order that waits for the next turn."""
    return given.HasField("order") and not given.order.free


class GameState:
    def __init__(self, store: KeeperStore, wall: Callable[[], float], first: WorldVersion | None) -> None:
        """A new store needs the `first` world version."""
        self.store = store
        self.wall = wall
        self.ledger, self.settings = store.present()
        self.dirty = False
        self._stored_settings = self.settings.SerializeToString()
        if not self.settings.tempo.HasField("downtime"):
            self.settings.tempo.downtime.CopyFrom(_FIRST_DOWNTIME)
        self._closures: tuple[object, list[str]] = None, []
        if self.ledger.world:
            self.enter(self.ledger)
            return
        self.pins: list[int] = []
        self.take_stock()
        assert first
        self.settings.tempo.pace, self.settings.tempo.turn_s = "table", 1
        self.settings.node_key = secrets.token_urlsafe(24)
        self.world_version, self.timetable = WorldVersion(), Timetable()
        self.adopt(first)

    def take_stock(self) -> None:
        """Works out what is asked at every order, so that an order costs the same however many runners there are."""
        ledger = self.ledger
        beats = [*ledger.open, *(each.beat for each in ledger.asking if each.holds_turn)]
        inputs = [*ledger.inputs, *(given for beat in beats for given in beat.inputs)]
        self.ordered = {given.runner for given in inputs if given.HasField("order")}  # and no beat has finished with it
        ready = (each for each in ledger.runners.values() if each.due and each.jacked_in)
        self.ready = {each.id: each for each in sorted(ready, key=lambda each: each.id)}  # for an order, in the Net
        traffic = (each for sent in ledger.traffic.values() for each in sent.traffic) if ledger.runners else ()
        self._traced = {each.quarry for each in traffic if each.kind == "trace"}
        self.turn_is_asking = any(each.holds_turn for each in ledger.asking)
        self.only_orders_wait = False  # in the inputs, and those for the next turn

    def enter(self, ledger: Ledger) -> None:
        """Makes a ledger from the store the present one."""
        self.ledger, self.pins = ledger, self.store.pins(self.settings.horizon)
        self.take_stock()
        world_version = self.store.world_version(self.ledger.world)
        assert world_version
        self.world_version, self.atlas = world_version, world_versions.atlas_of(world_version)
        self.timetable = load(Timetable, self.ledger.timetable)
        self._outages_stale = True
        state = load(StoryState, self.store.story(ledger.story)) if ledger.story else StoryState()
        self.story = Story(read_plot(world_version.story), state, self.world)

    @property
    def world(self) -> World:
        return self.atlas.world

    @property
    def now(self) -> Now:
        return Now(self.ledger.turn, self.wall())

    @property
    def era(self) -> int:
        return len(self.settings.rewinds)

    @property
    def rivals(self) -> dict[str, Sending]:
        """The NPCs who are out on errands, each with theirs."""
        return self.story.recall(errands.under_way)

    @property
    def is_skipping(self) -> bool:
        """Whether a jump is under way, and has no errand to play. While it has, the whole Net is played with it."""
        has_errand = self.story.state.errands and self.ledger.jump_beats > -limits.JUMP_STORY_STOPS
        return self.ledger.jump_to > self.ledger.turn and not has_errand

    def exposed(self, runner: RunnerStatus) -> str:
        """Why time cannot pass without a runner, or nothing if they are safe."""
        return runner.exposed or ("being traced" if runner.id in self._traced and runner.jacked_in else "")

    def calendar_turn(self) -> int:
        """The turn that the wall clock has reached, at the downtime pace."""
        settings = self.settings
        return settings.calendar_turn + int((self.wall() - settings.calendar_wall) * settings.tempo.downtime.rate)

    def set_calendar(self, turn: int | None = None) -> None:
        """Has the calendar follow the wall clock from now, and from this turn or a later one."""
        self.settings.calendar_wall, self.settings.calendar_turn = self.wall(), turn or self.ledger.turn

    def moment(self) -> Moment:
        ledger, settings, tempo = self.ledger, self.settings, self.settings.tempo
        if ledger.open and ledger.open[0].moment.turn == ledger.turn:
            return ledger.open[0].moment
        moment = Moment(
            turn=ledger.turn,
            world=ledger.world,
            rewinds=settings.rewinds,
            offline=ledger.offline,
            down=ledger.down,
            real_dice=sorted({seat.runner for seat in settings.seats.values() if seat.real_dice}),
            ask_lethal=tempo.ask_lethal,
            salt=settings.salt,
            away=sorted(ledger.away),
            rivals=self.rivals,
        )
        if self._is_downtime:  # there is no GM to ask
            moment.ask_lethal, moment.spare = False, not tempo.downtime.lethal
            moment.open.extend(tempo.downtime.open)
            moment.passable.extend(self._passable() if moment.open else ())
        return moment

    @property
    def _is_downtime(self) -> bool:
        return "downtime" in (self.settings.tempo.pace, self.settings.tempo.resumes)

    def _passable(self) -> list[str]:
        opened, homes = (
            [*self.settings.tempo.downtime.open],
            sorted({each.home for each in self.ledger.runners.values()}),
        )
        if self._closures[0] != (self.atlas, opened, homes):
            self._closures = (self.atlas, opened, homes), closures.passable(self.atlas, opened, homes)
        return self._closures[1]

    def commit(self) -> None:
        """Call it before telling anyone anything."""
        if self.dirty:
            settings = self.settings.SerializeToString()
            self.store.commit(self.ledger, self.settings if settings != self._stored_settings else None)
            self.dirty, self._stored_settings = False, settings

    # Requests, which may come more than once.

    def is_new(self, seat: str, request: str) -> bool:
        """Raises Refused for one that was refused before."""
        if self.store.first_time(seat, request):
            return True
        if refusal := self.store.refusal(seat, request):
            raise Refused(refusal)
        return False

    def refuse(self, seat: str, request: str, refusal: str) -> None:
        """Makes a refusal last, or a late copy of the request could be carried out once the game has moved on."""
        if request:
            self.store.remember(seat, request, refusal)
            self.dirty = True
            self.commit()

    # Inputs.

    def give(self, given: Input) -> None:
        if is_timed(given):
            self.withdraw_order(given.runner)
        self.ledger.inputs.append(given)
        self.only_orders_wait &= is_timed(given)
        if given.HasField("order"):
            self.ordered.add(given.runner)
        self.dirty = True

    def withdraw_order(self, runner: str) -> None:
        """Drops the order that they have given for the next turn, if there is one."""
        if runner in self.ordered:
            self.drop(lambda each: each.runner == runner and is_timed(each))

    def forget_undone(self) -> None:
        """Play has gone on, so there can be no redo."""
        if self.settings.undone:
            del self.settings.undone[:]
            self.store.clear_shelf()

    def note(self, node: str, kind: Kind, text: str) -> None:
        """Puts a line in the GM's log."""
        self.give(Input(node=node, note=Event(kind=kind.name, text=text)))

    def drop(self, unwanted: Callable[[Input], bool]) -> None:
        inputs = self.ledger.inputs
        for index in reversed(range(len(inputs))):
            if unwanted(inputs[index]):
                del inputs[index]

    def adopt(self, world_version: WorldVersion) -> None:
        """Makes this the world version in play."""
        old, self.world_version, self.atlas = self.world_version, world_version, world_versions.atlas_of(world_version)
        self.ledger.world = self.store.add_world_version(world_version)
        self.timetable.adopt(self.world, self.now)
        self.story = Story(read_plot(world_version.story), self.story.state if old.rules else StoryState(), self.world)
        story_step.adopt(self.story_now())
        self.keep_story()
        if not old.rules:  # the Net starts with what is open already open
            self.timetable.run(self.world, self.now)
            self.ledger.down.extend(sorted(self.timetable.closed_links()))
            self.note(next(iter(self.world.ldls)), Events.net_started, f"{self.world.name} begins.")
        self.ledger.offline.extend(name for name in self.timetable.offline(self.world) if name not in old.preps)
        for given in world_versions.inputs(old, world_version):
            self.give(given)
        self.rescheduled()

    # The story.

    def story_now(self) -> Story:
        """The story, told what time it is and what is open."""
        self.story.turn, self.story.wall = self.now
        self.story.keep_to(self.settings.tempo.downtime.open if self._is_downtime else ())
        return self.story

    def keep_story(self) -> None:
        """Call it after running the story's step."""
        if self.story.changed:
            self.ledger.story = self.store.add_story(dump(StoryState, self.story.state))
            self.story.changed, self.dirty = False, True

    # Schedules and outages.

    def next_time(self, wall_clock: bool, *, closings_only: bool = False) -> int | None:
        """Of the timetable or the story."""
        times = (
            self.timetable.next_time(wall_clock, closings_only=closings_only),
            story_step.next_time(self.story, wall_clock),
        )
        return min((time for time in times if time is not None), default=None)

    def rescheduled(self) -> None:
        """Call it after changing the timetable, or the links that are cut."""
        self.ledger.timetable = dump(Timetable, self.timetable)
        self.dirty = self._outages_stale = True

    def run_timetable(self) -> None:
        """Fires what is due. Call it between beats."""
        now, jumping = self.now, self.is_skipping
        times = ((self.timetable.next_time(each, closings_only=jumping), now.on(each)) for each in (False, True))
        if any(time is not None and time <= present for time, present in times):
            flows, missed = self.timetable.run(self.world, now, closings_only=jumping)
            for timer in (each for each in flows if self.story.runs(each.target)):
                self.give(Input(node=self.world.flows[timer.target].source, flow=timer.target))
            for timer in missed:
                if timer.kind != "flow" and (timer.wall_clock or timer.schedule.at):
                    text = f"A window of {timer.target} went by unplayed, and is skipped."
                    self.note(timer.target.split()[0], Events.window_missed, text)
            self.rescheduled()
        if self._outages_stale:
            self._outages_stale = False
            self._announce_outages()

    def _announce_outages(self) -> None:
        ledger = self.ledger
        offline = self.timetable.offline(self.world, ledger.written_off)
        down = sorted({*ledger.cut, *self.timetable.closed_links()})
        systems, links = set(offline) ^ set(ledger.offline), set(down) ^ set(ledger.down)
        for name in sorted(systems):
            self.give(Input(node=name, online=name not in offline))
        for link in sorted(links):
            ends = " and ".join(self.world.listing(each).name for each in link.split())
            kind, verb = (Events.link_down, "goes down") if link in down else (Events.link_up, "comes up")
            self.note(link.split()[0], kind, f"The link between {ends} {verb}.")
        ledger.offline[:], ledger.down[:] = offline, down
        if systems or links:
            self.wake_watchers()

    def wake_watchers(self) -> None:
        """Has every node that holds a line's end or a waiting packet look at the graph again."""
        for node in self.ledger.watchers:
            self.make_due(node, Due(turn=self.ledger.turn))

    def make_due(self, node: str, due: Due) -> None:
        known = self.ledger.due
        urgent = due.urgent or (node in known and known[node].urgent)
        known[node].turn = min(due.turn, known[node].turn) if node in known else due.turn
        known[node].urgent = urgent

    # What the beats and the pacing ask.

    def is_asking(self, runner: str) -> bool:
        return any(each.question.runner == runner for each in self.ledger.asking)

    def due(self) -> list[tuple[str, Due]]:
        return [(node, due) for node, due in self.ledger.due.items() if node not in self.ledger.written_off]
