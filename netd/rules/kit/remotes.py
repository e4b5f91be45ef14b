"""Working machines in the real world. Each is a loud event, for the GM to play out."""

from typing import Unpack

from netd.core.here import AnyHere
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell


def work(here: AnyHere, by: Runner | None, remote: str, text: str, **how: Unpack[Telling]) -> None:
    tell(here, Events.remote, text.strip(), by, how, remote=remote)


def fail(here: AnyHere, runner: Runner, text: str) -> None:
    here.tell(Events.remote_failed, text, runner)
