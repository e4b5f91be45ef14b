"""Other people's words, made safe to put in a page of Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&!]")


def escape(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))
