"""The bugs that a program can have. The workshop acts them out."""

from typing import NamedTuple


class Bug(NamedTuple):
    difficulty: int  # what it takes off a design; 0 for one that cannot be chosen
    text: str
    most: int = 1


BUGS = {
    "crashes-often": Bug(-3, "de-rezzes on one run in six"),
    "slow": Bug(-1, "takes 1 off the deck's Speed", most=3),
    "limited-range": Bug(-3, "dies if it strays far from its owner"),
    "sloppy-coding": Bug(-10, "takes twice the MU"),
    "locks-up": Bug(-3, "glues its user in place on one run in six"),
    "backfires": Bug(-5, "hits its user on one run in six"),
    "delayed-firing": Bug(-5, "fires a turn late on half its runs"),
    "limited-use": Bug(-3, "erases itself after up to six runs"),
    "corrupt": Bug(-5, "overwrites 1 MU of the deck on one run in six"),
    "conflicts": Bug(-3, "keeps a class of programs from running"),
    # The malfunctions of a beta.
    "hangs": Bug(0, "hangs on half its runs"),
    "fragile": Bug(0, "de-rezzes when it fails a roll"),
    "weak": Bug(0, "has half its STR"),
    "slow-loading": Bug(0, "takes up to six turns to start"),
    "bloated": Bug(0, "takes twice the MU"),
    "sluggish": Bug(0, "takes 3 off the deck's Speed"),
    "dud": Bug(0, "seems to run, and does nothing"),
    "wont-run": Bug(0, "will not run"),
    # A copy that Ditto has made possible.
    "unstable": Bug(0, "de-rezzes on one run in three"),
}
CONFLICT = "conflicts-"  # and a function
USES = "uses left"  # a mark on a copy that has Limited Use
PLAIN = ("sloppy-coding", "bloated", "weak")  # the figures on the sheet give these away
OPPOSITES = {"slow": "speed", "limited-use": "auto-re-rezz", "sloppy-coding": "code-optimization"}


def kind_of(bug: str) -> str:
    return "conflicts" if bug.startswith(CONFLICT) else bug


def describe(bug: str) -> str:
    return f"keeps {bug.removeprefix(CONFLICT)} programs from running" if bug.startswith(CONFLICT) else BUGS[bug].text


def cancelled(options: list[str], bugs: list[str]) -> list[str]:
    """Each bug that meets its opposite option, and that option. Neither works, and neither is priced."""
    return [name for bug, option in OPPOSITES.items() if bug in bugs and option in options for name in (bug, option)]
