"""Rolls that cannot be tried again at once. A game uses these wherever a failure would otherwise cost nothing.

The `key` says what was tried. It is kept with the runner, so leaving the system or the Net does not clear it.
"""

from collections.abc import Callable
from dataclasses import replace

from netd.core.here import AnyHere
from netd.core.orders import Option
from netd.core.state import Runner, Try
from netd.core.times import duration_in_words
from netd.rules.kit.events import Events


def standing(here: AnyHere, runner: Runner, key: str) -> Try | None:
    found = runner.tries.get(key)
    return found if found and here.before(found.until) else None


def note(here: AnyHere, runner: Runner, key: str, seconds: int, result: int = 0) -> None:
    runner.tries = {name: each for name, each in runner.tries.items() if name != key and each.until > here.turn}
    if seconds:
        runner.tries[key] = Try(until=here.turn + seconds, result=result)


def kept(here: AnyHere, runner: Runner, key: str, seconds: int, roll: Callable[[], int]) -> int:
    """Makes the roll, unless an earlier result still stands. For one that is secret, or that gives an amount."""
    if earlier := standing(here, runner, key):
        return earlier.result
    note(here, runner, key, seconds, result := int(roll()))
    return result


def reason(here: AnyHere, runner: Runner, key: str) -> str:
    """For an option that is unavailable while a failure stands. It is empty if none does."""
    earlier = standing(here, runner, key)
    return f"you can try again at {here.world.date(earlier.until)}" if earlier else ""


def after_waiting(here: AnyHere, runner: Runner, key: str, verb: str, option: Option) -> Option:
    """For an order in the Net. It stays on offer while a failure stands, and begins by waiting that out."""
    if not (earlier := standing(here, runner, key)):
        return option
    seconds = duration_in_words(earlier.until - here.turn)

    def wait(*value: object) -> None:
        runner.then(" ".join(filter(None, [verb, option.words, *map(str, value)])))
        runner.resting_until = earlier.until
        here.tell(Events.outcome, f"{runner.name} has to wait {seconds} before the system will listen again.", runner)

    return replace(option, act=wait, facts=[*option.facts, f"after a wait of {seconds}"])
