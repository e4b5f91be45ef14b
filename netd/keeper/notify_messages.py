"""What a notification says, and handing it to Apprise. That is slow to load and blocks, so call it in a thread."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from jackin.text import plain
from netd.core import limits
from netd.core.events import FOR_THE_GM
from netd.core.names import plural
from netd.core.prep import World
from netwire.v1.view_pb2 import Event

if TYPE_CHECKING:
    from apprise import NotifyBase

# Each service has its own markup, and its own way of escaping it or none. So characters that any of them obeys give
# way to ones that look alike, and a space of no width breaks up mentions and links.
_LOOKALIKES = str.maketrans("*_`~|<>[]\\", "∗＿ˋ∼∣‹›［］＼")
_BREAK_AFTER = re.compile(r"@|:(?=//)|&(?=#?\w+;)|^(?=[#+-]|\d+\.)")
_LINE_CHARS = 400


class Message(NamedTuple):
    title: str
    body: str
    events: list[dict[str, Any]]  # for a JSON webhook


def inert(text: str) -> str:
    """One line that reads as the text does, and that no chat service takes for a mention, a link or markup."""
    return _BREAK_AFTER.sub("\\g<0>\u200b", " ".join(plain(text).split()).translate(_LOOKALIKES))


def _line(text: str) -> str:
    line = inert(text)
    return line if len(line) <= _LINE_CHARS else f"{line[: _LINE_CHARS - 1]}…"


def gather(world: World, events: Sequence[Event], count: int, missed: int) -> Message:
    """`events` are the last of `count`, which came together. `missed` is how many earlier ones never arrived."""
    lines: list[str] = []
    room = limits.NOTIFY_CHARS - 100  # for the remarks
    for event in reversed(events):
        if (room := room - len(line := _line(event.text)) - 1) < 0:
            break
        lines.insert(0, line)
    if count > len(lines):
        lines.insert(0, f"({plural(count - len(lines), 'earlier event')} left out.)")
    if missed:
        lines.append(f"({plural(missed, 'event')} before this could not be delivered.)")
    return Message(inert(world.name), "\n".join(lines), [_structured(world, each) for each in events])


def _structured(world: World, event: Event) -> dict[str, Any]:
    return {
        "kind": event.kind,
        "turn": event.turn,
        "time": str(world.date(event.turn)),
        "system": event.node,
        "runner": event.runner,
        "text": inert(event.text),
        "data": {key: _value(value) for key, value in sorted(event.data.items()) if key != FOR_THE_GM},
    }


def _value(text: str) -> str:
    return text if re.fullmatch(r"[\w.-]*", text) else inert(text)


def trial(world: World) -> Message:
    return Message(inert(world.name), "This is a test. Notifications from netd reach you here.", [])


def _open(url: str) -> "NotifyBase":
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(app_id="netd", app_desc="netd", async_mode=False, image_url_mask="", image_url_logo="")
    if not (service := Apprise.instantiate(url, asset)):
        advice = "Write it like discord://WEBHOOK_ID/WEBHOOK_TOKEN, ntfy://TOPIC or json://HOST:PORT/PATH."
        if url.casefold().startswith(("http://", "https://")):
            advice = "For a JSON webhook, write json:// in place of http://, or jsons:// in place of https://."
        raise ValueError(f"That is not a URL that notifications can be sent to. {advice}")
    return service


def service_name(url: str) -> str:
    """Raises ValueError, which does not quote the URL."""
    return str(_open(url).service_name)


def send(url: str, message: Message) -> bool:
    """Says whether the target took it. What went wrong is not passed on, since it may quote the URL."""
    from apprise import Apprise, NotifyFormat
    from apprise.plugins.custom_json import NotifyJSON

    try:
        if isinstance(service := _open(url), NotifyJSON):
            service.payload_extras["events"] = message.events
        return bool(Apprise(service, service.asset).notify(message.body, message.title, body_format=NotifyFormat.TEXT))
    except Exception:
        return False
