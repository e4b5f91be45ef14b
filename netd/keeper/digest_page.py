"""Fitting a digest on one page, however much it has to tell."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from netd.core import limits
from netd.core.names import listed, plural
from netd.core.prep import World
from netd.keeper.markdown import escape
from netwire.v1.gm_pb2 import Summary

_TITLES = {
    "notes": "Notes and endings",
    "runs": "Runs",
    "loot": "Loot",
    "money": "Money",
    "wounds": "Wounds",
    "traces": "Traces",
    "hunters": "Hunters",
    "heat": "Heat",
    "jobs": "Jobs",
    "triggers": "Triggers",
    "forts": "Changed forts",
    "posts": "Boards",
}
_HEAD_LINES, _TITLE_LINES = 3, 2


def write(summary: Summary, lists: Mapping[str, Sequence[Any]], world: World) -> None:
    """Fills in the `sections` and the `text`. Each list has what matters most first, but for the runs."""
    sections = {name: _lines(name, lists[name], world) for name in _TITLES if lists.get(name)}
    room = limits.DIGEST_LINES - _HEAD_LINES - _TITLE_LINES * len(sections)
    page = [f"# {escape(summary.title)}", "", f"From {summary.since} to {summary.until}."]
    for (name, lines), share in zip(sections.items(), _shares([*map(len, sections.values())], room), strict=True):
        if len(lines) > share:
            lines = [*lines[: share - 1], f"And {len(lines) - share + 1:,} more."]
        worth = sum(each.value for each in lists[name]) if name == "loot" else 0
        section = summary.sections.add(
            title=_TITLES[name] + f", worth {worth:,}" * bool(worth), lines=map(_clip, lines)
        )
        page += ["", f"## {section.title}", *(f"- {escape(each)}" for each in section.lines)]
    summary.text = "\n".join(page if sections else [*page, "", "Nothing has happened."]) + "\n"


def _shares(wanted: list[int], room: int) -> list[int]:
    """Short sections are whole, and the long ones have equal parts of the rest."""
    shares = [0] * len(wanted)
    for done, place in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        shares[place] = min(wanted[place], (room - sum(shares)) // (len(wanted) - done))
    return shares


def _clip(line: str) -> str:
    line = " ".join(line.split())
    return line if len(line) <= limits.DIGEST_LINE_CHARS else f"{line[: limits.DIGEST_LINE_CHARS - 1]}…"


def _lines(name: str, entries: Sequence[Any], world: World) -> list[str]:
    if name == "runs":
        return [*_runs(entries, world)]
    if name == "heat":
        return [f"{each.owner_name} has {each.heat} on {each.runner_name}." for each in entries]
    if name == "posts":
        return [each.text + f" (The last of {each.count:,}.)" * (each.count > 1) for each in entries]
    return [each.text for each in entries]


def _runs(runs: Sequence[Summary.Run], world: World) -> Iterator[str]:
    """One line for each runner, the players' first."""
    by_runner: dict[str, list[Summary.Run]] = {}
    for run in sorted(runs, key=lambda each: each.npc):
        by_runner.setdefault(run.runner, []).append(run)
    for own in by_runner.values():
        last, forts = own[-1], dict.fromkeys(world.listing(fort).name for run in own for fort in run.forts)
        taken, alarms = sum(len(run.taken) for run in own), sum(run.alarms for run in own)
        deeds = [f"made {plural(len(own), 'run')}{f' into {listed(forts)}' * bool(forts)}"]
        deeds += [f"took {plural(taken, 'file')}"] * bool(taken) + [f"set off {plural(alarms, 'alarm')}"] * bool(alarms)
        ending = f"Out since {last.ended}." if last.ended else "Still in the Net."
        yield f"{last.name}{' (NPC)' * last.npc} {listed(deeds)}. {ending}"
