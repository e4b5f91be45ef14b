"""Who acts in a turn, and how: the defence, the people whom netd plays, pilots and the GM."""
