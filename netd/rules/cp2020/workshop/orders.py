"""All the workshop's orders, for players and for the GM. Importing this joins the workshop to the rest of the rules."""

from collections.abc import Iterator
from functools import partial

from netd.core.orders import FREE, Option, Refused, Verbs, choice
from netd.rules.cp2020.model.programs import Copy
from netd.rules.cp2020.model.state import Hacker, Here
from netd.rules.cp2020.workshop import (
    bench,
    bugs,
    copying,
    debugging,
    delays,
    drafting,
    fittings,
    hardware,
    market,
    projects,
    sharing,
    sheet,
    writing,
)

__all__ = ["delays", "gm_verbs", "sheet", "verbs"]

_shop = Verbs()
gm_verbs = Verbs()


@_shop.verb("buy")
def buy_hardware(here: Here, runner: Hacker) -> Iterator[Option]:
    """Buy a deck, a computer, or an option for the deck. You keep your old deck."""
    hardware.on_bench(runner)
    browsing = runner.sheet.workshop.shelf == "hardware"
    for kind, prices in hardware.prices(here, runner).items():
        label, act = f"Buy {'an' if kind == 'option' else 'a'} {kind}", partial(hardware.purchase, here, runner, kind)
        yield from market.on_sale(runner, kind, label, prices, act, list(prices) * browsing)


@gm_verbs.verb("bug")
def bug(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Put a bug into one of a runner's programs, without telling them: bug hammer crashes-often."""
    if not runner:
        raise Refused("Pick a runner first.")

    def spoil(copy: Copy, name: str) -> None:
        debugging.add_hidden(here, copy, [name])
        here.tell("gm", f"The GM hides the bug {name} in {runner.name}'s {bench.name_of(here, copy)}.", about=runner)
        debugging.make_fit(here, runner, copy)

    for copy in bench.owned(runner):
        label = f"Hide a bug in {bench.name_of(here, copy)}"
        yield Option(copy.id, label, partial(spoil, copy), copy.id, FREE, choice("bug", bugs.NAMES))


verbs = Verbs(
    drafting.verbs,
    writing.verbs,
    projects.verbs,
    debugging.verbs,
    copying.verbs,
    market.verbs,
    _shop,
    hardware.verbs,
    fittings.verbs,
    sharing.verbs,
)
