"""All that the hunt adds to the game. Importing this joins its hooks and its effects."""

from netd.core.orders import Verbs
from netd.rules.cp2020.hunt import (
    ambient,
    forging,
    leads,
    pursuit,
    roaming,
    sending,
    spying,
    suspicion,
    tapping,
    traffic,
    transfers,
)
from netd.rules.cp2020.model.hunt_shapes import Advert, Inquiry, RoamingProgram, Word

__all__ = ["Mail", "check_flow", "check_refuge", "check_settings", "gm_verbs", "pursuit", "spying", "verbs"]

Mail = RoamingProgram | Word | Inquiry | Advert
verbs = Verbs(tapping.verbs, traffic.verbs, forging.verbs, leads.verbs, sending.verbs, ambient.verbs)
gm_verbs = Verbs(sending.gm_verbs, leads.gm_verbs, transfers.gm_verbs)
check_flow = suspicion.check_flow
check_settings = suspicion.check_settings
check_refuge = transfers.check_refuge

roaming.homecoming(sending.take_back)  # last, since it closes the roamer that a spy's report is checked against
