"""A ROM construct as a file. Its words are all that there is of it, so they end in a seal that any change breaks."""

import hashlib
import re
from typing import cast

from netd.core.prep import File
from netd.core.shapes import codec
from netd.rules.cp2020.model import Ai, Here

_WORDS = re.compile(
    r"A free copy of (?P<name>.*): a human AI of INT (?P<human_int>\d+)\.\n"
    r"Manner: (?P<personality>\w+)\. At an alarm: (?P<reaction>\w+)\. Icon: (?P<icon>\w+)\.\n"
)


def _sealed(here: Here, words: str) -> str:
    return f"{words}Checksum: {hashlib.sha256(f'{here.world.seed}/{words}'.encode()).hexdigest()[:8]}"


def image(here: Here, ai: Ai) -> File:
    words = f"A free copy of {ai.name}: a human AI of INT {ai.human_int}.\n"
    words += f"Manner: {ai.personality}. At an alarm: {ai.reaction}. Icon: {ai.icon}.\n"
    return File(name=ai.name, id="construct", text=_sealed(here, words))


def read(here: Here, file: File) -> Ai | None:
    """The AI that would wake from it: a human one, which is registered nowhere."""
    if not (found := _WORDS.match(file.text)) or file.text != _sealed(here, found[0]):
        return None
    return cast(Ai, codec(Ai).validate_python(found.groupdict() | {"kind": "human", "rogue": True}))
