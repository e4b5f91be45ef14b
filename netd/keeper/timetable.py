"""The schedules of pop-ups, links and flows. A time is a turn, or for a schedule with a zone, a Unix time."""

from collections.abc import Iterable, Iterator
from dataclasses import field
from datetime import datetime
from typing import Literal, NamedTuple

from netd.core import limits, schedules
from netd.core.graph import link_id
from netd.core.prep import World
from netd.core.shapes import shape
from netd.core.times import show_duration
from netd.core.timing import Schedule, Window

Kind = Literal["popup", "link", "flow"]


class Now(NamedTuple):
    turn: int
    wall: float

    def on(self, wall_clock: bool) -> int:
        return int(self.wall) if wall_clock else self.turn


@shape
class Timer:
    kind: Kind
    target: str
    schedule: Window | Schedule
    next: int | None = None
    by_hand: bool = False  # added in play, and so not in the prep

    @property
    def id(self) -> str:
        """For scripts to go by. People are shown `schedules.in_words`."""
        schedule = self.schedule
        when = f"on '{schedule.cron}'" if schedule.cron else f"at {schedule.at}"
        zone = f" ({schedule.zone}, wall clock)" * self.wall_clock
        lasts = f" for {show_duration(self.lasts)}" * isinstance(schedule, Window)
        return f"{self.kind} {self.target} {when}{zone}{lasts}"

    @property
    def wall_clock(self) -> bool:
        return bool(self.schedule.zone)

    @property
    def lasts(self) -> int:
        return self.schedule.lasts if isinstance(self.schedule, Window) else 0

    def date(self, world: World, time: int) -> datetime:
        return schedules.date_of(self.schedule, world, time)

    def seek(self, world: World, after: int) -> None:
        """Makes the first firing after that time the next one."""
        self.next = schedules.first_after(self.schedule, world, after)


@shape
class Opening:
    target: str  # a system or a link
    until: int | None
    wall_clock: bool = False


@shape
class Timetable:
    timers: list[Timer] = field(default_factory=list)
    openings: list[Opening] = field(default_factory=list)
    shut: list[str] = field(default_factory=list)  # ordinary systems that the GM has taken offline

    def adopt(self, world: World, now: Now) -> None:
        """Takes on a world's schedules. One that it already has keeps its place, and so never fires twice."""
        known = {timer.id: timer for timer in self.timers}
        self.timers = [each for each in self.timers if each.by_hand and each.target not in world.gone]
        for timer in _prepared(world):
            if timer.id in known:
                self.timers += [] if known[timer.id].by_hand else [known[timer.id]]
            else:
                self.add(timer, world, now)

    def add(self, timer: Timer, world: World, now: Now) -> None:
        timer.seek(world, now.on(timer.wall_clock) - timer.lasts)  # a window that is under way counts
        self.timers.append(timer)

    def close(self, target: str) -> None:
        self.openings = [each for each in self.openings if each.target != target]

    def popups(self, world: World) -> set[str]:
        prepared = {name for name, listing in world.unusual().items() if listing.popup}
        return prepared | {each.target for each in self.timers if each.kind == "popup"} | set(self.shut)

    def offline(self, world: World, written_off: Iterable[str] = ()) -> list[str]:
        out = self.popups(world) - {each.target for each in self.openings} | {*world.gone, *written_off}
        return sorted(out | {fort for city in out for fort in world.forts.ids_in(city)})

    def closed_links(self) -> set[str]:
        return {each.target for each in self.timers if each.kind == "link"} - {each.target for each in self.openings}

    def next_time(self, wall_clock: bool, *, closings_only: bool = False) -> int | None:
        times = [each.until for each in self.openings if each.wall_clock == wall_clock]
        if not closings_only:
            times += [each.next for each in self.timers if each.wall_clock == wall_clock]
        return min((time for time in times if time is not None), default=None)

    def run(self, world: World, now: Now, *, closings_only: bool = False) -> tuple[list[Timer], list[Timer]]:
        """Opens and closes windows. Gives the flows that are to be sent, and the timers that missed their time.

        A window that was due to open is opened for whatever is left of it.
        """
        flows, missed = [], []
        for timer in () if closings_only else self.timers:
            time = now.on(timer.wall_clock)
            grace = timer.lasts or (limits.LATE_FLOW_S if timer.wall_clock else 1)
            if timer.next is not None and timer.next + grace <= time:
                missed.append(timer)
                timer.seek(world, time - grace)
            while timer.next is not None and timer.next <= time:
                if timer.kind != "flow":
                    self._extend(timer.target, timer.next + timer.lasts, timer.wall_clock)
                elif timer not in flows:
                    flows.append(timer)
                timer.seek(world, timer.next)
        self.openings = [each for each in self.openings if each.until is None or each.until > now.on(each.wall_clock)]
        return flows, missed

    def _extend(self, target: str, until: int, wall_clock: bool) -> None:
        for opening in self.openings:
            if (opening.target, opening.wall_clock) == (target, wall_clock) and opening.until is not None:
                opening.until = max(opening.until, until)
                return
        self.openings.append(Opening(target=target, until=until, wall_clock=wall_clock))


def _prepared(world: World) -> Iterator[Timer]:
    gone = set(world.gone)
    for name, listing in world.unusual().items():
        if name not in gone:
            yield from (Timer(kind="popup", target=name, schedule=each) for each in listing.windows)
    for link in world.links:
        yield from (Timer(kind="link", target=link_id(*link.between), schedule=each) for each in link.windows)
    for name, flow in world.flows.items():
        yield Timer(kind="flow", target=name, schedule=flow.schedule)
