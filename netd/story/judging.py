"""Judging accepted jobs, from the events that every game logs. Whatever anyone of the team does counts.

A job that must be done `without` an alarm or a trace is watched from its accepting until the team has *got away*: the
deed is done, those who were there have jacked out, and no trace on them or forgery of theirs is still on its way.
A forgery counts only once its receiver has accepted it. If it is thrown away or lost, the deed is to be done again.
"""

from collections.abc import Iterator

from netd.core import files
from netd.core.events import Events
from netd.story import job_terms, jobs
from netd.story.job_cards import all_jobs, audience, goal_in_words, moved_to, origins, team_of, tell_crew, title, told
from netd.story.job_prep import ABOUT_PACKETS, Goal, Job
from netd.story.state import Contract
from netd.story.story import Cue, Story

_DEEDS = {
    "deliver": "file_copied",
    "erase": "file_erased",
    "change": "file_edited",
    "plant": "file_uploaded",
    "work": "remote",
    "catch": "packet_touched",
    "forge": "packet_touched",
}
_NOTICED = ("tampering_noticed", "packet_refused")
_WATCHED = ("entered", "jacked_out", "alarm", "trace_started", "trace_ended", *_NOTICED)
_FATES = ("packet_delivered", "packet_refused", "packet_caught", "packet_destroyed", "packet_returned")


def _open_contracts(story: Story) -> Iterator[tuple[str, Job, Contract]]:
    for name, job in all_jobs(story).items():
        if (record := story.state.jobs.get(name)) and record.contract and not record.contract.got_away:
            yield name, job, record.contract


def kinds_heard(story: Story) -> Iterator[str]:
    for _, job, contract in _open_contracts(story):
        yield _DEEDS[job.goal.kind]
        yield from _WATCHED if job.goal.without else ()
        yield from _FATES if contract.forgeries else ()


def note_move(story: Story, cue: Cue) -> None:
    """A job follows its file to wherever the GM moves it."""
    place, moves = [cue.facts["system"], cue.data["file"]], story.state.moves.setdefault(cue.data["origin"], [])
    moves[:] = [*(each for each in moves if each != place), place]
    story.touch()
    for name, job in all_jobs(story).items():
        if moved_to(story, job) != place:
            continue
        story.stale_hands.update(audience(story, job))
        if (contract := jobs.record_of(story, name).contract) and not contract.met:
            text = f"{job.patron} sends word that the file for the job {title(story, name)} has been moved."
            dealing = told(Events.job_progress, f"{text} {goal_in_words(story, job)}", job=name)
            jobs.brief(story, job, contract.team, contract.taker, dealing)


def _places(story: Story, goal: Goal) -> list[list[str]]:
    """Each fort that may hold the goal's own file, with its id there. A copy that was uploaded is not the file."""
    return [[goal.system, goal.subject], *story.state.moves.get(files.origin(goal.system, goal.subject), ())]


def _forts(story: Story, goal: Goal) -> list[str]:
    moved = () if goal.kind in ("plant", "work") else _places(story, goal)[1:]
    return [*job_terms.forts(story.world, goal), *(fort for fort, _ in moved)]


def hear(story: Story, cue: Cue) -> None:
    kind, runner = cue.topics[0], cue.facts.get("runner", "")
    for name, job, contract in list(_open_contracts(story)):
        is_own = bool(runner) and team_of(story, runner) == contract.team
        is_wanted = is_own and kind == _DEEDS[job.goal.kind] and (not contract.met or bool(contract.forgeries))
        if is_wanted and _is_deed(story, name, job, contract, cue):
            _credit(story, name, job, contract, cue)
        elif job.goal.without:
            _watch(story, name, job, contract, cue, is_own)
        if kind in _FATES and cue.data["packet"] in contract.forgeries and story.state.jobs[name].contract:
            _follow_forgery(story, name, job, contract, cue)


def _is_deed(story: Story, name: str, job: Job, contract: Contract, cue: Cue) -> bool:
    goal, data, system = job.goal, cue.data, cue.facts["system"]
    match goal.kind:
        case "deliver":
            is_sent = any(flow.payload.id == goal.subject for flow in story.world.flows.values())
            is_source = (
                system in _forts(story, goal) if "source" in data else is_sent or not story.world.has(goal.system)
            )
            return is_source and data.get("origin") in origins(story, name, job, contract)
        case "erase" | "change":
            wrote = " ".join(data.get("wrote", "").casefold().split())
            is_right = bool(goal.erase) or ("wrote" in data and goal.says.casefold() in wrote)
            return is_right and data["held"] == "false" and [system, data["file"]] in _places(story, goal)
        case "plant":
            return system == goal.system and data["origin"] in origins(story, name, job, contract)
        case "work":
            return (system, data["remote"], data["retaken"]) == (goal.system, goal.subject, "false")
    how = "caught" if goal.catch else "forged"
    return (data["flow"], data["how"]) == (goal.subject, how) and "decoy" not in data


def _credit(story: Story, name: str, job: Job, contract: Contract, cue: Cue) -> None:
    goal, runner = job.goal, cue.facts["runner"]
    deed = f"{story.world.runner_name(runner)} has done what the job {title(story, name)} asks"
    if goal.window and not job_terms.is_open(goal.window, story.world, story.turn, story.wall):
        text = f"{deed}, but outside its window, so that does not count."
    else:
        contract.met, contract.got_away = True, not (goal.without or goal.forge)
        text = f"{deed}, and must now get away unnoticed." if goal.without else f"{deed}. It can be delivered."
        in_fort = goal.kind not in ABOUT_PACKETS and cue.facts["system"] in _forts(story, goal)
        if goal.without and runner not in contract.exposed and not in_fort:  # in a fort, they were seen to enter
            contract.exposed.append(runner)
        if goal.forge:
            text = f"{deed}. It will count if the receiver accepts the forgery."
            for packets in (contract.awaited, contract.forgeries):
                packets += [cue.data["packet"]] * (cue.data["packet"] not in packets)
    _report(story, name, job, contract, runner, text)


def _follow_forgery(story: Story, name: str, job: Job, contract: Contract, cue: Cue) -> None:
    """A packet that is thrown away is first delivered and then refused, in one beat."""
    packet = cue.data["packet"]
    contract.awaited = [each for each in contract.awaited if each != packet]
    story.touch()
    if cue.topics[0] != "packet_delivered":
        contract.forgeries.remove(packet)
    if not contract.forgeries:
        contract.met = False
        fate = "has been noticed and thrown away" if cue.topics[0] == "packet_refused" else "never arrived"
        text = f"The forgery {fate}. The job {title(story, name)} needs another."
        _report(story, name, job, contract, contract.taker, text)


def _report(story: Story, name: str, job: Job, contract: Contract, runner: str, text: str) -> None:
    tell_crew(story, job, contract.team, runner, told(Events.job_progress, text, job=name))
    jobs.note_change(story, job, contract.team)


def _watch(story: Story, name: str, job: Job, contract: Contract, cue: Cue, is_own: bool) -> None:
    goal, kind, data, runner = job.goal, cue.topics[0], cue.data, cue.facts.get("runner", "")
    is_there, who = cue.facts["system"] in _forts(story, goal), story.world.runner_name(runner)
    before = [*contract.exposed], [*contract.awaited]
    if kind == "entered" and is_own and is_there and runner not in contract.exposed:
        contract.exposed.append(runner)
    elif kind == "jacked_out" and runner in contract.exposed:
        contract.exposed.remove(runner)
    elif kind == "alarm" and "alarm" in goal.without and is_there and (is_own or (contract.exposed and not runner)):
        jobs.fail(story, name, "alarm", "the alarm has gone off")
    elif kind in _NOTICED and "alarm" in goal.without and is_own and data["flow"] == (goal.catch or goal.forge or None):
        jobs.fail(story, name, "alarm", f"{who} has been noticed at the packet")
    elif kind == "trace_started" and "trace" in goal.without and is_own:
        contract.awaited += [data["trace"]] * (is_there or runner in contract.exposed or goal.kind in ABOUT_PACKETS)
    elif kind == "trace_ended" and "trace" in goal.without and is_own:
        if data["outcome"] == "found" and (data["trace"] in contract.awaited or ("fort" in data and is_there)):
            jobs.fail(story, name, "trace", f"{who} has been traced")
        contract.awaited = [each for each in contract.awaited if each != data["trace"]]
    if before != (contract.exposed, contract.awaited):
        story.touch()


def see_who_got_away(story: Story) -> None:
    """Call it after all the events of a beat, since a trace may start as a line closes."""
    for name, job, contract in list(_open_contracts(story)):
        if contract.met and not (contract.exposed or contract.awaited):
            contract.got_away = True
            news = "Nobody has noticed" if job.goal.without else "The forgery has been accepted"
            text = f"{news}. The job {title(story, name)} can be delivered."
            _report(story, name, job, contract, contract.taker, text)
