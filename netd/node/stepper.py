"""The one driver of the step: from a stored state and stored mail, to the next state and its outcome.

It does no I/O, so a node and a trial run for odds play a beat in just the same way.
"""

import traceback
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from netd.core.graph import Atlas, Graph
from netd.core.here import AnyHere, Asked, Here
from netd.core.prep import Fort, Ldl
from netd.core.ruleset import RuleSet
from netd.core.shapes import dump, load
from netd.core.state import Mail, Site
from netd.core.step import step
from netwire import rate_limits
from netwire.v1.internal_pb2 import Beat, Outcome
from netwire.wire import WireError

_MAIL_BYTES = rate_limits.MESSAGE_BYTES - 2**16  # less room for its envelope


class Played(NamedTuple):
    here: AnyHere  # with the new state
    stored: bytes  # that state, as it is stored
    outcome: Outcome


@lru_cache(maxsize=8)
def graph_of(atlas: Atlas, offline: tuple[str, ...], down: tuple[str, ...]) -> Graph:
    return Graph(atlas, offline, down)


@dataclass
class Stepper:
    """One system, in one version of the world."""

    rules: RuleSet
    atlas: Atlas
    prep: Fort | Ldl

    def read(self, stored: bytes | None) -> Site:
        """A system that has never stepped has nothing stored, and is built from its prep."""
        rules = self.rules
        return load(rules.site_shape, stored) if stored else Site(system=rules.build(self.prep, self.atlas.world))

    def here(self, beat: Beat, site: Site) -> AnyHere:
        graph = graph_of(self.atlas, tuple(beat.moment.offline), tuple(beat.moment.down))
        return Here(self.rules, graph, self.prep, site, beat)

    def play(self, beat: Beat, take_site: Callable[[], Site], inbox: Sequence[bytes]) -> Played:
        """A bug in the rules costs the beat's orders, or at worst its turn, and is reported. Raises Asked.

        A step changes its site in place, even if it fails, so each attempt takes one that nothing else holds.
        """
        bug = ""
        for lost in ("", "orders", "turn"):
            try:
                played = self._attempt(self.here(beat, take_site()), inbox, lost)
                break
            except Asked:
                raise
            except Exception as error:
                bug = bug or "".join(traceback.format_exception(error, limit=-3))
                if lost == "turn":
                    raise WireError(f"A bug in the rules stops {beat.node}: {bug}") from error
        if bug:
            fault = f"A bug in the rules cost {beat.node} its {lost} at turn {beat.moment.turn}.\n{bug}"
            played.outcome.report.fault = fault
        return played

    def _attempt(self, here: AnyHere, inbox: Sequence[bytes], lost: str) -> Played:
        kind = self.rules.mail_shape
        received = [mail for batch in inbox for mail in load(kind, batch)]
        report = step(here, received, skip_orders=bool(lost), skip_rules=lost == "turn")
        by_peer: dict[str, list[Mail]] = defaultdict(list)
        for (to, _), mail in here.outbox.items():
            by_peer[to].append(mail)
        outbox = {to: dump(kind, mails) for to, mails in by_peer.items()}
        if any(len(mail) > _MAIL_BYTES for mail in outbox.values()):  # once stored, it could never be sent
            raise ValueError(f"The mail for one system is over {_MAIL_BYTES:,} bytes.")
        return Played(here, dump(self.rules.site_shape, here.site), Outcome(report=report, mail=outbox))
