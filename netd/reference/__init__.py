"""The reference pages of the manual, written from what the code says of itself."""

from netd import rules as rule_sets
from netd.campaign.load import stock
from netd.reference import commands, events, games, limits, prep, story

HEAD = "<!-- Generated from the code. Change the code's own help, and run: python -m netd.reference docs/reference -->"


def pages() -> dict[str, str]:
    """Each page's Markdown, by the name of its file."""
    campaigns = {name: stock(name) for name in rule_sets.shipped()}
    rules = [each.rules for each in campaigns.values()]
    common = prep.Common([*campaigns.values()])
    blocks = {
        "commands": commands.page(),
        "prep": prep.page(common),
        "story": story.page(rules),
        "events": events.page(),
        "limits": limits.page(),
        **{name: games.page(campaign, common) for name, campaign in campaigns.items()},
    }
    return {f"{name}.md": "\n\n".join([HEAD, *filter(None, each)]) + "\n" for name, each in blocks.items()}
