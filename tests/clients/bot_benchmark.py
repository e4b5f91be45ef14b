"""How well the bot plays: a starter's Edger against 50 generated forts, which are the same every time."""

import argparse
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from jackin.errands import Errand
from netd.campaign.generating import generate
from netd.campaign.load import load
from netd.sim.odds import estimate
from netwire.v1.prep_pb2 import GenerateRequest

_STARTERS = Path(__file__).parents[2] / "topology"


def campaign_with_forts(rules, folder):
    """Five forts of each of the five ratings, at home and far from it."""
    shutil.copytree(_STARTERS / rules, folder, dirs_exist_ok=True)
    campaign, forts = load(folder), []
    cities = "night-city", "rio" if "rio" in campaign.world.ldls else list(campaign.world.ldls)[-1]
    for seed, (city, rating) in enumerate([(city, each) for city in cities for each in campaign.rules.ratings]):
        made, campaign = generate(folder, GenerateRequest(fill=5, city=city, rating=rating, seed=seed))
        forts += [fort.id for fort in made.forts]
    return campaign, forts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("temperaments", nargs="*", default=["cautious", "steady"])
    parser.add_argument("--rules", default="cp2020")
    parser.add_argument("--runs", type=int, default=4, help="against each fort")
    parser.add_argument("--seed", type=int, default=0, help="of the dice; the forts stay the same")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        campaign, forts = campaign_with_forts(asked.rules, Path(folder))
        for temperament in asked.temperaments:
            wins, deaths = Counter(), Counter()
            for number, fort in enumerate(forts):
                errand, seed = Errand(fort, temperament=temperament), asked.seed * len(forts) + number
                odds = estimate(campaign, errand, "edger", asked.runs, seed=seed, processes=1)
                rating = campaign.world.forts[fort].rating
                wins[rating] += round(odds.success.value * odds.runs)
                deaths[rating] += round(odds.dead.value * odds.runs)
            print(f"{temperament}: of {len(forts) * asked.runs} runs, {wins.total()} succeed and {deaths.total()} die")
            print("  " + "; ".join(f"{rating} {wins[rating]} and {deaths[rating]}" for rating in wins))


if __name__ == "__main__":
    main()
