"""The living Net: packets to hunt, programs that travel, and traces from the Menu."""
