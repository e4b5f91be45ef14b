"""The little Markdown that the pages need."""

import re
from collections.abc import Iterable, Sequence

GAMES = {
    "cp2020": "Cyberpunk 2020",
    "d20": "d20",
    "cybermaster": "Cybermaster",
    "portfolio": "The hacker portfolio",
    "palladium": "Palladium",
}
GAME_LINKS = ", ".join(f"[{title}]({name}.md)" for name, title in GAMES.items())


def text(words: str) -> str:
    """Help on one line, with no markup but its `code`."""
    parts = re.split(r"(`[^`]+`)", " ".join(words.split()))
    return "".join(each if index % 2 else re.sub(r"[\\*<\[`]", r"\\\g<0>", each) for index, each in enumerate(parts))


def codes(words: Iterable[str]) -> str:
    return ", ".join(f"`{each}`" for each in words)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Nothing, if there are no rows. A column that is empty all the way down is left out."""
    body = list(rows)
    used = [column for column in range(len(head)) if any(row[column] for row in body)]
    lines = [head, ["---"] * len(head), *body] if body else []
    return "\n".join("| " + " | ".join(line[each].replace("|", "\\|") for each in used) + " |" for line in lines)
