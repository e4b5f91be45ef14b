"""What every game has. A game supplies the dice, the prices and the words."""
