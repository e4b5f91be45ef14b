"""System IDs: noting those that a hacker reads, and looking up whose they are."""

import zlib
from collections.abc import Iterator
from functools import partial

from netd.core import secrets
from netd.core.names import slug
from netd.core.orders import FREE, Option, Verbs
from netd.core.prep import Secrets
from netd.rules import kit
from netd.rules.portfolio import parties, rounds
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import Hacker, Here, Registration
from netwire.v1.view_pb2 import Offer, Row

verbs = Verbs(group=Offer.RUNNER)

_NONE = "none"


def system_id(party: Party) -> str:
    if party.runner and party.runner.sheet.contractor:
        return _NONE
    return party.host.system_id or f"SN-{zlib.crc32(party.id.encode()) % 1_000_000:06}"


def note(here: Here, runner: Hacker, target: Party) -> None:
    if (number := system_id(target)) == _NONE:
        return
    address = target.runner.sheet.home if target.runner else here.id
    holder = target.name if target.runner else here.world.forts[here.id].owner or here.name
    text = f"{number} is registered to {holder}, in {here.name_of(here.world.city(address))}."
    if not target.runner and (minder := here.system.guardian) and minder.kind == "ai":
        text += f" Its AI is {minder.designation or minder.name}, made by {minder.maker or holder}."
    runner.sheet.registrations.setdefault(slug(number), Registration(system_id=number, text=text, address=address))


def rows(runner: Hacker) -> Iterator[Row]:
    for name, entry in runner.sheet.registrations.items():
        value = "looked up" if entry.known else "not looked up"
        yield Row(label=entry.system_id, value=value, text=entry.text * entry.known, thing=f"id-{name}")


def _look_up(here: Here, runner: Hacker, entry: Registration) -> None:
    plus, dc = parties.technology(runner.sheet), here.settings.lookup_dc
    if here.roll("1d20", f"look up {entry.system_id}", runner, plus=plus, at_least=dc).success:
        entry.known = True
        here.tell(Events.looked_up, entry.text, runner, system_id=entry.system_id)
        secrets.learn(here, runner, Secrets(addresses=[entry.address] * here.world.has(entry.address)))
    else:
        kit.retries.note(here, runner, f"look up {entry.system_id}", here.settings.lookup_retry)
        here.outcome(f"{runner.name} finds no record of {entry.system_id}.")


@verbs.verb("lookup", when=lambda here, runner: runner.sheet.registrations)
def lookup(here: Here, runner: Hacker) -> Iterator[Option]:
    """With Knowledge (Technology), find the owner and the address of a System ID, and the maker of its AI."""
    rounds.require_wits(runner)
    odds = parties.chance(parties.technology(runner.sheet), here.settings.lookup_dc)
    for name, entry in runner.sheet.registrations.items():
        if not entry.known:
            act, reason = (
                partial(_look_up, here, runner, entry),
                kit.retries.reason(here, runner, f"look up {entry.system_id}"),
            )
            yield Option(name, f"Look up {entry.system_id}", act, f"id-{name}", FREE, odds=odds, reason=reason)
