"""Virtual realities inside a fort, and the harmless things that a runner can make."""

from collections.abc import Iterator
from functools import partial

from netd.core.names import slug
from netd.core.orders import Blank, Choice, Option, Refused, choice
from netd.rules.cp2020.mechanics import checks, sight
from netd.rules.cp2020.model import Events, Hacker, Here, Ornament, Virtual, conditions, everyone, hooks, tell, when
from netwire.v1.view_pb2 import Offer

SIZES = {  # MU and cost
    "conference": (1, 10_000),
    "office": (2, 50_000),
    "rec-area": (4, 100_000),
    "building": (8, 500_000),
    "city": (16, 1_000_000),
    "world": (32, 10_000_000),
}
REALISM = {"simple": 1, "contextual": 2, "fractal": 3, "photorealistic": 4, "superrealistic": 5}
_WORDS = 200
_MADE_BY_ONE = 10
_REMEMBERED = 10


def short_text(text: str) -> str:
    if not 0 < len(text.strip()) <= _WORDS:
        raise Refused(f"Give some words after it, up to {_WORDS} characters.")
    return text.strip()


def pick_out(here: Here, runner: Hacker, virtual: Virtual) -> list[str]:
    """Shows the runner what is real in a virtual, and returns its names."""
    sight.reveal(runner, virtual.id)
    files = [(each.id, each.name) for each in here.system.files if each.at == virtual.at]
    people = [(each.id, each.name) for each in everyone(here) if each.sheet.presence.virtual == virtual.id]
    real = [each for each in (*files, *people) if each[0] != runner.id]
    for thing, _ in real:
        sight.reveal(runner, thing)
    return [name for _, name in real]


def _beside(here: Here, runner: Hacker) -> list[Virtual]:
    conditions.require(runner, "menu")
    return [each for each in here.system.virtuals if sight.beside(here, runner, each.at)]


@hooks.verb("visit", when=when.among_virtuals)
def visit(here: Here, runner: Hacker) -> Iterator[Option]:
    """Step into a virtual that you are beside. Until you move, people cannot tell you from its extras."""

    def step_in(virtual: Virtual) -> None:
        runner.sheet.presence.virtual = virtual.id
        lines = [f"{runner.name} steps into {virtual.name}.", virtual.text]
        if virtual.people:
            greeting = f"They remember {runner.name}." if runner.id in virtual.met else "They look up at a stranger."
            lines += [f"Here are: {'; '.join(virtual.people)}.", greeting]
            virtual.met = list(dict.fromkeys([*virtual.met, runner.id]))
            remember(virtual, runner, "came by.")
        tell(here, Events.virtual, " ".join(filter(None, lines)), runner)

    for virtual in _beside(here, runner):
        if runner.sheet.presence.virtual != virtual.id:
            yield Option(virtual.id, f"Step into {virtual.name}", partial(step_in, virtual), virtual.id)


def remember(virtual: Virtual, runner: Hacker, deed: str) -> None:
    """For its people to tell of. The deed follows the runner's name, and ends the sentence."""
    if virtual.people and (runner.id, deed) not in virtual.memories:
        virtual.memories = [*virtual.memories, (runner.id, deed)][-_REMEMBERED:]


def _reply(here: Here, runner: Hacker, virtual: Virtual, person: str) -> str:
    """A line of their own, and then in turn each thing that they remember, the latest first."""
    talk, count = here.settings.small_talk, virtual.chats
    virtual.chats += 1
    lines = talk.get(slug(_first_name(person))) or talk.get("anyone") or ["Hello."]
    news = [each for each in reversed(virtual.memories) if each != (runner.id, "came by.")]
    if not news:
        return lines[count % len(lines)]
    who, deed = news[count % len(news)]
    name = "you" if who == runner.id else here.world.runner_name(who)
    return f"{lines[count % len(lines)]} I remember that {name} {deed}"


def _first_name(person: str) -> str:
    return person.partition(",")[0]


@hooks.verb("talk", prose=True, when=when.among_virtuals)
def talk(here: Here, runner: Hacker) -> Iterator[Option]:
    """Talk to one of the Real People in the virtual that you are in (talk to ada), or say something to them all. They
    tell of past visitors, and of what was said."""
    inside = (each for each in _beside(here, runner) if each.id == runner.sheet.presence.virtual and each.people)
    if not (virtual := next(inside, None)):
        raise Refused("Step into a virtual that has people in it.")
    people = {slug(_first_name(each)) or "someone": each for each in virtual.people}

    def ask(name: str) -> None:
        text = f"{_first_name(people[name])}, to {runner.name}: {_reply(here, runner, virtual, people[name])}"
        tell(here, Events.conversed, text, runner, loud=False)

    def say(words: str) -> None:
        tell(here, Events.conversed, f"{runner.name}, in {virtual.name}: {words}", runner)
        ask(next((name for name in people if f"-{name}-" in f"-{slug(words)}-"), next(iter(people))))
        remember(virtual, runner, f'said "{words}"')

    def describe(name: str) -> Choice:
        return Choice(name, _first_name(people[name]), f"{people[name]}.")

    yield Option("to", "Talk to someone", ask, virtual.id, blank=choice("person", list(people), describe=describe))
    yield Option(
        "aloud", "Say something aloud", say, virtual.id, blank=Blank("words", "Who has been here?", short_text)
    )


@hooks.verb("search", when=when.among_virtuals)
def search(here: Here, runner: Hacker) -> Iterator[Option]:
    """Look for what is real in a virtual, with INT and Awareness. The more lifelike it is, the harder."""

    def look(virtual: Virtual, difficulty: int) -> None:
        if checks.of(here).task(here, runner, f"search {virtual.name}", difficulty, "int", "awareness"):
            found = "; ".join(pick_out(here, runner, virtual)) or "nothing real"
            tell(here, Events.scan, f"{runner.name} finds {found} in {virtual.name}.", runner)
        else:
            here.outcome(f"{runner.name} cannot tell what is real in {virtual.name}.")

    for virtual in _beside(here, runner):
        if virtual.id not in runner.sheet.presence.revealed:
            difficulty = 5 + 5 * REALISM[virtual.realism]
            chance = checks.of(here).task_odds(runner, difficulty, "int", "awareness")
            act = partial(look, virtual, difficulty)
            yield Option(virtual.id, f"Search {virtual.name}", act, virtual.id, odds=chance, intent=Offer.EXPLORE)


def _made(here: Here, runner: Hacker) -> list[Ornament]:
    conditions.require(runner, "menu")
    return [each for each in here.system.ornaments if each.by == runner.id and not each.paint]


@hooks.verb("create", prose=True)
def create(here: Here, runner: Hacker) -> Iterator[Option]:
    """Make a harmless virtual object where you stand."""

    def make(text: str) -> None:
        at = runner.sheet.presence.at
        taken = {each.id for each in here.system.ornaments}
        name = next(name for number in range(1, len(taken) + 2) if (name := f"object-{number}") not in taken)
        here.system.ornaments.append(Ornament(id=name, at=at, text=text, by=runner.id))
        tell(here, Events.created, f"{runner.name} makes {text} at {at}.", runner)

    if len(_made(here, runner)) < _MADE_BY_ONE:
        yield Option("", "Create an object", make, runner.id, blank=Blank("what", "a paper crane", short_text))


@hooks.verb("delete")
def delete(here: Here, runner: Hacker) -> Iterator[Option]:
    """Remove an object that you have made."""

    def unmake(thing: Ornament) -> None:
        here.system.ornaments.remove(thing)
        tell(here, Events.deleted, f"{runner.name} deletes {thing.text}.", runner)

    for thing in _made(here, runner):
        yield Option(
            thing.id, f"Delete {thing.text}", partial(unmake, thing), thing.id, confirm=f"Delete {thing.text}?"
        )
