"""A runner's sheet, as its player sees it."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import chain

from netd.core.names import spaced
from netd.core.times import show_duration
from netd.rules.cp2020.mechanics import body, checks, deck, tracing
from netd.rules.cp2020.model import Copy, Hacker, Here, conditions, hooks, program_name, programs
from netd.rules.cp2020.views import scene
from netwire.v1.view_pb2 import Loadout, Row, Section


def sections(here: Here, runner: Hacker, stats: list[Row]) -> list[Section]:
    sheet = runner.sheet
    found = [
        Section(title="Runner", rows=[*stats, *_state(here, runner)]),
        Section(title="Deck", rows=[*_deck(here, runner), *_programs(here, runner, sheet.deck.programs)]),
        Section(title="Library", rows=[] if runner.jacked_in else _programs(here, runner, sheet.library)),
        Section(title="Remotes nearby", rows=_remotes(runner)),
        *chain.from_iterable(hooks.sections.each(here, runner)),
    ]
    return [each for each in found if each.rows]


def d10_stats(here: Here, runner: Hacker) -> list[Row]:
    sheet = runner.sheet
    stats = (f"{each.name.upper()} {checks.of(here).stat(runner, each.name)}" for each in fields(sheet.stats))
    skills = ((each.name.replace("_", " ").title(), getattr(sheet.skills, each.name)) for each in fields(sheet.skills))
    return [
        Row(label="Stats", value=", ".join(stats)),
        Row(label="Skills", value=", ".join(f"{name} {level}" for name, level in skills if level)),
    ]


def _state(here: Here, runner: Hacker) -> Iterator[Row]:
    sheet = runner.sheet
    state = (sheet.fate or "dead") if sheet.dead else body.state_of(here, runner)
    fill = min(1, sheet.wounds / (checks.of(here).dead_at(runner) - 1))
    yield Row(label="Wounds", value=f"{sheet.wounds}: {state}", fill=fill)
    for each in sheet.conditions:
        if not (kind := conditions.kind_of(each)).secret:
            left = "" if each.until is None else f", {show_duration(max(1, each.until - here.turn))}"
            yield Row(label=each.source or "State", value=f"{kind.label}{left}")
    yield Row(label="Money", value=f"{sheet.money:,.2f}eb".replace(".00eb", "eb"))
    if sheet.bill:
        yield Row(label="Phone bill", value=f"{sheet.bill:,.2f}eb", thing="bill")
    if sheet.wanted:
        yield Row(label="NetWatch", value="wanted")
    if runner.jacked_in:
        needed = checks.of(here).trace_base + tracing.line_value(here, runner.line)
        needed += sum(hooks.trace_value.each(here, runner))
        yield Row(label="Trace value", value=str(needed), text="What a trace must roll to find you.")


def _deck(here: Here, runner: Hacker) -> Iterator[Row]:
    own, used = runner.sheet.deck, deck.used(here.catalogue, runner.sheet)
    facts = f"Speed {sum(deck.speed(here, runner).values()):+}, wall {own.wall}" + f", {own.cpus} CPUs" * (own.cpus > 1)
    yield Row(label=own.name, value=facts + ", padlocked" * bool(own.padlock), thing="deck")
    yield Row(label="Memory", value=f"{used} of {own.mu} MU", fill=min(1, used / max(1, own.mu)))


def _programs(here: Here, runner: Hacker, copies: list[Copy]) -> Iterator[Row]:
    for copy, carrier in programs.unfold(copies):
        program = programs.spec(here.catalogue, copy)
        facts = _facts(here, runner, copy, carrier)
        yield Row(label=program.name, value=", ".join(facts), text=program.text, thing=copy.id)


def _facts(here: Here, runner: Hacker, copy: Copy, carrier: Copy | None) -> list[str]:
    facts = [f"STR {programs.strength(here.catalogue, copy, carrier)}", f"{programs.size(here.catalogue, copy)} MU"]
    facts += [f"in {program_name(here, carrier)}"] if carrier else []
    return [*facts, *chain(scene.states(copy), *hooks.program_notes.each(here, runner, copy))]


def loadout(here: Here, runner: Hacker) -> Loadout | None:
    """Programs are loaded only between runs. One inside a Demon takes none of the deck's own memory."""
    if runner.jacked_in:
        return None
    sheet = runner.sheet
    drawn = Loadout(name=sheet.deck.name, unit="MU", used=deck.used(here.catalogue, sheet), capacity=sheet.deck.mu)
    for copies in (sheet.deck.programs, sheet.library):
        for copy, carrier in programs.unfold(copies):
            program = programs.spec(here.catalogue, copy)
            drawn.items.add(
                thing=copy.id,
                name=program.name,
                text=program.text,
                facts=_facts(here, runner, copy, carrier),
                kind=programs.kind_of(program),
                size=0 if carrier else programs.size(here.catalogue, copy),
                loaded=copies is sheet.deck.programs,
            )
    return drawn


def _remotes(runner: Hacker) -> Iterator[Row]:
    for each in runner.sheet.nearby:
        if each.id in runner.sheet.located:
            yield Row(label=each.name, value=spaced(each.kind), thing=each.id)
