"""netd play, bot and odds as a user runs them."""

import subprocess

import pytest

from tests.processes import PATIENCE_S


def test_a_script_saved_on_windows_plays_through_an_invite(live, tmp_path):
    script = tmp_path / "run.txt"
    script.write_bytes("\ufeff# Go.\r\nJack In\r\nsay привет\r\n\r\n@Reach Shop\r\n@expect hop\r\n@quit\r\n".encode())
    events = live.events("play", live.json("invite", "edger")["invite"], "--script", script)
    assert [event["kind"] for event in events] == ["jacked_in", "chat", "hop", "hop", "jacked_out", "run_summary"]
    assert events[1]["text"] == "Edger: привет"


def test_a_failed_expectation_exits_non_zero(live):
    done = live.attempt("play", input="say hi\n@expect died\n")
    assert done.returncode == 1
    assert "Edger: hi" in done.stdout
    assert "Line 2, '@expect died'" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_a_script_that_is_not_utf_8_is_refused(open_campaign, tmp_path, encoding):
    (tmp_path / "run.txt").write_text("jack in", encoding)
    assert "Save it as UTF-8" in open_campaign().refusal("play", "--script", tmp_path / "run.txt")


def test_an_empty_script_does_not_pass(open_campaign, tmp_path):
    (tmp_path / "run.txt").write_text("\r\n")
    assert "is empty" in open_campaign().refusal("play", "--script", tmp_path / "run.txt")


def test_a_bot_makes_a_run_and_reports_and_can_make_it_again(live):
    report = live.json("bot", "shop", "--runner", "edger", "--goal", "file:Price List")
    assert (report["success"], report["files"], report["dead"]) == (True, ["price-list"], False)
    assert [event["kind"] for event in report["events"][-2:]] == ["jacked_out", "run_summary"]
    again = live.json("bot", "shop", "--runner", "edger", "--goal", "file:Price List")
    assert again["files"] == ["price-list"]
    assert {"breached", "file_copied"} <= {event["kind"] for event in again["events"]}


def test_a_bot_is_not_sent_to_a_system_that_its_runner_does_not_know(live):
    assert "knows of no system 'annex'" in live.refusal("bot", "annex", "--runner", "rival")


def test_a_scheduled_bot_waits_for_its_time_on_the_games_calendar(live):
    words = (
        "bot",
        "far",
        "--runner",
        "rival",
        "--goal",
        "patrol",
        "--for",
        "5s",
        "--cron",
        "0 23 * * *",
        "--times",
        "1",
    )
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "env": live.environment}
    with subprocess.Popen(live.command(*words), **options) as bot:
        try:
            assert "23:00:00, game time" in bot.stderr.readline()
            live.run("clock", "jump", "23:00")
            report, _ = bot.communicate(timeout=PATIENCE_S)
        finally:
            bot.kill()
    assert "Rival did the job" in report
    own = [each for each in live.events("log") if each["runner"] == "rival"]
    assert own[0]["turn"] == 3 * 3600  # its chores take no time
    assert next(each["turn"] for each in own if each["kind"] == "jacked_in") > 3 * 3600


def test_odds_leave_the_campaign_as_it_was(open_campaign, campaign_text):
    campaign = open_campaign()
    campaign.folder.mkdir()
    (campaign.folder / "campaign.yaml").write_text(campaign_text)
    odds = campaign.json("odds", "shop", "--runner", "edger", "--runs", "5")
    assert (odds["runs"], odds["goal"], odds["dead"], odds["traced"]) == (5, "file:price-list", 0, 0)
    assert odds["intervals"]["success"][0] < odds["success"] <= 1
    assert "In 5 runs for remote, with 95%" in campaign.run("odds", "shop", "--runs", "5", "--goal", "remote")
    assert {path.name: path.read_text() for path in campaign.folder.iterdir()} == {"campaign.yaml": campaign_text}
