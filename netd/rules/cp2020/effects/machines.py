"""Effects on machines in the real world. Each is a loud event, for the GM to play out."""

from netd.rules import kit
from netd.rules.cp2020.casting import Use, effect
from netd.rules.cp2020.mechanics import alarm, deck
from netd.rules.cp2020.model import Condition, Events, Hacker, Here, Remote, conditions, person_by_id, player, tell

_UNWATCHED_TURNS = 60  # between pranks once the runner has gone, so that the log stays readable
_MISCHIEF = {
    "door": "slams and locks at random",
    "elevator": "drops three floors and stops",
    "vehicle": "starts up and goes for the nearest person",
    "robot": "starts up and goes for the nearest person",
    "manipulator": "flails",
    "autofactory": "runs wild",
    "printer": "spews paper",
    "alarm": "howls",
    "speaker": "cackles",
    "phone": "rings and cackles",
}


def work(here: Here, runner: Hacker, remote: Remote, how: str = "takes control of") -> None:
    remote.worked_by = runner.id
    if remote.at:
        alarm.offend(here, runner)
    kit.remotes.work(here, player(runner), remote.id, f"{runner.name} {how} {remote.name}. {remote.text}")


@effect("operate", "remote", mends=True)
def operate(use: Use, _: str) -> None:
    if not use.user:
        remote: Remote = use.target.thing
        loser, remote.worked_by = person_by_id(use.here, remote.worked_by), ""
        kit.remotes.work(use.here, player(loser), remote.id, f"{use.here.name} takes back {remote.name}.", retaken=True)
        return
    listening = "eavesdropping" in use.target.traits
    work(use.here, use.runner, use.target.thing, "listens in on" if listening else "takes control of")


@effect("haunt", "machines", fits=lambda use: not use.copy.up)
def haunt(use: Use, _: str) -> None:
    """A random machine runs amok each turn, until the program is dropped or killed, or the fort is repaired."""
    use.copy.up = True
    use.inflict("haunted", note=f"{use.runner.id} {use.copy.id}")


@conditions.each_system_turn("haunted")
def _mischief(here: Here, condition: Condition) -> None:
    name, _, copy_id = condition.note.partition(" ")
    owner = person_by_id(here, name)
    recalled = owner and not any(copy.id == copy_id and copy.up for copy, _ in deck.loaded(owner))
    if recalled or not here.system.remotes:
        conditions.discard(here.system, condition)
    elif owner or here.turn % _UNWATCHED_TURNS == 0:
        remote = here.pick(here.system.remotes, f"the machine that {condition.source} picks")
        what = _MISCHIEF.get(remote.kind, "shows nothing but static")
        text = f"{condition.source}: {remote.name} {what}."
        tell(here, Events.mischief, text, owner, loud=bool(owner), remote=remote.id)
