"""The story: triggers, flags and heat. It is pure, and `step` says how it is run."""
