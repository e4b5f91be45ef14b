"""Loading programs, and using those that do something when told to."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from netd.core import lines, secrets
from netd.core.orders import ACTION, FREE, Option, Refused, Verbs, unavailable
from netd.core.prep import Secrets
from netd.rules import kit
from netd.rules.cybermaster import combat, deck, layers, rounds, skills, viruses
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import INSIDE, PROGRAM_KINDS, Action, Gear
from netd.rules.cybermaster.state import Here, Ice, Probe, Runner, Salvage, Topic
from netwire.v1.view_pb2 import Offer

verbs = Verbs()


def _need_deck(here: Here, runner: Runner) -> None:
    if runner.sheet.dead or not deck.has_deck(here.world, runner.sheet):
        raise Refused("Programs need a working deck.")
    if runner.jacked_in:
        rounds.need_wits(runner)


@verbs.verb("load", group=Offer.LOADOUT)
def load(here: Here, runner: Runner) -> Iterator[Option]:
    """Initialise a program, or one that was trashed. In the Net it takes a round; at home you pay on jacking in."""
    _need_deck(here, runner)
    sheet = runner.sheet
    owned = deck.entries(here.world, sheet.programs)
    waiting = [name for name in owned if name not in sheet.loaded]
    for name in [] if runner.jacked_in else [each for each in waiting if each in sheet.run.trashed]:
        waiting.remove(name)
        yield unavailable(name, f"Re-initialise {owned[name].name}", "that is done in the Net", name)
    fitting = {name: owned[name] for name in waiting if deck.fits(here.world, sheet, [*sheet.loaded, name])}
    for name in (each for each in waiting if each not in fitting):
        yield unavailable(name, f"Load {owned[name].name}", "the deck is full. Unload a program first", name)
    if waiting and not fitting:
        raise Refused("The deck is full. Unload a program first.")
    for name, program in fitting.items():
        facts, trashed = [rounds.price(here, runner, program.start)], name in sheet.run.trashed
        wanted = runner.jacked_in and not rounds.foes(runner) and _wanted(here, runner, name, program)
        label, act = f"{'Re-initialise' if trashed else 'Load'} {program.name}", partial(_load, here, runner, name)
        why = Offer.PREPARE if wanted else Offer.NONE
        yield Option(name, label, act, name, ACTION if runner.jacked_in else FREE, intent=why, facts=facts)


def _wanted(here: Here, runner: Runner, name: str, program: Gear) -> bool:
    """Whether it was trashed, or breaks ICE at hand that no running program does."""
    covered = {kind for each in deck.running(here.world, runner.sheet).values() for kind in each.breaks}
    needed = {
        ices.kind(here, ice) for ice in layers.in_reach(here, runner).values() if combat.intent(here, runner, ice)
    }
    return name in runner.sheet.run.trashed or any(kind in program.breaks for kind in needed - covered)


def _load(here: Here, runner: Runner, name: str) -> None:
    sheet, program = runner.sheet, here.catalogue[name]
    if runner.jacked_in:
        seconds = here.settings.round
        if name in sheet.run.trashed:
            seconds = seconds * here.settings.reload_rounds // (2 if deck.has(here.world, sheet, "fast-reload") else 1)
            sheet.run.trashed.remove(name)
        if not rounds.exert(here, runner, program.start, seconds):
            return
    sheet.loaded.append(name)
    here.tell(Events.program_loaded, f"{runner.name} initialises {program.name}.", runner, program=name)
    open_boxes(here, runner)


def open_boxes(here: Here, runner: Runner) -> None:
    """Replaces each running mystery with a program that the runner lacks."""
    sheet = runner.sheet
    for name, box in deck.running(here.world, sheet).items():
        if "mystery" in box.traits:
            sold = {each: gear for each, gear in here.catalogue.items() if gear.for_sale and gear.cost}
            stock = {each: gear for each, gear in sold.items() if gear.kind in PROGRAM_KINDS}
            new = [each for each, gear in stock.items() if each not in sheet.programs and "mystery" not in gear.traits]
            if new:
                prize = here.pick(new, f"what {box.name} holds")
                deck.lose(sheet, name)
                sheet.programs.append(prize)
                sheet.loaded.append(prize)
                deck.shed(here.world, sheet)
                here.tell(Events.program_loaded, f"{box.name} unfolds into {stock[prize].name}.", runner, program=prize)


@verbs.verb("unload", group=Offer.LOADOUT)
def unload(here: Here, runner: Runner) -> Iterator[Option]:
    """Stop a program, to make room. It takes no time."""
    _need_deck(here, runner)
    sheet, job = runner.sheet, runner.sheet.run.job

    def stop(name: str) -> None:
        sheet.loaded.remove(name)
        for each in deck.entries(here.world, [name, *deck.shed(here.world, sheet)]).values():
            here.tell(Events.program_unloaded, f"{runner.name} stops {each.name}.", runner)

    for name, program in deck.running(here.world, sheet).items():
        if not (job and job.program == name):
            yield Option(name, f"Unload {program.name}", partial(stop, name), name, FREE)


class Use(NamedTuple):
    """One thing that a program can be used on."""

    words: str
    label: str
    act: Callable[[], object]
    thing: str = ""
    cost: int = 0  # beyond the program's own


_USES = kit.effects.Effects[Callable[[Here, Runner, Gear], Iterator[Use]]]()


@verbs.verb("use")
def use(here: Here, runner: Runner) -> Iterator[Option]:
    """Use a running program, or a device, that does something when told to. It takes a round."""
    rounds.need_wits(runner)
    if any(fight.ambushed for fight in runner.sheet.run.fights):
        raise Refused("You were ambushed, and cannot reach your programs. Fight or flee.")
    for name, gear in deck.working(here.world, runner.sheet).items():
        if gear.does and deck.charged(runner.sheet, name, gear):
            for each in _USES[gear.does](here, runner, gear):
                facts = [rounds.price(here, runner, gear.use + each.cost)]
                facts += ["ends the run"] * ("ends-run" in gear.traits)
                act, label = partial(_use, here, runner, name, each), f"{gear.name}: {each.label}"
                words, ask = f"{name} {each.words}".strip(), deck.ask_first(gear)
                yield Option(words, label, act, each.thing or name, facts=facts, confirm=ask)


def _use(here: Here, runner: Runner, name: str, chosen: Use) -> None:
    gear = here.catalogue[name]
    if not rounds.exert(here, runner, gear.use + chosen.cost):
        return
    deck.use_charge(runner.sheet, name)
    here.tell(Events.program_used, f"{runner.name} runs {gear.name}.", runner, program=name)
    chosen.act()
    if "used-up" in gear.traits:
        deck.lose(runner.sheet, name)
        here.tell(Events.used_up, f"{gear.name} is burnt out.", runner)
    if "ends-run" in gear.traits:
        lines.cut(here, runner, f"is dropped from the Net by {gear.name}")


def _on_forts(word: Action, label: str) -> Callable[[Callable[[Here, Runner, str], str]], object]:
    """For what is aimed at a data fort from the node's inside. The function says what came of it."""

    def uses(act: Callable[[Here, Runner, str], str], here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
        def run(place: str) -> None:
            here.tell(Events.report, act(here, runner, place), runner)

        if here.is_fort and runner.sheet.run.place == INSIDE:
            for place, vault in layers.known_forts(here, runner).items():
                yield Use(place, f"{label} {vault.name}", partial(run, place), place)

    return lambda act: _USES.effect(word)(partial(uses, act))


@_on_forts("view-fort", "look into")
def _view_fort(here: Here, runner: Runner, place: str) -> str:
    layers.note(here, runner.id, contents=[place])
    return f"{viruses.inventory(here, place)}."


@_on_forts("echo", "rez all the ICE of")
def _echo(here: Here, runner: Runner, place: str) -> str:
    found = layers.barriers(here, INSIDE, place) + [ice for ice in layers.standing(here) if ice.at == place]
    ices.expose(here, runner.id, found)
    return f"{layers.place_name(here, place)} answers with {_listed(here, found)}."


def _listed(here: Here, found: list[Ice]) -> str:
    return "; ".join(ices.describe(here, None, ice) for ice in found) or "no ICE"


@_on_forts("invert", "reverse the ICE before")
def _invert(here: Here, runner: Runner, place: str) -> str:
    everything = here.system.ice
    slots = [index for index, ice in enumerate(everything) if (ice.at, ice.way) == (INSIDE, place)]
    for index, ice in zip(slots, [everything[each] for each in reversed(slots)], strict=True):
        ices.release(here, ice, runner)
        everything[index] = ice
    return f"The ICE before {layers.place_name(here, place)} turns back to front."


@_on_forts("scatter", "destroy the upgrades of")
def _scatter(here: Here, _: Runner, place: str) -> str:
    vault = here.system.data_forts[place]
    names = ", ".join(each.name for each in deck.entries(here.world, vault.upgrades).values())
    vault.upgrades = []
    return f"{vault.name} loses {names or 'no upgrade'}."


@_USES.effect("disintegrate")
def _disintegrate(here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
    for handle, ice in layers.in_reach(here, runner).items():
        label = f"destroy {combat.target_name(here, runner, ice)}"
        yield Use(handle, label, partial(ices.destroy, here, ice, runner), layers.thing_id(handle, ice))


@_USES.effect("immolate")
def _immolate(here: Here, runner: Runner, gear: Gear) -> Iterator[Use]:
    """The price tells the power, so the ICE must be known."""
    in_reach = layers.in_reach(here, runner)
    for each in _disintegrate(here, runner, gear):
        if ices.known(here, runner, ice := in_reach[each.words]):
            yield each._replace(cost=here.settings.install_cost * (1 + ices.power(here, ice)))


@_USES.effect("sharpen")
def _sharpen(here: Here, runner: Runner, gear: Gear) -> Iterator[Use]:
    for name, breaker in deck.running(here.world, runner.sheet).items():
        if breaker.kind == "breaker":
            act = partial(runner.sheet.run.sharpened.update, {name: gear.amount})
            yield Use(name, f"give {breaker.name} +{gear.amount} power for this run", act, name)


@_USES.effect("refresh")
def _refresh(here: Here, runner: Runner, gear: Gear) -> Iterator[Use]:
    def sift() -> None:
        if skills.succeeds(here, runner, "sift the newsgroups", {"Computer Tech": runner.sheet.computer_tech}):
            runner.sheet.run.extra_points += gear.amount
            here.tell(Events.report, f"{runner.name} gains {gear.amount} RUN points.", runner)
        else:
            here.outcome(f"{runner.name} finds nothing of use in the newsgroups.")

    yield Use("", f"try for {gear.amount} RUN points", sift)


@_USES.effect("wreck")
def _wreck(here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
    if layers.broken_in(here, runner) and here.system.integrity:
        yield Use("", f"trash {here.name}, data and all", partial(viruses.ruin_node, here))


@_USES.effect("rearrange")
def _rearrange(here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
    place = runner.sheet.run.place

    def swap(other: str) -> None:
        for ice in here.system.ice:
            if ice.at == INSIDE and ice.way in (place, other):
                ices.release(here, ice, runner)
                ice.way = other if ice.way == place else place
        names = (layers.place_name(here, each) for each in (place, other))
        here.tell(Events.report, f"{' and '.join(names)} trade the ICE before them.", runner)

    for other, vault in layers.known_forts(here, runner).items():
        if other != place and layers.broken_in(here, runner):
            yield Use(other, f"swap this data fort's outer ICE with that of {vault.name}", partial(swap, other), other)


# Programs that look over a whole area ask each of its nodes, and the nodes answer.


def _area_nodes(here: Here) -> list[str]:
    area = here.world.city(here.id)
    return [name for name in here.world.forts.ids_in(area) if name not in here.graph.offline]


def _probe(here: Here, runner: Runner, topic: Topic) -> None:
    for node in _area_nodes(here):
        if here.knows_of(runner, node) and not here.closed(node, runner):
            here.send(Probe(runner=runner.id, topic=topic), node, urgent=True)


def _ask_area(topic: Topic, label: str, here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
    if not here.is_fort:
        yield Use("", label, partial(_probe, here, runner, topic))


_USES["survey-nodes"] = partial(_ask_area, "nodes", "examine the nodes of this area")
_USES["salvage"] = partial(_ask_area, "trash", "go through this area's trash")


@_USES.effect("spy")
def _spy(here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
    if not here.is_fort:
        yield Use("ice", "expose all the ICE of this area", partial(_probe, here, runner, "ice"))
        every_node = Secrets(addresses=_area_nodes(here))
        yield Use("nodes", "expose every node of this area", partial(secrets.learn, here, runner, every_node))


@_USES.effect("survey-forts")
def _survey_forts(here: Here, runner: Runner, _: Gear) -> Iterator[Use]:
    if layers.broken_in(here, runner):
        yield Use("", "find every data fort of this area", partial(_probe, here, runner, "forts"))


def answer_probe(here: Here, probe: Probe) -> None:
    node, forts = here.system, here.system.data_forts
    match probe.topic:
        case "ice":
            ices.expose(here, probe.runner, layers.standing(here))
            text = _listed(here, layers.standing(here))
        case "nodes":
            text = f"difficulty {node.difficulty} ({here.settings.difficulties[min(10, node.difficulty)]}), "
            text += f"data forts {len(forts)}, files {len(node.files)}, ICE {len(node.ice)}"
        case "forts":
            layers.note(here, probe.runner, forts=list(forts))
            text = ", ".join(vault.name for vault in forts.values()) or "no data fort"
        case "trash":
            # What the GM put in the trash has no date, and is always recent.
            oldest = here.turn - here.settings.trash_kept
            files = [each.file for each in node.trash if not each.turn or each.turn >= oldest]
            text = ", ".join(file.name for file in files) or "nothing in the trash"
            if files:
                here.send_to_runner(Salvage(files=files), probe.runner)
    here.tell(Events.report, f"{here.name}: {text}.", [probe.runner])
