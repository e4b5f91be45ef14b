import typer

from netd.cli.output import Json, say, say_json, warn
from netd.cli.running import campaign_folder

_NOUNS = ("LDL", "fort", "flow", "runner")


def check(context: typer.Context, as_json: Json = False) -> None:
    """Look for mistakes in the campaign's files, without starting the Net."""
    from netd.campaign.document import CampaignError
    from netd.campaign.load import load
    from netd.core.names import plural

    try:
        campaign = load(campaign_folder(context), remember=True)
    except CampaignError as error:
        if as_json:
            say_json({"systems": [], "runners": [], "findings": [each._asdict() for each in error.findings]})
        raise
    world = campaign.world
    if as_json:
        findings = [each._asdict() for each in campaign.warnings]
        say_json({"systems": list(campaign.preps), "runners": list(campaign.sheets), "findings": findings})
        return
    for warning in campaign.warnings:
        warn(str(warning))
    counts = zip((len(world.ldls), len(world.forts), len(world.flows), len(campaign.sheets)), _NOUNS, strict=True)
    said = [plural(count, noun) for count, noun in counts]
    said += [plural(len(campaign.story.triggers), "trigger")] * bool(campaign.story.triggers)
    said += [plural(len(campaign.story.jobs), "job")] * bool(campaign.story.jobs)
    say(f"{world.name} is in order: {', '.join(said)}.")
