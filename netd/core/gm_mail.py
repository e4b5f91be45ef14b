"""The GM's orders for posts, mail, pay and moving files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from netd.core import letters, limits, money
from netd.core.events import Events
from netd.core.gm_orders import log
from netd.core.here import AnyHere
from netd.core.orders import FREE, Blank, Option, Refused, Verbs, choice
from netd.core.prep import File
from netd.core.state import Letter, Runner
from netwire.v1.view_pb2 import Blank as BlankMessage

verbs = Verbs()

_LISTED = 200  # forts; from more, the GM types an id


def _signed(word: str, unsigned: str, example: str) -> Blank:
    """Gives an author and a text. The word must be in lower case, so that a sentence may begin with "As" or "From"."""

    def read(text: str) -> tuple[str, str]:
        signed = re.fullmatch(rf"{word} ([^:]{{1,{limits.NAME_CHARS}}}):(?: (.*))?", text)
        author, words = (signed[1].strip(), signed[2]) if signed else (unsigned, text)
        if not words:
            raise Refused(f"Give the words after the author's name, like: {word} Moth: {example}")
        return author, letters.read_text(words)

    return Blank("words", f"{word} Moth: {example}", read)


def _need_board(here: AnyHere, runner: Runner | None) -> None:
    if runner:
        raise Refused("Pick a system that has a board.")
    if here.id not in here.world.forts.boards:
        raise Refused(f"{here.name} has no board. A fort has one if its prep says 'board: true'.")


@verbs.verb("post", prose=True)
def post(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Put a post on this system's board: post TEXT, or post as AUTHOR: TEXT."""
    _need_board(here, runner)

    def pin(signed: tuple[str, str]) -> None:
        log(here, f"puts a post on {here.name}")
        letters.pin(here, Letter(kind="post", to=here.id, author=signed[0], turn=here.turn, text=signed[1]))

    yield Option("", "Post", pin, takes=FREE, blank=_signed("as", here.name, "Work is going."))


@verbs.verb("unpost")
def unpost(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Take a post off this system's board, by its number: unpost 3."""
    _need_board(here, runner)
    posts = {str(each.number): each for each in reversed(here.site.posts)}

    def unpin(number: str) -> None:
        log(here, f"takes post {number}, by {posts[number].author}, off {here.name}")
        letters.unpin(here, posts[number])

    if not posts:
        raise Refused(f"Nothing has been posted on {here.name} in play.")
    yield Option("", "Take a post down", unpin, takes=FREE, blank=choice("post", list(posts)))


@verbs.verb("mail", prose=True)
def mail(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Put a letter in a runner's inbox: mail TEXT, or mail from AUTHOR: TEXT. From a system, mail RUNNER TEXT crosses
    the Net.
    """

    def write(to: str, signed: tuple[str, str]) -> None:
        log(here, f"sends {here.world.runner_name(to)} a letter from {signed[0]}", runner)
        letters.send(here, Letter(kind="mail", to=to, author=signed[0], turn=here.turn, text=signed[1]))

    blank = _signed("from", "Anonymous" if runner else here.name, "Call me.")
    if runner:
        yield Option("", "Send a letter", partial(write, runner.id), takes=FREE, blank=blank)
    for to in () if runner else here.world.party:
        yield Option(to, f"Write to {here.world.runner_name(to)}", partial(write, to), takes=FREE, blank=blank)


@verbs.verb("pay")
def pay(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Pay a runner a sum: pay 500. A negative sum takes money, as far as they have it."""
    if not runner:
        raise Refused("Pick a runner to pay.")
    if not money.has_purse(here, runner):
        raise Refused("This game has no money.")

    def settle(amount: int) -> None:
        amount = max(amount, -max(0, int(money.balance(here, runner))))
        log(here, f"pays {runner.name} {amount:,}" if amount >= 0 else f"takes {-amount:,} from {runner.name}", runner)
        money.move(here, runner, amount, "pay")
        if amount:
            text = f"{runner.name} {'is paid' if amount > 0 else 'is charged'} {abs(amount):,}"
            here.confide(
                Events.money_given, f"{text}, and has {money.balance(here, runner):,.0f}.", runner, amount=amount
            )

    yield Option("", "Pay", settle, takes=FREE, blank=Blank("amount", "500", money.read_amount, BlankMessage.NUMBER))


@verbs.verb("move")
def move(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Send one of this fort's files to another fort, as a packet: move FILE to SYSTEM."""
    others = [each for each in here.world.forts if each != here.id and each not in here.world.gone]
    if runner or not (others and here.is_fort and here.system.files):
        raise Refused("Pick a fort that holds the file, in a Net that has another fort to move it to.")

    def ship(file: File, to: str) -> None:
        log(here, f"moves {file.name} from {here.name} to {here.name_of(to)}")
        here.system.files[:] = [each for each in here.system.files if each is not file]
        letters.send(here, Letter(kind="move", to=to, author=here.name, turn=here.turn, system=here.id, file=file))

    blank = choice("fort", others)
    if len(others) > _LISTED:
        blank = replace(blank, kind=BlankMessage.TEXT, choices=())
    for file in here.system.files:
        yield Option(f"{file.id} to", f"Move {file.name}", partial(ship, file), file.id, FREE, blank)
