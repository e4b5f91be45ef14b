"""A d20 character, and the rulings that differ from those of Cyberpunk 2020."""

from dataclasses import field
from typing import Annotated, Any, ClassVar

from pydantic import Field

from netd.core.shapes import Count, shape
from netd.rules.cp2020.model import prep, state

Bonus = Annotated[int, Field(ge=-100, le=100)]


@shape
class Abilities:
    str: Count = 10
    dex: Count = 10
    con: Count = 10
    int: Count = 10
    wis: Count = 10
    cha: Count = 10


@shape
class Skills:
    """Ranks, with whatever feats add. The ability's modifier is added at each roll."""

    computer: Count = 4
    electronics: Count = 0
    spot: Count = 0
    first_aid: Count = 0


@shape
class Saves:
    """Base saves, likewise."""

    fortitude: Bonus = 0
    will: Bonus = 0


@shape
class Character(state.Sheet):
    stats: Abilities = field(default_factory=Abilities)  # type: ignore[assignment]
    skills: Skills = field(default_factory=Skills)  # type: ignore[assignment]
    saves: Saves = field(default_factory=Saves)
    initiative: Bonus = 0  # on top of DEX
    hit_points: Annotated[Count, Field(ge=1)] = 12
    deck_int: Count = 3  # stands in for Computer while they are logged off
    connected: bool = True  # the deck has a cable, a terminal or a cellular link
    round_ends: tuple[int, str] | None = None  # the last turn of a full-round action, and its order


@shape
class Settings(prep.Settings):
    physical_round: prep.Interval = 6
    log_off_dc: Count = 14
    save_dc: Count = 10
    tied_scam_succeeds: bool = False
    harden_by: Count = 2
    # The rulings on d10 rolls mean nothing here. As class variables they are no longer keys, and are refused.
    criticals: ClassVar[bool] = False  # type: ignore[misc]
    skilled_contests: ClassVar[list[Any]] = []  # type: ignore[misc]
    btm: ClassVar[bool] = False  # type: ignore[misc]


def doubled(stats: state.Stats) -> Abilities:
    """A d10 stat of 5 is average, and so is a score of 10."""
    return Abilities(dex=2 * stats.ref, con=2 * stats.body, int=2 * stats.int, wis=2 * stats.cool)


def ranks(skills: state.Skills) -> Skills:
    return Skills(
        computer=skills.interface, electronics=skills.electronics, spot=skills.awareness, first_aid=skills.first_aid
    )


def character(person: state.Hacker) -> Character:
    """Their sheet. Sysops and strangers have d10 stats, so that a fort's file serves both games."""
    if isinstance(sheet := person.sheet, Character):
        return sheet
    abilities = doubled(sheet.stats)
    return Character(home=sheet.home, stats=abilities, skills=ranks(sheet.skills), hit_points=abilities.con)
