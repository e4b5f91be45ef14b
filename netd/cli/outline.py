import typer

from netd.cli.output import Json, say, say_json, say_table
from netd.cli.running import campaign_folder


def outline(context: typer.Context, as_json: Json = False) -> None:
    """List what leads to what among the triggers, the jobs and the flags of the prep."""
    from netd.campaign.load import load
    from netd.campaign.outline import outline

    load(folder := campaign_folder(context))  # one that has mistakes has no outline, so they are told
    found = outline(folder)
    if as_json:
        say_json(found)
        return
    if not found.edges:
        say("Nothing leads to anything yet. Add a trigger, or a job that needs another.")
    called = {each.id: f"{each.kind} {each.label}" for each in found.nodes}
    say_table((called[each.source], each.label, called[each.target]) for each in found.edges)
