"""The gate for secrets: every view that leaves a node is made by `view` or `chart`, for one viewer."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from netd.core import edits, fixes, secrets
from netd.core.graph import Graph, link_id
from netd.core.here import AnyHere
from netd.core.orders import Verbs
from netd.core.state import Runner
from netd.core.times import show_duration
from netwire.v1.view_pb2 import Chart, Link, Row, Section, System, Verb, View


def view(here: AnyHere, runner: Runner | None, *, gm: bool = False, program: str = "") -> View:
    """What a runner, or the pilot of one of their programs, may know; or with `gm`, everything."""
    assert runner or gm
    rules, here.answers = here.rules, {}
    seen = View(at=here.id, scene=rules.scene(here, None if gm else runner))
    verbs: Verbs = rules.all_gm_verbs if gm else rules.all_verbs
    seen.offers.extend(verbs.offers(here, runner, program))
    offered = {offer.line.split()[0] for offer in seen.offers}
    seen.verbs.extend(Verb(word=word, help=text) for word, text in verbs.help.items() if word in offered)
    if runner:
        seen.MergeFrom(
            View(
                runner=runner.id,
                name=runner.name,
                jacked_in=runner.jacked_in,
                dead=runner.sheet.dead,
                peril=rules.peril(runner),
                line=runner.line,
                sheet=[*rules.sheet(here, runner), *_possessions(here, runner)],
                standing=_standing(here, runner),
                files=[file.id for file in runner.sheet.files],
            )
        )
    if gm:
        kind, state = (rules.sheet_shape, runner.sheet) if runner else (rules.system_shape, here.system)
        if notes := (runner.sheet if runner else here.prep).notes:
            seen.sheet.add(title="Notes", rows=[Row(text=notes)])
        seen.sheet.extend(fixes.sections(here, runner))
        rows = [Row(label=path, value=value) for path, value in edits.values(edits.plain(kind, state))]
        seen.sheet.add(title="Values", rows=rows)
    here.answers = None
    return seen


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
    if known := [Row(label=label, text=text) for label, text in secrets.describe(here, runner.sheet.knows)]:
        yield Section(title="Secrets", rows=known)


def chart(here: AnyHere, runner: Runner) -> Chart:
    return draw_chart(here.graph, partial(here.knows_of, runner), runner.line, partial(here.closed, runner=runner))


def chart_basis(runner: Runner) -> Hashable:
    """All that a runner's chart depends on, beside the graph and what is closed."""
    sheet = runner.sheet
    return sheet.home, tuple(runner.line), tuple(sheet.entries), tuple(sheet.knows.addresses)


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
            system.facts.extend(filter(None, [fort.rating, fort.owner]))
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
