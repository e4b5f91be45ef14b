"""The orders that every rule set has."""

from collections.abc import Iterator
from functools import partial

from netd.core import limits
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.orders import FREE, Blank, Option, Refused, Verbs
from netd.core.state import Runner
from netd.core.times import read_duration
from netwire.v1.view_pb2 import Offer

verbs = Verbs(group=Offer.SESSION)


def _read_wait(text: str) -> int:
    if not 1 <= (turns := read_duration(text)) <= limits.WAIT_TURNS:
        raise Refused("You can wait from one turn to one day.")
    return turns


@verbs.verb("wait", group=Offer.SCENE, steady=True)
def wait(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Let a turn go by, or longer (wait 30, wait 10m). You stop when something turns up."""
    if not runner.jacked_in:
        raise Refused("You are not jacked in. Between runs, the GM moves the clock.")

    def rest(turns: int = 1) -> None:
        runner.resting_until = here.turn + turns

    yield Option("", "Wait a turn", rest, intent=Offer.WAIT)
    yield Option("", "Wait a while", rest, blank=Blank("time", "30", _read_wait, preset="30s"))


@verbs.verb("stop")
def stop(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Drop your standing order."""

    def halt() -> None:
        runner.interrupt()
        here.tell(Events.stopped, f"{runner.name} stops.", runner)

    if runner.queue or here.before(runner.resting_until - 1):
        yield Option("", "Stop", halt, takes=FREE)


@verbs.verb("back")
def back(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Have the clock wait for you again, after you have been away. Any other order does so too."""
    if runner.id not in here.beat.moment.away:
        raise Refused("You are not marked as away.")
    act = partial(here.tell, Events.outcome, f"The clock waits for {runner.name} again.", runner)
    yield Option("", "I'm back", act, takes=FREE)  # the keeper ends an absence at any order


@verbs.verb("say", prose=True, steady=True)
def say(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Talk to the party and the GM. It takes no time."""

    def speak(text: str) -> None:
        party = [] if runner.sheet.npc else here.world.companions(runner.id)
        here.tell(Events.chat, f"{runner.name}: {text}", [runner, *party], about=runner)

    yield Option("", "Say", speak, takes=FREE, blank=Blank("words", "hello"), program="*")


@verbs.verb("dice")
def dice(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Choose between being asked for each of your rolls, and having netd roll them."""
    if runner.id not in here.beat.moment.real_dice:
        raise Refused("The GM has not allowed this seat real dice.")
    words, label = ("off", "Let netd roll") if runner.real_dice else ("on", "Roll real dice")
    yield Option(words, label, partial(setattr, runner, "real_dice", not runner.real_dice), takes=FREE)
