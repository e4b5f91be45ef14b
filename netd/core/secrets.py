"""Learning secrets from files, and putting them into words."""

from collections.abc import Iterator
from dataclasses import fields

from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.prep import File, Schedule, Secrets, Window
from netd.core.state import Runner
from netd.core.times import show_duration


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


def learn(here: AnyHere, runner: Runner, secrets: Secrets) -> None:
    new = Secrets()
    for kind in fields(Secrets):
        known = getattr(runner.sheet.knows, kind.name)
        setattr(new, kind.name, [each for each in getattr(secrets, kind.name) if each not in known])
        known.extend(getattr(new, kind.name))
    for label, text in describe(here, new):
        here.tell(Events.learnt, f"{runner.name} learns: {label}: {text}.", runner)


def read_file(here: AnyHere, runner: Runner, file: File) -> None:
    """Shows the runner an unlocked file, and teaches them what it tells."""
    here.tell(Events.file_read, f"{file.name}: {file.text.strip() or '(empty)'}", runner, file=file.id)
    learn(here, runner, file.tells)
