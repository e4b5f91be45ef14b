from datetime import UTC, datetime

import pytest

from netd.campaign import timings
from netwire.v1.prep_pb2 import Timing

FRIDAY = datetime(2020, 6, 12, 20)
WALL = datetime(2026, 3, 29, 0, 55, tzinfo=UTC).timestamp()  # five minutes before Berlin's clocks go forward


def plan(**parts):
    return timings.plan(Timing(**parts), FRIDAY, WALL)


@pytest.mark.parametrize(
    ("parts", "cron", "first"),
    [
        ({"repeat": "DAILY", "time": "03:00"}, "0 3 * * *", "Saturday 2020-06-13 03:00"),
        ({"repeat": "WEEKLY", "time": "20:00", "weekdays": [5, 7]}, "0 20 * * 5,0", "Sunday 2020-06-14 20:00"),
        ({"repeat": "MONTHLY", "time": "12:30", "day": 31}, "30 12 31 * *", "Friday 2020-07-31 12:30"),
        ({"repeat": "MINUTES", "every": 10}, "*/10 * * * *", "Friday 2020-06-12 20:10"),
        ({"repeat": "HOURS", "every": 6, "time": "00:40"}, "40 */6 * * *", "Saturday 2020-06-13 00:40"),
    ],
)
def test_picked_parts_become_a_cron_line_and_back(parts, cron, first):
    planned = plan(**parts)
    assert (planned.cron, planned.next[0], len(planned.next)) == (cron, first, 3)
    assert plan(cron=cron) == planned
    assert Timing(**{key: getattr(planned, key) for key in parts}) == Timing(**parts)


def test_a_schedule_is_said_in_words():
    assert plan(repeat="DAILY", time="3 am", lasts="90s").words == "Every night at 03:00, for 90 seconds"


def test_in_ten_minutes_goes_by_the_game_or_by_real_time():
    assert plan(repeat="AFTER", after="10m").at == "2020-06-12 20:10"
    assert list(plan(repeat="AFTER", after="10m", zone="europe/berlin").next) == ["Sunday 2026-03-29 03:05"]


@pytest.mark.parametrize("cron", ["0 3 L * *", "0 3 * * 5#2", "0 3 * * 5L", "*/7 * * * *", "0 3 1 * 1", "0 3 * 6 *"])
def test_a_line_that_no_parts_can_say_is_kept_as_it_is(cron):
    assert (plan(cron=cron).repeat, plan(cron=cron).cron) == (Timing.AS_WRITTEN, cron)


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"repeat": "MINUTES", "every": 7}, "evenly"),
        ({"repeat": "DAILY", "time": "25:00"}, "not a time of day"),
        ({"repeat": "DAILY", "time": "3"}, "not a time of day"),
        ({"repeat": "WEEKLY", "time": "03:00"}, "Pick the days"),
        ({"cron": "0 3 * * *", "zone": "Mars"}, "not a time zone"),
        ({}, "either 'cron' or 'at'"),
    ],
)
def test_parts_that_make_no_schedule_are_refused(parts, reason):
    with pytest.raises(ValueError, match=reason):
        plan(**parts)
