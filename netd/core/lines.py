"""Lines: jacking in, going from node to node, and being cut off."""

from itertools import pairwise

from netd.core import boards, letters, limits, summaries
from netd.core.events import Events
from netd.core.here import AnyHere, asked_often
from netd.core.orders import Refused
from netd.core.state import Arrival, Runner, Site, Splice


def entries(here: AnyHere, runner: Runner) -> list[str]:
    """Where the runner could jack in now, home first. Raises Refused while they wait for the GM's ruling."""
    if runner.ruling:
        raise Refused(f"{runner.ruling.text} You cannot jack in until the GM has ruled on that.")
    allowed = dict.fromkeys([runner.sheet.home, *runner.sheet.entries])
    known = (each for each in allowed if each in here.world.ldls or each in here.world.forts)
    return [each for each in known if each not in here.graph.offline and not here.closed(each, runner)]


@asked_often
def exits(here: AnyHere, runner: Runner) -> list[str]:
    """The neighbouring systems that are up, open and known to the runner, with every private LDL of this fort."""
    if len(runner.line) >= limits.LINE_HOPS:
        return [each for each in runner.line[-2:-1] if not here.keeps_out(each, runner)]
    atlas = here.graph.atlas
    near = (each for each in here.graph.neighbours(here.id) if not here.keeps_out(each, runner))
    own_city = here.world.city(here.id)
    return [each for each in near if each == own_city or atlas.private(here.id, each) or here.knows_of(runner, each)]


def jack_in(here: AnyHere, runner: Runner, entry: str) -> None:
    runner.runs += 1
    runner.outset = summaries.take_stock(here, runner)
    runner.line = [entry]
    arrival = Arrival(runner=runner, source=here.id, why="jack-in")
    if entry == here.id:
        arrive(here, arrival)
    else:
        here.mail(entry, at_once=True).arrivals.append(arrival)
        del here.site.runners[runner.id]


def hop(here: AnyHere, runner: Runner, to: str, *, back: bool = False) -> None:
    """Sends the runner to a neighbouring node, where they arrive next turn, and lengthens their line.

    With `back`, a step to the node that they came from shortens it, as when leaving a fort by the way they came.
    """
    if here.online:  # or they are being bounced, and never came in
        here.echo(Events.left, f"{runner.name} leaves {here.name}.", runner, target=to)
    here.rules.leaving(here, runner)
    back = back and runner.line[-2:-1] == [to]
    splice = find_splice(here.site, runner.id, runner.runs, len(runner.line) - 1)
    assert splice
    if back:
        splice.closed = here.turn
        runner.line.pop()
    else:
        splice.next = to
        runner.line.append(to)
    arrival = Arrival(runner=runner, source=here.id, why="back" if back else "hop")
    here.mail(to, urgent=True).arrivals.append(arrival)
    del here.site.runners[runner.id]
    if not here.runners:
        here.rules.deserted(here)


def cut(here: AnyHere, runner: Runner, why: str, *, loud: bool = False) -> None:
    """Ends the run, willingly or not. The sheet goes straight home. `why` follows the name: "logs off"."""
    if not (runner.line and here.holds(runner)):
        return
    here.echo(Events.left, f"{runner.name} leaves {here.name}.", runner)
    here.tell(Events.jacked_out, f"{runner.name} {why}.", runner, loud=loud)
    here.rules.leaving(here, runner)
    for node in dict.fromkeys(runner.line):
        if node == here.id:
            close(here, runner.id, runner.runs)
        else:
            here.mail(node, at_once=True).closed_lines.append((runner.id, runner.runs))
    here.rules.run_ending(here, runner)
    runner.line = []
    runner.interrupt()
    if not here.runners:
        here.rules.deserted(here)
    go_home(here, runner)


def go_home(here: AnyHere, runner: Runner) -> None:
    arrival = Arrival(runner=runner, source=here.id, why="home")
    if runner.sheet.home == here.id:
        arrive(here, arrival)
    else:
        here.mail(runner.sheet.home, at_once=True).arrivals.append(arrival)
        del here.site.runners[runner.id]


def arrive(here: AnyHere, arrival: Arrival) -> None:
    runner = here.site.runners[arrival.runner.id] = arrival.runner
    runner.noticed = []
    if arrival.why == "home":
        summaries.tell(here, runner)
        here.rules.came_home(here, runner)
        return
    index = len(runner.line) - 1
    previous = runner.line[-2] if index else ""
    if old := find_splice(here.site, runner.id, runner.runs, index):
        here.site.splices.remove(old)
    here.site.splices.append(Splice(runner=runner.id, run=runner.runs, index=index, previous=previous))
    if not here.online and arrival.why == "hop":
        here.tell(Events.bounced, f"{here.name} is no longer there. {runner.name} is thrown back.", runner)
        runner.interrupt()
        hop(here, runner, arrival.source, back=True)
        return
    source = "" if arrival.why == "jack-in" else arrival.source
    here.echo(Events.entered, f"{runner.name} enters {here.name}.", runner, source=source or None)
    if not source:
        here.tell(Events.jacked_in, f"{runner.name} jacks in at {here.name}.", runner)
    else:
        private = here.graph.atlas.private(source, here.id)
        text = f"{runner.name} reaches {here.name}{' by a private LDL' * private}."
        here.tell(Events.hop, text, runner, source=source, private=private)
    if here.id in here.world.forts.boards:
        boards.catch_up(here, runner)
    if not source:
        letters.remind(here, runner)
    here.rules.arrived(here, runner, source)
    if here.holds(runner) and runner.line and not here.is_fort:  # what a city holds does not stop one passing through
        runner.noticed = here.rules.notices(here, runner)


def drop_broken(here: AnyHere) -> None:
    """Cuts off everyone here whose line runs over a link or through a system that is down."""
    for runner in here.runners:
        if not here.online:
            cut(here, runner, f"is thrown out as {here.name} leaves the Net", loud=True)
        elif not all(here.graph.up(a, b) for a, b in pairwise(runner.line)):
            cut(here, runner, "loses the carrier: a link on the line has gone down", loud=True)


def close(here: AnyHere, runner: str, run: int) -> None:
    for splice in here.site.splices:
        if (splice.runner, splice.run) == (runner, run) and splice.closed is None:
            splice.closed = here.turn


def forget_closed(here: AnyHere) -> None:
    oldest = here.turn - here.settings.line_memory
    here.site.splices = [each for each in here.site.splices if each.closed is None or each.closed >= oldest]


def find_splice(site: Site, runner: str, run: int, index: int) -> Splice | None:
    return next((each for each in site.splices if (each.runner, each.run, each.index) == (runner, run, index)), None)


def next_hop(site: Site, runner: str) -> str:
    """Where the runner's open line goes from here, if it does."""
    live = [each for each in site.splices if each.runner == runner and each.closed is None]
    return max(live, key=lambda each: (each.run, each.index)).next if live else ""
