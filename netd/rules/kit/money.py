"""Money and shops. `balance` and `move` are the core's, which also pays runners."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Unpack

from netd.core.here import AnyHere
from netd.core.money import balance, move
from netd.core.orders import FREE, Option, Refused, choice
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell

__all__ = ["balance", "buy", "move", "sell", "shelf"]


def buy(here: AnyHere, runner: Runner, price: int, text: str, gear: str | None = None) -> None:
    """Takes the price. `gear` is the entry of the catalogue, if that is what was bought; the game hands it over."""
    move(here, runner, -price, "purchase")
    here.tell(Events.bought, text, runner, price=price, gear=gear)


def sell(here: AnyHere, runner: Runner, price: int, text: str, gear: str | None, **how: Unpack[Telling]) -> None:
    move(here, runner, price, "sale")
    tell(here, Events.sold, text, runner, how, price=price, gear=gear)


def shelf(
    here: AnyHere,
    runner: Runner,
    prices: Mapping[str, int],
    offer: Option,
    noun: str = "item",
    *,
    listed: bool = True,
    currency: str = "",
) -> Iterator[Option]:
    """The offer, with a choice of those items that the runner can pay for, if any. Their prices may be `listed`.

    With a `currency`, one who asks for a dearer item is told its price.
    """
    held = balance(here, runner)

    def read(text: str) -> str:
        name: str = choice(noun, list(prices) if currency else cheap).read(text)
        if name not in cheap:
            raise Refused(f"{name} costs {prices[name]:,}{currency}, and you have {held:,.0f}{currency}.")
        return name

    if cheap := [name for name, price in prices.items() if price <= held]:
        facts = [f"{name} {prices[name]:,}" for name in cheap if listed]
        yield replace(offer, takes=FREE, blank=replace(choice(noun, cheap), read=read), facts=facts)
