"""The figures for the browser screens, from Chromium on a real Net."""

import argparse
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.processes import Campaign
from tests.web import map_benchmark, tap_benchmark
from tests.web.browsing import find_chromium


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["taps", "maps"])
    parser.add_argument("--rules", default="cp2020", help="the game whose starter is tapped through")
    parser.add_argument("--slowdown", type=float, default=4, help="of the phone's processor")
    parser.add_argument("--systems", type=int, default=1_000, help="in the Net whose maps are edited")
    parser.add_argument("--strokes", type=int, default=15)
    options = parser.parse_args()
    works = {
        "taps": (tap_benchmark.measure, options.rules, options.slowdown),
        "maps": (map_benchmark.measure, options.systems, options.strokes),
    }
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium())
        for measure, *settings in [works[options.only]] if options.only else works.values():
            with tempfile.TemporaryDirectory() as scratch, closing(Campaign(Path(scratch) / "game")) as game:
                for name, times in measure(chromium, game, *settings).items():
                    median, slowest = statistics.median(times), max(times)
                    print(f"{name}: median {median:.0f} ms, slowest {slowest:.0f} ms of {len(times)}", flush=True)


if __name__ == "__main__":
    main()
