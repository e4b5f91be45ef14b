from datetime import datetime

import pytest

from netd.core.schedules import in_words
from netd.core.timing import Schedule, Window


@pytest.mark.parametrize(
    ("schedule", "words"),
    [
        (Window(cron="0 3 * * *", lasts=90), "Every night at 03:00, for 90 seconds"),
        (Window(cron="30 14 * * fri", lasts=7_200), "Every Friday at 14:30, for 2 hours"),
        (Window(cron="0 9 * * *", lasts=3_700), "Every day at 09:00, for 1 hour, 1 minute and 40 seconds"),
        (
            Schedule(cron="*/10 * * * *", zone="America/New_York"),
            "Every 10 minutes, by the real clock in America/New York",
        ),
        (Schedule(cron="0 12 L * *"), "At 12:00, on the last day of the month"),
        (Window(at=datetime(2020, 6, 2, 22, 30), lasts=60), "On 2 June 2020 at 22:30, for 1 minute"),
    ],
)
def test_a_schedule_is_put_in_words(schedule, words):
    assert in_words(schedule) == words
