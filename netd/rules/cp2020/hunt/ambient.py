"""The traffic that nobody declared, and the adverts. There is none unless a runner is there and stirring.

It is drawn from the campaign's seed, so that its density changes no roll and fills no log. Only an advert's attack on
an icon takes dice.
"""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from netd.core import packets
from netd.core.orders import FREE, Option
from netd.core.prep import File
from netd.core.squares import distance, street
from netd.core.state import Packet, Parcel
from netd.rules import kit
from netd.rules.cp2020.mechanics import Side, checks, grid, sight
from netd.rules.cp2020.model import Events, Hacker, Here, conditions, hooks, tell
from netd.rules.cp2020.model.hunt_shapes import Advert
from netwire.v1.view_pb2 import Thing

T = TypeVar("T")
_PATIENCE_TURNS = 30
_VERSE_TURNS = 10


def _any_of(here: Here, among: Sequence[T], what: str) -> T:
    return among[int(random.Random(f"{here.world.seed}/{here.id}/{here.turn}/{what}").random() * len(among))]


@hooks.before_orders
def _stir(here: Here, runner: Hacker) -> int:
    if runner.queue and runner.resting_until <= here.turn:
        runner.sheet.hunt.stirred = here.turn
    return 0


def _audience(here: Here, turn: int) -> list[Hacker]:
    lasts = here.settings.traffic_lasts
    stirring = (
        each for each in here.runners if turn <= max(each.sheet.hunt.stirred, each.sheet.presence.since) + lasts
    )
    return [] if here.is_fort else list(stirring)


def _advert_due(here: Here, runner: Hacker, after: int) -> int:
    every, since = here.settings.advert_every, runner.sheet.presence.since
    return since + (max(0, after - since) // every + 1) * every


@hooks.turn_starts
def _bustle(here: Here) -> None:
    settings, audience = here.settings, _audience(here, here.turn)
    if audience and settings.junk and settings.traffic_every and here.turn % settings.traffic_every == 0:
        _send_junk(here)
    for runner in audience if settings.jingles and settings.advert_every else ():
        if _advert_due(here, runner, here.turn - 1) == here.turn:
            advert = Advert(
                id=f"advert-{runner.id}-{here.turn}",
                jingle=_any_of(here, settings.jingles, runner.id),
                mark=runner.id,
                at=_any_of(here, grid.ground(here).squares, runner.id),
                until=here.turn + settings.advert_stays,
            )
            here.system.hunt.adverts.append(advert)


def _send_junk(here: Here) -> None:
    """From one of this city's listed forts or next LDLs to another, and by way of a fort if it has any."""
    listings = ((each, here.world.listing(each)) for each in here.graph.neighbours(here.id))
    public = [name for name, listing in listings if not (listing.hidden or listing.popup)]
    if len(public) < 2:
        return
    first = _any_of(here, [each for each in public if each in here.world.forts] or public, "first")
    second = _any_of(here, [each for each in public if each != first], "second")
    source, target = _any_of(here, [(first, second), (second, first)], "way")
    junk = _any_of(here, here.settings.junk, "junk")
    packet = Packet(
        id=here.new_id("packet"),
        flow="",
        look=junk.look,
        lock=junk.lock,
        file=File(name=junk.name, text=junk.text),
        trail=[source],
        route=[target],
        target=target,
        expires=here.turn + _PATIENCE_TURNS,
    )
    packets.receive(here, packet)


@hooks.turn_ends
def _hawk(here: Here) -> None:
    haunt = here.system.hunt
    marks = {each.id: each for each in here.runners}
    for advert in haunt.adverts:
        if advert.until <= here.turn and (mark := marks.get(advert.mark)) and sight.beside(here, mark, advert.at):
            _paste_over(here, advert, mark)
    haunt.adverts = [each for each in haunt.adverts if each.mark in marks and each.until > here.turn]
    for advert in haunt.adverts:
        mark = marks[advert.mark]
        way = street(advert.at, mark.sheet.presence.at)[:-1] or (advert.at,)
        advert.at = way[: here.settings.move + 1][-1]
        if sight.beside(here, mark, advert.at) and advert.sings_at <= here.turn:
            advert.sings_at = here.turn + _VERSE_TURNS
            tell(here, Events.advert, f"An advert sings at {mark.name}: {advert.jingle}", mark)


def _paste_over(here: Here, advert: Advert, mark: Hacker) -> None:
    """One that has been ignored to the end goes for the deck, to leave its slogan on the runner's icon."""
    attack, wall = Side("An advert", here.settings.advert_strength), Side("the deck", mark.sheet.deck.wall, mark)
    if not attack.strength or conditions.get(mark.sheet, "branded"):
        return
    if checks.of(here).contest(here, "anti-system", attack, wall, unseen=True):
        conditions.add(here, mark.sheet, "branded", source="An advert", note=advert.jingle)
        tell(here, Events.advert, f"An advert pastes itself over {mark.name}'s icon: {advert.jingle}", mark)


@hooks.hopping
def _tag_along(here: Here, runner: Hacker, to: str) -> None:
    for advert in here.system.hunt.adverts:
        if advert.mark == runner.id and to in here.world.ldls and sight.beside(here, runner, advert.at):
            here.send(advert, to, name="Advert")
    here.system.hunt.adverts = [each for each in here.system.hunt.adverts if each.mark != runner.id]


@hooks.parcel
def _arrive(here: Here, parcel: Parcel[Any]) -> None:
    if isinstance(advert := parcel.body, Advert) and any(each.id == advert.mark for each in here.runners):
        advert.at = grid.ground(here).near[here.prep.square][0]
        here.system.hunt.adverts.append(advert)


@hooks.next_turn
def _next_turn(here: Here) -> Iterator[int]:
    settings, marks = here.settings, {each.id: each.sheet.presence.at for each in here.runners}
    if settings.junk and settings.traffic_every:
        due = (here.turn // settings.traffic_every + 1) * settings.traffic_every
        yield from [due] * bool(_audience(here, due))
    for runner in here.runners if settings.jingles and settings.advert_every else ():
        due = _advert_due(here, runner, here.turn)
        yield from [due] * any(each is runner for each in _audience(here, due))
    for advert in here.system.hunt.adverts:
        settled = advert.mark in marks and distance(advert.at, marks[advert.mark]) <= 1
        yield min(advert.until, advert.sings_at) if settled else here.turn + 1


@hooks.things
def _things(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    for number, advert in enumerate(here.system.hunt.adverts, 1):
        if not viewer or sight.sees_square(here, viewer, advert.at):
            yield Thing(id=f"advert-{number}", name="An advert", kind=Thing.PROGRAM, at=advert.at, text=advert.jingle)


@hooks.verb("dismiss")
def dismiss(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy what an advert is selling, so that it leaves you alone, or comes off your icon."""
    conditions.require(runner)
    haunt, price = here.system.hunt, here.settings.advert_price

    def pay(advert: Advert | None) -> None:
        conditions.remove(runner.sheet, "branded")
        haunt.adverts = [each for each in haunt.adverts if each is not advert]
        kit.money.move(here, runner, -price, "purchase")
        tell(here, Events.advert_paid, f"{runner.name} pays {price:,}eb, and the advert goes.", runner)

    for number, advert in enumerate(haunt.adverts, 1):
        if advert.mark == runner.id and sight.beside(here, runner, advert.at) and runner.sheet.money >= price:
            yield Option("", "Pay the advert", partial(pay, advert), f"advert-{number}", FREE, price=price)
            return
    if conditions.get(runner.sheet, "branded") and runner.sheet.money >= price:
        yield Option("", "Pay to clear your icon", partial(pay, None), runner.id, FREE, price=price)
