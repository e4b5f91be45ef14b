"""What the game stores and what a GM writes, with the events and hooks that the other folders share."""
