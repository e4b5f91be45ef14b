"""Programs for a deck with several CPUs, Multi-Tasker and Multinetter; and time lag, with its buffer."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from netd.core.orders import FREE, Option
from netd.rules.cp2020.casting import passive
from netd.rules.cp2020.mechanics import Standing
from netd.rules.cp2020.model import Events, Hacker, Here, hooks, when
from netd.rules.cp2020.model.workshop_shapes import Port
from netd.rules.cp2020.workshop import bench, hardware
from netd.rules.cp2020.workshop.bench import HARDWARE
from netwire.v1.view_pb2 import Offer

lag_buffer: hooks.Hook[[Here, Hacker], int] = hooks.Hook()
takes_guests: hooks.Hook[[Here, Hacker], bool] = hooks.Hook()


@passive("multitask", hooks.actions)
def multitask(up: list[Standing], here: Here, person: Hacker) -> int:
    """One more action, for a deck that has more than one CPU to itself."""
    return int(person.sheet.deck.cpus - len(person.sheet.workshop.guests) > 1)


@passive("multinet", takes_guests)
def multinet(up: list[Standing], here: Here, host: Hacker) -> bool:
    return True


@passive("buffer", lag_buffer, "number")
def buffer(up: list[Standing], here: Here, person: Hacker) -> int:
    return max(int(each.value) for each in up)


@hooks.speed
def _time_lag(here: Here, person: Hacker) -> hooks.Parts:
    lag = sum(here.graph.atlas.lag(a, b) for a, b in pairwise(person.line))
    buffered = sum(lag_buffer.each(here, person)) if lag else 0
    return [("time lag", -max(0, min(lag, here.settings.workshop.most_lag_penalty) - buffered))]


def _has_room(here: Here, host: Hacker) -> bool:
    workshop = host.sheet.workshop
    spare = host.sheet.deck.cpus - 1 > len(workshop.guests) and not workshop.port
    return spare and any(takes_guests.each(here, host))


@hooks.verb("plug", when=when.at_home, group=Offer.LOADOUT)
def plug(here: Here, runner: Hacker) -> Iterator[Option]:
    """Plug into a spare CPU of a runner in your city who has Multinetter up. You run your own programs, with the
    Speed and the data wall of their deck.
    """
    own, workshop = hardware.on_bench(runner), runner.sheet.workshop

    def join(host: Hacker) -> None:
        theirs = host.sheet.deck
        workshop.port = Port(host=host.id, speed=own.speed, wall=own.wall)
        own.speed, own.wall = theirs.speed + (theirs.computer.access if theirs.computer else 0), theirs.wall
        host.sheet.workshop.guests.append(runner.id)
        text = f"{runner.name} plugs into {host.name}'s {theirs.name}: Speed {own.speed:+}, wall {own.wall}."
        here.tell(Events.deck, text, [runner, host], about=runner)

    for host in bench.neighbours(here, runner):
        if _has_room(here, host):
            yield Option(host.id, f"Plug into {host.name}'s deck", partial(join, host), HARDWARE, FREE)


def _unplug(here: Here, guest: Hacker) -> None:
    sheet = guest.sheet
    if port := sheet.workshop.port:
        sheet.deck.speed, sheet.deck.wall, sheet.workshop.port = port.speed, port.wall, None
        here.tell(Events.deck, f"{guest.name} is back on their own deck.", [guest, port.host], about=guest)
        if (host := here.site.runners.get(port.host)) and guest.id in host.sheet.workshop.guests:
            host.sheet.workshop.guests.remove(guest.id)


@hooks.verb("unplug", when=when.at_home, group=Offer.LOADOUT)
def unplug(here: Here, runner: Hacker) -> Iterator[Option]:
    """Leave another's Multinetter, or put your own guests off yours."""
    workshop = bench.at_home(runner)

    def evict() -> None:
        workshop.guests = []
        _settle(here)

    if workshop.port:
        yield Option("", "Go back to your own deck", partial(_unplug, here, runner), HARDWARE, FREE)
    elif workshop.guests:
        yield Option("", "Unplug your guests", evict, HARDWARE, FREE)


@hooks.turn_starts
def _settle(here: Here) -> None:
    """Ends the sharing that one side has given up, once both are here. A run that has begun keeps its CPU."""
    runners = here.site.runners
    for runner in runners.values():
        workshop = runner.sheet.workshop
        for guest in filter(None, map(runners.get, [*workshop.guests])):
            if not (port := guest.sheet.workshop.port) or port.host != runner.id:
                workshop.guests.remove(guest.id)
        host = runners.get(workshop.port.host) if workshop.port and not runner.jacked_in else None
        if host and not (runner.id in host.sheet.workshop.guests and any(takes_guests.each(here, host))):
            _unplug(here, runner)
