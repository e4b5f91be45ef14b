"""Cyberpunk 2020 netrunning, with its house rules."""

from netd.rules.cp2020 import features
from netd.rules.cp2020.game import Cp2020

for _feature in features.FEATURES:
    features.install(_feature)

RULES = Cp2020()
