"""When a schedule comes round. A time is a turn, or for a schedule with a zone, a Unix time."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim

from netd.core.prep import Schedule, World


def date_of(schedule: Schedule, world: World, time: int) -> datetime:
    return datetime.fromtimestamp(time, ZoneInfo(schedule.zone)) if schedule.zone else world.date(time)


def first_after(schedule: Schedule, world: World, after: int) -> int | None:
    start = date_of(schedule, world, after)
    dates = [schedule.at.replace(tzinfo=start.tzinfo)] if schedule.at else CronSim(schedule.cron, start)
    times = (int(date.timestamp() if schedule.zone else (date - world.start).total_seconds()) for date in dates)
    # In the hour that is repeated when the clocks go back, the first that cron gives may be past.
    return next((time for time in times if time > after), None)
