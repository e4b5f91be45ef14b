"""Notes for the GM, and endings. The state says which have come up; their words stay in the prep."""

from collections.abc import Iterator
from textwrap import wrap

from netd.core import limits
from netd.core.events import Events
from netd.story import acts
from netd.story.acts import act
from netd.story.prep import Note
from netd.story.state import Moment
from netd.story.story import Order, Story
from netwire import gm_lines
from netwire.v1.gm_pb2 import NoteStatus


def _written(story: Story, kind: str) -> dict[str, Note]:
    return story.plot.prep.notes if kind == "note" else story.plot.prep.endings


def _meant(story: Story, order: Order) -> tuple[str, str]:
    [slot] = order.line.slots
    return slot.lower(), acts.named(story, order, slot)


def _latest(story: Story, kind: str, name: str) -> Moment | None:
    return next((each for each in story.state.moments if (each.kind, each.id) == (kind, name)), None)


@act("note", "ending")
def _bring_up(story: Story, order: Order) -> None:
    kind, name = _meant(story, order)
    others = [each for each in story.state.moments if (each.kind, each.id) != (kind, name)]
    moment = Moment(kind=kind, id=name, turn=story.turn, facts=order.facts)
    story.state.moments = [*others, moment][-limits.NOTES_SHOWN :]
    title = story.names.of(kind, name)
    if kind == "note":
        story.tell(Events.note_due, f"There is a note for you in the story: {title}", order.facts, note=name)
    else:
        story.tell(Events.ending_reached, f"The story reaches an ending: {title}", order.facts, ending=name)


@act("show note", "show ending")
def _show(story: Story, order: Order) -> None:
    kind, name = _meant(story, order)
    moment = _latest(story, kind, name)
    text = acts.in_prose(story, _written(story, kind)[name].read_aloud, moment.facts if moment else order.facts)
    called = story.names.cite(kind, name)
    if not text.strip():
        raise ValueError(f"The {kind} {called} has nothing to read aloud.")
    pieces = [piece for paragraph in text.split("\n\n") for piece in wrap(paragraph, limits.LETTER_CHARS)]
    story.tell(Events.gm, f"{order.by} shows the players the {kind} {called}.")
    for runner in story.world.party:
        story.outbox += [Order(gm_lines.parse(f"runner {runner} say {each}"), order.by) for each in pieces]
    if moment:
        moment.shown = True


def statuses(story: Story) -> Iterator[NoteStatus]:
    """The latest first."""
    for each in reversed(story.state.moments):
        if note := _written(story, each.kind).get(each.id):
            yield NoteStatus(
                id=each.id,
                kind=each.kind,
                title=story.names.of(each.kind, each.id),
                text=acts.in_prose(story, note.text, each.facts).strip(),
                read_aloud=acts.in_prose(story, note.read_aloud, each.facts).strip(),
                time=story.date(each.turn),
                shown=each.shown,
            )
