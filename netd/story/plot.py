"""The story's prep, made ready for play: with the owners' own reactions as triggers, and all of them indexed."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from netd.core.shapes import dump, load
from netd.core.timing import Schedule
from netd.story.prep import Heat, StoryPrep, Trigger, When

# A topic, such as a kind of event, with the names and the values of the facts that a trigger wants of it.
Key = tuple[str, tuple[str, ...], tuple[str, ...]]

_REACTIONS = {
    "recode": ("An angry owner changes the codes", "owner {owner} recode"),
    "harden": ("An angry owner hardens the forts", "owner {owner} harden"),
    "guard": ("An angry owner guards the packets", "owner {owner} guard"),
    "hunt": ("An angry owner sends a hunter", "runner {runner} hunt from {system}"),
}


def flag_topic(flag: str) -> str:
    return f"flag {flag}"


def heat_topic(level: int) -> str:
    return f"heat {level}"


def _reactions(heat: Heat) -> Iterator[tuple[str, Trigger]]:
    for name, (title, line) in _REACTIONS.items():
        if heat.active and (level := getattr(heat, name)):
            when = When(heat=level)
            yield (
                f"heat-{name}",
                Trigger(title=title, when=when, after=heat.after, repeat=True, ask=heat.ask, do=[line]),
            )


class Plot:
    """Do not change it. A trigger of the GM's takes the place of a reaction that has its id."""

    def __init__(self, prep: StoryPrep) -> None:
        self.prep = prep
        self.triggers = dict(_reactions(prep.heat)) | prep.triggers
        self.places = {name: place for place, name in enumerate(self.triggers)}
        self.index: dict[Key, list[str]] = {}
        self._narrowings: dict[str, dict[tuple[str, ...], None]] = {}  # by topic: the names in its keys
        self.schedules: dict[str, Schedule] = {}
        for name, trigger in self.triggers.items():
            if (when := trigger.when) and when.schedule:
                self.schedules[name] = when.schedule
            elif when:
                topic = when.event or (flag_topic(when.flag) if when.flag else heat_topic(when.heat))
                self.index.setdefault((topic, (*when.wanted,), (*when.wanted.values(),)), []).append(name)
                self._narrowings.setdefault(topic, {})[*when.wanted,] = None

    def keys(self, topics: Iterable[str], facts: Mapping[str, str]) -> Iterator[Key]:
        """Those of the index that a happening fits."""
        for topic in topics:
            for names in self._narrowings.get(topic, ()):
                if (key := (topic, names, tuple(facts.get(name, "") for name in names))) in self.index:
                    yield key


def stored(prep: StoryPrep) -> bytes:
    """Empty for a campaign that has no story."""
    return b"" if prep == StoryPrep() else dump(StoryPrep, prep)


@lru_cache(maxsize=4)
def read_plot(prep: bytes) -> Plot:
    return Plot(load(StoryPrep, prep) if prep else StoryPrep())
