"""Reads a YAML file as a pack. It may be one, or a campaign.yaml, a fort, a runner or some programs."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

from netd import rules as rule_sets
from netd.campaign.document import CampaignError, parse
from netd.campaign.kinds import SECTIONS
from netd.campaign.load import Campaign
from netd.campaign.packs.pack import NAMED, Key, Pack, of_data, text_of, texts_in
from netd.campaign.packs.ties import Ties
from netd.campaign.paths import unshared, value_at
from netd.campaign.references import Reference
from netd.core import limits
from netd.core.imports import Remark, ids_for
from netd.core.names import slug, spelt
from netd.core.shapes import InvalidError, read

_JSON = re.compile(rb'\W*?[\[{]\s*"')
_PACK_LINE = re.compile(rb"(?m)^(pack|city|home|rules):|# A pack for netd")


def is_ours(name: str, content: bytes) -> bool:
    """Other tools' files are JSON."""
    ending = PurePosixPath(name).suffix.casefold()
    return (ending in (".yaml", ".yml", ".pack") and not _JSON.match(content)) or bool(_PACK_LINE.search(content))


def pack_in(
    name: str, content: bytes, campaign: Campaign, at: str, remark: Callable[[Remark, str, str], None]
) -> tuple[Pack, str]:
    """The pack, and what the file turned out to be. Raises ValueError."""
    try:
        data = parse(content, name).as_meant()
    except CampaignError as error:
        raise ValueError(f"Line {error.findings[0].line}: {error.findings[0].text}") from None
    if not data:
        raise ValueError("It is empty.")
    if sum(map(len, texts_in(data))) > limits.IMPORT_BYTES:
        raise ValueError(f"It holds more than {limits.IMPORT_BYTES:,} characters, counting what its aliases repeat.")
    keys = set(map(slug, data)) if isinstance(data, dict) else set()
    if "pack" in keys or (not keys & {"city", "home"} and keys & {"rules", *NAMED}):
        return _whole(data, campaign), "a netd pack" if "pack" in keys else "netd's own prep"
    pack = Pack(campaign.rules)
    if kind := next((each for each in SECTIONS.values() if each.lives_in in keys), None):
        _check_game(kind.section, data, campaign)
        stem = PurePosixPath(name).stem
        key = pack.add(kind.section, stem if slug(stem) and len(stem) < 50 else next(ids_for(stem, kind.name)), data)
        pack.texts[key] = text_of(content)
        _settle_in(pack, key, campaign, at, remark)
        return pack, f"a netd {kind.noun}"
    if not keys or not all(isinstance(each, dict) for each in data.values()):
        raise ValueError("It is not a pack, a fort (which has a 'city'), a runner (who has a 'home') or programs.")
    pack.take({"programs": data, "name": PurePosixPath(name).stem})
    pack.check_size()
    return pack, "netd programs"


def require_game(game: str, campaign: Campaign) -> None:
    if game != campaign.world.rules:
        raise ValueError(f"It is for the game {game}, and this campaign plays {campaign.world.rules}.")


def _whole(data: dict[str, Any], campaign: Campaign) -> Pack:
    require_game(slug(str(value_at(data, "rules") or campaign.world.rules))[:40], campaign)
    pack = of_data(data, campaign.rules)
    pack.check_size()
    if pack.label.check and pack.label.check.casefold() != pack.digest():
        raise ValueError(
            "It is damaged: it has been cut short or changed since it was made. Ask for it again. If you changed it "
            "yourself, take 'check' out of its 'pack' line."
        )
    if not pack.entries:
        raise ValueError("It holds nothing to import, so it may have been cut short.")
    return pack


def _check_game(section: str, data: Any, campaign: Campaign) -> None:
    """A single file does not say which game it is for, but its keys may."""

    def fits(game: str) -> bool:
        try:
            read(SECTIONS[section].shape(rule_sets.find(game)), unshared(data))
        except InvalidError:
            return False
        return True

    if not fits(campaign.world.rules) and (others := [each for each in rule_sets.names() if fits(each)]):
        require_game(" or ".join(others), campaign)


def _settle_in(pack: Pack, key: Key, campaign: Campaign, at: str, remark: Callable[[Remark, str, str], None]) -> None:
    """It comes alone, so it loses its ties to whatever this campaign lacks."""
    world, data = campaign.world, pack.entries[key]
    where = spelt(data, SECTIONS[key[0]].lives_in)
    city = slug(str(data[where] or ""))
    if key[0] == "runners" and city in world.forts and not at:
        pass
    elif at or city in world.ldls:
        pack.borrowed.add(pack.add("ldls", city or "nowhere", {}))
        data[where] = data[where] or "nowhere"
    else:
        raise ValueError(f"This campaign has no '{city[:60]}'. Say which of your cities it goes in (--at LDL).")

    def is_missing(found: Reference) -> bool:
        name = slug(found.name)
        is_known = name in (key[1], city) or world.has(name) or name in world.flows
        return bool({"fort", "ldl", "flow"} & {*found.lists}) and found.firm and not is_known

    if line := Ties(pack).cut(key, is_missing)[1]:
        remark("dropped", "This campaign lacks some things that it names", line[0].lower() + line[1:])
