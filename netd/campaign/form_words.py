"""A mistake as a form tells it: by the labels of its fields, and not by the keys of the file."""

import re
from collections.abc import Sequence

from netd.campaign.field_specs import Spec, in_words

# A word in quotes is a key, unless what comes before it shows it to be something that the GM typed.
_KEY = re.compile(r"(?P<typed>\b(?:not|mean|key|is no [\w ]+?) )?'(?P<key>[a-z_]+)(?P<ticked>: true)?'(?! is not a)")
_PHRASES = {
    r"should be true or false": "should be Yes or No",
    r"should be keys with values": "should be filled in field by field",
    r" The keys here are: .*": "",
    r"^Unknown key ('.*?')\.( Did you mean .*)?": r"This form has no field \1. Remove it.",
}


def reworded(text: str, spec: Spec, path: Sequence[str]) -> str:
    """`path` leads from the top of the form to the field that has the mistake."""
    labels: dict[str, str] = {}
    for step in (*path, ""):
        labels |= {key: each.label for key, each in spec.members.items()}
        labels |= {step: in_words(step)} if spec.keys else {}
        spec = spec.child(step)

    def label(found: re.Match[str]) -> str:
        if found["typed"] or found["key"] not in labels:
            return found[0]
        return f"“{labels[found['key']]}”{' ticked' * bool(found['ticked'])}"

    text = _KEY.sub(label, text)
    for pattern, words in _PHRASES.items():
        text = re.sub(pattern, words, text)
    return text
