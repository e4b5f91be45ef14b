"""Files: copying, uploading, unlocking, reading, changing and erasing them."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any, Unpack

from netd.core import jobs, limits, secrets
from netd.core.files import add, free_id, has_twin
from netd.core.here import AnyHere
from netd.core.orders import ACTION, FREE, Blank, Option, Refused, Verbs, unavailable
from netd.core.prep import File
from netd.core.state import Runner
from netd.rules.kit.events import Events
from netd.rules.kit.telling import Telling, tell

__all__ = [
    "add", "can_upload", "copy", "discard", "edit", "editing", "erase", "erasing", "free_id", "has_key", "held_verbs",
    "holds", "rewrite", "unlock", "upload", "uploads",
]  # fmt: skip
from netwire.v1.view_pb2 import Offer


def has_key(runner: Runner, file: File, system: str = "") -> bool:
    """Whether the runner has the key of the file's flow, or of the system in which it lies."""
    return any(subject in runner.sheet.knows.keys for subject in (file.flow, system) if subject)


def holds(runner: Runner, file: File) -> bool:
    return any((each.id, each.text) == (file.id, file.text) for each in runner.sheet.files)


def copy_option(
    runner: Runner, file: File, verb: str, act: Callable[[], object], takes: str = ACTION, facts: Sequence[str] = ()
) -> Option:
    """The option to copy a file. Offer it to one who holds the file too, so that a rival can raid a fort again."""
    again = holds(runner, file)
    label, intent = f"{verb} {file.name}{' again' * again}", Offer.RETAKE if again else Offer.TAKE
    return Option(file.id, label, act, file.id, takes, intent=intent, goal=file.id, facts=facts)


def copy(here: AnyHere, runner: Runner, file: File, text: str = "", *, under: str = "", source: str = "") -> File:
    """Gives the runner a copy, in place of any file that they hold `under` that id. By default, none is lost.

    A copy of the same text takes the old one's place, and stays open if that was.
    `source` is the system that it was taken from, for a file that is not among this system's own.
    """
    held, kept = runner.sheet.files, deepcopy(file)
    kept.at, kept.id = "", under or free_id(file, (each for each in held if each.text != file.text))
    kept.lock = min([kept.lock, *(each.lock for each in held if (each.id, each.text) == (kept.id, kept.text))])
    runner.sheet.files = [*(each for each in held if each.id != kept.id), stamp(here, kept)]
    text = text or f"{runner.name} copies {file.name}."
    taken_from, origin = source or (None if _held(here, file) else here.id), file.origin or None
    fields: dict[str, Any] = {"file": file.id, "name": file.name, "value": file.value, "copy": kept.id}
    here.tell(Events.file_copied, text, runner, **fields, source=taken_from, origin=origin)
    return kept


def uploads(here: AnyHere, runner: Runner, act: Callable[[File], object], takes: str = ACTION) -> Iterator[Option]:
    """For a verb `upload`, where the runner could work on this fort's files: one for each of theirs that it lacks."""
    if len(here.system.files) >= limits.SYSTEM_FILES:
        raise Refused(f"A system has room for {limits.SYSTEM_FILES} files at most.")
    for file in runner.sheet.files:
        if not has_twin(here.system.files, file):
            option = Option(file.id, f"Upload {file.name}", partial(act, file), file.id, takes, goal=file.id)
            yield jobs.mark(here, runner, "plant", file.origin, option)


def can_upload(here: AnyHere, runner: Runner) -> object:
    """The `when` of a verb `upload`."""
    return runner.jacked_in and runner.sheet.files and here.is_fort


def upload(here: AnyHere, runner: Runner, file: File, at: str) -> File:
    """Leaves a copy of a runner's file in this system."""
    left = add(here.system.files, replace(deepcopy(file), at=at, private=False, licence={}))
    text = f"{runner.name} uploads {file.name} into {here.name}."
    told = here.confide if file.private else here.tell
    told(Events.file_uploaded, text, runner, file=left.id, name=left.name, copy=file.id, origin=left.origin)
    return left


def stamp(here: AnyHere, copy: File) -> File:
    """Notes when a copy that holds keys left its owner, so that they can go out of date."""
    if copy.tells.keys and copy.taken is None:
        copy.taken = here.turn
    return copy


def unlock(here: AnyHere, by: Runner | None, file: File, text: str, lock: int = 0, **how: Unpack[Telling]) -> None:
    """`lock` is what is left, in a game where a file opens to one runner and stays shut to the rest."""
    file.lock = lock
    tell(here, Events.file_unlocked, text, by, how, file=file.id)


def _held(here: AnyHere, file: File) -> bool:
    """Whether it is a runner's copy, and not this system's own."""
    return all(each is not file for each in here.system.files)


def edit(
    here: AnyHere, by: Runner | None, file: File, contents: str, text: str, *, wrote: str = "", **how: Unpack[Telling]
) -> None:
    """Contents that are too long for a file leave it as it was. `wrote` is the part of them that a runner has typed."""
    fits, old = len(contents) <= limits.FILE_TEXT_CHARS, file.text
    file.text = contents if fits else old
    fields = {"file": file.id, "name": file.name, "held": _held(here, file), "origin": file.origin or None}
    tell(here, Events.file_edited, text, by, how, **fields, wrote=wrote if file.text != old else None)


def rewrite(
    here: AnyHere, runner: Runner, file: File, words: str, *, blind: bool = False, **how: Unpack[Telling]
) -> None:
    """`words` are the file's new text, or OLD => NEW. One who is `blind` to the old text can only overwrite it."""
    old, arrow, new = (each.strip() for each in words.partition("=>"))
    contents, wrote = (file.text.replace(old, new, 1), new) if arrow and not blind else (words, words)
    edit(here, runner, file, contents, f"{runner.name} edits {file.name}.", wrote=wrote, **how)


def _some_text(text: str) -> str:
    if not text.strip():
        raise Refused("Give the new text after the file's name.")
    return text


def editing(here: AnyHere, runner: Runner, file: File, option: Option) -> Option:
    """For a verb `edit`: the option with a blank for the words, which its `act` is given."""
    ask = f"Change {file.name}? What it said will be lost."
    option = replace(option, blank=Blank("text", "Nothing to see here.", _some_text), confirm=ask)
    return option if _held(here, file) else jobs.mark(here, runner, "change", file.id, option)


def erasing(here: AnyHere, runner: Runner, file: File, option: Option) -> Option:
    """Pass an option to erase a file through this, so that it asks first, and stands out if a job needs it."""
    option = replace(option, confirm=f"Erase {file.name}? You cannot get it back.")
    return option if _held(here, file) else jobs.mark(here, runner, "erase", file.id, option)


def erase(here: AnyHere, by: Runner | None, file: File, text: str, **how: Unpack[Telling]) -> None:
    """Takes the file from this system, or from the runner here who holds it."""
    held = _held(here, file)
    for files in (here.system.files, *(each.sheet.files for each in here.site.runners.values())):
        files[:] = [each for each in files if each is not file]
    tell(here, Events.file_erased, text, by, how, file=file.id, name=file.name, held=held, origin=file.origin or None)


def discard(here: AnyHere, runner: Runner, file: File, fate: str = "is erased") -> None:
    erase(here, runner, file, f"{runner.name}'s copy of {file.name} {fate}.", kind=Events.file_discarded)


def lay_open(here: AnyHere, file: File) -> str:
    """Opens a file that a runner holds, and gives the trap that is to go off, if any."""
    trap, file.lock = file.trap, 0
    if trap in here.catalogue:  # any other is the rule set's own mark, and stays
        file.trap = ""
    return trap


def held_verbs(
    spring: Callable[[AnyHere, Runner, str], object],
    throw: Callable[[AnyHere, Runner, File], object] = discard,
    *,
    locked: str = "Find its key.",
) -> Verbs:
    """The verbs `read` and `discard`. `spring(here, runner, trap)` sets off a trapped file, in the Net or at home.

    A locked file needs its flow's key. To open it otherwise, the rule set has a verb that calls `unlock`,
    and `locked` tells the player of that.
    """
    verbs = Verbs(group=Offer.FILES)

    def open_file(here: AnyHere, runner: Runner, file: File) -> None:
        trap = lay_open(here, file)
        secrets.read_file(here, runner, file)
        if trap:
            spring(here, runner, trap)

    @verbs.verb("read")
    def read(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Read a file that you hold."""
        for file in runner.sheet.files:
            if not runner.sheet.dead and (not file.lock or has_key(runner, file)):
                yield Option(file.id, f"Read {file.name}", partial(open_file, here, runner, file), file.id, FREE)
            elif not runner.sheet.dead:
                yield unavailable(file.id, f"Read {file.name}", f"it is locked. {locked}", file.id)

    @verbs.verb("discard")
    def throw_away(here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Erase a file that you hold."""
        for file in runner.sheet.files:
            act, ask = (
                partial(throw, here, runner, file),
                f"Discard your copy of {file.name}? It will be gone for good.",
            )
            yield Option(file.id, f"Discard {file.name}", act, file.id, FREE, confirm=ask)

    return verbs
