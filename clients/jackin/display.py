"""Events, sheets, offers and the world map as coloured text. Others' words are never read as markup."""

import re
from collections.abc import Iterable
from itertools import groupby

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from jackin import offers
from jackin.tactics import purpose
from jackin.text import plain
from netwire.v1.view_pb2 import Board, Chart, Event, Job, Letter, Offer, Post, Question, Roll, Section, View

# By an event's kind, or else by the first word of its kind.
_MARKS = {
    "roll": ("⚄", ""),
    "chat": ("»", "bright_white"),
    "shared": ("»", "bright_white"),
    "mail": ("✉", "bright_yellow"),
    "news": ("✉", "bright_yellow"),
    "job": ("$", "bold bright_yellow"),
    "fenced": ("$", "bold bright_yellow"),
    "hop": ("→", "bright_cyan"),
    "jacked": ("↯", "bold bright_cyan"),
    "file": ("+", "bold bright_green"),
    "remote": ("+", "bold bright_magenta"),
    "packet": ("*", "yellow"),
    "trace": ("←", "bright_red"),
    "popup": ("◊", "bright_magenta"),
    "alarm": ("!", "bold bright_red"),
    "wounded": ("!", "bold bright_red"),
    "died": ("†", "bold white on red"),
    "run": ("↯", "bold"),
    "stopped": ("■", "yellow"),
    "refused": ("✗", "red"),
}
_TONES = {Roll.NEUTRAL: "bold", Roll.GOOD: "bold green", Roll.BAD: "bold red"}
_METER_CELLS = 10
_CHOICES_SHOWN = 12


def hanging(lead: Text, words: Text) -> Table:
    """Words that wrap under themselves, beside a lead."""
    line = Table.grid(padding=(0, 1))
    line.add_column(no_wrap=True)
    line.add_column(overflow="fold")
    line.add_row(lead, words)
    return line


def event_line(event: Event, *, unseen: bool = False, folded: bool = False) -> Table:
    """One event. One that is `unseen` comes from the GM's log. A `folded` roll goes beneath its sentence."""
    mark, style = _MARKS.get(event.kind) or _MARKS.get(event.kind.split("_")[0], ("·", "bold" if event.loud else ""))
    text = f"{event.page.title}:\n{event.page.text}" if event.kind == "file_read" and event.page.title else event.text
    words = Text(plain(text), f"{style} dim" if unseen or folded else style)
    if event.private and not event.kind.startswith(("mail", "news", "job_news")):
        words.append("  (only you)", "not bold dim")
    if event.HasField("roll") and not unseen:
        words.highlight_regex(r"(?<= )-?\d+\b", "bold bright_cyan")
        if verdict := re.escape(event.roll.verdict):
            words.highlight_regex(rf"(?<=: ){verdict}(?=( \(fixed\))?$)", _TONES.get(event.roll.tone, "bold"))
    lead = " " * 11 if folded else f"{event.turn:5} {'GM' if unseen else '  '} "
    return hanging(Text.assemble((lead, "dim"), (mark, style)), words)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit on the spot, from inside whatever task was printing


def console() -> Console:
    return _Console(highlight=False, markup=False, emoji=False)


def meter(fill: float) -> str:
    full = round(min(1, max(0, fill)) * _METER_CELLS)
    return "■" * full + "□" * (_METER_CELLS - full)


def status(view: View) -> str:
    """One line: who and where the runner is, and what the turn waits for."""
    where = " > ".join(view.line) if len(view.line) < 4 else f"{view.line[0]} > … > {view.line[-1]}"
    parts = [view.name, "dead" if view.dead else "in transit" if view.in_transit else where or "at home"]
    if view.peril:
        parts.append(f"peril {view.peril:.0%}")
    if view.standing:
        parts.append(f"doing: {view.standing}")
    parts += [f"{gauge.label} {gauge.value}" for gauge in view.scene.gauges if gauge.warning]
    if count := sum(each.unread for each in view.letters) + sum(map(_unread_posts, view.boards)):
        parts.append(f"{count} unread")
    if view.away:
        parts.append("away")
    if view.pace == "downtime":
        parts.append("downtime")
    if view.pace == "paused":
        parts.append("the clock is paused")
    elif view.waiting_for:
        parts.append(f"waiting for {', '.join('you' if name == view.name else name for name in view.waiting_for)}")
    return plain(" │ ".join(filter(None, [*parts, f"turn {view.turn}", view.time])))


def gauges(view: View) -> Text:
    shown = (
        Text.assemble((f"{plain(each.label)} ", "dim"), (plain(each.value), "bold red" if each.warning else "bold"))
        for each in view.scene.gauges
    )
    return Text(" │ ", "dim").join(shown)


def absence(view: View) -> Text:
    """For a player who is marked as away."""
    words = f"You are marked as away, so the clock does not wait for you. Any order brings you back. {view.missed}"
    return Text(plain(words), "bold yellow")


def _unread_posts(board: Board) -> int:
    return sum(post.unread for post in board.posts)


def unread(view: View) -> Text:
    """What is new in the inbox and on the boards, and the jobs in play, each with what to type. Empty if nothing is."""
    counts = {"mail": ("your mail", sum(each.unread for each in view.letters))}
    counts |= {f"board-{board.id}": (board.name, _unread_posts(board)) for board in view.boards}
    lines = []
    for thing, (where, count) in counts.items():
        if count:
            orders = [f" Type: {each.line}" for each in view.offers if each.thing == thing and not each.blank.name]
            lines.append(f"{count} new in {where}.{''.join(orders[:1])}")
    if live := [f"{each.id} ({each.state})" for each in view.jobs if each.state not in ("done", "failed")]:
        lines.append(f"Jobs: {', '.join(live)}. Type: jobs")
    return Text(plain("\n".join(lines)), "bold bright_yellow")


def messages(title: str, listed: Iterable[Letter | Post]) -> Panel:
    """An inbox or a board."""
    rows = Table.grid(padding=(0, 2))
    for each in listed:
        heading = Text.assemble(
            (plain(each.author), "bold"), (f"  {each.time}", "dim"), ("  new" * each.unread, "yellow")
        )
        rows.add_row(Text(each.id, "bright_cyan"), Group(heading, Text(plain(each.text), overflow="fold")))
    shown = rows if rows.row_count else Text("Nothing yet.", "dim")
    return Panel(shown, title=Text(plain(title), "bold"), title_align="left", border_style="blue")


def job(shown: Job, view: View) -> Panel:
    """A job's card, with the orders that concern it."""
    terms = [f"Pays {shown.pays:,}", f"{shown.advance:,} of it in advance" * bool(shown.advance), shown.deadline]
    parts: list[RenderableType] = [Text(plain(f"{shown.patron}: {shown.text}"), "italic")] * bool(shown.text)
    parts += [Text(plain(shown.goal), "bold"), Text(plain(f"{'; '.join(filter(None, terms))}."))]
    parts += [Text(plain(shown.progress), "bright_yellow")] * bool(shown.progress)
    if own := [each for each in (*view.offers, *view.unavailable) if each.thing == f"job-{shown.id}"]:
        parts.append(offers.table(own, view.currency))
    title = Text(plain(f"{shown.title}, for {shown.patron}: {shown.state}"), "bold")
    return Panel(Group(*parts), title=title, title_align="left", border_style="blue")


def question_line(question: Question) -> Text:
    choices = list(question.choices)
    if len(choices) > _CHOICES_SHOWN:
        choices[3:-2] = ["…"]
    how = f"  {' / '.join(choices)}; Enter gives {question.default}"
    return Text.assemble((f"? {plain(question.text)}", "bold bright_yellow"), (plain(how), "yellow"))


def sheet(sections: Iterable[Section]) -> Columns:
    return Columns([_section(section) for section in sections])


def _section(section: Section) -> Panel:
    rows = Table.grid(padding=(0, 2))
    for row in section.rows:
        value = Text(f"{meter(row.fill)} " if row.HasField("fill") else "", "cyan") + Text(plain(row.value), "bold")
        if row.text:
            value.append(f"{'  ' * bool(value)}{plain(row.text)}", "not bold dim default")
        rows.add_row(Text(plain(row.label)), value)
    return Panel(rows, title=Text(plain(section.title), "bold"), title_align="left", border_style="blue", expand=False)


def next_steps(view: View) -> Text:
    """The first offer of each intent: a short list of what would get the run further."""
    best: dict[int, Offer] = {}
    for offer in view.offers:
        intent = purpose(offer)
        if intent not in (Offer.NONE, Offer.WAIT, Offer.RETAKE) and (offer.goal or intent != Offer.WATCH):
            best.setdefault(intent, offer)
    steps = [
        Text.assemble((offers.typed(offer), "bright_cyan"), (f" {offer.odds:.0%}" * offer.HasField("odds"), "dim"))
        for _, offer in sorted(best.items())
    ]
    return Text.assemble(("Try: ", "dim"), Text(" │ ", "dim").join(steps)) if steps else Text()


def chart(world: Chart, view: View) -> RenderableType:
    """The known systems by region, each LDL with its forts and its neighbours."""
    cities = sorted((each for each in world.systems if each.kind == "ldl"), key=lambda each: (each.region, each.id))
    known = {city.id for city in cities}
    parts: list[RenderableType] = []
    for region, within in groupby(cities, lambda city: city.region):
        parts.append(Text(plain(region or "The Net"), "bold"))
        for city in within:
            links = [link for link in world.links if city.id in (link.a, link.b) and {link.a, link.b} <= known]
            near = sorted((link.a if link.b == city.id else link.b) + " (down)" * link.down for link in links)
            about = ", ".join([*city.facts, *["closed"] * city.closed])
            words = Text(plain(f"{about}; to {', '.join(near) or 'nowhere'}"), "dim")
            for fort in (each for each in world.systems if each.city == city.id):
                facts = ", ".join([*fort.facts, *["offline"] * fort.offline, *["closed"] * fort.closed])
                words.append(plain(f"\n▲ {fort.id}"), "not dim bright_magenta").append(plain(f"  {facts}"))
            lead = Text(plain(f"{'@' if city.id in view.line else ' '} {city.id:16}"), "bright_cyan")
            parts.append(hanging(lead, words))
    return Group(*parts)
