"""A line that a player types: a command of the client's own, an answer to a question, or an order."""

import difflib
import re

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from jackin import display, offers
from jackin.screen import Screen
from jackin.seats import Player
from jackin.text import plain
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Offer, View
from netwire.wire import Refused

COMMANDS = {
    "help": "List what you can do, or explain one order: help wait",
    "orders": "List the orders on offer, or those with a word in them: orders gate",
    "map": "Draw where you are",
    "look": "Describe a thing in view, with the orders that concern it: look gate",
    "sheet": "Show your sheet",
    "shop": "List what is for sale, or the wares with a word in them: shop stealth",
    "loadout": "Show what you can take on a run, and the room for it",
    "inbox": "Show all your letters",
    "boards": "Show the boards that you know of, or one of them: boards afterlife",
    "jobs": "Show the jobs on offer and how yours stand, or one of them: jobs trial",
    "world": "Show the systems that you know of",
    "quit": "Leave the client. Your runner stays as they are, jacked in or not",
}
_SYNONYMS = {"?": "help", "exit": "quit"}
_DICE = re.compile(r"(?!(?:say|mail|post)\s)(.*\S)\s*\[([0-9]{1,4}(?:[\s,]+[0-9]{1,4})*)\]", re.IGNORECASE)


def command_in(line: str, view: View) -> str:
    """The client's command that the line names, if any. A rule set's order or answer of the same name comes first."""
    word = "".join(line.casefold().split()[:1])
    if word in (verb.word for verb in view.verbs) or is_answer(line, view):
        return ""
    word = _SYNONYMS.get(word, word)
    return word if word in COMMANDS else ""


def is_answer(line: str, view: View) -> bool:
    return line.casefold() in (choice.casefold() for choice in view.question.choices)


async def show(line: str, player: Player, screen: Screen) -> None:
    """Carries out one of the commands that only show something."""
    view, subject = player.view, " ".join(line.casefold().split()[1:])
    match command_in(line, view):
        case "help":
            screen.show(_explain(subject, view) if subject else _overview(view))
        case "orders":
            listed = [each for each in _everything(view) if subject in f"{each.line} {each.label}".casefold()]
            screen.show(offers.table(listed, view.currency) if listed else Text("No such order is on offer."))
        case "map" | "look" | "sheet" | "inbox" | "boards" | "jobs" | "world" if view.in_transit:
            screen.note("You are between two systems.")
        case "look" if subject:
            screen.show(_describe(subject, view))
        case "map" | "look":
            screen.scene(view, again=True)
        case "sheet":
            screen.show(display.sheet(view.sheet))
        case "shop":
            wares = [each for each in view.shop if subject in f"{each.name} {each.kind} {each.text}".casefold()]
            nothing = "Nothing like that is for sale." if view.shop else "Nothing is for sale to you just now."
            screen.show(offers.shop(wares, view.currency) if wares else Text(nothing))
        case "loadout":
            shown = view.HasField("loadout")
            screen.show(offers.loadout(view.loadout) if shown else Text("You cannot change your loadout just now."))
        case "inbox":
            screen.show(display.messages("Inbox", view.letters))
        case "boards":
            boards = [each for each in view.boards if subject in f"{each.id} {each.name}".casefold()]
            drawn = Group(*(display.messages(each.name, each.posts) for each in boards))
            screen.show(drawn if boards else Text(f"You know of no {'such ' * bool(subject)}board."))
        case "jobs":
            meant = [each for each in view.jobs if subject in f"{each.id} {each.title} {each.patron}".casefold()]
            cards = [display.job(each, view) for each in meant]
            screen.show(Group(*cards) if cards else Text(f"You know of no {'such ' * bool(subject)}job."))
        case "world":
            view = await player.look(until=LookRequest.NOW, chart=True)
            screen.show(display.chart(view.chart, view))


async def give(line: str, player: Player) -> None:
    """Sends an answer, or an order with any real dice that follow it in square brackets. Raises Refused."""
    view = player.view
    if view.HasField("question"):
        await player.answer(line, until=LookRequest.SETTLED)
        return
    text, dice = line, []
    if typed := _DICE.fullmatch(line):
        text, dice = typed[1], [int(face) for face in re.findall("[0-9]+", typed[2])]
    try:
        await player.order(text, dice=dice, until=LookRequest.SETTLED)
    except Refused as refusal:
        word = "".join(line.casefold().split()[:1])
        nearest = difflib.get_close_matches(word, [*(verb.word for verb in view.verbs), *COMMANDS], n=1)
        if nearest and nearest[0] in COMMANDS and nearest[0] != word and "There is no order" in str(refusal):
            raise Refused(f"There is no order '{word}'. Did you mean '{nearest[0]}'?") from None
        raise


def _everything(view: View) -> list[Offer]:
    """The offers and what cannot be done, with what cannot be undone last."""
    return sorted([*view.offers, *view.unavailable], key=lambda each: bool(each.confirm))


def _two_columns(rows: dict[str, str]) -> Table:
    table = Table.grid(padding=(0, 2))
    for word, about in rows.items():
        table.add_row(Text(plain(word), "bright_cyan"), Text(plain(about)))
    return table


def _overview(view: View) -> RenderableType:
    tips = "Tab completes. Join orders with ';'. Type @ for the autopilot, such as @reach SYSTEM."
    if view.real_dice:
        tips += " Real dice follow an order in square brackets: [7 3]."
    return Group(
        Text("Orders", "bold"),
        _two_columns({verb.word: verb.help for verb in view.verbs}),
        Text("Commands", "bold"),
        _two_columns(COMMANDS),
        Text(tips, "dim"),
    )


def _describe(subject: str, view: View) -> RenderableType:
    parts: list[RenderableType] = []
    for thing in view.scene.things:
        if subject in (thing.id, thing.at) or subject in thing.name.casefold():
            about = plain(" ".join(filter(None, [thing.at and f"At {thing.at}.", thing.text, ", ".join(thing.tags)])))
            parts.append(Text.assemble((plain(thing.name), "bold"), "  ", about))
            beside = (offer for offer in _everything(view) if thing.id and offer.thing == thing.id)
            parts.append(offers.table(beside, view.currency))
    return Group(*parts) if parts else Text(plain(f"You see no '{subject}' here."))


def _explain(word: str, view: View) -> RenderableType:
    known = COMMANDS | {verb.word: verb.help for verb in view.verbs}
    if word not in known:
        hint = "".join(f" Did you mean '{each}'?" for each in difflib.get_close_matches(word, known, n=1))
        return Text(plain(f"There is no order '{word}' on offer now.{hint}"), "red")
    listed = [offer for offer in _everything(view) if offer.line.split()[0] == word]
    return Group(Text(plain(known[word])), offers.table(listed, view.currency, choices=True))
