"""Prep that travels: one GM packs it as a file, and another adds it to a campaign. Adventures are packs too."""
