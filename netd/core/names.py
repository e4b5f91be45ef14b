"""Names as people type them, and as the game compares them."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[0-9]")  # Windows has no files of these names, with any ending
_ROMAN = dict(zip(map(str, range(1, 11)), ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"), strict=True))
_QUOTED_CHARS = 80


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The id for a name: "Wizard's Book" is wizards-book, in any letter case and any script."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in folded)
    return "-".join(kept.split())


def file_stem(name: str) -> str:
    """What a file that is named after this id is called, before its ending. Its `slug` is that id again."""
    return f"{name}_" if _DEVICES.fullmatch(name) else name


def in_roman(name: str) -> str:
    """An id with its last number as the books print it: killer-4 is killer-iv."""
    stem, _, number = name.rpartition("-")
    return f"{stem}-{_ROMAN[number]}" if stem and number in _ROMAN else name


def excerpt(text: str) -> str:
    """As much of what was typed as a message quotes: one short line."""
    line = next(iter(text.strip()[: _QUOTED_CHARS + 1].splitlines()), "")[:_QUOTED_CHARS]
    return line if line == text.strip() else f"{line}…"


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
    known, roman = list(known), in_roman(typed)
    nearest = [roman] if roman != typed and roman in known else difflib.get_close_matches(typed[:200], known, n=1)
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
