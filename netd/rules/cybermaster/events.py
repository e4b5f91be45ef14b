"""The kinds of event that this game alone has."""

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # Getting about, and tasks that take several rolls.
    plotted = Kind(ORDINARY, "A runner plots a route.")
    stranded = Kind(ORDINARY, "There is no longer a way to where a runner was going.")
    progress = Kind(ORDINARY, "A runner gets some way with a task that takes several rolls.", percent=int)
    spent = Kind(ORDINARY, "A runner holds back, because going on would cost too much.")
    interrupted = Kind(ORDINARY, "A program's work is broken off.")
    construct = Kind(ORDINARY, "A runner shapes a construct.")

    # ICE and fights.
    heard = Kind(ORDINARY, "A piece of ICE hears a runner.")
    engaged = Kind(LOUD, "A piece of ICE engages a runner.", ice=str)
    ambushed = Kind(LOUD, "A piece of ICE takes a runner by surprise.", ice=str)
    spawned = Kind(ORDINARY, "A runner spawns into several smaller icons.")
    breaking = Kind(ORDINARY, "A breaker sets to work.")
    morphed = Kind(ORDINARY, "A piece of ICE rewrites itself as another kind.")
    outclassed = Kind(ORDINARY, "A runner cannot harm a piece of ICE bare-handed.")
    ice_grew = Kind(ORDINARY, "A piece of ICE grows another subroutine.")
    eroded = Kind(ORDINARY, "A virus takes power from a piece of ICE.")
    ice_broken = Kind(ORDINARY, "A piece of ICE derezzes.", ice=str)
    ice_destroyed = Kind(ORDINARY, "A piece of ICE is wiped for good.", ice=str)
    duel = Kind(LOUD, "One runner attacks another.")
    duel_over = Kind(ORDINARY, "A runner is out of a duel.")
    fled = Kind(ORDINARY, "A runner gets away from a fight.")
    operation = Kind(ORDINARY, "A fort runs an operation.")

    # Subroutines.
    jammed = Kind(ORDINARY, "A program breaks a subroutine as it fires.", subroutine=str)
    prevented = Kind(ORDINARY, "A shield stops a subroutine.", subroutine=str)
    program_trashed = Kind(ORDINARY, "A runner's program is trashed.", by=str)
    hardware_trashed = Kind(ORDINARY, "A runner's hardware is burnt out.", by=str)
    stunned = Kind(ORDINARY, "A runner is stunned.", by=str)
    nightmares = Kind(ORDINARY, "A runner is given nightmares.", by=str)
    dreaming = Kind(ORDINARY, "A runner is made to believe that they have woken at home.", by=str)
    woke = Kind(ORDINARY, "A runner sees through a false world.")
    unharmed = Kind(ORDINARY, "An attack on a runner's mind does no harm.")
    revelation = Kind(ORDINARY, "A runner gains Reasoning for good.")
    traced = Kind(ORDINARY, "A trace finds a runner's scent, or loses it.", by=str)
    tagged = Kind(LOUD, "A runner is tagged.")
    strike_team = Kind(LOUD, "A strike team sets out for where a runner sits.")

    # Programs and viruses.
    program_loaded = Kind(ORDINARY, "A runner starts a program.", program=str)
    program_unloaded = Kind(ORDINARY, "A runner stops a program.")
    program_used = Kind(ORDINARY, "A runner runs a program.", program=str)
    program_restored = Kind(ORDINARY, "A program is restored from its backup.")
    used_up = Kind(ORDINARY, "A piece of gear is burnt out by use.")
    report = Kind(ORDINARY, "A program says what it has found or done.")
    virus_planted = Kind(LOUD, "A runner plants a virus.", virus=str)
    virus_worked = Kind(ORDINARY, "A virus does its work.", virus=str)
    virus_purged = Kind(LOUD, "A fort finds a virus, and purges it.", virus=str)
    paid = Kind(ORDINARY, "A virus pays its runner.")
    fort_destroyed = Kind(LOUD, "A data fort collapses.")
    node_destroyed = Kind(LOUD, "A whole node is left in ruins.")

    # Between runs.
    promoted = Kind(ORDINARY, "A runner gains a level.")
    trained = Kind(ORDINARY, "A runner trains a skill.")
    switched = Kind(ORDINARY, "A runner changes to another deck.")
    dosed = Kind(ORDINARY, "A runner takes a drug.")
    keyed = Kind(ORDINARY, "A runner keys a chip to an organisation.")
    swindled = Kind(ORDINARY, "Something that a runner bought on the street is a dud.")
