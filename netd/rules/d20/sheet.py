"""A d20 character, and the rulings that differ from those of Cyberpunk 2020."""

from dataclasses import field
from typing import Annotated, Any, ClassVar

from pydantic import Field

from netd.core.field_hints import InPlay
from netd.core.shapes import Count, shape
from netd.rules.cp2020.model import prep, state

Bonus = Annotated[int, Field(ge=-100, le=100)]


@shape
class Abilities:
    str: Count = 10
    """Strength: The score, and not its modifier."""
    dex: Count = 10
    """Dexterity: It counts for initiative."""
    con: Count = 10
    """Constitution: It counts for Fortitude saves."""
    int: Count = 10
    """Intelligence: It counts for the Computer skill."""
    wis: Count = 10
    """Wisdom: It counts for Spot and for Will saves."""
    cha: Count = 10
    """Charisma: The score, and not its modifier."""


@shape
class Skills:
    """Ranks, with whatever feats add. The ability's modifier is added at each roll."""

    computer: Count = 4
    """For nearly everything in the Net."""
    electronics: Count = 0
    """For work on a deck."""
    spot: Count = 0
    """For noticing what is hidden."""
    first_aid: Count = 0
    """For tending wounds."""


@shape
class Saves:
    """Base saves, likewise."""

    fortitude: Bonus = 0
    """Against harm to the body."""
    will: Bonus = 0
    """Against harm to the mind."""


@shape
class Character(state.Sheet):
    stats: Abilities = field(default_factory=Abilities)  # type: ignore[assignment]
    """Abilities: Their six scores."""
    skills: Skills = field(default_factory=Skills)  # type: ignore[assignment]
    """Their ranks, with whatever feats add. netd adds INT to Computer and Electronics, and WIS to Spot and First
    Aid."""
    saves: Saves = field(default_factory=Saves)
    """Their base saves."""
    initiative: Bonus = 0
    """What they add to initiative, on top of Dexterity."""
    hit_points: Annotated[Count, Field(ge=1)] = 12
    """How much damage they can take."""
    deck_int: Count = 3
    """Deck's INT: It stands in for their Computer skill while they are logged off."""
    connected: bool = True
    """The deck has a cable, a terminal or a cellular link. Without one, they cannot log on or work remotes."""
    round_ends: InPlay[tuple[int, str] | None] = None  # the last turn of a full-round action, and its order


@shape
class Settings(prep.Settings):
    physical_round: prep.Interval = 6
    """A round: the length of a full-round action, and the time between death saves."""
    log_off_dc: Count = 14
    """DC to log off: The check for leaving the Net from anywhere."""
    save_dc: Count = 10
    """DC of a save: Wounds, or a program's STR, are added to it."""
    tied_scam_succeeds: bool = False
    """A tie counts as a success in scamming an LDL."""
    convert_difficulties: bool = True
    """A task keeps about the odds that it has on a d10: a natural 20 passes a DC that is up to 5 out of reach."""
    cpus_give_actions: bool = False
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
