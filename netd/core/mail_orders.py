"""A runner's orders for writing, handing things over, posting and reading. None of them takes a turn."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from netd.core import boards, jobs, letters, limits, money, secrets
from netd.core.events import Events
from netd.core.files import as_choice
from netd.core.here import AnyHere, asked_often
from netd.core.names import slug
from netd.core.orders import FREE, Blank, Choice, Option, Refused, Verbs, choice, folded
from netd.core.prep import Secrets
from netd.core.state import Letter, Runner
from netwire.v1.view_pb2 import Blank as BlankMessage
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.MAIL)

_LISTED = 12  # correspondents; with more, and in the Net, a form asks who it is for
_READ_AGAIN = 10  # the latest letters or posts, when none is new


def _may_have_company(here: AnyHere, runner: Runner) -> object:
    return len(here.world.party) > 1 or runner.letters or runner.sheet.npc


@asked_often
def _correspondents(here: AnyHere, runner: Runner) -> dict[str, str]:
    """The names, by id, of their party and of any other runner who has written to them. An NPC may write to anyone."""
    world = here.world
    others = world.names if runner.sheet.npc else world.companions(runner.id)
    senders = (each.sender for each in runner.letters if each.sender in world.names)
    found = [*others, *(each for each in senders if not world.apart(each, runner.id))]
    return {each: world.runner_name(each) for each in found if each != runner.id}


def _need_life(runner: Runner) -> None:
    if runner.sheet.dead:
        raise Refused(f"{runner.name} is past all that.")


def _unless_backed_up(here: AnyHere, runner: Runner, blank: Blank) -> Blank:
    """The limit is checked as the order is read, so that a view at home need not depend on the packets here."""
    unchecked = blank.read

    def read(text: str) -> Any:
        waiting = (each.letter for each in here.site.packets if each.letter and each.letter.sender == runner.id)
        if len({each.number or each.id for each in waiting}) >= limits.LETTERS_WAITING:  # a post's news counts once
            raise Refused(f"{limits.LETTERS_WAITING} of your letters and posts have yet to leave here. Try later.")
        return unchecked(text)

    blank.read = read
    return blank


def _text(here: AnyHere, runner: Runner, example: str) -> Blank:
    return _unless_backed_up(here, runner, Blank("words", example, letters.read_text))


def _write(here: AnyHere, runner: Runner, to: str, deed: str, text: str, **enclosed: Any) -> None:
    here.confide(Events.mail_sent, f"{runner.name} {deed}", runner, recipient=to)
    letter = Letter(kind="mail", to=to, sender=runner.id, author=runner.name, turn=here.turn, text=text, **enclosed)
    letters.send(here, letter)


def _for_each(
    runner: Runner, people: dict[str, str], options: Callable[[str, str], Iterator[Option]], label: str, blank: str
) -> Iterator[Option]:
    def listed() -> Iterator[Option]:
        return (option for to, name in people.items() for option in options(to, name))

    if not people:
        raise Refused("You know of nobody to send that to.")
    if not runner.jacked_in and len(people) <= _LISTED:
        yield from listed()
        return
    for typed in folded(listed, label, blank):
        yield typed
        first = next(iter(people))
        for option in options(first, "someone"):
            yield _to_anyone(typed, option, people, option.words.removeprefix(first))


def _to_anyone(typed: Option, option: Option, people: dict[str, str], words: str) -> Option:
    """Turns the option into a form that first asks who it is for. The `typed` one reads what the form sends."""
    assert typed.blank
    assert option.blank
    who = _recipient(tuple(people.items()), words)
    example = f"{who.example} {option.blank.example}"
    name = f"runner and {option.blank.name}"  # which tells the forms of one verb apart
    option.blank = Blank(name, example, typed.blank.read, BlankMessage.PARTS, parts=[who, option.blank])
    option.words, option.act = "", typed.act
    return option


@lru_cache(maxsize=256)
def _recipient(people: tuple[tuple[str, str], ...], words: str) -> Blank:
    """It is shared between views: do not change it."""
    choices = {to + words: Choice(to + words, name) for to, name in people}
    return choice("runner", list(choices), describe=choices.__getitem__)


@verbs.verb("mail", prose=True, when=_may_have_company, steady=True)
def mail(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Write to one of your party, or to someone who has written to you: mail zed Meet me in Rio."""
    _need_life(runner)
    runners = _correspondents(here, runner)
    characters = {slug(each.author): each.author for each in runner.letters if not each.sender and slug(each.author)}

    def write(to: str, name: str, text: str) -> None:
        if to in runners:
            _write(here, runner, to, f"writes to {name}: {text}", text)
        else:  # the GM plays them, and reads it in the log
            here.confide(Events.mail_sent, f"{runner.name} writes to {name}: {text}", runner, loud=True, recipient=to)

    def options(to: str, name: str) -> Iterator[Option]:
        yield Option(
            to, f"Write to {name}", partial(write, to, name), takes=FREE, blank=_text(here, runner, "Call me.")
        )

    return _for_each(runner, characters | runners, options, "Write a letter", "runner and words")


@verbs.verb("give", when=_may_have_company, steady=True)
def give(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Send a runner money, a copy of a file, or an address: give zed money 500, give zed file ledger."""
    _need_life(runner)
    if runner.jacked_in and not here.rules.can_act(here, runner):
        raise Refused("You cannot do that just now.")
    world, funds = here.world, int(money.balance(here, runner))

    def pay(to: str, name: str, amount: int) -> None:
        money.move(here, runner, -amount, "gift")
        _write(here, runner, to, f"sends {name} {amount:,}.", f"Here is {amount:,}.", money=amount)

    def copy(to: str, name: str, file_id: str) -> None:
        file = next(each for each in runner.sheet.files if each.id == file_id)
        sent, file.licence = replace(deepcopy(file), at="", private=True), {}
        _write(here, runner, to, f"sends {name} a copy of {file.name}.", f"Here is the file {file.name}.", file=sent)

    def tell(to: str, name: str, system: str) -> None:
        what = f"the address of {here.name_of(system)}."
        _write(here, runner, to, f"sends {name} {what}", f"Here is {what}", system=system)

    def read_sum(text: str) -> int:
        if not 1 <= (amount := money.read_amount(text)) <= funds:
            raise Refused(f"You can send from 1 to {funds:,}.")
        return amount

    def address(system: str) -> Choice:
        ((_, where),) = secrets.describe(here, Secrets(addresses=[system]))
        return Choice(system, here.name_of(system), where)

    def gifts() -> Iterator[tuple[str, str, Callable[..., None], Blank]]:
        if funds > 0:
            yield (
                "money",
                "money",
                pay,
                Blank("amount", "1", read_sum, BlankMessage.NUMBER, least=1, most=funds, price=1),
            )
        if held := {each.id: each for each in runner.sheet.files}:
            yield "file", "a file", copy, choice("file", list(held), describe=lambda name: as_choice(held[name]))
        if known := [each for each in runner.sheet.knows.addresses if world.has(each) and each not in world.gone]:
            yield "address", "an address", tell, choice("address", known, describe=address)

    def options(to: str, name: str) -> Iterator[Option]:
        for word, what, act, blank in gifts():
            checked = _unless_backed_up(here, runner, blank)
            label, ask = f"Send {name} {what}", "Send it? You cannot take it back."
            yield Option(f"{to} {word}", label, partial(act, to, name), takes=FREE, blank=checked, confirm=ask)

    return _for_each(runner, _correspondents(here, runner), options, "Send something", "runner, kind and what")


def _any_boards(here: AnyHere, runner: Runner) -> object:
    return here.world.forts.boards


@verbs.verb("post", prose=True, when=_any_boards, steady=True)
def post(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Put a post on a board, from home or from inside its system: post afterlife Driver wanted."""
    _need_life(runner)

    def submit(board: str, text: str) -> None:
        here.confide(Events.mail_sent, f"{runner.name} sends a post to {here.name_of(board)}.", runner, recipient=board)
        letters.send(
            here, Letter(kind="post", to=board, sender=runner.id, author=runner.name, turn=here.turn, text=text)
        )

    reached = [board for board in here.world.forts.boards if boards.in_reach(here, runner, board)]
    for board in reached:
        label, blank = f"Post on {here.name_of(board)}", _text(here, runner, "Driver wanted.")
        yield Option(board, label, partial(submit, board), f"board-{board}", FREE, blank)
    if not reached:
        raise Refused("You can post on a board that you know of from home, or from inside its system.")


def _anything_to_check(here: AnyHere, runner: Runner) -> object:
    return runner.letters or here.world.forts.boards


@verbs.verb("check", when=_anything_to_check, steady=True)
def check(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Read what is new, or else the latest: check mail, check board afterlife."""

    def read_mail() -> None:
        for each in [each for each in runner.letters if each.unread] or runner.letters[-_READ_AGAIN:]:
            each.unread = False
            heading = f"Letter {each.number}, from {each.author}, {here.world.date(each.turn):%Y-%m-%d %H:%M}"
            here.confide(Events.mail_read, f"{heading}: {each.text}", runner)

    def read_board(board: str) -> None:
        drawn = boards.draw(here, board, runner.posts)
        shown = [each for each in drawn.posts if each.unread] or drawn.posts[-_READ_AGAIN:]
        lines = [f"{each.author} on {drawn.name}, {each.time[:16]}: {each.text}" for each in shown]
        offered = [card for card in runner.cards if (card.board, card.state) == (board, "offered")]
        lines += [f"{card.patron} on {drawn.name}: {jobs.pitch(card)}" for card in offered]
        for line in lines or [f"There is nothing on {drawn.name}."]:
            here.confide(Events.mail_read, line, runner)
        for each in runner.posts:
            each.unread &= each.system != board

    if runner.letters:
        facts = [f"{count} new" for count in [sum(each.unread for each in runner.letters)] if count]
        yield Option("mail", "Read your mail", read_mail, "mail", FREE, facts=facts)
    for board in boards.known(here, runner):
        facts = [
            f"{count} new" for count in [sum(each.unread for each in runner.posts if each.system == board)] if count
        ]
        if facts or boards.in_reach(here, runner, board):
            act = partial(read_board, board)
            yield Option(f"board {board}", f"Read {here.name_of(board)}", act, f"board-{board}", FREE, facts=facts)
    if not runner.letters:
        raise Refused("You have no mail.")
