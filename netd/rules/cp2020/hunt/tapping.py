"""Touching a packet: copying it, catching it, swapping it for a forgery, and corrupting it.

A packet may be gone by the next turn, so each of these is done on the instant, and uses that turn's action.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from netd.core import jobs, packets
from netd.core.orders import FREE, Option, Refused
from netd.core.prep import File
from netd.core.state import Packet
from netd.rules import kit
from netd.rules.cp2020.actions import detection, files
from netd.rules.cp2020.casting import Target, TargetKind, Use, effect, launching
from netd.rules.cp2020.hunt import guards, roaming, suspicion, traffic
from netd.rules.cp2020.mechanics import Side, checks, deck
from netd.rules.cp2020.model import Copy, Events, Hacker, Here, conditions, hooks, present, programs, tell, when
from netd.rules.cp2020.model.hunt_shapes import Forgery
from netwire.v1.view_pb2 import Offer


def _defence(use: Use) -> Side:
    courier = guards.courier(use.here, use.target.thing)
    return detection.side_of(use.here, courier) if courier else Side("the packet", 0)


target_kinds = {"packet": TargetKind(lambda here, person: (), "anti-ic", _defence)}


@hooks.before_orders
def _spend(here: Here, runner: Hacker) -> int:
    spent, runner.sheet.hunt.spent = runner.sheet.hunt.spent, 0
    return spent


def require_action(here: Here, runner: Hacker) -> None:
    conditions.require(runner, "menu")
    if runner.sheet.hunt.spent >= deck.actions(here, runner):
        raise Refused("You have used this turn's action.")


def _reachable(here: Here, runner: Hacker) -> list[tuple[str, Packet]]:
    require_action(here, runner)
    seen = [each for each in traffic.named(here, runner) if guards.sender(each[1]) != runner.id]
    near = [(word, each) for word, each in seen if traffic.within_reach(here, runner, each)]
    if not near:
        raise Refused("No packet is within reach. Stand on its route, or 'watch' for it.")
    return near


def _option(here: Here, runner: Hacker, words: str, label: str, packet: Packet, act: Callable[[], object]) -> Option:
    def touch() -> None:
        runner.sheet.hunt.spent += 1
        runner.sheet.hunt.stirred = here.turn
        act()
        if not here.beat.passes and present(here, runner):
            hooks.acted_between_turns.fire(here, runner)

    tag = packets.tag(here, packet)
    goal = packet.flow if traffic.recognised(runner, packet) else tag
    return Option(words, f"{label}: {traffic.name_of(runner, packet)}", touch, tag, FREE, goal=goal)


def _minding_room(here: Here, runner: Hacker, option: Option) -> Option:
    """For an option that copies a packet. How large its file is, the runner cannot know."""
    if (free := deck.free(here, runner)) > 0:
        return replace(option, facts=[f"{free} MU free"])
    warning = "Your deck is full, so you cannot keep what is in the packet."
    return replace(option, warning=warning, confirm=f"{warning} Go on all the same?")


def _tools(here: Here, runner: Hacker, packet: Packet, *, taps: bool) -> Iterator[Use]:
    """The runner's Tap programs, or else their anti-IC, each aimed at the packet."""
    target = Target("packet", name=traffic.name_of(runner, packet), at=runner.sheet.presence.at, thing=packet)
    found = launching.worthwhile(here, deck.runnable(here, runner), runner, [target])
    return (use for use in found if taps == programs.does(use.program.on_hit, "intercept"))


def _best_tap(here: Here, runner: Hacker, packet: Packet) -> Use:
    if not (use := max(_tools(here, runner, packet, taps=True), key=lambda each: each.strength, default=None)):
        raise Refused("An active tap needs the Tap program in your deck.")
    return use


def _keep(here: Here, runner: Hacker, file: File, how: str) -> File:
    """Gives them the file beside any they hold, since the packet's lock is on it, or in place of its double."""
    others = (each for each in runner.sheet.files if (each.text, each.lock) != (file.text, file.lock))
    under = kit.files.free_id(file, others)
    if file.size <= deck.free(here, runner):
        return files.keep(here, runner, file, f"{runner.name} {how}: {file.name}{', locked' * bool(file.lock)}.", under)
    tell(here, Events.no_room, f"{runner.name} {how}, and has no room for its {file.size} MU.", runner)
    return replace(file, id=under, at="")


@hooks.verb("tap", when=when.among_packets)
def tap(here: Here, runner: Hacker) -> Iterator[Option]:
    """Copy a packet as it passes your square. It goes on its way, and hardly anyone could tell."""

    def copy(packet: Packet) -> None:
        packet.marks[f"tapped by {runner.id}"] = packet.marks[suspicion.TAPPED] = 1
        kit.taps.touch(here, runner, packet, "tapped")
        file = _keep(here, runner, packets.contents(packet), f"taps {traffic.name_of(runner, packet)}")
        if file.trap in here.catalogue and here.catalogue[file.trap].on_trip:  # any other waits for it to be opened
            files.spring(here, runner, file, "copy")

    for word, packet in _reachable(here, runner):
        if f"tapped by {runner.id}" not in packet.marks:
            option = _option(here, runner, word, "Tap", packet, partial(copy, packet))
            wanted = traffic.recognised(runner, packet) or f"met by {runner.id}" in packet.marks
            option.intent = Offer.TAKE if wanted else Offer.NONE
            yield _minding_room(here, runner, option)


def _intercept(use: Use, forgery: Forgery | None = None) -> None:
    here, packet = use.here, use.target.thing
    use.words = forgery.id if forgery else ""
    if guards.fend_off(here, use.runner, packet):
        return
    if not guards.courier(here, packet):
        use.hit = not here.settings.tap_roll or checks.of(here).utility(here, use.side)
    _meddle(use)


def _meddle(use: Use) -> None:
    here, runner, packet = use.here, use.runner, use.target.thing
    launching.launch(use)
    if not use.hit and present(here, runner):
        tell(here, Events.packet_slipped, f"{use.target.name[:1].upper()}{use.target.name[1:]} slips past.", runner)
    _guards_react(here, runner, packet, clean=bool(use.hit and use.words))
    if all(each is not packet for each in here.site.packets):
        guards.release(here, packet)


@effect("intercept", "packet")
def intercept(use: Use, _: str) -> None:
    """Takes a packet off the line, or puts in it the forgery that `words` names."""
    here, runner, packet, hunt = use.here, use.runner, use.target.thing, use.runner.sheet.hunt
    original = packets.contents(packet)
    if forgery := next((each for each in hunt.forgeries if each.id == use.words), None):
        hunt.forgeries.remove(forgery)
        if packet.file:
            suspicion.tamper(packet, forgery.difficulty if forgery.name == packet.file.name else 0, runner)
            packet.file.text = forgery.text
        text = f"{runner.name} slips the forged {forgery.name} into {use.target.name}."
        tell(here, Events.packet_forged, text, runner)
        kit.taps.touch(here, runner, packet, "forged")
    else:
        kit.taps.touch(here, runner, packet, "caught")
    trap, original.trap = packet.trap, "" if packet.trap else original.trap
    _keep(here, runner, original, f"{'takes out what was in' if forgery else 'catches'} {use.target.name}")
    if trap:  # a key opens the file, and does not hold back what guards the packet
        files.spring(here, runner, File(name=use.target.name, trap=trap), "copy")


@hooks.verb("catch", when=when.among_packets)
def catch(here: Here, runner: Hacker) -> Iterator[Option]:
    """Take a packet off the line with Tap. Its sender will miss it, and send another."""
    for word, packet in _reachable(here, runner):
        option = _option(here, runner, word, "Catch", packet, partial(_intercept, _best_tap(here, runner, packet)))
        yield jobs.mark(here, runner, "catch", option.goal, _minding_room(here, runner, option))


@hooks.verb("swap", when=when.among_packets)
def swap(here: Here, runner: Hacker) -> Iterator[Option]:
    """Put a forgery into a packet with Tap. Both ends get a roll to notice."""
    near = _reachable(here, runner)
    if not runner.sheet.hunt.forgeries:
        raise Refused("You have no forgery. Make one between runs, with 'forge'.")
    for word, packet in near:
        for forgery in runner.sheet.hunt.forgeries:
            act = partial(_intercept, _best_tap(here, runner, packet), forgery)
            label = f"Swap in your {forgery.name}"
            option = _option(here, runner, f"{word} for {forgery.id}", label, packet, act)
            yield jobs.mark(here, runner, "forge", option.goal, _minding_room(here, runner, option))


@effect("damage", "packet", value="dice")
@effect("derezz", "packet")
def destroy(use: Use, _: str) -> None:
    if any(each is use.target.thing for each in use.here.site.packets):
        kit.taps.touch(use.here, use.user, use.target.thing, "destroyed")
        use.tell(Events.derezzed, f"{use.name} blows {use.target.name} apart.")


@hooks.verb("corrupt", when=when.among_packets)
def corrupt(here: Here, runner: Hacker) -> Iterator[Option]:
    """Garble a packet with INT and Interface, or destroy it with an anti-IC program: corrupt PACKET with killer-iv."""

    def difficulty(packet: Packet) -> int:
        courier = guards.courier(here, packet)
        return here.settings.corrupt_difficulty + (programs.strength(here.catalogue, courier) if courier else 0)

    def blast(use: Use) -> None:
        if not guards.fend_off(here, runner, use.target.thing):
            _meddle(use)

    def garble(packet: Packet) -> None:
        name = traffic.name_of(runner, packet)
        if guards.fend_off(here, runner, packet):
            return
        if checks.of(here).task(here, runner, f"corrupt {name}", difficulty(packet), "int", "interface"):
            if packet.file:
                packet.file.text = kit.meddling.garbled(packet.file.text)
                suspicion.tamper(packet, suspicion.GARBLED, runner)
            tell(here, Events.packet_garbled, f"{runner.name} garbles {name}.", runner)
            kit.taps.touch(here, runner, packet, "garbled")
        else:
            here.outcome(f"{runner.name} fails to garble {name}.")
        _guards_react(here, runner, packet, clean=False)

    for word, packet in _reachable(here, runner):
        option = _option(here, runner, word, "Garble", packet, partial(garble, packet))
        if not guards.courier(here, packet):
            option.odds = checks.of(here).task_odds(runner, difficulty(packet), "int", "interface")
        yield option
        for use in _tools(here, runner, packet, taps=False):
            label = f"Destroy with {use.name}"
            option = _option(here, runner, f"{word} with {use.copy.id}", label, packet, partial(blast, use))
            yield replace(option, confirm="Destroy the packet? Nobody will get what is in it.")


def _guards_react(here: Here, runner: Hacker, packet: Packet, *, clean: bool) -> None:
    """Escorts, and a courier that carries programs, turn on whoever they see meddling. Only a `clean` swap can hide."""
    fighters = [each for each in guards.programs_of(here, packet) if guards.fights(here, each)]
    if not (fighters and present(here, runner)):
        return

    def sees(guard: Copy) -> bool:
        traits = programs.traits(here.catalogue, guard)
        return detection.detects(here, detection.side_of(here, guard), runner, traits, by_program=True)

    if clean and not any(map(sees, fighters)):
        return
    if clean:
        suspicion.tamper(packet, 0, runner)
    if not guards.sender(packet):
        kit.taps.seen_by_escort(here, runner, packet)
    for roamer in guards.break_away(here, packet, runner.id, packet.marks.get(suspicion.SENDERS_INT, 0)):
        roaming.set_upon(here, roamer, runner, "leaves its packet and turns on")
