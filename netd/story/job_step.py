"""The part of the story's step that is about jobs and fences."""

from collections.abc import Iterator

from netd.story import jobs, judging, side_jobs
from netd.story.story import Cue, Story

_LISTENERS = jobs.LISTENERS | {"file_moved": judging.note_move, "file_erased": side_jobs.note_erasure}


def _any_jobs(story: Story) -> bool:
    return bool(story.plot.prep.jobs or story.state.side_jobs or story.stale_hands or side_jobs.any_board(story))


def kinds_heard(story: Story) -> Iterator[str]:
    if story.world.forts.fences:
        yield "fence_asked"
    if _any_jobs(story):
        yield from (*_LISTENERS, *judging.kinds_heard(story))


def hear(story: Story, cue: Cue) -> None:
    if listener := _LISTENERS.get(cue.topics[0]):
        listener(story, cue)
    if story.state.jobs:
        judging.hear(story, cue)


def next_turn(story: Story) -> int | None:
    turns = (story.state.review_at, jobs.next_turn(story), side_jobs.next_turn(story))
    return min((turn for turn in turns if turn is not None), default=None)


def keep_time(story: Story) -> None:
    if story.state.review_at is not None:
        story.state.review_at = None
        story.stale_hands.update(story.world.names)
        story.touch()
    jobs.keep_time(story)
    side_jobs.keep_time(story)


def settle(story: Story) -> None:
    """Call it last, once all that has happened has been heard."""
    if story.changed and _any_jobs(story):
        judging.see_who_got_away(story)
        side_jobs.withdraw_hopeless(story)
        jobs.review(story)


def adopt(story: Story) -> None:
    """Any card may be out of date. They are dealt again as the next beat opens, when new runners have their sheets."""
    if _any_jobs(story) or story.state.jobs:
        jobs.adopt(story)
        story.state.review_at = story.turn
        story.touch()
