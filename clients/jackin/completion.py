"""Completion at the prompt, from the orders on offer."""

from collections.abc import Callable, Iterator, Mapping

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from jackin.offers import figures, terms
from jackin.text import plain
from netwire.v1.view_pb2 import View


class OfferCompleter(Completer):
    """Completes one word at a time, so that the menu stays short however much is on offer."""

    def __init__(self, view: Callable[[], View], commands: Mapping[str, str]) -> None:
        self._view = view
        self._commands = commands

    def _lines(self, view: View) -> Iterator[tuple[str, str]]:
        for choice in view.question.choices:
            yield choice, "answer"
        deals = {
            deal.line: ", ".join([ware.name, *ware.facts, f"costs {deal.price:,.0f}{view.currency}"])
            for ware in view.shop
            for deal in ware.deals
        }
        for offer in view.offers:
            told = {each.id: ", ".join([each.name, *figures(each, view.currency)]) for each in offer.blank.details}
            for choice in offer.blank.choices:
                line = f"{offer.line} {choice}"
                yield line, told.get(choice) or deals.get(line) or offer.label
            blank = f": {offer.blank.name}, like {offer.blank.example}" * offer.HasField("blank")
            yield offer.line, terms(offer, view.currency) + blank
        yield from self._commands.items()
        for verb in view.verbs:
            yield f"help {verb.word}", verb.help

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        view = self._view()
        order = document.text_before_cursor.rpartition(";")[2]
        done = order.casefold().split()
        begun = "" if not done or order[-1].isspace() else order.split()[-1]
        if begun:
            done.pop()
        endings: dict[str, list[tuple[list[str], str]]] = {}
        for line, about in self._lines(view):
            words = plain(line).split()
            head, rest = words[: len(done)], words[len(done) :]
            if rest and [word.casefold() for word in head] == done and rest[0].casefold().startswith(begun.casefold()):
                endings.setdefault(rest[0], []).append((rest, about))
        helps = {} if done else {verb.word: verb.help for verb in view.verbs}
        for word, fits in endings.items():
            text, about = (" ".join(fits[0][0]), fits[0][1]) if len(fits) == 1 else (word, helps.get(word, fits[0][1]))
            yield Completion(text, -len(begun), display_meta=plain(about))
