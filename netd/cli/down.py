from contextlib import suppress
from typing import TYPE_CHECKING

import typer

from netd.cli import last_run
from netd.cli.output import Json, say, say_json, warn
from netd.cli.running import NotUpError, OutOfReachError, as_gm, campaign_folder, find
from netwire.wire import Unreachable

if TYPE_CHECKING:
    import psutil

    from jackin import Gm

_PATIENCE_S = 30
_GRACE_S = 10  # for a keeper that does not answer to stop by itself, before it is killed


def down(context: typer.Context, as_json: Json = False) -> None:
    """Stop the Net, even if it has frozen. All play is kept."""
    stopped = stop_net(context) is not None
    say_json({"stopped": stopped}) if as_json else say("The Net is down." if stopped else "This campaign was not up.")


def stop_net(context: typer.Context) -> list[str] | None:
    """Returns once the keeper and its processes have ended, with the flags of `up` that would start it again.

    The only process that it ever ends by force is the one that the campaign's record proves to be its keeper.
    """
    import psutil

    async def stop(gm: "Gm") -> list[psutil.Process]:
        family = _family(psutil.Process((await gm.status()).keeper.pid))
        with suppress(Unreachable):  # it may be gone before its answer is
            await gm.stop()
        return family

    folder = campaign_folder(context)
    keeper = run.process() if (run := last_run.read(folder)) else None
    try:
        try:
            options, family, patience_s = find(folder).options, as_gm(context, stop), _PATIENCE_S
        except OutOfReachError as error:
            if not (run and keeper):
                raise
            if "--nomad" in run.options:
                raise ValueError(f"{error.cause} Stop it with 'nomad job stop', or Nomad would restart it.") from None
            warn(error.cause)
            options, family, patience_s = run.options, _family(keeper), _GRACE_S
            with suppress(psutil.NoSuchProcess):
                keeper.terminate()
        if keeper:
            _see_out(keeper, family, patience_s)
    except NotUpError:
        return None
    except psutil.AccessDenied as error:
        raise OSError(f"Process {error.pid} is another user's, so the Net is still up. Stop it as that user.") from None
    if not last_run.have_ended(family, _PATIENCE_S):
        left = ", ".join(str(each.pid) for each in family if last_run.is_alive(each))
        raise OSError(f"These processes have not stopped: {left}. 'netd doctor' says how to end them.")
    return options


def _family(keeper: "psutil.Process") -> "list[psutil.Process]":
    import psutil

    with suppress(psutil.NoSuchProcess):
        return [keeper, *keeper.children(recursive=True)]
    return []


def _see_out(keeper: "psutil.Process", family: "list[psutil.Process]", patience_s: float) -> None:
    """The others end by themselves once the keeper has, unless they are suspended."""
    import psutil

    for each in family:
        with suppress(psutil.NoSuchProcess):
            if last_run.is_suspended(each):
                each.resume()
    if not last_run.have_ended([keeper], patience_s):
        warn(f"Process {keeper.pid} has not stopped when asked, so it is killed. No play is lost by that.")
        with suppress(psutil.NoSuchProcess):
            keeper.kill()
