"""Who may see a job, and what they and the GM are shown of it.

Jobs are taken by *teams*: a party of players is one, and each NPC is one of their own. No team is told what another
has done. A job that someone else takes is simply no longer on offer.
"""

from collections.abc import Iterator
from dataclasses import replace

from netd.core import files, limits
from netd.core.cards import Card, Dealing
from netd.core.events import Kind
from netd.core.names import listed, titled
from netd.core.shapes import dump
from netd.story import job_terms
from netd.story.job_prep import ABOUT_FILES, Job
from netd.story.state import Contract, JobRecord
from netd.story.story import Story
from netwire.v1.gm_pb2 import JobStatus
from netwire.v1.internal_pb2 import Input

_TO_DO = {
    "deliver": "You have no copy of {} yet.",
    "erase": "{} has yet to be erased.",
    "change": "{} has yet to be changed.",
    "plant": "{} has yet to be uploaded.",
    "work": "The remote {} has yet to be worked.",
    "catch": "No packet of {} has been caught yet.",
    "forge": "No forged packet of {} has been accepted yet.",
}


def all_jobs(story: Story) -> dict[str, Job]:
    return story.plot.prep.jobs | story.state.side_jobs


def title(story: Story, name: str) -> str:
    """As a sentence has it, after "the job"."""
    job = all_jobs(story).get(name)
    return f"'{job.called(name) if job else titled(name)}'"


def moved_to(story: Story, job: Job) -> list[str]:
    """The fort to which the job's file was last moved, and its id there. Empty if it has never been moved."""
    goal = job.goal
    origin = files.origin(goal.from_ if goal.plant else goal.system, goal.subject)
    return story.state.moves.get(origin, [[]])[-1] if goal.kind in ABOUT_FILES else []


def as_it_stands(story: Story, job: Job) -> Job:
    """With the fort that holds its file now."""
    if not (place := moved_to(story, job)):
        return job
    return replace(job, goal=replace(job.goal, from_=place[0], in_=job.goal.in_ * bool(job.goal.plant)))


def goal_in_words(story: Story, job: Job) -> str:
    return job_terms.sentence(story.names, as_it_stands(story, job))


def is_on_offer(story: Story, record: JobRecord, runners: list[str]) -> bool:
    """A job that has been failed is not on offer again merely because an NPC could read its board."""
    return any(each in story.world.party or not record.endings for each in runners)


def team_of(story: Story, runner: str) -> str:
    return story.world.parties.get(runner, "") if runner in story.world.party else f"@{runner}"


def audience(story: Story, job: Job) -> list[str]:
    """The runners whom it is meant for. Anyone can read a board, but a patron writes to an NPC only by name."""
    world = story.world
    if job.to:
        return [each for each in world.names if each in job.to or world.parties.get(each) in job.to]
    return list(world.names if job.board else world.party)


def crew(story: Story, job: Job, team: str) -> list[str]:
    """Those of a team who know of the job."""
    return [each for each in audience(story, job) if team_of(story, each) == team]


def is_private(story: Story, job: Job, runner: str) -> bool:
    return bool(job.to) and not set(story.world.companions(runner)) <= set(audience(story, job))


def send(story: Story, runner: str, dealing: Dealing) -> None:
    story.outbox.append(Input(runner=runner, dealing=dump(Dealing, dealing)))
    story.touch()


def told(kind: Kind, text: str, **fields: object) -> Dealing:
    return Dealing(kind=kind.name, text=text, data=kind.write(fields))


def tell_crew(story: Story, job: Job, team: str, runner: str, dealing: Dealing) -> None:
    """Has the runner's node log the dealing's event for the whole crew, and carry out the rest of it."""
    if runner in story.world.names:
        dealing.readers, dealing.private = crew(story, job, team), is_private(story, job, runner)
        send(story, runner, dealing)


def origins(story: Story, name: str, job: Job, contract: Contract) -> list[str]:
    if job.goal.plant and not job.goal.from_:
        return [handed_origin(name, contract, job.goal.plant)]
    return job_terms.origins(story.world, job.goal) if job.goal.kind in ("deliver", "plant") else []


def handed_origin(name: str, contract: Contract, file: str) -> str:
    """What a patron hands over is a new secret each time, and belongs to no system, so no fence wants it."""
    return files.origin(f"@{name}.{contract.number}", file)


def is_clear(job: Job, contract: Contract) -> bool:
    """Whether the patron would take it now."""
    return contract.got_away or bool(job.goal.deliver and not contract.afresh)


def progress(story: Story, job: Job, contract: Contract) -> str:
    what = job_terms.thing(story.names, job)
    if contract.met and not contract.got_away and not job.goal.without:
        return "The forgery is on its way. It counts once the receiver has accepted it."
    if contract.met and not contract.got_away:
        return "The deed is done, but it counts only once you are out of the Net and nobody has noticed."
    if job.goal.deliver and (contract.met or contract.afresh):
        return f"Whoever holds {what} can deliver it." if contract.met else f"The patron wants a fresh copy of {what}."
    return "It is done, and can be delivered." if contract.met else _TO_DO[job.goal.kind].format(what)


def _card(story: Story, name: str, job: Job) -> Card:
    goal, place = as_it_stands(story, job).goal, moved_to(story, job)
    return Card(
        id=name,
        state="offered",
        title=job.called(name),
        patron=job.patron,
        text=job.text,
        goal=goal_in_words(story, job),
        pays=job.pays,
        advance=job.advance,
        deadline=job_terms.deadline(story.world, job),
        board=job.board,
        kind=goal.kind,
        subject=place[1] if place else goal.subject,
        system=goal.system,
    )


def _deadline(story: Story, job: Job, contract: Contract) -> str:
    return "" if contract.deadline is None else job_terms.deadline(story.world, job, contract.deadline)


def hand(story: Story, runner: str) -> list[Card]:
    """All the cards that a runner should have now."""
    team, current, past = team_of(story, runner), [], []
    for name, job in all_jobs(story).items():
        record = story.state.jobs.get(name) or JobRecord()
        contract = record.contract if record.contract and record.contract.team == team else None
        ending = record.endings.get(team)
        if runner not in record.offered_to and not ((contract or ending) and runner in crew(story, job, team)):
            continue
        card = _card(story, name, job)
        card.private = is_private(story, job, runner)
        if contract:
            card.state, card.taker, card.advance = "accepted", contract.taker, contract.advance
            card.progress, card.deadline = progress(story, job, contract), _deadline(story, job, contract)
            card.met, card.clear, card.origins = (
                contract.met,
                is_clear(job, contract),
                origins(story, name, job, contract),
            )
            goal = as_it_stands(story, job).goal
            card.source, card.says, card.window = goal.from_ * bool(goal.plant), goal.says, goal.window
        elif ending:
            card.state, card.progress, card.deadline = "done" if ending.done else "failed", ending.words, ""
            card.taker = ending.runner
            past.append((ending.turn, card))
            continue
        elif story.state.debts.get(team):
            card.advance, card.progress = 0, "Nobody pays an advance to those who still owe one."
        current.append(card)
    return [*current, *(card for _, card in sorted(past, key=lambda each: each[0])[-limits.JOBS_SHOWN :])]


def statuses(story: Story) -> Iterator[JobStatus]:
    for name, job in all_jobs(story).items():
        record = story.state.jobs.get(name) or JobRecord()
        shown = JobStatus(id=name, patron=job.patron, goal=goal_in_words(story, job), board=job.board)
        shown.pays, shown.advance, shown.side = job.pays, job.advance, name in story.state.side_jobs
        shown.title, shown.notes = job.called(name), job.notes.strip()
        shown.offered_to.extend(record.offered_to)
        shown.progress = " ".join(f"{story.date(each.turn)}: {each.words}" for each in record.endings.values())
        if contract := record.contract:
            shown.state, shown.taker, shown.deadline = "accepted", contract.taker, _deadline(story, job, contract)
            shown.progress = "The deed is done." if contract.met else "The deed has yet to be done."
        elif record.closed:
            shown.state = record.closed
            shown.taker = next((each.runner for each in record.endings.values() if each.done), "")
        elif is_on_offer(story, record, record.offered_to):
            shown.state, shown.deadline = "offered", job_terms.deadline(story.world, job)
        else:
            shown.state = "failed" if record.endings else "waiting"
            shown.progress = shown.progress or _waits_for(story, job, record)
        yield shown


def _waits_for(story: Story, job: Job, record: JobRecord) -> str:
    unset = [flag for flag in job.needs.flag if flag not in story.state.flags]
    wanted = ["you or a trigger to offer it"] * (not job.open)
    wanted += [f"the flag {story.names.cite('flag', flag)} to be set" for flag in unset]
    for each in job.needs.job:
        by_whom = " by one of those whom this job is for" * bool(story.state.jobs.get(each, JobRecord()).done_by)
        wanted.append(f"the job {title(story, each)} to be done{by_whom}")
    return f"It waits for {listed(wanted)}." if wanted and not record.opened else "There is nobody to offer it to."
