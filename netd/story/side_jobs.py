"""Side jobs, which a board makes up by itself. None of them harms what the GM has written."""

import random
from collections.abc import Sequence
from typing import TypeVar

from netd.core import files, limits
from netd.core.closures import Closures
from netd.core.listings import SideJobs
from netd.core.shapes import read
from netd.story import job_terms, jobs
from netd.story.job_cards import title
from netd.story.job_prep import Goal, Job
from netd.story.state import JobRecord
from netd.story.story import Cue, Story

T = TypeVar("T")

_PATRONS = ("Auntie Static", "Mr. Lamplight", "The Notary", "Sixpence", "Madam Verdigris", "Cousin Zero", "Tin Ear")
_THEFTS = (
    "A client is curious, and curiosity pays.",
    "I have a buyer. He has never heard of you, and would like to keep it so.",
    "Last week's copy is no use to me. I want today's.",
)
_PLANTS = ("Leave this where they will not look.", "A present for an old friend. Do not sign the card.")
_PLANTED = ("listener", "back-door", "false-invoice", "watermark")
_KEPT = 20  # that are over


def _boards(story: Story) -> dict[str, SideJobs]:
    found = ((board, story.world.forts[board].side_jobs) for board in story.world.forts.boards)
    return {board: settings for board, settings in found if settings and board not in story.world.gone}


def any_board(story: Story) -> bool:
    return bool(_boards(story))


def next_turn(story: Story) -> int | None:
    if story.opened != story.state.side_opened and any_board(story):
        return story.turn
    return min((story.state.side_rounds.get(board, story.turn) for board in _boards(story)), default=None)


def _on_offer(story: Story) -> dict[str, Job]:
    records = {name: story.state.jobs.get(name) or JobRecord() for name in story.state.side_jobs}
    return {name: story.state.side_jobs[name] for name, each in records.items() if not (each.contract or each.closed)}


def keep_time(story: Story) -> None:
    """In each round, a board fills its gaps. If it has none, its oldest offer makes way for a new one."""
    state = story.state
    if story.opened != state.side_opened and any_board(story):
        _follow_closures(story)
    for board, settings in _boards(story).items():
        if state.side_rounds.get(board, story.turn) > story.turn:
            continue
        state.side_rounds[board] = story.turn + settings.every
        offered = [name for name, job in _on_offer(story).items() if job.board == board]
        for name in offered[: max(0, len(offered) - settings.open + 1)]:
            jobs.close(story, name, f"Nobody has taken the job {title(story, name)}, and it is withdrawn.")
        for _ in range(max(1, settings.open - len(offered))):
            _add(story, board, settings)
        story.touch()
    for name in [name for name in state.side_jobs if jobs.record_of(story, name).closed][:-_KEPT]:
        _forget(story, name)


def _is_closed(story: Story, fort: str) -> bool:
    return fort in story.world.forts and Closures(story.world, story.opened).shuts(fort)


def _follow_closures(story: Story) -> None:
    """Offers at forts that have closed are withdrawn. A board fills its gaps now, unless its round is about to."""
    story.state.side_opened = [*story.opened]
    story.touch()
    for name, job in _on_offer(story).items():
        if _is_closed(story, job.goal.system):
            jobs.close(story, name, f"The job {title(story, name)} is withdrawn, since its fort is closed for now.")
    for board, settings in _boards(story).items():
        if story.state.side_rounds.get(board, story.turn) > story.turn:
            for _ in range(settings.open - sum(job.board == board for job in _on_offer(story).values())):
                _add(story, board, settings)


def _forget(story: Story, name: str) -> None:
    del story.state.side_jobs[name]
    if story.state.jobs.pop(name, JobRecord()).endings:
        story.stale_hands.update(story.world.names)
    story.touch()


def _is_there(story: Story, fort: str, file: str) -> bool:
    origin = files.origin(fort, file)
    return origin not in story.state.moves and origin not in story.state.erased


def _add(story: Story, board: str, settings: SideJobs) -> None:
    state = story.state
    live = [job.goal for name, job in state.side_jobs.items() if not jobs.record_of(story, name).closed]
    busy = {goal.system for goal in live}
    free = (each for each in story.plot.prep.prizes if each.fort not in busy and not _is_closed(story, each.fort))
    prizes = [each for each in free if _is_there(story, each.fort, each.file)]
    if not prizes:
        return
    state.side_serial += 1
    while (name := f"side-{state.side_serial}") in story.plot.prep.jobs:
        state.side_serial += 1
    dice = random.Random(f"{story.world.seed}/{name}")

    def pick(among: Sequence[T]) -> T:
        return among[int(dice.random() * len(among))]  # only random() is the same in every version of Python

    prize = pick(prizes)
    plants, quiet = pick([False, False, True]), pick([False, False, False, True])
    deed = {"plant": pick(_PLANTED), "in": prize.fort} if plants else {"deliver": prize.file, "from": prize.fort}
    state.side_jobs[name] = job = Job(
        patron=pick(_PATRONS),
        text=pick(_PLANTS if plants else _THEFTS),
        goal=read(Goal, deed | {"without": ["alarm"] * quiet}),
        board=board,
        pays=min(limits.MONEY, settings.pays * prize.difficulty * (3 if quiet else 2) // 2),
        within=settings.within,
    )
    job.title = job_terms.thing(story.names, job)


def note_erasure(story: Story, cue: Cue) -> None:
    if cue.data["held"] == "false" and cue.data.get("origin") == files.origin(cue.facts["system"], cue.data["file"]):
        story.state.erased = sorted({*story.state.erased, cue.data["origin"]})
        story.touch()


def withdraw_hopeless(story: Story) -> None:
    """Those on offer whose file, fort or board has gone."""
    for name, job in _on_offer(story).items():
        goal = job.goal
        stands = job.board in _boards(story) and story.names.has("system", goal.system)
        if not stands or (goal.deliver and not _is_there(story, goal.system, goal.deliver)):
            jobs.close(story, name, f"The job {title(story, name)} can no longer be done, and is withdrawn.")
