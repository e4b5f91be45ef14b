"""The kinds of event that this game alone has."""

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # Getting about, and tasks that take several rolls.
    plotted = Kind(ORDINARY)
    stranded = Kind(ORDINARY)
    progress = Kind(ORDINARY, percent=int)
    spent = Kind(ORDINARY)
    interrupted = Kind(ORDINARY)
    construct = Kind(ORDINARY)

    # ICE and fights.
    heard = Kind(ORDINARY)
    engaged = Kind(LOUD, ice=str)
    ambushed = Kind(LOUD, ice=str)
    spawned = Kind(ORDINARY)
    breaking = Kind(ORDINARY)
    morphed = Kind(ORDINARY)
    outclassed = Kind(ORDINARY)
    ice_grew = Kind(ORDINARY)
    eroded = Kind(ORDINARY)
    ice_broken = Kind(ORDINARY, ice=str)
    ice_destroyed = Kind(ORDINARY, ice=str)
    duel = Kind(LOUD)
    duel_over = Kind(ORDINARY)
    fled = Kind(ORDINARY)
    operation = Kind(ORDINARY)

    # Subroutines.
    jammed = Kind(ORDINARY, subroutine=str)
    prevented = Kind(ORDINARY, subroutine=str)
    program_trashed = Kind(ORDINARY, by=str)
    hardware_trashed = Kind(ORDINARY, by=str)
    stunned = Kind(ORDINARY, by=str)
    nightmares = Kind(ORDINARY, by=str)
    dreaming = Kind(ORDINARY, by=str)
    woke = Kind(ORDINARY)
    unharmed = Kind(ORDINARY)
    revelation = Kind(ORDINARY)
    traced = Kind(ORDINARY, by=str)
    tagged = Kind(LOUD)
    strike_team = Kind(LOUD)

    # Programs and viruses.
    program_loaded = Kind(ORDINARY, program=str)
    program_unloaded = Kind(ORDINARY)
    program_used = Kind(ORDINARY, program=str)
    program_restored = Kind(ORDINARY)
    used_up = Kind(ORDINARY)
    report = Kind(ORDINARY)
    virus_planted = Kind(LOUD, virus=str)
    virus_worked = Kind(ORDINARY, virus=str)
    virus_purged = Kind(LOUD, virus=str)
    paid = Kind(ORDINARY)
    fort_destroyed = Kind(LOUD)
    node_destroyed = Kind(LOUD)

    # Between runs.
    promoted = Kind(ORDINARY)
    trained = Kind(ORDINARY)
    switched = Kind(ORDINARY)
    dosed = Kind(ORDINARY)
    keyed = Kind(ORDINARY)
    swindled = Kind(ORDINARY)
