"""Lengths of time, dates and cron lines, as people write them. A turn is one second."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from cronsim import CronSim, CronSimError

from netd.core import limits
from netd.core.names import plural

MINUTE, HOUR, DAY = 60, 3_600, 86_400

_UNITS = {
    1: ("", "s", "sec", "secs", "second", "seconds", "turn", "turns"),
    60: ("m", "min", "mins", "minute", "minutes"),
    3_600: ("h", "hr", "hrs", "hour", "hours"),
    86_400: ("d", "day", "days"),
    604_800: ("w", "week", "weeks"),
}
_UNIT_S = {word: seconds for seconds, words in _UNITS.items() for word in words}
_AMOUNT = re.compile(r"(\d{1,12}(?:\.\d{1,6})?)\s*([a-z]*)[\s,]*")
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d-%b-%Y", "%d.%m.%Y")
_HOURS = ("%H:%M:%S", "%H:%M", "%I:%M %p", "%I:%M%p", "%I %p", "%I%p")


def read_duration(text: str) -> int:
    """Seconds in "90", "90s", "1h30m" or "2 days"."""
    plain, read, total = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text.strip().casefold()), 0, 0.0
    while (amount := _AMOUNT.match(plain, read)) and amount[2] in _UNIT_S:
        total += float(amount[1]) * _UNIT_S[amount[2]]
        read = amount.end()
    if not plain or read < len(plain):
        raise ValueError(f"'{text}' is not a length of time. Write it like 90s, 10m, 2h or 3d.")
    if total > limits.DURATION_S:
        raise ValueError(f"'{text}' is longer than the limit of 100 years.")
    return round(total)


def show_duration(seconds: int) -> str:
    parts = []
    for unit, letter in ((86_400, "d"), (3_600, "h"), (60, "m"), (1, "s")):
        count, seconds = divmod(seconds, unit)
        if count:
            parts.append(f"{count}{letter}")
    return " ".join(parts) or "0s"


def duration_in_words(seconds: int) -> str:
    """Such as "90 seconds", "2 hours" or "3 days and 5 minutes"."""
    parts: list[str] = []
    for unit, name, smaller in ((DAY, "day", HOUR), (HOUR, "hour", MINUTE), (MINUTE, "minute", 1), (1, "second", 1)):
        if not parts and unit < seconds < 2 * unit and seconds % smaller == 0:
            continue
        count, seconds = divmod(seconds, unit)
        parts += [plural(count, name)] * bool(count)
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]])) or "no time"


def _parse(text: str, patterns: tuple[str, ...]) -> datetime | None:
    for pattern in patterns:
        try:
            return datetime.strptime(text, pattern)
        except ValueError:
            continue
    return None


def read_date(text: str) -> datetime:
    """A date with an optional time of day, in no time zone."""
    plain = " ".join(re.sub(r"(?<=\d)[Tt](?=\d)|,", " ", text).split())
    date = _parse(plain, _DAYS + tuple(f"{day} {hour}" for day in _DAYS for hour in _HOURS))
    if date and 1900 <= date.year <= 9000:
        return date
    if re.match(r"\d\d?[/-]\d\d?[/-]\d", plain):
        raise ValueError(f"'{text}' could be day first or month first. Write it like 2020-06-12 22:30.")
    raise ValueError(f"'{text}' is not a date from 1900 to 9000. Write it like 2020-06-12 22:30, with no time zone.")


def read_moment(text: str, now: datetime) -> datetime:
    """A date, the next time that the clock shows a time of day, or a length of time from now."""
    if clock := _parse(text.strip(), _HOURS):
        today = datetime.combine(now.date(), clock.time())
        return today if today > now else today + timedelta(days=1)
    if re.match(r"\d{4}[-/.]|.*\D\d{4}(\s|,|$)", text.strip()):
        return read_date(text)
    try:
        return now + timedelta(seconds=read_duration(text.strip().removeprefix("+")))
    except ValueError:
        raise ValueError(f"'{text}' is not a time. Write it like 22:30, 2020-06-12 22:30 or 3d.") from None


def read_past(text: str, now: datetime) -> datetime:
    """A date, the last time that the clock showed a time of day, or a length of time ago."""
    text = re.sub(r"(?i)^[-+]|\s+ago$", "", text.strip())
    if clock := _parse(text, _HOURS):
        today = datetime.combine(now.date(), clock.time())
        return today if today <= now else today - timedelta(days=1)
    try:
        return now - timedelta(seconds=read_duration(text))
    except ValueError:
        return read_moment(text, now)


@lru_cache(maxsize=1024)  # a stored timetable is read through it
def read_cron(text: str) -> str:
    try:
        next(CronSim(text, datetime(2020, 1, 1, tzinfo=UTC)))
    except (CronSimError, StopIteration) as error:
        cause = str(error).lower() or "it never fires"
        raise ValueError(f"'{text}' is not a cron line ({cause}). Every ten minutes is '*/10 * * * *'.") from None
    return " ".join(text.split())
