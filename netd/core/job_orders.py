"""A runner's orders to patrons and fences. Each only asks: the story answers in the next beat, and takes no time."""

from collections.abc import Iterator
from functools import partial

from netd.core import boards, jobs, money
from netd.core.cards import Card
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.names import in_sentence, titled
from netd.core.orders import FREE, Option, Refused, Verbs, unavailable
from netd.core.prep import File
from netd.core.state import Runner
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.JOBS)


def _has_cards(here: AnyHere, runner: Runner) -> object:
    return runner.cards


def _need_wits(here: AnyHere, runner: Runner) -> None:
    if runner.sheet.dead or (runner.jacked_in and not here.rules.can_act(here, runner)):
        raise Refused("You cannot do that just now.")


def _cards(here: AnyHere, runner: Runner, state: str, if_none: str) -> list[Card]:
    _need_wits(here, runner)
    if not (cards := [card for card in jobs.known(here, runner) if card.state == state]):
        raise Refused(if_none)
    return cards


def _in_touch(here: AnyHere, runner: Runner, card: Card) -> bool:
    return boards.in_reach(here, runner, card.board) if card.board else not runner.jacked_in


def _label(order: str, card: Card) -> str:
    return f"{titled(order)} {in_sentence(card.patron)}'s job: {card.title}"


def _asking(here: AnyHere, runner: Runner, card: Card, order: str, intent: Offer.Intent) -> Option:
    text = f"{runner.name} gives the order '{order} {card.id}'."
    act = partial(here.echo, Events.job_asked, text, runner, job=card.id, order=order)
    return Option(card.id, _label(order, card), act, f"job-{card.id}", FREE, intent=intent, goal=card.id)


def _not_yet(order: str, card: Card, reason: str) -> Option:
    return unavailable(card.id, _label(order, card), reason, f"job-{card.id}")


class _Hindered(Refused):
    """It gives the reason for whichever of several things was asked for."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__(next(iter(reasons.values())))
        self._reasons = reasons

    def given(self, words: str) -> str:
        return self._reasons.get(words, "" if words else str(self))


@verbs.verb("accept", when=_has_cards, steady=True)
def accept(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Take a job for your party, from home or from inside its board's system: accept trial."""
    reasons = {}
    for card in _cards(here, runner, "offered", "No job is on offer to you."):
        if _in_touch(here, runner, card):
            option = _asking(here, runner, card, "accept", Offer.ACCEPT)
            option.pays, option.facts = card.pays, [*filter(None, [card.deadline])]
            yield option
        else:
            reasons[card.id] = f"You can accept the job '{card.title}' {jobs.where_to_deal(here, runner, card)}."
            yield _not_yet("accept", card, f"that is done {jobs.where_to_deal(here, runner, card)}")
    if reasons:
        raise _Hindered(reasons)


@verbs.verb("deliver", when=_has_cards, steady=True)
def deliver(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Hand in a job that is done, and be paid: deliver trial."""
    reasons = {}
    for card in _cards(here, runner, "accepted", "You have no job to deliver."):
        if not jobs.is_ready(runner, card):
            reasons[card.id] = f"The job '{card.title}' is not ready. {card.progress}"
            yield _not_yet("deliver", card, "it is not done yet")
        elif _in_touch(here, runner, card):
            option = _asking(here, runner, card, "deliver", Offer.DELIVER)
            option.pays = max(0, card.pays - card.advance)
            yield option
        else:
            reasons[card.id] = f"You can deliver the job '{card.title}' {jobs.where_to_deal(here, runner, card)}."
            yield _not_yet("deliver", card, f"that is done {jobs.where_to_deal(here, runner, card)}")
    if reasons:
        raise _Hindered(reasons)


@verbs.verb("give-up", when=_has_cards, steady=True)
def give_up(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Give up a job for good, from home. Any advance must be paid back: give up trial."""
    cards = _cards(here, runner, "accepted", "You have no job to give up.")
    if runner.jacked_in:
        raise Refused("You can give up a job from home.")
    for card in cards:
        option = _asking(here, runner, card, "give-up", Offer.NONE)
        option.price = card.advance or None
        option.confirm = f"Give up the job for good?{' You must pay back the advance.' * bool(card.advance)}"
        yield option


def _may_sell(here: AnyHere, runner: Runner) -> object:
    return runner.sheet.files and here.world.forts.fences


def _flaw(here: AnyHere, runner: Runner, file: File) -> str:
    """Why no fence would buy it. Whatever a player's runner was the first to hold was not stolen."""
    holder = file.origin.partition("/")[0]
    is_stolen = here.world.has(holder) or (holder[1:] in here.world.names and holder[1:] not in here.world.party)
    if not (file.value and is_stolen):
        return f"No fence wants {file.name}."
    return f"{file.name} has been sold already." * (file.origin in runner.fenced)


@verbs.verb("fence", when=_may_sell, group=Offer.FENCE, steady=True)
def fence(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Sell a stolen file to the best fence in reach. Each secret sells once, and you keep your copy: fence ledger."""
    _need_wits(here, runner)
    shares = {fort: share for fort, share in here.world.forts.fences.items() if boards.in_reach(here, runner, fort)}
    if not (shares and money.has_purse(here, runner)):
        raise Refused("You can sell to a fence that you know of from home, or from inside its system.")
    reasons = {}
    for file in runner.sheet.files:
        buyers = [fort for fort in shares if not file.origin.startswith(f"{fort}/")]
        best = max(buyers, key=shares.__getitem__, default="")
        price = file.value * shares.get(best, 0) // 100
        if flaw := _flaw(here, runner, file) or f"No fence in reach wants {file.name}." * (not price):
            reasons[file.id] = flaw
            yield unavailable(file.id, f"Sell {file.name}", flaw, file.id)
            continue
        text = f"{runner.name} offers {file.name} to the fence at {here.name_of(best)}."
        asked = {"fence": best, "file": file.id, "name": file.name, "origin": file.origin, "price": price}
        act = partial(here.echo, Events.fence_asked, text, runner, **asked)
        ask = f"Sell {file.name}? You keep your copy, but a secret sells only once."
        yield Option(file.id, f"Sell {file.name} at {here.name_of(best)}", act, file.id, FREE, pays=price, confirm=ask)
    if reasons:
        raise _Hindered(reasons)
