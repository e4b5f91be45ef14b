"""Schedules in words."""

import re
from functools import lru_cache

from netd.core.prep import Schedule, Window
from netd.core.times import duration_in_words

_NIGHT = (22, 23, 0, 1, 2, 3, 4, 5)


def in_words(schedule: Schedule) -> str:
    """Such as "Every night at 03:00, for 90 seconds"."""
    if at := schedule.at:
        when = f"On {at.day} {at:%B %Y at %H:%M}{f':{at:%S}' * bool(at.second)}"
    else:
        when = _cron_in_words(schedule.cron)
    zone = f", by the real clock in {schedule.zone.replace('_', ' ')}" * bool(schedule.zone)
    return when + zone + (f", for {duration_in_words(schedule.lasts)}" if isinstance(schedule, Window) else "")


@lru_cache(maxsize=256)
def _cron_in_words(cron: str) -> str:
    from cron_descriptor import Options, get_description

    words: str = get_description(cron, Options(locale_code="en_US", use_24hour_time_format=True))
    if once := re.fullmatch(r"At ((\d\d):[\d:]+)(?:, only on (\w+))?", words):
        return f"Every {once[3] or ('night' if int(once[2]) in _NIGHT else 'day')} at {once[1]}"
    return words
