"""Viruses: planted in a node, they work on it each day until its owner finds them."""

from collections.abc import Callable, Iterator
from functools import partial

from netd.core.orders import Option, Verbs
from netd.core.times import DAY
from netd.rules import kit
from netd.rules.cybermaster import deck, layers, rounds, skills
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import OUTSIDE, Gear
from netd.rules.cybermaster.state import Here, Infection, Payment, Runner

verbs = Verbs()

_BLIGHTS = kit.effects.Effects[Callable[[Here, Infection, int], str]]()  # each says what a day of it has done


@verbs.verb("plant")
def plant(here: Here, runner: Runner) -> Iterator[Option]:
    """Leave a running virus in the data fort that you have broken into. It works on until the owner finds it."""
    rounds.need_peace(runner)
    place = runner.sheet.run.place
    planted = [each.virus for each in here.system.infections if each.by == runner.id]
    for name, virus in deck.running(here.world, runner.sheet).items():
        if virus.kind != "virus" or name in planted or not here.is_fort:
            continue
        act, facts = partial(_plant, here, runner, name), [rounds.price(here, runner, virus.use)]
        if "erodes" in virus.traits:
            for handle, ice in layers.in_reach(here, runner).items():
                label = f"Plant {virus.name} in {ices.look(here, runner, ice)}"
                yield Option(f"{name} {handle}", label, partial(act, ice.id), layers.thing_id(handle, ice), facts=facts)
        elif layers.broken_in(here, runner) or ("maps" in virus.traits and place != OUTSIDE):
            yield Option(name, f"Plant {virus.name}", partial(act, place), facts=facts)


def _plant(here: Here, runner: Runner, name: str, target: str) -> None:
    virus = here.catalogue[name]
    if not rounds.exert(here, runner, virus.use):
        return
    infection = Infection(virus=name, by=runner.id, run=runner.runs, target=target, works_at=here.turn + DAY)
    here.system.infections.append(infection)
    here.tell(Events.virus_planted, f"{runner.name} plants {virus.name} in {here.name}.", runner, virus=name)
    if "free-entry" in virus.traits:
        runner.sheet.free_entries.append(runner.runs + 1)
    if "maps" in virus.traits:
        _map_forts(here, runner, virus)


def greet(here: Here, runner: Runner) -> None:
    """What a runner's viruses show them when they come back."""
    for infection in here.system.infections:
        virus = here.catalogue.get(infection.virus)
        if not virus or infection.by != runner.id:
            continue
        if "maps" in virus.traits:
            _map_forts(here, runner, virus)
        if "highlights" in virus.traits and runner.runs > infection.run and here.system.files:
            prize = max(here.system.files, key=lambda file: file.value)
            place = layers.file_place(here, prize)
            layers.note(here, runner.id, forts=[place], contents=[place])
            text = "(locked)" if prize.lock else prize.text.strip()
            text = f"{virus.name} shows {prize.name}, in {layers.place_name(here, place)}: {text}"
            here.tell(Events.report, text, runner)


def _map_forts(here: Here, runner: Runner, virus: Gear) -> None:
    forts = list(here.system.data_forts)
    layers.note(here, runner.id, forts=forts, contents=forts)
    text = f"{virus.name} shows {'; '.join(map(partial(inventory, here), forts)) or 'nothing'}."
    here.tell(Events.report, text, runner)


def inventory(here: Here, place: str) -> str:
    vault = here.system.data_forts[place]
    held = [*(file.name for file in layers.files_at(here, place)), *map(layers.title, vault.remotes)]
    return f"{vault.name}: {', '.join(held) or 'empty'}"


def ruin_fort(here: Here, place: str) -> None:
    vault = here.system.data_forts[place]
    vault.integrity, vault.remotes, vault.upgrades = 0, {}, []
    layers.trash(here, layers.files_at(here, place))
    here.tell(Events.fort_destroyed, f"{vault.name} collapses.", layers.beside(here, place))


def ruin_node(here: Here) -> None:
    here.system.integrity = 0
    for place, vault in here.system.data_forts.items():
        if vault.integrity:
            ruin_fort(here, place)
    layers.trash(here, list(here.system.files))
    for ice in list(here.system.ice):
        ices.destroy(here, ice)
    here.tell(Events.node_destroyed, f"{here.name} is a ruin: no data, no ICE.", here.runners)


@_BLIGHTS.effect("fort")
def _eat_fort(here: Here, infection: Infection, amount: int) -> str:
    if not (vault := here.system.data_forts.get(infection.target)) or not vault.integrity:
        return ""
    vault.integrity = max(0, vault.integrity - amount)
    if not vault.integrity:
        ruin_fort(here, infection.target)
    return f"{vault.name} is down to {vault.integrity}%"


@_BLIGHTS.effect("node")
def _eat_node(here: Here, _: Infection, amount: int) -> str:
    if not (node := here.system).integrity:
        return ""
    node.integrity = max(0, node.integrity - amount)
    if not node.integrity:
        ruin_node(here)
    return f"the node is down to {node.integrity}%"


@_BLIGHTS.effect("funds")
def _drain(here: Here, _: Infection, amount: int) -> str:
    here.system.accounts.funds -= amount
    return f"the owner loses {amount:,}, and has {here.system.accounts.funds:,}"


@_BLIGHTS.effect("upkeep")
def _upkeep(here: Here, infection: Infection, amount: int) -> str:
    return _drain(here, infection, amount * (len(here.system.ice) + len(here.system.data_forts)))


@_BLIGHTS.effect("projects")
def _green_light(here: Here, infection: Infection, amount: int) -> str:
    accounts = here.system.accounts
    accounts.projects += 1
    return f"project {accounts.projects} is approved; {_drain(here, infection, amount * accounts.projects)}"


@_BLIGHTS.effect("siphon")
def _siphon(here: Here, infection: Infection, amount: int) -> str:
    if (amount := min(amount, here.system.accounts.funds)) <= 0:
        return ""
    here.send_to_runner(Payment(amount=amount, virus=here.catalogue[infection.virus].name), infection.by)
    return _drain(here, infection, amount)


@_BLIGHTS.effect("business")
def _slow_business(here: Here, _: Infection, amount: int) -> str:
    here.system.accounts.business = left = max(0, here.system.accounts.business - amount)
    return f"business is down to {left}%"


@_BLIGHTS.effect("reputation")
def _smear(here: Here, _: Infection, amount: int) -> str:
    here.system.accounts.reputation = left = max(0, here.system.accounts.reputation - amount)
    return f"another deal is leaked, and the owner's reputation is down to {left}%"


@_BLIGHTS.effect("hours")
def _waste_hours(here: Here, _: Infection, amount: int) -> str:
    here.system.accounts.hours_lost += amount
    return f"the owner has lost {here.system.accounts.hours_lost} hours to virus checks"


@_BLIGHTS.effect("delete")
def _delete(here: Here, infection: Infection, every: int) -> str:
    if infection.days % max(1, every) or not here.system.files:
        return ""
    file = max(here.system.files, key=lambda each: each.value)
    layers.trash(here, [file])
    return f"{file.name} is deleted"


@_BLIGHTS.effect("shuffle")
def _shuffle(here: Here, _: Infection, __: int) -> str:
    forts = [name for name, vault in here.system.data_forts.items() if vault.integrity]
    for file in here.system.files:
        if layers.file_place(here, file) in forts:
            file.at = here.pick(forts, f"where {file.name} ends up")
    return "the files are scattered among the data forts"


def play(here: Here) -> None:
    """Plays out every day that has passed, in order: the clock may have jumped many."""
    node = here.system
    node.infections = [each for each in node.infections if each.virus in here.catalogue]
    while due := [each for each in node.infections if each.works_at <= here.turn]:
        _pass_day(here, min(due, key=lambda each: each.works_at))


def _pass_day(here: Here, infection: Infection) -> None:
    node, virus = here.system, here.catalogue[infection.virus]
    infection.works_at += DAY
    incubators = sum("incubates" in here.catalogue[each.virus].traits for each in node.infections)
    for _ in range(2 if incubators else 1):
        infection.days += 1
        for blight, amount in virus.daily.items():
            if outcome := _BLIGHTS[blight](here, infection, amount):
                here.tell(Events.virus_worked, f"{virus.name} in {here.name}: {outcome}.", virus=infection.virus)
    chance = here.settings.virus_watch + node.difficulty + virus.obvious
    if here.roll(skills.D100, f"the owner looks for {virus.name}", at_most=chance).success:
        purge(here, infection)


def purge(here: Here, infection: Infection) -> None:
    here.system.infections = [each for each in here.system.infections if each is not infection]
    text = f"{here.name} finds {here.catalogue[infection.virus].name} and purges it."
    here.tell(Events.virus_purged, text, virus=infection.virus)
