"""What every action rests on: the grid, sight, decks, dice, bodies, traces and alarms."""

from netd.rules.cp2020.mechanics.checks import Side
from netd.rules.cp2020.mechanics.deck import Standing

__all__ = ["Side", "Standing"]
