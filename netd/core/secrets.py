"""Learning secrets from files, and putting them into words."""

from collections.abc import Iterator
from typing import NamedTuple

from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.prep import File, Schedule, Secrets, Window
from netd.core.state import Runner
from netd.core.times import show_duration

_WORDS = {"addresses": "address", "schedules": "schedule", "looks": "look", "keys": "key"}


class Secret(NamedTuple):
    kind: str  # its field in Secrets
    word: str
    subject: str

    @property
    def thing(self) -> str:
        return f"{self.word}-{self.subject}"

    @property
    def alone(self) -> Secrets:
        return Secrets(**{self.kind: [self.subject]})


def listed(secrets: Secrets) -> Iterator[Secret]:
    return (Secret(kind, word, subject) for kind, word in _WORDS.items() for subject in getattr(secrets, kind))


def describe_schedule(schedule: Schedule) -> str:
    when = f"on '{schedule.cron}'" if schedule.cron else f"at {schedule.at}"
    lasts = f" for {show_duration(schedule.lasts)}" if isinstance(schedule, Window) else ""
    return f"{when}{f' ({schedule.zone}, wall clock)' if schedule.zone else ''}{lasts}"


def describe(here: AnyHere, secrets: Secrets) -> Iterator[tuple[str, str]]:
    """A label and a text for each secret whose subject still exists."""
    world = here.world
    for name in secrets.addresses:
        if world.has(name):
            yield f"Address of {here.name_of(name)}", f"{here.name_of(world.city(name))}, {world.listing(name).square}"
    for name in secrets.schedules:
        if flow := world.flows.get(name):
            ends = f"{here.name_of(flow.source)} to {here.name_of(flow.target)}"
            yield f"Schedule of {name}", f"{ends}, {describe_schedule(flow.schedule)}"
        elif world.has(name):
            windows = "; ".join(map(describe_schedule, world.listing(name).windows))
            yield f"Schedule of {here.name_of(name)}", f"open {windows or 'at no set time'}"
    for name in secrets.looks:
        if flow := world.flows.get(name):
            yield f"Look of {name}", flow.look
    for name in secrets.keys:
        yield f"Key to {here.name_of(name) if world.has(name) else name}", "held"


def learn(here: AnyHere, runner: Runner, secrets: Secrets, *, private: bool = False) -> None:
    """What is `private` stays off their party's screens until they share it, or learn it again in the open."""
    for secret in listed(secrets):
        known, unshared = getattr(runner.sheet.knows, secret.kind), getattr(runner.unshared, secret.kind)
        if secret.subject in unshared and not (private and secret.subject in known):
            unshared.remove(secret.subject)
        if secret.subject not in known:
            known.append(secret.subject)
            unshared.extend([secret.subject] * private)
            for label, text in describe(here, secret.alone):
                here.tell(Events.learnt, f"{runner.name} learns: {label}: {text}.", runner).seen.private = private


def read_file(here: AnyHere, runner: Runner, file: File) -> None:
    """Shows the runner an unlocked file, and teaches them what it tells."""
    text = f"{file.name}: {file.text.strip() or '(empty)'}"
    here.tell(Events.file_read, text, runner, file=file.id).seen.private = file.private
    learn(here, runner, file.tells, private=file.private)
