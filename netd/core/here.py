"""One node at one moment: its state, and the means to roll, ask, tell and send."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, cast

from netd.core.closures import Closures
from netd.core.dice import Dice
from netd.core.events import FOR_THE_GM, LOUD, ROUTINE, Events, Kind
from netd.core.graph import Graph
from netd.core.prep import C, Fort, G, Ldl, World
from netd.core.state import Fix, Mail, P, Parcel, Runner, S, Site, Y
from netwire.v1.internal_pb2 import Beat, Entry, Input
from netwire.v1.view_pb2 import Event, Question, Roll

if TYPE_CHECKING:
    from netd.core.ruleset import RuleSet

T = TypeVar("T")
Readers = Runner[Any] | Iterable[Runner[Any] | str]


class Asked(Exception):
    """The step cannot go on without an answer. It will be run again from its start, with the same dice."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Rolled(NamedTuple):
    total: int
    faces: list[int]
    success: bool


class Cup:
    """The dice of one step. `beats` counts the node's earlier steps in that turn."""

    def __init__(self, seed: str, beat: Beat, beats: int) -> None:
        moment = beat.moment
        self._random = random.Random(f"{seed}{moment.salt}/{len(moment.rewinds)}/{beat.node}/{moment.turn}/{beats}")
        self.drawn: list[tuple[int, int]] = []  # sides and face

    def face(self, sides: int) -> int:
        # Only Random.random() is promised to give the same numbers in every version of Python.
        face = int(self._random.random() * sides) + 1
        self.drawn.append((sides, face))
        return face


class Here(Generic[S, Y, P, G, C]):
    def __init__(
        self, rules: "RuleSet[S, Y, P, G, C]", graph: Graph, prep: Fort | Ldl, site: Site[S, Y, P], beat: Beat
    ):
        self.rules = rules
        self.graph = graph
        self.world: World[G, C] = graph.atlas.world
        self.settings = self.world.settings
        self.catalogue = self.world.catalogue
        self.prep = prep
        self.site = site
        self.beat = beat
        self.id = beat.node
        self.turn = beat.moment.turn
        self.entries: list[Entry] = []
        self.outbox: dict[tuple[str, int], Mail[S, P]] = {}
        self.missed: list[Input] = []  # for a runner who has just left
        self.retired: list[str] = []
        self.answers: dict[tuple[object, ...], Any] | None = None  # of what is `asked_often`, while nothing changes
        self.ruled = False  # while a blow lands that the GM has ruled on
        self._asked = 0
        self.actions: list[range] = []  # the entries of each `action`
        self.stops: dict[str, str] = {}  # why each runner's standing order has stopped in this step

    @property
    def system(self) -> Y:
        return self.site.system

    @property
    def name(self) -> str:
        return self.prep.name

    @property
    def is_fort(self) -> bool:
        return isinstance(self.prep, Fort)

    @property
    def online(self) -> bool:
        return self.id not in self.graph.offline

    @property
    def runners(self) -> list[Runner[S]]:
        """Those whose icons are here. `site.runners` also has those who are at home and not jacked in."""
        return [runner for runner in self.site.runners.values() if runner.line]

    @property
    def at_home(self) -> list[Runner[S]]:
        """Those who are here and not jacked in."""
        return [runner for runner in self.site.runners.values() if not runner.line]

    def before(self, turn: int) -> bool:
        """Whether that turn is still to come. A view that asks only this is not drawn again at every turn."""
        return turn > self.turn

    @contextmanager
    def unchanging(self) -> Iterator[None]:
        """Around code that only reads the state, so that whatever is `asked_often` in it is worked out once."""
        outer = self.answers
        self.answers = {} if outer is None else outer
        try:
            yield
        finally:
            self.answers = outer

    def holds(self, runner: Runner[S]) -> bool:
        """False once the runner has been sent on, or home. Their sheet must then be left alone."""
        return self.site.runners.get(runner.id) is runner

    def name_of(self, system: str) -> str:
        return self.world.listing(system).name

    def knows_of(self, runner: Runner[S], system: str) -> bool:
        """Whether this runner may be shown that the system exists."""
        if system in runner.line or system == runner.sheet.home or system in runner.sheet.entries:
            return True
        listing, city = self.world.listing(system), self.world.city(system)
        if system in runner.sheet.knows.addresses:
            return system not in self.world.gone
        public = not (listing.hidden or listing.popup or system in self.graph.offline)
        return public and (city == system or self.knows_of(runner, city))

    @cached_property
    def closures(self) -> Closures:
        return Closures(self.world, self.beat.moment.open, self.beat.moment.passable)

    def is_rival(self, runner: Runner[S]) -> bool:
        """Whether it is an NPC who is out on an errand, and so has nobody to look after them."""
        return runner.id in self.beat.moment.rivals

    def closed(self, system: str, runner: Runner[S] | None) -> bool:
        """Whether it is closed for the downtime: to this runner, or with None to all who do not live there."""
        if not self.closures.opened or (runner and self.is_rival(runner)):
            return False
        return self.closures.shuts(system, runner.sheet.home if runner else "")

    def keeps_out(self, system: str, runner: Runner[S]) -> bool:
        """Whether the runner may not go there. From a closed place, the way back along their line is free."""
        if not self.closed(system, runner):
            return False
        on_way_out = system == self.world.city(self.id) or (system in runner.line and system in self.world.ldls)
        return not (on_way_out and runner.jacked_in and self.closed(self.id, runner))

    def new_id(self, kind: str) -> str:
        """An id that nothing else in the Net has. It names this node, so it is not for players' eyes."""
        self.site.serial += 1
        return f"{kind}-{self.id}-{self.site.serial}"

    def tell(
        self,
        kind: Kind,
        text: str,
        to: Readers = (),
        *,
        gm: str = "",
        about: Runner[S] | None = None,
        loud: bool | None = None,
        **fields: object,
    ) -> Entry:
        """Logs an event. The GM reads it, and so do the runners in `to`, wherever they are, and nobody else.

        If `gm` is given, the GM reads that in place of `text`, and the fields are for the GM alone.
        `loud` is for an event that matters more, or less, than its kind does as a rule.
        """
        if isinstance(to, Runner):
            about, to = about or to, [to]
        readers = sorted({each if isinstance(each, str) else each.id for each in to})
        event = Event(
            turn=self.turn,
            node=self.id,
            kind=kind.name,
            text=gm or text,
            runner=about.id if about else "",
            loud=kind.level is LOUD if loud is None else loud,
            routine=kind.level is ROUTINE,
        )
        for key, value in kind.write(fields).items():
            event.data[key] = value
        entry = Entry(event=event, to=readers)
        if readers:
            entry.seen.CopyFrom(event)
            entry.seen.text = text
            if gm:
                entry.seen.ClearField("data")
            elif FOR_THE_GM in fields:
                entry.seen.data.pop(FOR_THE_GM, None)
            if readers != [event.runner] and gm:
                entry.seen.runner = ""
            if any(reader not in self.site.runners for reader in readers):
                entry.seen.node = ""
        self.entries.append(entry)
        return entry

    def confide(self, kind: Kind, text: str, runner: Runner[S], **fields: Any) -> Entry:
        """Logs an event that the GM and this runner read, and that their party and its TV do not."""
        entry = self.tell(kind, text, runner, **fields)
        entry.seen.private = True
        return entry

    def echo(self, kind: Kind, text: str, about: Runner[S] | None, **fields: Any) -> None:
        """Logs in a kind that every game has what other events tell. Only the GM's scripts read it, and no screen."""
        self.tell(kind, text, about=about, loud=False, **fields).event.echo = True

    @contextmanager
    def action(self) -> Iterator[None]:
        """Goes round one deed of a runner or a defender. Each roll in it needs a later sentence in it.

        Clients fold the roll beneath that sentence. Where no other event tells the result, as after most failures, call
        `outcome`. An order is an action already, and a free order that logs nothing is acknowledged for you.
        """
        first = len(self.entries)
        yield
        self.actions.append(range(first, len(self.entries)))

    def outcome(self, text: str) -> None:
        """Says how the latest roll went, to those who saw it. If nobody did, it says nothing."""
        roll = next((each for each in reversed(self.entries) if each.event.kind == Events.roll.name), None)
        if roll and roll.to:
            self.tell(Events.outcome, text, roll.to, about=self.site.runners.get(roll.event.runner or roll.to[0]))

    def stop(self, runner: Runner[S], why: str) -> None:
        """Drops the runner's standing orders, so that the player decides again. `why` follows "because"."""
        if runner.queue or runner.resting_until > self.turn + 1:
            self.stops.setdefault(runner.id, why)
        runner.interrupt()

    @cached_property
    def cup(self) -> Cup:
        """Rules do not touch it: they call `roll`, which is logged."""
        return Cup(self.world.seed, self.beat, self.site.beats)

    def roll(
        self,
        dice: str,
        why: str,
        by: Runner[S] | None = None,
        *,
        plus: Mapping[str, int] | None = None,
        at_least: int | None = None,
        at_most: int | None = None,
        blind: bool = False,
        secret: bool = False,
        routine: bool = False,
        wild: bool = False,
        mishap: tuple[str, str] | None = None,
        to: Iterable[Runner[S]] = (),
    ) -> Rolled:
        """Rolls for a runner, or with no `by` for the system, and logs the roll with its parts.

        A runner sees their own roll unless it is `secret`; if it is `blind`, they are not shown what it needed.
        Those in `to` see it as well. `why` reads after a name: "scam Havana", "Hellhound's damage".
        A `routine` roll, such as initiative, takes a fixed die only if the GM has named it.
        A `wild` one is a fumble on a 1, and the rules roll again after its best face.
        If success is bad luck for the roller, `mishap` has the words for success and failure: ("heard", "unheard").
        """
        rolled, roll = Dice.read(dice), Roll()
        faces = [self._die(rolled.sides, why, by, secret, routine, roll) for _ in range(rolled.number)]
        parts = [(f"d{rolled.sides}", face) for face in faces]
        parts += [(f"x{rolled.times}", sum(faces) * (rolled.times - 1)), ("bonus", rolled.plus), *(plus or {}).items()]
        parts = [(label, value) for label, value in parts if value]
        for label, value in parts:
            roll.parts.add(label=label, value=value)
        roll.total = total = sum(value for _, value in parts)
        success = (at_least is None or total >= at_least) and (at_most is None or total <= at_most)
        terms = " + ".join(f"{label} {value}" for label, value in parts) or "0"
        bare = f"{f'{by.name}: ' if by else ''}{why}: {terms}{f' = {total}' if len(parts) > 1 else ''}"
        bare += " (real dice)" * roll.typed
        text, readers = bare, [*to, *([by] if by and not secret else [])]
        if at_least is not None or at_most is not None:
            roll.needs, roll.success = f"{at_least}+" if at_most is None else f"{at_most} or less", success
            roll.verdict = (mishap or ("success", "failure"))[not success]
            text += f", needs {roll.needs}"
        if wild and faces == [1]:
            success, roll.success, roll.verdict = False, False, "fumble"
        elif wild and faces == [rolled.sides] and not roll.success:
            roll.verdict = "roll again"
        if roll.verdict:
            text += f": {roll.verdict}"
        # Between two runners, good news for one is bad news for the other, and they read the same event.
        if roll.verdict not in ("", "roll again") and (not by or all(each is by for each in readers)):
            roll.tone = Roll.GOOD if (success != bool(mishap)) == bool(by) else Roll.BAD
        entry = self.tell(Events.roll, bare if blind else text, readers, about=by)
        entry.event.text = text + " (fixed)" * roll.fixed
        entry.event.roll.CopyFrom(roll)
        if readers:
            roll.fixed = False
            if blind:
                for field in ("needs", "success", "verdict", "tone"):
                    roll.ClearField(field)
            entry.seen.roll.CopyFrom(roll)
        return Rolled(total, faces, success)

    def _die(self, sides: int, why: str, by: Runner[S] | None, secret: bool, routine: bool, roll: Roll) -> int:
        face = self.cup.face(sides)  # always drawn, so that choosing one die leaves the others as they were
        fixes: list[Fix] = by.fixes if by else self.site.fixes
        for fix in fixes:
            if fix.face <= sides and (fix.about or not routine) and fix.about.casefold() in why.casefold():
                fixes.remove(fix)
                roll.fixed = True
                return fix.face
        if by and not secret and by.id in self.beat.moment.real_dice and (by.typed or by.real_dice):
            typed = by.typed.pop(0) if by.typed else 0
            if not 1 <= typed <= sides:
                text = f"{f'A d{sides} has no {typed}. ' if typed else ''}Roll a d{sides}: {why}."
                answer = self.ask(text, [*map(str, range(1, sides + 1)), "auto"], "auto", by)
                if answer == "auto":
                    return face
                typed = int(answer)
            roll.typed = True
            return typed
        return face

    def pick(self, among: Sequence[T], why: str) -> T:
        """One of several at random, by a roll that only the GM sees."""
        return among[self.roll(f"1d{len(among)}", why).total - 1] if len(among) > 1 else among[0]

    def ask(self, text: str, choices: Sequence[str], default: str, runner: Runner[S] | None = None) -> str:
        """Stops the turn for a choice by a runner, or by the GM. They see no event of this turn before answering."""
        self._asked += 1
        if self._asked > len(self.beat.answers):
            raise Asked(Question(text=text, choices=choices, default=default, runner=runner.id if runner else ""))
        answer = self.beat.answers[self._asked - 1]
        return answer if answer in choices else default  # it may have been given to a question that has changed since

    def lethal(self, text: str) -> bool:
        """Whether the GM's settings let a blow that could kill land now. Rules ask through `kit.harm`."""
        moment = self.beat.moment
        if moment.spare:
            return False
        return not moment.ask_lethal or self.ask(f"{text} Let it land?", ["yes", "no"], "no") == "yes"

    def mail(self, to: str, *, at_once: bool = False, urgent: bool = False, delay: int = 0) -> Mail[S, P]:
        """The mail that `to` reads next turn, after the link's lag; or `at_once`, this turn and over no link."""
        due = self.turn if at_once else self.turn + 1 + self.graph.atlas.lag(self.id, to) + delay
        if not (mail := self.outbox.get((to, due))):
            mail = self.outbox[to, due] = Mail(due=due)
        mail.urgent |= urgent
        return mail

    def send(self, body: P, to: str, *, name: str = "", urgent: bool = False, delay: int = 0) -> None:
        """Sends a parcel to a node. To travel a route, send it on from each node to the next.

        The table's clock runs on for an `urgent` one with nobody jacked in, so its journey must have an end.
        """
        self.mail(to, urgent=urgent, delay=delay).parcels.append(Parcel(body=body, source=self.id, name=name))

    def send_to_runner(self, body: P, runner: str) -> None:
        """Sends a parcel that is opened wherever that runner is by then."""
        self.mail(self.whereabouts(runner), urgent=True).parcels.append(
            Parcel(body=body, source=self.id, runner=runner)
        )

    def whereabouts(self, runner: str) -> str:
        """The node that held the runner, or that they were bound for, as this beat began. Known only in a step."""
        return self.beat.whereabouts.get(runner, self.id)


AnyHere = Here[Any, Any, Any, Any, Any]

F = TypeVar("F", bound=Callable[..., Any])


def asked_often(question: F) -> F:
    """For a function of `here` and at most one more argument, whose answer stands while `here` is `unchanging`.

    The answer is shared, between the views of all runners at that state too, and must not be changed.
    """
    assert question.__code__.co_argcount <= 2

    @wraps(question)
    def ask(here: AnyHere, subject: object = None) -> object:
        # The key has the subject's identity. The subject is kept beside the answer, so nothing else gets its id().
        answers, key = here.answers, (question, id(subject))
        if answers is not None and key in answers:
            return answers[key][0]
        answer = question(here) if subject is None else question(here, subject)
        if answers is not None:
            answers[key] = answer, subject
        return answer

    return cast(F, ask)
