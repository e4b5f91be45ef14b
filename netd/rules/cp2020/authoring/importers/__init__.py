"""Other tools' files: Cybersmily's forts, maps, programs and decks, and Foundry VTT's actors and packs."""
