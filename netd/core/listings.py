"""What every node knows of every system, and the directory in which it finds that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from netd.core import limits
from netd.core.field_hints import Prose, Refers
from netd.core.shapes import Count, Date, FortId, Id, LdlId, Percent, Seconds, Square, Sum, seldom, shape
from netd.core.timing import Window


@shape
class Listing:
    """What every node knows of every system."""

    name: str = ""
    """What everyone sees it called."""
    hidden: bool = False
    """It is on no map, for those who lack its address."""
    popup: bool = False
    """Pop-up: It is offline until you open it, or one of its windows comes."""
    windows: list[Window] = field(default_factory=list)
    """When it is online. With any, it is a pop-up, and is offline the rest of the time."""
    square: Square = ""
    """Its place on the city grid, such as c4. If this is empty, netd chooses."""


@shape
class PrivateLdl:
    to: FortId
    """Leads to: The fort at its other end."""
    security: Count = 4
    """How hard it is to get across."""


@shape
class Notice:
    """A post that is on a board from the start."""

    text: Annotated[Prose, Field(max_length=limits.LETTER_CHARS, description="What the post says.")]
    author: Annotated[str, Field(description="Who signs it; by default, the board itself.")] = ""
    date: Annotated[Date | None, Field(description="When it was posted; by default, as the campaign starts.")] = None


@shape
class SideJobs:
    """The jobs that a board makes up by itself."""

    open: Annotated[int, Field(ge=1, le=limits.SIDE_JOBS, description="How many it keeps on offer.")] = 3
    pays: Annotated[Sum, Field(description="The pay for each point of difficulty in the fort's rating.")] = 300
    within: Annotated[Seconds, Field(description="How long a party has, from accepting one.")] = 3 * 86_400
    every: Annotated[Seconds, Field(ge=3_600, description="How often it puts up new ones.")] = 86_400


def _side_jobs(written: Any) -> Any:
    """`side_jobs: 3` is short for `side_jobs: {open: 3}`, and it can be switched on and off with a word."""
    if not isinstance(written, str | int):
        return written
    word = str(written).casefold()
    return None if word in ("0", "false", "no", "off") else {} if word in ("true", "yes", "on") else {"open": written}


@shape
class FortListing(Listing):
    city: LdlId
    """The city on whose grid it stands."""
    owner: Annotated[str, Refers("owner name", open=True)] = ""
    """Whose it is. Forts of one owner share their heat, and their packets use each other's private LDLs."""
    rating: Annotated[Id, Refers("rating", open=True)] = ""
    """A word for how dangerous it is, which runners see on the map."""
    private: list[PrivateLdl] = field(default_factory=list)
    """Private LDLs: Direct lines to other forts. Either end may list one."""
    board: Annotated[bool, seldom("The fort has a board, which runners who know of it can read and post on.")] = False
    posts: Annotated[list[Notice], seldom("The posts that are on its board from the start.")] = field(
        default_factory=list
    )
    fence: Annotated[Percent, seldom("The share of a file's value that the fort's fence pays, such as 40%.")] = 0
    side_jobs: Annotated[
        SideJobs | None, BeforeValidator(_side_jobs), seldom("How many generated jobs its board keeps on offer.")
    ] = None

    def __post_init__(self) -> None:
        if (self.posts or self.side_jobs) and not self.board:
            raise ValueError(f"A fort with '{'posts' if self.posts else 'side_jobs'}' needs 'board: true'.")
        if len(self.posts) > limits.LETTERS_KEPT:
            raise ValueError(f"A board may begin with {limits.LETTERS_KEPT} posts at most.")


@shape
class Directory(Mapping[str, FortListing]):
    """The listings of all forts, by id. Do not change it, or a listing that it gives.

    Any node may have to name any fort, but few are ever looked at. So an ordinary fort is a row of five words, and its
    listing is made when it is asked for. In a large Net, ask one of the methods rather than going through them all.
    """

    rows: dict[str, tuple[str, str, str, str, str]] = field(default_factory=dict)  # name, city, square, owner, rating
    unusual: dict[str, FortListing] = field(default_factory=dict)  # those with more to say, such as pop-ups

    @classmethod
    def of(cls, listings: Mapping[str, FortListing]) -> "Directory":
        rows = {fort: (each.name, each.city, each.square, each.owner, each.rating) for fort, each in listings.items()}
        plain = cls(rows=rows)
        return cls(rows=rows, unusual={fort: each for fort, each in listings.items() if each != plain[fort]})

    def plus(self, listings: Mapping[str, FortListing]) -> "Directory":
        """A copy with these too. One whose id is here already takes that one's place."""
        more = Directory.of(listings)
        unusual = {fort: each for fort, each in self.unusual.items() if fort not in listings} | more.unusual
        rows = self.rows | more.rows
        return Directory(rows=rows, unusual={fort: unusual[fort] for fort in rows if fort in unusual})

    def __getitem__(self, fort: str) -> FortListing:
        if not (listing := self._listings.get(fort)):
            name, city, square, owner, rating = self.rows[fort]
            listing = FortListing(name=name, city=city, square=square, owner=owner, rating=rating)
            self._listings[fort] = listing
        return listing

    def __contains__(self, fort: object) -> bool:
        return fort in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def city(self, fort: str) -> str:
        return self.rows[fort][1]

    def in_city(self, city: str) -> dict[str, FortListing]:
        return {fort: self[fort] for fort in self.ids_in(city)}

    def ids_in(self, city: str) -> Sequence[str]:
        return self._by_city.get(city, ())

    def private_ends(self, fort: str) -> list[str]:
        """The forts that this one has private LDLs to, whichever end declares them."""
        own = [each.to for each in self.unusual[fort].private] if fort in self.unusual else []
        return list(dict.fromkeys([*own, *self._declared_to.get(fort, ())]))

    def id_of(self, name: str, city: str, square: str) -> str:
        """A fort's prep does not hold its own id, so it is found by its listing. Empty if none fits."""
        fitting = self._by_name.get((name, city), ())
        return next((fort for fort in fitting if self.rows[fort][2] == square), next(iter(fitting), ""))

    @cached_property
    def boards(self) -> list[str]:
        return [fort for fort, listing in self.unusual.items() if listing.board]

    @cached_property
    def fences(self) -> dict[str, int]:
        """With the share that each pays."""
        return {fort: listing.fence for fort, listing in self.unusual.items() if listing.fence}

    @cached_property
    def _listings(self) -> dict[str, FortListing]:
        return dict(self.unusual)

    @cached_property
    def _by_city(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for fort, (_, city, *_) in self.rows.items():
            found.setdefault(city, []).append(fort)
        return found

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[str]]:
        found: dict[tuple[str, str], list[str]] = {}
        for fort, row in self.rows.items():
            found.setdefault(row[:2], []).append(fort)
        return found

    @cached_property
    def _declared_to(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for fort, listing in self.unusual.items():
            for private in listing.private:
                found.setdefault(private.to, []).append(fort)
        return found
