"""The kinds of event, with their data."""

from collections.abc import Iterator, Mapping

from netd.core.events import Kind, Level
from netd.reference.markdown import GAME_LINKS, table, text
from netd.rules.kit.events import Events

_ABOUT = f"""\
Everything that happens in the Net is logged as an event of some kind. A trigger can wait for any kind, a notification
can be sent for it, and a script can read it. Each event says which system it happened in and which runner it is about.
Some kinds carry more, which is their *data*. Data in brackets is not always there.

A **loud** event is worth interrupting the GM for. A **routine** one is no news.

The games share the kinds on this page, although a game logs only those that its rules have a use for. Each game's own
kinds are on its page: {GAME_LINKS}."""


def page() -> Iterator[str]:
    yield from ("# Events", _ABOUT, listed(Events.kinds()))


def listed(kinds: Mapping[str, Kind]) -> str:
    rows = (
        [
            f"`{name}`" + f" ({kind.level.value})" * (kind.level is not Level.ORDINARY),
            text(kind.help),
            ", ".join(f"(`{key}`)" if isinstance(None, held) else f"`{key}`" for key, held in kind.fields.items()),
        ]
        for name, kind in kinds.items()
    )
    return table(["Kind", "When it happens", "Data"], rows)
