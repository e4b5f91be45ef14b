"""What a runner sees of an area or a node, and what the GM does."""

from collections.abc import Iterator

from netd.core.prep import Tip
from netd.rules import kit
from netd.rules.cybermaster import deck, layers, rounds, sentries
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.shapes import CORE, GATE, INSIDE, OUTSIDE, WALL, IceKind
from netd.rules.cybermaster.state import Here, Ice, Runner
from netwire.v1.view_pb2 import Path, Scene, Thing

_KINDS: dict[IceKind, Thing.Kind] = {"wall": Thing.WALL, "gate": Thing.GATE, "sentry": Thing.ICE}


def scene(here: Here, viewer: Runner | None) -> Scene:
    if viewer and not viewer.jacked_in:
        return Scene(title=f"At home in {here.name}", text="Jacked out. The deck is cold.")
    if viewer and viewer.sheet.run.dreaming:
        dream = Scene(title="Home, it seems", text="Morning light, real coffee. The clock has no hands.")
        dream.places.add(id="dream", name="Your room")
        dream.things.append(kit.scenes.runner_thing(viewer, viewer, "dream"))
        return dream
    drawn = _node(here, viewer) if here.is_fort else kit.scenes.city(here, viewer)
    drawn.things.extend(_ice_seen(here, viewer) if viewer else _all_ice(here))
    for each in here.system.constructs:
        if not viewer or each.at == viewer.sheet.run.place:
            drawn.things.add(id=each.id, name=each.text, at=each.at, tags=["construct"])
    for thing in drawn.things:
        if thing.kind in (Thing.YOU, Thing.RUNNER):
            runner = here.site.runners[thing.id]
            thing.text, thing.hostile = runner.sheet.icon, bool(viewer and thing.id in viewer.sheet.run.duels)
            thing.tags.extend([f"spawned x{rounds.foes(runner)}"] * (rounds.foes(runner) > 1))
    return drawn


def _node(here: Here, viewer: Runner | None) -> Scene:
    node = here.system
    visited = layers.survey(here, viewer).visited if viewer else layers.all_places(here)
    drawn = Scene(
        title=here.name + " (alarm)" * node.alarmed + " (ruined)" * (not node.integrity), text=here.prep.about
    )
    drawn.alarm = node.alarmed
    drawn.places.add(id=OUTSIDE, name="Outside", text="Layer 2", unexplored=OUTSIDE not in visited)
    drawn.places.add(id=INSIDE, name="Inside", text="Layer 3", depth=1, unexplored=INSIDE not in visited)
    shut = all(layers.barriers(here, OUTSIDE, way) for way in (GATE, WALL))
    drawn.paths.add(a=OUTSIDE, b=INSIDE, blocked=shut and not (viewer and layers.waved_in(here, viewer)))
    for name, vault in (layers.known_forts(here, viewer) if viewer else node.data_forts).items():
        text = (vault.text if name in visited else "") + " In ruins." * (not vault.integrity)
        drawn.places.add(id=name, name=vault.name, text=text.strip(), depth=2, unexplored=name not in visited)
        drawn.paths.append(Path(a=INSIDE, b=name, blocked=bool(layers.barriers(here, INSIDE, name))))
    for place in drawn.places:
        drawn.things.extend(_contents(here, viewer, place.id))
    near = layers.beside(here, viewer.sheet.run.place) if viewer else here.runners
    drawn.things.extend(kit.scenes.runner_thing(each, viewer, each.sheet.run.place) for each in near)
    if INSIDE in visited:
        for link in kit.scenes.private_ldls(here, INSIDE):
            link.id += "-link"  # a data fort may have the other node's name
            drawn.things.append(link)
    if not viewer:
        for each in node.infections:
            name, tags = here.catalogue[each.virus].name, [f"planted by {each.by}", f"day {each.days}"]
            drawn.things.add(id=f"{each.virus}-{each.by}", name=name, kind=Thing.PROGRAM, at=INSIDE, tags=tags)
    return drawn


def _contents(here: Here, viewer: Runner | None, place: str) -> Iterator[Thing]:
    vault = here.system.data_forts.get(place)
    if not viewer or layers.contents_known(here, viewer, place):
        yield from (kit.scenes.file_thing(file, place) for file in layers.files_at(here, place))
        for name in vault.remotes if vault else ():
            yield Thing(id=name, name=layers.title(name), kind=Thing.REMOTE, at=place)
    if vault and (not viewer or _sees_upgrades(here, viewer, place)):
        for name, upgrade in deck.entries(here.world, vault.upgrades).items():
            yield Thing(
                id=f"{place}-{name}", name=upgrade.name, at=place, text=upgrade.text, tags=["upgrade"], hostile=True
            )


def _sees_upgrades(here: Here, viewer: Runner, place: str) -> bool:
    known = layers.survey(here, viewer)
    return place in known.visited or INSIDE in known.scanned or deck.has(here.world, viewer.sheet, "shows-upgrades")


def _ice_thing(here: Here, viewer: Runner | None, ice: Ice, name: str) -> Thing:
    thing = Thing(
        id=name, name=ices.look(here, viewer, ice), kind=_KINDS[ices.kind(here, ice)], at=ice.at, hostile=True
    )
    if ice.way:
        thing.tags.append(
            f"bars {'the data' if ice.way == CORE else layers.title(ice.way) if ice.at == INSIDE else 'the way in'}"
        )
    if not viewer or ices.known(here, viewer, ice):
        thing.text = ices.gear(here, ice).text
        thing.tags.extend(ices.tags(here, viewer, ice))
    return thing


def _ice_seen(here: Here, viewer: Runner) -> Iterator[Thing]:
    at_hand = layers.in_reach(here, viewer)
    for handle, ice in at_hand.items():
        thing = _ice_thing(here, viewer, ice, layers.thing_id(handle, ice))
        if fight := sentries.fight_with(viewer, ice):
            thing.tags.extend([f"{fight.percent}% broken", *["ambush"] * fight.ambushed])
        elif not ice.way:
            thing.tags.append("not on you yet")
        yield thing
    # What the runner has made out elsewhere stays on their map, but for patrols, which do not stay put.
    mapped = {OUTSIDE, INSIDE, *layers.known_forts(here, viewer)}
    others = [ice for ice in layers.standing(here) if ice not in at_hand.values() and not ice.patrols]
    remembered = [ice for ice in others if ices.known(here, viewer, ice) and ice.at in mapped]
    for number, ice in enumerate((each for each in remembered if each.way in ("", GATE, WALL, CORE, *mapped)), 1):
        yield _ice_thing(here, viewer, ice, f"known-ice-{number}")


def _all_ice(here: Here) -> Iterator[Thing]:
    for ice in here.system.ice:
        thing = _ice_thing(here, None, ice, ice.id)
        states = {
            "derezzed": ice.down_until,
            "patrols": ice.patrols,
            "yours": ice.held,
            f"making for {ice.heading}": ice.heading,
        }
        thing.tags.extend(state for state, holds in states.items() if holds)
        thing.hidden = not any(ice.id in each.ice for each in here.system.surveys.values())
        yield thing


def tips(here: Here, runner: Runner) -> Iterator[Tip]:
    if not runner.sheet.run.navigated:
        advice, levels = (
            "Load the programs that you want running, then jack in.",
            "A higher trace level is a longer route, and harder to trace.",
        )
        yield from kit.tips.first_run(here, runner, advice, "jack in", "navigate 1", levels)
    if not (runner.jacked_in and here.system.tutorial):
        return
    if rounds.foes(runner):
        yield Tip(text="A sentry is on you. A sentry breaker gets rid of it with no roll.", orders=["break *"])
        yield Tip(text="A sentry is on you, and no breaker can help. Fight it bare-handed.", orders=["fight"])
        return
    place, known = runner.sheet.run.place, layers.survey(here, runner)
    if place == OUTSIDE:
        yield Tip(text="The way is open, so go inside.", orders=["go inside"])
        text = "Either the gate or the wall will let you in. A breaker is safe, and costs only time and RUN points."
        yield Tip(text=text, orders=["break gate *", "break wall *"])
        yield Tip(text="With no breaker for it, fight the gate bare-handed. It hits back.", orders=["fight gate"])
    if place == INSIDE and INSIDE not in known.scanned:
        yield Tip(text="Scan, to see what the ICE here is and what breaking it will cost.", orders=["scan"])
    for name, vault in layers.known_forts(here, runner).items():
        if name not in known.visited:
            yield Tip(text=f"The way into {vault.name} is open.", orders=[f"go {name}"])
            text = f"ICE bars the way into {vault.name}. Break it, and remember that noise draws patrols."
            yield Tip(text=text, orders=[f"break {name} *", f"fight {name}"])
        for file in layers.files_at(here, name):
            text = f"Copy {file.name}. Watch your RUN points: past zero they come out of your CON."
            yield Tip(text=text, orders=[f"copy {file.id}"], until=f"file_copied {file.id}")
            if kit.files.holds(runner, file):
                text = f"You have {file.name}. Read it to see what you came for."
                yield Tip(text=text, orders=[f"read {file.id}"], until=f"file_read {file.id}")
        for remote in vault.remotes:
            text = f"{layers.title(remote)} is a machine in the real world, which you can work from here."
            yield Tip(text=text, orders=[f"operate {remote}"], until=f"remote {remote}")
    yield Tip(
        text="That is a whole run. Jack out, and your RUN points will come back as you rest.", orders=["jack out"]
    )
