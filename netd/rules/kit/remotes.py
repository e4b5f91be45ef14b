"""Working machines in the real world. Each is a loud event, for the GM to play out."""

from netd.core.here import AnyHere
from netd.core.state import Runner
from netd.rules.kit.events import Events


def work(here: AnyHere, by: Runner | None, remote: str, text: str, *, retaken: bool = False) -> None:
    """If it is `retaken`, the system has taken it back from the runner."""
    here.tell(Events.remote, text.strip(), by or (), remote=remote, retaken=retaken)


def fail(here: AnyHere, runner: Runner, text: str) -> None:
    here.tell(Events.remote_failed, text, runner)
