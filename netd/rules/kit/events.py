"""The kinds of event that more than one game has. A game declares its own in a subclass."""

from netd.core import events
from netd.core.events import LOUD, ORDINARY, ROUTINE, Kind


class Events(events.Events):
    # What happens in every game.
    file_copied = Kind(LOUD, file=str, name=str | None, value=int, copy=str, source=str | None, origin=str | None)
    file_uploaded = Kind(LOUD, file=str, name=str | None, copy=str, origin=str)
    file_edited = Kind(LOUD, file=str, name=str | None, held=bool, origin=str | None, wrote=str | None)
    file_erased = Kind(LOUD, file=str, name=str | None, held=bool, origin=str | None)
    file_unlocked = Kind(ORDINARY, file=str)
    remote = Kind(LOUD, remote=str, retaken=bool)
    remote_failed = Kind(LOUD)
    alarm = Kind(LOUD, cause=str)
    alarm_cleared = Kind(ORDINARY)
    wounded = Kind(LOUD, by=str, damage=int)
    died = Kind(LOUD, by=str)
    near_miss = Kind(ORDINARY, by=str)
    ruling_awaited = Kind(LOUD, by=str)
    tampering_noticed = Kind(LOUD, packet=str, flow=str)
    packet_touched = Kind(ROUTINE, packet=str, flow=str, how=str, decoy=bool | None)
    bought = Kind(ORDINARY, price=int, gear=str | None)
    sold = Kind(ORDINARY, price=int, gear=str | None)
    gear_given = Kind(ORDINARY, gear=str)

    # Meddling with packets.
    forged = Kind(ORDINARY, forgery=str)
    forgery_failed = Kind(ORDINARY)
    packet_forged = Kind(LOUD)
    packet_garbled = Kind(LOUD)
    packet_refused = Kind(LOUD, packet=str, flow=str)

    # Files.
    file_destroyed = Kind(LOUD, file=str, name=str | None)
    file_discarded = Kind(ORDINARY, file=str)
    unlocked = Kind(ORDINARY, file=str)
    trap = Kind(ORDINARY)

    # Getting about, and being found.
    plan = Kind(ROUTINE, goal=str)
    route = Kind(ORDINARY)
    trace_result = Kind(ORDINARY, source=str | None)
    moved = Kind(ORDINARY)
    breached = Kind(ORDINARY)
    scanned = Kind(ORDINARY)
    located = Kind(LOUD, entry=str | None, quarry=str | None)

    # Fighting, and getting over it.
    hit = Kind(ORDINARY, damage=int | None)
    struck = Kind(ORDINARY)
    missed = Kind(ORDINARY)
    blocked = Kind(ORDINARY)
    crashed = Kind(ORDINARY, by=str | None)
    condition = Kind(ORDINARY, condition=str | None)
    recovered = Kind(ORDINARY, condition=str | None)
    healed = Kind(ORDINARY)
    ice_moved = Kind(ORDINARY)
    ice_released = Kind(ORDINARY)
    ice_restarted = Kind(ORDINARY)

    # Gear, and work on it.
    loaded = Kind(ORDINARY)
    unloaded = Kind(ORDINARY)
    packed = Kind(ORDINARY)
    repaired = Kind(ORDINARY)
    program_gained = Kind(ORDINARY, program=str)
    program_lost = Kind(ORDINARY, errand=str | None, program=str | None, quarry=str | None)
    draft = Kind(ORDINARY, dc=int | None, difficulty=int | None, mu=int | None, hours=int | None, cost=int | None)
    project = Kind(ORDINARY, hours=float | None)
