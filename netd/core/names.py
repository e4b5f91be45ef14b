"""Names as people type them, and as the game compares them."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The id for a name: "Wizard's Book" is wizards-book, in any letter case and any script."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in folded)
    return "-".join(kept.split())


def spaced(name: str) -> str:
    """An id as words, for what has no other name: trial-data is "trial data"."""
    return name.replace("-", " ").replace("_", " ")


def titled(name: str) -> str:
    return name[:1].upper() + spaced(name[1:])


def spelt(keys: Collection[str], typed: str) -> str:
    """The key as the GM spelt it, or as typed if it is new."""
    return typed if typed in keys else next((key for key in keys if slug(key) == slug(typed) != ""), typed)


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest known name, with a leading space; empty if none is near."""
    nearest = difflib.get_close_matches(typed, list(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def in_sentence(name: str) -> str:
    """A name as it is written after a sentence's first word: "a big black dog", but "Hellhound"."""
    return re.sub(r"^An? ", lambda article: article[0].lower(), name)


def listed(words: Iterable[str]) -> str:
    """As in a sentence: "a, b and c"."""
    *others, last = [*words] or [""]
    return f"{', '.join(others)} and {last}" if others else last
