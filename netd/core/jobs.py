"""A runner's job cards at their node: taking the story's word, drawing them, and marking the orders that serve them."""

from collections.abc import Iterator
from dataclasses import replace

from netd.core import files, letters, money, secrets
from netd.core.cards import Card, Dealing, GoalKind
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.orders import Option
from netd.core.prep import File
from netd.core.schedules import first_after
from netd.core.state import Letter, Runner
from netwire.v1.view_pb2 import Event, Job, Offer


def receive(here: AnyHere, runner: Runner, dealing: Dealing) -> None:
    if dealing.kind:
        kind, readers = getattr(Events, dealing.kind), [runner.id, *dealing.readers]
        told = here.tell(kind, dealing.text, readers, about=runner, **kind.read(Event(data=dealing.data)))
        told.seen.private = dealing.private
    if money.has_purse(here, runner):
        money.move(here, runner, dealing.money, dealing.reason)
        if dealing.reclaim:
            _reclaim(here, runner, dealing)
    secrets.learn(here, runner, dealing.tells, private=dealing.private)
    for file in dealing.files:
        files.add(runner.sheet.files, file).private |= dealing.private
        text = f"{runner.name} is handed the file {file.name}."
        here.tell(Events.file_given, text, runner, file=file.id).seen.private = file.private
    runner.fenced += [each for each in dealing.fenced if each not in runner.fenced]
    if dealing.cards is not None:
        known, runner.cards = {card.id for card in runner.cards if card.state == "offered"}, dealing.cards
        for card in runner.cards:
            if card.state == "offered" and card.id not in known:
                _announce(here, runner, card)


def _reclaim(here: AnyHere, runner: Runner, dealing: Dealing) -> None:
    amount = min(dealing.reclaim, max(0, int(money.balance(here, runner))))
    money.move(here, runner, -amount, "advance")
    text = f"{runner.name} pays back the advance of {amount:,}."
    if owed := dealing.reclaim - amount:
        text = f"{runner.name} pays back {amount:,} of the advance. The other {owed:,} will come out of later earnings."
    readers, job = [runner.id, *dealing.readers], dealing.data["job"]
    told = here.tell(Events.advance_repaid, text, readers, about=runner, job=job, amount=amount, owed=owed)
    told.seen.private = dealing.private


def _announce(here: AnyHere, runner: Runner, card: Card) -> None:
    if not card.board:
        letters.send(here, Letter(kind="mail", to=runner.id, author=card.patron, turn=here.turn, text=pitch(card)))
    elif here.knows_of(runner, card.board):
        text = f"{card.patron} offers the job '{card.title}' on {here.name_of(card.board)}, for {card.pays:,}."
        here.confide(
            Events.job_news, text, runner, job=card.id
        ).event.text = f"{runner.name} hears of the job '{card.title}'."


def pitch(card: Card) -> str:
    """An offer in full, as its patron makes it."""
    advance = f", with {card.advance:,} of that in advance" * bool(card.advance)
    due = f", if it is done {card.deadline}" * bool(card.deadline)
    terms = f"The job '{card.title}' pays {card.pays:,}{advance}{due}."
    return " ".join(filter(None, [card.text, card.goal, terms]))


def known(here: AnyHere, runner: Runner) -> Iterator[Card]:
    """An offer on a board is hidden until the runner knows of the board."""
    return (
        card for card in runner.cards if card.state != "offered" or not card.board or _knows(here, runner, card.board)
    )


def _knows(here: AnyHere, runner: Runner, system: str) -> bool:
    return here.world.has(system) and here.knows_of(runner, system)


def goods(runner: Runner, card: Card) -> File | None:
    """The runner's copy of the file that is to be delivered or planted."""
    return next((file for file in runner.sheet.files if file.origin in card.origins), None)


def is_ready(runner: Runner, card: Card) -> bool:
    return card.state == "accepted" and card.clear and (card.kind != "deliver" or bool(goods(runner, card)))


def where_to_deal(here: AnyHere, runner: Runner, card: Card) -> str:
    """In words that follow "accept it" or "deliver it"."""
    if card.board and not _knows(here, runner, card.board):
        return "through a runner who knows of the board that offered it"
    return f"from home{card.board and f', or from inside {here.name_of(card.board)}'}"


def draw(here: AnyHere, runner: Runner, card: Card) -> Job:
    job = Job(id=card.id, state=card.state, patron=card.patron, text=card.text, goal=card.goal, progress=card.progress)
    job.title = card.title
    job.pays, job.advance, job.deadline, job.private = card.pays, card.advance, card.deadline, card.private
    job.board, job.taker = card.board * _knows(here, runner, card.board), here.world.runner_name(card.taker)
    if card.state != "accepted":
        return job
    job.kind, job.subject, job.met = card.kind, card.subject, card.met
    place = _place(here, runner, card)
    job.system = place * _knows(here, runner, place)
    if card.kind == "deliver":
        job.met = (card.met or card.clear) and bool(goods(runner, card))
    elif card.kind == "plant" and not (card.met or goods(runner, card)):
        job.source = card.source * _knows(here, runner, card.source)
        job.lacks_file = not job.source
        job.progress += " You do not hold it."
    if is_ready(runner, card):
        job.state, job.progress = "ready", f"All is done. Deliver it {where_to_deal(here, runner, card)}."
    elif not job.met and (turn := _next_chance(here, runner, card)):
        what = "The window opens" if card.window else "The next packet leaves"
        job.next_turn, job.progress = turn, f"{job.progress} {what} at {here.world.date(turn):%Y-%m-%d %H:%M}."
    return job


def _place(here: AnyHere, runner: Runner, card: Card) -> str:
    """For a packet, the first city on its way that the runner knows."""
    if card.kind not in ("catch", "forge") or not (flow := here.world.flows.get(card.subject)):
        return card.system
    owner = "" if flow.public else here.world.forts[flow.source].owner
    route = here.graph.packet_route(flow.source, flow.target, owner) or [here.world.city(flow.source)]
    return next((each for each in route if each in here.world.ldls and here.knows_of(runner, each)), flow.source)


def _next_chance(here: AnyHere, runner: Runner, card: Card) -> int:
    """A node has no wall clock, so it can tell this only of what goes by the game's calendar."""
    is_known = card.kind in ("catch", "forge") and card.subject in runner.sheet.knows.schedules
    flow = here.world.flows.get(card.subject) if is_known else None
    if not (schedule := card.window or (flow and flow.schedule)) or schedule.zone:
        return 0
    turn = first_after(schedule, here.world, here.turn - (card.window.lasts if card.window else 0)) or 0
    return turn if turn > here.turn else 0


def wanting(runner: Runner, kind: GoalKind) -> Iterator[Card]:
    """The runner's jobs that still ask for this kind of deed."""
    return (card for card in runner.cards if card.kind == kind and card.state == "accepted" and not card.met)


def mark(here: AnyHere, runner: Runner, kind: GoalKind, subject: str, option: Option) -> Option:
    """Gives the option the intent JOB, if to do this here is what one of the runner's jobs asks.

    `subject` is the id of this system's file, the origin of a file to be planted, or a flow that the runner can tell.
    """
    for card in wanting(runner, kind):
        is_here = card.system == here.id or kind in ("catch", "forge")
        if is_here and subject in (card.origins if kind == "plant" else [card.subject]):
            blank = replace(option.blank, example=card.says) if option.blank and card.says else option.blank
            return replace(option, intent=Offer.JOB, goal=card.subject, blank=blank)
    return option
