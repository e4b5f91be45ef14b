"""When a schedule comes round, and how to say so. A time is a turn, or for a schedule with a zone, a Unix time."""

import re
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from cronsim import CronSim

from netd.core.prep import World
from netd.core.times import duration_in_words
from netd.core.timing import Schedule, Window

_NIGHT = (22, 23, 0, 1, 2, 3, 4, 5)


def date_of(schedule: Schedule, world: World, time: int) -> datetime:
    return datetime.fromtimestamp(time, ZoneInfo(schedule.zone)) if schedule.zone else world.date(time)


def first_after(schedule: Schedule, world: World, after: int) -> int | None:
    start = date_of(schedule, world, after)
    dates = [schedule.at.replace(tzinfo=start.tzinfo)] if schedule.at else CronSim(schedule.cron, start)
    times = (int(date.timestamp() if schedule.zone else (date - world.start).total_seconds()) for date in dates)
    # In the hour that is repeated when the clocks go back, the first that cron gives may be past.
    return next((time for time in times if time > after), None)


def in_words(schedule: Schedule) -> str:
    """Such as "Every night at 03:00, for 90 seconds"."""
    if at := schedule.at:
        when = f"On {at.day} {at:%B %Y at %H:%M}{f':{at:%S}' * bool(at.second)}"
    else:
        when = _cron_in_words(schedule.cron)
    zone = f", by the real clock in {schedule.zone.replace('_', ' ')}" * bool(schedule.zone)
    return when + zone + (f", for {duration_in_words(schedule.lasts)}" if isinstance(schedule, Window) else "")


def mid_sentence(schedule: Schedule) -> str:
    words = in_words(schedule)
    return words[0].lower() + words[1:]


@lru_cache(maxsize=256)
def _cron_in_words(cron: str) -> str:
    from cron_descriptor import Options, get_description  # type: ignore[import-untyped]

    words: str = get_description(cron, Options(locale_code="en_US", use_24hour_time_format=True))
    if once := re.fullmatch(r"At ((\d\d):[\d:]+)(?:, only on (\w+))?", words):
        return f"Every {once[3] or ('night' if int(once[2]) in _NIGHT else 'day')} at {once[1]}"
    return words
