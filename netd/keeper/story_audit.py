"""The audit of the story and of money: nothing has fired, set out or been paid twice, and none of it is lost.

Each check holds the GM's log against the stored state, or against itself. The log is oldest first, and ends with the
story's events that a node has yet to log.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from netd.story.state import StoryState
from netwire.v1.view_pb2 import Event

_CENT = 0.011
_PAID_AS = {"job_accepted": "advance", "job_done": "job", "fenced": "fence"}  # the reason that its money moves with

KINDS = frozenset(["trigger_fired", "errand_began", "errand_ended", "money_moved", "job_offered", *_PAID_AS])


def _count(log: Sequence[Event], kind: str, field: str) -> Counter[str]:
    return Counter(event.data[field] for event in log if event.kind == kind)


def repeats(log: Sequence[Event], state: StoryState) -> Iterator[str]:
    firings = _count(log, "trigger_fired", "firing") + Counter(each.id for each in state.pending)
    yield from (f"The trigger {name} has fired twice, or is still pending." for name in firings if firings[name] > 1)
    for kind, field, text in (
        ("errand_began", "errand", "The errand {} has begun {} times."),
        ("errand_ended", "errand", "The errand {} has ended {} times."),
        ("fenced", "origin", "The secret {} has been sold {} times."),
    ):
        yield from (text.format(name, count) for name, count in _count(log, kind, field).items() if count > 1)


def mismatches(log: Sequence[Event], state: StoryState) -> Iterator[str]:
    """These need a log that has lost none of its oldest events."""
    fired = _count(log, "trigger_fired", "trigger")
    for name, record in state.records.items():
        if record.fired > fired[name]:  # the log has more if the trigger was once taken out of the prep
            yield f"The trigger {name} has fired {record.fired} times, and the log has {fired[name]}."
    unended = _count(log, "errand_began", "errand").keys() - _count(log, "errand_ended", "errand").keys()
    under_way = {str(each.number) for sent in state.errands.values() for each in sent if each.until}
    for number in sorted(unended ^ under_way):
        yield f"The log and the story differ on whether the errand {number} is under way."
    offered, accepted, done = (_count(log, kind, "job") for kind in ("job_offered", "job_accepted", "job_done"))
    for job in sorted({*accepted, *done}):
        if not offered[job] >= accepted[job] >= done[job]:
            yield f"The job {job} was offered {offered[job]} times, accepted {accepted[job]} and done {done[job]}."
    for kind, reason in _PAID_AS.items():
        due = sum(int(event.data["amount"]) for event in log if event.kind == kind)
        moves = (event.data for event in log if event.kind == "money_moved" and event.data["reason"] == reason)
        if (paid := sum(max(0, float(each["amount"])) for each in moves)) > due:
            yield f"Runners have had {paid:,.0f} for the reason '{reason}', and were due {due:,}."


def unaccounted_money(log: Sequence[Event], purses: Mapping[str, float]) -> Iterator[str]:
    """Each sum that a runner gets or pays must begin where the last left off, and the last must be what they have."""
    balances: dict[str, float] = {}
    for event in (each for each in log if each.kind == "money_moved" and each.runner in purses):
        runner, after = event.runner, float(event.data["balance"])
        before = after - float(event.data["amount"])
        if abs(before - balances.get(runner, before)) > _CENT:
            yield f"Nothing in the log takes the money of {runner} from {balances[runner]:,.2f} to {before:,.2f}."
        balances[runner] = after
        if event.data["reason"] == "gone":  # from the campaign, so that a runner of that name starts afresh
            del balances[runner]
    for runner, balance in balances.items():
        if abs(purses[runner] - balance) > _CENT:
            yield f"The runner {runner} has {purses[runner]:,.2f}, and by the log should have {balance:,.2f}."
