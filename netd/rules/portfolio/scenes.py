"""What a hacker sees of a city, or of the barriers of their target; and what the GM sees."""

from collections.abc import Iterator

from netd.core.prep import Tip
from netd.rules import kit
from netd.rules.portfolio import barriers, designs, parties, rounds
from netd.rules.portfolio.intrusion import BARRIER
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.shapes import Breach, Hacker, Here, Host
from netwire.v1.view_pb2 import Scene, Thing


def scene(here: Here, viewer: Hacker | None) -> Scene:
    if viewer and not viewer.jacked_in:
        return Scene(title=f"At home in {here.name}")
    target = parties.target_of(here, viewer) if viewer else parties.system(here) if here.is_fort else None
    if target:
        return _target(here, viewer, target)
    drawn = kit.scenes.city(here, viewer)
    drawn.things.extend(_hunters(here, viewer, here.id))
    if viewer:
        drawn.things.extend(_at_home(here, viewer, here.id))
    return drawn


def _hunters(here: Here, viewer: Hacker | None, at: str) -> Iterator[Thing]:
    for word, (hunter, quarry) in parties.hunters(here).items():
        hostile = not viewer or quarry == viewer.id
        yield Thing(id=word, name=hunter.name, kind=Thing.ICE, at=at, hostile=hostile, tags=["hunter"])


def _at_home(here: Here, viewer: Hacker, at: str) -> Iterator[Thing]:
    for other in parties.rivals(here, viewer):
        if not other.jacked_in:
            thing = kit.scenes.runner_thing(other, viewer, at)
            thing.tags.append("at home")
            yield thing


def _place(host: Host, depth: int) -> str:
    """Where one stands who has broken so many barriers."""
    if depth == len(host.surface):
        return "system"
    if depth >= len(host.barriers):
        return "core" if host.core else "system"
    return f"layer-{depth}" if depth else "surface"


def _target(here: Here, viewer: Hacker | None, target: Party) -> Scene:
    host = target.host
    breach = (
        parties.breach(parties.hacker(viewer), target) if viewer else Breach(scanned=True, depth=len(host.barriers))
    )
    drawn = Scene(title=target.title, text="" if target.runner else here.prep.about)
    drawn.alarm = not target.runner and kit.alarms.is_on(here)
    drawn.places.add(id="surface", name="Surface")
    if not host.surface:
        drawn.places.add(id="system", name="System", depth=1)
        drawn.paths.add(a="surface", b="system")
    for index, name in enumerate(host.barriers):
        if index > breach.depth and not barriers.known(breach, index):
            break
        gear, place, known = here.catalogue[name], _place(host, index + 1), barriers.known(breach, index)
        drawn.places.add(id=place, name=place.replace("-", " ").title(), depth=len(drawn.places))
        drawn.places[-1].unexplored = shut = index >= breach.depth
        label = f"{gear.name} {barriers.defence(here, gear, barriers.layer(breach, index))}" if known else "barrier"
        drawn.paths.add(a=_place(host, index), b=place, label=label, blocked=shut or not viewer)
        if index == breach.depth:
            thing = drawn.things.add(id=BARRIER, name="Barrier", kind=Thing.WALL, at=_place(host, index))
            if known:
                thing.name, thing.text, thing.kind = gear.name, gear.text, Thing.ICE if gear.damage else Thing.WALL
                thing.tags.append("attack" if gear.damage else "passive")
    drawn.things.extend(_contents(here, viewer, target, breach))
    drawn.things.extend(_people(here, viewer, target, breach))
    if viewer:
        drawn.text = " ".join(filter(None, [drawn.text, *_goings_on(here, viewer)]))
        drawn.hint = (
            "" if target.runner else here.system.hints.get(parties.tier_reached(parties.hacker(viewer), target), "")
        )
    return drawn


def _goings_on(here: Here, viewer: Hacker) -> Iterator[str]:
    if kit.alarms.is_on(here):
        yield f"{here.name} is on alert."
    if job := rounds.job(viewer):
        yield f"You are {'analysing' if job.hacks is None else 'readying hacks'} until {here.world.date(job.ends)}."


def _contents(here: Here, viewer: Hacker | None, target: Party, breach: Breach) -> Iterator[Thing]:
    host = target.host
    things = [(kit.scenes.file_thing(each), each.at) for each in target.files]
    if not target.runner:
        things += [
            (Thing(id=name, name=each.name, kind=Thing.REMOTE), each.at) for name, each in here.system.devices.items()
        ]
        things += [(link, "core") for link in kit.scenes.private_ldls(here)]
    for thing, tier in things:
        if (depth := parties.depth_of(host, tier)) <= breach.depth:
            thing.at = "surface" if tier == "surface" else _place(host, depth)
            yield thing
    for virus in host.infections:
        if virus.stage != "gone" and (not viewer or virus.author == viewer.id):
            thing = Thing(id=virus.strain, name=virus.name, kind=Thing.PROGRAM, at="surface", hidden=not viewer)
            thing.text = designs.describe(here.world, virus)
            thing.tags.append(virus.stage)
            yield thing


def _people(here: Here, viewer: Hacker | None, target: Party, breach: Breach) -> Iterator[Thing]:
    for runner in here.runners:
        depth = parties.breach(parties.hacker(runner), target).depth
        yield kit.scenes.runner_thing(runner, viewer, _place(target.host, min(depth, breach.depth)))
    if viewer:
        yield from _at_home(here, viewer, "surface")
    yield from _hunters(here, viewer, _place(target.host, breach.depth))
    guardian = here.system.guardian
    if guardian and (not viewer or guardian.quarry or kit.alarms.is_on(here) or (breach.scanned and not target.runner)):
        thing = Thing(id="guardian", name=guardian.name, kind=Thing.SYSOP, at=_place(target.host, breach.depth))
        thing.hostile = bool(guardian.quarry)
        thing.tags.append("AI" if guardian.kind == "ai" else "hacker")
        thing.tags.extend(["out of action"] * (not parties.active(here, parties.system(here))))
        yield thing


def tips(here: Here, runner: Hacker) -> Iterator[Tip]:
    advice = "Your sheet shows the hacks that you have ready. When they suit you, jack in."
    return kit.tips.first_run(here, runner, advice, "jack in", "go")


def notices(here: Here, runner: Hacker) -> list[str]:
    found = [] if rounds.job(runner) else [packet.id for packet in kit.taps.in_view(here, runner)]
    return found + [other.id for other in here.runners if other is not runner and here.is_fort]
