"""Learning secrets from files, losing keys when codes change, and putting secrets into words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from netd.core import schedules
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.names import spaced
from netd.core.prep import File, Secrets
from netd.core.state import Recoding, Runner
from netwire.v1.view_pb2 import Page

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


def describe(here: AnyHere, secrets: Secrets) -> Iterator[tuple[str, str]]:
    """A label and a text for each secret whose subject still exists."""
    world = here.world
    for name in secrets.addresses:
        if world.has(name):
            yield f"Address of {here.name_of(name)}", f"{here.name_of(world.city(name))}, {world.listing(name).square}"
    for name in secrets.schedules:
        if flow := world.flows.get(name):
            ends = f"{here.name_of(flow.source)} to {here.name_of(flow.target)}"
            yield f"Schedule of {spaced(name)}", f"{ends}. {schedules.in_words(flow.schedule)}"
        elif world.has(name):
            windows = ". ".join(map(schedules.in_words, world.listing(name).windows))
            yield f"Schedule of {here.name_of(name)}", windows or "It opens at no set time"
    for name in secrets.looks:
        if flow := world.flows.get(name):
            yield f"Look of {spaced(name)}", flow.look
    for name in secrets.keys:
        yield f"Key to {_subject(here, name)}", "held"


def _subject(here: AnyHere, key: str) -> str:
    return here.name_of(key) if here.world.has(key) else spaced(key)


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
    page = Page(title=file.name, text=file.text.strip() or "(empty)")
    seen = here.tell(Events.file_read, f"{page.title}: {page.text}", runner, file=file.id).seen
    seen.private = file.private
    seen.page.CopyFrom(page)
    stale = stale_keys(runner, file)
    learn(
        here,
        runner,
        replace(file.tells, keys=[key for key in file.tells.keys if key not in stale]),
        private=file.private,
    )
    for key in stale:
        text = f"The key to {_subject(here, key)} in this copy of {file.name} is out of date."
        here.tell(Events.key_voided, text, runner, key=key).seen.private = file.private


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
            here.tell(Events.key_voided, text, runner, key=key).seen.private = key in runner.unshared.keys
            runner.unshared.keys = [each for each in runner.unshared.keys if each != key]
