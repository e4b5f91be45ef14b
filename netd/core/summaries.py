"""The summary that ends a run: what the runner has now, set against what they had when they jacked in."""

import re
from collections import Counter

from netd.core import money, secrets
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.state import Runner, Tally
from netd.core.times import show_duration
from netwire.v1.view_pb2 import Page, Row, Section

_NAMED = 6  # in the sentence, of what is gained and of what is lost; the page has them all


def take_stock(here: AnyHere, runner: Runner) -> Tally:
    """What is private is left out, since the runner's party reads the summary."""
    tally = here.rules.tally(here, runner)
    tally.turn = here.turn
    if money.has_purse(here, runner):
        tally.figures[here.rules.money_name] = money.balance(here, runner)
    tally.things[:0] = [f"the file {file.name}" for file in runner.sheet.files if not file.private]
    unshared = set(secrets.listed(runner.unshared))
    for secret in secrets.listed(runner.sheet.knows):
        if secret not in unshared:
            tally.things += [f"the {label[0].lower()}{label[1:]}" for label, _ in secrets.describe(here, secret.alone)]
    return tally


def tell(here: AnyHere, runner: Runner) -> None:
    """For a runner who has just come home."""
    if not (before := runner.outset):
        return
    runner.outset, after = None, take_stock(here, runner)
    text = f"{runner.name}'s run is over, after {show_duration(max(1, after.turn - before.turn))}."
    page = Page(title=f"{runner.name}'s run", text=text)
    for title, changes in (("Gained", _excess(after, before)), ("Lost", _excess(before, after))):
        if changes:
            page.sections.append(Section(title=title, rows=[Row(label=each[0].upper() + each[1:]) for each in changes]))
            more = f" and {len(changes) - _NAMED} more" * (len(changes) > _NAMED)
            text += f" {title}: {', '.join(changes[:_NAMED])}{more}."
    if not page.sections:
        page.text = text = f"{text} Nothing was gained or lost."
    here.tell(Events.run_summary, text, runner).seen.page.CopyFrom(page)


def _excess(tally: Tally, other: Tally) -> list[str]:
    """What one has that the other lacks, in words."""
    things = Counter(tally.things) - Counter(other.things)
    found = [thing if count == 1 else f"{thing} ({count} times)" for thing, count in things.items()]
    for unit, figure in tally.figures.items():
        if (amount := round(figure - other.figures.get(unit, figure), 2)) > 0:
            noun = re.sub(r"s\b", "", unit, count=1) if amount == 1 else unit
            found.append(f"{amount:,.2f}".removesuffix(".00") + f" {noun}")
    return found
