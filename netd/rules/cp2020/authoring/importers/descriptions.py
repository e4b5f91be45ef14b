"""What a program's description says of it: which program it is a kind of, and what damage it rolls."""

import re
from collections.abc import Iterator

ROLL = re.compile(r"\b[0-9]{1,2}d[0-9]{1,2}(\+[0-9]{1,2})?\b", re.IGNORECASE)
_NOT_DAMAGE_BEFORE = re.compile(r"(?i)\b(for|is|lasts|every|within|after) $")
_NOT_DAMAGE_AFTER = re.compile(
    r"(?i)(\+\d+)? ?(turn|round|sec|min|hour|day|week|mu\b|square|space|file|program|cop(y|ies)|%)"
)
_HURTS = re.compile(r"(?i)\b(damag|wound|kill|hurt|burn|fr(y|ies)\b)")
_LEAD_WORDS = 4
# Before a program's name, these show that it is acted on or compared with, as do verbs such as "destroys".
_ABOUT_ANOTHER = {"against", "vs", "anti", "for", "from", "to", "than", "with", "on", "not", "no", "unlike", "can"}
_LIKENING = {"as", "is", "acts", "works", "plays", "functions", "behaves", "this"}


def damage(text: str) -> str:
    """The first dice in it that are not a length of time or a count of things."""
    for roll in ROLL.finditer(text):
        before = text[max(0, roll.start() - 10) : roll.start()]
        if text.startswith(" damage", roll.end()) or not (
            _NOT_DAMAGE_BEFORE.search(before) or _NOT_DAMAGE_AFTER.match(text, roll.end())
        ):
            return roll[0]
    return ""


def does_harm(text: str) -> bool:
    return bool(damage(text) or _HURTS.search(text))


def kinds(text: str) -> Iterator[str]:
    """The phrases of its first clause that may name what it is: "Worm" in "A strong Worm." The likeliest come first."""
    clause = re.split(r"[,;:(]|\.(?!\d)", text[:200].replace("imilar to", "imilar"))[0]
    words = re.split(r"[\s-]+", clause.strip())
    for start, word in enumerate(words[: _LEAD_WORDS + 1]):
        yield from (" ".join(words[start : start + length]) for length in (3, 2, 1))
        plain = word.casefold()
        if plain in _ABOUT_ANOTHER or (re.search(r"[^su]s$", plain) and plain not in _LIKENING):
            return
