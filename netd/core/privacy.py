"""What a runner keeps to themselves: their mail, and whatever was handed to them alone, until they share it.

The runner's own view has all of it, with its ids in `private`. Whatever shows a view or an event to a whole party
passes it through `for_the_table` or `is_for_the_table` first.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from textwrap import shorten

from netd.core import secrets
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.orders import FREE, Choice, Option, Refused, Verbs, choice
from netd.core.prep import File, Secrets
from netd.core.state import Runner
from netwire.v1.view_pb2 import Event, Offer, Scene, View

verbs = Verbs(group=Offer.MAIL)

_LINE_CHARS = 80


def systems(here: AnyHere, runner: Runner) -> list[str]:
    """Those that the runner knows of only by an address which they have not shared."""
    if not (unshared := [each for each in runner.unshared.addresses if here.world.has(each)]):
        return []
    openly = replace(runner, sheet=copy(runner.sheet))
    shared = [each for each in runner.sheet.knows.addresses if each not in unshared]
    openly.sheet.knows = replace(runner.sheet.knows, addresses=shared)
    doubtful = [each for address in unshared for each in (address, *here.world.forts.ids_in(address))]
    return [each for each in doubtful if here.knows_of(runner, each) and not here.knows_of(openly, each)]


def things(here: AnyHere, runner: Runner) -> list[str]:
    """The ids of all that is private in the runner's view."""
    files = [file.id for file in runner.sheet.files if file.private]
    return [*files, *(secret.thing for secret in secrets.listed(runner.unshared)), *systems(here, runner)]


def is_for_the_table(event: Event) -> bool:
    """Whether a runner's event is also for their party's feed, recap and replay."""
    return not event.private and event.kind != Events.whisper.name


def scene_for_the_table(seen: View) -> Scene:
    """It may be the view's own: do not change it."""
    if not (private := set(seen.private)):
        return seen.scene
    scene = Scene()
    scene.CopyFrom(seen.scene)
    del scene.things[:], scene.places[:], scene.paths[:]
    scene.things.extend(each for each in seen.scene.things if each.id not in private)
    scene.places.extend(each for each in seen.scene.places if each.id not in private)
    scene.paths.extend(each for each in seen.scene.paths if private.isdisjoint((each.a, each.b)))
    return scene


def notices_for_the_table(seen: View) -> View:
    """Of a runner's view, only the jobs and the boards that their party may see."""
    private = set(seen.private)
    return View(
        jobs=(each for each in seen.jobs if not (each.private or each.board in private)),
        boards=(each for each in seen.boards if each.id not in private),
        currency=seen.currency,
    )


def for_the_table(seen: View) -> View:
    """A runner's view as their party may see it."""
    shown, private = View(), set(seen.private)
    shown.CopyFrom(seen)
    del shown.offers[:], shown.unavailable[:], shown.shop[:], shown.verbs[:]
    del shown.letters[:], shown.private[:], shown.jobs[:], shown.boards[:]
    shown.MergeFrom(notices_for_the_table(seen))
    shown.standing = seen.standing.partition(";")[0]  # a later order may be a letter
    if private:
        shown.scene.CopyFrom(scene_for_the_table(seen))
        del shown.files[:], shown.sheet[:]
        shown.files.extend(each for each in seen.files if each not in private)
        for section in seen.sheet:
            if (rows := [row for row in section.rows if row.thing not in private]) or not section.rows:
                shown.sheet.add(title=section.title, rows=rows)
    return shown


def _ask(what: str) -> str:
    return f"Show {what} to your party and the TV? You cannot take it back."


def _has_any(here: AnyHere, runner: Runner) -> object:
    return runner.letters or any(vars(runner.unshared).values()) or any(file.private for file in runner.sheet.files)


@verbs.verb("share", when=_has_any)
def share(here: AnyHere, runner: Runner) -> Iterator[Option]:
    """Show your party and the TV a letter, or something that was handed to you alone: share letter 2, share note."""
    if runner.sheet.npc:
        raise Refused("You have no party to share with.")

    def show(what: str) -> None:
        here.tell(Events.shared, f"{runner.name} shares {what}", here.world.companions(runner.id), about=runner)

    def share_secrets(told: Secrets) -> None:
        for secret in list(secrets.listed(told)):
            if secret.subject in (unshared := getattr(runner.unshared, secret.kind)):
                unshared.remove(secret.subject)
                for label, text in secrets.describe(here, secret.alone):
                    show(f"a secret: {label}: {text}.")

    def share_file(file: File) -> None:
        file.private = False
        show(f"the file {file.name}" + ("." if file.lock or file.trap else f": {file.text.strip() or '(empty)'}"))
        share_secrets(file.tells)

    def share_letter(number: str) -> None:
        letter = unshared_letters[number]
        letter.shared, letter.unread = True, False
        show(f"a letter from {letter.author}: {letter.text}")

    def describe(number: str) -> Choice:
        letter = unshared_letters[number]
        return Choice(number, f"From {letter.author}", shorten(letter.text, _LINE_CHARS, placeholder="…"))

    for file in runner.sheet.files:
        if file.private:
            yield Option(
                file.id,
                f"Share {file.name}",
                partial(share_file, file),
                file.id,
                FREE,
                group=Offer.FILES,
                confirm=_ask(file.name),
            )
    for secret in secrets.listed(runner.unshared):
        for label, _ in secrets.describe(here, secret.alone):
            words, act = f"{secret.word} {secret.subject}", partial(share_secrets, secret.alone)
            yield Option(words, f"Share: {label}", act, secret.thing, FREE, confirm=_ask("it"))
    if unshared_letters := {str(each.number): each for each in reversed(runner.letters) if not each.shared}:
        blank = choice("letter", list(unshared_letters), describe=describe)
        yield Option("letter", "Share a letter", share_letter, "mail", FREE, blank, confirm=_ask("the letter"))
    if not _has_any(here, runner):
        raise Refused("You have nothing that is yours alone.")
