"""What a hacker sees of a city or a grid, and what the GM sees."""

from collections.abc import Iterator

from netd.core.prep import Tip
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.palladium import combat, files, grid, senses, transfers
from netd.rules.palladium.shapes import FRONT, Hacker, Here, Ice
from netwire.v1.view_pb2 import Scene, Thing

_KINDS = {
    "junction": ("Junction", Thing.OTHER),
    "terminal": ("Terminal", Thing.TERMINAL),
    "store": ("Data store", Thing.MEMORY),
    "server": ("Server", Thing.CPU),
    "slave": ("Slave", Thing.REMOTE),
}


def scene(here: Here, viewer: Hacker | None) -> Scene:
    if viewer and not viewer.jacked_in:
        return Scene(title=f"A comport in {here.name}", text="The terminal is dark.")
    drawn = _grid(here, viewer) if here.is_fort else kit.scenes.city(here, viewer)
    drawn.things.extend(
        _ice_thing(here, viewer, ice) for ice in here.system.ice if not viewer or grid.shows(here, viewer, ice)
    )
    for thing in drawn.things:
        if thing.kind in (Thing.YOU, Thing.RUNNER):
            other = here.site.runners[thing.id]
            thing.text, thing.hostile = other.sheet.look, bool(viewer and other.sheet.run.foe == viewer.id)
    if viewer:
        drawn.text = " ".join(filter(None, [drawn.text, *_goings_on(here, viewer)]))
        drawn.hint = _hint(here, viewer)
    return drawn


def _goings_on(here: Here, viewer: Hacker) -> Iterator[str]:
    if kit.alarms.is_on(here):
        yield "The lines are red with alarm."
    if transfer := transfers.under_way(viewer):
        left = show_duration(transfer.ends - here.turn)
        yield f"You are {transfers.DOING[transfer.what]} {transfer.name}: {left} to go."
    if combat.engaged(here, viewer) and (melee := viewer.sheet.run.melee).ends > here.turn + 1:
        yield f"Melee: initiative {melee.initiative}, actions left {max(0, melee.actions)}."


def tips(here: Here, runner: Hacker) -> Iterator[Tip]:
    yield from kit.tips.first_run(here, runner, "Load the programs that you want, then jack in.", "jack in", "go")
    if here.system.hint and combat.engaged(here, runner):
        yield Tip(text="Attack it, or run for the front, where ICE will not follow.", orders=["attack *", "go front"])


def _hint(here: Here, viewer: Hacker) -> str:
    place = here.system.places.get(viewer.sheet.run.place)
    return place.hint if place else here.system.hint


def _grid(here: Here, viewer: Hacker | None) -> Scene:
    places = here.system.places
    near = grid.known_paths(here, viewer) if viewer else grid.paths(places)
    seen = grid.seen_places(here, viewer) if viewer else list(near)
    visited = grid.survey(here, viewer).visited if viewer else list(places)
    # A place that only Sneak has reported goes by a number, since its id would say what it really is.
    ids = {name: name if name in seen else f"sector-{index}" for index, name in enumerate(near)}
    depths = kit.places.ways(FRONT, lambda place: near[place])
    drawn = Scene(title=here.name, text=here.prep.about, alarm=kit.alarms.is_on(here))
    drawn.places.add(id=FRONT, name="The front", text="What the public is meant to see.")
    for name in (each for each in near if each != FRONT):
        place = drawn.places.add(id=ids[name], depth=len(depths.get(name, "..")), unexplored=name not in visited)
        if viewer and name not in seen:
            place.name = f"{_KINDS[grid.survey(here, viewer).reported[name]][0]}?"
            continue
        place.name, place.text = places[name].name, places[name].text * (name in visited)
        if (kind := places[name].kind) != "junction":
            tags = ["cluttered"] * bool(places[name].clutter and name in visited)
            drawn.things.add(id=name, name=_KINDS[kind][0], kind=_KINDS[kind][1], at=name, tags=tags)
    for a, others in near.items():
        for b in (other for other in others if a < other):
            shut = bool(viewer and FRONT in (a, b) and not viewer.sheet.run.way_in)
            drawn.paths.add(a=ids[a], b=ids[b], blocked=shut, label="uncut" * shut)
    drawn.things.extend(_contents(here, viewer, seen))
    return drawn


def _contents(here: Here, viewer: Hacker | None, seen: list[str]) -> Iterator[Thing]:
    for runner in here.runners:
        if not viewer or runner.sheet.run.place in grid.in_range(here, viewer):
            yield kit.scenes.runner_thing(runner, viewer, runner.sheet.run.place)
    for file in grid.found_files(here, viewer) if viewer else here.system.files:
        tags = [f"size {file.size}", *["coded"] * (files.coded(here, viewer, file) if viewer else bool(file.lock))]
        tags += ["marked"] * bool(viewer and file.id in grid.survey(here, viewer).marked)
        if file.at in seen:
            yield Thing(id=file.id, name=file.name, kind=Thing.FILE, at=file.at, tags=tags)
    for place in [viewer.sheet.run.place] if viewer else seen:
        for name in files.programs_at(here, place):
            gear = here.catalogue[name]
            yield Thing(id=f"copy-of-{name}", name=gear.name, kind=Thing.PROGRAM, at=place, text=gear.text)
    been = grid.survey(here, viewer).visited if viewer else seen
    if at := next((place for place in been if grid.kind_of(here, place) == "server"), ""):
        yield from kit.scenes.private_ldls(here, at)
    if not viewer:
        yield from kit.scenes.packet_things(here, None, FRONT)


def _ice_thing(here: Here, viewer: Hacker | None, ice: Ice) -> Thing:
    gear = here.catalogue[ice.program]
    thing = Thing(id=ice.id, name=gear.name, kind=Thing.ICE, at=ice.at, hostile=bool(ice.quarry), text=gear.text)
    if not viewer:
        thing.hidden = gear.traces
        thing.tags.extend([f"{max(0, gear.vdc - ice.damage)} VDC"] * (not gear.traces))
        thing.tags.extend(["crashed"] * bool(ice.down_until) + ["yours"] * ice.held)
        return thing
    thing.id, thing.name = combat.ice_tag(here, viewer, ice)
    if ice.id in grid.survey(here, viewer).studied:
        thing.text = f"{gear.text} Caution says: {senses.roughly(gear)}."
    elif thing.name != gear.name:
        thing.text = "Something large lies coiled here."
    thing.tags.extend([f"{ice.damage} damage taken"] * bool(ice.damage))
    return thing


def notices(here: Here, runner: Hacker) -> list[str]:
    run = runner.sheet.run
    found = [ice.id for ice in here.system.ice if grid.shows(here, runner, ice) and ice.post not in run.passed]
    found += [other.id for other in grid.beside(here, run.place) if other is not runner and grid.behind(here, runner)]
    found += [] if transfers.under_way(runner) else [packet.id for packet in kit.taps.in_view(here, runner)]
    return found + [f"blow {run.blows}"] * bool(run.blows)
