"""The limits, from the headings and the sentences that stand with them in the source."""

import inspect
import re
from collections.abc import Iterator
from types import ModuleType

from netd.core import limits
from netd.core.times import duration_in_words
from netd.reference.markdown import text
from netwire import rate_limits

MODULES = (limits, rate_limits)
_YEAR_S = 365 * 86_400
_ABOUT = """\
Each limit is far above what a table needs. Unless it says otherwise, whatever goes past a limit is refused with a
message, and changes nothing."""


def page() -> Iterator[str]:
    yield from ("# Limits", _ABOUT)
    for module in MODULES:
        for heading, sentences in sections(module).items():
            yield f"## {heading}"
            yield "\n".join(f"- {text(each)}" for each in sentences.values())


def sections(module: ModuleType) -> dict[str, dict[str, str]]:
    """Under each heading, the sentence for each limit."""
    _, *parts = re.split(r"(?m)^# (.*)\n\n", inspect.getsource(module))
    return {
        heading: {
            name: sentence.format(_amount(name, getattr(module, name)))
            for name, sentence in re.findall(r'(?m)^([A-Z_]+) = .*\n"""([^"]*)"""', source)
        }
        for heading, source in zip(parts[::2], parts[1::2], strict=True)
    }


def _amount(name: str, value: int) -> str:
    if not name.endswith("_S") or name.endswith("_PER_S"):
        return f"{value:,}"
    return f"{value // _YEAR_S} years" if value > _YEAR_S else duration_in_words(value)
