"""What of the GM's log is news, among the Net's own traffic and the steps of its NPCs."""

from itertools import islice

from netd.core import limits
from netd.core.events import Events
from netd.core.prep import World
from netd.keeper.store import GM, KeeperStore
from netwire.v1.internal_pb2 import Entry
from netwire.v1.view_pb2 import Event

_SEARCHED = 5_000  # events, for the news that a screen opens with
# These are news whomever they are about: what the GM and the story do, and what others will read. They are the
# beginnings of kinds.
_STORY = (
    *(kind.name for kind in (Events.gm, Events.whisper, Events.chat, Events.posted, Events.fenced, Events.ruled)),
    *("trigger_", "flag_", "flow_", "heat_", "errand_", "job_", "mail_"),
)


def for_the_gm(world: World, entry: Entry) -> Event:
    """The entry's event, marked if it is offstage."""
    event = entry.event
    if event.runner in world.party or event.runner not in world.names:
        return event
    if event.loud or event.kind.startswith(_STORY) or any(reader in world.party for reader in entry.to):
        return event
    marked = Event(offstage=True)
    marked.MergeFrom(event)
    return marked


def is_news(event: Event) -> bool:
    return event.loud or not (event.routine or event.echo or event.offstage)


def before_the_latest(store: KeeperStore) -> list[Event]:
    """The news from before the latest few events, which an hour of packets is enough to fill. Oldest first."""
    earlier = (event for _, event in islice(store.backwards(GM), limits.LATEST_EVENTS, _SEARCHED))
    return [*islice(filter(is_news, earlier), limits.LATEST_EVENTS)][::-1]
