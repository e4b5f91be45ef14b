"""People whom netd plays: a fort's sysop, and the strangers met by loitering on a city grid."""

from copy import deepcopy
from typing import Literal

from netd.core import secrets
from netd.core.prep import Secrets
from netd.core.squares import distance
from netd.rules.cp2020.actions import billing, running
from netd.rules.cp2020.casting import launching, targets
from netd.rules.cp2020.mechanics import alarm, body, building, checks, deck, grid, sight
from netd.rules.cp2020.model import Copy, Events, Npc, conditions, hooks, programs
from netd.rules.cp2020.model.state import Deck, Hacker, Here, Presence, Sheet, Skills, Stats, present, tell
from netd.rules.cp2020.play import holding

Role = Literal["sysop", "netwatch", "rival", "friend"]


def place(here: Here, sheet: Sheet) -> Hacker:
    taken = {*here.world.party, *here.site.runners, *(each.id for each in here.system.people)}
    here.system.people.append(person := Hacker(id=programs.numbered(sheet.role, taken), sheet=sheet, line=[here.id]))
    return person


def bring(here: Here, npc: Npc, role: Role, at: str) -> Hacker:
    """Puts a person on the grid, with their stealth and protection up."""
    sheet = Sheet(
        name=npc.name,
        home=here.id,
        npc=True,
        role=role,
        stats=Stats(int=npc.int, ref=npc.ref, cool=npc.cool, body=npc.body),
        skills=Skills(interface=npc.interface),
        deck=Deck(wall=npc.wall, mu=deck.MU_PER_CPU, programs=deepcopy(npc.programs)),
        presence=Presence(at=at, since=here.turn),
    )
    programs.complete(here.catalogue, sheet.deck.programs)
    person = place(here, sheet)
    for use in [each for each in running.possible(here, person) if each.target.kind == "up"]:
        launching.launch(use)
    witnesses = [each for each in here.runners if any(person is other for other in sight.people_in_view(here, each))]
    tell(here, Events.npc_arrived, f"{person.name} appears at {at}.", *witnesses, role=role)
    return person


def sysop_due(here: Here) -> int | None:
    system = here.system
    if not (system.alarm and system.sysop) or system.alarm.sysop_called:
        return None
    return system.alarm.since + system.sysop.delay


def call_sysop(here: Here) -> None:
    system, due = here.system, sysop_due(here)
    if here.runners and system.alarm and system.sysop and due is not None and due <= here.turn:
        system.alarm.sysop_called = True
        seats = sorted(system.fixtures, key=lambda each: each.kind != "terminal")
        bring(here, system.sysop, "sysop", seats[0].at if seats else system.entrance)


def act(here: Here, person: Hacker) -> None:
    """One person's turn."""
    sheet = person.sheet
    if conditions.helpless(sheet):
        return
    if _has_had_enough(here, person) and not conditions.barring_log_off(here, sheet):
        body.drop(here, person, "logs off")
        return
    foes = [each for each in here.runners if targets.threatens(here, person, each)]
    if sheet.role == "sysop":
        foes = [each for each in foes if here.system.alarm and each.id in here.system.alarm.suspects]
    if not (foe := min(foes, key=lambda each: distance(each.sheet.presence.at, sheet.presence.at), default=None)):
        return
    if not _sees(here, person, foe):
        _close_in(here, person, foe)
        holding.release(here)
        if not (present(here, person) and present(here, foe)):
            return
    if conditions.barring(sheet, "menu") or alarm.truce(here) or deck.actions(here, person) < 1:
        return
    if not _sees(here, person, foe):
        launching.launch_best(use for use in running.possible(here, person) if use.target.kind == "area")
    elif not any(hooks.npc_acts.each(here, person, foe)):
        launching.launch_best(launching.attacks(here, deck.runnable(here, person), person, foe))


def _sees(here: Here, person: Hacker, foe: Hacker) -> bool:
    return any(each is foe for each in sight.people_in_view(here, person))


def _has_had_enough(here: Here, person: Hacker) -> bool:
    if checks.of(here).wound_level(person) >= 2:
        return True
    if person.sheet.role == "sysop":
        return not here.system.alarm
    return here.turn - person.sheet.presence.since >= here.settings.stranger_stays


def _close_in(here: Here, person: Hacker, foe: Hacker) -> None:
    presence = person.sheet.presence
    way = grid.ways(grid.staff_ground(here), presence.at, None).get(foe.sheet.presence.at, [])
    if not (conditions.barring(person.sheet, "move") or conditions.get(person.sheet, "scrambled")):
        presence.at = [presence.at, *way[:-1][: here.settings.move]][-1]


def next_encounter(here: Here, runner: Hacker) -> int | None:
    every, since = here.settings.loiter_every, runner.sheet.presence.since
    return None if here.is_fort or not every else since + ((here.turn - since) // every + 1) * every


def loiter(here: Here, runner: Hacker) -> None:
    """Someone or something may turn up when a runner hangs about on a city grid."""
    every, stayed = here.settings.loiter_every, here.turn - runner.sheet.presence.since
    if here.is_fort or not every or not stayed or stayed % every:
        return
    at = _nearby(here, runner)
    match here.roll("1d6", f"an encounter for {runner.name}").total:
        case 3 if strays := [each for each in here.settings.strays if each in here.catalogue]:
            stray = building.deploy(here, Copy(program=here.pick(strays, "the stray program")), at, intellect=0)
            stray.marks["stray"] = 1
        case 4:
            _befriend(here, runner, at)
        case 5:
            meet(here, runner, "rival")
        case 6:
            meet(here, runner, "netwatch")


def _nearby(here: Here, runner: Hacker) -> str:
    return grid.ground(here).near[runner.sheet.presence.at][0]


def meet(here: Here, runner: Hacker, role: Role) -> None:
    stranger = bring(here, here.settings.strangers.get(role) or Npc(name=role.title()), role, _nearby(here, runner))
    if role == "netwatch" and not runner.sheet.wanted and _sees(here, stranger, runner):
        run = runner.sheet.run
        if run.cleared and not run.billed_spaces:
            text = f"{stranger.name} checks {runner.name}'s line, and puts it on the meter."
            tell(here, Events.netwatch, text, runner, loud=False)
            billing.pay_for(here, runner, here.id)
        else:
            text = f"{stranger.name} looks {runner.name} over, and finds nothing amiss."
            tell(here, Events.netwatch, text, runner, loud=False)


def _befriend(here: Here, runner: Hacker, at: str) -> None:
    friend = bring(here, here.settings.strangers.get("friend") or Npc(name="A friend"), "friend", at)
    tips = sight.unknown_forts(here, runner)
    line = "There's a place here that isn't on the map." if tips else "Don't stand about. NetWatch comes by."
    tell(here, Events.chat, f"{friend.name}: {line}", runner)
    secrets.learn(here, runner, Secrets(addresses=tips[:1]))


def meet_patrol(here: Here, runner: Hacker) -> None:
    """NetWatch may be waiting where it patrols, and is on the look-out everywhere for those it wants."""
    risk = 2 * bool(conditions.get(here.system, "patrolled")) + runner.sheet.wanted
    if risk and not here.is_fort and here.roll("1d6", f"NetWatch comes upon {runner.name}", at_most=risk).success:
        meet(here, runner, "netwatch")
        here.stop(runner, "NetWatch has turned up")
