"""The tips that every game gives a new runner: to jack in, and to begin with the tutorial."""

from collections.abc import Iterator

from netd.core.here import AnyHere
from netd.core.prep import Tip
from netd.core.state import Runner

_TUTORIAL = "tutorial"


def first_run(
    here: AnyHere, runner: Runner, at_home: str, jack_in: str, travel: str, on_travel: str = ""
) -> Iterator[Tip]:
    """`jack_in` and `travel` are the game's orders, the second without its system. The other two are its advice."""
    if not runner.runs:
        yield Tip(text=at_home, orders=[jack_in])
    just_in = runner.runs == 1 and len(runner.line) == 1 and not (here.is_fort or runner.queue or runner.taught)
    if just_in and _TUTORIAL in here.world.forts and here.knows_of(runner, _TUTORIAL):
        text = f"If you are new to the Net, begin with {here.name_of(_TUTORIAL)}, which is there to practise on."
        yield Tip(text=f"{text} {on_travel}".strip(), orders=[f"{travel} {_TUTORIAL}"])
