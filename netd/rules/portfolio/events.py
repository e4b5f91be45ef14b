"""The kinds of event that this game alone has."""

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # Hacks and barriers.
    portfolio = Kind(ORDINARY, "A runner readies their portfolio of hacks.")
    hacks_regained = Kind(ORDINARY, "A runner regains hacks that they had used.")
    analysed = Kind(ORDINARY, "A runner has studied a barrier.")
    tool_lost = Kind(ORDINARY, "A runner loses a tool.")
    core_closed = Kind(ORDINARY, "A system's core closes again.")
    kicked_back = Kind(ORDINARY, "A barrier holds, and throws a runner back.")
    identified = Kind(ORDINARY, "A runner tries to read a System ID.", system_id=str | None)
    looked_up = Kind(ORDINARY, "A runner looks up a System ID.", system_id=str)
    hunted = Kind(ORDINARY, "A guardian or a hunter starts to hack a runner.")
    hunter_broken = Kind(ORDINARY, "A hunter has been thrown out once too often, and falls apart.")
    ejected = Kind(ORDINARY, "An intruder is thrown out of a system.")
    back_hack_blocked = Kind(ORDINARY, "A back-hack is blocked.")
    dummy_tripped = Kind(ORDINARY, "A runner's dummy barrier takes a blow for them.")
    backdoor = Kind(ORDINARY, "A back door is left in a system.")
    barriers_reset = Kind(ORDINARY, "A system refreshes its barriers.")
    target_gone = Kind(ORDINARY, "The target of a hack has gone.")

    # Viruses and vaccines.
    virus_built = Kind(ORDINARY, "A runner finishes a virus.")
    vaccine_made = Kind(ORDINARY, "A runner finishes a vaccine.")
    decompiled = Kind(ORDINARY, "A runner decompiles a virus.", pattern=str)
    timer_set = Kind(ORDINARY, "A runner sets the time at which a virus will wake.")
    virus_launched = Kind(ORDINARY, "A virus is launched or implanted.", virus=str)
    triggered = Kind(ORDINARY, "A runner sends a sleeping virus the word to wake.")
    vaccine_sent = Kind(ORDINARY, "A runner sends a vaccine.")
    message_hop = Kind(
        ORDINARY, "A virus, a vaccine or a message for one reaches another system.", virus=str, carrying=str
    )
    message_lost = Kind(ORDINARY, "A virus, a vaccine or a message for one gives up on its way.", virus=str)
    virus_arrived = Kind(LOUD, "A virus reaches its target.", virus=str)
    virus_woke = Kind(LOUD, "A virus wakes.", virus=str)
    virus_acted = Kind(ORDINARY, "A virus carries out one of its hacks.", virus=str, hack=str, subject=str | None)
    virus_finished = Kind(ORDINARY, "A virus has run its course.", virus=str)
    virus_report = Kind(ORDINARY, "A virus reports to its runner.", virus=str)
    virus_found = Kind(ORDINARY, "A runner finds a virus.", virus=str)
    swept = Kind(ORDINARY, "A search for viruses finds none.")
    virus_destroyed = Kind(ORDINARY, "A virus is destroyed or kept out.", virus=str)
    cured = Kind(ORDINARY, "A vaccine erases a virus.", virus=str)
