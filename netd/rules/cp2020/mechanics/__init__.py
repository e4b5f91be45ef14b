"""What every action rests on: the grid, sight, decks, dice, bodies, traces and alarms."""
