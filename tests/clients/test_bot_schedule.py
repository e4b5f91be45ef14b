"""When `netd bot --cron` and `--at` make their runs."""

from datetime import datetime

import pytest
import trio
from trio.testing import wait_all_tasks_blocked

from netd.cli.bot import _wait
from netd.core.timing import Schedule


def start_of_run(net, schedule, *moves):
    """The game's time when the bot stops waiting, if it does, as the GM makes these jumps or undoes one."""
    rival, started = net.player("rival").sdk, []

    async def bot():
        try:
            await _wait(rival, schedule)
            started.append(rival.view.time)
        except ValueError as error:
            started.append(str(error))

    async def both():
        async with trio.open_nursery() as nursery:
            nursery.start_soon(bot)
            await wait_all_tasks_blocked()
            for move in moves:
                await (net.sdk.undo() if move == "undo" else net.sdk.jump(move))
                await wait_all_tasks_blocked()
            nursery.cancel_scope.cancel()

    net.run(both)
    return next(iter(started), None)


@pytest.mark.parametrize(
    ("moves", "start"),
    [
        (["23:00"], "2020-06-12 23:00:00"),
        (["23:14"], "2020-06-12 23:14:00"),
        (["23:15"], None),
        (["09:00", "23:00"], "2020-06-13 23:00:00"),
        (["2020-06-20 23:05"], "2020-06-20 23:05:00"),
        (["09:00", "undo", "23:00"], "2020-06-12 23:00:00"),
    ],
)
def test_a_nightly_run_is_made_at_its_hour_or_not_at_all(open_net, campaign_text, moves, start):
    net = open_net(f"start: 2020-06-12 20:00{campaign_text}")
    assert start_of_run(net, Schedule(cron="0 23 * * *"), *moves) == start


def test_the_user_is_told_of_a_run_that_is_skipped(open_net, campaign_text, capsys):
    net = open_net(f"start: 2020-06-12 20:00{campaign_text}")
    start_of_run(net, Schedule(cron="0 23 * * *"), "09:00")
    told = " ".join(capsys.readouterr().err.split())
    assert "The run at 2020-06-12 23:00:00 is skipped" in told
    assert told.endswith("The next run is at 2020-06-13 23:00:00, game time.")
    once = Schedule(at=datetime(2020, 6, 13, 10))
    assert start_of_run(net, once, "12:00") == "2020-06-13 10:00:00 has passed: it is 2020-06-13 12:00:00."
