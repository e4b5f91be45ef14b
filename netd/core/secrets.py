"""Learning secrets from files, losing keys when codes change, and putting secrets into words."""

from collections.abc import Iterator
from dataclasses import fields, replace

from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.prep import File, Schedule, Secrets, Window
from netd.core.state import Recoding, Runner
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
        yield f"Key to {_subject(here, name)}", "held"


def _subject(here: AnyHere, key: str) -> str:
    return here.name_of(key) if here.world.has(key) else key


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
    stale = stale_keys(runner, file)
    learn(here, runner, replace(file.tells, keys=[key for key in file.tells.keys if key not in stale]))
    for key in stale:
        text = f"The key to {_subject(here, key)} in this copy of {file.name} is out of date."
        here.tell(Events.key_voided, text, runner, key=key)


def stale_keys(runner: Runner, file: File) -> list[str]:
    """Those of a file's keys that have been changed since it was taken. The owner's own file is always up to date."""
    return [key for key in file.tells.keys if file.taken is not None and file.taken <= runner.recoded.get(key, -1)]


def void_keys(here: AnyHere, recoding: Recoding) -> None:
    """Takes the keys from a runner, or passes the word on to where they are."""
    if not (runner := here.site.runners.get(recoding.runner)):
        if recoding.runner in here.beat.whereabouts:
            to = here.whereabouts(recoding.runner)  # which is this node, if they are still on their way to it
            here.mail(to, at_once=to != here.id, urgent=True).recodings.append(recoding)
        return
    for file in runner.sheet.files:
        if file.tells.keys and file.taken is None:  # one that they began with
            file.taken = 0
    for key in recoding.keys:
        runner.recoded[key] = recoding.turn
        if key in runner.sheet.knows.keys:
            runner.sheet.knows.keys[:] = [each for each in runner.sheet.knows.keys if each != key]
            text = f"{runner.name}'s key to {_subject(here, key)} no longer works: the codes have been changed."
            here.tell(Events.key_voided, text, runner, key=key)
