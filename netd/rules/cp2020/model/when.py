"""When a verb can have anything to offer, so that a view need not ask the others. Each is for a verb's `when`."""

from netd.rules.cp2020.model.state import Hacker, Here


def at_home(here: Here, runner: Hacker) -> bool:
    return not runner.jacked_in


def in_a_city(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and not here.is_fort


def among_packets(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and bool(here.site.packets)


def among_ice(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and bool(here.system.ice)


def among_virtuals(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and bool(here.system.virtuals)


def with_an_ai(here: Here, runner: Hacker) -> bool:
    return runner.jacked_in and bool(here.system.ai)
