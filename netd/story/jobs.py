"""A job's life, and the money that it and a fence bring.

    waiting --its needs are met--> offered --accept--> accepted --deliver--> done
                                      ^                   |
                                      +--to other teams---+ given up, late or noticed

A runner's order is only a request, which their node logs. The story answers requests in the order of the log, so of two
in one beat the first wins. Its state changes in the same commit that queues the payment, so nothing is paid twice.
"""

from dataclasses import replace

from netd.core.cards import Dealing
from netd.core.events import Events
from netd.core.names import in_sentence, slug, suggest
from netd.story import job_terms
from netd.story.acts import act
from netd.story.job_cards import (
    all_jobs,
    as_it_stands,
    audience,
    crew,
    goal_in_words,
    hand,
    handed_origin,
    is_clear,
    is_on_offer,
    is_private,
    send,
    team_of,
    tell_crew,
    title,
    told,
)
from netd.story.job_prep import Job
from netd.story.state import Contract, Ending, JobRecord
from netd.story.story import Cue, Order, Story


def record_of(story: Story, name: str) -> JobRecord:
    return story.state.jobs.setdefault(name, JobRecord())


def note_change(story: Story, job: Job, team: str) -> None:
    story.stale_hands.update(crew(story, job, team))
    story.touch()


def review(story: Story) -> None:
    """Brings the offers into line with the story's state, and the runners' cards with both."""
    for name, job in all_jobs(story).items():
        record = record_of(story, name)
        if (runners := _may_accept(story, job, record)) != record.offered_to:
            if not record.offered_to and is_on_offer(story, record, runners):
                place = f"on {story.names.of('system', job.board)}" if job.board else "by mail"
                text = f"{job.patron} offers the job {title(story, name)} {place}, for {job.pays:,}."
                story.tell(Events.job_offered, f"{text} {goal_in_words(story, job)}", job=name)
            story.stale_hands.update({*runners} ^ {*record.offered_to})
            record.offered_to = runners
            story.touch()
    for runner in sorted(story.stale_hands & story.world.names.keys()):
        send(story, runner, Dealing(cards=hand(story, runner)))
    story.stale_hands.clear()


def _may_accept(story: Story, job: Job, record: JobRecord) -> list[str]:
    needs_met = record.opened or (job.open and all(flag in story.state.flags for flag in job.needs.flag))
    if record.contract or record.closed or not needs_met:
        return []
    earlier = [] if record.opened else [record_of(story, each).done_by for each in job.needs.job]
    teams = {each: team_of(story, each) for each in audience(story, job)}
    return [each for each, team in teams.items() if team not in record.endings and all(team in by for by in earlier)]


def _ends_at(story: Story, job: Job, record: JobRecord) -> int | None:
    """Once the deed is done there is no hurry, unless it is the file itself that the patron is waiting for."""
    if contract := record.contract:
        return None if contract.met and not job.goal.deliver else contract.deadline
    return None if record.closed else job_terms.last_turn(story.world, job)


def next_turn(story: Story) -> int | None:
    turns = (_ends_at(story, job, story.state.jobs.get(name) or JobRecord()) for name, job in all_jobs(story).items())
    return min((turn for turn in turns if turn is not None), default=None)


def keep_time(story: Story) -> None:
    for name, job in all_jobs(story).items():
        record = record_of(story, name)
        while (turn := _ends_at(story, job, record)) is not None and turn <= story.turn:
            if record.contract:
                fail(story, name, "late", "the deadline has passed")
            else:
                close(story, name, f"The time for the job {title(story, name)} has passed.")


def close(story: Story, name: str, text: str) -> None:
    record_of(story, name).closed = "withdrawn"
    story.tell(Events.job_withdrawn, text, job=name)


def _end(story: Story, name: str, runner: str, words: str, *, done: bool = False) -> Contract:
    record = record_of(story, name)
    contract, record.contract = record.contract, None
    assert contract
    record.endings[contract.team] = Ending(done=done, words=words, turn=story.turn, runner=runner)
    note_change(story, all_jobs(story)[name], contract.team)
    return contract


def fail(story: Story, name: str, reason: str, why: str) -> None:
    """The advance is taken back from whoever had it. `why` is a clause."""
    job, record = all_jobs(story)[name], record_of(story, name)
    assert record.contract
    taker, text = record.contract.taker, f"{job.patron}'s job {title(story, name)} has failed: {why}."
    contract = _end(story, name, taker, text)
    if name in story.state.side_jobs:
        record.closed = "failed"
    if taker in story.world.names:
        dealing = replace(told(Events.job_failed, text, job=name, reason=reason), reclaim=contract.advance)
        tell_crew(story, job, contract.team, taker, dealing)
    else:
        story.tell(Events.job_failed, text, job=name, reason=reason)


def _set_debt(story: Story, runner: str, debt: int) -> None:
    story.state.debts[team_of(story, runner)] = debt
    story.stale_hands.update([runner, *story.world.companions(runner)])
    story.touch()


def _earn(story: Story, runner: str, amount: int) -> tuple[int, str]:
    """What is left of a payment once the team's debt is met, and a sentence about that if there is any."""
    debt = story.state.debts.get(team_of(story, runner), 0)
    if not (kept := min(debt, amount)):
        return amount, ""
    _set_debt(story, runner, debt - kept)
    return amount - kept, f" Another {kept:,} goes to pay back an old advance."


def _accept(story: Story, name: str, job: Job, runner: str) -> None:
    record, team, world = record_of(story, name), team_of(story, runner), story.world
    story.state.contracts += 1
    limits = [story.turn + job.within if job.within else None, job_terms.last_turn(world, job)]
    record.contract = contract = Contract(
        number=story.state.contracts,
        taker=runner,
        team=team,
        deadline=min((turn for turn in limits if turn is not None), default=None),
        advance=0 if story.state.debts.get(team) else job.advance,
        afresh=bool(job.goal.without or job.goal.window or record.done_by or name in story.state.side_jobs),
    )
    advance = f", and gets {contract.advance:,} in advance" * bool(contract.advance)
    text = f"{world.runner_name(runner)} accepts {in_sentence(job.patron)}'s job {title(story, name)}{advance}."
    text += f" {goal_in_words(story, job)}"
    dealing = told(Events.job_accepted, text, job=name, amount=contract.advance)
    dealing.money, dealing.reason = contract.advance, "advance"
    dealing.files = [
        replace(file, origin=handed_origin(name, contract, file.id)) for file in job_terms.handed_over(world, job)
    ]
    brief(story, job, team, runner, dealing)


def brief(story: Story, job: Job, team: str, runner: str, dealing: Dealing) -> None:
    """Tells the crew of the dealing, and all of them learn the patron's secrets."""
    dealing.tells = job_terms.briefing(story.world, as_it_stands(story, job))
    tell_crew(story, job, team, runner, dealing)
    for other in crew(story, job, team) if any(vars(dealing.tells).values()) else ():
        if other != runner:
            send(story, other, Dealing(tells=dealing.tells, private=is_private(story, job, other)))
    note_change(story, job, team)


def _deliver(story: Story, name: str, job: Job, runner: str) -> None:
    record, who = record_of(story, name), story.world.runner_name(runner)
    assert record.contract
    amount, more = _earn(story, runner, max(0, job.pays - record.contract.advance))
    text = f"{who} delivers {in_sentence(job.patron)}'s job {title(story, name)}, and is paid {amount:,}.{more}"
    contract = _end(story, name, runner, text, done=True)
    record.closed, record.done_by = "done", sorted({*record.done_by, contract.team})
    dealing = replace(told(Events.job_done, text, job=name, amount=amount, pays=job.pays), money=amount, reason="job")
    tell_crew(story, job, contract.team, runner, dealing)


def _refuse(story: Story, runner: str, text: str, *fenced: str) -> None:
    send(story, runner, replace(told(Events.refused, text), private=True, fenced=list(fenced)))


def _asked(story: Story, cue: Cue) -> None:
    name, order, runner = cue.data["job"], cue.data["order"], cue.facts.get("runner", "")
    if not (runner and (job := all_jobs(story).get(name))):
        return
    record = record_of(story, name)
    own = record.contract if record.contract and record.contract.team == team_of(story, runner) else None
    if order == "accept" and runner in _may_accept(story, job, record):
        _accept(story, name, job, runner)
    elif order == "accept":
        taken = (
            f"{story.world.runner_name(own.taker)} has accepted the job {title(story, name)} already." if own else ""
        )
        _refuse(story, runner, taken or f"The job {title(story, name)} is no longer on offer.")
    elif own and order == "give-up":
        fail(story, name, "given-up", f"{story.world.runner_name(runner)} has given it up")
    elif own and is_clear(job, own):
        _deliver(story, name, job, runner)
    else:
        _refuse(story, runner, f"The job {title(story, name)} is {'not ready' if own else 'over'}.")


def _repaid(story: Story, cue: Cue) -> None:
    if (owed := int(cue.data["owed"])) and (runner := cue.facts.get("runner")):
        _set_debt(story, runner, story.state.debts.get(team_of(story, runner), 0) + owed)


def _died(story: Story, cue: Cue) -> None:
    runner = cue.facts.get("runner", "")
    for name, job in all_jobs(story).items():
        if (contract := record_of(story, name).contract) and crew(story, job, contract.team) == [runner]:
            fail(story, name, "dead", f"{story.world.runner_name(runner)} is dead")


def _sell(story: Story, cue: Cue) -> None:
    data, origin, price = cue.data, cue.data["origin"], int(cue.data["price"])
    if not (runner := cue.facts.get("runner")):
        return
    if origin in story.state.fenced:
        _refuse(story, runner, f"The fence has seen {data['name']} before: it has been sold already.", origin)
        return
    story.state.fenced[origin] = runner
    (amount, more), fence = _earn(story, runner, price), data["fence"]
    text = f"{story.world.runner_name(runner)} sells {data['name']} at {story.names.of('system', fence)}"
    fields = {"fence": fence, "file": data["file"], "origin": origin, "amount": amount, "price": price}
    dealing = told(Events.fenced, f"{text}, and is paid {amount:,}.{more}", **fields)
    send(story, runner, replace(dealing, money=amount, reason="fence", fenced=[origin], private=True))
    for other in story.world.companions(runner):
        if other != runner:
            send(story, other, Dealing(fenced=[origin]))


LISTENERS = {"job_asked": _asked, "advance_repaid": _repaid, "died": _died, "fence_asked": _sell}


def _meant(story: Story, order: Order) -> tuple[str, Job, JobRecord]:
    jobs, name = all_jobs(story), slug(order.line.slots["JOB"])
    if name not in jobs:
        raise ValueError(f"There is no job '{order.line.slots['JOB']}'.{suggest(name, jobs)}")
    return name, jobs[name], record_of(story, name)


@act("job open")
def _open(story: Story, order: Order) -> None:
    name, job, record = _meant(story, order)
    if record.contract:
        taker = story.world.runner_name(record.contract.taker)
        story.remarks.append(f"{taker} has the job {title(story, name)}. Withdraw it first.")
        return
    if (turn := job_terms.last_turn(story.world, job)) is not None and turn <= story.turn:
        raise ValueError(f"The time for the job {title(story, name)} passed at {story.date(turn)}.")
    if not is_on_offer(story, record, record.offered_to):
        record.offered_to = []  # so that it is announced again
    record.opened, record.closed, record.endings = True, "", {}
    story.stale_hands.update(audience(story, job))
    story.tell(Events.gm, f"{order.by} opens the job {title(story, name)}.")


@act("job withdraw")
def _withdraw(story: Story, order: Order) -> None:
    """It is not the runners' fault, so they keep the advance."""
    name, job, record = _meant(story, order)
    if record.closed:
        state = "over" if record.closed == "failed" else record.closed
        story.remarks.append(f"The job {title(story, name)} is {state} already.")
        return
    if not (contract := record.contract):
        close(story, name, f"{order.by} withdraws the job {title(story, name)}.")
        return
    text, record.closed = f"{job.patron} calls off the job {title(story, name)}.", "withdrawn"
    story.tell(Events.gm, f"{order.by} withdraws the job {title(story, name)}.")
    _end(story, name, contract.taker, text)
    tell_crew(story, job, contract.team, contract.taker, told(Events.job_withdrawn, text, job=name))


def adopt(story: Story) -> None:
    """A job that is gone is remembered only if it was done, so that it cannot pay again if it is put back."""
    state, jobs = story.state, all_jobs(story)
    state.jobs = {name: each for name, each in state.jobs.items() if name in jobs or each.closed == "done"}
    for name, record in state.jobs.items():
        if record.contract and not crew(story, jobs[name], record.contract.team):
            record.contract = None
