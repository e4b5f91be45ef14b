"""The GM's lines: what follows `@gm` in a script, what a trigger does, and what `netd gm` and `Gm.Do` take.

A form's usage is its whole grammar. A word in capitals is a *slot*, and any other must be typed as it stands, in any
letter case. A line has the first form that it fits. This module knows no campaign, so a script can be read with the Net
down; the Net reads the same line again, and looks up its names.
"""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

# What a slot takes, where that is not one word.
_TAKES = {
    "AMOUNT": r"[-+]?\d[\d,.]*",
    "AUTHOR": r"[^:]{1,60}",
    "CHANGE": r"[-+]?[0-9]{1,9}",
    "GOAL": r".+",
    "NAME": r"[^:]+?",
    "ORDER": r".+",
    "PACE": r"table|live|downtime|paused",
    "TEXT": r".+",
    "TIME": r".+",
    "WHEN": r".+",
}
_SLOT = re.compile(r"\b(?!GM\b)[A-Z]{2,}\b")
PROSE = ("AUTHOR", "NAME", "TEXT")  # the slots that hold words for players to read


@dataclass(frozen=True)
class Form:
    usage: str
    help: str  # an imperative with the same slots, so that it can say what one line does
    in_triggers: bool = True

    @cached_property
    def name(self) -> str:
        """The words before its first slot."""
        return " ".join(takewhile(str.islower, self.usage.split()))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        def group(slot: re.Match[str]) -> str:
            filler = "(?:(?:--)?for )?" * (slot[0] == "TIME")
            return f"{filler}(?P<{slot[0]}>{_TAKES.get(slot[0], '[^ ]+')})"

        usage = re.sub(r"\w+(?= AUTHOR)", r"(?-i:\g<0>)", self.usage)  # so that a text may begin with "As" or "From"
        return re.compile(_SLOT.sub(group, usage), re.IGNORECASE)


FORMS = (
    Form("system SYSTEM post as AUTHOR: TEXT", 'post "TEXT" on the board of SYSTEM, as AUTHOR'),
    Form("system SYSTEM post TEXT", 'post "TEXT" on the board of SYSTEM'),
    Form("system SYSTEM harden", "make SYSTEM one step harder to break into"),
    Form("system SYSTEM recode", "change the codes of SYSTEM"),
    Form("system SYSTEM guard", "guard the packets of SYSTEM one step more"),
    Form("system SYSTEM move FILE to TARGET", "move the file FILE from SYSTEM to TARGET"),
    Form("system SYSTEM mail RUNNER from AUTHOR: TEXT", 'mail "TEXT" across the Net from SYSTEM to RUNNER, as AUTHOR'),
    Form("system SYSTEM mail RUNNER TEXT", 'mail "TEXT" across the Net from SYSTEM to RUNNER'),
    Form("system SYSTEM send FLOW", "send a packet of FLOW from SYSTEM"),
    Form("system SYSTEM say TEXT", 'say "TEXT" to everyone in SYSTEM'),
    Form("system SYSTEM reset", "put SYSTEM back as its prep has it"),
    Form("system SYSTEM ORDER", 'give the order "ORDER" for SYSTEM'),
    Form("owner OWNER ORDER", 'give the order "ORDER" for every fort of OWNER'),
    Form("runner RUNNER hunt from SYSTEM", "send a hunter after RUNNER from SYSTEM"),
    Form("runner RUNNER hunt", "send a hunter after RUNNER"),
    Form("runner RUNNER mail from AUTHOR: TEXT", 'mail "TEXT" to RUNNER, from AUTHOR'),
    Form("runner RUNNER mail TEXT", 'mail "TEXT" to RUNNER'),
    Form("runner RUNNER pay AMOUNT", "pay RUNNER AMOUNT"),
    Form("runner RUNNER say TEXT", 'whisper "TEXT" to RUNNER'),
    Form("runner RUNNER give address SYSTEM", "give RUNNER the address of SYSTEM"),
    Form("runner RUNNER give file NAME: TEXT", 'give RUNNER a file called NAME, which reads "TEXT"'),
    Form("runner RUNNER ORDER", 'give the order "ORDER" for RUNNER'),
    Form("flag set FLAG", "set the flag FLAG"),
    Form("flag clear FLAG", "clear the flag FLAG"),
    Form("heat OWNER RUNNER CHANGE", "change the heat that OWNER has on RUNNER: CHANGE"),
    Form("flow start FLOW", "start the flow FLOW"),
    Form("flow stop FLOW", "stop the flow FLOW"),
    Form("errand stop NPC", "call off the errand that NPC is on, and any that wait"),
    Form("errand NPC job JOB", "send NPC on an errand to do the job JOB"),
    Form("errand NPC TARGET GOAL", "send NPC on an errand to TARGET, with the goal GOAL"),
    Form("errand NPC TARGET", "send NPC on an errand to TARGET, for a file"),
    Form("job open JOB", "offer the job JOB"),
    Form("job withdraw JOB", "withdraw the job JOB"),
    Form("note NOTE", "bring up the note NOTE for the GM"),
    Form("ending ENDING", "reach the ending ENDING"),
    Form("show note NOTE", "show the players what the note NOTE has to read aloud"),
    Form("show ending ENDING", "show the players what the ending ENDING has to read aloud"),
    Form("trigger fire TRIGGER for RUNNER", "fire the trigger TRIGGER now, for RUNNER"),
    Form("trigger fire TRIGGER", "fire the trigger TRIGGER now"),
    Form("trigger delay TRIGGER TIME", "put off the pending trigger TRIGGER by TIME"),
    Form("trigger cancel TRIGGER", "cancel the pending trigger TRIGGER"),
    Form("trigger decline TRIGGER", "answer no to the trigger TRIGGER"),
    Form("trigger off TRIGGER", "switch off the trigger TRIGGER"),
    Form("trigger on TRIGGER", "let the trigger TRIGGER fire again"),
    Form("popup open FORT TIME", "open FORT for TIME"),
    Form("popup extend FORT TIME", "keep FORT open for TIME longer"),
    Form("popup close FORT", "close FORT"),
    Form("link cut SYSTEM TARGET", "cut the link between SYSTEM and TARGET"),
    Form("link restore SYSTEM TARGET", "restore the link between SYSTEM and TARGET"),
    Form("clock advance WHEN", "play time out, by or until WHEN", in_triggers=False),
    Form("clock jump WHEN", "skip time, by or until WHEN", in_triggers=False),
    Form("clock away WHO", "mark WHO as away, or with a length of time or off, set the away time", in_triggers=False),
    Form("clock pace PACE", "go to the pace PACE: table, live, downtime or paused", in_triggers=False),
    Form("clock resume", "let turns pass again", in_triggers=False),
    Form("undo", "take back the last thing that was done", in_triggers=False),
    Form("redo", "restore what was last taken back", in_triggers=False),
)
FIRST_WORDS = tuple(dict.fromkeys(form.usage.split()[0] for form in FORMS))


class Line(NamedTuple):
    form: Form
    slots: Mapping[str, str]

    def __str__(self) -> str:
        return self._filled(self.form.usage)

    @property
    def in_words(self) -> str:
        return self._filled(self.form.help)

    @property
    def order(self) -> str:
        """Of a line about a system, an owner or a runner: what the node is told."""
        return str(self).split(" ", 2)[2]

    def _filled(self, text: str) -> str:
        return _SLOT.sub(lambda slot: self.slots[slot[0]], text)


def parse(text: str) -> Line:
    """Raises ValueError, with the forms that were nearly met."""
    text = " ".join(text.split())
    for form in FORMS:
        if found := form.pattern.fullmatch(text):
            return Line(form, found.groupdict())
    first, *others = text.casefold().split() or [""]
    if first not in FIRST_WORDS:
        hint = "".join(f" Did you mean '{each}'?" for each in difflib.get_close_matches(first, FIRST_WORDS, n=1))
        listed = f" A line begins with one of: {', '.join(FIRST_WORDS)}."
        raise ValueError(f"No line of the GM's begins with '{first[:40]}'.{hint or listed}")
    akin = [form for form in FORMS if form.usage.split()[0] == first]
    near = [form for form in akin if form.name == " ".join([first, *others[:1]]) or form.usage.endswith(" ORDER")]
    pace = " The paces are table, live, downtime and paused." * (others[:1] == ["pace"])
    raise ValueError(f"Write it like this: {', or '.join(form.usage for form in near or akin)}.{pace}")
