"""The kinds of event that this game alone has."""

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # The terminal.
    submersion = Kind(ORDINARY)
    transfer = Kind(ORDINARY)
    transfer_broken = Kind(ORDINARY)
    sensed = Kind(ORDINARY)
    found = Kind(ORDINARY)

    # Fights, and squads at the door.
    ice_woke = Kind(ORDINARY)
    ice_hit = Kind(ORDINARY, damage=int)
    ice_crashed = Kind(ORDINARY)
    armour_hit = Kind(ORDINARY, damage=int)
    armour_crashed = Kind(ORDINARY)
    foe_gone = Kind(ORDINARY)
    squad_near = Kind(LOUD)
    squad = Kind(LOUD)
