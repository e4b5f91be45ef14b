"""Files brought into a campaign as ordinary prep: packs, and those of other tools that the rule set can read."""
