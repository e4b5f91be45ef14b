"""Money and shops. `balance` and `move` are the core's, which also pays runners."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Unpack

from netd.core.here import AnyHere
from netd.core.money import balance, move
from netd.core.orders import FREE, Choice, Option, Refused, choice
from netd.core.state import Runner
from netd.rules.kit import catalogue
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell
from netwire.v1.view_pb2 import Offer

__all__ = ["ask_to_sell", "balance", "buy", "in_words", "move", "priced", "sale", "sell", "shelf"]


def buy(here: AnyHere, runner: Runner, price: int, text: str, gear: str | None = None) -> None:
    """Takes the price. `gear` is the entry of the catalogue, if that is what was bought; the game hands it over."""
    move(here, runner, -price, "purchase")
    here.tell(Events.bought, text, runner, price=price, gear=gear)


def sell(here: AnyHere, runner: Runner, price: int, text: str, gear: str | None, **how: Unpack[Telling]) -> None:
    move(here, runner, price, "sale")
    tell(here, Events.sold, text, runner, how, price=price, gear=gear)


def in_words(here: AnyHere, amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00") + here.rules.currency


def priced(here: AnyHere, runner: Runner, price: float, option: Option) -> Option:
    """The option with its price. It is unavailable to one who cannot pay that."""
    held = balance(here, runner)
    return replace(option, price=price, reason=f"you have only {in_words(here, held)}" * (price > held))


def sale(here: AnyHere, option: Option, name: str, price: int) -> Option:
    """The option to sell something of this name."""
    return replace(option, takes=FREE, group=Offer.SHOP, pays=price, confirm=ask_to_sell(here, name, price))


def ask_to_sell(here: AnyHere, name: str, price: int) -> str:
    return f"Sell {name} for {in_words(here, price)}?"


@lru_cache(maxsize=2048)
def _on_sale(ware: Choice, price: int, affordable: bool) -> Choice:
    return ware._replace(price=price, reason="" if affordable else "you cannot afford it")


def shelf(
    here: AnyHere,
    runner: Runner,
    prices: Mapping[str, int],
    offer: Option,
    noun: str = "item",
    *,
    describe: Callable[[str], Choice] | None = None,
) -> Iterator[Option]:
    """The offer, with a choice of those items that the runner can pay for. All of them go into the view's shop.

    They are entries of the catalogue, unless `describe` says what they are.
    """
    held, tell_of = balance(here, runner), describe or partial(catalogue.describe, here)

    def read(text: str) -> str:
        name: str = choice(noun, list(prices)).read(text)
        if prices[name] > held:
            cost = in_words(here, prices[name])
            raise Refused(f"{tell_of(name).name} costs {cost}, and you have {in_words(here, held)}.")
        return name

    def wares() -> Iterator[Choice]:
        for name, price in prices.items():
            yield _on_sale(tell_of(name), price, price <= held)

    offer = replace(offer, takes=FREE, group=Offer.SHOP, wares=wares)
    if cheap := [name for name, price in prices.items() if price <= held]:
        yield replace(offer, blank=replace(choice(noun, cheap), read=read))
    elif prices:
        yield replace(offer, reason=f"the cheapest costs {in_words(here, min(prices.values()))}")
