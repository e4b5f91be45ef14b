"""The gate for secrets: every view that leaves a node is made by this module, for one viewer."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any

from netd.core import boards, edits, fixes, hints, hunters, jobs, money, privacy, secrets
from netd.core.graph import Graph, link_id
from netd.core.here import AnyHere
from netd.core.names import spaced
from netd.core.orders import NONE_STEADY, Steady, Verbs
from netd.core.shapes import codec
from netd.core.state import Runner
from netd.core.times import show_duration
from netwire.v1.view_pb2 import Chart, Letter, Link, Post, Row, Section, System, View


def view(here: AnyHere, runner: Runner | None, *, gm: bool = False, program: str = "") -> View:
    """What a runner, or the pilot of one of their programs, may know; or with `gm`, everything."""
    assert runner or gm
    with here.unchanging():
        seen = situation(here, runner, gm=gm, program=program)
        if runner:
            seen.MergeFrom(belongings(here, runner))
    if gm:
        if not runner and here.id in here.world.forts.boards:
            seen.boards.append(boards.draw(here, here.id, here.site.posts))
        kind, state = (here.rules.sheet_shape, runner.sheet) if runner else (here.rules.system_shape, here.system)
        if notes := (runner.sheet if runner else here.prep).notes:
            seen.sheet.add(title="Notes", rows=[Row(text=notes)])
        seen.sheet.extend([*_correspondence(seen), *fixes.sections(here, runner), *hunters.sections(here, runner)])
        rows = [Row(label=path, value=value) for path, value in edits.values(edits.plain(kind, state))]
        seen.sheet.add(title="Values", rows=rows)
    return seen


def _correspondence(seen: View) -> Iterator[Section]:
    """For the GM's sheet: a runner's inbox, or a system's board."""
    kept: Sequence[Letter | Post] = (
        seen.letters if seen.runner else [post for each in seen.boards for post in each.posts]
    )
    if rows := [Row(label=f"{each.id} {each.author}".strip(), value=each.time, text=each.text) for each in kept]:
        yield Section(title="Inbox" if seen.runner else "Board", rows=rows)


def situation(
    here: AnyHere,
    runner: Runner | None,
    *,
    gm: bool = False,
    program: str = "",
    brief: bool = False,
    steady: Steady = NONE_STEADY,
) -> View:
    """The view without the runner's belongings; if `brief`, only what a bot reads.

    Call it while `here` is `unchanging`.
    """
    rules = here.rules
    verbs: Verbs = rules.all_gm_verbs if gm else rules.all_verbs
    seen = View.FromString(verbs.offers(here, runner, program, brief=brief, steady=steady))
    seen.at = here.id
    seen.scene.CopyFrom(rules.scene(here, None if gm else runner))
    if runner:
        seen.runner, seen.name, seen.jacked_in = runner.id, runner.name, runner.jacked_in
        seen.dead, seen.peril, seen.standing = runner.sheet.dead, rules.peril(runner), _standing(here, runner)
        seen.line.extend(runner.line)
        seen.files.extend([file.id for file in runner.sheet.files])
    if runner and not (gm or runner.sheet.dead):
        seen.threat = rules.threat(here, runner)
        seen.scene.gauges.extend(rules.gauges(here, runner))
        hints.give(here, runner, seen.scene, seen.offers)
    return seen


def belongings(here: AnyHere, runner: Runner) -> View:
    """The part of the view that most moves leave as it was: the sheet, the mail, the boards and the jobs."""
    return View(
        sheet=[*here.rules.sheet(here, runner), *_possessions(here, runner)],
        loadout=here.rules.loadout(here, runner),
        money=money.balance(here, runner) if money.has_purse(here, runner) else None,
        currency=here.rules.currency,
        letters=_letters(here, runner),
        boards=[boards.draw(here, board, runner.posts) for board in boards.known(here, runner)],
        private=privacy.things(here, runner),
        jobs=[jobs.draw(here, runner, card) for card in jobs.known(here, runner)],
    )


def _letters(here: AnyHere, runner: Runner) -> Iterator[Letter]:
    for each in runner.letters:
        time = str(here.world.date(each.turn))
        yield Letter(
            id=str(each.number), author=each.author, time=time, text=each.text, unread=each.unread, shared=each.shared
        )


def sheet_basis(here: AnyHere, runner: Runner) -> object:
    """All that a runner's belongings and steady options depend on, unless they read what changes in `here`."""
    rules = here.rules
    unread: Any = {"sheet": rules.not_on_sheet, "outset": True, "resting_until": True, "noticed": True}
    return here.graph, here.prep, codec(rules.runner_shape).dump_json(runner, exclude=unread)


def _standing(here: AnyHere, runner: Runner) -> str:
    if not here.before(runner.resting_until - 1):
        return "; ".join(runner.queue)
    return "; ".join([f"wait {show_duration(runner.resting_until - here.turn - 1)}", *runner.queue])


def _possessions(here: AnyHere, runner: Runner) -> Iterator[Section]:
    if runner.ruling:
        yield Section(title="Waiting for the GM's ruling", rows=[Row(text=runner.ruling.text, thing="ruling")])
    if files := runner.sheet.files:
        # Reading is an order, since a file may be trapped.
        rows = [Row(label=each.name, value="locked" if each.lock else "", thing=each.id) for each in files]
        yield Section(title="Files", rows=rows)
    unshared = set(secrets.listed(runner.unshared))
    known = [
        Row(label=label, text=text, thing=secret.thing * (secret in unshared))
        for secret in secrets.listed(runner.sheet.knows)
        for label, text in secrets.describe(here, secret.alone)
    ]
    if known:
        yield Section(title="Secrets", rows=known)


def chart(here: AnyHere, runner: Runner) -> Chart:
    drawn = draw_chart(here.graph, partial(here.knows_of, runner), runner.line, partial(here.closed, runner=runner))
    if private := privacy.systems(here, runner):
        for system in drawn.systems:
            system.private = system.id in private
    return drawn


def chart_basis(runner: Runner) -> Hashable:
    """All that a runner's chart depends on, beside the graph and what is closed."""
    own = runner.sheet
    return (
        own.home,
        tuple(runner.line),
        tuple(own.entries),
        tuple(own.knows.addresses),
        tuple(runner.unshared.addresses),
    )


def draw_chart(
    graph: Graph,
    knows: Callable[[str], bool],
    line: list[str] | None = None,
    closed: Callable[[str], bool] | None = None,
) -> Chart:
    """The world map with the systems that the viewer knows. Given a line, only its own private LDLs are shown."""
    world, drawn = graph.atlas.world, Chart()
    shown = {name for name in graph.atlas.links if name not in world.gone and knows(name)}
    for name in graph.atlas.links:
        if name not in shown:
            continue
        ldl = world.ldls[world.city(name)]
        system = System(id=name, name=world.listing(name).name, region=ldl.region, x=ldl.at[0], y=ldl.at[1])
        system.offline = name in graph.offline
        system.closed = bool(closed and closed(name))
        if fort := world.forts.get(name):
            system.kind, system.city = "fort", fort.city
            system.facts.extend(filter(None, [spaced(fort.rating), fort.owner, "board" * fort.board]))
            system.facts.extend([f"fence {fort.fence}%"] * bool(fort.fence))
        else:
            system.kind = "ldl"
            system.facts.extend([f"security {ldl.security}", f"trace {ldl.trace}"])
        drawn.systems.append(system)
    walked = set(map(link_id, line or [], (line or [])[1:]))
    for a, b in graph.atlas.links.edges:
        private = graph.atlas.private(a, b)
        if a in shown and b in shown and (line is None or not private or link_id(a, b) in walked):
            drawn.links.append(Link(a=a, b=b, private=private, down=link_id(a, b) in graph.down))
    return drawn
