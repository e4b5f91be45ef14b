from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from netd.cli.gm import report_line
from netd.cli.output import Json, data, say, say_json
from netd.cli.running import as_gm
from netd.core.times import show_duration

if TYPE_CHECKING:
    from netwire.v1.gm_pb2 import StoryStatus

trigger = typer.Typer(help="List the triggers, ask why one has fired or not, and step in.", no_args_is_help=True)

Name = Annotated[
    str,
    typer.Argument(metavar="TRIGGER", help="A trigger's id. If it is pending several times, pick one as in raid.3."),
]


def story(context: typer.Context, as_json: Json = False) -> None:
    """Show the synopsis, your notes, the triggers that are pending, the heat, the jobs in play and the flags."""
    found = as_gm(context, lambda gm: gm.story())
    if as_json:
        say_json({key: value for key, value in data(found).items() if key != "forms"})
        return
    _say_notes(found)
    _say_pending(found)
    _say_heat(found)
    if live := [each for each in found.jobs if each.state in ("offered", "accepted")]:
        say(f"\nJobs in play: {', '.join(f'{each.id} ({each.state})' for each in live)}. 'netd jobs' says more.")
    say("\nFlags:" if found.flags else "\nNo flag is set.")
    for each in found.flags:
        say(f"  {each.id}: {f'set since {each.since}' if each.set else 'not set'}{each.about and f' ({each.about})'}")
    if found.stopped_flows:
        say(f"\nStopped flows: {', '.join(found.stopped_flows)}.")


def _say_notes(found: "StoryStatus") -> None:
    if found.synopsis:
        say(f"Synopsis:\n{indent(found.synopsis, '  ')}\n")
    for each in reversed(found.notes):
        aloud = each.read_aloud and f"Read aloud, or give 'netd gm show {each.kind} {each.id}':\n"
        body = "\n".join(filter(None, [each.text, aloud + indent(each.read_aloud, "  ")]))
        say(f"{each.kind.capitalize()}: {each.title} ({each.time})\n{indent(body, '  ')}\n")


def _say_pending(found: "StoryStatus") -> None:
    say("Pending triggers:" if found.pending else "No trigger is pending.")
    for each in found.pending:
        when = "waits for your answer" if each.asking else f"fires in {show_duration(each.in_s)}, at {each.time}"
        asks = each.question and f" {each.question}"
        say(f"  {each.id} {when}.{asks}\n    It will {'; '.join(each.actions)}.\n    The cause: {each.cause}")
    if found.pending:
        say("Step in with 'netd trigger fire', 'delay' or 'cancel'.")


def _say_heat(found: "StoryStatus") -> None:
    idle = "Nobody has any heat." if found.heat_active else "Heat is off. 'heat: on' in campaign.yaml turns it on."
    say("\nHeat:" if found.heat else f"\n{idle}")
    for each in found.heat:
        say(f"  {each.owner_name} on {each.runner_name}: {each.heat}{each.cold_at and f', gone by {each.cold_at}'}")
        for reason in each.reasons:
            say(f"    {reason}")


def jobs(context: typer.Context, as_json: Json = False) -> None:
    """Show every job, who has it, and how it stands."""
    found = as_gm(context, lambda gm: gm.story()).jobs
    if as_json:
        say_json(found)
        return
    for each in found:
        who = f" by {each.taker}" if each.taker else f" to {', '.join(each.offered_to)}" * bool(each.offered_to)
        terms = [each.patron, f"on {each.board}" if each.board else "by mail", f"pays {each.pays:,}"]
        terms += filter(None, [f"{each.advance:,} of it in advance" * bool(each.advance), each.deadline])
        say("\n  ".join(filter(None, [f"{each.id} ({each.state}{who})", each.goal, "; ".join(terms), each.progress])))
    if not found:
        say("The campaign has no jobs.")


@trigger.command("list")
def list_triggers(context: typer.Context, as_json: Json = False) -> None:
    """Show every trigger as a sentence, and what has become of it."""
    triggers = as_gm(context, lambda gm: gm.story()).triggers
    if as_json:
        say_json(triggers)
        return
    for each in triggers:
        facts = [each.state, each.last_fired and f"last fired at {each.last_fired}", each.next and f"next {each.next}"]
        say(f"{each.id} ({', '.join(filter(None, facts))})\n  {each.sentence}")
    if not triggers:
        say("The campaign has no triggers.")


@trigger.command()
def why(context: typer.Context, name: Name, as_json: Json = False) -> None:
    """Say why a trigger has fired, or why it has not."""
    found = as_gm(context, lambda gm: gm.why(name))
    how = [f"'netd trigger on {found.id}' does that."] * (found.state in ("off", "done"))
    say_json(found) if as_json else say("\n".join([found.sentence, "", *found.why, *how]))


def _do(context: typer.Context, action: str, name: str, rest: str, as_json: bool) -> None:
    line = f"trigger {action} {_word(name)} {rest}"
    report_line(as_gm(context, lambda gm: gm.do(line)), as_json)


def _word(name: str) -> str:
    return "-".join(name.split())


@trigger.command()
def fire(
    context: typer.Context,
    name: Name,
    runner: Annotated[
        str, typer.Option("--runner", metavar="RUNNER", help="The runner who stands for {runner} in its lines.")
    ] = "",
    as_json: Json = False,
) -> None:
    """Fire a trigger now, whether or not it is pending, and whatever its conditions say."""
    _do(context, "fire", name, runner and f"for {_word(runner)}", as_json)


@trigger.command()
def delay(
    context: typer.Context,
    name: Name,
    length: Annotated[list[str], typer.Argument(metavar="LENGTH", help="How much later, such as 2d.")],
    as_json: Json = False,
) -> None:
    """Put off a pending trigger by a length of time, such as 2d."""
    _do(context, "delay", name, " ".join(length), as_json)


@trigger.command()
def cancel(context: typer.Context, name: Name, as_json: Json = False) -> None:
    """Cancel a trigger that is waiting to fire. Unless it repeats, it will not be set off again."""
    _do(context, "cancel", name, "", as_json)


@trigger.command()
def off(context: typer.Context, name: Name, as_json: Json = False) -> None:
    """Keep a trigger from firing, until you switch it on."""
    _do(context, "off", name, "", as_json)


@trigger.command()
def on(context: typer.Context, name: Name, as_json: Json = False) -> None:
    """Let a trigger fire again, after it was switched off or has already fired."""
    _do(context, "on", name, "", as_json)
