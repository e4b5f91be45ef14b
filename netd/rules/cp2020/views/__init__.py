"""What a player and the GM are shown."""
