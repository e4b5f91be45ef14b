"""Roaming programs: how one goes from node to node, lies in wait, finds its quarry, and gets home.

A program knows nothing that it has not been sent. One that has lost its quarry waits, and sends a sniff that follows
the runner's sheet. The scent comes back when they are on the Net, and it walks to where they were.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import chain
from typing import Any

from netd.core import hunters
from netd.core.events import Kind
from netd.core.state import Parcel
from netd.rules.cp2020.actions import detection
from netd.rules.cp2020.casting import launching
from netd.rules.cp2020.mechanics import Side, building, checks, deck, grid, sight, tracing
from netd.rules.cp2020.model import Copy, Events, Ice, Program, conditions, hooks, programs
from netd.rules.cp2020.model.hunt_shapes import Absence, Job, RoamingProgram, Word
from netd.rules.cp2020.model.state import FOR_EVER, Hacker, Here, has_option
from netwire.v1.view_pb2 import Thing

_FINDS_WITHIN_SPACES = 5
_RECALLS_KEPT = 20

meeting: hooks.Table[Job, Callable[[Here, RoamingProgram, Hacker], None]] = hooks.Table()  # on reaching the quarry
homecoming: hooks.Hook[[Here, RoamingProgram, Hacker | None], None] = (
    hooks.Hook()
)  # with its master, unless it is a fort's


def program_of(here: Here, roamer: RoamingProgram) -> Program:
    return programs.spec(here.catalogue, roamer.copy)


def job_of(program: Program) -> Job:
    fierce = program.on_spot or programs.ATTACKS & {*program.functions}
    if fierce and not programs.does(program.on_spot, "shadow"):
        return "chase"
    return "tail" if "memory" in program.options else "find"


def tireless(here: Here, copy: Copy) -> bool:
    """Whether it goes looking for a quarry whom it cannot see."""
    return has_option(here, copy, "endurance")


def may_leave(here: Here, copy: Copy) -> bool:
    """Whether it can go to another system."""
    program = programs.spec(here.catalogue, copy)
    return "movement" in program.options and "limited-range" not in (*program.bugs, *program.hidden_bugs)


def cuts_lines(here: Here, copy: Copy) -> bool:
    return programs.does(programs.spec(here.catalogue, copy).on_trace, "cut-line")


def new_roamer(here: Here, copy: Copy, intellect: int, trail: Sequence[str], quarry: str) -> RoamingProgram:
    return RoamingProgram(
        id=here.new_id("errand"),
        job=job_of(programs.spec(here.catalogue, copy)),
        copy=tracing.plain(copy),
        intellect=intellect,
        home=here.id,
        quarry=quarry,
        trail=list(trail),
    )


def note(here: Here, roamer: RoamingProgram, kind: Kind, what: str) -> None:
    """Tells the GM alone."""
    name = program_of(here, roamer).name
    here.tell(kind, f"{name} {what}.", errand=roamer.id, program=roamer.copy.program, quarry=roamer.quarry)


# On and off the grid.


def roamer_of(here: Here, ice: Ice) -> RoamingProgram | None:
    return next((each for each in here.system.hunt.visitors if each.ice == ice.id), None)


def icon_of(here: Here, roamer: RoamingProgram) -> Ice | None:
    return next((each for each in here.system.ice if each.id == roamer.ice), None)


def lift(here: Here, ice: Ice, quarry: str = "") -> RoamingProgram:
    """Takes a program off the grid. If it is one of this system's own, its post is kept for it."""
    haunt = here.system.hunt
    here.system.ice = [each for each in here.system.ice if each is not ice]
    if roamer := roamer_of(here, ice):
        haunt.visitors.remove(roamer)
        roamer.copy, roamer.ice = replace(tracing.plain(ice), id=roamer.copy.id), ""
        return roamer
    wits = programs.wits(here.catalogue, ice)
    roamer = new_roamer(here, ice, checks.of(here).system_int(here) if wits is None else wits, [here.id], quarry)
    if not ice.marks.get("stray"):
        fresh = replace(deepcopy(ice), at=ice.post, quarry="", lead="", sees=[], traced=[], conditions=[], damage=0)
        haunt.absent.append(Absence(id=roamer.id, ice=fresh, until=here.turn + here.settings.repair_after))
    return roamer


def land(here: Here, roamer: RoamingProgram, at: str, owner: str = "") -> Ice:
    copy = roamer.copy
    ice = building.deploy(here, copy, at, owner, roamer.intellect)
    if any(each.ice.id == ice.id for each in here.system.hunt.absent):
        ice.id += f"-{here.turn}"
    ice.marks.pop("stray", None)
    roamer.ice, roamer.goal, roamer.until = ice.id, "", here.turn + here.settings.ambush_lasts
    here.system.hunt.visitors.append(roamer)
    return ice


def overlook_bystanders(here: Here, roamer: RoamingProgram, ice: Ice) -> None:
    if "indiscriminate" not in program_of(here, roamer).traits:
        ice.fooled |= {each.id: FOR_EVER for each in here.runners if each.id != roamer.quarry}


def set_upon(here: Here, roamer: RoamingProgram, runner: Hacker, how: str = "") -> None:
    """Puts a chaser on the grid beside its quarry, or with its master. `how` goes between their names."""
    at, ground = runner.sheet.presence.at, grid.ground(here)
    masters = (each.sheet.presence.at for each in here.runners if each.id == roamer.master and not roamer.hops)
    ice = land(here, roamer, next(chain(masters, (each for each in ground.near[at] if each not in ground.solid)), at))
    ice.quarry, ice.lead, ice.sees = runner.id, at, [runner.id] * roamer.hot
    overlook_bystanders(here, roamer, ice)
    kind = Events.pursued if roamer.hot or (not how and roamer.den != here.id) else Events.ambush
    how = how or ("follows" if roamer.hot else "has been waiting for" if kind is Events.ambush else "has found")
    roamer.hot = False
    truth = f"{program_of(here, roamer).name} {how} {runner.name}, in {here.name}."
    if sight.hidden_ice(here, runner, ice):
        here.tell(kind, truth, about=runner)
        return
    here.tell(kind, f"{sight.name_of(here, runner, ice)} {how} {runner.name}.", runner, gm=truth)
    if kind is Events.ambush:
        here.stop(runner, "of the ambush")


meeting("chase")(set_upon)


# Between nodes.


def post(here: Here, roamer: RoamingProgram, to: str) -> None:
    here.send(roamer, to, name=program_of(here, roamer).name, urgent=True)


def extend_trail(roamer: RoamingProgram, *systems: str) -> None:
    roamer.trail = hunters.extended(roamer.trail, *systems)


def proceed(here: Here, roamer: RoamingProgram) -> None:
    """What a program that is in this node, and not on its grid, does next."""
    quarry = next((each for each in here.runners if each.id == roamer.quarry), None)
    if quarry and roamer.job != "siege":
        _meet(here, roamer, quarry)
        return
    roamer.hot = False
    _slash_in_passing(here, roamer)
    if roamer.goal in ("", here.id):
        roamer.goal = ""
        give_up(here, roamer)
    elif to := hunters.next_hop(here, roamer.goal):
        post(here, roamer, to)
    elif tireless(here, roamer.copy) and roamer.job != "siege":
        lurk(here, roamer, later=True)
    else:
        go_home(here, roamer)


def _meet(here: Here, roamer: RoamingProgram, quarry: Hacker) -> None:
    if roamer.id in quarry.sheet.hunt.called_off:
        go_home(here, roamer)
    else:
        roamer.quarry = quarry.id
        meeting[roamer.job](here, roamer, quarry)


def _slash_in_passing(here: Here, roamer: RoamingProgram) -> None:
    if "indiscriminate" in program_of(here, roamer).traits and here.runners and roamer.goal:
        victim = here.runners[0]
        ice = land(here, deepcopy(roamer), victim.sheet.presence.at)
        side = Side(program_of(here, roamer).name, programs.strength(here.catalogue, ice))
        attack = max(launching.attacks(here, [(ice, None)], None, victim), key=launching.merit, default=None)
        if attack and detection.detects(here, side, victim, programs.traits(here.catalogue, ice), by_program=True):
            launching.launch(attack)
        lift(here, ice)


def give_up(here: Here, roamer: RoamingProgram) -> None:
    """It has lost the quarry: it goes back to its den, or waits for their scent, or goes home."""
    if roamer.den not in ("", here.id) and (to := hunters.next_hop(here, roamer.den)):
        roamer.goal = roamer.den
        post(here, roamer, to)
    elif roamer.den == here.id or tireless(here, roamer.copy):
        lurk(here, roamer)
    else:
        go_home(here, roamer)


def lurk(here: Here, roamer: RoamingProgram, *, later: bool = False) -> None:
    """Waits here, unseen. A tireless one asks after its quarry: now, or `later`, when they next move."""
    haunt, seeks = here.system.hunt, tireless(here, roamer.copy)
    others = ((each.quarry, each.copy.program) for each in (*haunt.lurking, *haunt.visitors))
    if cuts_lines(here, roamer.copy) and (roamer.quarry, roamer.copy.program) in others:  # one ban is enough
        go_home(here, roamer)
        return
    roamer.goal, roamer.until = "", None if seeks else here.turn + here.settings.ambush_lasts
    haunt.lurking.append(roamer)
    if roamer.den == here.id:
        quarry = here.world.runner_name(roamer.quarry) or "whoever comes"
        note(here, roamer, Events.lying_in_wait, f"lies in wait for {quarry} at {here.name}")
    if seeks and roamer.quarry:
        here.send_to_runner(Word(says="sniff", errand=roamer.id, node=here.id, later=later), roamer.quarry)


def go_home(here: Here, roamer: RoamingProgram, *, destroyed: bool = False) -> None:
    roamer.ended = "destroyed" if destroyed else "back"
    if roamer.hunter:
        hunters.end(here, roamer.id, "beaten" if destroyed else "called-off")
    elif roamer.master and (destroyed or roamer.job != "tail" or tireless(here, roamer.copy)):
        here.send_to_runner(roamer, roamer.master)
    elif not destroyed:
        here.send(roamer, roamer.home, urgent=True)


def _come_home(here: Here, roamer: RoamingProgram, addressee: str) -> None:
    master = here.site.runners.get(roamer.master)
    if roamer.master and not addressee and not (master and master.jacked_in):
        note(here, roamer, Events.program_lost, f"finds its master gone from {here.name}, and de-rezzes")
        go_home(here, roamer, destroyed=True)
        return
    for absence in [each for each in here.system.hunt.absent if each.id == roamer.id]:
        _take_post(here, absence)
        note(here, roamer, Events.program_returned, f"is back at its post in {here.name}")
    homecoming.fire(here, roamer, master)


def _take_post(here: Here, absence: Absence) -> None:
    here.system.hunt.absent.remove(absence)
    here.system.ice.append(absence.ice)


def call_off(here: Here, wanted: Callable[[RoamingProgram], bool]) -> None:
    """Sends home the programs that wait or prowl here."""
    haunt = here.system.hunt
    for roamer in [each for each in haunt.lurking if wanted(each)]:
        haunt.lurking.remove(roamer)
        go_home(here, roamer)
    for roamer in [each for each in haunt.visitors if wanted(each)]:
        if ice := icon_of(here, roamer):
            go_home(here, lift(here, ice))


@hooks.parcel
def _open(here: Here, parcel: Parcel[Any]) -> None:
    body = parcel.body
    if isinstance(body, Word):
        _hear(here, body, here.site.runners.get(parcel.runner))
    elif isinstance(body, RoamingProgram) and body.ended:
        _come_home(here, body, parcel.runner)
    elif isinstance(body, RoamingProgram):
        extend_trail(body, here.id)
        note(here, body, Events.program_hop, f"reaches {here.name}")
        if body.job == "siege" and body.goal == here.id and here.online:
            land(here, body, here.system.entrance, body.master or body.home)
        else:
            proceed(here, body)


def _hear(here: Here, word: Word, runner: Hacker | None) -> None:
    if word.says == "scent":
        _pick_up(here, word)
    elif word.says == "recall":
        call_off(here, lambda roamer: roamer.id == word.errand)
        if runner:
            _shake_off(here, runner, word.errand)
    elif runner and (runner.sheet.dead or word.errand in runner.sheet.hunt.called_off):
        here.send(Word(says="recall", errand=word.errand), word.node, urgent=True)
    elif runner and runner.jacked_in and not word.later:
        _give_scent(here, word)
    elif runner:
        runner.sheet.hunt.sniffs.append(word)


def _shake_off(here: Here, runner: Hacker, roamer_id: str) -> None:
    hunt = runner.sheet.hunt
    hunt.called_off = [*hunt.called_off, roamer_id][-_RECALLS_KEPT:]
    hunt.tails = [each for each in hunt.tails if each.id != roamer_id]
    for sniff in [each for each in hunt.sniffs if each.errand == roamer_id]:
        hunt.sniffs.remove(sniff)
        here.send(Word(says="recall", errand=roamer_id), sniff.node, urgent=True)


def _give_scent(here: Here, sniff: Word) -> None:
    here.send(Word(says="scent", errand=sniff.errand, node=here.id), sniff.node, urgent=True)


def _pick_up(here: Here, scent: Word) -> None:
    for roamer in [each for each in here.system.hunt.lurking if each.id == scent.errand]:
        here.system.hunt.lurking.remove(roamer)
        if roamer.job == "find" and here.graph.atlas.spaces(roamer.home, scent.node) >= _FINDS_WITHIN_SPACES:
            lurk(here, roamer, later=True)
        else:
            roamer.goal = scent.node
            proceed(here, roamer)


@hooks.arrived
def _spring(here: Here, runner: Hacker, source: str) -> None:
    haunt, hunt = here.system.hunt, runner.sheet.hunt
    for roamer in haunt.visitors:
        if ice := icon_of(here, roamer):
            overlook_bystanders(here, roamer, ice)
    sniffs, hunt.sniffs = hunt.sniffs, []
    for sniff in sniffs:
        if sniff.node != here.id:
            _give_scent(here, sniff)
    for roamer in [each for each in haunt.lurking if each.quarry in (runner.id, "") and each.master != runner.id]:
        haunt.lurking.remove(roamer)
        _meet(here, roamer, runner)


# Time.


def free_to_go(ice: Ice) -> bool:
    return deck.working(ice) and not (ice.steered or conditions.barring(ice, "move"))


def _stranded(here: Here, roamer: RoamingProgram, ice: Ice) -> bool:
    follows = roamer.job != "siege" and not roamer.hunter
    return follows and free_to_go(ice) and all(each.id != roamer.quarry for each in here.runners)


@hooks.turn_ends
def _tidy(here: Here) -> None:
    haunt = here.system.hunt
    for roamer in list(haunt.visitors):
        ice = icon_of(here, roamer)
        if not ice or (ice.derezzed and "re-rezz" not in ice.marks):
            haunt.visitors.remove(roamer)
            here.system.ice = [each for each in here.system.ice if each is not ice]
            go_home(here, roamer, destroyed=True)
        elif _stranded(here, roamer, ice):
            leave = give_up if may_leave(here, ice) else go_home
            leave(here, lift(here, ice))
    call_off(here, lambda roamer: roamer.until is not None and roamer.until <= here.turn)
    for absence in [each for each in haunt.absent if each.until <= here.turn]:
        _take_post(here, absence)


@hooks.next_turn
def _next_turn(here: Here) -> Iterator[int | None]:
    haunt = here.system.hunt
    yield from (each.until for each in (*haunt.lurking, *haunt.visitors))
    yield from (each.until for each in haunt.absent)
    for roamer in haunt.visitors:
        ice = icon_of(here, roamer)
        if not ice or ice.derezzed or roamer.job == "siege" or _stranded(here, roamer, ice):
            yield here.turn + 1


@hooks.things
def _things(here: Here, viewer: Hacker | None) -> Iterator[Thing]:
    for roamer in () if viewer else here.system.hunt.lurking:
        sender = here.world.runner_name(roamer.master) if roamer.master else here.name_of(roamer.home)
        tags = [f"waits for {here.world.runner_name(roamer.quarry) or 'anyone'}", f"from {sender}"]
        name = program_of(here, roamer).name
        yield Thing(id=roamer.id, name=name, kind=Thing.ICE, at=here.system.entrance, tags=tags, hidden=True)
