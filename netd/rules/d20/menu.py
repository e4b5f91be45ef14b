"""The Menu while logged off: it needs a connection, and its work on remotes takes a full round."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, update_wrapper, wraps

from netd.core.orders import ACTION, Lister, Option, Refused, Unavailable, Verbs
from netd.rules.cp2020.model import Hacker, Here
from netd.rules.d20.sheet import character


def converted(verbs: Verbs) -> Verbs:
    table = Verbs(verbs)
    for word in ("jack-in", "locate", "run"):
        wrapped = (_logged_off(word, lister) for lister in table.listers[word])
        table.listers[word] = [update_wrapper(partial(_needs_a_line, word), _needs_a_line), *wrapped]
    return table


def _needs_a_line(word: str, here: Here, runner: Hacker) -> list[Option]:
    if not (runner.jacked_in or character(runner).connected):
        reason = "Your deck is not connected: it needs a cable, a terminal or a cellular link."
        raise Unavailable("Jack in", reason) if word == "jack-in" else Refused(reason)
    return []


def _logged_off(word: str, lister: Lister) -> Lister:
    @wraps(lister)
    def options(here: Here, runner: Hacker) -> Iterator[Option]:
        for option in lister(here, runner):
            if runner.jacked_in or option.reason or (word == "run" and not _works_a_remote(runner, option)):
                yield option
            elif not character(runner).connected:
                continue
            elif word == "jack-in":
                yield option
            else:
                act = partial(_full_round, here, runner, f"{word} {option.words}".strip(), option.act)
                yield replace(option, act=act, takes=ACTION, facts=[*option.facts, "a full round"])

    return options


def _works_a_remote(runner: Hacker, option: Option) -> bool:
    return option.thing in runner.sheet.located and option.words.split()[1:2] == [option.thing]


def _full_round(here: Here, runner: Hacker, order: str, act: Callable[..., object], *blank: object) -> None:
    """The order stands until the round's last turn, and is then carried out. Any other order loses the time spent."""
    sheet, last = character(runner), here.turn + here.settings.physical_round - 1
    if last == here.turn or sheet.round_ends == (here.turn, order):
        sheet.round_ends = None
        act(*blank)
    else:
        sheet.round_ends, runner.resting_until = (last, order), last
        runner.then(" ".join([order, *map(str, blank)]))
