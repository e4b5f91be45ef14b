"""New forts for a campaign. The rule set makes the inside; here each gets a name, an owner, a place and a file."""

import random
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from netd.campaign import splicing
from netd.campaign.load import Campaign, load
from netd.core import limits
from netd.core.names import file_stem, plural, slug, suggest
from netd.core.prep import Fort, World
from netd.core.ruleset import RuleSet
from netd.core.shapes import read, read_id
from netd.core.squares import square
from netd.core.times import read_duration
from netd.core.timing import Window
from netwire.v1.prep_pb2 import Generated, GenerateRequest

HARDEST = 10
_FAMILIES = (
    "Alder",
    "Brandt",
    "Corvo",
    "Dunmore",
    "Eskil",
    "Fenwick",
    "Garnet",
    "Hoshi",
    "Ibarra",
    "Juniper",
    "Kovac",
    "Lumen",
    "Marlow",
    "Nakano",
    "Okoro",
    "Pell",
    "Quill",
    "Rask",
    "Sable",
    "Tern",
)
_TRADES = ("Arms", "Biotech", "Credit", "Foods", "Freight", "Insurance", "Media", "Optics", "Power", "Security")
_OFFICES = ("Annex", "Archive", "Branch", "Depot", "Laboratory", "Payroll", "Records", "Sales", "Works")


def generate(
    folder: Path,
    request: GenerateRequest,
    playing: World | None = None,
    read_prep: Callable[[], Campaign] | None = None,
) -> tuple[Generated, Campaign]:
    """Writes the forts, and gives the campaign as it then is. Raises ValueError, having left nothing behind.

    `playing` is the world of the running Net, which may differ from the folder's. The forts fit into both.
    """
    read_prep = read_prep or partial(load, folder)
    forts = drafts(read_prep(), request, playing)
    files = {name: f"forts/{file_stem(name)}.yaml" for name in forts}
    written: list[Path] = []
    try:
        for name, text in forts.items():
            _write(folder, files[name], text, written)
        campaign = read_prep()
    except BaseException:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise
    made = Generated(warnings=[str(each) for each in campaign.warnings if each.file in files.values()])
    for name, file in files.items():
        prep = campaign.preps[name]
        assert isinstance(prep, Fort)
        facts = campaign.rules.appraise(prep, campaign.world)
        made.forts.add(id=name, name=prep.name, rating=prep.rating, popup=prep.popup, file=file, facts=facts)
    return made, campaign


def drafts(campaign: Campaign, request: GenerateRequest, playing: World | None = None) -> dict[str, str]:
    """The text of each fort's file, by its id. Raises ValueError."""
    return {name: splicing.rewrite("", fort) for name, fort in _forts(campaign, request, playing)}


def _write(folder: Path, file: str, text: str, written: list[Path]) -> None:
    path = folder / file
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8") as opened:
            written.append(path)
            opened.write(text)
    except OSError as error:
        raise ValueError(f"{file} cannot be written: {error.strerror}.") from None


def _forts(campaign: Campaign, request: GenerateRequest, playing: World | None) -> Iterator[tuple[str, dict[str, Any]]]:
    if bool(request.name.strip()) == bool(request.fill):
        raise ValueError("Give either a name for one new fort, or a number of forts to fill the city with.")
    if not 0 <= request.fill <= limits.FILL_FORTS:
        raise ValueError(f"A city can be filled with 1 to {limits.FILL_FORTS} forts at a time.")
    if len(request.owner) > limits.NAME_CHARS:
        raise ValueError(f"An owner's name may have {limits.NAME_CHARS} characters at most.")
    if playing and playing.rules != campaign.world.rules:
        raise ValueError(f"'rules' cannot change once play has begun. Put it back to {playing.rules}.")
    rules, worlds = campaign.rules, [campaign.world, *([playing] if playing else [])]
    rng = random.Random(request.seed if request.HasField("seed") else None)
    dice = random.Random(rng.random())  # so that a seed makes the same fort whatever its name and its city
    city = ldl_named(request.city, campaign.world)
    if any(city not in world.ldls or city in world.gone for world in worlds):
        raise ValueError(f"{city} is not in play yet. Apply the prep first, with 'netd apply'.")
    wanted, popup = _difficulty(rules, request), _popup(request, playing)
    taken = {name for world in worlds for name in (*world.ldls, *world.forts)}
    for at in _squares(city, request.fill or 1, worlds, rng):
        owner = " ".join(request.owner.split()) or f"{rng.choice(_FAMILIES)} {rng.choice(_TRADES)}"
        title = _free_name(owner, taken, rng) if request.fill else " ".join(request.name.split())
        if (name := read_id(title)) in taken:
            raise ValueError(f"There is already a system '{name}'. Choose another name.")
        taken.add(name)
        difficulty = _usual(rules, dice) if wanted is None and request.fill else wanted
        fort = {"name": title.replace("-", " ").title() if title == name else title}
        fort |= {"city": city, "square": at, "owner": owner}
        if difficulty is None:
            yield name, fort | popup | rules.roll_up(dice, campaign.world)
        else:
            fort["rating"] = min(rules.ratings, key=lambda each: abs(rules.ratings[each] - difficulty))
            yield name, fort | popup | rules.generate(difficulty, dice, campaign.world)


def ldl_named(typed: str, world: World) -> str:
    """By its id or by its name."""
    known = {slug(ldl.name): name for name, ldl in world.ldls.items()} | {name: name for name in world.ldls}
    if not (city := known.get(slug(typed))):
        raise ValueError(f"There is no LDL '{typed}'.{suggest(slug(typed), known)}")
    return city


def _difficulty(rules: RuleSet, request: GenerateRequest) -> int | None:
    if request.HasField("difficulty"):
        if request.rating:
            raise ValueError("Give a rating or a difficulty, and not both.")
        if not 0 <= request.difficulty <= HARDEST:
            raise ValueError(f"A difficulty is from 0 to {HARDEST}.")
        return request.difficulty
    if request.rating and slug(request.rating) not in rules.ratings:
        raise ValueError(f"There is no rating '{request.rating}'. Choose from {', '.join(rules.ratings)}.")
    return rules.ratings.get(slug(request.rating))


def _usual(rules: RuleSet, rng: random.Random) -> int:
    """A city has many soft targets, and few hard ones."""
    difficulties = sorted(rules.ratings.values())
    return rng.choices(difficulties, range(len(difficulties), 0, -1))[0]


def _popup(request: GenerateRequest, playing: World | None) -> dict[str, Any]:
    if request.cron and not request.length:
        raise ValueError("A schedule needs a length for its windows, such as 90s.")
    if request.length and not read_duration(request.length):
        raise ValueError("A window must last a second at least.")
    if request.cron:
        window = {"cron": request.cron, "lasts": request.length}
        read(Window, dict(window))
        return {"windows": [window]}
    if request.length and not playing:
        raise ValueError("A pop-up can be opened only in a running Net. Start it with 'netd up', or give a schedule.")
    return {"popup": True} if request.popup or request.length else {}


def _squares(city: str, wanted: int, worlds: list[World], rng: random.Random) -> list[str]:
    """Each new fort is given a free square, so that no other is moved to make room."""
    taken = {world.ldls[city].square for world in worlds}
    taken |= {fort.square for world in worlds for fort in world.forts.in_city(city).values()}
    size = min(world.ldls[city].size for world in worlds)
    free = [at for x in range(size) for y in range(size) if (at := square(x, y)) not in taken]
    if len(free) < wanted:
        raise ValueError(f"The grid of {city} has room for {plural(len(free), 'more fort')}. Give it a larger 'size'.")
    return rng.sample(free, wanted)


def _free_name(owner: str, taken: Collection[str], rng: random.Random) -> str:
    offices, short = rng.sample(_OFFICES, len(_OFFICES)), owner[: limits.NAME_CHARS // 2].strip()
    names = (f"{short} {office}{f' {number}' * (number > 1)}" for number in count(1) for office in offices)
    return next(name for name in names if slug(name) not in taken)
