"""What a new runner can start as, so that they have the gear for a first run."""

from copy import deepcopy
from dataclasses import fields
from functools import cache
from typing import Any

from netd.campaign import starter
from netd.campaign.load import Campaign, load
from netd.core.names import slug
from netd.core.prep import Sheet


@cache
def starter_of(rules: str) -> Campaign | None:
    try:
        return load(starter.folder(rules))
    except ValueError:
        return None


def runner_patterns(rules: str) -> dict[str, dict[str, Any]]:
    """The starter's runners, less their place in its story and the words that describe only them."""
    if not (campaign := starter_of(rules)):
        return {"": {}}
    personal = {each.name for each in fields(Sheet)}
    return {
        name: {
            key: deepcopy(value)
            for key, value in campaign.sources["runners"][name].data.items()
            if key not in personal and not (isinstance(value, str) and slug(value) != value)
        }
        for name in campaign.world.party
    }
