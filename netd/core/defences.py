"""How a fort is made harder to rob: hardening it, changing its codes, and guarding its packets.

The steps that it has taken are part of the system, so `apply` keeps them and `reset` takes them back.
"""

from collections.abc import Callable, Iterator
from functools import partial

from netd.core import gm_orders, secrets
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.orders import FREE, Option, Refused, Verbs
from netd.core.state import Recoding, Runner

verbs = Verbs()


def _option(here: AnyHere, runner: Runner | None, label: str, deed: str, act: Callable[[AnyHere], None]) -> Option:
    if runner or not here.is_fort:
        raise Refused("That order is for a fort.")
    return Option("", label, gm_orders.logged(here, f"{deed} {here.name}", partial(act, here)), takes=FREE)


def _next_step(taken: int, most: int) -> str:
    return f"step {taken + 1} of {most}" if taken < most else "at its limit"


@verbs.verb("harden")
def harden(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Make a fort one step harder to break into, until it is reset."""
    label = f"Harden ({_next_step(here.system.hardened, here.settings.harden_steps)})"
    yield _option(here, runner, label, "hardens", _harden)


def _harden(here: AnyHere) -> None:
    system, most = here.system, here.settings.harden_steps
    if system.hardened >= most:
        here.tell(Events.no_effect, f"{here.name} is already as hard as it can be made.", order="harden")
        return
    system.hardened += 1
    changes = ", and ".join(here.rules.harden(here, system.hardened))
    text = f"{here.name} is hardened to step {system.hardened} of {most}{f': {changes}' if changes else ''}."
    here.tell(Events.hardened, text, step=system.hardened)


def new_ice(here: AnyHere, step: int) -> str:
    """The entry of the catalogue that this step of hardening adds, if any. The list begins again when it runs out."""
    names: list[str] = here.settings.harden_ice
    return names[(step - 1) % len(names)] if names else ""


@verbs.verb("recode")
def recode(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Change a fort's codes. Keys to it and to its flows no longer work, and what was opened locks again."""
    yield _option(here, runner, "Change its codes", "changes the codes of", _recode)


def _flows(here: AnyHere) -> list[str]:
    return [name for name, flow in here.world.flows.items() if flow.source == here.id]


def _recode(here: AnyHere) -> None:
    here.tell(Events.recoded, f"{here.name} changes its codes, and whatever was opened locks again.", here.runners)
    here.rules.recode(here)
    keys = [here.id, *_flows(here)]
    for runner in sorted(here.beat.whereabouts):
        secrets.void_keys(here, Recoding(runner=runner, keys=list(keys), turn=here.turn))


@verbs.verb("guard")
def guard(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Guard the packets that a fort sends one step more, until it is reset: a lock, an escort, and then stealth."""
    label = f"Guard its packets ({_next_step(here.system.guarded, here.settings.guard_steps)})"
    yield _option(here, runner, label, "guards the packets of", _guard)


def _guard(here: AnyHere) -> None:
    system, most = here.system, here.settings.guard_steps
    if system.guarded >= most:
        here.tell(Events.no_effect, f"{here.name} already guards its packets as well as it can.", order="guard")
        return
    system.guarded += 1
    text = f"{here.name} guards its packets at step {system.guarded} of {most}."
    here.tell(Events.guarded, text + " It sends none as yet." * (not _flows(here)), step=system.guarded)
