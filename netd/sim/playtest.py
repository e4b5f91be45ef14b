"""Playtests: bots play a whole campaign many times, each in a Net of its own in memory."""

import re
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import median_low
from typing import NamedTuple

from jackin.tactics import temperament_named
from netd import rules as rule_sets
from netd.campaign.load import Campaign
from netd.core import limits
from netd.core.names import slug
from netd.core.shapes import dump
from netd.core.times import DAY, HOUR, read_duration
from netd.keeper import world_versions
from netd.sim import workers
from netd.sim.crew import Attempt, Crew, Habits
from netd.sim.sandbox import Sandbox
from netwire.v1.internal_pb2 import WorldVersion
from netwire.v1.prep_pb2 import Odds, Playtest, PlaytestRequest
from netwire.v1.view_pb2 import Event

_DAYS, _REST = 60, "1d"
_REASONS_SHOWN = 3
_TOLD = {
    *("job_offered", "job_accepted", "job_done", "job_failed", "job_withdrawn", "fenced", "died", "errand_ended"),
    *("trigger_fired", "trigger_dropped", "triggers_stopped", "flag_set", "flag_cleared", "heat_changed"),
    *("note_due", "ending_reached", "refused"),
}


class Trial(NamedTuple):
    """What each playtest starts from."""

    world_version: bytes
    habits: Habits
    seed: int

    def open(self, number: int, *, all_traffic: bool = False) -> Crew:
        version, seed = WorldVersion.FromString(self.world_version), f"playtest/{self.seed}/{number}"
        world = replace(world_versions.atlas_of(version).world, seed=seed)
        version.world = dump(rule_sets.find(version.rules).world_shape, world)
        return Crew(Sandbox(version, all_traffic=all_traffic), self.habits, Random(seed))


@dataclass
class Played:
    """One playtest."""

    number: int
    events: list[Event]  # those that tell the story
    attempts: list[Attempt]
    ending: str
    dead_end: str
    money: list[float]  # the players' runners' in all: at the start, and at the end of each day
    faults: list[str]


def prepare(campaign: Campaign, request: PlaytestRequest) -> Trial:
    """Raises ValueError."""
    if not 1 <= request.runs <= limits.PLAYTESTS:
        raise ValueError(f"The number of runs must be from 1 to {limits.PLAYTESTS:,}.")
    if not 0 <= request.days <= limits.PLAYTEST_DAYS:
        raise ValueError(f"The number of days must be from 1 to {limits.PLAYTEST_DAYS:,}.")
    if (rest := read_duration(request.rest or _REST)) < HOUR:
        raise ValueError("The rest between jobs must be an hour or more.")
    if not campaign.world.party:
        raise ValueError("A playtest needs a player's runner, and the campaign has none.")
    if not (campaign.story.jobs or campaign.story.triggers or campaign.story.prizes):
        raise ValueError("The campaign has no job or trigger to playtest. To test one fort, use its odds.")
    temperament_named(temperament := slug(request.temperament) or "steady")
    habits = Habits(temperament, rest, (request.days or _DAYS) * DAY)
    return Trial(world_versions.publish(campaign).SerializeToString(), habits, request.seed)


def playtest(
    campaign: Campaign,
    request: PlaytestRequest,
    *,
    processes: int | None = None,
    may_fork: bool = False,
    progress: Callable[[int], object] = lambda done: None,
) -> Playtest:
    """Plays from the prep. Raises ValueError. The other arguments are as for odds."""
    trial, played = prepare(campaign, request), []
    if request.tell:
        return _tally(campaign, [play(trial, request.tell)], told=True)
    for each in workers.share_out(partial(play, trial), range(1, request.runs + 1), processes, may_fork):
        played.append(each)
        progress(len(played))
    return _tally(campaign, sorted(played, key=lambda each: each.number))


def play(trial: Trial, number: int, *, all_traffic: bool = False) -> Played:
    crew = trial.open(number, all_traffic=all_traffic)
    net, purses = crew.net, {}
    try:
        net.play()
        purses = {runner: net.money(runner) for runner in net.game.world.party}
        crew.play()
    except Exception as error:
        net.faults.append(f"A bug ended playtest {number}.\n{''.join(traceback.format_exception(error, limit=-3))}")
    told = [each for each in net.log if each.kind in _TOLD and (each.kind != "refused" or each.loud)]
    money = [*_money(net.log, purses, net.game.ledger.turn)]
    return Played(number, told, crew.attempts, crew.ending, crew.dead_end, money, net.faults)


def _money(log: list[Event], purses: dict[str, float], last_turn: int) -> Iterator[float]:
    moves = [each for each in reversed(log) if each.kind == "money_moved" and each.runner in purses]
    yield round(sum(purses.values()), 2)
    for end in range(DAY, max(1, last_turn) + DAY, DAY):
        while moves and moves[-1].turn <= end:
            move = moves.pop()
            purses[move.runner] = float(move.data["balance"])
        yield round(sum(purses.values()), 2)


def _counted(texts: Iterable[str], most: int | None = None) -> list[Odds.Count]:
    return [Odds.Count(text=text, runs=runs) for text, runs in Counter(texts).most_common(most)]


def _tally(campaign: Campaign, played: list[Played], *, told: bool = False) -> Playtest:
    story, party, names, runs = campaign.story, campaign.world.party, campaign.world.names, len(played)
    seen: Counter[tuple[str, str]] = Counter()  # how many playtests had each kind of event, about each thing
    for each in played:
        seen.update({about for event in each.events if (about := _about(event, party))})
    days = sorted(len(each.money) - 1 for each in played)
    found = Playtest(runs=runs, days=median_low(days))
    for name in story.jobs:
        offered, tried, done = (seen[kind, name] / runs for kind in ("job_offered", "job_accepted", "job_done"))
        attempts = [attempt for each in played for attempt in each.attempts if attempt.job == name]
        job = found.jobs.add(id=name, offered=offered, tried=tried, done=done, runs=len(attempts))
        job.chance = done / tried if tried else 0
        failures = (each for each in attempts if not each.success)
        endings = (re.sub(rf"^{re.escape(names[each.runner])}\b", "The runner", each.ending) for each in failures)
        job.setbacks.extend(_counted(endings, _REASONS_SHOWN))
    for name in story.endings:
        found.endings.add(id=name, share=sum(each.ending == name for each in played) / runs)
    for name in story.triggers:
        found.triggers.add(id=name, share=seen["trigger_fired", name] / runs)
    for name in party:
        found.deaths.add(id=name, share=seen["died", name] / runs)
    found.never_fired.extend(each.id for each in found.triggers if not each.share)
    for text, count in Counter(each.dead_end for each in played if each.dead_end).most_common():
        found.dead_ends.add(text=text, share=count / runs, first=next(e.number for e in played if e.dead_end == text))
    for day in range(days[-1] + 1):
        sums = sorted(each.money[min(day, len(each.money) - 1)] for each in played)
        found.money.add(day=day, p10=sums[runs // 10], median=sums[runs // 2], p90=sums[runs * 9 // 10])
    events = [event for each in played for event in each.events]
    done_aside = (each for each in events if each.kind == "job_done" and each.data["job"] not in story.jobs)
    found.side_jobs = sum(each.runner in party for each in done_aside) / runs
    found.dropped.extend(dict.fromkeys(each.text for each in events if each.kind in ("refused", "triggers_stopped")))
    found.faults.extend(dict.fromkeys(each.faults[0] for each in played if each.faults))
    if told:
        lines = [(each.turn, each.text) for each in events]
        lines += [
            (each.turn, f"A run for {each.job} fails. {each.ending}") for each in played[0].attempts if not each.success
        ]
        lines.sort(key=lambda each: each[0])
        found.told.extend(f"{campaign.world.date(turn)} {text}" for turn, text in lines)
    return found


def _about(event: Event, party: list[str]) -> tuple[str, str] | None:
    """What rivals make of a job does not count."""
    if event.kind in ("job_accepted", "job_done") and event.runner not in party:
        return None
    return event.kind, event.data.get("job") or event.data.get("trigger") or event.runner
