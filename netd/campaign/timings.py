"""Schedules for people who know no cron: from picked parts to a schedule and back, in words, with its next times."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from cronsim import CronSim

from netd.campaign import splicing
from netd.core.schedules import in_words
from netd.core.shapes import read
from netd.core.times import read_duration, read_moment
from netd.core.timing import Schedule, Window
from netwire.v1.prep_pb2 import Timing

_TIMES_SHOWN = 3
_MINUTES = (1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30)  # with any other step, cron starts again on the hour
_HOURS = (1, 2, 3, 4, 6, 8, 12)


def plan(wanted: Timing, game_time: datetime, wall: float) -> Timing:
    """Raises ValueError."""
    zone = read(Schedule, {"cron": "* * * * *", "zone": wanted.zone.strip()}).zone
    now = datetime.fromtimestamp(int(wall), ZoneInfo(zone)) if zone else game_time
    keys: dict[str, Any] = {
        key: value for key, value in (_keys(wanted, now) | {"zone": zone, "lasts": wanted.lasts}).items() if value
    }
    schedule: Schedule = read(Window if wanted.lasts else Schedule, dict(keys))
    times = [schedule.at.replace(tzinfo=now.tzinfo)] if schedule.at else CronSim(schedule.cron, now)
    planned = _parts(schedule.cron) if schedule.cron else Timing(repeat=Timing.ONCE)
    planned.MergeFrom(Timing(**keys, words=in_words(schedule), yaml=splicing.member(None, keys, None)))
    planned.next.extend(f"{each:%A} {_date(each)}" for each in islice(filter(now.__le__, times), _TIMES_SHOWN))
    return planned


def _date(when: datetime) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S}".removesuffix(":00")


def _keys(wanted: Timing, now: datetime) -> dict[str, Any]:
    match wanted.repeat:
        case Timing.AS_WRITTEN | Timing.ONCE:
            at = wanted.at and _date(read_moment(wanted.at, now.replace(tzinfo=None)))
            if wanted.repeat == Timing.ONCE and not at:
                raise ValueError("Say when, such as 2020-06-12 22:30.")
            return {"at": at, "cron": wanted.cron * (wanted.repeat == Timing.AS_WRITTEN)}
        case Timing.AFTER:
            length = read_duration(wanted.after)  # real time may pass a change of the clocks
            later = datetime.fromtimestamp(now.timestamp() + length, now.tzinfo) if now.tzinfo else None
            return {"at": _date(later or now + timedelta(seconds=length))}
        case Timing.MINUTES:
            return {"cron": f"{_step(wanted.every, _MINUTES, 'minutes')} * * * *"}
        case Timing.HOURS:
            return {"cron": f"{_clock(wanted.time or '00:00').minute} {_step(wanted.every, _HOURS, 'hours')} * * *"}
    clock, day, weekdays = _clock(wanted.time), "*", "*"
    if wanted.repeat == Timing.WEEKLY:
        if not wanted.weekdays or not {*wanted.weekdays} <= {*range(1, 8)}:
            raise ValueError("Pick the days of the week, from 1 for Monday to 7 for Sunday.")
        weekdays = ",".join(str(each % 7) for each in sorted({*wanted.weekdays}))
    elif wanted.repeat == Timing.MONTHLY:
        if not 1 <= wanted.day <= 31:
            raise ValueError("Pick a day of the month, from 1 to 31.")
        day = str(wanted.day)
    return {"cron": f"{clock.minute} {clock.hour} {day} * {weekdays}"}


def _step(every: int, allowed: tuple[int, ...], unit: str) -> str:
    if (every := every or 1) not in allowed:
        raise ValueError(f"It cannot come evenly every {every} {unit}. Choose from: {', '.join(map(str, allowed))}.")
    return "*" if every == 1 else f"*/{every}"


def _clock(time: str) -> datetime:
    if re.fullmatch(r"\s*\d\d?(:\d\d|(:\d\d)? ?[AaPp][Mm])\s*", time):
        with suppress(ValueError):
            return read_moment(time, datetime.min)
    raise ValueError(f"'{time[:40]}' is not a time of day. Write it like 03:00.")


def _parts(cron: str) -> Timing:
    """What the line means decides, and not how it is spelt: FRI, 5 and 5-5 are all Fridays."""
    line = CronSim(cron, datetime.min)
    numbers = all(isinstance(each, int) and each >= 0 for each in (*line.days, *line.weekdays))
    if len(cron.split()) != 5 or len(line.months) != 12 or not numbers:
        return Timing()
    minutes, hours, days = sorted(line.minutes), sorted(line.hours), sorted(map(int, line.days))
    weekdays = sorted({int(each) or 7 for each in line.weekdays if isinstance(each, int)})
    any_day, any_weekday = (each == "*" for each in cron.split()[2::2])
    time = f"{hours[0]:02}:{minutes[0]:02}"
    if len(minutes) == len(hours) == 1:
        if any_day and any_weekday:
            return Timing(repeat=Timing.DAILY, time=time)
        if any_day:
            return Timing(repeat=Timing.WEEKLY, time=time, weekdays=weekdays)
        if any_weekday and len(days) == 1:
            return Timing(repeat=Timing.MONTHLY, time=time, day=days[0])
    elif any_day and any_weekday:
        if len(hours) == 24 and (every := 60 // len(minutes)) in _MINUTES and minutes == [*range(0, 60, every)]:
            return Timing(repeat=Timing.MINUTES, every=every)
        if len(minutes) == 1 and (every := 24 // len(hours)) in _HOURS and hours == [*range(0, 24, every)]:
            return Timing(repeat=Timing.HOURS, every=every, time=time)
    return Timing()
