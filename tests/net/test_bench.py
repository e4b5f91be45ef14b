"""The benchmark must still run. What it measures is never asserted."""

import json

import pytest


@pytest.mark.long
def test_the_benchmark_gives_each_figure_beside_an_echo_and_leaves_nothing_behind(open_campaign, tmp_path):
    done = open_campaign().attempt(
        "bench", "line", "history", "spawn", "large", "--size", "0.01", "--json", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    figures = {each["name"]: each for each in json.loads(done.stdout)}
    assert {"order over four hops, median", "a killed node back in play", "stores after 40 turns"} <= set(figures)
    assert "200 systems, second start to jack-in" in figures
    assert "spawned, the starter up" in figures
    assert all(each["value"] > 0 and each["echo_ms"] > 0 for each in figures.values())
    assert not list(tmp_path.iterdir())


@pytest.mark.long
def test_the_works_of_the_story_run(open_campaign, tmp_path):
    done = open_campaign().attempt("bench", "triggers", "rivals", "--size", "0.01", "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    figures = {each["name"]: each["value"] for each in json.loads(done.stdout)}
    assert figures["order with 10 triggers"] > 0 and figures["of its 3 raids, those that succeeded"] > 0
