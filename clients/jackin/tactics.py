"""How a bot picks its next order. It knows no rules: only what each offer says it is good for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from netwire.v1.view_pb2 import Offer, Thing, View


@dataclass(frozen=True)
class Temperament:
    nerve: float  # it runs for home once its peril is this high
    worst_odds: float  # it tries nothing that is known to be less likely than this
    patience: int  # how often it repeats one order from one spot
    redials: int  # how often it jacks in again when it is cut off on the way
    detours: int = 0  # links that it adds to its line before it sets out, to make a trace harder
    raid_detours: int = 0  # the fewest, if it means to break in
    greedy: bool = False  # it goes for the prize before it turns on a threat
    dread: float = 3  # it runs for home once its peril and the threat come to this much


TEMPERAMENTS = {
    "cautious": Temperament(nerve=0.25, worst_odds=0.2, patience=8, redials=1, detours=4, dread=0.25),
    "steady": Temperament(nerve=0.6, worst_odds=0.03, patience=20, redials=3, raid_detours=2, dread=1),
    "reckless": Temperament(nerve=2, worst_odds=0.001, patience=40, redials=5, greedy=True),
}

_PRECAUTION_TRIES = 3
_SURE_ODDS = 0.85  # of a call that is worth making only for a detour
_DEAD_ENDS = 2  # before it stops going back to something that it can do nothing with


@dataclass(frozen=True)
class Aim:
    """What a bot is after, and what else helps while that is not on offer."""

    intent: Offer.Intent
    goal: str = ""  # if empty, any will do
    means: Sequence[Offer.Intent] = (Offer.EXPLORE, Offer.BREACH)
    fits: Callable[[Offer, View], bool] = lambda offer, view: True
    also: Sequence[Offer.Intent] = ()  # lead to the goal as well. They rank with `intent`, unless they are in `means`
    in_fort: Sequence[Offer.Intent] = ()  # further means, which it uses only inside a fort
    at_home: bool = False  # it is done between runs
    raids: bool = False  # it travels in order to break in
    value: str = ""  # for the blank of an order that is given only once

    @property
    def intents(self) -> tuple[Offer.Intent, ...]:
        return self.intent, *self.also


WAY_OUT = Aim(Offer.JACK_OUT, means=(Offer.LEAVE, Offer.FIGHT, Offer.BREACH))


@dataclass
class Attempts:
    """What a bot has tried towards one aim. It is kept so that the bot runs out of ideas, and does not go round."""

    orders: dict[str, int] = field(default_factory=dict)  # how often, by "SYSTEM SPOT LINE"
    dead_ends: dict[str, int] = field(default_factory=dict)  # how often, by "SYSTEM GOAL"
    heading: str = ""  # the "SYSTEM GOAL" that the last order was a step towards
    detours: int = 0  # left on this call


def temperament_named(name: str) -> Temperament:
    if name not in TEMPERAMENTS:
        raise ValueError(f"There is no temperament '{name}'. Choose from {', '.join(TEMPERAMENTS)}.")
    return TEMPERAMENTS[name]


def purpose(offer: Offer) -> Offer.Intent:
    """A server of the first release gives only the intent."""
    return offer.purpose or offer.intent


def spot(view: View) -> str:
    """The square or place where the runner's icon stands."""
    return next((thing.at for thing in view.scene.things if thing.kind == Thing.YOU), "")


def is_for_packet(offer: Offer, view: View) -> bool:
    return any(thing.id == offer.thing and thing.kind == Thing.PACKET for thing in view.scene.things)


def is_free(line: str, view: View) -> bool:
    """Whether an order that was chosen from this view takes no turn."""
    filled = (each for each in view.offers if each.HasField("blank") and line.startswith(f"{each.line} "))
    return next((each for each in view.offers if each.line == line), next(filled, Offer())).free


class Tactics:
    """Chooses orders towards one aim. All that it remembers, it writes in `attempts`."""

    def __init__(self, temperament: Temperament, aim: Aim, attempts: Attempts | None = None) -> None:
        self._temperament = temperament
        self._aim = aim
        self._attempts = attempts or Attempts()

    def choose(self, view: View, *, only_aim: bool = False) -> str | None:
        """The next order, or None if nothing on offer would help."""
        here, attempts = spot(view), self._attempts
        offers = [each for each in view.offers if purpose(each)]
        steps = (offer for intent in self._aim.intents for _, offer in self._orders(view, offers, intent))
        wanted = (f"{view.at} {offer.goal}" for offer in steps)
        if attempts.heading and attempts.heading not in wanted:
            _count(attempts.dead_ends, attempts.heading)
        attempts.heading = ""
        if self._aim.intent == Offer.TRAVEL and (detour := self._detour(view)):
            return detour
        for intent in self._aim.intents if only_aim else self._priorities(view):
            # A precaution that keeps failing is not tried afresh on every square.
            where, tries = ("", _PRECAUTION_TRIES) if intent == Offer.PREPARE else (here, self._temperament.patience)
            if self._aim.value and intent == self._aim.intent:
                tries = 1
            orders = self._orders(view, offers, intent)
            fresh = [each for each in orders if attempts.orders.get(f"{view.at} {where} {each[0]}", 0) < tries]
            if intent == Offer.WATCH:  # one that knows where to stand comes first
                fresh.sort(key=lambda each: not each[1].goal)
            if fresh:
                line, offer = _best(fresh)
                _count(attempts.orders, f"{view.at} {where} {line}")
                if (
                    intent in self._aim.intents
                    and intent != Offer.TRAVEL
                    and offer.goal
                    and not is_for_packet(offer, view)
                ):
                    attempts.heading = f"{view.at} {offer.goal}"
                return line
        return None

    def _detour(self, view: View) -> str:
        """The surest call to a neighbour that is not yet on the line, while the line is short."""
        most = max(self._temperament.detours, self._temperament.raid_detours * self._aim.raids)
        if not view.jacked_in:
            self._attempts.detours = most
        if not self._attempts.detours or not 0 < len(view.line) <= most:
            return ""
        links = (each for each in view.offers if len(each.route) == 2 and each.route[1] not in view.line)
        calls = [each for each in links if not (purpose(each) or each.HasField("blank"))]
        self._attempts.detours -= 1
        # Of the rule set's first way to call: a later one, such as paying, has a cost that the odds do not show.
        alike = [each for each in calls if each.line.split()[0] == calls[0].line.split()[0]]
        surest = max(alike, key=lambda each: each.odds, default=Offer())
        return surest.line if surest.odds >= _SURE_ODDS else ""

    def _priorities(self, view: View) -> Sequence[Offer.Intent]:
        aim = self._aim
        ends = aim.intent, *(each for each in aim.also if each not in aim.means)
        if not (view.jacked_in or aim.at_home):
            return Offer.PREPARE, Offer.JACK_IN
        if aim.at_home or aim.intent == Offer.JACK_OUT:
            return *ends, *aim.means
        means = aim.means
        if aim.in_fort and any(purpose(each) == Offer.LEAVE for each in view.offers):
            means = *means, *aim.in_fort
        if self._temperament.greedy:
            return Offer.PREPARE, *ends, Offer.FIGHT, *means
        return Offer.FIGHT, Offer.PREPARE, *ends, *means

    def _orders(self, view: View, offers: list[Offer], intent: Offer.Intent) -> Iterator[tuple[str, Offer]]:
        """The orders with this intent, each with its offer, in the rule set's own order of merit."""
        is_aim = intent in self._aim.intents
        goal = self._aim.goal if is_aim or intent == Offer.WATCH else ""
        worst = 0 if intent == Offer.JACK_OUT else self._temperament.worst_odds
        for offer in offers:
            if purpose(offer) != intent or (offer.HasField("odds") and offer.odds < worst):
                continue
            dead_ends = self._attempts.dead_ends.get(f"{view.at} {offer.goal}", 0)
            if is_aim and (not self._aim.fits(offer, view) or dead_ends >= _DEAD_ENDS):
                continue
            if not offer.HasField("blank"):
                if goal in ("", offer.goal):
                    yield offer.line, offer
            elif is_aim and self._aim.value:
                yield f"{offer.line} {self._aim.value}", offer
            elif intent == Offer.JOB:
                if goal in ("", offer.goal):
                    yield f"{offer.line} {offer.blank.example}", offer
            elif goal in offer.blank.choices or (offer.blank.choices and not goal):
                yield f"{offer.line} {goal or offer.blank.choices[0]}", offer


def _count(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1


def _best(orders: list[tuple[str, Offer]]) -> tuple[str, Offer]:
    """The first order, or one that does the same to the same thing at better odds."""
    _, first = orders[0]
    if not first.HasField("odds"):
        return orders[0]
    alike = (each for each in orders if (each[1].thing, each[1].goal) == (first.thing, first.goal))
    return max(alike, key=lambda each: each[1].odds)
