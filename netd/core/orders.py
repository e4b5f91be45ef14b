"""Orders. A verb lists the options that are open now, and whatever is typed must match one of them.

So an order on offer is never refused, and an order about a hidden thing fails as one about a missing thing does.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from netd.core import limits, offers
from netd.core.closures import Closures
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.names import slug, suggest
from netd.core.options import ACTION, FREE, Blank, Choice, Option, Refused, Unavailable, choice, number, unavailable
from netd.core.prep import File
from netd.core.state import Runner
from netwire.v1.view_pb2 import Offer

__all__ = [
    "ACTION", "FREE", "Blank", "Choice", "Lister", "Matched", "Option", "Refused", "Unavailable", "Verbs", "When",
    "act", "choice", "folded", "number", "unavailable",
]  # fmt: skip


def folded(options: Callable[[], Iterator[Option]], label: str, name: str) -> Iterator[Option]:
    """One offer that stands for many free options with blanks, which are listed only when the order is given."""

    def read(text: str) -> Callable[[], object]:
        listed = list(options())
        if not (found := _exact(listed, text.split())):
            forms = [f"{each.words} <{each.blank.name}>" for each in listed if each.blank]
            raise Refused(
                f"'{text}' is not on offer. On offer: {', '.join(forms[:8])}{' and more' * (len(forms) > 8)}."
            )
        return found[1]

    if (first := next(options(), None)) and first.blank:
        blank = Blank(name, f"{first.words} {first.blank.example}", read)
        yield Option("", label, lambda act: act(), takes=FREE, blank=blank, group=Offer.TYPED)


Lister = Callable[[Any, Any], Iterable[Option]]
When = Callable[[Any, Any], object]  # of `(here, runner)`: false only if a lister would have nothing to offer
Steady = Mapping[Lister, list[offers.Drawn]]
NONE_STEADY: Steady = {}
L = TypeVar("L", bound=Lister)


class Matched(NamedTuple):
    takes: str
    act: Callable[[], object]
    rest: str  # the orders after the first ";"
    label: str
    has_blank: bool  # whose value the label leaves out


class Verbs:
    """A table of verbs. Each lists its options given `(here, runner)`, changing nothing; its docstring is its help.

    A lister may raise Refused to say why it has nothing to offer. Several may share a word.
    The `group` is that of the verbs which are registered with this table and name no other.
    """

    def __init__(self, *tables: "Verbs", group: Offer.Group = Offer.SCENE) -> None:
        self._group = group
        self.groups: dict[Lister, Offer.Group] = {}
        self.listers: dict[str, list[Lister]] = {}
        self.help: dict[str, str] = {}
        self.prose: set[str] = set()
        self.when: dict[Lister, When] = {}
        self.steady: dict[Lister, str] = {}  # each with its word
        self._questions: dict[When, None] = {}  # each `when` once, in order
        self._shortlists: dict[tuple[bool, ...], list[tuple[str, Lister]]] = {}  # by the answers of all the `when`s
        for table in tables:
            for word, listers in table.listers.items():
                for lister in listers:
                    when, steady, own = table.when.get(lister), lister in table.steady, table.groups.get(lister)
                    self.verb(word, prose=word in table.prose, when=when, steady=steady, group=own)(lister)

    def verb(
        self,
        word: str,
        *,
        prose: bool = False,
        when: When | None = None,
        steady: bool = False,
        group: Offer.Group | None = None,
    ) -> Callable[[L], L]:
        """Registers a lister. With `prose`, the rest of the line is the verb's own, semicolons and all.

        A view skips the lister unless `when` is true. An order does not, so the lister still gives its own refusals.
        A `steady` one reads no more of the runner than their sheet does, so its options can be kept from view to view.
        """

        def register(lister: L) -> L:
            self._shortlists.clear()
            self.listers.setdefault(word, []).append(lister)
            self.help[word] = " ".join([self.help.get(word, ""), *(inspect.getdoc(lister) or "").split()]).strip()
            self.groups[lister] = self._group if group is None else group
            if prose:
                self.prose.add(word)
            if steady:
                self.steady[lister] = word
            if when:
                self.when[lister] = when
                self._questions[when] = None
            return lister

        return register

    def _options(
        self, word: str, here: AnyHere, runner: Runner | None, program: str, wanted: str
    ) -> tuple[list[Option], str]:
        """Listing is most of the work of an order, so it stops at the option whose words are `wanted`."""
        options: list[Option] = []
        reason = shown = ""
        for lister in self.listers[word]:
            try:
                for option in lister(here, runner):
                    if option.reason:
                        if option.is_for(program) and slug(option.words) == wanted:
                            shown = f"{option.label}: {option.reason.removesuffix('.')}."
                    elif option.is_for(program):
                        if not option.blank and slug(option.words) == wanted:
                            return [option], ""
                        options.append(option)
            except Refused as refusal:
                reason = reason or refusal.given(wanted)
        return options, reason or shown

    def _shortlist(self, here: AnyHere, runner: Runner | None) -> list[tuple[str, Lister]]:
        """The listers that may have something to offer, each with its word."""
        answers = tuple([bool(when(here, runner)) for when in self._questions])
        if answers not in self._shortlists:
            ruled_out = {when for when, answer in zip(self._questions, answers, strict=True) if not answer}
            listed = ((word, lister) for word, listers in self.listers.items() for lister in listers)
            self._shortlists[answers] = [each for each in listed if self.when.get(each[1]) not in ruled_out]
        return self._shortlists[answers]

    def _draw(
        self, word: str, lister: Lister, here: AnyHere, runner: Runner | None, program: str, brief: bool
    ) -> list[offers.Drawn]:
        drawn = []
        try:
            for option in lister(here, runner):
                if option.is_for(program):
                    drawn.append(offers.draw(here, word, self.groups.get(lister, Offer.SCENE), option, brief))
        except Unavailable as refusal:
            if not program:
                drawn.append(offers.draw(here, word, self.groups.get(lister, Offer.SCENE), refusal.option, brief))
        except Refused:
            pass
        return drawn

    def draw_steady(self, here: AnyHere, runner: Runner) -> Steady:
        """The options of the `steady` listers, for `offers` to use for as long as they hold."""
        return {
            lister: self._draw(word, lister, here, runner, "", False)
            for lister, word in self.steady.items()
            if lister not in self.when or self.when[lister](here, runner)
        }

    def offers(
        self,
        here: AnyHere,
        runner: Runner | None,
        program: str = "",
        *,
        brief: bool = False,
        steady: Steady = NONE_STEADY,
    ) -> bytes:
        """A serialized View with the offers and the help for their verbs. A `brief` one is for a bot."""
        listed: list[offers.Drawn] = []
        offered = {}
        for word, lister in self._shortlist(here, runner):
            for each in steady[lister] if lister in steady else self._draw(word, lister, here, runner, program, brief):
                listed.append(each)
                if each.is_offered:
                    offered[word] = self.help[word]
        return offers.serialize(listed, brief) + offers.verb_help(*offered.items())

    def match(self, here: AnyHere, runner: Runner | None, text: str, program: str = "") -> Matched:
        """The option that the first order in `text` names. Raises Refused."""
        try:
            return self._match(here, runner, text, program)
        except Refused:
            if not (runner and here.closures.opened and self._matches_if_open(here, runner, text, program)):
                raise
        words = text.partition(";")[0].split()
        named = (slug(" ".join(words[start:])) for start in range(len(words)))
        closed = (each for each in named if here.world.has(each) and here.closed(each, runner))
        known = next((here.name_of(each) for each in closed if here.knows_of(runner, each)), "")
        raise Refused(f"{known or 'That way'} is closed until the next game.")

    def _matches_if_open(self, here: AnyHere, runner: Runner, text: str, program: str) -> bool:
        """Whether it would be on offer with nothing closed. If so, to say that it is closed gives no secret away."""
        closures, answers = here.closures, here.answers
        here.closures, here.answers = Closures(here.world), None
        try:
            return bool(self._match(here, runner, text, program))
        except Refused:
            return False
        finally:
            here.closures, here.answers = closures, answers

    def _match(self, here: AnyHere, runner: Runner | None, text: str, program: str) -> Matched:
        if len(text) > limits.ORDER_CHARS:
            raise Refused(f"An order may have {limits.ORDER_CHARS:,} characters at most.")
        first, _, rest = text.strip().partition(";")
        if (joined := slug(" ".join(first.split()[:2]))) in self.listers and joined not in self.prose:
            first = " ".join([joined, *first.split()[2:]])  # "jack in" for jack-in
        word = slug("".join(first.split()[:1]))
        if word not in self.listers:
            raise Refused(f"There is no order '{''.join(first.split()[:1])}'.{suggest(word, self.listers)}")
        if word in self.prose:
            first, rest = text, ""
        typed = first.split()[1:]
        with here.unchanging():
            options, reason = self._options(word, here, runner, program, slug(" ".join(typed)))
        try:
            found = _exact(options, typed) or _abbreviated(options, typed)
        except ValueError as error:
            raise Refused(str(error)) from None
        if found:
            option, act = found
            for file in runner.sheet.files if runner else ():
                if file.private and file.id == option.thing:
                    act = partial(_in_private, here, file, act)
            return Matched(option.takes, act, rest.strip(), option.label, bool(option.blank))
        if not options:
            raise Refused(reason or f"You cannot use '{word}' now. {self.help[word]}")
        lines = [f"{word} {each.words}".strip() + (f" <{each.blank.name}>" if each.blank else "") for each in options]
        hint = suggest(" ".join([word, *typed]).casefold(), lines) if typed else ""
        offered = f" On offer: {', '.join(lines[:8])}{' and more' * (len(lines) > 8)}."
        raise Refused(f"'{first.strip()}' is not on offer.{f' {reason}' if reason else hint or offered}")


def _in_private(here: AnyHere, file: File, act: Callable[[], object]) -> None:
    """Whatever a game lets a runner do with a private file stays off the TV, but for what is loud, such as a trap."""
    first = len(here.entries)
    act()
    for entry in here.entries[first:] if file.private else ():
        if entry.to and not entry.event.loud:
            entry.seen.private = True


def _exact(options: list[Option], typed: list[str]) -> tuple[Option, Callable[[], object]] | None:
    whole = slug(" ".join(typed))
    for option in options:
        if not option.blank and slug(option.words) == whole:
            return option, option.act
    for option in sorted(options, key=lambda each: -len(each.words)):
        if option.blank:
            words = slug(option.words)
            for count in range(min(len(typed), words.count("-") + 2)):
                if slug(" ".join(typed[:count])) == words:
                    return option, partial(option.act, option.blank.read(" ".join(typed[count:])))
    return None


def _abbreviated(options: list[Option], typed: list[str]) -> tuple[Option, Callable[[], object]] | None:
    """The only option that begins with the words typed."""
    start = slug(" ".join(typed))
    fits = [each for each in options if not each.blank and slug(each.words).startswith(f"{start}-")]
    return (fits[0], fits[0].act) if start and len(fits) == 1 else None


def act(here: AnyHere, runner: Runner, **allowance: int) -> None:
    """Carries out a runner's orders as far as the turn allows: `act(here, runner, move=1, action=1)`.

    The rule set calls this at the runner's place in the turn. What does not fit stays queued for the next.
    """
    spent = False
    for _ in range(limits.ORDERS_PER_TURN):
        if not (runner.queue and here.holds(runner)) or runner.resting_until > here.turn:
            return
        try:
            takes, do, rest, *_ = here.rules.all_verbs.match(here, runner, runner.queue[0])
        except Refused as refusal:
            if not spent:  # otherwise it may yet be on offer next turn
                here.tell(Events.refused, str(refusal), runner, gm=f"{runner.name}'s order was dropped: {refusal}")
                runner.interrupt()
            return
        if takes != FREE:
            if allowance.get(takes, 0) <= 0:
                return
            allowance[takes] -= 1
            spent = True
        runner.queue[:1] = [rest] if rest else []
        with here.action():
            do()
