"""The kinds of event that this game alone has."""

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # Hacks and barriers.
    portfolio = Kind(ORDINARY)
    hacks_regained = Kind(ORDINARY)
    analysed = Kind(ORDINARY)
    tool_lost = Kind(ORDINARY)
    core_closed = Kind(ORDINARY)
    kicked_back = Kind(ORDINARY)
    identified = Kind(ORDINARY, system_id=str | None)
    looked_up = Kind(ORDINARY, system_id=str)
    hunted = Kind(ORDINARY)
    hunter_broken = Kind(ORDINARY)
    ejected = Kind(ORDINARY)
    back_hack_blocked = Kind(ORDINARY)
    dummy_tripped = Kind(ORDINARY)
    backdoor = Kind(ORDINARY)
    barriers_reset = Kind(ORDINARY)
    target_gone = Kind(ORDINARY)

    # Viruses and vaccines.
    virus_built = Kind(ORDINARY)
    vaccine_made = Kind(ORDINARY)
    decompiled = Kind(ORDINARY, pattern=str)
    timer_set = Kind(ORDINARY)
    virus_launched = Kind(ORDINARY, virus=str)
    triggered = Kind(ORDINARY)
    vaccine_sent = Kind(ORDINARY)
    message_hop = Kind(ORDINARY, virus=str, carrying=str)
    message_lost = Kind(ORDINARY, virus=str)
    virus_arrived = Kind(LOUD, virus=str)
    virus_woke = Kind(LOUD, virus=str)
    virus_acted = Kind(ORDINARY, virus=str, hack=str, subject=str | None)
    virus_finished = Kind(ORDINARY, virus=str)
    virus_report = Kind(ORDINARY, virus=str)
    virus_found = Kind(ORDINARY, virus=str)
    swept = Kind(ORDINARY)
    virus_destroyed = Kind(ORDINARY, virus=str)
    cured = Kind(ORDINARY, virus=str)
