"""Leases: how the nodes play a stretch of beats among themselves while the GM lets time pass.

Most of such time is one packet on its way, with one node due in each beat. So the keeper gives a beat a lease, which
says how far play may go with no word from outside. `next_beat` then follows from each beat and its report alone. A
node uses it to play on, or to hand the next beat to a peer with its mail, and the keeper uses it to close the same
beats when their reports come back. If they do not come, it asks for the beats one by one, and those that were played
are answered from the stores. Whatever comes from outside meanwhile waits until the lease is over. The story
cannot wait, so a lease ends at any event that it listens to.
"""

from netd.core import limits
from netwire.v1.internal_pb2 import Beat, Report


def next_beat(beat: Beat, report: Report) -> Beat | None:
    """The beat that comes next, unless the lease ends here."""
    lease, turn = beat.lease, beat.moment.turn
    if beat.number >= lease.first_beat + limits.LEASE_BEATS or not beat.HasField("lease") or _is_news(beat, report):
        return None
    due = {node: its_turn for node, its_turn in lease.due.items() if node != beat.node}
    if report.HasField("due"):
        due[beat.node] = report.due.turn
    for node, wanted in report.recipients.items():
        due[node] = min(wanted.turn, due.get(node, wanted.turn))
    soonest = max(turn, min(due.values(), default=lease.last_turn + 1))
    nodes = [node for node, its_turn in due.items() if its_turn <= soonest]
    if soonest > lease.last_turn or len(nodes) > 1:
        return None
    following = Beat()
    following.CopyFrom(beat)
    del following.inputs[:], following.answers[:]
    following.node, following.number, following.passes = nodes[0], beat.number + 1, soonest > turn
    following.moment.turn = soonest
    following.lease.due.clear()
    following.lease.due.update(due)
    return following


def _is_news(beat: Beat, report: Report) -> bool:
    """Whether the keeper must hear of it before play goes on."""
    if report.fault or report.missed or report.retired or len(report.entries) > limits.LEASE_EVENTS:
        return True
    if (kinds := set(beat.lease.ends_at)) and any(entry.event.kind in kinds for entry in report.entries):
        return True
    return any(status.in_transit or beat.whereabouts.get(status.id) != status.at for status in report.runners)
