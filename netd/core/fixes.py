"""Dice that the GM has chosen beforehand, for a runner or for a system: fixing, listing and cancelling them."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from netd.core.gm_orders import log, logged
from netd.core.here import AnyHere
from netd.core.orders import FREE, Blank, Option, Refused, Verbs
from netd.core.state import Fix, Runner
from netwire.v1.view_pb2 import Row, Section

verbs = Verbs()


def in_words(fixes: list[Fix]) -> str:
    """Such as "10; 6 and 6 for 'damage'"."""
    groups = groupby(fixes, lambda each: each.about)
    return "; ".join(" and ".join(str(each.face) for each in group) + _only(about) for about, group in groups)


def _only(about: str) -> str:
    return about and f" for '{about}'"


def _waiting(here: AnyHere, runner: Runner | None) -> list[Fix]:
    return runner.fixes if runner else here.site.fixes


def sections(here: AnyHere, runner: Runner | None) -> Iterator[Section]:
    """For the GM's view."""
    if fixes := _waiting(here, runner):
        rows = (
            Row(label=str(place), value=in_words([each]), thing=f"fix-{place}") for place, each in enumerate(fixes, 1)
        )
        yield Section(title="Fixed dice", rows=rows)


def _check_face(here: AnyHere, runner: Runner | None, face: int, about: str) -> None:
    """With words that the game does not list, the die may be any of its dice."""
    dice = here.rules.dice
    named = [sides for word, sides in dice.items() if word and word in about.casefold()]
    sides = max(named or dice.values()) if about else here.rules.largest_die(here, runner)
    if face > sides:
        advice = " For a larger die, add a word of the roll's reason." * (not about and face <= max(dice.values()))
        raise Refused(f"A d{sides} has no such face.{advice}")


@verbs.verb("fix")
def fix(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Privately choose the next dice: fix 10, or fix 6 6 damage for the next roll with that word in its reason."""
    fixes, whose = _waiting(here, runner), runner.name if runner else here.name

    def read(text: str) -> list[Fix]:
        faces = [int(word) for word in text.split() if word.isdecimal()]
        if not faces or 0 in faces:
            raise Refused("Give the faces that the dice should show, like: fix 10")
        about = " ".join(word for word in text.split() if not word.isdecimal())
        _check_face(here, runner, max(faces), about)
        return [Fix(face=face, about=about) for face in faces]

    def apply(chosen: list[Fix]) -> None:
        fixes.extend(chosen)
        faces, about = ", ".join(str(each.face) for each in chosen), chosen[0].about
        log(here, f"fixes the next dice of {whose}: {faces}{about and ','}{_only(about)}", runner)

    yield Option("", "Fix a roll", apply, takes=FREE, blank=Blank("faces", str(min(10, here.rules.dice[""])), read))
    if fixes:
        act = logged(here, f"drops the fixed dice of {whose}", fixes.clear, runner)
        yield Option("clear", "Drop the fixed dice", act, takes=FREE)


@verbs.verb("unfix")
def unfix(here: AnyHere, runner: Runner | None) -> Iterator[Option]:
    """Cancel one fixed die that is still waiting, by its place in the list: unfix 1."""
    fixes, whose = _waiting(here, runner), runner.name if runner else here.name
    for place, each in enumerate(fixes, 1):
        act = logged(here, f"cancels a fixed die of {whose}: {in_words([each])}", partial(fixes.pop, place - 1), runner)
        yield Option(str(place), f"Cancel the {in_words([each])}", act, f"fix-{place}", FREE)
