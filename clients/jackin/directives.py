"""Reading a script: lines that a player would type, comments, and the directives that begin with @."""

import difflib
import re
from dataclasses import dataclass
from typing import NamedTuple

from jackin.tactics import TEMPERAMENTS
from netwire import gm_lines


class Directive(NamedTuple):
    usage: str  # of what follows its name
    pattern: str
    help: str


_EVENT = r"(?P<kind>[\w-]+)(?: (?P<words>.+?))??"
_LENGTH = r"(?P<count>[0-9]{1,6}) ?(?P<unit>[smh]?)"
DIRECTIVES = {
    "reach": Directive("SYSTEM", ".+", "Jack in if need be, and travel to a system"),
    "cross": Directive("SYSTEM", ".+", "Find this fort's private LDL to a system, and go through it"),
    "take": Directive("[FILE]", ".*", "Break into this fort and copy a file"),
    "operate": Directive("[REMOTE]", ".*", "Break into this fort and work a remote"),
    "catch": Directive("[PACKET]", ".*", "Wait here for a packet, and take its file"),
    "quit": Directive("", "", "Jack out"),
    "temperament": Directive("|".join(TEMPERAMENTS), "|".join(TEMPERAMENTS), "Set how much the autopilot risks"),
    "expect": Directive("KIND [WORDS]", _EVENT, "Fail unless there has been such an event"),
    "expect-no": Directive("KIND [WORDS]", _EVENT, "Fail if there has been such an event"),
    "wait-for": Directive(
        "KIND [WORDS] [within 90s|10m|2h]",
        rf"(?P<kind>[\w-]+)(?: (?P<words>(?:(?!\bwithin\b).)+))?(?: within {_LENGTH})?",
        "Let time pass until there is such an event",
    ),
    "gm": Directive("LINE", ".+", "Act as the GM"),
}
_UNIT_TURNS = {"": 1, "s": 1, "m": 60, "h": 3_600}
_WAIT_TURNS = 900
_TRAILING_COMMENT = re.compile(r"\s#(\s.*)?$")


class ScriptError(ValueError):
    """A line that cannot be read, or that did not do what it says."""

    def __init__(self, step: "Step", reason: object) -> None:
        self.reason = str(reason)
        super().__init__(f"Line {step.number}, '{step.text}': {reason}" if step.number else self.reason)


@dataclass(frozen=True)
class Step:
    number: int  # of its line; 0 for one typed at the prompt
    text: str
    directive: str = ""
    rest: str = ""  # what follows the directive's name
    kind: str = ""  # of the event that it looks for
    words: str = ""
    within_turns: int = _WAIT_TURNS


def read_line(line: str, number: int = 0) -> Step:
    text = " ".join(line.split())
    if not text.casefold().startswith(("#", "say ")):
        text = _TRAILING_COMMENT.sub("", text)
    step = Step(number, text)
    if not text.startswith("@"):
        return step
    typed, _, rest = text[1:].lstrip().partition(" ")
    name = typed.casefold().replace("_", "-")
    if name not in DIRECTIVES:
        hint = "".join(f" Did you mean '@{each}'?" for each in difflib.get_close_matches(name, DIRECTIVES, n=1))
        raise ScriptError(step, f"There is no directive '@{typed}'.{hint}")
    if not (found := re.fullmatch(DIRECTIVES[name].pattern, rest, re.IGNORECASE)):
        raise ScriptError(step, f"Write it like this: @{name} {DIRECTIVES[name].usage}".rstrip())
    if name == "gm":
        try:
            gm_lines.parse(rest)
        except ValueError as error:
            raise ScriptError(step, error) from None
    parts = {key: (value or "").casefold() for key, value in found.groupdict().items()}
    within = int(parts["count"]) * _UNIT_TURNS[parts["unit"]] if parts.get("count") else _WAIT_TURNS
    return Step(number, text, name, rest, parts.get("kind", "").replace("-", "_"), parts.get("words", ""), within)


def read_script(text: str) -> list[Step]:
    """Raises ScriptError, so that nothing is played of a script with a mistake in its directives."""
    steps = (read_line(line, number) for number, line in enumerate(text.splitlines(), 1))
    return [step for step in steps if step.text]
