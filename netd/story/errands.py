"""NPCs' errands: who has been sent on what, and when the next is due.

    sent --the NPC is free--> under way --> ended
         \\--the NPC cannot go--> skipped

A schedule or a line sends an NPC. The rest depends on the NPC's own state, so the keeper calls `begin`, `skip` and
`end`, and gives the orders in between.
"""

from collections.abc import Iterator, Sequence

from netd.core import limits
from netd.core.errands import Errand
from netd.core.events import Events
from netd.core.schedules import date_of, first_after
from netd.core.shapes import read
from netd.story import job_cards, words
from netd.story.acts import act, named
from netd.story.state import Appointment, JobRecord, Sending
from netd.story.story import Order, Story
from netwire.gm_lines import Line, parse

BY = "The errand"  # who gives the orders that one needs


def under_way(story: Story) -> dict[str, Sending]:
    """By NPC."""
    return {npc: sent[0] for npc, sent in sorted(story.state.errands.items()) if sent[0].until}


def times(story: Story, wall_clock: bool) -> Iterator[int | None]:
    """At which an errand is due, or must be over."""
    rounds = (each for own in story.state.rounds.values() for each in own)
    yield from (each.next for each in rounds if bool(each.schedule.zone) == wall_clock)
    yield from (each.until for each in under_way(story).values() if not wall_clock)


def adopt(story: Story) -> None:
    """A schedule that is as it was keeps its place, and so never comes round twice."""
    rounds: dict[str, list[Appointment]] = {}
    for npc, errands in story.plot.prep.errands.items():
        for schedule in (each.schedule for each in errands):
            known = [each.next for each in story.state.rounds.get(npc, ()) if each.schedule == schedule]
            now = int(story.wall) if schedule.zone else story.turn or -1  # the Net's first moment counts
            time = known[0] if known else first_after(schedule, story.world, now)
            rounds.setdefault(npc, []).append(Appointment(schedule=schedule, next=time))
    if rounds != story.state.rounds:
        story.state.rounds = rounds
        story.touch()


def keep_time(story: Story) -> None:
    for npc, rounds in story.state.rounds.items():
        for prep, appointment in zip(story.plot.prep.errands[npc], rounds, strict=True):
            schedule, due = appointment.schedule, appointment.next
            now = int(story.wall) if schedule.zone else story.turn
            if due is not None and due <= now - limits.LATE_ERRAND_S:
                reason = f"Its time, {date_of(schedule, story.world, due)}, went by unplayed."
                _tell_skipped(story, npc, prep.errand, reason)
                appointment.next = due = first_after(schedule, story.world, now - limits.LATE_ERRAND_S)
            if due is not None and due <= now:
                appointment.next = first_after(schedule, story.world, now)
                if reason := _lack_of_room(story, npc, prep.errand):
                    _tell_skipped(story, npc, prep.errand, reason)
                else:
                    _send(story, npc, prep.errand)


def _lack_of_room(story: Story, npc: str, errand: Errand) -> str:
    name, sent = story.names.of("runner", npc), story.state.errands.get(npc, [])
    if any(each.errand == errand and not each.called_off for each in sent):
        return f"{name} has yet to finish that errand."
    return f"{name} has {limits.ERRANDS_WAITING} errands waiting already." * (len(sent) > limits.ERRANDS_WAITING)


def _send(story: Story, npc: str, errand: Errand) -> None:
    story.state.errands_sent += 1
    story.state.errands.setdefault(npc, []).append(Sending(errand=errand, number=story.state.errands_sent))
    story.touch()


def target_of(story: Story, errand: Errand) -> str:
    """For a job, the system that it is about. Empty if there is none."""
    job = job_cards.all_jobs(story).get(errand.job)
    system = job_cards.as_it_stands(story, job).goal.system if job else errand.target
    return system * story.world.has(system)


def _facts(story: Story, npc: str, errand: Errand) -> dict[str, str]:
    return {"system": target_of(story, errand), "runner": npc}


def _goal(errand: Errand) -> str:
    return f"job:{errand.job}" if errand.job else errand.goal


def job_hindrance(story: Story, npc: str, errand: Errand) -> str:
    """Why the NPC cannot set out on the errand's job, if it has one."""
    record = story.state.jobs.get(errand.job) or JobRecord()
    is_theirs = record.contract and record.contract.team == job_cards.team_of(story, npc)
    return "That job is not on offer to them." * bool(errand.job and not (is_theirs or npc in record.offered_to))


def _tell_skipped(story: Story, npc: str, errand: Errand, reason: str) -> None:
    text = f"{story.names.of('runner', npc)} does not set out to {words.errand(story.names, errand)}. {reason}"
    story.tell(Events.errand_skipped, text, _facts(story, npc, errand), goal=_goal(errand))


def _take_first(story: Story, npc: str) -> Sending:
    first = story.state.errands[npc].pop(0)
    if not story.state.errands[npc]:
        del story.state.errands[npc]
    story.touch()
    return first


def skip(story: Story, npc: str, reason: str, *, for_good: bool = False) -> None:
    """Drops the NPC's next errand. The GM is told of a reason that holds `for_good` once, and not every night."""
    errand, excused = _take_first(story, npc).errand, story.state.excused
    if not (for_good and npc in excused):
        _tell_skipped(story, npc, errand, reason)
        excused += [npc] * for_good


def begin(story: Story, npc: str) -> None:
    """The NPC is given whatever they must know in order to find their goal."""
    sending, world = story.state.errands[npc][0], story.world
    errand = sending.errand
    sending.until = story.turn + errand.stay + limits.ERRAND_S
    story.state.excused = [each for each in story.state.excused if each != npc]
    text = f"{story.names.of('runner', npc)} sets out to {words.errand(story.names, errand)}."
    story.tell(Events.errand_began, text, _facts(story, npc, errand), errand=sending.number, goal=_goal(errand))
    # A patron tells the way to a job, but its board must be known first.
    place = job_cards.all_jobs(story)[errand.job].board if errand.job else errand.target
    listings = {each: world.listing(each) for each in (world.city(place), place)} if place else {}
    secrets = [f"address {system}" for system, listing in listings.items() if listing.hidden or listing.popup]
    if errand.kind == "packet" and errand.subject in world.flows:
        secrets += [f"schedule {errand.subject}", f"look {errand.subject}"]
    story.outbox += [Order(parse(f"runner {npc} give {secret}"), BY) for secret in secrets]


def end(story: Story, npc: str, ending: str, *, success: bool = False, taken: Sequence[str] = ()) -> None:
    sending = _take_first(story, npc)
    errand, name = sending.errand, story.names.of("runner", npc)
    text = f"{name}'s errand to {words.errand(story.names, errand)} is over. {ending}"
    about, files = _facts(story, npc, errand), " ".join(taken)
    story.tell(
        Events.errand_ended, text, about, errand=sending.number, goal=_goal(errand), success=success, taken=files
    )


def in_line(line: Line, subject: str) -> Errand:
    """`subject` is the id of its job or its target. Raises ValueError."""
    keys = {"job": subject} if "JOB" in line.slots else {"target": subject, "goal": line.slots.get("GOAL", "file")}
    errand: Errand = read(Errand, keys)
    return errand


@act("errand")
def _send_by_line(story: Story, order: Order) -> None:
    npc = named(story, order, "NPC")
    errand = in_line(order.line, named(story, order, "JOB" if "JOB" in order.line.slots else "TARGET"))
    if reason := story.names.misfit(errand) or story.names.unfit_for(npc, errand) or _lack_of_room(story, npc, errand):
        raise ValueError(reason)
    name, deed = story.names.of("runner", npc), words.errand(story.names, errand)
    later = ", once the errand before it is over" * (npc in story.state.errands)
    story.state.excused = [each for each in story.state.excused if each != npc]
    story.tell(Events.gm, f"{order.by} sends {name} to {deed}{later}.")
    _send(story, npc, errand)


@act("errand stop")
def _call_off(story: Story, order: Order) -> None:
    npc = named(story, order, "NPC")
    if npc not in story.state.errands:
        story.remarks.append(f"{story.names.of('runner', npc)} is on no errand.")
        return
    if sending := under_way(story).get(npc):
        sending.called_off, story.state.errands[npc] = True, [sending]
    else:
        del story.state.errands[npc]
    story.tell(Events.gm, f"{order.by} calls off the errand of {story.names.of('runner', npc)}.")
