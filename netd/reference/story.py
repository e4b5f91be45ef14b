"""The GM's lines, which are also the actions of triggers, and the orders that every game has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from netd.core.ruleset import RuleSet
from netd.reference.markdown import GAME_LINKS, table, text
from netwire.gm_lines import FORMS, Form

_ABOUT = """\
A *line* tells the Net to do one thing. The same lines go in a trigger's `do`, after `netd gm` in a terminal, and after
`@gm` in a script. Replace each word in capitals with your own. In a trigger, `{runner}`, `{system}`, `{owner}` and
`{file}` stand for those of the event that set it off.

The keys of a trigger, a job and heat are under [Prep keys](prep.md). What a trigger can wait for is under
[Events](events.md)."""
_ORDERS = f"""\
Every game has these orders. Any of them can be the ORDER of a line, as in `runner zed eject`. A game's page has all of
its orders: {GAME_LINKS}."""


def page(games: Sequence[RuleSet]) -> Iterator[str]:
    yield from ("# The GM's lines and trigger actions", _ABOUT)
    yield from ("## Lines that a trigger can do", _lines(form for form in FORMS if form.in_triggers))
    yield from ("## Lines that only you can give", _lines(form for form in FORMS if not form.in_triggers))
    shared = {
        word: min((each.all_gm_verbs.help[word] for each in games), key=len)  # a game may add to the common help
        for word in games[0].all_gm_verbs.help
        if any(word not in each.gm_verbs.help for each in games) and all(word in e.all_gm_verbs.help for e in games)
    }
    yield from ("## Orders for a runner or a system", _ORDERS, orders(shared))


def _lines(forms: Iterable[Form]) -> str:
    rows = ([f"`{form.usage}`", text(f"{form.help[0].upper()}{form.help[1:]}.")] for form in forms)
    return table(["Line", "What it does"], rows)


def orders(helps: Mapping[str, str]) -> str:
    return table(["Order", "What it does"], ([f"`{word}`", text(told)] for word, told in sorted(helps.items())))
