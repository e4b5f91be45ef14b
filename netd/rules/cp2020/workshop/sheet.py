"""The workshop on a runner's sheet. Its orders belong beside these rows."""

from collections.abc import Iterator

from netd.core.names import spaced, titled
from netd.core.times import show_duration
from netd.rules.cp2020.model import Hacker, Here, hooks, programs
from netd.rules.cp2020.model.flaws import BUGS
from netd.rules.cp2020.model.workshop_shapes import Project
from netd.rules.cp2020.workshop import bench, coding, drafting, fittings, hardware, market, pricing, projects, writing
from netwire.v1.view_pb2 import Row, Section


@hooks.sections
def _sections(here: Here, runner: Hacker) -> Iterator[Section]:
    if runner.jacked_in:
        yield Section(title="Workshop", rows=_running(here, runner))
    elif not runner.sheet.dead:
        yield Section(title="Workshop", rows=[*_bench(here, runner), *_running(here, runner), *_stock(here, runner)])
        if (shelf := runner.sheet.workshop.shelf) == "parts":
            yield Section(title="Parts, with their difficulty", rows=_parts())
        else:
            yield Section(title=f"On sale: {programs.spoken(shelf)}", rows=_shelf(here, runner))


def _parts() -> Iterator[Row]:
    for name, function in pricing.FUNCTIONS.items():
        yield Row(label=programs.spoken(name), value=f"function, {function.difficulty}")
    for name, option in pricing.OPTIONS.items():
        yield Row(label=programs.spoken(name), value=f"option, {option.difficulty:+}", text=f"It {option.text}.")
    for name in pricing.CHOSEN_BUGS:
        yield Row(label=programs.spoken(name), value=f"bug, {BUGS[name].difficulty}", text=f"It {BUGS[name].text}.")


def _bench(here: Here, runner: Hacker) -> Iterator[Row]:
    workshop = runner.sheet.workshop
    if design := workshop.draft:
        text = f"{pricing.working(design)}. {coding.describe(here.catalogue, design)}"
        if helping := writing.assistants(here, runner):
            text += f" With {', '.join(each.name for each in helping)}."
        yield Row(label=f"Draft: {design.name}", value=drafting.summary(design), text=text, thing=bench.DRAFT)
    else:
        yield Row(label="Draft", value="none", thing=bench.DRAFT)
    if workshop.project:
        yield _project(here, workshop.project)
    elif here.before(workshop.busy_until):
        yield Row(label="Assisting", value=f"{show_duration(workshop.busy_until - here.turn)} left")


def _project(here: Here, project: Project) -> Row:
    due, task = projects.next_task(project)
    left, more = max(1, due - here.turn), len(project.tasks) - 1
    return Row(
        label="Project",
        value=f"{task.what}: {show_duration(left)} left" + f", and {more} more to do" * bool(more),
        text=f"Due {here.world.date(due):%Y-%m-%d %H:%M}.",
        thing=bench.PROJECT,
        fill=max(0, 1 - left / max(1, task.seconds)),
    )


def _running(here: Here, runner: Hacker) -> Iterator[Row]:
    workshop = runner.sheet.workshop
    if workshop.cloning:
        yield Row(label="Cloning", value=f"{show_duration(max(1, workshop.cloning.due - here.turn))} left")
    for delayed in workshop.delayed:
        yield Row(label="About to fire", value=titled(f"{delayed.program} {delayed.target}".strip()))
    if runner.sheet.deck.place != "home":
        left = fittings.charge_left(here, runner)
        yield Row(label="Battery", value=show_duration(left), fill=left / max(1, here.settings.workshop.battery))


def _stock(here: Here, runner: Hacker) -> Iterator[Row]:
    sheet, own = runner.sheet, runner.sheet.deck
    workshop = sheet.workshop
    notes = [own.case] * (own.case != "desktop") + [f"SP {own.armour}"] * bool(own.armour) + [*map(spaced, own.options)]
    notes += [f"on the {own.computer.name}"] if own.computer else []
    notes += [f"a {workshop.computer.name} to attach"] if workshop.computer else []
    notes += [f"plugged into {here.world.runner_name(workshop.port.host)}"] if workshop.port else []
    notes += [f"shared with {here.world.runner_name(name)}" for name in workshop.guests]
    yield Row(label="Hardware", value=hardware.figures(here, runner), text=", ".join(notes), thing=bench.HARDWARE)
    yield Row(label="Software", value="copy, debug, hand over", thing=bench.SOFTWARE)
    yield Row(label="Market", value="browse and buy", thing=bench.MARKET)
    for name in dict.fromkeys(each.program for each in workshop.licences if each.program in here.catalogue):
        left = sum(each.copies for each in workshop.licences if each.program == name)
        yield Row(label=f"{here.catalogue[name].name} licence", value=f"{left} left", thing=f"licence-{name}")


def _shelf(here: Here, runner: Hacker) -> Iterator[Row]:
    for name in market.shelf(here, runner):
        program = here.catalogue[name]
        value = f"STR {program.strength}, {program.mu} MU, {program.cost:,}eb"
        yield Row(label=program.name, value=value, text=program.text, thing=market.row_of(name))
    if runner.sheet.workshop.shelf != "hardware":
        return
    for kind, prices in hardware.prices(here, runner).items():
        for name, cost in prices.items():
            ware = hardware.as_ware(here, runner, kind, name)
            value = ", ".join([*ware.facts, f"{cost:,}eb"])
            yield Row(label=ware.name, value=value, text=ware.text, thing=market.row_of(name))
