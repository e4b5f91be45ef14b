"""A runner's money, which is the field of their sheet that the rule set names as its `purse`."""

import re

from netd.core import limits
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.orders import Refused
from netd.core.prep import Sheet
from netd.core.state import Runner


def has_purse(here: AnyHere, runner: Runner) -> bool:
    """False in a game without money."""
    return hasattr(runner.sheet, here.rules.purse)


def balance(here: AnyHere, runner: Runner) -> float:
    held: float = getattr(runner.sheet, here.rules.purse, 0)
    return held


def move(here: AnyHere, runner: Runner, amount: float, reason: str) -> None:
    """Gives the runner money, or with a negative amount takes it. `reason` is one word, such as "repair"."""
    if amount := min(amount, max(0, limits.MONEY - balance(here, runner))):
        setattr(runner.sheet, here.rules.purse, round(balance(here, runner) + amount, 2))
        if reason == "gift" and runner.outset:  # mail is private, and no part of the run's summary
            runner.outset.figures[here.rules.money_name] += amount
        _log(here, runner, amount, reason)


def put_sheet(here: AnyHere, runner: Runner, sheet: Sheet) -> None:
    """Gives the runner an edited sheet. A change to their money is logged like any other, so that it can be audited."""
    before, runner.sheet = balance(here, runner), sheet
    if amount := round(balance(here, runner) - before, 2):
        _log(here, runner, amount, "edit")


def close_account(here: AnyHere, runner: Runner) -> None:
    """Of a runner who leaves the campaign."""
    if has_purse(here, runner):
        _log(here, runner, 0, "gone")


def _log(here: AnyHere, runner: Runner, amount: float, reason: str) -> None:
    left = balance(here, runner)
    moved = f" {'gets' if amount > 0 else 'pays'} {abs(amount):,}, and" * bool(amount)
    text = f"{runner.name}{moved} has {left:,}."
    here.echo(Events.money_moved, text, runner, amount=round(amount, 2), balance=left, reason=reason)


def read_amount(text: str) -> int:
    """A whole sum as people type it: 9000, 9,000, +500 or -200."""
    if not re.fullmatch(r"[+-]?(\d{1,12}|\d{1,3}(,\d{3}){1,3})", text := text.strip()):
        raise Refused(f"'{text}' is not a sum of money. Give a whole number, like 500 or 9,000.")
    if abs(amount := int(text.replace(",", ""))) > limits.MONEY:
        raise Refused(f"A sum may be {limits.MONEY:,} at most.")
    return amount
