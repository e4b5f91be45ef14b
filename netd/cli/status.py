import time
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli import last_run
from netd.cli.output import Json, data, say, say_json, say_table
from netd.cli.running import as_gm, campaign_folder

if TYPE_CHECKING:
    from netwire.v1.gm_pb2 import NetStatus, RunnerStatus, Tempo

_ERRANDS_SHOWN = 5


def status(
    context: typer.Context,
    nodes: Annotated[bool, typer.Option("--nodes", help="List every system, with its process.")] = False,
    as_json: Json = False,
) -> None:
    """Show the time, where the runners are, and whom the clock waits for. If the Net is down, say how it ended."""
    found = as_gm(context, lambda gm: gm.status())
    ending = run.fault_before if (run := last_run.read(campaign_folder(context))) else ""
    if as_json:
        say_status_json(found, last_fault=ending)
        return
    say(f"{found.campaign} ({found.rules}), at {found.web}")
    say_clock(found, with_settings=True)
    states = Counter(each.state for each in found.nodes)
    say(f"Systems: {', '.join(f'{count:,} {state}' for state, count in states.most_common())}.\n")
    has_parties = any(each.party for each in found.runners)
    say_table((each.name, *[_party(each)] * has_parties, "; ".join(_facts(each))) for each in found.runners)
    names = {each.id: each.name for each in found.runners}
    coming = sorted((each for each in found.timers if each.runner and each.next), key=lambda each: each.opens_in_s)
    for timer in coming[:_ERRANDS_SHOWN]:
        say(f"At {timer.next}, {names.get(timer.runner, timer.runner)} sets out to {timer.errand}.")
    for system, dice in sorted(found.fixed.items()):
        say(f"Dice fixed for {system}: {dice}. 'netd gm {system} fix clear' drops them.")
    for node in (each for each in found.nodes if each.crashes and each.state != "lost"):
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(node.crashed_at))
        times = f"{node.crashes:,} times, last at" if node.crashes > 1 else "at"
        say(f"{node.id} crashed {times} {when}, and was started again. No play was lost.")
    if ending:
        say(ending)
    for request in found.requests:
        say(f"{request.text} (netd requests agree|decline {request.number})")
    if nodes:
        say()
        say_table((each.id, each.kind, each.state, each.pid or "", each.address) for each in found.nodes)


def _party(runner: "RunnerStatus") -> str:
    return "NPC" if runner.npc else f"party {runner.party}" if runner.party else "default party"


def _facts(runner: "RunnerStatus") -> Iterator[str]:
    yield _where(runner)
    if runner.errand:
        yield f"on an errand to {runner.errand}"
    if runner.away:
        yield "away"
    if runner.ruling:
        yield f"kept out of the Net until 'netd gm {runner.id} ruling spare' or 'ruling land'"
    if runner.fixed:
        yield f"dice fixed: {runner.fixed}"


def _where(runner: "RunnerStatus") -> str:
    if runner.dead or not runner.jacked_in:
        return "dead" if runner.dead else f"at home in {runner.at}"
    return f"{'on the way to' if runner.in_transit else 'in'} {runner.at}, by {' > '.join(runner.line)}"


def say_status_json(found: "NetStatus", **more: str) -> None:
    shown = {key: value for key, value in data(found).items() if key not in ("events", "cursor", "stamp")}
    for node in shown["nodes"]:
        node["pid"], node["address"] = node["pid"] or None, node["address"] or None
    say_json(shown | more)


def say_clock(found: "NetStatus", as_json: bool = False, *, with_settings: bool = False) -> None:
    """The time, and whatever stands in the clock's way."""
    if as_json:
        say_status_json(found)
        return
    tempo = found.tempo
    facts = [f"Turn {found.turn:,}, {found.time}", "advancing" if found.HasField("advance") else f"{tempo.pace} pace"]
    facts += [f"a {tempo.timer_s:g}s turn timer"] * bool(tempo.timer_s)
    facts += [f"stopping after turn {tempo.stop_at:,}"] * tempo.HasField("stop_at")
    facts += [f"waiting for {' and '.join(found.waiting_for)}"] * bool(found.waiting_for)
    say(f"{', '.join(facts)}.")
    for line in (*holdups(found), *(_settings(tempo) if with_settings else ())):
        say(line)
    for question in found.questions:
        say(f"Asked of {question.runner or 'the GM'}: {question.text} (netd answer {'|'.join(question.choices)})")
    for fault in found.faults:
        say(f"Fault: {fault}")


def progress(found: "NetStatus") -> str:
    """Of the advance that is under way."""
    first, last = found.advance.from_turn, found.advance.to_turn
    return f"{100 * (found.turn - first) // max(1, last - first)}% of the way to {found.advance.until}"


def holdups(found: "NetStatus") -> Iterator[str]:
    """Why turns are not passing at the pace that is set, and what to do about it."""
    if found.HasField("advance"):
        yield f"An advance is {progress(found)}. 'netd clock stop' breaks it off."
    if found.tempo.resumes:
        yield f"'netd clock resume' goes back to the {found.tempo.resumes} pace."
    elif found.held:
        yield "The clock is held: no turn passes until someone gives an order, or you give 'netd clock resume'."
    for runner in found.runners:
        if runner.awaited:
            yield f"{runner.name} {runner.awaited}."


def _settings(tempo: "Tempo") -> Iterator[str]:
    from netd.core.times import show_duration

    downtime, is_downtime = tempo.downtime, "downtime" in (tempo.pace, tempo.resumes)
    if is_downtime:
        speed = "keeps to real time" if downtime.rate == 1 else f"runs {downtime.rate:,g} times as fast as real time"
        yield f"In downtime the calendar {speed}, and a player who jacks in takes turns at their own speed."
        opened = ", ".join(downtime.open)
        yield (
            f"Open to runners: {opened}, and the way there. The rest is closed." if opened else "The whole Net is open."
        )
        yield "A lethal hit lands." if downtime.lethal else "A lethal hit throws the runner out, until you rule on it."
    if away_s := downtime.away_s if is_downtime else tempo.away_s:
        yield f"A player who keeps the clock waiting for {show_duration(round(away_s))} is marked as away."
    else:
        yield "No player is marked as away unless you do it."
