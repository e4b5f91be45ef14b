import time
from typing import Annotated

import typer

from netd.cli.output import Json, say, say_json
from netd.cli.running import NotUpError, as_gm, campaign_folder

_CRON_FIELDS = 5


def schedule(
    context: typer.Context,
    when: Annotated[str, typer.Argument(help="A cron line, a date, a time of day, or a length of time from now.")],
    length: Annotated[
        str, typer.Option("--for", metavar="LENGTH", help="How long each opening lasts, such as 90s.")
    ] = "",
    zone: Annotated[
        str, typer.Option(metavar="NAME", help="Go by real time in this zone, such as Europe/Paris, and not game time.")
    ] = "",
    as_json: Json = False,
) -> None:
    """Explain a schedule in words, and show its next three times."""
    from netwire import rpcs
    from netwire.v1.prep_pb2 import Timing

    is_cron = "*" in when or (len(when.split()) == _CRON_FIELDS and ":" not in when)
    timing = Timing(cron=when * is_cron, at=when * (not is_cron), lasts=length, zone=zone)
    try:
        planned = as_gm(context, lambda gm: gm.call(rpcs.PREP_PLAN, timing))
    except NotUpError:
        from netd.campaign import timings
        from netd.campaign.load import load

        planned = timings.plan(timing, load(campaign_folder(context)).world.start, time.time())
    if as_json:
        say_json(planned)
    else:
        say("\n".join([planned.words, *(f"  {each}" for each in planned.next), planned.yaml]))
