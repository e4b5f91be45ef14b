"""Saving a runner who is dying in the Net: a friend in the room pulls the plug, and can then give first aid."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from netd.core.gm_orders import log
from netd.core.orders import FREE, Option, number
from netd.core.state import Parcel
from netd.rules.cp2020.mechanics import body, checks
from netd.rules.cp2020.model import Events, Hacker, Here, Sheet, Skills, Stats, conditions, hooks, player, tell, when
from netd.rules.cp2020.model.state import Rescue
from netd.rules.cp2020.play import gm
from netwire.v1.view_pb2 import Offer

_BEST_BONUS = 30


def _friends(here: Here, patient: str) -> list[Hacker]:
    """Those of their party who are at home here, and able to help."""
    party = (each for each in here.at_home if each.id != patient and each.id in here.world.companions(patient))
    return [each for each in party if not (each.sheet.dead or conditions.barring(each.sheet, "menu"))]


@hooks.dying
def _collapse(here: Here, runner: Hacker) -> None:
    if player(runner) and runner.line[:1] == [home := runner.sheet.home]:
        if home == here.id:
            _alert(here, runner.id)
        else:
            here.mail(home, at_once=True).parcels.append(
                Parcel(body=Rescue(says="dying", by=runner.id), source=here.id)
            )


@hooks.arrived
def _come_in_dying(here: Here, runner: Hacker, source: str) -> None:
    if not source and body.in_danger(runner):
        _collapse(here, runner)


def _note(here: Here, stricken: list[str]) -> None:
    """Each friend has a copy on their sheet, so that their view is not drawn again whenever the grid changes."""
    here.system.stricken = list(dict.fromkeys(stricken))
    for friend in here.at_home:
        friend.sheet.can_unplug = [each for each in here.system.stricken if friend.id in here.world.companions(each)]


def _alert(here: Here, patient: str) -> None:
    _note(here, [*here.system.stricken, patient])
    if friends := _friends(here, patient):
        text = f"{here.world.runner_name(patient)} is dying at the deck, and is still jacked in."
        here.tell(Events.friend_dying, text, friends).event.runner = patient
    if minder := next((each for each in friends if each.sheet.minding == patient), None):
        _reach_for_plug(here, minder, patient)


def _reach_for_plug(here: Here, friend: Hacker, patient: str) -> None:
    tell(here, Events.minding, f"{friend.name} goes for {here.world.runner_name(patient)}'s plug.", friend)
    parcel = Parcel(body=Rescue(says="unplug", by=friend.id), source=here.id, runner=patient)
    if patient in here.site.runners:  # they may be in the middle of being hit, so it waits for the next turn
        here.send_to_runner(parcel.body, patient)
    else:
        here.mail(here.whereabouts(patient), at_once=True).parcels.append(parcel)
    _note(here, [each for each in here.system.stricken if each != patient])


@hooks.parcel
def _hear(here: Here, parcel: Parcel[Any]) -> None:
    if not isinstance(word := parcel.body, Rescue):
        return
    if word.says == "dying":
        _alert(here, word.by)
    else:
        _pull(here, here.site.runners[parcel.runner], word.by)


def _pull(here: Here, patient: Hacker, friend: str) -> None:
    body.drop(here, patient, f"is unplugged by {here.world.runner_name(friend)}", loud=True)


@hooks.came_home
def _come_round(here: Here, runner: Hacker) -> None:
    _note(here, [each for each in here.system.stricken if each != runner.id])
    for friend in _friends(here, runner.id) if body.in_danger(runner) else ():
        text = f"{runner.name} is out of the Net, and needs first aid."
        here.tell(Events.friend_dying, text, friend, about=runner)
        if friend.sheet.minding == runner.id:
            friend.then(f"aid {runner.id}")


@hooks.verb("unplug", when=when.at_home)
def unplug(here: Here, runner: Hacker) -> Iterator[Option]:
    """Pull the plug on one of your party who is dying in the Net, if they jacked in where you live."""
    conditions.require(runner, "menu", online=False)

    def pull(patient: str) -> None:
        if beside := here.site.runners.get(patient):
            _pull(here, beside, runner.id)
        else:
            _reach_for_plug(here, runner, patient)

    for patient in runner.sheet.can_unplug:
        yield Option(
            patient, f"Unplug {here.world.runner_name(patient)}, who is dying", partial(pull, patient), takes=FREE
        )


@hooks.verb("mind", when=when.at_home, group=Offer.RUNNER)
def mind(here: Here, runner: Hacker) -> Iterator[Option]:
    """Sit beside one of your party while they run. If they are dying, you unplug them and give first aid at once."""
    conditions.require(runner, "menu", online=False)
    sheet = runner.sheet

    def sit(name: str) -> None:
        sheet.minding = name
        deed = f"will watch over {here.world.runner_name(name)}, while at home" if name else "stops watching"
        tell(here, Events.minding, f"{runner.name} {deed}.", runner)

    if sheet.minding:
        yield Option("off", f"Stop watching over {here.world.runner_name(sheet.minding)}", partial(sit, ""), takes=FREE)
    for other in here.at_home:
        friendly = other is not runner and other.id in here.world.companions(runner.id)
        if friendly and not (other.sheet.dead or other.id == sheet.minding):
            yield Option(other.id, f"Watch over {other.name}", partial(sit, other.id), takes=FREE)


@hooks.gm_verb("aid")
def gm_aid(here: Here, runner: Hacker | None) -> Iterator[Option]:
    """Have someone in the room unplug a dying runner and give first aid. Give what they add to the roll: aid 9."""
    patient = gm.picked(runner)

    def treat(bonus: int) -> None:
        log(here, f"has someone give {patient.name} first aid at {bonus:+}", patient)
        stats, skills = Stats(tech=0, cool=5), Skills(first_aid=bonus)  # so that the bonus is all that counts
        helper = Hacker(id="friend", sheet=Sheet(home=here.id, role="friend", stats=stats, skills=skills))
        rules = checks.of(here)
        if rules.task(here, helper, f"aid {patient.name}", rules.aid_difficulty(patient), "tech", "first_aid"):
            body.stabilise(here, patient)
        else:
            tell(here, Events.outcome, f"The first aid does {patient.name} no good.", patient)
        body.drop(here, patient, "is unplugged by a friend")

    if body.in_danger(patient):
        label = "Unplug, and give first aid" if patient.jacked_in else "Give first aid"
        yield Option("", label, treat, takes=FREE, blank=number("bonus", 0, _BEST_BONUS))
