"""A runner's last run, found in the feeds and written up as Markdown."""

import re
from collections.abc import Iterable
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from netd.core.times import show_duration
from netd.keeper.game_state import GameState
from netd.keeper.store import GM
from netwire.v1.view_pb2 import Event

_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&!]")
_HIGHLIGHTS = {"file_copied": "Taken", "remote": "Worked", "wounded": "Harm", "died": "Harm", "trace_ended": "Traces"}
_TOO_SMALL = ("refused", "plan", "packet_hop", "packet_acknowledged", "whisper")


class Run(NamedTuple):
    runner: str
    first_beat: int
    last_beat: int
    events: list[Event]  # as the runner read them


def last_run(game: GameState, runners: Iterable[str]) -> Run | None:
    """The latest run of any of these runners, finished or not."""
    return max(filter(None, (_last_run(game, each) for each in runners)), key=lambda run: run.first_beat, default=None)


def _last_run(game: GameState, runner: str) -> Run | None:
    last_beat, events = game.ledger.beat, []
    for beat, event in game.store.backwards(runner):
        events.append((beat, event))
        if event.runner == runner and event.kind == "jacked_out":
            last_beat = beat
        if event.runner == runner and event.kind == "jacked_in":
            return Run(runner, beat, last_beat, [each for at, each in reversed(events) if at <= last_beat])
    return None


def _text(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))


def markdown(game: GameState, run: Run, *, for_gm: bool) -> str:
    world, events = game.world, [each for each in run.events if not each.private]
    began, ended = run.events[0].turn, run.events[-1].turn
    if for_gm:  # with what followed the run, such as a trace that was still walking
        until = ended + world.settings.line_memory
        recent = takewhile(lambda each: each[0] >= run.first_beat, game.store.backwards(GM))
        events = [event for _, event in dropwhile(lambda each: each[1].turn > until, recent) if not event.echo][::-1]
    hops = [each.node for each in run.events if each.kind in ("jacked_in", "hop") and each.runner == run.runner]
    lines = [f"# {_text(game.ledger.runners[run.runner].name)}'s run", ""]
    lines += [f"{world.date(began)}, for {show_duration(ended - began)}."]
    lines += ["", f"**Route:** {' → '.join(_text(world.listing(each).name) for each in hops if each)}"]
    deeds = [each for each in events if each.data.get("retaken") != "true"]  # a remote that the fort has taken back
    for title in dict.fromkeys(_HIGHLIGHTS.values()):
        if found := [f"- {_text(each.text)}" for each in deeds if _HIGHLIGHTS.get(each.kind) == title]:
            lines += ["", f"## {title}", "", *found]
    lines += ["", "## Turn by turn", ""]
    told = (each for each in events if each.kind not in _TOO_SMALL and (for_gm or each.kind != "roll"))
    for turn, group in groupby(told, lambda each: each.turn):
        lines.append(f"- **{world.date(turn):%H:%M:%S}** {' · '.join(_text(each.text) for each in group)}")
    return "\n".join(lines) + "\n"
