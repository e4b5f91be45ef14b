"""The kinds of event that this game alone has."""

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # The terminal.
    submersion = Kind(ORDINARY, "A runner changes their terminal's submersion.")
    transfer = Kind(ORDINARY, "A runner starts to transfer a file or a program.")
    transfer_broken = Kind(ORDINARY, "A transfer is broken off.")
    sensed = Kind(ORDINARY, "A program reports what it senses.")
    found = Kind(ORDINARY, "A runner or a program searches, and says what there is.")

    # Fights, and squads at the door.
    ice_woke = Kind(ORDINARY, "A piece of ICE turns on a runner.")
    ice_hit = Kind(ORDINARY, "A piece of ICE takes damage.", damage=int)
    ice_crashed = Kind(ORDINARY, "A piece of ICE crashes.")
    armour_hit = Kind(ORDINARY, "A runner's armour takes damage.", damage=int)
    armour_crashed = Kind(ORDINARY, "A runner's armour crashes.")
    foe_gone = Kind(ORDINARY, "A runner's foe has gone.")
    squad_near = Kind(LOUD, "A runner hears a squad arrive outside.")
    squad = Kind(LOUD, "A squad reaches a runner's door.")
