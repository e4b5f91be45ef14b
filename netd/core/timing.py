"""When something comes round, as a GM writes it."""

from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field

from netd.core.field_hints import Refers
from netd.core.names import suggest
from netd.core.shapes import Cron, Date, Seconds, shape


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones()}


def read_zone(name: str) -> str:
    if not name:
        return name
    zones = _zones()
    if name.casefold() not in zones:
        raise ValueError(f"'{name}' is not a time zone.{suggest(name, zones.values()) or ' Try Europe/Berlin.'}")
    return zones[name.casefold()]


@shape
class Schedule:
    """A cron line or a single date: on the game's calendar, or with a zone on the wall clock."""

    cron: Cron = ""
    """Repeats: When it comes round again and again, as a cron line."""
    at: Date | None = None
    """Once, at: The one date on which it comes."""
    zone: Annotated[str, Refers("zone", open=True), AfterValidator(read_zone)] = ""
    """Real time in: With a time zone it goes by the wall clock, and otherwise by the game's calendar."""

    def __post_init__(self) -> None:
        if bool(self.cron) == bool(self.at):
            raise ValueError("A schedule needs either 'cron' or 'at', and not both.")


@shape
class Window(Schedule):
    lasts: Annotated[Seconds, Field(ge=1)]
    """How long it stays open each time."""
