"""The last run, with everyone who was in it, found in the feeds and written up as Markdown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from netd.core import privacy
from netd.core.names import listed
from netd.core.times import show_duration
from netd.keeper.game_state import GameState
from netd.keeper.markdown import escape
from netd.keeper.store import GM
from netwire.v1.view_pb2 import Event

_HIGHLIGHTS = {"file_copied": "Taken", "remote": "Worked", "wounded": "Harm", "died": "Harm", "trace_ended": "Traces"}
_TOO_SMALL = ("refused", "plan", "packet_hop", "packet_acknowledged", "whisper")


class Run(NamedTuple):
    runner: str
    first_beat: int
    last_beat: int
    read: list[tuple[int, Event]]  # by the runner, each with its beat

    @property
    def events(self) -> list[Event]:
        return [event for _, event in self.read]


def last_run(game: GameState, runners: Iterable[str]) -> Run | None:
    """The latest run of any of these runners, finished or not."""
    latest = (next(_runs(game, each), None) for each in runners)
    return max(filter(None, latest), key=lambda run: run.first_beat, default=None)


def _runs(game: GameState, runner: str) -> Iterator[Run]:
    """The latest first."""
    last_beat, read = game.ledger.beat, []
    for beat, event in game.store.backwards(runner):
        read.append((beat, event))
        if event.runner == runner and event.kind == "jacked_out":
            last_beat = beat
        if event.runner == runner and event.kind == "jacked_in":
            yield Run(runner, beat, last_beat, [each for each in reversed(read) if each[0] <= last_beat])
            last_beat, read = beat, []


def with_company(game: GameState, last: Run) -> list[Run]:
    """A party's last run, and its runs before that, back to when none of them was in the Net. The earliest first."""
    earlier = {name: _runs(game, name) for name in game.world.companions(last.runner) or [last.runner]}
    coming = {name: run for name, runs in earlier.items() if (run := next(runs, None))}
    found, first_beat = [], last.first_beat
    while run := next((each for each in coming.values() if each.last_beat >= first_beat), None):
        found.append(coming.pop(run.runner))
        first_beat = min(first_beat, run.first_beat)
        if before := next(earlier[run.runner], None):
            coming[run.runner] = before
    return sorted(found, key=lambda run: run.first_beat)


def _as_the_party_saw(runs: Sequence[Run]) -> list[Event]:
    """What several of them read is told once."""
    found: dict[tuple[int, bytes, int], Event] = {}
    for run in runs:
        repeats: Counter[tuple[int, bytes]] = Counter()
        for beat, event in run.read:
            repeats[key := (beat, event.SerializeToString(deterministic=True))] += 1
            found.setdefault((*key, repeats[key]), event)
    return [found[key] for key in sorted(found, key=lambda key: key[0]) if privacy.is_for_the_table(found[key])]


def _as_the_gm_saw(game: GameState, runs: Sequence[Run], ended: int) -> list[Event]:
    """After the end it has only what still concerns those runners, such as a trace that was still walking."""
    runners, last_beat = {run.runner for run in runs}, max(run.last_beat for run in runs)
    until = ended + game.world.settings.line_memory

    def belongs(beat: int, event: Event) -> bool:
        is_about_them = not runners.isdisjoint((event.runner, event.data.get("quarry")))
        return not event.echo and (beat <= last_beat or (is_about_them and event.turn <= until))

    recent = takewhile(lambda each: each[0] >= runs[0].first_beat, game.store.backwards(GM))
    return [event for beat, event in recent if belongs(beat, event)][::-1]


def _route(game: GameState, run: Run, *, named: bool) -> str:
    hops = (each.node for each in run.events if each.kind in ("jacked_in", "hop") and each.runner == run.runner)
    label = f"{escape(game.ledger.runners[run.runner].name)}'s route" if named else "Route"
    return f"**{label}:** {' → '.join(escape(game.world.listing(each).name) for each in hops if each)}"


def markdown(game: GameState, runs: Sequence[Run], *, for_gm: bool) -> str:
    """`runs` has the earliest first."""
    world, names = game.world, {run.runner: escape(game.ledger.runners[run.runner].name) for run in runs}
    began, ended = runs[0].events[0].turn, max(run.events[-1].turn for run in runs)
    events = _as_the_gm_saw(game, runs, ended) if for_gm else _as_the_party_saw(runs)
    lines = [f"# {listed(names.values())}'s run", "", f"{world.date(began)}, for {show_duration(ended - began)}."]
    for run in runs:
        lines += ["", _route(game, run, named=len(names) > 1)]
    deeds = [each for each in events if each.data.get("retaken") != "true"]  # a remote that the fort has taken back
    for title in dict.fromkeys(_HIGHLIGHTS.values()):
        if found := [f"- {escape(each.text)}" for each in deeds if _HIGHLIGHTS.get(each.kind) == title]:
            lines += ["", f"## {title}", "", *found]
    lines += ["", "## Turn by turn", ""]
    told = (each for each in events if each.kind not in _TOO_SMALL and (for_gm or each.kind != "roll"))
    for turn, group in groupby(told, lambda each: each.turn):
        lines.append(f"- **{world.date(turn):%H:%M:%S}** {' · '.join(escape(each.text) for each in group)}")
    return "\n".join(lines) + "\n"
